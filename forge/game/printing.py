"""Optional: a game's kit."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from forge.draw.scene import Colour, Figure, Group
from forge.draw.style import Style
from forge.draw.typeset import Rich
from forge.game.setups import S_contra
from forge.geometry import Point
from forge.press.piece import Part


class BoxArt(NamedTuple):
    """A game's look on its boxes, whose sizes follow from the kit."""

    ground: Colour
    ink: Colour
    accent: Colour
    """These two are for lettering on the ground."""
    front: Callable[[str, float, float], Group]
    """Takes the name to show, a width and a height. Its background bleeds, and its text stays 5 mm inside."""
    sample: Callable[[], Figure]
    """A look at the game, for the back. It is shrunk to fit."""
    blurb: Rich


class Laid(NamedTuple):
    """A piece, by its name, with its middle on the table and turned clockwise by degrees."""

    name: str
    at: Point
    turn: float = 0
    flipped: bool = False


class TablePlan(NamedTuple):
    """How a game begins. A board lies with its top left corner at 0, 0."""

    start: Point | None = None
    """Where each seat's pawn stands, if not on the board's first spot."""
    laid: Sequence[Laid] = ()
    """Tiles, and what lies on the track."""
    dice: int = 2
    pawn: float = 16
    """How wide a pawn may be."""


class Printing(Protocol[S_contra]):
    def parts(self, setup: S_contra, style: Style) -> Mapping[str, Callable[[], Part]]:
        """Each part by its file's stem, in the kit's order. It is drawn when it is called."""

    def score_parts(self, setup: S_contra | None, style: Style) -> Mapping[str, Callable[[], Part]]:
        """The parts that get written on: blank ones, without a setup."""

    def cover(self, setup: S_contra, style: Style) -> Figure:
        """A banner for the kit's opening page, as wide as running text."""

    def box_art(self, setup: S_contra, style: Style) -> BoxArt: ...

    def supplies(self, setup: S_contra, style: Style) -> Sequence[Rich]:
        """What the players bring."""

    def table(self, setup: S_contra) -> TablePlan:
        """For a virtual table."""

    def codes(self, setup: S_contra) -> Sequence[str]:
        """The fingerprints that are printed on the parts."""

    def turns(self, setup: S_contra) -> float:
        """Roughly how many a game has, for a kit that is printed without a playtest."""
