"""What the tactical bot knows beside what lies on the table. All of it follows from the setup alone."""

from collections.abc import MutableSequence, Sequence
from typing import Annotated, Any

import numpy as np

from forge.engine.records import MAX_SEATS, BySeat, Flag, Int, Long, Record, Rows
from forge.games.smash.rules.state import MOMENTS, Cards, Index, View
from forge.games.smash.track.cards import DIE

POINT = 32
"""One movement point, in the units in which it weighs things."""
LEVELS = 4
"""It tells 0, 1, 2 and more boosts apart."""
BEHIND, SIGHT = 12, 30
"""Its tables are read for the points from -BEHIND to SIGHT - 1."""
WIDTH = BEHIND + SIGHT + DIE
TURBO, FREE_DRIFT, GROUNDS = 1, 2, 4
"""What a space offers to the move that begins there, as bits."""
SETBACKS = 64
"""It remembers so many for each space."""


class Lookout(Record):
    """What it has learnt of a space before the race."""

    heeded: Annotated[MutableSequence[int], np.int64, 2]
    """The spaces whose mines count, each as the bit of its number modulo 64. Then the same with the finish in sight."""
    laps: Int
    """The most that a move within sight completes."""
    studied: Flag
    rest: Annotated[MutableSequence[int], np.int32, 2 * LEVELS]
    """The worth of ending a move here, by boosts. Then the same with the finish in sight."""
    next_rest: Annotated[MutableSequence[int], np.int32, LEVELS]


class Setback(Record):
    """The harm that it has found a knock-back to do."""

    plight: Index
    """The victim's laps and boosts."""
    knock: Index
    harm: Int


class Rivals(Record):
    ranks: BySeat
    """What breaks a tie for the lead: how soon the seat moves, then its number. One's own is past any other."""


class Cell(Record):
    """The best move from a space with so many boosts and points. An outlook has WIDTH of them for each level."""

    worth: Annotated[MutableSequence[int], np.int16, 3]
    """By the dice still to roll."""
    way: Annotated[int, np.int16]
    """The shortcut that it begins with, or NONE."""


class Outlook(Record):
    """The road ahead of one space. Its cells follow from its key alone."""

    key: Annotated[Any, np.uint64]
    first: Long
    """Of its cells, or 0 if it has none yet."""


class Reading(Record):
    """How an outlook is read for some number of boosts."""

    cell: Annotated[int, np.int16]
    """For no points but the boosts' own."""
    most: Annotated[int, np.int16]
    """The most points that it tells apart."""


class Footing(Record):
    """For a car with so many boosts, on one of the GROUNDS."""

    roll: Reading
    drift: Reading
    may_drift: Flag


class Trial(Record):
    """A move that is being thought through."""

    space: Long
    spent: Long
    laps: Long
    pits: Long
    gained: Long
    way: Long
    laps_left: Long
    victory: Long
    """The worth of finishing, or 0 if only the turns until then count."""


class Opinion(Record):
    """Of a kind of pit-stop card: the sums of what its effects do."""

    worth: Int
    reserve: Int
    """The gain below which it would rather keep it."""
    extra: Int
    """The worth of whatever is not weighed move by move."""
    points: Int
    seen: Int
    """As many of them as it can think through."""
    net: Int
    price: Int
    """In short: the points that it adds, and what else it costs."""
    first_die: Int
    second_die: Int
    boosts: Int
    """Those that it costs."""
    aim: Int
    slow: Int
    knock: Int
    drain: Int
    """The boosts that it takes from a rival."""
    cards: Int
    """The same for cards."""
    draws: Int
    searches: Int
    recycles: Int
    free_drift: Flag
    volley: Flag
    """A weapon that is not among `Mind.guns`."""
    errand: Flag
    """It is played for the cards that it brings, or as a sight before the move."""


class Mind(View):
    sight: Long
    """It thinks through any move with fewer points."""
    heeded: Long
    """Of the outlook that is being thought through."""
    levels: Long
    """Those that the limit of boosts leaves."""
    sprint: Long
    """The most points that a turn can have."""
    most_fuel: Long
    studying: Flag
    looked: Long
    """The turn, from 1, for which it has found the next two."""
    ahead: Long
    """The first cell of the outlook of the car that is to move."""
    ground: Long
    footings: Rows[Footing]
    boost_worth: Long
    pit_worth: Long
    """Of its cards."""
    lookouts: Rows[Lookout]
    rivals: Annotated[Sequence[Rivals], Rivals, MAX_SEATS]
    setbacks: Rows[Setback]
    outlooks: Rows[Outlook]
    cells: Rows[Cell]
    trials: Rows[Trial]
    opinions: Rows[Opinion]
    timely: Annotated[Sequence[Cards], Cards, MOMENTS]
    """Of the cards that a moment allows, those for which it knows no better one."""
    fuel: Cards
    """Those that add points after the roll."""
    recyclers: Cards
    """Those that can take a discard after the roll."""
    guns: Cards
    """The weapons that are fired at a rival of its choice, and do nothing but harm."""
    others: Annotated[Sequence[Cards], Cards, 2]
    """The rest of those that are timely after the move: with weapons allowed, and without."""
    sights: Cards
    """Those that can aim an attack after the move."""
