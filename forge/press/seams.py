"""Where a large piece is divided: as evenly as can be, but clear of what should stay whole."""

from collections.abc import Iterator, Sequence

import numpy as np

from forge.draw.bounds import moved, text_box, texts_and_images
from forge.draw.scene import Text
from forge.geometry import PT, Box
from forge.paper import OVERLAP
from forge.press.piece import Piece, Whole

LEAST_FLAP = 4.0
"""To glue the next sheet on."""
LEAST_WASTE = 1.0
"""Printed beyond a cut, so that a slip of the knife leaves no white line."""
_STEP = 0.5
_FARTHEST = 40.0
"""From its even place. Uneven shares fold to a larger pack."""
_CLEARANCE = 0.5
_UNEVEN = 0.001
_THIN_OVERLAP = 0.02
"""These two are costs for each millimetre, against 1 for a line of text that is cut."""


def wholes(piece: Piece) -> Iterator[Whole]:
    """Those that the piece names, else its lines of text."""
    if piece.whole:
        yield from piece.whole
        return
    for item, matrix, _ in texts_and_images(piece.front, Box(0, 0, piece.width, piece.height)):
        if isinstance(item, Text):
            yield Whole(moved(text_box(item).inset(0, -item.size * PT / 5), matrix), 1)


def seams(
    length: float, shares: int, room: float, spans: Sequence[tuple[float, float, float]]
) -> tuple[tuple[float, ...], float]:
    """The ends of the shares, from 0 to the length, and the cost. A span is a whole's start, end and weight."""
    starts, ends, weights = np.array(spans, dtype=float).reshape(-1, 3).T
    places, costs, trail = np.zeros(1), np.zeros(1), []
    for number in range(1, shares + 1):
        if number < shares:
            shifts = np.arange(-_FARTHEST, _FARTHEST + _STEP, _STEP)
            here = OVERLAP / 2 + number * (length - OVERLAP) / shares + shifts
            crossed = (here[:, None] > starts - _CLEARANCE) & (here[:, None] < ends + _CLEARANCE)
            own = (crossed * weights).sum(axis=1) + _UNEVEN * abs(shifts)
        else:
            here, own = np.array([length]), np.zeros(1)
        spare = room - (here[:, None] - places)
        least = LEAST_WASTE * (number > 1) + LEAST_FLAP * (number < shares)
        thin = np.maximum(0, OVERLAP / 2 * ((number > 1) + (number < shares)) - spare)
        total = np.where(spare >= least - 1e-6, costs + _THIN_OVERLAP * thin, np.inf).round(6)
        trail.append(dict(zip(here.tolist(), places[total.argmin(axis=1)].tolist(), strict=True)))
        places, costs = here, total.min(axis=1) + own
    found = [length]
    for before in reversed(trail):
        found.insert(0, before[found[0]])
    return tuple(found), float(costs[0])
