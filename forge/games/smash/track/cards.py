"""Cards and vehicles: what is simulated, and what is printed."""

from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from forge.diagnostics import KeyPath, Place

DIE = 6
"""The highest roll."""


class Effect(StrEnum):
    SLOW = "slow"
    MINE = "mine"
    KNOCK_BACK = "knock_back"
    STEAL_BOOST = "steal_boost"
    SPEED = "speed"
    FREE_DRIFT = "free_drift"
    SET_DIE = "set_die"
    DRAW = "draw"
    AIM = "aim"
    SHIELD = "shield"
    SEARCH = "search"
    RECYCLE = "recycle"
    TARGET = "target"
    RADIATION = "radiation"
    TURRET = "turret"
    LOSE_BOOST = "lose_boost"
    DISCARD = "discard"
    NONE = "none"


class When(StrEnum):
    BEFORE_ROLL = "before_roll"
    MOVEMENT = "movement"
    AFTER_ROLL = "after_roll"
    BEFORE_OR_AFTER = "before_or_after"
    ATTACK = "attack"
    RIVALS_TURN = "rivals_turn"


class CardType(StrEnum):
    WEAPON = "weapon"
    FUEL = "fuel"
    TOOL = "tool"
    BREAKDOWN = "breakdown"


class Origin(StrEnum):
    ORIGINAL = "original"
    HOUSE = "house"
    HOUSE_EFFECT = "house_effect"


WEAPON_EFFECTS = (Effect.SLOW, Effect.MINE, Effect.KNOCK_BACK, Effect.STEAL_BOOST)
PERMANENT_EFFECTS = (Effect.TARGET, Effect.RADIATION, Effect.TURRET)
BREAKDOWN_EFFECTS = (
    *PERMANENT_EFFECTS,
    Effect.SLOW,
    Effect.LOSE_BOOST,
    Effect.DISCARD,
    Effect.KNOCK_BACK,
    Effect.SPEED,
    Effect.NONE,
)

_OWN_TURN = (When.BEFORE_OR_AFTER, When.BEFORE_ROLL, When.MOVEMENT, When.AFTER_ROLL, When.ATTACK)
TIMES: dict[Effect, tuple[When, ...]] = {
    **dict.fromkeys(WEAPON_EFFECTS, (When.ATTACK,)),
    Effect.SPEED: (When.MOVEMENT, When.BEFORE_ROLL, When.AFTER_ROLL, When.BEFORE_OR_AFTER),
    Effect.FREE_DRIFT: (When.BEFORE_ROLL, When.BEFORE_OR_AFTER),
    Effect.SET_DIE: (When.BEFORE_ROLL, When.BEFORE_OR_AFTER),
    Effect.AIM: (When.AFTER_ROLL, When.BEFORE_OR_AFTER, When.BEFORE_ROLL, When.MOVEMENT, When.ATTACK),
    Effect.SHIELD: (When.RIVALS_TURN,),
    **dict.fromkeys((Effect.DRAW, Effect.SEARCH, Effect.RECYCLE, Effect.NONE), _OWN_TURN),
}
"""The effects of pit-stop cards, and the times at which each can work. The first is its usual time."""

USUAL_AMOUNTS = {
    Effect.SLOW: 1,
    Effect.KNOCK_BACK: 1,
    Effect.STEAL_BOOST: 1,
    Effect.SPEED: 1,
    Effect.SET_DIE: DIE,
    Effect.DRAW: 1,
    Effect.AIM: 1,
    Effect.SHIELD: 1,
    Effect.LOSE_BOOST: 1,
    Effect.DISCARD: 1,
}
"""The effects that have an amount."""


@dataclass(frozen=True, kw_only=True)
class Written:
    """Something that a row of a file describes."""

    id: str
    name: str = ""
    """The designer's own. Without one, a language names it by its id."""
    text: str = ""
    """The designer's own. Without one, it follows from what the card does."""
    icon: str = ""
    image: Path | None = None
    origin: str = ""
    """An `Origin`, a designer's own word, or nothing."""
    at: KeyPath = field(default=(), compare=False)
    place: Place | None = field(default=None, compare=False)
    """Where the row stands, if not in the track file."""

    @property
    def title(self) -> str:
        """For messages."""
        return self.name or self.id.replace("_", " ").title()


@dataclass(frozen=True, kw_only=True)
class Card(Written):
    """One kind of card, of which a deck holds `count`."""

    effect: Effect
    type: CardType
    count: int = 1
    amount: int = 0
    """0 for an effect that has none."""
    when: When | None = None
    """None for a breakdown."""
    finds: CardType | None = None
    """The type that a search takes."""

    @property
    def in_time(self) -> bool:
        """Whether its effect can work at the time when it may be played. If not, it stays in the hand."""
        return self.when is None or self.when in TIMES[self.effect]


@dataclass(frozen=True, kw_only=True)
class Vehicle(Written):
    armour: int
    start_boosts: int = 0
    start_card: Effect | None = None
    """It starts with a card of this effect, if the deck has one."""
    ignores: Effect | None = None
    """It discards breakdowns of this effect."""
    card: str | None = None
    """The id of the pit-stop card that has `amount` for this vehicle. The deck may lack it."""
    amount: int | None = None

    def amount_of(self, card: Card) -> int:
        """A pit-stop card's amount in this vehicle's hands."""
        return self.amount if card.id == self.card and self.amount is not None else card.amount

    def row(self) -> dict[str, str | int]:
        """As a track file gives it."""
        given = {name: getattr(self, name) for name in _VEHICLE_KEYS}
        kept = {name: value for name, value in given.items() if value or (name == "amount" and value == 0)}
        return {name: value if isinstance(value, int) else str(value) for name, value in kept.items()}


_VEHICLE_KEYS = (
    *("id", "name", "armour", "start_boosts", "start_card", "ignores", "card", "amount"),
    *("text", "icon", "image", "origin"),
)

Deck = tuple[Card, ...]


def deck_size(deck: Deck) -> int:
    return sum(card.count for card in deck)
