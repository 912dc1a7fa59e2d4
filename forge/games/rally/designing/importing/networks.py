"""Graphs from other programs, whose nodes and edges have attributes of their own."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np
import shapely

from forge.diagnostics import InputError, error
from forge.games.rally.designing.importing.survey import Place, Survey
from forge.geometry import Point, Points
from forge.reading.source import is_null
from forge.reading.values import MAX_COORDINATE

_Attributes = dict[str, Any]

_DEGREES = (("lon", "lat"), ("lng", "lat"), ("long", "lat"), ("longitude", "latitude"))
_PAIRS = ("pos", "position", "coordinates", "coords")
_WGS84 = "4326"
_SERIAL = re.compile(r"(n|v|id|node)?[\W_]*\d[\W\d_]*|[\da-f-]{16,}", re.IGNORECASE)
"""An id that a program has counted out, such as 17, n17 or (1, 7). Any other is a name."""


def read_network(nodes: Iterable[object], edges: Iterable[object], graph: object) -> Survey:
    by_id = {str(node.get("id", number)): node for number, node in enumerate(_lowered(nodes))}
    keys = _position_keys(by_id.values())
    pos = {name: point for name, node in by_id.items() if (point := _position(name, node, keys))}
    lines, streets, broken = [], defaultdict[str, list[Point]](list), 0
    joined = set()
    for edge in _lowered(edges):
        first, last = pos.get(str(edge.get("source"))), pos.get(str(edge.get("target")))
        if not (first and last):
            broken += 1
            continue
        line = (first, *_between(edge, first, last), last)
        if len(set(line)) > 1 and line not in joined and line[::-1] not in joined:
            joined.add(line)
            lines.append(np.array(line))
        streets[_name(edge)].append(first)
    names = {node: _name(by_id[node]) or ("" if _SERIAL.fullmatch(node) else node) for node in pos}
    places = [Place(pos[node], name) for node, name in names.items() if name or not lines]
    places = places or _street_places(streets)
    (whole,) = _lowered([graph])
    degrees = keys in _DEGREES or _look_like_degrees(np.array(list(pos.values())), str(whole.get("crs", "")))
    survey = Survey(lines, places, degrees, name=_name(whole))
    if unplaced := len(by_id) - len(pos):
        survey = survey.remarking(f"Nodes left out because they have no position: {unplaced}.")
    return survey.remarking(f"Edges left out because an end has no position: {broken}.") if broken else survey


def _street_places(streets: Mapping[str, list[Point]]) -> list[Place]:
    """Where nodes have no names, each street names a junction halfway along it, the longest street first."""
    longest = sorted(filter(None, streets), key=lambda name: -len(streets[name]))
    return [Place(sorted(streets[name])[len(streets[name]) // 2], name) for name in longest]


def _lowered(entries: Iterable[object]) -> Iterator[_Attributes]:
    """Without the attributes that are empty."""
    for entry in entries:
        given = entry.items() if isinstance(entry, dict) else [("id", entry)]
        yield {str(key).lower(): value for key, value in given if not is_null(value) and value != ""}


def _name(entry: _Attributes) -> str:
    """OSMnx gives a street with several names as a list, or as the text of one."""
    name = entry.get("label") or entry.get("name") or ""
    if isinstance(name, list):
        name = name[0]
    listed = re.match(r"""\[(['"])(.*?)\1""", str(name))
    return listed[2] if listed else str(name)


def _position_keys(nodes: Iterable[_Attributes]) -> tuple[str, ...]:
    """Of the usual ways to give a position, the one that most nodes use."""
    ways = [("x", "y"), *((key,) for key in _PAIRS), *_DEGREES]
    return max(ways[::-1], key=lambda keys: sum(keys[0] in node and keys[-1] in node for node in nodes))


def _position(name: str, node: _Attributes, keys: tuple[str, ...]) -> Point | None:
    if not all(key in node for key in keys):
        return None
    given = node[keys[0]] if len(keys) == 1 else [node[key] for key in keys]
    point = _point(given)
    if point is None or (keys in _DEGREES and abs(point[1]) > 90):
        message = f"The node '{name[:40]}' has {' and '.join(keys)} {str(given)[:60]}, which is no position."
        raise InputError(error("bad-position", message, "Give two numbers: east, then north."))
    return point


def _point(given: Any) -> Point | None:
    """From a list, a mapping, or text such as '(1, 2)'."""
    if isinstance(given, dict):
        given = given.get("x"), given.get("y")
    if isinstance(given, str):
        given = re.split(r"[,\s]+", given.strip("()[]! "))
    try:
        x, y = map(float, given[:2])
    except (TypeError, ValueError, OverflowError):
        return None
    return (x, y) if abs(x) <= MAX_COORDINATE and abs(y) <= MAX_COORDINATE else None


def _between(edge: _Attributes, first: Point, last: Point) -> list[Point]:
    """An edge's bends: OSMnx's geometry, or a track file's via."""
    bends = edge.get("via")
    if isinstance(text := edge.get("geometry"), str) and text.startswith("LINESTRING"):
        bends = shapely.get_coordinates(shapely.from_wkt(text, on_invalid="ignore")).tolist()
    points = [point for point in map(_point, bends) if point] if isinstance(bends, list) else []
    # An undirected graph may have swapped the edge's ends.
    ends = np.array([points[0], points[-1]] if points else [first, last])
    return points if np.abs(ends - (first, last)).sum() <= np.abs(ends - (last, first)).sum() else points[::-1]


def _look_like_degrees(points: Points, crs: str) -> bool:
    """A drawing begins near zero or has whole numbers. A region lies farther from the equator than it is tall."""
    if not len(points) or np.any(np.abs(points) > (180, 90)):
        return False
    if crs:
        return _WGS84 in crs
    return bool(np.any(points % 1) and abs(points[:, 1].mean()) > np.ptp(points[:, 1]))
