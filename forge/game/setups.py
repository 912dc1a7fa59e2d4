"""A track as it is to be played, and the words that all parts of a game share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypeVar

from forge.diagnostics import UsageError, suggest
from forge.track.schema import Options

MAX_PLAYERS = 8

Json = dict[str, Any]


@dataclass(frozen=True)
class Choice:
    """How a track is to be played: its own rules, then a variant's, then `rules`."""

    rules: Mapping[str, Any] = field(default_factory=dict)
    variant: str | None = None
    players: int = 4
    section: str | None = None
    """One part of the track, by name or number. `Game.section` is the game's word for it."""


V = TypeVar("V")


def chosen(kind: str, name: str, known: Mapping[str, V]) -> V:
    """What a user picked by name, in any letter case."""
    for candidate in (name, *(key for key in known if key.casefold().split() == name.casefold().split())):
        if candidate in known:
            return known[candidate]
    raise UsageError(f"There is no {kind} '{name}'. {suggest(name, known)}")


class Setup(Protocol):
    """A checked track and the choices made: all that is simulated, and all that is printed."""

    @property
    def name(self) -> str: ...
    @property
    def rules(self) -> Options: ...
    @property
    def players(self) -> int: ...
    @property
    def sections(self) -> Sequence[str]:
        """The names of the parts of the track that are played."""

    @property
    def variants(self) -> Mapping[str, Any]:
        """The track's variants, by name."""

    @property
    def fingerprint(self) -> str:
        """Changes with anything that changes the play, the number of players aside."""


S_contra = TypeVar("S_contra", bound=Setup, contravariant=True)

S = TypeVar("S", bound=Setup)


class Listing(NamedTuple):
    """A table for the terminal."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
