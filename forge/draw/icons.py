"""One set of icons in one stroke weight, drawn on a square of 24 units in `templates/icons/`."""

from functools import cache

import yaml

from forge.draw.scene import Colour, Group, Path, group, placed
from forge.draw.shapes import sketch
from forge.files import TEMPLATES

GRID = 24
STROKE = 1.8


@cache
def icon_set() -> dict[str, dict[str, str]]:
    """For each name, the SVG path data to `stroke`, to `fill`, or both."""
    files = sorted((TEMPLATES / "icons").glob("*.yaml"))
    return {name: art for file in files for name, art in yaml.load(file.read_bytes(), yaml.CBaseLoader).items()}


@cache
def _drawn(name: str, colour: Colour) -> Group:
    art = icon_set()[name]
    return group(
        Path(sketch(art["fill"]), fill=colour, even_odd=True) if "fill" in art else None,
        Path(sketch(art["stroke"]), stroke=colour, width=STROKE) if "stroke" in art else None,
        repeated=True,
    )


def icon(name: str, x: float, y: float, size: float, colour: Colour) -> Group:
    """The icon, `size` millimetres across and centred on x, y."""
    return placed(_drawn(name, colour), x - size / 2, y - size / 2, size / GRID)
