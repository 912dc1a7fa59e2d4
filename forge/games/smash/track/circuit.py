"""A laid circuit: numbered spaces, and the ways between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import numpy as np
import shapely

from forge.games.smash.track.ring import Placement
from forge.games.smash.track.schema import Mark, SmashNode
from forge.games.smash.track.tile import Branch
from forge.geometry import Point

RAMP_POINTS = 15


class Space(NamedTuple):
    """Other spaces are given by their index in the circuit."""

    id: str
    cost: int
    marks: frozenset[Mark]
    next: int | None
    """Straight on, or the ramp's landing. None at the end of a closed dead end."""
    laps: int
    """The laps completed by going on to `next`: the times that this step enters or passes the start."""
    back: int
    """Where a knock-back leads: along the main line at a merge, along the shortcut on one."""
    branches: tuple[int, ...]
    """At a fork, the first space of each open shortcut."""
    shortcut: int | None
    """Which of the circuit's shortcuts it lies on."""
    node: SmashNode


class Shortcut(NamedTuple):
    tile: str
    fork: int
    spaces: tuple[int, ...]
    rejoins: int
    """The main-line space that follows its last. For a dead end that is where the ramp lands, open or not."""
    laps: int
    dead_end: bool
    open: bool
    cost: int
    """Of its own spaces."""
    bypassed: int
    """The cost of the main-line spaces that it leaves out."""

    @property
    def saves(self) -> int:
        return self.bypassed - self.cost

    @property
    def token(self) -> int:
        """The space on which a dead end's token lies: the ramp on its landing, and no-entry at its mouth."""
        return self.rejoins if self.open else self.spaces[0]


@dataclass(frozen=True, eq=False)
class Circuit:
    name: str
    placements: tuple[Placement, ...]
    """The tiles in driving order. A plain loop has one, upright at 0, 0."""
    ramp: bool
    spaces: tuple[Space, ...]
    """The main line in driving order from the start, which is space 0. Then each shortcut's, closed ones too."""
    main_length: int
    shortcuts: tuple[Shortcut, ...]

    @property
    def start(self) -> str:
        return self.spaces[0].id

    @property
    def main(self) -> tuple[Space, ...]:
        return self.spaces[: self.main_length]

    @property
    def lap_cost(self) -> int:
        return sum(space.cost for space in self.main)

    @cached_property
    def bypassed(self) -> set[int]:
        """The spaces that a car can lap the circuit without entering."""
        ways = (way for way in self.shortcuts if way.open)
        left_out = (range(way.fork + 1, way.rejoins + way.laps * self.main_length) for way in ways)
        on_main = (position % self.main_length for stretch in left_out for position in stretch)
        return {*on_main, *range(self.main_length, len(self.spaces))}

    @cached_property
    def priced(self) -> bool:
        """Whether every cost could be read."""
        return all(space.node.cost for space in self.spaces)

    @property
    def tiles(self) -> list[str]:
        """Their names in driving order. A plain loop has none."""
        return [place.tile.name for place in self.placements if place.tile.entry]

    @cached_property
    def index(self) -> dict[str, int]:
        return {space.id: index for index, space in enumerate(self.spaces)}

    @property
    def size(self) -> tuple[float, float]:
        """Width and height on the table, in millimetres."""
        plan = self.placements[0].tile.plan
        columns, rows = zip(*((place.column, place.row) for place in self.placements), strict=True)
        return (max(columns) + 1) * plan.width, (max(rows) + 1) * plan.height

    @cached_property
    def pos(self) -> tuple[Point, ...]:
        """Each space's centre on the table."""
        centres = {
            name: place.on_table(np.array(patch.centre)).tolist()
            for place in self.placements
            for name, patch in place.tile.plan.patches.items()
        }
        return tuple((centres[space.id][0], centres[space.id][1]) for space in self.spaces)

    @cached_property
    def outlines(self) -> tuple[shapely.Polygon, ...]:
        """Each space's outline on the table."""
        outlines = {
            name: shapely.transform(patch.outline, place.on_table)
            for place in self.placements
            for name, patch in place.tile.plan.patches.items()
        }
        return tuple(outlines[space.id] for space in self.spaces)


def cost_of(node: SmashNode) -> int:
    """A faulty cost is reported, and counts 1 so that the other checks can go on."""
    return node.cost or 1


class _MainLine:
    """Positions on it count on from the start, lap after lap."""

    def __init__(self, nodes: Sequence[SmashNode]) -> None:
        self.length = len(nodes)
        self.index = {node.id: index for index, node in enumerate(nodes)}
        self._sums = list(accumulate(map(cost_of, nodes), initial=0))

    def cost(self, after: int, through: int) -> int:
        """Of the spaces after one position, up to and including another."""
        return self._before(through + 1) - self._before(after + 1)

    def _before(self, position: int) -> int:
        laps, index = divmod(position, self.length)
        return laps * self._sums[-1] + self._sums[index]

    def rejoining(self, branch: Branch) -> int:
        """The position of a shortcut's merge, or of its ramp's landing."""
        fork = self.index[branch.fork]
        if branch.merge is None:
            ahead = range(fork + 1, fork + RAMP_POINTS + 1)
            return next(position for position in ahead if self.cost(fork, position) >= RAMP_POINTS)
        return fork + 1 + (self.index[branch.merge] - fork - 1) % self.length


def lay_circuit(name: str, placements: tuple[Placement, ...], start: str, ramp: bool) -> Circuit:
    """`start` is a space of the main line."""
    nodes = [node for place in placements for node in place.tile.main]
    first = [node.id for node in nodes].index(start)
    nodes = nodes[first:] + nodes[:first]
    line = _MainLine(nodes)
    branches = [(place.tile.name, branch) for place in placements for branch in place.tile.branches]
    shortcuts: list[Shortcut] = []
    side_spaces: list[Space] = []
    forks: dict[int, tuple[int, ...]] = {}
    for number, (tile, branch) in enumerate(sorted(branches, key=lambda found: line.index[found[1].fork])):
        shortcut = _shortcut(tile, branch, line, line.length + len(side_spaces), ramp)
        shortcuts.append(shortcut)
        side_spaces += _along(shortcut, number, branch.nodes)
        if shortcut.open:
            forks[shortcut.fork] = (*forks.get(shortcut.fork, ()), shortcut.spaces[0])
    main = [
        _space(node, (index + 1) % line.length, (index + 1) // line.length, (index - 1) % line.length)._replace(
            branches=forks.get(index, ())
        )
        for index, node in enumerate(nodes)
    ]
    return Circuit(name, placements, ramp, (*main, *side_spaces), line.length, tuple(shortcuts))


def _space(node: SmashNode, following: int | None, laps: int, back: int, shortcut: int | None = None) -> Space:
    return Space(node.id, cost_of(node), frozenset(node.marks), following, laps, back, (), shortcut, node)


def _shortcut(tile: str, branch: Branch, line: _MainLine, first: int, ramp: bool) -> Shortcut:
    fork, end = line.index[branch.fork], line.rejoining(branch)
    return Shortcut(
        tile=tile,
        fork=fork,
        spaces=tuple(range(first, first + len(branch.nodes))),
        rejoins=end % line.length,
        laps=end // line.length,
        dead_end=branch.merge is None,
        open=ramp or branch.merge is not None,
        cost=sum(map(cost_of, branch.nodes)),
        bypassed=line.cost(fork, end - 1),
    )


def _along(shortcut: Shortcut, number: int, nodes: Sequence[SmashNode]) -> list[Space]:
    backs = (shortcut.fork, *shortcut.spaces[:-1])
    last_step = (shortcut.rejoins, shortcut.laps) if shortcut.open else (None, 0)
    steps = [*((index, 0) for index in shortcut.spaces[1:]), last_step]
    return [_space(node, on, laps, back, number) for node, (on, laps), back in zip(nodes, steps, backs, strict=True)]
