"""What the rulebook knows of its race."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from forge.diagnostics import InputError
from forge.draw.scene import Group
from forge.games.smash.printing.cards import CardPainter
from forge.games.smash.printing.wording import cards_with
from forge.games.smash.track.cards import Card, Effect, Vehicle, When
from forge.games.smash.track.circuit import RAMP_POINTS
from forge.games.smash.track.race import Race
from forge.games.smash.track.schema import Mark
from forge.press.document import Beside, Block
from forge.press.rulebook import Book

_NOUNS = {
    "laps": "laps",
    "hand_limit": "cards",
    "starting_hand": "cards",
    "cards_per_turn": "cards",
    "boost_limit": "boosts",
    "drift_cost": "boosts",
    "weapon_range": "spaces",
}


def columns(blocks: Sequence[Sequence[Block]]) -> Beside:
    """Up to three, of equal width."""
    left, middle, right, *_ = *blocks, (), ()
    return Beside(left, [Beside(middle, right)], 0.3217)


@dataclass(frozen=True, eq=False)
class SmashBook(Book):
    section = "smash_rules"
    colours = "smash_kit.boxes"

    race: Race

    def counted(self, noun: str, count: int) -> str:
        return self.style.words(f"smash_rules.counts.{noun}", count=count)

    @cached_property
    def values(self) -> dict[str, object]:
        rules, words = self.race.rules.model_dump(), self.style.words
        rules["starting_hand"] = self._starting_hand
        drivers = {"first": words("smash_cards.drivers.1"), "second": words("smash_cards.drivers.2")}
        counts = {name: self.counted(noun, rules[name]) for name, noun in _NOUNS.items()}
        return {**rules, **counts, **drivers, "ramp": RAMP_POINTS}

    def pitstop(self, *effects: Effect) -> bool:
        """Whether the pit-stop deck holds a card with one of these effects or, with none named, any card."""
        return bool(cards_with(self.race.pitstop_deck, *effects or Effect))

    def breakdown(self, *effects: Effect) -> bool:
        return bool(cards_with(self.race.breakdown_deck, *effects or Effect))

    def played(self, when: When) -> bool:
        return any(card.count and card.when is when for card in self.race.pitstop_deck)

    @property
    def _starting_hand(self) -> int:
        return min(self.race.rules.starting_hand, self.race.rules.hand_limit)

    @property
    def dealt(self) -> int:
        """How many cards each player begins with."""
        return self._starting_hand if self.pitstop() else 0

    @property
    def armed(self) -> bool:
        return any(card.count and card.weapon for card in self.race.pitstop_deck)

    @property
    def fired(self) -> list[Card]:
        """The weapons that roll to hit."""
        return [card for card in self.race.pitstop_deck if card.count and card.fired]

    @cached_property
    def marks(self) -> list[Mark]:
        """Those that are printed on the track, or that a breakdown can put there."""
        found = {mark for tile in self.race.track.tiles.values() for node in tile.nodes for mark in node.marks}
        laid = {Mark.NO_TURBO: Effect.RADIATION, Mark.TURRET: Effect.TURRET}
        return [mark for mark in Mark if mark in found or (mark in laid and self.breakdown(laid[mark]))]

    @cached_property
    def painter(self) -> CardPainter:
        return CardPainter(self.race, self.style)

    def front(self, row: Card | Vehicle) -> Group:
        """A card as it is printed."""
        art = self.painter.card(row) if isinstance(row, Card) else self.painter.vehicle(row)
        if self.painter.problems:
            raise InputError(*self.painter.problems)
        return art
