"""What stalled games mean for a track."""

from forge.diagnostics import Diagnostic, Severity
from forge.playtest.commands import replay_command
from forge.playtest.running import Run

MOST_STALLED = 0.01
"""A kit is not printed if a larger share of its games stall."""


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
