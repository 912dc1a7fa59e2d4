"""A new plain loop: a winding main line, shortcuts across its bends, and a dead end for the ramp."""

import math
from collections.abc import Iterator
from random import Random

import numpy as np
import shapely

from forge.games.smash.designing.drafts import Cut, Draft
from forge.games.smash.track.plan import ROAD_MM
from forge.geometry import Points, distances_along, evenly_along

_SPACE_MM = 32
"""Positions are about millimetres on the board."""
_BYPASSED_PER_SPACE = 3
_SPACES_PER_PIT = 6
_SPACES_PER_CUT = 30
_CLEARANCE_MM = ROAD_MM + 10
_FEWEST_FOR_RAMP = 18


def draft_loop(count: int, random: Random) -> Draft:
    points = evenly_along(_outline(count, random), count)[:-1]
    cuts: list[Cut] = []
    for cut in _across_bends(points):
        if len(cuts) < math.ceil(count / _SPACES_PER_CUT) and all(_apart(cut, other, points) for other in cuts):
            cuts.append(cut)
    if count >= _FEWEST_FOR_RAMP:
        ends = [end for end in _dead_ends(points) if all(_apart(end, other, points) for other in cuts)]
        cuts += random.sample(ends, min(1, len(ends)))
    return Draft(
        "",
        points - points.min(axis=0),
        [_moved(cut, points) for cut in sorted(cuts, key=lambda cut: cut.fork)],
        _pits(count, cuts),
    )


def _moved(cut: Cut, points: Points) -> Cut:
    return cut._replace(points=cut.points - points.min(axis=0))


def _outline(count: int, random: Random) -> Points:
    """Clockwise round an oval with lobes, as many and as deep as the length allows."""
    angle = np.linspace(0, -2 * np.pi, 40 * count) + random.uniform(0, 2 * np.pi)
    lobes = max(2, round(count**0.5 / 1.7 + random.uniform(-0.5, 0.5)))
    depth = min(0.3, count / 110) * random.uniform(0.8, 1.1)
    radius = 1 + depth * np.cos(lobes * angle + random.uniform(0, 2 * np.pi))
    radius += depth / 3 * np.cos((lobes - 1) * angle + random.uniform(0, 2 * np.pi))
    line = np.column_stack([np.cos(angle) * random.uniform(1.1, 1.35), np.sin(angle)]) * radius[:, None]
    scaled: Points = line * count * _SPACE_MM / distances_along(line)[-1]
    return scaled


def _clearance(point: Points, points: Points) -> float:
    return float(np.hypot(*(points - point).T).min())


def _clear(own: Points, points: Points) -> bool:
    """A shortcut's ends lie beside the road, and its middle well away from it."""
    ends = min(_clearance(point, points) for point in own)
    return ends > _SPACE_MM * 0.9 and _clearance(own.mean(axis=0), points) > _CLEARANCE_MM


def _across_bends(points: Points) -> list[Cut]:
    """Straight shortcuts that keep clear of the main line and of the start, the boldest first."""
    found = []
    for fork in range(1, len(points)):
        for merge in range(fork + 4, min(fork + 11, fork + len(points) // 3 + 2, len(points))):
            chord = points[[fork, merge]]
            length = float(distances_along(chord)[-1])
            # It needs spaces enough to cost most of what it leaves out.
            steps = 1 + math.ceil((merge - fork - 1) / _BYPASSED_PER_SPACE)
            own = evenly_along(chord, steps)[1:-1]
            if length >= steps * _SPACE_MM and _clear(own, points):
                found.append((length / (merge - fork), Cut(fork, own, merge)))
    return [cut for _, cut in sorted(found, key=lambda entry: entry[0])]


def _dead_ends(points: Points) -> Iterator[Cut]:
    """Square to the road on either side, wherever that takes no larger board."""
    low, high = points.min(axis=0), points.max(axis=0)
    for fork in range(2, len(points) - 1):
        dx, dy = points[fork + 1] - points[fork - 1]
        for side in (1, -1):
            own = points[fork] + np.outer((38, 72), (side * dy, -side * dx)) / math.hypot(dx, dy)
            if (low < own[1]).all() and (own[1] < high).all() and _clearance(own[1], points) > _CLEARANCE_MM + 12:
                yield Cut(fork, own, None)


def _apart(cut: Cut, other: Cut, points: Points) -> bool:
    """Whether neither leaves out the other's ends, nor comes near it on the board."""
    spans = [set(range(one.fork, (one.merge or one.fork) + 1)) for one in (cut, other)]
    first, second = (shapely.LineString([points[one.fork], *one.points]) for one in (cut, other))
    return spans[0].isdisjoint(spans[1]) and first.distance(second) > _CLEARANCE_MM + 12


def _pits(count: int, cuts: list[Cut]) -> list[int]:
    """The start, and others at even distances, each moved to where no shortcut leaves it out."""
    bypassed = {index for cut in cuts for index in cut.bypassed}
    free = [index for index in range(count) if index not in bypassed]
    stops = max(1, round(count / _SPACES_PER_PIT))
    pits = [0]
    for stop in range(1, stops):
        pit = min(free, key=lambda index: abs(index - stop * count / stops))
        if min(pit - pits[-1], count - pit) > 2:
            pits.append(pit)
    return pits
