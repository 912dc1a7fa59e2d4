"""What playtests say about a rally. This module fulfils `game.Lab`."""

from collections.abc import Callable, Sequence
from typing import Any

from forge.draw.style import Style
from forge.engine.sample import Sample
from forge.game import Study
from forge.games.rally.lab.dials import dials
from forge.games.rally.lab.figures import RallyFigures
from forge.games.rally.lab.findings import findings
from forge.games.rally.lab.lost import outcomes
from forge.games.rally.lab.pages import report_blocks
from forge.games.rally.lab.paths import paths
from forge.games.rally.track.landscapes.looks import styled
from forge.games.rally.track.rally import Rally

__all__ = ["balance", "dials", "outcomes", "paths", "study"]


def study(setup: Rally, bots: Sequence[str], sample: Sample, style: Style) -> Study:
    figures, style = RallyFigures(setup, sample), styled(setup, style)
    return Study(findings(figures, bots, style.words), figures.as_json(), lambda: list(report_blocks(figures, style)))


def balance(setup: Rally, play: Callable[[Rally, int], Sample]) -> tuple[Rally, dict[str, Any]]:
    """Drivers are dealt nothing, so there is nothing to even out."""
    return setup, {}
