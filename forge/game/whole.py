"""A game as a whole."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

from forge.diagnostics import Diagnostic, UsageError
from forge.draw.style import Words
from forge.game.designing import Designing
from forge.game.lab import Lab, NoLab, Wayfinding
from forge.game.playing import Play
from forge.game.printing import Printing
from forge.game.setups import Choice, Listing, S
from forge.game_folders import FlagGroup, own_flags
from forge.track.schema import TrackFile
from forge.workshop import Mending

T = TypeVar("T")

F = TypeVar("F", bound=TrackFile)


class Game(ABC, Generic[F, T, S]):
    """A folder's `GAME`. It needs the first three values and the three abstract members."""

    title: str
    schema: type[F]
    bots: Sequence[str]
    """From the least skilled to the most. The last is the default."""
    showcase = ""
    """The bundled track that a plain `forge build` prints."""
    section = "track"
    """The game's word for a part of a track, and its `choosing` flag if it has one."""
    playouts = 0
    """How often its `EXPERT` plays each choice out, unless told. 0 if it has none."""
    wordy: Mapping[str, Sequence[str]] = {}
    """The parts that a long text or list can overfill, each with the track's keys whose texts no other part shows.

    If it names any, `validate --strict` takes it that the other parts have room for a name of usual length.
    """
    seconds_per_turn = 15
    """At a table, for estimates of a game's length."""
    scores_points = False
    """Whether each section played gives each seat points, the fewest winning. Else seats only have places."""
    mends_new = False
    """Whether what it generates or imports is unfair until it is mended."""
    dealt = ""
    """What each seat is dealt, if `Play.figures` lists win rates under its plural."""

    @abstractmethod
    def read(self, file: F, name: str) -> tuple[T | None, list[Diagnostic]]:
        """As much of the track as is sound, and all its problems that no choice affects.

        `name` stands in if the file has none. The track keeps the file, as `file`.
        """

    @abstractmethod
    def choose(self, track: T, choice: Choice) -> S:
        """Raises UsageError for a choice that the track does not offer."""

    @property
    @abstractmethod
    def play(self) -> Play[S]: ...

    def offers(self, track: T) -> Sequence[str]:
        """The names of all its sections."""
        return ()

    def review(self, setup: S, /) -> Iterable[Diagnostic]:
        """The problems that depend on the choices."""
        return ()

    def facts(self, setup: S, /) -> dict[str, Any]:
        """The game's own fields of `validate --json`."""
        return {}

    def summary(self, setup: S, /) -> Sequence[Listing | str]:
        """The same for people."""
        return ()

    def dealt_names(self, setup: S, words: Words) -> Mapping[str, str]:
        """What a seat may be dealt: the name that the kit prints, by id."""
        return {}

    def template(self, kind: str, origin: str | None, file: Path) -> tuple[bytes, str]:
        """One of the kinds that its flags list: the file's content, and how to use it."""
        raise UsageError(f"{self.title} has no template '{kind}'.")

    @property
    def lab(self) -> Lab[S]:
        return NoLab()

    @property
    def wayfinding(self) -> Wayfinding[S] | None:
        return None

    @property
    def printing(self) -> Printing[S]:
        raise UsageError(f"{self.title} has nothing to print.")

    @property
    def designing(self) -> Designing[S]:
        return Designing()

    @property
    def mending(self) -> Mending[S]:
        raise UsageError(f"{self.title} has nothing that mending could change. 'forge tune' tries its rule options.")

    @property
    def key(self) -> str:
        """The folder's name, and the value of `graph.game`."""
        return type(self).__module__.removeprefix("forge.games.").partition(".")[0]

    @property
    def sizes(self) -> Mapping[str, str]:
        """The numbers that `forge new` takes, with their help."""
        return {name: flag.help for name, flag in own_flags("new", self.key).items() if flag.number}


AnyGame = Game[Any, Any, Any]


def refuse_foreign(group: FlagGroup, given: Iterable[str], *games: AnyGame) -> None:
    """Raises UsageError for a flag that only other games have. One with a default may always be given."""
    for name in given:
        if name not in own_flags(group, *(game.key for game in games)) and not own_flags(group)[name].default:
            raise UsageError(f"--{name} does not apply to {games[0].title}.")
