"""Flowables that hold scenes or other flowables, and how they fill a column. Lengths are points, with y up."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from reportlab import platypus
from reportlab.platypus import Flowable

from forge.draw.lines import Line, Measured
from forge.draw.scene import Figure, Group, Items, group, placed
from forge.draw.typeset import Type
from forge.export.painter import Painter
from forge.geometry import PT, Box

_ENDLESS = 1e6
# A taller header is not repeated, since it might leave no room for a row.
_TALLEST_HEADER = 40 / PT
_FEWEST_LINES = 2
"""Of a paragraph, on either side of a page's end."""


class Placed(NamedTuple):
    flowable: Flowable
    top: float
    height: float

    @property
    def leads(self) -> bool:
        """It stays on the page of what follows it."""
        return bool(getattr(self.flowable, "keepWithNext", False))


def fill(story: Sequence[Flowable], width: float, height: float, force: bool) -> tuple[list[Placed], list[Flowable]]:
    """What fits into a column, and the rest. With `force` there is no larger column to wait for."""
    done: list[Placed] = []
    waiting, top = list(story), 0.0
    while waiting and not isinstance(waiting[0], platypus.PageBreak):
        next_up = waiting[0]
        top += max(done[-1].flowable.getSpaceAfter(), next_up.getSpaceBefore()) if done else 0
        need = next_up.wrap(width, height - top)[1]
        if top + need <= height + 1e-6:
            done.append(Placed(waiting.pop(0), top, need))
            top += need
            continue
        first = force and all(place.leads for place in done)
        parts = _split(next_up, width, height - top, first)
        if parts or (first and not done):
            head, *tail = parts or [next_up]
            return [*done, Placed(head, top, head.wrap(width, height - top)[1])], tail + waiting[1:]
        while done and done[-1].leads and not first:
            waiting.insert(0, done.pop().flowable)
        break
    return done, waiting


def _split(flowable: Flowable, width: float, height: float, must: bool) -> list[Flowable]:
    if height <= 0:
        return []
    if isinstance(flowable, Together):
        return flowable.divided(width, height, must)
    return list(flowable.split(width, height))


def draw(column: Sequence[Placed], canvas: Any, left: float, top: float) -> None:
    for place in column:
        place.flowable.drawOn(canvas, left, top - place.top - place.height)


def attach(painter: Painter) -> None:
    """Let the flowables on the painter's canvas draw scenes."""
    vars(painter.canvas)["painter"] = painter


def _paint(flowable: Flowable, art: Group, height: float) -> None:
    vars(flowable.canv)["painter"].paint(art, 0, height)


def column_height(column: Sequence[Placed]) -> float:
    return column[-1].top + column[-1].height if column else 0


class Prose(Flowable):
    """A paragraph, or those of its lines that fall on one page."""

    def __init__(self, text: Measured, type: Type, lines: Sequence[Line] = (), width: float = 0) -> None:
        super().__init__()
        self._text, self._type, self._lines, self.width = text, type, lines, width
        self._pitch = type.size * type.leading

    def wrap(self, width: float, _height: float) -> tuple[float, float]:
        if width != self.width:
            self.width = width
            self._lines = list(self._text.lines(width / self._type.size)) if self._text.letters else []
        self.height = len(self._lines) * self._pitch
        return self.width, self.height

    def split(self, width: float, height: float) -> list[Flowable]:
        first = min(int(height / self._pitch), len(self._lines) - _FEWEST_LINES)
        if first < _FEWEST_LINES:
            return []
        head, tail = (Prose(self._text, self._type, part, width) for part in (self._lines[:first], self._lines[first:]))
        tail.spaceAfter = self.getSpaceAfter()
        return [head, tail]

    def draw(self) -> None:
        _paint(self, group(self._type.set(self._text, self._lines, Box(0, 0, self.width * PT, 0))), self.height)


class Scene(Flowable):
    """A figure, shrunk to the column if it is larger."""

    def __init__(self, figure: Figure, tallest: float, align: float) -> None:
        super().__init__()
        self._figure, self._tallest, self._align = figure, tallest, align

    def wrap(self, width: float, _height: float) -> tuple[float, float]:
        figure = self._figure
        self._scale = min(1, width * PT / max(figure.width, 1e-6), self._tallest * PT / max(figure.height, 1e-6))
        self.width, self.height = width, figure.height * self._scale / PT
        return self.width, self.height

    def draw(self) -> None:
        left = (self.width * PT - self._figure.width * self._scale) * self._align
        _paint(self, placed(self._figure.art, left, 0, self._scale), self.height)


class Frame(NamedTuple):
    """What surrounds columns."""

    padding: tuple[float, float, float, float] = (0, 0, 0, 0)
    """Left, top, right and bottom."""
    backdrop: Callable[[Box], Items] | None = None
    gutter: float = 6 / PT
    align: float = 0
    """Where a column that is lower than the others stands: from 0 at the top to 1 at the bottom."""


class Together(Flowable):
    """Columns side by side. They stay on one page unless no page could hold them."""

    def __init__(self, columns: Sequence[tuple[Sequence[Flowable], float]], tallest: float, frame: Frame) -> None:
        """Each column comes with its share of the width."""
        super().__init__()
        self._columns, self._tallest, self._frame = columns, tallest, frame
        self.width = 0

    def _widths(self, width: float) -> list[float]:
        left, _, right, _ = self._frame.padding
        inner = width - left - right - self._frame.gutter * (len(self._columns) - 1)
        return [inner * share for _, share in self._columns]

    def _filled(self, width: float, height: float, force: bool) -> list[tuple[list[Placed], list[Flowable]]]:
        _, top, _, bottom = self._frame.padding
        pairs = zip(self._columns, self._widths(width), strict=True)
        return [fill(story, wide, height - top - bottom, force) for (story, _), wide in pairs]

    def wrap(self, width: float, _height: float) -> tuple[float, float]:
        if width != self.width:
            self._laid = [done for done, _ in self._filled(width, _ENDLESS, force=True)]
            _, top, _, bottom = self._frame.padding
            self.width, self.height = width, top + max(map(column_height, self._laid)) + bottom
        return self.width, self.height

    def divided(self, width: float, height: float, must: bool) -> list[Flowable]:
        """What fits the height and the rest, or nothing if all had better wait for the next page."""
        if not must and self.height <= self._tallest:
            return []
        heads, tails = zip(*self._filled(width, height, must), strict=True)
        if not any(heads):
            return []
        head = self._like([[place.flowable for place in head] for head in heads])
        return [head, self._like(tails)] if any(tails) else [head]

    def _like(self, stories: Sequence[Sequence[Flowable]]) -> Flowable:
        columns = [(story, share) for story, (_, share) in zip(stories, self._columns, strict=True)]
        part = Together(columns, self._tallest, self._frame._replace(align=0))
        part.spaceAfter = self.getSpaceAfter()
        return part

    def draw(self) -> None:
        frame = self._frame
        if frame.backdrop:
            _paint(self, group(frame.backdrop(Box(0, 0, self.width * PT, self.height * PT))), self.height)
        left, top, _, bottom = frame.padding
        for column, width in zip(self._laid, self._widths(self.width), strict=True):
            spare = self.height - top - bottom - column_height(column)
            draw(column, self.canv, left, self.height - top - spare * frame.align)
            left += width + frame.gutter


class Rows(Together):
    """A table. It breaks between rows wherever a page ends, and repeats its header."""

    def __init__(self, rows: Sequence[Flowable], header: Flowable | None) -> None:
        super().__init__([(rows, 1)], 0, Frame())
        self._header = header

    def _like(self, stories: Sequence[Sequence[Flowable]]) -> Flowable:
        header, [rows] = self._header, stories
        repeats = header and header.height < _TALLEST_HEADER and rows[0] is not header
        part = Rows([header, *rows] if header and repeats else rows, header)
        part.spaceAfter = self.getSpaceAfter()
        return part
