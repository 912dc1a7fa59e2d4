"""Rallies unlike the bundled ones, as networkx graphs."""

import math
from itertools import pairwise

import networkx as nx

from forge.checking import check
from forge.game import Choice
from forge.games.rally.track.schema import LANDMARKS


def rally_of(track, **choice):
    return check(track, Choice(**choice)).playable().setup


def board(name, nodes, roads, routes, **more):
    """Nodes by id, roads as (source, target, attributes), and routes as (nodes, CPs)."""
    stages = [{"route": list(route), "cps": list(cps)} for route, cps in routes]
    graph = nx.DiGraph(game="rally", name=name, stages=stages, **more)
    graph.add_nodes_from(nodes.items())
    graph.add_edges_from(roads)
    return graph


def tiny(**more):
    nodes = {"a": {"pos": [0, 0], "label": "Here", "landmark": "palm"}, "b": {"pos": [10, 3], "label": "There"}}
    return board("Hop", nodes, [("a", "b", {"steps": 2})], [("ab", "")], **more)


def ladder(rungs=9, upright=False):
    """Long and thin."""
    nodes = {
        f"{side}{n}": {"pos": [n * 70, 45 * (side == "t")][:: -1 if upright else 1]}
        for n in range(rungs)
        for side in "tb"
    }
    for n in range(0, rungs, 2):
        nodes[f"t{n}"] |= {"label": f"Post {n}", "landmark": LANDMARKS[n % len(LANDMARKS)]}
    roads = [(f"t{n}", f"b{n}", {"steps": 3, "surface": "off_piste"}) for n in range(rungs)]
    roads += [(f"t{n}", f"t{n + 1}", {"steps": 5, "surface": "tarmac"}) for n in range(rungs - 1)]
    roads += [(f"b{n}", f"b{n + 1}", {"steps": 5, "hazards": {2: "dune"} if n % 3 else {}}) for n in range(rungs - 1)]
    return board("The Long Road", nodes, roads, [([f"t{n}" for n in range(rungs)], ["t3", "t6"])])


def lattice(side, steps, label="{x}-{y}", name="Lattice", **more):
    """Every node has a name and a landmark."""
    nodes = {
        f"n{x}_{y}": {
            "pos": [x, y],
            "label": label.format(x=x, y=y),
            "landmark": LANDMARKS[(x * side + y) % len(LANDMARKS)],
        }
        for x in range(side)
        for y in range(side)
    }
    roads = [(f"n{a}_{b}", f"n{c}_{d}", {"steps": steps}) for (a, b), (c, d) in nx.grid_2d_graph(side, side).edges]
    route = [f"n{(n + 1) // 2}_{n // 2}" for n in range(2 * side - 1)]
    return board(name, nodes, roads, [(route, route[2:-1:3])], **more)


def long_names():
    label = "Sankt Michael im Lungau an der Überlandstraße {x}{y} Ελλάδα"
    return lattice(3, 7, label, "Die außerordentlich lange Wüstenrallye von R&D <b> quer durch den ganzen Kontinent")


def hub(stages=7):
    """Every stage has a CP at the hub of a wheel."""
    rim = [f"r{n}" for n in range(6)]
    nodes = {name: {"pos": [math.sin(n * math.tau / 6), math.cos(n * math.tau / 6)]} for n, name in enumerate(rim)}
    nodes["hub"] = {"pos": [0, 0], "label": "Hub", "landmark": "well"}
    roads = [("hub", name, {"steps": 7}) for name in rim] + [(*ends, {"steps": 6}) for ends in pairwise([*rim, "r0"])]
    return board("Wheel", nodes, roads, [([rim[n % 6], "hub", rim[(n + 2) % 6]], ["hub"]) for n in range(stages)])


def crossing():
    """A square whose diagonals cross without a junction, with a road that loops over itself."""
    nodes = {
        name: {"pos": pos}
        for name, pos in zip("abcde", ([0, 0], [100, 0], [100, 100], [0, 100], [240, 0]), strict=True)
    }
    roads = [(*ends, {"steps": 6}) for ends in pairwise("abcda")]
    roads += [("a", "c", {"steps": 7, "surface": "tarmac"}), ("b", "d", {"steps": 7})]
    roads += [("b", "e", {"steps": 13, "via": [[165, 15], [205, 70], [170, 100], [140, 70], [190, 10]]})]
    return board("Knot", nodes, roads, [("acdb", "d")])


ODD = {
    "tiny": tiny,
    "smallest": lambda: tiny(board=[50, 50]),
    "thin": ladder,
    "tall": lambda: ladder(upright=True),
    "dense": lambda: lattice(9, 1),
    "tight": lambda: lattice(5, 3),
    "long-names": long_names,
    "hub": hub,
    "crossing": crossing,
    "largest": lambda: lattice(4, 9, board=[3000, 3000]),
}
