"""What the games did on each stage, dot by dot. Every figure is a mean for one game, with its interval."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from forge.engine.sample import Counts, Estimate, Sample, wilson
from forge.games.rally.rules.course import course_of
from forge.games.rally.rules.state import Event
from forge.games.rally.track.board import Road
from forge.games.rally.track.rally import Rally

HEATS = {
    "waiting": (Event.WAIT, Event.MISS),
    "jams": (Event.JAM,),
    "chips": (Event.CHIP,),
    "detours": (Event.DETOUR,),
}
_OF_STAGE = ("rounds", "turns", "chips", "detour_steps", "opener_wins")


class CpFigures(NamedTuple):
    dot: str
    position: int
    waiting: Estimate
    """Turns spent waiting for the exact roll."""
    queueing: Estimate
    """Turns spent stuck in traffic before it."""
    turns_lost: Estimate
    """Both together."""
    lost: Estimate
    """Drivers who lost it to a chip, or drove past."""


class HazardFigures(NamedTuple):
    dot: str
    position: int | None
    hazard: str
    turns_lost: Estimate


def _as_json(figures: CpFigures | HazardFigures) -> dict[str, Any]:
    return {key: value.as_json() if isinstance(value, Estimate) else value for key, value in figures._asdict().items()}


class StageFigures:
    def __init__(self, rally: Rally, sample: Sample, index: int) -> None:
        self.rally, self.sample, self.index, self.stage = rally, sample, index, rally.stages[index]
        course = course_of(rally.board, rally.stages)
        self._rows = {dot: row for row, dot in enumerate(course.near[index], course.first_heat[index])}
        self.rounds, self.turns, self.chips = (self._of_stage(f"stage_{n}") for n in ("rounds", "turns", "chips"))
        self.detour_steps = sample.mean(lambda counts: self._by_road(counts).sum())
        self.opener_wins = wilson(int(sample.total["stage_opener_wins"][index]), sample.finished)

    def _of_stage(self, name: str) -> Estimate:
        return self.sample.mean(lambda counts: counts[name][self.index])

    def _by_road(self, counts: Counts) -> Any:
        return counts["road_detour_steps"].reshape(len(self.rally.stages), -1)[self.index]

    def at(self, dots: Sequence[str], *events: Event) -> list[Estimate]:
        """How often any of the events happens at each dot."""
        cells = np.ix_(np.array([self._rows[dot] for dot in dots], int), np.array(events))
        return self.sample.means(lambda counts: counts["heat"][cells].sum(axis=1))

    def _where(self, *events: Event) -> list[str]:
        heat = self.sample.total["heat"][:, events].any(axis=1)
        return [dot for dot, row in self._rows.items() if heat[row]]

    @cached_property
    def heat(self) -> dict[str, dict[str, Estimate]]:
        """For each heat map, the dots where anything happened."""
        places = {name: self._where(*events) for name, events in HEATS.items()}
        return {name: dict(zip(dots, self.at(dots, *HEATS[name]), strict=True)) for name, dots in places.items()}

    def hottest(self, name: str) -> str:
        """Of a heat map that is not empty."""
        return max(self.heat[name], key=lambda dot: self.heat[name][dot].value)

    @cached_property
    def cps(self) -> list[CpFigures]:
        dots = [self.stage.route[position] for position in self.stage.cps]
        events = [(Event.OVERSHOOT,), (Event.QUEUE,), (Event.OVERSHOOT, Event.QUEUE), (Event.CP_LOST,)]
        columns = [self.at(dots, *counted) for counted in events]
        return [CpFigures(*row) for row in zip(dots, self.stage.cps, *columns, strict=True)]

    @cached_property
    def hazards(self) -> list[HazardFigures]:
        """Those on the route, in its order, and then those that a detour met."""
        hazards, positions = self.stage.board.hazards, self.stage.positions
        dots = [dot for dot in dict.fromkeys([*positions, *self._where(Event.MISS)]) if dot in hazards]
        return [
            HazardFigures(dot, positions[dot][0] if dot in positions else None, hazards[dot].value, turns)
            for dot, turns in zip(dots, self.at(dots, Event.MISS), strict=True)
        ]

    @cached_property
    def driven(self) -> set[Road]:
        """The route's roads, and those of any detour."""
        board, steps = self.stage.board, self._by_road(self.sample.total)
        route = {board.road(*ends) for ends in pairwise(self.stage.written.route)}
        return route.union(road for road, driven in zip(board.roads, steps, strict=True) if driven)

    @property
    def never_driven(self) -> list[Road]:
        """Of the side roads that touch the route."""
        on_route, roads = self.stage.positions, self.stage.board.roads
        return [r for r in roads if r not in self.driven and (r.dots[0] in on_route or r.dots[-1] in on_route)]

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.stage.name,
            **{name: getattr(self, name).as_json() for name in _OF_STAGE},
            "cps": [_as_json(cp) for cp in self.cps],
            "hazards": [_as_json(hazard) for hazard in self.hazards],
            "heat": {name: {dot: heat.as_json() for dot, heat in dots.items()} for name, dots in self.heat.items()},
            "roads_never_driven": [road.name for road in self.never_driven],
        }


class RallyFigures:
    def __init__(self, rally: Rally, sample: Sample) -> None:
        self.rally, self.sample = rally, sample
        self.stages = [StageFigures(rally, sample, index) for index in range(len(rally.stages))]

    @cached_property
    def never_driven(self) -> list[Road]:
        """In any stage."""
        return [road for road in self.rally.board.roads if not any(road in stage.driven for stage in self.stages)]

    @property
    def never(self) -> Estimate:
        """The share of games in which something that was never seen might yet happen."""
        return wilson(0, self.sample.finished)

    def over_others(self, stage: StageFigures) -> Estimate:
        """Its turns, as a multiple of the other stages' mean."""

        def ratio(counts: Counts) -> Any:
            turns = counts["stage_turns"]
            return turns[stage.index] * (len(turns) - 1) / (turns.sum() - turns[stage.index])

        return self.sample.estimate(ratio).within(0)

    def as_json(self) -> dict[str, Any]:
        return {
            "stages": [stage.as_json() for stage in self.stages],
            "roads_never_driven": [road.name for road in self.never_driven],
            "never": self.never.as_json(),
        }
