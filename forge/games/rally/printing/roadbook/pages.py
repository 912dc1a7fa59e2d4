"""A roadbook's pages: each stage's rows under its head, the lexicon, and a foot."""

from collections.abc import Iterator, Sequence

from forge.draw.fonts import Face
from forge.draw.scene import FOLIO, Group, Items, Path, group, placed
from forge.draw.shapes import rect
from forge.draw.style import Style
from forge.draw.typeset import Type
from forge.games.rally.printing import signs
from forge.games.rally.printing.board.compass import compass
from forge.games.rally.printing.roadbook.columns import CAPTIONS, FACTS, GAP, NEXT, Column, Form, Leg, head_height
from forge.games.rally.printing.roadbook.row import SHARES
from forge.games.rally.printing.stationery import MASTHEAD, codes, masthead, stage_badge, stage_title
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import Hazard
from forge.games.rally.track.stage import Stage
from forge.geometry import Box
from forge.press.forms import EDGE, RULE, centred, field, small, split

_COMPASS = (46.0, 76.0)
"""The smallest rose that can be read, and the largest."""
_COSTS = 50.0
"""The width in a page's foot for what hazards cost."""
_FOOT_SIGN = 3.8


def foot_height(rally: Rally, form: Form, style: Style) -> float:
    return small(style.theme).height(codes(rally, style), form.width - 2 * EDGE - _COSTS) + 1.4


def page_art(columns: Sequence[Column], folio: str, rally: Rally, form: Form, style: Style) -> Group:
    foot = Box(EDGE, form.column(0).bottom + 1.2, form.width - 2 * EDGE - _COSTS, form.foot - 1.2)
    return group(
        (_column(column, form.column(index), folio, rally, style) for index, column in enumerate(columns)),
        _rose(columns, form, style),
        small(style.theme).block(codes(rally, style), foot, "The track's name"),
        _costs(rally, Box(foot.right, foot.y, _COSTS, _FOOT_SIGN - 0.4), style),
    )


def _column(column: Column, box: Box, folio: str, rally: Rally, style: Style) -> Iterator[Items]:
    y = box.y
    for leg in column.legs:
        head = Box(box.x, y, box.width, head_height(leg[0]))
        yield _head(leg[0].stage, head._replace(height=head.height - CAPTIONS - 1.5), folio, rally, style)
        yield _leg(leg, head, style)
        y = head.bottom + sum(row.height for row in leg) + GAP
    if column.lexicon:
        yield placed(column.lexicon.art, box.x, box.bottom - column.lexicon.height)
    if _titled(column, box):
        yield _head(None, box._replace(height=MASTHEAD - 1.5), folio, rally, style)


def _titled(column: Column, box: Box) -> bool:
    """Whether the lexicon stands alone, with room for a head."""
    return not column.legs and column.height + MASTHEAD <= box.height


def _rose(columns: Sequence[Column], form: Form, style: Style) -> Group | None:
    """On the lexicon's page, in the largest gap."""
    gaps = []
    for index, column in enumerate(columns):
        box, key = form.column(index), column.lexicon.height if column.lexicon else 0
        top = column.height - key + MASTHEAD * _titled(column, box)
        gaps.append(Box(box.x, box.y + top, box.width, box.height - top - key))
    gap = max(gaps, key=lambda gap: gap.height)
    size = min(gap.height - 2 * GAP, _COMPASS[1])
    wanted = any(column.lexicon for column in columns) and size >= _COMPASS[0] and not style.low_ink
    return compass(Box.about(gap.centre, size, size), style) if wanted else None


def _head(stage: Stage | None, box: Box, folio: str, rally: Rally, style: Style) -> Iterator[Items]:
    words, theme = style.words, style.theme
    facts = ({"stage": stage.number, "length": stage.length} if stage else {}) | {"page": folio}
    strip = Box(box.right - len(facts) * FACTS / 3, box.y, len(facts) * FACTS / 3, MASTHEAD - 1.5)
    title = stage_title(stage, style) if stage else words("rally_roadbook.title")
    what = f"The name of stage {stage.number}" if stage else "The title"
    yield masthead(box._replace(width=strip.x - box.x - 1.5), rally, title, what, style)
    for (name, value), cell in zip(facts.items(), split(strip, [1] * len(facts)), strict=True):
        yield field(cell, words(f"rally_roadbook.facts.{name}"), theme)
        figure = Box(cell.x, cell.y + 3.9, cell.width, cell.height - 3.9)
        if stage and name == "stage":
            yield stage_badge(stage, figure, 17, theme)
        else:
            shown = centred(str(value), figure, Type(17, theme("common.ink"), Face.NARROW_BOLD))
            yield group(shown, name=FOLIO) if name == "page" else shown
    yield Path(rect(strip), stroke=theme("common.ink"), width=RULE, join="miter")


def _leg(rows: Leg, head: Box, style: Style) -> Iterator[Items]:
    words, theme = style.words, style.theme
    captions = split(Box(head.x, head.bottom - CAPTIONS - 0.6, head.width, CAPTIONS), SHARES)
    for name, cell in zip(("distances", "direction", "signs"), captions, strict=True):
        yield centred(words(f"rally_roadbook.cells.{name}"), cell, small(theme))
    y, links = head.bottom, []
    for row in rows:
        yield placed(row.art(), head.x, y)
        links.append(placed(row.links(), head.x, y))
        y += row.height
    yield links
    if partial := rows[-1].next_partial:
        text = words.rich("rally_roadbook.next", count=partial)
        yield Type(9.5, theme("common.ink"), Face.NARROW).block(text, Box(head.x, y, head.width, NEXT), align="middle")


def _costs(rally: Rally, box: Box, style: Style) -> Iterator[Items]:
    """The turns that each hazard of the board costs, from the right."""
    kind, x = small(style.theme, colour="common.ink"), box.right
    used = [hazard for hazard in Hazard if hazard in rally.board.hazards.values()]
    for turns in dict.fromkeys(map(rally.rules.missed_turns, reversed(used))):
        text = style.words.rich("rally_roadbook.wait", turns=turns)
        width = 4.4 + 1.5 * len(str(turns))
        x -= width
        yield kind.block(text, Box(x, box.y, width, box.height + 0.1), align="middle")
        for hazard in (hazard for hazard in reversed(used) if rally.rules.missed_turns(hazard) == turns):
            x -= _FOOT_SIGN + 0.4
            yield signs.hazard_sign(hazard, x + _FOOT_SIGN / 2, box.centre[1], _FOOT_SIGN, style.theme)
        x -= 2
