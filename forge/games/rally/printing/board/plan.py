"""Where each node's landmark, name and stage signs stand. No stage or hazard has a say in it."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from forge.draw.room import Room, Use, leader, nearest_point
from forge.draw.style import Style
from forge.games.rally.printing.board.dots import LARGE_RADIUS, radii, reaches
from forge.games.rally.printing.board.grid import Grid
from forge.games.rally.printing.board.names import Lettering, letterings
from forge.games.rally.printing.board.pictures import landmark_picture
from forge.games.rally.printing.board.roads import DECK_HALF_WIDTH, HALF_WIDTH, overpasses
from forge.games.rally.printing.board.seams import Seams
from forge.games.rally.track.layout import Layout
from forge.geometry import Box, Point, angle_between, toward

SIGN_MM = (21.0, 8.6)
SIGN_GAP = 0.7
SIGN_BEARINGS = (90, 270, 0, 180, 45, 315, 135, 225, 68, 292, 112, 248, 22, 338, 158, 202)
_NAME_BEARINGS = (180, 0, 90, 270, 135, 225, 45, 315, 158, 202, 22, 338, 112, 248, 68, 292)
_AIR = 0.6
"""Kept free around whatever is placed."""
_NEAR = (0.9, 2.2, 3.6, 5.2)
_FAR = (7.0, 10.0, 14.0, 19.0, 25.0)
"""Gaps between a node's ring and what belongs to it."""
_SLOT_GAPS = _NEAR + _FAR[:3]
_UNMISTAKABLE = 6.5
"""A name that stands further from its dot is tied to it by a line."""
_LANDMARK_SCALES = (1.15, 0.95, 0.78, 0.62, 0.48, 0.36)
_LANDMARK_SWERVES = (0, 0.07, -0.07, 0.14, -0.14, 0.21, -0.21)
"""Off its true bearing, if there is no room on it, as shares of the angle between the roads to its sides."""
_LANDMARK_GAPS = (0.6, 1.8, 3.2, 5.0, 8.0)


class Name(NamedTuple):
    box: Box
    lettering: Lettering
    far: bool


class Plan:
    def __init__(self, layout: Layout, style: Style, taken: Iterable[Box]) -> None:
        """`taken` is the room of the designer's own pictures."""
        self.layout, self._style = layout, style
        self.grid = Grid(layout)
        self.reach = reaches(layout)
        self.radius = radii(layout, self.reach)
        self.overpasses = overpasses(layout)
        self.seams = Seams(self.grid, self.reach, style.paper)
        self.room = Room(layout.width, layout.height, self.grid.inside.inset(_AIR))
        self.landmarks: dict[str, Box] = {}
        self.names: dict[str, Name] = {}
        self.slots: dict[str, list[Box]] = {}
        """The room kept for stage signs at each node, the nearest first."""
        self._take_roads()
        self.roads = self.room.copy()
        """With the roads and their dots alone."""
        for box in taken:
            self.room.take(box, Use.FIRM)
        self._place_all()

    @property
    def unplaced(self) -> list[str]:
        """The nodes whose name or landmark found no room."""
        nodes = self.layout.board.nodes
        return [
            name
            for name, node in sorted(nodes.items())
            if (node.label.strip() and name not in self.names) or (node.landmark and name not in self.landmarks)
        ]

    def leader(self, node: str, box: Box) -> tuple[Point, Point]:
        return leader(self.layout.pos[node], self.radius[node], box)

    def find(
        self,
        room: Room,
        node: str,
        size: tuple[float, float],
        gaps: Iterable[float],
        bearings: Iterable[float],
        over: Use = Use.FREE,
    ) -> Box | None:
        """The nearest free box that a line from the node reaches without crossing a dot or a word.

        It lies across a seam only if all do.
        """
        distances = (self.reach[node] + gap for gap in gaps)
        boxes = room.beside(self.layout.pos[node], size, distances, (*bearings, *self._gaps_at(node)), over)
        return self.seams.best((box for box in boxes if self._in_sight(room, node, box)), lambda box: box)

    def _gaps_at(self, node: str) -> list[float]:
        """The bearing midway between each two of its roads."""
        board = self.layout.board
        arms = sorted(board.bearing(node, neighbour) for neighbour in board.dots[node])
        return [(first + second) / 2 for first, second in pairwise([*arms, *(arm + 360 for arm in arms[:1])])]

    def _in_sight(self, room: Room, node: str, box: Box) -> bool:
        dot = self.layout.pos[node]
        end = nearest_point(box, dot)
        length = math.dist(dot, end)
        shares = np.arange(self.reach[node] + 2 * room.cell + _AIR, length, room.cell)[:, None] / length
        return bool(room.uses_at(dot + shares * np.subtract(end, dot)).max(initial=0) < Use.FIRM)

    def _take_roads(self) -> None:
        """Every dot has room for a hazard, so that a new one moves no name."""
        layout, room = self.layout, self.room
        room.take_lines(layout.lines.values(), HALF_WIDTH + _AIR, Use.ROAD)
        room.take_lines((np.array(bridge.deck.coords) for bridge in self.overpasses), DECK_HALF_WIDTH + 2, Use.ROAD)
        discs: dict[float, list[Point]] = {}
        for dot, point in layout.pos.items():
            discs.setdefault(round(self.reach[dot], 1) if dot in layout.board.nodes else LARGE_RADIUS, []).append(point)
        for radius, centres in discs.items():
            room.take_discs(np.array(centres), radius + 0.1, Use.FIRM)

    def _place_all(self) -> None:
        """Landmarks cannot change sides, so they choose first. Room for signs is kept last at nameless nodes."""
        board = self.layout.board
        nodes = sorted(board.nodes)
        named = [node for node in nodes if board.nodes[node].label.strip()]
        for node in nodes:
            if board.nodes[node].landmark:
                self._place_landmark(node)
        for node in named:
            self._keep_slots(node)
        for node in named:
            self._place_name(node)
        for node in nodes:
            if node not in self.slots:
                self._keep_slots(node)

    def _place_landmark(self, node: str) -> None:
        """As large as fits. If the smallest does not, no other is tried."""

        def spot(scale: float, over: Use) -> Box | None:
            return next((box for box in self._landmark_boxes(node, scale) if self.room.fits(box, over)), None)

        for over in (Use.FREE, Use.ROAD):
            if spot(_LANDMARK_SCALES[-1], over):
                self.landmarks[node] = next(filter(None, (spot(scale, over) for scale in _LANDMARK_SCALES)))
                self.room.take(self.landmarks[node].inset(-_AIR), Use.FIRM)
                return

    def _landmark_boxes(self, node: str, scale: float) -> Iterator[Box]:
        board = self.layout.board
        natural, true = (
            landmark_picture(board.nodes[node].landmark, self._style.theme).box,
            board.landmark_bearing(node),
        )
        opening = 2 * min([90, *(angle_between(true, board.bearing(node, dot)) for dot in board.dots[node])])
        swerves = [share * opening for share in _LANDMARK_SWERVES]
        for swerve, gap in product(swerves, _LANDMARK_GAPS):
            width, height = natural.width * scale, natural.height * scale
            across, down = (max(abs(part), 1e-9) for part in toward((0, 0), true + swerve, 1))
            distance = self.reach[node] + gap + min(width / across, height / down) / 2
            yield Box.about(toward(self.layout.pos[node], true + swerve, distance), width, height)

    def _keep_slots(self, node: str) -> None:
        """For two signs: one above the other if they fit so."""
        slots = self.slots[node] = []
        if not self.find(self.room, node, SIGN_MM, _SLOT_GAPS, SIGN_BEARINGS):
            return
        width, height = SIGN_MM
        both = self.find(self.room, node, (width, 2 * height + SIGN_GAP), _NEAR, SIGN_BEARINGS)
        if both and not self.seams.cut(both):
            slots += [both._replace(height=height), Box(both.x, both.bottom - height, width, height)]
            slots.sort(key=lambda slot: round(math.dist(slot.centre, self.layout.pos[node]), 6))
            self.room.take(both.inset(-_AIR), Use.KEPT)
        while len(slots) < 2 and (slot := self.find(self.room, node, SIGN_MM, _SLOT_GAPS, SIGN_BEARINGS)):
            slots.append(slot)
            self.room.take(slot.inset(-_AIR), Use.KEPT)
        self.room.take_lines((np.array(self.leader(node, slot)) for slot in slots), _AIR / 2, Use.KEPT)

    def _place_name(self, node: str) -> None:
        ways = letterings(self._style.words.own(self.layout.board.nodes[node].label))
        widths, heights = zip(*(way.size for way in ways), strict=True)
        if not self.find(self.room, node, (min(widths), min(heights)), _NEAR + _FAR, _NAME_BEARINGS):
            return
        found = (
            Name(box, lettering, math.dist(*self.leader(node, box)) > _UNMISTAKABLE)
            for gaps, lettering in product((_NEAR, _FAR), ways)
            if (box := self.find(self.room, node, lettering.size, gaps, _NAME_BEARINGS))
        )
        if name := self.seams.best(found, lambda name: name.box):
            self.names[node] = name
            self.room.take(name.box.inset(-_AIR), Use.FIRM)
            if name.far:
                self.room.take_lines([np.array(self.leader(node, name.box))], _AIR, Use.ROAD)
