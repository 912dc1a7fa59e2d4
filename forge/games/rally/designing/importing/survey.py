"""What a file says about a real place."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from forge.diagnostics import Diagnostic, listing, note
from forge.geometry import Point, Points

LAKE = "lake"


class NamedPoint(NamedTuple):
    pos: Point
    name: str


class Journey(NamedTuple):
    """A track, a route or a line, which becomes a stage."""

    title: str
    parts: list[Points]
    """As the file lists them. Once they are stitched there is one."""
    planned: bool = False
    """Whether it was drawn beforehand, and not recorded on the way."""

    @property
    def line(self) -> Points:
        return np.vstack(self.parts)


class Feature(NamedTuple):
    kind: str
    shape: BaseGeometry
    """A line for a river, else an area."""
    name: str


@dataclass(frozen=True)
class Survey:
    journeys: list[Journey] = field(default_factory=list)
    roads: list[Points] = field(default_factory=list)
    """Of a network, on which stages are still to be planned. Each has two points or more."""
    places: list[NamedPoint] = field(default_factory=list)
    """The most important first."""
    features: list[Feature] = field(default_factory=list)
    heights: Points = field(default_factory=lambda: np.empty((0, 3)))
    """Rows of x, y and metres."""
    crs: str = ""
    """What its coordinates are, in any spelling that PROJ knows. None for a flat drawing."""
    where: Point | None = None
    """The longitude and latitude of its middle, where they are known."""
    name: str = ""
    """Of the whole, if the file gives one."""
    notes: tuple[Diagnostic, ...] = ()
    """All that was left out or changed."""

    @cached_property
    def lines(self) -> list[Points]:
        return [*self.roads, *(part for journey in self.journeys for part in journey.parts)]

    @cached_property
    def points(self) -> Points:
        """Of its lines and places."""
        return np.vstack([*self.lines, np.reshape([place.pos for place in self.places], (-1, 2))])

    @cached_property
    def segments(self) -> Points:
        """Each with its two ends, in the lines' order."""
        ends = np.cumsum([len(line) for line in self.lines])
        starts = np.delete(np.arange(ends[-1]), ends - 1)
        return np.stack([self.points[starts], self.points[starts + 1]], axis=1)

    @property
    def size(self) -> Points:
        """East to west, and south to north."""
        size: Points = np.ptp(self.points, axis=0)
        return size

    def moved(self, move: Callable[[Points], Points]) -> "Survey":
        points, ends = move(self.points), np.cumsum([0, *map(len, self.lines)]).tolist()
        lines = (points[begin:end] for begin, end in pairwise(ends))
        spots = zip(points[ends[-1] :].tolist(), self.places, strict=True)
        shapes = shapely.transform(np.array([feature.shape for feature in self.features], object), move)
        return replace(
            self,
            roads=[next(lines) for _ in self.roads],
            journeys=[journey._replace(parts=[next(lines) for _ in journey.parts]) for journey in self.journeys],
            places=[NamedPoint((x, y), place.name) for (x, y), place in spots],
            features=[feature._replace(shape=shape) for feature, shape in zip(self.features, shapes, strict=True)],
            heights=np.column_stack([move(self.heights[:, :2]), self.heights[:, 2]]),
        )

    def noting(self, code: str, what: str, which: int | Collection[str], hint: str) -> "Survey":
        """With a note on some things, by their names or their number, unless there are none."""
        count = which if isinstance(which, int) else len(which)
        names = [] if isinstance(which, int) else [name for name in dict.fromkeys(which) if name]
        told = f"{count:,} ({listing(name[:60] for name in names)})" if names else f"{count:,}"
        return self.saying(code, f"{what}: {told}.", hint) if count else self

    def saying(self, code: str, message: str, hint: str) -> "Survey":
        return replace(self, notes=(*self.notes, note(code, message, hint)))
