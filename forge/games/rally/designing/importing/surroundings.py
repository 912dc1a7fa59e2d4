"""What lies around the journeys goes along with the nearest district: places, features and heights."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from forge.games.rally.designing.importing.hairpins import Drawn
from forge.games.rally.designing.importing.journeys import extent
from forge.games.rally.designing.importing.survey import Feature, NamedPoint, Survey
from forge.geometry import Points

Shapes = NDArray[np.object_]

_ON_THE_ROAD = 2.5
_BESIDE, _IN_SIGHT = 5, 10
"""Steps from a journey: where far things are moved to, and how much of the land around it is kept for them."""
_FEW = 8
"""Places and features, and four more for each journey, are few enough for each to get its room."""


@dataclass
class District:
    numbers: list[int]
    """Of its journeys."""
    true: BaseGeometry
    """Their lines, in the survey's units."""
    scale: float
    lines: list[Drawn]
    move: Points

    def placed(self, points: Points) -> Points:
        return points * self.scale + self.move

    @property
    def shape(self) -> BaseGeometry:
        return shapely.MultiLineString([line.line + self.move for line in self.lines])


def _nearest(districts: Sequence[District], shapes: Shapes) -> tuple[NDArray[np.intp], Points]:
    """For each shape its district, and the steps to that district's journeys."""
    gaps = np.array([shapely.distance(district.true, shapes) for district in districts])
    owners = gaps.argmin(axis=0)
    return owners, gaps.min(axis=0) * np.array([district.scale for district in districts])[owners]


def drawn_nearer(survey: Survey, districts: Sequence[District]) -> tuple[Survey, list[list[BaseGeometry]]]:
    """The land shrinks toward a few far places and features too. Also gives the room kept for them."""
    things = np.array(
        [*(shapely.Point(p.pos) for p in survey.places[:500]), *(f.shape for f in survey.features)], object
    )
    owners, gaps = _nearest(districts, things)
    extras: list[list[BaseGeometry]] = [[] for _ in districts]
    if np.sum(gaps[: len(survey.places)] > _ON_THE_ROAD) + len(survey.features) > _FEW + 4 * len(survey.journeys):
        return survey, extras
    whole, moved = np.vstack(survey.lines), []
    names = [place.name for place in survey.places[:500]] + [feature.name for feature in survey.features]
    for number, (owner, gap) in enumerate(zip(owners, gaps, strict=True)):
        district, thing = districts[owner], things[number]
        if gap / district.scale > 1.5 * extent(whole):
            continue
        inside = len(districts) == 1 and district.true.envelope.contains(thing.centroid)
        if gap > (_IN_SIGHT - 2 if len(districts) == 1 else _BESIDE) and not inside:
            things[number] = thing = _nearer(thing, district.true, gap, np.delete(things, number))
            moved.append(names[number])
        seen = shapely.make_valid(shapely.transform(thing, district.placed))
        extras[owner].append(seen.intersection(district.shape.buffer(_IN_SIGHT if seen.area else _IN_SIGHT - 2)))
    spots, shapes = np.split(things, [len(things) - len(survey.features)])
    places = [NamedPoint((spot.x, spot.y), place.name) for spot, place in zip(spots, survey.places, strict=False)]
    features = [feature._replace(shape=shape) for feature, shape in zip(survey.features, shapes, strict=True)]
    near = replace(survey, places=places + survey.places[500:], features=features)
    what, hint = "Places and features drawn nearer to the stages than they lie", "Move them in the track, if you like."
    return near.noting("redrawn", what, moved, hint), extras


def _nearer(thing: BaseGeometry, roads: BaseGeometry, gap: float, others: Shapes) -> BaseGeometry:
    """Straight toward the roads, which are `gap` steps away, and aside if it would lie on another."""
    start, end = shapely.get_coordinates(shapely.shortest_line(thing, roads)) @ (1, 1j)
    spots = (far * np.exp(1j * turn) for far in (_BESIDE, _IN_SIGHT - 2) for turn in (0, 0.7, -0.7, 1.2, -1.2))
    moves = (end - start + (start - end) / gap * spot for spot in spots)
    moved = [shapely.affinity.translate(thing, move.real, move.imag) for move in moves]
    return min(moved, key=lambda shape: np.sum(shapely.dwithin(others, shape, abs(start - end) / gap)))


def carried_along(survey: Survey, districts: Sequence[District], land: BaseGeometry) -> tuple[Survey, list[NamedPoint]]:
    """With its places, features and heights where their districts lie. Places off the road are given apart."""
    on_road, off_road, features, heights = dict[int, NamedPoint](), dict[int, NamedPoint](), list[Feature](), []
    spots = np.reshape([place.pos for place in survey.places], (-1, 2))
    owners, gaps = _nearest(districts, np.asarray(shapely.points(spots)))
    for number, (district, ground) in enumerate(zip(districts, _grounds(districts, land), strict=True)):
        own = np.flatnonzero((owners == number) & (gaps <= _ON_THE_ROAD))
        on_road |= _places(survey, own, _on_the_road(survey, district, spots[own]))
        own = np.flatnonzero((owners == number) & (gaps > _ON_THE_ROAD))
        own = own[shapely.contains_xy(ground.intersection(land), *district.placed(spots[own]).T)]
        off_road |= _places(survey, own, district.placed(spots[own]))
        features += _features(survey, district, ground)
        points = district.placed(survey.heights[:, :2])
        heights.append(np.column_stack([points, survey.heights[:, 2]])[shapely.contains_xy(ground, *points.T)])
    places = [on_road[number] for number in sorted(on_road)]
    moved = replace(survey, places=places, features=features, heights=np.vstack(heights))
    return moved, [off_road[number] for number in sorted(off_road)]


def _grounds(districts: Sequence[District], land: BaseGeometry) -> list[BaseGeometry]:
    """For each district, the part of the board and its margin that is nearer to it than to any other."""
    paper = land.buffer(_BESIDE, join_style="mitre")
    if len(districts) == 1:
        return [paper]
    points = [np.unique(shapely.get_coordinates(district.shape)[::4].round(), axis=0) for district in districts]
    cells = shapely.voronoi_polygons(shapely.multipoints(np.vstack(points)), extend_to=paper, ordered=True)
    own = np.split(shapely.make_valid(shapely.get_parts(cells)), np.cumsum([len(some) for some in points])[:-1])
    return [shapely.union_all(some).intersection(paper) for some in own]


def _places(survey: Survey, numbers: NDArray[np.intp], points: Points) -> dict[int, NamedPoint]:
    moved = zip(numbers.tolist(), points.tolist(), strict=True)
    return {number: NamedPoint((x, y), survey.places[number].name) for number, (x, y) in moved}


def _on_the_road(survey: Survey, district: District, spots: Points) -> Points:
    """Each as far along the drawn line as it lies along the true one."""
    points, found = np.asarray(shapely.points(spots)), np.empty_like(spots)
    nearest = shapely.distance(shapely.get_parts(district.true)[:, None], points).argmin(axis=0)
    for index, (number, line) in enumerate(zip(district.numbers, district.lines, strict=True)):
        along = shapely.line_locate_point(shapely.LineString(survey.lines[number]), points[nearest == index])
        found[nearest == index] = np.transpose([np.interp(along * district.scale, line.along, v) for v in line.line.T])
    return found + district.move


def _features(survey: Survey, district: District, ground: BaseGeometry) -> list[Feature]:
    shapes = shapely.transform(np.array([feature.shape for feature in survey.features], object), district.placed)
    near = np.flatnonzero(shapely.intersects(shapely.envelope(shapes), ground))
    seen = zip(near, shapely.intersection(shapely.make_valid(shapes[near]), ground.buffer(1)), strict=True)
    return [survey.features[number]._replace(shape=shape) for number, shape in seen if not shape.is_empty]
