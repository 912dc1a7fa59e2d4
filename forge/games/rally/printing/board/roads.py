"""Roads in their three surfaces, and the overpasses where they cross without a junction."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import compress, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely.ops import substring

from forge.draw.scene import SOLID, WASH, Group, Outline, Path, group, mix
from forge.draw.shapes import of_geometry, polyline
from forge.draw.style import Style
from forge.games.rally.printing.board.dots import RADIUS
from forge.games.rally.track.board import Road
from forge.games.rally.track.landscapes.looks import landscape_in, paint
from forge.games.rally.track.layout import Layout
from forge.games.rally.track.schema import Hazard, Surface
from forge.geometry import Point, distances_along

HALF_WIDTH = 2.4
"""Of the widest road."""
DECK_HALF_WIDTH = 3.1
_VERGE = 7.6
_SPAN = (4.6, 9.0)
"""How far an overpass reaches to each side: over a square crossing, and at most."""
_WING = 1.2
_SMOOTH_MM = 0.02
_RANK = (Surface.OFF_PISTE, Surface.TRACK, Surface.TARMAC)
"""The better road is the upper one."""


class Overpass(NamedTuple):
    at: Point
    upper: Road
    deck: shapely.LineString
    """The upper road's middle line, from ramp to ramp."""


def roads_in_order(layout: Layout) -> list[Road]:
    """From the lowest to the uppermost."""
    return sorted(layout.lines, key=lambda road: (_RANK.index(road.edge.surface), road.dots))


def overpasses(layout: Layout) -> list[Overpass]:
    """Where a road crosses another, or itself, away from their nodes."""
    roads = roads_in_order(layout)
    if not roads:
        return []
    lines = [layout.lines[road] for road in roads]
    ends = np.concatenate([np.stack([line[:-1], line[1:]], axis=1) for line in lines])
    owner = np.repeat(np.arange(len(roads)), [len(line) - 1 for line in lines])
    begins = np.concatenate([distances_along(line)[:-1] for line in lines])
    segments = np.asarray(shapely.linestrings(ends))
    lower, upper = shapely.STRtree(segments).query(segments, "intersects")
    apart = (upper > lower + 1) | ((upper > lower) & (owner[upper] != owner[lower]))
    found: dict[tuple[float, ...], Overpass] = {}
    for below, above in sorted(zip(lower[apart].tolist(), upper[apart].tolist(), strict=True)):
        road, meeting = roads[owner[above]], segments[below].intersection(segments[above])
        if not isinstance(meeting, shapely.Point):
            continue
        at = (meeting.x, meeting.y)
        if any(math.dist(at, layout.pos[node]) < RADIUS for node in (road.edge.source, road.edge.target)):
            continue
        (ax, ay), (bx, by) = (ends[segment][1] - ends[segment][0] for segment in (below, above))
        sine = abs(math.sin(math.atan2(ay, ax) - math.atan2(by, bx)))
        along, span = begins[above] + math.dist(ends[above][0], at), min(_SPAN[0] / max(sine, 0.1), _SPAN[1])
        deck = substring(shapely.LineString(layout.lines[road]), max(0, along - span), along + span)
        if isinstance(deck, shapely.LineString):
            found.setdefault((round(at[0], 1), round(at[1], 1), owner[above]), Overpass(at, road, deck))
    return list(found.values())


def roads(layout: Layout, bridges: list[Overpass], style: Style, edged: bool = False) -> Group:
    """`edged` gives the light verge a dark line, so that it stands out from a ground of any colour."""
    lines: dict[Surface, list[Outline]] = {}
    for road in roads_in_order(layout):
        line = shapely.simplify(shapely.LineString(layout.lines[road]), _SMOOTH_MM)
        lines.setdefault(road.edge.surface, []).append(of_geometry(line))
    outlines = {surface: tuple(step for line in kind for step in line) for surface, kind in lines.items()}
    strokes = [("rally_board.ink", _VERGE + 0.5)] * (edged and not style.low_ink)
    strokes.append(("common.paper" if style.low_ink else "rally_board.road.verge", _VERGE))
    verges = (
        Path(outline, stroke=style.theme(colour), width=width)
        for colour, width in strokes
        for outline in outlines.values()
    )
    return group(
        group(verges, name=SOLID if style.low_ink else ""),
        _dune_runs(layout, style),
        (surfaced(outline, surface, style) for surface, outline in outlines.items()),
        group((overpass(bridge.deck, bridge.upper.edge.surface, style) for bridge in bridges), name="overpasses"),
        name="roads",
    )


def _dune_runs(layout: Layout, style: Style) -> Group:
    """Between two dunes the verge has their colour, so that a run reads as one stretch."""
    hazards, stretches = layout.board.hazards, list[tuple[object, ...]]()
    for road in roads_in_order(layout):
        both = [hazards.get(a) is hazards.get(b) is Hazard.DUNE for a, b in pairwise(road.dots)]
        line = shapely.LineString(layout.lines[road]) if any(both) else shapely.LineString()
        for step in compress(range(len(both)), both):
            stretches += of_geometry(substring(line, step / len(both), (step + 1) / len(both), normalized=True))
    colour = mix(paint(landscape_in(style.theme).dune.face, style.theme), style.theme("rally_board.erg.sand"), 0.3)
    return group(Path(tuple(stretches), stroke=colour, width=_VERGE) if stretches else None, name=WASH)


def surfaced(line: Outline, surface: Surface, style: Style) -> Group:
    """As in a tulip: tarmac has a double line, a track is solid and off-piste is broken."""

    def stroke(colour: str, width: float, *dash: float) -> Path:
        return Path(line, stroke=style.theme(f"rally_board.{colour}"), width=width, dash=dash, cap="butt")

    if style.low_ink:
        lines = {
            Surface.TARMAC: [stroke("ink", 2.6), replace(stroke("ink", 1.7), stroke=style.theme("common.paper"))],
            Surface.TRACK: [stroke("road.track", 1.3)],
            Surface.OFF_PISTE: [stroke("road.off_piste", 1.3, 0.9, 0.7)],
        }
        return group(lines[surface], name=SOLID)
    match surface:
        case Surface.TARMAC:
            edges = [stroke("ink", 2 * HALF_WIDTH), stroke("road.marking", 4.0)]
            return group(edges, stroke("road.tarmac", 3.3), stroke("road.marking", 0.35, 1.3, 0.9))
        case Surface.TRACK:
            return group(
                stroke("ink", 3.6), stroke("road.track", 3.0), stroke("road.rut", 1.7), stroke("road.track", 1.0)
            )
        case Surface.OFF_PISTE:
            return group(stroke("road.off_piste", 3.4, 0.85, 0.55), stroke("road.verge", 1.0))


def overpass(deck: shapely.LineString, surface: Surface, style: Style) -> Group:
    line, width, theme = of_geometry(deck), 2 * DECK_HALF_WIDTH, style.theme
    floor = theme("common.paper" if style.low_ink else "rally_board.road.deck")
    shadow = Path(line, stroke=theme("rally_board.paint.shadow"), width=width + 1.8, cap="butt")
    return group(
        group(shadow, name=WASH),
        group(Path(line, stroke=floor, width=width, cap="butt"), name=SOLID),
        surfaced(line, surface, style),
        group(Path(sum(_parapets(deck), ()), stroke=theme("rally_board.ink"), width=0.65), name=SOLID),
    )


def _parapets(deck: shapely.LineString) -> Iterator[Outline]:
    """A wall along each side, with its ends turned outward as on any map."""
    points = shapely.get_coordinates(deck)
    ahead = np.gradient(points, axis=0)
    ahead /= np.maximum(np.hypot(*ahead.T), 1e-9)[:, None]
    for side in (ahead[:, ::-1] * (1, -1), ahead[:, ::-1] * (-1, 1)):
        wall = points + side * DECK_HALF_WIDTH
        yield polyline([wall[0] + (side[0] - ahead[0]) * _WING, *wall, wall[-1] + (side[-1] + ahead[-1]) * _WING])
