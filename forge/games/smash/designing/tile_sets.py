"""A new tile set: corners and straights of several shapes, and circuits of them."""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np

from forge.games.smash.designing.drafts import Cut, Draft
from forge.games.smash.track.plan import TILE_UNITS
from forge.geometry import Points, distances_along, evenly_along

_HALF = TILE_UNITS / 2
_ALONG = np.linspace(0, 1, 80)
_SWELL = np.sin(np.pi * _ALONG)
"""0 at a tile's sides and 1 halfway."""
_SPACE_UNITS = 24
_FEWEST_SPACES = 6
_NAMES = ("Sprint", "Marathon", "Rust Bowl", "Long Haul", "Tin Can Run", "Grand Prix", "Oil Slick", "Iron Mile")


def draft_tiles(count: int, random: Random) -> tuple[list[Draft], dict[str, Any]]:
    """The tiles, and the graph's `tiles` and `circuits`. From six tiles on, two are straights."""
    names = [f"{number % 4 + 1}{chr(ord('A') + number // 4)}" for number in range(count)]
    corners, straights = (names[:-2], names[-2:]) if count >= 6 else (names, [])
    shapes = (_horseshoe, _sweeper, _horseshoe, _jump, _sweeper, _sweeper)
    # There is one ramp, so only one tile has a dead end.
    drafts = [
        (shapes[number] if number < 4 else shapes[number % 3])(name, random) for number, name in enumerate(corners)
    ]
    drafts += [_straight(name, bends, random) for bends, name in enumerate(straights, 1)]
    tiles = {name: {"entry": "south", "exit": "north" if name in straights else "east"} for name in names}
    return drafts, {"tiles": tiles, "circuits": _circuits(corners, straights, random)}


def _circuits(corners: Sequence[str], straights: Sequence[str], random: Random) -> list[dict[str, Any]]:
    """Each corner is in a ring of four, and with straights also in a ring of six."""
    rings = []
    for first in range(0, len(corners), 4):
        four = [corners[(first + step) % len(corners)] for step in range(4)]
        a, b, c, d = random.sample(four, 4)
        rings += [four, [straights[0], a, b, straights[1], c, d]] if straights else [four]
    return [
        {"name": name, "tiles": ring, "start": f"{ring[0]}-pit"} | ({"ramp": True} if corners[3] in ring else {})
        for name, ring in zip(_NAMES, rings, strict=False)
    ]


def _spaced(line: Points, count: int | None = None) -> Points:
    """The middles of equal spaces."""
    count = count or max(_FEWEST_SPACES, round(distances_along(line)[-1] / _SPACE_UNITS))
    return evenly_along(line, 2 * count)[1::2]


def _corner(bulge: float, lean: float) -> Points:
    """From south to east, round the south-east corner. It swells by `bulge`, more on one side by `lean`."""
    radius = _HALF + _SWELL**3 * bulge + _SWELL**2 * np.sin(2 * np.pi * _ALONG) * lean
    angle = _ALONG * np.pi / 2
    return np.column_stack([TILE_UNITS - radius * np.cos(angle), radius * np.sin(angle)])


def _sweeper(name: str, random: Random) -> Draft:
    points = _spaced(_corner(random.uniform(24, 44), random.choice((-1, 1)) * random.uniform(12, 26)))
    return Draft(name, points, (), [random.randrange(1, len(points) - 1)])


def _horseshoe(name: str, random: Random) -> Draft:
    """A wide loop with a shortcut across its neck."""
    points = _spaced(_corner(random.uniform(55, 62), random.uniform(-12, 12)), 8)
    fork, merge = 1, len(points) - 2
    cut = Cut(fork, (points[[fork]] + points[merge]) / 2 + (3, -3), merge)
    return Draft(name, points, [cut], [random.choice((0, merge + 1))])


def _jump(name: str, random: Random) -> Draft:
    """A tight corner, from which a dead end runs straight on."""
    points = _spaced(_corner(random.uniform(10, 16), 0), 5)
    angle = np.radians(random.uniform(120, 150))
    run_up = points[2] + np.outer((22, 42), (np.cos(angle), np.sin(angle)))
    return Draft(name, points, [Cut(2, run_up, None)], [random.randrange(2)])


def _straight(name: str, bends: int, random: Random) -> Draft:
    swing = random.choice((-1, 1)) * random.uniform(14, 22) * _SWELL * np.sin(bends * np.pi * _ALONG)
    points = _spaced(np.column_stack([_HALF + swing, TILE_UNITS * _ALONG]))
    return Draft(name, points, (), [random.randrange(1, len(points) - 1)])
