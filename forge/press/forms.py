"""Sheets that get written on: boxes with captions, and the form on which a table notes a game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

from forge.draw.fonts import Face, text_width
from forge.draw.scene import WASH, Anchor, Colour, Figure, Group, Items, Path, Text, group, placed
from forge.draw.shapes import line, rect
from forge.draw.style import Style, Theme
from forge.draw.typeset import BODY_MIN_PT, Type, centred_text
from forge.geometry import Box
from forge.paper import BLEED, PAPERS, Paper
from forge.press.piece import Layout, Part, Piece, Role

EDGE = BLEED + 0.2
"""Left white around a sheet, so that a print shop's cut spares the text."""
HAIRLINE = 0.2
RULE = 0.45
LEAST_PT = 6.5
"""Rather than be refused, a very long name, or a caption in a user's language, shrinks below body text."""
FIELD = 10.0
CAPTIONS = 4.4
_LINE_PITCH = 8.0
_HEADING, _OPTION, _FOOT = 9.0, 5.4, 5.0
_LEAST_REMARKS = 16.0
_TICK = 3.0
_NUMBER_WIDTH = 19.0

T = TypeVar("T")


def sheet_size(paper: Paper) -> tuple[float, float, Layout]:
    """A sheet fills its paper, unless that holds two of A4's size."""
    width, height = PAPERS["a4"].room
    doubled = paper.room[0] >= height and paper.room[1] >= 2 * width
    return (width, height, Layout.GRID) if doubled else (*paper.room, Layout.PAGES)


def filled(things: Iterable[tuple[T, float]], room: float, first_room: float | None = None) -> list[list[T]]:
    """Things with their heights, shared out in order over as few columns as hold them."""
    columns: list[list[T]] = [[]]
    left = room if first_room is None else first_room
    for thing, height in things:
        if height > left + 1e-6 and columns[-1]:
            columns.append([])
            left = room
        columns[-1].append(thing)
        left -= height
    return columns


def stacked(figures: Sequence[Figure]) -> Figure:
    tops = (sum(figure.height for figure in figures[:at]) for at in range(len(figures)))
    art = group(placed(figure.art, 0, top) for figure, top in zip(figures, tops, strict=True))
    return Figure(art, max(figure.width for figure in figures), sum(figure.height for figure in figures))


def split(box: Box, shares: Sequence[float]) -> list[Box]:
    """Cells side by side, with these relative widths."""
    unit = box.width / sum(shares)
    return [Box(box.x + sum(shares[:at]) * unit, box.y, share * unit, box.height) for at, share in enumerate(shares)]


def small(theme: Theme, anchor: Anchor = "start", colour: str = "common.muted") -> Type:
    """The type of captions."""
    return Type(BODY_MIN_PT, theme(colour), Face.NARROW, LEAST_PT, anchor)


def centred(text: str, box: Box, kind: Type, what: str = "The text") -> Text:
    """One line in the middle of a box."""
    size = kind.line(text, 0, 0, box.width - 1, what).size
    return centred_text(text, box.centre, size, kind.colour, kind.face)


def field(box: Box, caption: str, theme: Theme, shade: Colour | None = None) -> Group:
    """A box to write in, with its caption in the top left corner."""
    return group(
        group(Path(rect(box), shade), name=WASH) if shade else None,
        Path(rect(box), stroke=theme("common.ink"), width=HAIRLINE, join="miter"),
        small(theme).line(caption, box.x + 1, box.y + 2.9, box.width - 1.6, "A caption") if caption else None,
    )


def ruled(box: Box, caption: str, theme: Theme) -> Group:
    """A field with lines to write on."""
    count = max(1, round((box.height - 2) / _LINE_PITCH))
    heights = (box.y + 2 + (box.height - 2) * number / count for number in range(1, count))
    lines = sum((line(box.x + 1, y, box.right - 1, y) for y in heights), ())
    guides = group(Path(lines, stroke=theme("common.line"), width=HAIRLINE), name=WASH)
    return group(field(box, caption, theme), guides)


class FormCell(NamedTuple):
    share: float
    """Of its row's width."""
    caption: str = ""
    value: str = ""
    """What is filled in already."""


class RuleBox(NamedTuple):
    """A rule option: a choice among a few values or, with none to choose from, a number."""

    name: str
    choices: Sequence[str]
    value: str


@dataclass(frozen=True)
class ScoreForm:
    """One sheet for the whole table, with what a playtester notes. Its blocks are figures as wide as its body."""

    style: Style
    accent: Colour
    shade: Colour
    head: Callable[[Box, str], Items]
    """Draws a page's title in a box."""
    head_height: float
    foot: str = ""

    @cached_property
    def body(self) -> Box:
        width, height, _ = sheet_size(self.style.paper)
        return Box(EDGE, EDGE + self.head_height, width - 2 * EDGE, height - 2 * EDGE - self.head_height - _FOOT)

    def row(self, cells: Sequence[FormCell], height: float = FIELD, shaded: bool = False) -> Figure:
        theme, boxes = self.style.theme, split(Box(0, 0, self.body.width, height), [cell.share for cell in cells])
        entry, items = Type(11, theme("common.ink"), Face.NARROW_BOLD, LEAST_PT), list[Items]()
        for cell, box in zip(cells, boxes, strict=True):
            top = 3.4 * bool(cell.caption)
            items.append(field(box, cell.caption, theme, self.shade if shaded else None))
            room = Box(box.x + 1.5, top, box.width - 2.5, height - top)
            items.append(entry.block(cell.value, room, cell.caption or "A caption", "middle") if cell.value else None)
        return Figure(group(items), self.body.width, height)

    def section(self, title: str, hint: str, *blocks: Figure) -> Figure:
        """Blocks under a heading, with a hint beside that."""
        width, baseline = self.body.width, _HEADING - 1.8
        left = text_width(title, 12, Face.TITLE_ITALIC) + 3
        heading = Type(12, self.accent, Face.TITLE_ITALIC).line(title, 0, baseline, width)
        beside = hint and small(self.style.theme).line(hint, left, baseline, width - left, "A hint on the scoresheet")
        return stacked([Figure(group(heading, beside or None), width, _HEADING), *blocks])

    def options(self, options: Sequence[RuleBox]) -> Figure:
        lines, half = -(-len(options) // 2), self.body.width / 2
        boxes = (Box(at // lines * half, at % lines * _OPTION, half, _OPTION) for at in range(len(options)))
        return Figure(group(map(self._option, options, boxes)), self.body.width, lines * _OPTION)

    def _option(self, option: RuleBox, box: Box) -> Iterator[Items]:
        theme, (label, *cells), baseline = self.style.theme, split(box, (1.45, 1, 1)), box.centre[1] + 1
        ink, plain = theme("common.ink"), small(theme, colour="common.ink")
        yield field(box, "", theme)
        yield Type(8, ink, Face.NARROW_BOLD).line(
            option.name, label.x + 1, baseline, label.width - 2, "An option's name"
        )
        for choice, cell in zip(option.choices, cells, strict=False):
            tick = Box(cell.x, box.centre[1] - _TICK / 2, _TICK, _TICK)
            yield Path(rect(tick), stroke=ink, width=HAIRLINE)
            if choice == option.value:
                left, top, right, bottom = (inner := tick.inset(0.65)).x, inner.y, inner.right, inner.bottom
                yield Path(line(left, top, right, bottom) + line(left, bottom, right, top), stroke=ink, width=0.5)
            yield plain.line(choice, tick.right + 1, baseline, cell.width - _TICK - 1.5, "An option's value")
        if not option.choices:
            number = Box(cells[0].x, box.y, _NUMBER_WIDTH, box.height)
            yield field(number, "", theme, self.shade)
            yield centred(option.value, number, Type(9, ink, Face.NARROW_BOLD, LEAST_PT)) if option.value else None

    def part(
        self, title: str, advice: str, opening: Figure, table: Sequence[Figure], closing: Figure, remarks: Sequence[str]
    ) -> Part:
        """The table runs on over further pages, each under its first row. Remarks take what is left."""
        body, (head, *rows) = self.body, table
        room = body.height - head.height
        pages = [[head, *share] for share in filled(((row, row.height) for row in rows), room, room - opening.height)]
        pages[0].insert(0, opening)
        if body.height - stacked([*pages[-1], closing]).height < _HEADING + _LEAST_REMARKS:
            pages.append([])
        pages[-1].append(closing)
        spare = Box(0, 0, body.width, body.height - stacked(pages[-1]).height - _HEADING)
        pages[-1].append(self.section(remarks[0], remarks[1], Figure(ruled(spare, "", self.style.theme), *spare[2:])))
        width, height, layout = sheet_size(self.style.paper)
        titles = [f"{title} {number}/{len(pages)}" for number in range(1, len(pages) + 1)] if pages[1:] else [title]
        pieces = (
            Piece(f"scoresheet-{number}", width, height, self._page(name, blocks), role=Role.FORM, label=name)
            for number, (name, blocks) in enumerate(zip(titles, pages, strict=True), 1)
        )
        return Part(title, advice, tuple(pieces), layout)

    def _page(self, title: str, blocks: Sequence[Figure]) -> Group:
        body = self.body
        return group(
            self.head(Box(EDGE, EDGE, body.width, self.head_height - 3), title),
            placed(stacked(blocks).art, body.x, body.y),
            small(self.style.theme).line(self.foot, EDGE, body.bottom + _FOOT - 0.7, body.width) if self.foot else None,
        )
