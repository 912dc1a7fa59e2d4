"""What the tactical bot knows beside what lies on the table. All of it follows from the setup alone."""

from collections.abc import MutableSequence, Sequence
from typing import Annotated

import numpy as np

from forge.engine.records import Flag, Int, Long, Record, Rows
from forge.games.smash.rules.state import MOMENTS, Cards, View

POINT = 32
"""One movement point, in the units in which it weighs things."""
LEVELS = 4
"""It tells 0, 1, 2 and more boosts apart."""
BEHIND, SIGHT = 12, 36
"""Its tables have room for the points from -BEHIND to SIGHT - 1."""
WIDTH = BEHIND + SIGHT


class Spot(Record):
    """What it has learnt of a space before the race."""

    seen: Long
    """The spaces within sight, each as the bit of its number modulo 64."""
    laps: Long
    """The most that a move within sight completes."""
    rest: Annotated[MutableSequence[int], np.int32, LEVELS]
    """The worth of ending a move here, by boosts."""
    next_rest: Annotated[MutableSequence[int], np.int32, LEVELS]


class Outlook(Record):
    """The road ahead of one space. It follows from its two keys alone."""

    place: Long
    mines: Long
    moves: Annotated[MutableSequence[int], np.int16, 3 * LEVELS * WIDTH]
    """The worth of the best move: by dice still to roll, boosts, and other points."""
    ways: Annotated[MutableSequence[int], np.int16, LEVELS * WIDTH]
    """The shortcut that it begins with, or NONE: by boosts and points."""


class Route(Record):
    """A move that is being thought through."""

    space: Long
    spent: Long
    laps: Long
    pits: Long
    gained: Long
    way: Long


class Opinion(Record):
    """Of a kind of pit-stop card: the sums of what its effects do."""

    worth: Int
    reserve: Int
    """The gain below which it would rather keep it."""
    extra: Int
    """The worth of whatever is not weighed move by move."""
    points: Int
    free_drift: Int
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
    first_copy: Int
    errand: Flag
    """It is played for the cards that it brings, or as a sight before the move."""


class Mind(View):
    sight: Long
    """It thinks through any move with fewer points."""
    studying: Flag
    boost_worth: Long
    pit_worth: Long
    """Of its cards."""
    spots: Rows[Spot]
    outlooks: Rows[Outlook]
    routes: Rows[Route]
    opinions: Rows[Opinion]
    timely: Annotated[Sequence[Cards], Cards, MOMENTS]
    """Of the cards that a moment allows, those for which it knows no better one."""
    fuel: Cards
    """Those that add points after the roll."""
    sights: Cards
    """Those that can aim an attack after the move."""
