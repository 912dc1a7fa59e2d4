"""The printed parts of a rally. They are imported on demand: a report's maps need none of them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib import import_module

from forge.draw.scene import Figure
from forge.draw.style import Style
from forge.draw.typeset import Rich
from forge.game import BoxArt, TablePlan
from forge.games.rally.track.landscapes.looks import styled
from forge.games.rally.track.layout import PAWN_MM
from forge.games.rally.track.rally import Rally
from forge.press.piece import Part

_MODULES = {
    "board": "board",
    "roadbook": "roadbook",
    "bordkarte": "bordkarte",
    "marshal": "marshal",
    "pieces": "pieces",
    "aids": "aids",
    "markers": "markers",
    "scoresheet": "scoresheet",
    "rules": "rulebook",
}
"""For each part, the module that has its function, such as `rules_part`."""


def _part(stem: str, rally: Rally, style: Style) -> Part:
    part: Part = getattr(import_module(f"{__name__}.{_MODULES[stem]}"), f"{stem}_part")(rally, style)
    return part


def parts(setup: Rally, style: Style) -> Mapping[str, Callable[[], Part]]:
    return {stem: partial(_part, stem, setup, styled(setup, style)) for stem in _MODULES}


def cover(setup: Rally, style: Style) -> Figure:
    from forge.games.rally.printing.rulebook.pictures import title_picture

    return title_picture(setup, styled(setup, style))


def box_art(setup: Rally, style: Style) -> BoxArt:
    from forge.games.rally.printing import box

    return box.box_art(setup, styled(setup, style))


def supplies(setup: Rally, style: Style) -> Sequence[Rich]:
    own = "pawns_and_chips" if setup.rules.chips else "pawns"
    return [style.words.rich(f"rally_paper.supplies.{key}") for key in ("dice", "pencils", own, "tools")]


def score_parts(setup: Rally | None, style: Style) -> Mapping[str, Callable[[], Part]]:
    from forge.games.rally.printing import bordkarte, scoresheet

    style = styled(setup, style) if setup else style
    return {
        "bordkarte": partial(bordkarte.bordkarte_part, setup, style),
        "scoresheet": partial(scoresheet.scoresheet_part, setup, style),
    }


def table(setup: Rally) -> TablePlan:
    return TablePlan(setup.layout.pos[setup.stages[0].start], pawn=0.95 * PAWN_MM)


def codes(setup: Rally) -> Sequence[str]:
    return setup.layout.fingerprint, setup.fingerprint


def turns(setup: Rally) -> float:
    """Fitted to simulated rallies: 5.5 dots a round, more for each CP, and a little more for each hazard."""
    hazards = sum(dot in setup.board.hazards for stage in setup.stages for dot in stage.route)
    return setup.players * (sum(stage.length / 5.5 + 1.5 * len(stage.cps) for stage in setup.stages) + 0.07 * hazards)
