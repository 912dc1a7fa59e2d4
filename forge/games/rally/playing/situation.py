"""A position set up by hand and played by the rules, for worked examples. Nothing is compiled for it."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from forge.engine.dice import script_dice
from forge.engine.recording import Mode, read_log
from forge.engine.tables import rows_of
from forge.game import Json
from forge.games.rally.playing.replays import replay_data
from forge.games.rally.playing.runner import Runner
from forge.games.rally.playing.views import table_view
from forge.games.rally.rules.chips import lay_chip
from forge.games.rally.rules.choices import list_standings
from forge.games.rally.rules.stages import open_rally
from forge.games.rally.rules.traffic import lift_pawn, put_pawn
from forge.games.rally.rules.turn import begin_turn
from forge.games.rally.rules.ways import plan_way
from forge.games.rally.rules.words import distance, dot_ahead, route_dot
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.stage import Stage


class Situation:
    """Seats count from 1."""

    @np.errstate(over="ignore")
    def __init__(self, rally: Rally, stage: Stage, positions: Sequence[int], chips: Iterable[int] = ()) -> None:
        """A pawn at each position, with all CPs up to there stamped. The chips must leave each a way to the finish."""
        self._runner = Runner(replace(rally, stages=(stage,), players=len(positions)), (), Mode.LOG)
        self._state = state = self._runner.state
        open_rally(state)
        self._opening = read_log(state.recorder)
        for driver, position in zip(state.drivers, positions, strict=False):
            lift_pawn(state, driver)
            driver.goal = driver.stamps = bisect_right(stage.cps, position)
            plan_way(state, driver, route_dot(state, position), position)
            if position < stage.length:
                put_pawn(state, driver)
        for position in chips:
            lay_chip(state, state.drivers[0], position)
            read_log(state.recorder)

    @np.errstate(over="ignore")
    def turn(self, roll: Sequence[int], seat: int = 1) -> Json:
        """Play one, and give it as a replay does."""
        state = self._state
        script_dice(state.dice, list(roll))
        begin_turn(state, state.drivers[seat - 1])
        told = replay_data(self._runner.course, state.players, self._opening + read_log(state.recorder))
        return dict(told["stages"][0]["turns"][0])

    def way(self, seat: int = 1) -> list[str]:
        """The dots from the pawn's to its goal."""
        driver = self._state.drivers[seat - 1]
        return [self._runner.course.names[dot_ahead(driver, steps)] for steps in range(distance(driver) + 1)]

    def view(self) -> Json:
        """As in a match: each of its `drivers` has its `progress`, `gap` and `points`."""
        standings = self._runner.sitting.standings
        list_standings(self._state, standings)
        return table_view(self._runner.course, self._state, rows_of(standings))
