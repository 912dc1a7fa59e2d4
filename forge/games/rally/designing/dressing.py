"""What makes a drafted board a land: dune fields, blue signs, a highway, and places with names."""

import random
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import networkx as nx

from forge.games.rally.designing.drafting import Draft
from forge.games.rally.designing.planning import Route
from forge.games.rally.track.landscapes.schema import Places
from forge.games.rally.track.schema import Hazard, Surface

_ROADS_IN_A_FIELD = 4
_SANDY = 0.25
"""The share of roads that lie in dune fields."""
_BLUE_SIGNS = 0.03
"""For each step of the other roads."""
_HAZARDOUS = 0.16
"""The share of a route's dots."""
_DANGEROUS = 0.12
"""The share of nodes with a warning in the roadbook."""
_BLUE = [hazard.value for hazard in Hazard if hazard is not Hazard.DUNE]


def lay_highway(draft: Draft) -> None:
    """Tarmac from the westernmost node to the easternmost."""
    network = draft.board().network
    nodes = list(draft.nodes)
    highway = set(map(frozenset, pairwise(nx.shortest_path(network, nodes[0], nodes[-1], "steps"))))
    for edge in draft.edges:
        if frozenset((edge["source"], edge["target"])) in highway:
            edge["surface"] = Surface.TARMAC.value


def spread_sand(draft: Draft, rng: random.Random) -> None:
    """A few fields of neighbouring roads become off-piste."""
    tracks = nx.Graph((edge["source"], edge["target"], {"edge": edge}) for edge in draft.edges if not edge["surface"])
    fields = max(1, round(_SANDY * len(draft.edges) / _ROADS_IN_A_FIELD))
    for heart in rng.sample(list(tracks), min(fields, len(tracks))):
        for _, (a, b) in zip(range(_ROADS_IN_A_FIELD), nx.edge_bfs(tracks, heart), strict=False):
            tracks[a][b]["edge"]["surface"] = Surface.OFF_PISTE.value


def scatter_hazards(draft: Draft, routes: Sequence[Route], rng: random.Random) -> None:
    """Only a pawn on a hazard can be overtaken, so each route gets its share, and the rest of the board some."""
    edges = {frozenset((edge["source"], edge["target"])): edge for edge in draft.edges}
    for edge in draft.edges:
        if edge["surface"] == Surface.OFF_PISTE or rng.random() < _BLUE_SIGNS * edge["steps"]:
            _lay_hazards(edge, edge["surface"] == Surface.OFF_PISTE, rng)
    for route in routes:
        roads = [edges[frozenset(ends)] for ends in pairwise(route.nodes)]
        lacking = sum(_HAZARDOUS * edge["steps"] - len(edge.get("hazards", ())) for edge in roads)
        for edge in rng.sample(roads, len(roads)):
            if lacking > 0 and "hazards" not in edge:
                lacking -= _lay_hazards(edge, edge["surface"] != Surface.TARMAC and rng.random() < 0.5, rng)
    for node in draft.nodes.values():
        if rng.random() < _DANGEROUS:
            node["danger"] = rng.choice((1, 1, 2, 3))


def _lay_hazards(edge: dict[str, Any], dunes: bool, rng: random.Random) -> int:
    """A run of dunes or a blue sign, never beside a node, where pawns wait for a CP. Gives how many."""
    if not (inner := range(2, edge["steps"] - 1)):
        return 0
    first = rng.choice(inner)
    run = range(first, min(first + rng.randint(1, 3), inner.stop))
    edge["hazards"] = dict.fromkeys(run, Hazard.DUNE.value) if dunes else {first: rng.choice(_BLUE)}
    return len(edge["hazards"])


def place_names(places: Places, rng: random.Random) -> Iterator[tuple[str, str]]:
    """Labels, each with the landmark that suits it. Both parts of a label recur as late as they can."""
    patterns = [(pattern, landmark) for landmark, patterns in places.patterns.items() for pattern in patterns]
    rng.shuffle(patterns)
    names, given = rng.sample(places.names, len(places.names)), set[str]()
    for shift in range(len(patterns)):
        for number, name in enumerate(names):
            pattern, landmark = patterns[(number + shift) % len(patterns)]
            if (label := pattern.replace("{name}", name)) not in given:
                given.add(label)
                yield label, landmark


def name_places(draft: Draft, routes: Sequence[Route], places: Places, rng: random.Random) -> list[Route]:
    """Starts and finishes get names, and so do a few other nodes. Gives the routes with the new ids."""
    ends = [routes[0].nodes[0], *(route.nodes[-1] for route in routes)]
    others = rng.sample(list(draft.nodes), len(draft.nodes) // 5)
    for node, (label, landmark) in zip(dict.fromkeys(ends + others), place_names(places, rng), strict=False):
        draft.nodes[node] |= {"label": label, "landmark": landmark}
    ids = draft.rename()
    return [Route(tuple(ids[node] for node in route.nodes), tuple(ids[cp] for cp in route.cps)) for route in routes]
