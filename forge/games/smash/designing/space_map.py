"""One tile, or a plain loop, as its file gives it: ids, costs, edges and problems. Faulty roads are drawn too."""

import math
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import shapely

from forge.diagnostics import Diagnostic
from forge.draw.fonts import Face
from forge.draw.icons import icon
from forge.draw.previews import BADGE_MM, badge, printable, problem_colour, shortened
from forge.draw.scene import Colour, Figure, Item, Outline, Path, group, mix
from forge.draw.shapes import arrowhead, circle, line, of_geometry, rect
from forge.draw.style import Style
from forge.draw.typeset import Type
from forge.games.smash.printing.circuit_map import space_colour
from forge.games.smash.printing.motifs import centred
from forge.games.smash.track.plan import ROAD_MM, TILE_UNITS, Plan
from forge.games.smash.track.schema import Mark, SmashNode
from forge.geometry import PT, Box, Point, paper_bearing, toward
from forge.track.schema import Edge

_DISC_MM = 5.5
"""The radius of a space that has no outline."""
_COST_PT = 12
_ID_PT = 7
_ICON_MM = 3.6
_ARROW_MM = 2.0


class SpaceMap:
    """The spaces lie on their roads if the plan has them all, and else at their bare positions."""

    def __init__(self, nodes: Sequence[SmashNode], plan: Plan | None, box: Box, tiled: bool, style: Style) -> None:
        self.nodes = {node.id: node for node in nodes if node.pos}
        self.box, self.style = box, style
        self.outlines: Mapping[str, Outline]
        if plan and all(name in plan.patches for name in self.nodes):
            scale = min(box.width / plan.width, box.height / plan.height)
            patches = plan.patches.items()
            self.pos = {name: (patch.centre[0] * scale, patch.centre[1] * scale) for name, patch in patches}
            shapes = {name: shapely.transform(p.outline.simplify(0.1), lambda xy: xy * scale) for name, p in patches}
            self.outlines = {name: of_geometry(shape) for name, shape in shapes.items()}
            self.room = ROAD_MM * scale
        else:
            self.pos = dict(zip(self.nodes, self._bare(tiled), strict=True))
            self.outlines = {name: circle(*spot, _DISC_MM) for name, spot in self.pos.items()}
            self.room = 2 * _DISC_MM

    def _bare(self, tiled: bool) -> list[Point]:
        if not self.nodes:
            return []
        points = np.array([node.pos for node in self.nodes.values()]) * (1, -1)
        room = self.box.inset(2 * _DISC_MM if not tiled else 0)
        low, high = (np.array([0, -TILE_UNITS]), np.array([TILE_UNITS, 0])) if tiled else (points.min(0), points.max(0))
        scale = min((room.width, room.height) / np.maximum(high - low, 1e-9))
        spots = (points - (low + high) / 2) * scale + room.centre
        # A space outside its tile is shown at the edge.
        inside = np.clip(spots, _DISC_MM, np.array([self.box.width, self.box.height]) - _DISC_MM)
        return [(x, y) for x, y in inside.tolist()]

    def figure(self, title: str, edges: Sequence[Edge], problems: Sequence[Diagnostic]) -> Figure:
        theme, box = self.style.theme, self.box
        ink = theme("common.ink")
        art = group(
            Path(rect(box), theme("common.tint"), theme("common.line")),
            (Path(self.outlines[name], self._fill(node), ink, 0.2) for name, node in self.nodes.items()),
            (self._arrow(self.pos[edge.source], self.pos[edge.target]) for edge in edges if self._joins(edge)),
            (self._lettering(node) for node in self.nodes.values()),
            self._problems(problems),
            Type(11, ink, Face.TITLE, 0).line(printable(title), 2, box.bottom - 2, box.width * 0.38) if title else None,
        )
        return Figure(art, box.width, box.height)

    def _joins(self, edge: Edge) -> bool:
        return edge.source in self.pos and edge.target in self.pos

    def _fill(self, node: SmashNode) -> Colour:
        theme = self.style.theme
        road = theme(f"smash_kit.road.{'shortcut' if node.shortcut else 'plain'}")
        return mix(space_colour(node.marks, road, theme), theme("common.paper"), 0.45)

    def _arrow(self, source: Point, target: Point) -> Iterator[Item]:
        """Between two spaces' lettering."""
        heading, colour = paper_bearing(source, target), self.style.theme("common.muted")
        gap = min(_DISC_MM + 0.5, max(0, math.dist(source, target) - _ARROW_MM) / 2)
        tail, tip = toward(source, heading, gap), toward(target, heading, -gap)
        yield Path(line(*tail, *toward(tip, heading, -_ARROW_MM / 2)), stroke=colour, width=0.35)
        yield Path(arrowhead(tip, heading, _ARROW_MM), colour)

    def _lettering(self, node: SmashNode) -> Iterator[Item]:
        """The cost with the marks beside it, and the id below."""
        (x, y), ink = self.pos[node.id], self.style.theme("common.ink")
        marks = [mark for mark in Mark if mark in node.marks]
        left = x - _ICON_MM * len(marks) / 2
        yield centred(str(node.cost or "?"), left, y - 1.6, _COST_PT, ink, self.room / 2)
        for number, mark in enumerate(marks, 1):
            yield icon(f"smash_{mark}", left + _ICON_MM * number, y - 1.6, _ICON_MM, ink)
        name = Type(_ID_PT, ink, Face.NARROW, 0, "middle")
        yield name.line(printable(shortened(node.id)), x, y + 1 + _ID_PT * PT, self.room * 1.5)

    def _problems(self, problems: Sequence[Diagnostic]) -> Iterator[Item]:
        """An outline round each space that a problem names, and its number at the first."""
        numbers: dict[str, list[int]] = {}
        written = {node.at(): (name,) for name, node in self.nodes.items()}
        for number, problem in reversed(list(enumerate(problems, 1))):
            spots = [name for name in problem.spots or written.get(problem.at[:2], ()) if name in self.nodes]
            colour = problem_colour(problem, self.style)
            yield from (Path(self.outlines[name], stroke=colour, width=0.7) for name in spots)
            for name in spots[:1]:
                numbers.setdefault(name, []).insert(0, number)
        for name, own in numbers.items():
            x, y = self.pos[name]
            for place, number in enumerate(own):
                colour = problem_colour(problems[number - 1], self.style)
                yield badge(number, x - _DISC_MM + place * BADGE_MM, y - _DISC_MM, colour, self.style)
