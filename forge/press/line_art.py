"""Any scene as line art on white.

Large fills turn white and get an outline, and broad strokes turn hollow. Small dark marks stay as they are.
What was light on a dark ground turns dark, unless that ground stayed.
"""

import math
from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import cache

from forge.draw.bounds import composed, extent, moved, outline_box, text_box
from forge.draw.scene import (
    IDENTITY,
    SOLID,
    WASH,
    Colour,
    Group,
    Image,
    Item,
    Matrix,
    Path,
    Text,
    group,
    lightness,
    mix,
)
from forge.geometry import Box, Point

WHITE = "#ffffff"
_BLACK = "#000000"
_SMALL = 14.0
"""Square millimetres. Below this a fill is a mark, such as a dot or an arrowhead."""
_BROAD = 1.2
_OUTLINE = 0.22
_THINNER = 0.75
_WHOLE_PIECE = 150.0
"""Repeated art that is larger is a piece, and a picture of it shows it as it is printed."""
_DARK = 0.55
_PALE = 0.86
TEXT = 0.12
"""How light text may be."""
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
        self.large: list[tuple[Box, _Ground]] = []
        self._cells: defaultdict[tuple[int, int], list[tuple[Box, _Ground]]] = defaultdict(list)

    def add(self, box: Box, ground: _Ground) -> None:
        if box.width * box.height > _SMALL:
            self.large.append((box, ground))
        for column in range(int(box.x // _CELL), int(box.right // _CELL) + 1):
            for row in range(int(box.y // _CELL), int(box.bottom // _CELL) + 1):
                self._cells[column, row].append((box, ground))

    def at(self, point: Point) -> _Ground:
        x, y = point
        below = reversed(self._cells.get((int(x // _CELL), int(y // _CELL)), ()))
        return next((ground for box, ground in below if box.x < x < box.right and box.y < y < box.bottom), self._base)


@cache
def darkened(colour: Colour, most: float) -> Colour:
    """Of the same hue, and no lighter than this."""
    return mix(colour, _BLACK, 1 - most / lightness(colour)) if lightness(colour) > most else colour


def _readable(colour: Colour) -> Colour:
    return darkened(colour, 0.15 if lightness(colour) > _PALE else 0.4)


def _scale(matrix: Matrix) -> float:
    return math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2])) or 1


class LineArt:
    """Repeated art stays repeated. The groups in `finished` are let through as they are."""

    def __init__(self, finished: Container[Group]) -> None:
        self._finished = finished
        self._repeated: dict[tuple[Group, float, _Ground], tuple[Group, _Grounds]] = {}
        self._extents: dict[Group, Box] = {}

    def of(self, art: Group) -> Group:
        return group(self._item(art, IDENTITY, _Grounds(_Ground.LIGHT)))

    def _group(self, art: Group, outer: Matrix, grounds: _Grounds) -> Group:
        matrix = composed(outer, art.transform)
        if art.name == SOLID:
            _note_solid(art, matrix, grounds)
            return art
        kept = [new for item in art.items for new in self._item(item, matrix, grounds)]
        return replace(art, items=() if art.name == WASH else tuple(kept))

    def _item(self, item: Item, matrix: Matrix, grounds: _Grounds) -> Iterator[Item]:
        match item:
            case Group() if item in self._finished:
                yield item
            case Group() if item.repeated:
                yield self._shared(item, matrix, grounds)
            case Group():
                yield self._group(item, matrix, grounds)
            case Text():
                kept = grounds.at(moved(text_box(item), matrix).centre) is _Ground.KEPT
                yield item if kept else replace(item, fill=darkened(item.fill, TEXT))
            case Image():
                yield item
            case Path():
                yield from _line_art(item, matrix, grounds)

    def _shared(self, art: Group, matrix: Matrix, grounds: _Grounds) -> Group:
        if art not in self._extents:
            self._extents[art] = extent(art)
        box = self._extents[art]
        scale, ground = float(f"{_scale(matrix):.3g}"), grounds.at(moved(box, matrix).centre)
        if min(box.width, box.height) > _WHOLE_PIECE:
            scale, ground = 1, _Ground.LIGHT
        if (art, scale, ground) not in self._repeated:
            own = _Grounds(ground)
            self._repeated[art, scale, ground] = self._group(art, (scale, 0, 0, scale, 0, 0), own), own
        filtered, own = self._repeated[art, scale, ground]
        # What is drawn later may stand on this art, as a title does on a card's frame.
        unscaled = composed(matrix, (1 / scale, 0, 0, 1 / scale, 0, 0))
        for box, kind in own.large:
            grounds.add(moved(box, unscaled), kind)
        return filtered


def _note_solid(art: Group, matrix: Matrix, grounds: _Grounds) -> None:
    for item in art.items:
        if isinstance(item, Group):
            _note_solid(item, composed(matrix, item.transform), grounds)
        elif isinstance(item, Path) and item.fill:
            ground = _Ground.KEPT if lightness(item.fill) < _PALE else _Ground.LIGHT
            grounds.add(moved(outline_box(item.outline), matrix), ground)


def _line_art(path: Path, matrix: Matrix, grounds: _Grounds) -> Iterator[Path]:
    box, scale = moved(outline_box(path.outline), matrix), _scale(matrix)
    ground, small = grounds.at(box.centre), box.width * box.height < _SMALL
    if ground is _Ground.KEPT and box.width * box.height < 10 * _SMALL:
        yield path
        return
    if fill := path.fill:
        dark = lightness(fill) < _DARK
        if small and dark:
            grounds.add(box, _Ground.KEPT)
        elif small and ground is _Ground.CLEARED:
            path = replace(path, fill=_readable(fill))
        else:
            grounds.add(box, _Ground.CLEARED if dark else _Ground.LIGHT)
            path = _emptied(path, fill, ground, scale)
    if not path.stroke:
        yield path
    elif path.width * scale <= _BROAD:
        yield replace(path, stroke=_thin_colour(path.stroke, ground), width=path.width * _THINNER)
    elif lightness(path.stroke) > _PALE and ground is not _Ground.CLEARED:
        yield replace(path, stroke=WHITE)
    else:
        # A hollow stroke: two thin lines along its edges.
        if lightness(path.stroke) < _DARK and not path.fill:
            grounds.add(box.inset(-path.width * scale / 2), _Ground.CLEARED)
        yield replace(path, stroke=darkened(path.stroke, 0.4))
        yield replace(path, fill=None, stroke=WHITE, width=path.width - 2 * _OUTLINE / scale)


def _thin_colour(stroke: Colour, ground: _Ground) -> Colour:
    if ground is _Ground.CLEARED:
        return _readable(stroke)
    return WHITE if lightness(stroke) > _PALE else darkened(stroke, 0.72)


def _emptied(path: Path, fill: Colour, ground: _Ground, scale: float) -> Path:
    """White still hides what lies beneath. A fill that stood out from its ground gets an outline."""
    outlined = path.stroke and lightness(path.stroke) < _PALE
    if outlined or (lightness(fill) > _PALE and ground is _Ground.LIGHT):
        return replace(path, fill=WHITE)
    return replace(path, fill=WHITE, stroke=darkened(fill, 0.5), width=_OUTLINE / scale, dash=())
