"""Roads in the making: dots joined by steps. Distances are in steps, y north."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, pairwise

import networkx as nx
import numpy as np

from forge.games.rally.track.schema import Surface
from forge.geometry import Point, Points, distances_along, evenly_along


@dataclass
class Web:
    graph: "nx.Graph[int]" = field(default_factory=nx.Graph)
    """Each step has a `surface`."""
    pos: dict[int, Point] = field(default_factory=dict)
    labels: dict[int, str] = field(default_factory=dict)
    """The dots that stay nodes whether or not roads meet there, each with its name if it has one."""
    _numbers: Iterator[int] = field(default_factory=count)

    def add_dot(self, point: Sequence[float]) -> int:
        dot = next(self._numbers)
        self.graph.add_node(dot)
        self.pos[dot] = point[0], point[1]
        return dot

    def line(self, dots: Sequence[int]) -> Points:
        return np.array([self.pos[dot] for dot in dots])

    def lay(self, first: int, last: int, line: Points, surface: Surface = Surface.TRACK) -> list[int]:
        """A road along the line between two dots, with a new dot at each step. Gives all its dots."""
        fewest = 3 if first == last else 1 + self.graph.has_edge(first, last)
        steps = max(fewest, round(distances_along(line)[-1]))
        dots = [first, *map(self.add_dot, evenly_along(line, steps)[1:-1].tolist()), last]
        self.graph.add_edges_from(pairwise(dots), surface=surface)
        return dots

    def is_node(self, dot: int) -> bool:
        return len(self.graph[dot]) != 2 or dot in self.labels

    def roads(self) -> list[list[int]]:
        """The dots of each run from a node to the next. A bare ring begins and ends at its first dot."""
        roads = []
        walked: set[tuple[int, int]] = set()
        for start in sorted(self.graph, key=lambda dot: not self.is_node(dot)):
            for second in self.graph[start]:
                if (start, second) not in walked:
                    road = follow(self.graph.adj, start, second, self.is_node)
                    walked.update(pairwise(road), pairwise(road[::-1]))
                    roads.append(road)
        return roads


def follow(
    neighbours: Mapping[int, Mapping[int, object]], start: int, second: int, ends: Callable[[int], bool]
) -> list[int]:
    """The dots from a first step on, up to one that `ends` the run or back at its start."""
    run = [start, second]
    while run[-1] != start and not ends(run[-1]):
        run.append(next(dot for dot in neighbours[run[-1]] if dot != run[-2]))
    return run
