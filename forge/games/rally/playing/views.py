"""What a player sees, and may choose from, as JSON. Seats count from 1."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any, cast

from forge.engine.tables import rows_of
from forge.game import Json
from forge.games.rally.rules.course import Course
from forge.games.rally.rules.state import WHICH_ROAD, State
from forge.games.rally.rules.turn import junction, right_road
from forge.games.rally.rules.words import is_lost
from forge.games.rally.track.stage import Stage


def chip_choices(route: Sequence[str], players: int, options: Any) -> list[Json]:
    """`options` is an array of `Option`."""
    extras, losses = options["extra"][1:, :players].tolist(), options["cps_lost"][1:, :players].tolist()
    chips = zip(options["answer"][1:].tolist(), extras, losses, strict=True)
    return [
        {"kind": "pass"},
        *[{"kind": "chip", "at": at, "dot": route[at], "extra": extra, "cps_lost": lost} for at, extra, lost in chips],
    ]


def road_choices(course: Course, state: State, options: Any) -> list[Json]:
    board, dot = course.board, course.names[junction(state)]
    onward = (course.names[dot] for dot in options["answer"].tolist())
    return [
        {"kind": "road", "to": to, "towards": board.road(dot, to).leaving(dot)[-1], "cap": board.heading(dot, to)}
        for to in onward
    ]


def table_view(course: Course, state: State, standings: Any) -> Json:
    """The route ahead is not in it: that is for the roadbook to tell."""
    number, names = state.stage_number, course.names
    stage, drivers = (
        course.stages[number],
        [dict(zip(standings.dtype.names, own, strict=True)) for own in standings.tolist()],
    )
    for driver in drivers:
        driver["dot"], driver["goal"] = names[driver["dot"]], names[driver["goal"]]
    laid = cast(Any, state.chips)[: state.laid].tolist()
    cps = [
        {"dot": stage.route[at], "at": at, "lost": bool(laid) and is_lost(state, goal)}
        for goal, at in enumerate(stage.cps)
    ]
    ends = {"start": stage.start, "finish": stage.finish}
    return {
        "stage": {"number": stage.number, "name": stage.name, "length": stage.length, **ends, "cps": cps},
        "stages_left": len(course.stages) - 1 - number,
        "round": state.round,
        "order": [seat + 1 for seat in bytes(state.order[: len(drivers)])],
        "drivers": drivers,
        "chips": [{"dot": names[dot], "at": at, "seat": seat + 1} for dot, _, at, seat in laid],
        "junction": _junction(names, stage, state) if state.question == WHICH_ROAD else None,
    }


def _junction(names: Sequence[str], stage: Stage, state: State) -> Json:
    move, total = state.move, right_road(state).progress - 1
    number = bisect_left(stage.entry_positions, total)
    return {
        "dot": names[junction(state)],
        "path": [names[dot] for dot in rows_of(move.way)["dot"][move.at + 1 : move.junction + 1]],
        "entry": {"number": number + 1, **stage.entries[number]._asdict()},
    }
