"""Dry riverbeds, which wind down from the mountains and lose themselves in low ground."""

import math
from random import Random

import numpy as np

from forge.draw.scene import WASH, Group, Outline, Path, group
from forge.draw.shapes import polyline
from forge.draw.style import Theme
from forge.games.rally.printing.board.fields import rounded
from forge.games.rally.printing.board.land import Land
from forge.games.rally.printing.board.regions import Country
from forge.games.rally.printing.board.room import Room, Use
from forge.geometry import Point, Points, curve_through, distances_along, evenly_along

_LENGTHS = (60.0, 240.0)
_BEND_MM = 15.0
_TRIES = 8
_HALF_WIDTH = 3.4
_COSTS = np.array([0, 3, 2, 1, 12])
"""Of flowing through each `Use`: a wadi crosses roads between their dots, and keeps off names."""
_MOST_COST = 1.2


def courses(land: Land, room: Room) -> list[Points]:
    """Into each low region from one of the nearest high ones, if a good course is found. They take their room."""
    dice, found = land.plan.dice("wadis"), []
    sources = [region.centre for region in land.regions if region.country in (Country.MASSIF, Country.PLATEAU)]
    heads, (least, most) = np.reshape(sources, (-1, 2)), (length * land.unit for length in _LENGTHS)
    for mouth in (region.centre for region in land.regions if region.country in (Country.SALT, Country.OASIS)):
        distances = np.hypot(*(heads - mouth).T)
        near = [index for index in np.argsort(distances, kind="stable")[:4] if least < distances[index] < most]
        tries = [(index, _meander(dice, sources[index], mouth, land.unit)) for index in near for _ in range(_TRIES)]
        costs = [_COSTS[room.uses_at(course)].mean() for _, course in tries]
        if costs and min(costs) < _MOST_COST:
            source, course = tries[costs.index(min(costs))]
            heads[source] = np.inf
            found.append(course)
            room.take_lines([course[len(course) // 12 :]], _HALF_WIDTH * land.unit * 0.7, Use.SCENERY)
    return found


def _meander(dice: Random, source: Point, mouth: Point, unit: float) -> Points:
    length = math.dist(source, mouth)
    shares = np.linspace(0, 1, max(4, round(length / _BEND_MM / unit)))
    ahead = np.subtract(mouth, source)
    bends = np.array([dice.uniform(0.5, 6.5) * unit * (-1) ** step for step in range(len(shares))])
    aside = np.sin(math.pi * shares) * dice.uniform(-0.25, 0.25) * length + bends
    line = curve_through(source + shares[:, None] * ahead + aside[:, None] * ahead[::-1] * (1, -1) / length, 6)
    return evenly_along(line, round(distances_along(line)[-1] / 2 / unit))


def wadis(land: Land, found: list[Points], theme: Theme) -> Group:
    dice = land.plan.dice("banks")
    beds = tuple(step for course in found for step in _bed(dice, course, land.unit))
    streams = tuple(step for course in found for step in polyline(course.tolist()))
    dash = tuple(length * land.unit for length in (4.5, 1, 0.1, 1, 0.1, 1))
    return group(
        group(Path(beds, theme("rally_board.wadi.bed"), theme("rally_board.wadi.bank"), 0.3 * land.unit), name=WASH),
        Path(streams, stroke=theme("rally_board.wadi.stream"), width=0.4 * land.unit, dash=dash),
    )


def _bed(dice: Random, course: Points, unit: float) -> Outline:
    """It widens downstream, between ragged banks."""
    ahead = np.gradient(course, axis=0)
    side = ahead[:, ::-1] * (1, -1) / np.hypot(*ahead.T)[:, None]
    widths = np.linspace(0.25, 1, len(course))[:, None] * _HALF_WIDTH * unit
    left, right = (side * widths * np.array([[dice.uniform(0.65, 1.35)] for _ in course]) for _ in range(2))
    return rounded(np.vstack([course + left, (course - right)[::-1]]))
