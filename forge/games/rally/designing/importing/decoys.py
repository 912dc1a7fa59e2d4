"""Roads that no stage drives. They fill the land, link the stages, and hide the route among wrong turns."""

import cmath
import math
import random
from collections.abc import Callable, Sequence
from itertools import combinations, pairwise, product

import networkx as nx
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from forge.games.rally.designing.importing.following import legs_of
from forge.games.rally.designing.importing.survey import NamedPoint
from forge.games.rally.designing.importing.tracing import Spaced
from forge.games.rally.designing.web import Web, follow
from forge.games.rally.track.blockades import COSTLY
from forge.geometry import Points, evenly_along

_HUBS_APART = 5.5
_OFF_THE_ROADS = (3.2, 4.8)
"""For a junction: at first, and in land that stayed bare."""
_LONGEST = (9.5, 16)
"""Of a new road: as a rule, and where it alone joins two parts of the web."""
_BETWEEN_JUNCTIONS = 4
"""Along a route, so that a hazard has room between them."""
_NARROWEST_FORK = math.radians(62)
_CLEARANCE = 1.7
_SMALLEST_RING = 17
_TEMPTING = 20
"""A way round of up to this many steps is one that a pursuer might take, so it must be no shortcut."""
_SWING = (0.04, 0.15)
_SMOOTHING = 2


def add_decoys(
    web: Web, routes: Sequence[Sequence[int]], places: Sequence[NamedPoint], land: BaseGeometry, rng: random.Random
) -> None:
    """`land` is where they may run. Places off the routes become their junctions."""
    real, ends = set(web.graph), {end for route in routes for end in (route[0], route[-1])}
    decoys = _Decoys(web, routes, land, rng)
    decoys.add_hubs(places, _OFF_THE_ROADS[0])
    pairs = decoys.pairs(_LONGEST[0], links=True)
    # A start with one road would tell the first turn, and a chip beside it would have no way round.
    decoys.join([pair for pair in pairs if ends & set(pair)], lambda a, b: min(map(web.graph.degree, (a, b))) < 2)
    decoys.fill(pairs, decoys.pairs(_LONGEST[1], links=True))
    # Where roads came to nothing, the land is bare again.
    decoys = _Decoys(web, routes, land, rng)
    decoys.add_hubs([], _OFF_THE_ROADS[1])
    decoys.fill(*(decoys.pairs(longest, links=False) for longest in _LONGEST))
    _let_flow(web, real)


def _let_flow(web: Web, real: set[int]) -> None:
    """The two straightest roads at each junction become one, so that the route is not the only road that sweeps on."""
    through = {
        dot: min(combinations(web.graph[dot], 2), key=lambda pair: -math.dist(*web.line(pair)))
        for dot in web.graph
        if dot not in real and len(web.graph[dot]) > 1 and not web.labels.get(dot)
    }
    for _ in range(_SMOOTHING):
        for dot, pair in through.items():
            x, y = (web.line(pair).mean(axis=0) + web.pos[dot]) / 2
            web.pos[dot] = x, y
    for road in web.roads():
        if len(road) > 2 and road[1] not in real:
            web.graph.remove_nodes_from(road[1:-1])
            web.lay(road[0], road[-1], web.line(road))


def _trim_dead_ends(web: Web, hubs: set[int]) -> None:
    """Also the parts that reach no route, and places that no road reaches."""
    real = [dot for dot in web.graph if dot < min(hubs, default=math.inf)]
    for part in list(nx.connected_components(web.graph)):
        if part.isdisjoint(real):
            web.graph.remove_nodes_from(part)
    while ends := [hub for hub in hubs if hub in web.graph and len(web.graph[hub]) == 1 and hub not in web.labels]:
        web.graph.remove_nodes_from(follow(web.graph.adj, ends[0], min(web.graph[ends[0]]), web.is_node)[:-1])
    web.labels = {dot: label for dot, label in web.labels.items() if dot in web.graph}


class _Decoys:
    def __init__(self, web: Web, routes: Sequence[Sequence[int]], land: BaseGeometry, rng: random.Random) -> None:
        self.web, self.land, self.rng = web, land, rng
        self.shore = land.buffer(0.6)
        shapely.prepare([self.land, self.shore])
        self.real, self.hubs = set(web.graph), set[int]()
        self.positions = [{dot: at for at, dot in enumerate(route)} for route in routes]
        self.legs = [len(route) / legs_of(len(route) - 1) for route in routes]
        self.off_route: nx.Graph[int] = web.graph.copy()
        self.off_route.remove_edges_from(step for route in routes for step in pairwise(route))
        self.points = web.line(list(web.graph)) @ (1, 1j)
        self.parts: nx.utils.UnionFind[int] = nx.utils.UnionFind()
        for part in nx.connected_components(web.graph):
            self.parts.union(*part)

    def add_hubs(self, places: Sequence[NamedPoint], clear: float) -> None:
        """The places, then along the rim so that no sheet stays empty, then wherever there is room."""
        roads, spaced = shapely.STRtree(np.asarray(shapely.points(self.web.line(list(self.real))))), Spaced(_HUBS_APART)
        west, south, east, north = self.land.bounds
        rim = evenly_along(shapely.get_coordinates(self.land.envelope), math.ceil(self.land.envelope.length))
        inward = np.sign(((west + east) / 2, (south + north) / 2) - rim)
        rim += inward * [[0.3 + 1.7 * self.rng.random() ** 2] for _ in rim]
        count = round(2 * self.land.area)
        anywhere = [(self.rng.uniform(west, east), self.rng.uniform(south, north)) for _ in range(count)]
        points = np.vstack([np.reshape([place.pos for place in places], (-1, 2)), rim, *anywhere])
        room = roads.query_nearest(np.asarray(shapely.points(points)), return_distance=True, all_matches=False)[1]
        dry = shapely.contains_xy(self.land, *points.T) & (room > clear)
        for number, point in enumerate(points.tolist()):
            name = places[number].name if number < len(places) else ""
            if (dry[number] or (name and room[number] > 2)) and spaced.admit(point, 2.5 if name else None):
                self.hubs.add(hub := self.web.add_dot(point))
                self.off_route.add_node(hub)
                self.web.labels |= {hub: name} if name else {}
        self.points = self.web.line(list(self.web.graph)) @ (1, 1j)

    def pairs(self, longest: float, links: bool) -> list[tuple[int, int]]:
        """The ends of possible roads, about the shortest first. `links` lead from one stage straight to another."""
        dots = sorted(self.real | self.hubs)
        points = np.asarray(shapely.points(self.web.line(dots)))
        skipped = 0 if links else len(self.real)
        second, first = shapely.STRtree(points).query(points[skipped:], "dwithin", longest) + np.array([[skipped], [0]])
        found = [
            (math.dist(self.web.pos[a], self.web.pos[b]) * self.rng.uniform(1, 1.25) * (1 + (b in self.real) / 2), a, b)
            for a, b in ((dots[a], dots[b]) for a, b in zip(first.tolist(), second.tolist(), strict=True) if a < b)
            if b in self.hubs or not any(a in route and b in route for route in self.positions)
        ]
        return [(a, b) for _, a, b in sorted(found)]

    def fill(self, near: Sequence[tuple[int, int]], far: Sequence[tuple[int, int]]) -> None:
        """Long roads only end a dead end, or join two parts of the web."""
        graph = self.web.graph
        self.join(near, lambda a, b: all(len(graph[dot]) < 3 + (dot not in self.hubs) for dot in (a, b)))
        self.join(far, lambda a, b: any(len(graph[dot]) < 2 for dot in (a, b)) or self.apart(a, b))
        _trim_dead_ends(self.web, self.hubs)

    def apart(self, a: int, b: int) -> bool:
        return self.parts[a] != self.parts[b]

    def join(self, pairs: Sequence[tuple[int, int]], wanted: Callable[[int, int], bool]) -> None:
        for a, b in pairs:
            if wanted(a, b) and self._has_room(a, b) and self._has_room(b, a):
                line = self._curve(a, b)
                steps = max(1, round(shapely.LineString(line).length))
                if self._is_clear(line) and not self._is_near(a, b, steps) and not self._is_shortcut(a, b, steps):
                    dots = self.web.lay(a, b, line)
                    self.off_route.add_edges_from(pairwise(dots))
                    self.points = np.r_[self.points, self.web.line(dots)[1:-1] @ (1, 1j)]
                    self.parts.union(a, b)

    def _has_room(self, dot: int, toward: int) -> bool:
        graph, pos = self.web.graph, self.web.pos
        here = complex(*pos[dot])
        forks = (cmath.phase((complex(*pos[toward]) - here) / (complex(*pos[arm]) - here)) for arm in graph[dot])
        if len(graph[dot]) > 3 or any(abs(fork) < _NARROWEST_FORK for fork in forks):
            return False
        if dot in self.hubs or self.web.is_node(dot):
            return True
        runs = (follow(graph.adj, dot, arm, self.web.is_node) for arm in graph[dot])
        return all(len(run) > (_BETWEEN_JUNCTIONS if len(graph[run[-1]]) > 2 else 2) for run in runs)

    def _curve(self, a: int, b: int) -> Points:
        start, end = (complex(*self.web.pos[dot]) for dot in (a, b))
        along = np.linspace(0, 1, 17)
        swing = self.rng.uniform(*_SWING) * self.rng.choice((-1, 1)) * np.sin(np.pi * along) ** 1.5
        wiggle = self.rng.uniform(-0.05, 0.05) * np.sin(2 * np.pi * along)
        line = start + (end - start) * (along + 1j * (swing + wiggle))
        return np.column_stack([line.real, line.imag])

    def _is_clear(self, line: Points) -> bool:
        """Of water, and of all dots but its own ends."""
        curve = line @ (1, 1j)
        near = self.points[abs(self.points - curve[8]) < abs(curve[-1] - curve[0]) / 2 + 2 * _CLEARANCE]
        others = near[np.minimum(abs(near - curve[0]), abs(near - curve[-1])) > 1e-6]
        gaps = abs(curve[:, None] - others).min(axis=1, initial=np.inf)
        away = np.minimum(abs(curve - curve[0]), abs(curve - curve[-1]))
        dry = shapely.contains_xy(self.shore, *line.T) | (away < 2)
        return bool(np.all(gaps >= np.minimum(_CLEARANCE, 0.75 * away)) and dry.all())

    def _is_near(self, a: int, b: int, steps: int) -> bool:
        """Whether a road would close too small a ring, or save too little."""
        reach = max(_SMALLEST_RING - 1 - steps, round(1.5 * steps))
        return not self.apart(a, b) and b in nx.single_source_shortest_path_length(self.web.graph, a, reach)

    def _is_shortcut(self, a: int, b: int, steps: int) -> bool:
        behind, ahead = (
            {
                dot: far
                for dot, far in nx.single_source_shortest_path_length(self.off_route, end, _TEMPTING - steps).items()
                if dot in self.real
            }
            for end in (a, b)
        )
        for route, leg in zip(self.positions, self.legs, strict=True):
            for left, rejoined in product(behind.keys() & route, ahead.keys() & route):
                way, passed = behind[left] + steps + ahead[rejoined], abs(route[left] - route[rejoined])
                # Whoever cuts past a CP must drive back to it.
                if way <= _TEMPTING and way < min(passed, 2 * leg - passed) + COSTLY - 1:
                    return True
        return False
