"""A driver's way to the goal: the fewest detour steps, then the fewest steps, then the first name."""

from forge.engine.compiling import apart, inlined
from forge.engine.tables import copy_rows, row
from forge.games.rally.rules.search import DETOUR, UNREACHED, exit_price, follows_route, is_open
from forge.games.rally.rules.signposts import leads_to_finish, signpost
from forge.games.rally.rules.state import NONE, Driver, Exit, State
from forge.games.rally.rules.words import (
    board,
    exit_at,
    exits,
    first_dot,
    first_visit,
    goal_dot,
    goal_position,
    ground,
    is_lost,
    next_visit,
)


@inlined
def advance(driver: Driver, steps: int) -> None:
    driver.at += steps
    step = row(driver.way, driver.at)
    driver.dot, driver.progress = step.dot, step.progress


@inlined
def route_is_clear(state: State, position: int, goal: int) -> bool:
    """Whether roadbook steps alone lead from a position, which may be NONE, to a later one."""
    clear = (position != NONE) & (position <= goal)
    for index in range(state.laid):
        visit = state.chips[index].position
        while visit != NONE:
            clear &= (visit < position) | (visit > goal)
            visit = next_visit(state, visit)
    return clear


@inlined
def _can_leave(state: State, exit: Exit) -> bool:
    """From within a lane, where a chip may lie on either side."""
    if is_open(state, exit):
        return True
    for index in range(exit.first, exit.first + exit.steps):
        if ground(state, row(state.course.lanes, index).dot).chip:
            return False
    return True


@apart
def can_finish_from(state: State, dot: int) -> bool:
    if board(state, dot).knot:
        return leads_to_finish(state, dot)
    for index in exits(state, dot):
        exit = exit_at(state, index)
        if _can_leave(state, exit) and leads_to_finish(state, exit.end):
            return not ground(state, dot).chip
    return False


@apart
def set_out(state: State, goal: int, dot: int, position: int) -> tuple[int, int, int]:
    """The price of the way from any dot, the exit by which it begins, and the position at that exit's end."""
    if board(state, dot).knot:
        post = signpost(state, goal, dot, position)
        return post.price, post.exit, post.position
    best, chosen, arrival = UNREACHED, NONE, NONE
    for index in exits(state, dot):
        exit = exit_at(state, index)
        if _can_leave(state, exit):
            # The dots beside a crossing are knots, so this lane's ends are visited once at most.
            onto = first_visit(state, exit.end)
            price = exit_price(state, position, exit, onto) + signpost(state, goal, exit.end, onto).price
            if price < best:
                best, chosen, arrival = price, index, onto
    return best, chosen, arrival


@inlined
def _add_route(state: State, driver: Driver, position: int, onto: int) -> None:
    copy_rows(driver.detour, driver.end + 1, state.stage.route, position + 1, onto - position)
    driver.end += onto - position


@inlined
def _add_detour(state: State, driver: Driver, exit: Exit, onto: int) -> None:
    copy_rows(driver.detour, driver.end + 1, state.course.lanes, exit.first, exit.steps)
    if exit.steps > 1 and first_visit(state, first_dot(state, exit)) != NONE:
        for index in range(driver.end + 1, driver.end + exit.steps):
            step = row(driver.detour, index)
            step.progress = first_visit(state, step.dot)
    driver.end += exit.steps
    row(driver.detour, driver.end).progress = onto


@apart
def _plan_detour(state: State, driver: Driver, goal: int, dot: int, position: int) -> None:
    driver.way, driver.at, driver.end = driver.detour, 0, 0
    row(driver.detour, 0).dot, row(driver.detour, 0).progress = dot, position
    price, index, onto = set_out(state, goal, dot, position)
    while price >= DETOUR:
        exit = exit_at(state, index)
        if follows_route(state, position, exit, onto):
            _add_route(state, driver, position, onto)
        else:
            _add_detour(state, driver, exit, onto)
        position = onto
        post = signpost(state, goal, exit.end, position)
        price, index, onto = post.price, post.exit, post.position
    # Off the route, the gap counts the steps to the way's first route dot.
    progress = position
    for index in range(driver.end, -1, -1):
        step = row(driver.detour, index)
        progress = progress - 1 if step.progress == NONE else step.progress
        step.progress = progress
    _add_route(state, driver, position, goal)


@apart
def plan_way(state: State, driver: Driver, dot: int, position: int) -> None:
    """From a dot to the next CP that is not lost, else to the finish."""
    while is_lost(state, driver.goal):
        driver.goal += 1
    goal = goal_position(state, driver.goal)
    if route_is_clear(state, position, goal):
        driver.way, driver.at, driver.end = state.stage.route, position, goal
    else:
        _plan_detour(state, driver, goal, dot, position)
    advance(driver, 0)


@inlined
def head_for_next_goal(state: State, driver: Driver) -> None:
    """From the CP at the end of the way."""
    cp = row(driver.way, driver.end)
    driver.goal += 1
    plan_way(state, driver, cp.dot, cp.progress)


@apart
def drive_on(state: State, dot: int, position: int, first_goal: int, past: int) -> tuple[int, int, int]:
    """From goal to goal, until one lies past a position: the steps, the goals reached, and the last one's position."""
    steps = goals = 0
    for goal in range(first_goal, state.stage.cps + 1):
        onto = goal_position(state, goal)
        if route_is_clear(state, position, onto):
            steps += onto - position
        elif leads_to_finish(state, goal_dot(state, goal)):
            steps += set_out(state, onto, dot, position)[0] % DETOUR
        else:
            continue
        dot, position, goals = goal_dot(state, goal), onto, goals + 1
        if position > past:
            break
    return steps, goals, position
