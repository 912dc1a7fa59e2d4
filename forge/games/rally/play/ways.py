"""A driver's way to the goal: the fewest detour steps, then the fewest steps, then the first name."""

from forge.engine.compiling import apart, inlined
from forge.engine.tables import row
from forge.games.rally.play.search import DETOUR, UNREACHED, exit_price, follows_route, is_open
from forge.games.rally.play.signposts import leads_to_finish, signpost
from forge.games.rally.play.state import NONE, Driver, Exit, Race, Step


@inlined
def here(driver: Driver) -> Step:
    return row(driver.way, driver.at)


@inlined
def position_of(race: Race, step: Step) -> int:
    return NONE if row(race.stage.marks, step.dot).position == NONE else step.progress


@inlined
def goal_dot(race: Race, goal: int) -> int:
    return row(race.stage.route, row(race.stage.goals, goal).position).dot


@inlined
def route_is_clear(race: Race, position: int, goal: int) -> bool:
    """Whether roadbook steps alone lead from a position, which may be NONE, to a later one."""
    clear = (position != NONE) & (position <= goal)
    for index in range(race.laid):
        visit = row(race.chips, index).position
        while visit != NONE:
            clear &= (visit < position) | (visit > goal)
            visit = row(race.stage.positions, visit).again
    return clear


@inlined
def _can_leave(race: Race, exit: Exit) -> bool:
    """From within a lane, where a chip may lie on either side."""
    if is_open(race, exit):
        return True
    for index in range(exit.first, exit.first + exit.steps):
        if row(race.ground, row(race.course.lanes, index).dot).chip:
            return False
    return True


@apart
def can_finish_from(race: Race, dot: int) -> bool:
    start = row(race.course.dots, dot)
    if start.knot:
        return leads_to_finish(race, dot)
    for index in range(start.first_exit, start.first_exit + start.exits):
        exit = row(race.course.exits, index)
        if _can_leave(race, exit) and leads_to_finish(race, exit.end):
            return not row(race.ground, dot).chip
    return False


@apart
def set_out(race: Race, goal: int, dot: int, position: int) -> tuple[int, int, int]:
    """The price of the way from any dot, the exit by which it begins, and the position at that exit's end."""
    start = row(race.course.dots, dot)
    if start.knot:
        post = signpost(race, goal, dot, position)
        return post.price, post.exit, post.position
    best, chosen, arrival = UNREACHED, NONE, NONE
    for index in range(start.first_exit, start.first_exit + start.exits):
        exit = row(race.course.exits, index)
        if _can_leave(race, exit):
            # The dots beside a crossing are knots, so this lane's ends are visited once at most.
            onto = row(race.stage.marks, exit.end).position
            price = exit_price(race, position, exit, onto) + signpost(race, goal, exit.end, onto).price
            if price < best:
                best, chosen, arrival = price, index, onto
    return best, chosen, arrival


@inlined
def _add_route(race: Race, driver: Driver, position: int, onto: int) -> None:
    for visit in range(position + 1, onto + 1):
        step = row(driver.detour, driver.end + visit - position)
        step.dot, step.progress, step.road = row(race.stage.route, visit).dot, visit, NONE
    driver.end += onto - position


@inlined
def _add_detour(race: Race, driver: Driver, exit: Exit, onto: int) -> None:
    for index in range(exit.steps):
        step, driven = row(driver.detour, driver.end + index + 1), row(race.course.lanes, exit.first + index)
        step.dot, step.progress, step.road = driven.dot, row(race.stage.marks, driven.dot).position, driven.road
    driver.end += exit.steps
    row(driver.detour, driver.end).progress = onto


@apart
def _plan_detour(race: Race, driver: Driver, goal: int, dot: int, position: int) -> None:
    driver.way, driver.at, driver.end = driver.detour, 0, 0
    here(driver).dot, here(driver).progress = dot, position
    price, index, onto = set_out(race, goal, dot, position)
    while price >= DETOUR:
        exit = row(race.course.exits, index)
        if follows_route(race, position, exit, onto):
            _add_route(race, driver, position, onto)
        else:
            _add_detour(race, driver, exit, onto)
        position = onto
        post = signpost(race, goal, exit.end, position)
        price, index, onto = post.price, post.exit, post.position
    # Off the route, the gap counts the steps to the way's first route dot.
    progress = position
    for index in range(driver.end, -1, -1):
        step = row(driver.detour, index)
        progress = progress - 1 if step.progress == NONE else step.progress
        step.progress = progress
    _add_route(race, driver, position, goal)


@apart
def plan_way(race: Race, driver: Driver, dot: int, position: int) -> None:
    """From a dot to the next CP that is not lost, else to the finish."""
    while row(race.ground, goal_dot(race, driver.goal)).lost:
        driver.goal += 1
    goal = row(race.stage.goals, driver.goal).position
    if route_is_clear(race, position, goal):
        driver.way, driver.at, driver.end = race.stage.route, position, goal
    else:
        _plan_detour(race, driver, goal, dot, position)


@inlined
def head_for_next_goal(race: Race, driver: Driver) -> None:
    """From the CP at the end of the way."""
    cp = row(driver.way, driver.end)
    driver.goal += 1
    plan_way(race, driver, cp.dot, cp.progress)
