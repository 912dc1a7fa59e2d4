"""The small pictures that the rulebook's figures are made of: dice, cards, spaces and rows of them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from forge.draw.figures import die, scaled, squares
from forge.draw.fonts import Face
from forge.draw.icons import icon
from forge.draw.scene import Colour, Figure, Group, Item, Path, group, placed
from forge.draw.shapes import arrowhead, circle, line, rect
from forge.draw.style import Style, Theme
from forge.draw.typeset import Type
from forge.games.smash.printing.cars import CAR_HEIGHT, CAR_WIDTH, car_side
from forge.games.smash.printing.circuit_map import lettering_on, space_colour
from forge.games.smash.printing.motifs import centred
from forge.games.smash.printing.tokens import TOKEN
from forge.games.smash.track.circuit import Space
from forge.games.smash.track.schema import Mark
from forge.geometry import Box
from forge.paper import CARD_HEIGHT, CARD_WIDTH

DIE = 10.0
STRIP_WIDTH = 166.0
SPACE_WIDTH, SPACE_HEIGHT = 17.0, 15.0
CAR_ROOM = 10.0


def cut_out(art: Group, width: float, height: float, theme: Theme, radius: float = 0) -> Figure:
    """A piece without its bleed."""
    trim = rect(Box(0, 0, width, height), radius)
    edge = Path(trim, stroke=theme("smash_art.ink"), width=max(width, height) / 250)
    return Figure(group(Path(trim, theme("common.paper")), group(art, clip=trim), edge), width, height)


def card_figure(art: Group, height: float, theme: Theme) -> Figure:
    return scaled(cut_out(art, CARD_WIDTH, CARD_HEIGHT, theme, 3), height / CARD_HEIGHT)


def token_figure(face: Group, size: float) -> Figure:
    return scaled(squares([face], TOKEN), size / TOKEN)


def car_figure(seat: int, width: float, style: Style) -> Figure:
    return scaled(Figure(car_side(seat, style), CAR_WIDTH, CAR_HEIGHT), width / CAR_WIDTH)


def die_figure(face: int, theme: Theme) -> Figure:
    return squares([die(face, DIE * 0.945, theme)], DIE)


def sign_figure(text: str, theme: Theme) -> Figure:
    """An operator or a sum, to stand between pictures."""
    width = 3.6 * len(text) + 1
    return Figure(group(centred(text, width / 2, 3.5, 18, theme("smash_art.ink"))), width, 7)


def captioned(figure: Figure, caption: str, width: float, height: float, theme: Theme) -> Figure:
    """A picture that stands on its caption, in a cell of this width."""
    label = Type(8.5, theme("common.ink"), Face.NARROW_BOLD, anchor="middle")
    art = placed(figure.art, (width - figure.width) / 2, height - figure.height)
    lines = label.height(caption, width)
    return Figure(group(art, label.block(caption, Box(0, height + 1, width, lines))), width, height + 1 + lines)


def space_art(box: Box, cost: int | None, marks: Sequence[str], plain: Colour, theme: Theme) -> Iterator[Item]:
    """A space as the track shows it, squared off. Without a cost it shows only its first mark."""
    fill = space_colour([Mark(mark) for mark in marks if mark in list(Mark)], plain, theme)
    (x, y), ink, radius = box.centre, theme("smash_art.ink"), min(3.7, box.width * 0.4)
    yield Path(rect(box), fill, ink, 0.3)
    if cost is None:
        yield icon(f"smash_{marks[0]}", x, y, box.height * 0.7, lettering_on(fill, theme))
        return
    y -= 2.3 * bool(marks)
    yield Path(circle(x, y, radius), theme("smash_art.white"), ink, 0.3)
    yield centred(str(cost), x, y, radius * 4.4, ink, radius * 1.5)
    for number, mark in enumerate(marks):
        size = min(4.2, box.width / len(marks))
        left = x + (number - (len(marks) - 1) / 2) * size
        yield icon(f"smash_{mark}", left, box.bottom - 3, size, lettering_on(fill, theme))


class Stretch(NamedTuple):
    """A car goes from the first of these spaces to the one at `stop`."""

    spaces: Sequence[Space]
    notes: Sequence[str]
    """What stands below each space."""
    stop: int


def stretch_figure(stretch: Stretch, style: Style, jump: bool = False) -> Figure:
    """A piece of road drawn straight, with the car where it ends up."""
    theme, accent = style.theme, style.theme("smash_kit.accent")
    width = min(SPACE_WIDTH, STRIP_WIDTH / len(stretch.spaces))
    items: list[Item] = []
    for number, (space, note) in enumerate(zip(stretch.spaces, stretch.notes, strict=True)):
        box = Box(0.2 + number * width, CAR_ROOM, width, SPACE_HEIGHT)
        marks = [str(mark) for mark in Mark if mark in space.marks]
        items += space_art(box, space.cost, marks, theme("smash_kit.road.asphalt"), theme)
        items.append(centred(note, box.centre[0], box.bottom + 3, 12, accent, width - 1))
    car, begin, y = car_figure(1, min(width, 14), style), width / 2, CAR_ROOM - 4
    left = (stretch.stop + 0.5) * width - car.width / 2
    if stretch.stop:
        items += (
            icon("smash_shortcut", begin, y, 6, accent) if jump else Path(circle(begin, y, 1.3), accent),
            Path(line(begin + 3.5 * jump, y, left - 2, y), stroke=accent, width=0.7, dash=(1.4, 1.4) if jump else ()),
            Path(arrowhead((left - 0.3, y), 90, 2.8), accent),
        )
    art = group(items, placed(car.art, left, CAR_ROOM - car.height + 0.4))
    return Figure(art, len(stretch.spaces) * width + 0.4, CAR_ROOM + SPACE_HEIGHT + 5.2)
