"""Finds the main line and the shortcuts among the spaces of a tile or a plain loop."""

from collections.abc import Iterator, Mapping, Sequence

from forge.diagnostics import Diagnostic, KeyPath, error, listing
from forge.games.smash.schema import Mark, SmashNode
from forge.games.smash.tile import Branch
from forge.track.schema import Edge

Line = tuple[SmashNode, ...]


class RoadFinder:
    """With `closed`, the main line is a loop. Otherwise it runs from a tile's entry to its exit."""

    def __init__(
        self, nodes: Sequence[SmashNode], leaving: Mapping[str, Sequence[Edge]], closed: bool, start: str | None
    ) -> None:
        self.nodes = {node.id: node for node in nodes}
        self.closed = closed
        self.start = start
        self.diagnostics: list[Diagnostic] = []
        self.leaving = leaving
        # An edge given twice says nothing new, and one that leaves these spaces is reported elsewhere.
        self.ways = {
            name: {edge.target: edge for edge in leaving.get(name, ()) if edge.target in self.nodes}
            for name in self.nodes
        }

    def roads(self) -> tuple[Line, tuple[Branch, ...]]:
        """The main line, which is empty if it is faulty, and the sound shortcuts."""
        main = self._main_line()
        if not any(node.refused("shortcut") for node in self.nodes.values()):
            self._report_forks()
        sound = not self.diagnostics
        branches = tuple(self._branches(main))
        self._report_unreached(main)
        return (main, branches) if sound and self._whole else ((), ())

    def _report(self, code: str, message: str, hint: str, at: KeyPath, *spots: str) -> None:
        self.diagnostics.append(error(code, message, hint, at, spots=spots))

    def _onward(self, name: str, shortcut: bool) -> list[str]:
        return [target for target in self.ways[name] if self.nodes[target].shortcut == shortcut]

    def _follow(self, name: str) -> list[str]:
        """The main line from a space, until it ends or meets itself."""
        line = {name: None}
        while (ahead := self._onward(name, False)) and (name := self._likeliest(ahead)) not in line:
            line[name] = None
        return list(line)

    def _likeliest(self, targets: Sequence[str]) -> str:
        """At a faulty fork, a way that goes on."""
        return next((name for name in targets if self._onward(name, False)), targets[0])

    def _main_line(self) -> Line:
        main = [name for name, node in self.nodes.items() if not node.shortcut]
        self._whole = bool(main)
        if not main:
            first = next(iter(self.nodes.values()))
            hint = "Take 'shortcut: true' off the spaces of the main line."
            self._report("no-spaces", "Every space here is a shortcut, so there is no main line.", hint, first.at())
            return ()
        line = self._follow(self._head(main))
        last, ahead = line[-1], self._onward(line[-1], False)
        if ahead and self.closed:
            # Spaces that only lead into the loop are no part of it.
            line = line[line.index(self._likeliest(ahead)) :]
        if ahead and (not self.closed or len(line) == 1):
            message = f"The main line runs in a circle: '{last}' leads back to '{ahead[0]}'."
            hint = "Remove this edge." if self.closed else "Remove this edge: a tile's main line ends at its exit."
            self._report("road-circles", message, hint, self.ways[last][ahead[0]].at(), last)
        elif self.closed and not ahead:
            self._whole = False
            self._report_end(last, f"Add an edge from '{last}' to the next space, so that the loop closes.")
        return tuple(self.nodes[name] for name in line)

    def _head(self, main: Sequence[str]) -> str:
        """Where the main line begins."""
        if self.closed:
            pits = (name for name in main if Mark.PIT in self.nodes[name].marks)
            return self.start if self.start in main and self.start else next(pits, main[0])
        entered = {target for ways in self.ways.values() for target in ways}
        heads = [name for name in main if name not in entered] or main[:1]
        return max(heads[:20], key=lambda name: len(self._follow(name)))

    def _report_end(self, name: str, hint: str) -> None:
        if len(self.leaving.get(name, ())) <= len(self.ways[name]):
            where = "on the main line " if self.ways[name] else ""
            self._report(
                "leads-nowhere",
                f"The space '{name}' leads nowhere {where}".strip() + ".",
                hint,
                self.nodes[name].at(),
                name,
            )

    def _report_forks(self) -> None:
        for name, node in self.nodes.items():
            ahead = list(self.ways[name]) if node.shortcut else self._onward(name, False)
            if len(ahead) < 2:
                continue
            at = self.ways[name][ahead[1]].at()
            if node.shortcut:
                hint = "A shortcut is one line of spaces. Remove an edge, or let a second shortcut leave the main line."
                self._report("shortcut-forks", f"The shortcut forks at '{name}', to {listing(ahead)}.", hint, at, name)
            else:
                hint = "Give the spaces of one way 'shortcut: true'. A shortcut has at least one space of its own."
                self._report(
                    "main-line-forks", f"The main line forks at '{name}', to {listing(ahead)}.", hint, at, name
                )

    def _branches(self, main: Line) -> Iterator[Branch]:
        order = {node.id: index for index, node in enumerate(main)}
        taken: set[str] = set()
        for fork in order:
            for first in sorted(self._onward(fork, True)):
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
        if name == fork or (not self.closed and order.get(name, len(order)) < order[fork]):
            message = f"The shortcut that leaves at '{fork}' leads back to '{name}'."
            hint = "Let it join the main line further on, or check which way its edges point."
            self._report("shortcut-backwards", message, hint, self.ways[last][name].at(), last)
            return None
        return Branch(fork, tuple(line), name) if name in order else None

    def _reach(self, names: Sequence[str], reached: set[str]) -> list[str]:
        """The further spaces that these lead to, themselves included. They are added to `reached`."""
        found = [name for name in names if name not in reached]
        reached.update(found)
        for name in found:
            ahead = [target for target in self.ways[name] if target not in reached]
            reached.update(ahead)
            found += ahead
        return found

    def _report_unreached(self, main: Line) -> None:
        """Each stretch that no car gets to, once, at its first space. Also main-line spaces that lead nowhere."""
        if not main:
            return
        reached: set[str] = set()
        self._reach([node.id for node in main], reached)
        entered = {target for ways in self.ways.values() for target in ways}
        for name in sorted(self.nodes, key=lambda name: name in entered):
            if stretch := self._reach([name], reached):
                more = f", nor can {listing(stretch[1:])}" if stretch[1:] else ""
                hint = f"Add an edge to '{name}' from the space before it, or remove it."
                self._report(
                    "unreachable", f"The space '{name}' cannot be reached{more}.", hint, self.nodes[name].at(), *stretch
                )
                self._whole &= all(self.nodes[other].shortcut for other in stretch) or self.closed
        for name, node in self.nodes.items():
            if self.closed and not node.shortcut and node is not main[-1] and not self._onward(name, False):
                self._report_end(
                    name, f"Add an edge from '{name}' to the next space. A dead end needs 'shortcut: true'."
                )
