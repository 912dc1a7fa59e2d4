"""What KML and GeoJSON share: points, lines and areas, whose names and tags tell what they are."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from forge.games.rally.designing.importing.names import is_cue, is_river, is_way, kind_of_area, title
from forge.games.rally.designing.importing.survey import LAKE, Feature, Journey, NamedPoint, Survey
from forge.games.rally.track.landscapes.schema import RIVER
from forge.geometry import Points

_KIND_TAGS = ("kind", "natural", "landuse", "water", "waterway", "type", "class", "fclass", "category", "featurecla")
_NO_ROADS = {"railway", "boundary", "building", "power", "barrier", "natural", "landuse", "leisure"}
"""Keys by which OpenStreetMap marks a line that nobody drives."""
_CLEARLY = 40
"""Of 255: by this much a colour's blue or green must exceed its red."""


@dataclass
class Placemark:
    """A placemark of KML, or a feature of GeoJSON. Its coordinates are rows of x, y and a height or NaN."""

    name: str
    tags: Mapping[str, str]
    folder: str = ""
    colour: str = ""
    """As rrggbb."""
    recorded: bool = False
    points: list[Points] = field(default_factory=list)
    lines: list[Points] = field(default_factory=list)
    areas: list[Points] = field(default_factory=list)
    holes: int = 0

    @property
    def told(self) -> list[str]:
        return [self.tags[key] for key in _KIND_TAGS if key in self.tags]

    @property
    def area_kind(self) -> str:
        return kind_of_area([*self.told, self.name, self.folder]) or self._kind_by_colour()

    def _kind_by_colour(self) -> str:
        try:
            red, green, blue = bytes.fromhex(self.colour)
        except ValueError:
            return ""
        return "" if max(green, blue) < red + _CLEARLY else LAKE if blue >= green else "woods"

    @property
    def is_waterway(self) -> bool:
        return "waterway" in self.tags or any(map(is_river, self.told)) or any(t.lower() == "water" for t in self.told)

    @property
    def is_named_as_river(self) -> bool:
        driven = self.recorded or "highway" in self.tags or any(map(is_way, (self.name, self.folder, *self.told)))
        return not driven and (is_river(self.name) or is_river(self.folder))


def survey_of(marks: list[Placemark], name: str, crs: str) -> Survey:
    for mark in marks:
        # OpenStreetMap and many drawing tools give an area as a line that closes.
        if mark.lines and kind_of_area(mark.told) and not mark.is_waterway and all(map(_closes, mark.lines)):
            mark.areas, mark.lines = mark.areas + mark.lines, []
    ways, rivers, guessed, others = _sorted_lines([mark for mark in marks if mark.lines])
    areas = [(mark, mark.area_kind) for mark in marks if mark.areas]
    unknown = [mark for mark, kind in areas if not kind]
    points = [(mark.name, point) for mark in marks if not (mark.lines or mark.areas) for point in mark.points]
    if not ways and len(points) < 2:
        # With nothing else to drive, an area is a loop.
        ways, unknown = [Placemark(mark.name, {}, lines=mark.areas) for mark in unknown], []
    features = [Feature(kind, area, mark.name) for mark, kind in areas if kind for area in _polygons(mark.areas)]
    features += [Feature(RIVER, line, mark.name) for mark in rivers + guessed for line in _strings(mark.lines)]
    streets = 2 * sum("highway" in mark.tags for mark in ways) > len(ways) > 1
    journeys = [Journey(mark.name, [line[:, :2] for line in mark.lines], not mark.recorded) for mark in ways]
    measured = [line for mark in ways for line in mark.lines] + [point for _, point in points]
    heights = np.vstack([np.empty((0, 3)), *(line for line in measured if line[:, 2].any())])
    survey = Survey(
        journeys=[] if streets else journeys,
        roads=[part for journey in journeys for part in journey.parts if len(part) > 1] if streets else [],
        places=[NamedPoint((x, y), title([name]) * (not is_cue(name))) for name, (x, y) in _spots(points)],
        features=features,
        heights=heights[np.isfinite(heights[:, 2])],
        crs=crs,
        name=name,
    )
    hint = "To drive one as a stage, put 'road' or 'stage' in its name."
    survey = survey.noting("read-as", "Lines taken for rivers by their names", _names(guessed), hint)
    hint = "To draw one, put lake, woods, town or field in its name."
    survey = survey.noting("left-out", "Areas left out because their kind is unknown", _names(unknown), hint)
    hint = "Railways, borders, buildings and the like are not drawn."
    survey = survey.noting("left-out", "Lines left out because they are no roads", _names(others), hint)
    holes = sum(mark.holes for mark, kind in areas if kind)
    survey = survey.noting("left-out", "Islands and clearings left out", holes, "Add each as a feature of its own.")
    cues = [name for name, _ in points if is_cue(name)]
    return survey.noting("left-out", "Turn cues, which are no place names", cues, "Give the point another name.")


def _sorted_lines(marks: list[Placemark]) -> tuple[list[Placemark], list[Placemark], list[Placemark], list[Placemark]]:
    """Ways, rivers by their tags, rivers by their names, and the rest. A name never takes the last way."""
    ways, rivers, guessed, others = list[Placemark](), list[Placemark](), list[Placemark](), list[Placemark]()
    for mark in marks:
        if mark.is_waterway:
            rivers.append(mark)
        elif "highway" not in mark.tags and not _NO_ROADS.isdisjoint(mark.tags):
            others.append(mark)
        else:
            (guessed if mark.is_named_as_river else ways).append(mark)
    return (ways, rivers, guessed, others) if ways else (guessed, rivers, [], others)


def _spots(points: Iterable[tuple[str, Points]]) -> list[tuple[str, list[float]]]:
    return [(name, spot) for name, rows in points for spot in rows[:, :2].tolist()]


def _names(marks: Iterable[Placemark]) -> list[str]:
    return [mark.name for mark in marks]


def _closes(line: Points) -> bool:
    return len(line) > 3 and bool(np.all(line[0, :2] == line[-1, :2]))


def _polygons(rings: Iterable[Points]) -> list[BaseGeometry]:
    return [shapely.Polygon(ring[:, :2]) for ring in rings if len(ring) > 3 or len(np.unique(ring[:, :2], axis=0)) > 2]


def _strings(lines: Iterable[Points]) -> list[BaseGeometry]:
    return [shapely.LineString(line[:, :2]) for line in lines if len(line) > 1]
