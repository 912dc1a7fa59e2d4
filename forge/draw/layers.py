"""Pictures kept as data in `templates/pictures/`. A game decides how their layers are inked.

A picture is a list of layers, from back to front, each `KIND COLOUR [WIDTH]: SHAPES`. Two kinds draw nothing
themselves: `use PROP [COLOUR]: POSES` brings in a prop with a colour for its `paint`, and `pose: POSE` places the
layers that follow.

A shape is SVG path data, `circle x y r`, `oval x y rx ry`, `box x y width height [radius]`, `star x y outer inner
points` or `cog x y outer inner teeth`. A pose is `x y scale turn`. Several shapes or poses are joined with `;`.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import yaml

from forge.draw.scene import IDENTITY, Matrix, Outline, placed
from forge.draw.shapes import circle, ellipse, polygon, rect, sketch
from forge.files import TEMPLATES
from forge.geometry import Box, toward


class Layer(NamedTuple):
    kind: str
    colour: str
    """A name in the theme."""
    width: float
    """Of a stroke, else 0."""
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
    """The points move, so that a line drawn round a small prop can weigh the same as round a large one."""
    if pose is IDENTITY:
        return layer
    a, b, c, d, e, f = pose

    def moved(step: tuple[Any, ...]) -> tuple[Any, ...]:
        result = step[:1]
        for at in range(1, len(step), 2):
            x, y = step[at], step[at + 1]
            result += (a * x + c * y + e, b * x + d * y + f)
        return result

    outline = tuple(map(moved, layer.outline))
    return layer._replace(outline=outline, width=layer.width * abs(a * d - b * c) ** 0.5)


@cache
def gallery(file: str) -> dict[str, list[dict[str, str]]]:
    """The pictures by name, of one file or of all that fit a pattern such as `rally_*`."""
    files = sorted((TEMPLATES / "pictures").glob(f"{file}.yaml"))
    return {name: art for path in files for name, art in yaml.load(path.read_bytes(), yaml.CBaseLoader).items()}


@cache
def picture_layers(file: str, name: str, props: str, paint: str = "paint") -> tuple[Layer, ...]:
    """A picture from back to front, its props in their places. `props` is the file that they come from."""
    layers: list[Layer] = []
    pose = IDENTITY
    for entry in gallery(file)[name]:
        ((head, body),) = entry.items()
        kind, *words = (paint if word == "paint" else word for word in head.split())
        if kind == "pose":
            pose = _pose(body)
        elif kind == "use":
            prop = picture_layers(props, words[0], props, words[-1] if words[1:] else paint)
            layers += (_posed(_posed(layer, _pose(spot)), pose) for spot in body.split(";") for layer in prop)
        else:
            outline = tuple(step for shape in body.split(";") for step in _shape(shape))
            layers.append(_posed(Layer(kind, words[0], float(words[1]) if words[1:] else 0, outline), pose))
    return tuple(layers)
