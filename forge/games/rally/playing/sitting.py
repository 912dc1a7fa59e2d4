"""The rules and the bots at one table, and the one door from Python into their compiled code."""

from collections.abc import MutableSequence, Sequence
from typing import Annotated

import numpy as np

from forge.engine.compiling import apart, entry_point, inlined
from forge.engine.dice import seed_dice
from forge.engine.recording import Mode
from forge.engine.records import MAX_SEATS, BySeat, Int, Long, Record, Rows
from forge.engine.tables import row
from forge.engine.tally import Tally, count_drama, count_game, count_stall
from forge.games.rally.bots.choosing import answer_of, ask
from forge.games.rally.bots.expert import Expert, experts_answer
from forge.games.rally.bots.seats import Bot, Seats
from forge.games.rally.rules.choices import Option, Standing, list_options, list_standings
from forge.games.rally.rules.scoring import charged_cps, gap
from forge.games.rally.rules.stages import answer, close_stage, open_rally, play_stage
from forge.games.rally.rules.state import LATER, NONE, State
from forge.games.rally.rules.words import mover

# The jobs of `run`.
GAMES, START, ANSWER, HINT = range(4)
UNREAD = -1
"""The game goes on once the log has been read."""


class StageTally(Record):
    rounds: Long
    turns: Long
    chips: Long
    opener_wins: Long
    """Stages won by the driver who rolled first."""
    gaps: BySeat
    charged_cps: BySeat
    """Kept apart from the gaps, because points summed over many games could overflow."""


class Outcome(Record):
    """How one game ended, by seat. Of a course with one stage, it is all that the next stage needs to know."""

    points: Annotated[MutableSequence[int], np.int32, MAX_SEATS]
    order: Annotated[MutableSequence[int], np.int8, MAX_SEATS]
    """The seats in the order in which they would start next."""
    winner: Int
    """Of the last stage, or NONE if it stalled."""
    turns: Int


class Sitting(Record):
    state: State
    seats: Seats
    expert: Rows[Expert]
    options: Rows[Option]
    """Of the player who is asked."""
    standings: Rows[Standing]
    rounds: Long
    """Like `turns`, of the stages that are over."""
    turns: Long
    stalled_stage: Long
    outcomes: Rows[Outcome]
    """Unless it is empty, a row for each game of a run."""
    stages: Rows[StageTally]
    tally: Tally


@entry_point
def run(sittings: Sequence[Sitting], job: int, first: int, second: int, third: int) -> int:
    """There is one entry point, since each would compile the rules anew. The jobs take and give:

    - GAMES: a seed, the first game and a count; the first game that stalled, or NONE.
    - START: a seed and a game; what `_play_on` gives.
    - ANSWER: an answer, or LATER to go on after the log was read; the same.
    - HINT: a bot and its playouts; its answer.

    The sitting comes in an array of one: numba takes 30 microseconds to unpack a bare record of this size.
    """
    sitting = sittings[0]
    if job == GAMES:
        return _play_games(sitting, first, second, third)
    if job == HINT:
        return _hint(sitting, first, second)
    if job == START:
        _start(sitting, first, second)
    elif first != LATER:
        answer(sitting.state, first)
    options = _play_on(sitting)
    if sitting.state.over:
        _count_game(sitting)
    list_standings(sitting.state, sitting.standings)
    return options


@inlined
def _start(sitting: Sitting, seed: int, game: int) -> None:
    seed_dice(sitting.state.dice, seed, game)
    sitting.rounds = sitting.turns = 0
    open_rally(sitting.state)


@apart
def _play_on(sitting: Sitting) -> int:
    """Gives the number of options of the player who must choose, 0 when the game is over, or UNREAD."""
    state, seats = sitting.state, sitting.seats
    while not state.over:
        if not state.question:
            play_stage(state, ask, seats)
        if state.stage_over:
            _count_stage(sitting)
            close_stage(state)
        elif not state.question:
            return UNREAD
        elif seats.bots[mover(state).seat] == Bot.EXPERT:
            answer(state, _hint(sitting, Bot.EXPERT.value, seats.playouts[mover(state).seat]))
        else:
            options = list_options(state, sitting.options)
            if options > 1:
                return options
            answer(state, row(sitting.options, 0).answer)
    return 0


@apart
def _hint(sitting: Sitting, bot: int, playouts: int) -> int:
    state = sitting.state
    if bot == Bot.EXPERT:
        return experts_answer(row(sitting.expert, 0), state, playouts)
    return answer_of(sitting.seats, state, mover(state), state.question, bot)


@inlined
def _count_stage(sitting: Sitting) -> None:
    state = sitting.state
    tally, weight = row(sitting.stages, state.stage.index), state.recorder.weight
    sitting.rounds += state.round
    sitting.turns += state.turns
    tally.rounds += weight * state.round
    tally.turns += weight * state.turns
    tally.chips += weight * state.laid
    tally.opener_wins += weight * (state.winner == state.order[0])
    for seat in range(state.players):
        tally.gaps[seat] += weight * gap(state, state.drivers[seat])
        tally.charged_cps[seat] += weight * charged_cps(state, state.drivers[seat])


@apart
def _count_game(sitting: Sitting) -> None:
    state = sitting.state
    if not state.winners:
        count_stall(sitting.tally)
        return
    count_game(sitting.tally, sitting.rounds, sitting.turns, state.winners)
    if state.recorder.mode == Mode.COUNT:
        count_drama(sitting.tally, state.drama, state.winners)


@inlined
def _note_outcome(sitting: Sitting, outcome: Outcome) -> None:
    state = sitting.state
    outcome.winner, outcome.turns = state.winner, sitting.turns
    for seat in range(state.players):
        outcome.points[seat], outcome.order[seat] = state.drivers[seat].points, state.order[seat]


@inlined
def _play_games(sitting: Sitting, seed: int, first: int, count: int) -> int:
    state, stalled = sitting.state, NONE
    for game in range(first, first + count):
        _start(sitting, seed, game)
        _play_on(sitting)
        _count_game(sitting)
        if sitting.outcomes.length:
            _note_outcome(sitting, row(sitting.outcomes, game - first))
        if not state.winners:
            if stalled == NONE:
                stalled, sitting.stalled_stage = game, state.stage.index
            # Every other figure leaves a stalled game out, so it is played again to take its counts back.
            state.recorder.weight = -1
            _start(sitting, seed, game)
            _play_on(sitting)
            state.recorder.weight = 1
    return stalled
