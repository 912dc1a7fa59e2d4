"""What cards and vehicles are called in a language, and what they say."""

from collections.abc import Iterator

from forge.draw.style import Words
from forge.draw.typeset import Rich, joined
from forge.games.smash.track.cards import (
    PERMANENT_EFFECTS,
    TRAITS,
    WEAPON_EFFECTS,
    Act,
    Card,
    Deck,
    Effect,
    Targets,
    Vehicle,
    When,
    Written,
)
from forge.games.smash.track.race import Race
from forge.games.smash.track.schema import SmashOptions


def _name(row: Written, key: str, words: Words) -> str:
    return words(key) if key in words and not row.name else words.own(row.title)


def card_name(card: Card, words: Words) -> str:
    return _name(card, f"smash_cards.names.{card.id}", words)


def vehicle_name(vehicle: Vehicle, words: Words) -> str:
    return _name(vehicle, f"smash_cards.vehicles.{vehicle.id}", words)


def origin_name(row: Written, words: Words) -> str:
    key = f"smash_cards.origins.{row.origin}"
    return words(key) if key in words else words.own(row.origin)


def timing(card: Card, words: Words) -> tuple[str, str]:
    """The icon and the words for when a card takes effect."""
    if card.when:
        return f"smash_{card.when}", words(f"smash_cards.when.{card.when}")
    return "smash_at_once", words(f"smash_cards.when.{'permanent' if card.has(*PERMANENT_EFFECTS) else 'at_once'}")


def card_text(card: Card, rules: SmashOptions, words: Words) -> Rich:
    """The designer's own text, else what the effect does with this amount under these rules."""
    if card.text:
        return words.own(card.text)
    effect = effect_text(card, rules, words)
    if not card.fired:
        return effect
    reach = ("near" if rules.weapon_range else "any") if card.targets is Targets.ONE else card.targets
    near = "_near" * bool(rules.weapon_range and card.targets is not Targets.ONE)
    return joined((words.rich(f"smash_cards.reach.{reach}{near}", count=rules.weapon_range), effect), "\n")


def effect_text(card: Card, rules: SmashOptions, words: Words) -> Rich:
    """A sentence for each effect."""
    acts = [act for act in card.acts if act.effect is not Effect.NONE] or card.acts[:1]
    keys = [(_effect_key(card, act), act.amount) for act in acts]
    if card.fired and not _is_plain_shot(card):
        keys.insert(0, ("each_hit" if card.targets is Targets.ALL else "hit", 0))
    return joined(words.rich(f"smash_cards.{key}", count=count, mine_cost=rules.mine_cost) for key, count in keys)


def _is_plain_shot(card: Card) -> bool:
    """It has one sentence for the hit and its effect."""
    return card.effect in WEAPON_EFFECTS and not card.joined and card.targets is not Targets.ALL


def _effect_key(card: Card, act: Act) -> str:
    effect, harms = act.effect, TRAITS[act.effect].harms
    if card.fired and (harms or effect is Effect.MINE):
        return f"{'pitstop' if _is_plain_shot(card) else 'on_hit'}.{effect}"
    if card.when is None or harms or (effect is Effect.SPEED and card.when in (When.ATTACK, When.RIVALS_TURN)):
        return f"breakdown.{effect}"
    if effect is Effect.SEARCH:
        return f"pitstop.search.{card.finds}"
    if effect is Effect.AIM and (card.fired or card.effect is not effect):
        return "pitstop.joined_aim"
    if effect is Effect.SHIELD and not act.amount:
        return "pitstop.free_shield"
    if effect is Effect.SPEED and card.when in (When.AFTER_ROLL, When.BEFORE_OR_AFTER):
        return "pitstop.late_speed"
    return f"pitstop.{effect}"


def cards_with(deck: Deck, *effects: Effect | None) -> list[Card]:
    """The kinds of card with these effects that the deck really holds."""
    return [card for card in deck if card.count and card.has(*effects)]


def vehicle_text(vehicle: Vehicle, race: Race, words: Words) -> Rich:
    """The designer's own text, else the abilities that work with the race's decks."""
    return words.own(vehicle.text) or joined(_abilities(vehicle, race, words)) or words.rich("smash_cards.ability.none")


def _abilities(vehicle: Vehicle, race: Race, words: Words) -> Iterator[Rich]:
    if boosts := min(vehicle.start_boosts, race.rules.boost_limit):
        yield words.rich("smash_cards.ability.start_boosts", count=boosts)
    for card in cards_with(race.pitstop_deck, vehicle.start_card)[:1]:
        yield words.rich("smash_cards.ability.start_card", card=card_name(card, words))
    if ignored := cards_with(race.breakdown_deck, vehicle.ignores):
        names = words.listed((card_name(card, words) for card in ignored), "or")
        yield words.rich("smash_cards.ability.ignores", card=names)
    for card in race.pitstop_deck:
        if card.count and (amount := vehicle.amount_of(card)) != card.amount:
            kind = "free_shield" if card.effect is Effect.SHIELD and not amount else card.effect
            key = f"smash_cards.ability.{kind}"
            key = key if key in words else f"smash_cards.ability.{'first_amount' if card.joined else 'amount'}"
            yield words.rich(key, card=card_name(card, words), amount=amount, usual=card.amount)
