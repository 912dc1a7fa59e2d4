"""Any scene as line art on white.

Large fills turn white and get an outline, and broad strokes turn hollow. Small dark marks stay as they are.
What was light on a dark ground turns dark, unless that ground stayed.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import cache
from io import BytesIO

from PIL import Image as Pixels
from PIL import ImageOps

from forge.draw.bounds import composed, extent, moved, outline_box, text_box
from forge.draw.scene import IDENTITY, SOLID, WASH, Colour, Figure, Group, Image, Item, Matrix, Path, Text, mix
from forge.geometry import Box, Point
from forge.press.piece import Piece

WHITE = "#ffffff"
_BLACK = "#000000"
_SMALL = 14.0
"""Square millimetres. Below this a fill is a mark, such as a dot or an arrowhead."""
_BROAD = 1.2
_OUTLINE = 0.2
_DARK = 0.55
_PALE = 0.86
_CELL = 16.0


class _Ground(Enum):
    """What a mark was drawn on."""

    LIGHT = auto()
    CLEARED = auto()
    """Dark, and now white."""
    KEPT = auto()
    """Dark still."""


class _Grounds:
    """The fills drawn so far, by their boxes."""

    def __init__(self, base: _Ground) -> None:
        self._base = base
        self._cells: defaultdict[tuple[int, int], list[tuple[Box, _Ground]]] = defaultdict(list)

    def add(self, box: Box, ground: _Ground) -> None:
        for column in range(int(box.x // _CELL), int(box.right // _CELL) + 1):
            for row in range(int(box.y // _CELL), int(box.bottom // _CELL) + 1):
                self._cells[column, row].append((box, ground))

    def at(self, point: Point) -> _Ground:
        x, y = point
        below = reversed(self._cells.get((int(x // _CELL), int(y // _CELL)), ()))
        return next((ground for box, ground in below if box.x < x < box.right and box.y < y < box.bottom), self._base)


@cache
def _lightness(colour: Colour) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


@cache
def _darkened(colour: Colour, lightness: float) -> Colour:
    """Of the same hue, and no lighter than this."""
    return mix(colour, _BLACK, 1 - lightness / _lightness(colour)) if _lightness(colour) > lightness else colour


def _readable(colour: Colour) -> Colour:
    return _darkened(colour, 0.15 if _lightness(colour) > _PALE else 0.4)


def _scale(matrix: Matrix) -> float:
    return math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2])) or 1


class LowInk:
    """One filter for a whole kit, so that art that was shared stays shared."""

    def __init__(self) -> None:
        self._whole: dict[Group, Group] = {}
        self._repeated: dict[tuple[Group, float, _Ground], Group] = {}
        self._extents: dict[Group, Box] = {}

    def piece(self, piece: Piece) -> Piece:
        return replace(piece, front=self.art(piece.front), back=piece.back and self.art(piece.back))

    def figure(self, figure: Figure) -> Figure:
        return figure._replace(art=self.art(figure.art))

    def art(self, art: Group) -> Group:
        if art not in self._whole:
            self._whole[art] = self._group(art, IDENTITY, _Grounds(_Ground.LIGHT))
        return self._whole[art]

    def _group(self, art: Group, outer: Matrix, grounds: _Grounds) -> Group:
        matrix = composed(outer, art.transform)
        if art.name == SOLID:
            _note_solid(art, matrix, grounds)
            return art
        kept = [new for item in art.items for new in self._item(item, matrix, grounds)]
        return replace(art, items=() if art.name == WASH else tuple(kept))

    def _item(self, item: Item, matrix: Matrix, grounds: _Grounds) -> Iterator[Item]:
        match item:
            case Group() if item.repeated:
                yield self._shared(item, matrix, grounds)
            case Group():
                yield self._group(item, matrix, grounds)
            case Text():
                kept = grounds.at(moved(text_box(item), matrix).centre) is _Ground.KEPT
                yield item if kept else replace(item, fill=_readable(item.fill))
            case Image():
                yield replace(item, content=_faded(item.content))
            case Path():
                yield from _line_art(item, matrix, grounds)

    def _shared(self, art: Group, matrix: Matrix, grounds: _Grounds) -> Group:
        if art not in self._extents:
            self._extents[art] = extent(art)
        scale, ground = round(_scale(matrix), 3), grounds.at(moved(self._extents[art], matrix).centre)
        if (art, scale, ground) not in self._repeated:
            self._repeated[art, scale, ground] = self._group(art, (scale, 0, 0, scale, 0, 0), _Grounds(ground))
        return self._repeated[art, scale, ground]


def _note_solid(art: Group, matrix: Matrix, grounds: _Grounds) -> None:
    for item in art.items:
        if isinstance(item, Group):
            _note_solid(item, composed(matrix, item.transform), grounds)
        elif isinstance(item, Path) and item.fill:
            ground = _Ground.KEPT if _lightness(item.fill) < _PALE else _Ground.LIGHT
            grounds.add(moved(outline_box(item.outline), matrix), ground)


def _line_art(path: Path, matrix: Matrix, grounds: _Grounds) -> Iterator[Path]:
    box, scale = moved(outline_box(path.outline), matrix), _scale(matrix)
    ground, small = grounds.at(box.centre), box.width * box.height < _SMALL
    if ground is _Ground.KEPT and box.width * box.height < 10 * _SMALL:
        yield path
        return
    if fill := path.fill:
        dark = _lightness(fill) < _DARK
        if small and dark:
            grounds.add(box, _Ground.KEPT)
        elif small and ground is _Ground.CLEARED:
            path = replace(path, fill=_readable(fill))
        else:
            grounds.add(box, _Ground.CLEARED if dark else _Ground.LIGHT)
            path = _emptied(path, fill, ground, scale)
    if not path.stroke:
        yield path
    elif _lightness(path.stroke) > _PALE and ground is not _Ground.CLEARED:
        yield replace(path, stroke=WHITE)
    elif path.width * scale > _BROAD:
        # A hollow stroke: two thin lines along its edges.
        if _lightness(path.stroke) < _DARK and not path.fill:
            grounds.add(box.inset(-path.width * scale / 2), _Ground.CLEARED)
        yield replace(path, stroke=_darkened(path.stroke, 0.4))
        yield replace(path, fill=None, stroke=WHITE, width=path.width - 2 * _OUTLINE / scale)
    else:
        yield replace(path, stroke=_readable(path.stroke) if ground is _Ground.CLEARED else path.stroke)


def _emptied(path: Path, fill: Colour, ground: _Ground, scale: float) -> Path:
    """White still hides what lies beneath. A fill that stood out from its ground gets an outline."""
    outlined = path.stroke and _lightness(path.stroke) < _PALE
    if outlined or (_lightness(fill) > _PALE and ground is _Ground.LIGHT):
        return replace(path, fill=WHITE)
    return replace(path, fill=WHITE, stroke=_darkened(fill, 0.5), width=_OUTLINE / scale, dash=())


@cache
def _faded(content: bytes) -> bytes:
    """A photograph has no lines to keep, so it is printed in pale grey."""
    picture = Pixels.open(BytesIO(content)).convert("RGBA")
    faded = ImageOps.colorize(picture.convert("L"), "#b8b8b8", WHITE, whitepoint=200)
    faded.putalpha(picture.getchannel("A"))
    out = BytesIO()
    faded.save(out, "PNG")
    return out.getvalue()
