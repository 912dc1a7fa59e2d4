"""The strip beside the map: the title, the legend, the fingerprint, and the compass if the map has no room for it."""

import math
from collections.abc import Iterator

from forge.draw.fonts import Face
from forge.draw.scene import Group, Item, Path, group, placed
from forge.draw.shapes import line, rect
from forge.draw.style import Style
from forge.draw.typeset import Type
from forge.games.rally.layout import PANEL_MM
from forge.games.rally.printing.board.banner import CORNER, banner
from forge.games.rally.printing.board.compass import compass
from forge.games.rally.printing.board.legend import COLUMN_MM, ROW_MM, entries, legend
from forge.games.rally.printing.board.plan import Plan
from forge.geometry import Box
from forge.paper import BLEED

_DEPTH = PANEL_MM - BLEED - 0.3
_GAP = 2.4
_PADDING = 2.2
_LEAST_TITLE_MM = 46.0
_HEADING_MM = 7.0
_STAMP_MM = (13.0, 22.0)
"""Along an upright panel, and along a level one."""


def panel(plan: Plan, name: str, with_compass: bool, style: Style) -> Group:
    """It is laid out at full size, and shrinks as a whole on a board too small for that."""
    strip, upright = plan.layout.panel, plan.layout.panel.x > 0
    depth, length = (strip.width, strip.height) if upright else (strip.height, strip.width)
    depth, length = depth - BLEED - 0.3, length - 2 * BLEED
    listed = list(entries(plan, style))
    stamp, rose = _STAMP_MM[not upright], (_DEPTH + _GAP) * with_compass
    fixed = stamp + rose + 2 * _GAP + 2 * _PADDING + _HEADING_MM * upright

    def legend_length(rows: int, row_mm: float) -> float:
        return len(listed) * row_mm if upright else math.ceil(len(listed) / rows) * COLUMN_MM

    scale = min(depth / _DEPTH, length / (fixed + _LEAST_TITLE_MM + legend_length(4, ROW_MM[0])))
    free = length / scale - fixed
    rows = 3 if legend_length(3, 0) < free / 2 else 4
    key = legend_length(rows, min(max(free / 2 / len(listed), ROW_MM[0]), ROW_MM[1]))
    boxes = list(
        _along(upright, free - key, *[_DEPTH] * with_compass, key + 2 * _PADDING + _HEADING_MM * upright, stamp)
    )
    inner = boxes[-2].inset(_PADDING)
    if upright:
        inner = Box(inner.x, inner.y + _HEADING_MM, inner.width, inner.height - _HEADING_MM)
    art = group(
        banner(boxes[0], name, style),
        compass(boxes[1], style) if with_compass else None,
        (
            Path(rect(box, CORNER), style.theme("rally_board.parchment"), style.theme("rally_board.gold"), 0.6)
            for box in boxes[-2:]
        ),
        _heading(boxes[-2], style) if upright else None,
        legend(listed, inner, len(listed) if upright else rows, style),
        _stamp(boxes[-1], plan.layout.fingerprint, style),
    )
    spare = (depth - _DEPTH * scale) / 2
    x, y = (strip.x + spare, BLEED) if upright else (BLEED, strip.y + spare)
    return group(placed(art, x, y, scale), name="panel")


def _along(upright: bool, *lengths: float) -> Iterator[Box]:
    begin = 0.0
    for length in lengths:
        yield Box(0, begin, _DEPTH, length) if upright else Box(begin, 0, length, _DEPTH)
        begin += length + _GAP


def _heading(box: Box, style: Style) -> Iterator[Item]:
    red, rule = style.theme("rally_board.red"), box.y + _HEADING_MM + 0.8
    title = style.words("rally_board.legend.title").upper()
    yield Type(11, red, Face.TITLE, 6, "middle").line(title, box.centre[0], rule - 1.8, box.width - 2 * _PADDING)
    yield Path(line(box.x + _PADDING, rule, box.right - _PADDING, rule), stroke=red, width=0.25)


def _stamp(box: Box, fingerprint: str, style: Style) -> Iterator[Item]:
    (x, y), ink, width = box.centre, style.theme("rally_board.ink"), box.width - 2 * _PADDING
    yield Type(8, ink, Face.NARROW, 6, "middle").line(style.words("rally_board.code"), x, y - 1.6, width)
    yield Type(13, ink, Face.TITLE, 6, "middle").line(fingerprint, x, y + 3.6, width)
