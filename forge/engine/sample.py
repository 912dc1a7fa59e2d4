"""Counts from many games, and estimates with their sampling error."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np

Counts = dict[str, Any]
"""Arrays of whole numbers by name, summed over games. Every game gives the fields of `tally.Tally`."""

WHOLE = 840
"""One win in shares: any of 1 to 8 winners split it evenly."""
Z95 = 1.959964
Z_FINDING = 3.5
"""Standard errors that make a difference a finding. A report looks at hundreds of figures, so 2 is too few."""


class Estimate(NamedTuple):
    """A figure, its 95% interval and its standard error."""

    value: float
    low: float
    high: float
    error: float

    def above(self, bound: float) -> bool:
        return self.low > bound and self.value - Z_FINDING * self.error > bound

    def below(self, bound: float) -> bool:
        return self.high < bound and self.value + Z_FINDING * self.error < bound

    def minus(self, other: "Estimate") -> "Estimate":
        """The difference from an independent estimate."""
        return normal(self.value - other.value, math.hypot(self.error, other.error))

    def times(self, factor: float) -> "Estimate":
        low, high = sorted((self.low * factor, self.high * factor))
        return Estimate(self.value * factor, low, high, self.error * abs(factor))

    def within(self, least: float, most: float = math.inf) -> "Estimate":
        """Cut to the values that the figure can have."""
        value, low, high = (min(max(number, least), most) for number in self[:3])
        return Estimate(value, low, high, self.error)

    def as_json(self) -> dict[str, float | None]:
        """Null stands for what the games cannot tell."""
        numbers = {"value": self.value, "low": self.low, "high": self.high}
        return {key: round(number, 6) if math.isfinite(number) else None for key, number in numbers.items()}


UNKNOWN = Estimate(math.nan, math.nan, math.nan, math.nan)


def normal(value: float, error: float, spread: float = Z95) -> Estimate:
    return Estimate(value, value - spread * error, value + spread * error, error)


def student(freedom: int) -> float:
    """The standard errors that span 95% of Student's t: exact to 2 degrees of freedom, then Fisher's series."""
    if freedom < 3:
        return (math.inf, 12.7062, 4.30265)[max(0, freedom)]
    return Z95 + 2.37227 / freedom + 2.8225 / freedom**2 + 2.55585 / freedom**3 + 1.58953 / freedom**4


def wilson(successes: float, trials: float, spread: float = Z95) -> Estimate:
    if not trials:
        return Estimate(0, 0, 1, math.inf)
    rate, weight = successes / trials, spread**2 / trials
    centre = (rate + weight / 2) / (1 + weight)
    half = spread * math.sqrt(rate * (1 - rate) / trials + weight / (4 * trials)) / (1 + weight)
    return Estimate(rate, min(max(0.0, centre - half), rate), max(min(1.0, centre + half), rate), half / spread)


def widest_gap(wins: Sequence[float], games: Sequence[int], meeting: float = 1) -> Estimate:
    """The best of some rivals' win rates less the worst. Each meets a given other in the share `meeting` of its games.

    Chance alone makes one of equal rivals the best and one the worst, so the low end holds for all pairs at once
    (Šidák). The high end has only to hold for the pair that truly lies furthest apart.
    """
    rivals = sorted((won / played, played) for won, played in zip(wins, games, strict=True) if played)
    if len(rivals) < 2:
        return Estimate(0, 0, 0, 0) if len(wins) == 1 else UNKNOWN
    pairs = list(permutations(rivals, 2))
    for_all = NormalDist().inv_cdf((1 + 0.95 ** (2 / len(pairs))) / 2)

    def least_lead(pair: Sequence[tuple[float, int]], spread: float) -> float:
        """Newcombe's bound from two Wilson intervals. What one rival wins, the other cannot."""
        one, other = (wilson(rate * played, played, spread) for rate, played in pair)
        both, neither = one.value * other.value, (1 - one.value) * (1 - other.value)
        opposed = meeting * (math.sqrt(both / neither) if both < neither else 1)
        down, up = one.value - one.low, other.high - other.value
        return one.value - other.value - math.sqrt(down**2 + up**2 + 2 * opposed * down * up)

    gap, low = rivals[-1][0] - rivals[0][0], max(least_lead(pair, for_all) for pair in pairs)
    high = max(-least_lead(pair, Z95) for pair in pairs) if len(rivals) == len(wins) else 1
    return Estimate(gap, low, high, max(gap - low, high - gap) / Z95).within(0, 1)


def _never_negative(mean: Estimate, games: int) -> Estimate:
    """A rare thing varies the more, the commoner it is, so the high end is that of a Poisson score interval.

    Games that all agree do not prove that the next will: it keeps the room that Wilson's gives to what never happened.
    """
    if not games:
        return UNKNOWN
    reach, unseen = mean.high - mean.value, Z95**2 / games
    if math.isinf(reach):
        return mean.within(0)
    lean = reach**2 / mean.value / 2 if mean.value else 0
    low, high = mean.value - max(reach, unseen), mean.value + max(lean + math.hypot(reach, lean), unseen)
    return Estimate(mean.value, low, high, max(mean.error, unseen / Z95)).within(0)


def finished(counts: Counts) -> Any:
    return counts["games"] - counts["stalled"]


@dataclass(frozen=True)
class Sample:
    """Games in a few batches. The spread between batches gives any figure an interval at no cost a game."""

    batches: Sequence[Counts]

    @cached_property
    def total(self) -> Counts:
        return {name: sum(batch[name] for batch in self.batches) for name in self.batches[0]}

    @cached_property
    def _without_each(self) -> list[Counts]:
        return [{name: self.total[name] - batch[name] for name in batch} for batch in self.batches]

    @property
    def finished(self) -> int:
        return int(finished(self.total))

    def estimates(self, figures: Callable[[Counts], Any]) -> list[Estimate]:
        """Each of an array of figures, by the jackknife over batches. A division by zero gives nan."""
        count = len(self.batches)
        with np.errstate(all="ignore"):
            values = np.ravel(figures(self.total))
            others = np.array([np.ravel(figures(counts)) for counts in self._without_each], float)
            errors = np.sqrt((count - 1) * others.var(axis=0)) if count > 1 else np.full(len(values), np.inf)
        spread = student(count - 1)
        return [normal(float(value), float(error), spread) for value, error in zip(values, errors, strict=True)]

    def estimate(self, figure: Callable[[Counts], Any]) -> Estimate:
        return self.estimates(figure)[0]

    def means(self, counted: Callable[[Counts], Any]) -> list[Estimate]:
        """How often a game sees each of some things that are counted."""
        means = self.estimates(lambda counts: counted(counts) / finished(counts))
        return [_never_negative(mean, self.finished) for mean in means]

    def mean(self, counted: Callable[[Counts], Any]) -> Estimate:
        return self.means(counted)[0]

    def per_game(self, name: str) -> list[Estimate]:
        return self.means(lambda counts: counts[name])

    def shares(self, part: Callable[[Counts], Any], whole: Callable[[Counts], Any]) -> list[Estimate]:
        """Events of one game hang together, so these are Wilson intervals for as many trials as the spread is worth."""
        spread = student(len(self.batches) - 1)

        def share(found: Estimate, trials: int) -> Estimate:
            if not trials:
                return UNKNOWN
            if not math.isfinite(found.error):
                return Estimate(found.value, 0, 1, math.inf)
            variance = found.value * (1 - found.value)
            worth = min(trials, variance / found.error**2) if variance and found.error else trials
            return wilson(found.value * worth, worth, spread)._replace(value=found.value)

        found = self.estimates(lambda counts: np.minimum(part(counts) / whole(counts), 1))
        return list(map(share, found, np.broadcast_to(whole(self.total), len(found)).tolist()))

    def win_rates(self, players: int) -> list[Estimate]:
        return [wilson(int(shares) / WHOLE, self.finished) for shares in self.total["wins"][:players]]

    def seat_gap(self, players: int) -> Estimate:
        """The best seat's win rate less the worst's. One batch is enough."""
        return widest_gap((self.total["wins"][:players] / WHOLE).tolist(), [self.finished] * players)
