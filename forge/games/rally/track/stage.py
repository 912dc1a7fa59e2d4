"""A stage: its route, its CPs and its roadbook entries."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from forge.games.rally.track.board import Board
from forge.games.rally.track.schema import StageEntry


class Entry(NamedTuple):
    """A row of the roadbook."""

    total: int
    partial: int
    dot: str
    cap: int | None
    """None at the finish."""


@dataclass(frozen=True, eq=False)
class Stage:
    """A stage whose route is sound."""

    number: int
    """From 1, in the whole rally."""
    written: StageEntry
    board: Board

    @property
    def name(self) -> str:
        return self.written.name or str(self.number)

    @cached_property
    def route(self) -> tuple[str, ...]:
        """The dot at each position."""
        return self.board.dots_along(self.written.route)

    @property
    def length(self) -> int:
        return len(self.route) - 1

    @property
    def start(self) -> str:
        return self.route[0]

    @property
    def finish(self) -> str:
        return self.route[-1]

    @cached_property
    def positions(self) -> dict[str, list[int]]:
        """For each dot of the route: one position, or more where the route crosses itself."""
        positions: dict[str, list[int]] = {}
        for position, dot in enumerate(self.route):
            positions.setdefault(dot, []).append(position)
        return positions

    @cached_property
    def cps(self) -> tuple[int, ...]:
        """The CPs' positions, in route order."""
        return tuple(sorted({self.positions[cp][0] for cp in self.written.cps}))

    @cached_property
    def entry_positions(self) -> tuple[int, ...]:
        junctions = (position for position, dot in enumerate(self.route) if self.board.is_junction(dot))
        return tuple(sorted({0, *junctions, *self.cps, self.length}))

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        totals = self.entry_positions
        return tuple(
            Entry(total, total - before, self.route[total], self._cap(total))
            for before, total in zip((0, *totals), totals, strict=False)
        )

    def _cap(self, position: int) -> int | None:
        return self.board.heading(*self.route[position : position + 2]) if position < self.length else None
