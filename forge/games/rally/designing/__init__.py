"""Tools that make rallies and show them to their designer."""

from forge.games.rally.designing.generating import generate
from forge.games.rally.designing.preview import preview

__all__ = ["generate", "preview"]
