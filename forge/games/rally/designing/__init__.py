"""Tools that make rallies and show them to their designer."""

from forge.games.rally.designing.generating import generate

__all__ = ["generate"]
