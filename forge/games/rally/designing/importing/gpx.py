"""GPX 1.0 and 1.1: tracks, routes and waypoints. Times, heights and vendors' extensions are not read."""

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

import numpy as np

from forge.diagnostics import InputError, error
from forge.games.rally.designing.importing.survey import Place, Survey
from forge.geometry import Point


def read_gpx(root: Element) -> Survey:
    places = list(_places(root.iterfind("{*}wpt")))
    lines, titles = [], []
    for title, points in _journeys(root):
        passed = list(_places(points))
        places += [place for place in passed if place.name or len(passed) == 1]
        if len(passed) > 1:
            lines.append(np.array([place.pos for place in passed]))
            titles.append(title)
    names = [_name(head) for head in (root, *root.iterfind("{*}metadata"))] + titles * (len(set(titles)) == 1)
    return Survey(lines, places, degrees=True, titles=titles, name=next(filter(str.strip, names), ""))


def _journeys(root: Element) -> Iterator[tuple[str, Iterable[Element]]]:
    for track in root.iterfind("{*}trk"):
        title = _name(track)
        for segment in track.iterfind("{*}trkseg"):
            yield title, segment.iterfind("{*}trkpt")
    for route in root.iterfind("{*}rte"):
        yield _name(route), route.iterfind("{*}rtept")


def _name(element: Element) -> str:
    return next((child.text or "" for child in element if child.tag.rpartition("}")[2] == "name"), "")


def _places(points: Iterable[Element]) -> Iterator[Place]:
    """Receivers and roadbook editors write 0, 0 for a point without a position."""
    for point in points:
        if (pos := _position(point)) != (0, 0):
            yield Place(pos, _name(point))


def _position(point: Element) -> Point:
    lon, lat = point.get("lon", "0"), point.get("lat", "0")
    try:
        pos = float(lon.replace(",", ".")), float(lat.replace(",", "."))
        if abs(pos[0]) <= 360 and abs(pos[1]) <= 90:
            return pos
    except ValueError:
        pass
    message = f"A point has lat '{lat[:30]}' and lon '{lon[:30]}', which is no place on Earth."
    raise InputError(error("bad-position", message, "Both are decimal degrees, and lat is from -90 to 90."))
