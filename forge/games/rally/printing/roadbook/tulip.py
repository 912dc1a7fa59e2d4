"""The tulip: an entry's roads as its driver sees them, arriving from the bottom."""

import math
from typing import NamedTuple

from forge.draw.fonts import Face
from forge.draw.scene import SOLID, Group, Items, Path, group
from forge.draw.shapes import arrowhead, circle, polyline
from forge.draw.style import Style, Theme
from forge.draw.typeset import BODY_MIN_PT, centred_text
from forge.games.rally.printing.signs import finish_sign, landmark_sign, start_sign
from forge.games.rally.track.schema import Surface
from forge.games.rally.track.stage import Stage
from forge.geometry import Point, angle_between, paper_bearing, toward

_DRIVEN_MM = 1.25
_OTHER_MM = 0.55
_HEAD_MM = 3.8
_TICK_MM = 1.3
_OTHER_REACH = 0.86
_LANDMARK_REACH = 0.68
_CENTRE = (0.0, 0.0)


class Arm(NamedTuple):
    angle: float
    """Degrees clockwise from the top of the diagram."""
    surface: Surface


class Tulip(NamedTuple):
    arrival: Arm | None
    """None at the start, where the road to take points to the top."""
    departure: Arm | None
    others: tuple[Arm, ...]
    north: float
    landmark: str
    landmark_angle: float

    @property
    def arms(self) -> list[Arm]:
        return [arm for arm in (self.arrival, self.departure, *self.others) if arm]


def tulip_at(stage: Stage, position: int) -> Tulip:
    board, dot = stage.board, stage.route[position]
    behind = stage.route[position - 1] if position else None
    ahead = stage.route[position + 1] if position < stage.length else None
    top = board.bearing(dot, behind) + 180 if behind else board.bearing(dot, stage.route[1])
    arms: dict[str | None, Arm] = {
        neighbour: Arm((board.bearing(dot, neighbour) - top) % 360, board.road(dot, neighbour).edge.surface)
        for neighbour in board.dots[dot]
    }
    arrival, departure = arms.pop(behind, None), arms.pop(ahead, None)
    landmark, side = board.nodes[dot].landmark, (board.landmark_bearing(dot) - top) % 360
    return Tulip(arrival, departure, tuple(sorted(arms.values())), -top % 360, landmark, side)


def tulip_art(tulip: Tulip, radius: float, theme: Theme) -> Group:
    """Centred on the origin."""
    ink, arrival, departure = theme("common.ink"), tulip.arrival, tulip.departure
    items: list[Items] = [other_arm(arm, radius * _OTHER_REACH, theme) for arm in tulip.others]
    if arrival:
        ball = toward(_CENTRE, arrival.angle, radius - _DRIVEN_MM)
        items += [road(_CENTRE, ball, arrival.surface, _DRIVEN_MM, theme), Path(circle(*ball, _DRIVEN_MM), ink)]
    if departure:
        items.append(arrow_arm(departure, radius, theme))
    if arrival and departure:
        items.append(Path(circle(0, 0, _DRIVEN_MM), theme("common.paper"), ink, _OTHER_MM))
    else:
        items.append((start_sign if departure else finish_sign)(0, 0, radius * 0.44, theme))
    return group(items, _landmark(tulip, radius, theme) if tulip.landmark else None, name=SOLID)


def arrow_arm(arm: Arm, reach: float, theme: Theme) -> Group:
    neck, tip = (toward(_CENTRE, arm.angle, distance) for distance in (reach - _HEAD_MM + 0.1, reach))
    head = Path(arrowhead(tip, arm.angle, _HEAD_MM), theme("common.ink"))
    return group(road(_CENTRE, neck, arm.surface, _DRIVEN_MM, theme), head)


def other_arm(arm: Arm, reach: float, theme: Theme) -> Group:
    end = toward(_CENTRE, arm.angle, reach)
    tick = polyline(toward(end, arm.angle + side, _TICK_MM) for side in (90, -90))
    cross = Path(tick, stroke=theme("common.ink"), width=_OTHER_MM, cap="butt")
    return group(road(_CENTRE, end, arm.surface, _OTHER_MM, theme), cross)


def road(start: Point, end: Point, surface: Surface, width: float, theme: Theme) -> Group:
    """Tarmac is a double line, track a solid one, and off-piste is dotted."""
    ink, outline = theme("common.ink"), polyline([start, end])
    if surface is Surface.TARMAC:
        gap, edge = 0.35 + width * 0.3, 0.1 + width * 0.34
        heading = paper_bearing(start, end)
        sides = (polyline(toward(p, heading + side, (gap + edge) / 2) for p in (start, end)) for side in (90, -90))
        return group(Path(sum(sides, ()), stroke=ink, width=edge, cap="butt"))
    if surface is Surface.OFF_PISTE:
        size, length = width * 0.8 + 0.3, math.dist(start, end)
        pitch = length / max(1, round(length / (size * 1.5)))
        return group(Path(outline, stroke=ink, width=size, dash=(0.01, pitch - 0.01)))
    return group(Path(outline, stroke=ink, width=width, cap="butt"))


def north_needle(angle: float, x: float, y: float, style: Style) -> Group:
    """An arrow through x, y that points north, with its letter at the tip."""
    ink = style.theme("common.ink")
    tail, neck, tip, letter = (toward((x, y), angle, reach) for reach in (-4, 0, 1.6, 3.4))
    return group(
        Path(polyline([tail, neck]), stroke=ink, width=0.35),
        Path(arrowhead(tip, angle, 2.4), ink),
        centred_text(style.words("rally_roadbook.north"), letter, BODY_MIN_PT, ink, Face.BOLD),
        name=SOLID,
    )


def _landmark(tulip: Tulip, radius: float, theme: Theme) -> Group:
    """As large as the gap between the arms allows."""
    reach = radius * _LANDMARK_REACH
    nearest = min(90, *(angle_between(arm.angle, tulip.landmark_angle) for arm in tulip.arms))
    size = min(radius * 0.62, 1.35 * reach * math.sin(math.radians(nearest)) - _DRIVEN_MM)
    x, y = toward(_CENTRE, tulip.landmark_angle, reach)
    return landmark_sign(tulip.landmark, x, y, max(size, radius / 4), theme)
