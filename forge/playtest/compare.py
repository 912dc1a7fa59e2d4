"""Runs side by side, each set against the first."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from forge.engine.sample import WHOLE, Z95, Counts, Estimate, Sample, finished, normal, student
from forge.playtest.measures import headline_figures, run_json, seat_gap, win_rates
from forge.playtest.running import Run


@dataclass(frozen=True)
class Contender:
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


def _figures(run: Run) -> dict[str, Estimate]:
    return headline_figures(run) | {f"seat_{seat}": rate for seat, rate in enumerate(win_rates(run), 1)}


def _differences(first: Run, other: Run) -> dict[str, Estimate]:
    """The runs share their seed, so their games are not independent: batches are left out in pairs."""
    runs, names = (first, other), ("games", "stalled", "turns", "rounds", "wins")
    pairs = zip(first.sample.batches, other.sample.batches, strict=True)
    both = Sample([{f"{side}{name}": pair[side][name] for side in (0, 1) for name in names} for pair in pairs])

    def differences(counted: Callable[[Counts, Run], Any]) -> list[Estimate]:
        def mean(counts: Counts, side: int) -> Any:
            own = {name: counts[f"{side}{name}"] for name in names}
            return counted(own, runs[side]) / finished(own)

        # Games that nearly all came out alike do not prove that the next will, so they get room for a few that do not.
        found = both.estimates(lambda counts: mean(counts, 1) - mean(counts, 0))
        spread = student(len(both.batches) - 1)
        return [normal(one.value, math.hypot(one.error, Z95 / first.games), spread) for one in found]

    seats = differences(lambda counts, _: counts["wins"] / WHOLE)[: min(len(run.bots) for run in runs)]
    return {
        "rounds": differences(lambda counts, _: counts["rounds"])[0],
        "minutes": differences(lambda counts, run: counts["turns"] * run.playable.game.seconds_per_turn / 60)[0],
        "seat_gap": seat_gap(other).minus(seat_gap(first)).within(-1, 1),
        **{f"seat_{seat}": found.within(-1, 1) for seat, found in enumerate(seats, 1)},
    }


def side_by_side(labels: Sequence[str], runs: Sequence[Run]) -> list[Contender]:
    """The runs have the same number of games."""
    return [
        Contender(label, run, _figures(run), _differences(runs[0], run) if index else {})
        for index, (label, run) in enumerate(zip(labels, runs, strict=True))
    ]
