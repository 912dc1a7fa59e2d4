"""Edits of a rally's board. A road's steps follow its length, and its hazards keep their places along it."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any, Literal

import shapely
from pydantic import Field

from forge.checking import Checked
from forge.diagnostics import UsageError
from forge.games.rally.track.board import Road
from forge.games.rally.track.layout import PAWN_MM
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import LANDSCAPES, Hazard, RallyEdge, RallyNode, Surface
from forge.geometry import Point, curve_through, distances_along
from forge.reading.values import Id, Position, Text
from forge.studio.editor import END, Index, action, free_name, item, named, rounded
from forge.studio.rally.drawing import layout_of, pace
from forge.studio.rally.stages import StageEditor
from forge.track.editing import Insert, Put, Remove
from forge.track.schema import MAX_SPOTS

_BEND = 1.02
"""On a bend, two dots are a little closer than the road between them is long."""


def _length(through: Sequence[Sequence[float]]) -> float:
    return float(distances_along(curve_through([(x, y) for x, y in through]))[-1])


def spread(hazards: Mapping[int, Hazard], before: int, steps: int) -> dict[int, str]:
    """As near to their old shares of the road as its new dots allow. There must be a dot for each."""
    moved, last = {}, 0
    for number, (index, hazard) in enumerate(sorted(hazards.items())):
        last = min(max(last + 1, round(index * steps / before)), steps - len(hazards) + number)
        moved[last] = hazard.value
    return moved


class RallyEditor(StageEditor):
    def __init__(self, checked: Checked) -> None:
        super().__init__(checked)
        assert isinstance(checked.setup, Rally)
        self.layout = layout_of(checked.setup)
        self.roads = {road.name: road for road in self.board.roads}

    @cached_property
    def pace(self) -> float:
        return pace(self.layout.board) if self.layout else PAWN_MM + 1

    def road(self, name: str) -> Road:
        return named(self.roads, name, "road")

    def pos(self, node: str) -> Point:
        if not (pos := self.node(node).pos):
            raise UsageError(f"'{node}' has no position yet.")
        return pos

    def _fitting(self, length: float) -> int:
        """The most steps that leave room for pawns, at the board's present scale."""
        return int(length * (self.layout.scale if self.layout else 1) / (PAWN_MM * _BEND))

    def _reshape(self, edge: RallyEdge, through: Sequence[Sequence[float]]) -> None:
        """A road that its designer made quick or slow stays so."""
        before, length = _length([self.pos(edge.source), *edge.via, self.pos(edge.target)]), _length(through)
        steps = edge.steps + round(length / self.pace) - round(before / self.pace)
        if length < before or steps > edge.steps:
            steps = min(steps, self._fitting(length) + max(0, edge.steps - self._fitting(before) - 1))
        self._restep(edge, max(steps, len(edge.hazards) + 1))

    def _restep(self, edge: RallyEdge, steps: int) -> None:
        if steps > MAX_SPOTS:
            raise UsageError(f"That road would have more dots than the limit of {MAX_SPOTS:,}.")
        if steps != edge.steps:
            self.edits.append(Put(edge.at("steps"), steps))
            if edge.hazards:
                self.edits.append(Put(edge.at("hazards"), spread(edge.hazards, edge.steps, steps)))

    def _new_node(self, pos: Point, **more: Any) -> str:
        self.made = free_name("n{}", (node.id for node in self.file.nodes))
        self.edits.append(Insert(self.file.at("nodes", END), {"id": self.made, "pos": rounded(pos, self.pace), **more}))
        return self.made

    @action
    def add_node(self, pos: Position) -> str:
        self._new_node(pos)
        return "Add a place"

    @action
    def move_node(self, node: str, pos: Position, keep_steps: bool = False) -> str:
        goal = rounded(pos, self.pace)
        self.edits.append(Put(self.node(node).at("pos"), goal))
        for other in () if keep_steps or not self.node(node).pos else self.board.network[node]:
            edge = self.board.road(node, other).edge
            ends = [goal if end == node else self.pos(end) for end in (edge.source, edge.target)]
            self._reshape(edge, [ends[0], *edge.via, ends[1]])
        return f"Move {self.title(node)}"

    @action
    def set_node(self, node: str, field: Literal["label", "landmark"], value: Text) -> str:
        self.set(self.node(node), field, value)
        return f"Change the {field} of {self.title(node)}"

    @action
    def set_danger(self, node: str, level: Annotated[int, Field(ge=0, le=3)]) -> str:
        self.set(self.node(node), "danger", level)
        return f"Change the danger at {self.title(node)}"

    @action
    def rename_node(self, node: str, name: Id) -> str:
        if name != node and (name in self.board.dots or "~" in name):
            raise UsageError(f"Another place has the id '{name}'." if "~" not in name else "Keep '~' out of ids.")
        self.edits.append(Put(self.node(node).at("id"), name))
        for edge in self.file.edges:
            self.edits += [Put(edge.at(end), name) for end in ("source", "target") if getattr(edge, end) == node]
        for stage in self.stages:
            for field in (field for field in ("route", "cps") if node in getattr(stage, field)):
                self.edits.append(Put(stage.at(field), [name if n == node else n for n in getattr(stage, field)]))
            if node in stage.notes:
                self.edits.append(Put(stage.at("notes"), {name if n == node else n: t for n, t in stage.notes.items()}))
        self.made = name
        return f"Rename {node}"

    @action
    def delete_node(self, node: str) -> str:
        entry: RallyNode = self.node(node)
        edges = [edge for edge in self.file.edges if node in (edge.source, edge.target)]
        self.go_round({frozenset((edge.source, edge.target)) for edge in edges}, node)
        self.drop([entry, *edges])
        return f"Delete {self.title(node)}"

    def _first_crossing(self, source: str, target: str | Point, goal: Point) -> str | None:
        """The dot nearest to where a straight road would first cross another."""
        line, crossings = shapely.LineString([self.pos(source), goal]), []
        for road, points in self.board.lines.items() if self.board.drawable else ():
            if source not in road.dots and target not in road.dots:
                met = shapely.get_coordinates(line.intersection(shapely.LineString(points))).tolist()
                crossings += [(math.dist(self.pos(source), at), at, road.dots) for at in met]
        if not crossings:
            return None
        _, at, dots = min(crossings)
        return min(dots, key=lambda dot: math.dist(self.board.pos[dot], at))

    @action
    def add_road(self, source: str, target: str | Position, surface: Surface = Surface.TRACK) -> str:
        """To a node, to a dot that becomes one, or to a new node at a position. It joins the roads that it meets."""
        label, start = f"Draw a road from {self.title(source)}", self.pos(source)
        goal = named(self.board.pos, target, "place") if isinstance(target, str) else target
        if isinstance(target, str) and self._leads_to(source, target):
            raise UsageError("A road joins these two already. For a second one, go by way of a new place.")
        crossing = self._first_crossing(source, target, goal)
        onward = None
        if crossing and not self._leads_to(source, crossing):
            onward, target, goal = target, crossing, self.board.pos[crossing]
        if not isinstance(target, str):
            target = self._new_node(goal)
        elif target in self.board.road_of:
            self.split_road(target)
            target = str(self.made)
        self.made, length = target, math.dist(start, goal)
        steps = max(1, min(round(length / self.pace), self._fitting(length)))
        if steps > MAX_SPOTS:
            raise UsageError(f"That road would have more dots than the limit of {MAX_SPOTS:,}.")
        entry = {"source": source, "target": target, "steps": steps}
        self.edits.append(Insert(self.file.at("edges", END), entry | _surface(surface)))
        if onward and not (isinstance(onward, str) and crossing and self._leads_to(crossing, onward)):
            self.then = "add_road", {"source": target, "target": onward, "surface": surface}
        return label

    def _leads_to(self, dot: str, other: str) -> bool:
        """Whether one road has both."""
        return dot == other or any(dot in road.dots and other in road.dots for road in self.board.roads)

    @action
    def bend_road(self, road: str, via: list[Position], keep_steps: bool = False) -> str:
        """Bends that have not moved keep their figures."""
        edge = self.road(road).edge
        near = (next((old for old in edge.via if math.dist(old, new) < self.pace / 100), None) for new in via)
        bends = _typed([old or rounded(new, self.pace) for old, new in zip(near, via, strict=True)])
        if not keep_steps:
            self._reshape(edge, [self.pos(edge.source), *bends, self.pos(edge.target)])
        self.set(edge, "via", bends)
        return "Bend a road"

    @action
    def split_road(self, dot: str) -> str:
        """The dot becomes a node."""
        edge = (road := named(self.board.road_of, dot, "dot")).edge
        if not self.board.drawable:
            raise UsageError("Give every place a position first.")
        index, line = road.dots.index(dot), shapely.LineString(self.board.lines[road])
        hazard = edge.hazards.get(index)
        node = self._new_node(self.board.pos[dot], **({"hazard": hazard.value} if hazard else {}))
        along = [line.project(shapely.Point(bend), normalized=True) * edge.steps - index for bend in edge.via]
        near, far = (
            [list(bend) for bend, steps in zip(edge.via, along, strict=True) if side * steps > 0.5] for side in (-1, 1)
        )
        self.edits += [Put(edge.at("target"), node), Put(edge.at("steps"), index)]
        self.set(edge, "hazards", {at: kind.value for at, kind in edge.hazards.items() if at < index})
        self.set(edge, "via", near)
        hazards = {at - index: kind.value for at, kind in edge.hazards.items() if at > index}
        rest = {"steps": edge.steps - index, **_surface(edge.surface), "hazards": hazards, "via": _typed(far)}
        given = {key: value for key, value in rest.items() if value}
        self.add_after(edge, self.file.at("edges"), {"source": node, "target": edge.target, **given})
        for stage in self.stages:
            driven = [n for n, ends in enumerate(pairwise(stage.route), 1) if set(ends) == {edge.source, edge.target}]
            self.edits += [Insert(stage.at("route", n), node) for n in reversed(driven)]
        return "Split a road"

    @action
    def toggle_cp_at(self, stage: Index, dot: str) -> str:
        """A CP is a node, so a dot between two becomes one."""
        if dot not in self.board.road_of:
            return self.toggle_cp(stage, dot)
        entry, edge = item(self.stages, stage, "stage"), self.board.road_of[dot].edge
        if not any(set(ends) == {edge.source, edge.target} for ends in pairwise(entry.route)):
            raise UsageError(f"A CP lies on the route of {self.stage_name(entry)}.")
        self.split_road(dot)
        self.set(entry, "cps", [*entry.cps, self.made], "notes")
        return "Put a CP on a road"

    @action
    def set_steps(self, road: str, steps: Annotated[int, Field(ge=1)]) -> str:
        if steps <= len((edge := self.road(road).edge).hazards):
            raise UsageError(f"The hazards on this road need {len(edge.hazards) + 1} steps. Take one away first.")
        self._restep(edge, steps)
        return "Change a road's steps"

    @action
    def set_surface(self, road: str, surface: Surface) -> str:
        self.set(self.road(road).edge, "surface", _surface(surface).get("surface"), "via")
        return "Change a road's surface"

    @action
    def delete_road(self, road: str) -> str:
        edge = self.road(road).edge
        self.go_round({frozenset((edge.source, edge.target))})
        self.drop([edge])
        return "Delete a road"

    @action
    def set_hazard(self, dot: str, hazard: Hazard | None) -> str:
        if dot in self.board.nodes:
            self.set(self.node(dot), "hazard", hazard and hazard.value)
        else:
            edge = (road := named(self.board.road_of, dot, "dot")).edge
            at = edge.at("hazards", index := road.dots.index(dot))
            if hazard:
                self.edits.append(Put(at, hazard.value, "via"))
            else:
                self.edits.append(Remove(at if edge.hazards.keys() - {index} else at[:-1]))
        return "Place a hazard" if hazard else "Take a hazard away"

    @action
    def set_landscape(self, name: str) -> str:
        named(dict.fromkeys(LANDSCAPES), name, "landscape")
        self.edits.append(Put(self.file.graph.at("landscape"), name, "stages"))
        return "Change the landscape"

    @action
    def set_background(self, corners: tuple[Position, Position] | None, image: str | None = None) -> str:
        """`image` is a path from the track. Without one, the picture stays and only moves."""
        graph = self.file.graph
        placed = corners and [rounded(corner, self.pace / 10) for corner in corners]
        if graph.background and placed and not image:
            self.edits.append(Put(graph.background.at("corners"), placed))
        else:
            self.set(graph, "background", image and placed and {"image": image, "corners": placed}, "stages")
        return "Change the background"


def _surface(surface: Surface) -> dict[str, str]:
    return {} if surface is Surface.TRACK else {"surface": surface.value}


def _typed(bends: Sequence[Sequence[float]]) -> list[list[float]]:
    """30, and not 30.0."""
    return [[int(value) if value == int(value) else value for value in bend] for bend in bends]
