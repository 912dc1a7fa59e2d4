"""Boards for testing the rally's rules: written out by hand, or random and tangled."""

import math
import random
from itertools import pairwise
from pathlib import Path

import networkx as nx

from forge.checking import check
from forge.game import Choice

SALT_PAN = Path(__file__).parent / "data" / "salt-pan.yaml"

OPTIONS = {
    "cp_penalty": [0, 5, 5, 1_000_000],
    "dune_turns": [0, 1, 1, 3],
    "blue_turns": [0, 2, 2],
    "chips": [1, 2, 3],
    "chip_on_cp": [True, True, False],
    "single_die": ["hit", "approach"],
    "overshoot": ["wait", "pass"],
    "overtaking": ["hazards", "free"],
    "cps_ahead": ["charged", "free"],
    "stage_end": ["at_once", "after_round"],
    "start_order": ["winner_first", "winner_last"],
    "stop_at_entries": [False, False, True],
}


def salt_pan(players=4, **rules):
    return check(SALT_PAN, Choice(rules, players=players)).playable().setup


def rally_on(roads, stages, players=2, hazards=None, **rules):
    """Roads are (source, target, steps), perhaps with hazards; stages are (route, cps). The drawing is ignored."""
    graph = nx.DiGraph(game="rally", stages=[{"route": list(route), "cps": list(cps)} for route, cps in stages])
    for source, target, steps, *on_road in roads:
        graph.add_edge(source, target, steps=steps, hazards=on_road[0] if on_road else {})
    for number, node in enumerate(graph):
        graph.nodes[node]["pos"] = [100 * math.cos(number), 100 * math.sin(number)]
    nx.set_node_attributes(graph, hazards or {}, "hazard")
    rally = check(graph, Choice(rules, players=players)).setup
    assert len(rally.stages) == len(stages)
    return rally


def random_rules(rng):
    return {name: rng.choice(values) for name, values in OPTIONS.items()}


def random_rally(seed, players=4, **rules):
    """Short roads make ties, and routes that wander make crossings. Names sort differently by code point."""
    rng = random.Random(seed)
    names = rng.sample(["a", "B", "c", "Z", "ä", "a1", "10", "9", "É", "b", "~", "x y", "Ω", "m"], rng.randint(5, 12))
    web = nx.Graph(pairwise(names))
    web.add_edges_from(rng.sample(names, 2) for _ in range(rng.randint(2, len(names) + 3)))
    routes = [_wander(web, rng) for _ in range(rng.randint(1, 3))]
    stages = [(route, [n for n in route[1:-1] if route.count(n) == 1 and rng.random() < 0.5]) for route in routes]
    signed = {node for route, cps in stages for node in (route[0], route[-1], *cps)}
    hazards = {node: rng.choice(["dune", "fuel"]) for node in names if node not in signed and rng.random() < 0.2}
    longest, roads = rng.choice([2, 4, 9]), []
    for ends in web.edges:
        steps = rng.randint(1, longest)
        on_road = {index: rng.choice(["dune", "wheel"]) for index in range(1, steps) if rng.random() < 0.15}
        roads.append((*rng.sample(ends, 2), steps, on_road))
    return rally_on(roads, stages, players, hazards, **rules)


def _wander(web, rng):
    left, route = web.copy(), [rng.choice(list(web))]
    while onward := [node for node in left[route[-1]] if node != route[0]]:
        route.append(rng.choice(onward))
        left.remove_edge(*route[-2:])
    while route.count(route[-1]) > 1:
        route.pop()
    return route
