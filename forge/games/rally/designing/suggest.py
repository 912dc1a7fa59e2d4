"""New stages for a board that exists, ranked by what they do to the whole rally."""

import json
import random
import textwrap
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from statistics import median
from typing import Any

from forge import diagnostics
from forge.diagnostics import InputError, Severity, UsageError, error
from forge.engine.sample import Sample
from forge.games.rally import GAME
from forge.games.rally.designing.planning import Planner, Route, stage_name
from forge.games.rally.lab.findings import most_opener_wins
from forge.games.rally.track.blockades import ChipWorth, costly_share, positions_of
from forge.games.rally.track.checks import narrow_arms, review
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import MAX_STAGES, StageEntry
from forge.games.rally.track.stage import Stage
from forge.track.writing import yaml_text

_TRIES = 80
_PLAYED = 18
"""Candidates that are played, beyond twice the number asked for."""
_ALIKE = 0.75
"""Two stages that share more of their steps than this are much the same."""
_EVEN_ENOUGH, _TELLING_GAP = 0.04, 0.12
"""A narrower seat gap is no better. A stage that moves it by half of the second, either way, scores all or nothing."""


@dataclass(frozen=True)
class Suggestion:
    stage: Stage
    costly: float
    """The share of its positions where a chip is legal and costly."""
    gifts: int
    fresh: float
    """The share of its steps that no other stage drives."""
    minutes: float
    seat_gap: float
    """Between the win rates of the best and the worst seat, if it is played alone."""
    opener_wins: float
    """The share of rallies in which it goes to whoever rolls first."""
    rally_seat_gap: float
    """Of the whole rally with it."""
    rally_seat_gap_before: float
    most_opener_wins: float
    length_error: float
    """As a share of the length asked for."""

    @property
    def junctions(self) -> int:
        return sum(map(self.stage.board.is_junction, self.stage.route[1:-1]))

    @property
    def score(self) -> int:
        """Out of 100: a fairer rally, no procession, chips that matter, new roads, and the length asked for."""
        before, after = (max(gap, _EVEN_ENOUGH) for gap in (self.rally_seat_gap_before, self.rally_seat_gap))
        fairer = min(max(0.5 + (before - after) / _TELLING_GAP, 0), 1)
        open_race = min((1 - self.opener_wins) / (1 - self.most_opener_wins), 1)
        fit = max(0.0, 1 - 2 * self.length_error)
        return round(50 * fairer + 15 * open_race + 15 * self.costly + 10 * self.fresh + 10 * fit)

    @property
    def entry(self) -> dict[str, Any]:
        return self.stage.written.model_dump(exclude={"notes"})

    @property
    def figures(self) -> str:
        """As a YAML comment."""
        return (
            f"# Score {self.score}: {self.stage.length} steps, {self.junctions} junctions, "
            f"about {self.minutes:.0f} minutes, {self.fresh:.0%} new roads.\n"
            f"# Chips are costly at {self.costly:.0%} of its positions and gifts at {self.gifts}. "
            f"Its opener wins it {self.opener_wins:.0%} of the time.\n"
            f"# With it, the rally's best and worst seat are {100 * self.rally_seat_gap:.0f} points apart. "
            f"They were {100 * self.rally_seat_gap_before:.0f}.\n"
        )

    def pasteable(self, beside: str) -> str:
        """Below its figures, in the style and at the depth of the line where another stage begins."""
        item = beside.lstrip()
        entry = yaml_text([self.entry]) if item.startswith("-") else json.dumps(self.entry, ensure_ascii=False) + ",\n"
        return textwrap.indent(self.figures + entry, beside.removesuffix(item))

    def as_json(self) -> dict[str, Any]:
        names = ("costly", "fresh", "seat_gap", "opener_wins", "rally_seat_gap", "rally_seat_gap_before", "minutes")
        shares = {name: round(getattr(self, name), 3) for name in names}
        counts = {"score": self.score, "length": self.stage.length, "junctions": self.junctions, "gifts": self.gifts}
        return self.entry | counts | shares | {"yaml": self.pasteable("-")}


def suggest(
    rally: Rally, count: int, seed: int, steps: int | None, start: str | None, play: Callable[[Rally], Sample]
) -> list[Suggestion]:
    """At most `count` stages, the best first. None causes a warning, and none stalled when it was played."""
    existing = rally.track.stages
    if len(existing) >= MAX_STAGES:
        hint = "Begin a second file with the same nodes and edges: it fits the same board."
        raise InputError(error("too-many-stages", f"The rally already has the limit of {MAX_STAGES} stages.", hint))
    start = _start(rally, start)
    steps = steps or round(median(stage.length for stage in rally.stages))
    planner = Planner(rally.board, random.Random(seed), _narrow_junctions(rally))
    for stage in existing:
        planner.take(stage.written.route)
    routes = planner.proposals([start], steps, _TRIES + 10 * count)
    candidates = islice(_varied(_sound(rally, routes), existing), 2 * count + _PLAYED)
    gap = play(replace(rally, stages=existing)).seat_gap(rally.players).value
    judged = (_judge(rally, stage, gap, planner, steps, play) for stage in candidates)
    best = sorted(filter(None, judged), key=lambda suggestion: -suggestion.score)[:count]
    if not best:
        message = f"No new stage from '{start}' has a legal chip and plays without a warning or a stall."
        hint = "Add side roads that leave a route and join it again, or try another --start or --steps."
        raise InputError(error("no-stage-found", message, hint))
    return list(_named(best, {stage.name for stage in existing}))


def _start(rally: Rally, start: str | None) -> str:
    if start is None:
        return rally.stages[-1].finish
    if start not in rally.board.nodes:
        raise UsageError(f"There is no node '{start}'. {diagnostics.suggest(start, rally.board.nodes)}")
    if start in rally.board.hazards:
        raise UsageError(f"A stage cannot start at '{start}', which is a {rally.board.hazards[start]} hazard.")
    return start


def _narrow_junctions(rally: Rally) -> set[str]:
    """Those off the routes whose tulips would be a new warning."""
    driven = {node for stage in rally.track.stages for node in stage.written.route}
    board = rally.board
    return {node for node in board.nodes.keys() - driven if board.is_junction(node) and narrow_arms(board, node)}


def _sound(rally: Rally, routes: Iterable[Route]) -> Iterator[Stage]:
    """The routes that no stage has already, and that bring no warning of their own."""
    existing = rally.track.stages
    known = {found.message for found in review(replace(rally, stages=existing))}
    taken = {tuple(stage.written.route) for stage in existing}
    for route in (route for route in routes if route.nodes not in taken):
        stage = Stage(len(existing) + 1, StageEntry(**route.entry("")), rally.board)
        found = review(replace(rally, stages=(stage,)))
        if all(fault.severity is Severity.NOTE or fault.message in known for fault in found):
            taken.add(route.nodes)
            yield stage


def _varied(stages: Iterable[Stage], existing: Iterable[Stage]) -> Iterator[Stage]:
    """Those unlike the existing ones and each other or, on a board that has none such, the rest."""

    def steps(stage: Stage) -> set[tuple[str, str]]:
        return set(pairwise(stage.route))

    seen, alike = [steps(stage) for stage in existing], []
    before = len(seen)
    for stage in stages:
        own = steps(stage)
        if any(len(own & other) > _ALIKE * len(own) for other in seen):
            alike.append(stage)
        else:
            seen.append(own)
            yield stage
    if len(seen) == before:
        yield from alike


def _judge(
    rally: Rally, stage: Stage, gap: float, planner: Planner, steps: int, play: Callable[[Rally], Sample]
) -> Suggestion | None:
    """In the whole rally, after the last stage that was chosen. `gap` is the rally's without it."""
    existing, index = rally.track.stages, rally.track.stages.index(rally.stages[-1]) + 1
    if (alone := play(replace(rally, stages=(stage,)))).total["stalled"]:
        return None
    whole = play(replace(rally, stages=(*existing[:index], stage, *existing[index:])))
    if not whole.finished:
        return None
    return Suggestion(
        stage,
        costly=costly_share(stage, rally.rules),
        gifts=len(positions_of(ChipWorth.GIFT, stage, rally.rules)),
        fresh=planner.fresh_share(stage.written.route),
        minutes=int(alone.total["turns"]) / alone.finished * GAME.seconds_per_turn / 60,
        seat_gap=alone.seat_gap(rally.players).value,
        opener_wins=int(whole.total["stage_opener_wins"][index]) / whole.finished,
        rally_seat_gap=whole.seat_gap(rally.players).value,
        rally_seat_gap_before=gap,
        most_opener_wins=most_opener_wins(rally.players),
        length_error=abs(stage.length / steps - 1),
    )


def _named(suggestions: Iterable[Suggestion], taken: set[str]) -> Iterator[Suggestion]:
    """Each after its finish, so that all can be pasted into one file."""
    for suggestion in suggestions:
        stage = suggestion.stage
        name = stage_name(stage.board.nodes[stage.finish].label, stage.number, taken)
        taken.add(name)
        yield replace(suggestion, stage=replace(stage, written=stage.written.model_copy(update={"name": name})))
