"""A plain drawing of a laid circuit, at any scale: for set-up diagrams, heat maps and previews."""

import math
from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

import numpy as np
import shapely

from forge.draw.bounds import text_box
from forge.draw.figures import turned_left
from forge.draw.icons import icon
from forge.draw.scene import SOLID, WASH, Colour, Figure, Item, Items, Path, group, lightness, mix, placed
from forge.draw.shapes import arrowhead, circle, of_geometry, polyline, rect
from forge.draw.style import Style, Theme
from forge.games.smash.printing.motifs import centred
from forge.games.smash.track.circuit import Circuit, Space
from forge.games.smash.track.plan import ROAD_MM
from forge.games.smash.track.ring import Placement
from forge.games.smash.track.schema import Mark
from forge.geometry import PT, Box, Point, curve_through, paper_bearing, toward

SMALLEST_PT = 4.5
"""Costs that would be smaller than this are left out."""
LARGEST_PT = 13
LONGEST_LABEL = 5
BENDS = (0, 0.15, -0.15, 0.3, -0.3)


class CircuitMap(NamedTuple):
    figure: Figure
    spots: tuple[Point, ...]
    """Each space's centre on the figure, by its index in the circuit."""
    scale: float
    """The figure's millimetres for each on the table."""


def space_colour(marks: frozenset[Mark] | list[Mark], plain: Colour, theme: Theme) -> Colour:
    """A pit stop is yellow, whatever else it is."""
    return next((theme(f"smash_kit.marks.{mark}") for mark in Mark if mark in marks), plain)


def lettering_on(colour: Colour, theme: Theme) -> Colour:
    """Ink or white, whichever reads better."""
    return theme("smash_art.ink" if lightness(colour) > 0.53 else "smash_art.white")


def tile_labels(circuit: Circuit) -> dict[str, str]:
    """What a map calls each tile: its name or, where names are too long to read there, its place in the ring."""
    short = all(len(name) <= LONGEST_LABEL for name in circuit.tiles)
    return {name: name if short else str(number) for number, name in enumerate(circuit.tiles, 1)}


def circuit_map(
    circuit: Circuit, style: Style, width: float, height: float, fills: Mapping[int, Colour] | None = None
) -> CircuitMap:
    """The circuit, as large as fits. With `fills`, by space index, those are the only colours on the road."""
    return _drawn(circuit, style, min(width / circuit.size[0], height / circuit.size[1]), fills, 0)


def lies_sideways(circuit: Circuit) -> bool:
    """The rulebook shows a tall circuit turned to the left, which suits a page and a table."""
    return circuit.size[1] > 1.2 * circuit.size[0]


def circuit_diagram(circuit: Circuit, style: Style, width: float, height: float) -> Figure:
    if not lies_sideways(circuit):
        return circuit_map(circuit, style, width, height).figure
    return turned_left(_drawn(circuit, style, min(height / circuit.size[0], width / circuit.size[1]), None, 90).figure)


def _drawn(circuit: Circuit, style: Style, scale: float, fills: Mapping[int, Colour] | None, turn: float) -> CircuitMap:
    """Lettering and badges are turned by `turn`, each on its own spot."""
    theme, labels = style.theme, tile_labels(circuit)
    spots = tuple((x * scale, y * scale) for x, y in circuit.pos)
    colours = [
        _fill(space, theme) if fills is None else fills.get(index, theme("common.paper"))
        for index, space in enumerate(circuit.spaces)
    ]
    outlines = shapely.transform(shapely.simplify(circuit.outlines, 0.05 / scale), lambda points: points * scale)
    ink, size = theme("smash_art.ink"), min(LARGEST_PT, ROAD_MM * scale * 0.55 / PT)
    art = group(
        (_square(place, scale, theme, tinted=fills is None) for place in circuit.placements),
        group(
            (Path(of_geometry(outline), fill, ink, 0.2) for outline, fill in zip(outlines, colours, strict=True)),
            name="" if fills is None else SOLID,
        ),
        _dead_ends(circuit, spots, scale, turn, theme),
        _start(circuit, spots, scale, turn, theme),
        (_label(place, labels[place.tile.name], scale, turn, theme) for place in circuit.placements if labels),
        (
            _lettering(circuit, index, spots[index], size, turn, lettering_on(colours[index], theme))
            for index in range(len(spots) if size >= SMALLEST_PT else 0)
        ),
    )
    return CircuitMap(Figure(art, circuit.size[0] * scale, circuit.size[1] * scale), spots, scale)


def _fill(space: Space, theme: Theme) -> Colour:
    plain = theme("smash_kit.road.plain")
    road = plain if space.shortcut is None else mix(plain, theme("smash_kit.road.shortcut"), 0.55)
    return space_colour(space.marks, road, theme)


def _lettering(circuit: Circuit, index: int, spot: Point, size: float, turn: float, colour: Colour) -> Iterator[Item]:
    """The cost and, across the road from it, the first mark."""
    space = circuit.spaces[index]
    for mark in [mark for mark in Mark if mark in space.marks][:1]:
        across = heading_at(circuit, index) + 90
        symbol = icon(f"smash_{mark}", 0, 0, size * PT * 0.75, colour)
        pointing = across - 180 if mark is Mark.ACCELERATOR else turn
        yield placed(symbol, *toward(spot, across, size * PT * 0.42), turn=pointing)
        spot = toward(spot, across + 180, size * PT * 0.42)
    yield placed(centred(str(space.cost), 0, 0, size, colour), *spot, turn=turn)


def _square(place: Placement, scale: float, theme: Theme, tinted: bool) -> Iterator[Item]:
    width, height = place.tile.plan.width * scale, place.tile.plan.height * scale
    square = rect(Box(place.column * width, place.row * height, width, height))
    if tinted:
        yield group(Path(square, mix(theme("smash_kit.road.ground"), theme("common.paper"), 0.55)), name=WASH)
    yield Path(square, stroke=theme("common.muted"), width=0.25)


def _label(place: Placement, label: str, scale: float, turn: float, theme: Theme) -> Item:
    """Where the roads leave most room. The pit stop may have the start's flag beside it."""
    plan = place.tile.plan
    flags = [shapely.Point(plan.patches[pit].centre).buffer(ROAD_MM * 1.2) for pit in place.tile.pits[:1]]
    room = shapely.box(0, 0, plan.width, plan.height).difference(shapely.union_all([plan.asphalt, *flags]))
    spoke = shapely.maximum_inscribed_circle(room.buffer(0), 1)
    x, y = place.on_table(np.array(spoke.coords[0])) * scale
    size = min(LARGEST_PT, 2.2 * spoke.length * scale / PT / max(2, len(label)))
    text = centred(label, 0, 0, size, theme("smash_kit.accent"))
    plate = Path(rect(text_box(text).inset(-size * PT * 0.15), size * PT * 0.15), theme("common.paper"))
    return placed([plate, text], x, y, turn=turn)


def _badge(name: str, radius: float, colour: Colour, theme: Theme) -> Items:
    disc = Path(circle(0, 0, radius), theme("smash_art.white"), theme("smash_art.ink"), 0.25)
    return disc, icon(name, 0, 0, radius * 1.45, colour)


def heading_at(circuit: Circuit, index: int) -> float:
    """The way that cars drive on a space, as a bearing on the table."""
    name = circuit.spaces[index].id
    place = next(place for place in circuit.placements if name in place.tile.plan.patches)
    return place.tile.plan.patches[name].heading + place.turn


def _start(circuit: Circuit, spots: tuple[Point, ...], scale: float, turn: float, theme: Theme) -> Iterator[Item]:
    """A flag beside the start, and an arrow for the way to drive."""
    heading, road, ink = heading_at(circuit, 0), ROAD_MM * scale, theme("smash_art.ink")
    radius = min(3.2, max(1.6, road * 0.42))
    sides = (toward(spots[0], heading + side, road * 0.45 + radius) for side in (90, -90))
    others = shapely.transform(shapely.GeometryCollection(list(circuit.outlines[1:])), lambda points: points * scale)
    flag = max(sides, key=lambda spot: others.distance(shapely.LineString([spot, toward(spot, heading, radius * 2)])))
    yield Path(arrowhead(toward(flag, heading, radius * 2.1), heading, radius * 1.7), ink)
    yield placed(_badge("smash_flag", radius, ink, theme), *flag, turn=turn)


def _dead_ends(circuit: Circuit, spots: tuple[Point, ...], scale: float, turn: float, theme: Theme) -> Iterator[Item]:
    """The token, at the edge of its space so that the cost shows, and the ramp's jump."""
    accent, road = theme("smash_kit.accent"), ROAD_MM * scale
    radius = min(3.0, max(1.5, road * 0.38))
    for shortcut in (shortcut for shortcut in circuit.shortcuts if shortcut.dead_end):
        last, spot, heading = shortcut.spaces[-1], spots[shortcut.token], heading_at(circuit, shortcut.token)
        if shortcut.open:
            end = toward(spots[last], heading_at(circuit, last), road * 0.4)
            crest = _crest(end, spot, spots)
            sides = (toward(spot, heading + side, road * 0.25 + radius) for side in (90, -90))
            spot = min(sides, key=partial(math.dist, crest))
            landing = shapely.transform(circuit.outlines[shortcut.token].simplify(0.3), lambda points: points * scale)
            yield Path(of_geometry(landing), stroke=accent, width=radius * 0.3)
            yield from _jump(end, crest, spot, radius, accent)
        else:
            spot = toward(spot, heading + 180, road * 0.2 + radius)
        sign = _badge("smash_ramp" if shortcut.open else "smash_no_entry", radius, accent, theme)
        yield placed(sign, *spot, turn=turn)


def _crest(start: Point, landing: Point, spots: tuple[Point, ...]) -> Point:
    """The top of the jump's arc: among the spaces, and so on the map, but as far from them as it can be."""
    (x1, y1), (x2, y2), centres = start, landing, shapely.MultiPoint(spots)
    crests = [((x1 + x2) / 2 + (y2 - y1) * bend, (y1 + y2) / 2 - (x2 - x1) * bend) for bend in BENDS]
    inside = [crest for crest in crests if centres.envelope.contains(shapely.Point(crest))]
    return max(inside or crests[:1], key=lambda crest: centres.distance(shapely.Point(crest)))


def _jump(start: Point, crest: Point, landing: Point, radius: float, colour: Colour) -> Iterator[Item]:
    arrival = paper_bearing(crest, landing)
    tip = toward(landing, arrival + 180, radius)
    flight = curve_through([start, crest, toward(tip, arrival + 180, radius * 0.8)])
    yield Path(polyline(flight), stroke=colour, width=radius * 0.22, dash=(radius * 0.4, radius * 0.4))
    yield Path(arrowhead(tip, arrival, radius), colour)
