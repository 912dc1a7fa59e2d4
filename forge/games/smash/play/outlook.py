"""The tactical bot's study of a circuit before the race: what each move from each space is worth.

It looks some turns ahead over spaces and boosts, with the best drifts and shortcuts, and no rivals or tokens.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forge.engine.records import records
from forge.games.smash.play.foresight import BREAKDOWN, FACES
from forge.games.smash.play.state import BEHIND, LEVELS, SIGHT, Outlook

Array = NDArray[Any]

_TURNS_AHEAD = 6
_MOST = np.iinfo(np.int16).max
_NEVER = -1e9


class Habits(NamedTuple):
    """All but the circuit that the study depends on."""

    boost_limit: int
    drift_cost: int
    mine_cost: int
    spend_boosts: bool
    pit_worth: int


class _Study:
    """Ways are each space's main way, then the shortcuts. Worths are by points, then space or way, then boosts."""

    def __init__(self, spaces: Array, shortcuts: Array, habits: Habits) -> None:
        self.spaces, self.habits, self.count = spaces, habits, len(spaces)
        self.forks = np.repeat(np.arange(self.count), spaces["shortcuts"])
        self.ways = np.concatenate([spaces["main"], shortcuts])
        self.to = self.ways["to"].astype(int)
        self.costs = spaces["printed_cost"][self.to]
        self.boosts = np.minimum(np.arange(LEVELS), habits.boost_limit)

    def _spread(self, costs: Array, staying: Array, gains: Array, boosts_after: Array) -> tuple[Array, Array]:
        """The most that any move gains, by space, and by the way that it begins with."""
        by_space = np.zeros((SIGHT, *staying.shape))
        by_way = np.zeros((SIGHT, *boosts_after.shape))
        for points in range(SIGHT):
            left = (points - costs)[:, None]
            onward = gains[:, None] + by_space[np.maximum(left, 0), self.to[:, None], boosts_after]
            by_way[points] = np.where(left >= 0, onward, _NEVER)
            # A car that cannot pay for the main way may stay.
            by_space[points] = np.where(left[: self.count] >= 0, by_way[points, : self.count], staying)
            np.maximum.at(by_space[points], self.forks, by_way[points, self.count :])
        return by_space, by_way

    def needs(self, main_length: int) -> Array:
        places = self.spaces["place"]
        advances = places[self.to] - np.concatenate([places, places[self.forks]]) + self.ways["laps"] * main_length
        costs = np.minimum(self.costs, self.habits.mine_cost)
        farthest, _ = self._spread(costs, np.zeros((self.count, 1)), advances, np.zeros((len(self.to), 1), int))
        short: Array = (farthest < np.arange(SIGHT)).sum(axis=0)
        return short

    def reach(self, rest: Array) -> tuple[Array, Array]:
        pits = self.spaces["pit"][self.to]
        boosts_after = np.minimum(self.boosts + pits[:, None], self.boosts[-1])
        return self._spread(self.costs, rest, self.ways["gain"] + pits * self.habits.pit_worth, boosts_after)

    def moves(self, reach: Array) -> Array:
        """By dice to roll, points from -BEHIND, space and boosts."""
        cheapest = self.costs[: self.count].copy()
        np.minimum.at(cheapest, self.forks, self.costs[self.count :])
        stuck = np.arange(SIGHT)[:, None, None] < cheapest[:, None]
        by_dice = [(reach - BREAKDOWN * stuck)[np.maximum(np.arange(-BEHIND, SIGHT), 0)]]
        rolled = np.minimum(np.arange(BEHIND + SIGHT) + np.arange(1, FACES + 1)[:, None], BEHIND + SIGHT - 1)
        for _ in range(2):
            by_dice.append(sum(by_dice[-1][points] for points in rolled) / FACES)
        return np.array(by_dice)

    def rest(self, moves: Array) -> Array:
        """The worth of the better of a roll and a drift, once the turrets have fired."""
        here = np.arange(self.count)[:, None]

        def rolling(dice: int, boosts: Array) -> Any:
            bonus = boosts * ~self.spaces["printed_no_turbo"][here]
            return moves[dice, BEHIND + bonus, here, boosts - bonus * self.habits.spend_boosts]

        boosts = np.maximum(self.boosts - self.spaces["printed_turrets"][here], 0)
        left = boosts - self.habits.drift_cost * ~self.spaces["accelerator"][here]
        worth: Array = np.maximum(rolling(1, boosts), np.where(left >= 0, rolling(2, np.maximum(left, 0)), _NEVER))
        worth -= worth.max()
        return worth

    def best_with(self, by_space: Array, by_way: Array, rest: Array) -> Array:
        """For each shortcut and boosts, the points with which it beats the main way and any other, as bits."""
        main = np.where(by_way[:, self.forks] > _NEVER, by_way[:, self.forks], rest[self.forks])
        best = (by_way[:, self.count :] == by_space[:, self.forks]) & (by_way[:, self.count :] > main)
        bits: Array = (best << np.arange(SIGHT)[:, None, None]).sum(axis=0)
        return bits


def study(spaces: Array, shortcuts: Array, main_length: int, habits: Habits) -> tuple[Any, Array]:
    """Each space's Outlook, and each shortcut's `Way.best_with`."""
    circuit = _Study(spaces, shortcuts, habits)
    rest = np.zeros((len(spaces), LEVELS))
    for _ in range(_TURNS_AHEAD):
        # Whole numbers, so that no machine's rounding changes a decision.
        rest = np.rint(circuit.rest(circuit.moves(circuit.reach(rest)[0])))
    by_space, by_way = circuit.reach(rest)
    outlooks: Any = records(Outlook, len(spaces))
    outlooks["rest"] = rest.clip(-_MOST, _MOST)
    outlooks["moves"] = np.rint(circuit.moves(by_space)).clip(-_MOST, _MOST).transpose(2, 3, 0, 1)
    outlooks["needs"] = circuit.needs(main_length)
    return outlooks, circuit.best_with(by_space, by_way, rest)
