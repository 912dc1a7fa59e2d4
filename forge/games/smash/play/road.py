"""Cars on the road: boosts, pit stops, mines, moves and knock-backs."""

from forge.engine.compiling import compiled, inlined
from forge.engine.tables import row
from forge.games.smash.play import bots
from forge.games.smash.play.events import Event, report
from forge.games.smash.play.hands import draw
from forge.games.smash.play.legal import knocked_to, pays, way_to_finish
from forge.games.smash.play.state import NONE, NOWHERE, PIT_CARDS, Car, Space, State, Way
from forge.games.smash.track.race import MINE_TOKENS


@inlined
def change_boosts(race: State, car: Car, change: int) -> int:
    """By no more than the car holds, or has room for. Gives the change that was made."""
    boosts = min(max(car.boosts + change, 0), race.rules.boost_limit)
    made, car.boosts = boosts - car.boosts, boosts
    report(race.recorder, Event.BOOSTS, car.seat, made, boosts)
    return made


@inlined
def _collect(race: State, car: Car) -> None:
    change_boosts(race, car, 1)
    draw(race, car, PIT_CARDS, Event.DRAW)


@compiled
def lay_mine(race: State, car: Car, space: Space) -> None:
    mine = race.mines[MINE_TOKENS - race.supply.mines]
    mine.space, mine.place = space.index, space.place
    race.supply.mines -= 1
    space.mined, space.cost = True, race.rules.mine_cost
    report(race.recorder, Event.MINE, car.seat, space.index, 0)


@compiled
def _clear_mine(race: State, car: Car, space: Space) -> None:
    race.supply.mines += 1
    last = MINE_TOKENS - race.supply.mines
    for number in range(last):
        if race.mines[number].space == space.index:
            race.mines[number] = race.mines[last]
    race.mines[last].place = NOWHERE
    space.mined, space.cost = False, space.printed_cost
    report(race.recorder, Event.CLEAR_MINE, car.seat, space.index, 0)


@inlined
def _way_on(race: State, car: Car, space: Space, points: int) -> Way:
    """Nobody is forced onto a shortcut."""
    if not space.shortcuts:
        return space.main
    number = bots.shortcut(race, car, space, points)
    if race.recorder.mode and (number != NONE or row(race.spaces, space.main.to).cost <= points):
        report(race.recorder, Event.FORK, car.seat, space.index, 0)
    if number == NONE:
        return space.main
    report(race.recorder, Event.SHORTCUT, car.seat, row(race.shortcuts, number).to, 0)
    return row(race.shortcuts, number)


@inlined
def _enter(race: State, car: Car, space: Space, laps: int) -> None:
    car.space = space.index
    report(race.recorder, Event.ENTER, car.seat, space.index, 0)
    if space.stamp != race.stamp:
        space.stamp = race.stamp
        row(race.trail, race.turn.entered).holds = space.index
        race.turn.entered += 1
    if space.mined:
        _clear_mine(race, car, space)
    if laps:
        car.laps = min(car.laps + laps, race.rules.laps)
        car.finished = car.laps == race.rules.laps
        report(race.recorder, Event.LAP, car.seat, car.laps, 0)


@inlined
def move(race: State, car: Car, points: int) -> None:
    """Enter space after space for as long as the points allow, or until the finish."""
    race.stamp += 1
    space = row(race.spaces, car.space)
    while True:
        way = _way_on(race, car, space, points)
        ahead = row(race.spaces, way.to)
        if ahead.cost > points:
            break
        space, points = ahead, points - ahead.cost
        _enter(race, car, space, way.laps)
        if car.finished:
            car.to_go = 0
            race.winners |= 1 << int(car.seat)
            report(race.recorder, Event.FINISH, car.seat, 0, 0)
            return
        if space.pit:
            _collect(race, car)
    car.to_go = way_to_finish(race, space, car.laps)


@compiled
def knock_back(race: State, car: Car, spaces: int) -> None:
    """Only the space where it ends counts."""
    index, laps = knocked_to(race, car, spaces)
    if index == car.space and laps == car.laps:
        report(race.recorder, Event.NO_EFFECT, car.seat, 0, 0)
        return
    space = row(race.spaces, index)
    car.space, car.laps, car.to_go = index, laps, way_to_finish(race, space, laps)
    report(race.recorder, Event.KNOCKED_BACK, car.seat, index, laps)
    if space.mined:
        _clear_mine(race, car, space)
    if pays(space, laps):
        _collect(race, car)
