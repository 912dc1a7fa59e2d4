"""Nudging dots until all steps are alike and no two dots crowd each other.

A board is scaled by its two closest dots, so one tight spot would cost paper everywhere.
"""

from collections.abc import Iterable
from itertools import combinations

import numpy as np
import shapely
from numpy.typing import NDArray

from forge.games.rally.designing.web import Web
from forge.geometry import Points

Pairs = NDArray[np.intp]

_CLEARANCE = 1.3
"""Between dots that no step joins. At a fork, that is an angle of about 80 degrees."""
_BEND = 1.85
"""Between the neighbours of a dot along a road: a bend of 45 degrees."""
_ROUNDS = 12
_NUDGES = 10
"""In each round, which begins with a search for the dots that are near each other."""
_GAIN = 0.2


def settle(web: Web) -> None:
    dots = list(web.graph)
    points, steps = web.line(dots), _pairs(dots, web.graph.edges)
    along = (pair for dot in dots if len(web.graph[dot]) == 2 for pair in combinations(web.graph[dot], 2))
    bends = _pairs(dots, along)
    for _ in range(_ROUNDS):
        strangers = _near(points, steps)
        for _ in range(_NUDGES):
            parting = _push(points, strangers, _CLEARANCE) + _push(points, bends, _BEND) / 2
            points += _GAIN * (1.5 * _push(points, steps, 1, pull=True) + parting / 2)
    web.pos = {dot: (x, y) for dot, (x, y) in zip(dots, points.tolist(), strict=True)}


def elbow_room(web: Web) -> dict[int, float]:
    """How far each dot lies from the nearest that no step joins it to, or that there is none nearby."""
    dots = list(web.graph)
    points, room = web.line(dots), np.full(len(dots), np.inf)
    first, second = _near(points, _pairs(dots, web.graph.edges)).T
    apart = np.hypot(*(points[first] - points[second]).T)
    np.minimum.at(room, np.r_[first, second], np.r_[apart, apart])
    return dict(zip(dots, room.tolist(), strict=True))


def _pairs(dots: list[int], pairs: Iterable[tuple[int, int]]) -> Pairs:
    """Pairs of dots by their places in the list, the earlier first."""
    index = {dot: number for number, dot in enumerate(dots)}
    return np.sort(np.array([(index[a], index[b]) for a, b in pairs], np.intp).reshape(-1, 2), axis=1)


def _near(points: Points, steps: Pairs) -> Pairs:
    """The pairs that may soon be too close, but for those that a step joins."""
    dots = np.asarray(shapely.points(points))
    near = shapely.STRtree(dots).query(dots, "dwithin", 1.3 * _CLEARANCE).T
    key = np.array([len(points), 1])
    strangers: Pairs = near[(near[:, 0] < near[:, 1]) & ~np.isin(near @ key, steps @ key)]
    return strangers


def _push(points: Points, pairs: Pairs, distance: float, pull: bool = False) -> Points:
    """How each dot should move for the pairs to lie at least this far apart, and with `pull` no farther."""
    apart = points[pairs[:, 1]] - points[pairs[:, 0]]
    length = np.maximum(np.hypot(*apart.T), 1e-9)
    lacking = distance - length if pull else np.maximum(distance - length, 0)
    shove = apart * (lacking / length)[:, None]
    moves = np.zeros_like(points)
    np.add.at(moves, pairs[:, 1], shove)
    np.subtract.at(moves, pairs[:, 0], shove)
    return moves
