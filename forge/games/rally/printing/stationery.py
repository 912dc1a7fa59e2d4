"""What the printed sheets have in common: their size, head, foot and boxes to write in."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import TypeVar

import yaml

from forge.draw.fonts import Face
from forge.draw.scene import SOLID, WASH, Anchor, Group, Path, Text, group
from forge.draw.shapes import circle, line, rect
from forge.draw.style import Style, Theme
from forge.draw.typeset import BODY_MIN_PT, Type, centred_text
from forge.files import TEMPLATES
from forge.games.rally.printing.board.stage_signs import stage_colour
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.stage import Stage
from forge.geometry import PT, Box
from forge.paper import BLEED, PAPERS, Paper
from forge.press.piece import Layout

SIZES: dict[str, tuple[float, float]] = yaml.safe_load((TEMPLATES / "rally-sizes.yaml").read_bytes())
EDGE = BLEED + 0.2
"""Left white around a sheet, so that a print shop's cut spares the text."""
HAIRLINE = 0.2
RULE = 0.45
MASTHEAD = 14.0
_CHEQUERS = 3
_TITLE_PT = 21
_LEAST_PT = 6.5
"""Rather than be refused, a very long name, or a caption in a user's language, shrinks below body text."""
_TWO_LINES = 6.9
_LINE_PITCH = 8.0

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


def split(box: Box, shares: Sequence[float]) -> list[Box]:
    """Cells side by side, with these relative widths."""
    unit = box.width / sum(shares)
    return [Box(box.x + sum(shares[:at]) * unit, box.y, share * unit, box.height) for at, share in enumerate(shares)]


def small(theme: Theme, anchor: Anchor = "start", colour: str = "common.muted") -> Type:
    """The type of captions."""
    return Type(BODY_MIN_PT, theme(colour), Face.NARROW, _LEAST_PT, anchor)


def centred(text: str, box: Box, kind: Type, what: str = "The text") -> Text:
    """One line in the middle of a box."""
    size = kind.line(text, 0, 0, box.width - 1, what).size
    return centred_text(text, box.centre, size, kind.colour, kind.face)


def _chequers(box: Box, theme: Theme) -> Group:
    """A chequered band, three squares wide."""
    rows = round(box.height / (box.width / _CHEQUERS))
    across, down = box.width / _CHEQUERS, box.height / rows
    dark = (at for at in product(range(_CHEQUERS), range(rows)) if sum(at) % 2 == 0)
    squares = (rect(Box(box.x + column * across, box.y + row * down, across, down)) for column, row in dark)
    return group(Path(sum(squares, ()), fill=theme("common.ink")), name=SOLID)


def masthead(box: Box, kicker: str, title: str, what: str, theme: Theme) -> Group:
    """A chequered band, then the rally's name above a title. `what` names the title in an error."""
    band = Box(box.x, box.y, box.height / 3, box.height)
    left = band.right + 2.5
    width = box.right - left
    series = Type(9, theme("rally_signs.red"), Face.NARROW_BOLD, _LEAST_PT)
    above = Box(left, box.y - 0.7, width, min(series.height(kicker, width), _TWO_LINES))
    below = Box(left, above.bottom, width, box.bottom + 0.7 - above.bottom)
    heading = Type(_TITLE_PT, theme("common.ink"), Face.TITLE_ITALIC, _LEAST_PT)
    return group(
        _chequers(band, theme),
        series.block(kicker, above, "The track's name"),
        heading.block(title, below, what, "middle"),
    )


def name_height(name: str, width: float, theme: Theme) -> float:
    """What a name in `NARROW_BOLD` needs, at the size of body text."""
    return Type(BODY_MIN_PT, theme("common.ink"), Face.NARROW_BOLD).height(name, width)


def codes(rally: Rally, style: Style) -> str:
    """Which board a sheet belongs to, and which revision of the stages and rules."""
    return style.words("rally_paper.codes", board=rally.layout.fingerprint, rules=rally.fingerprint)


def stage_title(stage: Stage, style: Style) -> str:
    return style.words.own(stage.written.name) or style.words("rally_paper.stage", number=stage.number)


def stage_badge(stage: Stage, box: Box, points: float, theme: Theme) -> Group:
    """A stage's number, on the colour that its signs have on the board."""
    number = centred(str(stage.number), box, Type(points, theme("common.paper"), Face.TITLE))
    return group(Path(rect(box), stage_colour(stage, theme)), number, name=SOLID)


def field(box: Box, caption: str, theme: Theme, *, shaded: bool = False) -> Group:
    """A box to write in, with its caption in the top left corner."""
    return group(
        group(Path(rect(box), theme("rally_paper.shade")), name=WASH) if shaded else None,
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


def roundel(seat: int, x: float, y: float, size: float, theme: Theme) -> Group:
    """A driver's number on white, in a ring of their colour."""
    ink, points = theme("common.ink"), size * 0.62 / PT
    return group(
        Path(circle(x, y, size / 2), theme.player(seat), ink, HAIRLINE),
        Path(circle(x, y, size * 0.33), theme("common.paper")),
        centred_text(str(seat), (x, y), points, ink, Face.BOLD),
        name=SOLID,
    )
