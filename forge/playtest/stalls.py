"""What stalled games mean for a track."""

import shlex

from forge.diagnostics import Diagnostic, Severity
from forge.playtest.running import Run
from forge.track.schema import option_text

MOST_STALLED = 0.01
"""A kit is not printed if a larger share of its games stall."""


def replay_command(run: Run, game: int) -> str:
    """The command that shows one game of this run."""
    playable, choice = run.playable, run.playable.choice
    words = ["forge", "replay", str(playable.source.path or "TRACK"), "--game", str(game), "--seed", str(run.seed)]
    words += [
        "--players",
        str(choice.players),
        "--bots",
        ",".join(run.bots if len(set(run.bots)) > 1 else run.bots[:1]),
    ]
    for flag, value in (("variant", choice.variant), (playable.game.section, choice.section)):
        words += [f"--{flag}", value] if value else []
    for name, value in choice.rules.items():
        words += ["--rule", f"{name}={option_text(value)}"]
    return shlex.join(words)


def stall_problem(run: Run, fatal_above: float = MOST_STALLED) -> Diagnostic | None:
    if not run.stall:
        return None
    fatal = run.stalled > fatal_above * run.games
    message = (
        f"{run.stalled:,} of {run.games:,} games stalled{f', which is over {fatal_above:.0%}' * fatal}. "
        f"The first was game {run.stall.game}, on {run.playable.game.section} '{run.stall.section}'."
    )
    hint = f"See where no one gets on: {replay_command(run, run.stall.game)}"
    problem = Diagnostic(Severity.ERROR if fatal else Severity.WARNING, "stalled", message, hint, ("graph",))
    return run.playable.source.locate(problem)
