"""What a game gives to the rest of forge.

A game is checked and played. Studying, printing and designing are optional, and are imported when they are used, so
that a command pays only for its own libraries. `forge.plain` fulfils most of this for a small game.
"""

from forge.game.designing import Designing, Imported, Setting, Suggested
from forge.game.lab import Finding, Lab, SectionResult, Study, Wayfinding, Whereabouts
from forge.game.playing import EXPERT, PLAYER, Ongoing, Play, Played, Simulator, Stall, bot_and_playouts
from forge.game.printing import BoxArt, Laid, Printing, TablePlan
from forge.game.setups import MAX_PLAYERS, Choice, Json, Listing, Setup, chosen
from forge.game.whole import AnyGame, Game, refuse_foreign

__all__ = [
    "EXPERT",
    "MAX_PLAYERS",
    "PLAYER",
    "AnyGame",
    "BoxArt",
    "Choice",
    "Designing",
    "Finding",
    "Game",
    "Imported",
    "Json",
    "Lab",
    "Laid",
    "Listing",
    "Ongoing",
    "Play",
    "Played",
    "Printing",
    "SectionResult",
    "Setting",
    "Setup",
    "Simulator",
    "Stall",
    "Study",
    "Suggested",
    "TablePlan",
    "Wayfinding",
    "Whereabouts",
    "bot_and_playouts",
    "chosen",
    "refuse_foreign",
]
