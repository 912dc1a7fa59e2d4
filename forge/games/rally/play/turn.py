"""One driver's turn."""

from forge.engine.compiling import apart, inlined
from forge.engine.dice import roll
from forge.engine.recording import Mode
from forge.engine.tables import row
from forge.games.rally.play.bots import chip_wanted, loses_way
from forge.games.rally.play.chips import lay_chip
from forge.games.rally.play.recorder import report, report_steps
from forge.games.rally.play.state import LONGEST_MOVE, NONE, Bot, Driver, Event, Race
from forge.games.rally.play.traffic import lift_pawn, put_pawn, steps_in_traffic
from forge.games.rally.play.ways import can_finish_from, goal_dot, head_for_next_goal, here, plan_way


@inlined
def _steps_to_entry(race: Race, driver: Driver) -> int:
    """Or more than any move, if the first entry is as far as that."""
    steps = 1
    while steps <= LONGEST_MOVE and not row(race.stage.marks, row(driver.way, driver.at + steps).dot).entry:
        steps += 1
    return steps


@inlined
def _move_rolled(race: Race, driver: Driver, first: int, second: int) -> int:
    """The move before traffic. Only a driver who passes a CP gets more than the way's length."""
    rules, distance, both = race.rules, driver.end - driver.at, first + second
    if rules.stop_at_entries and distance:
        to_entry = _steps_to_entry(race, driver)
        if to_entry < distance:
            return min(both, to_entry)
    reaches = (driver.goal == race.stage.cps) | (first == distance) | (second == distance) | (distance == 0)
    if reaches | (both <= distance):
        return min(both, distance)
    if rules.approach and min(first, second) < distance:
        return max(first, second) if max(first, second) < distance else min(first, second)
    if rules.passing:
        return distance if rules.stop_at_entries else both
    return 0


@apart
def _look_beyond(race: Race, driver: Driver, move: int) -> int:
    """Write a move that passes CPs into `race.beyond`. The finish may shorten it."""
    scout = row(race.drivers, race.players)
    scout.way, scout.at, scout.end, scout.goal = driver.way, driver.at, driver.end, driver.goal
    for steps in range(move + 1):
        row(race.beyond, steps).dot = here(scout).dot
        if scout.at == scout.end:
            if scout.goal == race.stage.cps:
                return steps
            head_for_next_goal(race, scout)
        scout.at += 1
    return move


@apart
def _pass_cps(race: Race, driver: Driver, steps: int) -> int:
    """Drive past each CP that the move ends beyond. Gives the steps that are left."""
    while steps > driver.end - driver.at:
        steps -= driver.end - driver.at
        report_steps(race, driver, driver.end - driver.at)
        report(race, driver, Event.CP_LOST, goal_dot(race, driver.goal), 0)
        driver.lost_cps += 1
        head_for_next_goal(race, driver)
    return steps


@apart
def go_back(race: Race, driver: Driver) -> None:
    """For a driver who has lost the way, and whose pawn has been lifted."""
    for position in range(driver.last_stamp, -1, -1):
        dot = row(race.stage.route, position).dot
        if (position == 0 or not row(race.ground, dot).pawns) and can_finish_from(race, dot):
            plan_way(race, driver, dot, position)
            break
    put_pawn(race, driver)
    report(race, driver, Event.ASTRAY, here(driver).dot, 0)


@inlined
def _reach_goal(race: Race, driver: Driver) -> None:
    if driver.goal == race.stage.cps:
        report(race, driver, Event.FINISH, here(driver).dot, 0)
        lift_pawn(race, driver)
        driver.finished = True
        driver.chips = 0
        race.winner = driver.seat if race.winner == NONE else race.winner
    else:
        report(race, driver, Event.STAMP, here(driver).dot, 0)
        driver.stamps += 1
        driver.last_stamp = here(driver).progress
        head_for_next_goal(race, driver)


@inlined
def _report_standstill(race: Race, driver: Driver, move: int) -> None:
    distance = driver.end - driver.at
    if distance and not move:
        report(race, driver, Event.WAIT, here(driver).dot, 0)
        report(race, driver, Event.OVERSHOOT, goal_dot(race, driver.goal), distance)
    elif 0 < distance <= LONGEST_MOVE and driver.goal < race.stage.cps:
        report(race, driver, Event.QUEUE, goal_dot(race, driver.goal), distance)


@inlined
def _drive(race: Race, driver: Driver, move: int) -> bool:
    """False if the driver loses the way instead, which takes the turn."""
    way, at = driver.way, driver.at
    if move > driver.end - driver.at:
        way, at, move = race.beyond, 0, _look_beyond(race, driver, move)
    lift_pawn(race, driver)
    steps = steps_in_traffic(race, driver, way, at, move)
    if driver.bot == Bot.NOVICE and loses_way(race, way, at, steps):
        go_back(race, driver)
        return False
    if race.recorder.mode and not steps:
        _report_standstill(race, driver, move)
    last_leg = _pass_cps(race, driver, steps) if steps > driver.end - driver.at else steps
    report_steps(race, driver, last_leg)
    driver.at += last_leg
    put_pawn(race, driver)
    dot = row(race.course.dots, here(driver).dot)
    driver.owed = (steps > 0) * (dot.dune * race.rules.dune_turns + dot.blue * race.rules.blue_turns)
    if race.recorder.mode == Mode.LOG and driver.owed:
        report(race, driver, Event.HAZARD, here(driver).dot, driver.owed)
    if driver.at == driver.end:
        _reach_goal(race, driver)
    return True


@inlined
def take_turn(race: Race, driver: Driver) -> None:
    race.turns += 1
    if driver.owed:
        driver.owed -= 1
        report(race, driver, Event.MISS, here(driver).dot, driver.owed)
        return
    first, second = roll(race.dice), roll(race.dice)
    report(race, driver, Event.ROLL, here(driver).dot, 10 * first + second)
    if _drive(race, driver, _move_rolled(race, driver, first, second)) and driver.chips:
        position = chip_wanted(race, driver)
        if position != NONE:
            lay_chip(race, driver, position)
