"""The dots that pawns stand on, with their hazards."""

from functools import cache

import numpy as np
import shapely

from forge.draw.scene import SOLID, WASH, Group, Path, group, placed
from forge.draw.shapes import circle
from forge.draw.style import Theme
from forge.games.rally.printing.signs import hazard_sign
from forge.games.rally.track.landscapes.looks import landscape_in, paint
from forge.games.rally.track.layout import DOT_MM, PAWN_MM, Layout
from forge.games.rally.track.schema import Hazard

RADIUS = DOT_MM / 2
LARGE_RADIUS = 4.4
"""Of a junction or a hazard."""
_RIM = 0.45
_DUNE_SHARE = 0.74


def reaches(layout: Layout) -> dict[str, float]:
    """How far from each dot its own marks may reach: halfway to the nearest dot, and at most half a pawn."""
    points = shapely.points(list(layout.pos.values()))
    (near, _), distances = shapely.STRtree(points).query_nearest(points, PAWN_MM, return_distance=True, exclusive=True)
    apart = np.full(len(points), PAWN_MM)
    apart[near] = distances
    return dict(zip(layout.pos, (apart / 2).round(3).tolist(), strict=True))


def radii(layout: Layout, reach: dict[str, float]) -> dict[str, float]:
    """Each dot's radius, in the order of their names."""
    board = layout.board
    large = {dot for dot in reach if dot in board.hazards or board.is_junction(dot)}
    return {dot: min(LARGE_RADIUS if dot in large else RADIUS, reach[dot] * 0.85) for dot in sorted(reach)}


def dots(layout: Layout, radius: dict[str, float], theme: Theme) -> Group:
    board = layout.board
    faces = ((dot, dot_face(board.hazards.get(dot), board.is_junction(dot), theme)) for dot in radius)
    return group((placed(face, *layout.pos[dot], radius[dot] / RADIUS) for dot, face in faces), name="dots")


@cache
def dot_face(hazard: Hazard | None, junction: bool, theme: Theme) -> Group:
    """A dot of `RADIUS` about the origin."""
    ink, face = theme("rally_board.ink"), theme("rally_board.road.dot")
    disc = Path(circle(0, 0, RADIUS - _RIM / 2), face, ink, _RIM)
    if hazard is Hazard.DUNE:
        sand = group(
            Path(
                circle(0, 0, RADIUS - 1.4 * _RIM),
                paint(landscape_in(theme).dune.face, theme),
                theme("rally_board.erg.crest"),
                _RIM,
            ),
            name=WASH,
        )
        return group(disc, sand, hazard_sign(hazard, 0, -0.45, DOT_MM * _DUNE_SHARE, theme), repeated=True)
    if hazard:
        return group(disc, hazard_sign(hazard, 0, 0, DOT_MM - 3 * _RIM, theme), repeated=True)
    ring = Path(circle(0, 0, RADIUS * 0.64), stroke=theme("rally_board.road.junction"), width=_RIM * 0.8)
    return group(disc, group(ring, name=SOLID) if junction else None, repeated=True)
