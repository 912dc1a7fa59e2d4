"""Where the compass rose and the names of features and regions go: in the gaps between the roads."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from forge.draw.bounds import moved
from forge.draw.fonts import Face, text_width
from forge.draw.room import Room, Use, boxes_beside
from forge.draw.scene import placed
from forge.games.rally.printing.board.features import Shape
from forge.games.rally.printing.board.fields import Lattice, Mask
from forge.games.rally.printing.board.pictures import feature_box
from forge.games.rally.printing.board.regions import Region
from forge.geometry import Box, Point

if TYPE_CHECKING:
    from forge.games.rally.printing.board.land import Land

LABEL_PT = 10.0
LABEL_FACE = Face.NARROW_ITALIC
_COMPASS_RADII = (17.0, 42.0)
_CORNER_BONUS = 16.0
"""Millimetres of radius that the compass gives up to move by the board's diagonal toward a corner."""
_NAME_MM = (34.0, 4.6)
"""Whatever the language, so that the scenery is the same in all."""
_NAMES_APART = 62.0
_MOST_NAMES = 12
"""In one country."""
_RIVER_MM = 5.2
_FIGURES_MM = 105.0
"""Between the figures on contours."""


class Site(NamedTuple):
    kind: str
    """A country or a feature's kind. A contour's figure has none."""
    box: Box
    """Before it is turned about its middle."""
    label: str = ""
    number: int = 0
    """Which of its country's names a region without a label gets."""
    turn: float = 0


def take_compass_site(lattice: Lattice, room: Room, precious: Mask) -> Box | None:
    """It covers what is `precious` only if it must."""
    taken = room.taken_near(lattice.xs, lattice.ys)
    site = _compass_site(lattice, taken | precious) or (_compass_site(lattice, taken) if precious.any() else None)
    if site:
        room.take_discs(np.array([site.centre]), site.width / 2 + 1, Use.FIRM)
    return site


def _compass_site(lattice: Lattice, taken: Mask) -> Box | None:
    least, most = _COMPASS_RADII
    box, margin = lattice.box, lattice.pitch * 0.75
    most = min(most * lattice.unit, max(least + 5, min(box[2:]) / 7))
    clearance = lattice.clearance(taken, most + 2 * margin)
    space = np.minimum(clearance, lattice.to_edge() + margin - 2) - margin
    outward = np.hypot(lattice.xs - box.centre[0], lattice.ys[:, None] - box.centre[1]) / math.hypot(*box[2:])
    merit = np.minimum(space, most) + _CORNER_BONUS * outward * (space >= least)
    row, column = divmod(int(np.argmax(merit)), lattice.shape[1])
    radius, centre = min(float(space[row, column]), most), lattice.point(row, column)
    return Box.about(centre, 2 * radius, 2 * radius) if radius >= least else None


def name_sites(land: "Land", of_regions: bool) -> list[Site]:
    """They take their room, and the designer's own names choose first."""
    sites = []
    for shape in (shape for shape in land.features if shape.label):
        tries = (_taken(land, _by_feature(land, shape), over) for over in (Use.FREE, Use.KEPT, Use.ROAD))
        sites += next(filter(None, tries), [])
    if land.relief.step:
        sites += (site for figures in _contour_figures(land) for site in _taken(land, figures))
    for region, number in _to_name(land) if of_regions else ():
        if region.roomy:
            sites += _taken(land, _in_region(land, region, region.basin or region.country, number))
    return sites


def _to_name(land: "Land") -> Iterator[tuple[Region, int]]:
    """Regions that lie apart, each numbered in its country. No road has a say, so no name depends on a distant one."""
    seeds, counts = list[Point](), Counter[str]()
    for region in sorted(land.regions, key=lambda region: (not region.basin, region.chance.of("name").dice().random())):
        country = region.basin or region.country
        apart = _NAMES_APART * land.unit * (0.5 if region.basin else 1)
        if country and counts[country] < _MOST_NAMES and all(math.dist(region.seed, seed) > apart for seed in seeds):
            yield region, counts[country]
            seeds.append(region.seed)
            counts[country] += 1


def _taken(land: "Land", sites: Iterator[Site], over: Use = Use.FREE) -> list[Site]:
    """The first that fits, if any. One that is turned takes its room in short lengths.

    Only the last resort, which may cover a road, may lie across a seam.
    """
    room, seams = land.room, land.plan.seams
    for site in sites:
        (x, y), (width, height) = site.box.centre, site.box[2:]
        count, turn = math.ceil(width / height) if site.turn else 1, placed((), x, y, turn=site.turn).transform
        lengths = (Box(width * (n / count - 0.5), -height / 2, width / count, height) for n in range(count))
        boxes = [moved(length, turn).inset(-0.5) for length in lengths]
        if all(room.fits(box, over) and (over is Use.ROAD or not seams.cut(box)) for box in boxes):
            for box in boxes:
                room.take(box, Use.FIRM)
            return [site]
    return []


def _in_region(land: "Land", region: Region, country: str, number: int) -> Iterator[Site]:
    """What is flat carries its name in the middle, and all else at its foot."""
    (x, y), kind = region.heart, land.landscape.countries[country]
    water = np.vstack([np.zeros((0, 2)), *land.rivers, *land.own_rivers])
    downs = (14, 10, 6, 0) if kind.pool or (kind.height > 0.5 and not kind.bare) else (0, 5, -5, 10, -10)
    for inset, down in product((6, 1) if kind.bare else (0,), downs):
        for across in (0, 5, -5, 10, -10):
            middle = x + across * land.unit, y + down * land.unit
            box = Box.about(middle, _NAME_MM[0] * land.unit, _NAME_MM[1] * land.unit)
            ends = np.array([middle, (box.x + 3, middle[1]), (box.right - 3, middle[1])])
            depths, wet = land.lattice.values(land.depth[country], ends), land.lattice.values(land.bare, ends)
            dry = wet.max() < -2 and not (abs(water - middle) < np.add(box[2:], 5) / 2).all(axis=1).any()
            if depths.min() > inset if kind.bare else depths[0] > 0 and dry:
                yield Site(country, box, number=number)


def _by_feature(land: "Land", shape: Shape) -> Iterator[Site]:
    """Within an area, along a river or below a picture. Else as near as can be."""
    x, y, width, height = land.lattice.box
    shown = shape.geometry.intersection(shapely.box(x, y, x + width, y + height))
    size = min(text_width(shape.label, LABEL_PT, LABEL_FACE) + 1, width / 2), _NAME_MM[1]
    if shown.is_empty:
        return
    if shown.area:
        middle = shapely.get_coordinates(shapely.maximum_inscribed_circle([shown], 0.5))[0].tolist()
    elif shown.length:
        middle = shown.interpolate(0.5, normalized=True).coords[0]
        yield from (
            Site(shape.kind, Box.about(at, *size), shape.label, turn=turn) for at, turn in _along(shown, size[0])
        )
    else:
        box = feature_box(shape, land.landscape)
        middle = box.centre[0], box.bottom + size[1] / 2 + 1.2
    near = boxes_beside(middle, *size, (0, 3, 6, 10, 15, 21, 28), (180, 0, 90, 270, 135, 225, 45, 315))
    yield from (Site(shape.kind, box, shape.label) for box in (Box.about(middle, *size), *near))


def _along(river: BaseGeometry, length: float) -> Iterator[tuple[Point, float]]:
    """Beside its straighter stretches, from the middle outward."""
    for share in sorted(np.linspace(0.1, 0.9, 17).tolist(), key=lambda share: abs(share - 0.5)):
        stops = share * river.length + length * np.array([-0.5, 0, 0.5])
        begin, middle, end = shapely.get_coordinates([river.interpolate(stop) for stop in stops.clip(0)]) @ (1, 1j)
        if abs(end - begin) > 0.9 * length:
            ahead = (end - begin) / abs(end - begin) * math.copysign(1, (end - begin).real)
            for at in (middle - 1j * ahead * _RIVER_MM, middle + 1j * ahead * _RIVER_MM):
                yield (at.real, at.imag), math.degrees(np.angle(ahead))


def _contour_figures(land: "Land") -> Iterator[Iterator[Site]]:
    """For each part of the map, the places on its heavy contours, with the nearest to its middle first."""
    lattice, (height, levels, step) = land.lattice, land.relief
    down, across = np.array(np.gradient(height, lattice.pitch))
    nearest = np.round(height / step / 2) * step * 2
    slope = np.maximum(np.hypot(down, across), 1e-9)
    on_line = (abs(height - nearest) / slope < 0.5) & np.isin(nearest, levels) & (land.bare < -4)
    pitch = _FIGURES_MM * land.unit

    def near(middle: Point) -> Iterator[Site]:
        (rows, columns), distance = lattice.around(middle, pitch / 2.6)
        spots = np.argwhere(on_line[rows, columns])
        nearest_first = distance[spots[:, 0], spots[:, 1]].argsort(kind="stable")
        for row, column in np.add(spots[nearest_first][:12], (rows.start, columns.start)).tolist():
            turn = (math.degrees(math.atan2(down[row, column], across[row, column]))) % 180 - 90
            figure = str(int(nearest[row, column])).replace("-", "−")
            yield Site("", Box.about(lattice.point(row, column), 1.7 * len(figure) + 1, 3), figure, turn=turn)

    box = lattice.box
    return (
        near((x, y))
        for x in np.arange(box.x + pitch / 2, box.right, pitch)
        for y in np.arange(box.y + pitch / 2, box.bottom, pitch)
    )
