"""Counts from many games, and estimates with their sampling error."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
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
        return self.value - Z_FINDING * self.error > bound

    def below(self, bound: float) -> bool:
        return self.value + Z_FINDING * self.error < bound

    def minus(self, other: "Estimate") -> "Estimate":
        """The difference from an independent estimate."""
        return normal(self.value - other.value, math.hypot(self.error, other.error))

    def times(self, factor: float) -> "Estimate":
        return Estimate(*(number * factor for number in self))

    def within(self, least: float, most: float = math.inf) -> "Estimate":
        """With its interval cut to the values that the figure can have."""
        return self._replace(low=max(self.low, least), high=min(self.high, most))

    def as_json(self) -> dict[str, float | None]:
        """Null stands for what the games cannot tell."""
        numbers = {"value": self.value, "low": self.low, "high": self.high}
        return {key: round(number, 6) if math.isfinite(number) else None for key, number in numbers.items()}


def normal(value: float, error: float, spread: float = Z95) -> Estimate:
    return Estimate(value, value - spread * error, value + spread * error, error)


def student(freedom: int) -> float:
    """The standard errors that span 95% of Student's t: exact to 2 degrees of freedom, then Fisher's series."""
    if freedom < 3:
        return (math.inf, 12.7062, 4.30265)[max(0, freedom)]
    return Z95 + 2.37227 / freedom + 2.8225 / freedom**2 + 2.55585 / freedom**3 + 1.58953 / freedom**4


def wilson(successes: float, trials: int) -> Estimate:
    if not trials:
        return Estimate(0, 0, 1, math.inf)
    rate, weight = successes / trials, Z95**2 / trials
    centre = (rate + weight / 2) / (1 + weight)
    half = Z95 * math.sqrt(rate * (1 - rate) / trials + weight / (4 * trials)) / (1 + weight)
    return Estimate(rate, max(0.0, centre - half), min(1.0, centre + half), half / Z95)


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
        return [mean.within(0) for mean in self.estimates(lambda counts: counted(counts) / finished(counts))]

    def per_game(self, name: str) -> list[Estimate]:
        return self.estimates(lambda counts: counts[name] / finished(counts))

    def win_rates(self, players: int) -> list[Estimate]:
        return [wilson(int(shares) / WHOLE, self.finished) for shares in self.total["wins"][:players]]
