"""The lie of the land: how far each country reaches, where its water lies, and how high the ground is."""

import math
from functools import lru_cache

import numpy as np

from forge.games.rally.printing.board.fields import Field, Lattice, blurred
from forge.games.rally.printing.board.plan import Plan
from forge.games.rally.printing.board.regions import LARGEST, Country, in_company, regions
from forge.games.rally.printing.board.room import Use
from forge.games.rally.printing.board.sites import take_compass_site, take_name_sites
from forge.games.rally.track.layout import Layout
from forge.games.rally.track.schema import Hazard

_AREA_A_DOT = 1000.0
_AREA_LIMITS = (500_000.0, 3_000_000.0)
"""Square millimetres of scenery at its natural size. A board with more has its scenery drawn larger."""
_SPREAD = 2.0
"""How far a region runs along its gap, in its own radii."""
_OASIS_SPREAD = 1.15
_POOL_SPREAD = 0.56
_DUNE_REACH = 21.0
"""Of the sand around a dune's dot."""
_LIFT = {Country.MASSIF: 1.5, Country.PLATEAU: 0.8, Country.SALT: -0.8, Country.OASIS: -0.6}


class Land:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        layout, inside = plan.layout, plan.grid.inside
        budget = min(max(_AREA_LIMITS[0], _AREA_A_DOT * len(layout.pos)), _AREA_LIMITS[1])
        self.unit = max(1.0, math.sqrt(inside.width * inside.height / budget))
        """The scale of the scenery."""
        self.lattice = lattice = Lattice(inside, self.unit)
        self.room = plan.room.copy()
        """With the compass, the pools and the regions' names."""
        self.compass = take_compass_site(lattice, self.room)
        self._clearance = lattice.clearance(self.room, LARGEST * self.unit)
        self._ragged = lattice.noise(plan.dice("shores"), 22 * self.unit, 3) * self.unit
        self._dunes = [layout.pos[dot] for dot, hazard in layout.board.hazards.items() if hazard is Hazard.DUNE]
        peaks = [layout.pos[name] for name, node in layout.board.nodes.items() if node.landmark == "mountain"]
        space = np.minimum(self._clearance, 2 * lattice.to_edge()) + self._ragged / 2
        self.regions = regions(lattice, space, {Country.ERG: in_company(self._dunes), Country.MASSIF: peaks})
        self.depth = self._depths()
        """For each country, how many millimetres each point lies inside it. Outside, it is negative."""
        self.water = self._water()
        """The same for the pools of the oases."""
        self.height = self._height()
        pools = lattice.staggered(self.water, -lattice.pitch / 2, lattice.pitch, lattice.pitch)
        self.room.take_discs(np.reshape(pools, (-1, 3))[:, :2], lattice.pitch * 0.8, Use.SCENERY)
        self.name_sites = take_name_sites(self.regions, self.room, self.unit)

    def _depths(self) -> dict[Country, Field]:
        """A country ends at the roads and halfway to the next. Only sand runs on under a road."""
        far = LARGEST * self.unit
        claims = {country: np.full(self.lattice.shape, -far) for country in Country}
        for country, centre, radius in self.regions:
            spread = radius * (_OASIS_SPREAD if country is Country.OASIS else _SPREAD)
            window, distance = self.lattice.around(centre, spread + far)
            claims[country][window] = np.maximum(claims[country][window], spread - distance)
        to_dunes = self.lattice.distances(self._dunes, _DUNE_REACH + far)
        under_dunes = blurred(_DUNE_REACH - to_dunes, 4) + 3 * self._ragged
        depths = {}
        for country, claim in claims.items():
            rivals = np.max([other for other in claims.values() if other is not claim], axis=0)
            depth = np.minimum(np.minimum(claim, (claim - rivals) / 2 - 2 * self.unit), self._clearance - 2)
            depth = np.maximum(depth + 4, under_dunes) if country is Country.ERG else np.minimum(depth, -under_dunes)
            depths[country] = blurred(depth, 2) + 2.6 * self._ragged
        return depths

    def _water(self) -> Field:
        """Pools are wider than high, as if seen from the south."""
        water = np.full(self.lattice.shape, -LARGEST * self.unit)
        for country, centre, radius in self.regions:
            if country is Country.OASIS:
                window, distance = self.lattice.around(centre, 2 * radius)
                flattened = np.hypot(distance, 1.2 * (self.lattice.ys[window[0], None] - centre[1]))
                water[window] = np.maximum(water[window], _POOL_SPREAD * radius - flattened)
        shores: Field = np.minimum(water + 6.5 * self._ragged, self.depth[Country.OASIS] - 4 * self.unit)
        return shores

    def _height(self) -> Field:
        """From about -1.5 in the pans to 2.5 on the peaks."""
        height = 0.8 * self.lattice.noise(self.plan.dice("height"), 95 * self.unit, 4)
        for country, lift in _LIFT.items():
            height += lift * blurred(np.tanh((self.depth[country] / self.unit + 9).clip(0) / 17), 5)
        return height


@lru_cache(maxsize=1)
def land_of(layout: Layout) -> Land:
    """The board, the marshal's sheet and the markers share one survey."""
    return Land(Plan(layout))
