"""What a rally's printed sheets have in common: their head, their foot, and the numbers of stages and drivers."""

from itertools import product
from pathlib import Path as File

import yaml

from forge.draw.fonts import Face, text_width
from forge.draw.pictures import load_picture
from forge.draw.scene import SOLID, Group, Path, group
from forge.draw.shapes import circle, rect
from forge.draw.style import Style, Theme
from forge.draw.typeset import BODY_MIN_PT, Type, centred_text
from forge.files import TEMPLATES
from forge.games.rally.printing.board.stage_signs import stage_colour
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.stage import Stage
from forge.geometry import PT, Box
from forge.press.forms import HAIRLINE, LEAST_PT, centred

SIZES: dict[str, tuple[float, float]] = yaml.safe_load((TEMPLATES / "rally-sizes.yaml").read_bytes())
MASTHEAD = 14.0
_CHEQUERS = 3
_TITLE_PT, _KICKER_PT = 21, 9
_KICKER = 3.9
_KICKER_WIDTH = 34.0
"""What the narrowest head has for the rally's name. A longer name stands in the foot."""
_LOGO_PIXELS = 300


def _chequers(box: Box, theme: Theme) -> Group:
    """A chequered band, three squares wide."""
    rows = round(box.height / (box.width / _CHEQUERS))
    across, down = box.width / _CHEQUERS, box.height / rows
    dark = (at for at in product(range(_CHEQUERS), range(rows)) if sum(at) % 2 == 0)
    squares = (rect(Box(box.x + column * across, box.y + row * down, across, down)) for column, row in dark)
    return group(Path(sum(squares, ()), fill=theme("common.ink")), name=SOLID)


def _heads(rally: Rally) -> bool:
    return text_width(rally.name, _KICKER_PT, Face.NARROW_BOLD) <= _KICKER_WIDTH


def masthead(box: Box, rally: Rally | None, title: str, what: str, style: Style) -> Group:
    """The rally's logo or a chequered band, then its name above a title. `what` names the title in an error."""
    theme, logo, side = style.theme, rally and rally.track.file.graph.logo, min(box.height, MASTHEAD - 1.5)
    band = Box(box.x, box.y, side if logo else side / 3, side)
    left = band.right + 2.2
    kicker = rally.name if rally and _heads(rally) else style.words("rally_paper.game")
    below = Box(left, box.y - 0.7 + _KICKER, box.right - left, box.height + 1.4 - _KICKER)
    series = Type(_KICKER_PT, theme("rally_signs.red"), Face.NARROW_BOLD, LEAST_PT)
    return group(
        load_picture(File(logo)).fitted(band, _LOGO_PIXELS) if logo else _chequers(band, theme),
        series.line(kicker, left, box.y + 2.4, below.width, "The track's name"),
        Type(_TITLE_PT, theme("common.ink"), Face.TITLE_ITALIC, LEAST_PT).block(title, below, what, "middle"),
    )


def name_height(name: str, width: float, theme: Theme) -> float:
    """What a name in `NARROW_BOLD` needs, at the size of body text."""
    return Type(BODY_MIN_PT, theme("common.ink"), Face.NARROW_BOLD).height(name, width)


def codes(rally: Rally, style: Style) -> str:
    """Which board a sheet belongs to, and which revision of the stages and rules."""
    text = style.words("rally_paper.codes", board=rally.layout.fingerprint, rules=rally.fingerprint)
    return text if _heads(rally) else f"{rally.name} · {text}"


def stage_title(stage: Stage, style: Style) -> str:
    return style.words.own(stage.written.name) or style.words("rally_paper.stage", number=stage.number)


def stage_badge(stage: Stage, box: Box, points: float, theme: Theme) -> Group:
    """A stage's number, on the colour that its signs have on the board."""
    number = centred(str(stage.number), box, Type(points, theme("common.paper"), Face.TITLE))
    return group(Path(rect(box), stage_colour(stage, theme)), number, name=SOLID)


def roundel(seat: int, x: float, y: float, size: float, theme: Theme) -> Group:
    """A driver's number on white, in a ring of their colour."""
    ink, points = theme("common.ink"), size * 0.62 / PT
    return group(
        Path(circle(x, y, size / 2), theme.player(seat), ink, HAIRLINE),
        Path(circle(x, y, size * 0.33), theme("common.paper")),
        centred_text(str(seat), (x, y), points, ink, Face.BOLD),
        name=SOLID,
    )
