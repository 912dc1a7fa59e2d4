"""Cars on the road: boosts, pit stops, tokens, moves and knock-backs."""

from forge.engine.bits import guessed
from forge.engine.compiling import compiled, inlined, rare
from forge.engine.recording import Mode
from forge.engine.tables import row
from forge.games.smash.rules.events import Event, recording, report
from forge.games.smash.rules.hands import draw
from forge.games.smash.rules.legal import cost_of, knocked_to, mined, pays, way_to_finish
from forge.games.smash.rules.sets import bit_of, include, small
from forge.games.smash.rules.state import (
    NONE,
    STRIDE_POINTS,
    TOKENS,
    Ask,
    Car,
    Player,
    Question,
    State,
    Tokens,
    Way,
)

PIT_CARDS = 2


@inlined
def change_boosts(state: State, car: Car, change: int) -> int:
    """By no more than the car holds, or has room for. Gives the change that was made."""
    boosts = min(max(car.boosts + change, 0), state.rules.boost_limit)
    made, car.boosts = boosts - car.boosts, boosts
    report(state, Event.BOOSTS, car, made, boosts)
    return made


@inlined
def _collect(state: State, car: Player, pits: int) -> None:
    change_boosts(state, car, pits)
    draw(state, car, PIT_CARDS * pits, Event.DRAW)


@compiled
def move_token(tokens: Tokens, source: int, to: int) -> None:
    """Either may be NONE, the supply."""
    tokens.left += 1 if to == NONE else -1
    tokens.bits, moved = tokens.printed, False
    for token in range(TOKENS):
        moves = (tokens.spaces[token] == source) & (not moved)
        space = tokens.spaces[token] = to if moves else tokens.spaces[token]
        tokens.bits, moved = tokens.bits | bit_of(space) * (space != NONE), moved | moves


@rare
def _clear_mine(state: State, car: Car) -> None:
    move_token(state.mines, car.space, NONE)
    report(state, Event.CLEAR_MINE, car, car.space, 0)


@inlined
def _way_on(state: State, ask: Ask, car: Player, points: int) -> Way:
    """Nobody is forced onto a shortcut."""
    space = row(state.spaces, car.space)
    if points < space.least_to_fork:
        return space.main
    state.turn.points = points
    number = ask(state, car, Question.FORK)
    if number == NONE:
        return space.main
    # A lone shortcut is known without waiting for the answer.
    way = row(state.shortcuts, space.first_shortcut)
    if guessed(space.shortcuts > 1):
        way = row(state.shortcuts, number)
    report(state, Event.SHORTCUT, car, way.to, 0)
    return way


@rare
def _report_step(state: State, car: Player, space: int) -> None:
    if row(state.spaces, car.space).shortcuts:
        report(state, Event.FORK, car, car.space, 0)
    report(state, Event.ENTER, car, space, 0)


@inlined
def _enter(state: State, car: Player, space: int) -> None:
    if recording(state):
        _report_step(state, car, space)
    car.space = space
    include(state, state.trail, space)
    if mined(state, space):
        _clear_mine(state, car)


@inlined
def _finishes(state: State, car: Player, laps: int) -> bool:
    car.laps = min(car.laps + laps, state.rules.laps)
    report(state, Event.LAP, car, car.laps, 0)
    if car.laps < state.rules.laps:
        return False
    car.finished, car.to_go = True, 0
    state.winners |= 1 << car.seat
    report(state, Event.FINISH, car, 0, 0)
    return True


@inlined
def _stride(state: State, car: Player, points: int) -> tuple[int, bool]:
    """Several of the steps of `move` at once, if they are not logged and meet no mine, no fork and no finish.

    Gives their cost, and whether the move is over.
    """
    if recording(state) == Mode.LOG or not small(state, state.spaces.length):
        return 0, False
    stride = row(state.strides, car.space * STRIDE_POINTS + min(points, STRIDE_POINTS - 1))
    if (stride.priced & state.mines.bits != 0) | (car.laps + stride.laps >= state.rules.laps):
        return 0, False
    car.space, car.laps = stride.to, car.laps + stride.laps
    state.trail.sheaves[0] |= stride.entered
    if stride.pits:
        _collect(state, car, stride.pits)
    return stride.cost, stride.ends


@inlined
def move(state: State, ask: Ask, car: Player, points: int) -> None:
    """Enter space after space, paying each one's cost, for as long as the points allow, or until the finish."""
    while True:
        cost, over = _stride(state, car, points)
        if over:
            break
        way = _way_on(state, ask, car, points - cost)
        points -= cost + cost_of(state, way)
        if points < 0:
            break
        _enter(state, car, way.to)
        if way.laps and _finishes(state, car, way.laps):
            return
        if way.pit:
            _collect(state, car, 1)
    car.to_go = way_to_finish(state, row(state.spaces, car.space), car.laps)


@compiled
def knock_back(state: State, car: Player, spaces: int) -> None:
    """Only the space where it ends counts."""
    index, laps = knocked_to(state, car, spaces)
    if index == car.space and laps == car.laps:
        report(state, Event.NO_EFFECT, car, 0, 0)
        return
    space = row(state.spaces, index)
    car.space, car.laps, car.to_go = index, laps, way_to_finish(state, space, laps)
    report(state, Event.KNOCKED_BACK, car, index, laps)
    if mined(state, index):
        _clear_mine(state, car)
    if pays(space, laps):
        _collect(state, car, 1)
