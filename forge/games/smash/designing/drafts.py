"""Roads on their way into a new track file, and the costs and marks that they get."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from forge.games.smash.track.schema import Mark
from forge.geometry import Points

_COST_SHARES = {1: 40, 2: 30, 3: 15, 4: 10, 5: 5}
"""Per cent of the spaces that are no pit stops. Heavier costs make a race drag."""
_HEAVY = 4
_DEAREST = max(_COST_SHARES)
_RAMP_COST = 8
"""Of a dead end. The ramp leaves out at least 10 points, so it always saves some."""
_SHUFFLES = 50


class Cut(NamedTuple):
    """A shortcut. Its fork and merge are indexes into the main line."""

    fork: int
    points: Points
    merge: int | None

    @property
    def bypassed(self) -> range:
        return range(self.fork + 1, self.merge or 0)


@dataclass
class Draft:
    """A tile's roads, or a loop's."""

    tile: str
    points: Points
    cuts: Sequence[Cut]
    pits: Sequence[int]
    costs: list[int] = field(default_factory=list)
    marks: dict[int, Mark] = field(default_factory=dict)

    def id(self, index: int) -> str:
        if not self.tile:
            return f"s{index + 1}"
        return f"{self.tile}-{'pit' if index in self.pits else index + 1}"

    def cut_ids(self, cut: Cut) -> list[str]:
        return [f"{self.id(cut.fork)}{chr(ord('a') + index)}" for index in range(len(cut.points))]

    def nodes(self) -> Iterator[dict[str, Any]]:
        for index, point in enumerate(self.points):
            mark = Mark.PIT if index in self.pits else self.marks.get(index)
            yield self._node(self.id(index), point, self.costs[index], mark)
        for cut in self.cuts:
            costs = self._cut_costs(cut)
            for index, name in enumerate(self.cut_ids(cut)):
                # A turret guards the shortcuts that save most.
                guarded = cut.merge is not None and self._bypassed(cut) - sum(costs) >= _HEAVY and not index
                yield self._node(name, cut.points[index], costs[index], Mark.TURRET if guarded else None) | {
                    "shortcut": True
                }

    def edges(self) -> Iterator[dict[str, str]]:
        main = [self.id(index) for index in range(len(self.points))]
        lines = [main if self.tile else [*main, main[0]]]
        for cut in self.cuts:
            lines.append([main[cut.fork], *self.cut_ids(cut), *([] if cut.merge is None else [main[cut.merge]])])
        return ({"source": source, "target": target} for line in lines for source, target in pairwise(line))

    def _node(self, name: str, point: Points, cost: int, mark: Mark | None) -> dict[str, Any]:
        node = {"id": name, "tile": self.tile, "pos": [round(axis) for axis in point], "cost": cost}
        return {key: value for key, value in (node | {"marks": mark and [str(mark)]}).items() if value}

    def _bypassed(self, cut: Cut) -> int:
        return sum(self.costs[index] for index in cut.bypassed)

    def _cut_costs(self, cut: Cut) -> list[int]:
        """About two thirds of what it leaves out, in few but heavy spaces."""
        count = len(cut.points)
        total = _RAMP_COST if cut.merge is None else round(self._bypassed(cut) * 2 / 3)
        return [max(1, min(_DEAREST, (total + index) // count)) for index in reversed(range(count))]


def price(drafts: Sequence[Draft], random: Random) -> None:
    """Deal costs in their usual shares, with no two heavy spaces in a row, and lay accelerators and no-turbo spaces."""
    spaces = [(draft, index) for draft in drafts for index in range(len(draft.points)) if index not in draft.pits]
    ladder = [cost for cost, share in _COST_SHARES.items() for _ in range(share)]
    bag = [ladder[int((number + 0.5) / len(spaces) * len(ladder))] for number in range(len(spaces))]
    deals = (random.sample(bag, len(bag)) for _ in range(_SHUFFLES))
    costs = min(deals, key=lambda deal: sum(min(pair) >= _HEAVY - 1 for pair in pairwise(deal)))
    for draft in drafts:
        draft.costs = [1] * len(draft.points)
    for (draft, index), cost in zip(spaces, costs, strict=True):
        draft.costs[index] = cost
    for draft, index in spaces:
        ahead = draft.costs[index + 1 : index + 3]
        if ahead[:1] >= [_HEAVY] and random.random() < 0.7:
            draft.marks[index] = Mark.ACCELERATOR
        elif sum(ahead) <= 3 and index - 1 in draft.pits and random.random() < 0.5:
            draft.marks[index] = Mark.NO_TURBO
