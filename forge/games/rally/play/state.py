"""The records that the rules work on. Dots are numbered in the order of their names.

A *knot* is a dot where a way can branch, begin or end, and a *lane* is the run of dots between two knots.
"""

from collections.abc import MutableSequence
from enum import IntEnum
from typing import Annotated, Any

import numpy as np

from forge.engine.dice import Dice
from forge.engine.records import MAX_SEATS, BySeat, Flag, Int, Long, Record, Rows
from forge.engine.tally import Drama, Tally

NONE = -1
"""No position, road, exit or seat."""
LONGEST_MOVE = 12
MAX_CHIPS = 3 * MAX_SEATS

Key = Annotated[Any, np.uint64]


class Bot(IntEnum):
    NOVICE = 0
    PLAIN = 1
    EAGER = 2
    TACTICAL = 3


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
    ASTRAY = 15
    """The driver lost the way, and is now here."""
    SCORE = 16


COUNTED = Event.STAGE.value


class Rules(Record):
    cp_penalty: Long
    dune_turns: Int
    blue_turns: Int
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
    dune: Flag
    blue: Flag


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
    """Its row in `Recorder.heat`."""
    entry: Flag
    cp: Flag


class Goal(Record):
    position: Int


class Stage(Record):
    index: Int
    length: Int
    cps: Int
    first_spot: Int
    """Where its positions begin in `Race.spots`."""
    first_road: Int
    """Where its roads begin in `Recorder.roads`."""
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


class Spot(Record):
    """What the tactical bot knows of a position."""

    worth: Long
    """What a lone chip here costs the followers, in steps."""
    bar: Long
    """The least worth that a driver who has come this far settles for."""
    tempting: Int
    """The last position before this one whose worth reaches that bar."""
    lane_start: Int
    """The first position of its lane. A chip does the same anywhere on a lane."""
    fallback: Int
    """The last position before this one that is worth anything."""


# A race: each thread has its own.


class Ground(Record):
    """What lies on a dot."""

    pawns: Annotated[int, np.uint8]
    """A bit for each seat."""
    chip: Flag
    closures: Annotated[int, np.uint8]
    """The chips on the lane or knot that this dot stands for."""
    lost: Flag
    """It is a CP under a chip, or cut off."""


class Driver(Record):
    way: Rows[Step]
    """The stage's route or `detour`. It holds the way from `at`, where the pawn stands, to the goal at `end`."""
    at: Long
    end: Long
    detour: Rows[Step]
    total: Long
    points: Long
    seat: Int
    bot: Int
    goal: Int
    owed: Int
    chips: Int
    stamps: Int
    last_stamp: Int
    """A position, which is the start's until a CP is stamped."""
    lost_cps: Int
    finished: Flag


class Chip(Record):
    dot: Int
    position: Int
    """The route's first visit to that dot."""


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
    signposts: Rows[Signpost]
    labels: Rows[Label]
    """One for each dot, then one for each position."""
    queue: Rows[Pending]
    queued: Long
    search: Long


class Heat(Record):
    events: Annotated[MutableSequence[int], np.int64, COUNTED]


class RoadTally(Record):
    detour_steps: Long


class StageTally(Record):
    rounds: Long
    turns: Long
    chips: Long
    opener_wins: Long
    """Stages won by the driver who rolled first."""
    gaps: BySeat
    charged_cps: BySeat
    """Kept apart from the gaps, because points summed over many games could overflow."""


class Outcome(Record):
    """How one game ended, by seat. Of a course with one stage, it is all that the next stage needs to know."""

    points: Annotated[MutableSequence[int], np.int32, MAX_SEATS]
    order: Annotated[MutableSequence[int], np.int8, MAX_SEATS]
    """The seats in the order in which they would start next."""
    winner: Int
    """Of the last stage, or NONE if it stalled."""
    turns: Int


class Logged(Record):
    event: Int
    seat: Int
    dot: Int
    amount: Long


class Recorder(Record):
    mode: Int
    weight: Long
    """1, or -1 while a stalled game is played again to take it out of the counts."""
    logged: Long
    log: Rows[Logged]
    heat: Rows[Heat]
    roads: Rows[RoadTally]
    stages: Rows[StageTally]


class Race(Record):
    rules: Rules
    course: Course
    stage: Stage
    spots: Rows[Spot]
    cp_worth: Long
    ground: Rows[Ground]
    players: Long
    order: BySeat
    winner: Long
    """Of the stage."""
    rounds: Long
    turns: Long
    drivers: Rows[Driver]
    """One for each seat, then a scout that looks ahead for them."""
    beyond: Rows[Step]
    """A move that runs on past a CP."""
    laid: Long
    chips: Rows[Chip]
    closed: Key
    """Stands for the stage and its closed lanes and knots."""
    finder: Finder
    recorder: Recorder
    dice: Dice
    drama: Drama
    outcomes: Rows[Outcome]
    """Unless it is empty, a row for each game of a run."""
    tally: Tally
