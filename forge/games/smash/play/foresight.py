"""What the tactical bot expects of a move, in POINTs: the way gained, the pit stops, and where it leaves the car.

On an open road that is a look-up in the tables of `outlook.py`. With a mine or the finish in reach it thinks the
move through, space by space, and remembers the result.
"""

from forge.engine.compiling import compiled, inlined
from forge.engine.tables import row
from forge.games.smash.play.legal import turbo
from forge.games.smash.play.state import BEHIND, LEVELS, NONE, NOWHERE, POINT, SIGHT, Car, Space, State, Way
from forge.games.smash.track.race import MINE_TOKENS

FACES = 6
BREAKDOWN = POINT * 3 // 4
"""What a breakdown costs, beyond the lost move."""
_VICTORY = 30 * POINT
_MINE_PASSED = POINT * 3 // 4
"""For each point of a mine that cannot be avoided: it is better behind than ahead, though a rival might clear it."""

_THOUGHT_BITS = 14
THOUGHTS = 1 << _THOUGHT_BITS
_KEY_BITS, _LAP_BITS, _DICE_KEYS = 15, 10, 4
_MIXER = 0x2545F4914F6CDD1D


@inlined
def _level(boosts: int) -> int:
    return min(boosts, LEVELS - 1)


@inlined
def rest(race: State, space: int, boosts: int) -> int:
    """The worth of ending a move on a space."""
    return row(race.outlooks, space).rest[_level(boosts)]


@inlined
def _needs(race: State, space: Space, places: int) -> int:
    return row(race.outlooks, space.index).needs[min(places, SIGHT - 1)]


@inlined
def _to_finish(race: State, car: Car, space: Space) -> int:
    """In places of the main line."""
    return (race.rules.laps - car.laps) * race.main_length - space.place


@inlined
def _to_mine(race: State, space: Space, number: int) -> int:
    gap = race.mines[number].place - space.place
    return gap + race.main_length * (gap < 0)


@inlined
def open_road(race: State, car: Car) -> int:
    """Fewer points than these reach neither a mine nor the finish. It is at most SIGHT."""
    space = row(race.spaces, car.space)
    places = _to_finish(race, car, space)
    # Asking every token, on the track or not, spares a branch that the processor could not foresee.
    for number in range(MINE_TOKENS):
        places = min(places, _to_mine(race, space, number))
    return _needs(race, space, places)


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
    return worth + rest(race, space.index, boosts)


@compiled
def _usual_move(race: State, car: Car, boosts: int, points: int) -> int:
    reach = max(0, points)
    return _thought_through(race, car, _usual_way(race, row(race.spaces, car.space), boosts, reach), boosts, reach)


@compiled
def _mean_thought_through(race: State, car: Car, boosts: int, dice: int, points: int) -> int:
    total = chances = 0
    for rolled in range(dice, FACES * dice + 1):
        ways = FACES - abs(rolled - FACES - 1) if dice == 2 else 1
        total += ways * _usual_move(race, car, boosts, points + rolled)
        chances += ways
    return total // chances


@compiled
def _remembered(race: State, car: Car, boosts: int, dice: int, points: int) -> int:
    """The same moves come up again and again. Only what the move can reach tells them apart."""
    space, most, mines = row(race.spaces, car.space), max(0, points + FACES * dice), 0
    for number in range(MINE_TOKENS):
        mine = race.mines[number]
        reached = (mine.place != NOWHERE) & (_needs(race, space, _to_mine(race, space, number)) <= most)
        mines = mines << _KEY_BITS * reached | (mine.space + 1) * reached
    laps_left = (race.rules.laps - car.laps) * (_needs(race, space, _to_finish(race, car, space)) <= most)
    move = (((most << _LAP_BITS | laps_left) << _KEY_BITS | car.space) * LEVELS + boosts) * _DICE_KEYS + dice + 1
    thought = row(race.thoughts, (move + mines * _MIXER) * _MIXER >> 64 - _THOUGHT_BITS & THOUGHTS - 1)
    if (thought.move != move) | (thought.mines != mines):
        thought.move, thought.mines = move, mines
        thought.worth = _mean_thought_through(race, car, boosts, dice, points)
    return thought.worth


@inlined
def prospect(race: State, car: Car, boosts: int, dice: int, points: int) -> int:
    """The worth of a move with these boosts left, dice still to roll, and other points."""
    if (points >= -BEHIND) & (max(0, points + FACES * dice) < race.turn.open_road):
        return int(row(race.outlooks, car.space).moves[_level(boosts), dice, points + BEHIND])
    # With no dice left to roll, thinking is quicker than remembering.
    if dice:
        return _remembered(race, car, _level(boosts), dice, points)
    return _usual_move(race, car, _level(boosts), points)


@inlined
def boosted(race: State, car: Car, boosts: int, dice: int, points: int) -> int:
    """The same, before the boosts and the pending change have been added."""
    bonus = turbo(race, car, boosts)
    return prospect(race, car, boosts - bonus * race.rules.spend_boosts, dice, points + bonus + car.pending)


@inlined
def best_shortcut(race: State, car: Car, fork: Space, points: int) -> int:
    if points < open_road(race, car):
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
