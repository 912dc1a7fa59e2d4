"""Lines of any tangle as a web: dots are dropped a step apart, and every point of a line belongs to the nearest.

So a track that returns along itself makes one road, and lines that cross make a junction.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby, product

import numpy as np
import shapely
from numpy.typing import NDArray

from forge.games.rally.designing.importing.survey import NamedPoint, Survey
from forge.games.rally.designing.web import Web
from forge.geometry import Point, Points

_SAMPLES_A_STEP = 4
_MOST_SAMPLES = 1_500_000
_NAME_APART = 5
"""Steps between named places, where there are too many to keep."""
_DOTS_FOR_A_NAME = 4


class Spaced:
    """Points that keep a distance from each other."""

    def __init__(self, distance: float) -> None:
        self.distance = distance
        self.cells: defaultdict[tuple[int, int], list[Sequence[float]]] = defaultdict(list)

    def admit(self, point: Sequence[float], nearer: float | None = None) -> bool:
        x, y = math.floor(point[0] / self.distance), math.floor(point[1] / self.distance)
        for cell in product((x, x - 1, x + 1), (y, y - 1, y + 1)):
            for other in self.cells[cell]:
                if math.dist(point, other) < (nearer or self.distance):
                    return False
        self.cells[x, y].append(point)
        return True


def spread_out(places: Iterable[NamedPoint], distance: float) -> list[NamedPoint]:
    spaced = Spaced(distance)
    return [place for place in places if spaced.admit(place.pos)]


def trace(survey: Survey, dots: int) -> Web:
    """Of a survey in steps. Each step counts its `passes`, and the places are the web's labelled dots."""
    web, spaced = Web(), Spaced(1)
    crowded = len(survey.places) > dots / _DOTS_FOR_A_NAME
    places = spread_out(survey.places, _NAME_APART) if crowded else survey.places
    ends = [NamedPoint(journey.line[end].tolist(), "") for journey in survey.journeys for end in (0, -1)]
    hidden = []
    for place in (*places, *ends):
        if spaced.admit(place.pos):
            web.labels[web.add_dot(place.pos)] = place.name
        elif place.name:
            hidden.append(place)
    samples = _Samples(survey)
    for point in samples.points[np.sort(samples.firsts)].tolist():
        if spaced.admit(point):
            web.add_dot(point)
    owners = samples.owners(web, list(web.graph))
    moves = np.column_stack([owners[:-1], owners[1:]])[(owners[:-1] != owners[1:]) & samples.joined]
    passes = Counter(map(tuple, np.sort(moves, axis=1).tolist()))
    web.graph.add_edges_from((a, b, {"passes": count}) for (a, b), count in passes.items())
    _name_neighbours(web, hidden)
    return web


def _nearest_dots(web: Web, dots: Sequence[int], points: Points | Sequence[Point]) -> list[int]:
    found = shapely.STRtree(np.asarray(shapely.points(web.line(dots)))).nearest(shapely.points(points))
    return [dots[index] for index in np.asarray(found).tolist()]


class _Samples:
    """Points all along the lines. Those in one small cell count as one, however often the lines pass there."""

    def __init__(self, survey: Survey) -> None:
        segments = survey.segments
        counts = np.ceil(np.hypot(*(segments[:, 1] - segments[:, 0]).T) * _SAMPLES_A_STEP).astype(int) + 1
        # So much line covers the board many times over, and the long segments say least about its shape.
        shortest = np.argsort(counts, kind="stable")
        counts[shortest[np.cumsum(counts[shortest] - 2) > _MOST_SAMPLES]] = 0
        segment = np.repeat(np.arange(len(counts)), counts)
        index = np.arange(len(segment)) - (np.cumsum(counts) - counts)[segment]
        share = (index / np.maximum(counts - 1, 1)[segment])[:, None]
        self.points = segments[segment, 0] * (1 - share) + segments[segment, 1] * share
        self.line = np.repeat(np.arange(len(survey.lines)), [len(line) - 1 for line in survey.lines])[segment]
        self.joined = (np.diff(self.line) == 0) & (np.diff(segment) <= 1)
        """Whether a line leads from each point straight to the next."""
        cells = np.floor(self.points * _SAMPLES_A_STEP).astype(np.int64) @ (1 << 20, 1)
        _, self.firsts, self._cell = np.unique(cells, return_index=True, return_inverse=True)

    def owners(self, web: Web, dots: Sequence[int]) -> NDArray[np.int64]:
        """For each point, the nearest of these dots."""
        return np.array(_nearest_dots(web, dots, self.points[self.firsts]))[self._cell]


def _name_neighbours(web: Web, hidden: Sequence[NamedPoint]) -> None:
    """A place too near another for a dot of its own gives its name to a dot beside that one."""
    taken = set(web.labels.values())
    for place in hidden:
        (dot,) = _nearest_dots(web, list(web.labels), [place.pos])
        free = [other for other in (dot, *web.graph[dot]) if not web.labels.get(other)]
        if free and place.name not in taken:
            web.labels[min(free, key=lambda other: math.dist(web.pos[other], place.pos))] = place.name
            taken.add(place.name)


def visits(web: Web, survey: Survey) -> list[list[int]]:
    """For each line, the dots that it passes in their order."""
    samples = _Samples(survey)
    owners = samples.owners(web, list(web.graph))
    return [[dot for dot, _ in groupby(owners[samples.line == line].tolist())] for line in range(len(survey.lines))]
