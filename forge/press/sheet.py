"""A page as it goes to the printer, and the settings that it is made with."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from forge.draw.scene import Figure, Group
from forge.draw.style import Style
from forge.geometry import Box, Point
from forge.paper import MARGIN, Paper
from forge.press.low_ink import LowInk


class Sheet(NamedTuple):
    art: Group
    width: float
    height: float
    trim: Box | None = None
    """On a page for a print shop, the finished size. The rest is bleed."""
    chapters: tuple[str, ...] = ()
    """The titles of those that begin on it."""
    parts: tuple[str, ...] = ()
    """The titles of those that have pieces on it."""

    @property
    def figure(self) -> Figure:
        return Figure(self.art, self.width, self.height)


@dataclass(frozen=True)
class Press:
    """What all sheets of one kit share."""

    kit: str
    """The name on each sheet."""
    style: Style
    duplex: str = "long"
    back_offset: Point = (0, 0)
    """To the right and down, as the page of backs is seen."""
    shop: bool = False

    @cached_property
    def low_ink(self) -> LowInk | None:
        return LowInk() if self.style.low_ink else None

    @property
    def flip(self) -> str | None:
        """The edge that a sheet is turned on, if backs are printed behind their fronts."""
        return self.duplex if self.duplex in ("long", "short") else None


def printable(paper: Paper) -> Box:
    return Box(0, 0, paper.width, paper.height).inset(MARGIN)
