"""Rallye Raid: a desert rally, found by roadbook on a board that hides the route."""

from pathlib import Path
from types import MappingProxyType

from forge.game import Designing, Game, Lab, Play, Printing, Wayfinding
from forge.games.rally.track import rally, summary
from forge.games.rally.track.checks import review
from forge.games.rally.track.rally import Rally, RallyTrack
from forge.games.rally.track.schema import RallyFile
from forge.workshop import Mending


class RallyeRaid(Game[RallyFile, RallyTrack, Rally]):
    title = "Rallye Raid"
    showcase = "sahara"
    section = "stage"
    bots = ("novice", "plain", "eager", "tactical")
    playouts = 200
    wordy = MappingProxyType({"roadbook": ("notes",), "bordkarte": (), "scoresheet": ()})
    seconds_per_turn = 15
    scores_points = True
    mends_new = True
    schema = RallyFile

    read = staticmethod(rally.read)
    offers = staticmethod(rally.offers)
    choose = staticmethod(rally.choose)
    review = staticmethod(review)
    facts = staticmethod(summary.facts)
    summary = staticmethod(summary.summary)

    def template(self, kind: str, origin: str | None, file: Path) -> tuple[bytes, str]:
        from forge.games.rally.track.landscapes.setting import landscape_text

        return landscape_text(origin or "desert").encode(), f"forge build --landscape {file}"

    @property
    def play(self) -> Play[Rally]:
        from forge.games.rally import playing

        return playing

    @property
    def lab(self) -> Lab[Rally]:
        from forge.games.rally import lab

        return lab

    @property
    def wayfinding(self) -> Wayfinding[Rally]:
        from forge.games.rally.lab import lost

        return lost

    @property
    def printing(self) -> Printing[Rally]:
        from forge.games.rally import printing

        return printing

    @property
    def designing(self) -> Designing[Rally]:
        from forge.games.rally.designing import RallyDesigning

        return RallyDesigning()

    @property
    def mending(self) -> Mending[Rally]:
        from forge.games.rally import mending

        return mending


GAME = RallyeRaid()
