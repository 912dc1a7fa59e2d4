"""What the board's roads and signs mean. It lists those that this board has."""

from collections.abc import Iterator
from typing import NamedTuple

import shapely

from forge.draw.fonts import Face
from forge.draw.scene import Group, Path, group, placed
from forge.draw.shapes import line, sketch
from forge.draw.style import Style
from forge.draw.typeset import Span, Type
from forge.games.rally.printing.board.dots import LARGE_RADIUS, RADIUS, dot_face
from forge.games.rally.printing.board.land import Land
from forge.games.rally.printing.board.roads import overpass, surfaced
from forge.games.rally.printing.board.stage_signs import SYMBOLS
from forge.games.rally.track.schema import Hazard, Surface
from forge.geometry import Box

_SYMBOL_MM = 9.0
_CONTOURS = "M-4.5,3C-3,-5 2,-5 4.5,1M-2.6,3C-1.6,-2.4 1.4,-2.4 3,2.4M-.8,3C-.4,.2 .8,.2 1.4,3"
_SIGN_NAMES = {"start": "rally_board.start_zone", "cp": "rally_signs.cp", "finish": "rally_board.legend.finish"}
"""The sport's DSS and ASS are for the roadbook's lexicon alone."""


class LegendLine(NamedTuple):
    symbol: Group | None
    """About the origin, `_SYMBOL_MM` across."""
    meaning: str


def entries(land: Land, style: Style) -> Iterator[LegendLine]:
    plan = land.plan
    words, theme, board, half = style.words, style.theme, plan.layout.board, _SYMBOL_MM / 2
    for kind, symbol in SYMBOLS.items():
        yield LegendLine(symbol(0, 0, _SYMBOL_MM - 0.5, theme), words(_SIGN_NAMES[kind]))
    if any(map(board.is_junction, board.nodes)):
        yield LegendLine(
            placed(dot_face(None, True, theme), scale=LARGE_RADIUS / RADIUS), words("rally_board.legend.junction")
        )
    hazards, surfaces = set(board.hazards.values()), {road.edge.surface for road in board.roads}
    for hazard in (hazard for hazard in Hazard if hazard in hazards):
        face = placed(dot_face(hazard, False, theme), scale=LARGE_RADIUS / RADIUS)
        yield LegendLine(face, words(f"rally_signs.hazards.{hazard}"))
    for surface in (surface for surface in Surface if surface in surfaces):
        yield LegendLine(surfaced(line(-half, 0, half, 0), surface, style), words(f"rally_signs.surfaces.{surface}"))
    if plan.overpasses:
        below = surfaced(line(0, -half - 2, 0, half + 2), Surface.TRACK, style)
        above = overpass(shapely.LineString([(-half - 0.5, 0), (half + 0.5, 0)]), Surface.TRACK, style)
        yield LegendLine(placed([below, above], scale=0.68), words("rally_board.legend.overpass"))
    if land.relief.step:
        rings = Path(sketch(_CONTOURS), stroke=theme("rally_board.ground.shade"), width=0.3)
        yield LegendLine(group(rings), words("rally_board.legend.contours", metres=land.relief.step))


def legend(listed: list[LegendLine], box: Box, rows: int, style: Style) -> Group:
    """Down the rows, and then on in the next column."""
    columns = -(-len(listed) // rows)
    rows = -(-len(listed) // columns)
    width, height = box.width / columns, box.height / rows
    size = min(_SYMBOL_MM - 1, width / 4, height * 0.86)
    lettering = Type(8.5, style.theme("rally_board.ink"), Face.NARROW, 6)
    items = []
    for number, (symbol, meaning) in enumerate(listed):
        cell = Box(box.x + number // rows * width, box.y + number % rows * height, width, height)
        indent = size + 1.4 if symbol else 0
        text = Box(cell.x + indent, cell.y, width - indent, height)
        items.append(placed(symbol, cell.x + size / 2, cell.centre[1], size / _SYMBOL_MM))
        items.append(lettering.block(meaning if symbol else (Span(meaning, "bold"),), text, "The legend", "middle"))
    return group(items, name="legend")
