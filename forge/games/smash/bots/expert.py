"""The expert plays each choice out many times, with the cards that it cannot see dealt anew, and takes the best.

`tactical` drives every car in the races that it imagines.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from forge.engine.compiling import inlined
from forge.games.smash.rules.state import View

PlayOut = Callable[[int, int, int], Any]
"""Takes a choice, the number of the first imagined race and how many, and gives the score of each."""

_WIN, _MARGIN = 12, 12
"""A win is worth as much as this many points of lead. A wider margin than the second tells nothing more."""
_HEATS = 4
_DOUBT = 0.7
"""The standard errors by which a choice must beat that of `tactical`."""
_HOPELESS = 1.5
"""Those by which one that is dropped after a heat trails the best."""


@inlined
def score(view: View, seat: int) -> int:
    """The lead at the end varies less from race to race than the win alone, and so shows the better choice sooner."""
    car, best = view.cars[seat], view.cars[seat].to_go + _MARGIN
    for other in range(view.players):
        best = min(best, view.cars[other].to_go) if other != seat else best
    alone = view.players == 1
    return -view.rounds if alone else _WIN * car.finished + max(best - car.to_go, -_MARGIN)


def expert(choices: int, usual: int, playouts: int, play_out: PlayOut) -> int:
    """`usual` is the choice of `tactical`. All choices meet the same races, so only their differences count."""
    sums, products = np.zeros(choices), np.zeros((choices, choices))
    running, played = list(range(choices)), 0
    for heat in range(1, _HEATS + 1):
        count = math.ceil(playouts * heat / _HEATS) - played
        scores = np.array([play_out(choice, played, count) for choice in running], float)
        sums[running] += scores.sum(axis=1)
        products[np.ix_(running, running)] += scores @ scores.T
        played += count

        def lead(one: int, other: int, played: int = played) -> float:
            """In standard errors."""
            gap, squares = (
                sums[one] - sums[other],
                products[one, one] + products[other, other] - 2 * products[one, other],
            )
            return float(gap / math.sqrt(max(1, squares - gap * gap / played)))

        best = max(running, key=lambda choice: (sums[choice], choice == usual))
        running = [choice for choice in running if lead(best, choice) < _HOPELESS]
        if len(running) == 1:
            break
    return usual if usual in running and lead(best, usual) < _DOUBT else best
