"""How each block of a document looks."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from forge.draw.fonts import Face
from forge.draw.scene import Colour, Figure, Items, Path, mix
from forge.draw.shapes import circle, line, rect
from forge.draw.typeset import Rich, Type, centred_text
from forge.geometry import PT, Box
from forge.press.document import Beside, Block, Bullets, Heading, NewPage, Panel, Paragraph, Picture, Table
from forge.press.flows import Flow, PageBreak, Prose, Scene, Surround, TableFlow, Together
from forge.press.low_ink import pale, pale_text
from forge.press.sheet import Press

_BODY, _CELL, _SMALL = 10.0, 9.0, 8.5
_PAD = 3.2
_INDENT = 6.4
# A figure leaves room on its page for a heading, a caption and a panel's frame.
_FIGURE_SHARE = 0.84
# A table that takes less of a page than this stays on one.
_SHORT_TABLE = 0.4


class TextSetting(NamedTuple):
    """How running text is set."""

    leading: float
    whole_panels: bool = True


USUAL = TextSetting(1.36)
CLOSER = (TextSetting(1.28), TextSetting(1.28, whole_panels=False))


class Typography:
    def __init__(self, press: Press, accent: Colour, page_height: float, setting: TextSetting) -> None:
        self._accent, self._tallest = accent, page_height
        self._setting = setting
        self._ink, self._muted, self._paper, self._line = (
            press.style.theme(f"common.{key}") for key in ("ink", "muted", "paper", "line")
        )
        self._low_ink = press.low_ink
        if self._low_ink:
            self._accent, self._line = pale(accent), pale(self._line)

    def story(self, blocks: Sequence[Block]) -> list[Flow]:
        return [flow for block in blocks for flow in self._flows(block)]

    def _column(self, blocks: Sequence[Block]) -> list[Flow]:
        return self.story([block for block in blocks if not isinstance(block, NewPage)])

    def _flows(self, block: Block) -> Iterator[Flow]:
        match block:
            case Heading():
                yield self._heading(block)
            case Paragraph(text, small):
                yield _spaced(self._text(text, *((_SMALL, self._muted) if small else (_BODY, self._ink))), 0, 5.5)
            case Bullets():
                yield from self._bullets(block)
            case Picture():
                yield _spaced(self._picture(block), 5, 8)
            case Table() if block.rows:
                yield _spaced(self._table(block), 4, 9)
            case Panel():
                yield _spaced(self._panel(block), 7, 9)
            case Beside():
                yield self._beside(block)
            case NewPage():
                yield PageBreak()

    def _beside(self, block: Beside) -> Flow:
        left = self._column(block.left)
        columns = [(left, block.share), (self._column(block.right), 1 - block.share)]
        both = Together([column for column in columns if column[1]], self._tallest, Surround())
        if not (block.left and isinstance(block.left[0], Heading)):
            return _spaced(both, 4, 7)
        both.chapter = left[0].chapter
        return _spaced(both, 13, 7)

    def _text(
        self,
        text: Rich,
        size: float,
        colour: Colour,
        face: Face = Face.REGULAR,
        leading: float = 0,
        centred: bool = False,
    ) -> Flow:
        colour = pale_text(colour) if self._low_ink else colour
        type = Type(size, colour, face, size, "middle" if centred else "start", leading / size or self._setting.leading)
        return Prose(type.measure(text), type)

    def _heading(self, block: Heading) -> Flow:
        if block.level == 1:
            text = self._text(block.text, 16, self._accent, Face.TITLE, leading=19)
            chapter = Together([([text], 1)], self._tallest, Surround((0, 0, 0, 1.23), self._underline))
            chapter.chapter = block.text
            return _spaced(chapter, 15, 6, keep=True)
        size, face = (12, Face.NARROW_BOLD) if block.level == 2 else (_BODY, Face.BOLD)
        return _spaced(self._text(block.text, size, self._ink, face), 9, 2, keep=True)

    def _underline(self, box: Box) -> Items:
        return (
            Path(line(0, box.bottom, box.right, box.bottom), stroke=self._line, width=0.2, cap="butt"),
            Path(line(0, box.bottom, 14, box.bottom), stroke=self._accent, width=0.7, cap="butt"),
        )

    def _bullets(self, block: Bullets) -> Iterator[Flow]:
        indent = _INDENT if block.numbered else _INDENT * 0.7
        for number, item in enumerate(block.items, 1):
            marker = partial(self._marker, number if block.numbered else None)
            row = Together(
                [([self._text(item, _BODY, self._ink)], 1)], self._tallest, Surround((indent, 0, 0, 0), marker)
            )
            yield _spaced(row, 0, 6 if number == len(block.items) else 3)

    def _marker(self, number: int | None, _box: Box) -> Items:
        middle = _BODY * PT * self._setting.leading / 2
        if number is None:
            return Path(circle(1.3, middle + 0.2, 0.7), self._accent)
        fill, colour = (None, self._accent) if self._low_ink else (self._accent, self._paper)
        return (
            Path(circle(2.2, middle, 2.05), fill, self._accent, 0.2),
            centred_text(str(number), (2.2, middle), 8, colour),
        )

    def _scene(self, figure: Figure, align: float) -> Flow:
        return Scene(self._low_ink.figure(figure) if self._low_ink else figure, self._tallest * _FIGURE_SHARE, align)

    def _picture(self, block: Picture) -> Flow:
        column = [self._scene(block.figure, 0.5)]
        if block.caption:
            column.append(_spaced(self._text(block.caption, _SMALL, self._muted, Face.ITALIC, centred=True), 4, 0))
        return Together([(column, 1)], self._tallest, Surround())

    def _panel(self, block: Panel) -> Flow:
        colour = block.colour or self._accent

        def backdrop(box: Box) -> Items:
            if self._low_ink:
                return Path(rect(box, 1.5), stroke=pale(colour), width=0.2)
            return Path(rect(box), mix(self._paper, colour, 0.08)), Path(rect(box._replace(width=1)), colour)

        title = self._text(block.title, 11.5, mix(colour, self._ink, 0.25), Face.NARROW_BOLD)
        column = [*([_spaced(title, 0, 2.5, keep=True)] if block.title else []), *self._column(block.blocks)]
        tallest_whole = self._tallest if self._setting.whole_panels else 0
        return Together([(column, 1)], tallest_whole, Surround((_PAD + 1, _PAD * 0.75, _PAD, _PAD * 0.8), backdrop))

    def _cell(self, content: Rich | Figure, tight: bool) -> Flow:
        if isinstance(content, Figure):
            return self._scene(content, 0)
        return self._text(
            content, _CELL, self._ink, Face.NARROW if tight else Face.REGULAR, _CELL * (1.26 - 0.16 * tight)
        )

    def _table(self, block: Table) -> Flow:
        titles = [self._text(text, _CELL, self._accent, Face.NARROW_BOLD, leading=11) for text in block.header]
        header = self._row(titles, block, self._accent, 0.35, align=1)
        rows = [
            self._row([self._cell(cell, block.tight) for cell in row], block, self._line, 0.13) for row in block.rows
        ]
        whole = self._tallest * _SHORT_TABLE * self._setting.whole_panels
        if any(block.header):
            return TableFlow([_spaced(header, 0, 0, keep=True), *rows], header, whole)
        return TableFlow(rows, None, whole)

    def _row(self, cells: Sequence[Flow], table: Table, colour: Colour, rule: float, align: float = 0.5) -> Flow:
        def underline(box: Box) -> Items:
            return Path(line(0, box.bottom, box.right, box.bottom), stroke=colour, width=rule, cap="butt")

        columns = [([cell], share / sum(table.shares)) for cell, share in zip(cells, table.shares, strict=False)]
        padding = (0.7, 0.28, 0, 0.35) if table.tight else (0.7, 0.92, 0.7, 1.05)
        return Together(columns, self._tallest, Surround(padding, underline, gutter=2.45, align=align))


def _spaced(flow: Flow, before: float, after: float, keep: bool = False) -> Flow:
    """The spaces are in points."""
    flow.before, flow.after, flow.leads = before * PT, after * PT, keep
    return flow
