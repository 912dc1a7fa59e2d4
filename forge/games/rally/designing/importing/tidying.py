"""From traced dots to roads that can be driven: all in one piece, with no knots or stubs, and not too dense."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

import networkx as nx
import numpy as np
import shapely

from forge.games.rally.designing.importing.survey import Journey, Survey
from forge.games.rally.designing.importing.tracing import spread_out
from forge.games.rally.designing.web import Web, follow
from forge.geometry import Point, curve_through, distances_along

N = TypeVar("N")

_SMALLEST_RING = 9
_SHORTEST_DEAD_END = 3
_DENSE = 2.5
"""Steps at a dot, on average. A road has two, and a town seen from far has up to six."""
_HUBS_APART = 4
_ROUNDABOUT = 1.5
"""Two places get a road of their own if the way between them is this many times longer without it."""
_PLACES_ACROSS = 40
_SHAKE = 1e-4


def with_roads(survey: Survey) -> Survey:
    """Places alone are a journey if their order makes one, as in a roadbook. Else each is joined to its neighbours."""
    if survey.lines:
        return survey
    points = [place.pos for place in spread_out(survey.places, survey.size.max() / _PLACES_ACROSS)]
    roads: nx.Graph[Point] = nx.empty_graph(points)
    for a, b in _neighbours(points):
        if not _within(roads, a, b, _ROUNDABOUT * math.dist(a, b)):
            roads.add_edge(a, b, weight=math.dist(a, b))
    if distances_along(np.array(points))[-1] <= _ROUNDABOUT * nx.minimum_spanning_tree(roads).size("weight"):
        return replace(survey, journeys=[Journey("", [np.array(points)])])
    return replace(survey, roads=[np.array(road) for road in roads.edges])


def is_dense(web: Web) -> bool:
    return 2 * web.graph.number_of_edges() > _DENSE * len(web.graph)


def tidied(traced: Web, network: bool) -> Web:
    """A network is thinned and joined up. Journeys keep all their roads, and get their links later."""
    if network and is_dense(traced):
        _keep_arteries(traced)
    _untie_knots(traced)
    if network:
        join_pieces(traced)
    _trim_stubs(traced)
    return _relaid(traced, smooth=network)


def _within(graph: "nx.Graph[N]", a: N, b: N, distance: float) -> bool:
    return b in nx.single_source_dijkstra_path_length(graph, a, distance)


def _neighbours(points: Sequence[Point]) -> list[tuple[Point, Point]]:
    """Pairs whose lines never cross, the nearest first."""
    # The triangulation can fail on points that lie in one line, so each is shaken a little.
    shake = np.random.default_rng(0).random((len(points), 2)) * np.ptp(points, axis=0).max() * _SHAKE
    true = dict(zip(map(tuple, (points + shake).tolist()), points, strict=True))
    links = shapely.get_parts(shapely.delaunay_triangles(shapely.MultiPoint(list(true)), only_edges=True))
    pairs = shapely.get_coordinates(links[np.argsort(shapely.length(links), kind="stable")]).reshape(-1, 4)
    return [(true[ax, ay], true[bx, by]) for ax, ay, bx, by in pairs.tolist()]


def _keep_arteries(web: Web) -> None:
    """Only the short ways between hubs, which are spread evenly and are the named places where possible."""
    graph = web.graph
    for a, b, step in graph.edges(data=True):
        step["weight"] = math.dist(web.pos[a], web.pos[b]) * (1 + 1 / (1 + step["passes"]) / 2)
    hubs, covered = set(), set[int]()
    for dot in graph:
        if dot in web.labels or dot not in covered:
            hubs.add(dot)
            covered.update(nx.single_source_shortest_path_length(graph, dot, _HUBS_APART))
    ways = []
    for hub in sorted(hubs):
        paths = nx.single_source_dijkstra_path(graph, hub, cutoff=4 * _HUBS_APART + 4)
        ways += [(nx.path_weight(graph, way, "weight"), way) for dot, way in paths.items() if dot in hubs and dot > hub]
    web.graph = nx.empty_graph(sorted(hubs))
    for length, way in sorted(ways):
        if not _within(web.graph, way[0], way[-1], _ROUNDABOUT * length):
            web.graph.add_edges_from((a, b, graph[a][b]) for a, b in pairwise(way))


def _untie_knots(web: Web) -> None:
    """A small ring loses its least travelled step."""

    def worth(step: tuple[int, int, int]) -> tuple[int, float]:
        return -step[2], math.dist(web.pos[step[0]], web.pos[step[1]])

    steps: list[tuple[int, int, int]] = sorted(web.graph.edges(data="passes"), key=worth)
    web.graph.clear_edges()
    for a, b, _ in steps:
        if b not in nx.single_source_shortest_path_length(web.graph, a, _SMALLEST_RING - 2):
            web.graph.add_edge(a, b)


def join_pieces(web: Web) -> None:
    """By the shortest links."""
    pieces: nx.utils.UnionFind[int] = nx.utils.UnionFind()
    for piece in nx.connected_components(web.graph):
        pieces.union(*piece)
    if len(list(pieces.to_sets())) == 1:
        return
    dot_at = {web.pos[dot]: dot for dot in web.graph}
    for a, b in _neighbours(list(dot_at)):
        if pieces[dot_at[a]] != pieces[dot_at[b]]:
            pieces.union(dot_at[a], dot_at[b])
            web.lay(dot_at[a], dot_at[b], np.array([a, b]))


def _trim_stubs(web: Web) -> None:
    for end in list(web.graph):
        if end in web.graph and len(web.graph[end]) == 1 and end not in web.labels:
            *stub, root = follow(web.graph.adj, end, next(iter(web.graph[end])), web.is_node)
            if len(stub) < _SHORTEST_DEAD_END and len(web.graph[root]) > 2:
                web.graph.remove_nodes_from(stub)


def _relaid(rough: Web, smooth: bool) -> Web:
    """With its dots a step apart. Smoothing would blunt a journey's hairpins."""
    web = Web()
    roads = rough.roads()
    ends = dict.fromkeys(dot for road in roads for dot in (road[0], road[-1]))
    new = {dot: web.add_dot(rough.pos[dot]) for dot in ends}
    web.labels = {new[dot]: label for dot, label in rough.labels.items() if dot in new}
    for road in sorted(roads, key=len):
        line = rough.line(road)
        if smooth:
            line[1:-1] = (line[:-2] + 2 * line[1:-1] + line[2:]) / 4
        web.lay(new[road[0]], new[road[-1]], line if smooth else curve_through(line, 4))
    return web
