"""Cars on the road: boosts, pit stops, tokens, moves and knock-backs."""

from forge.engine.compiling import compiled, inlined, rare
from forge.engine.tables import row
from forge.games.smash.rules.events import Event, recording, report
from forge.games.smash.rules.hands import draw
from forge.games.smash.rules.legal import any_on, entry_cost, knocked_to, pays, way_to_finish
from forge.games.smash.rules.sets import bit_of
from forge.games.smash.rules.state import NONE, TOKENS, Ask, Car, Player, Question, Space, State, Tokens, Way

PIT_CARDS = 2


@inlined
def change_boosts(race: State, car: Car, change: int) -> int:
    """By no more than the car holds, or has room for. Gives the change that was made."""
    boosts = min(max(car.boosts + change, 0), race.rules.boost_limit)
    made, car.boosts = boosts - car.boosts, boosts
    report(race, Event.BOOSTS, car, made, boosts)
    return made


@inlined
def _collect(race: State, car: Player) -> None:
    change_boosts(race, car, 1)
    draw(race, car, PIT_CARDS, Event.DRAW)


@compiled
def move_token(tokens: Tokens, source: int, to: int) -> None:
    """Either may be NONE, the supply."""
    tokens.left += 1 if to == NONE else -1
    tokens.bits, moved = 0, False
    for token in range(TOKENS):
        moves = (tokens.spaces[token] == source) & (not moved)
        space = tokens.spaces[token] = to if moves else tokens.spaces[token]
        tokens.bits, moved = tokens.bits | bit_of(space) * (space != NONE), moved | moves


@rare
def _clear_mine(race: State, car: Car) -> None:
    move_token(race.mines, car.space, NONE)
    report(race, Event.CLEAR_MINE, car, car.space, 0)


@inlined
def _way_on(race: State, ask: Ask, car: Player, space: Space, points: int) -> Way:
    """Nobody is forced onto a shortcut."""
    if points < space.least_to_fork:
        return space.main
    race.turn.points = points
    number = ask(race, car, Question.FORK)
    if number == NONE:
        return space.main
    report(race, Event.SHORTCUT, car, row(race.shortcuts, number).to, 0)
    return row(race.shortcuts, number)


@rare
def _on_trail(race: State, space: int) -> bool:
    found = False
    for step in range(race.turn.entered):
        found |= row(race.trail, step).holds == space
    return found


@rare
def _report_step(race: State, car: Player, space: Space) -> None:
    if row(race.spaces, car.space).shortcuts:
        report(race, Event.FORK, car, car.space, 0)
    report(race, Event.ENTER, car, space.index, 0)


@inlined
def _enter(race: State, car: Player, space: Space) -> None:
    if recording(race):
        _report_step(race, car, space)
    car.space = space.index
    if race.turn.entered < race.lap_spaces or not _on_trail(race, space.index):
        row(race.trail, race.turn.entered).holds = space.index
        race.turn.entered += 1


@inlined
def _finishes(race: State, car: Player, laps: int) -> bool:
    car.laps = min(car.laps + laps, race.rules.laps)
    report(race, Event.LAP, car, car.laps, 0)
    if car.laps < race.rules.laps:
        return False
    car.finished, car.to_go = True, 0
    race.winners |= 1 << car.seat
    report(race, Event.FINISH, car, 0, 0)
    return True


@inlined
def move(race: State, ask: Ask, car: Player, points: int) -> None:
    """Enter space after space, paying each one's cost, for as long as the points allow, or until the finish."""
    space = row(race.spaces, car.space)
    while True:
        way = _way_on(race, ask, car, space, points)
        ahead = row(race.spaces, way.to)
        mined = any_on(race, race.mines, way.to)
        points -= entry_cost(race, ahead, mined)
        if points < 0:
            break
        space = ahead
        _enter(race, car, space)
        if mined:
            _clear_mine(race, car)
        if way.laps and _finishes(race, car, way.laps):
            return
        if space.pit:
            _collect(race, car)
    car.to_go = way_to_finish(race, space, car.laps)


@compiled
def knock_back(race: State, car: Player, spaces: int) -> None:
    """Only the space where it ends counts."""
    index, laps = knocked_to(race, car, spaces)
    if index == car.space and laps == car.laps:
        report(race, Event.NO_EFFECT, car, 0, 0)
        return
    space = row(race.spaces, index)
    car.space, car.laps, car.to_go = index, laps, way_to_finish(race, space, laps)
    report(race, Event.KNOCKED_BACK, car, index, laps)
    if any_on(race, race.mines, index):
        _clear_mine(race, car)
    if pays(space, laps):
        _collect(race, car)
