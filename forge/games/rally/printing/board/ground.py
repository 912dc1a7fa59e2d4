"""The flat colours under everything: terraces, and the ground of each country and feature."""

import math
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from forge.draw.scene import WASH, Colour, Group, Item, Outline, Path, group, mix, placed
from forge.draw.shapes import of_geometry, polygon, rect
from forge.draw.style import Theme
from forge.games.rally.printing.board.land import Land
from forge.games.rally.track.landscapes.looks import paint
from forge.games.rally.track.landscapes.schema import Band, Cells
from forge.geometry import Point, Points

_MIDDLE_LEVEL = 0.45
_PARCEL_DEPTH = 0.55


def terraces(land: Land, theme: Theme) -> tuple[Group, Group]:
    """Each contour casts a thin shadow to the south-east, and some are drawn heavier, as on a survey map.

    The second group has the lines of real contours, to go over the countries' ground.
    """
    shade, (height, levels, step), unit = theme("rally_board.ground.shade"), land.relief, land.unit
    items: list[Item] = [Path(rect(land.plan.grid.inside.inset(-1)), _tint(0, theme))]
    lines = []
    for number, outline in enumerate(land.lattice.contours(height, *levels, every=2), 1):
        share = number / len(levels)
        tint, drop = _tint(share, theme), (0.25 + 0.5 * share) * unit
        heavy = not (levels[number - 1] / step % 2 if step else number % 3)
        edge, width = mix(tint, shade, (0.5 if heavy else 0.34) + 0.3 * bool(step)), (0.24 if heavy else 0.14) * unit
        if outline:
            items.append(placed(Path(outline, mix(tint, shade, 0.1 + 0.14 * share), even_odd=True), drop, drop))
            items.append(Path(outline, tint, None if step else edge, width, even_odd=True))
            lines.append(Path(outline, stroke=edge, width=width))
    return group(items, name=WASH), group(lines if step else None, name="contours")


def _tint(share: float, theme: Theme) -> Colour:
    low, middle, high = (theme(f"rally_board.ground.{name}") for name in ("low", "middle", "high"))
    if share < _MIDDLE_LEVEL:
        return mix(low, middle, share / _MIDDLE_LEVEL)
    return mix(middle, high, (share - _MIDDLE_LEVEL) / (1 - _MIDDLE_LEVEL))


def tint_at(land: Land, point: Point, theme: Theme) -> Colour:
    height, levels, _ = land.relief
    return _tint(float(np.searchsorted(levels, land.lattice.at(height, point))) / len(levels), theme)


def countries(land: Land, theme: Theme, wet: bool) -> Iterator[Item]:
    """What was invented of the dry countries, or of those that are bare."""
    for name, country in land.landscape.countries.items():
        if country.bare == wet and country.ground and name in land.depth and name != land.landscape.dune.country:
            yield from _invented(land, name, land.depth[name], theme)


def dune_fields(land: Land, theme: Theme) -> Iterator[Item]:
    name = land.landscape.dune.country
    return _invented(land, name, np.maximum(land.depth.get(name, land.dunes.depth), land.dunes.depth), theme)


def _invented(land: Land, name: str, depth: Points, theme: Theme) -> Iterator[Item]:
    bands = land.landscape.countries[name].ground
    outlines = land.lattice.contours(depth, *(band.inset * land.unit for band in bands)) if bands else []
    for band, outline in zip(bands, outlines, strict=True):
        yield from _band(band, outline, land, theme, lambda points: land.lattice.values(depth, points))


def areas(land: Land, theme: Theme, wet: bool) -> Iterator[Item]:
    """The designer's own, each in its true shape."""
    for kind, _, area in land.features:
        if area.area and land.landscape.countries[kind].bare == wet:
            bands = land.landscape.countries[kind].ground
            shore = next((band.inset for band in bands if band.edge), 0)
            for band in bands:
                outline = of_geometry(shapely.orient_polygons(area.buffer(shore - band.inset, quad_segs=4)))
                yield from _band(band, outline, land, theme, partial(_depth_in, area))


def _depth_in(area: BaseGeometry, points: Points) -> Points:
    """Only whether each point is near enough to matter."""
    return np.where(shapely.dwithin(area, shapely.points(points), 30), 0.0, -np.inf)


def _band(
    band: Band, outline: Outline, land: Land, theme: Theme, depth_at: Callable[[Points], Points]
) -> Iterator[Item]:
    if not outline:
        return
    colour = mix(paint(band.colour, theme), theme("rally_board.ground.middle"), band.pale)
    if band.edge:
        # In low ink this hides the river that ends under a lake.
        yield Path(outline, theme("common.paper"), even_odd=True)
    yield group(Path(outline, colour, even_odd=True), name=WASH)
    if band.cells:
        yield group(_cells(band.cells, land, theme, depth_at), clip=outline, name=WASH)
    if band.edge:
        yield Path(outline, stroke=paint(band.edge, theme), width=0.3 * land.unit)


def _cells(cells: Cells, land: Land, theme: Theme, depth_at: Callable[[Points], Points]) -> Iterator[Item]:
    tiles, lots = (_parcels if cells.parcels else _cracks)(cells.size * land.unit, land, depth_at)
    fills = (lots * max(len(cells.fills), 1)).astype(int).tolist()
    for number, fill in enumerate(cells.fills or [""]):
        outline = tuple(step for tile, own in zip(tiles, fills, strict=True) if own == number for step in tile)
        if outline:
            yield Path(outline, paint(fill, theme) if fill else None, paint(cells.line, theme), cells.width * land.unit)


def _cracks(size: float, land: Land, depth_at: Callable[[Points], Points]) -> tuple[list[Outline], Points]:
    """Salt dries and ice breaks in the cells of a Voronoi diagram. Each comes with a lot of its own."""
    spots = land.lattice.scattered(land.chance.of("cells"), size, size, lambda points: depth_at(points) > -2 * size)
    if len(spots.points) < 3:
        return [], np.zeros(0)
    tiles = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(spots.points), ordered=True))
    whole = shapely.length(tiles) < 6 * size
    return list(map(of_geometry, tiles[whole])), spots.lots[0][whole]


def _parcels(size: float, land: Land, depth_at: Callable[[Points], Points]) -> tuple[list[Outline], Points]:
    """Of uneven lengths, in slanting rows that bend with the land."""
    box, chance = land.lattice.box, land.chance.of("parcels")
    across, down = math.ceil(box.width / size), math.ceil(box.height / size / _PARCEL_DEPTH)
    columns, rows = (axis.ravel() for axis in np.meshgrid(np.arange(-down, across + 2), np.arange(-across, down + 2)))

    def corners(column: int, row: int) -> Points:
        along = (columns + column + 0.8 * chance.at(columns + column, rows)[0]) * size
        x, y = along + 0.3 * size * (rows + row), (rows + row) * size * _PARCEL_DEPTH + 0.22 * along
        return np.column_stack([box.x + x, box.y + y + 0.45 * size * np.sin(x / size / 2.3)])

    quads = np.stack([corners(*corner) for corner in ((0, 0), (1, 0), (1, 1), (0, 1))], axis=1)
    middles = quads.mean(axis=1)
    kept = (abs(middles - box.centre) < np.add(box[2:], 4 * size) / 2).all(axis=1)
    kept[kept] = depth_at(middles[kept]) > -1.5 * size
    return [polygon(quad) for quad in quads[kept].round(2).tolist()], chance.at(columns[kept], rows[kept])[1]
