"""Which rows stand in which column of a roadbook, and how high each is."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from forge.diagnostics import InputError, error
from forge.draw.scene import Figure
from forge.draw.style import Style
from forge.draw.typeset import overflow
from forge.games.rally.printing.roadbook.lexicon import lexicon
from forge.games.rally.printing.roadbook.row import RoadbookRow
from forge.games.rally.printing.stationery import MASTHEAD, name_height, stage_title
from forge.games.rally.track.rally import Rally
from forge.geometry import Box
from forge.press.forms import EDGE

GAP = 4.0
CAPTIONS = 3.6
NEXT = 5.6
"""Under a stage that runs on, for the next partial distance."""
FACTS = 34.5
"""The width of the boxes in a stage's head."""
_BESIDE_NAME = FACTS + 22
_HIGHEST_HEAD = 28.0
_HIGHEST_ROW = 28.0
_GROWTH = 0.1

Leg = list[RoadbookRow]
"""The rows of one stage that stand under one head."""


class Form(NamedTuple):
    width: float
    height: float
    columns: int
    rows: int | None = None
    """If each column holds this many at most, and only of one stage."""
    foot: float = 0

    def column(self, index: int) -> Box:
        width = (self.width - 2 * EDGE + GAP) / self.columns - GAP
        return Box(EDGE + index * (width + GAP), EDGE, width, self.height - 2 * EDGE - self.foot)


class Begins(Enum):
    """Where a stage may begin, from the best to read to the least paper."""

    AT_THE_TOP = auto()
    WHERE_IT_FITS_WHOLE = auto()
    ANYWHERE = auto()


@dataclass
class Column:
    legs: list[Leg] = field(default_factory=list)
    lexicon: Figure | None = None

    @property
    def height(self) -> float:
        legs = sum(head_height(leg[0]) + sum(row.height for row in leg) + _under(leg[-1]) for leg in self.legs)
        return legs + (self.lexicon.height if self.lexicon else -GAP * bool(self.legs))


def head_height(row: RoadbookRow) -> float:
    """Of the head and the captions above a leg. A long name makes it higher."""
    name = name_height(stage_title(row.stage, row.style), row.width - _BESIDE_NAME, row.style.theme)
    return min(max(MASTHEAD, name + 5), _HIGHEST_HEAD) + CAPTIONS


def _under(last: RoadbookRow) -> float:
    return GAP + NEXT * bool(last.next_partial)


def paginate(rally: Rally, form: Form, style: Style) -> list[list[Column]]:
    """A column for each stage, unless running on saves a page. The lexicon is printed once."""
    room = form.column(0)
    stages = [
        [RoadbookRow(rally, stage, at, style, room.width, 0) for at in range(len(stage.entries))]
        for stage in rally.stages
    ]
    key = lexicon([row for rows in stages for row in rows], room.width, style)
    layouts = (_with_lexicon(_columns(stages, form, begins), key, room) for begins in Begins)
    columns = next(layouts) if form.rows else min(layouts, key=lambda columns: -(-len(columns) // form.columns))
    highest = (room.height - MASTHEAD - CAPTIONS - NEXT) / form.rows if form.rows else _HIGHEST_ROW
    columns = [_stretched(column, room.height, highest) for column in columns]
    return [columns[at : at + form.columns] for at in range(0, len(columns), form.columns)]


def _columns(stages: Sequence[Leg], form: Form, begins: Begins) -> list[Column]:
    columns, room = [Column()], form.column(0).height
    for rows in stages:
        while rows:
            column = columns[-1]
            count = _fitting(rows[: form.rows], room - column.height - GAP * bool(column.legs))
            fewest = {Begins.WHERE_IT_FITS_WHOLE: len(rows), Begins.ANYWHERE: min(2, len(rows))}.get(begins)
            if column.legs and (fewest is None or count < fewest or rows[0].index):
                columns.append(Column())
            elif count:
                column.legs.append(rows[:count])
                rows = rows[count:]
            else:
                raise _too_high(rows[0])
    return columns


def _fitting(rows: Leg, room: float) -> int:
    """How many of them."""
    room, count = room - head_height(rows[0]) + 1e-6, 0
    for number, (row, bottom) in enumerate(zip(rows, accumulate(row.height for row in rows), strict=True), 1):
        if bottom > room:
            break
        count = number if bottom + _under(row) - GAP <= room else count
    return count


def _with_lexicon(columns: list[Column], key: Figure, room: Box) -> list[Column]:
    roomy = [column for column in columns if replace(column, lexicon=key).height <= room.height]
    if not roomy:
        return [*columns, Column(lexicon=key)]
    roomy[-1].lexicon = key
    return columns


def _stretched(column: Column, room: float, highest: float) -> Column:
    """Its lowest rows grow until it is full."""
    heights = [row.height for leg in column.legs for row in leg]
    spare, least = room - column.height, highest
    while sum(max(0, least - height) for height in heights) > spare + 1e-6:
        least -= _GROWTH
    return replace(column, legs=[[replace(row, least=least) for row in leg] for leg in column.legs])


def _too_high(row: RoadbookRow) -> InputError:
    designers = [remark for remark in row.remarks if remark.field]
    longest = max(designers, key=lambda remark: len(str(remark.text)), default=None)
    if longest and row.cells[0].height < row.height / 2:
        return overflow(longest.field, longest.text)
    message = f"On stage {row.stage.number}, the hazards after '{row.entry.dot}' do not fit one roadbook page."
    hint = "Add a junction or a CP among them, or take some away."
    return InputError(error("text-overflow", message, hint, row.stage.written.at("route")))
