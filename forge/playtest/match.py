"""A game played one decision at a time, on the rules that `simulate` runs."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import Any, Self

from forge.checking import Playable
from forge.diagnostics import UsageError
from forge.game import PLAYER, Json, Played
from forge.playtest.seating import Bot, Function, known_bot, name_of
from forge.track.schema import option_text


class Match:
    """Seats count from 1. Bots play on by themselves, and forced steps are taken without asking."""

    def __init__(
        self,
        playable: Playable,
        seats: Sequence[Bot],
        seed: int,
        game: int,
        history: Iterable[Json] = (),
        **options: Any,
    ) -> None:
        self.playable, self._seats = playable, seats
        names = [bot if isinstance(bot, str) else PLAYER for bot in seats]
        self._ongoing = playable.game.play.start(playable.setup, names, seed, game, **options)
        self._history: list[Json] = []
        if isinstance(history, str | dict) or not isinstance(history, Iterable):
            raise UsageError(f"A history is a list of choices, not {history!r:.200}.")
        for number, choice in enumerate(history, 1):
            try:
                self._take(choice)
            except UsageError as wrong:
                raise UsageError(f"Choice {number} of the history does not fit this match. {wrong}") from None
        self._ask_functions()

    @property
    def seat(self) -> int | None:
        """Who must decide now."""
        return self._ongoing.seat

    @property
    def over(self) -> bool:
        return self._ongoing.seat is None

    @property
    def winners(self) -> list[int]:
        """Empty until it is over, and if it stalled."""
        return list(self._ongoing.winners) if self.over else []

    @property
    def choices(self) -> list[Json]:
        """Two or more, until it is over."""
        return [] if self.over else self._ongoing.choices()

    @property
    def history(self) -> list[Json]:
        """The choices of the caller, and of functions."""
        return deepcopy(self._history)

    def choose(self, choice: Json) -> None:
        self._take(choice)
        self._ask_functions()

    def view(self, seat: int) -> Json:
        """All that this player may know, and nothing else."""
        if seat not in range(1, len(self._seats) + 1):
            raise UsageError(f"The seats are 1 to {len(self._seats)}, not {seat!r}.")
        return self._ongoing.view(int(seat))

    def hint(self, bot: Bot | None = None) -> Json:
        """What a bot would choose here, by default the game's usual one. It changes nothing."""
        game, choices = self.playable.game, self._asked()
        known = known_bot(game, game.bots[-1] if bot is None else bot)
        return choices[
            self._ongoing.hint(known) if isinstance(known, str) else _index(self._ask(known), choices, known)
        ]

    def copy(self) -> Self:
        """A match that goes on by itself, with the same dice to come."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _ongoing=self._ongoing.copy(), _history=[*self._history])
        return twin

    def __repr__(self) -> str:
        stands = f"won by {self.winners}" if self.over else f"seat {self.seat} to choose"
        return f"<Match on {self.playable.setup.name}, {stands}>"

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, _: object) -> Self:
        return self.copy()

    def __reduce__(self) -> str:
        raise TypeError("A match cannot be pickled: keep its arguments and its history, and resume it.")

    def replay(self) -> Json:
        """The game so far, as `forge replay --json` prints it."""
        setup = self.playable.setup
        return {
            "track": setup.name,
            "game": self.playable.game.key,
            "fingerprint": setup.fingerprint,
            "rules": setup.rules.unusual(),
            "rule_options": setup.rules.model_dump(mode="json"),
            **self._ongoing.replay(),
        }

    def story(self) -> list[str]:
        """The game so far, as `forge replay` tells it."""
        setup = self.playable.setup
        changed = ", ".join(f"{name}={option_text(value)}" for name, value in setup.rules.unusual().items())
        return [f"Rules: {changed or 'the standard ones'}.", *self.playable.game.play.story(setup, self.replay())]

    def played(self) -> Played:
        """What `simulate` counts of it, once it is over."""
        return self._ongoing.played()

    def _asked(self) -> list[Json]:
        if self.over:
            raise UsageError("The match is over.")
        return self._ongoing.choices()

    def _take(self, choice: Json, by: Function | None = None) -> None:
        choices = self._asked()
        index = _index(choice, choices, by)
        self._ongoing.apply(index)
        self._history.append(choices[index])

    def _ask(self, function: Function) -> Json:
        return function(self._ongoing.view(self.seat or 1), self.choices)

    def _ask_functions(self) -> None:
        while (seat := self.seat) and not isinstance(bot := self._seats[seat - 1], str):
            self._take(self._ask(bot), bot)


def _index(choice: Json, choices: list[Json], by: Function | None) -> int:
    try:
        return choices.index(choice)
    except ValueError:
        given = f"The bot '{name_of(by)}' gave {choice!r:.200}, which" if by else f"{choice!r:.200}"
        raise UsageError(f"{given} is none of the {len(choices)} choices, such as {choices[-1]}.") from None
