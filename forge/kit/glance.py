"""For how many a kit is, and how long a game lasts: what its first page and its box say at a glance."""

from forge.checking import Playable
from forge.draw.style import Words

_DOUBT = 1.25
"""How far a rule of thumb may be off, as a factor."""


def at_a_glance(playable: Playable, words: Words, minutes: float | None = None) -> dict[str, str]:
    """Each fact by its icon. `minutes` are from a playtest. Without them the game's own rule of thumb serves."""
    game, setup = playable.game, playable.setup
    if minutes:
        time = words("common.kit.minutes", count=_rounded(minutes))
    else:
        guess = game.printing.turns(setup) * game.seconds_per_turn / 60
        least = _rounded(guess / _DOUBT)
        time = words("common.kit.minutes_between", least=least, most=max(least + 5, _rounded(guess * _DOUBT)))
    return {"kit_players": words("common.kit.players", count=setup.players), "kit_clock": time}


def _rounded(minutes: float) -> int:
    return max(5, 5 * round(minutes / 5))
