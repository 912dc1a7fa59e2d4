"""Finding stages on a board.

A detour leads to the next CP, so blockades bite where each leg between CPs is a short way and the other ways
are longer. A route is built leg by leg, and only the roads near each leg are searched.
"""

import math
import random
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from itertools import chain, count, cycle, islice, pairwise
from typing import Any, NamedTuple

import networkx as nx

from forge.games.rally.track.blockades import COSTLY
from forge.games.rally.track.board import Board, Road

Leg = tuple[str, ...]
_Price = Callable[[str, str, dict[str, Any]], float | None]

_STEPS_FOR_ONE_LEG = 5.5
"""Legs grow with the square root of a stage's length: 22 steps have two, 50 have three and 88 have four."""
_STEPS_A_JUNCTION = 5
"""A stage with fewer junctions than this leaves little to find."""
_GOALS_TRIED = 5
_EFFORT = 1200
"""Routes are tried until they have about this many steps between them."""
_DRIVEN_BEFORE = 0.35
"""A road that another stage drives seems longer by this share."""
_WHIM = 0.3
_FIRST_ROLL, _FIRST_CP = 7, 11


class Route(NamedTuple):
    nodes: tuple[str, ...]
    cps: tuple[str, ...]
    title: str = ""
    """Of the recorded track that it follows."""

    def entry(self, name: str) -> dict[str, Any]:
        """As a track file lists it."""
        return {"name": name, "route": list(self.nodes), "cps": list(self.cps)}


def stage_name(title: str, number: int, taken: Collection[str]) -> str:
    """Without a title, as the sport numbers its special stages."""
    names = chain([title], (f"{title} ({n})" for n in count(2))) if title else (f"SS{n}" for n in count(number))
    return next(name for name in names if name not in taken)


def leg_count(steps: float) -> int:
    return max(2, round(math.sqrt(steps / _STEPS_FOR_ONE_LEG)))


class Planner:
    """Proposes routes that keep off the nodes to `avoid`, and prefer roads that no stage has driven."""

    def __init__(self, board: Board, rng: random.Random, avoid: Collection[str] = ()) -> None:
        self.board, self.rng, self.avoid = board, rng, avoid
        self.driven: Counter[Road] = Counter()
        self.ends: set[str] = set()
        self._no_way_round = {board.road(*ends) for ends in nx.bridges(board.network)}
        self._costly_steps = cache(self._count_costly_steps)

    def roads(self, nodes: Sequence[str]) -> list[Road]:
        return [self.board.road(*ends) for ends in pairwise(nodes)]

    def length(self, nodes: Sequence[str]) -> int:
        return sum(road.edge.steps for road in self.roads(nodes))

    def take(self, nodes: Sequence[str]) -> None:
        """Note a route as one of the rally's."""
        self.driven.update(self.roads(nodes))
        self.ends.update((nodes[0], nodes[-1]))

    def fresh_share(self, nodes: Sequence[str]) -> float:
        """Of a route's steps, those that no stage drives."""
        return sum(road.edge.steps for road in self.roads(nodes) if road not in self.driven) / self.length(nodes)

    def journey(self, starts: Sequence[str], stages: int, steps: int) -> list[Route]:
        """Stages that each begin where the last ended, and the first at one of the starts."""
        routes = []
        for _ in range(stages):
            route = self.proposals(starts, steps, max(3, _EFFORT // max(steps, 30)) * min(len(starts), 2))[0]
            self.take(route.nodes)
            routes.append(route)
            starts = route.nodes[-1:]
        return routes

    def proposals(self, starts: Sequence[str], steps: int, tries: int) -> list[Route]:
        """Different routes of about this length, the most promising first. None, if no road leads anywhere."""
        merits: dict[Route, float] = {}
        for start in islice(cycle(starts), tries):
            if legs := self._legs(start, steps):
                route = Route(_joined(legs), tuple(leg[-1] for leg in legs[:-1]))
                costly = sum(map(self._costly_steps, legs))
                finish = route.nodes[-1]
                ending = -0.5 if finish in self.ends else bool(self.board.nodes[finish].label) / 5
                opening = self._head_start(legs[0])
                merits[route] = self._merit(route.nodes, costly, steps, 3) + ending - (not route.cps) - opening
        return sorted(merits, key=merits.__getitem__, reverse=True)

    def _head_start(self, leg: Leg) -> float:
        """How much a stage's first leg gives to whoever rolls first, which no hazard can take back.

        They may lay a chip before anyone else has moved. So it must cost little, and the CP not come at once.
        """
        network, length, dearest = self.board.network, self.length(leg), 0
        for driven, ends in enumerate(pairwise(leg), 1):
            if self.length(leg[:driven]) < _FIRST_ROLL and self.board.road(*ends) not in self._no_way_round:
                round_it = nx.restricted_view(network, (), [ends])
                dearest = max(dearest, int(nx.shortest_path_length(round_it, leg[0], leg[-1], "steps")) - length)
        return max(0, dearest - COSTLY - 1) / (8 if self.driven else 4) + max(0, _FIRST_CP - length) / 12

    def _merit(self, nodes: Sequence[str], costly: int, wanted: float, strictness: float) -> float:
        length = self.length(nodes)
        turnings = min(1, sum(map(self.board.is_junction, nodes[1:])) * _STEPS_A_JUNCTION / length)
        named = bool(self.board.nodes[nodes[-1]].label) / 4
        return (
            costly / length
            + self.fresh_share(nodes) * 0.8
            + (turnings + named) / 2
            - strictness * abs(length / wanted - 1)
        )

    def _legs(self, start: str, steps: int) -> list[Leg]:
        """Where the route has boxed itself in, it goes back a leg or more and tries again."""
        legs: list[Leg] = []
        longest: list[Leg] = []
        planned, setbacks = leg_count(steps), 0
        while setbacks <= 2 * planned:
            left = steps - sum(map(self.length, legs))
            if len(legs) >= 2 and left < steps / planned / 3:
                return legs
            if leg := self._next_leg(start, legs, max(1, left / max(1, planned - len(legs)))):
                legs.append(leg)
                longest = max(longest, legs[:], key=lambda some: sum(map(self.length, some)))
            else:
                setbacks += 1
                del legs[-self.rng.randint(1, 1 + setbacks // 2) :]
        return longest

    def _next_leg(self, start: str, legs: Sequence[Leg], wanted: float) -> Leg | None:
        so_far = _joined(legs) or (start,)
        price = self._price(set(self.roads(so_far)), {start, *(leg[-1] for leg in legs)})
        passed = set(so_far)
        for reach in (2 * wanted, None):
            ways = nx.single_source_dijkstra_path(self.board.network, so_far[-1], reach, price)
            open_ways = [tuple(way) for goal, way in ways.items() if goal not in passed]
            if found := [way for way in open_ways if way[-1] not in self.board.hazards]:
                found.sort(key=lambda way: abs(self.length(way) / wanted - 1) + _WHIM * self.rng.random())
                return max(
                    found[:_GOALS_TRIED],
                    key=lambda way: self._merit(way, self._costly_steps(way), wanted, 1.5) + _WHIM * self.rng.random(),
                )
        return None

    def _price(self, used: set[Road], closed: set[str]) -> _Price:
        """No road is driven twice, and no start or CP is passed again."""

        def price(_: str, onto: str, link: dict[str, Any]) -> float | None:
            if link["road"] in used or onto in closed or onto in self.avoid:
                return None
            steps: int = link["steps"]
            return steps * (1 + _DRIVEN_BEFORE * (link["road"] in self.driven) + _WHIM * self.rng.random())

        return price

    def _count_costly_steps(self, leg: Leg) -> int:
        """The steps on roads whose loss leaves only much longer ways. No detour is shorter than those."""
        network, bound = self.board.network, self.length(leg) + COSTLY - 1
        to_goal = nx.single_source_dijkstra_path_length(network, leg[-1], bound, "steps")

        def bypassed(closed: Road) -> bool:
            def steps(_: str, onto: str, link: dict[str, Any]) -> int | None:
                return link["steps"] if onto in to_goal and link["road"] is not closed else None

            try:
                nx.astar_path(network, leg[0], leg[-1], lambda node, _: to_goal[node], steps, cutoff=bound)
            except nx.NetworkXNoPath:
                return False
            return True

        return sum(r.edge.steps for r in self.roads(leg) if r not in self._no_way_round and not bypassed(r))


def _joined(legs: Iterable[Leg]) -> tuple[str, ...]:
    return tuple(node for number, leg in enumerate(legs) for node in leg[bool(number) :])
