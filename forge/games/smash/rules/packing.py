"""A race's circuit, decks and vehicles, as the tables that the compiled rules read."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from forge.engine.records import MAX_SEATS, record_type, records, rows
from forge.engine.tables import Links
from forge.games.smash.rules.effects import CODES
from forge.games.smash.rules.state import (
    NONE,
    SHEAF,
    Card,
    Cards,
    Deck,
    Kind,
    Question,
    Rules,
    Slot,
    Space,
    Vehicle,
    View,
    Way,
)
from forge.games.smash.track import cards
from forge.games.smash.track.cards import PITSTOP_TYPES, CardType, Effect, Targets, When
from forge.games.smash.track.circuit import Circuit
from forge.games.smash.track.race import Race
from forge.games.smash.track.schema import Mark

_NO_FORK = (1 << 31) - 1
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


def kinds(race: Race) -> list[cards.Card]:
    """The pit-stop deck's, and then each vehicle's own version of a card, for those that have one."""
    by_id = {card.id: card for card in race.pitstop_deck}
    return [*race.pitstop_deck, *(v.version_of(by_id[v.card]) for v in race.vehicles if v.card in by_id)]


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
        car.seat = seat
    _pack_circuit(race.circuit, view, links)
    _pack_cards(race, view, links)
    deck, spaces = race.pitstop_deck, len(race.circuit.spaces)
    mines = min(race.rules.hand_limit, sum(card.has(Effect.MINE) for card in deck))
    most_choices = len(deck) * MAX_SEATS + (mines + 1) * spaces + race.rules.boost_limit + 1
    for table, length in ((view.trail, spaces), (view.frontier, spaces), (view.choices, most_choices)):
        links.link(table, records(Slot, length))


def _pack_cards(race: Race, view: View, links: Links) -> None:
    deck = race.pitstop_deck
    _pack_deck(deck, kinds(race), view.pitstop, links)
    _pack_deck(race.breakdown_deck, race.breakdown_deck, view.breakdown, links)
    fill(view.deck, deck, (True for _ in deck))
    for moment, playable in enumerate(view.playable):
        fill(playable, deck, (moment in moments(card) for card in deck))
    for wanted, members in zip(PITSTOP_TYPES, view.types, strict=True):
        fill(members, deck, (card.type is wanted for card in deck))
    numbers, vehicles, own_kind = _numbers(deck), [], len(deck)
    for index, v in enumerate(race.vehicles):
        abilities = (_effects([v.start_card]), _effects([v.ignores]), numbers.get(v.card, NONE), own_kind)
        vehicles.append((index, v.armour, v.start_boosts, *abilities))
        own_kind += v.card in numbers
    links.link(view.vehicles, rows(Vehicle, vehicles))


def _numbers(deck: cards.Deck) -> dict[str | None, int]:
    return {card.id: number for number, card in enumerate(deck)}


def _effects(effects: Iterable[Effect | None]) -> int:
    return sum({1 << CODES[effect] for effect in effects if effect})


def _pack_deck(deck: cards.Deck, all_kinds: Sequence[cards.Card], packed: Deck, links: Links) -> None:
    ends = np.cumsum([card.count for card in deck]).tolist()
    copies = ((n, end, -1 << end if end < SHEAF else 0) for n, end in enumerate(ends) for _ in range(deck[n].count))
    links.link(packed.cards, rows(Card, copies))
    numbers = _numbers(deck)
    links.link(packed.kinds, rows(Kind, (_kind(numbers[card.id], card) for card in all_kinds)))


def _kind(number: int, card: cards.Card) -> tuple[Any, ...]:
    acts = [(CODES[effect], amount) for effect, amount in card.acts]
    return (
        *(number, _effects(act.effect for act in card.acts), len(acts)),
        acts + [(0, 0)] * (cards.MAX_EFFECTS - len(acts)),
        PITSTOP_TYPES.index(card.finds or CardType.TOOL),
        *(card.weapon, card.fired, card.targets is Targets.LEADER, card.targets is Targets.ALL, card.has(Effect.MINE)),
    )


def _pack_circuit(circuit: Circuit, view: View, links: Links) -> None:
    spaces, view.lap_cost = _spaces(circuit)
    spaces, cheapest = spaces.copy(), [min(space.cost, view.rules.mine_cost) for space in circuit.spaces]
    spaces["least_to_fork"] = [min((cheapest[n] for n in space.branches), default=_NO_FORK) for space in circuit.spaces]
    links.link(view.spaces, spaces)
    links.link(view.shortcuts, rows(Way, ((first, 0) for space in circuit.spaces for first in space.branches)))
    view.lap_spaces = len(circuit.spaces) - len(circuit.bypassed)


@lru_cache(maxsize=16)
def _spaces(circuit: Circuit) -> tuple[Any, int]:
    """And the cheapest whole lap."""
    spaces: Any = records(Space, len(circuit.spaces))
    spaces["index"] = np.arange(len(spaces))
    spaces["cost"] = [space.cost for space in circuit.spaces]
    spaces["back"] = [space.back for space in circuit.spaces]
    # No fork leads to a closed dead end, so where its last space leads does not matter.
    spaces["main"] = [(space.next or 0, space.laps) for space in circuit.spaces]
    spaces["shortcuts"] = [len(space.branches) for space in circuit.spaces]
    spaces["first_shortcut"] = np.cumsum(spaces["shortcuts"]) - spaces["shortcuts"]
    for mark in Mark:
        spaces[mark.value] = [mark in space.marks for space in circuit.spaces]
    spaces["bypassed"][list(circuit.bypassed)] = True
    _, last, earlier, third = np.array(_ways_to_finish(circuit, 3))
    lap_cost = int(third[0] - earlier[0])
    spaces["last_lap"], spaces["earlier_lap"] = last, earlier - lap_cost
    return spaces, lap_cost


def _ways_to_finish(circuit: Circuit, laps: int) -> list[list[int]]:
    """By the laps still to complete, from 0, the cheapest from each space."""
    spaces = circuit.spaces
    # Against the traffic, so that whatever follows a space on the same lap is known before it.
    forks: dict[int, list[int]] = {}
    for shortcut in circuit.shortcuts:
        forks.setdefault(shortcut.fork, []).extend(reversed(shortcut.spaces) if shortcut.open else ())
    order = [index for main in reversed(range(circuit.main_length)) for index in (*forks.get(main, ()), main)]
    costs = [[0] * len(spaces)]
    for left in range(1, laps + 1):
        costs.append([0] * len(spaces))
        for index in order:
            space = spaces[index]
            steps = [(space.next or 0, space.laps), *((first, 0) for first in space.branches)]
            costs[left][index] = min(spaces[to].cost + costs[max(0, left - done)][to] for to, done in steps)
    return costs
