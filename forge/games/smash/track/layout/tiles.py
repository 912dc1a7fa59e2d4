"""A tile on paper. Its road meets both sides squarely, in their middle, so that any two tiles line up."""

import cmath
import math
from typing import NamedTuple

import numpy as np
import shapely

from forge.games.smash.track.layout.centre_line import CentreLine, open_line, unit
from forge.games.smash.track.layout.paving import Groundwork, between, pave
from forge.games.smash.track.plan import ROAD_MM, TILE_MM, TILE_UNITS, Plan
from forge.games.smash.track.schema import Side
from forge.games.smash.track.tile import Tile
from forge.geometry import Points, distances_along, toward

_RIM_MM = 2.0
"""Along a tile's edge, no asphalt but at the entry and the exit."""
_KEEP_MM = ROAD_MM / 2 + _RIM_MM + 3
"""From the edge to a centre line."""
_RADIUS_MM = ROAD_MM * 0.85
"""Of the tightest bend."""
_LEAD_MM = 5.0
_SQUARING_MM = 60.0
_BLEED_MM = 10.0
_SCALES = (1, 0.96, 0.92, 0.88, 0.84)
_MIDDLE = np.full(2, TILE_MM / 2)


class _Gate(NamedTuple):
    """The middle of a side."""

    point: Points
    inward: Points

    @classmethod
    def of(cls, side: Side) -> "_Gate":
        outward = np.round(toward((0, 0), side.bearing, 1))
        return cls(TILE_MM / 2 * (1 + outward), -outward)

    def at(self, depth: float) -> Points:
        return self.point + self.inward * depth

    def opening(self) -> shapely.Polygon:
        return shapely.LineString([self.at(-_BLEED_MM), self.at(_RIM_MM)]).buffer(ROAD_MM / 2, cap_style="flat")

    def holds(self, point: Points) -> bool:
        return bool(np.hypot(*(point - self.point)) < _KEEP_MM)

    def lead(self, target: Points) -> list[Points]:
        """Points that leave the side squarely, and bend until they face the target."""
        points, heading = [self.point, self.at(2 * _LEAD_MM)], complex(*self.inward)
        most = _LEAD_MM / _RADIUS_MM
        for _ in range(round(math.pi / 2 / most)):
            ahead = complex(*(target - points[-1]))
            if abs(turn := cmath.phase(ahead / heading)) <= most or abs(ahead) < _RADIUS_MM:
                break
            heading *= cmath.rect(1, math.copysign(most, turn))
            points.append(points[-1] + np.array([heading.real, heading.imag]) * _LEAD_MM)
        return points

    def squared(self, line: Points) -> Points:
        """A line that begins here, bent just enough to leave along the perpendicular."""
        heading, along = unit(line[1] - line[0]), distances_along(line)
        slant = heading - self.inward * (heading @ self.inward)
        squared: Points = line - np.outer(along * np.clip(1 - along / _SQUARING_MM, 0, 1) ** 3, slant)
        return squared


def tile_site(tile: Tile) -> Groundwork:
    """Spaces too near the edge for a road's width are moved inward."""
    gates = _gates(tile)
    pos = {}
    for node in tile.nodes:
        point = (np.array(node.pos) * (1, -1) / TILE_UNITS + (0, 1)) * TILE_MM
        in_gate = not node.shortcut and any(gate.holds(point) for gate in gates)
        pos[node.id] = np.clip(point, 0, TILE_MM) if in_gate else np.clip(point, _KEEP_MM, TILE_MM - _KEEP_MM)
    return Groundwork([node.id for node in tile.main], tile.branches, pos, ROAD_MM)


def tile_plan(tile: Tile, site: Groundwork) -> Plan:
    entry, way_out = _gates(tile)
    openings = entry.opening().union(way_out.opening())
    ground = shapely.box(0, 0, TILE_MM, TILE_MM).buffer(-_RIM_MM).union(openings)
    points = np.array([site.pos[name] for name in site.main])
    # A wide bend may swing out past its spaces. The road is then drawn in toward the middle until it fits.
    for scale in _SCALES:
        line = _main_line(entry, way_out, points, scale)
        if shapely.LineString(line.points).buffer(ROAD_MM / 2, cap_style="flat").difference(ground).area < 1:
            break
    main, shortcuts, patches = pave(site, line.points, line.shares(between(line.stations, 0, line.length)), ground)
    return Plan(TILE_MM, TILE_MM, main._replace(surface=main.surface.union(openings)), shortcuts, patches)


def _main_line(entry: _Gate, way_out: _Gate, points: Points, scale: float) -> CentreLine:
    """With a station for each point. Those that lie in a gate do not bend it."""
    inner = [index for index, point in enumerate(points) if not (entry.holds(point) or way_out.holds(point))]
    knots = _MIDDLE + (points[inner] - _MIDDLE) * scale
    first, last = knots[[0, -1]] if inner else (_MIDDLE, _MIDDLE)
    lead_in, lead_out = entry.lead(first), way_out.lead(last)[::-1]
    rough = open_line(np.array([*lead_in, *knots, *lead_out]), _RADIUS_MM)
    line = way_out.squared(entry.squared(rough.points)[::-1])[::-1]
    stations = np.array(shapely.line_locate_point(shapely.LineString(line), shapely.points(points)))
    own = rough.stations[len(lead_in) : -len(lead_out)]
    stations[inner] = np.interp(own, distances_along(rough.points), distances_along(line))
    return CentreLine(line, np.maximum.accumulate(stations))


def _gates(tile: Tile) -> tuple[_Gate, _Gate]:
    assert tile.entry and tile.exit
    return _Gate.of(tile.entry), _Gate.of(tile.exit)
