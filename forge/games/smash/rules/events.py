"""What the rules report."""

from enum import IntEnum

from forge.engine.compiling import inlined, rare
from forge.engine.recording import Mode, count, log
from forge.engine.records import streamlined
from forge.games.smash.rules.state import Car, State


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
    """The value is 1 if it comes from the discards."""
    PLAY = 7
    """The value is the rival's seat, or NONE."""
    DISCARD = 8
    KEPT = 9
    """It is in a hand when the race ends."""
    # The subject is a kind of breakdown.
    BREAKDOWN = 10
    # The subject is a space.
    ENTER = 11
    CLEAR_MINE = 12
    KNOCKED_BACK = 13
    """The value is the laps completed."""
    TURRET = 14
    RADIATION = 15
    # The subject is a number.
    DRIFT = 16
    """The boosts paid."""
    DIE = 17
    """The face. The value is 1 if a card has set it."""
    POINTS = 18
    """The value is those from boosts."""
    LAP = 19
    """The laps completed."""
    BOOSTS = 20
    """The change. The value is how many the car now holds."""
    PENDING = 21
    ARMOUR = 22
    HIT = 23
    """The die. The value is the aim."""
    MISS = 24
    NO_EFFECT = 25
    UNDER_FIRE = 26
    """The turrets on the car's space."""
    FINISH = 27


COUNTED = Event.ENTER.value
LOG_ROOM = 1 << 18
"""For one turn's events."""


@inlined
def recording(state: State) -> int:
    """The recorder's mode."""
    return 0 if streamlined(state) else state.recorder.mode


@inlined
def report(state: State, event: int, car: Car, subject: int, value: int) -> None:
    if recording(state) >= (Mode.COUNT.value if event < COUNTED else Mode.LOG.value):
        _record(state, event, car.seat, subject, value)


@rare
def _record(state: State, event: int, seat: int, subject: int, value: int) -> None:
    log(state.recorder, event, seat, subject, value)
    if event < COUNTED:
        count(state.recorder, subject * COUNTED + event, 1)
