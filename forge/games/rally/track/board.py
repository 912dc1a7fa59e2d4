"""The web of roads and dots, without any stage. Positions are in the track's own unit, y north."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import networkx as nx

from forge.games.rally.track.schema import Hazard, RallyEdge, RallyNode, is_file
from forge.geometry import Point, Points, bearing, curve_through, evenly_along
from forge.track.fingerprint import fingerprint


@dataclass(frozen=True, eq=False)
class Road:
    edge: RallyEdge
    dots: tuple[str, ...]
    """From source to target, both included."""

    @property
    def name(self) -> str:
        return f"{self.edge.source}~{self.edge.target}"

    def leaving(self, node: str) -> tuple[str, ...]:
        """Its dots as driven from one end."""
        return self.dots if node == self.edge.source else self.dots[::-1]


def dot_names(edge: RallyEdge) -> tuple[str, ...]:
    between = (f"{edge.source}~{edge.target}:{index}" for index in range(1, edge.steps))
    return edge.source, *between, edge.target


class Board:
    """What needs positions may be asked only if the board is `drawable`."""

    def __init__(self, nodes: Mapping[str, RallyNode], edges: Iterable[RallyEdge]) -> None:
        self.nodes = nodes
        self.roads = [Road(edge, dot_names(edge)) for edge in edges]
        self.network: nx.Graph[str] = nx.Graph()
        """Nodes joined by roads."""
        self.dots: nx.Graph[str] = nx.Graph()
        """Dots joined by steps."""
        self.hazards: dict[str, Hazard] = {name: node.hazard for name, node in nodes.items() if node.hazard}
        self.road_of: dict[str, Road] = {}
        """The road of each dot that is not a node."""
        self.network.add_nodes_from(nodes)
        self.dots.add_nodes_from(nodes)
        for road in self.roads:
            self.network.add_edge(road.edge.source, road.edge.target, road=road, steps=road.edge.steps)
            self.dots.add_edges_from(pairwise(road.dots))
            self.road_of.update(dict.fromkeys(road.dots[1:-1], road))
            on_road = {index: hazard for index, hazard in road.edge.hazards.items() if 0 < index < road.edge.steps}
            self.hazards.update({road.dots[index]: hazard for index, hazard in on_road.items()})

    @property
    def drawable(self) -> bool:
        return bool(self.nodes) and all(node.pos for node in self.nodes.values())

    def road(self, first: str, second: str) -> Road:
        """The road between two nodes, or the one that holds the step between two neighbouring dots."""
        road: Road = self.road_of.get(first) or self.road_of.get(second) or self.network[first][second]["road"]
        return road

    def dots_along(self, nodes: Sequence[str]) -> tuple[str, ...]:
        return nodes[0], *(dot for a, b in pairwise(nodes) for dot in self.road(a, b).leaving(a)[1:])

    def is_junction(self, dot: str) -> bool:
        return len(self.dots[dot]) >= 3

    @cached_property
    def lines(self) -> dict[Road, Points]:
        """Each road's middle line, from source to target."""
        pos = self._node_pos
        return {r: curve_through([pos[r.edge.source], *r.edge.via, pos[r.edge.target]]) for r in self.roads}

    @cached_property
    def _node_pos(self) -> dict[str, Point]:
        return {name: node.pos for name, node in self.nodes.items() if node.pos}

    @cached_property
    def pos(self) -> dict[str, Point]:
        """Where each dot lies."""
        pos = dict(self._node_pos)
        for road in (road for road in self.roads if road.edge.steps > 1):
            between = evenly_along(self.lines[road], road.edge.steps)[1:-1].tolist()
            pos.update({dot: (x, y) for dot, (x, y) in zip(road.dots[1:-1], between, strict=True)})
        return pos

    def bearing(self, dot: str, neighbour: str) -> float:
        return bearing(self.pos[dot], self.pos[neighbour])

    def heading(self, dot: str, neighbour: str) -> int:
        """The CAP: the bearing to the nearest 5 degrees."""
        return int(self.bearing(dot, neighbour) / 5 + 0.5) * 5 % 360

    def landmark_bearing(self, node: str) -> float:
        """Where a node's landmark stands, on the board and in a tulip: in the widest gap between its roads."""
        arms = sorted(self.bearing(node, neighbour) for neighbour in self.dots[node]) or [180.0]
        begin, end = max(pairwise([*arms, arms[0] + 360]), key=lambda gap: round(gap[1] - gap[0], 6))
        return (begin + end) / 2 % 360

    @cached_property
    def fingerprint(self) -> str:
        """Of the nodes and roads alone, in whatever order the file lists them. The designer's pictures are no part."""
        nodes = [n.model_dump(mode="json", include=set(RallyNode.model_fields)) for n in self.nodes.values()]
        nodes = [node | {"landmark": ""} if is_file(node["landmark"]) else node for node in nodes]
        # A no-break space changes where a line may break, and no more.
        nodes = [node | {"label": " ".join(node["label"].split())} for node in nodes]
        edges = [r.edge.model_dump(mode="json", include=set(RallyEdge.model_fields)) for r in self.roads]
        return fingerprint(sorted(map(fingerprint, nodes + edges)))

    @cached_property
    def blocks(self) -> dict[frozenset[str], int]:
        """For each step, the number of the two-connected block that holds it."""
        blocks = enumerate(nx.biconnected_component_edges(self.dots))
        return {frozenset(step): number for number, steps in blocks for step in steps}
