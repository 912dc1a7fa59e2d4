"""Shapes that lie far apart, moved together onto few sheets so that each keeps its rough bearing from the others."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from forge.games.rally.track.layout import MARGIN_MM, PANEL_MM
from forge.geometry import Points
from forge.paper import OVERLAP, PAPERS
from forge.track.schema import MAX_BOARD_MM

_Grid = NDArray[np.float64]
_Spots = NDArray[np.complexfloating]

GAP = 5
"""Steps between two shapes: room for a linking road."""
_STEP_MM = 13.2
"""On a board whose closest dots set its scale."""
_CELL = 1.5
"""In steps."""
_DENSEST = 0.53
"""Of a board. Lines with their margins do not pack more tightly."""
_SWEEPS = 14
_TRIES = 50
"""For each size of board, shared among the shapes."""
_WORST, _USUAL = math.radians(70), math.radians(25)
"""How far a bearing between two shapes may be out: any, and their mean."""
_PATIENCE = 1.5
"""Past this many times the fewest sheets, bearings count for less and less."""
_NEIGHBOURS = 10


def packed(
    shapes: Sequence[BaseGeometry], truth: Points, most_sheets: float, leeway: float, rng: random.Random
) -> Points | None:
    """How far to move each shape, in steps. `truth` is where their middles really lie. None if they do not fit."""
    corners = shapely.bounds(np.array(shapes))[:, :2] - GAP / 2
    masks = [_mask(shape.buffer(GAP / 2), corner) for shape, corner in zip(shapes, corners, strict=True)]
    middles = (shapely.get_coordinates(shapely.centroid(np.array(shapes))) - corners) / _CELL
    fewest = None
    for sheets, size in _boards(np.ptp(truth, axis=0)):
        if sheets > most_sheets:
            break
        if math.prod(size) * _DENSEST < sum(map(np.sum, masks)) or np.any([np.greater(m.shape, size) for m in masks]):
            continue
        fewest = fewest or sheets
        for _ in range(math.ceil(_TRIES / len(shapes))):
            packing = _Packing(masks, middles @ (1, 1j), truth @ (1, 1j), size, rng)
            if packing.settle(leeway * max(1, sheets / fewest / _PATIENCE) ** 2, rng):
                moves: Points = np.array(packing.at) * _CELL - corners
                return moves
    return None


def sheets_for(size: Points) -> int:
    """Of A4, for a map of so many steps across and down."""
    paper = size * _STEP_MM + 2 * MARGIN_MM
    paper[paper.argmax()] += PANEL_MM
    return PAPERS["a4"].tiling(*paper).sheets


def _mask(shape: BaseGeometry, corner: Points) -> _Grid:
    xs, ys = (np.arange(low + _CELL / 2, high, _CELL) for low, high in zip(corner, shape.bounds[2:], strict=True))
    return shapely.contains_xy(shape, xs[:, None], ys).astype(float)


def _boards(span: Points) -> Iterator[tuple[int, tuple[int, int]]]:
    """Ever more A4 sheets, each time with the cells that they hold. The two that suit the true shape best are tried."""
    wanted = np.clip(math.log(max(span[0], 1e-9) / max(span[1], 1e-9)) / 2, -0.6, 0.6)
    sheet, boards = np.array(PAPERS["a4"].room) - OVERLAP, dict[int, list[tuple[int, int]]]()
    for columns, rows, turn in product(range(1, 16), range(1, 16), (1, -1)):
        paper = np.minimum(sheet[::turn] * (columns, rows) + OVERLAP, MAX_BOARD_MM) - 2 * MARGIN_MM
        paper[paper.argmax()] -= PANEL_MM
        across, down = (paper / _STEP_MM / _CELL).astype(int).tolist()
        if abs(math.log(across / down) - wanted) < 0.75:
            boards.setdefault(columns * rows, []).append((across, down))
    last = 0
    for sheets in sorted(boards):
        if sheets <= 16 or sheets > 1.15 * last:
            last = sheets
            for size in sorted(boards[sheets], key=lambda size: abs(math.log(size[0] / size[1]) - wanted))[:2]:
                yield sheets, size


class _Packing:
    """Each shape in turn moves to its best cell, while overlapping costs more and more."""

    def __init__(
        self, masks: list[_Grid], middles: _Spots, truth: _Spots, size: tuple[int, int], rng: random.Random
    ) -> None:
        self.masks, self.middles, self.truth, self.size = masks, middles, truth, size
        self.spare = np.subtract(size, [mask.shape for mask in masks])
        self.homes = np.column_stack([_spread(truth.real), _spread(truth.imag)]) * self.spare
        near = self.homes + np.multiply(size, [[rng.gauss(0, 0.1), rng.gauss(0, 0.1)] for _ in masks])
        self.at = [(x, y) for x, y in np.clip(near, 0, self.spare).astype(int).tolist()]
        self.taken = np.zeros(size)
        self.spectra = [np.fft.rfft2(mask, size).conj() for mask in masks]
        for shape in range(len(masks)):
            self._cover(shape, 1)

    def settle(self, leeway: float, rng: random.Random) -> bool:
        """Whether they come to lie apart and keep their bearings. A shape that still overlaps pays more each time."""
        prices = np.full(len(self.masks), rng.uniform(0.002, 0.02))
        for sweep in range(_SWEEPS):
            for shape in rng.sample(range(len(self.masks)), len(self.masks)):
                prices[shape] *= 1.7 if self._move(shape, prices[shape]) else 1
            if sweep and self.taken.max() <= 1:
                return self._keeps_bearings(leeway)
        return False

    def _keeps_bearings(self, leeway: float) -> bool:
        drawn = np.array(self.at) @ (1, 1j) + self.middles
        a, b = np.triu_indices(len(drawn), 1)
        errors = abs(np.angle((drawn[a] - drawn[b]) * np.conj(self.truth[a] - self.truth[b])))
        return bool(np.percentile(errors, 99.5) < _WORST * leeway and errors.mean() < _USUAL * leeway)

    def _cover(self, shape: int, sign: int) -> None:
        (x, y), mask = self.at[shape], self.masks[shape]
        self.taken[x : x + mask.shape[0], y : y + mask.shape[1]] += sign * mask

    def _move(self, shape: int, price: float) -> bool:
        """Whether it overlaps another even there."""
        self._cover(shape, -1)
        across, down = self.spare[shape] + 1
        overlap = np.fft.irfft2(np.fft.rfft2(self.taken) * self.spectra[shape], self.size)[:across, :down]
        cells = np.arange(across)[:, None] + 1j * np.arange(down)
        others = [other for other in np.argsort(abs(self.truth - self.truth[shape])) if other != shape][:_NEIGHBOURS]
        seen = cells[..., None] + self.middles[shape] - (np.array(self.at) @ (1, 1j) + self.middles)[others]
        errors = np.angle(seen * np.conj(self.truth[shape] - self.truth[others]))
        astray = abs(cells - self.homes[shape] @ (1, 1j)) / max(self.size)
        cost = price * overlap + (errors**2 + errors**4).mean(axis=2) + astray**2
        self.at[shape] = divmod(int(cost.argmin()), int(down))
        self._cover(shape, 1)
        return bool(overlap[self.at[shape]] > 0.5)


def _spread(values: NDArray[np.floating]) -> _Grid:
    """From 0 to 1 in their order, with the wide gaps narrowed."""
    order = np.argsort(values)
    reached = np.r_[0, np.cumsum(np.sqrt(np.diff(values[order])))]
    spread: _Grid = (reached / reached[-1] if reached[-1] else reached + 0.5)[np.argsort(order)]
    return spread
