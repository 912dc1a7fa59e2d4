"""A plain drawing of a laid circuit, at any scale: for set-up diagrams, heat maps and previews."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
import shapely

from forge.draw.icons import icon
from forge.draw.scene import SOLID, WASH, Colour, Figure, Item, Path, group, mix
from forge.draw.shapes import arrowhead, circle, of_geometry, polyline, rect
from forge.draw.style import Style, Theme
from forge.games.smash.circuit import Circuit, Space
from forge.games.smash.plan import ROAD_MM
from forge.games.smash.printing.motifs import centred
from forge.games.smash.ring import Placement
from forge.games.smash.schema import Mark
from forge.geometry import PT, Box, Point, Points, bearing, curve_through, toward

SMALLEST_PT = 4.5
"""Costs that would be smaller than this are left out."""
LARGEST_PT = 13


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
    red, green, blue = bytes.fromhex(colour[1:])
    return theme("smash_art.ink" if 0.3 * red + 0.59 * green + 0.11 * blue > 135 else "smash_art.white")


def circuit_map(
    circuit: Circuit, style: Style, width: float, height: float, fills: Mapping[int, Colour] | None = None
) -> CircuitMap:
    """The circuit, as large as fits. With `fills`, by space index, those are the only colours on the road."""
    theme = style.theme
    scale = min(width / circuit.size[0], height / circuit.size[1])
    spots = tuple((x * scale, y * scale) for x, y in circuit.pos)
    colours = [
        _fill(space, theme) if fills is None else fills.get(index, theme("common.paper"))
        for index, space in enumerate(circuit.spaces)
    ]
    outlines = shapely.transform(shapely.simplify(circuit.outlines, 0.05 / scale), lambda points: points * scale)
    ink, size = theme("smash_art.ink"), min(LARGEST_PT, ROAD_MM * scale * 0.55 / PT)
    art = group(
        (_tile(place, scale, theme, tinted=fills is None) for place in circuit.placements),
        group(
            (Path(of_geometry(outline), fill, ink, 0.2) for outline, fill in zip(outlines, colours, strict=True)),
            name="" if fills is None else SOLID,
        ),
        _dead_ends(circuit, spots, scale, theme),
        _start(circuit, spots, scale, theme),
        (
            _lettering(circuit, index, spots[index], size, lettering_on(colours[index], theme))
            for index in range(len(spots) if size >= SMALLEST_PT else 0)
        ),
    )
    return CircuitMap(Figure(art, circuit.size[0] * scale, circuit.size[1] * scale), spots, scale)


def _fill(space: Space, theme: Theme) -> Colour:
    plain = theme("smash_kit.road.plain")
    road = plain if space.shortcut is None else mix(plain, theme("smash_kit.road.shortcut"), 0.55)
    return space_colour(space.marks, road, theme)


def _lettering(circuit: Circuit, index: int, spot: Point, size: float, colour: Colour) -> Iterator[Item]:
    """The cost and, across the road from it, the first mark."""
    space = circuit.spaces[index]
    for mark in [mark for mark in Mark if mark in space.marks][:1]:
        across = heading_at(circuit, index) + 90
        yield icon(f"smash_{mark}", *toward(spot, across, size * PT * 0.42), size * PT * 0.75, colour)
        spot = toward(spot, across + 180, size * PT * 0.42)
    yield centred(str(space.cost), *spot, size, colour)


def _tile(place: Placement, scale: float, theme: Theme, tinted: bool) -> Iterator[Item]:
    """Its square, with its name where the roads leave most room."""
    plan = place.tile.plan
    box = Box(
        place.column * plan.width * scale, place.row * plan.height * scale, plan.width * scale, plan.height * scale
    )
    if tinted:
        yield group(Path(rect(box), mix(theme("smash_kit.road.ground"), theme("common.paper"), 0.55)), name=WASH)
    yield Path(rect(box), stroke=theme("common.muted"), width=0.25)
    if place.tile.name:
        room = shapely.box(0, 0, plan.width, plan.height).difference(plan.asphalt).buffer(0)
        spoke = shapely.maximum_inscribed_circle(room, 1)
        x, y = place.on_table(np.array(spoke.coords[0])) * scale
        size = min(LARGEST_PT, 2.4 * spoke.length * scale / PT / max(2, len(place.tile.name)))
        yield centred(place.tile.name, x, y, size, theme("smash_kit.accent"))


def _badge(name: str, spot: Point, radius: float, colour: Colour, theme: Theme) -> Item:
    disc = Path(circle(*spot, radius), theme("smash_art.white"), theme("smash_art.ink"), 0.25)
    return group(disc, icon(name, *spot, radius * 1.45, colour))


def heading_at(circuit: Circuit, index: int) -> float:
    """The way that cars drive on a space, as a bearing on the table."""
    name = circuit.spaces[index].id
    place = next(place for place in circuit.placements if name in place.tile.plan.patches)
    return place.tile.plan.patches[name].heading + place.turn


def _start(circuit: Circuit, spots: tuple[Point, ...], scale: float, theme: Theme) -> Iterator[Item]:
    """A flag beside the start, and an arrow for the way to drive."""
    heading, road, ink = heading_at(circuit, 0), ROAD_MM * scale, theme("smash_art.ink")
    radius = min(3.2, max(1.6, road * 0.42))
    sides = (toward(spots[0], heading + side, road * 0.45 + radius) for side in (90, -90))
    flag = max(sides, key=lambda spot: np.hypot(*np.subtract(spots[1:], spot).T).min())
    yield Path(arrowhead(toward(flag, heading, radius * 2.1), heading, radius * 1.7), ink)
    yield _badge("smash_flag", flag, radius, ink, theme)


def _dead_ends(circuit: Circuit, spots: tuple[Point, ...], scale: float, theme: Theme) -> Iterator[Item]:
    """The ramp and its jump, or the no-entry sign."""
    accent, radius = theme("smash_kit.accent"), min(3.0, max(1.5, ROAD_MM * scale * 0.38))
    for shortcut in (shortcut for shortcut in circuit.shortcuts if shortcut.dead_end):
        last = shortcut.spaces[-1]
        end = toward(spots[last], heading_at(circuit, last), radius + ROAD_MM * scale * 0.3)
        if shortcut.open:
            yield from _jump(end, spots[shortcut.rejoins], np.mean(spots, axis=0), radius, accent)
        yield _badge("smash_ramp" if shortcut.open else "smash_no_entry", end, radius, accent, theme)


def _jump(start: Point, landing: Point, middle: Points, radius: float, colour: Colour) -> Iterator[Item]:
    """An arc that bends toward the middle of the map, and so stays on it."""
    (x1, y1), (x2, y2) = start, landing
    crests = (((x1 + x2) / 2 + (y2 - y1) * bend, (y1 + y2) / 2 - (x2 - x1) * bend) for bend in (0.2, -0.2))
    crest = min(crests, key=lambda spot: math.dist(spot, middle))
    arrival = bearing((crest[0], -crest[1]), (x2, -y2))
    tip = toward(landing, arrival + 180, radius * 0.7)
    flight = curve_through([start, crest, toward(tip, arrival + 180, radius * 0.8)])
    yield Path(polyline(flight), stroke=colour, width=radius * 0.22, dash=(radius * 0.4, radius * 0.4))
    yield Path(arrowhead(tip, arrival, radius), colour)
