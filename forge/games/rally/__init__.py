"""Rallye Raid: a desert rally, found by roadbook on a board that hides the route."""

from collections.abc import Mapping, Sequence

from forge.draw.style import Words
from forge.game import Designing, Game, Lab, Play, Printing, Wayfinding
from forge.games.rally.track import rally, summary
from forge.games.rally.track.checks import review
from forge.games.rally.track.rally import Rally, RallyTrack
from forge.games.rally.track.schema import RallyFile


class RallyeRaid:
    key = "rally"
    title = "Rallye Raid"
    showcase = "sahara"
    section = "stage"
    bots: Sequence[str] = ("novice", "plain", "eager", "tactical")
    playouts = 200
    match_options: Sequence[str] = ("navigate",)
    seconds_per_turn = 15
    scores_points = True
    dealt = ""
    sizes: Mapping[str, str] = {
        "stages": "How many stages a rally has, 1 to 50.",
        "dots": "About how many dots a rally's board has, 30 to 12,000.",
        "steps": "About how many steps each stage has, 6 to 1,000.",
    }
    schema = RallyFile

    read = staticmethod(rally.read)
    offers = staticmethod(rally.offers)
    choose = staticmethod(rally.choose)
    review = staticmethod(review)
    facts = staticmethod(summary.facts)
    summary = staticmethod(summary.summary)

    def dealt_names(self, setup: Rally, words: Words) -> Mapping[str, str]:
        return {}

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
        from forge.games.rally import designing

        return designing


GAME: Game[RallyFile, RallyTrack, Rally] = RallyeRaid()
