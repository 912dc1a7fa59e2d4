"""Who sits at the table, and what they know beforehand."""

from enum import IntEnum

from forge.engine.dice import Dice
from forge.engine.records import BySeat, Int, Long, Record, Rows


class Bot(IntEnum):
    NOVICE = 0
    PLAIN = 1
    EAGER = 2
    TACTICAL = 3
    # These two answer later, from outside the turn.
    EXPERT = 4
    PLAYER = 5


class ChipSpot(Record):
    """What the tactical bot knows of a position."""

    worth: Long
    """What a lone chip here costs the followers, in steps."""
    bar: Long
    """The least worth that a driver who has come this far settles for."""
    tempting: Int
    """The last position before this one whose worth reaches that bar, less the queue that it would free."""
    lane: Int
    lane_start: Int
    """The first position of its lane. A chip does the same anywhere on a lane."""
    fallback: Int
    """The last position before this one that is worth anything."""


class Seats(Record):
    bots: BySeat
    playouts: BySeat
    """An expert's, for each choice."""
    spots: Rows[ChipSpot]
    """For each position of each stage."""
    cp_worth: Long
    dice: Dice
    """The bots' own chance."""
