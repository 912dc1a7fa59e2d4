"""Changes in a designer's words, by place name and grid square, and in a script's."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any

import networkx as nx

from forge.draw.style import Style
from forge.games.rally import GAME
from forge.games.rally.lab.naming import PlaceNames
from forge.games.rally.mending.draft import CPS, HAZARDS, Draft, relaid
from forge.games.rally.mending.edits import dropped_notes
from forge.games.rally.mending.scoring import Measured, Yardstick, gap
from forge.games.rally.track.landscapes.looks import styled
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import Hazard
from forge.games.rally.track.stage import Stage
from forge.workshop import Change, Gain, Proposal

_NEAR = 3
"""Steps from a start, a CP or a finish."""
_LEAST_GAP, _LEAST_OPENER, _LEAST_MINUTES = 0.005, 0.02, 0.3
"""Smaller gains may be chance's."""


def change_json(rally: Rally, change: Change) -> dict[str, Any]:
    kind, (subject, *_), old, new = change
    verb = "remove" if not new else "add" if not old else "move" if kind == CPS else "change"
    if kind == HAZARDS:
        return {"kind": f"{verb}_hazard", "dot": subject, "hazard": (new or old).value} | (
            {"was": old.value} if old and new else {}
        )
    stage = rally.stages[int(subject) - 1].name
    if kind == CPS:
        return {"kind": f"{verb}_cp", "stage": stage} | (
            {"from": old, "to": new} if old and new else {"cp": old or new}
        )
    return {"kind": "change_route", "stage": stage, "route": list(new.route), "cps": list(new.cps)}


def proposals(draft: Draft) -> list[Proposal]:
    """In the order in which the rally comes to them."""
    teller = _Teller(draft)
    by_dot = {change.subject[0]: change for change in draft.plan if change.kind == HAZARDS}
    fields = nx.connected_components(draft.rally.board.dots.subgraph(by_dot))
    told = [teller.field([by_dot[dot] for dot in sorted(sorted(dots), key=teller.met)]) for dots in fields]
    told += [teller.cp(c) if c.kind == CPS else teller.route(c) for c in draft.plan if c.kind != HAZARDS]
    return [proposal for _, proposal in sorted(told)]


_Told = tuple[tuple[int, int], Proposal]


class _Teller:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.board = draft, draft.rally.board
        self.words = styled(draft.rally, Style()).words
        self.places = PlaceNames(draft.rally.layout, self.words)

    def met(self, dot: str) -> tuple[int, int]:
        """The index of the first stage that passes it, and the position. Last, if none does."""
        stages = self.draft.stages
        passing = ((index, stage.positions[dot][0]) for index, stage in enumerate(stages) if dot in stage.positions)
        return next(passing, (len(stages), 0))

    def field(self, changes: Sequence[Change]) -> _Told:
        dots = tuple(change.subject[0] for change in changes)
        laid, cleared = [c.new for c in changes if c.new], [c.old for c in changes if c.old]
        deed = f"lay {self._hazards(laid)}" if laid else f"clear away {self._hazards(cleared)}"
        deed += f" in place of {self._hazards(cleared)}" * bool(laid and cleared)
        text = f"{deed}, {self._stretch(dots)}"
        index, first = self.met(dots[0])
        if index < len(self.draft.stages):
            stage = self.draft.stages[index]
            last = max(at for number, at in map(self.met, dots) if number == index)
            text = f"{stage.name}: {text}{self._near(stage, first, last)}"
        return (index, first), Proposal(f"{text[0].upper()}{text[1:]}.", tuple(sorted(changes)), dots)

    def _hazards(self, hazards: Sequence[Hazard]) -> str:
        def counted(hazard: Hazard, count: int) -> str:
            name = self.words(f"rally_signs.hazards.{hazard}").lower()
            if hazard is not Hazard.DUNE:
                return f"{count} {name} signs" if count > 1 else f"a {name} sign"
            if name == hazard:
                return f"{count} dunes" if count > 1 else "a dune"
            return f"{name} on {count} dots" if count > 1 else f"{name} on a dot"

        return self.words.listed(counted(*pair) for pair in Counter(hazards).most_common())

    def _stretch(self, dots: Sequence[str]) -> str:
        places, roads = self.places, {self.board.road_of.get(dot) for dot in dots}
        if len(dots) == 1:
            return f"{'at' if dots[0] in self.board.nodes else 'on'} {places.dot(dots[0])}"
        if len(roads) == 1 and (road := roads.pop()):
            numbers = sorted(map(road.dots.index, dots))
            return f"on {places.road(road, dots[len(dots) // 2])}, dots {numbers[0]}–{numbers[-1]}"
        return f"from {places.dot(dots[0])} to {places.dot(dots[-1])}"

    def _near(self, stage: Stage, first: int, last: int) -> str:
        if cp := next((cp for cp in stage.cps if 0 < cp - last <= _NEAR), None):
            return f", before the CP at {self.places.name(stage.route[cp])}"
        if stage.length - last <= _NEAR:
            return ", before the finish"
        return ", just after the start" * (first <= 2 * _NEAR)

    def cp(self, change: Change) -> _Told:
        index, (old, new), dot = int(change.subject[0]) - 1, change[2:], self.places.dot
        stage = self.draft.rally.stages[index]
        deed = f"move the CP from {dot(old)} to {dot(new)}" if old and new else ""
        text = f"{stage.name}: {deed or (f'add a CP at {dot(new)}' if new else f'drop the CP at {dot(old)}')}."
        if old in stage.written.notes:
            text += f" Check that the note at {self.places.name(old)} still holds."
        spots = tuple(filter(None, (new, old)))
        return (index, stage.positions[spots[0]][0]), Proposal(text, (change,), spots)

    def route(self, change: Change) -> _Told:
        index = int(change.subject[0]) - 1
        own, listed = self.draft.rally.stages[index], self.words.listed
        stage = relaid(own, change.new)
        cps = listed(map(self.places.dot, change.new.cps))
        turnings = ", and ".join(self._turnings(own, stage))
        text = f"{own.name}: {turnings}. That makes {stage.length} steps, where there were {own.length}."
        text += f" Its {'CPs are' if len(stage.cps) > 1 else 'CP is'} at {cps}." * (change.new.cps != change.old.cps)
        if dropped := dropped_notes(own, stage):
            text += (
                f" The roadbook loses its note{'s' * (len(dropped) > 1)} at {listed(map(self.places.name, dropped))}."
            )
        spots = tuple(dot for dot in stage.route if dot not in own.positions)
        return (index, 0), Proposal(text, (change,), spots or tuple(change.new.cps))

    def _turnings(self, own: Stage, stage: Stage) -> Iterator[str]:
        """Each piece of the new route on which the old one did not drive."""
        old, route = own.written.route, stage.written.route
        kept = set(pairwise(old))
        for same, roads in groupby(pairwise(route), kept.__contains__):
            if not same:
                (first, *between), (*_, last) = zip(*roads, strict=True)
                by = f"by {self.words.listed(map(self.places.dot, between))}" if between else "directly"
                yield f"go from {self.places.dot(first)} to {self.places.dot(last)} {by}"


def gain(rally: Rally, yardstick: Yardstick, settled: Measured, without: Measured) -> Gain:
    wider = math.fsum(gap(without[table]) - gap(settled[table]) for table in yardstick.tables) / len(yardstick.tables)
    had, lacking = settled[yardstick.usual], without[yardstick.usual]
    opener, index = max((share, index) for index, share in enumerate((lacking.openers - had.openers).tolist()))
    minutes = math.fsum(lacking.turns - had.turns) * GAME.seconds_per_turn / 60
    gains = [
        f"seats {100 * wider:.1f} points closer" * (wider >= _LEAST_GAP),
        f"the opener of {rally.stages[index].name} wins {100 * opener:.0f} points less" * (opener >= _LEAST_OPENER),
        f"{minutes:.1f} minutes shorter" * (minutes >= _LEAST_MINUTES),
    ]
    return Gain(wider, "; ".join(filter(None, gains)) or "too little to tell by itself")
