"""The marshal's sheet: each stage's route, and what settles a dispute about a chip. It is kept face down."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from forge.draw.numbers import Numbers
from forge.draw.previews import printable
from forge.draw.style import Style, Words
from forge.draw.typeset import Rich, Span, joined
from forge.games.rally.printing.board.grid import grid_square
from forge.games.rally.printing.board.land import land_of
from forge.games.rally.printing.board.stage_signs import Post, posts
from forge.games.rally.printing.detours import Pursuers, WayRound, pursuers_by_way, way_round
from forge.games.rally.printing.signs import landmark_name
from forge.games.rally.printing.stage_map import chip_key, stage_map
from forge.games.rally.printing.stationery import codes
from forge.games.rally.track.blockades import Blockade, blockade_table
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.stage import Stage
from forge.letters import one_line
from forge.press.document import TEXT_WIDTH, Beside, Block, Document, Heading, Panel, Paragraph, Picture, Table
from forge.press.piece import Part

_MAP_WIDTH, _WHOLE_WIDTH_MAP = 68.0, (TEXT_WIDTH, 110.0)
_MAP_HEIGHTS = (60.0, 92.0)
"""Beside its table, a map is about as high as that."""
_ROW_MM = 4.1
_MOST_ROWS_BESIDE = 30
_MOST_STOPS = 14
"""Of a detour's junctions. A longer list leaves out those in the middle."""
_LONGEST_MAP_NAME = 28
_GLUE = "\N{NO-BREAK SPACE}"
_ARROW = f"{_GLUE}→ "


class _Way(NamedTuple):
    pursuers: Pursuers
    text: Rich


class _Stretch(NamedTuple):
    first: int
    last: int
    barred: str
    """Why no chip may lie there, if so."""
    ways: list[_Way]


def marshal_part(rally: Rally, style: Style) -> Part:
    words = style.words
    rules = [words.rich("rally_marshal.purpose"), *[words.rich("rally_marshal.by_pursuer")] * bool(rally.rules.chips)]
    opening: list[Block] = [Paragraph(joined([*rules, codes(rally, style)]), small=True)]
    opening += [Picture(chip_key(style, TEXT_WIDTH - 8))] * bool(rally.rules.chips)
    stages = (block for stage in rally.stages for block in _stage(rally, stage, style))
    blocks = [Panel(words("rally_marshal.face_down"), opening), *stages, *_unplaced(rally, style)]
    document = Document(blocks, style.theme("common.accent"))
    return Part(words("rally_marshal.title"), words("rally_marshal.advice"), document, secret=True)


def _stage(rally: Rally, stage: Stage, style: Style) -> Iterator[Block]:
    """The map stands beside a table that is short enough."""
    words, nodes = style.words, rally.board.nodes
    rows = list(chip_rows(rally, stage, style)) if rally.rules.chips else []
    beside = 0 < len(rows) <= _MOST_ROWS_BESIDE

    def name(node: str) -> str:
        return "" if beside or len(nodes[node].label) > _LONGEST_MAP_NAME else words.own(nodes[node].label)

    key = "rally_marshal.named_stage" if stage.written.name else "rally_board.posts.stage"
    heading = Heading(words(key, number=stage.number, name=words.own(stage.name)))
    places = Paragraph(joined((_stop(rally, post, style) for post in posts([stage])), f"{_GLUE}· "), small=True)
    size = (_MAP_WIDTH, min(max(_MAP_HEIGHTS[0], _ROW_MM * len(rows)), _MAP_HEIGHTS[1])) if beside else _WHOLE_WIDTH_MAP
    picture = Picture(stage_map(rally.layout, stage, rally.rules, style, size, name))
    header = [words(f"rally_marshal.columns.{column}") for column in ("chip", "pursuer", "detour")]
    table = Table(header, rows, (10, 41, 49), tight=True)
    if beside:
        yield Beside([heading, picture], [places, table], _MAP_WIDTH / (TEXT_WIDTH - 6))
    else:
        yield from (heading, picture, places, table)


def _stop(rally: Rally, post: Post, style: Style) -> Rich:
    """A line ends only inside the place's name."""
    title = post.title(style).replace(" ", _GLUE)
    return Span(title + _GLUE, "bold"), Span(f"{_place(rally, post.node, style)}:{_GLUE}{post.position}")


def chip_rows(rally: Rally, stage: Stage, style: Style) -> Iterator[list[Rich]]:
    """For each stretch of positions where a chip does the same, a row for each way that some pursuer takes."""

    def closes(row: Blockade) -> object:
        """A chip closes all the way from one entry to the next, wherever between them it lies."""
        if not row.legal:
            return "barred_cp" if row.at in stage.cps and not rally.rules.chip_on_cp else "barred"
        return bisect_left(stage.entry_positions, row.at), row.at in stage.entry_positions

    def does(stretch: _Stretch) -> object:
        """Further on, a chip only adds pursuers who drive back."""
        return stretch.barred or [(way.pursuers.first, way.pursuers.turn_off, way.text) for way in stretch.ways]

    stretches = []
    for kind, run in groupby(blockade_table(stage, rally.rules), closes):
        first, *_, last = list(run) * 2
        ways = list(_ways(rally, stage, last, style)) if last.legal else []
        stretches.append(_Stretch(first.at, last.at, "" if last.legal else str(kind), ways))
    for _, alike in groupby(stretches, does):
        nearest, *_, furthest = list(alike) * 2
        chip = (Span(_span(nearest.first, furthest.last), "bold"),)
        if furthest.barred:
            yield [chip, style.words(f"rally_marshal.{furthest.barred}"), ""]
        for number, way in enumerate(furthest.ways):
            yield ["" if number else chip, _costs(way.pursuers, style.words), way.text]


def _ways(rally: Rally, stage: Stage, chip: Blockade, style: Style) -> Iterator[_Way]:
    words = style.words
    for pursuers in pursuers_by_way(stage, chip.at):
        way = _detour(rally, stage, way_round(stage, chip.at, pursuers.turn_off), style)
        lost = chip.lost_cps[len(chip.lost_cps) - pursuers.first.lost_cps :]
        names = [post.title(style) for post in posts([stage]) if post.kind == "cp" and post.node in lost]
        loss = [words.rich("rally_marshal.lost", cps=words.listed(names), count=len(names))] if names else []
        yield _Way(pursuers, joined([way, *loss], " · "))


def _span(first: int, last: int) -> str:
    return f"{first}–{last}" if last > first else str(first)


def _costs(pursuers: Pursuers, words: Words) -> Rich:
    """The positions before the turn-off and those past it, each with their extra steps."""

    def steps(extra: int) -> str:
        return Numbers(words).plain(extra, 0, signed=bool(extra))

    first, turn_off, last = pursuers
    costs = {_span(first.position, turn_off): steps(first.extra)}
    if last.position > turn_off:
        costs[_span(turn_off + 1, last.position)] = "…".join(dict.fromkeys(map(steps, (first.extra + 2, last.extra))))
    return joined(((Span(f"{at}:{_GLUE}"), Span(cost, "bold")) for at, cost in costs.items()), " · ")


def _detour(rally: Rally, stage: Stage, way: WayRound, style: Style) -> str:
    """The position where it leaves the route, its junctions and turning points, and where it is back for good."""
    board, driven, entries = rally.board, way.dots, {entry.dot for entry in stage.entries}

    def is_stop(index: int) -> bool:
        dot = driven[index]
        return dot in entries or board.is_junction(dot) or driven[index - 1] == driven[index + 1]

    passed = (driven[index] for index in range(1, len(driven) - 1) if is_stop(index))
    stops = [
        str(stage.positions[dot][0]) if dot in stage.positions else grid_square(rally.layout, dot) for dot in passed
    ]
    if len(stops) > _MOST_STOPS:
        stops[_MOST_STOPS // 2 : -_MOST_STOPS // 2] = ["…"]
    between = stops or [style.words("rally_marshal.side_road")] * (len(driven) > 1)
    return _ARROW.join([str(way.leaves), *between, str(way.returns)])


def _place(rally: Rally, node: str, style: Style) -> str:
    """Its name, if the board gives it one, and its grid square."""
    label, square = one_line(style.words.own(rally.board.nodes[node].label)), grid_square(rally.layout, node)
    return f"{label} ({square})" if label else square


def _unplaced(rally: Rally, style: Style) -> Iterator[Block]:
    words, nodes = style.words, rally.board.nodes
    rows = [
        [_place(rally, node, style), printable(node), landmark_name(nodes[node].landmark, words)]
        for node in land_of(rally, style).plan.unplaced
    ]
    if rows:
        yield Heading(words("rally_marshal.unplaced"))
        yield Table([words(f"rally_marshal.columns.{name}") for name in ("place", "node", "landmark")], rows, (2, 1, 1))
