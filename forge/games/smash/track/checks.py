"""What a sound track may still have wrong under the chosen rules, decks and players."""

from collections.abc import Iterator

from forge.diagnostics import Diagnostic, error, listing, note
from forge.games.smash.track.cards import Card, Effect, deck_size
from forge.games.smash.track.cost_checks import cost_problems, shortcut_problems
from forge.games.smash.track.race import Race
from forge.games.smash.track.schema import STANDARD

_MOST = 50
"""Notes on one deck."""


def review(race: Race) -> Iterator[Diagnostic]:
    yield from shortcut_problems(race)
    yield from cost_problems(race)
    if race.track.pitstop_sound:
        yield from _short_deal(race)
        yield from _dead_cards(race)
        yield from _lost_abilities(race)


def _short_deal(race: Race) -> Iterator[Diagnostic]:
    """An empty deck makes a race without cards, which needs no deal."""
    size, hand = deck_size(race.pitstop_deck), min(race.rules.starting_hand, race.rules.hand_limit)
    if 0 < size < hand * race.players:
        message = f"The pit-stop deck has {size} cards, too few to deal {hand} to each of {race.players} players."
        hint = f"Give it {hand * race.players} cards or more, or lower the rule option 'starting_hand'."
        graph = race.track.file.graph
        at = graph.rules.at("starting_hand") if graph.pitstop_deck is None else graph.at("pitstop_deck")
        yield error("too-few-cards", message, hint, at)


def _lost_abilities(race: Race) -> Iterator[Diagnostic]:
    graph, cards = race.track.file.graph, {card.id for card in race.pitstop_deck if card.count}
    lost = [f"{v.title} ({v.card})" for v in race.vehicles if v.card and v.card not in cards and STANDARD in v.sources]
    if cards and lost:
        message = f"The pit-stop deck lacks the card that these vehicles are better with: {listing(lost)}."
        hint = "Give your cards those ids, or give 'vehicles' of your own. Else they have no ability."
        yield note("ability-lost", message, hint, graph.at("pitstop_deck"))


def _dead_cards(race: Race) -> Iterator[Diagnostic]:
    cards = [card for card in race.pitstop_deck if card.count]
    for option in ("hand_limit", "cards_per_turn"):
        if cards and not getattr(race.rules, option):
            message = f"With '{option}' at 0, no pit-stop card can ever be played."
            hint = f"Raise '{option}', or write 'pitstop_deck: []' for a race without cards."
            yield note("card-never-played", message, hint, race.track.file.graph.rules.at(option))
            return
    dead = [(card, reason) for card in cards if (reason := _why_dead(card, race))]
    for card, (why, hint) in dead[:_MOST]:
        yield note("card-never-played", f"The card '{card.id}' can never be played{why}.", hint, card.at, card.place)


def _why_dead(card: Card, race: Race) -> tuple[str, str] | None:
    """The end of the message, and the hint."""
    deck = (other for other in race.pitstop_deck if other.count)
    if not card.in_time:
        hint = f"Leave out 'when', or choose from: {listing(card.times)}."
        return f": its effect '{card.effect}' does not work at the time '{card.when}'", hint
    if card.effect is Effect.SHIELD:
        price = min((vehicle.amount_of(card) for vehicle in race.vehicles), default=card.amount)
        if price > race.rules.boost_limit:
            why = f": it costs {price} boosts, and a car holds at most {race.rules.boost_limit}"
            return why, "Lower its 'amount', or raise the rule option 'boost_limit'."
    idle = card.effect is Effect.SHIELD or (card.effect is Effect.AIM and not card.joined)
    if idle and not any(other.fired and other.in_time for other in deck):
        use = "" if card.effect is Effect.SHIELD else " to any effect"
        return f"{use}: the deck has no weapon that rolls to hit", "Add a weapon, or remove this card."
    if (
        card.finds
        and not card.joined
        and not any(other.type is card.finds and (other is not card or card.count > 1) for other in deck)
    ):
        return f" to any effect: the deck has no {card.finds} for it to find", f"Add a {card.finds}, or change 'finds'."
    return None
