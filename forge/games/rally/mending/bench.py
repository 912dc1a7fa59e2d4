"""Drafts of one rally, measured on shared dice."""

import threading
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from forge.engine.records import MAX_SEATS, record_type
from forge.engine.sample import WHOLE
from forge.games.rally.mending.draft import Draft
from forge.games.rally.mending.seating import count_wins
from forge.games.rally.playing.sitting import Outcome
from forge.games.rally.playing.stage_runner import StageRunner
from forge.games.rally.rules.state import NONE
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.stage import Stage
from forge.workshop import SEARCH_SEEDS, Spread

_RALLIES_A_GAME = 8
_RUNNERS = 48
_TURNS_A_CALL = 6000
"""As many as could be played in the time that it takes to set a trial up and to count it."""


class Field(NamedTuple):
    """Who plays: one bot in all seats, or in all but one."""

    players: int
    bot: str
    odd: str = ""

    @property
    def starts(self) -> list[list[str]]:
        """Each order of start that plays differently."""
        places = range(self.players)
        odd_at = places if self.odd else [None]
        return [[self.odd if place == at else self.bot for place in places] for at in odd_at]

    def each(self, games: int) -> int:
        """The games for one order of start. What one bot's skill wins is slight, and takes more to measure."""
        return games // 2 if self.odd else games


class Figures(NamedTuple):
    wins: Any
    """By seat, or the odd bot's first."""
    openers: Any
    """By stage: the share won by whoever rolls first."""
    turns: Any
    """By stage."""
    stalls: Any
    """By stage."""


class Bench:
    def __init__(self, rally: Rally, fields: Sequence[Field], seed: int) -> None:
        self.rally, self.games, self.seed = rally, 0, seed
        self.draft, self.dice = Draft(rally, ()), -1
        self.turns = 0
        self.settled: dict[Field, Figures] = {}
        self._pools: dict[Field, Any] = dict.fromkeys(fields)
        self._alike: dict[tuple[Field, tuple[int, ...], int], Figures] = {}
        self._latest: dict[tuple[Field, int], tuple[object, Any]] = {}
        """The last trial at full length of each stage, which need not be played again if its draft is settled."""
        self._own, self._lock = threading.local(), threading.Lock()

    def settle(self, draft: Draft, dice: int, games: int, spread: Spread) -> None:
        stages: Sequence[int] = self.touched(draft)
        if (dice, games) != (self.dice, self.games):
            stages, self._latest = range(len(draft.stages)), {}
            for field in self._pools:
                shape = len(stages), len(field.starts), field.each(games)
                self._pools[field] = np.zeros(shape, record_type(Outcome))
        self.draft, self.dice, self.games = draft, dice, games

        def fill(job: tuple[Field, int]) -> None:
            field, index = job
            played_for, played = self._latest.pop(job, (None, None))
            fits = played_for == draft.on_route(draft.stages[index])
            self._pools[field][index] = played if fits else self._play(draft, index, field, games)

        spread(fill, [(field, index) for index in stages for field in self._pools])
        figures = spread(lambda field: self._figures(field, (), self._pools[field]), list(self._pools))
        self.settled, self._alike = dict(zip(self._pools, figures, strict=True)), {}

    def figures(self, draft: Draft, field: Field, games: int, own_dice: int = 0) -> Figures:
        """The settled figures, moved by what the draft does in the first of their games, or on dice of its own."""
        if not (stages := self.touched(draft)):
            return self.settled[field]
        trial = np.stack([self._play(draft, index, field, games, 1 + (own_dice << 20)) for index in stages])
        if games == self.games and not own_dice:
            for index, played in zip(stages, trial, strict=True):
                self._latest[field, index] = draft.on_route(draft.stages[index]), played
        if (key := (field, stages, 0 if own_dice else trial.shape[2])) not in self._alike:
            alike = np.ascontiguousarray(self._pools[field][list(stages), :, : key[2] or None])
            self._alike[key] = self._figures(field, stages, alike)
        found = zip(self.settled[field], self._figures(field, stages, trial), self._alike[key], strict=True)
        return Figures(*(settled + (tried - alike) for settled, tried, alike in found))

    def touched(self, draft: Draft) -> tuple[int, ...]:
        pairs = enumerate(zip(self.draft.stages, draft.stages, strict=True))
        return tuple(index for index, (old, new) in pairs if self.draft.on_route(old) != draft.on_route(new))

    def _play(self, draft: Draft, index: int, field: Field, games: int, first: int = 1) -> Any:
        if not hasattr(self._own, "runner"):
            self._own.runner = lru_cache(_RUNNERS)(lambda stage: StageRunner(self.rally, stage, MAX_SEATS))
        runner: Callable[[Stage], StageRunner] = self._own.runner
        seed = SEARCH_SEEDS + self.seed % 2**30 * 2**32 + (self.dice << 12) + (index << 4) + field.players
        each = field.each(games)
        play: Any = runner(draft.stages[index]).play
        played: Any = np.stack([play(draft.changed, bots, seed, first, each) for bots in field.starts])
        with self._lock:
            self.turns += int(played["turns"].sum()) + _TURNS_A_CALL
        return played

    def _figures(self, field: Field, stages: tuple[int, ...], trial: Any) -> Figures:
        """With `trial` in place of these stages. Those of the other stages alone are left at 0."""
        pool, count = self._pools[field], trial[0].size
        swapped, wins = np.full(len(pool), -1), np.zeros(field.players, np.int64)
        swapped[list(stages)] = range(len(stages))
        rallies = count * _RALLIES_A_GAME
        count_wins(pool, trial, swapped, rallies // trial.shape[2], np.zeros((3, MAX_SEATS), np.int64), wins)
        by_stage = np.zeros((3, len(pool)), np.int64)
        counted = (trial["winner"] == 0, trial["turns"], trial["winner"] == NONE)
        by_stage[:, list(stages) or slice(None)] = [each.sum(axis=(1, 2)) for each in counted]
        return Figures(wins / (WHOLE * rallies), *(by_stage / count))
