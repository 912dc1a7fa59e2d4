"""What the tactical bot expects of a move, in POINTs: the way gained, the pit stops, and where it leaves the car.

On an open road that is a look-up in the tables of `outlook.py`. With a mine or the finish in reach it thinks the
move through, space by space.
"""

from forge.engine.compiling import compiled, inlined
from forge.engine.tables import row
from forge.games.smash.play.legal import turbo
from forge.games.smash.play.state import BEHIND, LEVELS, NONE, POINT, SIGHT, Car, Space, State, Way

FACES = 6
BREAKDOWN = POINT * 3 // 4
"""What a breakdown costs, beyond the lost move."""
_VICTORY = 30 * POINT
_MINE_PASSED = POINT * 3 // 4
"""For each point of a mine that cannot be avoided: it is better behind than ahead, though a rival might clear it."""


@inlined
def _level(boosts: int) -> int:
    return min(boosts, LEVELS - 1)


@inlined
def rest(race: State, space: int, boosts: int) -> int:
    """The worth of ending a move on a space."""
    return row(race.outlooks, space).rest[_level(boosts)]


@inlined
def _open_road(race: State, car: Car, points: int) -> bool:
    """Whether these points reach neither a mine nor the finish, and the tables hold them."""
    space = row(race.spaces, car.space)
    places = (race.rules.laps - car.laps) * race.main_length - space.place
    for number in range(race.full_supply.mines - race.supply.mines):
        gap = row(race.spaces, race.mines[number]).place - space.place
        places = min(places, gap + race.main_length * (gap < 0))
    return points < SIGHT and row(race.outlooks, space.index).farthest[max(points, 0)] < places


@inlined
def _usual_shortcut(race: State, fork: Space, boosts: int, points: int) -> int:
    for number in range(fork.first_shortcut, fork.first_shortcut + fork.shortcuts):
        way = row(race.shortcuts, number)
        if way.best_with[_level(boosts)] >> min(points, SIGHT - 1) & 1 and row(race.spaces, way.to).cost <= points:
            return number
    return NONE


@inlined
def _usual_way(race: State, space: Space, boosts: int, points: int) -> Way:
    number = _usual_shortcut(race, space, boosts, points)
    return space.main if number == NONE else row(race.shortcuts, number)


@compiled
def _thought_through(race: State, car: Car, way: Way, boosts: int, points: int) -> int:
    """The worth of a move that begins with this way."""
    space, laps, worth = row(race.spaces, car.space), car.laps, -BREAKDOWN * (row(race.spaces, way.to).cost > points)
    while row(race.spaces, way.to).cost <= points:
        space = row(race.spaces, way.to)
        points -= space.cost
        laps += way.laps
        if laps >= race.rules.laps:
            return row(race.spaces, car.space).last_lap * POINT + _VICTORY
        worth += way.gain + space.pit * race.pit_worth
        worth += (space.cost - space.printed_cost) * _MINE_PASSED * (not space.bypassed)
        boosts = min(boosts + space.pit, race.rules.boost_limit)
        way = _usual_way(race, space, boosts, points)
    return worth + rest(race, space.index, max(0, boosts - space.turrets + space.printed_turrets))


@compiled
def _mean_thought_through(race: State, car: Car, boosts: int, dice: int, points: int) -> int:
    total = chances = 0
    for rolled in range(dice, FACES * dice + 1):
        ways = FACES - abs(rolled - FACES - 1) if dice == 2 else 1
        reach = max(0, points + rolled)
        first = _usual_way(race, row(race.spaces, car.space), boosts, reach)
        total += ways * _thought_through(race, car, first, boosts, reach)
        chances += ways
    return total // chances


@inlined
def prospect(race: State, car: Car, boosts: int, dice: int, points: int) -> int:
    """The worth of a move with these boosts left, dice still to roll, and other points."""
    if points >= -BEHIND and _open_road(race, car, points + FACES * dice):
        return int(row(race.outlooks, car.space).moves[_level(boosts), dice, points + BEHIND])
    return _mean_thought_through(race, car, boosts, dice, points)


@inlined
def boosted(race: State, car: Car, boosts: int, dice: int, points: int) -> int:
    """The same, before the boosts and the pending change have been added."""
    bonus = turbo(race, car, boosts)
    return prospect(race, car, boosts - bonus * race.rules.spend_boosts, dice, points + bonus + car.pending)


@inlined
def best_shortcut(race: State, car: Car, fork: Space, points: int) -> int:
    if _open_road(race, car, points):
        return _usual_shortcut(race, fork, car.boosts, points)
    return _weighed_shortcut(race, car, fork, points)


@compiled
def _weighed_shortcut(race: State, car: Car, fork: Space, points: int) -> int:
    best, most = NONE, _thought_through(race, car, fork.main, car.boosts, points)
    for number in range(fork.first_shortcut, fork.first_shortcut + fork.shortcuts):
        way = row(race.shortcuts, number)
        if row(race.spaces, way.to).cost <= points:
            worth = _thought_through(race, car, way, car.boosts, points)
            if worth > most:
                best, most = number, worth
    return best
