"""The tactical bot. The blockade table tells it when to look, and the chips that lie decide where."""

from forge.engine.compiling import apart, inlined
from forge.engine.tables import row
from forge.games.rally.play.chips import close_dot, is_legal, lies_on_way, lift_last_chip
from forge.games.rally.play.search import DETOUR
from forge.games.rally.play.signposts import BLOCKADE, key_of, leads_to_finish, place_for, signpost
from forge.games.rally.play.state import NONE, Driver, Race
from forge.games.rally.play.ways import goal_dot, here, route_is_clear

QUEUE_WORTH = 7
"""Followers on the driver's own leg cannot pass. A detour frees them from that, which is worth about a roll."""
STUCK_WORTH = 4
"""For each turn that the driver is about to miss, on a hazard, where the followers can pass after all."""


@apart
def _drive(race: Race, start: int, past: int) -> tuple[int, int, int]:
    """From a knot's position to the first goal past another: the steps, the goals reached, and where it ends."""
    position, steps, goals = start, 0, 0
    for goal in range(race.stage.cps + 1):
        onto = row(race.stage.goals, goal).position
        if onto <= start or position > past:
            continue
        if route_is_clear(race, position, onto):
            steps += onto - position
        elif leads_to_finish(race, goal_dot(race, goal)):
            steps += signpost(race, onto, row(race.stage.route, position).dot, position).price % DETOUR
        else:
            continue
        position, goals = onto, goals + 1
    return steps, goals, position


@inlined
def _leg_start(race: Race, position: int) -> int:
    """The last CP before a position that is not lost, else the first knot from which the finish can be reached."""
    start = 0
    for goal in range(race.stage.cps):
        cp = row(race.stage.goals, goal).position
        start = cp if cp < position and not row(race.ground, goal_dot(race, goal)).lost else start
    while True:
        dot = row(race.stage.route, start).dot
        if row(race.course.dots, dot).knot and leads_to_finish(race, dot):
            return start
        start += 1


@apart
def _weigh(race: Race, position: int) -> tuple[int, int]:
    """The extra steps and lost CPs that one more chip means on the legs that pass its dot."""
    dot = row(race.stage.route, position).dot
    start, last = _leg_start(race, row(race.stage.marks, dot).position), position
    while row(race.stage.positions, last).again != NONE:
        last = row(race.stage.positions, last).again
    close_dot(race, dot)
    passable = leads_to_finish(race, row(race.stage.route, start).dot)
    steps_then, goals_then, end = _drive(race, start, last) if passable else (0, 0, start)
    lift_last_chip(race)
    steps, goals, _ = _drive(race, start, end - 1)
    return steps_then - steps, goals - goals_then


@inlined
def _worth(race: Race, position: int) -> int:
    if row(race.ground, row(race.course.dots, row(race.stage.route, position).dot).lane).closures:
        return 0
    key = key_of(race, BLOCKADE, position)
    known = place_for(race, key)
    if known.key != key:
        extra, lost_cps = _weigh(race, position)
        known = place_for(race, key)
        known.key, known.price, known.exit = key, extra, lost_cps
    return known.price + known.exit * race.cp_worth if known.price >= 0 else 0


@inlined
def _blocks_self(race: Race, driver: Driver, position: int) -> bool:
    """On a detour, or where the route comes back to cross itself."""
    again = row(race.stage.positions, position).again
    return again > here(driver).progress or lies_on_way(driver, row(race.stage.route, position).dot)


@apart
def best_spot(race: Race, driver: Driver, behind: int, ahead: int) -> int:
    """The legal position that is worth the most, if that is good enough for now."""
    spot = row(race.spots, race.stage.first_spot + ahead)
    best, most, position = NONE, spot.bar - 1 - STUCK_WORTH * driver.owed, spot.tempting
    leg_start = row(race.stage.goals, driver.goal - 1).position if driver.goal else 0
    while position > behind:
        spot = row(race.spots, race.stage.first_spot + position)
        worth = _worth(race, spot.lane_start) if race.laid else spot.worth
        gain = worth - QUEUE_WORTH * (position > leg_start)
        if worth > 0 and gain > most and not _blocks_self(race, driver, position):
            if not is_legal(race, position):
                position = spot.fallback
                continue
            best, most = position, gain
        position = row(race.spots, race.stage.first_spot + spot.lane_start).fallback
    return best
