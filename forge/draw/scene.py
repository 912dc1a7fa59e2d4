"""The few things that a picture is made of. Lengths are millimetres, from the top left, with y down.

There is no transparency: mix colours instead.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, NamedTuple

from forge.draw.fonts import Face
from forge.geometry import Box

Colour = str
"""`#rrggbb`."""
Outline = tuple[tuple[Any, ...], ...]
"""Steps of a pen: `("M", x, y)`, `("L", x, y)`, `("C", x1, y1, x2, y2, x, y)` and `("Z",)`."""
Matrix = tuple[float, float, float, float, float, float]
Anchor = Literal["start", "middle", "end"]

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)

WASH = "wash"
"""The name of a group that only tints or textures. Low-ink printing leaves it out."""
SOLID = "solid"
"""The name of a group whose fills carry meaning. Low-ink printing keeps it as it is."""
FOLIO = "folio"
"""The name of a group that only numbers a page. A page is not printed again for the sake of it."""


@dataclass(frozen=True, slots=True)
class Path:
    outline: Outline
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0.25
    dash: tuple[float, ...] = ()
    cap: Literal["round", "butt", "square"] = "round"
    join: Literal["round", "miter", "bevel"] = "round"
    even_odd: bool = False


@dataclass(frozen=True, slots=True)
class Text:
    """One line, standing on the baseline `y`. Its `size` is in points."""

    text: str
    x: float
    y: float
    size: float
    fill: Colour
    face: Face = Face.REGULAR
    anchor: Anchor = "start"
    spacing: float = 0
    """Added after each letter, in millimetres."""


@dataclass(frozen=True, slots=True)
class Image:
    """A PNG or JPEG, stretched over the box."""

    content: bytes
    box: Box
    name: str = ""
    """Of the file that it came from."""


@dataclass(frozen=True, slots=True, eq=False)
class Group:
    """Items drawn in order. The clip is in the items' own coordinates."""

    items: tuple["Item", ...]
    transform: Matrix = IDENTITY
    clip: Outline | None = None
    name: str = ""
    repeated: bool = False
    """This very object is drawn many times, so a writer stores it once."""


Item = Path | Text | Image | Group
Items = Item | Iterable["Items"] | None


class Figure(NamedTuple):
    """A picture that knows its size."""

    art: Group
    width: float
    height: float


def flattened(items: Items) -> tuple[Item, ...]:
    found: list[Item] = []
    _gather((items,), found)
    return tuple(found)


def _gather(items: Iterable[Items], found: list[Item]) -> None:
    for item in items:
        if isinstance(item, (Path, Group, Text, Image)):
            found.append(item)
        elif item is not None:
            _gather(item, found)


def group(*items: Items, clip: Outline | None = None, name: str = "", repeated: bool = False) -> Group:
    """A group of items, lists of items and Nones."""
    return Group(flattened(items), clip=clip, name=name, repeated=repeated)


def placed(items: Items, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Group:
    """The items scaled, turned clockwise by degrees about their origin, and that origin put at x, y."""
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    return Group(flattened(items), (cos, sin, -sin, cos, x, y))


@cache
def lightness(colour: Colour) -> float:
    """From 0 for black to 1 for white, as a greyscale printer sees it."""
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The first colour with this share of the second."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
