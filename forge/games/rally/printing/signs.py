"""The rally's signs, the same on the board, in the roadbook and in the rules.

Each is `size` millimetres across and centred on x, y.
"""

from functools import cache
from pathlib import Path as File

from forge.draw.fonts import Face, text_width
from forge.draw.icons import GRID, icon, icon_set
from forge.draw.pictures import load_picture
from forge.draw.scene import SOLID, Colour, Group, Path, group, placed
from forge.draw.shapes import circle, rect, sketch
from forge.draw.style import Theme, Words
from forge.draw.typeset import BODY_MIN_PT, centred_text
from forge.games.rally.track.landscapes.looks import landscape_in
from forge.games.rally.track.schema import LANDMARKS, Hazard, is_file
from forge.geometry import PT, Box

_ICON_ON_DISC = 0.66
_RING = 0.09
_OWN_PIXELS = 240
_MARK_PITCH = 0.3
_NUMBER, _NUMBER_IN_BADGE = 0.408, 0.85
"""The type size of a CP's number, as a share of its sign and of its badge."""


def start_sign(x: float, y: float, size: float, theme: Theme) -> Group:
    """DSS: a flag on a red disc."""
    return placed(_disc("rally_flag", theme("rally_signs.red"), theme("common.paper")), x, y, size)


def finish_sign(x: float, y: float, size: float, theme: Theme) -> Group:
    """ASS: a chequered flag on a red disc."""
    return placed(_disc("rally_chequered", theme("rally_signs.red"), theme("common.paper")), x, y, size)


def cp_sign(x: float, y: float, size: float, theme: Theme, number: int | None = None) -> Group:
    """A stamp in a ring. A number sits on the ring at the lower right, inside the same square."""
    ink, paper = theme("common.ink"), theme("common.paper")
    ring = Path(circle(x, y, size * (1 - _RING) / 2), paper, theme("rally_signs.red"), size * _RING)
    if number is None:
        return group(ring, icon("rally_stamp", x, y - size * 0.02, size * 0.58, ink), name=SOLID)
    points = max(BODY_MIN_PT, size * _NUMBER / PT)
    height = points * PT / _NUMBER_IN_BADGE
    width = max(height, text_width(str(number), points, Face.NARROW_BOLD) + height * 0.4)
    badge = Box(x + size / 2 - width, y + size / 2 - height, width, height)
    return group(
        ring,
        icon("rally_stamp", x - size * 0.04, y - size * 0.06, size * 0.52, ink),
        Path(rect(badge, height / 2), ink, paper, size * 0.03),
        centred_text(str(number), badge.centre, points, paper),
        name=SOLID,
    )


def hazard_sign(hazard: Hazard, x: float, y: float, size: float, theme: Theme) -> Group:
    """The landscape's own face for a dune, or white on a blue disc."""
    if hazard is Hazard.DUNE:
        return placed(_dune(theme), x, y, size)
    return placed(_disc(f"rally_{hazard}", theme("rally_signs.blue"), theme("common.paper")), x, y, size)


def danger_sign(level: int, x: float, y: float, size: float, theme: Theme) -> Group:
    """One to three red exclamation marks."""
    offsets = ((mark - (level - 1) / 2) * size * _MARK_PITCH for mark in range(level))
    return group((icon("rally_danger", x + dx, y, size, theme("rally_signs.red")) for dx in offsets), name=SOLID)


def pictured(landmark: str, theme: Theme) -> str:
    """What stands for it in the landscape: one of `LANDMARKS`, the path of a picture, or nothing."""
    landscape = landscape_in(theme)
    here = landscape.landmark(landmark)
    return drawn if is_file(drawn := landscape.picture(here)) else here if here in LANDMARKS else ""


def landmark_sign(landmark: str, x: float, y: float, size: float, theme: Theme) -> Group:
    """If it is not `pictured`, it gets a plain marker: print `landmark_name` with that."""
    if is_file(drawn := pictured(landmark, theme)):
        return placed(_own(drawn), x, y, size)
    return icon(f"rally_{drawn or 'place'}", x, y, size, theme("rally_paper.landmark"))


def landmark_name(landmark: str, words: Words) -> str:
    """The path of a picture has none."""
    if (key := f"rally_signs.landmarks.{landmark}") in words:
        return words(key)
    return "" if is_file(landmark) else landmark[:1].upper() + landmark[1:]


def _own(file: str) -> Group:
    return group(load_picture(File(file)).fitted(Box(-0.5, -0.5, 1, 1), _OWN_PIXELS), name=SOLID)


@cache
def _disc(name: str, colour: Colour, ink: Colour) -> Group:
    return group(Path(circle(0, 0, 0.5), colour), icon(name, 0, 0, _ICON_ON_DISC, ink), name=SOLID)


@cache
def _dune(theme: Theme) -> Group:
    if is_file(sign := landscape_in(theme).dune.sign):
        return _own(sign)
    lit, lee = (sketch(icon_set()[f"rally_{sign}_{side}"]["fill"]) for side in ("lit", "lee"))
    art = group(
        Path(lit, theme("rally_signs.dune")),
        Path(lee, theme("rally_signs.dune_shade")),
        icon(f"rally_{sign}", GRID / 2, GRID / 2, GRID, theme("rally_signs.dune_line")),
    )
    return group(placed(art, -0.5, -0.5, 1 / GRID), name=SOLID)
