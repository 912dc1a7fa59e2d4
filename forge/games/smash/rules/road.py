"""Cars on the road: boosts, pit stops, tokens, moves and knock-backs."""

from forge.engine.compiling import apart, compiled, inlined
from forge.engine.tables import row
from forge.games.smash.rules.events import Event, report
from forge.games.smash.rules.hands import draw
from forge.games.smash.rules.legal import cost_of, knocked_to, lying_on, pays, way_to_finish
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
    for token in range(TOKENS):
        if tokens.spaces[token] == source:
            tokens.spaces[token] = to
            return


@inlined
def _clear_mine(race: State, car: Car) -> None:
    if lying_on(race.mines, car.space):
        move_token(race.mines, car.space, NONE)
        report(race, Event.CLEAR_MINE, car, car.space, 0)


@inlined
def _way_on(race: State, ask: Ask, car: Player, space: Space, points: int) -> Way:
    """Nobody is forced onto a shortcut."""
    if not space.shortcuts:
        return space.main
    race.turn.points, car.to_go = points, way_to_finish(race, space, car.laps)
    number = ask(race, car, Question.FORK)
    if race.recorder.mode and (number != NONE or cost_of(race, row(race.spaces, space.main.to)) <= points):
        report(race, Event.FORK, car, space.index, 0)
    if number == NONE:
        return space.main
    report(race, Event.SHORTCUT, car, row(race.shortcuts, number).to, 0)
    return row(race.shortcuts, number)


@apart
def _on_trail(race: State, space: int) -> bool:
    found = False
    for step in range(race.turn.entered):
        found |= row(race.trail, step).holds == space
    return found


@inlined
def _enter(race: State, car: Player, space: Space, laps: int) -> None:
    car.space = space.index
    report(race, Event.ENTER, car, space.index, 0)
    if race.turn.entered < race.lap_spaces or not _on_trail(race, space.index):
        row(race.trail, race.turn.entered).holds = space.index
        race.turn.entered += 1
    _clear_mine(race, car)
    if laps:
        car.laps = min(car.laps + laps, race.rules.laps)
        car.finished = car.laps == race.rules.laps
        report(race, Event.LAP, car, car.laps, 0)


@inlined
def move(race: State, ask: Ask, car: Player, points: int) -> None:
    """Enter space after space, paying each one's cost, for as long as the points allow, or until the finish."""
    space = row(race.spaces, car.space)
    while True:
        way = _way_on(race, ask, car, space, points)
        ahead = row(race.spaces, way.to)
        points -= cost_of(race, ahead)
        if points < 0:
            break
        space = ahead
        _enter(race, car, space, way.laps)
        if car.finished:
            car.to_go = 0
            race.winners |= 1 << car.seat
            report(race, Event.FINISH, car, 0, 0)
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
    _clear_mine(race, car)
    if pays(space, laps):
        _collect(race, car)
