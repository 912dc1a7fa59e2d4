"""A line as a road map draws it: its sharpest hairpins larger than life, and room between its strands.

Lengths are in steps, and points are complex numbers.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from forge.games.rally.designing.importing.journeys import simplified
from forge.geometry import Points, distances_along

_Line = NDArray[np.complexfloating]
_Numbers = NDArray[np.float64]

_DETAIL = 0.2
"""Smaller bends are lost."""
_SHARP = math.radians(130)
_LEG, _APART = 3.5, 2.5
"""The least that a hairpin needs for its dots."""
_GROWTH = 0.36
"""Hairpins may lengthen a line by this share. The smallest give way."""
_LONE = 1
"""A single hairpin with a shorter leg is a mere kink."""
_NEARBY = 7
"""The room for a hairpin is taken from about this much of the line on either side."""
_SAMPLE = 0.5
_ROUNDS = 12


class Drawn(NamedTuple):
    line: Points
    along: _Numbers
    """For each point, how far along the true line it stands."""
    hairpins: int
    """Those that are drawn."""
    found: int

    @property
    def steps(self) -> float:
        """Dots cut its corners."""
        return float(distances_along(np.vstack([self.line[:-1:3], self.line[-1]]))[-1])


def drawn(line: Points, same_road: float) -> Drawn:
    """Strands closer than `same_road` are one road, driven twice, and stay together."""
    corners = simplified(line, _DETAIL)
    points, along = corners @ (1, 1j), distances_along(line)[_indexes(line, corners)]
    found = len(_tips(points, same_road))
    while gone := _least(points, tips := _tips(points, same_road)):
        points, along = np.delete(points, gone), np.delete(along, gone)
    points, along = _enlarged(points, along, tips)
    points, along = _resampled(points, along)
    points = _parted(points, same_road)
    return Drawn(np.column_stack([points.real, points.imag]), along, len(tips), found)


def _indexes(line: Points, corners: Points) -> list[int]:
    """Of the points that were kept, which a line may pass more than once."""
    rest = iter(enumerate(line.tolist()))
    return [next(index for index, point in rest if point == corner) for corner in corners.tolist()]


def _length(points: _Line) -> float:
    return float(np.abs(np.diff(points)).sum())


def _measures(points: _Line) -> tuple[_Numbers, _Numbers, _Numbers]:
    """At each inner corner: the turn to the left, the shorter leg, and the gap between the legs for each step."""
    legs = np.diff(points)
    turns = np.angle(legs[1:] * legs[:-1].conj())
    return turns, np.minimum(abs(legs[1:]), abs(legs[:-1])), 2 * np.cos(turns / 2)


def _tips(points: _Line, same_road: float) -> list[int]:
    turns, legs, opening = _measures(points)
    tips: list[int] = (np.flatnonzero((abs(turns) > _SHARP) & (legs * opening > same_road)) + 1).tolist()
    return tips


def _growth(points: _Line, tips: list[int]) -> float:
    legs = np.abs(np.diff(points))[sorted({leg for tip in tips for leg in (tip - 1, tip)})]
    return float(np.maximum(_LEG - legs, 0).sum() + _APART * len(tips) / 2)


def _least(points: _Line, tips: list[int]) -> list[int]:
    """The corners that must give way next, if any. A stack tells more than one hairpin, and loses two at once."""
    if not tips:
        return []
    legs = {(tip, tip + side): abs(points[tip] - points[tip + side]) for tip in tips for side in (-1, 1)}
    stacked = {tip for tip, other in legs if other in tips and legs[tip, other] < _LEG}
    lone = {leg: size for leg, size in legs.items() if leg[0] not in stacked}
    if lone and min(lone.values()) < _LONE:
        return [min(lone, key=lone.__getitem__)[0]]
    if _growth(points, tips) <= _GROWTH * _length(points):
        return []

    def worth(leg: tuple[int, int]) -> float:
        return float(legs[leg] * sum(abs(tip - leg[0]) <= 3 for tip in stacked | {leg[0]}))

    tip, other = min((leg for leg in legs if leg in lone or leg[1] in stacked), key=worth)
    return [tip, other] if tip in stacked and not {2 * tip - other, 2 * other - tip}.isdisjoint(stacked) else [tip]


def _enlarged(points: _Line, along: _Numbers, tips: list[int]) -> tuple[_Line, _Numbers]:
    """Each hairpin gets longer legs and a step aside at its tip. The line around it gives that room back."""
    turns = _measures(points)[0]
    moves, stations, rigid, debts = list[complex](), [along[0]], list[bool](), list[tuple[int, int, complex]]()
    for number, leg in enumerate(np.diff(points)):
        bound = [number in tips, number + 1 in tips]
        longer = leg * max(1, _LEG / abs(leg)) if any(bound) else leg
        count = math.ceil(abs(longer) / _SAMPLE) or 1
        reach = np.arange(count) * abs(longer) / count
        moves += [longer / count] * count
        stations += np.linspace(along[number], along[number + 1], count + 1)[1:].tolist()
        rigid += ((bound[0] & (reach < _LEG)) | (bound[1] & (reach[::-1] < _LEG))).tolist()
        debt = longer - leg
        if bound[1]:
            turn = turns[number]
            aside = leg / abs(leg) * np.exp(0.5j * turn) * max(0, _APART - 1.5 * math.cos(turn / 2))
            moves, stations, rigid, debt = [*moves, aside], [*stations, stations[-1]], [*rigid, True], debt + aside
        # The legs of neighbouring hairpins owe each other.
        if bound[0] and (bound[1] or abs(leg) < 2 * _LEG or not debt):
            debts[-1] = (debts[-1][0], len(moves), debts[-1][2] + debt)
        elif any(bound):
            debts.append((len(moves), len(moves), debt))
    steps = np.array(moves)
    for first, last, debt in debts:
        steps -= debt * _shares(steps, np.array(rigid), first, last, debt)
    return points[0] + np.r_[0, np.cumsum(steps)], np.array(stations)


def _shares(steps: _Line, rigid: NDArray[np.bool_], first: int, last: int, debt: complex) -> _Numbers:
    """Of a debt, for each step: most for those nearby that run its way. None loses more than half of its length."""
    index = np.arange(len(steps))
    away = np.maximum(np.maximum(first - index, index - last), 0) * _SAMPLE
    parallel = abs((steps * np.exp(-1j * np.angle(debt))).real) + 0.15 * abs(steps)
    weights = parallel * np.exp(-((away / (_NEARBY + 2 * abs(debt))) ** 2)) * ~rigid
    shares: _Numbers = weights / max(weights.sum(), 2 * abs(debt), 1e-9)
    return shares


def _resampled(points: _Line, along: _Numbers) -> tuple[_Line, _Numbers]:
    reached = np.r_[0, np.cumsum(abs(np.diff(points)))]
    stops = np.linspace(0, reached[-1], math.ceil(reached[-1] / _SAMPLE) + 1)
    return np.interp(stops, reached, points), np.interp(stops, reached, along)


def _parted(points: _Line, same_road: float) -> _Line:
    """Strands that run side by side, as up a valley and down again, move apart until each has its own dots."""
    index, window = np.arange(len(points)), np.hanning(9) / np.hanning(9).sum()
    strangers = abs(index[:, None] - index[:-1] - 0.5) * _SAMPLE > 1.5 * _APART
    # A line may end on itself, as a ring does.
    strangers[:, :4] = strangers[:, -4:] = False
    free = None
    for _ in range(_ROUNDS):
        steps, offsets = np.diff(points), points[:, None] - points[:-1]
        offsets -= steps * np.clip((offsets * steps.conj()).real / np.maximum(abs(steps) ** 2, 1e-12), 0, 1)
        away = offsets[index, np.where(strangers, abs(offsets), np.inf).argmin(axis=1)]
        gap = np.where(strangers.any(axis=1), abs(away), np.inf)
        if free is None:
            # Where strands meet or cross, and where the line ends, they stay.
            met = (gap < same_road) | _crossing(away, gap)
            free = np.convolve(np.r_[True, met[1:-1], True], np.ones(9))[4:-4] == 0
        push = np.where(free, away / np.maximum(gap, 1e-9) * np.maximum(0.9 * _APART - gap, 0), 0)
        if abs(push).max() < 0.1:
            break
        points = points + 0.4 * np.convolve(push, window)[4:-4]
    return points


def _crossing(away: _Line, gap: _Numbers) -> NDArray[np.bool_]:
    """Where the nearest strand changes sides."""
    changes: NDArray[np.bool_] = np.r_[
        False, ((away[1:] * away[:-1].conj()).real < 0) & (gap[1:] < _SAMPLE) & (gap[:-1] < _SAMPLE)
    ]
    return changes
