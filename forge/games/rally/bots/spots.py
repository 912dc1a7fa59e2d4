"""What the tactical bot reads from the blockade table before a rally."""

from bisect import bisect_left
from collections.abc import Iterator, MutableSequence
from functools import lru_cache

from forge.engine.records import rows
from forge.games.rally.bots.seats import ChipSpot
from forge.games.rally.rules.course import Course
from forge.games.rally.track.blockades import Blockade, blockade_table
from forge.games.rally.track.schema import RallyOptions
from forge.games.rally.track.stage import Stage

CP_DELAY = 14
"""Waiting for the exact roll takes about two turns, which a driver who loses the CP is spared."""
PATIENCE = 0.6
"""A spot is good enough if it is worth this share of the best one ahead."""
QUEUE_WORTH = 12
"""Followers on the driver's own leg cannot pass, unless it stands on a hazard. A detour would free them from that."""
FADING = 0.98
"""A spot ahead counts for this much less with each step to it: the lead may be gone by then."""


def cp_worth(rules: RallyOptions) -> int:
    """What losing a CP costs a driver, in steps."""
    return rules.cp_penalty - CP_DELAY


@lru_cache(maxsize=16)
def spots_of(course: Course, lost_cp: int) -> MutableSequence[ChipSpot]:
    return rows(ChipSpot, (spot for stage in course.stages for spot in _spots(course, stage, lost_cp)))


def _spots(course: Course, stage: Stage, lost_cp: int) -> Iterator[tuple[int, ...]]:
    worths = [0, *(_worth(blockade, lost_cp) for blockade in blockade_table(stage, RallyOptions())), 0]
    # The positions so far that no later one matches: their worth falls as they rise.
    peaks: list[int] = []
    peaks_of_earlier_legs: list[int] = []
    lane_start = fallback = 0
    for position, (worth, bar) in enumerate(zip(worths, _bars(worths), strict=True)):
        if not course.knots.isdisjoint(stage.route[max(position - 1, 0) : position + 1]):
            lane_start = position
        near = _last(peaks, worths, bar + QUEUE_WORTH * (position not in stage.cps))
        tempting = max(near, _last(peaks_of_earlier_legs, worths, bar))
        lane = course.dots[course.numbers[stage.route[position]]].lane
        yield worth, bar, tempting, lane, lane_start, fallback
        fallback = position if worth > 0 else fallback
        while peaks and worths[peaks[-1]] <= worth:
            peaks.pop()
        peaks.append(position)
        if position in stage.cps:
            peaks_of_earlier_legs = [*peaks]


def _last(peaks: list[int], worths: list[int], least: int) -> int:
    """The last position that is worth so much, or 0."""
    count = bisect_left(peaks, True, key=lambda peak: worths[peak] < least)
    return peaks[count - 1] if count else 0


def _worth(blockade: Blockade, lost_cp: int) -> int:
    return blockade.extra + lost_cp * len(blockade.lost_cps) if blockade.legal and blockade.extra >= 0 else 0


def _bars(worths: list[int]) -> list[int]:
    bars, hope = [], 0.0
    for worth in reversed(worths):
        hope = max(worth, hope * FADING)
        bars.append(max(1, round(hope * PATIENCE)))
    return bars[::-1]
