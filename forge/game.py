"""What a game gives to the rest of forge.

A game is checked and played. Studying, printing and designing are optional, and are imported when they are used, so
that a command pays only for its own libraries. `forge.plain` fulfils most of this for a small game.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from forge.diagnostics import Diagnostic, UsageError, suggest
from forge.draw.scene import Colour, Figure, Group
from forge.draw.style import Style, Words
from forge.draw.typeset import Rich
from forge.engine.sample import Counts, Sample
from forge.game_folders import FlagGroup, own_flags
from forge.geometry import Point
from forge.press.document import Block
from forge.press.piece import Part
from forge.reading.source import Source
from forge.track.schema import Options, TrackFile
from forge.workshop import Mending

MAX_PLAYERS = 8
PLAYER = "player"
"""In place of a bot's name: the seat's choices come from outside."""
EXPERT = "expert"
"""The bot that plays each choice out. `expert:200` does so 200 times."""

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


def bot_and_playouts(name: str, usual: int) -> tuple[str, int]:
    """A bot's name without its setting, and how often it plays a choice out."""
    bot, _, playouts = name.partition(":")
    return bot, int(playouts or usual) if bot == EXPERT else 0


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


class Listing(NamedTuple):
    """A table for the terminal."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


class Stall(NamedTuple):
    game: int
    section: str


class Played(NamedTuple):
    counts: Counts
    stall: Stall | None
    """The first game that stalled."""


Simulator = Callable[[int, int, int], Played]
"""Takes a seed, the first game's number (from 1) and how many games. Each thread needs its own."""


class Replay(NamedTuple):
    data: dict[str, Any]
    """What `replay --json` prints."""
    story: Sequence[str]
    """Lines for a person to read."""


class Finding(NamedTuple):
    """Something in the games that a designer should know, well outside sampling error."""

    code: str
    weight: float
    """How serious it is, from 0 (a remark) to 1 (the game is broken)."""
    text: str
    advice: str
    """A change to try."""
    unfair: bool = False
    """Whether the order of play decides too much, so that the track should be mended before it is printed."""


class Study(NamedTuple):
    """A game's own share of the report. `data` holds the same figures for JSON."""

    findings: Sequence[Finding]
    data: dict[str, Any]
    blocks: Callable[[], Sequence[Block]]


class Outcome(NamedTuple):
    """One section of a finished game, as people note it."""

    scores: Sequence[int]
    """Each seat's points or place."""
    rounds: int
    dealt: Sequence[str] = ()
    lost: str = ""
    """Where people lost the way, as `Wayfinding.spots` reads it."""


class Spot(NamedTuple):
    """A place on the board, in one of the sections played, counted from 1."""

    section: int
    id: str
    name: str


S_contra = TypeVar("S_contra", bound=Setup, contravariant=True)
S = TypeVar("S", bound=Setup)
T = TypeVar("T")
F = TypeVar("F", bound=TrackFile)


class Ongoing(Protocol):
    """One game, stopped where a `PLAYER` must decide, or over. Seats count from 1."""

    @property
    def seat(self) -> int | None:
        """Who must decide."""

    @property
    def winners(self) -> Sequence[int]:
        """Once it is over."""

    def choices(self) -> list[Json]:
        """Two or more, all distinct, each with a `kind`."""

    def apply(self, index: int) -> None:
        """Take one of the choices, and play on through forced steps and bots' turns."""

    def hint(self, bot: str) -> int:
        """Which choice a bot would take. It changes nothing."""

    def view(self, seat: int) -> Json:
        """All that a player may know, and nothing else."""

    def copy(self) -> Self: ...

    def redealt(self, seat: int, seed: int) -> Self:
        """A copy in which all that a player cannot see is drawn anew, the dice to come included."""

    def replay(self) -> Json:
        """The game so far, with `seats`, `winners` and `stalled`."""

    def played(self) -> Played:
        """What a simulator counts of this game, once it is over."""


class Play(Protocol[S_contra]):
    """The rules. `bots` has one name for each seat."""

    def simulator(self, setup: S_contra, bots: Sequence[str], detail: bool) -> Simulator:
        """With `detail`, the counts include the drama and all that `Lab.study` needs."""

    def figures(self, setup: S_contra, sample: Sample) -> dict[str, Any]:
        """The game's own fields of `simulate --json`. Those listed under `seats` join each seat's."""

    def listings(self, setup: S_contra, sample: Sample) -> Sequence[Listing]:
        """The same for people."""

    def start(self, setup: S_contra, bots: Sequence[str], seed: int, game: int) -> Ongoing:
        """The game that a simulator plays under this number. It also takes the game's `play` flags as keywords."""

    def story(self, setup: S_contra, data: Json) -> Iterable[str]:
        """A replay, whole or not, as lines for a person to read."""


class Lab(Protocol[S]):
    """What playtests say about this game. The bodies serve one that adds nothing to what all reports have."""

    def study(self, setup: S, bots: Sequence[str], sample: Sample, style: Style) -> Study:
        return Study((), {}, list)

    def paths(self, setup: S, replay: Replay, style: Style) -> Sequence[Block]:
        """One game drawn on the board."""
        raise UsageError("This game's replays are told, but not drawn.")

    def outcomes(self, setup: S, replay: Json) -> Sequence[Outcome]:
        """One for each section of a finished game."""
        return [Outcome(replay["places"], replay["rounds"])]

    def dials(self, setup: S) -> Mapping[str, Sequence[Any]]:
        """The rule options that tuning may change, each with all its values to try."""
        return {}

    def balance(self, setup: S, play: Callable[[S, int], Sample]) -> tuple[S, dict[str, Any]]:
        """Even out what else is dealt to the seats: the new setup, and what a variant needs to say for it.

        `play` plays a number of games. Under the key `balance` may stand figures that are not part of the variant.
        """
        return setup, {}


class _NoLab(Lab[Any]):
    pass


class Wayfinding(Protocol[S_contra]):
    """For a game in which people can lose the way."""

    def spots(self, setup: S_contra, section: int, typed: str) -> tuple[list[Spot], list[Diagnostic]]:
        """The places that a playtester noted for a section, counted from 0, each as often as it happened."""

    def pages(self, setup: S_contra, lost: Mapping[Spot, int], style: Style) -> Sequence[Block]:
        """The same on the map."""


class BoxArt(NamedTuple):
    """A game's look on its boxes, whose sizes follow from the kit."""

    ground: Colour
    ink: Colour
    accent: Colour
    """These two are for lettering on the ground."""
    front: Callable[[str, float, float], Group]
    """Takes the name to show, a width and a height. Its background bleeds, and its text stays 5 mm inside."""
    sample: Callable[[], Figure]
    """A look at the game, for the back. It is shrunk to fit."""
    blurb: Rich


class Laid(NamedTuple):
    """A piece, by its name, with its middle on the table and turned clockwise by degrees."""

    name: str
    at: Point
    turn: float = 0
    flipped: bool = False


class TablePlan(NamedTuple):
    """How a game begins. A board lies with its top left corner at 0, 0."""

    start: Point | None = None
    """Where each seat's pawn stands, if not on the board's first spot."""
    laid: Sequence[Laid] = ()
    """Tiles, and what lies on the track."""
    dice: int = 2
    pawn: float = 16
    """How wide a pawn may be."""


class Printing(Protocol[S_contra]):
    def parts(self, setup: S_contra, style: Style) -> Mapping[str, Callable[[], Part]]:
        """Each part by its file's stem, in the kit's order. It is drawn when it is called."""

    def score_parts(self, setup: S_contra | None, style: Style) -> Mapping[str, Callable[[], Part]]:
        """The parts that get written on: blank ones, without a setup."""

    def cover(self, setup: S_contra, style: Style) -> Figure:
        """A banner for the kit's opening page, as wide as running text."""

    def box_art(self, setup: S_contra, style: Style) -> BoxArt: ...

    def supplies(self, setup: S_contra, style: Style) -> Sequence[Rich]:
        """What the players bring."""

    def table(self, setup: S_contra) -> TablePlan:
        """For a virtual table."""

    def codes(self, setup: S_contra) -> Sequence[str]:
        """The fingerprints that are printed on the parts."""

    def turns(self, setup: S_contra) -> float:
        """Roughly how many a game has, for a kit that is printed without a playtest."""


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
        return _NoLab()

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
