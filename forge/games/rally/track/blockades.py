"""What one chip does to a pursuer, by where that pursuer stands."""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import networkx as nx

from forge.games.rally.track.detours import Drives, WaysTo
from forge.games.rally.track.schema import RallyOptions
from forge.games.rally.track.stage import Stage

COSTLY = 4
"""A chip that costs this much or more makes a difference to a stage."""


class ChipWorth(StrEnum):
    """Each holds wherever behind the chip the pursuer stands."""

    COSTLY = "costly"
    DEPENDS = "depends"
    """Costly to some pursuers, mostly those who must turn back, and not to others."""
    CHEAP = "cheap"
    GIFT = "gift"
    BARRED = "barred"


class Pursuit(NamedTuple):
    """What a chip does to a driver on this position, who has every CP up to there."""

    position: int
    extra: int
    """The steps driven to the finish, less those of the route."""
    lost_cps: int
    detour_steps: int

    def cost(self, cp_penalty: int) -> int:
        """In steps or points, which weigh the same in a score."""
        return self.extra + cp_penalty * self.lost_cps


class Blockade(NamedTuple):
    at: int
    legal: bool
    extra: int = 0
    """For a driver at the start: the steps driven, less the stage's length."""
    lost_cps: tuple[str, ...] = ()
    extra_close: int | None = None
    """The same for a driver right behind the chip. None if it cuts that driver off."""
    least: int = 0
    most: int = 0
    """The least and the most that it costs any pursuer, with the points for lost CPs."""

    @property
    def verdict(self) -> ChipWorth:
        if not self.legal:
            return ChipWorth.BARRED
        if self.most < COSTLY:
            return ChipWorth.GIFT if self.most < 0 else ChipWorth.CHEAP
        return ChipWorth.COSTLY if self.least >= COSTLY else ChipWorth.DEPENDS


def blockade_table(stage: Stage, rules: RallyOptions) -> list[Blockade]:
    """A row for each position from 1 to the last before the finish."""
    barred = () if rules.chip_on_cp else set(stage.cps)
    return [Blockade(row.at, legal=False) if row.at in barred else row for row in _table(stage, rules.cp_penalty)]


def positions_of(verdict: ChipWorth, stage: Stage, rules: RallyOptions) -> list[int]:
    return [row.at for row in blockade_table(stage, rules) if row.verdict is verdict]


def costly_share(stage: Stage, rules: RallyOptions) -> float:
    """Of the positions between start and finish, those where a chip is legal and costly to every pursuer."""
    return len(positions_of(ChipWorth.COSTLY, stage, rules)) / max(1, stage.length - 1)


def pursuits(stage: Stage, chip: int) -> list[Pursuit]:
    """For each position behind a legal chip, but those that it covers or cuts off."""
    return list(_search(stage).pursuits(chip))


def driven_round(stage: Stage, chip: int, pursuer: int = 0) -> tuple[str, ...]:
    """The dots of a pursuer's drive to the finish past a legal chip."""
    search, dot = _search(stage), stage.route[chip]
    legs = pairwise([pursuer, *(goal for goal in search.goals(dot) if goal > pursuer)])
    return stage.route[pursuer], *(step for start, goal in legs for step in search.ways(goal, dot).dots(start)[1:])


@lru_cache(maxsize=1)
def _search(stage: Stage) -> "_Search":
    return _Search(stage)


@lru_cache(maxsize=256)
def _table(stage: Stage, cp_penalty: int) -> list[Blockade]:
    search, stretches = _search(stage), list[range]()
    # A chip closes all the way from one entry to the next, wherever between them it lies.
    for entry, following in pairwise(stage.entry_positions):
        stretches += [range(max(entry, 1), entry + 1), range(entry + 1, following)]
    return [row for stretch in stretches if stretch for row in search.blockades(stretch, cp_penalty)]


class _Search:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.drives = stage, Drives(stage)
        self.ways = lru_cache(maxsize=16)(self._ways)
        # In this tree of the route's dots and their blocks, every way to a dot passes all dots above it.
        tree: nx.Graph[str | int] = nx.Graph()
        for step in pairwise(stage.route):
            tree.add_edges_from((stage.board.blocks[frozenset(step)], dot) for dot in step)
        self.above = {lower: upper for upper, lower in nx.bfs_edges(tree, stage.start)}
        self.bottlenecks = set(self._upward(stage.finish, ()))
        self.lost: dict[str | int, list[int]] = {}
        """By a legal chip's dot, the CPs that it covers or cuts off."""
        for cp in stage.cps:
            for dot in self._upward(stage.route[cp], self.bottlenecks):
                self.lost.setdefault(dot, []).append(cp)

    def _upward(self, dot: str | int, ends: Container[str | int]) -> Iterator[str | int]:
        """A dot and those above it, short of the start and of these ends."""
        while dot not in ends and dot in self.above:
            yield dot
            dot = self.above[self.above[dot]]

    def _ways(self, goal: int, chip: str) -> WaysTo:
        return WaysTo(self.drives, goal, chip)

    def goals(self, chip: str) -> list[int]:
        """The positions of the start, of the CPs that are not lost, and of the finish."""
        lost = set(self.lost.get(chip, ()))
        return [0, *(cp for cp in self.stage.cps if cp not in lost), self.stage.length]

    def blockades(self, stretch: range, cp_penalty: int) -> Iterator[Blockade]:
        """For positions where a chip closes the same roads."""
        route = self.stage.route
        if route[stretch[-1]] in self.bottlenecks:
            yield from (Blockade(at, legal=False) for at in stretch)
            return
        lost = tuple(route[cp] for cp in self.lost.get(route[stretch[-1]], ()))
        behind = {pursuit.position: pursuit for pursuit in self.pursuits(stretch[-1])}
        costs = [pursuit.cost(cp_penalty) for pursuit in behind.values() if pursuit.position < stretch[0]]
        least, most = min(costs), max(costs)
        for at in stretch:
            if close := behind.get(at - 1):
                least, most = min(least, close.cost(cp_penalty)), max(most, close.cost(cp_penalty))
            yield Blockade(at, True, behind[0].extra, lost, close.extra if close else None, least, most)

    def pursuits(self, at: int) -> Iterator[Pursuit]:
        chip = self.stage.route[at]
        visits, lost = self.stage.positions[chip], self.lost.get(chip, [])
        legs = list(pairwise(self.goals(chip)))
        closed = {b: self.ways(b, chip) for a, b in legs if bisect_left(visits, a) < bisect_right(visits, b)}
        ahead = [(b, steps[0], steps[1] - (b - a)) for a, b in legs if b in closed and (steps := closed[b].steps(a))]
        for start, goal in legs:
            ahead = [leg for leg in ahead if leg[0] > goal]
            later_detour, later_extra = (sum(leg[column] for leg in ahead) for column in (1, 2))
            for position in range(start, min(goal, at)):
                if steps := closed[goal].steps(position) if goal in closed else (0, goal - position):
                    extra, missed = steps[1] - (goal - position) + later_extra, len(lost) - bisect_right(lost, position)
                    yield Pursuit(position, extra, missed, steps[0] + later_detour)
