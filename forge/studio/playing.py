"""Games on screen. A game is its seats, its seed and its choices, which the page sends whole each time."""

import json
import threading
from contextlib import AbstractContextManager
from typing import Annotated, Literal

from pydantic import Field

from forge.diagnostics import UsageError
from forge.game_folders import own_flags
from forge.playtest.logbook import log_game, logbook_path
from forge.playtest.match import Match
from forge.playtest.running import MAX_SEED, announcing_compiles, start_match
from forge.playtest.seating import seated
from forge.studio.asking import AboutTrack, Json, route
from forge.studio.folder import Folder
from forge.studio.jobs import Job, job_route
from forge.studio.keeping import Kept, Turning, keeping
from forge.studio.studios import studio_of
from forge.studio.telling import Teller

_KEPT = 64
_LATELY: dict[tuple[str, str], Match] = {}
"""Matches by their table and their choices, so that bots do not think every turn through again."""
_PLAYING = threading.Lock()


class ScreenGame(AboutTrack):
    bots: list[Annotated[str, Field(pattern=r"^\w+$")] | None]
    seed: Annotated[int, Field(ge=0, le=MAX_SEED)]
    navigate: bool = False
    history: list[Json] = Field(default_factory=list)
    fingerprint: str | None = None
    """Of the track when the game began."""
    viewer: int | None = None

    def match(self, folder: Folder, taken: int | None = None) -> Match:
        """After so many of its choices."""
        playable, history = self.playable(folder), self.history[:taken]
        if self.fingerprint not in (None, playable.setup.fingerprint):
            raise UsageError("The track has changed since this game began. Undo that, or begin a new game.")
        revision = folder.open(self.track).now().revision
        table = revision + self.model_dump_json(exclude={"history", "fingerprint", "viewer"})
        with _PLAYING:
            if (match := _LATELY.pop((table, json.dumps(history)), None)) is None:
                if before := _LATELY.get((table, json.dumps(history[:-1]))):
                    (match := before.copy()).choose(history[-1])
                else:
                    options = self.model_dump(include=set(own_flags("play", playable.game.key)))
                    seats = seated(playable, self.bots, callers=True)
                    match = start_match(playable, 1, self.seed, seats, history, **options)
            _LATELY[table, json.dumps(history)] = match
            if len(_LATELY) > _KEPT:
                del _LATELY[next(iter(_LATELY))]
            return match.copy()


class Forget(AboutTrack):
    what: Literal["game", "turnings"]


def _keeping(folder: Folder, ask: AboutTrack) -> AbstractContextManager[Kept]:
    return keeping(folder.kept(folder.open(ask.track).name))


def _teller(folder: Folder, ask: ScreenGame, match: Match) -> Teller:
    studio = studio_of(folder.open(ask.track).now().checked(ask.choice))
    return (studio.teller if studio else Teller)(match, ask.viewer)


def play(folder: Folder, ask: ScreenGame, job: Job) -> Json:
    with announcing_compiles(job):
        match = ask.match(folder)
    turning = _teller(folder, ask, ask.match(folder, -1)).misled(ask.history[-1]) if ask.history else None
    with _keeping(folder, ask) as kept:
        if not kept.game or kept.game.get("seed") != ask.seed:
            kept.recorded = None
        elif turning and kept.game.get("history") == ask.history[:-1]:
            kept.count(Turning(**turning))
        kept.game = ask.model_dump(exclude={"track", "viewer"}) | {"fingerprint": match.playable.setup.fingerprint}
    return _teller(folder, ask, match).told() | {"kept": kept.model_dump()}


def hint(folder: Folder, ask: ScreenGame) -> Json:
    return {"choice": ask.match(folder).hint()}


def record(folder: Folder, ask: ScreenGame) -> Json:
    match = ask.match(folder)
    stem = match.playable.stem
    path = folder.out(stem, logbook_path(match.playable.setup, folder.out(stem)).name)
    with _keeping(folder, ask) as kept:
        kept.recorded = {"game": log_game(path, match.playable, match.replay()), "file": folder.name_of(path)}
    return kept.model_dump()


def recall(folder: Folder, ask: AboutTrack) -> Json:
    with _keeping(folder, ask) as kept:
        return kept.model_dump()


def forget(folder: Folder, ask: Forget) -> Json:
    with _keeping(folder, ask) as kept:
        setattr(kept, ask.what, getattr(Kept(), ask.what))
    return kept.model_dump()


ROUTES = [
    job_route("play", play),
    route("POST", "play/hint", hint),
    route("POST", "play/record", record),
    route("GET", "play/kept", recall),
    route("POST", "play/forget", forget),
]
