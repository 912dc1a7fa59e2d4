"""The designer's own lakes, woods, rivers and pictures, on paper."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from forge.games.rally.printing.board.chance import Chance
from forge.games.rally.printing.board.fields import Lattice, Mask
from forge.games.rally.track.landscapes.schema import Landscape
from forge.games.rally.track.layout import Layout
from forge.games.rally.track.schema import Feature
from forge.geometry import Box, Points

_BEYOND = 20.0
"""A feature is cut off this far outside the map."""
_STRAIGHT_MM = 11.0
_WANDER_MM = 1.5
_EXACT_MM = 0.15


class Shape(NamedTuple):
    kind: str
    label: str
    geometry: BaseGeometry
    """An area, lines or a point."""

    @property
    def is_picture(self) -> bool:
        return isinstance(self.geometry, shapely.Point)


def shapes(features: Sequence[Feature], landscape: Landscape, layout: Layout, inside: Box) -> list[Shape]:
    """Those on the map. Of two areas the smaller comes later, and so lies on top."""
    x, y, width, height = inside.inset(-_BEYOND)
    frame, found = shapely.box(x, y, x + width, y + height), []
    for feature in features:
        points = layout.on_paper(np.array(feature.points))
        if feature.outline:
            whole = shapely.make_valid(shapely.Polygon(points), method="structure", keep_collapsed=False)
            geometry = shapely.union_all(list(_areas(whole.intersection(frame))))
        elif feature.line:
            parts = shapely.get_parts(shapely.line_merge(shapely.LineString(points).intersection(frame), directed=True))
            geometry = shapely.MultiLineString([_natural(part, False) for part in parts if part.length])
        else:
            geometry = shapely.Point(points[0]).intersection(frame)
        if not geometry.is_empty:
            found.append(
                Shape(landscape.kind(feature.kind) if feature.outline else feature.kind, feature.label, geometry)
            )
    return sorted(found, key=lambda shape: -shape.geometry.area)


def covered(features: Sequence[Shape], lattice: Lattice) -> dict[str, Mask]:
    """For each kind of area, the points where one lies on top."""
    kinds, owners = list(dict.fromkeys(shape.kind for shape in features)), np.full(lattice.shape, -1)
    for kind, _, area in (shape for shape in features if shape.geometry.area):
        rows, columns = lattice.within(*area.bounds)
        shapely.prepare(area)
        owners[rows, columns][shapely.contains_xy(area, lattice.xs[columns], lattice.ys[rows, None])] = kinds.index(
            kind
        )
    return {kinds[owner]: owners == owner for owner in np.unique(owners[owners >= 0])}


def _areas(geometry: BaseGeometry) -> Iterator[BaseGeometry]:
    for part in shapely.get_parts(geometry):
        if part.area:
            outer, *holes = (_natural(ring, True) for ring in shapely.get_rings(part))
            yield shapely.make_valid(shapely.Polygon(outer, holes), method="structure", keep_collapsed=False)


def _natural(line: BaseGeometry, closed: bool) -> Points:
    """A few typed points make no shore, so long stretches wander a little. Then all corners are cut."""
    given = shapely.get_coordinates(shapely.simplify(line, _EXACT_MM))
    points = shapely.get_coordinates(shapely.segmentize(shapely.LineString(given), _STRAIGHT_MM))
    added = ~np.isin(points @ (1, 1j), given @ (1, 1j))
    points[added] += _WANDER_MM * (2 * Chance("shore").at(*points[added].astype(np.int64).T)[:2].T - 1)
    for _ in range(3):
        cut = np.stack([3 * points[:-1] + points[1:], points[:-1] + 3 * points[1:]], axis=1).reshape(-1, 2) / 4
        points = np.vstack([cut, cut[:1]] if closed else [points[:1], cut, points[-1:]])
    return shapely.get_coordinates(shapely.simplify(shapely.LineString(points), _EXACT_MM / 5))
