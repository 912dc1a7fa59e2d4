"""The board on paper: millimetres from its top left corner. It depends on nodes and roads alone."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from forge.draw.bounds import overlap
from forge.games.rally.track.board import Board, Road
from forge.geometry import Box, Point, Points
from forge.track.fingerprint import fingerprint
from forge.track.schema import MAX_BOARD_MM, board_sizes

PAWN_MM = 12.0
"""Dots must lie this far apart for pawns to fit."""
DOT_MM = 7.0
"""A dot's diameter."""
MARGIN_MM = 21.0
"""Around the roads, for the frame and for signs at the outermost nodes."""
PANEL_MM = 38.0
"""Along the bottom or the right side, for the title and the legend."""
SMALLEST_MM = (190.0, 130.0)


@dataclass(frozen=True, eq=False)
class Layout:
    board: Board
    width: float
    height: float
    scale: float
    """Millimetres for each unit of the track."""
    terrain: Box
    """All of the board but the panel."""
    panel: Box
    closest: tuple[str, str] | None
    """The two dots that are nearest to each other."""

    def on_paper(self, points: Points) -> Points:
        low, high = self._bounds
        placed: Points = (points - (low + high) / 2) * (self.scale, -self.scale) + self.terrain.centre
        return placed

    def box_around(self, points: Sequence[Point]) -> Box:
        """On paper, for points in the track's unit."""
        placed = self.on_paper(np.array(points))
        return Box(*placed.min(axis=0).tolist(), *np.ptp(placed, axis=0).tolist())

    def shows(self, points: Sequence[Point]) -> bool:
        return overlap(self.box_around(points), self.terrain)

    @cached_property
    def _bounds(self) -> tuple[Points, Points]:
        return _bounds(self.board)

    @cached_property
    def pos(self) -> dict[str, Point]:
        placed = self.on_paper(np.array(list(self.board.pos.values()))).tolist()
        return {dot: (x, y) for dot, (x, y) in zip(self.board.pos, placed, strict=True)}

    @cached_property
    def lines(self) -> dict[Road, Points]:
        return {road: self.on_paper(line) for road, line in self.board.lines.items()}

    @property
    def spacing(self) -> float:
        """The distance between the closest dots."""
        return math.dist(*(self.pos[dot] for dot in self.closest)) if self.closest else math.inf

    @cached_property
    def fingerprint(self) -> str:
        """Printed on every part, to show that they belong to this board."""
        return fingerprint([self.board.fingerprint, round(self.width), round(self.height)])


def lay_out(board: Board, size: str | tuple[float, float] | None) -> Layout:
    """The drawing as large as `size` allows or, without one, just large enough for pawns."""
    low, high = _bounds(board)
    across, down = (high - low).tolist()
    closest, distance = _closest_dots(board)
    if size is None:
        largest = (MAX_BOARD_MM - 2 * MARGIN_MM - PANEL_MM) / max(across, down, 1e-9)
        scale = min(PAWN_MM / distance, largest)
        return _around(board, across * scale, down * scale, scale, closest)
    layouts = []
    for width, height in board_sizes(size):
        shrink = min(1, min(width, height) / min(SMALLEST_MM))
        for terrain, panel in _splits(width, height, PANEL_MM * shrink):
            room = terrain.inset(MARGIN_MM * shrink)
            scale = min(room.width / max(across, 1e-9), room.height / max(down, 1e-9))
            layouts.append(Layout(board, width, height, scale, terrain, panel, closest))
    return max(layouts, key=lambda layout: round(layout.scale, 9))


def _around(board: Board, across: float, down: float, scale: float, closest: tuple[str, str] | None) -> Layout:
    """The panel goes along the shorter side, where it costs least paper."""
    width, height = across + 2 * MARGIN_MM, down + 2 * MARGIN_MM
    long, short = SMALLEST_MM
    wide = width > height
    if wide:
        width, height = max(width + PANEL_MM, long), max(height, short)
    else:
        width, height = max(width, short), max(height + PANEL_MM, long)
    return Layout(board, width, height, scale, *_splits(width, height, PANEL_MM)[wide], closest)


def _splits(width: float, height: float, depth: float) -> list[tuple[Box, Box]]:
    """Terrain and panel, with the panel below and with it at the right."""
    return [
        (Box(0, 0, width, height - depth), Box(0, height - depth, width, depth)),
        (Box(0, 0, width - depth, height), Box(width - depth, 0, depth, height)),
    ]


def _bounds(board: Board) -> tuple[Points, Points]:
    points = np.vstack([list(board.pos.values()), *board.lines.values()])
    return points.min(axis=0), points.max(axis=0)


def _closest_dots(board: Board) -> tuple[tuple[str, str] | None, float]:
    """The closest two dots, and the least distance above zero: no scale parts dots that coincide."""
    at: dict[Point, str] = {}
    coinciding = None
    for dot in sorted(board.pos):
        if (other := at.setdefault(board.pos[dot], dot)) != dot:
            coinciding = coinciding or (other, dot)
    if len(at) < 2:
        return coinciding, 1.0
    names, points = list(at.values()), shapely.points(list(at))
    pairs, distances = shapely.STRtree(points).query_nearest(points, exclusive=True, return_distance=True)
    least = max(float(distances.min()), 1e-300)
    first, second = min(sorted(pair) for pair in pairs.T[distances <= least * (1 + 1e-9)].tolist())
    return coinciding or (names[first], names[second]), least
