"""The table's search goes from node to node. Here the rule is followed dot by dot."""

import heapq
import random

import networkx as nx
import pytest
from track_files import checked, codes

from forge.games.rally.track.blockades import blockade_table, driven_round, pursuits


def wandering_rally(seed):
    """A thinned grid, and a trail over it that may cross itself."""
    rng = random.Random(seed)
    grid = nx.grid_2d_graph(4, 5)
    grid.remove_edges_from(rng.sample(list(grid.edges), rng.randint(0, 6)))
    route, left = [(0, 0)], grid.copy()
    while len(route) < 18 and (ahead := [node for node in left[route[-1]] if node != route[0]]):
        route.append(rng.choice(ahead))
        left.remove_edge(*route[-2:])
    while route.count(route[-1]) > 1:
        route.pop()
    once = [node for node in route[1:-1] if route.count(node) == 1]
    return {
        "graph": {"game": "rally", "stages": [{"route": route, "cps": rng.sample(once, min(len(once), 3))}]},
        "nodes": [{"id": node, "pos": node} for node in grid],
        "edges": [{"source": a, "target": b, "steps": rng.randint(1, 4)} for a, b in grid.edges],
    }


def steps_of_way(stage, dots, start, goal):
    queue, seen = [(0, 0, stage.route[start], start)], set()
    while True:
        detour, steps, dot, position = heapq.heappop(queue)
        if position == goal:
            return steps
        if (dot, position) not in seen:
            seen.add((dot, position))
            for onto in dots[dot]:
                for taken in stage.positions.get(onto, [-9]):
                    heapq.heappush(queue, (detour + (taken != position + 1), steps + 1, onto, taken))


@pytest.mark.parametrize("seed", range(60))
def test_the_table_follows_the_rule(seed):
    rally = checked(wandering_rally(seed)).setup
    for stage in rally.stages:
        for row in blockade_table(stage, rally.rules):
            dots = nx.restricted_view(stage.board.dots, [stage.route[row.at]], [])
            reached = nx.node_connected_component(dots, stage.start)
            assert row.legal == (stage.finish in reached)
            if row.legal:
                goals = [0, *(cp for cp in stage.cps if stage.route[cp] in reached), stage.length]
                steps = sum(steps_of_way(stage, dots, a, b) for a, b in nx.utils.pairwise(goals))
                assert row.extra == steps - stage.length == len(driven_round(stage, row.at)) - 1 - stage.length
                assert row.lost_cps == tuple(stage.route[cp] for cp in stage.cps if cp not in goals)


@pytest.mark.parametrize("seed", range(60))
def test_each_pursuer_pays_what_the_rule_gives(seed):
    rally = checked(wandering_rally(seed)).setup
    for stage in rally.stages:
        for row in (row for row in blockade_table(stage, rally.rules) if row.legal):
            dots = nx.Graph(nx.restricted_view(stage.board.dots, [stage.route[row.at]], []))
            reached, extras, costs = nx.node_connected_component(dots, stage.finish), {}, []
            for at in (at for at in range(row.at) if stage.route[at] in reached):
                ahead = [cp for cp in stage.cps if cp > at]
                goals = [at, *(cp for cp in ahead if stage.route[cp] in reached), stage.length]
                steps = sum(steps_of_way(stage, dots, a, b) for a, b in nx.utils.pairwise(goals))
                extras[at] = steps - (stage.length - at)
                costs.append(extras[at] + 5 * len(set(ahead) - set(goals)))
                way = driven_round(stage, row.at, at)
                assert len(way) == steps + 1
                assert nx.is_path(dots, way)
            assert {pursuit.position: pursuit.extra for pursuit in pursuits(stage, row.at)} == extras
            assert (row.extra_close, row.least, row.most) == (extras.get(row.at - 1), min(costs), max(costs))


def test_the_seeds_hold_routes_that_cross_themselves():
    routes = [wandering_rally(seed)["graph"]["stages"][0]["route"] for seed in range(60)]
    assert sum(len(set(route)) < len(route) for route in routes) >= 15


def test_a_chip_on_a_crossing_cuts_off_the_cp_of_its_loop():
    places = {"s": (0, 0), "x": (4, 0), "p": (8, 2), "q": (6, 5), "f": (4, -4)}
    track = {
        "graph": {"game": "rally", "stages": [{"route": list("sxpqxf"), "cps": ["p"]}]},
        "nodes": [{"id": name, "pos": pos} for name, pos in places.items()],
        "edges": [{"source": a, "target": b, "steps": 2} for a, b in ("sx", "xp", "pq", "qx", "xf", "sf")],
    }
    assert codes(checked(track)) == ["cp-cut-off"]
    rows = checked(track).as_json()["stages"][0]["blockades"]
    assert [row["at"] for row in rows if row["extra_close"] is None] == [8]
