"""What stands on the land: mountains, woods, dunes, camps and caravans, clear of all that is played on."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
import shapely

from forge.draw.room import Room, Use
from forge.draw.scene import WASH, Group, group
from forge.draw.style import Style
from forge.games.rally.printing.board.cover import FROM_NODES, Bed, Planter, Upright
from forge.games.rally.printing.board.fields import Field
from forge.games.rally.printing.board.land import Land
from forge.games.rally.printing.board.motif import Motif
from forge.games.rally.printing.board.pictures import picture
from forge.games.rally.printing.board.regions import Region
from forge.geometry import Point, Points

_SIGHT_SCALES = (0.64, 0.8)
_SIGHT_TRIES = 24
_CLEARING_MM = 3.0
"""Around a landmark, so that it stands out from a wood."""
_FROM_A_TWIN = 60.0
"""No castle is invented so near to a castle that drivers steer by."""
_BANK_MM = 8.5


class Scenery:
    def __init__(self, land: Land, style: Style) -> None:
        self._land, self._theme, rivers = land, style.theme, land.rivers + land.own_rivers
        self._room, self._open = land.room.copy(), _without_roads(land)
        self._landmarks = defaultdict[str, list[Point]](list)
        for node, box in land.plan.landmarks.items():
            self._landmarks[land.landscape.landmark(land.plan.layout.board.nodes[node].landmark)].append(box.centre)
        self._layers: dict[str, list[Upright]] = {"upright": [], "flat": [], "faint": []}
        # A sign covers whatever stands behind it, so the room that is kept for signs need not stay bald.
        self._room.uses[self._room.uses == Use.KEPT.value] = Use.FREE
        self._keep_clear(rivers)
        for region in land.regions:
            self._sights(region)
        planters = Planter(land, self._room, style), Planter(land, self._open, style)
        on_dunes = [planter.afresh() for planter in planters]
        for bed in self._beds(rivers):
            if not (style.low_ink and bed.cover.lies == "faint"):
                planter = (on_dunes if bed.dunes == "only" else planters)[bed.cover.lies == "flat"]
                self._layers[bed.cover.lies] += planter.planted(bed)

    def below_roads(self) -> Group:
        return group(group(_back_to_front(self._layers["faint"]), name=WASH), _back_to_front(self._layers["flat"]))

    def beside_roads(self) -> Group:
        return group(_back_to_front(self._layers["upright"]), name="scenery")

    def _keep_clear(self, rivers: Sequence[Points]) -> None:
        land = self._land
        shores = [
            np.array(ring.coords)
            for kind, _, area in land.features
            if area.area and land.landscape.countries[kind].bare
            for ring in shapely.get_parts(area.boundary)
        ]
        for room in (self._room, self._open):
            room.take_lines(rivers, 0.4 * land.landscape.river.width * land.unit, Use.SCENERY)
            room.take_lines(shores, 1, Use.SCENERY)
            if land.background:
                room.take(land.background, Use.SCENERY)
        for box in land.plan.landmarks.values():
            self._room.take(box.inset(-_CLEARING_MM), Use.SCENERY)

    def _beds(self, rivers: Sequence[Points]) -> Iterator[Bed]:
        land, landscape = self._land, self._land.landscape
        off: tuple[Field, ...]
        ashore, of_dunes = land.bare + 1.5 * land.unit, landscape.dune.country
        for name, country in sorted(landscape.countries.items(), key=lambda named: -named[1].height):
            off, anywhere = () if country.bare else (ashore,), country.bare or name == of_dunes
            for number, cover in enumerate(country.cover if name in land.reach else ()):
                yield Bed(f"{name} {number}", cover, land.reach[name], off, "too" if anywhere else "never")
        sand = [land.reach[of_dunes]] if of_dunes in land.reach else []
        for number, cover in enumerate(landscape.countries[of_dunes].cover):
            off = ashore, *(depth - (cover.inset + 2) * land.unit for depth in sand)
            yield Bed(f"{of_dunes} {number}", cover, land.dunes.depth, off, "only")
        off = ashore, *(depth + 2 * land.unit for depth in sand)
        if rivers:
            banks = land.lattice.clearance(land.lattice.holding(np.vstack(rivers)), 2 * _BANK_MM * land.unit)
            for number, cover in enumerate(landscape.river.cover):
                yield Bed(f"bank {number}", cover, _BANK_MM * land.unit - banks, off)
        for number, cover in enumerate(landscape.cover):
            yield Bed(f"all {number}", cover, land.lattice.to_edge() + 2 * _BANK_MM * land.unit, off)

    def _sights(self, region: Region) -> None:
        land = self._land
        name = region.basin if region in land.basins else region.country
        if name and (parties := land.landscape.countries[name].sights):
            dice, near = region.chance.of("sights").dice(), region.heart
            for sight in dice.choice(parties):
                own = Random(dice.random())
                if all(math.dist(region.heart, twin) > _FROM_A_TWIN for twin in self._landmarks[sight]):
                    near = self._sight(picture(sight, self._theme, hazy=True), name, near, own)

    def _sight(self, motif: Motif, country: str, near: Point, dice: Random) -> Point:
        """It stands as near to a point as it can, and the next of its party beside it."""
        land, mirrored = self._land, dice.random() < 0.5
        scale, bare = land.unit * dice.uniform(*_SIGHT_SCALES), land.landscape.countries[country].bare
        for attempt in range(_SIGHT_TRIES):
            reach = (5 + attempt) * land.unit
            foot = (
                near[0] + reach * dice.choice((-1, 1)) * dice.uniform(0.5, 1),
                near[1] + reach * dice.uniform(-0.6, 0.6),
            )
            box = motif.box_at(foot, scale, mirrored)
            ends = np.array([(box.x, foot[1]), (box.right, foot[1]), box.centre])
            if (
                self._room.fits(box.inset(-0.5))
                and land.room.allows(box)
                and land.lattice.values(land.depth[country], ends).min() > (1 if bare else -3)
                and (bare or land.lattice.values(land.bare, ends).max() < -1.5)
                and land.lattice.values(land.to_nodes, ends).min() > FROM_NODES
            ):
                # It gives way to a hazard's ground, but does not move for it.
                if country == land.landscape.dune.country or land.dunes.under(ends, np.array([box] * 3)).max() < 0:
                    self._layers["upright"].append(Upright(foot[1], motif.at(foot, scale, mirrored)))
                for room in (self._room, self._open):
                    room.take(box, Use.FIRM)
                return foot
        return near


def _without_roads(land: Land) -> Room:
    """What lies flat runs on under roads and dots, but not under what must be read."""
    plan = land.plan
    room = Room(plan.layout.width, plan.layout.height, plan.grid.inside)
    for box in (
        *plan.landmarks.values(),
        *(name.box for name in plan.names.values()),
        *(site.box for site in land.names),
    ):
        room.take(box, Use.FIRM)
    return room


def _back_to_front(things: list[Upright]) -> list[Group]:
    return [thing.art for thing in sorted(things, key=lambda thing: thing.y)]
