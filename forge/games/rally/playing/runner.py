"""A rally set out for the compiled rules, and Python's way of playing it."""

from collections.abc import MutableSequence, Sequence
from copy import copy
from typing import Any, Self, cast

import numpy as np

from forge.engine.recording import Count, Entry, Mode
from forge.engine.records import fields_of, records
from forge.engine.tables import Memory, rows_of
from forge.game import Played, Stall, bot_and_playouts
from forge.games.rally import GAME
from forge.games.rally.bots.expert import FUTURES, Candidate, Expert, Future
from forge.games.rally.bots.seats import Bot, Seats
from forge.games.rally.bots.spots import cp_worth, spots_of
from forge.games.rally.playing.sitting import GAMES, Outcome, Sitting, StageTally, run
from forge.games.rally.rules.choices import Option, Standing
from forge.games.rally.rules.course import course_of
from forge.games.rally.rules.memory import link_game, link_searches
from forge.games.rally.rules.state import COUNTED, NONE
from forge.games.rally.track.rally import Rally

_EVENTS_A_TURN = 32
"""At most, lost CPs aside."""


class Runner:
    """For one thread, and so are its copies: they share the tables that last only for a call."""

    def __init__(self, rally: Rally, bots: Sequence[str], mode: Mode) -> None:
        self.rally, self.course = rally, course_of(rally.board, rally.stages)
        self._use(memory := Memory(Sitting))
        self._experts: list[Memory[Expert]] = []
        state, recorder = self.state, self.state.recorder
        link_game(memory, state, rally, self.course)
        link_searches(memory, state, self.course)
        memory.own(self.sitting.stages, records(StageTally, len(rally.stages)))
        recorder.mode, recorder.weight = mode, 1
        if mode == Mode.COUNT:
            memory.own(recorder.counts, records(Count, self.course.counts))
        if mode == Mode.LOG:
            lost_cps = max(len(stage.cps) for stage in rally.stages)
            memory.link(recorder.log, records(Entry, 4096 + 4 * rally.players * (_EVENTS_A_TURN + lost_cps)))
            memory.link(self.sitting.options, records(Option, self.course.places))
            memory.link(self.sitting.standings, records(Standing, rally.players))
        self.seat(bots)

    def _use(self, memory: Memory[Sitting]) -> None:
        self.memory, self.sitting, self.state = memory, memory.state, memory.state.state

    def copy(self) -> Self:
        twin = copy(self)
        twin._use(self.memory.copy())
        return twin

    def seat(self, bots: Sequence[str]) -> None:
        seats, state = self.sitting.seats, self.state
        for seat, name in enumerate(bots):
            seats.bots[seat], seats.playouts[seat] = self.prepared(name)
            state.drivers[seat].navigates = name == "novice"

    def prepared(self, name: str) -> tuple[int, int]:
        """A bot and its playouts, with the tables that it needs."""
        word, playouts = bot_and_playouts(name, GAME.playouts)
        bot, sitting = Bot[word.upper()], self.sitting
        if bot == Bot.TACTICAL and not sitting.seats.spots.length:
            self._link_spots(self.memory, sitting.seats)
        if bot == Bot.EXPERT and not sitting.expert.length:
            self._experts[:] = self._experts or [self._expert()]
            self.memory.link(sitting.expert, self._experts[0].states)
        return bot.value, playouts

    def _link_spots(self, memory: Memory[Any], seats: Seats) -> None:
        seats.cp_worth = cp_worth(self.rally.rules)
        memory.link(seats.spots, spots_of(self.course, seats.cp_worth))

    def _expert(self) -> Memory[Expert]:
        memory, state = Memory(Expert), self.state
        expert = memory.state
        link_game(memory, expert.dream, self.rally, self.course)
        expert.dream.signposts, expert.dream.finder = state.signposts, state.finder
        cast(Any, expert.stand_ins.bots)[:] = Bot.TACTICAL
        self._link_spots(memory, expert.stand_ins)
        memory.link(expert.futures, _futures(self.rally))
        memory.link(expert.candidates, records(Candidate, self.course.places))
        return memory

    def run(self, job: int, first: int, second: int = 0, third: int = 0) -> int:
        return run(self.memory.states, job, first, second, third)

    def play(self, seed: int, first: int, count: int) -> Played:
        sitting = self.sitting
        stalled = self.run(GAMES, seed, first, count)
        played = self.played(stalled)
        cast(Any, sitting).tally = rows_of(sitting.stages)[:] = rows_of(sitting.state.recorder.counts)[:] = 0
        return played

    def played(self, stalled: int) -> Played:
        """What has been counted, given the first game that stalled."""
        sitting = self.sitting
        counts = fields_of(sitting.tally) | fields_of(rows_of(sitting.stages), "stage_")
        if sitting.state.recorder.mode == Mode.COUNT:
            heat, roads = np.split(rows_of(sitting.state.recorder.counts)["count"].copy(), [self.course.first_road])
            counts |= {"heat": heat.reshape(-1, COUNTED), "road_detour_steps": roads}
        stage = self.rally.stages[sitting.stalled_stage]
        return Played(counts, None if stalled == NONE else Stall(stalled, stage.name))

    def outcomes(self, seed: int, first: int, count: int) -> MutableSequence[Outcome]:
        """For a runner that is used for nothing else."""
        self.memory.link(self.sitting.outcomes, outcomes := records(Outcome, count))
        self.run(GAMES, seed, first, count)
        return outcomes


def _futures(rally: Rally) -> MutableSequence[Future]:
    """From the last stage back, each stage is played by itself and joined to the futures that follow it."""
    runner = Runner(rally, ["tactical"] * rally.players, Mode.OFF)
    futures, stages = records(Future, len(rally.stages) * FUTURES), rows_of(runner.state.course.stages)
    points = cast(Any, futures)["points"].reshape(len(stages), FUTURES, -1)[..., : rally.players]
    for index in range(len(stages) - 1, 0, -1):
        runner.memory.link(runner.state.course.stages, stages[index : index + 1])
        played: Any = runner.outcomes(index, 1, FUTURES)
        next_places = np.argsort(played["order"][:, : rally.players])
        points[index - 1] = played["points"][:, : rally.players] + np.take_along_axis(points[index], next_places, 1)
    return futures
