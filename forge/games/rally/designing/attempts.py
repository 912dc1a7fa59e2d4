"""Drafted rallies are checked as a designer's would be, and the best is kept."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import shapely

from forge.diagnostics import Diagnostic, Severity, has_errors
from forge.game import Choice
from forge.games.rally.track.blockades import costly_share
from forge.games.rally.track.checks import review
from forge.games.rally.track.rally import Rally, choose, read
from forge.games.rally.track.schema import RallyFile

_COSTLY_ENOUGH = 0.7
_LARGEST_SCALE = 1.1
"""A draft is in millimetres. If it must grow more than this for pawns, one tight spot is costing paper."""


class Attempt(NamedTuple):
    data: dict[str, Any]
    faults: list[Diagnostic]
    """The errors and warnings that validating it gives."""
    blemishes: float

    @property
    def rank(self) -> tuple[bool, int, float]:
        return has_errors(self.faults), len(self.faults), self.blemishes


def best_attempt(
    drafts: Iterable[dict[str, Any]], patience: int, more: Callable[[Rally], float] | None = None
) -> Attempt:
    """The first without a fault or a blemish. After `patience` drafts, any without a fault will do.

    `more` gives further blemishes.
    """
    attempts = []
    for data in drafts:
        attempts.append(_attempt(data, more))
        best = min(attempts, key=lambda attempt: attempt.rank)
        if not best.faults and (not best.blemishes or len(attempts) >= patience):
            break
    return best


def _attempt(data: dict[str, Any], more: Callable[[Rally], float] | None) -> Attempt:
    track, found = read(RallyFile(**data), "")
    if track is None or has_errors(found):
        return Attempt(data, [fault for fault in found if fault.severity is Severity.ERROR], 0)
    # A draft names no landscape yet, which may have landmarks of its own.
    found = [fault for fault in found if fault.code != "unknown-landmark"]
    rally = choose(track, Choice())
    faults = [fault for fault in (*found, *review(rally)) if fault.severity is not Severity.NOTE]
    return Attempt(data, faults, _blemishes(rally) + (more(rally) if more and not faults else 0))


def _blemishes(rally: Rally) -> float:
    """Roads that cross without a junction, wasted paper, and chips that do not matter."""
    crossing = not shapely.MultiLineString(list(rally.board.lines.values())).is_simple
    waste = max(0, rally.layout.scale / _LARGEST_SCALE - 1)
    idle_chips = max(0, _COSTLY_ENOUGH - min(costly_share(stage, rally.rules) for stage in rally.stages))
    return crossing + 2 * waste + idle_chips
