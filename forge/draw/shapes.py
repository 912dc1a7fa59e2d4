"""Outlines to fill, stroke or clip with. Add two with `+` to draw them as one."""

import math
from collections.abc import Iterable
from functools import cache
from itertools import pairwise

import shapely
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from forge.draw.scene import Outline
from forge.geometry import Box, Point, Points, toward

# How far along the tangent a Bézier handle lies, for a quarter circle of radius 1.
_KAPPA = 4 * (math.sqrt(2) - 1) / 3


def polyline(points: Iterable[Point] | Points) -> Outline:
    return tuple(("L" if index else "M", float(x), float(y)) for index, (x, y) in enumerate(points))


def polygon(points: Iterable[Point] | Points) -> Outline:
    return (*polyline(points), ("Z",))


def line(x1: float, y1: float, x2: float, y2: float) -> Outline:
    return ("M", x1, y1), ("L", x2, y2)


def rect(box: Box, radius: float = 0) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    if not radius:
        return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])
    r, k = radius, radius * (1 - _KAPPA)
    return (
        ("M", left + r, top),
        ("L", right - r, top),
        ("C", right - k, top, right, top + k, right, top + r),
        ("L", right, bottom - r),
        ("C", right, bottom - k, right - k, bottom, right - r, bottom),
        ("L", left + r, bottom),
        ("C", left + k, bottom, left, bottom - k, left, bottom - r),
        ("L", left, top + r),
        ("C", left, top + k, left + k, top, left + r, top),
        ("Z",),
    )


def ellipse(x: float, y: float, rx: float, ry: float) -> Outline:
    kx, ky = rx * _KAPPA, ry * _KAPPA
    return (
        ("M", x + rx, y),
        ("C", x + rx, y + ky, x + kx, y + ry, x, y + ry),
        ("C", x - kx, y + ry, x - rx, y + ky, x - rx, y),
        ("C", x - rx, y - ky, x - kx, y - ry, x, y - ry),
        ("C", x + kx, y - ry, x + rx, y - ky, x + rx, y),
        ("Z",),
    )


def circle(x: float, y: float, radius: float) -> Outline:
    return ellipse(x, y, radius, radius)


def arc(centre: Point, radius: float, start: float, end: float) -> Outline:
    """Part of a circle between two bearings, clockwise if `end` is the greater."""
    count = max(1, math.ceil(abs(end - start) / 90))
    stops = [start + (end - start) * index / count for index in range(count + 1)]
    handle = radius * 4 / 3 * math.tan(math.radians(end - start) / count / 4)
    steps: Outline = (("M", *toward(centre, start, radius)),)
    for first, second in pairwise(stops):
        begin, finish = toward(centre, first, radius), toward(centre, second, radius)
        steps += (("C", *toward(begin, first + 90, handle), *toward(finish, second - 90, handle), *finish),)
    return steps


def arrowhead(tip: Point, degrees: float, length: float) -> Outline:
    """A triangle that points along a bearing."""
    base = toward(tip, degrees + 180, length)
    return polygon([tip, toward(base, degrees + 90, length * 0.45), toward(base, degrees - 90, length * 0.45)])


def of_geometry(geometry: shapely.Geometry) -> Outline:
    """Shapely's lines and polygons. Fill polygons with holes `even_odd`."""
    if isinstance(geometry, shapely.Polygon):
        rings = shapely.get_rings(geometry)
        return tuple(step for ring in rings for step in polygon(shapely.get_coordinates(ring)[:-1].tolist()))
    if isinstance(geometry, shapely.LineString):
        return polyline(shapely.get_coordinates(geometry).tolist())
    return tuple(step for part in getattr(geometry, "geoms", ()) for step in of_geometry(part))


class OutlinePen(BasePen):  # type: ignore[misc]
    """Records what fontTools draws."""

    steps: Outline = ()

    def _moveTo(self, point: Point) -> None:
        self.steps += (("M", *point),)

    def _lineTo(self, point: Point) -> None:
        self.steps += (("L", *point),)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.steps += (("C", *first, *second, *end),)

    def _closePath(self) -> None:
        self.steps += (("Z",),)


@cache
def sketch(data: str) -> Outline:
    """An outline written as SVG path data."""
    pen = OutlinePen()
    parse_path(data, pen)
    return pen.steps
