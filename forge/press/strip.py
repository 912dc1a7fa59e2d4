"""The strip along one edge of each sheet: a ruler, since viewers scale pages unasked, and the sheet's name."""

from collections.abc import Sequence
from typing import NamedTuple

from forge.draw.bounds import common, holds
from forge.draw.fonts import Face, text_width
from forge.draw.scene import Figure, Group, Path, Text, group, placed
from forge.draw.shapes import line
from forge.draw.style import Style
from forge.geometry import Box
from forge.paper import Paper
from forge.press.sheet import printable

RULER = 50
HEIGHT = 4.4
BAND = 5.5
"""The strip and the gap beside it. Nine poker cards leave 6.35 mm at the sides of Letter."""

_SIZE = 8
_BASELINE = 3.3
_GAP = 3


class StripPlace(NamedTuple):
    """A place for the strip, and the field that it leaves for the pieces."""

    x: float
    y: float
    turn: float
    length: float
    field: Box


def sides(paper: Paper) -> Sequence[StripPlace]:
    """Bottom, left, right and top."""
    inside = printable(paper)
    x, y, width, height = inside
    return (
        StripPlace(x, inside.bottom - HEIGHT, 0, width, Box(x, y, width, height - BAND)),
        StripPlace(x + HEIGHT, y, 90, height, Box(x + BAND, y, width - BAND, height)),
        StripPlace(inside.right - HEIGHT, inside.bottom, -90, height, Box(x, y, width - BAND, height)),
        StripPlace(x, y, 0, width, Box(x, y + BAND, width, height - BAND)),
    )


def free_side(paper: Paper, taken: Box) -> StripPlace | None:
    """The first side where the strip keeps clear of the pieces, as far as they can be printed."""
    shown = common(taken, printable(paper))
    return next((side for side in sides(paper) if holds(side.field, shown)), None)


def ruler(style: Style) -> Figure:
    ink, foot = style.theme("common.ink"), HEIGHT - 0.7
    ticks = [line(mm, foot, mm, foot - (3 if mm % 10 == 0 else 2 if mm % 5 == 0 else 1.1)) for mm in range(RULER + 1)]
    label = Text(style.words("common.sheet.ruler"), RULER + 1.6, _BASELINE, _SIZE, ink, Face.NARROW)
    art = group(Path(sum(ticks, line(0, foot, RULER, foot)), stroke=ink, width=0.15, cap="butt"), label, name="ruler")
    return Figure(art, label.x + text_width(label.text, _SIZE, label.face), HEIGHT)


def shortened(text: str, width: float, size: float, face: Face) -> str:
    """For a name that is printed in full elsewhere."""
    if text_width(text, size, face) <= width:
        return text
    text = text[: round(2 * width)]
    while text and text_width(text + "…", size, face) > width:
        text = text[:-1]
    return text.rstrip() + "…"


def strip(side: StripPlace, style: Style, kit: str, notes: Sequence[str], inset: Figure | None = None) -> Group:
    scale, ink = ruler(style), style.theme("common.ink")
    end = side.length - 0.5
    right = end - (inset.width + _GAP if inset else 0)
    room = right - scale.width - 2 * _GAP
    kit = shortened(kit, room / 3, _SIZE, Face.NARROW_BOLD)
    rest = shortened(" · ".join(["", *notes]), room - text_width(kit, _SIZE, Face.NARROW_BOLD), _SIZE, Face.NARROW)
    joint = right - text_width(rest, _SIZE, Face.NARROW)
    art = group(
        placed(scale.art, 0.5),
        Text(kit, joint, _BASELINE, _SIZE, ink, Face.NARROW_BOLD, "end"),
        Text(rest, joint, _BASELINE, _SIZE, ink, Face.NARROW),
        inset and placed(inset.art, end - inset.width, (HEIGHT - inset.height) / 2),
        name="strip",
    )
    return placed(art, side.x, side.y, turn=side.turn)
