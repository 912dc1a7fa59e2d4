"""The lie of the land: which country fills each gap between the roads, and how high the ground is."""

import math
from enum import StrEnum
from itertools import cycle
from typing import NamedTuple

import numpy as np
import shapely

from forge.games.rally.printing.board.fields import Field, Lattice, blurred
from forge.games.rally.printing.board.plan import Plan
from forge.games.rally.printing.board.room import Room, Use
from forge.games.rally.schema import Hazard
from forge.geometry import Box, Point

_PITCH = 2.6
_AREA_A_DOT = 1000.0
_AREA_ANYWAY = 500_000.0
"""Square millimetres of scenery at its natural size. A board with more has its scenery drawn larger."""
_COMPASS_RADII = (21.0, 42.0)
_REGION_RADII = (10.0, 42.0)
WIDE = 17.0
"""From this radius, a region has room for a lake or a name."""
_SPREAD = 2.0
"""How far a region runs along its gap, in its own radii."""
_DUNE_REACH = 21.0
_NEIGHBOURHOOD = 70.0


class Country(StrEnum):
    MASSIF = "massif"
    ERG = "erg"
    PLATEAU = "plateau"
    SALT = "salt"
    OASIS = "oasis"
    PLAIN = "plain"


_WIDE_ROUND = tuple(
    map(Country, ("massif", "oasis", "plateau", "salt", "erg", "plain", "massif", "plain", "salt", "plateau"))
)
_NARROW_ROUND = tuple(map(Country, ("plain", "massif", "plateau", "plain")))
"""Dealt in turn to the gaps that have nothing near them to go by."""
_LIFT = {Country.MASSIF: 1.5, Country.PLATEAU: 0.8, Country.SALT: -0.8, Country.OASIS: -0.6}


class Region(NamedTuple):
    country: Country
    centre: Point
    radius: float


class Land:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.room = plan.room.copy()
        layout, inside = plan.layout, plan.grid.inside
        self.open = Room(layout.width, layout.height, inside)
        """Like `room`, but without the roads and dots, under which dunes run on."""
        for box in (*plan.landmarks.values(), *(name.box for name in plan.names.values())):
            self.open.take(box, Use.FIRM)
        budget = max(_AREA_ANYWAY, _AREA_A_DOT * len(layout.pos))
        self.unit = max(1.0, math.sqrt(inside.width * inside.height / budget))
        """The scale of the scenery."""
        self.lattice = Lattice(inside, _PITCH * self.unit)
        self.compass = _compass_site(self)
        self.clearance = self.lattice.clearance(self.room, _REGION_RADII[1] * self.unit)
        self._ragged = self.lattice.noise(plan.dice("shores"), 22 * self.unit, 3) * self.unit
        self._dunes = [layout.pos[dot] for dot, hazard in layout.board.hazards.items() if hazard is Hazard.DUNE]
        self.regions = self._regions()
        self.depth = self._depths()
        """For each country, how many millimetres each point lies inside it. Outside, it is negative."""
        self.water = self._water()
        """The same for the pools of the oases."""
        self.height = self._height()
        pitch = self.lattice.pitch
        pools = np.reshape(self.lattice.staggered(self.water, -pitch / 2, pitch, pitch), (-1, 3))[:, :2]
        for room in (self.room, self.open):
            room.take_discs(pools, pitch * 0.8, Use.SCENERY)

    def reserve(self, box: Box) -> None:
        """Keep all further scenery out of a box."""
        for room in (self.room, self.open):
            room.take(box, Use.FIRM)

    def to_frame(self) -> Field:
        """Each point's distance from the frame."""
        inside, xs, ys = self.plan.grid.inside, self.lattice.xs, self.lattice.ys[:, None]
        return np.minimum(np.minimum(xs - inside.x, inside.right - xs), np.minimum(ys - inside.y, inside.bottom - ys))

    def _regions(self) -> list[Region]:
        """Discs fill the gaps, the widest first."""
        lattice, least = self.lattice, _REGION_RADII[0] * self.unit
        space = np.minimum(self.clearance, 2 * self.to_frame())
        wishes, regions, wide, narrow = self._wishes(), list[Region](), cycle(_WIDE_ROUND), cycle(_NARROW_ROUND)
        order = np.argsort(-(space + self._ragged), axis=None, kind="stable")
        vacant = space >= least
        for index in order[vacant.flat[order]].tolist():
            row, column = divmod(index, lattice.shape[1])
            if not vacant[row, column]:
                continue
            centre, radius = (float(lattice.xs[column]), float(lattice.ys[row])), float(space[row, column])
            wished = next((wish for wish, field in wishes.items() if field[row, column] < radius + least), None)
            regions.append(Region(wished or next(wide if radius > WIDE * self.unit else narrow), centre, radius))
            window, distance = lattice.around(centre, _SPREAD * radius + _REGION_RADII[1] * self.unit)
            vacant[window] &= distance > 1.4 * radius + space[window]
        return regions

    def _wishes(self) -> dict[Country, Field]:
        """How far each point is from the landmarks, and the dunes in company, that call for a country."""
        layout, dunes = self.plan.layout, shapely.points(np.reshape(self._dunes, (-1, 2)))
        company = np.bincount(shapely.STRtree(dunes).query(dunes, "dwithin", 2 * _DUNE_REACH)[0], minlength=len(dunes))
        calls = {Country.ERG: [dune for dune, count in zip(self._dunes, company, strict=True) if count > 1]}
        calls[Country.MASSIF] = [
            layout.pos[name] for name, node in layout.board.nodes.items() if node.landmark == "mountain"
        ]
        return {
            country: self.lattice.distances(points, _NEIGHBOURHOOD * self.unit) for country, points in calls.items()
        }

    def _depths(self) -> dict[Country, Field]:
        far = -_REGION_RADII[1] * self.unit
        claims = {country: np.full(self.lattice.shape, far) for country in Country}
        for country, centre, radius in self.regions:
            spread = radius * (1.15 if country is Country.OASIS else _SPREAD)
            window, distance = self.lattice.around(centre, spread - far)
            claims[country][window] = np.maximum(claims[country][window], spread - distance)
        under_dunes = blurred(_DUNE_REACH - self.lattice.distances(self._dunes, _NEIGHBOURHOOD), 4) + 3 * self._ragged
        depths = {}
        for country, claim in claims.items():
            rivals = np.max([other for other in claims.values() if other is not claim], axis=0)
            depth = np.minimum(np.minimum(claim, (claim - rivals) / 2 - 2 * self.unit), self.clearance - 3)
            depth = np.maximum(depth + 4, under_dunes) if country is Country.ERG else np.minimum(depth, -under_dunes)
            depths[country] = blurred(depth, 2) + 2.6 * self._ragged
        return depths

    def _water(self) -> Field:
        water = np.full(self.lattice.shape, -_REGION_RADII[1] * self.unit)
        for country, centre, radius in self.regions:
            if country is Country.OASIS:
                window, distance = self.lattice.around(centre, 2 * radius)
                flattened = np.hypot(distance, 1.2 * (self.lattice.ys[window[0], None] - centre[1]))
                water[window] = np.maximum(water[window], 0.56 * radius - flattened)
        return np.minimum(water + 6.5 * self._ragged, self.depth[Country.OASIS] - 4 * self.unit)

    def _height(self) -> Field:
        """From about -1.5 in the pans to 2.5 on the peaks."""
        height = 0.8 * self.lattice.noise(self.plan.dice("height"), 95 * self.unit, 4)
        for country, lift in _LIFT.items():
            height += lift * blurred(np.tanh((self.depth[country] / self.unit + 9).clip(0) / 17), 5)
        return height


def _compass_site(land: Land) -> Box | None:
    """In the widest gap and, of gaps that are wide enough, the one nearest to a corner."""
    least, most = _COMPASS_RADII
    lattice, inside = land.lattice, land.plan.grid.inside
    most = min(most * land.unit, max(least, min(inside[2:]) / 7))
    margin = lattice.pitch + 1
    space = np.minimum(lattice.clearance(land.room, most + 2 * margin), land.to_frame()) - margin
    outward = np.hypot(lattice.xs - inside.centre[0], lattice.ys[:, None] - inside.centre[1]) / math.hypot(*inside[2:])
    row, column = np.unravel_index(np.argmax(np.minimum(space, most) + 16 * outward * (space >= least)), lattice.shape)
    radius, centre = min(float(space[row, column]), most), (float(lattice.xs[column]), float(lattice.ys[row]))
    if radius < least:
        return None
    land.room.take_discs(np.array([centre]), radius + 1, Use.FIRM)
    return Box(*centre, 0, 0).inset(-radius)
