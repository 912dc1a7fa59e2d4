"""Comic pictures, inked and shaded from the layers in `templates/pictures/`. `smash_props.yaml` explains the layers."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

import yaml

from forge.draw.scene import IDENTITY, WASH, Colour, Group, Item, Matrix, Outline, Path, group, mix, placed
from forge.draw.shapes import circle, ellipse, polygon, rect, sketch
from forge.draw.style import Theme
from forge.files import TEMPLATES
from forge.geometry import Box, toward

WIDTH, HEIGHT = 100, 70
"""The frame of a card's or a vehicle's picture. A portrait is `WIDTH` square."""
INK_LINE = 0.9
CONTOUR = 1.5
"""What the line around the whole subject adds to the lines within it."""
SHADE = 0.24
LIGHT = (-1.3, -2.0)
"""The lit part of a shape is the shape itself, moved this far toward the light."""


class Layer(NamedTuple):
    kind: str
    colour: str
    width: float
    outline: Outline


def star(x: float, y: float, outer: float, inner: float, points: float) -> Outline:
    corners = range(2 * int(points))
    return polygon(toward((x, y), 180 * corner / points, inner if corner % 2 else outer) for corner in corners)


def cog(x: float, y: float, outer: float, inner: float, teeth: float) -> Outline:
    corners = range(4 * int(teeth))
    return polygon(toward((x, y), 90 * corner / teeth, inner if corner & 2 else outer) for corner in corners)


def _box(x: float, y: float, width: float, height: float, radius: float = 0) -> Outline:
    return rect(Box(x, y, width, height), radius)


_SHAPES: dict[str, Callable[..., Outline]] = {"circle": circle, "oval": ellipse, "box": _box, "star": star, "cog": cog}


def _shape(text: str) -> Outline:
    word, *numbers = text.split()
    return _SHAPES[word](*map(float, numbers)) if word in _SHAPES else sketch(text.strip())


def _pose(text: str) -> Matrix:
    """From `x y scale turn`. A negative scale mirrors."""
    x, y, scale, turn = map(float, text.split())
    a, b, c, d, _, _ = placed((), scale=abs(scale), turn=turn).transform
    return (a, b, c, d, x, y) if scale > 0 else (-a, -b, c, d, x, y)


def _posed(layer: Layer, pose: Matrix) -> Layer:
    """The points move and the ink line keeps its weight, so that a small prop matches a large one."""
    a, b, c, d, e, f = pose

    def moved(numbers: list[float]) -> Iterator[float]:
        for x, y in zip(numbers[::2], numbers[1::2], strict=True):
            yield from (a * x + c * y + e, b * x + d * y + f)

    outline = tuple((verb, *moved(numbers)) for verb, *numbers in layer.outline)
    return layer._replace(outline=outline, width=layer.width * abs(a * d - b * c) ** 0.5)


@cache
def gallery(section: str) -> dict[str, list[dict[str, str]]]:
    """The pictures of one file, by name."""
    return dict(yaml.load((TEMPLATES / "pictures" / f"smash_{section}.yaml").read_bytes(), yaml.CBaseLoader))


@cache
def _layers(section: str, name: str, paint: str) -> tuple[Layer, ...]:
    layers: list[Layer] = []
    pose = IDENTITY
    for entry in gallery(section)[name]:
        ((head, body),) = entry.items()
        kind, *words = (paint if word == "paint" else word for word in head.split())
        if kind == "pose":
            pose = _pose(body)
        elif kind == "use":
            prop = _layers("props", words[0], words[-1] if words[1:] else paint)
            layers += (_posed(_posed(layer, _pose(spot)), pose) for spot in body.split(";") for layer in prop)
        else:
            outline = tuple(step for shape in body.split(";") for step in _shape(shape))
            layers.append(_posed(Layer(kind, words[0], float(words[1]) if words[1:] else INK_LINE, outline), pose))
    return tuple(layers)


def _inked(layer: Layer, colour: Colour, ink: Colour) -> Iterator[Item]:
    shape = layer.outline
    match layer.kind:
        case "solid":
            lit = placed(Path(shape, colour), *LIGHT)
            yield Path(shape, colour)
            yield group(Path(shape, mix(colour, ink, SHADE)), lit, clip=shape, name=WASH)
            yield Path(shape, stroke=ink, width=INK_LINE)
        case "fill":
            yield Path(shape, colour, ink, INK_LINE)
        case "flat":
            yield Path(shape, colour)
        case "tube":
            yield Path(shape, stroke=ink, width=layer.width + 2 * INK_LINE)
            yield Path(shape, stroke=colour, width=layer.width)
        case _:
            yield Path(shape, stroke=colour, width=layer.width)


@cache
def picture(section: str, name: str, theme: Theme, paint: Colour | None = None) -> Group:
    """A picture in its own units, with its `paint` layers in the given colour."""
    ink = theme("smash_art.ink")
    layers = _layers(section, name, "paint")

    def colour(layer: Layer) -> Colour:
        return paint if paint and layer.colour == "paint" else theme(f"smash_art.{layer.colour}")

    bodies = tuple(step for layer in layers if layer.kind in ("solid", "fill") for step in layer.outline)
    tubes = (layer for layer in layers if layer.kind == "tube")
    contour = group(
        Path(bodies, stroke=ink, width=INK_LINE + CONTOUR),
        (Path(tube.outline, stroke=ink, width=tube.width + 2 * INK_LINE + CONTOUR) for tube in tubes),
        name=WASH,
    )
    return group(contour, (_inked(layer, colour(layer), ink) for layer in layers), repeated=True)
