"""The compass rose, by which players read a heading."""

from collections.abc import Iterator

from forge.draw.fonts import Face, cap_height
from forge.draw.scene import SOLID, WASH, Group, Item, Outline, Path, group, placed
from forge.draw.shapes import circle, line, polygon
from forge.draw.style import Style
from forge.draw.typeset import centred_text
from forge.geometry import Box, toward

_CENTRE = (0.0, 0.0)
_TICK_DEGREES = 5
"""Headings are rounded to this."""
_SMALL_DIAL = 13.0
_FINE_RADIUS = 33.0
"""From this size, every 15 degrees has its figure. Below it, every 30."""
_RAYS = ((22.5, 45, 0.42, 0.11, "road.track"), (45, 90, 0.58, 0.13, "frame"), (0, 90, 0.71, 0.18, "frame"))
"""From the lowest: the first one's bearing, the degrees between them, their length and waist in radii, a colour."""


def compass(box: Box, style: Style) -> Group:
    theme, radius = style.theme, box.width / 2
    ink = theme("rally_board.ink")
    points = min(max(8.0, radius * 0.24), radius * 0.48)
    ticks, rim = radius * 0.085, radius * 0.955
    figures = rim - ticks - cap_height(points) * 0.85
    dial = figures - cap_height(points) * 0.95
    rose = group(
        Path(circle(0, 0, radius - 0.2), theme("rally_board.gold"), ink, 0.4),
        Path(circle(0, 0, rim), theme("rally_board.parchment"), ink, 0.25),
        Path(_ticks(rim, ticks * 0.55, _TICK_DEGREES), stroke=ink, width=0.18, cap="butt"),
        Path(_ticks(rim, ticks, 15), stroke=ink, width=0.35, cap="butt"),
        _figures(figures, points, 15 if radius >= _FINE_RADIUS else 30, style),
        group(Path(circle(0, 0, dial), theme("rally_board.ground.middle")), name=WASH),
        Path(circle(0, 0, dial) + circle(0, 0, dial * 0.46), stroke=ink, width=0.2),
        Path(_ticks(dial, dial * 0.07, 15), stroke=ink, width=0.18),
        _star(dial, style),
        _winds(dial, style),
    )
    return group(placed(rose, *box.centre), name="compass")


def _ticks(radius: float, length: float, every: int) -> Outline:
    ends = ((toward(_CENTRE, angle, radius), toward(_CENTRE, angle, radius - length)) for angle in range(0, 360, every))
    return sum((line(*outer, *inner) for outer, inner in ends), ())


def _figures(radius: float, points: float, every: int, style: Style) -> Iterator[Item]:
    """Those of the southern half are turned, so that none stands on its head."""
    for angle in range(0, 360, every):
        colour = style.theme("rally_board.ink" if angle % 90 else "rally_board.red")
        figure = centred_text(str(angle), _CENTRE, points, colour)
        yield placed(figure, *toward(_CENTRE, angle, radius), turn=angle + 180 * (90 < angle < 270))


def _star(dial: float, style: Style) -> Iterator[Item]:
    ink, light = style.theme("rally_board.ink"), style.theme("rally_board.parchment")
    for first, every, length, waist, colour in _RAYS:
        for angle in (first + every * ray for ray in range(360 // every)):
            tip = toward(_CENTRE, angle, dial * length)
            left, right = (polygon([_CENTRE, tip, toward(_CENTRE, angle + side, dial * waist)]) for side in (-45, 45))
            dark = style.theme("rally_board.red" if angle == 0 else f"rally_board.{colour}")
            yield Path(left, light, ink, 0.15)
            yield group(Path(right, dark, ink, 0.15), name=SOLID if angle == 0 else "")
    yield Path(circle(0, 0, dial * 0.05), style.theme("rally_board.gold"), ink, 0.2)


def _winds(dial: float, style: Style) -> Iterator[Item]:
    points = dial * 0.62 if dial > _SMALL_DIAL else dial * 0.7
    for angle, wind in zip(range(0, 360, 90), ("north", "east", "south", "west"), strict=True):
        at = toward(_CENTRE, angle, dial * 0.82)
        colour = style.theme("rally_board.ink" if angle else "rally_board.red")
        yield centred_text(style.words(f"rally_board.winds.{wind}"), at, points, colour, Face.TITLE)
