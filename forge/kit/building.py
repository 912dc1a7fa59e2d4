"""A build: a short playtest of a checked track, then its kit."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from forge.checking import Playable
from forge.diagnostics import Diagnostic, InputError, UsageError, has_errors
from forge.kit.order import Order
from forge.kit.printing import Printed, print_kit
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
    """Warnings from the playtest and the preflight."""

    @property
    def files(self) -> list[Path]:
        return [file.path for file in self.printed.files]


def build_kit(playable: Playable, out: Path, order: Order, test: Playtest | None, progress: Progress = QUIET) -> Built:
    """Raises InputError, and leaves the last kit as it was, if too many games stall or a part cannot be printed."""
    if playable.setup.players < 2:
        raise UsageError("A kit is for 2 to 8 players. One player is only for simulation.")
    run = test and play(playable, *test, progress=progress)
    stalls = [problem] if run and (problem := stall_problem(run)) else []
    if has_errors(stalls):
        raise InputError(*stalls)
    progress.show("Printing", 0, 0)
    folder = out / playable.stem
    printed = print_kit(playable, folder, order)
    return Built(folder, printed, run, [*stalls, *printed.diagnostics])
