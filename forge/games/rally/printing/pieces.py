"""Blockade chips and stand-up pawns, for tables that have none."""

import math

from forge.draw.fonts import Face
from forge.draw.icons import icon
from forge.draw.scene import SOLID, WASH, Group, Outline, Path, group, placed
from forge.draw.shapes import circle, line, polygon, polyline, rect
from forge.draw.style import Style, Theme
from forge.draw.typeset import Type, centred_text
from forge.games.rally.printing.stationery import EDGE, HAIRLINE, MASTHEAD, codes, masthead, small, split
from forge.games.rally.track.rally import Rally
from forge.geometry import Box, toward
from forge.paper import BLEED
from forge.press.piece import Layout, Part, Piece, Stock

PAWNS_EACH = 2
PAWN_WIDTH, PAWN_BASE, PAWN_SIDE = 9.2, 7.5, 17.0
"""A strip that folds into a tent. The diagonal of its base is under the 12 mm between dots."""
CHIP = 11.0
"""An octagon, from side to side."""
_GUIDE = Box(0, 0, 195, 2 * (PAWN_BASE + PAWN_SIDE))
_FOLD = (0.8, 0.6)


def pieces_part(rally: Rally, style: Style) -> Part:
    theme, seats, chips = style.theme, range(1, rally.players + 1), rally.rules.chips
    pawns = [
        Piece(f"pawn-{seat}", PAWN_WIDTH, _GUIDE.height, _pawn_strip(seat, theme), copies=PAWNS_EACH) for seat in seats
    ]
    cut = _octagon(CHIP / 2, CHIP / 2, CHIP)
    blockades = [
        Piece(f"chip-{seat}", CHIP, CHIP, _chip(seat, theme), copies=chips, cut=cut) for seat in seats if chips
    ]
    guide = Piece("folding", _GUIDE.width, _GUIDE.height, _folding_guide(rally, style))
    title, advice = (style.words(f"rally_paper.pieces.{key}") for key in ("title", "advice"))
    return Part(title, advice, (guide, *pawns, *blockades), Layout.LOOSE, Stock.CARD)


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
    shape = Path(_octagon(0, 0, CHIP), theme.player(seat), theme("common.ink"), 0.35)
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
    ridge, middle = _GUIDE.height / 2, PAWN_WIDTH / 2
    sides = Box(0, PAWN_BASE, PAWN_WIDTH, 2 * PAWN_SIDE).inset(-BLEED, 0)
    folds = (line(0, y, PAWN_WIDTH, y) for y in (sides.y, ridge, sides.bottom))
    face = _pawn_face(seat, theme)
    return group(
        group(Path(rect(sides), theme.player(seat)), name=SOLID),
        group(placed(face, middle, sides.bottom), placed(face, middle, sides.y, turn=180), name=SOLID),
        Path(sum(folds, ()), stroke=theme("common.ink"), width=HAIRLINE, dash=_FOLD, cap="butt"),
    )


def _octagon(x: float, y: float, size: float) -> Outline:
    return polygon(toward((x, y), 22.5 + 45 * corner, size / 2 / math.cos(math.pi / 8)) for corner in range(8))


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


def _chip(seat: int, theme: Theme) -> Group:
    ground = Path(_octagon(0, 0, CHIP + 2 * BLEED), theme.player(seat))
    return placed(group(ground, _chip_face(seat, theme), name=SOLID), CHIP / 2, CHIP / 2)


def _folding_guide(rally: Rally, style: Style) -> Group:
    words, theme = style.words, style.theme
    ink, (title, sketches, steps) = theme("common.ink"), split(_GUIDE.inset(EDGE + 2), (7, 3.6, 7.4))
    half, rise = PAWN_BASE / 2, math.sqrt(PAWN_SIDE**2 - (PAWN_BASE / 2) ** 2)
    tent = [(half - 1.2, 0.9), (-half, 0), (0, -rise), (half, 0), (1.2 - half, -0.9)]
    floor, text = sketches.centre[1] + 12, Type(9, ink, Face.NARROW)
    purpose = Box(title.x, title.y + MASTHEAD + 3, title.width - 6, title.height - MASTHEAD - 7)
    return group(
        group(Path(rect(_GUIDE.inset(-BLEED)), theme("rally_paper.shade")), name=WASH),
        masthead(
            title._replace(height=MASTHEAD - 1), rally.name, words("rally_paper.pieces.title"), "The title", theme
        ),
        text.block(words("rally_paper.pieces.purpose"), purpose, "The folding guide"),
        small(theme).line(codes(rally, style), title.x, title.bottom, title.width),
        placed(Path(polyline(tent), stroke=ink, width=0.35), sketches.x + 6, floor - 1, 1.4),
        pawn_picture(1, sketches.x + 21, floor, PAWN_SIDE * 1.4, theme),
        text.block(words.rich("rally_paper.pieces.steps"), steps, "The folding guide", "middle"),
    )
