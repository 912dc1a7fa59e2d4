"""Smash! Race with its seats taken: the rules and the bots, run together. This module fulfils `forge.game.Play`."""

from collections.abc import Sequence

from forge.engine.recording import Mode
from forge.game import EXPERT, Played, Simulator
from forge.games.smash.playing.figures import figures, listings
from forge.games.smash.playing.ongoing import Ongoing
from forge.games.smash.playing.racing import Job
from forge.games.smash.playing.runner import Runner
from forge.games.smash.playing.story import story
from forge.games.smash.track.race import Race

__all__ = ["figures", "listings", "simulator", "start", "story"]


def start(setup: Race, bots: Sequence[str], seed: int, game: int) -> Ongoing:
    return Ongoing(Runner(setup, bots, Mode.OFF), bots, seed, game)


def simulator(setup: Race, bots: Sequence[str], detail: bool) -> Simulator:
    runner = Runner(setup, bots, Mode.COUNT if detail else Mode.OFF, many_races=True)
    if not any(bot.startswith(EXPERT) for bot in bots):
        return lambda seed, first, count: runner.counted(runner.run(Job.RACES, seed, first, count))
    thinker = Runner(setup, bots, Mode.OFF, many_races=True)

    def with_experts(seed: int, first: int, count: int) -> Played:
        """A race is counted once all their choices are known."""
        stalled = runner.run(Job.RACES, seed, first, 0)
        for game in range(first, first + count):
            runner.answer(Ongoing(thinker, bots, seed, game).answers)
            stall = runner.run(Job.RACES, seed, game, 1)
            stalled = stalled or stall
        return runner.counted(stalled)

    return with_experts
