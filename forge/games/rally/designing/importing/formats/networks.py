"""Graphs from other programs, whose nodes and edges have attributes of their own."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import shapely

from forge.diagnostics import InputError, error
from forge.games.rally.designing.importing.globe import DEGREES
from forge.games.rally.designing.importing.survey import NamedPoint, Survey
from forge.geometry import Point, Points
from forge.reading.source import is_null
from forge.reading.values import MAX_COORDINATE

_Attributes = dict[str, Any]

_DEGREES = (("lon", "lat"), ("lng", "lat"), ("long", "lat"), ("longitude", "latitude"))
_PAIRS = ("pos", "position", "coordinates", "coords")
_HEIGHTS = ("elevation", "ele", "altitude")
_SERIAL = re.compile(r"(n|v|id|node)?[\W_]*\d[\W\d_]*|[\da-f-]{16,}", re.IGNORECASE)
"""An id that a program has counted out, such as 17, n17 or (1, 7). Any other is a name."""


def read_network(nodes: Iterable[object], edges: Iterable[object], graph: object) -> Survey:
    by_id = {str(node.get("id", number)): node for number, node in enumerate(_lowered(nodes))}
    (whole,) = _lowered([graph])
    links = list(_lowered(edges))
    keys = _position_keys(by_id.values(), any("geometry" in edge or "via" in edge for edge in links))
    pos = {name: point for name, node in by_id.items() if (point := _position(name, node, keys))}
    lines, streets, broken = [], defaultdict[str, list[Point]](list), 0
    joined = set()
    for edge in links:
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
    places = [NamedPoint(pos[node], name) for node, name in names.items() if name or not lines]
    heights = [(*pos[node], high[0]) for node in pos if (high := _height(by_id[node]))]
    survey = Survey([], lines, places or _street_places(streets), [], np.reshape(heights, (-1, 3)), name=_name(whole))
    hint = "Give each node pos: [x, y], or x and y, or lon and lat."
    survey = survey.noting("left-out", "Nodes left out because they have no position", len(by_id) - len(pos), hint)
    survey = survey.noting("left-out", "Edges left out because an end has no position", broken, hint)
    return _located(survey, by_id[next(iter(pos))], keys, str(whole.get("crs", ""))) if pos else survey


def _located(survey: Survey, node: _Attributes, keys: tuple[str, ...], crs: str) -> Survey:
    """With what its coordinates are. Beside projected ones, OSMnx may keep a node's longitude and latitude."""
    if keys in _DEGREES:
        return replace(survey, crs=DEGREES)
    if crs or "drawn" in node:
        return replace(survey, crs=DEGREES if crs.upper() == DEGREES else crs)
    if _look_like_degrees(survey.points):
        hint = "If it is a flat drawing, multiply its positions by 1000."
        return replace(survey, crs=DEGREES).saying("read-as", "The positions are read as longitude and latitude.", hint)
    spots = (_point([node.get(key) for key in pair]) for pair in _DEGREES)
    return replace(survey, where=next(filter(None, spots), None))


def _height(node: _Attributes) -> Point | None:
    return next((_point([node[key], 0]) for key in _HEIGHTS if key in node), None)


def _street_places(streets: Mapping[str, list[Point]]) -> list[NamedPoint]:
    """Where nodes have no names, each street names a junction halfway along it, the longest street first."""
    longest = sorted(filter(None, streets), key=lambda name: -len(streets[name]))
    return [NamedPoint(sorted(streets[name])[len(streets[name]) // 2], name) for name in longest]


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


def _position_keys(nodes: Iterable[_Attributes], bent: bool) -> tuple[str, ...]:
    """Of the usual ways to give a position, the one that most nodes use. Bends go with x and y, not with degrees."""
    ways = [*_DEGREES, *((key,) for key in _PAIRS), ("x", "y")]
    used = {keys: sum(keys[0] in node and keys[-1] in node for node in nodes) for keys in ways}
    return max(ways, key=lambda keys: (used[keys], bent and keys not in _DEGREES))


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
    if not (bends := edge.get("via")) and "geometry" not in edge:
        return []
    if isinstance(text := edge.get("geometry"), str) and text.startswith("LINESTRING"):
        bends = shapely.get_coordinates(shapely.from_wkt(text, on_invalid="ignore")).tolist()
    elif isinstance(text, dict):
        bends = text.get("coordinates")
    points = [point for point in map(_point, bends) if point] if isinstance(bends, list) else []
    # An undirected graph may have swapped the edge's ends.
    ends = np.array([points[0], points[-1]] if points else [first, last])
    return points if np.abs(ends - (first, last)).sum() <= np.abs(ends - (last, first)).sum() else points[::-1]


def _look_like_degrees(points: Points) -> bool:
    """A drawing begins near zero or has whole numbers. A region lies farther from the equator than it is tall."""
    if not len(points) or np.any(np.abs(points) > (180, 90)):
        return False
    return bool(np.any(points % 1) and abs(points[:, 1].mean()) > np.ptp(points[:, 1]))
