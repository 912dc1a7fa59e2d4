"""Which country fills each gap between the roads."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from itertools import cycle
from typing import NamedTuple

import numpy as np
import shapely

from forge.games.rally.printing.board.fields import Field, Lattice
from forge.geometry import Point

LARGEST = 42.0
WIDE = 17.0
"""From this radius, a region has room for a lake or a name."""
_SMALLEST = 8.0
_APART = 1.4
"""How near to a region, in its radii, the next may reach."""
_COMPANY_MM = 42.0


class Country(StrEnum):
    MASSIF = "massif"
    ERG = "erg"
    PLATEAU = "plateau"
    SALT = "salt"
    OASIS = "oasis"
    PLAIN = "plain"


_WIDE_ROUND = ("massif", "oasis", "plateau", "salt", "erg", "plain", "massif", "plain", "salt", "plateau")
_NARROW_ROUND = ("plain", "massif", "plateau", "plain")
"""Dealt in turn to the gaps that have nothing near them to go by."""


class Region(NamedTuple):
    country: Country
    centre: Point
    radius: float


def regions(lattice: Lattice, space: Field, calls: Mapping[Country, Sequence[Point]]) -> list[Region]:
    """Discs fill the free space, the widest first. One that reaches a point in `calls` gets that country."""
    least, most = _SMALLEST * lattice.unit, LARGEST * lattice.unit
    to_calls = {country: lattice.distances(points, 2 * most) for country, points in calls.items()}
    found, wide, narrow = [], cycle(_WIDE_ROUND), cycle(_NARROW_ROUND)
    order, vacant = np.argsort(-space, axis=None, kind="stable"), space >= least
    for index in order[vacant.flat[order]].tolist():
        row, column = divmod(index, lattice.shape[1])
        if not vacant[row, column]:
            continue
        centre, radius = lattice.point(row, column), float(space[row, column])
        called = next((country for country, field in to_calls.items() if field[row, column] < radius + least), None)
        found.append(Region(called or Country(next(wide if radius > WIDE * lattice.unit else narrow)), centre, radius))
        window, distance = lattice.around(centre, _APART * radius + radius)
        vacant[window] &= distance > _APART * radius + space[window]
    return found


def in_company(points: Sequence[Point]) -> list[Point]:
    """Those that have another nearby."""
    spots = np.asarray(shapely.points(np.reshape(points, (-1, 2))))
    counts = np.bincount(shapely.STRtree(spots).query(spots, "dwithin", _COMPANY_MM)[0], minlength=len(points))
    return [point for point, count in zip(points, counts, strict=True) if count > 1]
