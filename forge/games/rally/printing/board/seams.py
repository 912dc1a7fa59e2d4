"""Where the board is divided into sheets.

The seams are laid clear of the nodes, and names and signs then keep clear of the seams. So a new CP, hazard or name
moves no seam, and changes only the sheet that it is on.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

import numpy as np

from forge.draw.scene import group
from forge.games.rally.printing.board.grid import Grid
from forge.games.rally.track.layout import DOT_MM
from forge.geometry import Box
from forge.paper import Paper
from forge.press.piece import Piece, Whole
from forge.press.tiling import Poster

SIGN, JUNCTION, NAME, NODE, GRID_LETTER = 20, 3, 6, 1, 0.3
"""How bad it is to cut through each."""
_LETTER_MM = 3.0
_CLEARANCE = 0.8

T = TypeVar("T")


class Seams:
    def __init__(self, grid: Grid, reach: Mapping[str, float], paper: Paper) -> None:
        layout, board = grid.layout, grid.layout.board
        letters = [(x + width / 2, 0.0) for _, x, width in grid.columns_named()]
        letters += [(0.0, y + height / 2) for _, y, height in grid.rows_named()]
        # Each node counts thrice, so that a seam that cannot miss it takes as little of it as may be.
        rings = [(node, side) for node in sorted(board.nodes) for side in (2 * reach[node], DOT_MM - 1, 2)]
        self.wholes = (
            *(
                Whole(Box.about(layout.pos[n], side, side), JUNCTION if board.is_junction(n) else NODE)
                for n, side in rings
            ),
            *(Whole(Box.about(at, _LETTER_MM, _LETTER_MM), GRID_LETTER) for at in letters),
        )
        poster = Poster.on(paper, Piece("board", layout.width, layout.height, group(), whole=self.wholes))
        self._xs, self._ys = poster.xs[1:-1], poster.ys[1:-1]
        self.lines = np.array(self._xs), np.array(self._ys)
        """The upright ones, and the level ones."""

    def cut(self, box: Box) -> bool:
        near = box.inset(-_CLEARANCE)
        return any(near.x < x < near.right for x in self._xs) or any(near.y < y < near.bottom for y in self._ys)

    def best(self, places: Iterable[T], box_of: Callable[[T], Box]) -> T | None:
        """The first that no seam cuts, else the first."""
        first = None
        for place in places:
            if not self.cut(box_of(place)):
                return place
            first = first or place
        return first
