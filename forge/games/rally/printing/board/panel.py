"""The strip beside the map: the title, the legend, the fingerprint, and the compass if the map has no room for it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from forge.draw.fonts import Face
from forge.draw.scene import Group, Item, Path, group, placed
from forge.draw.shapes import line, rect
from forge.draw.style import Style
from forge.draw.typeset import Type
from forge.games.rally.printing.board.banner import CORNER, banner
from forge.games.rally.printing.board.compass import compass
from forge.games.rally.printing.board.land import Land
from forge.games.rally.printing.board.legend import LegendLine, entries, legend
from forge.games.rally.track.layout import PANEL_MM
from forge.geometry import Box
from forge.paper import BLEED

_EDGE = BLEED + 0.3
_DEPTH = PANEL_MM - _EDGE
_GAP = 2.0
_PADDING = 1.9
_COLUMN_MM = 27.0


class PanelLengths(NamedTuple):
    """The lengths along the panel that its parts need."""

    title: float
    rose: float
    key: float
    rows: int
    heading: float = 0
    stamp: float = 0
    """Without one, the fingerprint is the legend's last line."""

    @property
    def length(self) -> float:
        parts = [part for part in (self.title, self.rose, self.key, self.stamp) if part]
        return sum(parts) + _GAP * (len(parts) - 1)


def _fits(upright: bool, rose: float, count: int) -> list[PanelLengths]:
    """From the most generous to the tightest."""
    frame = 2 * _PADDING
    if upright:
        roomy = [
            PanelLengths(title, rose, count * row + frame + 7, count, 7, 13)
            for title, row in ((200, 13), (130, 10), (90, 8))
        ]
        tight = [
            PanelLengths(title, rose, (count + 1) * row + frame, count + 1)
            for title, row in ((70, 6.5), (30, 5.6), (22, 4.5))
        ]
    else:
        roomy = [
            PanelLengths(title, rose, math.ceil(count / rows) * (_COLUMN_MM + 4) + frame, rows, 0, 22)
            for title, rows in ((170, 3), (100, 4))
        ]
        tight = [
            PanelLengths(title, rose, math.ceil((count + 1) / rows) * _COLUMN_MM + frame, rows)
            for title, rows in ((60, 4), (45, 5), (27, 7))
        ]
    return roomy + tight


def panel(land: Land, name: str, logo: str | None, style: Style) -> Group:
    """The title takes what the rest leaves. On a board too small for the tightest fit, all shrinks."""
    plan, with_compass = land.plan, land.compass is None
    strip, upright = plan.layout.panel, plan.layout.panel.x > 0
    depth, length = (strip.width, strip.height) if upright else (strip.height, strip.width)
    depth, length = depth - _EDGE, length - 2 * BLEED
    listed = list(entries(land, style))
    fits = _fits(upright, _DEPTH * with_compass, len(listed))
    fit = next((fit for fit in fits if fit.length * depth / _DEPTH <= length), fits[-1])
    scale = min(depth / _DEPTH, length / fit.length)
    title, rose, key, stamp = _along(upright, fit.title + length / scale - fit.length, fit.rose, fit.key, fit.stamp)
    code = plan.layout.fingerprint
    if not fit.stamp:
        listed.append(LegendLine(None, f"{style.words('rally_board.code')} {code}"))
    inner = key.inset(_PADDING)
    art = group(
        banner(title, name, style, logo),
        compass(rose, style) if fit.rose else None,
        _card(key, style),
        _heading(inner._replace(height=fit.heading), style) if fit.heading else None,
        legend(listed, inner._replace(y=inner.y + fit.heading, height=inner.height - fit.heading), fit.rows, style),
        _stamp(stamp, code, style) if fit.stamp else None,
    )
    spare = (depth - _DEPTH * scale) / 2
    x, y = (strip.x + spare, BLEED) if upright else (BLEED, strip.y + spare)
    return group(placed(art, x, y, scale), name="panel")


def _along(upright: bool, *lengths: float) -> Iterator[Box]:
    begin = 0.0
    for length in lengths:
        yield Box(0, begin, _DEPTH, length) if upright else Box(begin, 0, length, _DEPTH)
        begin += length and length + _GAP


def _card(box: Box, style: Style) -> Path:
    return Path(rect(box, CORNER), style.theme("rally_board.parchment"), style.theme("rally_board.gold"), 0.6)


def _heading(box: Box, style: Style) -> Iterator[Item]:
    red, rule = style.theme("rally_board.red"), box.bottom - 1.4
    title = style.words("rally_board.legend.title").upper()
    yield Type(11, red, Face.TITLE, 6, "middle").line(title, box.centre[0], rule - 1.6, box.width)
    yield Path(line(box.x, rule, box.right, rule), stroke=red, width=0.25)


def _stamp(box: Box, code: str, style: Style) -> Iterator[Item]:
    (x, y), ink, width = box.centre, style.theme("rally_board.ink"), box.width - 2 * _PADDING
    yield _card(box, style)
    yield Type(8, ink, Face.NARROW, 6, "middle").line(style.words("rally_board.code"), x, y - 1.6, width)
    yield Type(13, ink, Face.TITLE, 6, "middle").line(code, x, y + 3.6, width)
