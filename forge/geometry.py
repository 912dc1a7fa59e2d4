"""Points, boxes and curves."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]
Points = NDArray[np.float64]
"""An array with one row of x, y for each point."""

INCH = 25.4
PT = INCH / 72
"""One typographic point in millimetres."""


class Box(NamedTuple):
    """A rectangle on paper, from its top left corner."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def about(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        """Smaller by `sides` at left and right, and by `ends` (else the same) at top and bottom."""
        ends = sides if ends is None else ends
        return Box(self.x + sides, self.y + ends, self.width - 2 * sides, self.height - 2 * ends)


def bearing(origin: Point, target: Point) -> float:
    """Degrees clockwise from north, for points whose y runs north."""
    return math.degrees(math.atan2(target[0] - origin[0], target[1] - origin[1])) % 360


def paper_bearing(origin: Point, target: Point) -> float:
    """The same on paper, where y runs down."""
    return bearing((origin[0], -origin[1]), (target[0], -target[1]))


def angle_between(first: float, second: float) -> float:
    """The smaller angle between two bearings."""
    return abs((first - second + 180) % 360 - 180)


def toward(origin: Point, degrees: float, distance: float) -> Point:
    """The point on paper, where y runs down, that lies at this bearing and distance."""
    angle = math.radians(degrees)
    return origin[0] + distance * math.sin(angle), origin[1] - distance * math.cos(angle)


def curve_through(points: Sequence[Point] | Points, samples: int = 16) -> Points:
    """A smooth line through the points: a centripetal Catmull-Rom spline, which forms no loops or cusps."""
    given = np.asarray(points, dtype=float)
    knots = given[np.r_[True, np.hypot(*np.diff(given, axis=0).T) > 0]]
    if len(knots) < 3:
        return given[[0, -1]]
    padded = np.vstack([2 * knots[0] - knots[1], knots, 2 * knots[-1] - knots[-2]])
    chords = np.diff(padded, axis=0)
    spans = np.sqrt(np.hypot(*chords.T))[:, None]
    slopes = chords / spans
    tangents = (slopes[:-1] * spans[1:] + slopes[1:] * spans[:-1]) / (spans[:-1] + spans[1:])
    t = np.linspace(0, 1, samples, endpoint=False)[None, :, None]
    leaving, arriving = (tangents[:-1] * spans[1:-1])[:, None], (tangents[1:] * spans[1:-1])[:, None]
    line = (
        knots[:-1, None]
        + chords[1:-1, None] * t**2 * (3 - 2 * t)
        + leaving * t * (1 - t) ** 2
        - arriving * t**2 * (1 - t)
    )
    return np.vstack([line.reshape(-1, 2), knots[-1]])


def distances_along(line: Points) -> NDArray[np.float64]:
    """How far along the line each of its points lies."""
    return np.concatenate([[0.0], np.cumsum(np.hypot(*np.diff(line, axis=0).T))])


def evenly_along(line: Points, steps: int) -> Points:
    """`steps + 1` points at equal distances along the line, its ends included."""
    along = distances_along(line)
    stops = np.linspace(0, along[-1], steps + 1)
    return np.column_stack([np.interp(stops, along, line[:, 0]), np.interp(stops, along, line[:, 1])])
