"""What the tactical bot expects of a move: the way gained, the pit stops, and where it leaves the car.

It thinks through every move from a space at once, and remembers the result by the mines and the finish within sight.
"""

from typing import Any

import numpy as np

from forge.engine.compiling import apart, inlined, rare
from forge.engine.tables import row
from forge.games.smash.bots.mind import (
    BEHIND,
    LEVELS,
    POINT,
    SIGHT,
    WIDTH,
    Cell,
    Line,
    Mind,
    Outlook,
    Route,
)
from forge.games.smash.rules.legal import cost_of, has_turbo, short
from forge.games.smash.rules.sets import bit_of
from forge.games.smash.rules.state import NONE, TOKENS, Car, Space, Way
from forge.games.smash.track.cards import DIE

VICTORY = 400 * POINT
"""More than any move that does not finish is taken to be worth."""

_MOST = VICTORY // 2
_BREAKDOWN = POINT * 3 // 4
"""What a breakdown costs, beyond the lost move."""
_MINE_PASSED = POINT * 3 // 4
"""For each point of a mine that cannot be avoided: it is better behind than ahead, though a rival might clear it."""
_NEAR = 13
"""Until the finish is in sight it heeds only mines within these points, or the outlooks would outgrow the caches."""
_TURNS_AHEAD = 8
_SPACE_BITS = 17
_MIX = np.uint64(0x9E3779B97F4A7C15)
_SIXTH = 0x2AAB
"""In 65,536ths."""


@inlined
def _cell(race: Mind, outlook: int, boosts: int, points: int) -> Cell:
    return row(race.cells, outlook + min(boosts, LEVELS - 1) * WIDTH + BEHIND + points)


@inlined
def _resting(boosts: int, last_lap: bool) -> Any:
    return np.uint32(LEVELS * last_lap + min(boosts, LEVELS - 1))


@inlined
def rest(race: Mind, space: int, boosts: int, last_lap: bool) -> int:
    """The worth of ending a move on a space. With the finish in sight, that is by the turns still needed."""
    return int(row(race.spots, space).rest[_resting(boosts, last_lap)])


@inlined
def laps_in_sight(race: Mind, car: Car) -> int:
    """Those left to drive, if one move may complete them. Else 0."""
    laps_left = race.rules.laps - car.laps
    return laps_left if laps_left <= row(race.spots, car.space).laps else 0


@inlined
def _outlook(race: Mind, car: Car) -> int:
    """Its first cell."""
    spot, laps_left = row(race.spots, car.space), laps_in_sight(race, car)
    heeded = spot.heeded[np.uint8(min(laps_left, 2))]  # type: ignore[call-overload]
    mines = race.mines.bits & heeded if short(race) else _mines_among(race, heeded)
    key = (np.uint64(np.int64(mines)) * _MIX + np.uint64((laps_left << _SPACE_BITS) + car.space + 1)) * _MIX
    outlook = row(race.outlooks, int(np.int64(key >> np.uint64(48))) & race.outlooks.length - 1)
    if outlook.key != key:
        outlook.key = key
        _think_anew(race, outlook, car, heeded)
    return outlook.first


@rare
def _think_anew(race: Mind, outlook: Outlook, car: Car, heeded: int) -> None:
    """Cells are handed out as they are first needed, so that those in most use lie together. The first cell counts."""
    if not outlook.first:
        row(race.cells, 0).way += 1
        outlook.first = row(race.cells, 0).way * race.levels * WIDTH
    race.heeded = heeded
    _survey(race, outlook.first, row(race.spaces, car.space), laps_in_sight(race, car), VICTORY)


@inlined
def look(race: Mind, car: Car) -> None:
    """Once in a turn, before the move."""
    if race.looked != race.turns + 1:
        race.looked, race.ahead, race.turbo = race.turns + 1, _outlook(race, car), has_turbo(race, car.space)


@rare
def _mines_among(race: Mind, heeded: int) -> int:
    """On a circuit whose spaces are too many for a bit each."""
    key = 0
    for token in range(TOKENS):
        mine = race.mines.spaces[token]
        key = key << _SPACE_BITS | (mine + 1) * (heeded & bit_of(mine) != 0)
    return key


@inlined
def _cost(race: Mind, space: Space) -> int:
    return cost_of(race, space) if race.heeded & bit_of(space.index) else space.cost


@inlined
def prospect(race: Mind, boosts: int, points: int) -> int:
    """The worth of a move with these boosts left and these points."""
    return int(_cell(race, race.ahead, boosts, min(max(points, -BEHIND), SIGHT - 1)).worth[0])


@inlined
def line_of(race: Mind, boosts: int) -> Line:
    return row(race.lines, 2 * boosts + race.turbo)


@inlined
def boosted(race: Mind, line: Line, dice: int, points: int) -> int:
    """The same before the boosts have added theirs, with dice still to roll. `points` is -BEHIND or more."""
    return int(row(race.cells, race.ahead + line.cell + min(points + line.bonus, SIGHT - 1)).worth[dice])


@inlined
def best_way(race: Mind, car: Car) -> int:
    return _cell(race, _outlook(race, car), car.boosts, min(race.turn.points, race.sight - 1)).way


@apart
def _survey(race: Mind, outlook: int, start: Space, laps_left: int, victory: int) -> None:
    """Follow every route that the points within sight pay for. With `laps_left` at 0, none of them finishes."""
    for cell in range(outlook, outlook + race.levels * WIDTH):
        row(race.cells, cell).worth[0] = -VICTORY
    route = row(race.routes, 0)
    route.space, route.way, route.laps_left, route.victory = start.index, NONE, laps_left, victory
    route.spent = route.laps = route.pits = route.gained = 0
    done, found = 0, 1
    while done < found:
        done, found = done + 1, _follow(race, outlook, row(race.routes, done), found, start)
    for boosts in range(race.levels):
        for points in range(-BEHIND, 0):
            _cell(race, outlook, boosts, points).worth[0] = _cell(race, outlook, boosts, 0).worth[0]
        _add_die(race, outlook + boosts * WIDTH, 0, race.sight)
        _add_die(race, outlook + boosts * WIDTH, 1, SIGHT)


@inlined
def _follow(race: Mind, outlook: int, route: Route, found: int, start: Space) -> int:
    """Straight on. Each shortcut on the way begins another route; gives how many there are now."""
    while route.spent < race.sight:
        space = row(race.spaces, route.space)
        if 0 < route.laps_left <= route.laps:
            _note_stop(race, outlook, route, race.sight, True)
            break
        _note_stop(race, outlook, route, route.spent + _cost(race, row(race.spaces, space.main.to)), False)
        for number in range(min(space.shortcuts, race.routes.length - found)):
            branch = row(race.routes, found)
            branch.space, branch.spent, branch.laps, branch.pits = route.space, route.spent, route.laps, route.pits
            branch.gained, branch.laps_left, branch.victory = route.gained, route.laps_left, route.victory
            branch.way = route.way if route.spent else space.first_shortcut + number
            _step(race, branch, row(race.shortcuts, space.first_shortcut + number), start)
            found += branch.spent < race.sight
        _step(race, route, space.main, start)
    return found


@inlined
def _step(race: Mind, route: Route, way: Way, start: Space) -> None:
    here, ahead, spot = row(race.spaces, route.space), row(race.spaces, way.to), row(race.spots, start.index)
    cost = _cost(race, ahead)
    route.space, route.spent, route.laps = way.to, route.spent + cost, route.laps + way.laps
    route.pits += ahead.pit
    route.gained += (cost - ahead.cost) * _MINE_PASSED * (not ahead.bypassed)
    if route.laps_left == 1:
        route.gained += ahead.pit * race.pit_worth * (not route.laps)
    else:
        route.gained += POINT * (here.earlier_lap - ahead.earlier_lap + way.laps * race.lap_cost)
        route.gained += ahead.pit * race.pit_worth
    if race.studying:
        # A mine that makes a space cheaper brings others into sight.
        cheaper = ahead.cost > race.rules.mine_cost
        spot.heeded[route.laps_left] |= (
            -1 if cheaper else bit_of(way.to) * ((route.laps_left > 0) | (route.spent <= _NEAR))
        )
        spot.heeded[2], spot.laps = -1, max(spot.laps, route.laps + cheaper)


@inlined
def _note_stop(race: Mind, outlook: int, route: Route, too_many: int, finishes: bool) -> None:
    """A move may end here with the points that the route has cost, and with any more that are not too many."""
    for boosts in range(race.levels):
        worth = rest(race, route.space, min(boosts + route.pits, race.rules.boost_limit), route.laps_left == 1)
        worth = min(max(worth + route.gained - _BREAKDOWN * (route.spent == 0), -_MOST), _MOST)
        if finishes:
            worth = route.victory or route.gained
        for points in range(route.spent, min(too_many, race.sight)):
            cell = _cell(race, outlook, boosts, points)
            if worth > cell.worth[0]:
                cell.worth[0], cell.way = worth, route.way


@inlined
def _add_die(race: Mind, line: int, dice: int, known: int) -> None:
    """A running mean of six, from the far end. Past what is known, each point is taken to gain one."""
    last, total = int(_cell(race, line, 0, known - 1).worth[dice]), 0
    for points in range(known, SIGHT + DIE):
        worth = _cell(race, line, 0, points).worth[dice] = last + POINT * (points - known + 1) * (last < VICTORY)
        total += worth * (points >= SIGHT)
    for points in range(SIGHT - 1, -BEHIND - 1, -1):
        cell = _cell(race, line, 0, points)
        cell.worth[dice + 1] = total * _SIXTH >> 16
        total += int(cell.worth[dice]) - int(_cell(race, line, 0, points + DIE).worth[dice])


@apart
def study(race: Mind) -> None:
    """Learn what it is worth to end a move on each space, by looking some turns ahead on a track without tokens."""
    race.studying, pace = True, 0
    for _ in range(_TURNS_AHEAD):
        pace = _look_ahead(race, False)
        _settle(race, False, pace)
    for _ in range(_TURNS_AHEAD):
        _look_ahead(race, True)
        _settle(race, True, max(pace, POINT))
    race.studying = False


@apart
def _look_ahead(race: Mind, last_lap: bool) -> int:
    """Gives the best worth that it finds, which comes to be what a turn gains."""
    best = -VICTORY
    for index in range(race.spaces.length):
        _survey(race, 0, row(race.spaces, index), last_lap, 0)
        for boosts in range(LEVELS):
            worth = _next_turn(race, row(race.spaces, index), boosts)
            row(race.spots, index).next_rest[boosts], best = worth, max(best, worth)
    return best


@inlined
def _settle(race: Mind, last_lap: bool, pace: int) -> None:
    for index in range(race.spaces.length):
        spot = row(race.spots, index)
        for boosts in range(LEVELS):
            spot.rest[_resting(boosts, last_lap)] = spot.next_rest[boosts] - pace


@inlined
def _next_turn(race: Mind, space: Space, boosts: int) -> int:
    """The better of a roll and a drift, once a turret has fired."""
    boosts = max(0, min(boosts, race.rules.boost_limit) - space.turret)
    race.ahead, race.turbo = 0, not space.no_turbo
    worth, left = boosted(race, line_of(race, boosts), 1, 0), boosts - race.rules.drift_cost * (not space.accelerator)
    return max(worth, boosted(race, line_of(race, left), 2, 0)) if left >= 0 else worth
