"""What one chip does to a driver who is still at the start, found with networkx."""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

import networkx as nx

from forge.games.rally.track.schema import RallyOptions
from forge.games.rally.track.stage import Stage

COSTLY = 4
"""A chip that costs this much or more makes a difference to a stage."""

# One detour step outweighs any number of roadbook steps.
_DETOUR = 1 << 32
_OFF_ROUTE = -1

_Visit = tuple[str, int]
"""A node, and the position that it is taken up as."""


class Blockade(NamedTuple):
    at: int
    legal: bool
    extra: int = 0
    """The steps driven, less the stage's length."""
    lost_cps: tuple[str, ...] = ()

    def cost(self, rules: RallyOptions) -> int:
        """In steps or points, which weigh the same in a score."""
        return self.extra + rules.cp_penalty * len(self.lost_cps)


def blockade_table(stage: Stage, rules: RallyOptions) -> list[Blockade]:
    """A row for each position from 1 to the last before the finish."""
    barred = () if rules.chip_on_cp else set(stage.cps)
    return [Blockade(row.at, legal=False) if row.at in barred else row for row in _table(stage)]


def costly_positions(stage: Stage, rules: RallyOptions) -> list[int]:
    return [row.at for row in blockade_table(stage, rules) if row.legal and row.cost(rules) >= COSTLY]


def costly_share(stage: Stage, rules: RallyOptions) -> float:
    """Of the positions between start and finish, those where a chip is legal and costly."""
    return len(costly_positions(stage, rules)) / max(1, stage.length - 1)


def driven_round(stage: Stage, position: int) -> tuple[str, ...]:
    """The dots of a shortest drive from start to finish past a legal chip."""
    search, chip = _search(stage), stage.route[position]
    legs = [search.leg(start, goal, chip) for start, goal in pairwise(search.goals(chip))]
    return stage.board.dots_along([stage.start, *(node for leg in legs for node, _ in leg[1][1:])])


@lru_cache(maxsize=1)
def _search(stage: Stage) -> "_Search":
    return _Search(stage)


@lru_cache(maxsize=256)
def _table(stage: Stage) -> list[Blockade]:
    search, entries = _search(stage), set(stage.entry_positions)
    table: list[Blockade] = []
    for position in range(1, stage.length):
        # A chip closes all the way from one entry to the next, wherever between them it lies.
        same = entries.isdisjoint((position - 1, position))
        table.append(table[-1]._replace(at=position) if same else search.blockade(position))
    return table


class _Search:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        # In this tree of the route's dots and their blocks, every way to a dot passes all dots above it.
        tree: nx.Graph[str | int] = nx.Graph()
        for step in pairwise(stage.route):
            tree.add_edges_from((stage.board.blocks[frozenset(step)], dot) for dot in step)
        self.above = {lower: upper for upper, lower in nx.bfs_edges(tree, stage.start)}
        self.bottlenecks = set(self._upward(stage.finish, ()))
        self.lost: dict[str | int, list[int]] = {}
        """By a legal chip's dot, the CPs that it covers or cuts off."""
        for cp in stage.cps:
            for dot in self._upward(stage.route[cp], self.bottlenecks):
                self.lost.setdefault(dot, []).append(cp)

    def _upward(self, dot: str | int, ends: Container[str | int]) -> Iterator[str | int]:
        """A dot and those above it, short of the start and of these ends."""
        while dot not in ends and dot in self.above:
            yield dot
            dot = self.above[self.above[dot]]

    def goals(self, chip: str) -> list[int]:
        """The positions of the start, of the CPs that are not lost, and of the finish."""
        lost = set(self.lost.get(chip, ()))
        return [0, *(cp for cp in self.stage.cps if cp not in lost), self.stage.length]

    def blockade(self, position: int) -> Blockade:
        stage, chip = self.stage, self.stage.route[position]
        if chip in self.bottlenecks:
            return Blockade(position, legal=False)
        goals, visits = self.goals(chip), stage.positions[chip]
        touched = [(a, b) for a, b in pairwise(goals) if bisect_left(visits, a) < bisect_right(visits, b)]
        extra = sum(self.leg(a, b, chip)[0] - (b - a) for a, b in touched)
        return Blockade(position, True, extra, tuple(stage.route[cp] for cp in self.lost.get(chip, ())))

    def leg(self, start: int, goal: int, chip: str) -> tuple[int, list[_Visit]]:
        """The steps and the nodes of a way with the fewest detour steps, then the fewest in all."""
        route, closed = self.stage.route, self.stage.board.road_of.get(chip)

        def price(_: _Visit, onto: _Visit, drive: dict[str, int]) -> int | None:
            return None if onto[0] == chip or drive["road"] is closed else drive["price"]  # type: ignore[comparison-overlap]

        total, way = nx.bidirectional_dijkstra(self.drives, (route[start], start), (route[goal], goal), price)
        return int(total) % _DETOUR, way

    @cached_property
    def drives(self) -> "nx.DiGraph[_Visit]":
        """Each way to drive each road, from one visit of a node to a visit of the next."""
        graph: nx.DiGraph[_Visit] = nx.DiGraph()
        for road in self.stage.board.roads:
            for dots in (road.dots, road.dots[::-1]):
                for leaving, onto, detour in self._detour_steps(dots):
                    price = detour * _DETOUR + road.edge.steps
                    graph.add_edge((dots[0], leaving), (dots[-1], onto), road=road, price=price)
        return graph

    def _detour_steps(self, dots: tuple[str, ...]) -> Iterator[tuple[int, int, int]]:
        """Only a step from one position to the next is a roadbook step."""
        positions, steps = self.stage.positions, len(dots) - 1
        starts, ends = (positions.get(dot, [_OFF_ROUTE]) for dot in (dots[0], dots[-1]))
        forward = next((k for k in starts if k >= 0 and self.stage.route[k + 1 : k + 2] == dots[1:2]), None)
        for leaving in starts:
            for onto in ends:
                wrong = steps if forward is None else (leaving != forward) + (onto != forward + steps)
                yield leaving, onto, min(wrong, steps)
