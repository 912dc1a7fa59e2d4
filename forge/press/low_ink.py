"""Printing with a third of the ink: line art on white, in paler ink."""

from dataclasses import replace
from functools import cache
from io import BytesIO

from PIL import Image as Pixels
from PIL import ImageOps

from forge.draw.scene import Colour, Figure, Group, Image, Item, Path, Text, group, lightness, mix
from forge.draw.shapes import rect
from forge.geometry import Box
from forge.paper import BLEED
from forge.press.line_art import TEXT, WHITE, LineArt, darkened
from forge.press.piece import Piece

# Pages of text and rules are line art already, so only paler ink saves on them.
# Small text keeps a contrast of 4.5 to 1 with the paper, and black lines and large figures one of 3 to 1.
_FADE, _BOLD_FADE = 0.38, 0.51
_LARGE_PT = 13
_BLACK = 0.15
_CROP = 0.4


@cache
def pale(colour: Colour) -> Colour:
    return mix(colour, WHITE, _FADE)


@cache
def _paler(colour: Colour) -> Colour:
    return mix(colour, WHITE, _BOLD_FADE) if lightness(colour) < _BLACK else pale(colour)


def pale_text(colour: Colour) -> Colour:
    return pale(darkened(colour, TEXT))


class LowInk:
    """One filter for a whole kit, so that art that was shared stays shared, and none is filtered twice."""

    def __init__(self) -> None:
        self._finished: set[Group] = set()
        self._line_art = LineArt(self._finished)
        self._faces: dict[tuple[Group, Box], Group] = {}
        self._paled: dict[Group, Group] = {}

    def piece(self, piece: Piece) -> Piece:
        """The bleed's own edge is cropped away, or its outline would pass for a line to cut along."""
        shown = Box(0, 0, piece.width, piece.height).inset(_CROP - BLEED)
        for art in (piece.front, piece.back):
            if art and (art, shown) not in self._faces:
                self._faces[art, shown] = group(self.art(art), clip=rect(shown))
        return replace(piece, front=self._faces[piece.front, shown], back=piece.back and self._faces[piece.back, shown])

    def figure(self, figure: Figure) -> Figure:
        return figure._replace(art=self.art(figure.art))

    def art(self, art: Group) -> Group:
        filtered = self._pale_group(self._line_art.of(art))
        self._finished.add(filtered)
        return filtered

    def _pale_group(self, art: Group) -> Group:
        if art not in self._paled:
            self._paled[art] = art if art in self._finished else replace(art, items=tuple(map(self._pale, art.items)))
        return self._paled[art]

    def _pale(self, item: Item) -> Item:
        match item:
            case Group():
                return self._pale_group(item)
            case Path():
                return replace(item, fill=item.fill and _paler(item.fill), stroke=item.stroke and _paler(item.stroke))
            case Text():
                return replace(item, fill=(pale if item.size < _LARGE_PT else _paler)(item.fill))
            case Image():
                return replace(item, content=_faded(item.content))


@cache
def _faded(content: bytes) -> bytes:
    """A photograph has no lines to keep, so it is printed in pale grey."""
    picture = Pixels.open(BytesIO(content)).convert("RGBA")
    faded = ImageOps.colorize(picture.convert("L"), "#b8b8b8", WHITE, whitepoint=200)
    faded.putalpha(picture.getchannel("A"))
    out = BytesIO()
    faded.save(out, "PNG")
    return out.getvalue()
