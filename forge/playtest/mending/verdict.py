"""Whether a track is a good game, by its file as written and by games that no search saw."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from forge.checking import Checked
from forge.diagnostics import Severity
from forge.engine.sample import WHOLE, Sample
from forge.playtest.measures import minutes, seat_gap
from forge.playtest.running import Progress, Run, play
from forge.workshop import Brief, Goal, Tested, Workshop, least_skill

_STALLS_BY_CHANCE = 1.5


class _Labelled(Progress):
    def __init__(self, progress: Progress, what: str) -> None:
        self.progress, self.what = progress, what

    def compiling(self) -> None:
        self.progress.compiling()

    def show(self, what: str, done: int, total: int) -> None:
        self.progress.show(self.what, 0, 0)


class TableRuns:
    def __init__(
        self, checked: Checked, brief: Brief, games: int, jobs: int | None, progress: Progress, what: str
    ) -> None:
        self.checked, self.playable, self.brief = checked, checked.playable(), brief
        self.games, self.jobs, self.progress = games, jobs, _Labelled(progress, what)
        self._runs: dict[tuple[tuple[str, ...], bool, int], Run] = {}
        self.tables = {players: self.run([brief.bot] * players) for players in brief.tables}

    def run(self, bots: Sequence[str], detail: bool = False, games: int = 0) -> Run:
        if (key := (tuple(bots), detail, games)) not in self._runs:
            playable = self.playable.choosing(players=len(bots))
            self._runs[key] = play(
                playable, games or self.games, self.brief.seed, bots, self.jobs, detail, self.progress
            )
        return self._runs[key]

    @property
    def tested(self) -> Tested:
        def sample(bots: Sequence[str], detail: bool) -> Sample:
            return self.run(bots, detail).sample

        return Tested(self.playable.setup, {players: run.sample for players, run in self.tables.items()}, sample)

    @cached_property
    def skill(self) -> float:
        """What the best bot wins against unskilled ones, over all seats."""
        game, players = self.playable.game, self.brief.usual_table
        won = played = 0
        for seat in range(players):
            bots = [game.bots[-1] if other == seat else game.mending.UNSKILLED for other in range(players)]
            sample = self.run(bots, games=-(-self.games // 2)).sample
            won, played = won + int(sample.total["wins"][seat]), played + sample.finished
        return won / WHOLE / max(played, 1)

    @property
    def warnings(self) -> Counter[str]:
        return Counter(found.code for found in self.checked.diagnostics if found.severity is not Severity.NOTE)

    def as_json(self) -> list[dict[str, Any]]:
        return [
            {"players": players, "seat_gap": seat_gap(run).as_json(), "minutes": minutes(run).as_json()["value"]}
            | {"games": run.games, "stalled": run.stalled}
            for players, run in self.tables.items()
        ]


def goals(workshop: Workshop, before: TableRuns, after: TableRuns) -> Iterator[Goal]:
    brief, game, both = before.brief, before.playable.game, (before, after)
    old, new = (max(_or_worst(seat_gap(run).value) for run in test.tables.values()) for test in both)
    wanted = f"at most {100 * brief.gap:g}"
    yield Goal("seats", "Widest seat gap, in points", wanted, f"{100 * old:.1f}", f"{100 * new:.1f}", new <= brief.gap)

    yield from workshop.goals(before.tested, after.tested)

    lengths = [[minutes(test.tables[players]).value for test in both] for players in brief.tables]
    too_long = [n for n, (was, now) in zip(brief.tables, lengths, strict=True) if now > brief.longest * was]
    shown = too_long[0] if too_long and brief.usual_table not in too_long else brief.usual_table
    old, new = lengths[brief.tables.index(shown)]
    yield Goal(
        "minutes",
        f"Minutes for {shown}",
        f"at most {brief.longest * old:.1f}",
        f"{old:.1f}",
        f"{new:.1f}",
        not too_long,
    )

    name = f"Wins of {game.bots[-1]} against {game.mending.UNSKILLED} bots"
    least = least_skill(before.skill, brief.usual_table)
    yield Goal(
        "skill", name, f"at least {least:.1%}", f"{before.skill:.1%}", f"{after.skill:.1%}", after.skill >= least
    )

    old, new = (sum(run.stalled for run in test.tables.values()) for test in both)
    yield Goal("stalls", "Stalled games", "no more", f"{old:,}", f"{new:,}", new <= _STALLS_BY_CHANCE * old)

    old, new = (test.warnings.total() for test in both)
    yield Goal("warnings", "Warnings", "no new one", str(old), str(new), not after.warnings - before.warnings)


def _or_worst(gap: float) -> float:
    """No gap is known where every game stalls."""
    return 1.0 if math.isnan(gap) else gap
