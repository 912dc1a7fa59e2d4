"""Smash! Race: a combat race round a scrapyard, by Fabrizio Gualdoni."""

from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType

from forge.diagnostics import UsageError
from forge.draw.style import Words
from forge.game import Designing, Game, Lab, Play, Printing
from forge.games.smash.track import race, summary
from forge.games.smash.track.checks import review
from forge.games.smash.track.race import Race, SmashTrack
from forge.games.smash.track.schema import STANDARD, SmashFile
from forge.workshop import Mending


class SmashRace(Game[SmashFile, SmashTrack, Race]):
    title = "Smash! Race"
    showcase = "scrapyard"
    section = "circuit"
    bots = ("plain", "random", "tactical")
    playouts = 400
    wordy = MappingProxyType({"cards": ("text",), "drivers": (), "pieces": (), "scoresheet": ()})
    seconds_per_turn = 30
    dealt = "vehicle"
    schema = SmashFile

    read = staticmethod(race.read)
    choose = staticmethod(race.choose)
    offers = staticmethod(race.offers)
    review = staticmethod(review)
    facts = staticmethod(summary.facts)
    summary = staticmethod(summary.summary)

    def dealt_names(self, setup: Race, words: Words) -> Mapping[str, str]:
        from forge.games.smash.printing.wording import vehicle_name

        return {vehicle.id: vehicle_name(vehicle, words) for vehicle in setup.vehicles}

    def template(self, kind: str, origin: str | None, file: Path) -> tuple[bytes, str]:
        from forge.games.smash.designing.starters import KEYS, starter

        if origin not in (None, STANDARD):
            raise UsageError(f"There is no bundled table '{origin}'. Leave out --from.")
        return starter(kind, file), f"write '{KEYS[kind]}: {file.name}' under 'graph' in a track beside it"

    @property
    def play(self) -> Play[Race]:
        from forge.games.smash import playing

        return playing

    @property
    def lab(self) -> Lab[Race]:
        from forge.games.smash import lab

        return lab

    @property
    def printing(self) -> Printing[Race]:
        from forge.games.smash import printing

        return printing

    @property
    def designing(self) -> Designing[Race]:
        from forge.games.smash.designing import SmashDesigning

        return SmashDesigning()

    @property
    def mending(self) -> Mending[Race]:
        from forge.games.smash import mending

        return mending


GAME = SmashRace()
