"""What a player is shown: where the drivers stand, and the answers to choose from with what each would mean."""

from collections.abc import MutableSequence
from typing import Annotated

import numpy as np

from forge.engine.compiling import apart, inlined
from forge.engine.records import MAX_SEATS, Int, Long, Record, Rows
from forge.engine.tables import row
from forge.games.rally.rules.chips import chip_window, close_dot, is_legal, lift_last_chip
from forge.games.rally.rules.scoring import gap, points
from forge.games.rally.rules.state import NONE, WHICH_ROAD, State
from forge.games.rally.rules.turn import junction, right_road
from forge.games.rally.rules.ways import drive_on
from forge.games.rally.rules.words import (
    board,
    distance,
    exit_at,
    first_dot,
    goal_dot,
    lane_at,
    mover,
    position_of,
    route_dot,
)


class Option(Record):
    answer: Int
    extra: Annotated[MutableSequence[int], np.int32, MAX_SEATS]
    """The steps that a chip adds to each driver's drive to the finish."""
    cps_lost: Annotated[MutableSequence[int], np.int32, MAX_SEATS]


class Standing(Record):
    """A driver's, under the names of a view."""

    seat: Long
    dot: Long
    progress: Long
    goal: Long
    distance: Long
    owes: Long
    chips: Long
    stamps: Long
    gap: Long
    points: Long
    total: Long


@apart
def list_standings(state: State, standings: Rows[Standing]) -> None:
    for seat in range(state.players):
        driver, shown = state.drivers[seat], row(standings, seat)
        shown.seat, shown.dot, shown.progress = seat + 1, driver.dot, driver.progress
        shown.goal, shown.distance = goal_dot(state, driver.goal), distance(driver)
        shown.owes, shown.chips, shown.stamps = driver.owed, driver.chips, driver.stamps
        shown.gap, shown.points, shown.total = gap(state, driver), points(state, driver), driver.total


@apart
def list_options(state: State, options: Rows[Option]) -> int:
    """Gives their number."""
    return _list_roads(state, options) if state.question == WHICH_ROAD else _list_chips(state, options)


@inlined
def _list_roads(state: State, options: Rows[Option]) -> int:
    """A detour is in no roadbook, so a player is not asked to find it."""
    if right_road(state).road != NONE:
        row(options, 0).answer = right_road(state).dot
        return 1
    dot = board(state, junction(state))
    for count in range(dot.exits):
        row(options, count).answer = first_dot(state, exit_at(state, dot.first_exit + count))
    return dot.exits


@inlined
def _list_chips(state: State, options: Rows[Option]) -> int:
    """No chip comes first."""
    behind, ahead = chip_window(state, mover(state))
    count, last_lane = 1, NONE
    row(options, 0).answer = NONE
    for position in range(behind + 1, ahead):
        if not is_legal(state, position):
            continue
        option, before = row(options, count), row(options, count - 1)
        if lane_at(state, position) != last_lane:
            _weigh(state, option, position)
        for seat in range(state.players if lane_at(state, position) == last_lane else 0):
            option.extra[seat], option.cps_lost[seat] = before.extra[seat], before.cps_lost[seat]
        option.answer, count, last_lane = position, count + 1, lane_at(state, position)
    return count


@inlined
def _weigh(state: State, option: Option, position: int) -> None:
    for seat in range(state.players):
        driver = state.drivers[seat]
        steps, goals, _ = drive_on(state, driver.dot, position_of(state, driver), driver.goal, state.stage.length)
        close_dot(state, route_dot(state, position))
        then, goals_then, _ = drive_on(state, driver.dot, position_of(state, driver), driver.goal, state.stage.length)
        lift_last_chip(state)
        option.extra[seat], option.cps_lost[seat] = then - steps, goals - goals_then
