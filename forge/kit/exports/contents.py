"""What a bought copy of a kit holds: flat pieces and books, and nothing that only helps to make it of paper."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from forge.draw.scene import Group, group, placed
from forge.draw.shapes import rect
from forge.geometry import Box
from forge.kit.drawn_parts import DrawnPart
from forge.kit.kit import Kit, chosen_parts
from forge.kit.livery import Livery
from forge.paper import BLEED
from forge.press.piece import Piece, Role

TRACK = (Role.BOARD, Role.TILE)
PAPERS = (Role.PAGE, Role.FORM)
"""They have no bleed, so all their ink must be safe."""

_BAND = 0.1
"""The share of a book's cover that names it."""


class Component(NamedTuple):
    """One part of the kit."""

    stem: str
    title: str
    pieces: tuple[Piece, ...]
    sets: int
    secret: bool

    @property
    def is_book(self) -> bool:
        return all(piece.role is Role.PAGE for piece in self.pieces)


class Contents:
    def __init__(self, kit: Kit) -> None:
        """Raises InputError if a part cannot be printed."""
        self.kit, self.style, self.playable = kit, kit.press.style, kit.playable
        only = chosen_parts(kit.order.only, list(kit.makers))
        found = (self._component(stem, drawn) for stem, drawn in (kit.drawn(only) if only else kit.in_jobs()).items())
        self.components = [component for component in found if component.pieces]

    def _component(self, stem: str, drawn: DrawnPart) -> Component:
        paper, part, low_ink = self.style.paper, drawn.part, self.kit.press.low_ink
        pieces = [
            Piece(f"page-{number}", paper.width, paper.height, placed(sheet.art, -BLEED, -BLEED), role=Role.PAGE)
            for number, sheet in enumerate(drawn.booklet, 1)
        ]
        for piece in drawn.pieces:
            flat = piece.flat and (low_ink.piece(piece.flat) if low_ink else piece.flat)
            if piece.role not in (Role.GUIDE, Role.BOX):
                pieces.append(replace(flat, copies=piece.copies) if flat else piece)
        return Component(stem, part.title, tuple(pieces), max(1, part.sets), part.secret)

    @cached_property
    def livery(self) -> Livery:
        return Livery(self.playable, self.kit.press)

    def inked(self, art: Group) -> Group:
        """For art that no part has drawn."""
        low_ink = self.kit.press.low_ink
        return low_ink.art(art) if low_ink else art

    def cover(self, width: float, height: float, title: str = "") -> Group:
        """The front of the box, over a band with the title of a book. It bleeds."""
        band = _BAND * height * bool(title)
        below = Box(-BLEED, 0, width + 2 * BLEED, band + BLEED)
        named = [group(self.livery.title(width, band, title), clip=rect(below))] if title else []
        return self.inked(group(self.livery.front(width, height - band), placed(named, 0, height - band)))
