"""The tactical bot. The blockade table tells it when to look, and the chips that lie decide where."""

from forge.engine.compiling import apart, inlined
from forge.engine.tables import row
from forge.games.rally.bots.seats import ChipSpot, Seats
from forge.games.rally.bots.spots import QUEUE_WORTH
from forge.games.rally.rules.chips import chip_window, close_dot, is_legal, lies_on_way, lift_last_chip
from forge.games.rally.rules.signposts import BLOCKADE, key_of, leads_to_finish, place_for
from forge.games.rally.rules.state import NONE, Driver, State
from forge.games.rally.rules.ways import drive_on
from forge.games.rally.rules.words import (
    board,
    first_visit,
    goal_position,
    ground,
    is_lost,
    next_visit,
    route_dot,
)

STUCK_WORTH = 4
"""For each turn that the driver is about to miss, in which it may lose the lead and the chance to lay."""


@inlined
def chip(seats: Seats, state: State, driver: Driver) -> int:
    behind, ahead = chip_window(state, driver)
    first = _first_look(seats, state, driver, behind, ahead)
    return _best_spot(seats, state, driver, behind, ahead, first) if first > behind else NONE


@inlined
def _first_look(seats: Seats, state: State, driver: Driver, behind: int, ahead: int) -> int:
    """The highest position that the table makes worth a look. To a driver who is stuck, any with some worth is."""
    spot, close = _spot(seats, state, ahead), min(behind + 1, ahead)
    theirs = _spot(seats, state, close)
    traps = (close < ahead) & (theirs.worth + _turning_back(theirs, behind) - QUEUE_WORTH >= spot.bar)
    return spot.fallback if (driver.owed > 0) | traps else spot.tempting


@inlined
def _turning_back(spot: ChipSpot, pursuer: int) -> int:
    """The steps that a chip costs on top if the pursuer is already on its lane."""
    return 2 * max(0, pursuer + 1 - spot.lane_start)


@inlined
def _spot(seats: Seats, state: State, position: int) -> ChipSpot:
    return row(seats.spots, state.stage.first_position + position)


@inlined
def _drive(state: State, start: int, past: int) -> tuple[int, int, int]:
    goal = 0
    while goal < state.stage.cps and goal_position(state, goal) <= start:
        goal += 1
    return drive_on(state, route_dot(state, start), start, goal, past) if start <= past else (0, 0, start)


@inlined
def _leg_start(state: State, position: int) -> int:
    """The last CP before a position that is not lost, else the first knot from which the finish can be reached."""
    start = 0
    for goal in range(state.stage.cps):
        cp = goal_position(state, goal)
        start = cp if cp < position and not is_lost(state, goal) else start
    while True:
        dot = route_dot(state, start)
        if board(state, dot).knot and leads_to_finish(state, dot):
            return start
        start += 1


@apart
def _weigh(state: State, position: int) -> tuple[int, int]:
    """The extra steps and lost CPs that one more chip means on the legs that pass its dot."""
    dot = route_dot(state, position)
    start, last = _leg_start(state, first_visit(state, dot)), position
    while next_visit(state, last) != NONE:
        last = next_visit(state, last)
    close_dot(state, dot)
    passable = leads_to_finish(state, route_dot(state, start))
    steps_then, goals_then, end = _drive(state, start, last) if passable else (0, 0, start)
    lift_last_chip(state)
    steps, goals, _ = _drive(state, start, end - 1)
    return steps_then - steps, goals - goals_then


@inlined
def _worth(seats: Seats, state: State, spot: ChipSpot) -> int:
    if ground(state, spot.lane).closures:
        return 0
    key = key_of(state, BLOCKADE, spot.lane_start)
    known = place_for(state, key)
    if known.key != key:
        extra, lost_cps = _weigh(state, spot.lane_start)
        known = place_for(state, key)
        known.key, known.price, known.exit = key, extra, lost_cps
    return known.price + known.exit * seats.cp_worth if known.price >= 0 else 0


@inlined
def _blocks_self(state: State, driver: Driver, position: int) -> bool:
    """On a detour, or where the route comes back to cross itself."""
    again = next_visit(state, position)
    return again > driver.progress or lies_on_way(state, driver, route_dot(state, position))


@apart
def _best_spot(seats: Seats, state: State, driver: Driver, behind: int, ahead: int, position: int) -> int:
    """The legal position from this one down that is worth the most, if that is good enough for now."""
    best, most = NONE, _spot(seats, state, ahead).bar - 1 - STUCK_WORTH * driver.owed
    queue = 0 if driver.owed else QUEUE_WORTH
    leg_start = goal_position(state, driver.goal - 1) if driver.goal else 0
    while position > behind:
        spot = _spot(seats, state, position)
        worth = _worth(seats, state, spot) if state.laid else spot.worth
        gain = worth + _turning_back(spot, behind) - queue * (position > leg_start)
        if worth > 0 and gain > most and not _blocks_self(state, driver, position):
            if not is_legal(state, position):
                position = spot.fallback
                continue
            best, most = position, gain
        position = _spot(seats, state, spot.lane_start).fallback
    return best
