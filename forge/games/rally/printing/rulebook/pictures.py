"""The rulebook's pictures of this very kit: the table, a roadbook row, and places on the board."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from forge.draw.figures import die
from forge.draw.fonts import Face
from forge.draw.scene import SOLID, WASH, Figure, Group, Items, Path, group, placed
from forge.draw.shapes import circle, rect
from forge.draw.style import Style
from forge.draw.typeset import Type
from forge.games.rally.printing import signs
from forge.games.rally.printing.board import board_art
from forge.games.rally.printing.board.banner import banner
from forge.games.rally.printing.bordkarte import bordkarte_part
from forge.games.rally.printing.pieces import chip_picture, pawn_picture
from forge.games.rally.printing.roadbook import roadbook_part
from forge.games.rally.printing.roadbook.row import RoadbookRow
from forge.games.rally.printing.route_map import RouteMap, route_map
from forge.games.rally.printing.rulebook.diagrams import pointer
from forge.games.rally.printing.rulebook.examples import Detour
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.stage import Stage
from forge.geometry import Box
from forge.press.document import TEXT_WIDTH
from forge.press.forms import HAIRLINE, centred
from forge.press.piece import Part, Piece

ROW_PARTS = ("total", "partial", "to_go", "tulip", "cap", "signs")
"""As `row_picture` numbers them."""
_TITLE = Box(0, 0, TEXT_WIDTH, 36)
_TABLE = Box(0, 0, TEXT_WIDTH, 80)
_BOARD = Box(4, 4, 101, 72)
_ROADBOOK = Box(109, 4, 39, 55)
_BORDKARTE = Box(151, 4, 23.5, 31)
_FRONT_ROW = 69.5
_POINTER_ROOM = 6.5
_EXCERPT = (66.0, 45.0)
_EXCERPT_SCALE = 0.8
_DETOUR_MAP = (100.0, 76.0)
_PAWN, _CHIP, _HEAD = 7.0, 6.0, 3.8
_ARROW_EVERY = 3


def title_picture(rally: Rally, style: Style) -> Figure:
    return Figure(
        banner(_TITLE.inset(0.3), rally.name, style, rally.track.file.graph.logo), _TITLE.width, _TITLE.height
    )


def table_picture(rally: Rally, style: Style) -> Figure:
    """The board and one driver's things as the rally begins, numbered like the steps of the set-up."""
    theme, layout = style.theme, rally.layout
    board, at = _shrunk(Piece("", layout.width, layout.height, board_art(rally, style)), _BOARD, style)
    roadbook, page = _shrunk(_first_piece(roadbook_part(rally, style)), _ROADBOOK, style)
    card, card_box = _shrunk(_first_piece(bordkarte_part(rally, style)), _BORDKARTE, style)
    x, y = (n * at.width / layout.width + edge for n, edge in zip(layout.pos[rally.stages[0].start], at, strict=False))
    inward = math.copysign(1, at.centre[0] - x)
    pawns = (pawn_picture(seat, x + inward * (seat - 1) * 3, y + 1, 5, theme) for seat in range(rally.players, 0, -1))
    marker, left = (page.x + page.width * 0.13, page.y + page.height * 0.14), _ROADBOOK.x
    chips = (chip_picture(1, left + 4 + 7 * number, _FRONT_ROW, 6, theme) for number in range(rally.rules.chips))
    art = group(
        group(Path(rect(_TABLE, 2), theme("rally_paper.table")), name=WASH),
        (board, roadbook, card, pawns, chips, pawn_picture(1, *marker, 5, theme)),
        placed(die(5, 7, theme), left + 44, _FRONT_ROW, turn=-12),
        placed(die(2, 7, theme), left + 54, _FRONT_ROW + 1, turn=17),
        pointer(1, (at.centre[0], at.y + 0.5), theme),
        pointer(2, (page.right + 1, card_box.bottom + 3.5), theme),
        pointer(3, (x + inward * 5, y + (7 if y < at.centre[1] else -10)), theme, (x, y)),
        pointer(3, (page.x - 2, marker[1] + 5), theme, (marker[0] - 1.5, marker[1])),
        pointer(4, (left + 35, _FRONT_ROW), theme),
    )
    return Figure(art, _TABLE.width, _TABLE.height)


def row_picture(row: RoadbookRow, numbered: bool = True) -> Figure:
    """An entry at its printed size, its parts numbered like their explanations."""
    theme = row.style.theme
    (first, middle, last), above, below = row.cells, -4.0, row.height + 4
    pointers = (
        ((first.centre[0], above), (first.centre[0], 3)),
        ((row.partial_box.centre[0], below), (row.partial_box.centre[0], first.bottom - 1)),
        ((first.right - 5, below), (first.right - 5, first.bottom - 1.4)),
        ((middle.x + 4, above), (middle.x + 6, 3.5)),
        ((row.cap_box.centre[0], below), (row.cap_box.centre[0], middle.bottom - 0.6)),
        ((last.centre[0], above), (last.centre[0], 1.5)),
    )
    art = (
        Path(rect(Box(0, 0, row.width, row.height)), theme("common.paper")),
        row.art(),
        (pointer(number, at, theme, target) for number, (at, target) in enumerate(pointers, 1) if numbered),
    )
    margin = _POINTER_ROOM if numbered else 0.5
    return Figure(placed(art, 0.5, margin), row.width + 1, row.height + 2 * margin)


def entry_on_board(rally: Rally, stage: Stage, position: int, style: Style) -> Figure:
    """The printed board about an entry, with the way through it."""
    theme, layout, driven = style.theme, rally.layout, stage.route[max(0, position - 2) : position + 3]
    x, y = layout.pos[stage.route[position]]
    width, height = _EXCERPT
    scale = min(_EXCERPT_SCALE, (height - _PAWN - 2) / 2 / max(math.dist((x, y), layout.pos[dot]) for dot in driven))
    left = max(0, min(x - width / 2 / scale, layout.width - width / scale))
    top = max(0, min(y - (height + _PAWN - 2) / 2 / scale, layout.height - height / scale))
    view = RouteMap(layout, style, width, height, scale, (left, top))
    board, frame = placed(board_art(rally, style), -left * scale, -top * scale, scale), rect(view.box, 1.5)
    art = group(board, _way(view, driven, len(driven)), _pawn(view, 1, driven[0]), clip=frame)
    return Figure(group(art, Path(frame, stroke=theme("common.ink"), width=HAIRLINE)), width, height)


def detour_picture(rally: Rally, detour: Detour, style: Style) -> Figure:
    """The route as a band, and the way round the chip as a line with arrows."""
    theme, stage, way = style.theme, detour.stage, detour.way
    route = stage.route[detour.pursuer : max(way.returns, detour.leader) + 2]
    view = route_map(rally.layout, style, *_DETOUR_MAP, [*route, *way.dots], padding=9)
    under = view.path(route, theme("rally_paper.route"), view.radius * 3.8), _way(view, way.dots, _ARROW_EVERY)
    over = (
        _signs(view, stage),
        chip_picture(1, *view.pos[stage.route[detour.chip]], _CHIP, theme),
        _pawn(view, 2, stage.route[detour.pursuer]),
        _pawn(view, 1, stage.route[detour.leader]),
        (_tag(view, stage, at) for at in (way.leaves, way.returns) if at not in (detour.pursuer, detour.leader)),
    )
    return view.figure(under, over)


def _way(view: RouteMap, dots: Sequence[str], every: int) -> Group:
    """A line along the dots, with an arrowhead on the last step and on every so many before it."""
    colour, paper = view.style.theme("rally_map.detour"), view.style.theme("common.paper")
    heads = sum((view.arrow(*step, _HEAD, ahead=0.55) for step in list(pairwise(dots))[::-every]), ())
    return group(
        view.path(dots, paper, 1.9),
        Path(heads, paper, paper, 0.9),
        view.path(dots, colour, 1.0),
        Path(heads, colour),
        name=SOLID,
    )


def _signs(view: RouteMap, stage: Stage) -> Iterator[Items]:
    """The board's own signs, over the plain map's marks."""
    theme, size = view.style.theme, view.radius * 3.5
    for dot, hazard in sorted(stage.board.hazards.items()):
        if view.shows(dot, -size):
            yield Path(circle(*view.pos[dot], size / 2), theme("common.paper"), theme("rally_map.rim"), HAIRLINE)
            yield signs.hazard_sign(hazard, *view.pos[dot], size * 0.9, theme)
    for dot in (stage.route[position] for position in stage.cps):
        if view.shows(dot):
            yield signs.cp_sign(*view.pos[dot], max(size, _CHIP), theme)


def _tag(view: RouteMap, stage: Stage, position: int) -> Items:
    theme, digits = view.style.theme, max(2, len(str(position)))
    box = Box.about(view.pos[stage.route[position]], 1.4 + 1.6 * digits, 4.6)
    plate = Path(rect(box, box.height / 2), theme("common.paper"), theme("common.ink"), 0.3)
    return plate, centred(str(position), box, Type(8, theme("common.ink"), Face.NARROW_BOLD))


def _pawn(view: RouteMap, seat: int, dot: str) -> Group:
    x, y = view.pos[dot]
    return pawn_picture(seat, x, y + 1, _PAWN, view.style.theme)


def _first_piece(part: Part) -> Piece:
    assert isinstance(part.content, tuple), "only the rules are running text"
    return part.content[0]


def _shrunk(piece: Piece, room: Box, style: Style) -> tuple[Group, Box]:
    """A piece lying in the middle of the room, and the box that it covers."""
    scale = min(room.width / piece.width, room.height / piece.height)
    box = room.inset((room.width - piece.width * scale) / 2, (room.height - piece.height * scale) / 2)
    edge = rect(box)
    return group(
        Path(edge, style.theme("common.paper")),
        group(placed(piece.front, box.x, box.y, scale), clip=edge),
        Path(edge, stroke=style.theme("common.muted"), width=HAIRLINE),
    ), box
