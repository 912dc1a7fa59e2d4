"""What lies so far from the rest that it would shrink the rest to nothing."""

import math
from dataclasses import replace
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from forge.games.rally.designing.importing.survey import Survey
from forge.geometry import Points

_FAR = 2.5
"""Times the size of the rest."""
_JUMP = 6
"""Times the usual distance between the points around it."""
_AROUND = 8
_MOST_ASTRAY = 5
"""Points in a row. More are a part of the journey."""
_BACK_AGAIN = 0.4
"""After a glitch the line goes on no farther from where it left than this share of the jump."""


def without_glitches(line: Points, recorded: bool) -> Points:
    """Without the points to which a receiver jumped and from which it came back, or where it woke up."""
    line = line[np.r_[True, np.diff(line, axis=0).any(axis=1)]]
    if len(line) <= _AROUND:
        return line
    lengths = np.hypot(*np.diff(line, axis=0).T)
    jumps = [
        at
        for at in np.flatnonzero(lengths > _JUMP * np.percentile(lengths, 10)).tolist()
        if lengths[at] > _JUMP * min(lengths[max(at - 1, 0) : at + 2])
        and lengths[at] > _JUMP * np.percentile(lengths[max(at - _AROUND, 0) : at + _AROUND + 1], 70)
    ]
    kept = np.ones(len(line), bool)
    for number, out in enumerate(jumps):
        for back in jumps[number + 1 : number + 1 + _MOST_ASTRAY]:
            near = math.dist(line[out], line[back + 1]) < _BACK_AGAIN * min(lengths[out], lengths[back])
            if kept[out] and back - out <= _MOST_ASTRAY and near:
                kept[out + 1 : back + 1] = False
    for jump in jumps:
        for end, rest in ((slice(jump + 1), slice(jump + 1, None)), (slice(jump + 1, None), slice(jump + 1))):
            few = len(line[end]) <= min(_MOST_ASTRAY, len(line) / 10) and kept[jump] and kept[jump + 1]
            # A line that was drawn may well end on a long straight.
            if few and lengths[jump] > np.ptp(line[rest][kept[rest]], axis=0).max() * (0.5 if recorded else _FAR):
                kept[end] = False
    # What happens all the time is the shape of the road.
    return line[kept] if np.sum(~kept) <= max(_MOST_ASTRAY, len(line) / 8) else line


def without_strays(survey: Survey) -> Survey:
    """Of a network, or of places alone, such as the waypoints that a receiver came with."""
    count = len(survey.roads)
    starts = np.cumsum([0, *map(len, survey.roads), *[1] * len(survey.places)])[:-1]
    low, high = np.minimum.reduceat(survey.points, starts), np.maximum.reduceat(survey.points, starts)
    if count:
        main = np.hypot(*(high - low)[:count].T).argmax()
        near = _gathered(low, high, low[main], high[main])
    else:
        near = _gathered(low, high, *np.percentile(survey.points, (25, 75), axis=0))
    if near.all() or not np.any(high[near].max(axis=0) > low[near].min(axis=0)):
        return survey
    names = [*[""] * count, *(place.name for place in survey.places)]
    kept = replace(survey, roads=list(compress(survey.roads, near)), places=list(compress(survey.places, near[count:])))
    what = "Roads and places left out because they lie far from the rest"
    return kept.noting("left-out", what, list(compress(names, ~near)), "Import them from a file of their own.")


def _gathered(low: Points, high: Points, corner: Points, opposite: Points) -> NDArray[np.bool_]:
    """Which of these boxes are near the first box, or near those that are, and so on."""
    near = np.zeros(len(low), bool)
    while True:
        gaps = np.hypot(*np.maximum(0, np.maximum(low - opposite, corner - high)).T)
        nearer = near | (gaps <= max(_FAR * math.dist(corner, opposite), gaps.min()))
        if nearer.sum() == near.sum():
            return near
        near, corner, opposite = nearer, low[nearer].min(axis=0), high[nearer].max(axis=0)
