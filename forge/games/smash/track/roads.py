"""Finds the main line and the shortcuts among the spaces of a tile or a plain loop."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence

from forge.diagnostics import Diagnostic, KeyPath, error, listing, warning
from forge.games.smash.track.plan import TILE_UNITS
from forge.games.smash.track.schema import Mark, Side, SmashNode, TileEntry
from forge.games.smash.track.tile import Branch
from forge.geometry import toward
from forge.track.schema import Edge

Line = tuple[SmashNode, ...]


class RoadFinder:
    """With `sides`, the main line runs from a tile's entry to its exit. Without, it is a loop through `start`."""

    def __init__(
        self, nodes: Line, leaving: Mapping[str, Sequence[Edge]], sides: TileEntry | None, start: str | None
    ) -> None:
        self.nodes = {node.id: node for node in nodes}
        self.main = [node.id for node in nodes if not node.shortcut]
        self.leaving, self.sides, self.start = leaving, sides, start
        # An edge given twice says nothing new, and one that leaves these spaces is reported elsewhere.
        self.ways = {
            name: {edge.target: edge for edge in leaving.get(name, ()) if edge.target in self.nodes}
            for name in self.nodes
        }
        self.entered = {target for ways in self.ways.values() for target in ways}
        self.diagnostics: list[Diagnostic] = []
        self._certain = True

    def roads(self) -> tuple[Line, tuple[Branch, ...]]:
        """The main line and the sound shortcuts. Neither, if errors leave the main line in doubt."""
        if not self.main:
            first, hint = next(iter(self.nodes.values())), "Take 'shortcut: true' off the spaces of the main line."
            self._report("no-spaces", "Every space here is a shortcut, so there is no main line.", hint, first.at())
            return (), ()
        line = self._main_line()
        self._report_forks()
        self._report_ends(line)
        self._report_unreached(line)
        branches = tuple(self._branches(line))
        if not self._certain:
            return (), ()
        self._report_direction(line)
        return tuple(self.nodes[name] for name in line), branches

    def _report(self, code: str, message: str, hint: str, at: KeyPath, *spots: str) -> None:
        self.diagnostics.append(error(code, message, hint, at, spots=spots))

    def _onward(self, name: str, shortcut: bool = False) -> list[str]:
        return [target for target in self.ways[name] if self.nodes[target].shortcut == shortcut]

    def _next(self, name: str) -> str | None:
        """Along the main line. At a faulty fork, a way that goes on."""
        ahead = self._onward(name)
        return next((target for target in ahead if self._onward(target)), next(iter(ahead), None))

    def _distance(self, name: str, side: Side) -> float:
        """From a space to the middle of a tile's side."""
        x, y = toward((TILE_UNITS / 2, TILE_UNITS / 2), side.bearing, TILE_UNITS / 2)
        return math.dist(self.nodes[name].pos or (math.inf, 0), (x, TILE_UNITS - y))

    def _nearest(self, names: Iterable[str], side: Side) -> str:
        return min(names, key=lambda name: self._distance(name, side))

    def _head(self) -> str:
        """Where the main line begins."""
        if self.sides:
            heads = [name for name in self.main if name not in self.entered]
            return self._nearest([name for name in heads if self.ways[name]] or heads or self.main, self.sides.entry)
        pits = (name for name in self.main if Mark.PIT in self.nodes[name].marks)
        return self.start if self.start and self.start in self.main else next(pits, self.main[0])

    def _main_line(self) -> list[str]:
        """From its head until it ends or meets itself."""
        passed = {(last := self._head()): None}
        while (following := self._next(last)) is not None and following not in passed:
            passed[last := following] = None
        line = list(passed)
        if following is None:
            self._certain = self.sides is not None
        elif self.sides or following == last:
            self._certain = False
            message = f"The main line runs in a circle: '{last}' leads back to '{following}'."
            hint = "Remove this edge: a tile's main line ends at its exit." if self.sides else "Lead it further on."
            self._report("road-circles", message, hint, self.ways[last][following].at(), last)
        else:
            # Spaces that only lead into the loop are no part of it.
            line = line[line.index(following) :]
        return line

    def _report_forks(self) -> None:
        misread = any(node.refused("shortcut") for node in self.nodes.values())
        for name, node in self.nodes.items():
            ahead = list(self.ways[name]) if node.shortcut else self._onward(name)
            if len(ahead) < 2:
                continue
            if node.shortcut:
                code, message = "shortcut-forks", f"The shortcut forks at '{name}', to {listing(ahead)}."
                hint = "A shortcut is one line of spaces. Remove an edge, or let a second shortcut leave the main line."
            else:
                code, message = "main-line-forks", f"The main line forks at '{name}', to {listing(ahead)}."
                hint = "Give the spaces of one way 'shortcut: true'. A shortcut has at least one space of its own."
                self._certain &= sum(bool(self._onward(target)) for target in ahead) == 1
            if not misread:
                self._report(code, message, hint, self.ways[name][ahead[1]].at(), name)

    def _report_ends(self, line: Sequence[str]) -> None:
        """Only a tile's last space may have no next one."""
        ends = [name for name in self.main if not self._onward(name) and (name in self.entered or name in line)]
        if self.sides and ends:
            ends.remove(last := self._nearest(ends, self.sides.exit))
            self._certain &= last == line[-1]
        for name in ends:
            # An edge to an unknown space, or to another tile, has an error of its own.
            if all(edge.target in self.nodes for edge in self.leaving.get(name, ())):
                message = f"The space '{name}' leads nowhere{' on the main line' if self.ways[name] else ''}."
                hint = f"Add an edge from '{name}' to the next space. Only a shortcut may be a dead end."
                self._report("leads-nowhere", message, hint, self.nodes[name].at(), name)

    def _reach(self, names: Sequence[str], reached: set[str]) -> list[str]:
        """The further spaces that these lead to, themselves included. They are added to `reached`."""
        found = [name for name in names if name not in reached]
        reached.update(found)
        for name in found:
            ahead = [target for target in self.ways[name] if target not in reached]
            reached.update(ahead)
            found += ahead
        return found

    def _report_unreached(self, line: Sequence[str]) -> None:
        """Each stretch that no car gets to, once, at its first space."""
        reached: set[str] = set()
        self._reach(line, reached)
        for name in sorted(self.nodes, key=lambda name: name in self.entered):
            if stretch := self._reach([name], reached):
                message = (
                    f"The space '{name}' cannot be reached{f', nor can {listing(stretch[1:])}' * bool(stretch[1:])}."
                )
                hint = f"Add an edge to '{name}' from the space before it, or remove it."
                self._report("unreachable", message, hint, self.nodes[name].at(), name)

    def _report_direction(self, line: Sequence[str]) -> None:
        if self.sides and self.sides.entry is not self.sides.exit:
            first, last, entry, way_out = line[0], line[-1], self.sides.entry, self.sides.exit
            forward = self._distance(first, entry) + self._distance(last, way_out)
            if self._distance(first, way_out) + self._distance(last, entry) < forward - TILE_UNITS / 2:
                message = f"The road begins at '{first}', near its tile's exit, and ends at '{last}', near the entry."
                hint = "Swap 'entry' and 'exit', or turn the edges round. Note that y runs north."
                self.diagnostics.append(warning("tile-reversed", message, hint, self.sides.at(), spots=(first,)))

    def _branches(self, line: Sequence[str]) -> Iterator[Branch]:
        order = {name: index for index, name in enumerate(line)}
        taken: set[str] = set()
        for fork in line:
            for first in sorted(self._onward(fork, shortcut=True)):
                if branch := self._branch(fork, first, order, taken):
                    yield branch

    def _branch(self, fork: str, first: str, order: Mapping[str, int], taken: set[str]) -> Branch | None:
        line: list[SmashNode] = []
        last, name = fork, first
        while self.nodes[name].shortcut:
            if name in taken:
                hint = "A shortcut is one line of spaces with one way in. Remove this edge, or give it its own spaces."
                message = f"There are two ways into the shortcut space '{name}'."
                self._report("shortcuts-join", message, hint, self.ways[last][name].at(), name)
                return None
            taken.add(name)
            line.append(self.nodes[name])
            if not self.ways[name]:
                return Branch(fork, tuple(line), None)
            last, name = name, next(iter(self.ways[name]))
        if name == fork or (self.sides and order.get(name, len(order)) < order[fork]):
            message = f"The shortcut that leaves at '{fork}' leads back to '{name}'."
            hint = "Let it join the main line further on, or check which way its edges point."
            self._report("shortcut-backwards", message, hint, self.ways[last][name].at(), last)
            return None
        if name in order:
            return Branch(fork, tuple(line), name)
        if self._certain:
            message = f"The shortcut from '{fork}' leads to '{name}', which is neither a shortcut nor on the main line."
            self._report("off-main-line", message, "Give that space 'shortcut: true'.", self.nodes[name].at(), name)
        return None
