"""The flat colours under everything: terraces of sand, dune fields, salt pans and pools."""

import math
from collections.abc import Iterator

import numpy as np
import shapely

from forge.draw.scene import WASH, Colour, Group, Item, Path, group, mix, placed
from forge.draw.shapes import of_geometry, rect
from forge.draw.style import Theme
from forge.games.rally.printing.board.land import Land
from forge.games.rally.printing.board.pictures import picture
from forge.games.rally.printing.board.regions import Country

_LEVELS = tuple(np.linspace(-1.3, 2.1, 16).tolist())
_MIDDLE_LEVEL = 0.45
_CRACK_MM = 5.5
_CRUST_DEPTH = 2.0


def terraces(land: Land, theme: Theme) -> Group:
    """Each contour casts a thin shadow to the south-east. Every third is drawn heavier, as on a survey map."""
    shade = theme("rally_board.ground.shade")
    items: list[Item] = [Path(rect(land.plan.grid.inside.inset(-1)), _tint(0, theme))]
    for number, outline in enumerate(land.lattice.contours(land.height, *_LEVELS), 1):
        share = number / len(_LEVELS)
        tint, drop = _tint(share, theme), (0.25 + 0.5 * share) * land.unit
        if outline:
            items.append(placed(Path(outline, mix(tint, shade, 0.1 + 0.14 * share), even_odd=True), drop, drop))
            items.append(
                Path(
                    outline,
                    tint,
                    mix(tint, shade, 0.34 if number % 3 else 0.5),
                    (0.14 if number % 3 else 0.24) * land.unit,
                    even_odd=True,
                )
            )
    return group(items, name=WASH)


def _tint(share: float, theme: Theme) -> Colour:
    low, middle, high = (theme(f"rally_board.ground.{name}") for name in ("low", "middle", "high"))
    if share < _MIDDLE_LEVEL:
        return mix(low, middle, share / _MIDDLE_LEVEL)
    return mix(middle, high, (share - _MIDDLE_LEVEL) / (1 - _MIDDLE_LEVEL))


def sand_seas(land: Land, theme: Theme) -> Group:
    sand = theme("rally_board.erg.sand")
    fringe, sea = land.lattice.contours(land.depth[Country.ERG], -2.5 * land.unit, 0)
    between = mix(sand, theme("rally_board.ground.middle"), 0.55)
    return group(Path(fringe, between, even_odd=True), Path(sea, sand, even_odd=True), name=WASH)


def salt_pans(land: Land, theme: Theme) -> Group:
    shore, crust = land.lattice.contours(land.depth[Country.SALT], -0.5 * land.unit, _CRUST_DEPTH * land.unit, speck=30)
    if not crust:
        return group()
    cracks = Path(of_geometry(_cracks(land)), stroke=theme("rally_board.salt.crack"), width=0.2 * land.unit)
    return group(
        group(Path(shore, theme("rally_board.salt.shore"), even_odd=True), name=WASH),
        Path(crust, theme("rally_board.salt.crust"), even_odd=True),
        group(cracks, clip=crust, name=WASH),
        Path(crust, stroke=theme("rally_board.salt.rim"), width=0.3 * land.unit),
    )


def _cracks(land: Land) -> shapely.Geometry:
    """Salt dries in the cells of a Voronoi diagram."""
    dice, pitch, lattice = land.plan.dice("cracks"), _CRACK_MM * land.unit, land.lattice
    every = math.ceil(pitch / lattice.pitch - 0.5)
    rows, columns = np.nonzero(land.depth[Country.SALT][::every, ::every] > -pitch)
    seeds = [
        (x + dice.uniform(-0.45, 0.45) * pitch, y + dice.uniform(-0.45, 0.45) * pitch)
        for x, y in zip(lattice.xs[columns * every].tolist(), lattice.ys[rows * every].tolist(), strict=True)
    ]
    edges = shapely.get_parts(shapely.voronoi_polygons(shapely.MultiPoint(seeds), only_edges=True))
    return shapely.MultiLineString(list(edges[shapely.length(edges) < 2 * pitch]))


def oases(land: Land, theme: Theme) -> Iterator[Item]:
    fringe, grass = land.lattice.contours(land.depth[Country.OASIS], -1.0 * land.unit, 2.5 * land.unit)
    pool, deep = land.lattice.contours(land.water, 0, 2.4 * land.unit)
    colours = {name: theme(f"rally_board.oasis.{name}") for name in ("fringe", "grass", "shallows", "water", "shore")}
    yield group(Path(fringe, colours["fringe"], even_odd=True), Path(grass, colours["grass"], even_odd=True), name=WASH)
    yield Path(pool, colours["shallows"], colours["shore"], 0.3 * land.unit, even_odd=True)
    yield group(Path(deep, colours["water"], even_odd=True), name=WASH)
    spots = land.lattice.staggered(land.water, 5 * land.unit, 9 * land.unit, 3.6 * land.unit)
    yield from (picture("waves", theme).at((x, y), land.unit) for x, y, _ in spots)
