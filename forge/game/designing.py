"""Optional: making a game's tracks, and showing them to their designer."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol

from forge.diagnostics import Diagnostic, UsageError
from forge.draw.scene import Figure
from forge.draw.style import Style
from forge.engine.sample import Sample
from forge.game.setups import Json, S
from forge.reading.source import Source


class Setting(Protocol):
    """Where a track that is about to be written lies."""

    def put_into(self, text: str, track: Any) -> str:
        """The text of a checked track, moved there."""

    def bring(self, track: Path, force: bool) -> None:
        """Copy the files that it needs beside the track."""


class Imported(NamedTuple):
    text: str
    """Of the track file."""
    notes: tuple[Diagnostic, ...]
    """What was left out, changed or chosen."""


class Suggested(NamedTuple):
    data: Json
    text: str
    """To paste into the track's file."""


class Designing(Generic[S]):
    """A designer's tools. `sizes` are the numbers among the game's own flags that the user gave."""

    def setting(self, track: Path, flags: Mapping[str, str]) -> Setting | None:
        """What its other flags ask for."""
        return None

    def generate(self, name: str, seed: int, sizes: Mapping[str, int], setting: Any = None) -> str:
        """A new track file's text."""
        raise UsageError("This game makes no tracks of its own. Copy one with --from.")

    def imported(self, source: Path, name: str, seed: int, sizes: Mapping[str, int], setting: Any) -> Imported:
        """The same from a real place, in the game that has `import` flags."""
        raise UsageError("This game imports no places.")

    def suggest(
        self,
        setup: S,
        source: Source,
        count: int,
        seed: int,
        steps: int | None,
        start: str | None,
        play: Callable[[S], Sample],
    ) -> Sequence[Suggested]:
        """New sections for a board, the best first."""
        raise UsageError("This track's game has nothing to suggest: only routes on a board can be proposed.")

    def preview(self, setup: S, diagnostics: Sequence[Diagnostic], style: Style, /) -> Sequence[Figure]:
        """The designer's maps. The setup may be of a track with errors."""
        raise UsageError("This game has no designer's map. See its board with 'forge build'.")
