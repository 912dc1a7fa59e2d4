"""Rivers and dry riverbeds, which wind down from high ground into the basins."""

import math
from random import Random
from typing import TYPE_CHECKING

import numpy as np
import shapely

from forge.draw.scene import WASH, Group, Outline, Path, group
from forge.draw.shapes import polyline
from forge.draw.style import Theme
from forge.games.rally.printing.board.fields import rounded
from forge.games.rally.printing.board.regions import Region
from forge.games.rally.track.landscapes.looks import paint
from forge.geometry import Point, Points, curve_through, distances_along, evenly_along

if TYPE_CHECKING:
    from forge.games.rally.printing.board.land import Land

_LENGTHS = (55.0, 135.0)
_BEND_MM = 15.0
_STEP_MM = 2.0
_TRIES = 5
_SOURCES = 3
_HIGH = 0.5
_COSTS = np.array([0, 0, 0, 1, 5])
"""Of flowing through each `Use`: a river crosses roads between their dots."""
_BY_NODES = (20.0, 5.0)
"""Names and landmarks stand this near to their nodes, and flowing there costs so much."""
_GOOD_AND_BEARABLE = (0.4, 0.75)
"""Costs. The first course within one is taken, since the very best would change with every edit."""


def invented_courses(land: "Land") -> list[Points]:
    """Into each low basin from one of the nearest high regions, if a good course is found."""
    countries = land.landscape.countries
    high = [r.seed for r in land.regions if r.country and countries[r.country].height > _HIGH]
    mouths = [region for region in land.basins if countries[region.basin].height < 0]
    found = (_course(land, mouth, np.reshape(high, (-1, 2))) for mouth in mouths)
    return [course for course in found if course is not None]


def _course(land: "Land", mouth: Region, sources: Points) -> Points | None:
    distances = np.hypot(*(sources - mouth.heart).T) / land.unit
    near = [n for n in np.argsort(distances, kind="stable")[: 3 * _SOURCES] if _LENGTHS[0] < distances[n] < _LENGTHS[1]]
    dice = mouth.chance.of("river").dice()
    tries = [_meander(dice, sources[n], mouth.heart, land.unit) for n in near[:_SOURCES] for _ in range(_TRIES)]
    costs = [_cost(land, course, mouth.basin) for course in tries]
    fit = (course for most in _GOOD_AND_BEARABLE for course, cost in zip(tries, costs, strict=True) if cost < most)
    return next(fit, None)


def _cost(land: "Land", course: Points, basin: str) -> float:
    """Water does not flow uphill where the heights are real, nor into a feature or from a lake."""
    lattice, upper = land.lattice, course[: len(course) // 2]
    by_nodes = lattice.values(land.to_nodes, course) < _BY_NODES[0]
    climb = np.diff(lattice.values(land.relief.height, course)).clip(0).sum() / (land.relief.step or np.inf)
    astray = lattice.values(land.bare, upper).max() > 0 or lattice.at(land.depth[basin], tuple(course[-1])) < 0
    return float((_COSTS[land.plan.roads.uses_at(course)] + _BY_NODES[1] * by_nodes).mean() + climb + astray)


def _meander(dice: Random, source: Point, mouth: Point, unit: float) -> Points:
    length = math.dist(source, mouth)
    shares = np.linspace(0, 1, max(4, round(length / _BEND_MM / unit)))
    ahead = np.subtract(mouth, source)
    bends = np.array([dice.uniform(0.5, 6.5) * unit * (-1) ** step for step in range(len(shares))])
    aside = np.sin(math.pi * shares) * (dice.uniform(-0.25, 0.25) * length + 1.3 * bends)
    line = curve_through(source + shares[:, None] * ahead + aside[:, None] * ahead[::-1] * (1, -1) / length, 6)
    return _stepped(line, unit)


def _stepped(line: Points, unit: float) -> Points:
    return evenly_along(line, max(3, round(distances_along(line)[-1] / _STEP_MM / unit)))


def own_courses(land: "Land") -> list[Points]:
    lines = (shape.geometry for shape in land.features if isinstance(shape.geometry, shapely.MultiLineString))
    return [_stepped(np.array(part.coords), land.unit) for line in lines for part in line.geoms]


def rivers(land: "Land", courses: list[Points], theme: Theme, spring: float) -> Group:
    """`spring` is their width at the source, as a share of that at the mouth. Where they meet, no bank parts them."""
    river = land.landscape.river
    beds = [_bed(land, course, np.linspace(spring, 1, len(course)) * river.width / 2) for course in courses]
    streams = tuple(step for course in courses for step in polyline(course[3:].round(2).tolist()))
    dash = tuple(length * land.unit for length in (4.5, 1, 0.1, 1, 0.1, 1))
    return group(
        Path(tuple(step for bed in beds for step in bed), stroke=paint(river.bank, theme), width=0.5 * land.unit),
        (Path(bed, paint(river.bed, theme)) for bed in beds),
        group(Path(streams, stroke=paint(river.stream, theme), width=0.4 * land.unit, dash=dash), name=WASH),
    )


def _bed(land: "Land", course: Points, widths: Points) -> Outline:
    """Between ragged banks."""
    ahead = np.gradient(course, axis=0)
    side = ahead[:, ::-1] * (1, -1) / np.maximum(np.hypot(*ahead.T), 1e-9)[:, None] * land.unit
    left, right = (0.75 + 0.5 * land.chance.of("banks").at(*course.astype(np.int64).T)[:2]) * widths
    return rounded(np.vstack([course + side * left[:, None], (course - side * right[:, None])[::-1]]))
