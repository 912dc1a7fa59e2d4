"""Comic pictures, inked and shaded from the layers in `templates/pictures/`. `smash_props.yaml` explains the layers."""

from collections.abc import Iterator
from functools import cache

from forge.draw.layers import Layer, gallery, picture_layers
from forge.draw.scene import WASH, Colour, Group, Item, Path, group, mix, placed
from forge.draw.style import Theme

WIDTH, HEIGHT = 100, 70
"""The frame of a card's or a vehicle's picture. A portrait is `WIDTH` square."""
INK_LINE = 0.9
CONTOUR = 1.5
"""What the line around the whole subject adds to the lines within it."""
SHADE = 0.24
LIGHT = (-1.3, -2.0)
"""The lit part of a shape is the shape itself, moved this far toward the light."""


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
    layers = picture_layers(f"smash_{section}", name, "smash_props")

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


def pictures_in(section: str) -> list[str]:
    return list(gallery(f"smash_{section}"))
