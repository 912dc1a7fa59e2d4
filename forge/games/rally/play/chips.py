"""Blockades: where a chip may go, and what it does."""

from forge.engine.compiling import apart, inlined
from forge.engine.dice import hashed
from forge.engine.tables import row
from forge.games.rally.play.recorder import report
from forge.games.rally.play.signposts import leads_to_finish
from forge.games.rally.play.state import Driver, Event, Race
from forge.games.rally.play.ways import can_finish_from, goal_dot, here, plan_way, position_of, route_is_clear

_NOT_BEHIND = 1 << 30


@inlined
def chip_window(race: Race, driver: Driver) -> tuple[int, int]:
    """A chip goes strictly between these positions: the nearest pursuer's progress, and the driver's."""
    ahead, between = here(driver).progress, _NOT_BEHIND
    for seat in range(race.players):
        # The mask makes a negative number large, and spares a branch that no processor could foresee.
        between = min(between, (ahead - 1 - here(row(race.drivers, seat)).progress) & 0xFFFF_FFFF)
    behind = ahead if between == _NOT_BEHIND else ahead - 1 - between
    return max(behind, 0), max(ahead, 0)


@inlined
def close_dot(race: Race, dot: int) -> None:
    lane, chip = row(race.course.dots, dot).lane, row(race.chips, race.laid)
    chip.dot, chip.position = dot, row(race.stage.marks, dot).position
    race.laid += 1
    row(race.ground, dot).chip = True
    row(race.ground, lane).closures += 1
    race.closed += hashed(lane)


@inlined
def lift_last_chip(race: Race) -> None:
    race.laid -= 1
    dot = row(race.chips, race.laid).dot
    lane = row(race.course.dots, dot).lane
    row(race.ground, dot).chip = False
    row(race.ground, lane).closures -= 1
    race.closed -= hashed(lane)


@inlined
def _all_can_finish(race: Race) -> bool:
    for seat in range(race.players):
        step = here(row(race.drivers, seat))
        if not (route_is_clear(race, position_of(race, step), race.stage.length) or can_finish_from(race, step.dot)):
            return False
    return True


@apart
def is_legal(race: Race, position: int) -> bool:
    """For a position inside the driver's window."""
    dot = row(race.stage.route, position).dot
    ground = row(race.ground, dot)
    if ground.pawns or ground.chip or (row(race.stage.marks, dot).cp and not race.rules.chip_on_cp):
        return False
    close_dot(race, dot)
    legal = _all_can_finish(race)
    lift_last_chip(race)
    return legal


@inlined
def _lose_cps(race: Race) -> None:
    """Every pawn can reach the finish, so a CP is cut off from all of them or from none."""
    reached = race.stage.length
    for goal in range(race.stage.cps - 1, -1, -1):
        position, cp = row(race.stage.goals, goal).position, goal_dot(race, goal)
        if row(race.ground, cp).lost:
            continue
        if route_is_clear(race, position, reached) or leads_to_finish(race, cp):
            reached = position
            continue
        row(race.ground, cp).lost = True
        for seat in range(race.players):
            driver = row(race.drivers, seat)
            if driver.goal <= goal:
                driver.lost_cps += 1
                report(race, driver, Event.CP_LOST, cp, 0)


@inlined
def lies_on_way(driver: Driver, dot: int) -> bool:
    found = False
    for index in range(driver.at + 1, driver.end + 1):
        found |= row(driver.way, index).dot == dot
    return found


@apart
def lay_chip(race: Race, driver: Driver, position: int) -> None:
    dot = row(race.stage.route, position).dot
    driver.chips -= 1
    close_dot(race, dot)
    report(race, driver, Event.CHIP, dot, position)
    _lose_cps(race)
    for seat in range(race.players):
        rival = row(race.drivers, seat)
        # A way that the chip does not touch is still the best, and its goal can still be reached.
        if lies_on_way(rival, dot):
            plan_way(race, rival, here(rival).dot, position_of(race, here(rival)))


@inlined
def return_chips(race: Race) -> None:
    while race.laid:
        lift_last_chip(race)
    for goal in range(race.stage.cps):
        row(race.ground, goal_dot(race, goal)).lost = False
