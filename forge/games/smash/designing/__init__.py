"""Tools that make Smash tracks and show them to their designer."""

from forge.games.smash.designing.generating import generate
from forge.games.smash.designing.preview import preview

__all__ = ["generate", "preview"]
