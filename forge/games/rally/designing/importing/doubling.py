"""A stage never drives a road twice. So where a journey does, on its way to somewhere new, the board gets two."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

import networkx as nx
import numpy as np
import shapely

from forge.games.rally.designing.web import Web
from forge.geometry import Points, curve_through, distances_along, evenly_along

_CROSSING = 2
"""Steps that two passes share where they cross at a slant."""
_WOBBLE = 3
"""To drive this few steps and turn back is no side trip."""
_NEW = 5
"""Steps still to come, for which a second road is worth its room."""
_BESIDE = 2.2
_CLEARANCE = 0.6
"""From other dots, which then move aside."""


def double_roads(web: Web, walks: Sequence[list[int]]) -> list[bool]:
    """Changes the walks to take the new roads. Tells for each whether it got any."""
    doubled = [False] * len(walks)
    for number, walk in enumerate(walks):
        done = 0
        while again := next(((begin, end) for begin, end in _repeats(walk) if begin >= done), None):
            begin, end = again
            road = nx.shortest_path(nx.Graph(pairwise(walk[begin : end + 1])), walk[begin], walk[end])
            turns_back, done = walk[begin - 1] == walk[begin + 1], begin + 1
            if len(set(walk[end:]) - set(walk[:end])) < max(_NEW, len(road) / 2) or len(road) == 1:
                continue
            if len(road) - 1 <= _CROSSING and not turns_back:
                _make_one_junction(web, road, walks)
            elif len(road) - 1 > _WOBBLE * turns_back and (line := _beside(web, road)) is not None:
                walk[begin : end + 1] = web.lay(road[0], road[-1], line)
                doubled[number] = True
    return doubled


def _repeats(walk: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The first and last index of each run of steps that were driven before."""
    steps = [frozenset(step) for step in pairwise(walk)]
    first = {step: at for at, step in reversed(list(enumerate(steps)))}
    for again, run in groupby(range(len(steps)), lambda at: first[steps[at]] < at):
        if again:
            indexes = list(run)
            yield indexes[0], indexes[-1] + 1


def _make_one_junction(web: Web, road: Sequence[int], walks: Sequence[list[int]]) -> None:
    kept = max(road, key=lambda dot: (bool(web.labels.get(dot)), dot in web.labels))
    x, y = web.line(road).mean(axis=0)
    web.pos[kept] = x, y
    for dot in set(road) - {kept}:
        web.graph.add_edges_from([(kept, other, step) for other, step in web.graph[dot].items() if other != kept])
        web.graph.remove_node(dot)
        web.labels.pop(dot, None)
    for walk in walks:
        walk[:] = [dot for dot, _ in groupby(kept if dot in road else dot for dot in walk)]


def _beside(web: Web, road: Sequence[int]) -> Points | None:
    """A line between the road's ends, on the side that has more room, if either has enough."""
    line = evenly_along(curve_through(web.line(road)), 2 * len(road))
    ahead, along = np.gradient(line @ (1, 1j), edge_order=2), distances_along(line)
    ahead = np.convolve(ahead, np.hanning(7))[3:-3]
    away = np.minimum(along, along[-1] - along)
    swing = 1j * np.exp(1j * np.angle(ahead)) * _BESIDE * np.sqrt(np.minimum(away / 2, 1))
    sides = [line + side * np.column_stack([swing.real, swing.imag]) for side in (1, -1)]
    others = shapely.multipoints(web.line(list(web.graph.nodes - {road[0], road[-1]})))
    room = [float(np.min(shapely.distance(others, shapely.points(side[away > 0.7])))) for side in sides]
    return sides[int(np.argmax(room))] if max(room) > _CLEARANCE else None
