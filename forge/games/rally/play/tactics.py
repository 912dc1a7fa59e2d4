"""The tactical bot. The blockade table tells it where to look; the pawns and chips on the board decide."""

from forge.engine.compiling import apart, inlined
from forge.engine.tables import row
from forge.games.rally.play.chips import close_dot, is_legal, lies_on_way, lift_last_chip
from forge.games.rally.play.search import DETOUR
from forge.games.rally.play.signposts import leads_to_finish
from forge.games.rally.play.state import NONE, Driver, Race
from forge.games.rally.play.ways import goal_dot, here, position_of, route_is_clear, set_out


@apart
def _steps_to_go(race: Race, driver: Driver) -> int:
    """To the finish, by way of the CPs that can be reached."""
    dot, position, steps = here(driver).dot, position_of(race, here(driver)), 0
    for goal in range(driver.goal, race.stage.cps + 1):
        if route_is_clear(race, position, race.stage.length) and position <= row(race.stage.goals, goal).position:
            return steps + race.stage.length - position
        if leads_to_finish(race, goal_dot(race, goal)):
            onto = row(race.stage.goals, goal).position
            steps += set_out(race, onto, dot, position)[0] % DETOUR
            dot, position = goal_dot(race, goal), onto
    return steps


@inlined
def _pursuer(race: Race, ahead: int) -> Driver:
    nearest = NONE
    for seat in range(race.players):
        progress = here(row(race.drivers, seat)).progress
        if progress < ahead and (nearest == NONE or progress > here(row(race.drivers, nearest)).progress):
            nearest = seat
    return row(race.drivers, nearest)


@apart
def best_spot(race: Race, driver: Driver, behind: int, ahead: int) -> int:
    bar = row(race.spots, race.stage.first_spot + ahead).bar
    pursuer = _pursuer(race, ahead)
    best, most, tried, before = NONE, bar - 1, NONE, NONE
    for position in range(ahead - 1, behind, -1):
        dot = row(race.stage.route, position).dot
        lane = row(race.course.dots, dot).lane
        if row(race.spots, race.stage.first_spot + position).worth < bar or lane == tried:
            continue
        if lies_on_way(driver, dot) or not is_legal(race, position):
            continue
        tried = lane
        before = _steps_to_go(race, pursuer) if before == NONE else before
        close_dot(race, dot)
        harm = _steps_to_go(race, pursuer) - before
        lift_last_chip(race)
        if harm > most:
            best, most = position, harm
    return best
