"""What the rules report, and the recorder that hears it: off, counting or logging."""

from collections.abc import MutableSequence
from enum import IntEnum
from typing import Annotated

import numpy as np

from forge.engine.compiling import inlined
from forge.engine.recording import Mode
from forge.engine.records import Int, Record, Rows
from forge.engine.tables import row


class Event(IntEnum):
    """Each has a seat, a subject and a value. Those before COUNTED are counted by subject."""

    # The subject is a space.
    STUCK = 0
    FORK = 1
    """A car goes on from a fork, either way."""
    SHORTCUT = 2
    MINE = 3
    # The subject is a kind of pit-stop card.
    DEALT = 4
    DRAW = 5
    TAKE = 6
    PLAY = 7
    """The value is the rival's seat or the mine's space, or NONE."""
    DISCARD = 8
    KEPT = 9
    """It is in a hand when the race ends."""
    OPENED_WITH = 10
    """At the end: a seat was dealt at least one."""
    WON_WITH = 11
    """The same of a winner, counted in shares of the win."""
    # The subject is a kind of breakdown.
    BREAKDOWN = 12
    # The subject is a space.
    ENTER = 13
    CLEAR_MINE = 14
    KNOCKED_BACK = 15
    TURRET = 16
    RADIATION = 17
    # The subject is a number.
    DRIFT = 18
    """The boosts paid."""
    DIE = 19
    """The face. The value is 1 if a card has set it."""
    POINTS = 20
    LAP = 21
    """The laps completed."""
    BOOSTS = 22
    """The change. The value is how many the car now holds."""
    PENDING = 23
    ARMOUR = 24
    HIT = 25
    """The die. The value is the aim."""
    MISS = 26
    NO_EFFECT = 27
    UNDER_FIRE = 28
    """The turrets on the car's space."""
    FINISH = 29


COUNTED = Event.ENTER.value


class Entry(Record):
    event: Int
    seat: Int
    subject: Int
    value: Int


class Counted(Record):
    events: Annotated[MutableSequence[int], np.int64, COUNTED]


class Recorder(Record):
    mode: Int
    weight: Int
    """1, or -1 to take a game's counts back."""
    logged: Int
    counts: Rows[Counted]
    """By subject."""
    log: Rows[Entry]


@inlined
def report(recorder: Recorder, event: Event, seat: int, subject: int, value: int) -> None:
    if recorder.mode == Mode.LOG:
        if recorder.logged < recorder.log.length:
            entry = row(recorder.log, recorder.logged)
            entry.event, entry.seat, entry.subject, entry.value = event, seat, subject, value
            recorder.logged += 1
    elif event < COUNTED and recorder.mode == Mode.COUNT:
        row(recorder.counts, subject).events[event.value] += recorder.weight * (value if event == Event.WON_WITH else 1)
