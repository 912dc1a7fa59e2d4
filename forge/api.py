"""forge from Python. A track is a path, the name of a bundled track, or a networkx graph."""

import json
import os
import warnings
from collections.abc import Iterable, Mapping
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import networkx as nx

from forge.checking import Checked, Playable, TrackLike, check, game_of, track_path, track_source
from forge.diagnostics import InputError, Severity, UsageError, error, has_errors
from forge.files import write_bytes
from forge.game import Choice, Json, refuse_foreign
from forge.game_folders import FlagGroup, own_flags
from forge.playtest import JUDGING_GAMES, running
from forge.playtest.match import Match
from forge.playtest.measures import run_json
from forge.playtest.running import QUIET, SEED, Progress
from forge.playtest.seating import Bots, seated
from forge.reading.attributes import read_attributes
from forge.track.graphs import AnyGraph, files_outside, graph_of, node_link
from forge.track.schema import AnyTrackFile
from forge.track.writing import track_text

if TYPE_CHECKING:
    from forge.kit.building import Built, Playtest
    from forge.kit.exports import Exported
    from forge.kit.order import Order
    from forge.playtest.mending import Mended


def load(path: str | PathLike[str], *, root: str | PathLike[str] | None = None) -> "nx.DiGraph[str]":
    """A track file as a graph, with its ids as text. Routes need not be sound: `validate` judges those."""
    source = track_source(path, root)
    try:
        game = game_of(source)
    except InputError:
        game = None
    file, problems = read_attributes(game.schema if game else AnyTrackFile, source)
    if game and file and source.root.named:
        # A graph is trusted, so what its files name in turn must be looked at now.
        problems += (found for found in game.read(file, "")[1] if found.code == "outside-root")
    graph, lost = graph_of(file) if file else (None, [])
    if graph is None or has_errors(problems := [*source.diagnostics, *problems, *lost]):
        raise InputError(*map(source.locate, problems))
    return graph


def save(graph: AnyGraph, path: str | PathLike[str]) -> None:
    """Write a track file, with numpy positions and tuple ids as plain values. It replaces a file of that name."""
    data = node_link(graph, Path(path).absolute().parent)
    if len({str(node["id"]) for node in data["nodes"]}) < len(graph):
        hint = "Ids are text, so 7 and '7' are one, and so are (2, 3) and '2-3'. Rename one."
        raise InputError(error("duplicate-node", "Two nodes would get the same id.", hint))
    # The file says `directed: true`, so this is the last chance to hear that the edges had no direction.
    for found in () if graph.is_directed() else check(graph).diagnostics:
        if found.code == "undirected":
            if found.severity is Severity.ERROR:
                raise InputError(found)
            warnings.warn(str(found), stacklevel=2)
    for file in files_outside(graph, Path(path).absolute().parent):
        warnings.warn(f"'{file}' lies outside the folder of '{path}', which will need a root= to open.", stacklevel=2)
    as_json = Path(path).suffix.lower() == ".json"
    write_bytes(Path(path), (json.dumps(data, indent=1, ensure_ascii=False) if as_json else track_text(data)).encode())


def validate(
    track: TrackLike,
    *,
    rules: Mapping[str, Any] | None = None,
    variant: str | None = None,
    players: int = 4,
    root: str | PathLike[str] | None = None,
    strict: bool = False,
    **section: str | int | None,
) -> Checked:
    """Every problem of a track, in `.diagnostics`. `.ok` is whether none is an error.

    `section` chooses a part of the track by the game's own word, as in `stage=2`. With `strict`, the problems
    include what would stop a build.
    """
    if not isinstance(rules or {}, Mapping):
        raise UsageError(f"Give the rules as a dict of options and their values, not {rules!r}.")
    sections = {word: str(name) for word, name in _taken("choosing", section).items()}
    if section:
        raise TypeError(f"unexpected keyword argument '{next(iter(section))}'")
    checked = check(track, Choice(rules or {}, variant, players), sections, root)
    if not strict:
        return checked
    from forge.kit.order import Order
    from forge.kit.proofreading import proofread

    return proofread(checked, Order())


def _taken(group: FlagGroup, keywords: dict[str, Any]) -> dict[str, Any]:
    """The games' own flags, taken out of the keywords."""
    return {name: value for name in own_flags(group) if (value := keywords.pop(name, None)) is not None}


def simulate(
    track: TrackLike,
    *,
    games: int = 10_000,
    seed: int = SEED,
    bots: Bots = (),
    jobs: int | None = None,
    **choices: Any,
) -> dict[str, Any]:
    """What `forge simulate --json` prints. `choices` are those of `validate`."""
    return run_json(running.play(validate(track, **choices).playable(), games, seed, bots, jobs))


def play(
    track: TrackLike,
    *,
    seed: int = SEED,
    game: int = 1,
    bots: Bots = None,
    history: Iterable[Json] | None = None,
    **choices: Any,
) -> Match:
    """Game number `game` of `simulate`, one decision at a time. `choices` are `validate`'s, and the game's own."""
    options = {name: True for name, value in _taken("play", choices).items() if value}
    playable = _playable(track, choices)
    refuse_foreign("play", options, playable.game)
    return running.start_match(playable, game, seed, seated(playable, bots, callers=True), history or (), **options)


_last_played: dict[str, tuple[Playable, dict[Path, bytes]]] = {}


def _playable(track: TrackLike, choices: Mapping[str, Any]) -> Playable:
    """Checking a track takes as long as hundreds of matches, so the last one is kept while its files stay the same."""
    if isinstance(track, nx.Graph):
        return validate(track, **choices).playable()
    key = repr((os.getcwd(), path := track_path(track), choices))
    with suppress(KeyError, OSError):
        playable, files = _last_played[key]
        if all(file.read_bytes() == content for file, content in files.items()):
            return playable
    playable = validate(path, **choices).playable()
    _last_played.clear()
    with suppress(OSError):
        _last_played[key] = playable, {file: file.read_bytes() for file in (path, *playable.source.root.named)}
    return playable


def mend(
    track: TrackLike,
    *,
    players: int | Iterable[int] = (),
    change: str | Iterable[str] = (),
    keep_board: bool = False,
    within: float = 8,
    games: int = JUDGING_GAMES,
    seed: int = SEED,
    bots: Bots = (),
    jobs: int | None = None,
    progress: Progress = QUIET,
    **choices: Any,
) -> "Mended":
    """The fewest changes that make a good game. `choices` are `validate`'s, but `stage` may be a list."""
    from forge.playtest import mending

    named = _taken("choosing", choices).items()
    sections = {word: [*map(str, names if isinstance(names, list | tuple) else [names])] for word, names in named}
    task = mending.asked(
        validate(track, **choices).playable(), players, change, keep_board, sections, within, seed, bots
    )
    return mending.mend(task, games, jobs, progress)


def build(
    track: TrackLike,
    out: str | PathLike[str] = "out",
    *,
    playtest: bool = True,
    since: "TrackLike | None" = None,
    progress: Progress = QUIET,
    **options: Any,
) -> "Built":
    """Validate, playtest and print into a folder in `out`. `options` are `validate`'s and the printing flags."""
    from forge.kit.building import build_kit

    playable, order, test = _ordered(track, playtest, options)
    return build_kit(playable, Path(out), order, test, progress, since)


def export_kit(
    track: TrackLike,
    to: str | PathLike[str],
    out: str | PathLike[str] = "out",
    *,
    base_url: str | None = None,
    playtest: bool = True,
    progress: Progress = QUIET,
    **options: Any,
) -> "Exported":
    """As `build`, but for `tts`, a bundled shop or a shop's file, into a folder of that name in the kit's own."""
    from forge.kit import exports

    playable, order, test = _ordered(track, playtest, options)
    return exports.export_kit(playable, Path(out), os.fspath(to), order, base_url, progress, test)


def _ordered(track: TrackLike, playtest: bool, options: dict[str, Any]) -> tuple[Playable, "Order", "Playtest | None"]:
    from forge.kit.building import Playtest
    from forge.kit.order import Order

    printing = {name: options.pop(name) for name in Order.__dataclass_fields__ if name in options}
    if forms := {name: str(form) for name, form in _taken("printing", options).items() if form}:
        printing["forms"] = forms
    playing = {name: options.pop(name) for name in Playtest._fields if name in options}
    if playing and not playtest:
        raise UsageError(f"'{next(iter(playing))}' has no effect without a playtest.")
    playable = validate(track, **options).playable()
    refuse_foreign("printing", forms, playable.game)
    return playable, Order(**printing), Playtest(**playing) if playtest else None
