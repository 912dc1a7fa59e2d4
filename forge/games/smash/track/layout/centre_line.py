"""Smooth lines through points, with bends that a wide road can follow."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from forge.geometry import Points, curve_through, distances_along

Lengths = NDArray[np.float64]

STEP_MM = 1.5
_SAMPLES = 12
"""Between two knots."""
_BLUR_STEPS = 14
_BELL = np.hanning(2 * _BLUR_STEPS + 3)[1:-1] / np.hanning(2 * _BLUR_STEPS + 3).sum()
_EASINGS = 25


class CentreLine(NamedTuple):
    points: Points
    stations: Lengths
    """How far along the line each of its knots lies."""

    @property
    def length(self) -> float:
        return float(distances_along(self.points)[-1])

    def shares(self, cuts: Sequence[float] | Lengths) -> list[Points]:
        """The pieces between each cut and the next."""
        along = distances_along(self.points)
        ends = _at(self.points, along, np.asarray(cuts))
        after, before = np.searchsorted(along, np.add(cuts, 1e-6)), np.searchsorted(along, np.subtract(cuts, 1e-6))
        return [np.vstack([ends[i], self.points[after[i] : before[i + 1]], ends[i + 1]]) for i in range(len(cuts) - 1)]


def middle(line: Points) -> tuple[Points, Points]:
    """The point halfway along a line, and the unit vector of its direction there."""
    along = distances_along(line)
    behind, centre, ahead = _at(line, along, along[-1] / 2 + np.array([-STEP_MM, 0, STEP_MM]))
    return centre, unit(ahead - behind)


def unit(vector: Points) -> Points:
    length = float(np.hypot(*vector))
    return vector / length if length else np.array([1.0, 0.0])


def open_line(knots: Points, radius: float) -> CentreLine:
    """From the first knot to the last. Bends tighter than `radius` are eased."""
    return _smoothed(_numbered(knots), len(knots), radius, closed=False)


def closed_line(knots: Points, radius: float) -> CentreLine:
    """Round all knots and back to the first, which has a station at both ends."""
    count = len(knots)
    rough = _numbered(knots[np.arange(-2, count + 3) % count])
    rough[:, 2] -= 2
    lap = _at(rough, rough[:, 2], np.linspace(0, count, count * _SAMPLES + 1))
    return _smoothed(lap, count + 1, radius, closed=True)


def _at(rows: Points, along: Lengths, stops: Lengths) -> Points:
    return np.column_stack([np.interp(stops, along, column) for column in rows.T])


def _numbered(knots: Points) -> Points:
    """A curve with a third column, which counts the knots passed."""
    distinct = np.flatnonzero(np.r_[True, np.hypot(*np.diff(knots, axis=0).T) > 0])
    curve = curve_through(knots, _SAMPLES)
    passed = np.interp(np.linspace(0, len(distinct) - 1, len(curve)), np.arange(len(distinct)), distinct)
    return np.column_stack([curve, passed])


def _even(rows: Points) -> Points:
    along = distances_along(rows[:, :2])
    return _at(rows, along, np.linspace(0, along[-1], max(2 * _BLUR_STEPS, round(along[-1] / STEP_MM)) + 1))


def _blurred(values: Lengths, closed: bool) -> Lengths:
    """An open line keeps its ends."""
    if closed:
        padded = np.pad(values[:-1], (_BLUR_STEPS, _BLUR_STEPS + 1), "wrap")
    else:
        padded = np.pad(values, _BLUR_STEPS, "reflect", reflect_type="odd")
    return np.convolve(padded, _BELL, "valid")


def _too_tight(line: Points, radius: float, closed: bool) -> NDArray[np.bool_]:
    steps = np.diff(line[:, 0] + 1j * line[:, 1])
    steps = np.r_[steps[-1 if closed else 0], steps, steps[0 if closed else -1]]
    tight: NDArray[np.bool_] = np.abs(np.angle(steps[1:] * steps[:-1].conj())) * radius > np.abs(steps[1:])
    return tight


def _smoothed(rows: Points, knots: int, radius: float, closed: bool) -> CentreLine:
    rows = _even(rows)
    share = np.ones(len(rows))
    for _ in range(_EASINGS):
        for axis in (0, 1):
            rows[:, axis] += share * (_blurred(rows[:, axis], closed) - rows[:, axis])
        rows = _even(rows)
        tight = _too_tight(rows[:, :2], radius, closed)
        # A line that is short for its bends would only shrink.
        if not tight.any() or tight.mean() > 0.5:
            break
        share = np.clip(4 * _blurred(_blurred(tight.astype(float), closed), closed), 0, 1)
    line = rows[:, :2]
    return CentreLine(line, np.interp(np.arange(knots), rows[:, 2], distances_along(line)))
