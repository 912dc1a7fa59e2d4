"""One rally, a decision at a time. This fulfils `game.Ongoing`."""

import threading
from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from typing import Self

import numpy as np

from forge.engine.dice import script_dice, seed_dice
from forge.engine.recording import Happening, Mode, read_log
from forge.engine.tables import rows_of
from forge.game import PLAYER, Json, Played
from forge.games.rally.playing.replays import replay_data
from forge.games.rally.playing.runner import Runner
from forge.games.rally.playing.sitting import ANSWER, HINT, START, UNREAD, run
from forge.games.rally.playing.views import chip_choices, road_choices, table_view
from forge.games.rally.rules.state import LATER, NONE, WHICH_ROAD, Event
from forge.games.rally.rules.words import mover
from forge.games.rally.track.rally import Rally


@lru_cache(maxsize=4)
def _unplayed(rally: Rally) -> tuple[Runner, threading.Lock]:
    """All matches of a rally are copies of this, and take turns at what they share."""
    return Runner(rally, (), Mode.LOG), threading.Lock()


class OngoingRally:
    def __init__(
        self, rally: Rally, bots: Sequence[str], seed: int, game: int, navigate: bool = False, rolls: Sequence[int] = ()
    ) -> None:
        """`rolls` are what the first dice show."""
        unplayed, self._lock = _unplayed(rally)
        self._runner, self._bots, self._game = unplayed.copy(), tuple(bots), game
        self._log: list[Happening] = []
        with self._lock:
            self._runner.seat(bots)
        state = self._runner.sitting.state
        for seat, bot in enumerate(bots if navigate else ()):
            state.drivers[seat].navigates |= bot == PLAYER
        script_dice(state.dice, list(rolls))
        self._play_on(START, seed, game)

    def _play_on(self, job: int, first: int, second: int = 0) -> None:
        sitting = self._runner.sitting
        state = sitting.state
        with self._lock:
            while (count := run(sitting, job, first, second, 0)) == UNREAD:
                self._log += read_log(state.recorder)
                job, first = ANSWER, LATER
            self._log += read_log(state.recorder)
            options = rows_of(sitting.options)[:count]
            self._options = options.view(np.int32).reshape(count, options.itemsize // 4).tolist()
        self.seat = mover(state).seat + 1 if count else None

    @property
    def winners(self) -> list[int]:
        state = self._runner.sitting.state
        return [seat + 1 for seat in range(state.players) if state.winners >> seat & 1]

    def choices(self) -> list[Json]:
        state = self._runner.sitting.state
        listed = road_choices if state.question == WHICH_ROAD else chip_choices
        return listed(self._runner.course, state, self._options)

    def apply(self, index: int) -> None:
        self._play_on(ANSWER, self._options[index][0])

    def hint(self, bot: str) -> int:
        with self._lock:
            wanted = run(self._runner.sitting, HINT, *self._runner.prepared(bot), 0)
        return [answer for answer, *_ in self._options].index(wanted)

    def view(self, seat: int) -> Json:
        rolled = next((value for event, _, _, value in reversed(self._log) if event == Event.ROLL), 0)
        dice = list(divmod(rolled, 10)) if self.seat else None
        table = table_view(self._runner.course, self._runner.sitting.state)
        return {"seat": seat, "asked": self.seat, "dice": dice, **table}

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
        state = self._runner.sitting.state
        told = replay_data(self._runner.course, state.players, self._log)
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
