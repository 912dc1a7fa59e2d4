"""Names for the largest stretches of country, lettered as on a survey map."""

from collections import Counter
from collections.abc import Iterator

from forge.draw.fonts import Face, cap_height, text_width
from forge.draw.scene import Group, Text, group
from forge.draw.style import Style
from forge.games.rally.printing.board.land import WIDE, Country, Land, Region
from forge.geometry import Box

_ROOM = (36.0, 4.6)
"""Whatever the language, so that the scenery is the same in all."""
_NAMES_EACH = 5
_POINTS = 9.5
_SPACING = 0.55
_BELOW_CENTRE = {Country.MASSIF: 0.85, Country.PLATEAU: 0.8, Country.OASIS: 0.8}
"""In radii. The other countries are flat, and carry their name in the middle."""


def region_names(land: Land, style: Style) -> Group:
    """Their room is reserved on the land."""
    names = {country: style.words(f"rally_board.regions.{country}").split(", ") for country in Country}
    dice, used, texts = land.plan.dice("names"), Counter[Country](), []
    first = {country: dice.randrange(1000) for country in Country}
    for region in (region for region in land.regions if region.radius >= WIDE * land.unit):
        if box := next((box for box in _boxes(region, land.unit) if land.room.fits(box.inset(-1))), None):
            choices, number = names[region.country], used[region.country]
            used[region.country] += 1
            if number < _NAMES_EACH:
                land.reserve(box.inset(-0.5))
                texts.append(_lettered(choices[(first[region.country] + number) % len(choices)], box, land.unit, style))
    return group(texts, name="region-names")


def _boxes(region: Region, unit: float) -> Iterator[Box]:
    (x, y), best = region.centre, _BELOW_CENTRE.get(region.country, 0)
    for down in (best, best - 0.15, best - 0.3, -best):
        for across in (0, 0.25, -0.25):
            middle = Box(x + across * region.radius, y + down * region.radius, 0, 0)
            yield middle.inset(-_ROOM[0] * unit / 2, -_ROOM[1] * unit / 2)


def _lettered(name: str, box: Box, unit: float, style: Style) -> Text:
    face, (x, y) = Face.NARROW_ITALIC, box.centre
    scale = min(unit, box.width / text_width(name.upper(), _POINTS, face, _SPACING))
    points, colour = _POINTS * scale, style.theme("rally_board.region_name")
    return Text(name.upper(), x, y + cap_height(points) / 2, points, colour, face, "middle", _SPACING * scale)
