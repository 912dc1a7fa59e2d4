"""The way round one chip: the fewest detour steps, then the fewest in all. It is searched from node to node."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import groupby

from forge.games.rally.track.board import Road
from forge.games.rally.track.stage import Stage

# One detour step outweighs any number of roadbook steps.
_DETOUR = 1 << 32
_OFF_ROUTE, _ARRIVING, _LEAVING = -1, -2, -3

_Visit = tuple[str, int]
"""A node, and the position that it is taken up as."""


class Drives:
    """Each way to drive each road of a stage's board, with its price.

    Where the route crosses itself, a detour step may arrive as any of the node's positions, and leave from any.
    Two more visits stand for that, so the drives grow with the number of positions and not with its square.
    """

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.nodes = [position for position, dot in enumerate(stage.route) if dot in stage.board.nodes]
        self.onto: dict[_Visit, list[tuple[_Visit, int, Road | None]]] = defaultdict(list)
        """For each visit: where it is reached from, at what price, and by which road."""
        self._forward = {stage.route[position : position + 2]: position for position in self.nodes}
        for node, positions in stage.positions.items():
            for position in positions if len(positions) > 1 else ():
                self.onto[node, position].append(((node, _ARRIVING), 0, None))
                self.onto[node, _LEAVING].append(((node, position), 0, None))
        for road in stage.board.roads:
            for dots in (road.dots, road.dots[::-1]):
                for leaving, onto, detour in self._detour_steps(dots):
                    self.onto[onto].append((leaving, detour * _DETOUR + road.edge.steps, road))

    def by_detour(self, node: str, either: int) -> _Visit:
        positions = self.stage.positions.get(node, [_OFF_ROUTE])
        return node, positions[0] if len(positions) == 1 else either

    def _detour_steps(self, dots: tuple[str, ...]) -> Iterator[tuple[_Visit, _Visit, int]]:
        """Only a step from one position to the next is a roadbook step."""
        steps, start = len(dots) - 1, self._forward.get(dots[:2])
        leaving, arriving = self.by_detour(dots[0], _LEAVING), self.by_detour(dots[-1], _ARRIVING)
        if start is None:
            yield leaving, arriving, steps
            return
        for first, wrong_first in {leaving: 1, (dots[0], start): 0}.items():
            for last, wrong_last in {arriving: 1, (dots[-1], start + steps): 0}.items():
                yield first, last, min(wrong_first + wrong_last, steps)


class WaysTo:
    """The ways to one goal past one chip. The search goes back from the goal, only as far as it is asked."""

    def __init__(self, drives: Drives, goal: int, chip: str) -> None:
        self._drives, self._chip, self._route = drives, chip, drives.stage.route
        self._closed = drives.stage.board.road_of.get(chip)
        self._goal = end = self._route[goal], goal
        self._queue: list[tuple[int, _Visit, _Visit]] = [(0, end, end)]
        self._found: dict[_Visit, tuple[int, _Visit]] = {}
        """For each visit: the price from there, and the next visit."""

    def steps(self, position: int) -> tuple[int, int] | None:
        """The detour steps and all steps from a position before the goal. None if the chip covers it or cuts it off."""
        first = self._first_visit(position)
        return divmod(first[0], _DETOUR) if first else None

    def dots(self, position: int) -> tuple[str, ...]:
        """The way from a position that has one."""
        first = self._first_visit(position)
        assert first
        _, visit, reached = first
        visits = [visit]
        while visits[-1] != self._goal:
            visits.append(self._found[visits[-1]][1])
        way = 1 if reached > position else -1
        lead = (self._route[at] for at in range(position, reached, way))
        return *lead, *self._drives.stage.board.dots_along([node for node, _ in groupby(node for node, _ in visits)])

    def _first_visit(self, position: int) -> tuple[int, _Visit, int] | None:
        """The whole price, the first node of the way, and the position of that node's end of the road."""
        route, drives = self._route, self._drives
        index = bisect_right(drives.nodes, position)
        back, ahead = drives.nodes[index - 1 : index + 1]
        if position == back:
            options = [(0, (route[back], back), back)]
        else:
            options = [((position - back) * (_DETOUR + 1), drives.by_detour(route[back], _ARRIVING), back)]
            if drives.stage.board.road_of[route[position]] is not self._closed:
                options.append((ahead - position, (route[ahead], ahead), ahead))
                options.append((ahead - position + _DETOUR, drives.by_detour(route[ahead], _ARRIVING), ahead))
        priced = ((lead + rest, visit, at) for lead, visit, at in options if (rest := self._price(visit)) is not None)
        return min(priced, default=None)

    def _price(self, wanted: _Visit) -> int | None:
        found, queue = self._found, self._queue
        if wanted[0] == self._chip:
            return None
        while wanted not in found and queue:
            price, visit, following = heappop(queue)
            if visit not in found:
                found[visit] = price, following
                for before, more, road in self._drives.onto[visit]:
                    if before not in found and before[0] != self._chip and (road is None or road is not self._closed):
                        heappush(queue, (price + more, before, visit))
        return found[wanted][0] if wanted in found else None
