"""How well a drafted rally would take to mending, at a small part of its cost.

Whoever rolls first may lay a chip before anyone else has moved. Where the roads make that dear, no hazard
makes up for it.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from forge.games.rally.lab.findings import most_opener_wins
from forge.games.rally.mending.draft import Draft
from forge.games.rally.mending.moves import usual_openings
from forge.games.rally.playing.stage_runner import StageRunner
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.stage import Stage
from forge.workshop import SEARCH_SEEDS, excess, with_move

_STEPS = 32_000
"""Of all the games that one opening gets."""
_STAGES = 4
_OPENER_ROOM = 0.02


def stubbornness(rally: Rally) -> float:
    """What the best usual opening leaves: of the first stage's lead of early seats, and of later processions."""
    first, *later = rally.stages[:_STAGES]
    lead = min(map(_lead, _opened(rally, first, 6)))
    openers = (min(float(np.mean(games["winner"] == 0)) for games in _opened(rally, stage, 4)) for stage in later)
    return lead + 3 * max((excess(share, most_opener_wins(4) - _OPENER_ROOM) for share in openers), default=0)


def _opened(rally: Rally, stage: Stage, players: int) -> Iterator[Any]:
    runner = StageRunner(rally, stage, players)
    for move in usual_openings(Draft(rally, ()), stage):
        hazards = Draft(rally, with_move((), move)).changed
        yield runner.play(hazards, ["tactical"] * players, SEARCH_SEEDS, 1, max(1, _STEPS // stage.length))


def _lead(games: Any) -> float:
    """How much more often the first two of six finish among the best two than the last two do."""
    best = games["order"][:, :2]
    return excess(float(np.mean(best < 2)), float(np.mean(best > 3)))
