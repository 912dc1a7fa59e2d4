"""One entry as a row of three cells: the distances, the tulip, and the signs and notes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from forge.draw.fonts import Face, cap_height, text_width
from forge.draw.icons import icon
from forge.draw.scene import SOLID, Group, Items, Path, Text, group, placed
from forge.draw.shapes import line, polygon, rect
from forge.draw.style import Style, Theme
from forge.draw.typeset import Type, spans
from forge.games.rally.printing.roadbook.remarks import CONTROL_MM, Remark, remarks_at
from forge.games.rally.printing.roadbook.tulip import north_needle, tulip_art, tulip_at
from forge.games.rally.printing.stationery import HAIRLINE, RULE, centred, split
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.stage import Entry, Stage
from forge.geometry import Box

SHARES = (33, 42, 25)
CLOSE = 2
"""Entries this many dots apart, or fewer, are linked."""
_LEAST_SHARE = 0.84
"""Of the usual height, what the three cells keep when words run on below them."""
_PAD = 1.5
_SIGN_GAP = 1.0
_LINE_GAP = 0.35
_FRAME = 0.9
NARROWEST = 93.0
"""The sizes below are those of a row this wide. They grow with a wider one."""
_TOTAL_PT, _PARTIAL_PT, _TO_GO_PT, _CAP_PT, _TEXT_PT = 30, 14, 10, 13.5, 8
_PARTIAL_BOX = (12.5, 7.4)
_CAP_BOX = (12.0, 9.4)
_LINK = (1.0, 2.3, 3.6)
"""The linking arrow's half width, its head's half width, and how far it reaches into each row."""


@dataclass(frozen=True, eq=False)
class Row:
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
        beside, _ = self._shared_out
        cells = max(self.least * _LEAST_SHARE, self._stack_height(beside, self._cell_width))
        return max(self.least, cells + self._foot_height)

    @cached_property
    def cells(self) -> list[Box]:
        return split(Box(0, 0, self.width, self.height - self._foot_height), SHARES)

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
        foot = Box(0, last.bottom, self.width, self._foot_height)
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

    @cached_property
    def _foot_height(self) -> float:
        _, below = self._shared_out
        return self._stack_height(below, self.width) - _PAD if below else 0

    @cached_property
    def _shared_out(self) -> tuple[list[Remark], list[Remark]]:
        """The remarks in the third cell, and those that run on under all three: the longest of the designer's."""
        beside = [remark for remark in self.remarks if not remark.field or self._words_fit(remark)]
        while self._stack_height(beside, self._cell_width) > self.least and any(remark.field for remark in beside):
            beside.remove(max((r for r in beside if r.field), key=lambda r: self._line_height(r, self._cell_width)))
        return beside, [remark for remark in self.remarks if remark not in beside]

    def _words_fit(self, remark: Remark) -> bool:
        words = " ".join(span.text for span in spans(remark.text)).replace("-", "- ").split()
        room = self._text_width(remark, self._cell_width)
        return all(text_width(word, self._type(remark).size, Face.NARROW_BOLD) <= room for word in words)

    def _type(self, remark: Remark) -> Type:
        heading = remark.sign and remark.sign.size == CONTROL_MM
        return Type(_TEXT_PT + 2.5 * bool(heading) + 3 * (self._zoom - 1), self.style.theme("common.ink"), Face.NARROW)

    def _text_width(self, remark: Remark, width: float) -> float:
        return width - 2 * _PAD - (remark.sign.size + _SIGN_GAP if remark.sign else 0)

    def _line_height(self, remark: Remark, width: float) -> float:
        text = self._type(remark).height(remark.text, self._text_width(remark, width))
        return max(text, remark.sign.size if remark.sign else 0) + _LINE_GAP

    def _stack_height(self, remarks: Sequence[Remark], width: float) -> float:
        return sum(self._line_height(remark, width) for remark in remarks) + 2 * _PAD

    def _stack(self, remarks: Sequence[Remark], box: Box) -> Iterator[Items]:
        y = box.y + (box.height - self._stack_height(remarks, box.width)) / 2 + _PAD
        for remark in remarks:
            width, height = self._text_width(remark, box.width), self._line_height(remark, box.width)
            if remark.sign:
                yield placed(remark.sign.art, box.x + _PAD + remark.sign.size / 2, y + height / 2)
            text = Box(box.right - _PAD - width, y, width, height)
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
        radius = min(cell.height, room) / 2 - _PAD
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
