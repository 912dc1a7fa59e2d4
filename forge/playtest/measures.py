"""The figures that any game's run gives, each with its interval."""

import math
from typing import Any

import numpy as np

from forge.engine.sample import Estimate
from forge.playtest.running import Run

FAIR_GAP = 0.08
"""Seats are fair if the best and the worst win rate are at most this far apart."""


def rounds(run: Run) -> Estimate:
    return run.sample.per_game("rounds")[0].within(1)


def minutes(run: Run) -> Estimate:
    return run.sample.per_game("turns")[0].times(run.playable.game.seconds_per_turn / 60)


def best_and_worst_seat(run: Run) -> tuple[int, int]:
    """Counted from 0."""
    wins = run.sample.total["wins"][: len(run.bots)]
    return int(np.argmax(wins)), int(np.argmin(wins))


def seat_gap(run: Run) -> Estimate:
    return run.sample.seat_gap(len(run.bots))


def win_rates(run: Run) -> list[Estimate]:
    return run.sample.win_rates(len(run.bots))


def headline_figures(run: Run) -> dict[str, Estimate]:
    return {"rounds": rounds(run), "minutes": minutes(run), "seat_gap": seat_gap(run)}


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
        "minutes": minutes(run).as_json() | {"seconds_per_turn": playable.game.seconds_per_turn},
        "seats": seats,
        **own,
    }
