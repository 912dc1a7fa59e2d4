"""Stage signs to cut out, so that a new stage can be played on a board that is already printed."""

from forge.draw.fonts import Face
from forge.draw.previews import printable
from forge.draw.scene import WASH, Group, Path, group, mix, placed
from forge.draw.shapes import circle, rect
from forge.draw.style import Style
from forge.draw.typeset import Type
from forge.games.rally.printing.board.grid import Grid
from forge.games.rally.printing.board.land import land_of
from forge.games.rally.printing.board.plan import SIGN_MM
from forge.games.rally.printing.board.signposting import signposts
from forge.games.rally.printing.board.stage_signs import Post, posts, sign, stage_colour
from forge.games.rally.printing.signs import landmark_name
from forge.games.rally.track.rally import Rally
from forge.geometry import Box
from forge.letters import one_line
from forge.paper import BLEED
from forge.press.piece import Layout, Part, Piece

_WIDTHS = (28.0, 120.0)
"""The usual and the widest. A marker grows with its place's name."""
_TOP = 2.4
_NAME_MM = 7.0
_CODE_MM = 3.8
_SQUARE_MM = 4.4
_POINTS = 8.0
_TINT = 0.86


def markers_part(rally: Rally, style: Style) -> Part:
    """The kit holds them if only some stages are played, or if a sign found no room on the board."""
    standing = signposts(land_of(rally, style), rally.track.stages)
    crowded = not all(standing[post] for post in posts(rally.stages))
    return Part(
        style.words("rally_markers.title"),
        style.words("rally_markers.crowded" if crowded else "rally_markers.advice", board=rally.layout.fingerprint),
        tuple(_marker(rally, post, style) for post in posts(rally.stages)),
        Layout.GRID,
        in_kit=crowded or len(rally.stages) < len(rally.track.stages),
    )


def _marker(rally: Rally, post: Post, style: Style) -> Piece:
    theme, layout = style.theme, rally.layout
    node = rally.board.nodes[post.node]
    place = one_line(style.words.own(node.label)) or printable(landmark_name(node.landmark, style.words) or node.id)
    name = Type(_POINTS, theme("common.ink"), Face.NARROW_BOLD, 3, "middle")
    longest = name.longest_word(place)
    width = min(max(_WIDTHS[0], longest + 2 * BLEED + 0.1, len(place) / 3), _WIDTHS[1])
    room = width - 2 * BLEED
    box = Box(BLEED, _TOP + SIGN_MM[1] + 0.3, room, max(_NAME_MM, name.height(place, room)))
    baseline = box.bottom + _CODE_MM - 0.2
    whole = Box(0, 0, width, baseline + BLEED + 0.7)
    tint = mix(stage_colour(post.stage, theme), theme("common.paper"), _TINT)
    art = group(
        group(Path(rect(whole.inset(-BLEED)), tint), name=WASH),
        placed(sign(post, style), (width - SIGN_MM[0]) / 2, _TOP),
        _square(Grid(layout), post.node, Box(BLEED, baseline + 0.9 - _SQUARE_MM, _SQUARE_MM, _SQUARE_MM), style),
        name.block(place, box, f"The name of '{printable(post.node)}'", "middle"),
        Type(10, theme("common.ink"), Face.TITLE).line(
            Grid(layout).square(post.node), BLEED + _SQUARE_MM + 0.9, baseline, room
        ),
        Type(_POINTS, theme("common.muted"), Face.NARROW, anchor="end").line(
            layout.fingerprint, box.right - 0.3, baseline, room
        ),
    )
    label = f"{style.words('rally_paper.stage', number=post.stage.number)} · {post.title(style)}"
    return Piece(f"stage-{post.stage.number}-{post.kind}{post.number or ''}", width, whole.height, art, label=label)


def _square(grid: Grid, node: str, box: Box, style: Style) -> Group:
    """The grid square in small, with a spot where the place lies in it."""
    (across, down), ink = grid.squares_to(node), style.theme("common.ink")
    spot = circle(box.x + across % 1 * box.width, box.y + down % 1 * box.height, 0.5)
    return group(Path(rect(box), style.theme("common.paper"), ink, 0.2), Path(spot, style.theme("rally_board.red")))
