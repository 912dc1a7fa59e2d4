"""Tiles laid on the table, each turned so that its entry meets the exit before it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from forge.draw.scene import Matrix
from forge.games.smash.track.plan import TILE_MM
from forge.games.smash.track.tile import Tile
from forge.geometry import Points

Cell = tuple[int, int]

_STEPS = {0: (0, -1), 90: (1, 0), 180: (0, 1), 270: (-1, 0)}
"""The next column and row at each bearing."""


class Placement(NamedTuple):
    tile: Tile
    column: int
    row: int
    """From the top."""
    turn: int
    """Degrees clockwise."""

    @property
    def matrix(self) -> Matrix:
        """From the tile's millimetres to the circuit's, as a group's transform."""
        sin, minus_cos = _STEPS[self.turn]
        cos, half = -minus_cos, TILE_MM / 2
        x, y = self.column * TILE_MM + half * (1 - cos + sin), self.row * TILE_MM + half * (1 - sin - cos)
        return cos, sin, -sin, cos, x, y

    def on_table(self, points: Points) -> Points:
        a, b, c, d, x, y = self.matrix
        placed: Points = points @ np.array([[a, b], [c, d]]) + (x, y)
        return placed


class RingError(ValueError):
    """Tiles that form no ring. The text completes 'The circuit …'."""

    def __init__(self, code: str, text: str, hint: str, index: int) -> None:
        super().__init__(text)
        self.code, self.hint, self.index = code, hint, index


def walk(tiles: Sequence[Tile]) -> Iterator[Placement]:
    """Each tile in its place, the first upright in cell 0, 0."""
    column, row, heading = 0, 0, None
    for tile in tiles:
        assert tile.entry and tile.exit
        turn = 0 if heading is None else (heading + 180 - tile.entry.bearing) % 360
        yield Placement(tile, column, row, turn)
        heading = (tile.exit.bearing + turn) % 360
        column, row = column + _STEPS[heading][0], row + _STEPS[heading][1]


def lay_ring(tiles: Sequence[Tile]) -> tuple[Placement, ...]:
    """The ring, with its top left cell at 0, 0. Raises RingError."""
    hint = "Four corners make a ring. For six tiles lay corner, corner, straight, and the same again."
    *laid, again = walk([*tiles, tiles[0]])
    taken: dict[Cell, Tile] = {}
    for index, (tile, column, row, _) in enumerate(laid):
        if tile in taken.values():
            text = f"uses the tile '{tile.name}' twice"
            raise RingError("tile-used-twice", text, "There is one of each tile. Take another.", index)
        if (column, row) in taken:
            text = f"overlaps itself: '{tile.name}' would lie on '{taken[column, row].name}'"
            raise RingError("circuit-overlaps", text, hint, index)
        taken[column, row] = tile
    if again != laid[0]:
        text = f"does not close: the exit of '{tiles[-1].name}' does not meet the entry of '{tiles[0].name}'"
        raise RingError("circuit-open", text, hint, len(tiles) - 1)
    left, top = (min(axis) for axis in zip(*taken, strict=True))
    return tuple(place._replace(column=place.column - left, row=place.row - top) for place in laid)
