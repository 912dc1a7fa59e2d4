"""A board and its stages as tables for the compiled rules."""

from collections.abc import Iterable, Iterator, MutableSequence
from functools import lru_cache
from itertools import chain, islice, pairwise
from typing import cast

import networkx as nx
import numpy as np

from forge.engine.records import record, record_type, records, rows
from forge.engine.tables import Links
from forge.games.rally.rules import state
from forge.games.rally.rules.state import COUNTED, LONGEST_MOVE, NONE, Dot, Exit, Goal, Mark, Position, Step
from forge.games.rally.track.board import Board
from forge.games.rally.track.schema import Hazard
from forge.games.rally.track.stage import Stage

# Events are counted dot by dot only this near a route, so that the counts grow with the stages and not
# with the stages times the board.
_NEAR_DOTS = 500
_NEAR_DOTS_A_STEP = 5


class Course:
    """It depends on no rule option."""

    def __init__(self, board: Board, stages: tuple[Stage, ...]) -> None:
        self.board, self.stages = board, stages
        self.names = sorted(board.dots)
        self.numbers = {name: number for number, name in enumerate(self.names)}
        self.knots = _knots(board, stages)
        self.near = [_near(stage) for stage in stages]
        """For each stage, the dots with a row of heat. One more row after them takes all the others."""
        self.first_heat = np.cumsum([0, *(len(near) + 1 for near in self.near)]).tolist()
        self.first_road = self.first_heat[-1] * COUNTED
        self.counts = self.first_road + len(stages) * len(board.roads)
        """The recorder counts each event of each row of heat, and then the detour steps on each stage's roads."""
        self.places = len(self.names) + max(len(stage.route) for stage in stages)
        """Dots and positions. No way and no search comes to one of them twice."""
        self.record = record(state.Course)
        self._links = Links()
        self._link_roads()
        self._link_stages()

    def _lanes(self) -> Iterator[list[str]]:
        """Each lane in both directions, with the knots at its ends."""
        dots = self.board.dots
        for knot in sorted(self.knots):
            for neighbour in dots[knot]:
                lane = [knot, neighbour]
                while lane[-1] not in self.knots:
                    lane.append(next(dot for dot in dots[lane[-1]] if dot != lane[-2]))
                yield lane

    def _link_roads(self) -> None:
        numbers, board = self.numbers, self.board
        roads = {road: number for number, road in enumerate(board.roads)}
        steps: list[tuple[int, int, int]] = []
        exits: dict[str, list[tuple[int, int, int, int]]] = {name: [] for name in self.names}
        lane_of = dict(numbers)
        for lane in self._lanes():
            lane_of.update(dict.fromkeys(lane[1:-1], numbers[min(lane[1:-1] or lane[1:])]))
            for index, (dot, onto) in enumerate(pairwise(lane)):
                exits[dot].append((len(steps), len(lane) - 1 - index, lane_of[lane[1]], numbers[lane[-1]]))
                steps.append((numbers[onto], NONE, roads[board.road(dot, onto)]))
        dots, listed = [], list[tuple[int, ...]]()
        for name, own in exits.items():
            dots.append(
                (len(listed), len(own), lane_of[name], name in self.knots, hazard_code(board.hazards.get(name)))
            )
            listed += sorted(own, key=lambda exit: steps[exit[0]])
        self.dots = rows(Dot, dots)
        self._links.link(self.record.dots, self.dots)
        self._links.link(self.record.exits, rows(Exit, listed))
        self._links.link(self.record.lanes, rows(Step, steps))

    def _link_stages(self) -> None:
        table, first_position = records(state.Stage, len(self.stages)), 0
        for index, (stage, linked) in enumerate(zip(self.stages, table, strict=True)):
            linked.index, linked.length, linked.cps = index, stage.length, len(stage.cps)
            linked.first_position = first_position
            linked.first_road = self.first_road + index * len(self.board.roads)
            first_position += len(stage.route)
            # Traffic looks a whole move ahead, even from the finish.
            padded = chain(stage.route, [stage.finish] * LONGEST_MOVE)
            self._links.link(linked.route, rows(Step, ((self.numbers[d], k, NONE) for k, d in enumerate(padded))))
            self._links.link(linked.positions, rows(Position, self._positions(stage)))
            self._links.link(linked.marks, self._marks(index))
            self._links.link(linked.goals, rows(Goal, ((goal,) for goal in (*stage.cps, stage.length))))
        self._links.link(self.record.stages, table)

    def _positions(self, stage: Stage) -> Iterator[tuple[int, int]]:
        again = {first: second for visits in stage.positions.values() for first, second in pairwise(visits)}
        knot_before = NONE
        for position, dot in enumerate(stage.route):
            yield again.get(position, NONE), knot_before
            knot_before = position if dot in self.knots else knot_before

    def _marks(self, index: int) -> MutableSequence[Mark]:
        def numbered(dots: Iterable[str]) -> list[int]:
            return [self.numbers[dot] for dot in dots]

        stage, (first, end) = self.stages[index], self.first_heat[index : index + 2]
        marks = np.zeros(len(self.names), record_type(Mark))
        marks["position"], marks["heat"] = NONE, end - 1
        marks["position"][numbered(stage.positions)] = [visits[0] for visits in stage.positions.values()]
        marks["heat"][numbered(self.near[index])] = range(first, end - 1)
        marks["heat"] *= COUNTED
        marks["entry"][numbered(stage.route[position] for position in stage.entry_positions)] = True
        marks["cp"][numbered(stage.route[position] for position in stage.cps)] = True
        return cast(MutableSequence[Mark], marks)


@lru_cache(maxsize=4)
def course_of(board: Board, stages: tuple[Stage, ...]) -> Course:
    return Course(board, stages)


def hazard_code(hazard: Hazard | None) -> int:
    return 0 if hazard is None else 1 if hazard is Hazard.DUNE else 2


def _knots(board: Board, stages: tuple[Stage, ...]) -> set[str]:
    knots = {dot for dot, degree in board.dots.degree if degree != 2}
    crossings = set[str]()
    for stage in stages:
        knots.update(stage.route[position] for position in (0, *stage.cps, stage.length))
        crossings.update(dot for dot, visits in stage.positions.items() if len(visits) > 1)
    # With these, a lane is driven either by roadbook steps alone or by detour steps alone.
    return knots.union(*(board.dots[crossing] for crossing in crossings))


def _near(stage: Stage) -> list[str]:
    layers = nx.bfs_layers(stage.board.dots, list(stage.positions))
    return list(islice(chain.from_iterable(map(sorted, layers)), _NEAR_DOTS + _NEAR_DOTS_A_STEP * stage.length))
