"""The art on a rally's boxes."""

from forge.draw.scene import Figure, Path, group
from forge.draw.shapes import rect
from forge.draw.style import Style
from forge.game import BoxArt
from forge.games.rally.printing.board import board_art
from forge.games.rally.printing.board.banner import poster
from forge.games.rally.track.rally import Rally
from forge.geometry import Box


def box_art(rally: Rally, style: Style) -> BoxArt:
    theme, logo = style.theme, rally.track.file.graph.logo
    dots = sum(stage.length for stage in rally.stages)
    return BoxArt(
        theme("rally_board.sky.high"),
        theme("rally_board.parchment"),
        theme("rally_board.gold"),
        lambda name, width, height: poster(width, height, name, style, logo),
        lambda: _board(rally, style),
        style.words.rich("rally_board.box", count=len(rally.stages), dots=dots),
    )


def _board(rally: Rally, style: Style) -> Figure:
    box = Box(0, 0, rally.layout.width, rally.layout.height)
    edge = Path(rect(box), stroke=style.theme("rally_board.gold"), width=box.width / 200, join="miter")
    return Figure(group(group(board_art(rally, style), clip=rect(box)), edge), box.width, box.height)
