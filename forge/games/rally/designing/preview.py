"""The designer's maps: the whole board with its ids and problems, then each stage with its chips."""

import textwrap
from collections.abc import Iterator, Sequence

from forge.diagnostics import Diagnostic
from forge.draw.fonts import Face, cap_height
from forge.draw.scene import Colour, Figure, Item, Path, Text, group, mix, placed
from forge.draw.shapes import circle, rect
from forge.draw.style import Style
from forge.draw.typeset import Type
from forge.games.rally.board import Board, Road
from forge.games.rally.designing.preview_costs import chip_costs
from forge.games.rally.layout import Layout, lay_out
from forge.games.rally.printing.board.stage_signs import posts, stage_colour
from forge.games.rally.printing.map_labels import POINTS, MapLabels, printable
from forge.games.rally.printing.route_map import RouteMap, route_map
from forge.games.rally.printing.stage_map import stage_map
from forge.games.rally.rally import Rally
from forge.games.rally.stage import Stage
from forge.geometry import Box

_WIDTH = 250.0
_STAGE_MAP = (_WIDTH, 165.0)
_LEAST_SCALE = 0.4
"""Of the printed board. On a smaller map the ids find no room."""
_MARGIN = 8.0
_TITLE_MM = 12.0
_LINE_MM = 4.4
_LETTER_MM = 1.5
_BADGE_MM = 4.6
_MOST_PROBLEMS = 99
_LONGEST_ID = 40


def preview(rally: Rally, diagnostics: Sequence[Diagnostic], style: Style) -> Sequence[Figure]:
    layout = rally.track.layout or _known_part(rally.board)
    stages = [stage for stage in rally.stages if layout and all(dot in layout.pos for dot in stage.route)]
    problems = diagnostics[:_MOST_PROBLEMS]
    maps = [_overview(layout, stages, problems, style)] if layout else []
    width = max([_WIDTH, *(figure.width for figure in maps)])
    sheets = [_sheet(rally.name, [*maps, _key(stages, diagnostics, width, style)], style)]
    if layout:
        sheets += [_stage_sheet(rally, layout, stage, style) for stage in stages]
    return sheets


def _known_part(board: Board) -> Layout | None:
    """Of a track with faulty values: the nodes that have a position, and the roads between them."""
    nodes = {name: node for name, node in board.nodes.items() if node.pos}
    edges = [road.edge for road in board.roads if road.edge.source in nodes and road.edge.target in nodes]
    return lay_out(Board(nodes, edges), None) if nodes else None


def _sheet(title: str, figures: Sequence[Figure], style: Style) -> Figure:
    """The figures, one below the other."""
    width, y = max(figure.width for figure in figures), _MARGIN + _TITLE_MM
    heading = Type(18, style.theme("common.ink"), Face.TITLE, 0).line(printable(title), _MARGIN, _MARGIN + 7, width)
    items: list[Item] = [heading]
    for figure in figures:
        items.append(placed(figure.art, _MARGIN + (width - figure.width) / 2, y))
        y += figure.height + _MARGIN / 2
    page = Box(0, 0, width + 2 * _MARGIN, y + _MARGIN / 2)
    return Figure(group(Path(rect(page), style.theme("common.paper")), items), page.width, page.height)


def _overview(layout: Layout, stages: Sequence[Stage], problems: Sequence[Diagnostic], style: Style) -> Figure:
    size = (max(_WIDTH, side * _LEAST_SCALE) for side in (layout.width, layout.height))
    plain = route_map(layout, style, next(size), next(size), padding=16)
    labels = MapLabels(plain)
    rings = list(_mark_problems(labels, problems))
    for node in sorted(layout.board.nodes):
        labels.tag(node, _short(node), face=Face.NARROW)
    for post in posts(stages):
        labels.tag(post.node, f"{post.stage.number} {post.title(style)}", stage_colour(post.stage, style.theme))
    arrows = [plain.arrows(stage.route, stage_colour(stage, style.theme)) for stage in stages]
    return plain.figure(_routes(plain, stages), [arrows, rings, labels.art])


def _routes(plain: RouteMap, stages: Sequence[Stage]) -> Iterator[Path]:
    """Where stages share a road, their bands lie one within the other."""
    theme, users = plain.style.theme, dict[Road, list[Stage]]()
    for stage in stages:
        for ends in zip(stage.written.route, stage.written.route[1:], strict=False):
            users.setdefault(stage.board.road(*ends), []).append(stage)
    for road, sharing in users.items():
        for number, stage in enumerate(sharing):
            width = plain.radius * (3 + 2 * min(len(sharing) - 1, 3) * (1 - number / max(len(sharing) - 1, 1)))
            yield plain.path(road.dots, mix(stage_colour(stage, theme), theme("common.paper"), 0.5), width)


def _mark_problems(labels: MapLabels, problems: Sequence[Diagnostic]) -> Iterator[Path]:
    """A ring on each dot that a problem names, and its number at the middle one."""
    plain = labels.map
    for number, problem in enumerate(problems, 1):
        spots, colour = [dot for dot in problem.spots if dot in plain.pos], _colour(problem, plain.style)
        if spots:
            centre = labels.spot(spots[(len(spots) - 1) // 2], _BADGE_MM, _BADGE_MM).centre
            labels.add(_badge(number, *centre, colour, plain.style))
            rings = tuple(step for dot in spots for step in circle(*plain.pos[dot], plain.radius * 1.5 + 0.4))
            yield Path(rings, stroke=colour, width=0.5)


def _colour(problem: Diagnostic, style: Style) -> Colour:
    return style.theme(f"rally_map.{problem.severity}")


def _badge(number: int, x: float, y: float, colour: Colour, style: Style) -> Item:
    paper = style.theme("common.paper")
    figure = Text(str(number), x, y + cap_height(POINTS) / 2, POINTS, paper, Face.NARROW_BOLD, "middle")
    return group(Path(circle(x, y, _BADGE_MM / 2), colour, paper, 0.3), figure)


def _key(stages: Sequence[Stage], problems: Sequence[Diagnostic], width: float, style: Style) -> Figure:
    words, theme = style.words, style.theme
    rows: list[tuple[Item | None, str]] = []
    for stage in stages:
        swatch = Path(rect(Box(0, -1.5, _BADGE_MM, 3), 1), stage_colour(stage, theme))
        rows.append((swatch, _stage_title(stage, style)))
    for number, problem in enumerate(problems[:_MOST_PROBLEMS], 1):
        where = problem.place and problem.place.line and words("rally_preview.line", line=problem.place.line)
        text = f"{problem.severity}[{problem.code}]{f', {where}' if where else ''}: {problem.message} {problem.hint}"
        rows.append((_badge(number, _BADGE_MM / 2, 0, _colour(problem, style), style), text))
    if len(problems) > _MOST_PROBLEMS or not problems:
        more = len(problems) - _MOST_PROBLEMS
        rows.append((None, words("rally_preview.more", count=more) if problems else words("rally_preview.sound")))
    items, y, left, lettering = list[Item](), _LINE_MM / 2, _BADGE_MM + 2, Type(9, theme("common.ink"), Face.NARROW, 0)
    for mark, text in rows:
        items.append(placed(mark, 0, y))
        for line in textwrap.wrap(printable(text), int((width - left) / _LETTER_MM)):
            items.append(lettering.line(line, left, y + cap_height(lettering.size) / 2, width - left))
            y += _LINE_MM
        y += 0.8
    return Figure(group(items), width, y)


def _stage_title(stage: Stage, style: Style) -> str:
    return style.words("rally_preview.stage", number=stage.number, name=stage.name, count=stage.length)


def _stage_sheet(rally: Rally, layout: Layout, stage: Stage, style: Style) -> Figure:
    nodes = set(stage.written.route)
    route = stage_map(layout, stage, rally.rules, style, _STAGE_MAP, lambda node: _short(node) if node in nodes else "")
    return _sheet(_stage_title(stage, style), [route, chip_costs(stage, rally.rules, _WIDTH, style)], style)


def _short(node: str) -> str:
    return node if len(node) <= _LONGEST_ID else f"{node[: _LONGEST_ID - 1]}…"
