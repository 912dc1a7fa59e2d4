"""What is wrong with a board as it lies on paper."""

import math
from collections.abc import Iterator
from itertools import islice

import numpy as np
import shapely

from forge.diagnostics import Diagnostic, KeyPath, error, warning
from forge.games.rally.track.board import Board
from forge.games.rally.track.layout import DOT_MM, PAWN_MM, Layout
from forge.games.rally.track.schema import RallyGraph
from forge.track.schema import MAX_BOARD_MM

_ON_ROAD_MM = DOT_MM / 2 + 1
"""From a dot's centre to the middle of a road that its edge touches."""
_ROUNDING = 1e-6
_MOST = 25
"""Of each kind of problem. A board that is too small has one at every dot."""


def layout_problems(layout: Layout, graph: RallyGraph) -> Iterator[Diagnostic]:
    if graph.board is None and layout.closest and _ROUNDING < layout.spacing < PAWN_MM - _ROUNDING:
        first, second = layout.closest
        message = (
            f"To fit pawns on '{first}' and '{second}', the board would be larger than "
            f"the limit of {MAX_BOARD_MM / 1000:g} m on a side."
        )
        hint = "Move those two dots apart, or give their road fewer steps."
        yield error("board-too-large", message, hint, dot_at(layout.board, second), spots=layout.closest)
    yield from _first(_crowded_dots(layout, graph))
    yield from _first(_dots_on_roads(layout))


def dot_at(board: Board, dot: str) -> KeyPath:
    """Where the file makes a dot."""
    return board.road_of[dot].edge.at() if dot in board.road_of else board.nodes[dot].at("pos")


def _first(problems: Iterator[Diagnostic]) -> list[Diagnostic]:
    """The worst come first, so the first few tell what to mend."""
    shown = list(islice(problems, _MOST))
    if more := next(problems, None):
        message = "More dots than those listed have this problem."
        shown.append(Diagnostic(more.severity, more.code, message, more.hint, more.at, spots=more.spots))
    return shown


def _crowded_dots(layout: Layout, graph: RallyGraph) -> Iterator[Diagnostic]:
    """Each dot that is too near its nearest neighbour, once for each pair of roads or nodes."""
    board, at = layout.board, dict[tuple[float, float], str]()
    pairs = [(0.0, at[point], dot) for dot, point in layout.pos.items() if at.setdefault(point, dot) != dot]
    names, points = list(at.values()), shapely.points(list(at))
    near, distances = shapely.STRtree(points).query_nearest(
        points, PAWN_MM - _ROUNDING, return_distance=True, exclusive=True
    )
    pairs += [(round(d, 6), *sorted((names[a], names[b]))) for d, (a, b) in zip(distances, near.T, strict=True)]
    reported = set()
    for distance, first, second in sorted(pairs):
        neighbours = board.dots.has_edge(first, second)
        owners = [board.road(first, second)] if neighbours else [board.road_of.get(d, d) for d in (first, second)]
        if frozenset(owners) in reported:
            continue
        reported.add(frozenset(owners))
        where = board.road(first, second).edge.at("steps") if neighbours else dot_at(board, second)
        hint = "Give the road fewer steps, or make it longer." if neighbours else "Move them apart."
        if graph.board is not None and distance:
            hint += " Or leave out 'board', and it will be just large enough."
        apart = f"The dots '{first}' and '{second}' are {math.floor(distance * 10) / 10} mm apart"
        if distance < DOT_MM:
            yield error("dots-touch", f"{apart}, so they touch on paper.", hint, where, spots=(first, second))
        else:
            message = f"{apart}, and pawns need {PAWN_MM:g} mm."
            yield warning("dots-crowded", message, hint, where, spots=(first, second))


def _dots_on_roads(layout: Layout) -> Iterator[Diagnostic]:
    """A dot that a road of which it is no part runs through."""
    board, names = layout.board, list(layout.pos)
    if not board.roads:
        return
    tree = shapely.STRtree(np.asarray(shapely.points(list(layout.pos.values()))))
    # On a board that is too small all over, the reach shrinks with it: that every road touches dots is no news.
    step = np.median([math.dist(layout.pos[first], layout.pos[second]) for first, second in board.dots.edges])
    reach = _ON_ROAD_MM * min(1, step / PAWN_MM)
    touched = (
        (names[index], road)
        for road, line in layout.lines.items()
        for index in sorted(tree.query(shapely.linestrings(line), "dwithin", reach).tolist())
    )
    for dot, road in touched:
        if board.road_of.get(dot) is not road and dot not in (road.edge.source, road.edge.target):
            message = f"The dot '{dot}' lies on the road {road.name}, which it is no part of."
            hint = "Move it, bend one road with 'via', change 'steps', or join the roads at a node."
            yield warning("dot-on-road", message, hint, dot_at(board, dot), spots=(dot,))
