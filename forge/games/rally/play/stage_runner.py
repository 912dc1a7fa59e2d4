"""One stage played by itself, again and again with other hazards and tables, on patched tables."""

from collections.abc import Mapping, MutableSequence, Sequence
from dataclasses import replace
from typing import cast

import numpy as np

from forge.engine.recording import Mode
from forge.engine.records import own_copy, records
from forge.games.rally.play import state
from forge.games.rally.play.runner import Runner
from forge.games.rally.play.stages import play_games
from forge.games.rally.play.state import Bot, Outcome
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import Hazard
from forge.games.rally.track.stage import Stage


class StageRunner:
    """Each thread needs its own. What it remembers of detours holds for any hazards and any table."""

    def __init__(self, rally: Rally, stage: Stage, most_players: int) -> None:
        alone = replace(rally, stages=(stage,), players=most_players)
        self._runner = runner = Runner(alone, ["tactical"] * most_players, Mode.OFF)
        self._dots = own_copy(runner.course.dots)
        runner.links.link(runner.race.course.dots, self._dots)
        runner.links.link(runner.race.recorder.stages, records(state.StageTally, 1))

    def play(
        self, hazards: Mapping[str, Hazard | None], bots: Sequence[str], seed: int, first: int, count: int
    ) -> MutableSequence[Outcome]:
        """`hazards` are those that differ from the board's, and `bots` are in the order of start."""
        runner, outcomes = self._runner, records(Outcome, count)
        self._dots[:] = runner.course.dots
        for name, hazard in hazards.items():
            dot = self._dots[runner.course.numbers[name]]
            dot.dune, dot.blue = hazard is Hazard.DUNE, hazard not in (None, Hazard.DUNE)
        runner.race.players = len(bots)
        for driver, bot in zip(runner.drivers, bots, strict=False):
            driver.bot = Bot[bot.upper()]
        runner.links.link(runner.race.outcomes, outcomes)
        play_games(runner.race, cast(int, np.uint64(seed % 2**64)), first, count)
        return outcomes
