"""The figures that any game's run gives, as functions of its counts, so that each has an interval."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from forge.engine.sample import WHOLE, Counts, Estimate, finished
from forge.playtest.running import Run

Measure = Callable[[Counts], Any]

FAIR_GAP = 0.08
"""Seats are fair if the best and the worst win rate are at most this far apart."""


def rounds(counts: Counts) -> Any:
    return counts["rounds"] / finished(counts)


def minutes(run: Run) -> Measure:
    return lambda counts: counts["turns"] / finished(counts) * run.playable.game.seconds_per_turn / 60


def best_and_worst_seat(run: Run) -> tuple[int, int]:
    """Counted from 0."""
    wins = run.sample.total["wins"][: len(run.bots)]
    return int(np.argmax(wins)), int(np.argmin(wins))


def seat_gap(run: Run) -> Measure:
    best, worst = best_and_worst_seat(run)
    return lambda counts: (counts["wins"][best] - counts["wins"][worst]) / WHOLE / finished(counts)


def win_rates(run: Run) -> list[Estimate]:
    return run.sample.win_rates(len(run.bots))


def headline(run: Run) -> dict[str, Measure]:
    return {"rounds": rounds, "minutes": minutes(run), "seat_gap": seat_gap(run)}


def headline_figures(run: Run) -> dict[str, Estimate]:
    return {name: run.sample.estimate(measure).within(0) for name, measure in headline(run).items()}


def _rounds_json(run: Run) -> dict[str, float | None]:
    games, total, squares = run.sample.finished, *(int(run.sample.total[k]) for k in ("rounds", "rounds_squared"))
    if not games:
        return {"mean": None, "sd": None}
    return {"mean": total / games, "sd": math.sqrt((games * squares - total**2) / games / max(1, games - 1))}


def run_json(run: Run) -> dict[str, Any]:
    """What `simulate --json` prints."""
    playable, setup = run.playable, run.playable.setup
    own = dict(playable.game.play.figures(setup, run.sample))
    seats = [
        {"bot": bot, "win_rate": rate.value, "low": rate.low, "high": rate.high}
        for bot, rate in zip(run.bots, win_rates(run), strict=True)
    ]
    for seat, more in zip(seats, own.pop("seats", ()), strict=False):
        seat.update(more)
    return {
        "track": setup.name,
        "game": playable.game.key,
        "fingerprint": setup.fingerprint,
        "rules": setup.rules.unusual(),
        "games": run.games,
        "players": setup.players,
        "seed": run.seed,
        "stalled": run.stalled,
        "first_stall": run.stall and {"game": run.stall.game, playable.game.section: run.stall.section},
        "turns": int(run.sample.total["turns"]),
        "play_seconds": round(run.seconds, 6),
        "rounds": _rounds_json(run),
        "minutes": run.sample.estimate(minutes(run)).as_json() | {"seconds_per_turn": playable.game.seconds_per_turn},
        "seats": seats,
        **own,
    }
