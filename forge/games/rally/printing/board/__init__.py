"""The illustrated board: an expedition map in a landscape, computed from the nodes and roads."""

from forge.draw.style import Style
from forge.games.rally.printing.board.land import land_of
from forge.games.rally.printing.board.painting import board_art
from forge.games.rally.track.rally import Rally
from forge.press.piece import Layout, Part, Piece, Role

__all__ = ["board_art", "board_part"]


def board_part(rally: Rally, style: Style) -> Part:
    layout, words = rally.layout, style.words
    advice = words("rally_board.advice")
    if unplaced := land_of(rally, style).plan.unplaced:
        advice += " " + words("rally_board.unplaced", count=len(unplaced))
    dots = tuple(layout.pos.values())
    piece = Piece("board", layout.width, layout.height, board_art(rally, style), role=Role.BOARD, spots=dots)
    return Part(words("rally_board.title"), advice, (piece,), Layout.POSTER)
