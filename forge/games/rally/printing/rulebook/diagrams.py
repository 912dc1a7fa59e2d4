"""Small drawings for the rules: dice, numbered pointers, and a stretch of route laid out straight."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from forge.draw.figures import die, squares
from forge.draw.fonts import Face
from forge.draw.scene import SOLID, Figure, Group, Items, Path, Text, group
from forge.draw.shapes import arrowhead, circle, line, polyline
from forge.draw.style import Theme
from forge.draw.typeset import centred_text
from forge.games.rally.printing import signs
from forge.games.rally.printing.pieces import pawn_picture
from forge.games.rally.printing.rulebook.examples import ExamplePosition
from forge.games.rally.track.schema import Hazard
from forge.geometry import Point

_DIE = 5.4
_PITCH, _DOT, _PAWN = 10.0, 3.1, 9.5
_ROAD_Y, _HOP_Y = 13.0, 17.2
_POINTER = 2.3


class DiagramDot(NamedTuple):
    hazard: Hazard | None = None
    cp: int | None = None
    """The number of the CP that it is."""


def dice(roll: Sequence[int], theme: Theme) -> Figure:
    return squares([die(face, _DIE, theme) for face in roll], _DIE * 1.2)


def pointer(number: int, at: Point, theme: Theme, target: Point | None = None) -> Group:
    """A number like that of a list's item, with a line to what it is about."""
    colour, paper = theme("rally_signs.red"), theme("common.paper")
    return group(
        Path(polyline([at, target]), stroke=colour, width=0.35) if target else None,
        Path(circle(*at, _POINTER), colour, paper, 0.35),
        centred_text(str(number), at, 9, paper),
        name=SOLID,
    )


def dots_from(spot: ExamplePosition, steps: int) -> list[DiagramDot]:
    stage = spot.stage
    return [
        DiagramDot(stage.board.hazards.get(stage.route[at]), stage.cps.index(at) + 1 if at in stage.cps else None)
        for at in range(spot.position, spot.position + steps + 1)
    ]


def stretch(dots: Sequence[DiagramDot], pawns: Mapping[int, int], counted: int, theme: Theme) -> Figure:
    """Dots from left to right, with each seat's pawn by its dot, and the first `counted` steps numbered."""
    width = len(dots) * _PITCH + _PITCH / 2
    art = group(
        Path(line(0, _ROAD_Y, width - 2, _ROAD_Y), stroke=theme("rally_map.road"), width=1.2, cap="butt"),
        Path(arrowhead((width, _ROAD_Y), 90, 3.2), theme("rally_map.road")),
        (_dot(dot, _x(at), theme) for at, dot in enumerate(dots)),
        _hops(counted, theme),
        (pawn_picture(seat, _x(at), _ROAD_Y - _DOT + 0.8, _PAWN, theme) for seat, at in pawns.items()),
    )
    return Figure(art, width, _HOP_Y + 5.6)


def _x(index: float) -> float:
    return (index + 0.5) * _PITCH


def _dot(dot: DiagramDot, x: float, theme: Theme) -> Iterator[Items]:
    yield Path(circle(x, _ROAD_Y, _DOT), theme("common.paper"), theme("common.ink"), 0.3)
    if dot.hazard:
        yield signs.hazard_sign(dot.hazard, x, _ROAD_Y - 0.3 * (dot.hazard is Hazard.DUNE), _DOT * 1.8, theme)
    if dot.cp:
        yield signs.cp_sign(x, _ROAD_Y, _DOT * 2.7, theme, dot.cp)


def _hops(count: int, theme: Theme) -> Iterator[Items]:
    colour = theme.player(1)
    for step in range(1, count + 1):
        left, right = _x(step - 1) + 0.8, _x(step) - 0.8
        hop = ("M", left, _HOP_Y), ("C", left + 2, _HOP_Y + 2.4, right - 2.6, _HOP_Y + 2.4, right - 0.8, _HOP_Y + 0.7)
        yield Path(hop, stroke=colour, width=0.4), Path(arrowhead((right, _HOP_Y), 50, 1.7), colour)
        yield Text(str(step), _x(step - 0.5), _HOP_Y + 5.2, 8, theme("common.ink"), Face.NARROW_BOLD, "middle")
