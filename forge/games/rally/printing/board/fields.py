"""Values that vary smoothly over the map, and their contours."""

import math
from collections.abc import Iterable
from random import Random

import contourpy
import numpy as np
from numpy.typing import NDArray

from forge.draw.scene import Outline
from forge.games.rally.printing.board.room import Room
from forge.geometry import Box, Point, Points

Field = NDArray[np.float64]
"""One value for each point of a `Lattice`, by row and column."""

_PITCH = 2.6
_RIM = 4
"""Points beyond the map on each side, where every contour closes out of sight."""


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
        row, column = (point[1] - self.ys[0]) / self.pitch, (point[0] - self.xs[0]) / self.pitch
        return float(field[min(max(round(row), 0), self.shape[0] - 1), min(max(round(column), 0), self.shape[1] - 1)])

    def around(self, centre: Point, reach: float) -> tuple[tuple[slice, slice], Field]:
        """The part of a field within reach of a point, and each of its points' distance from there."""
        columns = slice(*np.searchsorted(self.xs, [centre[0] - reach, centre[0] + reach]))
        rows = slice(*np.searchsorted(self.ys, [centre[1] - reach, centre[1] + reach]))
        return (rows, columns), np.hypot(self.xs[columns] - centre[0], self.ys[rows, None] - centre[1])

    def distances(self, points: Iterable[Point], most: float) -> Field:
        """From each point of the lattice to the nearest of these, up to `most`."""
        nearest = np.full(self.shape, most)
        for point in points:
            window, distance = self.around(point, most)
            nearest[window] = np.minimum(nearest[window], distance)
        return nearest

    def staggered(self, field: Field, least: float, across: float, down: float) -> list[list[float]]:
        """In staggered rows, the x, y and value of each point where a field is above `least`."""
        xs, ys = np.meshgrid(
            np.arange(self.xs[0], self.xs[-1] - across, across), np.arange(self.ys[0], self.ys[-1], down)
        )
        xs[1::2] += across / 2
        rows, columns = (
            ((at - axis[0]) / self.pitch).round().astype(int) for at, axis in ((ys, self.ys), (xs, self.xs))
        )
        values = field[rows, columns]
        spots: list[list[float]] = np.stack([xs, ys, values], axis=-1)[values > least].tolist()
        return spots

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

    def clearance(self, room: Room, most: float) -> Field:
        """The distance from each point to the nearest thing on the board, up to `most`."""
        squares = np.where(room.taken_near(self.xs, self.ys), 0.0, most**2)
        for _ in range(2):
            nearest = squares.copy()
            for shift in range(1, math.ceil(most / self.pitch)):
                cost = (shift * self.pitch) ** 2
                np.minimum(nearest[shift:], squares[:-shift] + cost, out=nearest[shift:])
                np.minimum(nearest[:-shift], squares[shift:] + cost, out=nearest[:-shift])
            squares = nearest.T.copy()
        return np.sqrt(squares)

    def contours(self, field: Field, *levels: float, speck: int = 10) -> list[Outline]:
        """For each level, the outline of all that lies above it. Fill it `even_odd`.

        A ring of at most `speck` points is left out.
        """
        closed = field.copy()
        closed[[0, -1]] = closed[:, [0, -1]] = min(field.min(), *levels) - 1
        tracer = contourpy.contour_generator(self.xs, self.ys, closed, line_type="Separate")
        rings = ([np.asarray(ring) for ring in tracer.lines(level) if len(ring) > speck] for level in levels)
        return [tuple(step for ring in level for step in rounded(ring[:-1:2])) for level in rings]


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


def _splined(knots: Field, stops: Field) -> Field:
    """Rows between the rows of knots, on a cubic B-spline."""
    first = stops.astype(int)
    t = (stops - first)[:, None]
    weights = ((1 - t) ** 3, 3 * t**3 - 6 * t**2 + 4, -3 * t**3 + 3 * t**2 + 3 * t + 1, t**3)
    rows: Field = np.sum([weight * knots[first + offset] for offset, weight in enumerate(weights)], axis=0) / 6
    return rows
