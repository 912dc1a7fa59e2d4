"""What the tactical bot thinks of each card, from what it thinks of each effect."""

from collections import Counter
from typing import NamedTuple

from forge.engine.records import record_type, records, rows
from forge.engine.tables import Links
from forge.games.smash.bots.mind import POINT, SIGHT, Mind, Opinion, Outlook, Route, Spot
from forge.games.smash.bots.outlook import OUTLOOKS, ROUTES
from forge.games.smash.rules.packing import fill, kinds, moments
from forge.games.smash.rules.road import PIT_CARDS
from forge.games.smash.rules.state import Question
from forge.games.smash.track.cards import DIE, TRAITS, Act, Card, Effect, Targets, deck_size
from forge.games.smash.track.race import Race

_HELD_BOOST, _SPENT_BOOST = POINT * 3 // 2, POINT
_CARD_USE = 0.6
"""The share of its worth that a card yields, as hands fill up and races end."""


class Value(NamedTuple):
    """An effect's worth in movement points. For one that harms, that is on a weapon, the chance of a hit included."""

    fixed: float = 0
    for_each: float = 0
    reserve: float = 0
    """The share of it that a play must gain."""
    field: str = ""
    """The field of an Opinion that adds up its amounts."""
    own_field: str = ""
    """The same where its harm befalls the player."""


VALUES = {
    Effect.SPEED: Value(0, 1, 0.75, "points"),
    Effect.SLOW: Value(0, 0.5, 0, "slow"),
    Effect.MINE: Value(1.2),
    Effect.KNOCK_BACK: Value(0, 0.7, 0, "knock"),
    Effect.STEAL_BOOST: Value(0, 0.9, 0, "drain"),
    Effect.LOSE_BOOST: Value(0, 0.7, 0, "drain", "boosts"),
    Effect.DISCARD: Value(0, 0.4, 0, "cards"),
    Effect.FREE_DRIFT: Value(3.5, 0, 0.7, "free_drift"),
    Effect.SET_DIE: Value(-3.5, 1, 0.7),
    Effect.DRAW: Value(0, 1.2, 0, "draws"),
    Effect.AIM: Value(0, 0.2, 0.25, "aim"),
    Effect.SHIELD: Value(0.3, 0, 0, "boosts"),
    Effect.SEARCH: Value(2, 0, 0, "searches"),
    Effect.RECYCLE: Value(2.5, 0, 0, "recycles"),
    Effect.NONE: Value(),
}
_DICE = (Effect.FREE_DRIFT, Effect.SET_DIE)
_ERRANDS = (Effect.DRAW, Effect.SEARCH, Effect.RECYCLE)


def _backfires(act: Act, card: Card) -> bool:
    return TRAITS[act.effect].harms and not card.fired


def _worth(act: Act, card: Card) -> int:
    """What befalls the player needs no hit, and so counts double."""
    value = VALUES[act.effect]
    return round(POINT * (value.fixed + value.for_each * act.amount) * (-2 if _backfires(act, card) else 1))


def _best_moments(card: Card) -> list[Question]:
    """The dice's cards before the roll, fuel once that is known, a sight with its weapon, and all else late."""
    allowed = list(moments(card))
    if card.has(*_DICE):
        return allowed[:1]
    if card.has(Effect.SPEED) and Question.AFTER_ROLL in allowed:
        return [Question.AFTER_ROLL]
    return [] if _is_sight(card) else [moment for moment in allowed if moment >= Question.ATTACK] or allowed


def _is_sight(card: Card) -> bool:
    return card.effect is Effect.AIM and Question.ATTACK in moments(card) and not card.has(Effect.SPEED, *_DICE)


def _opinion(card: Card, first_copy: int) -> Counter[str]:
    sums = Counter(first_copy=first_copy)
    early = any(moment < Question.ATTACK for moment in _best_moments(card))
    weighed = (Effect.SPEED, Effect.LOSE_BOOST, *_DICE) if early else (Effect.MINE, Effect.SHIELD) * (not card.fired)
    for act in card.acts:
        value, worth = VALUES[act.effect], _worth(act, card)
        sums[value.own_field if _backfires(act, card) else value.field] += act.amount or not TRAITS[act.effect].amount
        sums["worth"] += worth
        sums["reserve"] += round(worth * value.reserve)
        if act.effect not in weighed and not (card.fired and TRAITS[act.effect].harms):
            sums["extra"] += worth
    faces = [act.amount for act in card.acts if act.effect is Effect.SET_DIE]
    sums.update(dict(zip(("first_die", "second_die"), faces, strict=False)))
    sums["worth"] = max(0, sums["worth"]) * card.in_time * (1 + (card.targets is Targets.ALL))
    # A card that is worth nothing is played to be rid of it.
    sums["reserve"] = max(0, min(sums["reserve"], sums["worth"] * 3 // 4)) if sums["worth"] else -1
    moves = early and card.has(Effect.SPEED, *_DICE)
    sums["errand"] = card.has(*_ERRANDS, *[Effect.AIM] * early) and not (card.weapon or moves)
    return sums


def prepare(race: Race, mind: Mind, links: Links) -> None:
    deck, rules, firsts, size = race.pitstop_deck, race.rules, {}, 0
    for card in deck:
        firsts[card.id], size = size, size + card.count
    opinions = [_opinion(card, firsts[card.id]) for card in kinds(race)]
    fields = record_type(Opinion).names or ()
    links.link(mind.opinions, rows(Opinion, (tuple(sums[name] for name in fields) for sums in opinions)))
    best = [_best_moments(card) for card in deck]
    for moment, timely in enumerate(mind.timely):
        fill(timely, deck, (moment in own for own in best))
    fill(mind.fuel, deck, (card.has(Effect.SPEED) and Question.AFTER_ROLL in moments(card) for card in deck))
    fill(mind.sights, deck, map(_is_sight, deck))
    total = sum(card.count * sums["worth"] for card, sums in zip(deck, opinions, strict=False))
    drawn = min(PIT_CARDS, rules.hand_limit, rules.cards_per_turn)
    mind.pit_worth = round(drawn * _CARD_USE * total / max(1, deck_size(deck)))
    mind.boost_worth = _SPENT_BOOST if rules.spend_boosts else _HELD_BOOST
    fuel = rules.cards_per_turn * max((sums["points"] for sums in opinions), default=0)
    mind.sight = min(SIGHT, 2 * DIE + rules.boost_limit + max(DIE, fuel) + 1)
    links.link(mind.spots, records(Spot, len(race.circuit.spaces)))
    links.link(mind.outlooks, records(Outlook, OUTLOOKS))
    links.link(mind.routes, records(Route, ROUTES))
