"""Sets of cards and of spaces, as bits, so that finding what can be played takes no search."""

from typing import Any

import numpy as np

from forge.engine.bits import guessed, lowest_bit
from forge.engine.compiling import inlined, rare
from forge.engine.records import streamlined
from forge.engine.tables import row
from forge.games.smash.rules.state import NONE, SHEAF, Car, Card, Cards, Deck, Spaces, View

Bits = Cards | Spaces

_BIT: Any = np.int64(1)
_MOST_SHEAVES = 0x1FF
"""A mask that tells the compiler that an index is not negative."""


@inlined
def small(state: View, size: int) -> bool:
    """Whether a set of so many lies in its first sheaf, with a bit to spare."""
    return streamlined(state) or size < SHEAF


@inlined
def sheaves_of(state: View, size: int) -> int:
    return 1 if streamlined(state) else (size + SHEAF - 1) // SHEAF


@inlined
def bit_of(number: int) -> int:
    """Modulo 64."""
    return int(_BIT << (number & SHEAF - 1))


@inlined
def _sheaf_of(state: View, number: int) -> int:
    return 0 if streamlined(state) else number // SHEAF & _MOST_SHEAVES


@inlined
def toggle(state: View, cards: Cards, card: int) -> None:
    """Put a card in, or take it out."""
    cards.sheaves[_sheaf_of(state, card)] ^= bit_of(card)


@inlined
def include(state: View, members: Bits, number: int) -> None:
    members.sheaves[_sheaf_of(state, number)] |= bit_of(number)


@inlined
def empty(state: View, members: Bits, size: int) -> None:
    members.sheaves[0] = 0
    for sheaf in range(1, sheaves_of(state, size)):
        members.sheaves[sheaf] = 0


@rare
def _first_far(members: Bits, among: Bits, start: int, sheaves: int) -> int:
    wanted = -1 << start % SHEAF
    for sheaf in range(start // SHEAF, sheaves):
        found = members.sheaves[sheaf] & among.sheaves[sheaf] & wanted
        if found:
            return sheaf * SHEAF + lowest_bit(found)
        wanted = -1
    return NONE


@inlined
def _first_of(state: View, members: Bits, among: Bits, size: int, start: int, wanted: int) -> int:
    """The first in both sets from `start` on, or NONE. `wanted` has the bits of the first sheaf from there."""
    found = members.sheaves[0] & among.sheaves[0] & wanted
    if found:
        return lowest_bit(found)
    return NONE if small(state, size) else _first_far(members, among, max(start, SHEAF), sheaves_of(state, size))


@inlined
def _bits_from(state: View, start: int) -> int:
    return -1 << start % SHEAF if small(state, start) else 0


@inlined
def first(state: View, cards: Cards, among: Cards) -> int:
    """The first pit-stop card in both sets, or NONE."""
    return _first_of(state, cards, among, state.pitstop.size, 0, -1)


@inlined
def holds(state: View, cards: Cards, among: Cards) -> bool:
    if small(state, state.pitstop.size):
        return cards.sheaves[0] & among.sheaves[0] != 0
    return first(state, cards, among) != NONE


@inlined
def first_from(state: View, cards: Cards, among: Cards, card: int) -> int:
    return _first_of(state, cards, among, state.pitstop.size, card, _bits_from(state, card))


@inlined
def after(state: View, cards: Cards, among: Cards, card: int) -> int:
    """The next that is of another kind."""
    copy = row(state.pitstop.cards, card)
    return _first_of(state, cards, among, state.pitstop.size, copy.next_kind, copy.later)


@inlined
def entered_from(state: View, space: int) -> int:
    """The first space from this one on that the turn's move has entered, or NONE."""
    return _first_of(state, state.trail, state.trail, state.spaces.length, space, _bits_from(state, space))


@inlined
def row_of(state: View, car: Car, card: int) -> int:
    """What a pit-stop card is in this vehicle's hands."""
    vehicle = car.vehicle
    # Unsigned, so that one comparison tests both ends.
    changed: Any = np.uint64(np.int64(card - vehicle.first_changed)) < np.uint64(vehicle.changed)
    return vehicle.version if guessed(changed) else card


@inlined
def card_of(state: View, car: Car, card: int) -> Card:
    return row(state.pitstop.cards, row_of(state, car, card))


@inlined
def kind_of(deck: Deck, card: int) -> int:
    return row(deck.cards, card).kind


def members(deck: Deck, cards: Cards) -> list[int]:
    """For Python."""
    sheaves: Any = cards.sheaves[: deck.size // SHEAF + 1]
    return list(np.unpackbits(sheaves.astype("<i8").view(np.uint8), bitorder="little").nonzero()[0].tolist())
