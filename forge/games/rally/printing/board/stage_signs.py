"""The board's top layer: the signs at each stage's start, CPs and finish."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from forge.draw.fonts import Face
from forge.draw.scene import SOLID, Colour, Group, Outline, Path, group, placed
from forge.draw.shapes import arc, circle, line, rect
from forge.draw.style import Style, Theme
from forge.draw.typeset import Type
from forge.games.rally.printing.board.plan import SIGN_BEARINGS, SIGN_GAP, SIGN_MM, Plan
from forge.games.rally.printing.board.room import Use
from forge.games.rally.printing.signs import cp_sign, finish_sign, start_sign
from forge.games.rally.stage import Stage
from forge.geometry import Box, Point

Kind = Literal["start", "cp", "finish"]
SYMBOLS = {"start": start_sign, "cp": cp_sign, "finish": finish_sign}

_STAGE_COLOURS = 8
_CHEQUERS = 20
_SEARCH = (
    (1.0, (0.9, 2.5, 4.5, 7, 10, 13, 16, 20), Use.KEPT),
    (0.75, (0.9, 2.5, 4.5, 7, 10, 13, 16, 20, 24, 28, 33), Use.KEPT),
    (0.75, (0.9, 2, 3, 4.5, 6, 8, 10), Use.ROAD),
)
"""For a sign that has no slot: its scale, its gaps from the node, and what it may cover."""


class Post(NamedTuple):
    """A place where a stage starts, stamps or ends."""

    stage: Stage
    kind: Kind
    position: int
    number: int = 0
    """Of a CP in its stage, from 1."""

    @property
    def node(self) -> str:
        return self.stage.route[self.position]

    def title(self, style: Style) -> str:
        return style.words(f"rally_board.posts.{self.kind}", number=self.number)


def posts(stages: Iterable[Stage]) -> Iterator[Post]:
    for stage in stages:
        yield Post(stage, "start", 0)
        yield from (Post(stage, "cp", position, number) for number, position in enumerate(stage.cps, 1))
        yield Post(stage, "finish", stage.length)


def stage_colour(stage: Stage, theme: Theme) -> Colour:
    return theme(f"rally_board.stages.{(stage.number - 1) % _STAGE_COLOURS + 1}")


@lru_cache(maxsize=2)
def sign_boxes(plan: Plan, stages: tuple[Stage, ...]) -> dict[Post, Box | None]:
    """Signs fill their node's slots in the order of the stages. Further ones stand on the scenery nearby."""
    room, used, boxes = plan.room.copy(), Counter[str](), dict[Post, Box | None]()
    for post in posts(stages):
        slots = plan.slots[post.node]
        boxes[post] = slot = slots[used[post.node]] if used[post.node] < len(slots) else None
        used[post.node] += 1
        if slot:
            room.take(slot.inset(-SIGN_GAP / 4), Use.FIRM)
    for post in [post for post, box in boxes.items() if box is None]:
        found = (
            plan.find(room, post.node, (SIGN_MM[0] * scale, SIGN_MM[1] * scale), gaps, SIGN_BEARINGS, over)
            for scale, gaps, over in _SEARCH
        )
        boxes[post] = box = next(filter(None, found), None)
        if box:
            room.take(box.inset(-SIGN_GAP / 4), Use.FIRM)
    return boxes


def stage_signs(plan: Plan, stages: tuple[Stage, ...], style: Style) -> Group:
    boxes = sign_boxes(plan, stages)
    standing = {post: box for post, box in boxes.items() if box}
    kinds: dict[str, set[Kind]] = {}
    for post in boxes:
        kinds.setdefault(post.node, set()).add(post.kind)
    poles = [line(*begin, *end) for begin, end in (plan.leader(post.node, box) for post, box in standing.items())]
    rings = (
        zone(
            plan.layout.pos[node], plan.radius[node], min(plan.reach[node], plan.radius[node] + 1.9), here, style.theme
        )
        for node, here in kinds.items()
    )
    plates = (placed(sign(post, style), box.x, box.y, box.width / SIGN_MM[0]) for post, box in standing.items())
    return group(
        Path(
            tuple(step for pole in poles for step in pole), stroke=style.theme("rally_board.ink"), width=0.6, cap="butt"
        ),
        group(rings, name="zones"),
        group(plates, name="plates"),
        name="stage-signs",
    )


def zone(centre: Point, inner: float, outer: float, kinds: set[Kind], theme: Theme) -> Group:
    """A ring about a dot: gold at a CP, red at a start, and chequered at a finish."""
    ink, middle, width = theme("rally_board.ink"), (inner + outer) / 2, outer - inner
    colour = theme(
        "rally_board.red" if "start" in kinds else "rally_board.ink" if "finish" in kinds else "rally_board.cp"
    )
    step = 360 / _CHEQUERS
    chequers: Outline = sum(
        (
            arc(centre, middle + (row - 0.5) * width / 2, column * step, (column + 1) * step)
            for row, column in product(range(2), range(_CHEQUERS))
            if "finish" in kinds and (row + column) % 2
        ),
        (),
    )
    return group(
        Path(circle(*centre, middle), stroke=colour, width=width),
        Path(chequers, stroke=theme("common.paper"), width=width / 2, cap="butt") if chequers else None,
        Path(circle(*centre, outer - 0.15), stroke=ink, width=0.3),
        name=SOLID,
    )


def sign(post: Post, style: Style) -> Group:
    """A plate of `SIGN_MM`, from the origin: the rally's sign, the stage, and what happens here."""
    theme, (width, height) = style.theme, SIGN_MM
    plate, colour, paper = Box(0, 0, width, height).inset(0.15), stage_colour(post.stage, theme), theme("common.paper")
    field = Box(height - 0.2, 0, width - height + 0.2, height)
    middle, room = field.centre[0] - 0.1, field.width - 1.6
    stage = style.words("rally_board.posts.stage", number=post.stage.number)
    return group(
        Path(rect(plate, 1.3), paper),
        group(Path(rect(field._replace(height=height * 0.46)), colour), clip=rect(plate, 1.3), name=SOLID),
        group(Type(8, paper, Face.NARROW_BOLD, 5, "middle").line(stage, middle, 3.0, room), name=SOLID),
        Type(9.5, theme("rally_board.ink"), Face.TITLE, 5, "middle").line(post.title(style), middle, 7.35, room),
        SYMBOLS[post.kind](height / 2, height / 2, height - 1.7, theme),
        Path(
            rect(plate, 1.3) + line(field.x, plate.y, field.x, plate.bottom), stroke=theme("rally_board.ink"), width=0.3
        ),
    )
