"""What stands on the land: mountains, dunes, groves, camps and caravans, clear of all that is played on."""

from collections.abc import Callable, Sequence
from itertools import cycle
from typing import NamedTuple

import numpy as np

from forge.draw.scene import WASH, Group, group
from forge.draw.style import Theme
from forge.games.rally.printing.board.fields import Field
from forge.games.rally.printing.board.land import Land
from forge.games.rally.printing.board.landforms import SHAPES, dune, mesa, peak
from forge.games.rally.printing.board.pictures import Motif, picture
from forge.games.rally.printing.board.regions import Country, Region
from forge.games.rally.printing.board.room import Room, Use
from forge.geometry import Box, Point, Points, toward

_FROM_NODES = 25.0
"""What could be taken for a node's landmark keeps this far from every node, and is smaller and paler."""
_SIGHT_SCALE = 0.72
_SIGHT_TRIES = 40
_SIGHTS = {
    Country.PLAIN: (
        "caravan",
        "tree tree tree camel",
        "",
        "camp tent camel",
        "ruin tree",
        "",
        "tree bones",
        "",
        "tree tree",
    ),
    Country.ERG: ("caravan", "", "", "tent camel", "", "", "wreck", "", ""),
    Country.OASIS: ("village", "camp camel", "fort"),
    Country.PLATEAU: ("", "ruin", ""),
    Country.SALT: ("", "bones", "caravan", "", "wreck", ""),
}
"""For each country, what its regions hold in turn."""
_LITTER = ("gravel", "gravel", "gravel", "ripples", "ripples", "tuft", "tuft", "pebbles", "shrub")
_BANKSIDE = (("shrub", 1.0), ("shrub", 0.7), ("tuft", 1.1), ("shrub", 0.8), ("tuft", 0.9), ("tree", 0.5))


class Range(NamedTuple):
    """Landforms that overlap each other, and grow toward the middle of their region."""

    shape: Callable[[int, Theme], Motif]
    footing: tuple[float, float]
    """How far apart two of natural size stand at least: across, and down."""
    sizes: tuple[float, float]
    """At the region's edge, and deep inside it."""


_RANGES = {
    Country.MASSIF: Range(peak, (13.5, 7.0), (0.5, 1.7)),
    Country.PLATEAU: Range(mesa, (21.0, 8.5), (0.62, 1.5)),
    Country.ERG: Range(dune, (15.0, 5.2), (0.62, 1.6)),
}
_FULL_DEPTH = 32.0
_RANGE_PITCH = (5.5, 3.6)


class Standing(NamedTuple):
    foot: Point
    art: Group


class Scenery:
    def __init__(self, land: Land, room: Room, wadis: Sequence[Points], theme: Theme) -> None:
        self._land, self._room, self._theme = land, room, theme
        self._open = _without_roads(land)
        self._dice = land.plan.dice("scenery")
        self._standing: list[Standing] = []
        self._strewn: list[Standing] = []
        nodes = (land.plan.layout.pos[node] for node in land.plan.layout.board.nodes)
        self._to_nodes = land.lattice.distances(nodes, 2 * _FROM_NODES)
        self._barren = np.maximum(land.depth[Country.SALT], land.water)
        self._sights()
        self._groves()
        self._standing += self._range(Country.MASSIF, self._room) + self._range(Country.PLATEAU, self._room)
        self._dunes = self._range(Country.ERG, self._open)
        self._banks(wadis)
        self._litter()

    def below_roads(self) -> Group:
        return group(group(_back_to_front(self._strewn), name=WASH), _back_to_front(self._dunes))

    def beside_roads(self) -> Group:
        return group(_back_to_front(self._standing), name="scenery")

    def _sights(self) -> None:
        for country, sights in _SIGHTS.items():
            regions = (region for region in self._land.regions if region.country is country)
            for region, names in zip(regions, cycle(sights)):
                near = region.centre
                for name in names.split():
                    near = self._sight(picture(name, self._theme, hazy=True), region, near)

    def _sight(self, motif: Motif, region: Region, near: Point) -> Point:
        """It stands as near to a point as it can, and the next of its party near to it."""
        land, mirrored, scale = self._land, self._dice.random() < 0.5, self._land.unit * _SIGHT_SCALE
        for attempt in range(_SIGHT_TRIES):
            foot = toward(near, self._dice.uniform(0, 360), region.radius * (0.2 + attempt / _SIGHT_TRIES))
            box = motif.box_at(foot, scale, mirrored)
            at_home = land.lattice.at(land.depth[region.country], foot) > -3
            if (
                at_home
                and all(self._lonely((x, box.centre[1])) for x in (box.x, box.right))
                and self._room.fits(box.inset(-0.5))
            ):
                self._standing.append(Standing(foot, motif.at(foot, scale, mirrored)))
                for room in (self._room, self._open):
                    room.take(box, Use.FIRM)
                return foot
        return near

    def _groves(self) -> None:
        """Palms crowd about the water, but leave the view of it open from the south."""
        land, palm, boxes = self._land, picture("palm", self._theme, hazy=True), []
        for foot, _ in self._scattered(land.depth[Country.OASIS], 0, (6.2, 4.8)):
            scale, mirrored = land.unit * self._dice.uniform(0.55, 0.85), self._dice.random() < 0.5
            box = palm.box_at(foot, scale, mirrored)
            shore = -max(land.lattice.at(land.water, point) for point in (foot, box.centre)) / land.unit
            wanted = shore > 0.5 and self._dice.random() < 1.0 - shore / 40
            if wanted and self._lonely(box.centre) and self._room.allows(box, Use.SCENERY):
                self._standing.append(Standing(foot, palm.at(foot, scale, mirrored)))
                boxes.append(box)
        self._take(boxes)

    def _range(self, country: Country, room: Room) -> list[Standing]:
        """The largest choose first."""
        land, (shape, footing, (least, most)) = self._land, _RANGES[country]
        feet, found, boxes = Room(room.inside.right, room.inside.bottom, room.inside), [], []
        for (x, y), depth in sorted(self._scattered(land.depth[country], 1, _RANGE_PITCH), key=lambda spot: -spot[1]):
            size = (least + (most - least) * min(depth / _FULL_DEPTH, 1)) * self._dice.uniform(0.75, 1.1) * land.unit
            ground = Box.about((x, y), footing[0] * size, footing[1] * size)
            if not (
                room.inside.x < x < room.inside.right and room.inside.y < y < room.inside.bottom and feet.allows(ground)
            ):
                continue
            motif = shape(self._dice.randrange(SHAPES), self._theme)
            for scale in (size, size * 0.72):
                foot = (x, y + motif.box.height * scale / 4)
                if room.allows(box := motif.box_at(foot, scale)):
                    found.append(Standing(foot, motif.at(foot, scale)))
                    boxes.append(box)
                    feet.take(ground, Use.SCENERY)
                    break
        self._take(boxes)
        return found

    def _banks(self, wadis: Sequence[Points]) -> None:
        for course in wadis:
            for x, y in course[len(course) // 4 :].tolist():
                name, scale = self._dice.choice(_BANKSIDE)
                foot = toward((x, y), self._dice.uniform(0, 360), self._dice.uniform(4, 8) * self._land.unit)
                if name != "tree" or self._lonely(foot):
                    self._strew(name, foot, scale, self._standing)

    def _litter(self) -> None:
        land = self._land
        patches = land.lattice.noise(land.plan.dice("litter"), 40 * land.unit, 1)
        for foot, _ in self._scattered(-land.depth[Country.ERG], 2, (9, 7)):
            if self._dice.random() < 0.5 + 0.6 * land.lattice.at(patches, foot):
                self._strew(self._dice.choice(_LITTER), foot, self._dice.uniform(0.8, 1.2), self._strewn)

    def _strew(self, name: str, foot: Point, scale: float, layer: list[Standing]) -> None:
        motif, land = picture(name, self._theme, hazy=name == "tree"), self._land
        box = motif.box_at(foot, scale * land.unit)
        if land.lattice.at(self._barren, foot) < -2 and self._room.allows(box):
            layer.append(Standing(foot, motif.at(foot, scale * land.unit)))
            self._room.take(box, Use.SCENERY)

    def _scattered(self, depth: Field, least: float, pitch: tuple[float, float]) -> list[tuple[Point, float]]:
        """Points in shaken rows that lie deep enough in a field, each with its depth."""
        unit, shake = self._land.unit, self._dice.uniform
        across, down = pitch[0] * unit, pitch[1] * unit
        spots = self._land.lattice.staggered(depth / unit, least, across, down)
        return [((x + shake(-0.35, 0.35) * across, y + shake(-0.35, 0.35) * down), here) for x, y, here in spots]

    def _lonely(self, point: Point) -> bool:
        return self._land.lattice.at(self._to_nodes, point) > _FROM_NODES

    def _take(self, boxes: list[Box]) -> None:
        for box in boxes:
            self._room.take(box, Use.SCENERY)


def _without_roads(land: Land) -> Room:
    """Dunes run on under roads and dots, but not under water or what must be read."""
    plan = land.plan
    room = Room(plan.layout.width, plan.layout.height, plan.grid.inside)
    room.uses[land.room.uses == Use.SCENERY] = Use.SCENERY
    names = (*(name.box for name in plan.names.values()), *(box for _, box in land.name_sites))
    for box in (*plan.landmarks.values(), *names):
        room.take(box, Use.FIRM)
    return room


def _back_to_front(things: list[Standing]) -> list[Group]:
    return [thing.art for thing in sorted(things, key=lambda thing: thing.foot[1])]
