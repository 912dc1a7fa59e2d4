"""Rounds, stages and whole rallies."""

from collections.abc import Callable
from typing import TypeVar

from forge.engine.compiling import apart, inlined
from forge.engine.dice import hashed
from forge.engine.recording import Mode, log_is_filling
from forge.engine.records import MAX_SEATS
from forge.engine.tables import row
from forge.engine.tally import MAX_ROUNDS, note_standing, open_drama
from forge.games.rally.rules.chips import close_dot, return_chips
from forge.games.rally.rules.reporting import report
from forge.games.rally.rules.scoring import best_and_worst, score_stage
from forge.games.rally.rules.state import LATER, NONE, Driver, Event, State
from forge.games.rally.rules.traffic import put_pawn
from forge.games.rally.rules.turn import begin_turn, go_on
from forge.games.rally.rules.ways import plan_way
from forge.games.rally.rules.words import goal_dot, goal_position, ground, is_lost, mover, position_of, route_dot

Seats = TypeVar("Seats")


@apart
def open_rally(state: State) -> None:
    open_drama(state.drama)
    state.over, state.winners = False, 0
    for seat in range(state.players):
        state.order[seat], state.drivers[seat].total = seat, 0
    _open_stage(state, 0)


@inlined
def _lay_out(state: State, number: int) -> None:
    """A stage's board, with nothing on it."""
    return_chips(state)
    for seat in range(MAX_SEATS):
        ground(state, state.drivers[seat].dot).pawns = 0
    state.stage_number, state.stage = number, row(state.course.stages, number)
    state.closed = hashed(~state.stage.index)
    state.winner, state.stage_over = NONE, False


@apart
def _open_stage(state: State, number: int) -> None:
    _lay_out(state, number)
    for seat in range(state.players):
        driver = state.drivers[seat]
        driver.way, driver.at, driver.end = state.stage.route, 0, goal_position(state, 0)
        driver.dot, driver.progress, driver.chips = route_dot(state, 0), 0, state.rules.chips
        driver.goal = driver.owed = driver.stamps = driver.last_stamp = driver.lost_cps = 0
        put_pawn(state, driver)
    report(state, state.drivers[state.order[0]], Event.STAGE, 0, state.stage.index)
    state.round = state.turns = 0
    _open_round(state)


@inlined
def _open_round(state: State) -> None:
    state.round += 1
    state.turn = 0
    report(state, mover(state), Event.ROUND, 0, state.round)


@apart
def play_stage(state: State, ask: Callable[[Seats, State, Driver, int], int], seats: Seats) -> None:
    """Until the stage is over, a driver will answer LATER, or the log must be read."""
    while not (state.stage_over or log_is_filling(state.recorder)):
        driver = mover(state)
        question = begin_turn(state, driver)
        while question:
            given = ask(seats, state, driver, question)
            if given == LATER:
                state.question = question
                return
            question = go_on(state, driver, question, given)
        _end_turn(state)


@apart
def answer(state: State, given: int) -> None:
    """The question that the game has stopped for. The turn may then stop for another."""
    state.question = go_on(state, mover(state), state.question, given)
    if not state.question:
        _end_turn(state)


@inlined
def _end_turn(state: State) -> None:
    state.turn += 1
    if state.turn < state.players and (state.winner == NONE or state.rules.after_round):
        return
    if state.recorder.mode == Mode.COUNT:
        leaders, trailers = best_and_worst(state)
        note_standing(state.drama, leaders, trailers)
    if state.winner != NONE or state.round == MAX_ROUNDS:
        state.stage_over = True
    else:
        _open_round(state)


@apart
def close_stage(state: State) -> None:
    """Score it, and open the next. A stage that nobody has finished ends the rally, with no winner."""
    state.over = state.winner == NONE or state.stage_number == state.course.stages.length - 1
    if state.winner == NONE:
        return
    if state.over:
        state.winners = best_and_worst(state)[0]
    score_stage(state)
    if not state.over:
        _open_stage(state, state.stage_number + 1)


@apart
def copy_table(state: State, source: State) -> None:
    """Set out all that players see of another game, whose mover is asked for a chip. The dice are not copied."""
    _lay_out(state, source.stage_number)
    for index in range(source.laid):
        close_dot(state, source.chips[index].dot)
    for goal in range(state.stage.cps):
        ground(state, goal_dot(state, goal)).lost = is_lost(source, goal)
    for seat in range(state.players):
        driver, seen = state.drivers[seat], source.drivers[seat]
        driver.goal, driver.owed, driver.chips, driver.total = seen.goal, seen.owed, seen.chips, seen.total
        driver.stamps, driver.last_stamp, driver.lost_cps = seen.stamps, seen.last_stamp, seen.lost_cps
        plan_way(state, driver, seen.dot, position_of(source, seen))
        ground(state, driver.dot).pawns = ground(source, driver.dot).pawns
        state.order[seat] = source.order[seat]
    state.round, state.turn, state.winner, state.question = source.round, source.turn, source.winner, source.question
