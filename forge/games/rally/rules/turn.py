"""One driver's turn. Each part of it gives the question that the driver must answer next, or NOTHING."""

from forge.engine.compiling import apart, inlined
from forge.engine.dice import roll
from forge.engine.recording import Mode
from forge.engine.records import Rows
from forge.engine.tables import row
from forge.games.rally.rules.chips import lay_chip
from forge.games.rally.rules.reporting import report, report_steps
from forge.games.rally.rules.state import (
    LONGEST_MOVE,
    NONE,
    NOTHING,
    WHICH_CHIP,
    WHICH_ROAD,
    Driver,
    Event,
    State,
    Step,
)
from forge.games.rally.rules.traffic import lift_pawn, put_pawn, steps_in_traffic
from forge.games.rally.rules.ways import advance, can_finish_from, head_for_next_goal, plan_way
from forge.games.rally.rules.words import (
    board,
    distance,
    dot_ahead,
    goal_dot,
    ground,
    has_entry,
    heads_for_finish,
    is_junction,
    route_dot,
)


@inlined
def begin_turn(state: State, driver: Driver) -> int:
    state.turns += 1
    if driver.owed:
        driver.owed -= 1
        report(state, driver, Event.MISS, driver.dot, driver.owed)
        return NOTHING
    first, second = roll(state.dice), roll(state.dice)
    state.rolled = 10 * first + second
    report(state, driver, Event.ROLL, driver.dot, state.rolled)
    way, at, move = driver.way, driver.at, _move_rolled(state, driver, first, second)
    if move > distance(driver):
        way, at, move = state.beyond, 0, _look_beyond(state, driver, move)
    steps = steps_in_traffic(state, driver, way, at, move)
    lift_pawn(state, driver)
    if state.recorder.mode and not steps:
        _report_standstill(state, driver, move)
    return _set_off(state, driver, way, at, steps) if driver.navigates else _drive(state, driver, steps)


@inlined
def go_on(state: State, driver: Driver, question: int, answer: int) -> int:
    if question == WHICH_ROAD:
        return _take_road(state, driver, answer)
    if answer != NONE:
        lay_chip(state, driver, answer)
    return NOTHING


@inlined
def _move_rolled(state: State, driver: Driver, first: int, second: int) -> int:
    """The move before traffic. Only a driver who passes a CP gets more than the way's length."""
    rules, to_goal, both = state.rules, distance(driver), first + second
    if rules.stop_at_entries and to_goal:
        to_entry = _steps_to_entry(state, driver)
        if to_entry < to_goal:
            return min(both, to_entry)
    reaches = heads_for_finish(state, driver) | (first == to_goal) | (second == to_goal) | (to_goal == 0)
    fits = reaches | (both <= to_goal)
    if rules.approach and not fits and min(first, second) < to_goal:
        return max(first, second) if max(first, second) < to_goal else min(first, second)
    if rules.passing and not fits:
        return to_goal if rules.stop_at_entries else both
    return fits * min(both, to_goal)


@inlined
def _steps_to_entry(state: State, driver: Driver) -> int:
    """Or more than any move, if the first entry is as far as that."""
    steps = 1
    while steps <= LONGEST_MOVE and not has_entry(state, dot_ahead(driver, steps)):
        steps += 1
    return steps


@apart
def _look_beyond(state: State, driver: Driver, move: int) -> int:
    """Write a move that passes CPs into `state.beyond`. The finish may shorten it."""
    scout = state.scout
    scout.way, scout.at, scout.end, scout.goal = driver.way, driver.at, driver.end, driver.goal
    for steps in range(move + 1):
        step, seen = row(state.beyond, steps), row(scout.way, scout.at)
        step.dot, step.progress, step.road = seen.dot, seen.progress, seen.road
        if not distance(scout):
            if heads_for_finish(state, scout):
                return steps
            head_for_next_goal(state, scout)
        scout.at += 1
    return move


@inlined
def _report_standstill(state: State, driver: Driver, move: int) -> None:
    if distance(driver) and not move:
        report(state, driver, Event.WAIT, driver.dot, 0)
        report(state, driver, Event.OVERSHOOT, goal_dot(state, driver.goal), distance(driver))
    elif 0 < distance(driver) <= LONGEST_MOVE and not heads_for_finish(state, driver):
        report(state, driver, Event.QUEUE, goal_dot(state, driver.goal), distance(driver))


@inlined
def _drive(state: State, driver: Driver, steps: int) -> int:
    """The pawn has been lifted."""
    last_leg = _pass_cps(state, driver, steps) if steps > distance(driver) else steps
    report_steps(state, driver, last_leg)
    advance(driver, last_leg)
    put_pawn(state, driver)
    driver.owed = (steps > 0) * state.rules.hazard_turns[board(state, driver.dot).hazard]
    if state.recorder.mode == Mode.LOG and driver.owed:
        report(state, driver, Event.HAZARD, driver.dot, driver.owed)
    if not distance(driver):
        _reach_goal(state, driver)
    return WHICH_CHIP if driver.chips else NOTHING


@apart
def _pass_cps(state: State, driver: Driver, steps: int) -> int:
    """Drive past each CP that the move ends beyond. Gives the steps that are left."""
    while steps > distance(driver):
        steps -= distance(driver)
        report_steps(state, driver, distance(driver))
        report(state, driver, Event.CP_LOST, goal_dot(state, driver.goal), 0)
        driver.lost_cps += 1
        head_for_next_goal(state, driver)
    return steps


@inlined
def _reach_goal(state: State, driver: Driver) -> None:
    if heads_for_finish(state, driver):
        report(state, driver, Event.FINISH, driver.dot, 0)
        lift_pawn(state, driver)
        driver.chips = 0
        state.winner = driver.seat if state.winner == NONE else state.winner
    else:
        report(state, driver, Event.STAMP, driver.dot, 0)
        driver.stamps += 1
        driver.last_stamp = driver.progress
        head_for_next_goal(state, driver)


# Finding the way: each junction that a move leaves is a chance to take the wrong road.


@inlined
def _set_off(state: State, driver: Driver, way: Rows[Step], at: int, steps: int) -> int:
    state.move.way, state.move.at, state.move.steps = way, at, steps
    return _to_junction(state, driver, at)


@apart
def _to_junction(state: State, driver: Driver, start: int) -> int:
    move = state.move
    for index in range(start, move.at + move.steps):
        if is_junction(state, row(move.way, index).dot):
            move.junction = index
            return WHICH_ROAD
    return _drive(state, driver, move.steps)


@inlined
def junction(state: State) -> int:
    """The dot at which the road is asked for."""
    return row(state.move.way, state.move.junction).dot


@inlined
def right_road(state: State) -> Step:
    return row(state.move.way, state.move.junction + 1)


@apart
def _take_road(state: State, driver: Driver, onto: int) -> int:
    move = state.move
    if onto == right_road(state).dot:
        return _to_junction(state, driver, move.junction + 1)
    for index in range(move.at + 1, move.junction + 1):
        report(state, driver, Event.STRAY, row(move.way, index).dot, 0)
    report(state, driver, Event.STRAY, onto, 0)
    _go_back(state, driver)
    return NOTHING


@inlined
def _go_back(state: State, driver: Driver) -> None:
    """To the nearest free dot at or before the last stamp. With none, the pawn stays."""
    for position in range(driver.last_stamp, -1, -1):
        dot = route_dot(state, position)
        if (position == 0 or not ground(state, dot).pawns) and can_finish_from(state, dot):
            plan_way(state, driver, dot, position)
            break
    put_pawn(state, driver)
    report(state, driver, Event.GO_BACK, driver.dot, 0)
