"""Journeys laid out in steps. Those that lie together are a district, with one scale and with true distances."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple

import networkx as nx
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from forge.diagnostics import InputError, error
from forge.games.rally.designing.importing.hairpins import drawn
from forge.games.rally.designing.importing.journeys import extent, length, same_road, simplified, winding
from forge.games.rally.designing.importing.packing import GAP, packed, sheets_for
from forge.games.rally.designing.importing.surroundings import District, Shapes, carried_along, drawn_nearer
from forge.games.rally.designing.importing.survey import NamedPoint, Survey
from forge.games.rally.track.schema import MAX_STAGES
from forge.geometry import Points
from forge.track.schema import MAX_BOARD_MM

_STEPS = (52, 42)
"""Of a stage by default: when it is alone, and when there are many."""
_SHORTEST = (10, 30)
"""Steps of a district's shortest stage: when short ones are asked for, and else."""
_UNLIKE = 3.2
"""Journeys whose lengths differ more need scales of their own."""
_LONGEST_DISTRICT = (125, 70)
"""Steps across: as a rule, and for the pieces of a long tour."""
_ROOM_TO_WIND = 6
"""Steps for the square of a line's winding, which keeps its strands about three steps apart."""
_SHEETS = ((1, 4, 9, MAX_STAGES), (6, 16, 16, 100))
"""For so many stages, the sheets on which they are shrunk to fit."""
_CLOSE = GAP + 1
WIDEST = 190
"""Steps across the largest board, less room for side roads."""
_PAD, _NARROWEST = 5, 17


class _Trial(NamedTuple):
    zoom: float
    near: float = _CLOSE
    """Journeys that come within so many steps of each other stay as they lie."""
    leeway: float = 1
    """For the bearings between districts."""
    sheets: float = math.inf


_SAVING = (_Trial(1), _Trial(0.88), _Trial(0.76, 1))
_SAVING_HARDER = (_Trial(0.68, 1, 1.2), _Trial(0.62, 0, 1.4), _Trial(0.56, 0, 2))
"""For many stages, which may be short."""
_MANY = 12
"""More stages than this make a long game even when they are short."""
_AT_LAST = (1, 0.8, 0.5)
"""Zooms, for any number of sheets up to the largest board."""


@dataclass(frozen=True)
class Map:
    survey: Survey
    """In steps, with the places that lie on its journeys."""
    off_road: list[NamedPoint]
    land: BaseGeometry
    """The rectangle that roads may fill."""
    packed: bool
    """Whether that rectangle was chosen to fill its sheets."""
    hairpins: int
    """Of the true lines, drawn or not."""


def laid_out(survey: Survey, stages: Sequence[int], steps: int | None, zoom: float | None, rng: random.Random) -> Map:
    """Each journey is long enough for its `stages`. Unless a size is asked for, it all shrinks to save sheets."""
    for trial in _trials(sum(stages), zoom or (1 if steps else None)):
        districts = _districts(survey, stages, steps, trial.zoom, trial.near)
        near, extras = drawn_nearer(survey, districts)
        shapes = [shapely.union_all([d.shape, *extra]) for d, extra in zip(districts, extras, strict=True)]
        if len(districts) == 1:
            if sheets_for(_size(shapes[0]) + 2 * _PAD) <= trial.sheets:
                break
            continue
        truth = shapely.get_coordinates(shapely.centroid([district.true for district in districts]))
        if (moves := packed(shapes, truth, trial.sheets, trial.leeway, rng)) is not None:
            for district, move in zip(districts, moves, strict=True):
                district.move = move
            break
    else:
        message = f"The stages do not fit on a board of {MAX_BOARD_MM / 1000:g} m on a side."
        raise InputError(error("import-failed", message, "Ask for fewer --stages, --steps or --dots."))
    return _map(near, districts, extras)


def _trials(stages: int, zoom: float | None) -> list[_Trial]:
    if zoom:
        return [_Trial(zoom * share) for share in _AT_LAST]
    saving = [*_SAVING[2 * (stages > _MANY) :], *_SAVING_HARDER * (stages > _SHEETS[0][1])]
    at_last = _trials(stages, saving[-1].zoom)
    return [trial._replace(sheets=_most_sheets(stages)) for trial in saving] + at_last


def _most_sheets(stages: int) -> float:
    return float(np.interp(stages, *_SHEETS))


def _size(shape: BaseGeometry | Shapes) -> Points:
    size: Points = np.ptp(shapely.get_coordinates(shape), axis=0)
    return size


def _districts(survey: Survey, stages: Sequence[int], steps: int | None, zoom: float, near: float) -> list[District]:
    lines = [simplified(line, extent(line) / 400) for line in survey.lines]
    lengths = np.array([length(simplified(line, extent(line) / 80)) for line in lines])
    usual = zoom * (steps or np.interp(sum(stages), (1, 6), _STEPS))
    each = lengths / stages
    wanted = usual * np.array(stages) * (1 if steps else np.clip(np.sqrt(each / np.median(each)), 0.85, 1.4))
    room = _ROOM_TO_WIND * max(0.5, 0 if steps else zoom) * np.array([winding(line) ** 2 for line in lines]) / lengths
    least = np.clip(0.9 * usual, *_SHORTEST) / each
    shapes, districts = np.array([shapely.LineString(line) for line in lines]), []
    for numbers in _together(shapes, each, wanted / lengths, near):
        own, true = [survey.lines[number] for number in numbers], shapely.MultiLineString(list(shapes[numbers]))
        scale = wanted[numbers].sum() / lengths[numbers].sum()
        # Hairpins lengthen a line and dots cut its corners. By how much shows only at about the right scale.
        trial = np.array([drawn(line * scale, same_road(line, survey) * scale).steps for line in own])
        growth = np.clip(trial / (scale * lengths[numbers]), 0.8, 1.3)
        scale = max(scale / np.average(growth, weights=trial), *(least[numbers] / growth), *room[numbers])
        scale = min(scale, WIDEST / _size(true).max())
        drawings = [drawn(line * scale, same_road(line, survey) * scale) for line in own]
        districts.append(District(numbers, true, scale, drawings, np.zeros(2)))
    return districts


def _together(shapes: Shapes, lengths: Points, scales: Points, near: float) -> list[list[int]]:
    """Journeys that come within `near` steps of each other, or of which one goes on where the other ends."""

    def size(numbers: list[int]) -> Points:
        return _size(shapes[numbers]) * float(np.median(scales[numbers])) * 0.85

    # A long tour in one piece would leave most of its board empty.
    whole = size(list(range(len(shapes))))
    fits = whole.max() < _LONGEST_DISTRICT[0] and sheets_for(whole + 2 * _PAD) <= _most_sheets(len(shapes) + 10)
    longest = _LONGEST_DISTRICT[not fits and len(shapes) > _SHEETS[0][1]]
    pairs = combinations(range(len(shapes)), 2)
    gaps = sorted((shapes[a].distance(shapes[b]) * min(scales[a], scales[b]), a, b) for a, b in pairs)
    groups = nx.utils.UnionFind(range(len(shapes)))
    for gap, a, b in gaps:
        both = [number for number in range(len(shapes)) if groups[number] in (groups[a], groups[b])]
        leap = shapely.get_point(shapes[a], -1).distance(shapely.get_point(shapes[b], 0)) * scales[a]
        meet = gap < near or (b == a + 1 and leap < 1)
        if meet and lengths[both].max() < _UNLIKE * lengths[both].min() and size(both).max() < longest:
            groups.union(a, b)
    return sorted(map(sorted, groups.to_sets()))


def _map(survey: Survey, districts: Sequence[District], extras: Sequence[Sequence[BaseGeometry]]) -> Map:
    lines = {n: (d, line) for d in districts for n, line in zip(d.numbers, d.lines, strict=True)}
    journeys = [old._replace(parts=[lines[n][1].line + lines[n][0].move]) for n, old in enumerate(survey.journeys)]
    roads = shapely.multilinestrings([shapely.LineString(journey.line) for journey in journeys])
    kept = [shapely.affinity.translate(e, *d.move) for d, extra in zip(districts, extras, strict=True) for e in extra]
    land = _land(roads, kept, len(districts) > 1)
    survey, off_road = carried_along(survey, districts, land)
    survey = replace(survey, journeys=journeys)
    enlarged = [survey.journeys[number].title for number, (_, line) in sorted(lines.items()) if line.hairpins]
    hint = "As on a road map, a few stand for all. For more of them, raise --steps."
    survey = survey.noting("redrawn", "Journeys whose hairpins are drawn larger than life", enlarged, hint)
    if len(districts) > 1:
        message = f"The journeys lie in {len(districts)} places, each drawn at its own scale, with less land between."
        survey = survey.saying("redrawn", message, "Each keeps its north, and its rough bearing from the others.")
    hairpins = sum(line.found for _, line in lines.values())
    return Map(survey, off_road, land, len(districts) > 1, hairpins)


def _land(roads: BaseGeometry, extras: Sequence[BaseGeometry], packed: bool) -> BaseGeometry:
    """With room for wrong turns on every side, but no more than a short journey deserves."""
    pad = min(GAP / 2 if packed else _PAD, roads.length / 9)
    low, high = shapely.total_bounds([roads.envelope.buffer(pad), *extras]).reshape(2, 2)
    lacking = np.maximum(min(_NARROWEST, roads.length / 2.5) - (high - low), 0) / 2
    return shapely.box(*(low - lacking), *(high + lacking))
