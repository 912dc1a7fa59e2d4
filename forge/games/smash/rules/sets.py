"""Sets of cards, as bits, so that finding what can be played takes no search."""

from typing import Any

import numpy as np

from forge.engine.bits import lowest_bit
from forge.engine.compiling import inlined, rare
from forge.engine.records import streamlined
from forge.engine.tables import row
from forge.games.smash.rules.state import NONE, SHEAF, Car, Cards, Deck, Kind, View

_BIT: Any = np.int64(1)
_MOST_SHEAVES = 0xFF
"""A mask that tells the compiler that an index is not negative."""


@inlined
def large(race: View) -> bool:
    """Whether a set of pit-stop cards takes more than one sheaf."""
    return not streamlined(race) and race.pitstop.cards.length > SHEAF


@inlined
def sheaves_of(deck: Deck) -> int:
    return (deck.cards.length + SHEAF - 1) // SHEAF


@inlined
def bit_of(number: int) -> int:
    """Modulo 64."""
    return int(_BIT << (number & SHEAF - 1))


@inlined
def toggle(race: View, cards: Cards, card: int) -> None:
    """Put a card in, or take it out."""
    cards.sheaves[0 if streamlined(race) else card >> 6 & _MOST_SHEAVES] ^= bit_of(card)


@inlined
def empty(deck: Deck, cards: Cards) -> None:
    for sheaf in range(sheaves_of(deck)):
        cards.sheaves[sheaf] = 0


@rare
def first_from(deck: Deck, cards: Cards, among: Cards, start: int) -> int:
    """The first card in both sets from `start` on, or NONE."""
    wanted = -1 << start % SHEAF
    for sheaf in range(start // SHEAF, sheaves_of(deck)):
        found = cards.sheaves[sheaf] & among.sheaves[sheaf] & wanted
        if found:
            return sheaf * SHEAF + lowest_bit(found)
        wanted = -1
    return NONE


@inlined
def first(race: View, cards: Cards, among: Cards) -> int:
    """The first pit-stop card in both sets, or NONE."""
    found = cards.sheaves[0] & among.sheaves[0]
    if found:
        return lowest_bit(found)
    return first_from(race.pitstop, cards, among, SHEAF) if large(race) else NONE


@inlined
def after(race: View, cards: Cards, among: Cards, card: int) -> int:
    """The next that is of another kind."""
    copy = row(race.pitstop.cards, card)
    found = cards.sheaves[0] & among.sheaves[0] & copy.later
    if found:
        return lowest_bit(found)
    return first_from(race.pitstop, cards, among, copy.next_kind) if large(race) else NONE


@inlined
def next_copy(race: View, cards: Cards, among: Cards, card: int) -> int:
    """The next, of whatever kind."""
    if large(race):
        return first_from(race.pitstop, cards, among, card + 1)
    found = cards.sheaves[0] & among.sheaves[0] & -2 * _BIT << card
    return lowest_bit(found) if found else NONE


@inlined
def kind_number(race: View, car: Car, card: int) -> int:
    """What a pit-stop card is in this vehicle's hands."""
    kind, own = row(race.pitstop.cards, card).kind, car.vehicle.own_kind
    return own if kind == car.vehicle.usual_kind else kind


@inlined
def kind_of(race: View, car: Car, card: int) -> Kind:
    return row(race.pitstop.kinds, kind_number(race, car, card))


def members(deck: Deck, cards: Cards) -> list[int]:
    """For Python."""
    sheaves: Any = cards.sheaves[: sheaves_of(deck)]
    return list(np.unpackbits(sheaves.astype("<i8").view(np.uint8), bitorder="little").nonzero()[0].tolist())
