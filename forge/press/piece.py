"""What a game hands to the press."""

from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from typing import NamedTuple

from forge.draw.scene import Group, Outline
from forge.geometry import Box, Point
from forge.press.document import Document


class Role(Enum):
    """What a piece is in play. A print shop, a virtual table and the box go by it."""

    BOARD = auto()
    TILE = auto()
    CARD = auto()
    """It is shuffled or dealt with the others of its `pile`."""
    MAT = auto()
    """It lies before a player, to be read or to hold tokens."""
    PAGE = auto()
    """A page of a book. Its part is the book."""
    FORM = auto()
    """It gets written on."""
    PAWN = auto()
    TOKEN = auto()
    BOX = auto()
    GUIDE = auto()
    """It only helps to make the paper kit, and is no part of the game."""


class Whole(NamedTuple):
    """Something on a large piece that no seam should cross. A line of text weighs 1."""

    box: Box
    weight: float


@dataclass(frozen=True)
class Piece:
    """One thing to cut out. It knows nothing of sheets.

    Its art has the trim's top left corner as origin. Backgrounds run `paper.BLEED` past the trim,
    and text stays as far inside it.
    """

    name: str
    """No other piece of its part has it, and it is the same in each language and each revision of the track."""
    width: float
    height: float
    front: Group
    back: Group | None = None
    copies: int = 1
    cut: Outline | None = None
    """The line to cut along, if it is not the trim rectangle."""
    _: KW_ONLY
    role: Role = Role.TOKEN
    label: str = ""
    """What a player would call it, in the kit's language."""
    pile: str = ""
    """The deck that a card belongs to, in the kit's language."""
    seat: int | None = None
    """Whose it is, from 1."""
    spots: tuple[Point, ...] = ()
    """Where pawns or tokens stand on it."""
    whole: tuple[Whole, ...] = ()
    """Without any, seams keep clear of its text."""
    flat: "Piece | None" = None
    """Of a piece that is folded and glued: the same as a flat one with two faces, for a shop or a virtual table."""


class Layout(Enum):
    PAGES = auto()
    """Each piece is a page that is used uncut. It is at most `Paper.room`, upright or sideways."""
    GRID = auto()
    """Pieces of the same size lie edge to edge, with shared cut lines."""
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
    secret: bool = False
    """It is kept face down, so nothing is ever printed on its back."""
