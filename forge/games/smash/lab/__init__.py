"""What playtests say about a Smash track. This module fulfils `forge.game.Lab`."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from forge.draw.style import Style
from forge.engine.sample import Sample
from forge.game import Json, SectionResult, Study
from forge.games.smash.lab.balancing import balance
from forge.games.smash.lab.evidence import Evidence
from forge.games.smash.lab.findings import findings
from forge.games.smash.lab.pages import pages
from forge.games.smash.lab.paths import paths
from forge.games.smash.track.race import Race

__all__ = ["balance", "dials", "outcomes", "paths", "study"]

_DIALS = {
    "finish_round": (False, True),
    "laps": (2, 3, 4, 5),
    "boost_limit": (1, 2, 3),
    "drift_cost": (1, 2, 3),
    "spend_boosts": (False, True),
}
_CARD_DIALS = {
    "starting_hand": (2, 3, 4, 5, 6),
    "hand_limit": (6, 8),
    "cards_per_turn": (1, 2, 3),
    "mine_cost": (4, 6),
    "weapon_range": (0, 3, 6),
}


def study(setup: Race, bots: Sequence[str], sample: Sample, style: Style) -> Study:
    evidence, style = Evidence(setup, sample), style.quoting(setup.track.file.graph.translations)
    return Study(findings(evidence, bots, style.words), evidence.as_json(), partial(pages, evidence, style))


def outcomes(setup: Race, replay: Json) -> list[SectionResult]:
    return [SectionResult(replay["ranks"], replay["rounds"], [seat["vehicle"] for seat in replay["seats"]])]


def dials(setup: Race) -> Mapping[str, Sequence[Any]]:
    """None of the values takes the cards or the boosts out of the game."""
    return _DIALS | (_CARD_DIALS if setup.pitstop_deck else {})
