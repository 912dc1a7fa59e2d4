"""From a file, a bundled name or a networkx graph to a checked track."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

import networkx as nx

from forge.diagnostics import (
    Diagnostic,
    InputError,
    Place,
    Severity,
    UsageError,
    closest,
    error,
    has_errors,
    suggest,
)
from forge.files import TRACKS
from forge.game import MAX_PLAYERS, AnyGame, Choice, Setup
from forge.game_folders import brought, game_folders, own_flags
from forge.games import load_game
from forge.letters import slug
from forge.reading.attributes import read_attributes
from forge.reading.root import Root
from forge.reading.source import Source
from forge.reading.yaml_file import read_yaml
from forge.track.graphs import AnyGraph, node_link

TrackLike: TypeAlias = "str | PathLike[str] | AnyGraph"


@dataclass(frozen=True)
class Checked:
    """A track and all that is wrong with it. With errors, `setup` holds what is sound, or is None."""

    source: Source
    diagnostics: tuple[Diagnostic, ...]
    choice: Choice
    game: AnyGame | None = None
    track: Any = None
    setup: Setup | None = None

    @property
    def ok(self) -> bool:
        return not has_errors(self.diagnostics)

    def passes(self, strict: bool) -> bool:
        return self.ok and not (strict and any(d.severity is Severity.WARNING for d in self.diagnostics))

    def also(self, problems: Iterable[Diagnostic]) -> "Checked":
        found = dict.fromkeys([*self.diagnostics, *map(self.source.locate, problems)])
        return replace(self, diagnostics=tuple(sorted(found, key=_urgency)))

    def as_json(self, strict: bool = False) -> dict[str, Any]:
        return {
            "ok": self.passes(strict),
            "file": self.source.path and str(self.source.path),
            "game": self.game and self.game.key,
            "diagnostics": [found.as_json() for found in self.diagnostics],
            **(self.game.facts(self.setup) if self.game and self.setup else {}),
        }

    def playable(self) -> "Playable":
        """Raises InputError if the track has errors."""
        if not (self.ok and self.game and self.setup):
            raise InputError(*(found for found in self.diagnostics if found.severity is not Severity.NOTE))
        warnings = tuple(found for found in self.diagnostics if found.severity is Severity.WARNING)
        return Playable(self.source, self.game, self.track, self.choice, self.setup, warnings)


@dataclass(frozen=True)
class Playable:
    """A track without errors, and the way that it is to be played."""

    source: Source
    game: AnyGame
    track: Any
    choice: Choice
    setup: Setup
    warnings: tuple[Diagnostic, ...] = ()
    """What may have been misread or is not played. Whatever is made of the track must pass them on."""

    @property
    def stem(self) -> str:
        return kit_stem(self.source, self.setup)

    def choosing(self, **changes: Any) -> "Playable":
        """The same track with other choices. Raises InputError if they cannot be played."""
        return _chosen(self.source, self.game, self.track, replace(self.choice, **changes), []).playable()


def kit_stem(source: Source, setup: Setup) -> str:
    """The name of a track's folder of output: its file's stem or, for a graph, its name."""
    return (source.path.stem.strip(". ") if source.path else slug(setup.name)) or "track"


def bundled_tracks() -> dict[str, Path]:
    return {path.stem: path for path in (*sorted(TRACKS.glob("*.yaml")), *brought("tracks/*.yaml"))}


def track_path(track: "str | PathLike[str]") -> Path:
    """A file of that name, else the bundled track."""
    path, bundled = Path(track), bundled_tracks()
    if not path.is_file() and str(track).lower() in bundled:
        return bundled[str(track).lower()]
    if path.exists():
        return path
    match = closest(path.name, [*bundled, *(other.name for other in path.parent.glob("*.yaml"))])
    hint = f"Did you mean '{match}'?" if match else f"The bundled tracks are {', '.join(bundled)}."
    raise InputError(error("no-such-track", "There is no such file or bundled track.", hint, place=Place(str(path))))


def track_source(track: TrackLike, root: "str | PathLike[str] | None" = None) -> Source:
    """A file may name files under `root`, or else under its own folder. A graph is trusted to name any."""
    if root is not None and not Path(root).is_dir():
        raise UsageError(f"The root '{root}' is no folder.")
    if isinstance(track, nx.Graph):
        return Source(node_link(track))
    source = read_yaml(track_path(track))
    return source if root is None else replace(source, root=Root(Path(root)))


def game_of(source: Source) -> AnyGame:
    """Raises InputError if the data names no game of ours."""

    def entry(mapping: Any, name: str) -> tuple[str, Any]:
        items = mapping.items() if isinstance(mapping, dict) else ()
        return next(((key, value) for key, value in items if str(key).lower() == name), (name, None))

    graph_key, graph = entry(source.data, "graph")
    game_key, name = entry(graph, "game")
    keys = list(game_folders())
    if isinstance(name, str) and name.strip().lower() in keys:
        return load_game(name.strip().lower())
    if not isinstance(source.data, dict):
        what = "empty" if source.data is None else "not a mapping with 'graph', 'nodes' and 'edges'"
        problem = error("not-a-track", f"The file is {what}.", "'forge new' writes a track to start from.")
    elif name:
        problem = error("unknown-game", f"There is no game '{str(name)[:40]}'.", suggest(str(name), keys))
    else:
        hint = f"Under 'graph', write {' or '.join(f'game: {key}' for key in keys)}."
        problem = error("unknown-game", "The track does not say which game it is for.", hint)
    raise InputError(*source.diagnostics, source.locate(replace(problem, at=(graph_key, game_key))))


def check(
    track: "TrackLike | Source",
    choice: Choice | None = None,
    sections: Mapping[str, str] | None = None,
    root: "str | PathLike[str] | None" = None,
) -> Checked:
    """Every problem of a track. Raises only UsageError, for a choice that the track does not offer.

    `sections` gives the choice's section under the word that the track's game has for it.
    """
    choice = choice or Choice()
    if choice.players not in range(1, MAX_PLAYERS + 1):
        raise UsageError(f"There can be 1 to {MAX_PLAYERS} players, not {choice.players!r}.")
    choice = replace(choice, players=int(choice.players))
    source = Source(None, None if isinstance(track, nx.Graph | Source) else Path(track))
    try:
        source = track if isinstance(track, Source) else track_source(track, root)
        game = game_of(source)
    except InputError as refusal:
        return Checked(source, refusal.diagnostics, choice)
    if sections:
        if game.section not in sections:
            instead = "".join(f": choose a {word}" for word in own_flags("choosing", game.key))
            raise UsageError(f"A {game.title} track has no {' or '.join(sections)}{instead}.")
        choice = replace(choice, section=sections[game.section])
    file, problems = read_attributes(game.schema, source)
    sound, more = game.read(file, source.path.stem if source.path else game.title) if file else (None, [])
    return _chosen(source, game, sound, choice, [*source.diagnostics, *problems, *more])


def _chosen(source: Source, game: AnyGame, track: Any, choice: Choice, problems: list[Diagnostic]) -> Checked:
    try:
        setup = track and game.choose(track, choice)
    except UsageError:
        # What was chosen may be the very thing that the errors took away.
        if not has_errors(problems):
            raise
        setup = None
    return Checked(source, (), choice, game, track, setup).also([*problems, *(game.review(setup) if setup else ())])


def _urgency(found: Diagnostic) -> tuple[int, str, int]:
    place = found.place or Place("")
    return list(Severity).index(found.severity), place.file, place.line or 0
