"""The map is dealt out in regions, each of one country. Where they lie depends on the board's size alone."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from forge.games.rally.printing.board.chance import Chance
from forge.games.rally.printing.board.fields import Field, Lattice
from forge.games.rally.track.landscapes.schema import Country
from forge.geometry import Point, Points, toward

PITCH = 58.0
GAP = 14.0
"""The radius of a gap between roads that has room for a basin or a name."""
_SHAKE = 0.3
_SPIRAL = np.array([toward((0, 0), 137.5 * step, 6.2 * math.sqrt(step)) for step in range(20)])
"""The places about its seed where a region's heart may lie, the nearest first."""
_EVEN = (0.7548776662, 0.5698402910)
"""Steps by which a fraction fills a grid evenly, so that basins lie apart."""
_ROUGH = 0.45
"""How far the choice of countries strays from the lie of the land."""


class Region(NamedTuple):
    country: str
    basin: str
    """The country that lies in its heart if there is room, or none."""
    seed: Point
    heart: Point
    """The first of a few fixed places that lies in a gap, so that it seldom moves when a road does."""
    roomy: bool
    """Whether there is such a place."""
    chance: Chance


def regions(
    lattice: Lattice, countries: Mapping[str, Country], lie: Field, measured: bool, space: Field, chance: Chance
) -> list[Region]:
    """High countries go where `lie` is high. Where that was `measured`, low basins keep to the valleys."""
    columns, rows, seeds = _seeds(lattice, chance)
    heights = lattice.values(lie, seeds) + (not measured) * _ROUGH * (2 * chance.of("rough").at(columns, rows)[0] - 1)
    ranks = (heights.argsort(kind="stable").argsort(kind="stable") + 0.5) / len(heights)
    lots = (columns * _EVEN[0] + rows * _EVEN[1] + chance.dice().random()) % 1
    dealt = {name: country for name, country in countries.items() if country.share}
    lands = dict(sorted(((n, c) for n, c in dealt.items() if not c.basin), key=lambda named: named[1].height))
    basins = {name: country for name, country in dealt.items() if country.basin}
    whole, found = sum(country.share for country in dealt.values()), []
    for column, row, seed, rank, lot in zip(columns, rows, seeds.tolist(), ranks, lots, strict=True):
        basin = _drawn(basins, lot * whole)
        if basin and measured and (rank > 0.5) != (basins[basin].height > 0):
            basin = ""
        if basin:
            country = min(lands, key=lambda name: abs(lands[name].height - basins[basin].height), default="")
        else:
            country = _drawn(lands, rank * sum(land.share for land in lands.values()))
        found.append(Region(country, basin, seed, *_heart(lattice, space, seed), chance.of((int(column), int(row)))))
    return found


def _seeds(lattice: Lattice, chance: Chance) -> tuple[np.typing.NDArray[np.int64], np.typing.NDArray[np.int64], Points]:
    """In staggered and shaken rows."""
    box, pitch = lattice.box, PITCH * lattice.unit
    counts = [max(2, math.ceil(length / pitch)) for length in box[2:]]
    columns, rows = (axis.ravel() for axis in np.meshgrid(*map(np.arange, counts)))
    shaken = _SHAKE * (2 * chance.at(columns, rows)[:2] - 1)
    shares = (np.array([columns + 0.3 + 0.4 * (rows % 2), rows + 0.5]) + shaken).T / counts
    return columns, rows, box[:2] + shares * box[2:]


def _drawn(countries: Mapping[str, Country], lot: float) -> str:
    for name, country in countries.items():
        if (lot := lot - country.share) < 0:
            return name
    return ""


def _heart(lattice: Lattice, space: Field, seed: Point) -> tuple[Point, bool]:
    places = seed + _SPIRAL * lattice.unit
    roomy = lattice.values(space, places) >= GAP * lattice.unit
    x, y = places[roomy.argmax()].tolist()
    return (x, y), bool(roomy.any())
