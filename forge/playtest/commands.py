"""Commands for a designer to type, with the choices that a run was played under."""

import shlex
from pathlib import Path

from forge.files import TRACKS
from forge.playtest.running import Run
from forge.track.schema import option_text

_MOST_MENDED_FOR = 6
"""Players, unless `forge mend` is told of more."""


def replay_command(run: Run, game: int) -> str:
    """It shows one game of this run."""
    playable, bots = run.playable, run.bots if len(set(run.bots)) > 1 else run.bots[:1]
    flags = {"game": game, "seed": run.seed, "players": len(run.bots), "bots": ",".join(bots)}
    return _command("replay", run, flags | {playable.game.section: playable.choice.section})


def mend_command(run: Run) -> str:
    """It writes a mended copy into the working folder. Stages that make one game are mended together."""
    playable, players = run.playable, len(run.bots)
    whole = len(playable.choosing(section=None).setup.sections) > 1
    flags: dict[str, object] = {"players": players if players > _MOST_MENDED_FOR else None}
    flags[playable.game.section] = None if whole else playable.choice.section
    return _command("mend", run, flags, "-o", f"{playable.stem}-mended.yaml")


def _command(name: str, run: Run, flags: dict[str, object], *more: str) -> str:
    choice, path = run.playable.choice, run.playable.source.path
    words = ["forge", name, _typed(path) if path else "TRACK", *more]
    for flag, value in {**flags, "variant": choice.variant}.items():
        words += [] if value is None else [f"--{flag}", str(value)]
    for option, value in choice.rules.items():
        words += ["--rule", f"{option}={option_text(value)}"]
    return shlex.join(words)


def _typed(path: Path) -> str:
    return path.stem if path.parent == TRACKS else str(path)
