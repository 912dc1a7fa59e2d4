"""Stages that follow a recorded journey."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Any

import networkx as nx

from forge.games.rally.designing.planning import Planner, Route, leg_count
from forge.games.rally.track.schema import Surface

Run = list[str]

_SHORTEST_STAGE = 14
_SLIP = 3
"""To drive this few steps and turn back is a wobble of the receiver, and no turn."""
_NAMED_CP = 5
"""A named place is worth this many steps of unevenness between CPs."""


def runs(planner: Planner, passed: Sequence[str]) -> list[Run]:
    """The journey in runs that never meet themselves. Further laps, and the way back along a road, are left out."""
    found: list[Run] = []
    driven: set[frozenset[str]] = set()
    for run in _until_it_meets_itself(_walk(planner, passed)):
        fresh = sum(planner.length(ends) for ends in pairwise(run) if frozenset(ends) not in driven)
        if fresh >= max(_SHORTEST_STAGE, planner.length(run) / 3):
            found.append(run)
            driven.update(map(frozenset, pairwise(run)))
    return found


def _walk(planner: Planner, passed: Sequence[str]) -> Run:
    """Gaps in the recording are closed along the real roads."""

    def real(_: str, __: str, link: dict[str, Any]) -> int | None:
        return None if link["road"].edge.surface is Surface.OFF_PISTE else link["steps"]

    def dead_end(node: str) -> bool:
        return sum(bool(real(*link)) for link in planner.board.network.edges(node, data=True)) == 1

    walk = list(passed[:1])
    for goal in passed[1:]:
        for node in nx.bidirectional_dijkstra(planner.board.network, walk[-1], goal, real)[1][1:]:
            if walk[-2:-1] == [node] and planner.length(walk[-2:]) <= _SLIP and not dead_end(walk[-1]):
                walk.pop()
            else:
                walk.append(node)
    return walk


def _until_it_meets_itself(walk: Run) -> Iterator[Run]:
    run: dict[str, None] = dict.fromkeys(walk[:1])
    for before, node in pairwise(walk):
        if node in run:
            yield list(run)
            run = {before: None}
        run[node] = None
    yield list(run)


def stages_along(planner: Planner, found: Sequence[Run], count: int) -> list[Route]:
    """As many stages as the runs can give, up to `count`, and as even as they can be."""
    lengths = [planner.length(run) for run in found]
    shares = dict.fromkeys(sorted(sorted(range(len(found)), key=lambda run: -lengths[run])[:count]), 1)
    for _ in range(count - len(shares)):
        longest = max(shares, key=lambda run: lengths[run] / (shares[run] + 1))
        shares[longest] += lengths[longest] / (shares[longest] + 1) >= _SHORTEST_STAGE
    routes = []
    for number, share in shares.items():
        run = found[number]
        for begin, end in pairwise([0, *_stops(planner, run, share), len(run) - 1]):
            nodes = run[begin : end + 1]
            cps = _stops(planner, nodes, leg_count(planner.length(nodes)))
            routes.append(Route(tuple(nodes), tuple(nodes[cp] for cp in cps)))
    return routes


def _stops(planner: Planner, run: Run, pieces: int) -> list[int]:
    """The indexes of the nodes that part a run about evenly."""
    totals = [0, *accumulate(road.edge.steps for road in planner.roads(run))]
    piece = totals[-1] / pieces
    stops = []
    for goal in (piece * number for number in range(1, pieces)):
        near = [index for index, total in enumerate(totals) if abs(total - goal) < piece / 2]
        named = {index for index in near if planner.board.nodes[run[index]].label}
        stops += sorted(near, key=lambda index: abs(totals[index] - goal) - _NAMED_CP * (index in named))[:1]
    return stops
