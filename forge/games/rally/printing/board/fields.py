"""Values that vary smoothly over the map, and their contours."""

import math
from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

import contourpy
import numpy as np
from numpy.typing import NDArray

from forge.draw.scene import Outline
from forge.games.rally.printing.board.chance import Chance
from forge.geometry import Box, Point, Points

Field = NDArray[np.float64]
"""One value for each point of a `Lattice`, by row and column."""
Mask = NDArray[np.bool_]
Indexes = NDArray[np.int64]

_PITCH = 2.6
_SHAKE = 0.3
_SPECK = 12
"""The most points of a ring that is not drawn."""
_RIM = 4
"""Points beyond the map on each side, where every contour closes out of sight."""


class Spots(NamedTuple):
    points: Points
    rows: Indexes
    lots: NDArray[np.float64]
    """Four rows of chance that belongs to each point."""


class Lattice:
    def __init__(self, box: Box, unit: float) -> None:
        self.box = box
        self.unit = unit
        """The scale of the scenery."""
        self.pitch = pitch = _PITCH * unit
        self.xs = box.x + pitch * np.arange(-_RIM, math.ceil(box.width / pitch) + _RIM + 1)
        self.ys = box.y + pitch * np.arange(-_RIM, math.ceil(box.height / pitch) + _RIM + 1)
        self.shape = len(self.ys), len(self.xs)

    def point(self, row: int, column: int) -> Point:
        return float(self.xs[column]), float(self.ys[row])

    def to_edge(self) -> Field:
        """Each point's distance from the edge of the box."""
        box, xs, ys = self.box, self.xs, self.ys[:, None]
        return np.minimum(np.minimum(xs - box.x, box.right - xs), np.minimum(ys - box.y, box.bottom - ys))

    def at(self, field: Field, point: Point) -> float:
        return float(self.values(field, np.array([point]))[0])

    def values(self, field: Field, points: Points) -> Field:
        """At the nearest points of the lattice."""
        return field[self.indexes(points)]

    def indexes(self, points: Points) -> tuple[Indexes, Indexes]:
        columns, rows = ((points - (self.xs[0], self.ys[0])) / self.pitch + 0.5).astype(np.int64).T
        return np.minimum(np.maximum(rows, 0), self.shape[0] - 1), np.minimum(np.maximum(columns, 0), self.shape[1] - 1)

    def holding(self, points: Points) -> Mask:
        mask = np.zeros(self.shape, bool)
        mask[self.indexes(points)] = True
        return mask

    def within(self, left: float, top: float, right: float, bottom: float) -> tuple[slice, slice]:
        return slice(*self.ys.searchsorted([top, bottom])), slice(*self.xs.searchsorted([left, right]))

    def around(self, centre: Point, reach: float) -> tuple[tuple[slice, slice], Field]:
        """The part of a field within reach of a point, and each of its points' distance from there."""
        rows, columns = self.within(centre[0] - reach, centre[1] - reach, centre[0] + reach, centre[1] + reach)
        return (rows, columns), np.hypot(self.xs[columns] - centre[0], self.ys[rows, None] - centre[1])

    def distances(self, points: Iterable[Point], most: float) -> Field:
        """From each point of the lattice to the nearest of these, up to `most`."""
        nearest = np.full(self.shape, most)
        for point in points:
            window, distance = self.around(point, most)
            nearest[window] = np.minimum(nearest[window], distance)
        return nearest

    def scattered(self, chance: Chance, across: float, down: float, wanted: Callable[[Points], Mask]) -> Spots:
        """In staggered and shaken rows, over the box and a little beyond."""
        box = self.box
        counts = math.ceil(box.width / across) + 2, math.ceil(box.height / down) + 2
        columns, rows = (axis.ravel() for axis in np.meshgrid(*(np.arange(-1, count) for count in counts)))
        points = np.column_stack([box.x + (columns + rows % 2 / 2) * across, box.y + rows * down])
        kept = wanted(points)
        lots = chance.at(columns[kept], rows[kept])
        return Spots(points[kept] + _SHAKE * (2 * lots[:2].T - 1) * (across, down), rows[kept], lots[2:])

    def noise(self, dice: Random, wavelength: float, octaves: int) -> Field:
        """Rolling values from about -1 to 1, with finer and fainter ripples in each octave."""
        total = np.zeros(self.shape)
        for octave in range(octaves):
            rows, columns = ((axis - axis[0]) * 2**octave / wavelength + dice.random() for axis in (self.ys, self.xs))
            knots = np.array(
                [[dice.uniform(-1, 1) for _ in range(int(columns[-1]) + 4)] for _ in range(int(rows[-1]) + 4)]
            )
            total += _splined(_splined(knots, rows).T, columns).T * 1.6 * 0.52**octave
        return total

    def clearance(self, taken: Mask, most: float) -> Field:
        """The distance from each point to the nearest that is taken, up to `most`."""
        squares = np.where(taken, 0.0, most**2)
        for _ in range(2):
            nearest = squares.copy()
            for shift in range(1, math.ceil(most / self.pitch)):
                cost = (shift * self.pitch) ** 2
                np.minimum(nearest[shift:], squares[:-shift] + cost, out=nearest[shift:])
                np.minimum(nearest[:-shift], squares[shift:] + cost, out=nearest[:-shift])
            squares = nearest.T.copy()
        return np.sqrt(squares)

    def depth_in(self, mask: Mask, most: float) -> Field:
        """How far inside it each point lies, up to `most`. Outside, below 0."""
        return np.where(mask, self.clearance(~mask, most) - self.pitch / 2, self.pitch / 2 - self.clearance(mask, most))

    def contours(self, field: Field, *levels: float, every: int = 1) -> list[Outline]:
        """For each level, the outline of all that lies above it. Fill it `even_odd`.

        It is traced through `every` so many points of the lattice, and specks are left out.
        """
        closed = field[::every, ::every].copy()
        closed[[0, -1]] = closed[:, [0, -1]] = min(field.min(), *levels) - 1
        tracer = contourpy.contour_generator(self.xs[::every], self.ys[::every], closed, line_type="Separate")
        rings = ([np.asarray(ring) for ring in tracer.lines(level) if len(ring) > _SPECK // every] for level in levels)
        return [tuple(step for ring in level for step in rounded(ring[:-1])) for level in rings]


def rounded(corners: Points) -> Outline:
    """The closed B-spline that a polygon controls."""
    after = np.roll(corners, -1, axis=0)
    ends = (corners + 4 * after + np.roll(corners, -2, axis=0)) / 6
    curves = np.hstack([(2 * corners + after) / 3, (corners + 2 * after) / 3, ends]).round(2).tolist()
    return (("M", *curves[-1][4:]), *(("C", *curve) for curve in curves), ("Z",))


def blurred(field: Field, passes: int) -> Field:
    for _ in range(2 * passes):
        padded = np.pad(field, ((1, 1), (0, 0)), mode="edge")
        field = ((padded[:-2] + padded[1:-1] + padded[2:]) / 3).T
    return field


def flooded(start: Mask, allowed: Mask) -> Mask:
    """All that is reached from the start by steps over what is allowed."""
    reached, count = start.copy(), 0
    while count < (count := int(reached.sum())):
        for grown, open_ in ((reached, allowed), (reached.T, allowed.T)):
            grown[1:] |= grown[:-1] & open_[1:]
            grown[:-1] |= grown[1:] & open_[:-1]
    return reached


def _splined(knots: Field, stops: Field) -> Field:
    """Rows between the rows of knots, on a cubic B-spline."""
    first = stops.astype(int)
    t = (stops - first)[:, None]
    weights = ((1 - t) ** 3, 3 * t**3 - 6 * t**2 + 4, -3 * t**3 + 3 * t**2 + 3 * t + 1, t**3)
    rows: Field = np.sum([weight * knots[first + offset] for offset, weight in enumerate(weights)], axis=0) / 6
    return rows
