"""Names for the largest stretches of country, lettered as on a survey map."""

from itertools import count

from forge.draw.fonts import Face, cap_height, text_width
from forge.draw.scene import Group, Text, group
from forge.draw.style import Style
from forge.games.rally.printing.board.land import Land
from forge.games.rally.printing.board.regions import Country
from forge.geometry import Box

_POINTS = 9.5
_SPACING = 0.55


def region_names(land: Land, style: Style) -> Group:
    dice, texts = land.plan.dice("names"), []
    turns = {country: count(dice.randrange(1000)) for country in Country}
    for country, box in land.name_sites:
        names = style.words(f"rally_board.regions.{country}").split(",")
        texts.append(_lettered(names[next(turns[country]) % len(names)].strip().upper(), box, land.unit, style))
    return group(texts, name="region-names")


def _lettered(name: str, box: Box, unit: float, style: Style) -> Text:
    face, (x, y) = Face.NARROW_ITALIC, box.centre
    scale = box.width / max(text_width(name, _POINTS, face, _SPACING), box.width / unit)
    points, colour = _POINTS * scale, style.theme("rally_board.region_name")
    return Text(name, x, y + cap_height(points) / 2, points, colour, face, "middle", _SPACING * scale)
