"""A rally from a real place.

The file is read into a survey. Its journeys are cleaned and laid out at scales that suit a board, traced as dots, and
hidden among decoy roads. A network is traced whole, and given side roads. Either is drafted like a generated rally.
"""

from forge.games.rally.designing.importing.conversion import import_rally

__all__ = ["import_rally"]
