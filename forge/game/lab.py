"""Optional: what a game adds to reports, tuning and real results."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from forge.diagnostics import Diagnostic, UsageError
from forge.draw.style import Style
from forge.engine.sample import Sample
from forge.game.setups import Json, S, S_contra
from forge.press.document import Block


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


class SectionResult(NamedTuple):
    """One section of a finished game, as people note it."""

    scores: Sequence[int]
    """Each seat's points or place."""
    rounds: int
    dealt: Sequence[str] = ()
    lost: str = ""
    """Where people lost the way, as `Wayfinding.spots` reads it."""


class Whereabouts(NamedTuple):
    """A place on the board, in one of the sections played, counted from 1."""

    section: int
    id: str
    name: str


class Lab(Protocol[S]):
    """What playtests say about this game. The bodies serve one that adds nothing to what all reports have."""

    def study(self, setup: S, bots: Sequence[str], sample: Sample, style: Style) -> Study:
        return Study((), {}, list)

    def paths(self, setup: S, replay: Json, style: Style) -> Sequence[Block]:
        """One game drawn on the board."""
        raise UsageError("This game's replays are told, but not drawn.")

    def outcomes(self, setup: S, replay: Json) -> Sequence[SectionResult]:
        """One for each section of a finished game."""
        return [SectionResult(replay["places"], replay["rounds"])]

    def dials(self, setup: S) -> Mapping[str, Sequence[Any]]:
        """The rule options that tuning may change, each with all its values to try."""
        return {}

    def balance(self, setup: S, play: Callable[[S, int], Sample]) -> tuple[S, dict[str, Any]]:
        """Even out what else is dealt to the seats: the new setup, and what a variant needs to say for it.

        `play` plays a number of games. Under the key `balance` may stand figures that are not part of the variant.
        """
        return setup, {}


class NoLab(Lab[Any]):
    pass


class Wayfinding(Protocol[S_contra]):
    """For a game in which people can lose the way."""

    def spots(self, setup: S_contra, section: int, typed: str) -> tuple[list[Whereabouts], list[Diagnostic]]:
        """The places that a playtester noted for a section, counted from 0, each as often as it happened."""

    def pages(self, setup: S_contra, lost: Mapping[Whereabouts, int], style: Style) -> Sequence[Block]:
        """The same on the map."""
