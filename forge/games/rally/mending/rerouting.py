"""Other ways for a piece of a stage. Its start and its finish stay, so the journey stays unbroken."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import Any

import networkx as nx

from forge.games.rally.mending.draft import Draft, Itinerary, line_of
from forge.games.rally.mending.moves import relaying
from forge.games.rally.track.stage import Stage
from forge.workshop import Move

_MOST_NODES = 24
"""Of a longer route, only this many at its start are left."""
_LONGEST_PIECE = 8
"""In roads."""
_LEEWAY = 0.25
"""How much longer or shorter than the designer's a stage may get."""
_HAZARD_STEPS = 3
"""A road seems shorter by this for each hazard on it."""


def route_moves(draft: Draft, own: Stage, stage: Stage) -> Iterator[Move]:
    yield relaying(draft, own, line_of(own))
    route, cps = line_of(stage)
    for way in dict.fromkeys(_ways(draft, route)):
        if abs(len(stage.board.dots_along(way)) - 1 - own.length) > _LEEWAY * own.length:
            continue
        free = [node for node in way[1:-1] if way.count(node) == 1 and not draft.hazard(node)]
        kept = [node for node in free if node in cps]
        for more in (None, *(node for node in free if node not in route)):
            if kept or more:
                yield relaying(draft, own, Itinerary(way, tuple(node for node in free if node in kept or node == more)))


def _ways(draft: Draft, route: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """For each piece of the route, the shortest way round it and the one with most hazards."""
    network = draft.rally.board.network
    for first, last in combinations(range(min(len(route), _MOST_NODES)), 2):
        if last - first > _LONGEST_PIECE or route[first] == route[last]:
            continue
        closed_nodes = {*route[:first], *route[last + 1 :]} - {route[first], route[last]}
        closed_roads = [*pairwise(route[: first + 2]), *pairwise(route[last - 1 :])]
        roads = nx.restricted_view(network, closed_nodes, closed_roads)
        for lure in (0, _HAZARD_STEPS):

            def steps(_: str, __: str, link: dict[str, Any], lure: int = lure) -> int:
                return max(1, int(link["steps"]) - lure * sum(bool(draft.hazard(dot)) for dot in link["road"].dots))

            if way := nx.single_source_dijkstra_path(roads, route[first], 4 * _LONGEST_PIECE**2, steps).get(
                route[last]
            ):
                yield (*route[:first], *way, *route[last + 1 :])
