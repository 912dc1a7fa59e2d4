"""The expert plays each choice out on a board of its own, with dice of its own, and takes the one that wins most.

A playout ends with the stage. How the later stages go depends only on the order of start, so that is looked up.
"""

from collections.abc import MutableSequence
from typing import Annotated

import numpy as np

from forge.engine.compiling import apart, inlined
from forge.engine.dice import below, seed_bot_dice, seed_dice
from forge.engine.records import MAX_SEATS, Flag, Long, Real, Record, Rows
from forge.engine.tables import row
from forge.games.rally.bots import tactical
from forge.games.rally.bots.choosing import ask
from forge.games.rally.bots.seats import Seats
from forge.games.rally.rules.chips import chip_window, is_legal
from forge.games.rally.rules.scoring import score_stage
from forge.games.rally.rules.stages import answer, copy_table, play_stage
from forge.games.rally.rules.state import NONE, WHICH_ROAD, State
from forge.games.rally.rules.turn import right_road
from forge.games.rally.rules.words import lane_at, mover

FUTURES = 128
_SURE = 1.0
"""The standard errors by which a choice must beat the tactical bot's. With none, chance would spend the chip early."""
_HOPELESS = 2.5
"""A choice that many standard errors behind is played out no more."""
_FAIR_TRIAL = 16


class Future(Record):
    """One way for the rest of a rally to go: the points still to come, by place in the next order of start."""

    points: Annotated[MutableSequence[int], np.int64, MAX_SEATS]


class Candidate(Record):
    chip: Long
    lead: Real
    """The sum over playouts of its chance to win, less that of the tactical bot's choice with the same dice."""
    squares: Real
    dropped: Flag


class Expert(Record):
    dream: State
    stand_ins: Seats
    """Tactical bots."""
    futures: Rows[Future]
    """FUTURES after each stage."""
    candidates: Rows[Candidate]


@apart
def experts_answer(expert: Expert, state: State, playouts: int) -> int:
    if state.question == WHICH_ROAD:
        return right_road(state).dot
    count, dice = _list_candidates(expert, state), expert.stand_ins.dice
    seed_bot_dice(dice, state.dice, state.turns)
    seed, left = below(dice, 1 << 31), count - 1
    for playout in range(1, playouts + 1):
        if not left:
            break
        usual = _chance(expert, state, row(expert.candidates, 0).chip, seed, playout)
        for index in range(1, count):
            candidate = row(expert.candidates, index)
            if not candidate.dropped:
                lead = _chance(expert, state, candidate.chip, seed, playout) - usual
                candidate.lead += lead
                candidate.squares += lead * lead
                candidate.dropped = playout >= _FAIR_TRIAL and _lead(candidate, playout, _HOPELESS) < 0
                left -= candidate.dropped
    best, most = 0, 0.0
    for index in range(1, count):
        lead = _lead(row(expert.candidates, index), playouts, -_SURE)
        if lead > most and not row(expert.candidates, index).dropped:
            best, most = index, lead
    return row(expert.candidates, best).chip


@inlined
def _lead(candidate: Candidate, playouts: int, errors: float) -> float:
    """Its lead, plus so many standard errors."""
    variance = (candidate.squares - candidate.lead**2 / playouts) * playouts / max(playouts - 1, 1)
    return candidate.lead + errors * float(np.sqrt(max(variance, 0.0)))


@inlined
def _list_candidates(expert: Expert, state: State) -> int:
    """The tactical bot's choice, then no chip, then one position on each other lane: all of a lane's do the same."""
    usual = tactical.chip(expert.stand_ins, state, mover(state))
    count = _add(expert, 0, usual)
    count = _add(expert, count, NONE) if usual != NONE else count
    behind, ahead = chip_window(state, mover(state))
    usual_lane, last_lane = NONE if usual == NONE else lane_at(state, usual), NONE
    for position in range(ahead - 1, behind, -1):
        lane = lane_at(state, position)
        if lane != last_lane and lane != usual_lane and is_legal(state, position):
            count, last_lane = _add(expert, count, position), lane
    return count


@inlined
def _add(expert: Expert, count: int, chip: int) -> int:
    candidate = row(expert.candidates, count)
    candidate.chip, candidate.lead, candidate.squares, candidate.dropped = chip, 0.0, 0.0, False
    return count + 1


@apart
def _chance(expert: Expert, state: State, chip: int, seed: int, playout: int) -> float:
    """To win the rally, after one playout of the stage."""
    dream, seat = expert.dream, mover(state).seat
    copy_table(dream, state)
    seed_dice(dream.dice, seed, playout)
    answer(dream, chip)
    play_stage(dream, ask, expert.stand_ins)
    if dream.winner == NONE:
        return 0.0
    score_stage(dream)
    halves, first = 0, dream.stage_number * FUTURES
    for index in range(first, first + FUTURES):
        own = rivals = 1 << 62
        for place in range(dream.players):
            total = dream.drivers[dream.order[place]].total + row(expert.futures, index).points[place]
            own, rivals = (total, rivals) if dream.order[place] == seat else (own, min(rivals, total))
        halves += int(own < rivals) + int(own <= rivals)
    return halves / (2 * FUTURES)
