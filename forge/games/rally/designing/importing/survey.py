"""What a file says about a real place: lines, and points with names."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from forge.diagnostics import listing
from forge.geometry import Point, Points

_FAR = 2.5
"""What lies this many times the size of the rest away from it would shrink the rest to nothing."""
_FEWEST_FOR_A_SPIKE = 10


class Place(NamedTuple):
    pos: Point
    name: str


@dataclass(frozen=True)
class Survey:
    lines: list[Points]
    """Each has two points or more."""
    places: list[Place]
    """The most important first."""
    degrees: bool
    """Whether points are longitude and latitude."""
    titles: list[str] = field(default_factory=list)
    """If the lines are a journey in the order travelled, the name of each. Else there are none."""
    name: str = ""
    """Of the whole, if the file gives one."""
    remarks: tuple[str, ...] = ()
    """What the reader of the track file should know about the import."""

    @cached_property
    def points(self) -> Points:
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
        *lines, spots = np.split(move(self.points), np.cumsum([len(line) for line in self.lines], dtype=int))
        places = [Place((x, y), place.name) for (x, y), place in zip(spots.tolist(), self.places, strict=True)]
        return replace(self, lines=lines, places=places)

    def remarking(self, remark: str) -> "Survey":
        return replace(self, remarks=(*self.remarks, remark))


def flattened(survey: Survey) -> Survey:
    """With true shapes: azimuthal equidistant about its middle, which also works at the poles and the date line."""
    if not survey.degrees:
        return survey
    lon, lat = np.radians(survey.points).T
    globe = np.column_stack([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)])
    x, y, z = np.median(globe, axis=0)
    meridian, parallel = math.atan2(y, x), math.atan2(z, math.hypot(x, y))
    east = np.array([-math.sin(meridian), math.cos(meridian), 0])
    up = np.array([*(math.cos(parallel) * np.array([math.cos(meridian), math.sin(meridian)])), math.sin(parallel)])
    flat = np.column_stack([globe @ east, globe @ np.cross(up, east)])
    arc = np.arctan2(np.hypot(*flat.T), globe @ up)
    return replace(survey.moved(lambda _: flat / np.sinc(arc / np.pi)[:, None]), degrees=False)


def without_strays(survey: Survey) -> Survey:
    """A receiver's glitches, and what lies far from the rest, such as the waypoints that it came with."""
    if survey.titles:
        survey = replace(survey, lines=[_without_spikes(line) for line in survey.lines])
    count = len(survey.lines)
    starts = np.cumsum([0, *map(len, survey.lines), *[1] * len(survey.places)])[:-1]
    low, high = np.minimum.reduceat(survey.points, starts), np.maximum.reduceat(survey.points, starts)
    if count:
        main = np.hypot(*(high - low)[:count].T).argmax()
        near = _gathered(low, high, low[main], high[main])
    else:
        near = _gathered(low, high, *np.percentile(survey.points, (25, 75), axis=0))
    if near.all() or not np.any(high[near].max(axis=0) > low[near].min(axis=0)):
        return survey
    names = [place.name for place, kept in zip(survey.places, near[count:], strict=True) if place.name and not kept]
    what = f" ({listing(names)})" if names else ""
    return replace(
        survey,
        lines=[line for line, kept in zip(survey.lines, near, strict=False) if kept],
        titles=[title for title, kept in zip(survey.titles, near, strict=False) if kept],
        places=[place for place, kept in zip(survey.places, near[count:], strict=True) if kept],
    ).remarking(f"Lines and places left out because they lie far from the rest: {np.sum(~near)}{what}.")


def _gathered(low: Points, high: Points, corner: Points, opposite: Points) -> NDArray[np.bool_]:
    """Which of these boxes are near the first box, or near those that are, and so on."""
    near = np.zeros(len(low), bool)
    while True:
        gaps = np.hypot(*np.maximum(0, np.maximum(low - opposite, corner - high)).T)
        nearer = near | (gaps <= max(_FAR * math.dist(corner, opposite), gaps.min()))
        if nearer.sum() == near.sum():
            return near
        near, corner, opposite = nearer, low[nearer].min(axis=0), high[nearer].max(axis=0)


def _without_spikes(line: Points) -> Points:
    """A single point is a glitch if the way to it, and the way back, are each far longer than all else."""
    if len(line) < _FEWEST_FOR_A_SPIKE:
        return line
    lengths = np.hypot(*np.diff(line, axis=0).T)
    rest = lengths.sum() - lengths[:-1] - lengths[1:]
    spikes = (np.minimum(lengths[:-1], lengths[1:]) > _FAR * rest) & (rest > 0)
    return np.delete(line, np.flatnonzero(spikes) + 1, axis=0)
