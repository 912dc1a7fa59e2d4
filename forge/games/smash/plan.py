"""A tile or a board on paper: millimetres from its top left corner, y down."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import shapely

from forge.geometry import Box, Point, Points

TILE_MM = 190.0
ROAD_MM = 36.0
"""The main line's width."""
SHORTCUT_MM = 26.0
SPACE_MM = 20.0
"""The least length of a space that holds several cubes."""


class Patch(NamedTuple):
    """One space."""

    outline: shapely.Polygon
    centre: Point
    """On the centre line, in the middle of the space."""
    heading: float
    """The way that cars drive at the centre, in degrees clockwise from the top of the paper."""
    line: Points
    """Its share of the centre line, in driving order."""
    length: float


class Lane(NamedTuple):
    """The main line, or one shortcut."""

    line: Points
    """The centre line in driving order. A shortcut's begins and ends on the main line's."""
    width: float
    surface: shapely.Geometry
    """Its asphalt. A shortcut's stops at the main road's edge."""
    spaces: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Plan:
    width: float
    height: float
    main: Lane
    shortcuts: tuple[Lane, ...]
    """In the order of the tile's branches."""
    patches: Mapping[str, Patch]
    asphalt: shapely.Geometry
    """All lanes as one shape. On a tile it runs on past the edges, into the bleed."""
    panel: Box | None = None
    """A board's strip for its title and legend, clear of the roads."""
