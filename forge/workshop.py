"""What a game gives to `forge mend`: the changes that it allows, and how far from a good game they leave a track."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from forge.draw.scene import Figure
from forge.draw.style import Style
from forge.engine.sample import Sample
from forge.reading.source import Source

if TYPE_CHECKING:
    from forge.track.editing import Edit

S_contra = TypeVar("S_contra", contravariant=True)

SEARCH_SEEDS = 2**62
"""The first. They lie far from those that people type, so no game that judges a result was played in its search."""


class Change(NamedTuple):
    """One thing that a track has otherwise than its designer wrote."""

    kind: str
    """One of `Mending.KINDS`."""
    subject: tuple[str, ...]
    """What it changes. A plan has at most one change of each kind and subject."""
    old: Any
    new: Any


Plan = tuple[Change, ...]
"""Sorted, so that equal plans are equal."""
Move = tuple[Change, ...]
"""Changes that are made together. One whose new value is its old one takes an earlier change back."""


def with_move(plan: Plan, move: Iterable[Change]) -> Plan:
    changes = {change[:2]: change for change in (*plan, *move)}
    return tuple(changes[key] for key in sorted(changes) if changes[key].new != changes[key].old)


def undoing(*changes: Change) -> Move:
    return tuple(change._replace(new=change.old) for change in changes)


def excess(figure: float, bound: float) -> float:
    return max(0.0, figure - bound)


def least_skill(before: float, players: int) -> float:
    """The win rate that good play must keep: four fifths of its edge, to within the 2 points that games can tell.

    Whatever lets followers pass is luck too, so the last fifth can cost as many changes as all the rest.
    """
    return before - max(0.02, (before - 1 / players) / 5)


@dataclass(frozen=True)
class Brief:
    """What the designer asks for."""

    tables: tuple[int, ...]
    """Numbers of players, rising."""
    kinds: frozenset[str]
    sections: tuple[str, ...]
    """Those that may be touched, as they were typed. Empty for all."""
    bot: str
    gap: float
    """How far apart the best and the worst seat's win rates may be."""
    seed: int
    fresh: bool = False
    """The track was only just made: nobody knows its length, waits long for it or counts its changes."""

    @property
    def usual_table(self) -> int:
        """The nearest to four players."""
        return min(self.tables, key=lambda players: (abs(players - 4), -players))

    @property
    def longest(self) -> float:
        """As a multiple of the game's length before."""
        return 1.3 if self.fresh else 1.1


class Look(IntEnum):
    """How closely a plan is judged."""

    GLANCE = 0
    CLOSER = 1
    CLOSEST = 2


class Moves(NamedTuple):
    likely: Sequence[Move]
    """Known to help often, so that a glance would only lose good ones by chance."""
    others: Sequence[Move] = ()
    slight: Sequence[Move] = ()
    """Each does little, and about the same beside any other of them."""


class Score(NamedTuple):
    shortfall: float
    """0 for a good game, with some room to spare. Its unit is a seat gap: 0.01 is one point too many."""
    good: bool = False
    """Whether it has room enough to be good on other dice too."""
    strain: float = 0
    """Counted like changes: what the plan uses up of the room that later changes may need."""


class Goal(NamedTuple):
    """One thing that a good game needs, judged on games that the search never saw."""

    name: str
    label: str
    wanted: str
    before: str
    after: str
    met: bool


class Proposal(NamedTuple):
    """Changes that a designer takes as one, such as a field of dunes. Any choice of them leaves a sound track."""

    text: str
    changes: Plan
    spots: tuple[str, ...] = ()
    """Where on the board it lies."""


class Gain(NamedTuple):
    gap: float
    """How much wider the mean gap is without it."""
    text: str
    """The same in words, with what else it does."""


class Tested(NamedTuple):
    """A track as it is written, before or after, and its games."""

    setup: Any
    samples: Mapping[int, Sample]
    """Of the brief's bot, by the number of players."""
    play: Callable[[Sequence[str], bool], Sample]
    """Plays more with these bots, in detail or not."""


Spread = Callable[[Callable[[Any], Any], Sequence[Any]], list[Any]]
"""`map`, on all cores."""


class Workshop(Protocol):
    """One track under repair. What it returns depends on no clock and no order of threads."""

    @property
    def spent(self) -> float:
        """The share of the work that the track is worth which has been done, by the turns played."""

    def parts(self) -> int:
        """How many parts of the track are mended in turn."""

    def moves(self, plan: Plan, part: int) -> Moves:
        """Those that could be made next. The plan is the settled one."""

    def allows(self, plan: Plan) -> bool:
        """Whether it leaves a sound track, with no new warning."""

    def size(self, plan: Plan) -> float:
        """Its changes, each weighed by how much it is to the designer."""

    def settle(self, plan: Plan, dice: int, care: int, spread: Spread) -> Score:
        """Play a plan at length. `care` multiplies the games, now and in the looks that follow."""

    def scores(self, plans: Sequence[Plan], look: Look, spread: Spread) -> list[Score]:
        """Of plans near the settled one, on the same dice."""

    def gains(self, groups: Sequence[Plan], spread: Spread) -> list[Gain]:
        """Of groups of the settled plan's changes: how much worse it is without each."""

    def edits(self, plan: Plan, source: Source) -> Iterable["Edit"]:
        """What makes the designer's file say it."""

    def proposals(self, plan: Plan) -> Sequence[Proposal]: ...

    def data(self, change: Change) -> dict[str, Any]:
        """For scripts. It has a `kind`."""

    def goals(self, before: Tested, after: Tested) -> Iterable[Goal]:
        """The game's own. Seats, minutes, stalls, warnings and skill are judged for every game."""

    def drawings(self, proposals: Sequence[Proposal], mended: Any, style: Style) -> tuple[Figure, Figure]:
        """The track before and after, with the proposals numbered."""


class Mending(Protocol[S_contra]):
    @property
    def KINDS(self) -> Sequence[str]:
        """What `--change` takes."""

    @property
    def USUAL(self) -> Sequence[str]: ...
    @property
    def OFF_BOARD(self) -> Sequence[str]:
        """The kinds that need no new board."""

    @property
    def UNSKILLED(self) -> str:
        """The bot against which good play is measured."""

    def open_workshop(self, setup: S_contra, brief: Brief) -> Workshop:
        """Raises UsageError for a section that the track does not have."""
