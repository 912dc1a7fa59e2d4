"""What is counted of every game, whichever it is. Whole numbers only, so that order changes no sum.

A set of seats is a bit mask, with bit 0 for seat 1.
"""

from collections.abc import MutableSequence
from typing import Annotated

import numpy as np

from forge.engine.compiling import compiled
from forge.engine.records import MAX_SEATS, BySeat, Int, Long, Record
from forge.engine.sample import WHOLE

MAX_ROUNDS = 1000
"""Play that no one has finished after this many rounds is stalled."""
LENGTH_BINS = 512
_HISTORY = 1024


class Tally(Record):
    games: Long
    """Stalled ones included. Everything below leaves them out."""
    stalled: Long
    turns: Long
    rounds: Long
    rounds_squared: Long
    wins: BySeat
    """In shares of WHOLE."""
    lengths: Annotated[MutableSequence[int], np.int64, LENGTH_BINS]
    """Games by their rounds. The last bin holds all longer ones."""
    lead_changes: Long
    settled: Long
    """How much of the game had gone when a winner took the lead for good, in shares of WHOLE."""
    comebacks: Long
    """Games won by a seat that was last at half time."""


class Drama(Record):
    """Who led and who trailed as one game went on. Kept only when the details are counted."""

    rounds: Int
    leaders: Int
    lead_changes: Int
    trailed: Annotated[MutableSequence[int], np.uint8, _HISTORY]
    """A ring, which always reaches back to half time in games of up to twice its length."""
    last_behind: BySeat
    """The last round after which the seat was not leading."""


@compiled
def open_drama(drama: Drama) -> None:
    drama.rounds = drama.leaders = drama.lead_changes = 0
    for seat in range(MAX_SEATS):
        drama.last_behind[seat] = 0


@compiled
def note_standing(drama: Drama, leaders: int, trailers: int) -> None:
    """Call after each round. The lead changes when none of those who held it still do."""
    if drama.leaders & leaders:
        drama.leaders &= leaders
    else:
        drama.lead_changes += drama.leaders != 0
        drama.leaders = leaders
    drama.trailed[drama.rounds % _HISTORY] = trailers & ~leaders
    drama.rounds += 1
    for seat in range(MAX_SEATS):
        if not leaders >> seat & 1:
            drama.last_behind[seat] = drama.rounds


@compiled
def count_drama(tally: Tally, drama: Drama, winners: int) -> None:
    settled = drama.rounds
    for seat in range(MAX_SEATS):
        if winners >> seat & 1:
            settled = min(settled, drama.last_behind[seat])
    tally.lead_changes += drama.lead_changes
    tally.settled += WHOLE * settled // drama.rounds
    tally.comebacks += drama.trailed[max((drama.rounds - 1) // 2, drama.rounds - _HISTORY) % _HISTORY] & winners != 0


@compiled
def win_share(winners: int) -> int:
    """Each winner's part of a shared win."""
    sharing = 0
    for seat in range(MAX_SEATS):
        sharing += winners >> seat & 1
    return WHOLE // sharing


@compiled
def count_game(tally: Tally, rounds: int, turns: int, winners: int) -> None:
    tally.games += 1
    tally.turns += turns
    tally.rounds += rounds
    tally.rounds_squared += rounds * rounds
    tally.lengths[min(rounds, LENGTH_BINS - 1)] += 1
    share = win_share(winners)
    for seat in range(MAX_SEATS):
        tally.wins[seat] += share * (winners >> seat & 1)


@compiled
def count_stall(tally: Tally) -> None:
    tally.games += 1
    tally.stalled += 1
