"""What the board's roads and signs mean. It lists those that this board has."""

from collections.abc import Iterator
from typing import NamedTuple

import shapely

from forge.draw.fonts import Face
from forge.draw.scene import Group, group, placed
from forge.draw.shapes import line
from forge.draw.style import Style
from forge.draw.typeset import Type
from forge.games.rally.printing.board.dots import LARGE_RADIUS, RADIUS, dot_face
from forge.games.rally.printing.board.plan import Plan
from forge.games.rally.printing.board.roads import overpass, surfaced
from forge.games.rally.printing.board.stage_signs import SYMBOLS
from forge.games.rally.schema import Hazard, Surface
from forge.geometry import Box

COLUMN_MM = 29.0
ROW_MM = (7.0, 13.0)
"""The least and the most."""
_SYMBOL_MM = 9.0


class Entry(NamedTuple):
    symbol: Group
    """About the origin, `_SYMBOL_MM` across."""
    meaning: str


def entries(plan: Plan, style: Style) -> Iterator[Entry]:
    words, theme, board, half = style.words, style.theme, plan.layout.board, _SYMBOL_MM / 2
    for kind, symbol in SYMBOLS.items():
        yield Entry(symbol(0, 0, _SYMBOL_MM - 0.5, theme), words(f"rally_signs.{kind}"))
    yield Entry(dot_face(None, False, theme), words("rally_board.legend.dot"))
    yield Entry(placed(dot_face(None, True, theme), scale=LARGE_RADIUS / RADIUS), words("rally_board.legend.junction"))
    hazards, surfaces = set(board.hazards.values()), {road.edge.surface for road in board.roads}
    for hazard in (hazard for hazard in Hazard if hazard in hazards):
        face = placed(dot_face(hazard, False, theme), scale=LARGE_RADIUS / RADIUS)
        yield Entry(face, words(f"rally_signs.hazards.{hazard}"))
    for surface in (surface for surface in Surface if surface in surfaces):
        yield Entry(surfaced(line(-half, 0, half, 0), surface, theme), words(f"rally_signs.surfaces.{surface}"))
    if plan.overpasses:
        below = surfaced(line(0, -half - 2, 0, half + 2), Surface.TRACK, theme)
        above = overpass(shapely.LineString([(-half - 0.5, 0), (half + 0.5, 0)]), Surface.TRACK, theme)
        yield Entry(placed([below, above], scale=0.68), words("rally_board.legend.overpass"))


def legend(listed: list[Entry], box: Box, rows: int, style: Style) -> Group:
    """Down the rows, and then on in the next column."""
    columns = -(-len(listed) // rows)
    width, height = box.width / columns, box.height / rows
    size = min(_SYMBOL_MM - 1, height - 1.2)
    lettering = Type(8.5, style.theme("rally_board.ink"), Face.NARROW, 6)
    items = []
    for number, (symbol, meaning) in enumerate(listed):
        cell = Box(box.x + number // rows * width, box.y + number % rows * height, width, height)
        text = Box(cell.x + size + 1.8, cell.y, width - size - 2.2, height)
        items.append(placed(symbol, cell.x + size / 2, cell.centre[1], size / _SYMBOL_MM))
        items.append(lettering.block(meaning, text, "The legend", "middle"))
    return group(items, name="legend")
