"""Words and signs on a plain map, each in the nearest free spot beside its dot."""

from collections.abc import Iterable
from itertools import chain

import numpy as np

from forge.draw.fonts import Face, cap_height, text_width
from forge.draw.previews import printable
from forge.draw.room import Room, Use, boxes_beside, leader
from forge.draw.scene import SOLID, Colour, Group, Item, Path, Text, group
from forge.draw.shapes import line, polyline, rect
from forge.draw.typeset import centred_text
from forge.games.rally.printing.board.grid import Grid
from forge.games.rally.printing.board.stage_signs import posts
from forge.games.rally.printing.route_map import RouteMap
from forge.games.rally.track.stage import Stage
from forge.geometry import Box

POINTS = 8.0
_BEARINGS = (45, 315, 135, 225, 0, 180, 90, 270, 22, 338, 158, 202, 68, 292, 112, 248)
_GAPS = (0.9, 2.4, 4.5, 7.5, 11.0)
_COVERED = (Use.FREE, Use.KEPT, Use.FIRM)
_PADDING = 0.7


class MapLabels:
    """Where no spot is free, a label covers roads, and then whatever it must. It is never left out."""

    def __init__(self, plain: RouteMap) -> None:
        self.map = plain
        self._room = Room(plain.width, plain.height, plain.box.inset(0.6))
        self._leaders: list[Item] = []
        self._items: list[Item] = []
        shown = np.array([point for dot, point in plain.pos.items() if plain.shows(dot)]).reshape(-1, 2)
        self._room.take_discs(shown, plain.radius * 1.3, Use.KEPT)

    @property
    def art(self) -> Group:
        return group(self._leaders, self._items, name="labels")

    def keep_clear(self, dots: Iterable[str]) -> None:
        """These dots matter more than the others."""
        self._room.take_discs(np.array([self.map.pos[dot] for dot in dots]), self.map.radius * 1.6, Use.FIRM)

    def spot(self, dot: str, width: float, height: float) -> Box:
        """Room for something that the caller will `add`."""
        point, distances = self.map.pos[dot], [self.map.radius * 1.6 + gap for gap in _GAPS]
        free = (self._room.beside(point, (width, height), distances, _BEARINGS, over) for over in _COVERED)
        box = next(chain(*free, boxes_beside(point, width, height, distances, _BEARINGS)))
        self._room.take(box, Use.FIRM)
        tie = polyline(leader(point, self.map.radius, box))
        self._leaders.append(Path(tie, stroke=self.map.style.theme("rally_map.rim"), width=0.2))
        return box

    def add(self, item: Item) -> None:
        self._items.append(item)

    def post_signs(self, stage: Stage, size: float) -> None:
        """The stage's start, CPs and finish."""
        for post in posts([stage]):
            x, y = self.spot(post.node, size, size).centre
            self.add(post.symbol(x, y, size, self.map.style.theme))

    def tag(self, dot: str, text: str, ground: Colour | None = None, face: Face = Face.NARROW_BOLD) -> None:
        """White on a ground, or dark on the map."""
        theme, text = self.map.style.theme, printable(text)
        box = self.spot(dot, text_width(text, POINTS, face) + 2 * _PADDING, cap_height(POINTS) + 2 * _PADDING)
        colour = theme("common.paper" if ground else "common.ink")
        words = Text(text, box.centre[0], box.bottom - _PADDING, POINTS, colour, face, "middle")
        self.add(group(Path(rect(box, 0.8), ground), words, name=SOLID) if ground else words)

    def grid(self) -> Path:
        """Letter the board's grid along the top and the left, and give its lines."""
        plain, grid, colour = self.map, Grid(self.map.layout), self.map.style.theme("common.muted")
        lines = []
        for axis, named in enumerate((grid.columns_named(), grid.rows_named())):
            for name, begin, length in named:
                low, high = ((edge - plain.origin[axis]) * plain.scale for edge in (begin, begin + length))
                lines.append(line(0, low, plain.width, low) if axis else line(low, 0, low, plain.height))
                low, high = max(low, 4), min(high, plain.box[2 + axis])
                if high - low > 4:
                    x, y = (2.4, (low + high) / 2) if axis else ((low + high) / 2, 2.4)
                    self._room.take(Box.about((x, y), 3.2, 3.2), Use.FIRM)
                    self.add(centred_text(name, (x, y), POINTS, colour))
        return Path(sum(lines, ()), stroke=plain.style.theme("rally_map.grid"), width=0.2)
