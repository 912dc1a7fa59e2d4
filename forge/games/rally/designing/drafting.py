"""From a web of dots to a track file: nodes with names, and roads with a few points to curve through."""

import math
import random
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from forge.draw.fonts import Face, advances
from forge.games.rally.designing.planning import Route, stage_name
from forge.games.rally.designing.settling import elbow_room
from forge.games.rally.designing.web import Web
from forge.games.rally.track.board import Board
from forge.games.rally.track.landscapes.schema import Places
from forge.games.rally.track.schema import RallyEdge, RallyNode, Surface
from forge.geometry import Points, curve_through, evenly_along
from forge.track.writing import track_text

STEP_MM = 13
MAX_DOTS = 12_000
"""More would not fit on the largest board."""

_LONGEST_ROAD = 12
"""Longer roads get nodes along them, where a CP or a finish can stand."""
_STRAYING = (0.1, 0.6)
"""How far a dot may lie from its place in the web, for the sake of fewer points in the file: beside another
road, and in the open."""
_SHORTEST_STEP = 0.94
_LONGEST_NAME = 40
_COMMENTS = {
    "graph": "The landscape is desert, forest, mountain, tundra, or a file from 'forge template landscape'.\n"
    "A stage's route lists nodes, each joined to the next by a road, and its cps are some of them.\n"
    "Words for the roadbook go in a stage's notes, as in notes: {{{start}: Full tanks}}",
    "nodes": "Places. pos is [east, north], about in millimetres. A label is printed on the board,\n"
    "a landmark is drawn there and in the roadbook, and danger is 1 to 3 exclamation marks.",
    "edges": f"Roads, driven both ways. Allow about {STEP_MM} mm for a step. A road curves through its via points.\n"
    "Its hazards (dune, wheel, spanner, fuel) count dots from the source.",
}


@dataclass
class Draft:
    """A rally's nodes and roads, as its file will have them."""

    nodes: dict[str, dict[str, Any]]
    edges: list[dict[str, Any]]
    ids: dict[int, str]
    """For each dot of the web that became a node."""

    def _entries(self) -> dict[str, list[dict[str, Any]]]:
        return {
            "nodes": [{"id": node} | _in_order(RallyNode, details) for node, details in self.nodes.items()],
            "edges": [_in_order(RallyEdge, edge) for edge in self.edges],
        }

    def board(self) -> Board:
        entries = self._entries()
        nodes = {node["id"]: RallyNode(**node) for node in entries["nodes"]}
        return Board(nodes, (RallyEdge(**edge) for edge in entries["edges"]))

    def rename(self) -> dict[str, str]:
        """Each node gets an id after its label or else its landmark. Gives the new ids by the old."""
        new, nodes, taken = {}, dict[str, dict[str, Any]](), Counter[str]()
        for old, details in self.nodes.items():
            name = stem = _slug(details["label"] or details["landmark"])
            while name in nodes:
                taken[stem] += 1
                name = f"{stem}{'-' * stem[-1].isdigit()}{taken[stem] + 1}"
            new[old], nodes[name] = name, details
        self.nodes, self.ids = nodes, {dot: new[old] for dot, old in self.ids.items()}
        for edge in self.edges:
            edge |= {end: new[edge[end]] for end in ("source", "target")}
        return new

    def data(self, name: str, routes: Sequence[Route]) -> dict[str, Any]:
        """The rally as node-link data. A stage without a title of its own is named after its finish."""
        names, titles = list[str](), Counter(route.title for route in routes)
        for number, route in enumerate(routes, 1):
            own = route.title * (titles[route.title] == 1)
            names.append(stage_name(own or self.nodes[route.nodes[-1]]["label"] or route.title, number, names))
        stages = [route.entry(name) for name, route in zip(names, routes, strict=True)]
        return {"graph": {"game": "rally", "name": name, "stages": stages}} | self._entries()


def commented(data: dict[str, Any], header: Iterable[str], landscape: str = "desert") -> str:
    """A drafted rally's file, under a comment of some lines."""
    stages = data["graph"]["stages"]
    data = data | {"graph": {"game": "rally", "name": data["graph"]["name"], "landscape": landscape} | data["graph"]}
    comments = _COMMENTS | {"graph": _COMMENTS["graph"].format(start=stages[0]["route"][0])}
    return "".join(f"# {_one_line(line)}\n" for line in header) + track_text(data, comments)


def printable(name: str) -> str:
    """A name cut to a label's length, without the characters that the fonts lack."""
    known = advances(Face.REGULAR)
    letters = unicodedata.normalize("NFC", _one_line(name[: 2 * _LONGEST_NAME]))
    plain = "".join(letter if letter in known else unicodedata.normalize("NFKD", letter) for letter in letters)
    kept = " ".join("".join(filter(known.__contains__, plain)).split())
    if len(kept) > _LONGEST_NAME:
        kept = kept[: _LONGEST_NAME - 1].rstrip() + "…"
    return kept if any(map(str.isalnum, kept)) else ""


def _one_line(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _in_order(schema: type[RallyNode | RallyEdge], entry: dict[str, Any]) -> dict[str, Any]:
    return {key: entry[key] for key in schema.model_fields if entry.get(key)}


def draft(web: Web, rng: random.Random, steps: int | None, places: Places) -> Draft:
    """For stages of about these steps. A node without a name gets a landmark, and is called after that."""
    roads = list(_simple_roads(web, min(max(4, steps // 2), _LONGEST_ROAD) if steps else _LONGEST_ROAD))
    corner = web.line(list(web.graph)).min(axis=0)
    dots = sorted({dot for road in roads for dot in (road[0], road[-1])}, key=web.pos.__getitem__)
    result = Draft({}, [], {dot: str(dot) for dot in dots})
    for dot in dots:
        label = web.labels.get(dot)
        pos = _whole((web.line([dot]) - corner) * STEP_MM)[0]
        result.nodes[str(dot)] = {"pos": pos, "label": label, "landmark": None if label else rng.choice(places.unnamed)}
    leeway = {dot: STEP_MM * np.clip((room - 1) / 2, *_STRAYING) for dot, room in elbow_room(web).items()}
    order = {dot: number for number, dot in enumerate(dots)}
    eastward = (road if order[road[0]] < order[road[-1]] else road[::-1] for road in roads)
    for road in sorted(eastward, key=lambda road: (order[road[0]], order[road[-1]])):
        surface = web.graph[road[0]][road[1]]["surface"]
        result.edges.append(
            {
                "source": result.ids[road[0]],
                "target": result.ids[road[-1]],
                "steps": len(road) - 1,
                "surface": None if surface is Surface.TRACK else surface.value,
                "via": _via((web.line(road) - corner) * STEP_MM, [leeway[dot] for dot in road]),
            }
        )
    result.rename()
    return result


def _slug(label: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", label.lower())[:3])


def _whole(points: Points) -> list[list[int]]:
    whole: list[list[int]] = np.rint(points).astype(int).tolist()
    return whole


def _simple_roads(web: Web, longest: int) -> Iterator[list[int]]:
    """The web's roads, cut so that none is long, leads to itself, or shares both ends with another."""
    joined = set()
    for road in sorted(web.roads(), key=len):
        steps, ends = len(road) - 1, frozenset((road[0], road[-1]))
        pieces = max(math.ceil(steps / longest), 3 if len(ends) == 1 else 1 + (ends in joined))
        if pieces == 1:
            joined.add(ends)
        for begin, end in pairwise(round(steps * piece / pieces) for piece in range(pieces + 1)):
            yield road[begin : end + 1]


def _via(dots: Points, leeway: Sequence[float]) -> list[list[int]]:
    """The fewest points that make a road pass through its dots."""
    steps = len(dots) - 1
    for spans in range(1, steps + 1):
        knots = np.rint(evenly_along(curve_through(dots), spans) if spans < steps else dots)
        laid = evenly_along(curve_through(knots), steps)
        spaced = np.hypot(*np.diff(laid, axis=0).T).min() > _SHORTEST_STEP * STEP_MM
        if spaced and (np.hypot(*(laid - dots).T) < leeway).all():
            break
    return _whole(knots[1:-1])
