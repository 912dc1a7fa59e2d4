"""The changes that may make a rally fair. This module fulfils `workshop.Mending`."""

from forge.games.rally.mending.draft import CPS, HAZARDS, ROUTES
from forge.games.rally.mending.scoring import UNSKILLED
from forge.games.rally.mending.workshop import RallyWorkshop
from forge.games.rally.track.rally import Rally
from forge.workshop import Brief, Workshop

__all__ = ["KINDS", "OFF_BOARD", "UNSKILLED", "USUAL", "open_workshop"]

KINDS = (HAZARDS, CPS, ROUTES)
USUAL = (HAZARDS, CPS)
OFF_BOARD = (CPS, ROUTES)


def open_workshop(setup: Rally, brief: Brief) -> Workshop:
    return RallyWorkshop(setup, brief)
