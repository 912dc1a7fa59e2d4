"""The table that real games are noted in: a row for each section of a game, and a column for each seat."""

from forge.playtest.logbook.reading import RealGame, read_logbook
from forge.playtest.logbook.writing import log_game, logbook_path, write_logbook

__all__ = ["RealGame", "log_game", "logbook_path", "read_logbook", "write_logbook"]
