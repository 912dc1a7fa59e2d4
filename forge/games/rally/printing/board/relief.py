"""How high the ground is between the points where it was measured, and the levels of its contours."""

import math
from typing import NamedTuple

import numpy as np

from forge.games.rally.printing.board.fields import Field, Lattice
from forge.geometry import Points

_MOST_LEVELS = 18
_FINEST_MM = 9.0
_DOUBT = 0.04
"""The weight of a point at which half of what it says is believed."""
_LEAST_STEP = 5


class Relief(NamedTuple):
    height: Field
    levels: tuple[float, ...]
    step: int = 0
    """Metres between two contours, if the heights are real."""


def measured(lattice: Lattice, points: Points, metres: Field) -> Relief:
    """From broad to fine, each pass spreads what the passes before it have missed."""
    height, reach = np.full(lattice.shape, metres.mean()), max(lattice.box[2:]) / 2
    rows, columns = lattice.indexes(points)
    (ys, rows), (xs, columns) = np.unique(rows, return_inverse=True), np.unique(columns, return_inverse=True)
    counts, totals = np.zeros((2, len(ys), len(xs)))
    np.add.at(counts, (rows, columns), 1)
    np.add.at(totals, (rows, columns), metres)
    known = (counts > 0).astype(float)
    while reach > _FINEST_MM * lattice.unit / 1.5:
        down, across = (
            np.exp(-(((axis[:, None] - axis[at]) / reach) ** 2)) for axis, at in ((lattice.ys, ys), (lattice.xs, xs))
        )
        missed = known * (totals / np.maximum(counts, 1) - height[np.ix_(ys, xs)])
        height += (down @ missed @ across.T) / (down @ known @ across.T + _DOUBT)
        reach /= 1.5
    # Nothing is known of a summit or a valley beyond what was measured.
    low, high = float(metres.min()), float(metres.max())
    step = _round_step((high - low) / _MOST_LEVELS)
    return Relief(height, tuple(step * n for n in range(math.floor(low / step) + 1, math.ceil(high / step))), step)


def _round_step(least: float) -> int:
    least = max(least, _LEAST_STEP)
    power = 10 ** math.floor(math.log10(least))
    return int(next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least))
