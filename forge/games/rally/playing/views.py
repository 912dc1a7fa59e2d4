"""What a player sees, and may choose from, as JSON. Seats count from 1."""

from bisect import bisect_left
from collections.abc import Sequence

from forge.engine.records import MAX_SEATS
from forge.engine.tables import rows_of
from forge.game import Json
from forge.games.rally.rules.course import Course
from forge.games.rally.rules.scoring import gap, points
from forge.games.rally.rules.state import WHICH_ROAD, Driver, State
from forge.games.rally.rules.turn import junction, right_road
from forge.games.rally.rules.words import distance, is_lost
from forge.games.rally.track.stage import Stage

Options = Sequence[list[int]]
"""The fields of each `Option`, in a row."""


def chip_choices(course: Course, state: State, options: Options) -> list[Json]:
    route, players = course.stages[state.stage_number].route, state.players
    chips = (
        {"kind": "chip", "at": at, "dot": route[at], "extra": seats[:players], "cps_lost": seats[MAX_SEATS:][:players]}
        for at, *seats in options[1:]
    )
    return [{"kind": "pass"}, *chips]


def road_choices(course: Course, state: State, options: Options) -> list[Json]:
    board, dot = course.board, course.names[junction(state)]
    onward = (course.names[option[0]] for option in options)
    return [
        {"kind": "road", "to": to, "towards": board.road(dot, to).leaving(dot)[-1], "cap": board.heading(dot, to)}
        for to in onward
    ]


def table_view(course: Course, state: State) -> Json:
    """The route ahead is not in it: that is for the roadbook to tell."""
    stage, names = course.stages[state.stage_number], course.names
    cps = [{"dot": stage.route[at], "at": at, "lost": is_lost(state, goal)} for goal, at in enumerate(stage.cps)]
    ends = {"start": stage.start, "finish": stage.finish}
    return {
        "stage": {"number": stage.number, "name": stage.name, "length": stage.length, **ends, "cps": cps},
        "stages_left": len(course.stages) - 1 - state.stage_number,
        "round": state.round,
        "order": [int(seat) + 1 for seat in state.order[: state.players]],
        "drivers": [_driver(names, stage, state, driver) for driver in state.drivers[: state.players]],
        "chips": [{"dot": names[c.dot], "at": c.at, "seat": c.seat + 1} for c in state.chips[: state.laid]],
        "junction": _junction(names, stage, state) if state.question == WHICH_ROAD else None,
    }


def _driver(names: Sequence[str], stage: Stage, state: State, driver: Driver) -> Json:
    return {
        "seat": driver.seat + 1,
        "dot": names[driver.dot],
        "progress": driver.progress,
        "goal": stage.route[(*stage.cps, -1)[driver.goal]],
        "distance": distance(driver),
        "owes": driver.owed,
        "chips": driver.chips,
        "stamps": driver.stamps,
        "gap": gap(state, driver),
        "points": points(state, driver),
        "total": driver.total,
    }


def _junction(names: Sequence[str], stage: Stage, state: State) -> Json:
    move, total = state.move, right_road(state).progress - 1
    number = bisect_left(stage.entry_positions, total)
    return {
        "dot": names[junction(state)],
        "path": [names[dot] for dot in rows_of(move.way)["dot"][move.at + 1 : move.junction + 1]],
        "entry": {"number": number + 1, **stage.entries[number]._asdict()},
    }
