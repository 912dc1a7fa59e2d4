"""Edits of a rally's stages. A route is clicked together, and follows the roads between the clicks."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Annotated, Any

import networkx as nx
from pydantic import Field

from forge.checking import Checked
from forge.diagnostics import UsageError, listing
from forge.games.rally.track.board import Board
from forge.games.rally.track.schema import MAX_STAGES, RallyFile, RallyNode, StageEntry
from forge.reading.values import Text
from forge.studio.editor import END, Editor, Index, action, free_name, item, named
from forge.track.editing import Insert, Put, Remove

Ends = frozenset[str]


def roads_of(route: Sequence[str]) -> set[Ends]:
    return set(map(frozenset, pairwise(route)))


class StageEditor(Editor):
    file: RallyFile

    def __init__(self, checked: Checked) -> None:
        super().__init__(checked)
        self.board: Board = checked.track.board
        self.stages = self.file.graph.stages

    def node(self, name: str) -> RallyNode:
        return named(self.board.nodes, name, "place")

    def title(self, name: str) -> str:
        return (name in self.board.nodes and self.board.nodes[name].label) or name

    def stage_name(self, stage: StageEntry) -> str:
        return stage.name or f"stage {self.stages.index(stage) + 1}"

    def way(self, start: str, goal: str, closed: Collection[Ends], shunned: Collection[str]) -> list[str] | None:
        """The fewest steps, on no closed road and through no shunned node."""

        def steps(here: str, there: str, road: dict[str, Any]) -> int | None:
            barred = frozenset((here, there)) in closed or (there in shunned and there != goal)
            return None if barred else int(road["steps"])

        try:
            return list(nx.dijkstra_path(self.board.network, start, goal, steps))
        except (nx.NetworkXNoPath, nx.NodeNotFound):
            return None

    def _onward(self, route: Sequence[str], goal: str) -> list[str]:
        """It crosses itself only where it must."""
        closed, end = roads_of(route), route[-1]
        way = self.way(end, goal, closed, set(route)) or self.way(end, goal, closed, {route[0]})
        if not way:
            raise UsageError(f"No unused road leads from {self.title(end)} to {self.title(goal)}. Draw one first.")
        return [*route, *way[1:]]

    def reroute(self, stage: StageEntry, route: Sequence[str]) -> None:
        """CPs and notes that the route has left go with it."""
        self.edits.append(Put(stage.at("route"), list(route)))
        if (cps := [cp for cp in stage.cps if cp in route[1:-1]]) != stage.cps:
            self.set(stage, "cps", cps)
        if left := [node for node in stage.notes if node not in route]:
            whole = len(left) == len(stage.notes)
            self.edits += [Remove(stage.at("notes"))] if whole else [Remove(stage.at("notes", node)) for node in left]

    def go_round(self, closed: set[Ends], gone: str | None = None) -> None:
        """For roads, or a node and its roads, that are deleted. A route with no way round is left to its error."""
        for stage in (stage for stage in self.stages if closed & roads_of(stage.route)):
            kept = [node for node in stage.route if node != gone]
            route, barred = kept[:1], closed | roads_of(stage.route)
            for here, there in pairwise(kept):
                intact = frozenset((here, there)) in roads_of(stage.route) - closed
                way = None if intact else self.way(here, there, barred | roads_of(route), {kept[0], kept[-1]})
                route += way[1:] if way else [there]
            if route != stage.route:
                self.reroute(stage, route)
                self.remarks.append(f"The route of {self.stage_name(stage)} changed with it.")

    @action
    def add_stages(self, stages: Annotated[list[StageEntry], Field(min_length=1, max_length=MAX_STAGES)]) -> str:
        """Between the nodes of a route that no road joins, it takes the shortest way."""
        names = [stage.name for stage in self.stages]
        self.made = str(len(names))
        for stage in stages:
            if len({self.node(node).id for node in stage.route}) < 2:
                raise UsageError("A stage needs a start, and a finish somewhere else.")
            route = stage.route[:1]
            for node in stage.route[1:]:
                route = [*route, node] if self.board.network.has_edge(route[-1], node) else self._onward(route, node)
            numbered = free_name(f"{stage.name or 'Stage'} {{}}", names, len(names) + 1)
            names.append(stage.name if stage.name and stage.name not in names else numbered)
            entry = {"name": names[-1], "route": route} | ({"cps": stage.cps} if stage.cps else {})
            self.edits.append(Insert(self.file.graph.at("stages", END), entry))
        return f"Add {listing(names[-len(stages) :])}"

    @action
    def route_to(self, stage: Index, node: str) -> str:
        """On to a node or, if the route has it, back to there. One unused road away, it crosses itself instead."""
        entry, title = item(self.stages, stage, "stage"), self.title(self.node(node).id)
        route = entry.route
        if node not in route:
            self.reroute(entry, self._onward(route, node) if route else [node])
            return f"Route on to {title}"
        unused = self.board.network.has_edge(route[-1], node) and frozenset((route[-1], node)) not in roads_of(route)
        if unused and node != route[0]:
            self.reroute(entry, [*route, node])
            return f"Route across {title}"
        return self.end_at(stage, node)

    @action
    def end_at(self, stage: Index, node: str) -> str:
        entry = item(self.stages, stage, "stage")
        if node not in entry.route:
            return self.route_to(stage, node)
        last = len(entry.route) - entry.route[::-1].index(node)
        self.reroute(entry, entry.route[:last])
        return f"End the route at {self.title(node)}"

    @action
    def start_at(self, stage: Index, node: str) -> str:
        route = (entry := item(self.stages, stage, "stage")).route
        if self.node(node).id in route:
            self.reroute(entry, route[route.index(node) :])
        else:
            self.reroute(entry, self._onward(route[::-1], node)[::-1] if route else [node])
        return f"Start the route at {self.title(node)}"

    @action
    def reverse_stage(self, stage: Index) -> str:
        entry = item(self.stages, stage, "stage")
        self.reroute(entry, entry.route[::-1])
        return f"Reverse {self.stage_name(entry)}"

    @action
    def toggle_cp(self, stage: Index, node: str) -> str:
        entry = item(self.stages, stage, "stage")
        if node in entry.cps:
            self.set(entry, "cps", [cp for cp in entry.cps if cp != node])
            return f"Take the CP off {self.title(node)}"
        if node not in entry.route[1:-1]:
            raise UsageError(f"A CP lies on the route of {self.stage_name(entry)}, between its start and its finish.")
        later = [cp for cp in entry.cps if cp in entry.route[entry.route.index(node) :]]
        place = entry.cps.index(later[0]) if later else len(entry.cps)
        self.set(entry, "cps", [*entry.cps[:place], node, *entry.cps[place:]], "notes")
        return f"Put a CP on {self.title(node)}"

    @action
    def set_note(self, stage: Index, node: str, text: Text) -> str:
        entry = item(self.stages, stage, "stage")
        if text:
            self.edits.append(Put(entry.at("notes", node), text))
        else:
            self.edits.append(Remove(entry.at("notes", node) if entry.notes.keys() - {node} else entry.at("notes")))
        return f"Change the note at {self.title(node)}"

    @action
    def rename_stage(self, stage: Index, name: Text) -> str:
        self.set(item(self.stages, stage, "stage"), "name", name, "route")
        return "Rename a stage"

    @action
    def delete_stage(self, stage: Index) -> str:
        self.drop([entry := item(self.stages, stage, "stage")])
        return f"Delete {self.stage_name(entry)}"
