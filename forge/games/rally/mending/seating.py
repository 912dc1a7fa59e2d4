"""Whole rallies put together from stages that were played apart.

All that a stage takes from those before it is the order of start. So any game of one stage can follow any game of
another, a change needs only its own stage played again, and each such game can be used in several rallies.
"""

from typing import Any

from forge.engine.compiling import compiled, entry_point
from forge.engine.sample import WHOLE

_STRIDE = 997


@entry_point
def count_wins(pool: Any, trial: Any, swapped: Any, laps: int, scratch: Any, wins: Any) -> None:
    """Adds each seat's wins, in shares of WHOLE, of `laps` rallies for each game of the trial.

    `pool` has outcomes by stage, by the place in the order of start of one odd bot if there is one, and by game.
    `swapped` gives each stage the row of `trial` that stands in for it, or -1. The odd bot counts as seat 0.
    """
    players, (stages, places, games), tried = len(wins), pool.shape, trial.shape[2]
    seats, totals, next_seats = scratch[0], scratch[1], scratch[2]
    for lap in range(laps):
        for game in range(tried):
            for place in range(players):
                seat = place + lap % places
                seats[place], totals[place] = seat - players * (seat >= players), 0
            # Each lap pairs the stages' games anew.
            other = (lap * tried + game) % games
            stride = (1 + lap * tried // games) * _STRIDE % games
            for stage in range(stages):
                odd = 0
                while places > 1 and seats[odd]:
                    odd += 1
                outcome = pool[stage, odd, other] if swapped[stage] < 0 else trial[swapped[stage], odd, game]
                for place in range(players):
                    totals[seats[place]] += outcome.points[place]
                    next_seats[place] = seats[outcome.order[place]]
                for place in range(players):
                    seats[place] = next_seats[place]
                other += stride - games * (other + stride >= games)
            _share_the_win(totals, wins)


@compiled
def _share_the_win(totals: Any, wins: Any) -> None:
    fewest, sharing = totals[0], 0
    for seat in range(len(wins)):
        fewest = min(fewest, totals[seat])
    for seat in range(len(wins)):
        sharing += totals[seat] == fewest
    share = WHOLE if sharing == 1 else WHOLE // sharing
    for seat in range(len(wins)):
        wins[seat] += share * (totals[seat] == fewest)
