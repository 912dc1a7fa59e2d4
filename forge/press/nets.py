"""Boxes laid flat: where to cut, where to fold and where to glue."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from forge.draw.scene import Outline
from forge.draw.shapes import line, of_geometry
from forge.geometry import Box, Point

FLAP = 12.0
TUCK = 15.0
_TAPER = 2.5
_PLAY = 0.6
"""A flap is this much narrower at each end than the side that it slides into."""
_LOCK = 5.0
"""The slit at each end of the tuck's fold, into which the dust flaps snap."""
_THUMB = 7.5

Segment = tuple[Point, Point]


class Net(NamedTuple):
    """From its top left corner. Each fold is a right angle, away from the printed side."""

    faces: Mapping[str, Box]
    """Those that show on the closed box."""
    flaps: Sequence[BaseGeometry]
    """They are folded in, and left loose."""
    glued: Sequence[shapely.Polygon]
    notch: shapely.Polygon = shapely.Polygon()
    slits: Sequence[Segment] = ()

    @property
    def _panels(self) -> list[BaseGeometry]:
        return [*map(_polygon, self.faces.values()), *self.flaps, *self.glued]

    @property
    def shape(self) -> BaseGeometry:
        return shapely.union_all(self._panels, grid_size=1e-4).difference(self.notch)

    @property
    def painted(self) -> BaseGeometry:
        return shapely.union_all([*map(_polygon, self.faces.values()), *self.flaps], grid_size=1e-4)

    @property
    def size(self) -> Point:
        return self.shape.bounds[2:]

    @property
    def cut(self) -> Outline:
        return sum((line(*start, *end) for start, end in self.slits), of_geometry(self.shape))

    @property
    def folds(self) -> Outline:
        met = (first.intersection(second, grid_size=1e-4) for first, second in combinations(self._panels, 2))
        return sum((of_geometry(edge) for edge in met if edge.length), ())


def _polygon(box: Box) -> shapely.Polygon:
    return shapely.box(box.x, box.y, box.right, box.bottom)


def _flap(face: Box, edge: str, length: float, taper: float = _TAPER) -> shapely.Polygon:
    """On the top, bottom or right edge of a face."""
    if edge == "right":
        base = [(face.right, face.y + _PLAY), (face.right, face.bottom - _PLAY)]
        tip = [(face.right + length, face.bottom - taper), (face.right + length, face.y + taper)]
    else:
        y, out = (face.y, -length) if edge == "top" else (face.bottom, length)
        base = [(face.x + _PLAY, y), (face.right - _PLAY, y)]
        tip = [(face.right - taper, y + out), (face.x + taper, y + out)]
    return shapely.Polygon([*base, *tip])


def tuck_box(width: float, height: float, depth: float) -> Net:
    """Its bottom is glued shut, in two layers. Its lid hangs on the back, and tucks in behind the front."""
    left = Box(0, TUCK + depth, depth, height)
    front = left._replace(x=left.right, width=width)
    right = left._replace(x=front.right)
    back = front._replace(x=right.right)
    lid, bottom = Box(back.x, TUCK, width, depth), Box(front.x, front.bottom, width, depth)
    tongue = Box(lid.x + _PLAY, 0, width - 2 * _PLAY, 2 * TUCK)
    rounded = _polygon(tongue.inset(TUCK / 2)).buffer(TUCK / 2)
    dust = min(depth - 1, width / 2 - 1, 2 * FLAP)
    return Net(
        {"left": left, "front": front, "right": right, "back": back, "lid": lid, "bottom": bottom},
        [
            rounded.intersection(_polygon(tongue._replace(height=TUCK))),
            *(_flap(side, edge, dust) for side in (left, right) for edge in ("top", "bottom")),
        ],
        [_flap(back, "right", min(FLAP, depth - 1)), _flap(back, "bottom", depth - 1)],
        shapely.Point(front.centre[0], front.y - _THUMB / 3).buffer(_THUMB),
        [((lid.x, lid.y), (lid.x + _LOCK, lid.y)), ((lid.right - _LOCK, lid.y), (lid.right, lid.y))],
    )


def deepest_tuck_box(width: float, height: float, room: Point) -> float:
    """The greatest depth whose net fits the room, one way or the other."""
    return max(min((across - 2 * width - FLAP) / 2, (down - height - TUCK) / 2) for across, down in (room, room[::-1]))


def sleeve(width: float, height: float, depth: float) -> tuple[Net, Net]:
    """Two halves, since no sheet reaches round a stack of its own kind. It is open at the top."""
    face = Box(0, 0, width, height)
    spine, bottom = Box(width, 0, depth, height), Box(0, height, width, depth)
    joint = _flap(spine, "right", FLAP)
    return (
        Net({"front": face, "right": spine, "bottom": bottom}, [], [joint, _flap(bottom, "bottom", FLAP)]),
        Net({"back": face, "left": spine}, [], [joint]),
    )
