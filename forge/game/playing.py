"""What a game's rules give: one game at a time, or many."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol, Self

from forge.engine.sample import Counts, Sample
from forge.game.setups import Json, Listing, S_contra

PLAYER = "player"
"""In place of a bot's name: the seat's choices come from outside."""

EXPERT = "expert"
"""The bot that plays each choice out. `expert:200` does so 200 times."""


def bot_and_playouts(name: str, usual: int) -> tuple[str, int]:
    """A bot's name without its setting, and how often it plays a choice out."""
    bot, _, playouts = name.partition(":")
    return bot, int(playouts or usual) if bot == EXPERT else 0


class Stall(NamedTuple):
    game: int
    section: str


class Played(NamedTuple):
    counts: Counts
    stall: Stall | None
    """The first game that stalled."""


Simulator = Callable[[int, int, int], Played]
"""Takes a seed, the first game's number (from 1) and how many games. Each thread needs its own."""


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
