"""One large piece over sheets that overlap.

A sheet is cut along its left and top seams and laid over its neighbours.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise, product

from forge.draw.bounds import common
from forge.draw.scene import SOLID, Figure, Group, Items, Path, group, placed
from forge.draw.shapes import circle, line, rect
from forge.draw.style import Style
from forge.draw.typeset import centred_text
from forge.geometry import Box, Point
from forge.paper import OVERLAP, Paper, Tiling
from forge.press.marks import TICK, cased, cross, cut_lines, hairline
from forge.press.piece import Piece
from forge.press.seams import LEAST_FLAP, LEAST_WASTE, seams, wholes

_TARGET = 1.3
_TARGET_INSET = 14
_DASH = (1.5, 1.5)


@dataclass(frozen=True)
class Poster:
    piece: Piece
    paper: Paper
    landscape: bool
    xs: tuple[float, ...]
    ys: tuple[float, ...]
    """The piece's edges, and the seams between them."""

    @classmethod
    def on(cls, paper: Paper, piece: Piece) -> "Poster":
        found, options = list(wholes(piece)), []
        piece = replace(piece, front=group(piece.front, repeated=True))
        for columns, rows, landscape in paper.tilings(piece.width, piece.height):
            width, height = paper.room[::-1] if landscape else paper.room
            xs, across = seams(piece.width, columns, width, [(box.x, box.right, weight) for box, weight in found])
            ys, down = seams(piece.height, rows, height, [(box.y, box.bottom, weight) for box, weight in found])
            options.append((across + down, cls(piece, paper, landscape, xs, ys)))
        return min(options, key=lambda option: round(option[0], 6))[1]

    def cut_at(self, landscape: bool, xs: tuple[float, ...], ys: tuple[float, ...]) -> "Poster":
        """With the seams of an earlier print, if they suit this piece and paper."""

        def suit(edges: Sequence[float], length: float, room: float) -> bool:
            limits = [room - LEAST_WASTE * (a > 0) - LEAST_FLAP * (b < edges[-1]) for a, b in pairwise(edges)]
            fit = all(OVERLAP < b - a < limit + 1e-5 for (a, b), limit in zip(pairwise(edges), limits, strict=True))
            return fit and len(edges) > 1 and edges[0] == 0 and abs(edges[-1] - length) < 1e-3

        across, down = self.paper.room[::-1] if landscape else self.paper.room
        suited = suit(xs, self.piece.width, across) and suit(ys, self.piece.height, down)
        return replace(self, landscape=landscape, xs=xs, ys=ys) if suited else self

    @property
    def tiling(self) -> Tiling:
        return Tiling(len(self.xs) - 1, len(self.ys) - 1, self.landscape)

    @property
    def folded(self) -> Point:
        """Its size once it is folded in a zigzag along each seam."""

        def pack(edges: Sequence[float]) -> float:
            turns = list(accumulate(((b - a) * (-1) ** n for n, (a, b) in enumerate(pairwise(edges))), initial=0))
            return float(max(turns) - min(turns))

        return pack(self.xs), pack(self.ys)

    def cells(self) -> list[tuple[int, int]]:
        """Rows and columns, in the order of the sheets' numbers."""
        return list(product(range(self.tiling.rows), range(self.tiling.columns)))

    def hinges(self) -> list[Point]:
        """Where tape joins the sheets of a stiff board into one chain, to and fro along the rows.

        It goes on the back and on the front by turns, so that the chain folds in a zigzag.
        """
        chain = [self.kept(*cell) for cell in sorted(self.cells(), key=lambda at: (at[0], at[1] * (-1) ** at[0]))]
        return [common(first, second).centre for first, second in pairwise(chain)]

    def kept(self, row: int, column: int) -> Box:
        """What stays in view of a sheet, once all are joined."""
        x, y = self.xs[column], self.ys[row]
        return Box(x, y, self.xs[column + 1] - x, self.ys[row + 1] - y)

    def window(self, row: int, column: int) -> Box:
        """What a sheet shows of the piece: half of the overlap beyond each seam, as far as it has room."""

        def widened(start: float, length: float, room: float, before: bool, after: bool) -> Point:
            flap = after * min(OVERLAP / 2, room - length - LEAST_WASTE * before)
            waste = before * min(OVERLAP / 2, room - length - flap)
            return start - waste, waste + length + flap

        kept, (left, top, right, bottom) = self.kept(row, column), self._seams(row, column)
        across, down = self.paper.room[::-1] if self.landscape else self.paper.room
        x, width = widened(kept.x, kept.width, across, left, right)
        y, height = widened(kept.y, kept.height, down, top, bottom)
        return Box(x, y, width, height)

    def _seams(self, row: int, column: int) -> tuple[bool, bool, bool, bool]:
        """Whether there is a neighbour to the left, above, to the right and below."""
        return column > 0, row > 0, column + 1 < self.tiling.columns, row + 1 < self.tiling.rows

    def share(self, row: int, column: int) -> Piece:
        window = self.window(row, column)
        return Piece(self.piece.name, window.width, window.height, placed(self.piece.front, -window.x, -window.y))

    def marks(self, row: int, column: int, style: Style) -> Group:
        """A solid line to cut along, a dashed one where a neighbour's cut edge comes to lie, and targets on both."""
        window, kept = self.window(row, column), self.kept(row, column)
        far = window.inset(-TICK)
        edges = [
            line(kept.x, far.y, kept.x, far.bottom),
            line(far.x, kept.y, far.right, kept.y),
            line(kept.right, far.y, kept.right, far.bottom),
            line(far.x, kept.bottom, far.right, kept.bottom),
        ]
        seams = self._seams(row, column)
        covered = (False, False, *seams[2:])
        ends = kept.inset(_TARGET_INSET)
        targets = [
            [(kept.x, ends.y), (kept.x, ends.bottom)],
            [(ends.x, kept.y), (ends.right, kept.y)],
            [(kept.right, ends.y), (kept.right, ends.bottom)],
            [(ends.x, kept.bottom), (ends.right, kept.bottom)],
        ]
        spots = [spot for seam, pair in zip(seams, targets, strict=True) if seam for spot in pair]
        art = (
            cut_lines(hairline(edge, style) for edge, under in zip(edges, covered, strict=True) if not under),
            [hairline(edge, style, _DASH) for edge, under in zip(edges, covered, strict=True) if under],
            group(
                (cased(circle(x, y, _TARGET) + cross(x, y, 2 * _TARGET), style) for x, y in spots), name="registration"
            ),
        )
        return placed(art, -window.x, -window.y)

    def locator(self, row: int, column: int, height: float, style: Style) -> Figure:
        """A small plan of the sheets with this one filled, turned as the piece is on its upright sheet."""
        piece, ink, turned = self.piece, style.theme("common.ink"), self.tiling.landscape
        along, across = (piece.height, piece.width) if turned else (piece.width, piece.height)
        scale = min(height / across, 6 * height / along)
        art = [
            Path(rect(self.kept(*cell)), ink if cell == (row, column) else None, ink, 0.15 / scale, join="miter")
            for cell in self.cells()
        ]
        return Figure(placed(art, along * scale * turned, 0, scale, 90 * turned), along * scale, across * scale)

    def assembly_map(self, width: float, height: float, style: Style) -> Figure:
        """The piece in small, with each sheet's outline and number, and the hinges."""
        piece = self.piece
        scale = min(width / piece.width, height / piece.height)
        boxes = [Box(*(length * scale for length in self.kept(*cell))) for cell in self.cells()]
        picture = group(piece.front, clip=rect(Box(0, 0, piece.width, piece.height)))
        hinges = [(x * scale, y * scale) for x, y in self.hinges()]
        art = group(placed(picture, scale=scale), _numbered(boxes, hinges, style))
        return Figure(art, piece.width * scale, piece.height * scale)


def _numbered(boxes: Sequence[Box], hinges: Sequence[Point], style: Style) -> Iterator[Items]:
    ink, paper = style.theme("common.ink"), style.theme("common.paper")
    radius = min(3, *(0.45 * min(box.width, box.height) for box in boxes))
    size = radius * (3.6 if len(boxes) < 100 else 2.6)
    for number, box in enumerate(boxes, 1):
        x, y = box.centre
        yield Path(rect(box), stroke=ink, width=0.3, join="miter")
        yield Path(circle(x, y, radius), paper, ink, radius / 10)
        yield centred_text(str(number), (x, y), size, ink)
    for number, (x, y) in enumerate(hinges):
        fill, edge = (paper, ink) if number % 2 else (ink, paper)
        diamond = placed(Path(rect(Box.about((0, 0), 0.8, 0.8)), fill, edge, 0.1, join="miter"), x, y, radius, 45)
        yield group(diamond, name=SOLID)
