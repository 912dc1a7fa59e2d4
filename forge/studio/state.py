"""A track as the page shows it: its drawing, its problems, its rule options and its history."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from forge.checking import Checked
from forge.diagnostics import UsageError
from forge.game import EXPERT, MAX_PLAYERS, AnyGame
from forge.studio.asking import AboutTrack, Json
from forge.studio.document import OpenFile, Version
from forge.studio.pictures import STYLE
from forge.studio.studios import studio_of
from forge.track.schema import Options

_MOST_PROBLEMS = 200
_MOST_BROKEN_LINES = 8


def state_of(document: OpenFile, ask: AboutTrack) -> Json:
    with document.lock:
        version = document.now()
        history = {
            "undo": document.done[-1].label if document.done else None,
            "redo": document.undone[-1].label if document.undone else None,
            "overwritten": document.overwritten,
        }
    try:
        checked = version.checked(ask.choice)
    except UsageError:  # The variant has gone from the file.
        checked = version.checked(replace(ask.choice, variant=None))
    shown = checked if checked.game else readable_part(version)
    return {
        "track": document.name,
        "bundled": document.bundled,
        "revision": version.revision,
        "ok": checked.ok,
        "tables": list(range(2, MAX_PLAYERS + 1)),
        "editable": shown is checked and studio_of(checked) is not None,
        "problems": list(_problems(checked, shown)),
        **history,
        **_track(shown),
    }


def readable_part(version: Version) -> Checked:
    """All of it or, of a file that is not valid YAML, the rest once the lines at fault are left out."""

    def broken_line(candidate: Version) -> int | None:
        checked = candidate.checked()
        place = checked.diagnostics[0].place if checked.source.data is None else None
        return place.line if place else None

    def without(candidate: Version, line: int) -> Version:
        lines = candidate.content.split(b"\n")
        return replace(candidate, content=b"\n".join([*lines[: line - 1], b"", *lines[line:]]))

    for _ in range(_MOST_BROKEN_LINES):
        if not (line := broken_line(version)):
            break
        # A bracket that is left open shows only on the next line that holds anything.
        earlier = enumerate(version.content.split(b"\n")[: line - 1], 1)
        filled = [number for number, text in earlier if text.partition(b"#")[0].strip()]
        tries = [without(version, number) for number in (line, *filled[-1:])]
        version = max(tries, key=lambda candidate: broken_line(candidate) or len(candidate.content))
    return version.checked()


def _problems(checked: Checked, shown: Checked) -> Iterator[Json]:
    studio = studio_of(shown)
    made = studio.spots(shown) if studio and checked.diagnostics else {}
    for found in checked.diagnostics[:_MOST_PROBLEMS]:
        own = found.place is None or found.place.file == str(checked.source.path)
        yield found.as_json() | {
            "file": found.place and Path(found.place.file).name,
            "source": found.place.source.strip()[:200] if found.place else "",
            "spots": found.spots or (made.get(found.at[:2], ()) if own else ()),
        }


def _track(checked: Checked) -> Json:
    game, setup, studio = checked.game, checked.setup, studio_of(checked)
    if not (game and setup):
        return {"game": None, "name": checked.source.path and checked.source.path.stem, "drawing": None}
    graph = checked.track.file.graph
    rules: type = type(graph.rules)
    values = graph.rules.model_dump(mode="json")
    return {
        "game": {
            "key": game.key,
            "title": game.title,
            "section": game.section,
            "bots": [*game.bots, *[EXPERT] * bool(game.playouts)],
            "usual_bot": game.bots[-1],
        },
        "mendable": _mendable(game),
        "name": setup.name,
        "logo": graph.logo and Path(graph.logo).name,
        "board": graph.board,
        "variants": list(setup.variants),
        "sections": game.offers(checked.track),
        "rules": [option | {"value": values[option["name"]]} for option in _options(rules)],
        "drawing": studio and studio.drawing(checked, STYLE),
    }


def _mendable(game: AnyGame) -> Json | None:
    try:
        mending = game.mending
    except UsageError:
        return None
    return {"all": mending.KINDS, "usual": mending.USUAL, "off_board": mending.OFF_BOARD}


@cache
def _options(rules: type[Options]) -> list[dict[str, Any]]:
    """Each with its description, default, and choices or limits."""
    return [{"name": name, **field} for name, field in rules.model_json_schema()["properties"].items()]
