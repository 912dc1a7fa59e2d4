"""A plain map of the board, or of a part of it, for drawing routes and figures on."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby, pairwise

import numpy as np
import shapely

from forge.draw.scene import SOLID, WASH, Colour, Figure, Group, Items, Outline, Path, group
from forge.draw.shapes import arrowhead, circle, polygon, polyline, rect
from forge.draw.style import Style
from forge.games.rally.track.board import Road
from forge.games.rally.track.layout import PAWN_MM, Layout
from forge.games.rally.track.schema import Hazard
from forge.geometry import Box, Point, Points, distances_along, paper_bearing, toward

_CORNER = 1.5
_SMOOTH_MM = 0.08
_DOT_SHARE = 0.24
"""A dot's radius, as a share of the least distance between dots."""
_MAX_DOT = 3.5
_MIN_DOT = 0.22
_NODE_SHARE = 1.3
_ARROW_EVERY_MM = 16.0


@dataclass(frozen=True, eq=False)
class RouteMap:
    """Lengths are millimetres from the map's top left corner."""

    layout: Layout
    style: Style
    width: float
    height: float
    scale: float
    """Of the printed board."""
    origin: Point
    """The point of the printed board that lies in the top left corner."""

    def on_map(self, points: Points) -> Points:
        """From points of the printed board."""
        placed: Points = (points - self.origin) * self.scale
        return placed

    @cached_property
    def pos(self) -> dict[str, Point]:
        """Where each dot lies, also those outside the map."""
        placed = self.on_map(np.array(list(self.layout.pos.values()))).tolist()
        return {dot: (x, y) for dot, (x, y) in zip(self.layout.pos, placed, strict=True)}

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @cached_property
    def radius(self) -> float:
        """Of a dot."""
        spacing = min(max(self.layout.spacing, PAWN_MM / 2), 2 * PAWN_MM)
        return min(max(spacing * self.scale * _DOT_SHARE, _MIN_DOT), _MAX_DOT)

    def shows(self, dot: str, margin: float = 0) -> bool:
        """Whether the dot lies at least this far inside the map."""
        x, y = self.pos[dot]
        return margin <= x <= self.width - margin and margin <= y <= self.height - margin

    def line(self, dots: Sequence[str]) -> Points:
        """The line along the roads through dots, each a neighbour of the one before."""
        board, pieces = self.layout.board, [np.array([self.layout.pos[dots[0]]])]
        steps = (step for step in pairwise(dots) if step[0] != step[1])
        for (road, _), run in groupby(steps, lambda step: self._driven(board.road(*step), *step)):
            driven = list(run)
            pieces.append(self._stretch(road, driven[0][0], driven[-1][1])[1:])
        return self.on_map(np.concatenate(pieces))

    def path(
        self, dots: Sequence[str], colour: Colour, width: float | None = None, dash: tuple[float, ...] = ()
    ) -> Path:
        """A band along the dots. By default it is a little wider than they are: draw it `under` them."""
        outline = polyline(self.line(dots).tolist())
        return Path(outline, stroke=colour, width=width or 3 * self.radius, dash=dash, cap="butt" if dash else "round")

    def arrow(self, first: str, second: str, length: float, ahead: float = 0.5) -> Outline:
        """An arrowhead on the step between two dots, with this share of its length past the middle."""
        (x1, y1), (x2, y2) = self.pos[first], self.pos[second]
        heading = paper_bearing((x1, y1), (x2, y2))
        return arrowhead(toward(((x1 + x2) / 2, (y1 + y2) / 2), heading, length * ahead), heading, length)

    def arrows(self, dots: Sequence[str], colour: Colour) -> Group:
        """Arrowheads between some of the dots, which show the way that they are driven."""
        length, heads, since = max(1.9 * self.radius, 1.8), list[Outline](), _ARROW_EVERY_MM / 2
        for first, second in pairwise(dots):
            since += math.dist(self.pos[first], self.pos[second])
            if since >= _ARROW_EVERY_MM:
                since = 0
                heads.append(self.arrow(first, second, length))
        return group(Path(_joined(heads), fill=colour), name=SOLID)

    def discs(self, colours: Mapping[str, Colour], radius: float | None = None) -> Group:
        """The given dots, each in its own colour."""
        outlines: dict[Colour, list[Outline]] = {}
        for dot, colour in colours.items():
            outlines.setdefault(colour, []).append(circle(*self.pos[dot], radius or self.radius))
        rim, width = self.style.theme("rally_map.rim"), self.radius * 0.2
        return group([Path(_joined(discs), colour, rim, width) for colour, discs in outlines.items()], name=SOLID)

    @cached_property
    def roads(self) -> Group:
        lines = _simple_lines(self.layout)
        window = shapely.box(*self.origin, *np.add(self.origin, np.divide(self.box[2:], self.scale)))
        seen = lines.geometries[np.sort(lines.query(window))]
        outline = _joined(polyline(self.on_map(shapely.get_coordinates(line)).tolist()) for line in seen)
        return group(Path(outline, stroke=self.style.theme("rally_map.road"), width=self.radius * 0.8), repeated=True)

    @cached_property
    def dots(self) -> Group:
        """Nodes are larger, dunes are triangles and blue signs are squares."""
        board, theme, radius = self.layout.board, self.style.theme, self.radius
        shapes: dict[str, list[Outline]] = {"dot": [], "dune": [], "blue": []}
        for dot in sorted(dot for dot in self.pos if self.shows(dot, -2 * radius)):
            (x, y), hazard = self.pos[dot], board.hazards.get(dot)
            if hazard is None:
                shapes["dot"].append(circle(x, y, radius * (_NODE_SHARE if dot in board.nodes else 1)))
            elif hazard is Hazard.DUNE:
                shapes["dune"].append(polygon([toward((x, y), angle, radius * 1.6) for angle in (0, 120, 240)]))
            else:
                shapes["blue"].append(rect(Box.about((x, y), radius * 2.1, radius * 2.1), radius * 0.25))
        rim = theme("rally_map.rim")
        paths = [Path(_joined(kind), theme(f"rally_map.{name}"), rim, radius * 0.22) for name, kind in shapes.items()]
        return group(paths, name=SOLID, repeated=True)

    def figure(self, under: Items = None, over: Items = None) -> Figure:
        """The map, with items between its roads and its dots, and items on top. All is clipped to its frame."""
        theme, frame = self.style.theme, rect(self.box.inset(0.15), _CORNER)
        ground = group(Path(frame, fill=theme("rally_map.ground")), name=WASH)
        inside = group(ground, self.roads, under, self.dots, over, clip=frame)
        return Figure(group(inside, Path(frame, stroke=theme("rally_map.road"), width=0.3)), self.width, self.height)

    def _driven(self, road: Road, first: str, second: str) -> tuple[Road, bool]:
        return road, _index(road, first) < _index(road, second)

    def _stretch(self, road: Road, first: str, last: str) -> Points:
        line = self.layout.lines[road]
        along = distances_along(line)
        begin, end = (along[-1] * _index(road, dot) / road.edge.steps for dot in (first, last))
        between = line[(along > min(begin, end)) & (along < max(begin, end))][:: 1 if begin < end else -1]
        return np.vstack([self.layout.pos[first], between, self.layout.pos[last]])


def route_map(
    layout: Layout, style: Style, width: float, height: float, around: Iterable[str] = (), padding: float = 6
) -> RouteMap:
    """The whole board, as large as fits and no larger than in print. The map shrinks to the board's shape.

    With `around`, the map has just the size given, and shows those dots with `padding` millimetres to spare.
    """
    wanted = [layout.pos[dot] for dot in around]
    points = np.array(wanted) if wanted else np.vstack([list(layout.pos.values()), *layout.lines.values()])
    low, high = points.min(axis=0), points.max(axis=0)
    across, down = np.maximum(high - low, 1e-6).tolist()
    scale = min((width - 2 * padding) / across, (height - 2 * padding) / down, 1)
    if not wanted:
        width, height = across * scale + 2 * padding, down * scale + 2 * padding
    window = np.array([width, height]) / scale
    corner = (low + high - window) / 2
    if wanted:
        # Slide toward the middle of the board, so as to show roads rather than empty paper.
        slack = np.maximum((window - (high - low)) / 2 - padding / scale, 0)
        beyond = np.maximum(-corner, 0) - np.maximum(corner + window - layout.terrain[2:], 0)
        corner += np.clip(beyond / np.where(window > layout.terrain[2:], 2, 1), -slack, slack)
    x, y = corner.tolist()
    return RouteMap(layout, style, width, height, scale, (x, y))


@lru_cache(maxsize=1)
def _simple_lines(layout: Layout) -> shapely.STRtree:
    """Without the points that no eye would miss."""
    lines = [shapely.LineString(layout.lines[road]) for road in sorted(layout.lines, key=lambda road: road.dots)]
    return shapely.STRtree([line.simplify(_SMOOTH_MM) for line in lines])


def _index(road: Road, dot: str) -> int:
    ends = {road.edge.source: 0, road.edge.target: road.edge.steps}
    return ends[dot] if dot in ends else int(dot.rpartition(":")[2])


def _joined(outlines: Iterable[Outline]) -> Outline:
    return tuple(step for outline in outlines for step in outline)
