"""Where each piece lies on which sheet. Sheets are upright; a piece is turned if that saves paper."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from forge.draw.bounds import around, common
from forge.draw.scene import Matrix
from forge.geometry import Box, Point
from forge.paper import BLEED
from forge.press.piece import Piece

_EXACT = 1e-6
_SEAM = 0.2
"""Neighbours overlap by this much. Where two clips only touch, the paper shows between them as a line."""


class PieceSlot(NamedTuple):
    piece: Piece
    box: Box
    """Its trim."""
    turned: bool
    reach: Box
    """How far its bleed may show."""

    @property
    def matrix(self) -> Matrix:
        """From the piece to the sheet. A turn is a quarter, clockwise."""
        return (0, 1, -1, 0, self.box.right, self.box.y) if self.turned else (1, 0, 0, 1, self.box.x, self.box.y)


class SheetRooms(NamedTuple):
    """The rooms that a sheet offers, best first. Pieces lie as near to `centre` as their room allows."""

    rooms: Sequence[Box]
    centre: Point

    def fits(self, piece: Piece) -> bool:
        return any(CellGrid.of(piece, room, turned).places for room in self.rooms for turned in (False, True))

    def within(self, limit: Box) -> "SheetRooms":
        return self._replace(rooms=[common(room, limit) for room in self.rooms])

    def block(self, room: Box, width: float, height: float) -> Box:
        x = min(max(self.centre[0] - width / 2, room.x), room.right - width)
        y = min(max(self.centre[1] - height / 2, room.y), room.bottom - height)
        return Box(x, y, width, height)


def _size(piece: Piece, turned: bool) -> Point:
    return (piece.height, piece.width) if turned else (piece.width, piece.height)


class CellGrid(NamedTuple):
    room: Box
    turned: bool
    columns: int
    rows: int

    @classmethod
    def of(cls, piece: Piece, room: Box, turned: bool) -> "CellGrid":
        width, height = _size(piece, turned)
        return cls(room, turned, int(room.width / width + _EXACT), int(room.height / height + _EXACT))

    @property
    def places(self) -> int:
        return self.columns * self.rows

    def cells(self) -> list[tuple[int, int]]:
        """Columns and rows, in the order in which the pieces are read."""
        if self.turned:
            return list(product(reversed(range(self.columns)), range(self.rows)))
        return [(column, row) for row in range(self.rows) for column in range(self.columns)]


def _grids(piece: Piece, space: SheetRooms) -> list[CellGrid]:
    grids = (CellGrid.of(piece, room, turned) for turned in (False, True) for room in space.rooms)
    return [grid for grid in grids if grid.places]


def one_a_sheet(pieces: Sequence[Piece], space: SheetRooms) -> Iterator[list[PieceSlot]]:
    for piece in pieces:
        yield [alone(piece, space, _grids(piece, space)[0].turned)]


def alone(piece: Piece, space: SheetRooms, turned: bool) -> PieceSlot:
    room = next(grid.room for grid in _grids(piece, space) if grid.turned == turned)
    box = space.block(room, *_size(piece, turned))
    return PieceSlot(piece, box, turned, box)


def by_size(pieces: Sequence[Piece]) -> list[list[Piece]]:
    sizes: dict[Point, list[Piece]] = {}
    for piece in pieces:
        sizes.setdefault((piece.width, piece.height), []).append(piece)
    return list(sizes.values())


def edge_to_edge(alike: Sequence[Piece], space: SheetRooms) -> Iterator[list[PieceSlot]]:
    """Pieces of one size. They are turned only if a sheet then holds more of them."""
    grid = max(_grids(alike[0], space), key=lambda grid: min(len(alike), grid.places))
    for first in range(0, len(alike), grid.places):
        yield list(filled(grid, alike[first : first + grid.places], space))


def filled(grid: CellGrid, pieces: Sequence[Piece], space: SheetRooms) -> Iterator[PieceSlot]:
    width, height = _size(pieces[0], grid.turned)
    block = space.block(grid.room, grid.columns * width, grid.rows * height)
    taken = dict(zip(grid.cells(), pieces, strict=False))
    for (column, row), piece in taken.items():
        box = Box(block.x + column * width, block.y + row * height, width, height)
        neighbours = (column - 1, row), (column, row - 1), (column + 1, row), (column, row + 1)
        left, top, right, bottom = (_SEAM if cell in taken else BLEED for cell in neighbours)
        yield PieceSlot(
            piece, box, grid.turned, Box(box.x - left, box.y - top, width + left + right, height + top + bottom)
        )


def loosely(pieces: Sequence[Piece], space: SheetRooms, gap: float) -> Iterator[list[PieceSlot]]:
    """Tallest first, each in the first hole that takes it. A hole is cut in two around its piece."""
    room = max(space.rooms, key=lambda room: sum(SheetRooms([room], space.centre).fits(piece) for piece in pieces))
    here = SheetRooms([room], space.centre)
    waiting = sorted(filter(here.fits, pieces), key=lambda piece: (-piece.height, -piece.width))
    while waiting:
        holes = [Box(0, 0, room.width + gap, room.height + gap)]
        laid = [(piece, _taken(holes, piece, gap)) for piece in waiting]
        waiting = [piece for piece, place in laid if place is None]
        yield list(_shifted([(piece, *place) for piece, place in laid if place], here, gap))
    if rest := [piece for piece in pieces if not here.fits(piece)]:
        yield from loosely(rest, space, gap)


def _taken(holes: list[Box], piece: Piece, gap: float) -> tuple[Box, bool] | None:
    for turned, hole in product((False, True), holes):
        width, height = _size(piece, turned)
        if width + gap <= hole.width + _EXACT and height + gap <= hole.height + _EXACT:
            use_hole(holes, hole, width, height, gap)
            return Box(hole.x, hole.y, width, height), turned
    return None


def use_hole(holes: list[Box], hole: Box, width: float, height: float, gap: float) -> None:
    """What is left of a hole, once its top left corner is taken, takes its place."""
    wide, high, at = width + gap, height + gap, holes.index(hole)
    beside = Box(hole.x + wide, hole.y, hole.width - wide, high)
    below = Box(hole.x, hole.y + high, hole.width, hole.height - high)
    holes[at : at + 1] = [rest for rest in (beside, below) if min(rest.width, rest.height) > gap]


def at_the_top(used: Box, room: Box, space: SheetRooms) -> Point:
    """Centred across the sheet and near its top, which leaves the rest in one piece."""
    return space.block(room, used.width, used.height).x, room.y + min(BLEED, (room.height - used.height) / 2)


def _shifted(laid: Sequence[tuple[Piece, Box, bool]], space: SheetRooms, gap: float) -> Iterator[PieceSlot]:
    left, top = at_the_top(around(box for _, box, _ in laid), space.rooms[0], space)
    for piece, box, turned in laid:
        trim = Box(box.x + left, box.y + top, box.width, box.height)
        yield PieceSlot(piece, trim, turned, trim.inset(-gap / 2))
