"""What a game hands to the press."""

from dataclasses import dataclass
from enum import Enum, auto

from forge.draw.scene import Group, Outline
from forge.press.document import Document


@dataclass(frozen=True)
class Piece:
    """One thing to cut out. It knows nothing of sheets.

    Its art has the trim's top left corner as origin. Backgrounds run `paper.BLEED` past the trim,
    and text stays as far inside it.
    """

    name: str
    width: float
    height: float
    front: Group
    back: Group | None = None
    copies: int = 1
    cut: Outline | None = None
    """The line to cut along, if it is not the trim rectangle."""


class Layout(Enum):
    PAGES = auto()
    """Each piece is a page that is used uncut. It is at most `Paper.room`, upright or sideways."""
    GRID = auto()
    """Pieces of one size, edge to edge with shared cut lines."""
    LOOSE = auto()
    """Pieces of any size and shape, with room between them."""
    POSTER = auto()
    """One large piece, tiled over sheets that overlap."""


class Stock(Enum):
    PAPER = auto()
    CARD = auto()


@dataclass(frozen=True)
class Part:
    """One file of a kit: pieces, or running text."""

    title: str
    advice: str
    """What the kit's opening page says about cutting or using it."""
    content: tuple[Piece, ...] | Document
    layout: Layout = Layout.PAGES
    stock: Stock = Stock.PAPER
    sets: int = 1
    """How many times the whole kit holds it, such as once for each player."""
    in_kit: bool = True
    """False for a part that gets its own file, but is left out of the two print jobs."""
