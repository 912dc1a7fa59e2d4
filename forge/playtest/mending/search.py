"""The fewest changes that make a good game.

Each change has a price, and a move is made if it takes more off the shortfall than its changes cost. The price falls
until the game is good and then rises again, so the plan swings about the edge of good, and sheds what it can spare.
A plan that gets stuck short of good is given up for one that begins with bolder moves.
"""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, cycle
from statistics import fmean

from forge.workshop import Look, Move, Moves, Plan, Score, Spread, Workshop, with_move

_FIRST_PRICES = (0.003, 0.0008, 0.0004)
"""Of one attempt after another."""
_LEAST_PRICE, _MOST_PRICE = 0.0003, 0.008
_STRAIN_PRICE = 0.002
"""It never falls, or idle changes would use up the room that good ones need."""
_SLOW = 0.7
"""A round that leaves more of the shortfall than this calls for a lower price."""
_GLANCED_AT, _KEPT, _LIKELY, _MISSES = 150, 10, 12, 2
"""For each part in a round: how many moves get a glance, how many of those and of the likely ones a closer look, and
how many may fail the closest."""
_BUNDLE, _SURVEYS = 6, 8
"""Slight moves are tried six at a time, and each of them eight times."""
_FAR, _NEARLY = 0.1, 0.02
"""Shortfalls: one that no slight move tells on, and one that may be chance's alone."""
_MOST_CARE, _CONFIRMING_CARE = 2, 4
_OVERTIME, _HASTY_OVERTIME = 1.1, 1.8
"""Times the work that a track is worth, while no good plan is known."""
_STUCK, _PATIENCE = 3, 12
"""Rounds without a gain that end an attempt, and the search."""


class Search:
    def __init__(self, workshop: Workshop, spread: Spread, show: Callable[[Plan, bool], None], hasty: bool) -> None:
        """`show` is told the best plan so far, and whether it is good. A `hasty` search begins with bold moves."""
        self.workshop, self.spread, self.show = workshop, spread, show
        self.best: Plan = ()
        """The smallest plan that proved good, or else the nearest to good."""
        self._rank = (math.inf, 0.0)
        self._plan: Plan = ()
        self._score = Score(math.inf)
        self._dice, self._care, self._price, self._idle = 0, 1, 0.0, 0
        self._seen: dict[Move, float] = {}
        """What each move seemed to gain when it was last looked at."""
        self.hasty = hasty
        self._lot = random.Random(0)

    @property
    def _found(self) -> bool:
        return not self._rank[0]

    @property
    def share(self) -> float:
        """Of the work that it will do at most."""
        return self.workshop.spent / (1 if self._found else _HASTY_OVERTIME if self.hasty else _OVERTIME)

    @property
    def _over(self) -> bool:
        return self.share >= 1 or self._idle >= _PATIENCE or (self._found and not self.best)

    @property
    def best_so_far(self) -> Plan:
        """For a search that is cut off: the plan at hand, if that seems nearer to good than any that was proved."""
        return self._plan if self._score.shortfall < self._rank[0] else self.best

    def run(self) -> None:
        for price in cycle(_FIRST_PRICES[self.hasty :]):
            began = self.share
            self._plan, self._care, self._price = (), 1, price
            self._take_stock()
            self._attempt(began)
            if self._over:
                return

    def _attempt(self, began: float) -> None:
        least, stuck, price = math.inf, 0, self._price
        while not self._over:
            before = self._score.shortfall
            for part in range(self.workshop.parts()):
                if not self._over:
                    self._improve(self.workshop.moves(self._plan, part))
            self._care = min(1 + int(_MOST_CARE * (self.share - began)), _MOST_CARE)
            self._take_stock()
            shortfall = self._score.shortfall
            least, stuck = min(least, shortfall), 0 if shortfall < _SLOW * least else stuck + 1
            if self._score.good:
                self._price = min(1.4 * self._price, _MOST_PRICE)
            elif shortfall > _SLOW * before or (self.hasty and shortfall < _FAR):
                # Only a search that may well fail can afford changes that do next to nothing.
                failing = self.share > 0.5 and not self._found and least > 1.5 * _NEARLY
                floor = _LEAST_PRICE if self.hasty or failing else min(price / 2, self._price)
                self._price = max(self._price / 2, floor)
            time_for_another = 1 - self.share > self.share - began
            if stuck >= _STUCK and least > 2 * _NEARLY and time_for_another and not self._found:
                return

    def _take_stock(self) -> None:
        """On fresh dice, since the plan was chosen to suit the last."""
        size = self.workshop.size(self._plan)
        self._dice += 1
        self._settle(self._plan, self._care)
        if (self._score.good or self._score.shortfall < 1.5 * _NEARLY) and (0, size) < self._rank:
            self._dice += 1
            self._settle(self._plan, _CONFIRMING_CARE)
        self._idle += 1
        if (rank := (0 if self._score.good else self._score.shortfall, size)) < self._rank:
            self.best, self._rank, self._idle = self._plan, rank, 0
        if not self._over:
            self._settle(self._plan, self._care)

    def _settle(self, plan: Plan, care: int) -> None:
        self._plan, self._score = plan, self.workshop.settle(plan, self._dice, care, self.spread)
        self.show(self.best, self._found)

    def _improve(self, moves: Moves) -> None:
        before = self._score.shortfall
        # Of a good plan there is only size to gain.
        longest = math.inf if not self._score.good else len(self._plan) - 1
        likely, others = (self._useful(some, longest) for some in (moves.likely, moves.others))
        glanced = self._ranked(self._drawn(others, _GLANCED_AT), Look.GLANCE)
        smaller = self._useful(likely, len(self._plan) - 1)
        self._try(list(dict.fromkeys([*smaller[:_LIKELY], *self._drawn(likely, _LIKELY), *glanced[:_KEPT]])))
        if (before <= _FAR and not self.hasty) or self._score.shortfall > _SLOW * before:
            self._try(self._surveyed(self._useful(moves.slight, longest + 1)))

    def _useful(self, moves: Iterable[Move], longest: float) -> list[Move]:
        """One for each other plan that they lead to."""
        plans = {with_move(self._plan, move): move for move in moves}
        return [move for plan, move in plans.items() if plan != self._plan and len(plan) <= longest]

    def _try(self, moves: Sequence[Move]) -> None:
        misses = 0
        for move in self._ranked(moves, Look.CLOSER):
            if misses == _MISSES or self._seen[move] < -self._price:
                break
            if with_move(self._plan, move) != self._plan and self._ranked([move], Look.CLOSEST):
                if self._seen[move] > 0:
                    self._settle(with_move(self._plan, move), self._care)
                else:
                    misses += 1

    def _surveyed(self, moves: Sequence[Move]) -> list[Move]:
        """The best of many slight moves, alone and together.

        What one does is lost among the dice. So each trial makes several, drawn by lot, and tells of them all.
        """
        workshop, plan = self.workshop, self._plan
        plans = {move: near for move in moves if workshop.allows(near := with_move(plan, move))}
        each, bundles = max(1, min(_BUNDLE, len(plans) // 8)), list[list[Move]]()
        for _ in range(_SURVEYS):
            drawn = self._shuffled(plans)
            bundles += [drawn[first : first + each] for first in range(0, len(drawn), each)]
        scores = workshop.scores([with_move(plan, chain(*bundle)) for bundle in bundles], Look.GLANCE, self.spread)
        losses: dict[Move, list[float]] = {move: [] for move in plans}
        for bundle, score in zip(bundles, scores, strict=True):
            for move in bundle:
                losses[move].append(score.shortfall + _STRAIN_PRICE * score.strain)
        ranked = sorted(plans, key=lambda move: fmean(losses[move]) + self._price * workshop.size(plans[move]))
        return [*ranked[:_KEPT], *(tuple(chain(*ranked[:count])) for count in (2, 3, 5) if count <= len(ranked))]

    def _shuffled(self, moves: Iterable[Move]) -> list[Move]:
        """Only `random()` is sure to give the same numbers in every version of Python."""
        return sorted(moves, key=lambda _: self._lot.random())

    def _drawn(self, moves: list[Move], count: int) -> list[Move]:
        """Those that seemed best before, and others by lot."""
        known = sorted((move for move in moves if self._seen.get(move, 0) > 0), key=lambda move: -self._seen[move])
        return list(dict.fromkeys([*known[: count // 3], *self._shuffled(moves)]))[:count]

    def _ranked(self, moves: Sequence[Move], look: Look) -> list[Move]:
        """Those that are allowed, the most gainful first."""
        plans = {move: plan for move in moves if self.workshop.allows(plan := with_move(self._plan, move))}
        now, scores = self._cost(self._plan, self._score), self.workshop.scores([*plans.values()], look, self.spread)
        for (move, plan), score in zip(plans.items(), scores, strict=True):
            self._seen[move] = now - self._cost(plan, score)
        self.show(self.best, self._found)
        return sorted(plans, key=lambda move: -self._seen[move])

    def _cost(self, plan: Plan, score: Score) -> float:
        return score.shortfall + self._price * self.workshop.size(plan) + _STRAIN_PRICE * score.strain
