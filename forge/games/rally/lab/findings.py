"""What a stage's designer should know. A fault that several stages share is told once, of the worst."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from forge.draw.numbers import Numbers
from forge.draw.style import Words
from forge.game import Finding
from forge.games.rally.lab.figures import RallyFigures, StageFigures
from forge.games.rally.lab.naming import PlaceNames

LONGEST_CP_WAIT = 3
"""Turns for each driver. A lone driver waits about two."""
DEAREST_HAZARD = 1
"""Turns for each driver."""
MOST_CP_LOST = 0.4
"""As a share of the drivers."""
MOST_DETOURS = 1
"""Detour steps for each driver, as a multiple of the stage's length."""
LONGEST_STAGE = 2
"""Times the other stages' mean."""
FEWEST_CHIPS = 0.25
MOST_OPENER_WINS = {2: 0.7, 3: 0.56, 4: 0.45}
"""By the number of players, and a half for more. A stage at the bound for four stays under the others."""
MOST_IDLE = 0.25
"""The share of the board's steps that may go undriven."""
_IDLE_GAMES = 1000
"""Fewer games than these say too little of roads that none of them used."""


class _Fault(NamedTuple):
    code: str
    weight: float
    stage: str
    values: Mapping[str, object]


def findings(figures: RallyFigures, bots: Sequence[str], words: Words) -> list[Finding]:
    checks = [_cps, _hazards, _detours]
    # Who wins a stage says nothing of it if skill decides, and few chips say nothing if bots do not look for spots.
    if len(bots) > 1 and len(set(bots)) == 1:
        checks.append(_procession)
    if len(bots) > 1 and set(bots) == {"tactical"} and figures.rally.rules.chips:
        checks.append(_few_chips)
    faults = [fault for stage in figures.stages for check in checks for fault in check(stage, words)]
    faults += [*_long_stages(figures, words), *_idle_roads(figures, words)]
    faults.sort(key=lambda fault: (fault.code, -fault.weight))
    return [_told(list(alike), words) for _, alike in groupby(faults, lambda fault: fault.code)]


def _told(faults: list[_Fault], words: Words) -> Finding:
    worst = faults[0]
    key, values = (
        f"rally_lab.findings.{worst.code.replace('-', '_')}",
        {"stage": words.own(worst.stage), **worst.values},
    )
    text = words(f"{key}.text", **values)
    if others := [name for name in dict.fromkeys(fault.stage for fault in faults) if name != worst.stage]:
        text += " " + words("rally_lab.findings.also", stages=words.listed(map(words.own, others)))
    advice = words(f"{key}.advice", **values)
    return Finding(worst.code, round(min(worst.weight, 0.75), 3), text, advice, worst.code == "procession")


def _cps(figures: StageFigures, words: Words) -> Iterator[_Fault]:
    numbers, each, stage = Numbers(words), 1 / figures.rally.players, figures.stage
    for cp in figures.cps:
        where = PlaceNames(figures.rally.layout, words).dot(cp.dot)
        if (turns := cp.turns_lost.times(each)).above(LONGEST_CP_WAIT):
            values = {"place": where, "turns": numbers.rounded(turns, 1)}
            yield _Fault("cp-bottleneck", 0.11 * turns.value, stage.name, values)
        if (lost := cp.lost.times(each).within(0, 1)).above(MOST_CP_LOST):
            values = {"place": where, "share": numbers.rounded(lost, 0, percent=True)}
            yield _Fault("cp-often-lost", 0.2 + 0.3 * lost.value, stage.name, values)


def _hazards(figures: StageFigures, words: Words) -> Iterator[_Fault]:
    for hazard in figures.hazards:
        if (turns := hazard.turns_lost.times(1 / figures.rally.players)).above(DEAREST_HAZARD):
            values = {
                "place": PlaceNames(figures.rally.layout, words).dot(hazard.dot),
                "turns": Numbers(words).rounded(turns, 1),
            }
            yield _Fault("dear-hazard", 0.2 + 0.1 * turns.value, figures.stage.name, values)


def _detours(figures: StageFigures, words: Words) -> Iterator[_Fault]:
    stage, steps = figures.stage, figures.detour_steps.times(1 / figures.rally.players)
    if figures.heat["chips"] and steps.above(MOST_DETOURS * stage.length):
        chip = figures.hottest("chips")
        values = {
            "steps": Numbers(words).rounded(steps, 0),
            "length": stage.length,
            "place": PlaceNames(figures.rally.layout, words).dot(chip),
        }
        yield _Fault("long-detours", 0.3 + 0.1 * steps.value / stage.length, stage.name, values)


def _few_chips(figures: StageFigures, words: Words) -> Iterator[_Fault]:
    if figures.chips.below(FEWEST_CHIPS):
        yield _Fault("few-chips", 0.4, figures.stage.name, {"chips": Numbers(words).rounded(figures.chips, 2)})


def most_opener_wins(players: int) -> float:
    return MOST_OPENER_WINS.get(players, 0.5)


def _procession(figures: StageFigures, words: Words) -> Iterator[_Fault]:
    if (wins := figures.opener_wins).above(most_opener_wins(figures.rally.players)):
        share = Numbers(words).rounded(wins, 0, percent=True)
        yield _Fault("procession", 0.2 + 0.5 * wins.value, figures.stage.name, {"share": share})


def _long_stages(figures: RallyFigures, words: Words) -> Iterator[_Fault]:
    for stage in figures.stages if len(figures.stages) > 1 else ():
        if (times := figures.over_others(stage)).above(LONGEST_STAGE):
            yield _Fault(
                "long-stage", 0.15 * times.value, stage.stage.name, {"times": Numbers(words).rounded(times, 1)}
            )


def _idle_roads(figures: RallyFigures, words: Words) -> Iterator[_Fault]:
    rally, idle = figures.rally, figures.never_driven
    share = sum(road.edge.steps for road in idle) / sum(road.edge.steps for road in rally.board.roads)
    if share > MOST_IDLE and figures.sample.finished >= _IDLE_GAMES and rally.stages == rally.track.stages:
        values = {
            "share": Numbers(words).percent(share, 0),
            "roads": PlaceNames(figures.rally.layout, words).roads(idle, most=4),
        }
        yield _Fault("idle-roads", 0.15, "", values)
