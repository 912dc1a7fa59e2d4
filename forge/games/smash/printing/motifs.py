"""What gives every part of the kit one look: bursts, hazard stripes, outlined lettering and the logo."""

import math
from functools import cache

from forge.draw.fonts import Face, text_width
from forge.draw.scene import SOLID, WASH, Colour, Group, Item, Path, Text, group, mix, placed
from forge.draw.shapes import circle, polygon, rect, sketch
from forge.draw.style import Style, Theme
from forge.draw.typeset import Type, centred_text
from forge.games.smash.printing.pictures import picture
from forge.geometry import Box, Point, toward
from forge.paper import BLEED

RAYS = 14
SHIELD = "M0 -6.6 Q3 -4.8 5.8 -4.8 C6.2 1 4.4 4.6 0 7 C-4.4 4.6 -6.2 1 -5.8 -4.8 Q-3 -4.8 0 -6.6 Z"


def bled(width: float, height: float) -> Box:
    """A piece and its bleed."""
    return Box(0, 0, width, height).inset(-BLEED)


def burst(box: Box, colour: Colour, ray: Colour, centre: Point | None = None) -> Group:
    """Rays that fill a box."""
    centre, reach, step = centre or box.centre, math.hypot(box.width, box.height), 360 / RAYS
    rays = (
        polygon([centre, toward(centre, step * n, reach), toward(centre, step * (n + 0.5), reach)]) for n in range(RAYS)
    )
    return group(Path(rect(box), colour), Path(sum(rays, ()), ray), clip=rect(box), name=WASH)


def glow(box: Box, colour: Colour, theme: Theme) -> Group:
    """A light burst, to stand behind a picture."""
    white = theme("smash_art.white")
    halo = Path(circle(*box.centre, min(box.width, box.height) * 0.42), mix(colour, white, 0.62))
    return group(burst(box, colour, mix(colour, white, 0.42)), halo, name=WASH)


def hazard_band(box: Box, theme: Theme) -> Group:
    """Black and yellow stripes."""
    pitch = box.height
    lefts = (box.x + pitch * n for n in range(-1, math.ceil(box.width / pitch), 2))
    bars = (
        polygon([(x, box.bottom), (x + pitch, box.y), (x + 2 * pitch, box.y), (x + pitch, box.bottom)]) for x in lefts
    )
    stripes = Path(sum(bars, ()), theme("smash_art.ink"))
    return group(Path(rect(box), theme("smash_kit.hazard")), stripes, clip=rect(box), name=WASH)


def centred(
    text: str, x: float, y: float, size: float, colour: Colour, width: float = math.inf, face: Face = Face.TITLE
) -> Text:
    """Heavy figures or a short word, centred on a point and made small enough for the width."""
    size *= min(1, width / max(text_width(text, size, face), 0.01))
    return centred_text(text, (x, y), size, colour, face)


def armour_shield(armour: int, x: float, y: float, theme: Theme) -> Group:
    ink, shield = theme("smash_art.ink"), sketch(SHIELD)
    rim = Path(shield, theme("smash_art.steel"), ink, 0.55)
    face = placed(Path(shield, theme("smash_art.white"), ink, 0.35), scale=0.8)
    return placed([rim, face, centred(str(armour), -0.2, -0.2, 21, ink, 7, Face.TITLE_ITALIC)], x, y)


@cache
def logo(style: Style) -> Group:
    """The game's name on an explosion, about 56 by 40 mm, centred on the origin."""
    theme, ink = style.theme, style.theme("smash_art.ink")
    first = Type(38, theme("smash_kit.accent"), Face.TITLE_ITALIC, 12, "middle")
    second = Type(17, theme("smash_art.white"), Face.TITLE_ITALIC, 8, "middle")
    plate = Path(polygon([(-11, 5.2), (15, 5.2), (13.4, 12.8), (-12.6, 12.8)]), ink)
    lettering: list[Item] = [
        first.line(style.words("smash_kit.logo.first"), -0.4, 3, 40),
        group(plate, second.line(style.words("smash_kit.logo.second"), 1, 11.1, 22), name=SOLID),
    ]
    return group(placed(picture("props", "logo", theme), scale=0.56), placed(lettering, turn=-7), repeated=True)
