"""The designer's maps: the whole board with its ids and problems, then each stage with its chips."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from forge.diagnostics import Diagnostic, KeyPath
from forge.draw.fonts import Face
from forge.draw.previews import (
    BADGE_MM,
    MOST_PROBLEMS,
    WIDTH,
    KeyRow,
    badge,
    key,
    problem_colour,
    problem_rows,
    sheet,
    shortened,
)
from forge.draw.scene import Figure, Path, mix
from forge.draw.shapes import circle, rect
from forge.draw.style import Style
from forge.games.rally.designing.preview_costs import chip_costs
from forge.games.rally.printing.board.stage_signs import posts, stage_colour
from forge.games.rally.printing.map_labels import MapLabels
from forge.games.rally.printing.route_map import RouteMap, route_map
from forge.games.rally.printing.stage_map import chip_key, stage_map
from forge.games.rally.track.board import Board, Road
from forge.games.rally.track.layout import Layout, lay_out
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.stage import Stage
from forge.geometry import Box

_STAGE_MAP = (WIDTH, 165.0)
_LEAST_SCALE = 0.4
"""Of the printed board. On a smaller map the ids find no room."""


def preview(rally: Rally, diagnostics: Sequence[Diagnostic], style: Style) -> Sequence[Figure]:
    layout = rally.track.layout or known_part(rally.board)
    stages = [stage for stage in rally.stages if layout and all(dot in layout.pos for dot in stage.route)]
    problems = diagnostics[:MOST_PROBLEMS]
    maps = [_overview(layout, stages, problems, style)] if layout else []
    width = max([WIDTH, *(figure.width for figure in maps)])
    rows = [*(_stage_row(stage, style) for stage in stages), *problem_rows(diagnostics, style)]
    sheets = [sheet(rally.name, [*maps, key(rows, width, style)], style)]
    if layout:
        sheets += [_stage_sheet(rally, layout, stage, style) for stage in stages]
    return sheets


def known_part(board: Board) -> Layout | None:
    """Of a track with faulty values: the nodes that have a position, and the roads between them."""
    nodes = {name: node for name, node in board.nodes.items() if node.pos}
    edges = [road.edge for road in board.roads if road.edge.source in nodes and road.edge.target in nodes]
    return lay_out(Board(nodes, edges), None) if nodes else None


def _overview(layout: Layout, stages: Sequence[Stage], problems: Sequence[Diagnostic], style: Style) -> Figure:
    size = (max(WIDTH, side * _LEAST_SCALE) for side in (layout.width, layout.height))
    plain = route_map(layout, style, next(size), next(size), padding=16)
    labels = MapLabels(plain)
    rings = list(_mark_problems(labels, layout.board, problems))
    for node in sorted(layout.board.nodes):
        labels.tag(node, shortened(node), face=Face.NARROW)
    for post in posts(stages):
        labels.tag(post.node, f"{post.stage.number} {post.title(style)}", stage_colour(post.stage, style.theme))
    arrows = [plain.arrows(stage.route, stage_colour(stage, style.theme)) for stage in stages]
    return plain.figure(_routes(plain, stages), [arrows, rings, labels.art])


def _routes(plain: RouteMap, stages: Sequence[Stage]) -> Iterator[Path]:
    """Where stages share a road, their bands lie one within the other."""
    theme, users = plain.style.theme, dict[Road, list[Stage]]()
    for stage in stages:
        for ends in pairwise(stage.written.route):
            users.setdefault(stage.board.road(*ends), []).append(stage)
    for road, sharing in users.items():
        for number, stage in enumerate(sharing):
            width = plain.radius * (3 + 2 * min(len(sharing) - 1, 3) * (1 - number / max(len(sharing) - 1, 1)))
            yield plain.path(road.dots, mix(stage_colour(stage, theme), theme("common.paper"), 0.5), width)


def _mark_problems(labels: MapLabels, board: Board, problems: Sequence[Diagnostic]) -> Iterator[Path]:
    """A ring on each dot that a problem names, else on those that its line makes, and its number at the middle one."""
    plain = labels.map
    written: dict[KeyPath, tuple[str, ...]] = {node.at(): (name,) for name, node in board.nodes.items()}
    written |= {road.edge.at(): road.dots[1:-1] or road.dots for road in board.roads}
    for number, problem in enumerate(problems, 1):
        colour = problem_colour(problem, plain.style)
        if spots := [dot for dot in problem.spots or written.get(problem.at[:2], ()) if dot in plain.pos]:
            centre = labels.spot(spots[(len(spots) - 1) // 2], BADGE_MM, BADGE_MM).centre
            labels.add(badge(number, *centre, colour, plain.style))
            rings = tuple(step for dot in spots for step in circle(*plain.pos[dot], plain.radius * 1.5 + 0.4))
            yield Path(rings, stroke=colour, width=0.5)


def _stage_row(stage: Stage, style: Style) -> KeyRow:
    return Path(rect(Box(0, -1.5, BADGE_MM, 3), 1), stage_colour(stage, style.theme)), _stage_title(stage, style)


def _stage_title(stage: Stage, style: Style) -> str:
    return style.words("rally_preview.stage", number=stage.number, name=stage.name, count=stage.length)


def _stage_sheet(rally: Rally, layout: Layout, stage: Stage, style: Style) -> Figure:
    nodes = set(stage.written.route)
    route = stage_map(
        layout, stage, rally.rules, style, _STAGE_MAP, lambda node: shortened(node) if node in nodes else ""
    )
    return sheet(
        _stage_title(stage, style),
        [route, *[chip_key(style, WIDTH)] * bool(rally.rules.chips), chip_costs(stage, rally.rules, WIDTH, style)],
        style,
    )
