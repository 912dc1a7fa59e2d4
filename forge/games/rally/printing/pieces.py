"""Blockade chips and stand-up pawns, for tables that have none."""

import math
from dataclasses import replace

from forge.draw.fonts import Face
from forge.draw.icons import icon
from forge.draw.scene import SOLID, WASH, Group, Path, group, placed
from forge.draw.shapes import circle, line, polygon, polyline, rect
from forge.draw.style import Style, Theme
from forge.draw.typeset import Type, centred_text
from forge.games.rally.track.rally import Rally
from forge.geometry import Box
from forge.paper import BLEED
from forge.press.forms import EDGE, HAIRLINE, small
from forge.press.piece import Layout, Part, Piece, Role, Stock

PAWNS_EACH = 2
PAWN_WIDTH, PAWN_BASE, PAWN_SIDE = 9.2, 7.5, 17.0
"""A strip that folds into a tent. The diagonal of its base is under the 12 mm between dots."""
CHIP = 11.0
_STRIP = 2 * (PAWN_BASE + PAWN_SIDE)
_GUIDE = Box(0, 0, 48, 66)
_FOLD = (0.8, 0.6)


def pieces_part(rally: Rally, style: Style) -> Part:
    words, seats = style.words, range(1, rally.players + 1)
    guide = Piece("folding", _GUIDE.width, _GUIDE.height, _folding_guide(rally, style), role=Role.GUIDE)
    chips = [_chip(seat, rally.rules.chips, style) for seat in seats if rally.rules.chips]
    pieces = (guide, *(_pawn(seat, style) for seat in seats), *chips)
    return Part(words("rally_paper.pieces.title"), words("rally_paper.pieces.advice"), pieces, Layout.GRID, Stock.CARD)


def _pawn(seat: int, style: Style) -> Piece:
    theme, label = style.theme, style.words("rally_paper.pieces.pawn", number=seat)
    ground = Path(rect(Box(0, 0, PAWN_WIDTH, PAWN_SIDE).inset(-BLEED)), theme.player(seat))
    face = group(ground, placed(_pawn_face(seat, theme), PAWN_WIDTH / 2, PAWN_SIDE), name=SOLID)
    flat = Piece(f"pawn-{seat}", PAWN_WIDTH, PAWN_SIDE, face, face, PAWNS_EACH, role=Role.PAWN, label=label, seat=seat)
    return replace(flat, height=_STRIP, front=_pawn_strip(seat, theme), back=None, flat=flat)


def pawn_picture(seat: int, x: float, y: float, height: float, theme: Theme) -> Group:
    """A folded pawn that stands on x, y."""
    ink, half = theme("common.ink"), PAWN_WIDTH / 2
    flank = polygon([(half, 0), (half, -PAWN_SIDE), (half + PAWN_BASE / 2.4, -1.6)])
    face = rect(Box(-half, -PAWN_SIDE, PAWN_WIDTH, PAWN_SIDE))
    art = group(
        Path(flank, theme("common.tint"), ink, 0.35),
        Path(face, theme.player(seat), ink, 0.35),
        _pawn_face(seat, theme, 18),
        name=SOLID,
    )
    return placed(art, x, y, height / PAWN_SIDE)


def chip_picture(seat: int, x: float, y: float, size: float, theme: Theme) -> Group:
    shape = Path(rect(Box.about((0, 0), CHIP, CHIP), 0.6), theme.player(seat), theme("common.ink"), 0.35)
    return placed(group(shape, _chip_face(seat, theme), name=SOLID), x, y, size / CHIP)


def _pawn_face(seat: int, theme: Theme, points: float = 12) -> Group:
    """A helmet over a number. The origin is the middle of the lower edge."""
    ink, paper = theme("common.ink"), theme("common.paper")
    return group(
        icon("rally_helmet", 0, -PAWN_SIDE * 0.75, PAWN_WIDTH * 0.74, paper),
        Path(circle(0, -PAWN_SIDE * 0.29, PAWN_WIDTH * 0.37), paper, ink, HAIRLINE),
        centred_text(str(seat), (0, -PAWN_SIDE * 0.29), points, ink),
    )


def _pawn_strip(seat: int, theme: Theme) -> Group:
    """Two faces head to head, and a flap below each. The flaps are glued one over the other."""
    ridge, middle = _STRIP / 2, PAWN_WIDTH / 2
    sides = Box(0, PAWN_BASE, PAWN_WIDTH, 2 * PAWN_SIDE).inset(-BLEED, 0)
    folds = (line(0, y, PAWN_WIDTH, y) for y in (sides.y, ridge, sides.bottom))
    face = _pawn_face(seat, theme)
    return group(
        group(Path(rect(sides), theme.player(seat)), name=SOLID),
        group(placed(face, middle, sides.bottom), placed(face, middle, sides.y, turn=180), name=SOLID),
        Path(sum(folds, ()), stroke=theme("common.ink"), width=HAIRLINE, dash=_FOLD, cap="butt"),
    )


def _chip_face(seat: int, theme: Theme) -> Group:
    """A striped barrier across the chip, with its owner's number."""
    ink, paper, bar = theme("common.ink"), theme("common.paper"), Box(-4.7, -1.6, 9.4, 3.2)
    stripes = (line(x - bar.height, bar.height, x + bar.height, -bar.height) for x in range(-6, 7, 2))
    return group(
        Path(rect(bar), paper),
        group(Path(sum(stripes, ()), stroke=ink, width=0.7), clip=rect(bar)),
        Path(rect(bar), stroke=paper, width=0.35),
        Path(circle(0, 0, 2.3), paper, ink, HAIRLINE),
        centred_text(str(seat), (0, 0), 10, ink),
    )


def _chip(seat: int, copies: int, style: Style) -> Piece:
    theme, label = style.theme, style.words("rally_paper.pieces.chip", number=seat)
    ground = Path(rect(Box(0, 0, CHIP, CHIP).inset(-BLEED)), theme.player(seat))
    front = group(ground, placed(_chip_face(seat, theme), CHIP / 2, CHIP / 2), name=SOLID)
    return Piece(f"chip-{seat}", CHIP, CHIP, front, copies=copies, label=label, seat=seat)


def _folding_guide(rally: Rally, style: Style) -> Group:
    words, theme, inner = style.words, style.theme, _GUIDE.inset(EDGE)
    ink, half, rise = theme("common.ink"), PAWN_BASE / 2, math.sqrt(PAWN_SIDE**2 - (PAWN_BASE / 2) ** 2)
    tent = [(half - 1.2, 0.9), (-half, 0), (0, -rise), (half, 0), (1.2 - half, -0.9)]
    floor, code = inner.y + PAWN_SIDE + 1, Box(inner.x, inner.bottom - 7.2, inner.width, 7.2)
    steps = Box(inner.x, floor + 1, inner.width, code.y - floor - 1)
    codes = words("rally_paper.codes", board=rally.layout.fingerprint, rules=rally.fingerprint)
    return group(
        group(Path(rect(_GUIDE.inset(-BLEED)), theme("rally_paper.shade")), name=WASH),
        placed(Path(polyline(tent), stroke=ink, width=0.35), inner.centre[0] - 8, floor - 1),
        pawn_picture(1, inner.centre[0] + 6, floor, PAWN_SIDE, theme),
        Type(9, ink, Face.NARROW).block(words.rich("rally_paper.pieces.steps"), steps, "The folding guide", "middle"),
        small(theme).block(codes, code, align="middle"),
    )
