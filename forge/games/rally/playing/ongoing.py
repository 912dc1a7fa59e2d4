"""One rally, a decision at a time. This fulfils `game.Ongoing`."""

import threading
from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from typing import Any, Self

import numpy as np

from forge.engine.dice import script_dice, seed_dice
from forge.engine.recording import Mode, take_log
from forge.engine.tables import rows_of
from forge.game import PLAYER, Json, Played
from forge.games.rally.playing.replays import replay_data
from forge.games.rally.playing.runner import Runner
from forge.games.rally.playing.sitting import ANSWER, HINT, START, UNREAD
from forge.games.rally.playing.views import chip_choices, road_choices, table_view
from forge.games.rally.rules.state import LATER, NONE, WHICH_ROAD
from forge.games.rally.rules.words import mover
from forge.games.rally.track.rally import Rally


class _Shared:
    """All matches of a rally are copies of one runner, and take turns at the tables that last only for a call."""

    def __init__(self, rally: Rally) -> None:
        self.unplayed, self.lock = Runner(rally, (), Mode.LOG), threading.Lock()
        sitting = self.unplayed.sitting
        self.log, self.options = rows_of(sitting.state.recorder.log), rows_of(sitting.options)
        self.standings = rows_of(sitting.standings)


_shared = lru_cache(maxsize=4)(_Shared)


class OngoingRally:
    def __init__(
        self, rally: Rally, bots: Sequence[str], seed: int, game: int, navigate: bool = False, rolls: Sequence[int] = ()
    ) -> None:
        """`rolls` are what the first dice show."""
        self._shared, self._bots, self._game = _shared(rally), tuple(bots), game
        self._runner = self._shared.unplayed.copy()
        self._log: list[Any] = []
        """Arrays of `Entry`. They are read only for a replay."""
        with self._shared.lock:
            self._runner.seat(bots)
        state = self._runner.state
        for seat, bot in enumerate(bots if navigate else ()):
            state.drivers[seat].navigates |= bot == PLAYER
        script_dice(state.dice, list(rolls))
        self._play_on(START, seed, game)

    def _play_on(self, job: int, first: int, second: int = 0) -> None:
        shared, state, count = self._shared, self._runner.state, UNREAD
        with shared.lock:
            while count == UNREAD:
                count = self._runner.run(job, first, second)
                self._log.append(take_log(state.recorder, shared.log))
                job, first = ANSWER, LATER
            self._options, self._standings = shared.options[:count].copy(), shared.standings.copy()
        self.seat = mover(state).seat + 1 if count else None

    @property
    def winners(self) -> list[int]:
        state = self._runner.state
        return [seat + 1 for seat in range(state.players) if state.winners >> seat & 1]

    def choices(self) -> list[Json]:
        course, state = self._runner.course, self._runner.state
        if state.question == WHICH_ROAD:
            return road_choices(course, state, self._options)
        return chip_choices(course.stages[state.stage_number].route, len(self._bots), self._options)

    def apply(self, index: int) -> None:
        self._play_on(ANSWER, int(self._options["answer"][index]))

    def hint(self, bot: str) -> int:
        with self._shared.lock:
            wanted = self._runner.run(HINT, *self._runner.prepared(bot))
        return list(self._options["answer"]).index(wanted)

    def view(self, seat: int) -> Json:
        state = self._runner.state
        dice = list(divmod(state.rolled, 10)) if self.seat else None
        return {
            "seat": seat,
            "asked": self.seat,
            "dice": dice,
            **table_view(self._runner.course, state, self._standings),
        }

    def copy(self) -> Self:
        twin = copy(self)
        twin._runner, twin._log = self._runner.copy(), [*self._log]
        return twin

    def redealt(self, seat: int, seed: int) -> Self:
        twin = self.copy()
        with np.errstate(over="ignore"):
            seed_dice(twin._runner.sitting.state.dice, seed, 0)
        return twin

    def replay(self) -> Json:
        state = self._runner.state
        told = replay_data(self._runner.course, state.players, np.concatenate(self._log).tolist())
        if state.question == WHICH_ROAD:
            told["stages"][-1]["turns"][-1]["under_way"] = True
        return {
            "seats": [{"seat": seat, "bot": bot} for seat, bot in enumerate(self._bots, 1)],
            **told,
            "stalled": state.over and not state.winners,
            "winners": self.winners,
        }

    def played(self) -> Played:
        sitting = self._runner.sitting
        if sitting.state.winners:
            return self._runner.played(NONE)
        rows_of(sitting.stages)[:], sitting.stalled_stage = 0, sitting.state.stage_number
        return self._runner.played(self._game)
