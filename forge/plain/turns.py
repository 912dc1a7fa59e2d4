"""Rules in plain Python, for a game whose seats take turns, round after round. Seats count from 1."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from random import Random
from typing import Any, ClassVar, Self

from forge.diagnostics import all_of
from forge.engine.records import fields_of, record
from forge.engine.sample import Sample
from forge.engine.tally import MAX_ROUNDS, Drama, Tally, count_drama, count_game, count_stall, note_standing
from forge.game import PLAYER, Json, Listing, Played, Simulator, Stall
from forge.plain.game import PlainSetup

Bot = Callable[[Json, list[Json], Random], Json]
"""Takes its seat's view, the choices and chance of its own, and gives a choice."""


class Turns(ABC):
    """One game. It fulfils `game.Ongoing`, and a subclass writes the abstract methods."""

    bots: ClassVar[Mapping[str, Bot]]

    def __init__(self, setup: PlainSetup, seated: Sequence[str], seed: int, game: int) -> None:
        self.setup, self.dice = setup, Random(f"{seed} {game}")
        self.seats = range(1, setup.players + 1)
        self.seat: int | None = 1
        """Whose turn it is, until the game is over."""
        self._seated, self._seed, self._game, self._decisions = seated, seed, game, 0
        self._turns: list[Json] = []
        self._standings: list[list[float]] = []
        self.set_up()
        self._play_on(self._open_turn(1))

    @abstractmethod
    def set_up(self) -> None: ...

    @abstractmethod
    def begin_turn(self, seat: int) -> list[Json]:
        """Play up to the first decision, and give its choices. With none, the turn is over."""

    @abstractmethod
    def take(self, seat: int, choice: Json) -> list[Json]:
        """The same, from a choice to the next decision."""

    @abstractmethod
    def seen_by(self, seat: int) -> Json:
        """All that a player may know, in fresh JSON. A game with more secrets than its dice extends `redealt`."""

    @abstractmethod
    def standing(self, seat: int) -> float:
        """The highest leads, and wins in the end."""

    @abstractmethod
    def is_won(self) -> bool:
        """Asked after each round."""

    @staticmethod
    @abstractmethod
    def tell(turn: Json) -> str:
        """A turn of the replay, for a person."""

    def note(self, **facts: Any) -> None:
        """Add to this turn in the replay."""
        self._turns[-1].update(facts)

    def _open_turn(self, seat: int) -> list[Json]:
        self.seat = seat
        self._turns.append({"round": len(self._standings) + 1, "seat": seat})
        return self.begin_turn(seat)

    def _end_turn(self, seat: int) -> list[Json]:
        if seat < len(self.seats):
            return self._open_turn(seat + 1)
        self._standings.append([self.standing(seat) for seat in self.seats])
        if self.is_won() or len(self._standings) == MAX_ROUNDS:
            self.seat = None
            return []
        return self._open_turn(1)

    def _play_on(self, choices: list[Json]) -> None:
        while seat := self.seat:
            self._choices, bot = choices, self._seated[seat - 1]
            if len(choices) > 1 and bot == PLAYER:
                return
            choices = self._taken(self.hint(bot) if len(choices) > 1 else 0) if choices else self._end_turn(seat)

    def _taken(self, index: int) -> list[Json]:
        self._decisions += 1
        return self.take(self._turns[-1]["seat"], self._choices[index])

    def choices(self) -> list[Json]:
        return deepcopy(self._choices)

    def apply(self, index: int) -> None:
        self._play_on(self._taken(index))

    def hint(self, bot: str) -> int:
        chance = Random(f"{self._seed} {self._game} {self._decisions}")
        return self._choices.index(self.bots[bot](self.view(self._turns[-1]["seat"]), [*self._choices], chance))

    def view(self, seat: int) -> Json:
        return {"seat": seat, "asked": self.seat, "round": self._turns[-1]["round"], **self.seen_by(seat)}

    def copy(self) -> Self:
        return deepcopy(self, {id(self.setup): self.setup})

    def redealt(self, seat: int, seed: int) -> Self:
        twin = self.copy()
        twin.dice.seed(seed)
        return twin

    @property
    def winners(self) -> list[int]:
        return _level_with(max, self._standings[-1]) if self.seat is None and self.is_won() else []

    def replay(self) -> Json:
        standings = [self.standing(seat) for seat in self.seats]
        return {
            "seats": [{"seat": seat, "bot": bot} for seat, bot in enumerate(self._seated, 1)],
            "turns": deepcopy(self._turns),
            "rounds": self._turns[-1]["round"],
            "places": [1 + sum(other > own for other in standings) for own in standings],
            "stalled": self.seat is None and not self.winners,
            "winners": self.winners,
        }

    def played(self) -> Played:
        return _counted([self], detail=False)


def _level_with(end: Callable[[list[float]], float], standings: list[float]) -> list[int]:
    return [seat for seat, standing in enumerate(standings, 1) if standing == end(standings)]


def _mask(seats: list[int]) -> int:
    return sum(1 << seat - 1 for seat in seats)


def _counted(games: Iterable[Turns], detail: bool) -> Played:
    tally, stall = record(Tally), None
    for game in games:
        if not (winners := _mask(game.winners)):
            count_stall(tally)
            stall = stall or Stall(game._game, game.setup.name)
            continue
        count_game(tally, len(game._standings), len(game._turns), winners)
        if detail:
            drama = record(Drama)
            for standings in game._standings:
                note_standing(drama, _mask(_level_with(max, standings)), _mask(_level_with(min, standings)))
            count_drama(tally, drama, winners)
    return Played(fields_of(tally), stall)


class PlainPlay:
    """It fulfils `game.Play`."""

    def __init__(self, rules: type[Turns]) -> None:
        self._rules = rules

    def start(self, setup: PlainSetup, bots: Sequence[str], seed: int, game: int) -> Turns:
        return self._rules(setup, bots, seed, game)

    def simulator(self, setup: PlainSetup, bots: Sequence[str], detail: bool) -> Simulator:
        def play(seed: int, first: int, count: int) -> Played:
            return _counted((self.start(setup, bots, seed, game) for game in range(first, first + count)), detail)

        return play

    def story(self, setup: PlainSetup, data: Json) -> Iterable[str]:
        for turn in data["turns"]:
            yield f"Round {turn['round']}, seat {turn['seat']}: {self._rules.tell(turn)}"
        if data["winners"] or data["stalled"]:
            yield f"Won by seat {all_of(data['winners'])}." if data["winners"] else "It stalled."

    def figures(self, setup: PlainSetup, sample: Sample) -> Json:
        return {}

    def listings(self, setup: PlainSetup, sample: Sample) -> Sequence[Listing]:
        return ()
