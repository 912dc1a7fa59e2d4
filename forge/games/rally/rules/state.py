"""The records that the rules work on. Dots are numbered in the order of their names, and seats from 0.

A *knot* is a dot where a way can branch, begin or end, and a *lane* is the run of dots between two knots.
"""

from collections.abc import MutableSequence
from enum import IntEnum
from typing import Annotated, Any

import numpy as np

from forge.engine.dice import Dice
from forge.engine.recording import Recorder
from forge.engine.records import MAX_SEATS, Flag, Int, Long, Record, Rows
from forge.engine.tally import Drama

NONE = -1
"""No position, road, exit or seat."""
LONGEST_MOVE = 12
MAX_CHIPS = 3 * MAX_SEATS

# What the rules ask a driver.
NOTHING = 0
WHICH_ROAD = 1
"""At a junction. The answer is the next dot."""
WHICH_CHIP = 2
"""The answer is a legal position, or NONE to lay no chip."""
LATER = -2
"""In place of an answer: the game stops until it is given."""

Key = Annotated[Any, np.uint64]
Byte = Annotated[int, np.uint8]


class Event(IntEnum):
    """What happens at a dot. Those before `STAGE` are counted for each dot; all are logged."""

    WAIT = 0
    """A turn spent here because the roll overshoots."""
    JAM = 1
    """A pawn here cut a move short, by the amount."""
    CHIP = 2
    """The amount is the position."""
    DETOUR = 3
    """A detour step onto this dot."""
    MISS = 4
    OVERSHOOT = 5
    """A turn spent waiting for this CP."""
    QUEUE = 6
    """A turn spent stuck in traffic, within a roll of this CP."""
    CP_LOST = 7
    STAGE = 8
    ROUND = 9
    ROLL = 10
    """The amount's tens and ones are the dice."""
    STEP = 11
    """A roadbook step onto this dot."""
    HAZARD = 12
    STAMP = 13
    FINISH = 14
    STRAY = 15
    """A step onto this dot, in a move that ends with a wrong road."""
    GO_BACK = 16
    """The driver lost the way, and is now here."""
    GAP = 17
    CHARGED_CPS = 18
    POINTS = 19


COUNTED = Event.STAGE.value


class Rules(Record):
    cp_penalty: Long
    hazard_turns: Annotated[MutableSequence[int], np.int32, 3]
    """By a dot's `hazard`."""
    chips: Int
    chip_on_cp: Flag
    approach: Flag
    passing: Flag
    free_overtaking: Flag
    cps_ahead_free: Flag
    after_round: Flag
    winner_last: Flag
    stop_at_entries: Flag


# The course: read by all threads, written by none.


class Dot(Record):
    first_exit: Int
    exits: Int
    lane: Int
    """The dot that stands for all those of its lane. A knot stands for itself."""
    knot: Flag
    hazard: Byte
    """0 for none, 1 for a dune, 2 for a blue sign."""


class Exit(Record):
    """From a dot to the next knot in one direction. A dot's exits are in the order of their first dots."""

    first: Int
    """Its first step in `Course.lanes`."""
    steps: Int
    lane: Int
    end: Int


class Step(Record):
    dot: Int
    progress: Int
    """On the route, the position."""
    road: Int
    """The road of a detour step. NONE for a roadbook step."""


class Position(Record):
    again: Int
    """The route's next visit to the same dot, or NONE."""
    knot_before: Int


class Mark(Record):
    """What a dot is to one stage."""

    position: Int
    """The route's first visit, or NONE."""
    heat: Int
    """Where its events begin in the recorder's counts."""
    entry: Flag
    cp: Flag


class Goal(Record):
    position: Int


class Stage(Record):
    index: Int
    length: Int
    cps: Int
    first_position: Int
    """How many positions the earlier stages have."""
    first_road: Int
    """Where its roads' detour steps begin in the recorder's counts."""
    route: Rows[Step]
    positions: Rows[Position]
    marks: Rows[Mark]
    goals: Rows[Goal]
    """The CPs, then the finish."""


class Course(Record):
    dots: Rows[Dot]
    exits: Rows[Exit]
    lanes: Rows[Step]
    stages: Rows[Stage]


# What the searches write. It changes no game, so the games of one thread share it.


class Signpost(Record):
    """The best way on from a knot to a goal, past one set of chips."""

    key: Key
    price: Long
    exit: Int
    position: Int
    """The one taken up at the exit's end."""


class Label(Record):
    """A search's note on a dot or a position. It holds only if `search` is the current one."""

    search: Long
    price: Long
    entered: Long


class Pending(Record):
    price: Long
    label: Long


class Finder(Record):
    labels: Rows[Label]
    """One for each dot, then one for each position."""
    queue: Rows[Pending]
    queued: Long
    search: Long


# A game.


class Ground(Record):
    """What lies on a dot."""

    pawns: Byte
    """A bit for each seat."""
    chip: Flag
    closures: Byte
    """The chips on the lane or knot that this dot stands for."""
    lost: Flag
    """It is a CP under a chip, or cut off."""


class Driver(Record):
    way: Rows[Step]
    """The stage's route or `detour`. It holds the way from `at`, where the pawn stands, to the goal at `end`."""
    at: Long
    end: Long
    dot: Int
    progress: Int
    detour: Rows[Step]
    total: Long
    """The points of the stages that are over."""
    points: Long
    """Of the last of them."""
    seat: Int
    goal: Int
    """Counted along the stage's CPs. After them comes the finish."""
    owed: Int
    chips: Int
    stamps: Int
    last_stamp: Int
    """A position, which is the start's until a CP is stamped."""
    lost_cps: Int
    navigates: Flag
    """Whether the rules ask for the road at each junction."""


class Chip(Record):
    dot: Int
    position: Int
    """The route's first visit to that dot."""
    at: Int
    """The position that it was laid on."""
    seat: Int


class Move(Record):
    """One that waits for a road to be chosen: so many steps along a way."""

    way: Rows[Step]
    at: Long
    steps: Long
    junction: Long
    """Like `at`, an index in the way."""


class State(Record):
    rules: Rules
    course: Course
    stage: Stage
    ground: Rows[Ground]
    players: Long
    order: Annotated[MutableSequence[int], np.uint8, MAX_SEATS]
    turn: Byte
    """Whose turn it is, as a place in `order`."""
    question: Byte
    """The one whose answer the game has stopped for."""
    rolled: Byte
    """This turn's dice, as tens and ones."""
    stage_over: Flag
    over: Flag
    round: Long
    """Like `turns` and `winner`, of the stage."""
    turns: Long
    winner: Long
    winners: Long
    """Of the rally, a bit for each seat. None if a stage stalled."""
    stage_number: Long
    """In the course, from 0."""
    drivers: Annotated[MutableSequence[Driver], Driver, MAX_SEATS]
    scout: Driver
    """Looks ahead for a driver."""
    beyond: Rows[Step]
    """A move that runs on past a CP."""
    move: Move
    laid: Long
    chips: Annotated[MutableSequence[Chip], Chip, MAX_CHIPS + 1]
    closed: Key
    """Stands for the stage and its closed lanes and knots."""
    signposts: Rows[Signpost]
    finder: Rows[Finder]
    recorder: Recorder
    dice: Dice
    drama: Drama
