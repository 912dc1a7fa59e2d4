"""Edits of a Smash track's spaces, tiles and circuits."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from forge.checking import Checked
from forge.diagnostics import UsageError
from forge.games.smash.track.plan import TILE_UNITS
from forge.games.smash.track.schema import CircuitEntry, Mark, Positive, Side, SmashFile, SmashGraph, SmashNode
from forge.geometry import Point, toward
from forge.reading.values import Position, Text
from forge.studio.editor import END, Editor, Index, action, free_name, item, named, rounded
from forge.track.editing import Insert, Put, Remove
from forge.track.schema import nodes_by_id

_NEW_COSTS = (2, 1, 3, 1, 2)
"""Of a new tile's spaces. The second is its pit stop."""
_MIDDLE = (TILE_UNITS / 2, TILE_UNITS / 2)


class SpaceEditor(Editor):
    file: SmashFile

    def __init__(self, checked: Checked) -> None:
        super().__init__(checked)
        self.graph, self.spaces = self.file.graph, nodes_by_id(self.file.nodes)

    def space(self, name: str) -> SmashNode:
        return named(self.spaces, name, "space")

    def circuit(self, index: int) -> CircuitEntry:
        return item(self.graph.circuits, index, "circuit")

    def _placed(self, beside: SmashNode, pos: Point) -> list[float]:
        if beside.tile:
            return [round(min(max(axis, 0), TILE_UNITS)) for axis in pos]
        extent = float(np.ptp([space.pos for space in self.spaces.values() if space.pos] or [pos], axis=0).max())
        return rounded(pos, extent / 10 or 1)

    def _new_space(self, after: SmashNode, pos: Point, shortcut: bool) -> str:
        self.made = free_name(f"{after.tile}-{{}}" if after.tile else "s{}", self.spaces)
        entry = {"id": self.made, "tile": after.tile, "pos": self._placed(after, pos), "cost": 2, "shortcut": shortcut}
        self.add_after(after, self.file.at("nodes"), {key: value for key, value in entry.items() if value})
        return self.made

    def _new_steps(self, *steps: tuple[str, str]) -> None:
        """Beside the other steps of their tile."""
        last = next((edge for edge in self.file.edges if steps[0][0] in (edge.source, edge.target)), None)
        for source, target in reversed(steps):
            self.add_after(last, self.file.at("edges"), {"source": source, "target": target})

    @action
    def move_space(self, space: str, pos: Position) -> str:
        self.edits.append(Put(self.space(space).at("pos"), self._placed(self.space(space), pos)))
        return f"Move {space}"

    @action
    def set_cost(self, space: str, cost: Positive) -> str:
        self.set(self.space(space), "cost", cost, "marks")
        return f"Let {space} cost {cost}"

    @action
    def toggle_mark(self, space: str, mark: Mark) -> str:
        marks = self.space(space).marks
        changed = [own for own in marks if own is not mark] if mark in marks else [*marks, mark]
        self.set(self.space(space), "marks", [own.value for own in changed], "shortcut")
        return f"Change the marks of {space}"

    @action
    def set_shortcut(self, space: str, shortcut: bool) -> str:
        self.set(self.space(space), "shortcut", shortcut)
        return f"Put {space} on {'a shortcut' if shortcut else 'the main line'}"

    @action
    def add_space(self, after: str | None, before: str | None, pos: Position) -> str:
        """On the step between two spaces, or at an end of a tile's road."""
        ends = [self.space(name) for name in (after, before) if name]
        if not ends:
            raise UsageError("A new space needs a neighbour.")
        new = self._new_space(ends[0], pos, any(end.shortcut for end in ends))
        step = next((edge for edge in self.file.edges if (edge.source, edge.target) == (after, before)), None)
        if step:
            self.edits.append(Put(step.at("target"), new))
            self.add_after(step, self.file.at("edges"), {"source": new, "target": before})
        else:
            self._new_steps(*((a, b) for a, b in ((after, new), (new, before)) if a and b))
        return "Add a space"

    @action
    def add_shortcut(self, fork: str, merge: str | None, pos: Position) -> str:
        """Without a merge, it is a dead end."""
        if merge and (self.space(merge).tile != self.space(fork).tile or merge == fork):
            raise UsageError("A shortcut joins the road again further on, within its own tile.")
        new = self._new_space(self.space(fork), pos, True)
        self._new_steps((fork, new), *([(new, merge)] if merge else []))
        return "Add a shortcut" if merge else "Add a dead end"

    @action
    def toggle_step(self, source: str, target: str) -> str:
        ends = self.space(source).id, self.space(target).id
        if steps := [edge for edge in self.file.edges if (edge.source, edge.target) == ends]:
            self.drop(steps)
        else:
            self._new_steps(ends)
        return f"{'Part' if steps else 'Join'} {source} and {target}"

    @action
    def delete_space(self, space: str) -> str:
        """The road closes up. A shortcut goes with its only space, and a fork passes to the space before."""
        gone = self.space(space)
        steps = [edge for edge in self.file.edges if space in (edge.source, edge.target)]
        before = [self.spaces[e.source] for e in steps if e.source in self.spaces and e.source != space]
        after = [self.spaces[e.target] for e in steps if e.target in self.spaces and e.target != space]
        joins = [
            (a.id, b.id) for a in before for b in after if a.shortcut + b.shortcut in (gone.shortcut, 1 + gone.shortcut)
        ]
        known = {(edge.source, edge.target) for edge in self.file.edges}
        joins = [ends for ends in joins if ends not in known and ends[0] != ends[1]]
        for edge, (source, target) in zip(steps, joins, strict=False):
            self.edits += [Put(edge.at("source"), source), Put(edge.at("target"), target)]
        self.drop([gone, *steps[len(joins) :]])
        self.edits += [
            Insert(self.file.at("edges", END), {"source": source, "target": target})
            for source, target in joins[len(steps) :]
        ]
        raced: list[SmashGraph | CircuitEntry] = [self.graph, *self.graph.circuits]
        self.edits += [Remove(owner.at("start")) for owner in raced if owner.start == space]
        return f"Delete {space}"

    @action
    def add_tile(self, exit: Side) -> str:
        """With a plain road from the south."""
        if exit is Side.SOUTH or not self.graph.tiles:
            raise UsageError("A new tile goes into a tile set, and leads from the south to another side.")
        names = (f"{number}{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ" for number in range(1, 5))
        taken = {*self.graph.tiles, *(name.partition("-")[0] for name in self.spaces)}
        self.made = name = next((name for name in names if name not in taken), free_name("T{}", taken))
        self.edits.append(Put(self.graph.at("tiles", name), {"entry": "south", "exit": exit.value}))
        ids = [f"{name}-{'pit' if number == 2 else number}" for number in range(1, len(_NEW_COSTS) + 1)]
        for space, pos, cost in zip(ids, _plain_road(exit), _NEW_COSTS, strict=True):
            marks = {"marks": ["pit"]} if space == ids[1] else {}
            self.edits.append(
                Insert(self.file.at("nodes", END), {"id": space, "tile": name, "pos": pos, "cost": cost} | marks)
            )
        for source, target in pairwise(ids):
            self.edits.append(Insert(self.file.at("edges", END), {"source": source, "target": target}))
        return f"Add the tile {name}"

    @action
    def set_sides(self, tile: str, entry: Side, exit: Side) -> str:
        sides = named(self.graph.tiles, tile, "tile")
        self.edits += [Put(sides.at("entry"), entry.value), Put(sides.at("exit"), exit.value)]
        return f"Change the sides of {tile}"

    @action
    def delete_tile(self, tile: str) -> str:
        self.edits.append(Remove(named(self.graph.tiles, tile, "tile").at()))
        own = [space for space in self.file.nodes if space.tile == tile]
        ids = {space.id for space in own}
        self.drop([*own, *(edge for edge in self.file.edges if edge.source in ids or edge.target in ids)])
        for number, circuit in enumerate(self.graph.circuits):
            if tile in circuit.tiles:
                self.lay_tiles(number, [name for name in circuit.tiles if name != tile])
                self.remarks.append(f"It is taken out of {circuit.name or f'circuit {number + 1}'}.")
        return f"Delete the tile {tile}"

    @action
    def add_circuit(self, tiles: Sequence[str]) -> str:
        taken = [circuit.name for circuit in self.graph.circuits]
        entry: dict[str, Any] = {"name": free_name("Circuit {}", taken, len(taken) + 1), "tiles": list(tiles)}
        self.edits.append(Insert(self.graph.at("circuits", END), entry))
        self.made = str(len(taken))
        return f"Add {entry['name']}"

    @action
    def lay_tiles(self, circuit: Index, tiles: Sequence[str]) -> str:
        entry = self.circuit(circuit)
        self.edits.append(Put(entry.at("tiles"), list(tiles)))
        if entry.start in self.spaces and self.spaces[entry.start].tile not in tiles:
            self.edits.append(Remove(entry.at("start")))
        return "Lay tiles"

    @action
    def rename_circuit(self, circuit: Index, name: Text) -> str:
        self.set(self.circuit(circuit), "name", name, "tiles")
        return "Rename a circuit"

    @action
    def delete_circuit(self, circuit: Index) -> str:
        self.drop([entry := self.circuit(circuit)])
        return f"Delete {entry.name or 'a circuit'}"

    @action
    def set_start(self, circuit: Index | None, space: str) -> str:
        """A plain loop is no circuit."""
        self.set(self.graph if circuit is None else self.circuit(circuit), "start", self.space(space).id, "ramp")
        return f"Start at {space}"

    @action
    def set_ramp(self, circuit: Index | None, ramp: bool) -> str:
        self.set(self.graph if circuit is None else self.circuit(circuit), "ramp", ramp)
        return "Open the dead end" if ramp else "Close the dead end"


def _plain_road(exit: Side) -> list[list[int]]:
    """The middles of the spaces, on a curve from the south by the tile's middle to the exit."""
    (x, down), shares = toward(_MIDDLE, exit.bearing, TILE_UNITS / 2), np.linspace(0.09, 0.91, len(_NEW_COSTS))[:, None]
    start, end = np.array([_MIDDLE[0], 0]), np.array([x, TILE_UNITS - down])
    pull = 2 * np.array(_MIDDLE) - (start + end) / 2
    curve = (1 - shares) ** 2 * start + 2 * shares * (1 - shares) * pull + shares**2 * end
    return [[round(x), round(y)] for x, y in curve.tolist()]
