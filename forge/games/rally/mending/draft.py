"""A rally with a plan's changes, without reading or checking its file again."""

from collections import Counter
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from forge.diagnostics import Severity
from forge.games.rally.track.blockades import costly_share
from forge.games.rally.track.checks import review
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import Hazard, RallyOptions
from forge.games.rally.track.stage import Stage
from forge.workshop import Plan

HAZARDS, CPS, ROUTES = "hazards", "cps", "routes"
BITE_KEPT = 0.8
"""Of a stage's positions where a chip is costly, this many must be left."""


class Itinerary(NamedTuple):
    """Where a stage goes."""

    route: tuple[str, ...]
    cps: tuple[str, ...]
    """In the route's order."""


@lru_cache(maxsize=256)
def line_of(stage: Stage) -> Itinerary:
    return Itinerary(tuple(stage.written.route), tuple(stage.route[position] for position in stage.cps))


@lru_cache(maxsize=2048)
def relaid(stage: Stage, line: Itinerary) -> Stage:
    if line == line_of(stage):
        return stage
    return replace(stage, written=stage.written.model_copy(update={"route": list(line.route), "cps": list(line.cps)}))


class Draft:
    def __init__(self, rally: Rally, plan: Plan) -> None:
        self.rally, self.plan = rally, plan
        self.changed: dict[str, Hazard | None] = {c.subject[0]: c.new for c in plan if c.kind == HAZARDS}
        """The hazards that differ from the board's."""
        self._on_route: dict[Stage, object] = {}

    def hazard(self, dot: str) -> Hazard | None:
        return self.changed.get(dot, self.rally.board.hazards.get(dot))

    @cached_property
    def stages(self) -> tuple[Stage, ...]:
        lines = {str(stage.number): line_of(stage) for stage in self.rally.stages}
        for change in self.plan:
            if change.kind == ROUTES:
                lines[change.subject[0]] = change.new
            elif change.kind == CPS:
                route, cps = lines[change.subject[0]]
                kept = {*cps, change.new} - {change.old}
                lines[change.subject[0]] = Itinerary(route, tuple(node for node in route if node in kept))
        return tuple(map(relaid, self.rally.stages, lines.values()))

    @cached_property
    def stops(self) -> frozenset[str]:
        """No hazard may lie here. The designer's CPs are among them, so that any change can be left out."""
        stages = {*self.rally.stages, *self.stages}
        return frozenset(stage.route[at] for stage in stages for at in (0, *stage.cps, stage.length))

    def on_route(self, stage: Stage) -> object:
        """Equal for two drafts if the stage plays the same in both, its detours aside."""
        if stage not in self._on_route:
            self._on_route[stage] = stage, [item for item in self.changed.items() if item[0] in stage.positions]
        return self._on_route[stage]

    @property
    def sound(self) -> bool:
        pairs = zip(self.rally.stages, self.stages, strict=True)
        clear = not any(hazard and dot in self.stops for dot, hazard in self.changed.items())
        return clear and all(old is new or _as_good(self.rally, old, new) for old, new in pairs)


@lru_cache(maxsize=2048)
def _as_good(rally: Rally, old: Stage, new: Stage) -> bool:
    """No new warning, and chips that still bite."""
    clear = not any(cp in rally.board.hazards for cp in new.written.cps)
    return clear and not _warnings(rally, new) - _warnings(rally, old) and bites(old, new, rally.rules)


def bites(old: Stage, new: Stage, rules: RallyOptions) -> bool:
    return costly_share(new, rules) >= BITE_KEPT * costly_share(old, rules)


@lru_cache(maxsize=256)
def _warnings(rally: Rally, stage: Stage) -> Counter[tuple[str, tuple[str, ...]]]:
    found = review(replace(rally, stages=(stage,)))
    return Counter((fault.code, fault.spots) for fault in found if fault.severity is not Severity.NOTE)
