"""The board's top layer: a ring and a sign at each stage's start, CPs and finish."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from forge.draw.fonts import Face
from forge.draw.room import Room, Use
from forge.draw.scene import SOLID, Group, Item, Path, group, placed
from forge.draw.shapes import arc, circle, line
from forge.draw.style import Style, Theme
from forge.draw.typeset import Type
from forge.games.rally.printing.board.land import Land
from forge.games.rally.printing.board.plan import SIGN_BEARINGS, SIGN_GAP, SIGN_MM, Plan
from forge.games.rally.printing.board.stage_signs import Kind, Post, posts, sign, stage_colour
from forge.games.rally.track.stage import Stage
from forge.geometry import Box, Point

_RING_MM = 1.9
_CHEQUERS = 20
_GAPS = (0.9, 2.5, 4.5, 7.0, 10.0, 13.0, 16.0, 20.0, 24.0)
_SMALL = 0.75


class PostedSign(NamedTuple):
    box: Box
    pole: bool = True
    """Without one, it is fixed to another sign of its node."""


@lru_cache(maxsize=1)
def signposts(land: Land, stages: tuple[Stage, ...]) -> dict[Post, PostedSign | None]:
    """Signs fill their node's slots in the order of the stages. Further ones stand on the scenery nearby."""
    room, found = land.room.copy(), dict[Post, PostedSign | None]()
    standing: dict[str, list[Box]] = {post.node: [] for post in posts(stages)}

    def stand(post: Post, signpost: PostedSign | None) -> None:
        found[post] = signpost
        if signpost:
            standing[post.node].append(signpost.box)
            room.take(signpost.box, Use.FIRM)

    for post in posts(stages):
        slots = (slot for slot in land.plan.slots[post.node] if land.room.allows(slot, Use.ROAD))
        free = [slot for slot in slots if not land.plan.seams.cut(slot)][len(standing[post.node]) :]
        stand(post, PostedSign(free[0]) if free else None)
    for post in [post for post, signpost in found.items() if not signpost]:
        places = _other_places(land.plan, room, post.node, standing[post.node])
        stand(post, land.plan.seams.best(places, lambda place: place.box))
    return found


def _other_places(plan: Plan, room: Room, node: str, fellows: Sequence[Box]) -> Iterator[PostedSign]:
    """From the best to the last resort, which is a small sign over a road between its dots."""
    width, height = SIGN_MM
    if box := plan.find(room, node, SIGN_MM, _GAPS[:4], SIGN_BEARINGS, Use.KEPT):
        yield PostedSign(box)
    gap = SIGN_GAP / 2 + room.cell
    for (across, down), fellow in product(((0, 1), (0, -1), (1, 0), (-1, 0)), fellows):
        box = fellow._replace(x=fellow.x + across * (fellow.width + gap), y=fellow.y + down * (fellow.height + gap))
        if room.fits(box, Use.KEPT):
            yield PostedSign(box, pole=False)
    for scale, over in ((1, Use.KEPT), (_SMALL, Use.KEPT), (_SMALL, Use.ROAD)):
        if box := plan.find(room, node, (width * scale, height * scale), _GAPS, SIGN_BEARINGS, over):
            yield PostedSign(box)


def stage_signs(land: Land, stages: tuple[Stage, ...], style: Style) -> Group:
    plan, found = land.plan, signposts(land, stages)
    kinds, homeless = dict[str, set[Kind]](), dict[str, Post]()
    poles, plates = list[Item](), list[Item]()
    for post, signpost in found.items():
        kinds.setdefault(post.node, set()).add(post.kind)
        if signpost is None:
            homeless.setdefault(post.node, post)
            continue
        box = signpost.box
        plates.append(placed(sign(post, style), box.x, box.y, box.width / SIGN_MM[0]))
        if signpost.pole:
            begin, end = plan.leader(post.node, box)
            strokes = [("parchment", 1.4)] * bool(land.background) + [("ink", 0.6)]
            poles += (
                Path(line(*begin, *end), stroke=style.theme(f"rally_board.{ink}"), width=width, cap="butt")
                for ink, width in strokes
            )
    return group(
        poles,
        group((_zone(plan, node, here, style.theme) for node, here in kinds.items()), name="zones"),
        group(plates, name="plates"),
        group(
            (_inscribed(post, plan.layout.pos[n], plan.radius[n], style) for n, post in homeless.items()),
            name="inscribed",
        ),
        name="stage-signs",
    )


def _zone(plan: Plan, node: str, kinds: set[Kind], theme: Theme) -> Group:
    """A ring about a dot: gold at a CP, red at a start, and chequered at a finish."""
    centre, inner = plan.layout.pos[node], plan.radius[node]
    width, step = min(plan.reach[node] - inner, _RING_MM), 360 / _CHEQUERS
    colour = theme(f"rally_board.zones.{next(kind for kind in ('start', 'finish', 'cp') if kind in kinds)}")
    squares = [(row, column) for row, column in product(range(2), range(_CHEQUERS)) if (row + column) % 2]
    arcs = (arc(centre, inner + (row + 0.5) * width / 2, column * step, (column + 1) * step) for row, column in squares)
    return group(
        Path(circle(*centre, inner + width / 2), stroke=colour, width=width),
        Path(sum(arcs, ()), stroke=theme("common.paper"), width=width / 2, cap="butt") if "finish" in kinds else None,
        Path(circle(*centre, inner + width - 0.25), stroke=theme("rally_board.ink"), width=0.5),
        name=SOLID,
    )


def _inscribed(post: Post, centre: Point, radius: float, style: Style) -> Group:
    """Where dots stand too close for a sign between them, the dot's own face says what the sign would."""
    (x, y), theme = centre, style.theme
    stage = style.words("rally_board.posts.stage", number=post.stage.number)
    return group(
        Path(circle(x, y, radius - 0.4), theme("rally_board.road.dot")),
        Type(6.5, stage_colour(post.stage, theme), Face.NARROW_BOLD, 0, "middle").line(stage, x, y - 0.4, radius * 1.5),
        Type(8, theme("rally_board.ink"), Face.TITLE, 0, "middle").line(post.title(style), x, y + 2.1, radius * 1.4),
    )
