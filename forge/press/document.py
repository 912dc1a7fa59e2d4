"""Running text with figures: rulebooks and reports. It flows over as many pages as it needs."""

from collections.abc import Sequence
from dataclasses import dataclass

from forge.draw.scene import Colour, Figure
from forge.draw.typeset import Rich


@dataclass(frozen=True)
class Heading:
    """Level 1 opens a chapter and gets a bookmark. A heading stays with what follows it."""

    text: str
    level: int = 1


@dataclass(frozen=True)
class Paragraph:
    text: Rich
    small: bool = False


@dataclass(frozen=True)
class Bullets:
    items: Sequence[Rich]
    numbered: bool = False


@dataclass(frozen=True)
class Picture:
    """A figure at its own size, or shrunk to fit."""

    figure: Figure
    caption: Rich = ""


@dataclass(frozen=True)
class Table:
    """A long one runs over pages, and repeats its header. `shares` are the columns' relative widths."""

    header: Sequence[str]
    rows: Sequence[Sequence[Rich | Figure]]
    shares: Sequence[float]
    tight: bool = False
    """For looking things up: narrow letters, and rows close together."""


@dataclass(frozen=True)
class Panel:
    """A tinted box, such as an example or a variant. It breaks only to save a page, or if it is taller than one."""

    title: str
    blocks: Sequence["Block"]
    colour: Colour | None = None


@dataclass(frozen=True)
class Beside:
    """Two columns that stay on one page. `share` is the left one's part of the width."""

    left: Sequence["Block"]
    right: Sequence["Block"]
    share: float = 0.5


@dataclass(frozen=True)
class NewPage:
    pass


Block = Heading | Paragraph | Bullets | Picture | Table | Panel | Beside | NewPage


def on_one_page(*blocks: Block) -> Block:
    return Beside(blocks, (), share=1)


TEXT_WIDTH = 178.0
"""The width of running text on A4 and Letter, for drawing figures at their printed size."""


@dataclass(frozen=True)
class Document:
    blocks: Sequence[Block]
    accent: Colour
