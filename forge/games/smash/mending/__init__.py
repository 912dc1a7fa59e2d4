"""The changes that may make a Smash track a good game. This module fulfils `workshop.Mending`."""

from forge.games.smash.mending.draft import CARDS, COSTS, VEHICLES
from forge.games.smash.mending.workshop import SmashWorkshop
from forge.games.smash.track.race import Race
from forge.workshop import Brief, Workshop

__all__ = ["KINDS", "OFF_BOARD", "UNSKILLED", "USUAL", "open_workshop"]

KINDS = (VEHICLES, CARDS, COSTS)
USUAL = OFF_BOARD = (VEHICLES, CARDS)
UNSKILLED = "random"


def open_workshop(setup: Race, brief: Brief) -> Workshop:
    return SmashWorkshop(setup, brief)
