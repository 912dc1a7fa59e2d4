"""Blocks of running text that know their height, and how they fill a column."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from forge.draw.lines import Line, Measured
from forge.draw.scene import Figure, Items, placed
from forge.draw.typeset import Type
from forge.geometry import PT, Box

_ENDLESS = 1e6
# A taller header is not repeated, since it might leave no room for a row.
_TALLEST_HEADER = 40
_FEWEST_LINES = 2
"""Of a paragraph, on either side of a page's end."""


class Flow:
    """It has no size until it is wrapped."""

    width = height = 0.0
    before = after = 0.0
    """The least space above and below it."""
    leads = False
    """It stays on the page of what follows it."""
    chapter = ""
    """The title of its bookmark."""

    def wrap(self, width: float) -> None:
        self.width = width

    def split(self, height: float, must: bool) -> list["Flow"]:
        """What fits the height and the rest, or nothing if all had better wait for the next page."""
        return []

    def art(self) -> Items:
        return None


class PageBreak(Flow):
    pass


class Placed(NamedTuple):
    flow: Flow
    top: float


def fill(story: Sequence[Flow], width: float, height: float, force: bool) -> tuple[list[Placed], list[Flow]]:
    """What fits into a column, and the rest. With `force` there is no larger column to wait for."""
    done: list[Placed] = []
    waiting, top = list(story), 0.0
    while waiting and not isinstance(waiting[0], PageBreak):
        next_up = waiting[0]
        top += max(done[-1].flow.after, next_up.before) if done else 0
        next_up.wrap(width)
        if top + next_up.height <= height + 1e-6:
            done.append(Placed(waiting.pop(0), top))
            top += next_up.height
            continue
        first = force and all(place.flow.leads for place in done)
        parts = next_up.split(height - top, first) if top < height else []
        if parts or (first and not done):
            head, *tail = parts or [next_up]
            head.wrap(width)
            return [*done, Placed(head, top)], tail + waiting[1:]
        while done and done[-1].flow.leads and not first:
            waiting.insert(0, done.pop().flow)
        break
    return done, waiting


def column_art(column: Sequence[Placed], left: float, top: float) -> Items:
    return [placed(place.flow.art(), left, top + place.top) for place in column]


def column_height(column: Sequence[Placed]) -> float:
    return column[-1].top + column[-1].flow.height if column else 0


class Prose(Flow):
    """A paragraph, or those of its lines that fall on one page."""

    def __init__(self, text: Measured, type: Type, lines: Sequence[Line] = (), width: float = 0) -> None:
        self._text, self._type, self._lines, self.width = text, type, lines, width
        self._pitch = type.size * PT * type.leading

    def wrap(self, width: float) -> None:
        if width != self.width and self._text.letters:
            self._lines = list(self._text.lines(width / (self._type.size * PT)))
        self.width, self.height = width, len(self._lines) * self._pitch

    def split(self, height: float, must: bool) -> list[Flow]:
        first = min(int(height / self._pitch), len(self._lines) - _FEWEST_LINES)
        if first < _FEWEST_LINES:
            return []
        shares = self._lines[:first], self._lines[first:]
        head, tail = (Prose(self._text, self._type, lines, self.width) for lines in shares)
        tail.after = self.after
        return [head, tail]

    def art(self) -> Items:
        return self._type.set(self._text, self._lines, Box(0, 0, self.width, self.height))


class Scene(Flow):
    """A figure, shrunk to the column if it is larger."""

    def __init__(self, figure: Figure, tallest: float, align: float) -> None:
        self._figure, self._tallest, self._align = figure, tallest, align

    def wrap(self, width: float) -> None:
        figure = self._figure
        self._scale = min(1, width / max(figure.width, 1e-6), self._tallest / max(figure.height, 1e-6))
        self.width, self.height = width, figure.height * self._scale

    def art(self) -> Items:
        return placed(self._figure.art, (self.width - self._figure.width * self._scale) * self._align, 0, self._scale)


class Surround(NamedTuple):
    """What surrounds columns."""

    padding: tuple[float, float, float, float] = (0, 0, 0, 0)
    """Left, top, right and bottom."""
    backdrop: Callable[[Box], Items] | None = None
    gutter: float = 6
    align: float = 0
    """Where a column that is lower than the others stands: from 0 at the top to 1 at the bottom."""


class Together(Flow):
    """Columns side by side. They stay on one page unless no page could hold them."""

    def __init__(self, columns: Sequence[tuple[Sequence[Flow], float]], tallest: float, frame: Surround) -> None:
        """Each column comes with its share of the width."""
        self._columns, self._tallest, self._frame = columns, tallest, frame

    def _widths(self) -> list[float]:
        left, _, right, _ = self._frame.padding
        inner = self.width - left - right - self._frame.gutter * (len(self._columns) - 1)
        return [inner * share for _, share in self._columns]

    def _filled(self, height: float, force: bool) -> list[tuple[list[Placed], list[Flow]]]:
        _, top, _, bottom = self._frame.padding
        pairs = zip(self._columns, self._widths(), strict=True)
        return [fill(story, wide, height - top - bottom, force) for (story, _), wide in pairs]

    def wrap(self, width: float) -> None:
        if width != self.width:
            self.width = width
            self._laid = [done for done, _ in self._filled(_ENDLESS, force=True)]
            _, top, _, bottom = self._frame.padding
            self.height = top + max(map(column_height, self._laid)) + bottom

    def split(self, height: float, must: bool) -> list[Flow]:
        if not must and self.height <= self._tallest:
            return []
        heads, tails = zip(*self._filled(height, must), strict=True)
        if not any(heads):
            return []
        head = self._like([[place.flow for place in head] for head in heads])
        parts = [head, self._like(tails)] if any(tails) else [head]
        parts[-1].after = self.after
        return parts

    def _like(self, stories: Sequence[Sequence[Flow]]) -> Flow:
        columns = [(story, share) for story, (_, share) in zip(stories, self._columns, strict=True)]
        return Together(columns, self._tallest, self._frame._replace(align=0))

    def art(self) -> Iterator[Items]:
        frame = self._frame
        yield frame.backdrop(Box(0, 0, self.width, self.height)) if frame.backdrop else None
        left, top, _, bottom = frame.padding
        for column, width in zip(self._laid, self._widths(), strict=True):
            spare = self.height - top - bottom - column_height(column)
            yield column_art(column, left, top + spare * frame.align)
            left += width + frame.gutter


class TableFlow(Together):
    """A table. If it is higher than `tallest` it breaks between rows where a page ends, and repeats its header."""

    def __init__(self, rows: Sequence[Flow], header: Flow | None, tallest: float = 0) -> None:
        super().__init__([(rows, 1)], tallest, Surround())
        self._header = header

    def split(self, height: float, must: bool) -> list[Flow]:
        """The last row does not go onto a page alone."""
        [(rows, _)] = self._columns
        before_the_last_two = self.height - sum(row.height for row in rows[-2:])
        return super().split(height if must else min(height, before_the_last_two + 1e-3), must)

    def _like(self, stories: Sequence[Sequence[Flow]]) -> Flow:
        header, [rows] = self._header, stories
        repeats = header and header.height < _TALLEST_HEADER and rows[0] is not header
        return TableFlow([header, *rows] if header and repeats else rows, header)
