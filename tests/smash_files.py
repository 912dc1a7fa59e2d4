"""Smash tracks built in a line or two."""

import csv
import io
import math
from itertools import pairwise

import yaml
from openpyxl import Workbook
from track_files import checked

from forge.checking import check


def _way(ids):
    return [{"source": source, "target": target} for source, target in pairwise(ids)]


def loop(costs, cuts=(), marks=None, **graph):
    """Spaces m0, m1… on a circle, m0 being the start. Cut n, a (fork, costs, merge), has the spaces cn0, cn1…"""

    def spot(turn, radius=100):
        angle = 2 * math.pi * turn / len(costs)
        return [radius * math.cos(angle), radius * math.sin(angle)]

    marks = {0: ["pit"]} | (marks or {})
    nodes = [{"id": f"m{n}", "pos": spot(n), "cost": cost, "marks": marks.get(n, [])} for n, cost in enumerate(costs)]
    edges = _way([*(node["id"] for node in nodes), "m0"])
    for number, (fork, own, merge) in enumerate(cuts):
        ids = [f"c{number}{n}" for n in range(len(own))]
        for n, (name, cost) in enumerate(zip(ids, own, strict=True), 1):
            span = 0 if merge is None else (merge - fork) % len(costs)
            pos = spot(fork + span * n / (len(own) + 1), 45 if span else 100 + 40 * n)
            nodes.append({"id": name, "pos": pos, "cost": cost, "shortcut": True})
        edges += _way([f"m{fork}", *ids, *([] if merge is None else [f"m{merge}"])])
    return {"graph": {"game": "smash", "name": "Loop", "start": "m0", **graph}, "nodes": nodes, "edges": edges}


SIDES = {"south": (50, 10), "north": (50, 90), "west": (10, 50), "east": (90, 50)}


def tile_set(sides, *rings):
    """Tiles of three spaces, such as A-in, A-pit and A-out, from each one's (entry, exit)."""
    nodes, edges = [], []
    for tile, (entry, way_out) in sides.items():
        ids = [f"{tile}-{part}" for part in ("in", "pit", "out")]
        for name, pos, cost in zip(ids, (SIDES[entry], (50, 50), SIDES[way_out]), (2, 1, 3), strict=True):
            nodes.append({"id": name, "tile": tile, "pos": list(pos), "cost": cost, "marks": ["pit"] * (cost == 1)})
        edges += _way(ids)
    graph = {
        "game": "smash",
        "tiles": {tile: {"entry": entry, "exit": way_out} for tile, (entry, way_out) in sides.items()},
        "circuits": [{"tiles": list(ring)} for ring in rings],
    }
    return {"graph": graph, "nodes": nodes, "edges": edges}


def race_of(data, **choice):
    return checked(data, **choice).playable().setup


def as_csv(grid, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(grid)
    return text.getvalue()


def as_xlsx(**sheets):
    book, content = Workbook(), io.BytesIO()
    for name, grid in sheets.items():
        sheet = book.create_sheet(name)
        for row in grid:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


def check_with(folder, files, **graph):
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
    (folder / "track.yaml").write_text(yaml.safe_dump(loop([1, 2, 2, 2], **graph)))
    return check(folder / "track.yaml")
