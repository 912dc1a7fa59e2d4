"""A race that stops where an outside seat must decide."""

from collections.abc import Sequence
from copy import copy
from typing import Any, Self, cast

import numpy as np

from forge.engine.records import record_type
from forge.game import PLAYER, Json, Played, bot_and_playouts
from forge.games.smash import GAME
from forge.games.smash.bots.choosing import Bot
from forge.games.smash.bots.expert import expert
from forge.games.smash.playing.racing import NOW, TURN_START, Job
from forge.games.smash.playing.replaying import replay
from forge.games.smash.playing.runner import Answers, Runner, bot_code
from forge.games.smash.playing.seats import Seated, Waiting
from forge.games.smash.rules.state import NONE
from forge.games.smash.rules.views import Viewer

_SPARE = ((0, 0, 0),) * 2


class Ongoing:
    """It keeps the start of the turn and the answers since, and changes neither in place. So its copies share all."""

    def __init__(self, runner: Runner, bots: Sequence[str], seed: int, game: int) -> None:
        self._runner, self._viewer = runner, Viewer(runner.race)
        self._bots, self._seed, self._game = bots, seed, game
        self._earlier: tuple[Any, ...] = ()
        self._answers: tuple[Any, ...] = ()
        runner.run(Job.SET_UP, seed, game)
        self._start: bytes = runner.saved(NOW)
        self._play_on()

    @property
    def answers(self) -> Answers:
        return self._earlier + self._answers

    @property
    def _state(self) -> Seated:
        return cast(Seated, np.frombuffer(self._now, record_type(Seated))[0])

    @property
    def winners(self) -> list[int]:
        return [car.seat + 1 for car in self._state.cars if car.finished]

    def _resume(self) -> bool:
        """Bring the runner to the next decision, if there is one."""
        runner = self._runner
        runner.load(self._start)
        runner.answer(self._answers)
        try:
            runner.run(Job.TURNS)
        except Waiting:
            return True
        return False

    def _play_on(self) -> None:
        runner = self._runner
        with runner.lock:
            while (waiting := self._resume()) and (bot := self._bots[runner.state.asked]) != PLAYER:
                self._keep()
                self._answers += ((self._choice_of(bot), 0, 0),)
            self._keep()
            state, self._now = runner.state, runner.saved(NOW)
            self.seat = state.asked + 1 if waiting else None
            self._choices = self._viewer.choices(state, state.cars[state.asked], state.question) if waiting else []

    def _keep(self) -> None:
        used, self._start = self._runner.states[TURN_START].answered, self._runner.saved(TURN_START)
        self._earlier, self._answers = self._earlier + self._answers[:used], self._answers[used:]

    def _choice_of(self, name: str) -> int:
        runner, (bot, playouts) = self._runner, bot_and_playouts(name, GAME.playouts)
        choice = runner.run(Job.HINT, first=Bot.TACTICAL if playouts else bot_code(bot))
        if not playouts:
            return choice
        runner.states[TURN_START].answered = 0
        runner.answer(self._answers + _SPARE)
        return expert(runner.state.listed, choice, playouts, runner.play_out)

    def choices(self) -> list[Json]:
        return [dict(choice) for choice in self._choices]

    def apply(self, index: int) -> None:
        self._answers += ((index, 0, 0),)
        self._play_on()

    def hint(self, bot: str) -> int:
        with self._runner.lock:
            self._resume()
            return self._choice_of(bot)

    def view(self, seat: int) -> Json:
        state = self._state
        return self._viewer.view(state, state.cars[seat - 1], state.question if seat == self.seat else None)

    def copy(self) -> Self:
        return copy(self)

    def redealt(self, seat: int, seed: int) -> Self:
        twin = copy(self)
        twin._answers += ((NONE, seat - 1, seed),)
        twin._play_on()
        return twin

    def replay(self) -> Json:
        return replay(self._runner.race, self._bots, self._seed, self._game, self.answers)

    def played(self) -> Played:
        runner = self._runner
        with runner.lock:
            runner.answer(self.answers)
            return runner.counted(runner.run(Job.RACES, self._seed, self._game, 1))
