"""The marshal's sheet: each stage's route, and what settles a dispute about a chip. It is kept face down."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby

from forge.draw.numbers import Numbers
from forge.draw.previews import printable
from forge.draw.style import Style
from forge.draw.typeset import Span, joined
from forge.games.rally.printing.board.grid import grid_square
from forge.games.rally.printing.board.land import land_of
from forge.games.rally.printing.board.stage_signs import posts
from forge.games.rally.printing.detours import WayRound, way_round
from forge.games.rally.printing.signs import landmark_name
from forge.games.rally.printing.stage_map import stage_map
from forge.games.rally.printing.stationery import codes
from forge.games.rally.track.blockades import Blockade, blockade_table
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.stage import Stage
from forge.paper import PAPERS
from forge.press.document import TEXT_WIDTH, Block, Document, Heading, NewPage, Panel, Paragraph, Picture, Table
from forge.press.piece import Part

_MAP_MM = (98.0, 160.0)
"""The lowest map and the highest. It takes what its stage's table leaves of the page."""
_AROUND_MAP_MM, _OPENING_MM, _ROW_MM = 92.0, 36.0, 6.2
_MOST_STOPS = 14
"""Of a detour's junctions. A longer list leaves out those in the middle."""
_LONGEST_MAP_NAME = 28


def marshal_part(rally: Rally, style: Style) -> Part:
    words = style.words
    blocks = [*_opening(rally, style)]
    for stage in rally.stages:
        blocks += [NewPage()] * (stage is not rally.stages[0])
        blocks += _stage(rally, stage, style)
    blocks += _unplaced(rally, style)
    document = Document(blocks, style.theme("common.accent"))
    return Part(words("rally_marshal.title"), words("rally_marshal.advice"), document)


def _opening(rally: Rally, style: Style) -> Iterator[Block]:
    words = style.words
    rules = [words.rich("rally_marshal.purpose")]
    if rally.rules.chips:
        rules.append(words.rich("rally_marshal.chip_rule"))
    yield Panel(words("rally_marshal.face_down"), [Paragraph(rule, small=True) for rule in rules])


def _stage(rally: Rally, stage: Stage, style: Style) -> Iterator[Block]:
    words, layout, nodes = style.words, rally.layout, rally.board.nodes

    def name(node: str) -> str:
        return nodes[node].label if len(nodes[node].label) <= _LONGEST_MAP_NAME else ""

    key = "rally_marshal.named_stage" if stage.written.name else "rally_board.posts.stage"
    yield Heading(words(key, number=stage.number, name=words.own(stage.name)))
    stops = [(post.title(style), f"{_place(rally, post.node)}: {post.position}") for post in posts([stage])]
    yield Paragraph(joined(((Span(f"{title} ", "bold"), Span(place)) for title, place in stops), "  ·  "), small=True)
    rows = list(chip_rows(rally, stage, style)) if rally.rules.chips else []
    page = min(style.paper.height, PAPERS["a4"].height)
    left = page - _AROUND_MAP_MM - _OPENING_MM * (stage is rally.stages[0]) - _ROW_MM * len(rows)
    height = min(max(_MAP_MM[0], left), _MAP_MM[1])
    yield Picture(stage_map(layout, stage, rally.rules, style, (TEXT_WIDTH, height), name), codes(rally, style))
    if rows:
        header = [words(f"rally_marshal.columns.{column}") for column in ("chip", "extra", "lost", "detour")]
        yield Table(header, rows, (11, 15, 12, 62))


def chip_rows(rally: Rally, stage: Stage, style: Style) -> Iterator[list[str]]:
    """One for each stretch of positions where a chip does the same."""
    words, closes = style.words, rally.board.road_of

    @cache
    def detour(dot: str) -> str:
        return _detour(rally, stage, way_round(stage, stage.positions[dot][0]), style)

    def effect(row: Blockade) -> list[str]:
        dot = stage.route[row.at]
        if not row.legal:
            on_cp = row.at in stage.cps and not rally.rules.chip_on_cp
            return ["", "", words("rally_marshal.barred_cp" if on_cp else "rally_marshal.barred")]
        lost = (post.title(style) for post in posts([stage]) if post.kind == "cp" and post.node in row.lost_cps)
        # A chip closes a whole road, wherever between its ends it lies.
        way = detour(closes[dot].dots[1] if dot in closes else dot)
        return [Numbers(words).plain(row.extra, 0, signed=bool(row.extra)), ", ".join(lost), way]

    for cells, run in groupby(blockade_table(stage, rally.rules), effect):
        first, *_, last = [row.at for row in run] * 2
        yield [f"{first}–{last}" if last > first else str(first), *cells]


def _detour(rally: Rally, stage: Stage, way: WayRound, style: Style) -> str:
    """The position where it leaves the route, its junctions and turning points, and where it is back for good."""
    board, driven, entries = rally.board, way.dots, {entry.dot for entry in stage.entries}

    def is_stop(index: int) -> bool:
        dot = driven[index]
        named = dot in board.nodes and board.nodes[dot].label and dot not in stage.positions
        return bool(named) or dot in entries or board.is_junction(dot) or driven[index - 1] == driven[index + 1]

    passed = (driven[index] for index in range(1, len(driven) - 1) if is_stop(index))
    stops = [str(stage.positions[dot][0]) if dot in stage.positions else _place(rally, dot) for dot in passed]
    if len(stops) > _MOST_STOPS:
        stops[_MOST_STOPS // 2 : -_MOST_STOPS // 2] = ["…"]
    between = stops or [style.words("rally_marshal.side_road")] * (len(driven) > 1)
    return " → ".join([str(way.leaves), *between, str(way.returns)])


def _place(rally: Rally, node: str) -> str:
    """Its name, if the board gives it one, and its grid square."""
    label, square = " ".join(rally.board.nodes[node].label.split()), grid_square(rally.layout, node)
    return f"{label} ({square})" if label else square


def _unplaced(rally: Rally, style: Style) -> Iterator[Block]:
    words, nodes = style.words, rally.board.nodes
    rows = [
        [_place(rally, node), printable(node), landmark_name(nodes[node].landmark, words)]
        for node in land_of(rally, style).plan.unplaced
    ]
    if rows:
        yield Heading(words("rally_marshal.unplaced"))
        yield Table([words(f"rally_marshal.columns.{name}") for name in ("place", "node", "landmark")], rows, (2, 1, 1))
