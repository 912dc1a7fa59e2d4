"""The part of a drive past a chip that differs from the route."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from forge.games.rally.track.blockades import Pursuit, driven_round, pursuits
from forge.games.rally.track.stage import Stage

_DRIVING_ON = Pursuit(position=1, extra=0, lost_cps=0, detour_steps=0)
_TURNING_BACK = Pursuit(position=1, extra=2, lost_cps=0, detour_steps=1)
"""What one more dot along the route changes, if the way round stays the same."""


class WayRound(NamedTuple):
    leaves: int
    returns: int
    """The position from which it follows the route to the finish."""
    dots: tuple[str, ...]
    """From where it leaves to where it returns, both included."""


class Pursuers(NamedTuple):
    """Neighbours on the route who take one way round a chip."""

    first: Pursuit
    turn_off: int
    """Up to here they pay the same. Each dot beyond it adds two steps, to drive there and back."""
    last: Pursuit


def pursuers_by_way(stage: Stage, chip: int) -> list[Pursuers]:
    groups: list[Pursuers] = []
    for pursuit in pursuits(stage, chip):
        more = tuple(now - before for now, before in zip(pursuit, groups[-1].last, strict=True)) if groups else ()
        if more == _TURNING_BACK:
            groups[-1] = groups[-1]._replace(last=pursuit)
        elif more == _DRIVING_ON and groups[-1].turn_off == groups[-1].last.position:
            groups[-1] = groups[-1]._replace(turn_off=pursuit.position, last=pursuit)
        else:
            groups.append(Pursuers(pursuit, pursuit.position, pursuit))
    return groups


def way_round(stage: Stage, chip: int, pursuer: int = 0) -> WayRound:
    """For a legal chip at this position, and a driver on that one."""
    return off_the_route(stage, pursuer, driven_round(stage, chip, pursuer))


def off_the_route(stage: Stage, pursuer: int, driven: tuple[str, ...]) -> WayRound:
    """Of a drive from that position to the finish."""
    leaves = pursuer + _steps_in_common(driven, stage.route[pursuer:])
    rest = driven[leaves - pursuer :]
    last = _steps_in_common(rest[::-1], stage.route[::-1])
    return WayRound(leaves, stage.length - last, rest[: len(rest) - last])


def _steps_in_common(first: Sequence[str], second: Sequence[str]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False))) - 1
