"""A plain loop on paper, scaled evenly to its board."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely

from forge.games.smash.track.layout.centre_line import closed_line
from forge.games.smash.track.layout.paving import VERGE_MM, Groundwork, between, pave
from forge.games.smash.track.plan import ROAD_MM, SPACE_MM, Plan
from forge.games.smash.track.tile import Tile
from forge.geometry import Box, Points, curve_through
from forge.track.schema import MAX_BOARD_MM, board_sizes

MARGIN_MM = ROAD_MM / 2 + 12
"""From the centre lines to the edge of the board."""
PANEL_MM = 30.0
SMALLEST_MM = (190.0, 150.0)
_EASY_SPACE_MM = SPACE_MM + 6
"""A board of no given size has spaces at least this long, with room for the cost beside the cubes."""
_EASY_SHORTCUT_MM = 60.0
_WHOLE = 0.9
"""The share of a shortcut that the verges should leave."""
_GROWTH = 1.1
_TRIES = 14


class Frame(NamedTuple):
    width: float
    height: float
    scale: float
    """Millimetres for each unit of the track."""
    shrink: float = 1.0
    """Below 1, the board is too small for the usual road, margin and panel."""

    @property
    def terrain(self) -> Box:
        return Box(0, 0, self.width, self.height - PANEL_MM * self.shrink)


class Loop:
    """A plain loop in its own units, with y down and its middle at 0, 0."""

    def __init__(self, tile: Tile) -> None:
        self.tile = tile
        given = np.array([node.pos for node in tile.nodes]) * (1, -1)
        given -= given[0]
        count = len(tile.main)
        drawn = np.vstack([given, _lap(given[:count])])
        low, high = drawn.min(axis=0), drawn.max(axis=0)
        # Units are arbitrary, so the longer side is made 1.
        size = float((high - low).max()) or 1.0
        self.points = (given - (low + high) / 2) / size
        self.extent: Points = np.maximum((high - low) / size, 1e-9)

    def fitted(self, board: str | tuple[float, float]) -> Frame:
        """As large as a board allows."""
        frames = []
        for width, height in board_sizes(board):
            shrink = min(1, min(width, height) / min(SMALLEST_MM))
            room = Frame(width, height, 0, shrink).terrain.inset(MARGIN_MM * shrink)
            frames.append(Frame(width, height, float(min((room.width, room.height) / self.extent)), shrink))
        return max(frames, key=lambda frame: round(frame.scale, 9))

    def tightest(self) -> tuple[str, float]:
        """The main line's shortest space that any scale can lengthen, and about its length."""
        main = self.points[: len(self.tile.main)]
        steps = np.hypot(*(np.roll(main, -1, axis=0) - main).T)
        lengths = (steps + np.roll(steps, 1)) / 2
        lengths[lengths < 1e-9] = 1
        return self.tile.main[int(lengths.argmin())].id, float(lengths.min())

    def frames(self) -> Iterator[Frame]:
        """Ever larger boards that may fit the spaces. None, if the least is past the limit."""
        border = np.array([2 * MARGIN_MM, 2 * MARGIN_MM + PANEL_MM])
        largest, shortest = float(min((MAX_BOARD_MM - border) / self.extent)), self.tightest()[1]
        if SPACE_MM / shortest > largest:
            return
        least = max(_EASY_SPACE_MM / shortest, self.fitted(SMALLEST_MM).scale)
        for scale in dict.fromkeys(min(least * _GROWTH**step, largest) for step in range(_TRIES)):
            width, height = np.ceil(np.maximum(self.extent * scale + border, SMALLEST_MM) - 1e-6).tolist()
            yield Frame(width, height, scale)

    def site(self, frame: Frame) -> Groundwork:
        placed = self.points * frame.scale + frame.terrain.centre
        pos = {node.id: point for node, point in zip(self.tile.nodes, placed, strict=True)}
        return Groundwork([node.id for node in self.tile.main], self.tile.branches, pos, ROAD_MM * frame.shrink)


def _lap(points: Points) -> Points:
    """The closed curve through points, without the ends that close it."""
    curve = curve_through(np.vstack([points[-1:], points, points[:2]]), 4)
    return curve[4:-4]


def board_plan(site: Groundwork, frame: Frame) -> Plan:
    lap = closed_line(np.array([site.pos[name] for name in site.main]), site.width / 2 + VERGE_MM + 1)
    # The first space lies across the line's two ends.
    head, *shares, tail = lap.shares(between(lap.stations, 0, lap.length))
    terrain = frame.terrain
    ground = shapely.box(0, 0, terrain.width, terrain.height).buffer(-VERGE_MM * frame.shrink)
    main, shortcuts, patches = pave(site, lap.points, [np.vstack([tail, head[1:]]), *shares], ground)
    panel = Box(0, terrain.bottom, frame.width, frame.height - terrain.bottom)
    return Plan(frame.width, frame.height, main, shortcuts, patches, panel)


def tight_places(plan: Plan) -> int:
    """How many roads are usable, but would look better on a larger board."""
    lengths = [sum(plan.patches[name].length for name in lane.spaces) for lane in plan.shortcuts]
    pinched = (
        lane.surface.area < _WHOLE * lane.width * max(length, _EASY_SHORTCUT_MM)
        for lane, length in zip(plan.shortcuts, lengths, strict=True)
    )
    return _touches_itself(plan) + sum(pinched)


def _touches_itself(plan: Plan) -> bool:
    """Whether a larger scale would part two stretches of the main road. None parts a crossing."""
    line, width = shapely.LineString(plan.main.line), plan.main.width + 2 * VERGE_MM
    return line.is_simple and line.length * width - line.buffer(width / 2).area > width + line.length * 0.002
