"""A tile's roads. A plain loop is one large tile whose main line closes on itself."""

from dataclasses import dataclass
from typing import NamedTuple

from forge.games.smash.track.plan import Plan
from forge.games.smash.track.schema import Mark, Side, SmashNode


class Branch(NamedTuple):
    """A shortcut as the file gives it."""

    fork: str
    nodes: tuple[SmashNode, ...]
    merge: str | None
    """None for a dead end."""

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(node.id for node in self.nodes)


@dataclass(frozen=True, eq=False)
class Tile:
    name: str
    """Empty for a plain loop."""
    main: tuple[SmashNode, ...]
    """In driving order."""
    branches: tuple[Branch, ...]
    entry: Side | None
    exit: Side | None
    """A plain loop has neither."""
    drawn: Plan | None = None
    """None if faulty positions leave the drawing unknown."""

    @property
    def plan(self) -> Plan:
        assert self.drawn, "only a track with errors has no plan"
        return self.drawn

    @property
    def nodes(self) -> tuple[SmashNode, ...]:
        return (*self.main, *(node for branch in self.branches for node in branch.nodes))

    @property
    def pits(self) -> list[str]:
        """The pit stops that can be the start."""
        return [node.id for node in self.main if Mark.PIT in node.marks]

    @property
    def bend(self) -> int:
        """How the road turns from entry to exit: 90 to the right, -90 to the left, or 0."""
        return (self.exit.bearing - self.entry.bearing) % 360 - 180 if self.entry and self.exit else 0
