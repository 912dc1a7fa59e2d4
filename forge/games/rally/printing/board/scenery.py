"""What stands on the land: mountains, dunes, groves, camps and caravans, clear of all that is played on."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from forge.draw.scene import WASH, Group, group
from forge.draw.style import Theme
from forge.games.rally.printing.board.fields import Field
from forge.games.rally.printing.board.land import Country, Land, Region
from forge.games.rally.printing.board.landforms import SHAPES, dune, mesa, peak
from forge.games.rally.printing.board.pictures import Motif, picture
from forge.games.rally.printing.board.room import Use
from forge.geometry import Box, Point, Points, toward

_FROM_NODES = 24.0
"""What could be taken for a node's landmark keeps this far from every node."""
_SIGHTS = {
    Country.PLAIN: (
        ("caravan",),
        ("camp", "camel", "camel"),
        ("ruin", "bones"),
        ("tree", "tree", "tree", "camel"),
        ("fort",),
    ),
    Country.ERG: (("caravan",), (), ("wreck",), ("tent", "camel"), ()),
    Country.OASIS: (("village",), ("camp", "camel"), ("fort",)),
    Country.PLATEAU: ((), ("ruin",), ("tower",)),
    Country.SALT: ((), ("caravan",), ("bones",)),
}
"""For each country, what its regions hold in turn."""
_LITTER = ("gravel", "gravel", "gravel", "ripples", "ripples", "tuft", "tuft", "pebbles", "shrub")


class Standing(NamedTuple):
    foot: Point
    art: Group


class Scenery:
    def __init__(self, land: Land, wadis: Sequence[Points], theme: Theme) -> None:
        self.land, self.theme = land, theme
        self.dice = land.plan.dice("scenery")
        self.standing: list[Standing] = []
        self.dunes: list[Standing] = []
        """They lie under the roads."""
        self.litter: list[Standing] = []
        self._to_nodes = np.full(land.lattice.shape, np.inf)
        for node in land.plan.layout.board.nodes:
            window, distance = land.lattice.around(land.plan.layout.pos[node], _FROM_NODES + land.lattice.pitch)
            self._to_nodes[window] = np.minimum(self._to_nodes[window], distance)
        self._sights()
        self._groves()
        self._range(Country.MASSIF, peak, (12.5, 6.2))
        self._range(Country.PLATEAU, mesa, (19, 10.5))
        self._dune_fields()
        self._banks(wadis)
        self._litter()

    def below_roads(self) -> Group:
        return group(group(_back_to_front(self.litter), name=WASH), _back_to_front(self.dunes))

    def beside_roads(self) -> Group:
        return group(_back_to_front(self.standing), name="scenery")

    def _sights(self) -> None:
        for country, sights in _SIGHTS.items():
            regions = (region for region in self.land.regions if region.country is country)
            for number, region in enumerate(regions):
                for name in sights[number % len(sights)]:
                    self._sight(picture(name, self.theme), region)

    def _sight(self, motif: Motif, region: Region) -> None:
        land, mirrored = self.land, self.dice.random() < 0.5
        for attempt in range(40):
            foot = toward(region.centre, self.dice.uniform(0, 360), region.radius * (0.15 + attempt / 36))
            scale = land.unit * (1 - attempt / 130)
            box = motif.box_at(foot, scale, mirrored)
            dry = all(land.lattice.at(land.water, (x, foot[1])) < -2 for x in (box.x, foot[0], box.right))
            if dry and self._lonely(box.centre) and land.room.fits(box.inset(-1)):
                self.standing.append(Standing(foot, motif.at(foot, scale, mirrored)))
                land.reserve(box.inset(-1))
                return

    def _groves(self) -> None:
        """Palms crowd about the water, but leave the view of it open from the south."""
        land, palm, boxes = self.land, picture("palm", self.theme), []
        for foot, _ in self._scattered(land.depth[Country.OASIS], 1.0, (5.6, 4.4)):
            scale, mirrored = land.unit * self.dice.uniform(0.55, 0.85), self.dice.random() < 0.5
            box = palm.box_at(foot, scale, mirrored)
            shore = -land.lattice.at(land.water, foot) / land.unit
            wanted = (
                shore > 1 and self.dice.random() < 1.15 - shore / 22 and land.lattice.at(land.water, box.centre) < -1
            )
            if wanted and self._lonely(box.centre) and land.room.allows(box, Use.SCENERY):
                self.standing.append(Standing(foot, palm.at(foot, scale, mirrored)))
                boxes.append(box)
        self._take(boxes)

    def _range(self, country: Country, landform: Callable[[int, Theme], Motif], pitch: tuple[float, float]) -> None:
        """Landforms overlap each other, and grow toward the middle of their region."""
        land, boxes = self.land, []
        for foot, depth in self._scattered(land.depth[country], 0.5, pitch):
            motif = landform(self.dice.randrange(SHAPES), self.theme)
            size = min(0.45 + depth / 30, 1.3) * self.dice.uniform(0.8, 1.15) * land.unit
            foot = (foot[0], foot[1] + 4 * size)
            for scale in (size, size * 0.75, size * 0.55):
                if scale > 0.36 * land.unit and land.room.allows(box := motif.box_at(foot, scale)):
                    self.standing.append(Standing(foot, motif.at(foot, scale)))
                    boxes.append(box)
                    break
        self._take(boxes)

    def _dune_fields(self) -> None:
        """Dunes run on under roads and dots, but not under what must be read."""
        land, boxes = self.land, []
        for foot, depth in self._scattered(land.depth[Country.ERG], 1.5, (14, 5.4)):
            motif = dune(self.dice.randrange(SHAPES), self.theme)
            size = min(0.42 + depth / 26, 1.15) * self.dice.uniform(0.85, 1.15) * land.unit
            foot = (foot[0], foot[1] + 2 * size)
            for scale in (size, size * 0.6):
                if land.open.allows(box := motif.box_at(foot, scale)):
                    self.dunes.append(Standing(foot, motif.at(foot, scale)))
                    boxes.append(box)
                    break
        self._take(boxes)

    def _banks(self, wadis: Sequence[Points]) -> None:
        for course in wadis:
            for x, y in course[len(course) // 4 :].tolist():
                name, scale = self.dice.choice((("shrub", 1), ("shrub", 0.8), ("tuft", 0.9), ("tree", 0.5)))
                foot = toward((x, y), self.dice.uniform(0, 360), self.dice.uniform(3.5, 7) * self.land.unit)
                if name != "tree" or self._lonely(foot):
                    self._strew(name, foot, scale, self.standing)

    def _litter(self) -> None:
        land = self.land
        wet_or_soft = np.max([land.depth[Country.SALT], land.depth[Country.ERG], land.water], axis=0)
        patches = land.lattice.noise(land.plan.dice("litter"), 40 * land.unit, 1)
        for foot, _ in self._scattered(-wet_or_soft, 3, (10, 8)):
            if self.dice.random() < 0.45 + 0.6 * land.lattice.at(patches, foot):
                self._strew(self.dice.choice(_LITTER), foot, self.dice.uniform(0.8, 1.2), self.litter)

    def _strew(self, name: str, foot: Point, scale: float, layer: list[Standing]) -> None:
        motif, land = picture(name, self.theme), self.land
        box = motif.box_at(foot, scale * land.unit)
        if land.lattice.at(land.water, foot) < -1 and land.room.allows(box):
            layer.append(Standing(foot, motif.at(foot, scale * land.unit)))
            land.room.take(box, Use.SCENERY)

    def _scattered(self, depth: Field, least: float, pitch: tuple[float, float]) -> Iterator[tuple[Point, float]]:
        """Points in shaken, staggered rows that lie deep enough in a field, each with its depth."""
        lattice, unit = self.land.lattice, self.land.unit
        across, down = pitch[0] * unit, pitch[1] * unit
        for row, y in enumerate(np.arange(lattice.ys[0], lattice.ys[-1], down).tolist()):
            xs = np.arange(lattice.xs[0] + row % 2 * across / 2, lattice.xs[-1], across)
            depths = (
                depth[
                    round((y - lattice.ys[0]) / lattice.pitch),
                    ((xs - lattice.xs[0]) / lattice.pitch).round().astype(int),
                ]
                / unit
            )
            for x, here in zip(xs[depths > least].tolist(), depths[depths > least].tolist(), strict=True):
                yield (x + self.dice.uniform(-0.3, 0.3) * across, y + self.dice.uniform(-0.3, 0.3) * down), here

    def _lonely(self, point: Point) -> bool:
        return self.land.lattice.at(self._to_nodes, point) > _FROM_NODES

    def _take(self, boxes: list[Box]) -> None:
        for box in boxes:
            self.land.room.take(box, Use.SCENERY)


def _back_to_front(things: list[Standing]) -> list[Group]:
    return [thing.art for thing in sorted(things, key=lambda thing: thing.foot[1])]
