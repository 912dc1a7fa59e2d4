"""Landmarks and scenery as motifs: pictures that are stored once and stood on the board many times."""

from functools import cache
from typing import NamedTuple

from forge.draw.bounds import outline_box
from forge.draw.layers import Layer, picture_layers
from forge.draw.scene import WASH, Group, Item, Path, group, mix
from forge.draw.style import Theme
from forge.games.rally.track.schema import LANDMARKS
from forge.geometry import Box, Point

_FILE = "rally_board"
_INK_LINE = 0.18
_HAZE = 0.22


class Motif(NamedTuple):
    art: Group
    box: Box
    """Around its art, which stands on the origin."""

    def box_at(self, foot: Point, scale: float, mirrored: bool = False) -> Box:
        left = -self.box.right if mirrored else self.box.x
        return Box(foot[0] + left * scale, foot[1] + self.box.y * scale, *(side * scale for side in self.box[2:]))

    def at(self, foot: Point, scale: float, mirrored: bool = False) -> Group:
        return Group((self.art,), (-scale if mirrored else scale, 0, 0, scale, *foot))

    def within(self, box: Box) -> Group:
        """As large as fits, in the middle of the box."""
        scale = min(box.width / self.box.width, box.height / self.box.height)
        (x, y), (own_x, own_y) = box.centre, self.box.centre
        return self.at((x - own_x * scale, y - own_y * scale), scale)


@cache
def picture(name: str, theme: Theme, hazy: bool = False) -> Motif:
    """One of `templates/pictures/rally_board.yaml`. A hazy one recedes behind what matters to the game."""
    drawn = picture_layers(_FILE, name, _FILE)
    return Motif(group((_painted(layer, theme, _HAZE * hazy) for layer in drawn), repeated=True), picture_box(name))


@cache
def picture_box(name: str) -> Box:
    return outline_box(sum((layer.outline for layer in picture_layers(_FILE, name, _FILE)), ())).inset(-_INK_LINE)


def landmark_picture(landmark: str) -> str:
    return landmark if landmark in LANDMARKS else "marker"


def _painted(layer: Layer, theme: Theme, haze: float) -> Item:
    air = theme("rally_board.haze")
    colour, ink = mix(theme(f"rally_board.paint.{layer.colour}"), air, haze), theme("rally_board.ink")
    match layer.kind:
        case "fill":
            return Path(layer.outline, colour, mix(ink, colour, 1.6 * haze), _INK_LINE)
        case "flat" if layer.colour == "dark":
            return Path(layer.outline, colour)  # Doors and windows belong to the line art.
        case "flat":
            return group(Path(layer.outline, colour), name=WASH)
        case _:
            return Path(layer.outline, stroke=colour, width=layer.width)
