"""The illustrated board: an expedition map in a landscape, computed from the nodes and roads."""

from forge.draw.style import Style
from forge.games.rally.printing.board.land import land_of
from forge.games.rally.printing.board.painting import board_art
from forge.games.rally.printing.board.seams import NAME, SIGN
from forge.games.rally.printing.board.signposting import signposts
from forge.games.rally.track.rally import Rally
from forge.press.piece import Layout, Part, Piece, Role, Whole

__all__ = ["board_art", "board_part"]


def board_part(rally: Rally, style: Style) -> Part:
    layout, words, land = rally.layout, style.words, land_of(rally, style)
    advice = words("rally_board.advice")
    if unplaced := land.plan.unplaced:
        advice += " " + words("rally_board.unplaced", count=len(unplaced))
    whole = (
        *land.plan.seams.wholes,
        *(Whole(name.box, NAME) for name in land.plan.names.values()),
        *(Whole(post.box, SIGN) for post in signposts(land, rally.track.stages).values() if post),
    )
    art, dots = board_art(rally, style), tuple(layout.pos.values())
    piece = Piece("board", layout.width, layout.height, art, role=Role.BOARD, spots=dots, whole=whole)
    return Part(words("rally_board.title"), advice, (piece,), Layout.POSTER)
