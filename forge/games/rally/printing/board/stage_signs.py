"""The signs of a stage's start, CPs and finish."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from forge.draw.fonts import Face
from forge.draw.scene import SOLID, Colour, Group, Path, group
from forge.draw.shapes import line, rect
from forge.draw.style import Style, Theme
from forge.draw.typeset import Type
from forge.games.rally.printing.board.plan import SIGN_MM
from forge.games.rally.printing.signs import cp_sign, finish_sign, start_sign
from forge.games.rally.track.stage import Stage
from forge.geometry import Box

Kind = Literal["start", "cp", "finish"]
SYMBOLS = {"start": start_sign, "cp": cp_sign, "finish": finish_sign}

_STAGE_COLOURS = 8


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

    def symbol(self, x: float, y: float, size: float, theme: Theme) -> Group:
        """A CP's carries its number."""
        return cp_sign(x, y, size, theme, self.number) if self.kind == "cp" else SYMBOLS[self.kind](x, y, size, theme)

    def title(self, style: Style) -> str:
        return style.words(f"rally_board.posts.{self.kind}", number=self.number)


def posts(stages: Iterable[Stage]) -> Iterator[Post]:
    for stage in stages:
        yield Post(stage, "start", 0)
        yield from (Post(stage, "cp", position, number) for number, position in enumerate(stage.cps, 1))
        yield Post(stage, "finish", stage.length)


def stage_colour(stage: Stage, theme: Theme) -> Colour:
    return theme(f"rally_board.stages.{(stage.number - 1) % _STAGE_COLOURS + 1}")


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
