"""A rally from a real place.

The file is read into a survey of lines and places, traced as dots at a scale that suits a board, tidied, given
side roads, and drafted like a generated rally.
"""

from forge.games.rally.designing.importing.conversion import import_rally

__all__ = ["import_rally"]
