"""Small files with the traits that real ones have, and what to ask of a rally that is imported from them."""

from typing import NamedTuple
from xml.sax.saxutils import escape

import networkx as nx
import numpy as np
import shapely
import yaml
from track_files import checked, codes

from forge.games.rally.designing.importing import import_rally
from forge.games.rally.track.rally import Rally

NAMES = ["Alm", "Brücke", "Col du Lac", "Dorf & Hof", "No", "Furt 2"]
ALONG = np.linspace(0, 1, 2000)
# Shapes are in tenths of a degree of latitude. At 60° north, a degree of longitude is half as long.
HOOK = np.column_stack([ALONG + 0.25 * np.sin(5 * ALONG), 0.8 * ALONG**2 + 0.1 * np.sin(9 * ALONG)])
RING = np.column_stack([np.cos(2 * np.pi * ALONG), 0.5 * np.sin(2 * np.pi * ALONG)])
STOPS = HOOK[::399]


def degrees(shape, east=10, north=60):
    scale = 0.1 / np.cos(np.radians(north)), 0.1
    return (np.asarray(shape) * scale + (east + 180, north + 180)) % 360 - 180


def points(tag, shape, names=(), heights=(), **where):
    inside = [f"<name>{escape(name)}</name>" for name in names] or [f"<ele>{height}</ele>" for height in heights]
    return "".join(
        f'<{tag} lat="{lat:.6f}" lon="{lon:.6f}">{told}</{tag}>'
        for (lon, lat), told in zip(degrees(shape, **where), inside or [""] * len(shape), strict=True)
    )


def trk(name, *segments, **more):
    body = "".join(f"<trkseg>{points('trkpt', part, **more) if len(part) else ''}</trkseg>" for part in segments)
    return f"<trk><name>{name}</name><extensions><v:x xmlns:v='urn:v'>1</v:x></extensions>{body}</trk>"


def gpx(body):
    return f'<?xml version="1.0"?><gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">{body}</gpx>'


class Import(NamedTuple):
    rally: Rally
    notes: tuple

    def said(self, code):
        return " ".join(note.message for note in self.notes if note.code == code)

    @property
    def graph(self):
        return self.rally.track.file.graph

    @property
    def routes(self):
        return [np.array([self.rally.board.pos[dot] for dot in stage.route]) for stage in self.rally.stages]

    @property
    def places(self):
        return {node.label: node.pos for node in self.rally.board.nodes.values() if node.label}


def imported(folder, content, name="place", setting=None, **sizes):
    """It passes 'validate --strict', and opens in networkx."""
    (path := folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    text, notes = import_rally(path, "Stand-in", sizes, 1, setting)
    data = yaml.load(text, yaml.CSafeLoader)
    result = checked(data)
    assert codes(result) == []
    assert len(nx.node_link_graph(data)) == len(result.setup.board.nodes)
    return Import(result.setup, notes)


def unit(shape):
    shape = np.asarray(shape) - np.min(shape, axis=0)
    return shape / shape.max()


def straying(route, shape):
    """How far a route lies from a shape, or it from the route, as a share of its size."""
    return shapely.hausdorff_distance(shapely.LineString(unit(route)), shapely.LineString(unit(shape)))
