"""A tile or a board on paper: millimetres from its top left corner, y down."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from forge.geometry import Box, Point, Points

TILE_MM = 190.0
TILE_UNITS = 100
"""A position within a tile runs from 0 to this."""
ROAD_MM = 34.0
CUBE_MM = 8.0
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

    @property
    def holds_cubes(self) -> bool:
        """Long enough, and with room for two cubes side by side whatever other roads take from it."""
        return (
            self.length >= SPACE_MM and self.outline.area >= SPACE_MM**2 and not self.outline.buffer(-CUBE_MM).is_empty
        )


class Lane(NamedTuple):
    """The main line, or one shortcut."""

    line: Points
    """The centre line in driving order. A shortcut's begins and ends on the main line's."""
    width: float
    surface: BaseGeometry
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
    panel: Box | None = None
    """A board's strip for its title and legend, clear of the roads."""

    @cached_property
    def asphalt(self) -> BaseGeometry:
        """All lanes as one shape. On a tile it runs on past the edges, into the bleed."""
        return shapely.union_all([lane.surface for lane in (self.main, *self.shortcuts)])

    @cached_property
    def cramped(self) -> tuple[str, ...]:
        """The spaces that are too small for cubes."""
        return tuple(name for name, patch in self.patches.items() if not patch.holds_cubes)
