"""Blockades: where a chip may go, and what it does."""

from forge.engine.compiling import apart, inlined
from forge.engine.dice import hashed
from forge.engine.tables import row
from forge.games.rally.rules.reporting import report
from forge.games.rally.rules.signposts import leads_to_finish
from forge.games.rally.rules.state import NONE, Driver, Event, State
from forge.games.rally.rules.ways import can_finish_from, plan_way, route_is_clear
from forge.games.rally.rules.words import (
    board,
    first_visit,
    goal_dot,
    goal_position,
    ground,
    is_cp,
    next_visit,
    position_of,
    route_dot,
)

_NOT_BEHIND = 1 << 30


@inlined
def chip_window(state: State, driver: Driver) -> tuple[int, int]:
    """A chip goes strictly between these positions: the nearest pursuer's progress, and the driver's."""
    ahead, between = driver.progress, _NOT_BEHIND
    for seat in range(state.players):
        # The mask makes a negative number large, and spares a branch that no processor could foresee.
        between = min(between, (ahead - 1 - state.drivers[seat].progress) & 0xFFFF_FFFF)
    behind = ahead if between == _NOT_BEHIND else ahead - 1 - between
    return max(behind, 0), max(ahead, 0)


@inlined
def close_dot(state: State, dot: int) -> None:
    lane, chip = board(state, dot).lane, state.chips[state.laid]
    chip.dot, chip.position = dot, first_visit(state, dot)
    state.laid += 1
    ground(state, dot).chip = True
    ground(state, lane).closures += 1
    state.closed += hashed(lane)


@inlined
def lift_last_chip(state: State) -> None:
    state.laid -= 1
    dot = state.chips[state.laid].dot
    lane = board(state, dot).lane
    ground(state, dot).chip = False
    ground(state, lane).closures -= 1
    state.closed -= hashed(lane)


@inlined
def _all_can_finish(state: State) -> bool:
    for seat in range(state.players):
        driver = state.drivers[seat]
        by_route = route_is_clear(state, position_of(state, driver), state.stage.length)
        if not (by_route or can_finish_from(state, driver.dot)):
            return False
    return True


@apart
def is_legal(state: State, position: int) -> bool:
    """For a position inside the driver's window."""
    dot = route_dot(state, position)
    if ground(state, dot).pawns or ground(state, dot).chip or (is_cp(state, dot) and not state.rules.chip_on_cp):
        return False
    close_dot(state, dot)
    legal = _all_can_finish(state)
    lift_last_chip(state)
    return legal


@inlined
def _lose_cps(state: State) -> None:
    """Every pawn can reach the finish, so a CP is cut off from all of them or from none."""
    reached = state.stage.length
    for goal in range(state.stage.cps - 1, -1, -1):
        position, cp = goal_position(state, goal), goal_dot(state, goal)
        if ground(state, cp).lost:
            continue
        if route_is_clear(state, position, reached) or leads_to_finish(state, cp):
            reached = position
            continue
        ground(state, cp).lost = True
        for seat in range(state.players):
            driver = state.drivers[seat]
            if driver.goal <= goal:
                driver.lost_cps += 1
                report(state, driver, Event.CP_LOST, cp, 0)


@inlined
def lies_on_way(state: State, driver: Driver, dot: int) -> bool:
    found = False
    if driver.way.address == state.stage.route.address:
        visit = first_visit(state, dot)
        while visit != NONE:
            found |= (driver.at < visit) & (visit <= driver.end)
            visit = next_visit(state, visit)
        return found
    for index in range(driver.at + 1, driver.end + 1):
        found |= row(driver.way, index).dot == dot
    return found


@apart
def lay_chip(state: State, driver: Driver, position: int) -> None:
    dot = route_dot(state, position)
    driver.chips -= 1
    state.chips[state.laid].at, state.chips[state.laid].seat = position, driver.seat
    close_dot(state, dot)
    report(state, driver, Event.CHIP, dot, position)
    _lose_cps(state)
    for seat in range(state.players):
        rival = state.drivers[seat]
        # A way that the chip does not touch is still the best, and its goal can still be reached.
        if lies_on_way(state, rival, dot):
            plan_way(state, rival, rival.dot, position_of(state, rival))


@inlined
def return_chips(state: State) -> None:
    while state.laid:
        lift_last_chip(state)
    for goal in range(state.stage.cps):
        ground(state, goal_dot(state, goal)).lost = False
