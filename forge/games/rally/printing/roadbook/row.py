"""One entry as a row of three cells: the distances, the tulip, and the signs and notes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from forge.draw.fonts import Face, cap_height, text_width
from forge.draw.icons import icon
from forge.draw.scene import SOLID, Group, Items, Path, Text, group, placed
from forge.draw.shapes import line, polygon, rect
from forge.draw.style import Style, Theme
from forge.draw.typeset import Type
from forge.games.rally.printing.roadbook.remarks import CONTROL_MM, Remark, remarks_at
from forge.games.rally.printing.roadbook.tulip import north_needle, tulip_art, tulip_at
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.stage import Entry, Stage
from forge.geometry import Box
from forge.press.forms import HAIRLINE, RULE, centred, split

SHARES = (31, 40, 29)
CLOSE = 2
"""Entries this many dots apart, or fewer, are linked."""
LOWEST = 18.5
"""The three cells hold a pawn with a base of 18 mm."""
_PAD = 1.0
_SIGN_GAP = 0.8
_LINE_GAP = 0.25
_INDENT, _BETWEEN = 1.4, 1.2
_FRAME = 0.7
NARROWEST = 93.0
"""The sizes below are those of a row this wide. They grow with a wider one."""
_TOTAL_PT, _PARTIAL_PT, _TO_GO_PT, _CAP_PT, _TEXT_PT = 30, 14, 10, 13.5, 8
_PARTIAL_BOX = (11.5, 6.8)
_CAP_BOX = (12.0, 8.8)
_LINK = (1.0, 2.3, 3.6)
"""The linking arrow's half width, its head's half width, and how far it reaches into each row."""


_Shares = tuple[list[Remark], list[Remark]]
"""The remarks in the third cell, and those that run on under all three."""


@dataclass(frozen=True, eq=False)
class RoadbookRow:
    """It is `least` high, or as high as its remarks need. The origin is its top left corner."""

    rally: Rally
    stage: Stage
    index: int
    style: Style
    width: float
    least: float

    @property
    def entry(self) -> Entry:
        return self.stage.entries[self.index]

    @property
    def next_partial(self) -> int | None:
        return None if self.entry.cap is None else self.stage.entries[self.index + 1].partial

    @property
    def close(self) -> bool:
        return 0 < self.entry.partial <= CLOSE

    @cached_property
    def remarks(self) -> list[Remark]:
        return remarks_at(self.rally, self.stage, self.index, self.style)

    @cached_property
    def height(self) -> float:
        return max(self.least, self._needs(self._shared_out))

    @cached_property
    def cells(self) -> list[Box]:
        return split(Box(0, 0, self.width, self.height - self._foot_height(self._shared_out[1])), SHARES)

    @property
    def partial_box(self) -> Box:
        width, height = (side * self._zoom for side in _PARTIAL_BOX)
        return Box(0, self.cells[0].bottom - height, width, height)

    @property
    def cap_box(self) -> Box:
        width, height = (side * self._zoom for side in _CAP_BOX)
        return Box(self.cells[1].right - width, self.cells[1].bottom - height, width, height)

    def art(self) -> Group:
        ink, (_, middle, last) = self.style.theme("common.ink"), self.cells
        beside, below = self._shared_out
        dividers = line(middle.x, 0, middle.x, middle.bottom) + line(last.x, 0, last.x, last.bottom)
        foot = Box(0, last.bottom, self.width, self.height - last.bottom)
        frame = Path(
            rect(last.inset(_FRAME / 2)), stroke=self.style.theme("rally_signs.red"), width=_FRAME, join="miter"
        )
        return group(
            self._distances(),
            self._direction(),
            self._stack(beside, last),
            self._stack(below, foot),
            Path(dividers + (line(0, foot.y, self.width, foot.y) if below else ()), stroke=ink, width=HAIRLINE),
            group(frame, name=SOLID) if self.entry.total in self.stage.cps else None,
            Path(rect(Box(0, 0, self.width, self.height)), stroke=ink, width=RULE, join="miter"),
        )

    def links(self) -> Group:
        """Its halves of the arrows that link close entries. Draw them over all rows."""
        x, theme = self.cells[1].x, self.style.theme
        return group(
            placed(link_head(theme), x, 0) if self.close else None,
            placed(link_tail(theme), x, self.height) if 0 < (self.next_partial or 0) <= CLOSE else None,
        )

    @property
    def _zoom(self) -> float:
        return self.width / NARROWEST

    @property
    def _cell_width(self) -> float:
        return self.width * SHARES[-1] / sum(SHARES)

    def _foot_height(self, below: Sequence[Remark]) -> float:
        return self._stack_height(below, self.width) - _PAD if below else 0

    def _needs(self, shares: _Shares) -> float:
        return max(LOWEST * self._zoom, self._stack_height(shares[0], self._cell_width)) + self._foot_height(shares[1])

    @cached_property
    def _shared_out(self) -> _Shares:
        """The longest of the designer's words go below, if that keeps the row lower."""
        width = self._cell_width
        beside = [remark for remark in self.remarks if not remark.field or self._words_fit(remark)]
        longest = sorted((r for r in beside if r.field), key=lambda remark: -self._line_height(remark, width))
        stays = ([remark for remark in beside if remark not in longest[:count]] for count in range(len(longest) + 1))
        ways = [(kept, [remark for remark in self.remarks if remark not in kept]) for kept in stays]
        return min(ways, key=lambda shares: max(self.least, self._needs(shares)))

    def _words_fit(self, remark: Remark) -> bool:
        return self._type(remark).longest_word(remark.text) <= self._text_width(remark, self._cell_width)

    def _type(self, remark: Remark) -> Type:
        heading = remark.sign and remark.sign.size == CONTROL_MM
        return Type(_TEXT_PT + 2.5 * bool(heading) + 3 * (self._zoom - 1), self.style.theme("common.ink"), Face.NARROW)

    def _text_width(self, remark: Remark, width: float) -> float:
        """A brief remark takes no more than it needs."""
        if remark.brief:
            return self._type(remark).longest_word(remark.text) + 0.01
        return width - 2 * _INDENT - (remark.sign.size + _SIGN_GAP if remark.sign else 0)

    def _line_height(self, remark: Remark, width: float) -> float:
        text = self._type(remark).height(remark.text, self._text_width(remark, width))
        return max(text, remark.sign.size if remark.sign else 0) + _LINE_GAP

    def _lines(self, remarks: Sequence[Remark], width: float) -> list[list[tuple[Remark, float]]]:
        """Each remark with its left edge. Brief ones share a line."""
        lines: list[list[tuple[Remark, float]]] = []
        x = width
        for remark in remarks:
            needed = self._text_width(remark, width) + (remark.sign.size + _SIGN_GAP if remark.sign else 0)
            if x + needed > width - _INDENT / 2:
                lines.append([])
                x = _INDENT
            lines[-1].append((remark, x))
            x += needed + _BETWEEN
        return lines

    def _stack_height(self, remarks: Sequence[Remark], width: float) -> float:
        return sum(self._line_height(line[0][0], width) for line in self._lines(remarks, width)) + 2 * _PAD

    def _stack(self, remarks: Sequence[Remark], box: Box) -> Iterator[Items]:
        y = box.y + (box.height - self._stack_height(remarks, box.width)) / 2 + _PAD
        for remarks_in_line in self._lines(remarks, box.width):
            height = self._line_height(remarks_in_line[0][0], box.width)
            for remark, x in remarks_in_line:
                if remark.sign:
                    yield placed(remark.sign.art, box.x + x + remark.sign.size / 2, y + height / 2)
                    x += remark.sign.size + _SIGN_GAP
                text = Box(box.x + x, y, self._text_width(remark, box.width), height)
                yield self._type(remark).block(remark.text, text, remark.field or "A roadbook remark", "middle")
            y += height

    def _distances(self) -> Iterator[Items]:
        theme, zoom, cell, box = self.style.theme, self._zoom, self.cells[0], self.partial_box
        ink, muted = theme("common.ink"), theme("common.muted")
        above = Box(1, 0, cell.width - 2, box.y)
        yield centred(str(self.entry.total), above, Type(_TOTAL_PT * zoom, ink, Face.BOLD))
        yield group(Path(rect(box), theme("rally_paper.close") if self.close else None, ink, HAIRLINE), name=SOLID)
        yield centred(str(self.entry.partial), box, Type(_PARTIAL_PT * zoom, ink, Face.BOLD))
        to_go, size, middle = str(self.stage.length - self.entry.total), _TO_GO_PT * zoom, box.centre[1]
        right = cell.right - 2.6
        yield Text(to_go, right, middle + cap_height(size) / 2, size, muted, Face.NARROW_BOLD, "end")
        left = right - text_width(to_go, size, Face.NARROW_BOLD)
        yield icon("rally_chequered", left - 2.2 * zoom, middle, 3.4 * zoom, muted)

    def _direction(self) -> Iterator[Items]:
        theme, cell, box = self.style.theme, self.cells[1], self.cap_box
        tulip, room = tulip_at(self.stage, self.entry.total), box.x - cell.x
        radius = min(cell.height, room) / 2 - 0.8
        if self.entry.cap is not None:
            ink, label = theme("common.ink"), box.height * 0.42
            yield group(Path(rect(box), theme("rally_paper.cap"), ink, HAIRLINE), name=SOLID)
            name = self.style.words("rally_roadbook.cap")
            yield centred(name, Box(box.x, box.y + 0.2, box.width, label), Type(_TEXT_PT, ink, Face.NARROW))
            figure = Box(box.x, box.y + label - 0.5, box.width, box.height - label)
            yield centred(f"{self.entry.cap}°", figure, Type(_CAP_PT * self._zoom, ink, Face.NARROW_BOLD))
        yield placed(tulip_art(tulip, radius, theme), cell.x + room / 2 + _PAD / 2, cell.height / 2)
        if not tulip.arrival:
            yield north_needle(tulip.north, box.centre[0], box.y / 2, self.style)


def link_tail(theme: Theme) -> Group:
    """The half of a linking arrow above the origin."""
    half, _, reach = _LINK
    return _link([(-half, 0), (-half, -reach), (half, -reach), (half, 0)], theme)


def link_head(theme: Theme) -> Group:
    half, wing, reach = _LINK
    neck = reach / 4
    return _link(
        [(-half, 0), (-half, neck), (-wing, neck), (0, reach + neck), (wing, neck), (half, neck), (half, 0)], theme
    )


def _link(points: Sequence[tuple[float, float]], theme: Theme) -> Group:
    """The outline is left open where the two halves meet."""
    shape = polygon(points)
    edge = Path(shape[:-1], stroke=theme("common.ink"), width=0.3, cap="butt")
    return group(Path(shape, theme("rally_paper.close")), edge, name=SOLID)
