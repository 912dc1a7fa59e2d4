"""GPX 1.0 and 1.1: tracks, routes and waypoints, with their heights and with the shape that Garmin gives a route."""

import math
from collections.abc import Iterable

import numpy as np

from forge.diagnostics import InputError, error
from forge.games.rally.designing.importing.formats.elements import Element, place_of, text_of
from forge.games.rally.designing.importing.globe import DEGREES
from forge.games.rally.designing.importing.names import is_counted, is_cue, title
from forge.games.rally.designing.importing.survey import Journey, NamedPoint, Survey
from forge.geometry import Point, Points


def read_gpx(root: Element) -> Survey:
    points, journeys = _Points(), []
    points.read(root.iterchildren("{*}wpt"), waypoints=True)
    for way in root.iterchildren("{*}trk", "{*}rte"):
        segments = list(way.iterchildren("{*}trkseg"))
        parts = [points.read(part.iter("{*}trkpt", "{*}rtept", "{*}rpt")) for part in segments or [way]]
        journeys.append(Journey(text_of(way, "name"), [part for part in parts if len(part)], planned=not segments))
    name = title(text_of(head, "name") for head in (root, *root.iterchildren("{*}metadata")))
    survey = Survey(journeys, [], points.places, [], np.reshape(points.heights, (-1, 3)), DEGREES, name=name)
    hint = "Give each a lat and a lon, if it matters."
    survey = survey.noting("left-out", "Points left out because they have no position", points.empty, hint)
    hint = "To name a place, add a waypoint there."
    return survey.noting("left-out", "Turn cues and points' numbers, which are no place names", points.cues, hint)


class _Points:
    def __init__(self) -> None:
        self.places: list[NamedPoint] = []
        self.heights: list[tuple[float, float, float]] = []
        self.cues: list[str] = []
        self.empty = 0

    def read(self, points: Iterable[Element], waypoints: bool = False) -> Points:
        """Their line. Names and heights are kept on the way."""
        line = []
        for point in points:
            # Receivers and roadbook editors write 0, 0 for a point without a position.
            if (pos := _position(point)) == (0, 0):
                self.empty += 1
                continue
            line.append(pos)
            told = {str(child.tag).rpartition("}")[2]: child.text or "" for child in point} if len(point) else {}
            if math.isfinite(height := _number(told.get("ele", ""))):
                self.heights.append((*pos, height))
            name = told.get("name", "").strip()
            if name and (is_cue(name) or is_cue(told.get("type", "")) or (not waypoints and is_counted(name))):
                self.cues.append(name)
                name = ""
            if name or waypoints:
                self.places.append(NamedPoint(pos, name))
        return np.reshape(line, (-1, 2))


def _number(text: str) -> float:
    try:
        return float(text.replace(",", ".")) if text else math.nan
    except ValueError:
        return math.nan


def _position(point: Element) -> Point:
    lon, lat = point.get("lon", ""), point.get("lat", "")
    x, y = _number(lon), _number(lat)
    if abs(x) <= 360 and abs(y) <= 90:
        return x, y
    if {lon.strip().lower(), lat.strip().lower()} & {"", "nan", "null"}:
        return 0, 0
    message = f"A point has lat '{lat[:30]}' and lon '{lon[:30]}', which is no place on Earth."
    hint = "Both are decimal degrees, and lat is from -90 to 90."
    raise InputError(error("bad-position", message, hint, place=place_of(point)))
