"""What a game's recorder does with the events that its rules report."""

from enum import IntEnum


class Mode(IntEnum):
    OFF = 0
    COUNT = 1
    """For a report."""
    LOG = 2
    """For a replay."""
