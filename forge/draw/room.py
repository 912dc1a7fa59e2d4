"""Which parts of a drawing are taken, and where beside a point a label finds room."""

import math
from collections.abc import Iterable, Iterator
from copy import copy
from enum import IntEnum
from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray

from forge.geometry import Box, Point, Points, distances_along, evenly_along, toward

_PROBES = np.array(list(product((0, 0.5, 1), repeat=2)))
_FINE_MM = 0.5
_MOST_CELLS = 6_000_000
_CORNER_PULL = 2.5
"""How soon, as a direction turns off an axis, a box turns its corner to the dot instead of its side."""


class Use(IntEnum):
    """From what gives way first to what is never covered."""

    FREE = 0
    SCENERY = 1
    KEPT = 2
    """For what may be placed later."""
    ROAD = 3
    FIRM = 4


class Room:
    """A fine grid over a drawing. A look at it costs the same however large the drawing is."""

    def __init__(self, width: float, height: float, inside: Box, cell: float = _FINE_MM) -> None:
        self.inside = inside
        """What the frame leaves open."""
        self.cell = max(cell, math.sqrt(width * height / _MOST_CELLS))
        self.uses = np.zeros((math.ceil(height / self.cell), math.ceil(width / self.cell)), np.uint8)

    def copy(self) -> "Room":
        twin = copy(self)
        twin.uses = self.uses.copy()
        return twin

    def allows(self, box: Box, over: Use = Use.FREE) -> bool:
        """Whether nothing that outranks `over` lies in the box. It may reach under the frame."""
        return bool(self._cells(box).max(initial=0) <= over.value)

    def fits(self, box: Box, over: Use = Use.FREE) -> bool:
        """The same, for a box that must be seen whole."""
        x, y, width, height = self.inside
        return x <= box.x <= x + width - box.width and y <= box.y <= y + height - box.height and self.allows(box, over)

    def beside(
        self, dot: Point, size: Point, distances: Iterable[float], bearings: Iterable[float], over: Use = Use.FREE
    ) -> Iterator[Box]:
        """The boxes of this size that fit, from the nearest."""
        corners = _corners_beside(dot, *size, distances, bearings)
        # Most are ruled out by a look at nine of their points, which is taken for all at once.
        uses = self.uses_at((corners[:, None] + _PROBES * size).reshape(-1, 2)).reshape(-1, len(_PROBES))
        boxes = (Box(x, y, *size) for x, y in corners[uses.max(axis=1) <= over.value].tolist())
        return (box for box in boxes if self.fits(box, over))

    def uses_at(self, points: Points) -> NDArray[np.uint8]:
        rows, columns = self._indexes(points)
        return self.uses[rows, columns]

    def taken_near(self, xs: NDArray[np.float64], ys: NDArray[np.float64]) -> NDArray[np.bool_]:
        """For a coarser grid with these columns and rows, whether anything lies in each point's square."""
        uses = np.pad(self.uses, 1)
        for axis, centres in enumerate((ys, xs)):
            edges = (centres - (centres[1] - centres[0]) / 2) / self.cell + 1
            uses = np.maximum.reduceat(uses, edges.clip(0, uses.shape[axis] - 1).astype(int), axis)
        return uses > Use.FREE

    def take(self, box: Box, use: Use) -> None:
        cells = self._cells(box)
        np.maximum(cells, use.value, out=cells)

    def take_all(self, boxes: Points) -> None:
        """For scenery. Each row has x, y, width and height."""
        for top, bottom, left, right in zip(*(side.tolist() for side in self.sides(boxes)), strict=True):
            self.uses[top:bottom, left:right] = Use.SCENERY.value

    def sides(self, boxes: Points) -> tuple[NDArray[np.int64], ...]:
        """The first row of cells under each box and the one after its last, and the same for its columns."""
        first, last = self._indexes(boxes[:, :2]), self._indexes(boxes[:, :2] + boxes[:, 2:])
        return first[0], last[0] + 1, first[1], last[1] + 1

    def take_discs(self, centres: Points, radius: float, use: Use) -> None:
        reach = radius / self.cell + 0.5
        steps = np.arange(-int(reach), int(reach) + 1)
        rows, columns = self._indexes(centres)
        for down in steps.tolist():
            across = steps[steps**2 + down**2 <= reach**2]
            at = self._clipped(rows[:, None] + down, columns[:, None] + across)
            self.uses[at] = np.maximum(self.uses[at], use.value)

    def take_lines(self, lines: Iterable[Points], radius: float, use: Use) -> None:
        points = [evenly_along(line, math.ceil(distances_along(line)[-1] * 2 / radius) + 1) for line in lines]
        if points:
            self.take_discs(np.concatenate(points), radius, use)

    def _cells(self, box: Box) -> NDArray[np.uint8]:
        x, y, width, height = box
        cell = self.cell
        rows = slice(max(0, int(y / cell)), max(0, int((y + height) / cell) + 1))
        return self.uses[rows, max(0, int(x / cell)) : max(0, int((x + width) / cell) + 1)]

    def _indexes(self, points: Points) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        columns, rows = (points / self.cell).astype(np.int64).T
        return self._clipped(rows, columns)

    def _clipped(
        self, rows: NDArray[np.int64], columns: NDArray[np.int64]
    ) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        return rows.clip(0, self.uses.shape[0] - 1), columns.clip(0, self.uses.shape[1] - 1)


class RoomSums:
    """A room as it is now, summed up so that many boxes are looked at in one go."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._sums = np.zeros(np.add(room.uses.shape, 1), np.int32)
        np.cumsum(room.uses > Use.FREE.value, axis=1, dtype=np.int32, out=self._sums[1:, 1:])
        for above, row in pairwise(self._sums):
            row += above

    def free(self, boxes: Points) -> NDArray[np.bool_]:
        (top, bottom, left, right), sums = self._room.sides(boxes), self._sums
        taken = sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]
        return np.asarray(taken == 0)


def boxes_beside(
    dot: Point, width: float, height: float, distances: Iterable[float], bearings: Iterable[float]
) -> Iterator[Box]:
    """Boxes that keep about a distance from a dot: the first distance at each bearing, then the next."""
    return (Box(x, y, width, height) for x, y in _corners_beside(dot, width, height, distances, bearings).tolist())


def _corners_beside(
    dot: Point, width: float, height: float, distances: Iterable[float], bearings: Iterable[float]
) -> Points:
    directions = np.reshape([toward((0, 0), bearing, 1) for bearing in bearings], (-1, 2))
    offsets = ((directions * _CORNER_PULL).clip(-1, 1) - 1) * (width, height) / 2
    corners: Points = dot + directions * np.array(list(distances))[:, None, None] + offsets
    return corners.reshape(-1, 2)


def nearest_point(box: Box, point: Point) -> Point:
    return min(max(point[0], box.x), box.right), min(max(point[1], box.y), box.bottom)


def leader(dot: Point, radius: float, box: Box) -> tuple[Point, Point]:
    """The line from the edge of a dot to its label."""
    (x, y), end = dot, nearest_point(box, dot)
    share = radius / max(math.dist(dot, end), 1e-9)
    return (x + (end[0] - x) * share, y + (end[1] - y) * share), end
