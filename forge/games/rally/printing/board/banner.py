"""The title cartouche: the rally's name in an evening sky, over a car and the landscape's skyline."""

import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path as File
from random import Random

from forge.draw.fonts import Face, cap_height, text_width
from forge.draw.layers import star
from forge.draw.pictures import Picture, load_picture
from forge.draw.scene import WASH, Group, Item, Path, Text, group, mix, placed
from forge.draw.shapes import circle, rect
from forge.draw.style import Style, Theme
from forge.draw.typeset import Type
from forge.games.rally.printing.board.pictures import picture
from forge.geometry import Box
from forge.letters import one_line
from forge.paper import BLEED, CARD_HEIGHT, CARD_WIDTH

CORNER = 2.0
_SKY_BANDS = 28
_TITLE_PT = (66.0, 20.0, 4.0)
"""The largest title, the smallest on one line, and the smallest of all."""
_LEAST_SCENE_MM = 28.0
_SCENE_MM = 46.0
"""What the sun and the car take of the cartouche's length."""
_CAR_SCALE = 1.15
_SERIES_PT = 9.0
_TRACKING = 0.07
"""Millimetres between letters, for each point of their size."""
_STAR_AREA = 42.0
_LOGO_MM = 2.0
_SEAM_MM = 0.56
"""By which a skyline overlaps the next."""


def banner(whole: Box, name: str, style: Style, logo: str | None = None) -> Group:
    """In an upright box, the name runs upward as on the spine of a book."""
    own = load_picture(File(logo)) if logo else None
    plate, box = _beside_logo(whole, own) if own else (whole, whole)
    theme, upright = style.theme, box.height > 2 * box.width
    length, depth = max(box[2:]), min(box[2:])
    scene = min(_SCENE_MM, max(length * 0.3, _LEAST_SCENE_MM)) if length > 2 * depth else 0
    if upright:
        title = placed(
            _title(Box(0, 2, length - scene * 0.75 - 7, depth - 4), name, style),
            box.x,
            box.bottom - scene * 0.75,
            turn=-90,
        )
        sun = (box.centre[0], box.bottom - 12)
    else:
        side = min(4, box.width / 18)
        title = _title(Box(box.x + side, box.y + 1.5, box.width - scene - 2 * side, box.height - 7), name, style)
        sun = (box.right - scene / 2 - 2, box.bottom - 11)
    evening = group(
        _sky(whole, theme),
        _stars(whole, theme),
        _sunset(whole, sun, scene / _SCENE_MM, theme),
        clip=rect(whole, CORNER),
        name=WASH,
    )
    car = placed(picture("car", theme).art, sun[0], box.bottom - 3.4, _CAR_SCALE * scene / _SCENE_MM, -7)
    return group(
        evening,
        car if scene else None,
        title,
        _logo(own, plate, theme) if own else None,
        Path(rect(whole, CORNER), stroke=theme("rally_board.gold"), width=0.6),
    )


def poster(width: float, height: float, name: str, style: Style, logo: str | None = None) -> Group:
    """The same evening as the front of a box. It is laid out at the size of a card, and enlarged."""
    theme, zoom = style.theme, min(width / CARD_WIDTH, height / CARD_HEIGHT)
    box = Box(0, 0, width / zoom, height / zoom)
    whole, (middle, _), near = box.inset(-BLEED), box.centre, 2.1
    land = Box(whole.x / near, 0, whole.width / near, whole.bottom / near)
    evening = group(
        _sky(whole, theme),
        _stars(whole, theme),
        placed(list(_sunset(land, (middle / near, land.bottom - 12.5), 0.92, theme)), scale=near),
        clip=rect(whole),
        name=WASH,
    )
    own = load_picture(File(logo)) if logo else None
    scene = [
        evening,
        placed(picture("car", theme).art, middle, box.bottom - 8, 1.9, -7),
        _title(Box(6, 6, box.width - 12, box.height - 57), name, style),
        _logo(own, Box(box.right - 17, box.bottom - 40, 12, 12), theme) if own else None,
    ]
    return placed(scene, scale=zoom)


def _title(box: Box, name: str, style: Style) -> Group:
    largest, single, least = _TITLE_PT
    cream, face = style.theme("rally_board.parchment"), Face.TITLE_ITALIC
    name, middle, above = one_line(name.upper()), box.centre[0], cap_height(_SERIES_PT) + 3.2
    points = min(largest, box.width / max(text_width(name, 1, face), 1e-9), (box.height - above - 3) / cap_height(1))
    if points >= single:
        tracking = min(points * _TRACKING, (box.width - text_width(name, points, face)) / max(len(name), 1) / 2)
        top = box.centre[1] - (cap_height(points) + above) / 2
        title: Item = Text(name, middle, top + above + cap_height(points), points, cream, face, "middle", tracking)
    else:
        top, rest = box.y + 1, Box(box.x, box.y + above, box.width, box.height - above)
        title = Type(single, cream, face, least, "middle").block(name, rest, "The rally's name", "middle")
    return group(_series(box._replace(y=top), style), title)


def _series(box: Box, style: Style) -> Text:
    """The game's name along the top of the box, spaced out as far as there is room."""
    text = style.words("rally_board.series").upper()
    lettering = Type(_SERIES_PT, style.theme("rally_board.gold"), Face.NARROW_BOLD, _TITLE_PT[-1], "middle")
    line = lettering.line(text, box.centre[0], box.y + cap_height(_SERIES_PT), box.width, "The game's name")
    return replace(line, spacing=min(1.8, (box.width - text_width(text, line.size, line.face)) / max(len(text), 1)))


def _sky(box: Box, theme: Theme) -> Iterator[Item]:
    high, middle, low = (theme(f"rally_board.sky.{name}") for name in ("high", "middle", "low"))
    glow = min(box.height * 0.45, 55)
    for band in range(_SKY_BANDS):
        share = band / _SKY_BANDS
        yield Path(rect(box._replace(y=box.y + (box.height - glow) * share)), mix(high, middle, share))
    for band in range(_SKY_BANDS):
        share = band / _SKY_BANDS
        yield Path(rect(box._replace(y=box.bottom - glow * (1 - share * 0.85))), mix(middle, low, share))


def _stars(box: Box, theme: Theme) -> Iterator[Item]:
    """They fade toward the horizon."""
    dice, cream = Random("stars"), theme("rally_board.parchment")
    for _ in range(round(box.width * box.height / _STAR_AREA)):
        x, down, size = dice.uniform(box.x, box.right), dice.random() ** 1.5 * 0.8, dice.random() ** 6
        sky = mix(theme("rally_board.sky.high"), theme("rally_board.sky.middle"), down)
        y = box.y + down * box.height
        outline = star(x, y, 0.6 + size, 0.25, 4) if size > 0.4 else circle(x, y, 0.12 + size / 2)
        yield Path(outline, mix(cream, sky, 0.25 + down * 0.7))


def _sunset(box: Box, sun: tuple[float, float], size: float, theme: Theme) -> Iterator[Item]:
    yield Path(circle(*sun, 12.5 * size), theme("rally_board.sky.sun"))
    skyline = picture("skyline", theme)
    length = skyline.box.width - _SEAM_MM
    for number in range(math.ceil(box.width / length)):
        yield skyline.at((box.x + number * length - skyline.box.x - _SEAM_MM, box.bottom), 1)


def _beside_logo(box: Box, logo: Picture) -> tuple[Box, Box]:
    """The logo's plate at the cartouche's beginning, and what it leaves for the title."""
    upright = box.height > box.width
    length, depth = max(box[2:]), min(box[2:]) - 2 * _LOGO_MM
    shape = logo.height / logo.width if upright else logo.width / logo.height
    taken = min((depth - 2 * _LOGO_MM) * shape + 2 * _LOGO_MM, length / 4)
    if upright:
        plate = Box(box.x + _LOGO_MM, box.y + _LOGO_MM, depth, taken)
        return plate, Box(box.x, plate.bottom, box.width, box.bottom - plate.bottom)
    plate = Box(box.x + _LOGO_MM, box.y + _LOGO_MM, taken, depth)
    return plate, Box(plate.right, box.y, box.right - plate.right, box.height)


def _logo(logo: Picture, plate: Box, theme: Theme) -> Group:
    """On a light plate, since most logos are drawn for white paper."""
    margin = min(_LOGO_MM, min(plate[2:]) / 8)
    shown = logo.within(plate.inset(margin))
    ground = Path(rect(shown.inset(-margin), margin), theme("common.paper"), theme("rally_board.gold"), 0.4)
    return group(ground, logo.stretched(shown), name="logo")
