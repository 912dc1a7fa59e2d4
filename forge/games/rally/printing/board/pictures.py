"""Landmarks and scenery by name: forge's own pictures, its landforms, and the designer's files."""

import math
from functools import cache, lru_cache
from pathlib import Path as File

from forge.draw.bounds import outline_box
from forge.draw.layers import Layer, gallery, picture_layers
from forge.draw.pictures import load_picture
from forge.draw.scene import WASH, Item, Path, group, mix
from forge.draw.style import Theme
from forge.games.rally.printing.board.features import Shape
from forge.games.rally.printing.board.landforms import FORMS, SHAPES
from forge.games.rally.printing.board.motif import Motif
from forge.games.rally.track.landscapes.looks import landscape_in
from forge.games.rally.track.landscapes.reading import PICTURES
from forge.games.rally.track.landscapes.schema import Landscape
from forge.games.rally.track.schema import LANDMARKS, is_file
from forge.geometry import Box

_INK_LINE = 0.18
_HAZE = 0.22
_OWN_MM = (12.0, 20.0)
"""A designer's picture covers as much as a square of this side, and is at most so long."""
_OWN_PIXELS = 700
_FORM_BOX = Box(-12, -13, 24, 14)


def picture(name: str, theme: Theme, hazy: bool = False) -> Motif:
    """As the theme's landscape has it. A hazy one recedes behind what matters to the game."""
    return shapes_of(name, theme, hazy)[0]


def shapes_of(name: str, theme: Theme, hazy: bool = True, hollow: bool = False) -> tuple[Motif, ...]:
    """`hollow` is for low ink, which would leave small trees solid and empty large ones."""
    name = landscape_in(theme).picture(name)
    if is_file(name):
        box = picture_box(name)
        return (Motif(group(load_picture(File(name)).stretched(box, _OWN_PIXELS), repeated=True), box),)
    return _drawn(name, theme, hazy, hollow)


@lru_cache(maxsize=512)
def _drawn(name: str, theme: Theme, hazy: bool, hollow: bool) -> tuple[Motif, ...]:
    if name in FORMS:
        return tuple(FORMS[name](shape, theme) for shape in range(SHAPES))
    layers = picture_layers(PICTURES, name, PICTURES)
    haze = _HAZE * (hazy and any(layer.kind == "fill" for layer in layers))
    return (Motif(group((_painted(layer, theme, haze, hollow) for layer in layers), repeated=True), picture_box(name)),)


def picture_box(name: str) -> Box:
    if not is_file(name):
        return _drawn_box(name) if name in gallery(PICTURES) else _FORM_BOX
    own = load_picture(File(name))
    scale = min(_OWN_MM[0] / math.sqrt(own.width * own.height), _OWN_MM[1] / max(own.width, own.height))
    return Box(-own.width * scale / 2, -own.height * scale, own.width * scale, own.height * scale)


@cache
def _drawn_box(name: str) -> Box:
    layers = picture_layers(PICTURES, name, PICTURES)
    return outline_box(tuple(step for layer in layers for step in layer.outline)).inset(-_INK_LINE)


def landmark_picture(landmark: str, theme: Theme, any_picture: bool = False) -> Motif:
    here = landscape_in(theme).landmark(landmark)
    return picture(here if any_picture else _or_marker(here), theme)


def _or_marker(landmark: str) -> str:
    return landmark if landmark in LANDMARKS or is_file(landmark) else "marker"


def feature_box(shape: Shape, landscape: Landscape) -> Box:
    """Of a feature that is one picture."""
    box = picture_box(landscape.picture(landscape.landmark(shape.kind)))
    return Box.about((shape.geometry.centroid.x, shape.geometry.centroid.y), box.width, box.height)


def _painted(layer: Layer, theme: Theme, haze: float, hollow: bool) -> Item:
    own = theme(f"rally_board.{layer.colour}" if "." in layer.colour else f"rally_board.paint.{layer.colour}")
    colour, ink = mix(own, theme("rally_board.haze"), haze), theme("rally_board.ink")
    match layer.kind:
        case "fill" | "body" if hollow:
            return Path(layer.outline, theme("common.paper"), mix(colour, ink, 0.45), _INK_LINE)
        case "fill":
            return Path(layer.outline, colour, mix(ink, colour, 1.6 * haze), _INK_LINE)
        case "body":
            return Path(layer.outline, colour, mix(colour, ink, 0.45), _INK_LINE)
        case "flat" if layer.colour == "dark":
            return Path(layer.outline, colour)  # Doors and windows belong to the line art.
        case "flat":
            return group(Path(layer.outline, colour), name=WASH)
        case _:
            return Path(layer.outline, stroke=colour, width=layer.width)
