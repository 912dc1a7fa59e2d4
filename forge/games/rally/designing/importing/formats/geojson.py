"""GeoJSON: RFC 7946, and the `crs` of the specification before it."""

import math
from typing import Any

import numpy as np

from forge.diagnostics import InputError, error
from forge.games.rally.designing.importing.formats.marks import Placemark, survey_of
from forge.games.rally.designing.importing.globe import DEGREES, on_earth
from forge.games.rally.designing.importing.names import title
from forge.games.rally.designing.importing.survey import Survey
from forge.geometry import Points
from forge.reading.values import MAX_COORDINATE
from forge.reading.yaml_file import MAX_DEPTH

_SHAPES = ("Point", "MultiPoint", "LineString", "MultiLineString", "Polygon", "MultiPolygon")
_TYPES = ("FeatureCollection", "Feature", "GeometryCollection", *_SHAPES)
_NAMES = ("name", "title", "label", "stage")


def is_geojson(data: Any) -> bool:
    """A list of features counts too."""
    first = data[0] if isinstance(data, list) and data else data
    return isinstance(first, dict) and first.get("type") in _TYPES


def read_geojson(data: Any) -> Survey:
    whole = data if isinstance(data, dict) else {"type": "FeatureCollection", "features": data}
    features = whole.get("features") if whole["type"] == "FeatureCollection" else [whole]
    if not isinstance(features, list):
        raise InputError(error("bad-geojson", "The FeatureCollection has no list of 'features'.", "Export it again."))
    crs = str(_mapping(_mapping(whole.get("crs")).get("properties")).get("name") or DEGREES)
    crs = DEGREES if crs.upper().endswith("CRS84") else crs
    marks = [_mark(_mapping(feature), number, crs) for number, feature in enumerate(features, 1)]
    names = (_mapping(part).get("name") for part in (whole, whole.get("properties")))
    survey = survey_of(marks, title(name for name in names if isinstance(name, str)), crs)
    empty = [mark.name for mark in marks if not (mark.points or mark.lines or mark.areas)]
    return survey.noting("left-out", "Features left out because they have no position", empty, "Give each a geometry.")


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _mark(feature: dict[str, Any], number: int, crs: str) -> Placemark:
    given = _mapping(feature.get("properties"))
    # Overpass keeps OpenStreetMap's tags one level down.
    entries = (given | _mapping(given.get("tags"))).items()
    tags = {key.lower(): str(value) for key, value in entries if isinstance(value, str | int | float) and value != ""}
    name = next((tags[key].strip() for key in _NAMES if key in tags), "")
    recorded = tags.get("_gpxtype") == "trk" or "coordTimes" in given or "coordinateProperties" in given
    mark = Placemark(name, tags, colour=tags.get("fill", "").lstrip("#"), recorded=recorded)
    which = f"Feature {number}" + f" ('{name[:40]}')" * bool(name)
    try:
        _add(mark, feature if feature.get("type") in _TYPES[2:] else feature.get("geometry"), MAX_DEPTH)
    except (TypeError, ValueError, LookupError, OverflowError) as cause:
        hint = 'A geometry is like {"type": "LineString", "coordinates": [[7.42, 43.73], [7.43, 43.75]]}.'
        message = f"{which} has a geometry whose type is unknown, or whose coordinates do not fit it."
        raise InputError(error("bad-geojson", message, hint)) from cause
    if crs == DEGREES and not all(on_earth(rows[:, :2]) for rows in (*mark.points, *mark.lines, *mark.areas)):
        hint = "GeoJSON gives longitude first, then latitude from -90 to 90. Export it as EPSG:4326, or with its 'crs'."
        raise InputError(error("bad-position", f"{which} has coordinates that are no place on Earth.", hint))
    return mark


def _add(mark: Placemark, geometry: Any, depth: int) -> None:
    if geometry is None:
        return
    kind = geometry["type"]
    if kind == "GeometryCollection" and depth:
        for part in geometry["geometries"]:
            _add(mark, part, depth - 1)
        return
    if kind not in _SHAPES:
        raise ValueError(kind)
    for part in filter(None, geometry["coordinates"] if kind.startswith("Multi") else [geometry["coordinates"]]):
        if kind.endswith("Point"):
            mark.points.append(_rows([part]))
        elif kind.endswith("LineString"):
            mark.lines.append(_rows(part))
        else:
            mark.areas.append(_rows(part[0]))
            mark.holes += len(part) - 1


def _rows(positions: Any) -> Points:
    rows = np.array([(x, y, *rest, math.nan)[:3] for x, y, *rest in positions], float).reshape(-1, 3)
    if not np.all(np.abs(rows[:, :2]) <= MAX_COORDINATE):
        raise ValueError
    return rows
