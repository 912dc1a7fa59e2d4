"""Runs side by side, each set against the first."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from forge.engine.sample import WHOLE, Counts, Estimate, Sample, finished
from forge.playtest.measures import Measure, headline, run_json
from forge.playtest.running import Run


@dataclass(frozen=True)
class Column:
    label: str
    run: Run
    figures: dict[str, Estimate]
    differences: dict[str, Estimate]
    """This run's figures less the first run's. Empty for the first."""

    def as_json(self) -> dict[str, Any]:
        return {
            "label": self.label,
            **run_json(self.run),
            "figures": {name: estimate.as_json() for name, estimate in self.figures.items()},
            "differences": {name: estimate.as_json() for name, estimate in self.differences.items()},
        }


def _win_rate(seat: int) -> Measure:
    return lambda counts: counts["wins"][seat] / WHOLE / finished(counts)


def _measures(run: Run) -> dict[str, Measure]:
    return headline(run) | {f"seat_{seat + 1}": _win_rate(seat) for seat in range(len(run.bots))}


def _differences(first: Run, other: Run) -> dict[str, Estimate]:
    """The runs share their seed, so their games are not independent: batches are left out in pairs."""
    names = ("games", "stalled", "turns", "rounds", "wins")
    pairs = zip(first.sample.batches, other.sample.batches, strict=True)
    both = Sample([{f"{side}{name}": pair[side][name] for side in (0, 1) for name in names} for pair in pairs])

    def difference(before: Measure, after: Measure) -> Estimate:
        def one_side(counts: Counts, side: int) -> Counts:
            return {name: counts[f"{side}{name}"] for name in names}

        return both.estimate(lambda counts: after(one_side(counts, 1)) - before(one_side(counts, 0)))

    baseline = _measures(first)
    return {name: difference(baseline[name], after) for name, after in _measures(other).items() if name in baseline}


def side_by_side(labels: Sequence[str], runs: Sequence[Run]) -> list[Column]:
    """The runs have the same number of games."""
    return [
        Column(
            label,
            run,
            {name: run.sample.estimate(measure).within(0) for name, measure in _measures(run).items()},
            _differences(runs[0], run) if index else {},
        )
        for index, (label, run) in enumerate(zip(labels, runs, strict=True))
    ]
