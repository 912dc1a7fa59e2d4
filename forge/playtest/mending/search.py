"""The fewest changes that make a good game.

Each change has a price, and a move is made if it takes more off the shortfall than its changes cost. The price falls
until the game is good and then rises again, so the plan swings about the edge of good, and sheds what it can spare.
"""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from statistics import fmean

from forge.workshop import Look, Move, Plan, Score, Spread, Workshop, with_move

_FIRST_PRICE, _LEAST_PRICE, _MOST_PRICE = 0.003, 0.0004, 0.008
_GLANCED_AT, _KEPT, _TRIED = 100, 12, 2
"""Of each set of moves in one round: how many get a glance, a closer look and the closest."""
_SMALL, _BUNDLE, _SURVEYS, _FAR = 2, 6, 8, 0.1
_MOST_CARE = 3
_CONFIRMING_CARE = 4
_NEARLY = 0.025
"""A shortfall that may be chance's alone."""
_OVERTIME = 1.5
"""Times the work that a track is worth, while no good plan is known."""
_PATIENCE = 12
"""Rounds that may pass without a better plan."""
_SLOW = 0.7
"""A round that leaves more of the shortfall than this calls for a lower price and more care."""


class Search:
    def __init__(self, workshop: Workshop, spread: Spread, show: Callable[[Plan, bool], None]) -> None:
        self.workshop, self.spread, self.show = workshop, spread, show
        self.best: Plan = ()
        """At any moment: the smallest plan that proved good, or else the nearest to good."""
        self._rank = (math.inf, 0.0)
        self._plan: Plan = ()
        self._score = Score(math.inf)
        self._dice, self._care, self._price = 0, 1, _FIRST_PRICE
        self._seen: dict[Move, float] = {}
        """What each move seemed to gain when it was last looked at."""
        self._lot = random.Random(0)

    @property
    def share(self) -> float:
        """Of the work that it will do at most."""
        return self.workshop.spent / (_OVERTIME if self._rank[0] else 1)

    @property
    def _over(self) -> bool:
        return self.share >= 1 or self._rank == (0, 0)

    def run(self) -> None:
        self._take_stock()
        idle = 0
        while idle < _PATIENCE and not self._over:
            before = self._score.shortfall
            for part in range(self.workshop.parts()):
                if not self._over:
                    self._improve(self.workshop.moves(self._plan, part))
            idle = 0 if self._take_stock() else idle + 1
            if self._score.good:
                self._price = min(1.4 * self._price, _MOST_PRICE)
            elif self._score.shortfall > _SLOW * before:
                self._price = max(self._price / 1.7, _LEAST_PRICE)
            self._care = min(1 + int(_MOST_CARE * self.workshop.spent), _MOST_CARE)

    def _take_stock(self) -> bool:
        """On fresh dice, since the plan was chosen to suit the last. Gives whether it is the best yet."""
        size = self.workshop.size(self._plan)
        self._dice += 1
        self._settle(self._plan, self._care)
        if self._score.shortfall < _NEARLY and (0, size) < self._rank:
            self._dice += 1
            self._settle(self._plan, _CONFIRMING_CARE)
        score = self._score
        if better := (rank := (0 if score.good else score.shortfall, size)) < self._rank:
            self.best, self._rank = self._plan, rank
        self._settle(self._plan, self._care)
        return better

    def _settle(self, plan: Plan, care: int) -> None:
        self._plan, self._score = plan, self.workshop.settle(plan, self._dice, care, self.spread)
        self.show(self.best, not self._rank[0])

    def _improve(self, moves: Iterable[Move]) -> None:
        """Each look is closer than the last, and given to the most promising only."""
        plans = {with_move(self._plan, move): move for move in moves}
        plans.pop(self._plan, None)
        reach = {move: len({*plan} ^ {*self._plan}) for plan, move in plans.items()}
        large = self._drawn([move for move in reach if reach[move] > _SMALL])
        small = [move for move in reach if reach[move] <= _SMALL]
        far = self._score.shortfall > _FAR
        if self._score.shortfall:
            self._try(self._ranked(large, Look.GLANCE)[:_KEPT])
        if not far:
            self._try(self._surveyed(small))

    def _try(self, moves: Sequence[Move]) -> None:
        tries = _TRIED
        for move in self._ranked(moves, Look.CLOSER):
            if not tries or self._seen[move] < -self._price:
                break
            if with_move(self._plan, move) != self._plan and self._ranked([move], Look.CLOSEST):
                if self._seen[move] > 0:
                    self._settle(with_move(self._plan, move), self._care)
                else:
                    tries -= 1

    def _surveyed(self, moves: Sequence[Move]) -> list[Move]:
        """The best of many small moves, alone and together.

        What one does is lost among the dice. So each trial makes several, drawn by lot, and tells of them all.
        """
        workshop, plan = self.workshop, self._plan
        moves = [move for move in moves if workshop.allows(with_move(plan, move))]
        if not self._score.shortfall:
            moves = [move for move in moves if len(with_move(plan, move)) <= len(plan)]
        each = max(1, min(_BUNDLE, len(moves) // 8))
        bundles: list[list[Move]] = []
        for _ in range(_SURVEYS):
            drawn = sorted(moves, key=lambda _: self._lot.random())
            bundles += [drawn[first : first + each] for first in range(0, len(drawn), each)]
        scores = workshop.scores([with_move(plan, chain(*bundle)) for bundle in bundles], Look.GLANCE, self.spread)
        losses: dict[Move, list[float]] = {move: [] for move in moves}
        for bundle, score in zip(bundles, scores, strict=True):
            for move in bundle:
                losses[move].append(score.shortfall + self._price * score.strain)
        ranked = sorted(moves, key=lambda m: fmean(losses[m]) + self._price * workshop.size(with_move(plan, m)))
        return [*ranked[: _KEPT // 2], *(tuple(chain(*ranked[:count])) for count in (2, 3, 5))]

    def _drawn(self, moves: list[Move]) -> list[Move]:
        """Those that seemed best before, and others by lot."""
        known = sorted((move for move in moves if self._seen.get(move, 0) > 0), key=lambda move: -self._seen[move])
        favourites = dict.fromkeys(known[: _GLANCED_AT // 4])
        others = sorted((move for move in moves if move not in favourites), key=lambda _: self._lot.random())
        return [*favourites, *others][:_GLANCED_AT]

    def _ranked(self, moves: Sequence[Move], look: Look) -> list[Move]:
        """Those that are allowed, the most gainful first."""
        workshop = self.workshop
        plans = {move: plan for move in moves if workshop.allows(plan := with_move(self._plan, move))}
        now = self._cost(self._plan, self._score)
        for (move, plan), score in zip(
            plans.items(), workshop.scores([*plans.values()], look, self.spread), strict=True
        ):
            self._seen[move] = now - self._cost(plan, score)
        self.show(self.best, not self._rank[0])
        return sorted(plans, key=lambda move: -self._seen[move])

    def _cost(self, plan: Plan, score: Score) -> float:
        return score.shortfall + self._price * (self.workshop.size(plan) + score.strain)
