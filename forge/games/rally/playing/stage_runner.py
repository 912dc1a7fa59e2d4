"""One stage played by itself, again and again with other hazards and tables, on patched tables."""

from collections.abc import Mapping, MutableSequence, Sequence
from dataclasses import replace

from forge.engine.recording import Mode
from forge.engine.tables import rows_of
from forge.games.rally.playing.runner import Runner
from forge.games.rally.playing.sitting import Outcome
from forge.games.rally.rules.course import hazard_code
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import Hazard
from forge.games.rally.track.stage import Stage


class StageRunner:
    """Each thread needs its own. What it remembers of detours holds for any hazards and any table."""

    def __init__(self, rally: Rally, stage: Stage, most_players: int) -> None:
        alone = replace(rally, stages=(stage,), players=most_players)
        self._runner = runner = Runner(alone, ["tactical"] * most_players, Mode.OFF)
        self._printed = rows_of(runner.course.record.dots)
        self._dots = runner.memory.own(runner.state.course.dots, self._printed)

    def play(
        self, hazards: Mapping[str, Hazard | None], bots: Sequence[str], seed: int, first: int, count: int
    ) -> MutableSequence[Outcome]:
        """`hazards` are those that differ from the board's, and `bots` are in the order of start."""
        runner = self._runner
        self._dots[:] = self._printed
        for name, hazard in hazards.items():
            self._dots[runner.course.numbers[name]].hazard = hazard_code(hazard)
        runner.state.players = len(bots)
        runner.seat(bots)
        return runner.outcomes(seed % 2**63, first, count)
