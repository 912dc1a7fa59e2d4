"""Stages that follow journeys across the web."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise

import networkx as nx

from forge.games.rally.designing.planning import Planner, Route, leg_count
from forge.games.rally.designing.web import Web

SHORTEST_STAGE = 6
_NAMED = 5
"""A named place is worth this many steps of unevenness between stops."""
_FOR_TWO_CPS = 26
"""Steps. Places change at CPs, so a stage with two is easier to make fair."""
_BESIDE_THE_START = 2
"""Steps, from a ring's finish."""


def walk(web: Web, passed: Sequence[int]) -> list[int]:
    """Step by step through the dots that a journey passes."""
    steps = list(passed[:1])
    for goal in passed[1:]:
        if nx.has_path(web.graph, steps[-1], goal):
            steps += nx.shortest_path(web.graph, steps[-1], goal)[1:]
    return steps


def longest_trail(steps: Sequence[int]) -> list[int]:
    """The most of a walk that repeats no step. Where it would, it drops its beginning or the loop since."""
    trail, best = list(steps[:1]), list(steps[:1])
    for dot in steps[1:]:
        again = next((at for at, step in enumerate(pairwise(trail)) if set(step) == {trail[-1], dot}), None)
        if again is None:
            trail.append(dot)
        else:
            without_loop = trail[: again + 1 + (trail[again] != dot)]
            trail = max(without_loop, [*trail[again + 1 :], dot], key=len)
        if len(trail) > len(best):
            best = trail[:]
    return best


def shared_out(lengths: Sequence[float], stages: int) -> list[int]:
    """The stages of each journey: one, and the rest so that they come out even."""
    shares = [1] * len(lengths)
    for _ in range(stages - len(lengths)):
        shares[max(range(len(lengths)), key=lambda number: lengths[number] / shares[number])] += 1
    return shares


def cut(web: Web, trail: list[int], stages: int) -> list[list[int]]:
    """Even stages, or fewer if they would be too short. Each meets its start and its finish once."""
    stages = max(1, min(stages, (len(trail) - 1) // (2 * SHORTEST_STAGE)))
    named = [bool(web.labels.get(dot)) for dot in trail]
    stops = [0, *_stops(dict(enumerate(range(len(trail)))), len(trail) - 1, named, stages), len(trail) - 1]
    routes = []
    for begin, end in pairwise(stops):
        route = trail[begin : end + 1]
        if route[0] == route[-1]:
            del route[-_BESIDE_THE_START:]
        while route[1:] and route[0] in route[1:]:
            del route[0]
        while route[1:] and route[-1] in route[:-1]:
            del route[-1]
        routes.append(route)
    return [route for route in routes if len(route) > SHORTEST_STAGE]


def legs_of(steps: int) -> int:
    return max(leg_count(steps), 3 * (steps >= _FOR_TWO_CPS))


def with_cps(planner: Planner, nodes: Sequence[str], title: str) -> Route:
    totals = [0, *accumulate(road.edge.steps for road in planner.roads(nodes))]
    passes, network = Counter(nodes), planner.board.network
    once = {at: totals[at] for at, node in enumerate(nodes[1:-1], 1) if passes[node] == 1 and len(network[node]) > 1}
    named = [bool(planner.board.nodes[node].label) for node in nodes]
    cps = _stops(once, totals[-1], named, legs_of(totals[-1]))
    return Route(tuple(nodes), tuple(nodes[cp] for cp in cps), title)


def _stops(choices: dict[int, int], length: int, named: Sequence[bool], pieces: int) -> list[int]:
    """Those that part a route about evenly. Each choice is an index, with the steps up to there."""
    piece, stops = length / pieces, []
    for goal in (piece * number for number in range(1, pieces)):
        near = [index for index, total in choices.items() if abs(total - goal) < piece / 2]
        stops += sorted(near, key=lambda index: abs(choices[index] - goal) - _NAMED * named[index])[:1]
    return stops
