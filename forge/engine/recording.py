"""The rules report what happens to a recorder, which drops it, counts it or logs it."""

from enum import IntEnum
from typing import Any

from forge.engine.compiling import inlined
from forge.engine.records import Int, Long, Record, Rows
from forge.engine.tables import row, rows_of

Happening = tuple[int, int, int, int]
"""An event, the seat that it befell, its subject and its value. Each game says what those mean."""


class Mode(IntEnum):
    OFF = 0
    COUNT = 1
    """For a report."""
    LOG = 2
    """For a replay."""


class Entry(Record):
    event: Int
    seat: Int
    subject: Int
    value: Long


class Count(Record):
    count: Long


class Recorder(Record):
    mode: Int
    weight: Long
    """1, or -1 while a stalled game is played again to take it out of the counts."""
    logged: Long
    log: Rows[Entry]
    """With room for twice the events of any turn."""
    counts: Rows[Count]


@inlined
def log(recorder: Recorder, event: int, seat: int, subject: int, value: int) -> None:
    if recorder.mode == Mode.LOG and recorder.logged < recorder.log.length:
        entry = row(recorder.log, recorder.logged)
        entry.event, entry.seat, entry.subject, entry.value = event, seat, subject, value
        recorder.logged += 1


@inlined
def count(recorder: Recorder, index: int, amount: int) -> None:
    if recorder.mode == Mode.COUNT:
        row(recorder.counts, index).count += recorder.weight * amount


@inlined
def log_is_filling(recorder: Recorder) -> bool:
    """Whether Python must read it before the next turn."""
    return 2 * recorder.logged > recorder.log.length


def take_log(recorder: Recorder, entries: Any) -> Any:
    """What has happened since it was last taken, given the array that the log points to."""
    logged, recorder.logged = recorder.logged, 0
    assert logged < len(entries), "the log was too short for one turn"
    return entries[:logged].copy()


def read_log(recorder: Recorder) -> list[Happening]:
    happenings: list[Happening] = take_log(recorder, rows_of(recorder.log)).tolist()
    return happenings
