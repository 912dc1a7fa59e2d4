"""A match for the people at the screen. This tells any game; a game's own teller adds its board and its words."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from forge.diagnostics import all_of
from forge.game import PLAYER, Json
from forge.playtest.match import Match

COLOURS = ("Red", "Blue", "Yellow", "Green", "Orange", "Purple", "Cyan", "Black")
"""Of the seats' pawns in the classic theme."""


def colour(seat: int) -> str:
    return COLOURS[seat - 1]


def colours(seats: Sequence[int]) -> str:
    return all_of(map(colour, seats))


class Teller:
    """The page's `Told`, in play/types.d.ts, says what each part means."""

    hides_hands = False

    def __init__(self, match: Match, viewer: int | None) -> None:
        """`viewer` is who has said that the screen is theirs."""
        self.match, self.replay = match, match.replay()
        self.people = [seat["seat"] for seat in self.replay["seats"] if seat["bot"] == PLAYER]
        self.covered = self.hides_hands and len(self.people) > 1 and match.seat not in (None, viewer)

    @cached_property
    def view(self) -> Json:
        return self.match.view(self.match.seat or next(iter(self.people), 1))

    def told(self) -> Json:
        match = self.match
        asking = not (match.over or self.covered)
        return {
            "seat": match.seat,
            "covered": self.covered,
            "ending": self.ending() if match.over else None,
            "winners": match.winners,
            "beats": list(self.beats()),
            "seats": [
                {"seat": seat["seat"], "name": colour(seat["seat"]), "bot": seat["bot"], **self.standing(seat["seat"])}
                for seat in self.replay["seats"]
            ],
            **self.table(),
            "question": self.question() if asking else "",
            "offers": [{"choice": choice, **self.offer(choice)} for choice in match.choices] if asking else [],
            "cards": self.cards() if asking else [],
        }

    def ending(self) -> str:
        if not (winners := self.match.winners):
            return "Nobody can finish: the game has stalled."
        return f"{colours(winners)} {'wins' if len(winners) == 1 else 'share the win'}!"

    def beats(self) -> Iterator[Json]:
        yield from ({"turn": turn, "text": line} for turn, line in enumerate(self.match.story()) if line)

    def standing(self, seat: int) -> Json:
        return {"facts": []}

    def table(self) -> Json:
        return {"heading": "", "pawns": [], "tokens": []}

    def question(self) -> str:
        return "What do you do?"

    def offer(self, choice: Json) -> Json:
        return {"label": ", ".join(f"{key}: {value}" for key, value in choice.items()).removeprefix("kind: ")}

    def cards(self) -> list[Json]:
        return []

    def misled(self, choice: Json) -> Json | None:
        """If this is a choice of road: where it is made, and whether it is wrong."""
        return None
