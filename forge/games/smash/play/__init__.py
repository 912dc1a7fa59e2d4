"""Smash! Race, played by compiled rules. This module fulfils `forge.game.Play`."""

import threading
from collections.abc import Sequence

from forge.game import Played, Simulator
from forge.games.smash.play.events import Mode
from forge.games.smash.play.figures import figures, listings
from forge.games.smash.play.replaying import replay
from forge.games.smash.play.runner import Runner
from forge.games.smash.race import Race

__all__ = ["figures", "listings", "replay", "simulator"]


def simulator(setup: Race, bots: Sequence[str], detail: bool) -> Simulator:
    threads = threading.local()

    def simulate(seed: int, first: int, count: int) -> Played:
        if not hasattr(threads, "runner"):
            threads.runner = Runner(setup, bots, Mode.COUNT if detail else Mode.OFF)
        runner: Runner = threads.runner
        return runner.races(seed, first, count)

    return simulate
