"""Where the compass rose and the regions' names go: in the gaps between the roads."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from forge.games.rally.printing.board.fields import Lattice
from forge.games.rally.printing.board.regions import WIDE, Country, Region
from forge.games.rally.printing.board.room import Room, Use
from forge.geometry import Box

_COMPASS_RADII = (17.0, 42.0)
_CORNER_BONUS = 16.0
"""Millimetres of radius that the compass gives up to move by the board's diagonal toward a corner."""
_NAME_MM = (36.0, 4.6)
"""Whatever the language, so that the scenery is the same in all."""
_NAMES_EACH = 5
_BELOW_CENTRE = {Country.MASSIF: 0.85, Country.PLATEAU: 0.8, Country.OASIS: 0.8}
"""In radii. The other countries are flat, and carry their name in the middle."""


def take_compass_site(lattice: Lattice, room: Room) -> Box | None:
    least, most = _COMPASS_RADII
    box, margin = lattice.box, lattice.pitch * 0.75
    most = min(most * lattice.unit, max(least + 5, min(box[2:]) / 7))
    space = np.minimum(lattice.clearance(room, most + 2 * margin), lattice.to_edge() + margin - 2) - margin
    outward = np.hypot(lattice.xs - box.centre[0], lattice.ys[:, None] - box.centre[1]) / math.hypot(*box[2:])
    merit = np.minimum(space, most) + _CORNER_BONUS * outward * (space >= least)
    row, column = divmod(int(np.argmax(merit)), lattice.shape[1])
    radius, centre = min(float(space[row, column]), most), lattice.point(row, column)
    if radius < least:
        return None
    room.take_discs(np.array([centre]), radius + 1, Use.FIRM)
    return Box.about(centre, 2 * radius, 2 * radius)


def take_name_sites(regions: Sequence[Region], room: Room, unit: float) -> list[tuple[Country, Box]]:
    """For the widest few regions of each country."""
    sites, named = [], Counter[Country]()
    for region in regions:
        if region.radius < WIDE * unit or named[region.country] == _NAMES_EACH:
            continue
        if box := next((box for box in _name_boxes(region, unit) if room.fits(box.inset(-1))), None):
            room.take(box.inset(-0.5), Use.FIRM)
            named[region.country] += 1
            sites.append((region.country, box))
    return sites


def _name_boxes(region: Region, unit: float) -> Iterator[Box]:
    (x, y), best = region.centre, _BELOW_CENTRE.get(region.country, 0)
    for down in (best, best - 0.15, best - 0.3, -best):
        for across in (0, 0.25, -0.25):
            middle = x + across * region.radius, y + down * region.radius
            yield Box.about(middle, _NAME_MM[0] * unit, _NAME_MM[1] * unit)
