"""The part of a drive past a chip that differs from the route."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from forge.games.rally.track.blockades import driven_round
from forge.games.rally.track.stage import Stage


class WayRound(NamedTuple):
    leaves: int
    returns: int
    """The position from which it follows the route to the finish."""
    dots: tuple[str, ...]
    """From where it leaves to where it returns, both included."""


def way_round(stage: Stage, chip: int) -> WayRound:
    """For a legal chip at this position, and a driver at the start."""
    driven = driven_round(stage, chip)
    leaves = _steps_in_common(driven, stage.route)
    rest = driven[leaves:]
    last = _steps_in_common(rest[::-1], stage.route[::-1])
    return WayRound(leaves, stage.length - last, rest[: len(rest) - last])


def _steps_in_common(first: Sequence[str], second: Sequence[str]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False))) - 1
