"""The lexicon: every sign that a roadbook uses, and what it means."""

import math
from collections.abc import Iterator, Sequence

from forge.draw.fonts import Face
from forge.draw.icons import icon
from forge.draw.scene import SOLID, WASH, Figure, Group, Items, Path, group, placed
from forge.draw.shapes import rect
from forge.draw.style import Style
from forge.draw.typeset import Rich, Type
from forge.games.rally.printing import signs
from forge.games.rally.printing.roadbook.remarks import SIGN_MM
from forge.games.rally.printing.roadbook.row import RoadbookRow, link_head, link_tail
from forge.games.rally.printing.roadbook.tulip import Arm, arrow_arm, other_arm, road, tulip_at
from forge.games.rally.track.schema import Surface
from forge.geometry import Box
from forge.press.forms import HAIRLINE, centred, small

_PAD = 2.0
_HEAD = 6.5
_SIGN_ROOM = 9.0
_LINE = 5.6
_SIGN_COLUMN = 44.0
_LANDMARK_COLUMN = 22.0
_ARM = 6.6

Meanings = dict[Rich, Group]


def lexicon(rows: Sequence[RoadbookRow], width: float, style: Style) -> Figure:
    theme, inner = style.theme, width - 2 * _PAD
    items: list[Items] = []
    y = _HEAD
    for meanings, column in ((_conventions(rows, style), _SIGN_COLUMN), (_landmarks(rows, style), _LANDMARK_COLUMN)):
        for line, height in _lines(meanings, inner, column, style):
            items.append(placed(line, _PAD, y))
            y += height
        y += _PAD / 2
    box = Box(0, 0, width, y)
    title = Type(10, theme("rally_signs.red"), Face.TITLE_ITALIC)
    return Figure(
        group(
            group(Path(rect(box, 1.5), theme("rally_paper.shade")), name=WASH),
            Path(rect(box, 1.5), stroke=theme("common.line"), width=HAIRLINE),
            title.line(style.words("rally_roadbook.lexicon.title"), _PAD + 0.5, _HEAD - 1.6, inner),
            items,
        ),
        width,
        y,
    )


def _lines(meanings: Meanings, width: float, least: float, style: Style) -> Iterator[tuple[Group, float]]:
    """The signs in columns at least this wide, a line at a time, with its height."""
    kind, columns = small(style.theme, colour="common.ink"), math.floor(width / least)
    pitch, entries = width / columns, list(meanings.items())
    sign_room = min(_SIGN_ROOM, pitch * 0.28)
    room = pitch - sign_room - 0.6
    for first in range(0, len(entries), columns):
        line = entries[first : first + columns]
        height = max(_LINE, *(kind.height(meaning, room) + 0.6 for meaning, _ in line))
        cells = (
            (
                group(placed(art, at * pitch + sign_room / 2 - 0.4, height / 2), name=SOLID),
                kind.block(meaning, Box(at * pitch + sign_room, 0, room, height), "A word of the lexicon", "middle"),
            )
            for at, (meaning, art) in enumerate(line)
        )
        yield group(cells), height


def _conventions(rows: Sequence[RoadbookRow], style: Style) -> Meanings:
    words, theme, ink = style.words, style.theme, style.theme("common.ink")
    heading = Box(-_ARM / 2, -SIGN_MM / 2, _ARM, SIGN_MM).inset(0, 0.4)
    cap = Path(rect(heading), theme("rally_paper.cap"), ink, HAIRLINE)
    east = Arm(90, Surface.TRACK)
    drawn = {
        "take": placed(arrow_arm(east, _ARM, theme), -_ARM / 2),
        "other": placed(other_arm(east, _ARM, theme), -_ARM / 2),
        "cap": group(cap, centred(words("rally_roadbook.cap"), heading, small(theme, colour="common.ink"))),
        "to_go": icon("rally_chequered", 0, 0, SIGN_MM * 0.9, theme("common.muted")),
    }
    if any(row.close for row in rows):
        drawn["close"] = placed([link_tail(theme), link_head(theme)], 0, -0.3, 0.65)
    used = [remark.sign for row in rows for remark in row.remarks if remark.sign]
    if any(sign.size == SIGN_MM for sign in used):
        drawn["ahead"] = group(centred("+3", heading, Type(8, ink, Face.NARROW_BOLD)))
    if any(row.stage.board.hazards.keys() & row.stage.positions.keys() for row in rows if row.index == 0):
        drawn["turns"] = icon("rally_wait", 0, 0, SIGN_MM * 0.8, ink)
    meanings: Meanings = {words(f"rally_roadbook.lexicon.{key}"): art for key, art in drawn.items()}
    surfaces = {arm.surface for row in rows for arm in tulip_at(row.stage, row.entry.total).arms}
    for surface in (surface for surface in Surface if surface in surfaces):
        art = road((-_ARM / 2, 0), (_ARM / 2, 0), surface, 1, theme)
        meanings[words(f"rally_signs.surfaces.{surface}")] = art
    for sign in sorted(used, key=lambda sign: -sign.size):
        meanings.setdefault(sign.meaning, placed(sign.art, scale=SIGN_MM / sign.size))
    return meanings


def _landmarks(rows: Sequence[RoadbookRow], style: Style) -> Meanings:
    """Those without an icon share the plain marker. The designer's own pictures speak for themselves."""
    seen = {row.stage.board.nodes[row.entry.dot].landmark for row in rows} - {""}
    drawn = {kind for kind in seen if signs.pictured(kind, style.theme)}
    named = sorted((name, kind) for kind in drawn if (name := signs.landmark_name(kind, style.words)))
    if drawn < seen:
        named.append((style.words("rally_roadbook.lexicon.landmark"), ""))
    return {name: signs.landmark_sign(kind, 0, 0, SIGN_MM, style.theme) for name, kind in named}
