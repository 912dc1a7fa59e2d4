"""How a track plays: its odds after each edit."""

from forge.playtest.measures import FAIR_GAP, run_json
from forge.playtest.report import Report
from forge.playtest.running import play
from forge.studio.asking import AboutTrack, Json
from forge.studio.folder import Folder
from forge.studio.jobs import Job, job_route
from forge.studio.pictures import STYLE
from forge.studio.studios import studio_of

_PILOT_GAMES = 40
_TURNS = 3_000_000
"""About so many are played after an edit. Counting turns, not seconds, gives one answer on any machine."""
_GAMES = (8000, 4000, 2000, 1000, 400, 200)
"""Few sizes, so that the runs before and after an edit mostly share their dice."""
_IN_THE_PAGE = {
    "Run forge mend": "Press Mend",
    "with forge suggest": "with Suggest stages",
    "forge preview shows": "The layer Chip costs shows",
    "set the versions side by side with forge compare": "watch the odds",
    "forge tune looks": "'forge tune' in a terminal looks",
    "To watch it:": "To watch it, in a terminal:",
}
"""The report's advice names commands. The page has its own ways to do most of them."""


def in_the_page(advice: str) -> str:
    for command, way in _IN_THE_PAGE.items():
        advice = advice.replace(command, way)
    return advice


def _seats(report: Json) -> str:
    """By the report's own tests."""
    if any(finding["code"] == "unfair-seats" for finding in report["findings"]):
        return "Unfair"
    return "Fair" if (high := report["seat_gap"]["high"]) is not None and high <= FAIR_GAP else "Borderline"


def odds(folder: Folder, ask: AboutTrack, job: Job) -> Json:
    playable = ask.playable(folder)
    turns = run_json(play(playable, _PILOT_GAMES, jobs=1, detail=True, progress=job))["turns"] / _PILOT_GAMES
    games = next((games for games in _GAMES if games * turns <= _TURNS), _GAMES[-1])
    run = play(playable, games, detail=True, progress=job)
    figures, report = run_json(run), Report(run, [], STYLE).as_json()
    studio = studio_of(folder.open(ask.track).now().checked(ask.choice))
    return {
        **{name: figures[name] for name in ("games", "stalled", "seats", "minutes")},
        "seat_gap": report["seat_gap"],
        "verdict": _seats(report),
        "findings": [finding | {"advice": in_the_page(finding["advice"])} for finding in report["findings"]],
        "fair_gap": FAIR_GAP,
        **(studio.layers(report) if studio and run.sample.finished else {"heats": [], "sections": []}),
    }


ROUTES = [job_route("odds", odds)]
