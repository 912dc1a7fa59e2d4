"""The lettered grid by which players name a place, and the frame that carries its letters."""

from collections.abc import Iterator
from string import ascii_uppercase

from forge.draw.scene import WASH, Group, Item, Path, group
from forge.draw.shapes import line, rect
from forge.draw.style import Theme
from forge.draw.typeset import centred_text
from forge.games.rally.track.layout import PANEL_MM, Layout
from forge.geometry import Box, Point
from forge.paper import BLEED

_SQUARE_MM = 70.0
_LETTERS = ascii_uppercase.replace("I", "").replace("O", "")
"""Without those that are taken for figures."""
_BORDER_MM = 2.9
_BAND_MM = 3.6
_LETTER_PT = 8.0


class Grid:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.shrink = min(1, min(layout.panel[2:]) / PANEL_MM)
        """Below 1 on a board too small for a whole frame."""
        self.inside = layout.terrain.inset(BLEED + (_BORDER_MM + _BAND_MM - BLEED) * self.shrink)
        """The map within the frame."""
        side = max(_SQUARE_MM, self.inside.width / len(_LETTERS))
        self.columns, self.rows = (max(2, round(length / side)) for length in self.inside[2:])

    def squares_to(self, dot: str) -> Point:
        """How many squares a dot lies from the left and from the top."""
        (x, y), inside = self.layout.pos[dot], self.inside
        return (x - inside.x) / inside.width * self.columns, (y - inside.y) / inside.height * self.rows

    def square(self, dot: str) -> str:
        """Such as C4."""
        across, down = self.squares_to(dot)
        return f"{_LETTERS[int(across)]}{int(down) + 1}"

    def columns_named(self) -> Iterator[tuple[str, float, float]]:
        """Each column's letter, left edge and width."""
        width = self.inside.width / self.columns
        return ((_LETTERS[column], self.inside.x + column * width, width) for column in range(self.columns))

    def rows_named(self) -> Iterator[tuple[str, float, float]]:
        """Each row's number, top edge and height."""
        height = self.inside.height / self.rows
        return ((str(row + 1), self.inside.y + row * height, height) for row in range(self.rows))

    def lines(self, theme: Theme) -> Path:
        inside = self.inside
        upright = [line(x, inside.y, x, inside.bottom) for _, x, _ in self.columns_named()]
        level = [line(inside.x, y, inside.right, y) for _, y, _ in self.rows_named()]
        return Path(sum(upright[1:] + level[1:], ()), stroke=theme("rally_board.grid"), width=0.22)

    def frame(self, theme: Theme) -> Group:
        """It covers all of the board but the map, and runs past the trim."""
        board, band = Box(0, 0, self.layout.width, self.layout.height), self.inside.inset(-_BAND_MM * self.shrink)
        dark, ink = theme("rally_board.frame"), theme("rally_board.ink")
        return group(
            group(Path(rect(board.inset(-BLEED)) + rect(band.inset(0.2)), dark, even_odd=True), name=WASH),
            Path(rect(band) + rect(self.inside), theme("rally_board.parchment"), even_odd=True),
            self._band(band, theme),
            Path(rect(self.inside), stroke=ink, width=0.4, join="miter"),
        )

    def _band(self, band: Box, theme: Theme) -> Iterator[Item]:
        inside, depth, size = self.inside, _BAND_MM * self.shrink, _LETTER_PT * self.shrink
        cells = [
            (number, name, Box(x, y, width, depth))
            for number, (name, x, width) in enumerate(self.columns_named())
            for y in (band.y, inside.bottom)
        ] + [
            (number, name, Box(x, y, depth, height))
            for number, (name, y, height) in enumerate(self.rows_named())
            for x in (band.x, inside.right)
        ]
        gilded = sum((rect(cell) for number, _, cell in cells if number % 2 == 0), ())
        yield group(Path(gilded, theme("rally_board.gold")), name=WASH)
        yield Path(sum((rect(cell) for *_, cell in cells), ()), stroke=theme("rally_board.ink"), width=0.15)
        yield from (centred_text(name, cell.centre, size, theme("rally_board.ink")) for _, name, cell in cells)


def grid_square(layout: Layout, dot: str) -> str:
    return Grid(layout).square(dot)
