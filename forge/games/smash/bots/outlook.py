"""What the tactical bot expects of a move: the way gained, the pit stops, and where it leaves the car.

It thinks through every move from a space at once, and remembers the result by the mines and the finish within sight.
"""

from typing import Any

import numpy as np

from forge.engine.compiling import apart, compiled, inlined
from forge.engine.tables import row
from forge.games.smash.bots.mind import BEHIND, LEVELS, POINT, WIDTH, Mind, Outlook, Route
from forge.games.smash.rules.legal import cost_of
from forge.games.smash.rules.state import NONE, SHEAF, TOKENS, Car, Space, Way
from forge.games.smash.track.cards import DIE

OUTLOOKS, ROUTES = 4093, 256
VICTORY = 400 * POINT
"""More than any move that does not finish is taken to be worth."""

_MOST = VICTORY // 2
_BREAKDOWN = POINT * 3 // 4
"""What a breakdown costs, beyond the lost move."""
_MINE_PASSED = POINT * 3 // 4
"""For each point of a mine that cannot be avoided: it is better behind than ahead, though a rival might clear it."""
_TURNS_AHEAD = 6
_SPACE_BITS = 17


@inlined
def _level(boosts: int) -> int:
    return min(boosts, LEVELS - 1)


@inlined
def _cell(boosts: int, dice: int, points: int) -> Any:
    """Unsigned, which spares the test for a negative index."""
    return np.uint32((dice * LEVELS + _level(boosts)) * WIDTH + BEHIND + points)


@inlined
def _slot(key: int) -> Any:
    return np.uint64(np.int64(key)) % np.uint64(OUTLOOKS)


@inlined
def rest(race: Mind, space: int, boosts: int) -> int:
    """The worth of ending a move on a space."""
    return int(row(race.spots, space).rest[_level(boosts)])


@inlined
def outlook_of(race: Mind, car: Car) -> Outlook:
    spot, mines, laps_left = row(race.spots, car.space), 0, race.rules.laps - car.laps
    for token in range(TOKENS):
        mine = race.mines.spaces[token]
        mines = mines << _SPACE_BITS | (mine + 1) * (spot.seen >> (mine & SHEAF - 1) & 1)
    laps_left *= laps_left <= spot.laps
    place = (laps_left << _SPACE_BITS) + car.space + 1
    outlook = row(race.outlooks, _slot(mines * 97 + place))
    if (outlook.place != place) | (outlook.mines != mines):
        outlook.place, outlook.mines = place, mines
        _survey(race, outlook, row(race.spaces, car.space), laps_left)
    return outlook


@inlined
def prospect(race: Mind, outlook: Outlook, boosts: int, dice: int, points: int) -> int:
    """The worth of a move with these boosts left, dice still to roll, and other points."""
    seen = min(points, race.sight - 1)
    return int(outlook.moves[_cell(boosts, dice, max(seen, -BEHIND))]) + POINT * (points - seen)


@inlined
def boosted(race: Mind, outlook: Outlook, turbo: bool, boosts: int, dice: int, points: int) -> int:
    """The same, before the boosts have added their points."""
    bonus = boosts * turbo
    return prospect(race, outlook, boosts - bonus * race.rules.spend_boosts, dice, points + bonus)


@inlined
def best_way(race: Mind, car: Car) -> int:
    return int(outlook_of(race, car).ways[_cell(car.boosts, 0, min(race.turn.points, race.sight - 1))])


@apart
def _survey(race: Mind, outlook: Outlook, start: Space, laps_left: int) -> None:
    """Follow every route that the points within sight pay for. With `laps_left` at 0, none of them finishes."""
    for boosts in range(LEVELS):
        for points in range(race.sight):
            outlook.moves[_cell(boosts, 0, points)] = -VICTORY
    route = row(race.routes, 0)
    route.space, route.way = start.index, NONE
    route.spent = route.laps = route.pits = route.gained = 0
    done, found = 0, 1
    while done < found:
        done, found = done + 1, _follow(race, outlook, row(race.routes, done), found, start, laps_left)
    for boosts in range(LEVELS):
        for points in range(-BEHIND, 0):
            outlook.moves[_cell(boosts, 0, points)] = outlook.moves[_cell(boosts, 0, 0)]
        for dice in range(2):
            _add_die(race, outlook, boosts, dice)


@inlined
def _follow(race: Mind, outlook: Outlook, route: Route, found: int, start: Space, laps_left: int) -> int:
    """Straight on. Each shortcut on the way begins another route; gives how many there are now."""
    while route.spent < race.sight:
        space = row(race.spaces, route.space)
        if 0 < laps_left <= route.laps:
            _note_stop(race, outlook, route, race.sight, True)
            break
        _note_stop(race, outlook, route, route.spent + cost_of(race, row(race.spaces, space.main.to)), False)
        for number in range(space.first_shortcut, space.first_shortcut + min(space.shortcuts, ROUTES - found)):
            branch = row(race.routes, found)
            branch.space, branch.spent, branch.laps = route.space, route.spent, route.laps
            branch.pits, branch.gained, branch.way = route.pits, route.gained, route.way if route.spent else number
            _step(race, branch, row(race.shortcuts, number), start)
            found += branch.spent < race.sight
        _step(race, route, space.main, start)
    return found


@compiled
def _step(race: Mind, route: Route, way: Way, start: Space) -> None:
    here, ahead, spot = row(race.spaces, route.space), row(race.spaces, way.to), row(race.spots, start.index)
    cost = cost_of(race, ahead)
    route.space, route.spent, route.laps = way.to, route.spent + cost, route.laps + way.laps
    route.pits += ahead.pit
    route.gained += POINT * (here.earlier_lap - ahead.earlier_lap + way.laps * race.lap_cost)
    route.gained += ahead.pit * race.pit_worth + (cost - ahead.cost) * _MINE_PASSED * (not ahead.bypassed)
    if race.studying:
        # A mine that makes a space cheaper brings others into sight.
        cheaper = ahead.cost > race.rules.mine_cost
        spot.seen |= -1 if cheaper else int(np.int64(1) << way.to % SHEAF)
        spot.laps = max(spot.laps, route.laps + cheaper)


@compiled
def _note_stop(race: Mind, outlook: Outlook, route: Route, too_many: int, finishes: bool) -> None:
    """A move may end here with the points that the route has cost, and with any more that are not too many."""
    for boosts in range(LEVELS):
        worth = route.gained + rest(race, route.space, min(boosts + route.pits, race.rules.boost_limit))
        worth = VICTORY if finishes else min(max(worth - _BREAKDOWN * (route.spent == 0), -_MOST), _MOST)
        for points in range(route.spent, min(too_many, race.sight)):
            cell = _cell(boosts, 0, points)
            if worth > outlook.moves[cell]:
                outlook.moves[cell], outlook.ways[cell] = worth, route.way


@inlined
def _add_die(race: Mind, outlook: Outlook, boosts: int, dice: int) -> None:
    total = 0
    for points in range(-BEHIND - DIE + 1, race.sight):
        total += prospect(race, outlook, boosts, dice, points + DIE)
        if points >= -BEHIND:
            outlook.moves[_cell(boosts, dice + 1, points)] = total // DIE
            total -= prospect(race, outlook, boosts, dice, points + 1)


@apart
def study(race: Mind) -> None:
    """Learn what it is worth to end a move on each space, by looking some turns ahead on a track without tokens."""
    race.studying, outlook = True, row(race.outlooks, 0)
    for _ in range(_TURNS_AHEAD):
        best = -VICTORY
        for index in range(race.spaces.length):
            _survey(race, outlook, row(race.spaces, index), 0)
            for boosts in range(LEVELS):
                worth = _next_turn(race, outlook, row(race.spaces, index), boosts)
                row(race.spots, index).next_rest[boosts], best = worth, max(best, worth)
        for index in range(race.spaces.length):
            spot = row(race.spots, index)
            for boosts in range(LEVELS):
                spot.rest[boosts] = spot.next_rest[boosts] - best
    race.studying = False


@inlined
def _next_turn(race: Mind, outlook: Outlook, space: Space, boosts: int) -> int:
    """The better of a roll and a drift, once a turret has fired."""
    boosts = max(0, min(boosts, race.rules.boost_limit) - space.turret)
    worth = boosted(race, outlook, not space.no_turbo, boosts, 1, 0)
    left = boosts - race.rules.drift_cost * (not space.accelerator)
    return max(worth, boosted(race, outlook, not space.no_turbo, left, 2, 0)) if left >= 0 else worth
