"""What the tactical bot expects of a move: the way gained, the pit stops, and where it leaves the car.

It thinks through every move from a space at once, and remembers the result by the mines and the finish within sight.
"""

from typing import Any

import numpy as np

from forge.engine.bits import either, guessed
from forge.engine.compiling import apart, inlined, rare
from forge.engine.tables import row
from forge.games.smash.bots.mind import (
    BEHIND,
    FREE_DRIFT,
    GROUNDS,
    LEVELS,
    POINT,
    SIGHT,
    TURBO,
    WIDTH,
    Cell,
    Footing,
    Mind,
    Outlook,
    Reading,
    Trial,
)
from forge.games.smash.rules.legal import cost_of, has_turbo
from forge.games.smash.rules.sets import bit_of, small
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
def _cell(mind: Mind, outlook: int, boosts: int, points: int) -> Cell:
    return row(mind.cells, outlook + min(boosts, LEVELS - 1) * WIDTH + BEHIND + points)


@inlined
def _resting(boosts: int, last_lap: bool) -> Any:
    return np.uint32(LEVELS * last_lap + min(boosts, LEVELS - 1))


@inlined
def rest(mind: Mind, space: int, boosts: int, last_lap: bool) -> int:
    """The worth of ending a move on a space. With the finish in sight, that is by the turns still needed."""
    return int(row(mind.lookouts, space).rest[_resting(boosts, last_lap)])


@inlined
def laps_in_sight(mind: Mind, car: Car) -> int:
    """Those left to drive, if one move may complete them. Else 0."""
    laps_left = mind.rules.laps - car.laps
    return laps_left if laps_left <= row(mind.lookouts, car.space).laps else 0


@inlined
def _outlook(mind: Mind, car: Car) -> int:
    """Its first cell."""
    lookout, laps_left = row(mind.lookouts, car.space), mind.rules.laps - car.laps
    heeded, place = lookout.heeded[0], car.space + 1
    if guessed(laps_left <= lookout.laps):
        heeded, place = either(laps_left > 1, -1, lookout.heeded[1]), place + (laps_left << _SPACE_BITS)
    mines = mind.mines.bits & heeded if small(mind, mind.spaces.length) else _mines_among(mind, heeded)
    key = (np.uint64(np.int64(mines)) * _MIX + np.uint64(place)) * _MIX
    outlook = row(mind.outlooks, int(np.int64(key >> np.uint64(48))) & mind.outlooks.length - 1)
    if outlook.key != key:
        outlook.key = key
        _think_anew(mind, outlook, car, heeded)
    return outlook.first


@rare
def _think_anew(mind: Mind, outlook: Outlook, car: Car, heeded: int) -> None:
    """Cells are handed out as they are first needed, so that those in most use lie together."""
    if not outlook.first:
        # States are copied and the cells are not, so the count of outlooks is kept in the first cell.
        row(mind.cells, 0).way += 1
        outlook.first = row(mind.cells, 0).way * mind.levels * WIDTH
    mind.heeded = heeded
    _survey(mind, outlook.first, row(mind.spaces, car.space), laps_in_sight(mind, car), VICTORY)


@inlined
def look(mind: Mind, car: Car) -> None:
    """Once in a turn, before the move."""
    if mind.looked != mind.turns + 1:
        mind.looked, mind.ahead = mind.turns + 1, _outlook(mind, car)
        mind.ground = TURBO * has_turbo(mind, car.space) + FREE_DRIFT * row(mind.spaces, car.space).accelerator


@rare
def _mines_among(mind: Mind, heeded: int) -> int:
    """On a circuit whose spaces are too many for a bit each."""
    key = 0
    for token in range(TOKENS):
        mine = mind.mines.spaces[token]
        key = key << _SPACE_BITS | (mine + 1) * (heeded & bit_of(mine) != 0)
    return key


@inlined
def _cost(mind: Mind, way: Way) -> int:
    return cost_of(mind, way) if mind.heeded & bit_of(way.to) else way.cost


@inlined
def prospect(mind: Mind, boosts: int, points: int) -> int:
    """The worth of a move with these boosts left and these points."""
    return int(_cell(mind, mind.ahead, boosts, min(max(points, -BEHIND), SIGHT - 1)).worth[0])


@inlined
def footing_of(mind: Mind, boosts: int, free_drift: bool) -> Footing:
    return row(mind.footings, GROUNDS * boosts + (mind.ground | FREE_DRIFT * free_drift))


@inlined
def rolled(mind: Mind, boosts: int) -> Reading:
    """Once the dice have fallen."""
    return footing_of(mind, boosts, False).roll


@inlined
def boosted(mind: Mind, reading: Reading, dice: int, points: int) -> int:
    """The worth of a move with dice still to roll. `points` leaves out the boosts', and is -BEHIND or more."""
    return int(row(mind.cells, mind.ahead + reading.cell + min(points, reading.most)).worth[dice])


@inlined
def best_way(mind: Mind, car: Car) -> int:
    return _cell(mind, _outlook(mind, car), car.boosts, min(mind.turn.points, mind.sight - 1)).way


@apart
def _survey(mind: Mind, outlook: int, start: Space, laps_left: int, victory: int) -> None:
    """Try every path that the points within sight pay for. With `laps_left` at 0, none of them finishes."""
    for cell in range(outlook, outlook + mind.levels * WIDTH):
        row(mind.cells, cell).worth[0] = -VICTORY
    trial = row(mind.trials, 0)
    trial.space, trial.way, trial.laps_left, trial.victory = start.index, NONE, laps_left, victory
    trial.spent = trial.laps = trial.pits = trial.gained = 0
    done, found = 0, 1
    while done < found:
        done, found = done + 1, _follow(mind, outlook, row(mind.trials, done), found, start)
    for boosts in range(mind.levels):
        for points in range(-BEHIND, 0):
            _cell(mind, outlook, boosts, points).worth[0] = _cell(mind, outlook, boosts, 0).worth[0]
        _add_die(mind, outlook + boosts * WIDTH, 0, mind.sight)
        _add_die(mind, outlook + boosts * WIDTH, 1, SIGHT)


@inlined
def _follow(mind: Mind, outlook: int, trial: Trial, found: int, start: Space) -> int:
    """Straight on. Each shortcut on the way begins another trial; gives how many there are now."""
    while trial.spent < mind.sight:
        space = row(mind.spaces, trial.space)
        if 0 < trial.laps_left <= trial.laps:
            _note_stop(mind, outlook, trial, mind.sight, True)
            break
        _note_stop(mind, outlook, trial, trial.spent + _cost(mind, space.main), False)
        for number in range(min(space.shortcuts, mind.trials.length - found)):
            branch = row(mind.trials, found)
            branch.space, branch.spent, branch.laps, branch.pits = trial.space, trial.spent, trial.laps, trial.pits
            branch.gained, branch.laps_left, branch.victory = trial.gained, trial.laps_left, trial.victory
            branch.way = trial.way if trial.spent else space.first_shortcut + number
            _step(mind, branch, row(mind.shortcuts, space.first_shortcut + number), start)
            found += branch.spent < mind.sight
        _step(mind, trial, space.main, start)
    return found


@inlined
def _step(mind: Mind, trial: Trial, way: Way, start: Space) -> None:
    here, ahead, lookout = row(mind.spaces, trial.space), row(mind.spaces, way.to), row(mind.lookouts, start.index)
    cost = _cost(mind, way)
    trial.space, trial.spent, trial.laps = way.to, trial.spent + cost, trial.laps + way.laps
    trial.pits += ahead.pit
    trial.gained += (cost - ahead.cost) * _MINE_PASSED * (not ahead.bypassed)
    if trial.laps_left == 1:
        trial.gained += ahead.pit * mind.pit_worth * (not trial.laps)
    else:
        trial.gained += POINT * (here.earlier_lap - ahead.earlier_lap + way.laps * mind.lap_cost)
        trial.gained += ahead.pit * mind.pit_worth
    if mind.studying:
        # A mine that makes a space cheaper brings others into sight.
        cheaper = ahead.cost > mind.rules.mine_cost
        lookout.heeded[trial.laps_left] |= (
            -1 if cheaper else bit_of(way.to) * ((trial.laps_left > 0) | (trial.spent <= _NEAR))
        )
        lookout.laps = max(lookout.laps, trial.laps + cheaper)


@inlined
def _note_stop(mind: Mind, outlook: int, trial: Trial, too_many: int, finishes: bool) -> None:
    """A move may end here with the points that its path has cost, and with any more that are not too many."""
    for boosts in range(mind.levels):
        worth = rest(mind, trial.space, min(boosts + trial.pits, mind.rules.boost_limit), trial.laps_left == 1)
        worth = min(max(worth + trial.gained - _BREAKDOWN * (trial.spent == 0), -_MOST), _MOST)
        if finishes:
            worth = trial.victory or trial.gained
        for points in range(trial.spent, min(too_many, mind.sight)):
            cell = _cell(mind, outlook, boosts, points)
            if worth > cell.worth[0]:
                cell.worth[0], cell.way = worth, trial.way


@inlined
def _add_die(mind: Mind, line: int, dice: int, known: int) -> None:
    """A running mean of six, from the far end. Past what is known, each point is taken to gain one."""
    last, total = int(_cell(mind, line, 0, known - 1).worth[dice]), 0
    for points in range(known, SIGHT + DIE):
        worth = _cell(mind, line, 0, points).worth[dice] = last + POINT * (points - known + 1) * (last < VICTORY)
        total += worth * (points >= SIGHT)
    for points in range(SIGHT - 1, -BEHIND - 1, -1):
        cell = _cell(mind, line, 0, points)
        cell.worth[dice + 1] = total * _SIXTH >> 16
        total += int(cell.worth[dice]) - int(_cell(mind, line, 0, points + DIE).worth[dice])


@apart
def study(mind: Mind) -> None:
    """Learn what it is worth to end a move on each space, by looking some turns ahead on a track without tokens."""
    mind.studying, pace = True, 0
    for _ in range(_TURNS_AHEAD):
        pace = _look_ahead(mind, False)
        _settle(mind, False, pace)
    for _ in range(_TURNS_AHEAD):
        _look_ahead(mind, True)
        _settle(mind, True, max(pace, POINT))
    mind.studying = False
    row(mind.lookouts, 0).studied = True


@apart
def _look_ahead(mind: Mind, last_lap: bool) -> int:
    """Gives the best worth that it finds, which comes to be what a turn gains."""
    best = -VICTORY
    for index in range(mind.spaces.length):
        _survey(mind, 0, row(mind.spaces, index), last_lap, 0)
        for boosts in range(LEVELS):
            worth = _next_turn(mind, row(mind.spaces, index), boosts)
            row(mind.lookouts, index).next_rest[boosts], best = worth, max(best, worth)
    return best


@inlined
def _settle(mind: Mind, last_lap: bool, pace: int) -> None:
    for index in range(mind.spaces.length):
        lookout = row(mind.lookouts, index)
        for boosts in range(LEVELS):
            lookout.rest[_resting(boosts, last_lap)] = lookout.next_rest[boosts] - pace


@inlined
def _next_turn(mind: Mind, space: Space, boosts: int) -> int:
    """The better of a roll and a drift, once a turret has fired."""
    boosts = max(0, min(boosts, mind.rules.boost_limit) - space.turret)
    mind.ahead, mind.ground = 0, TURBO * (not space.no_turbo)
    footing = footing_of(mind, boosts, space.accelerator)
    worth = boosted(mind, footing.roll, 1, 0)
    return max(worth, boosted(mind, footing.drift, 2, 0)) if footing.may_drift else worth
