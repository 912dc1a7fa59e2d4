"""Smash! Race, played by compiled rules. This module fulfils `forge.game.Play`."""

from collections.abc import Sequence

from forge.engine.recording import Mode
from forge.game import Simulator
from forge.games.smash.play.figures import figures, listings
from forge.games.smash.play.replaying import replay
from forge.games.smash.play.runner import Runner
from forge.games.smash.track.race import Race

__all__ = ["figures", "listings", "replay", "simulator"]


def simulator(setup: Race, bots: Sequence[str], detail: bool) -> Simulator:
    return Runner(setup, bots, Mode.COUNT if detail else Mode.OFF).races
