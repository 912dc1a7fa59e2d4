"""A picture that is stored once and stood on the board many times."""

from typing import NamedTuple

from forge.draw.scene import Group
from forge.geometry import Box, Point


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
