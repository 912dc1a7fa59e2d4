"""A race's decks and vehicles, as the tables that the compiled rules read."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any, cast

import numpy as np

from forge.engine.records import MAX_SEATS, R, record_type, records, rows
from forge.engine.tables import Links
from forge.games.smash.rules.circuit_tables import pack_circuit
from forge.games.smash.rules.effects import CODES
from forge.games.smash.rules.state import (
    SHEAF,
    Card,
    Cards,
    Deck,
    Question,
    Rules,
    Slot,
    Vehicle,
    View,
)
from forge.games.smash.track import cards
from forge.games.smash.track.cards import PITSTOP_TYPES, CardType, Effect, Targets, When
from forge.games.smash.track.race import Race

_AFTER = (Question.AFTER_ROLL, Question.ATTACK, Question.AFTER_MOVE)
_MOMENTS: dict[When | None, tuple[Question, ...]] = {
    When.BEFORE_ROLL: (Question.BEFORE_ROLL,),
    When.MOVEMENT: (Question.AFTER_ROLL,),
    When.AFTER_ROLL: _AFTER,
    When.BEFORE_OR_AFTER: (Question.BEFORE_ROLL, *_AFTER),
    When.ATTACK: (Question.ATTACK,),
    When.RIVALS_TURN: (Question.SHIELD,),
}


def moments(card: cards.Card) -> tuple[Question, ...]:
    """Those at which a pit-stop card may be played."""
    return _MOMENTS[card.when] if card.in_time else ()


def versions(race: Race) -> list[cards.Card]:
    """Each vehicle's own version of a pit-stop card, for those that have one."""
    by_id = {card.id: card for card in race.pitstop_deck}
    return [v.version_of(by_id[v.card]) for v in race.vehicles if v.card in by_id]


def fill(into: Cards, deck: cards.Deck, members: Iterable[bool]) -> None:
    """With all copies of some kinds."""
    bits = np.zeros(SHEAF * len(into.sheaves), bool)
    bits[: cards.deck_size(deck)] = np.repeat(list(members), [card.count for card in deck])
    into.sheaves[:] = np.packbits(bits, bitorder="little").view("<i8")


def pack(race: Race, view: View, links: Links) -> None:
    for option in record_type(Rules).names or ():
        setattr(view.rules, option, getattr(race.rules, option))
    view.players = race.players
    for seat, car in enumerate(view.cars):
        car.seat, car.next = seat, (seat + 1) % race.players
    pack_circuit(race.circuit, view, links)
    _pack_cards(race, view, links)
    deck, spaces = race.pitstop_deck, len(race.circuit.spaces)
    mines = min(race.rules.hand_limit, sum(card.has(Effect.MINE) for card in deck))
    most_choices = len(deck) * MAX_SEATS + (mines + 1) * spaces + race.rules.boost_limit + 1
    for table, length in ((view.frontier, spaces), (view.choices, most_choices)):
        links.link(table, records(Slot, length))


def _pack_cards(race: Race, view: View, links: Links) -> None:
    deck = race.pitstop_deck
    _pack_deck(deck, versions(race), view.pitstop, links)
    _pack_deck(race.breakdown_deck, (), view.breakdown, links)
    fill(view.deck, deck, (True for _ in deck))
    for moment, playable in enumerate(view.playable):
        fill(playable, deck, (moment in moments(card) for card in deck))
    for wanted, members in zip(PITSTOP_TYPES, view.types, strict=True):
        fill(members, deck, (card.type is wanted for card in deck))
    places, vehicles, version = _places(deck), [], view.pitstop.size
    for index, v in enumerate(race.vehicles):
        _, first, count = places.get(v.card, (0, 0, 0))
        abilities = (_effects([v.start_card]), _effects([v.ignores]), first, count, version)
        vehicles.append((index, v.armour, v.start_boosts, *abilities))
        version += v.card in places
    links.link(view.vehicles, rows(Vehicle, vehicles))


def _places(deck: cards.Deck) -> dict[str | None, tuple[int, int, int]]:
    """Each kind's number, that of its first copy, and its count."""
    firsts = accumulate((card.count for card in deck), initial=0)
    return {card.id: (kind, first, card.count) for kind, (card, first) in enumerate(zip(deck, firsts, strict=False))}


def _effects(effects: Iterable[Effect | None]) -> int:
    return sum({1 << CODES[effect] for effect in effects if effect})


def _pack_deck(deck: cards.Deck, versions: Sequence[cards.Card], packed: Deck, links: Links) -> None:
    packed.size, places = cards.deck_size(deck), _places(deck)
    kinds = rows(Card, (_card(card, *places[card.id]) for card in (*deck, *versions)))
    links.link(packed.cards, by_card(deck, kinds))


def by_card(deck: cards.Deck, kinds: Sequence[R]) -> Sequence[R]:
    """A row for each copy of the deck's kinds. Those after them are the vehicles' versions."""
    counts = [card.count for card in deck] + [1] * (len(kinds) - len(deck))
    return cast(Sequence[R], np.repeat(cast(Any, kinds), counts))


def _card(card: cards.Card, kind: int, first: int, count: int) -> tuple[Any, ...]:
    acts, end = [(CODES[effect], amount) for effect, amount in card.acts], first + count
    return (
        *(-1 << end if end < SHEAF else 0, kind, first, end, _effects(act.effect for act in card.acts), len(acts)),
        PITSTOP_TYPES.index(card.finds or CardType.TOOL),
        *(card.weapon, card.fired, card.targets is Targets.LEADER, card.targets is Targets.ALL, card.has(Effect.MINE)),
        acts + [(0, 0)] * (cards.MAX_EFFECTS - len(acts)),
    )
