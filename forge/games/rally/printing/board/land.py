"""The lie of the land: how far each country reaches, and how high the ground is.

The board's size decides where the countries lie. Roads, landmarks, features and hazards each change only what is
beside them.
"""

import math
from collections import defaultdict
from functools import lru_cache

import numpy as np

from forge.draw.bounds import holds
from forge.draw.room import Use
from forge.draw.style import Style
from forge.games.rally.printing.board.chance import Chance
from forge.games.rally.printing.board.dunes import Dunes
from forge.games.rally.printing.board.features import covered, shapes
from forge.games.rally.printing.board.fields import Field, Lattice, Mask, blurred, flooded
from forge.games.rally.printing.board.grid import Grid
from forge.games.rally.printing.board.pictures import feature_box
from forge.games.rally.printing.board.plan import Plan
from forge.games.rally.printing.board.regions import GAP, PITCH, Region, regions
from forge.games.rally.printing.board.relief import Relief, measured
from forge.games.rally.printing.board.rivers import invented_courses, own_courses
from forge.games.rally.printing.board.sites import name_sites, take_compass_site
from forge.games.rally.track.landscapes.looks import landscape_in, styled
from forge.games.rally.track.layout import Layout
from forge.games.rally.track.rally import Rally, RallyTrack
from forge.games.rally.track.schema import RallyGraph
from forge.geometry import Point, toward

_AREA_LIMITS = (500_000.0, 3_000_000.0)
"""Square millimetres of scenery at its natural size. A board with more has its scenery drawn larger."""
_AREA_A_DOT = 1000.0
_LEVELS = tuple(np.linspace(-1.3, 2.1, 16).tolist())
_FAR = 24.0
"""Depths are told apart up to this, inside a country and outside it."""
_NEAR = 16.0
_BASIN_RADII = (36.0, 48.0)
_POOL_RADIUS = 17.0
_POOL_SHORE = 5.5
_BY_NODES = 11.0
"""What names and signs take around a node."""
_BY_A_LANDMARK = 18.0
_BY_A_ROAD = 21.0


class Land:
    def __init__(self, layout: Layout, graph: RallyGraph, style: Style) -> None:
        self.landscape = landscape = landscape_in(style.theme)
        inside = Grid(layout).inside
        self.chance = Chance(f"{round(layout.width)} {round(layout.height)}")
        self.unit = unit = max(1.0, math.sqrt(inside.width * inside.height / _budget(len(layout.pos))))
        """The scale of the scenery."""
        self.lattice = lattice = Lattice(inside, unit)
        self.features = shapes(graph.features, landscape, layout, inside)
        self.background = layout.box_around(graph.background.corners) if graph.background else None
        self.labels = {shape.label.upper() for shape in self.features} | {
            node.label.upper() for node in layout.board.nodes.values()
        }
        """The designer's own, which no invented name repeats."""
        pictures = [feature_box(shape, landscape) for shape in self.features if shape.is_picture]
        self.plan = plan = Plan(layout, style, pictures)
        self.room = plan.room.copy()
        """With the compass, and the names of features and regions."""
        self.own_rivers, areas = own_courses(self), covered(self.features, lattice)
        self.compass = take_compass_site(lattice, self.room, own := self._own_places(areas))
        if self.background:
            self.room.take(self.background, Use.SCENERY)
        self.to_nodes = lattice.distances((layout.pos[node] for node in layout.board.nodes), (GAP + 2 * _NEAR) * unit)
        self._ragged = lattice.noise(self.chance.of("shores").dice(), 22 * unit, 3) * unit
        self._lobed = lattice.noise(self.chance.of("bays").dice(), 17 * unit, 1) * unit
        self._to_roads = lattice.clearance(plan.roads.taken_near(lattice.xs, lattice.ys), (GAP + 1) * unit)
        real = _real_relief(self, graph)
        lie = real.height if real else lattice.noise(self.chance.of("lie").dice(), 105 * unit, 1)
        space = np.minimum(np.minimum(self._to_roads, self.to_nodes - _BY_NODES), 1.4 * lattice.to_edge())
        countries = {
            name: kind for name, kind in landscape.countries.items() if "water" in graph.invent or not kind.basin
        }
        self.regions = regions(lattice, countries, lie, bool(real), space, self.chance)
        self.depth: defaultdict[str, Field] = defaultdict(lambda: np.full(lattice.shape, -_FAR * unit))
        """For each country, how many millimetres each point lies inside what was invented of it. Outside, below 0."""
        self._deal()
        self.relief = real or Relief(self._height(), _LEVELS)
        self._line_roads()
        self._suit_landmarks()
        self.basins = [region for region in self.regions if region.basin and region.roomy]
        self._fill_basins(own)
        self.reach = self._give_way_to(areas)
        """The same as `depth`, with the features."""
        bare = [depth for name, depth in self.reach.items() if landscape.countries[name].bare]
        self.bare: Field = np.maximum.reduce([np.full(lattice.shape, -_FAR), *bare])
        """The same for water and the like."""
        tongues = lattice.noise(self.chance.of("dunes").dice(), 7 * unit, 1) * unit
        self.dunes = Dunes(plan, lattice, 2.5 * self._ragged + 3.4 * tongues)
        self.hidden = bool(self.background and holds(self.background, inside))
        """Whether the designer's background covers all of the map."""
        self.rivers = [] if self.hidden else invented_courses(self)
        self.names = name_sites(self, "names" in graph.invent)

    def _own_places(self, areas: dict[str, Mask]) -> Mask:
        """The designer's background, rivers and lakes."""
        mask = self.lattice.holding(np.vstack([np.zeros((0, 2)), *self.own_rivers]))
        for kind, area in areas.items():
            mask |= area & self.landscape.countries[kind].bare
        if box := self.background:
            mask[self.lattice.within(box.x, box.y, box.right, box.bottom)] = True
        return mask

    def _claim(self, country: str, depth: Field) -> None:
        """The others draw back."""
        for other, theirs in self.depth.items():
            if other != country:
                np.minimum(theirs, -depth - 2 * self.unit, out=theirs)
        if country in self.landscape.countries:
            self.depth[country] = np.maximum(self.depth[country], depth)

    def _deal(self) -> None:
        """A country ends halfway to the next one's seeds, on a wandering line."""
        seeds, unit = defaultdict(list), self.unit
        for region in self.regions:
            seeds[region.country].append(region.seed)
        distances = {
            country: self.lattice.distances(points, 1.4 * PITCH * unit)
            + 11 * unit * self.lattice.noise(self.chance.of(country).dice(), 36 * unit, 1)
            for country, points in seeds.items()
        }
        for country in filter(None, distances):
            rivals = [other for name, other in distances.items() if name != country] or [
                np.full(self.lattice.shape, np.inf)
            ]
            depth = np.minimum((np.minimum.reduce(rivals) - distances[country]) / 2, _FAR * unit)
            self.depth[country] = blurred(depth, 1) - 1.5 * unit + 2.2 * self._ragged

    def _height(self) -> Field:
        """From about -1.5 in the lowlands to 2.5 on the peaks."""
        height = 0.7 * self.lattice.noise(self.chance.of("height").dice(), 95 * self.unit, 4)
        for country, depth in self.depth.items():
            height += self.landscape.countries[country].height * np.tanh((depth / self.unit + 9).clip(0) / 17)
        return blurred(height, 4)

    def _line_roads(self) -> None:
        layout, along = self.plan.layout, defaultdict[str, list[Point]](list)
        for road in layout.board.roads:
            if country := self.landscape.beside.get(road.edge.surface):
                along[country] += [layout.pos[dot] for dot in road.dots[1:-1]]
        self._gather(along, _BY_A_ROAD)

    def _suit_landmarks(self) -> None:
        """Each stands at the edge of its own country, which lies behind it as seen from its node."""
        board, behind = self.plan.layout.board, defaultdict[str, list[Point]](list)
        for node, box in self.plan.landmarks.items():
            if country := self.landscape.beside.get(self.landscape.landmark(board.nodes[node].landmark)):
                behind[country].append(toward(box.centre, board.landmark_bearing(node), 7))
        self._gather(behind, _BY_A_LANDMARK)

    def _gather(self, points: dict[str, list[Point]], radius: float) -> None:
        for country in sorted(points):
            distance = self.lattice.distances(points[country], (radius + _FAR) * self.unit)
            depth = radius * self.unit - distance + 3 * self._ragged + 5 * self._lobed
            # Far from its points a claim falls off steeply, and leaves the others as deep as they were.
            self._claim(country, np.where(depth < -8 * self.unit, -(_FAR + 9) * self.unit, depth))

    def _fill_basins(self, own: Mask) -> None:
        """A basin spreads from its region's heart, and stops short of roads, names, landmarks and `own` places."""
        lattice, unit, countries = self.lattice, self.unit, self.landscape.countries
        near = lattice.clearance(self.plan.room.taken_near(lattice.xs, lattice.ys) | own, _NEAR * unit) - 3.5 * unit
        filled = defaultdict[str, Field](lambda: np.full(lattice.shape, -(_FAR + 9) * unit))
        pools = defaultdict[str, Field](filled.default_factory)
        for region in self.basins:
            window, depth = self._basin(region, region.seed, region.chance.dice().uniform(*_BASIN_RADII))
            filled[region.basin][window] = np.maximum(filled[region.basin][window], depth)
            if pool := countries[region.basin].pool:
                window, depth = self._basin(region, region.heart, _POOL_RADIUS)
                shore = np.minimum(filled[region.basin][window], near[window]) - _POOL_SHORE * unit
                pools[pool][window] = np.maximum(pools[pool][window], np.minimum(depth, shore))
        for country in sorted(filled):
            self._claim(country, blurred(np.minimum(filled[country], near), 2) + 2 * self._ragged)
        for country, depth in pools.items():
            self.depth[country] = np.maximum(self.depth[country], blurred(depth, 1))

    def _basin(self, region: Region, middle: Point, radius: float) -> tuple[tuple[slice, slice], Field]:
        """It is wider than high, as if seen from the south, and keeps to the heart's side of every road."""
        lattice, radius = self.lattice, radius * self.unit
        window, distance = lattice.around(middle, 1.3 * radius + 12 * self.unit)
        flattened = np.hypot(distance, 0.7 * (lattice.ys[window[0], None] - middle[1]))
        shore = 5 * self._ragged[window] + radius / self.unit / 4 * self._lobed[window]
        reached = flooded(lattice.holding(np.array([region.heart]))[window], self._to_roads[window] > 0)
        depth = radius - flattened + shore
        return window, np.where(reached, depth, np.minimum(depth, -6 * self.unit))

    def _give_way_to(self, areas: dict[str, Mask]) -> dict[str, Field]:
        far = _FAR * self.unit
        if areas:
            self._claim("", self.lattice.depth_in(np.logical_or.reduce(list(areas.values())), far) + self.unit)
        own = {kind: np.maximum(self.depth[kind], self.lattice.depth_in(area, far)) for kind, area in areas.items()}
        return {**self.depth, **own}


def _budget(dots: int) -> float:
    """It grows in a few large steps, so that one more dot seldom changes the scale of all."""
    least, most = _AREA_LIMITS
    return min(least * 2.0 ** max(0, round(math.log2(_AREA_A_DOT * dots / least))), most)


def _real_relief(land: Land, graph: RallyGraph) -> Relief | None:
    if not graph.elevations:
        return None
    given, (x, y, width, height) = np.array(graph.elevations), land.plan.layout.terrain
    points = land.plan.layout.on_paper(given[:, :2])
    shown = ((points >= (x, y)) & (points <= (x + width, y + height))).all(axis=1)
    relief = measured(land.lattice, points[shown], given[shown, 2]) if shown.any() else None
    return relief if relief and relief.levels else None


def land_of(rally: Rally, style: Style) -> Land:
    """The board, the marshal's sheet and the markers share one survey."""
    return _surveyed(rally.track, rally.layout, styled(rally, style))


@lru_cache(maxsize=1)
def _surveyed(track: RallyTrack, layout: Layout, style: Style) -> Land:
    return Land(layout, track.file.graph, style)
