"""One change of rule options, played only as long as it takes to see whether it is fair."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from forge.checking import Playable
from forge.engine.sample import WHOLE
from forge.playtest.measures import FAIR_GAP

Change = tuple[tuple[str, Any], ...]
"""Options and their new values, in the order of the dials."""

_FIRST_GAMES = 128
_MOST_GAMES = 65_536
_UNFAIR_ERRORS = 2.5
"""Standard errors above the goal at which a change is given up."""
_FAIR_ERRORS = 3.0
"""Standard errors below the goal at which it is taken. Many are tried, so one could get lucky."""


class Trial:
    def __init__(self, playable: Playable, bots: Sequence[str], seed: int, most_stalled: float) -> None:
        self.playable, self.bots, self.seed, self.most_stalled = playable, bots, seed, most_stalled
        self.games = self.stalled = self.turns = 0
        self.wins = np.zeros(len(bots))

    @property
    def gap(self) -> float:
        """Between the best and the worst seat. Infinite if the change makes games stall."""
        if self.games == self.stalled or self.stalled > self.most_stalled * self.games + 1:
            return math.inf
        return float(np.ptp(self.wins)) / (self.games - self.stalled)

    @property
    def error(self) -> float:
        finished = max(1, self.games - self.stalled)
        share = float(self.wins.max() + self.wins.min()) / finished
        return math.sqrt(max(share - min(self.gap, 1) ** 2, 0.1) / finished)

    @property
    def fair(self) -> bool:
        errors = _FAIR_ERRORS if self.games < _MOST_GAMES else 2
        return self.gap + errors * self.error <= FAIR_GAP

    def play_until(self, games: int, beaten_above: float = math.inf, settle: bool = False) -> "Trial":
        """Double the games until there are enough, the gap is surely above a bound or, with `settle`, fair."""
        simulator = self.playable.game.play.simulator(self.playable.setup, self.bots, False)
        while self.games < games:
            if self.games and (self.gap - _UNFAIR_ERRORS * self.error > beaten_above or (settle and self.fair)):
                break
            counts = simulator(self.seed, self.games + 1, min(max(self.games, _FIRST_GAMES), 2048)).counts
            self.games += int(counts["games"])
            self.stalled += int(counts["stalled"])
            self.turns += int(counts["turns"])
            self.wins += counts["wins"][: len(self.bots)] / WHOLE
        return self

    def settle(self) -> "Trial":
        return self.play_until(_MOST_GAMES, FAIR_GAP, settle=True)
