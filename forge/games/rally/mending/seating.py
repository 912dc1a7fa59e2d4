"""Whole rallies put together from stages that were played apart.

All that a stage takes from those before it is the order of start. So any game of one stage can follow any game of
another, a change needs only its own stage played again, and each such game can be used in several rallies.
"""

from typing import Any

from forge.engine.compiling import entry_point
from forge.engine.sample import WHOLE

_STRIDE = 997


@entry_point
def count_wins(pool: Any, trial: Any, swapped: Any, rallies: int, scratch: Any, wins: Any) -> None:
    """Adds each seat's wins, in shares of WHOLE.

    `pool` has outcomes by stage, by the place in the order of start of one odd bot if there is one, and by game.
    `swapped` gives each stage the row of `trial` that stands in for it, or -1. The odd bot counts as seat 0.
    """
    players, (stages, places, games) = len(wins), pool.shape
    seats, totals, next_seats = scratch[0], scratch[1], scratch[2]
    for rally in range(rallies):
        for place in range(players):
            seats[place], totals[place] = (place + rally // trial.shape[2] % places) % players, 0
        for stage in range(stages):
            odd = 0
            while places > 1 and seats[odd]:
                odd += 1
            if swapped[stage] < 0:
                outcome = pool[stage, odd, (rally + rally // games * stage * _STRIDE) % games]
            else:
                outcome = trial[swapped[stage], odd, rally % trial.shape[2]]
            for place in range(players):
                totals[seats[place]] += outcome.points[place]
                next_seats[place] = seats[outcome.order[place]]
            seats, next_seats = next_seats, seats
        fewest, sharing = totals[0], 0
        for seat in range(players):
            fewest = min(fewest, totals[seat])
        for seat in range(players):
            sharing += totals[seat] == fewest
        share = WHOLE // sharing
        for seat in range(players):
            wins[seat] += share * (totals[seat] == fewest)
