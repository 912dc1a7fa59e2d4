"""A build: a short playtest of a checked track, then its kit."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from forge.checking import Playable
from forge.diagnostics import Diagnostic, InputError, UsageError, has_errors
from forge.kit.order import Order
from forge.kit.printing import Printed, print_kit
from forge.kit.updates import Earlier, Update, print_update
from forge.playtest.measures import minutes
from forge.playtest.report import unfair_problem
from forge.playtest.running import QUIET, SEED, Progress, Run, play
from forge.playtest.stalls import stall_problem


class Playtest(NamedTuple):
    games: int = 2000
    seed: int = SEED
    bots: Sequence[str] = ()
    jobs: int | None = None


class Built(NamedTuple):
    folder: Path
    printed: Printed
    run: Run | None
    diagnostics: list[Diagnostic]
    """Warnings from the track, the playtest and the preflight."""
    update: Update | None = None

    @property
    def files(self) -> list[Path]:
        return [file.path for file in self.printed.files]

    def as_json(self) -> dict[str, Any]:
        return {
            "ok": True,
            "folder": str(self.folder),
            "files": [{"file": str(file.path), "pages": file.pages} for file in self.printed.files],
            "diagnostics": [found.as_json() for found in self.diagnostics],
            **({"update": self.update.as_json()} if self.update else {}),
        }


def playtested(playable: Playable, test: Playtest | None, progress: Progress) -> tuple[Run | None, list[Diagnostic]]:
    """With what should be known before it is printed. Raises InputError if too many games stall."""
    if playable.setup.players < 2:
        raise UsageError("A kit is for 2 to 8 players. One player is only for simulation.")
    run = test and play(playable, *test, detail=True, progress=progress)
    stalls = [problem] if run and (problem := stall_problem(run)) else []
    if has_errors(stalls):
        raise InputError(*stalls)
    unfair = [problem] if run and (problem := unfair_problem(run)) else []
    return run, [*playable.warnings, *stalls, *unfair]


def build_kit(
    playable: Playable,
    out: Path,
    order: Order,
    test: Playtest | None,
    progress: Progress = QUIET,
    since: "Earlier | None" = None,
) -> Built:
    """Raises InputError, and leaves the last kit as it was, if too many games stall or a part cannot be printed."""
    run, problems = playtested(playable, test, progress)
    folder, update = out / playable.stem, None
    if since is None:
        printed = print_kit(playable, folder, order, minutes(run).value if run else None, progress)
    else:
        printed, update = print_update(playable, since, folder, order, progress)
    return Built(folder, printed, run, [*problems, *printed.diagnostics], update)
