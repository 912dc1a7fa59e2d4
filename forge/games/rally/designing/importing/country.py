"""The land around the roads, as the track file has it: a landscape, features and elevations."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from forge.games.rally.designing.drafting import STEP_MM
from forge.games.rally.designing.importing.names import known
from forge.games.rally.designing.importing.survey import LAKE, Feature, Survey
from forge.games.rally.track.landscapes.schema import RIVER, Landscape
from forge.geometry import Points

_MOST_FEATURES = 300
_SMALLEST = 1.5
"""In steps, or square steps. A smaller area is drawn this large if it has a name."""
_DETAIL = 0.1
_BEYOND = 4
"""Steps past the outermost dots, which is past the board's edge."""
_FLAT_METRES = 10
_HEIGHTS_APART, _MOST_HEIGHTS = 2, 600
_ON_LAND = (-450, 8900)
"""Metres. Receivers write other numbers for a height that they do not know."""


def landscape_for(survey: Survey, hairpins: float) -> tuple[str, str]:
    """With the reason. `hairpins` are those of a usual stage."""
    rules, metres = known()["landscapes"], _measured(survey.heights)[:, 2]
    low, high = np.percentile(metres, (2, 98)) if len(metres) else (0, 0)
    facts = [f"{low:,.0f} to {high:,.0f} m high"] if len(metres) else []
    steep = high - low >= rules["mountain_relief"]
    if survey.where:
        lon, lat = survey.where
        facts.insert(0, f"at {abs(lat):.0f}° {'north' if lat >= 0 else 'south'}")
        belt = rules["desert_belt"][0] <= abs(lat) <= rules["desert_belt"][1]
        if not rules["tundra_south"] < lat < rules["tundra_from"]:
            return "tundra", f"The place lies {', '.join(facts)}"
        dry = _within(rules["dry"], lon, lat) or (belt and not _within(rules["wet"], lon, lat))
        # A desert may lie high, and has ranges of its own.
        if dry and not (steep and high >= rules["mountain_height"]) and high < 1.5 * rules["mountain_height"]:
            return "desert", f"The place lies in dry country {', '.join(facts)}"
    if not len(metres) and hairpins >= rules["mountain_hairpins"]:
        return "mountain", "The file has no heights, but its roads are full of hairpins"
    if not facts:
        return "desert", "The file tells neither latitude nor heights"
    return "mountain" if steep or high >= rules["mountain_height"] else "forest", f"The place lies {', '.join(facts)}"


def _within(boxes: Sequence[Sequence[float]], lon: float, lat: float) -> bool:
    return any(west <= lon <= east and south <= lat <= north for west, south, east, north in boxes)


def _measured(heights: Points) -> Points:
    """Heights that are all zero were never measured."""
    real: Points = heights[(heights[:, 2] > _ON_LAND[0]) & (heights[:, 2] < _ON_LAND[1]) & (heights[:, 2] != 0)]
    return real


def elevations(survey: Survey, dots: Points) -> tuple[list[int], ...]:
    """One for each small square of the board that has any: the middle one, as a receiver's heights jump about."""
    low, high, heights = dots.min(axis=0), dots.max(axis=0), _measured(survey.heights)
    heights = heights[np.all((heights[:, :2] > low - 2) & (heights[:, :2] < high + 2), axis=1)]
    heights, apart = heights[np.argsort(heights[:, 2], kind="stable")], float(_HEIGHTS_APART)
    while True:
        squares = np.floor((heights[:, :2] - low) / apart) @ (1 << 20, 1)
        order = np.argsort(squares, kind="stable")
        _, firsts, counts = np.unique(squares[order], return_index=True, return_counts=True)
        if len(firsts) <= _MOST_HEIGHTS:
            break
        apart *= 1.3
    middle = heights[order[firsts + counts // 2]]
    if len(middle) < 3 or np.ptp(middle[:, 2]) < _FLAT_METRES:
        return ()
    return _whole(np.c_[(middle[:, :2] - low) * STEP_MM, middle[:, 2]])


def _whole(rows: Points) -> tuple[list[int], ...]:
    return tuple(np.rint(rows).astype(int).tolist())


def features(survey: Survey, dots: Points, landscape: Landscape) -> list[dict[str, Any]]:
    """The largest of those on the board, the areas first and the water on top."""
    low, high = dots.min(axis=0), dots.max(axis=0)
    board, paper = shapely.box(*(low - 1), *(high + 1)), shapely.box(*(low - _BEYOND), *(high + _BEYOND))
    drawable = (feature for feature in survey.features if feature.kind in (RIVER, *landscape.countries))
    seen = [part for feature in drawable for part in _parts(feature, board, paper)]
    largest = sorted(seen, key=lambda part: -(part.shape.area or part.shape.length))[:_MOST_FEATURES]
    entries, named = [], set()
    for kind, shape, name in sorted(largest, key=lambda part: (part.kind == RIVER, part.kind == LAKE)):
        line = shape.exterior if isinstance(shape, shapely.Polygon) else shape
        points = _whole((shapely.get_coordinates(line.simplify(_DETAIL)) - low) * STEP_MM)
        label = {"label": name} if name and (kind, name) not in named else {}
        named.add((kind, name))
        entries.append({"kind": kind} | label | ({"line": points} if kind == RIVER else {"outline": points[:-1]}))
    return entries


def _parts(feature: Feature, board: BaseGeometry, paper: BaseGeometry) -> Iterator[Feature]:
    if not feature.shape.envelope.intersects(board):
        return
    shape = shapely.make_valid(feature.shape)
    if feature.name and 0 < shape.area < _SMALLEST:
        shape = shape.centroid.buffer(0.8) if shape.length < 4 else shape.buffer(0.4)
    shape = shape.intersection(paper)
    if feature.kind == RIVER:
        shape = shapely.line_merge(shape, directed=True)
    for part in shapely.get_parts(shapely.get_parts(shape)):
        if (part.length if feature.kind == RIVER else part.area) >= _SMALLEST and part.intersects(board):
            yield Feature(feature.kind, part, feature.name)
