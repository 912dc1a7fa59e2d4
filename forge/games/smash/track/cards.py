"""Cards and vehicles: what is simulated, and what is printed."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from forge.diagnostics import KeyPath, Place

DIE = 6
"""The highest roll."""
LEAST_ARMOUR = 2
"""Below this no breakdown lowers it."""
MAX_EFFECTS = 6
"""On one card."""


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


PITSTOP_TYPES = (CardType.WEAPON, CardType.FUEL, CardType.TOOL)


class Origin(StrEnum):
    ORIGINAL = "original"
    HOUSE = "house"
    HOUSE_EFFECT = "house_effect"


class Targets(StrEnum):
    ONE = "one"
    LEADER = "leader"
    ALL = "all"


class Traits(NamedTuple):
    """All that is known of an effect, but for its rule in `rules/effects.py` and its value in `bots/opinions.py`.

    Its words are in `smash_cards.yaml`, under its name.
    """

    amount: int = 0
    """The usual one, or 0 if it has none."""
    tag: str = ""
    """Its amount at a glance: an icon, and the sign before the figure."""
    type: CardType = CardType.TOOL
    times: tuple[When, ...] = ()
    """When a pit-stop card can have it, the usual time first."""
    pictures: tuple[str, ...] = ()
    """A pit-stop card with one of these ids keeps its own, and any other gets the first."""
    breakdown: str = ""
    """Its picture, if a breakdown can have it."""
    harms: bool = False
    """On a weapon it befalls the rival."""
    any_time: bool = False
    """After another effect, it works at whatever time that has."""
    permanent: bool = False


_ATTACK = (When.ATTACK,)
_BEFORE = (When.BEFORE_ROLL, When.BEFORE_OR_AFTER)
_FUELLING = (When.MOVEMENT, When.BEFORE_ROLL, When.AFTER_ROLL, When.BEFORE_OR_AFTER)
_AIMING = (When.AFTER_ROLL, When.BEFORE_OR_AFTER, When.BEFORE_ROLL, When.MOVEMENT, When.ATTACK)
_OWN_TURN = (When.BEFORE_OR_AFTER, When.BEFORE_ROLL, When.MOVEMENT, When.AFTER_ROLL, When.ATTACK)
_shot = partial(Traits, type=CardType.WEAPON, times=_ATTACK, harms=True)
_errand = partial(Traits, times=_OWN_TURN, any_time=True)

TRAITS = {
    Effect.SLOW: _shot(1, "movement −", pictures=("tar_gun", "waste_sprayer"), breakdown="flat_tyre"),
    Effect.MINE: Traits(type=CardType.WEAPON, times=_ATTACK, pictures=("anti_tank_mine",)),
    Effect.KNOCK_BACK: _shot(1, "knock", pictures=("rocket", "harpoon"), breakdown="spin"),
    Effect.STEAL_BOOST: _shot(1, "boost", pictures=("siphon",)),
    Effect.SPEED: Traits(
        1, "movement +", CardType.FUEL, _FUELLING, ("turbo_petrol", "propane", "nitro"), "push_start", any_time=True
    ),
    Effect.FREE_DRIFT: Traits(times=_BEFORE, pictures=("co_driver",)),
    Effect.SET_DIE: Traits(DIE, "die =", times=_BEFORE, pictures=("full_throttle",)),
    Effect.DRAW: _errand(1, "card +", pictures=("support_pack",)),
    Effect.AIM: Traits(1, "attack +", times=_AIMING, pictures=("gunsight",)),
    Effect.SHIELD: Traits(1, "boost −", times=(When.RIVALS_TURN,), pictures=("energy_shield",)),
    Effect.SEARCH: _errand(pictures=("toolbox", "ammunition", "fuel_pump")),
    Effect.RECYCLE: _errand(pictures=("recycler",)),
    Effect.TARGET: Traits(breakdown="target", permanent=True),
    Effect.RADIATION: Traits(breakdown="radioactive_zone", permanent=True),
    Effect.TURRET: Traits(breakdown="turret", permanent=True),
    Effect.LOSE_BOOST: _errand(1, "boost −", pictures=("leak",), breakdown="leak", harms=True),
    Effect.DISCARD: _errand(1, "card −", pictures=("lost_cargo",), breakdown="lost_cargo", harms=True),
    Effect.NONE: _errand(pictures=("false_alarm",), breakdown="false_alarm"),
}

WEAPON_EFFECTS = tuple(effect for effect, traits in TRAITS.items() if traits.type is CardType.WEAPON)
PERMANENT_EFFECTS = tuple(effect for effect, traits in TRAITS.items() if traits.permanent)
BREAKDOWN_EFFECTS = tuple(effect for effect, traits in TRAITS.items() if traits.breakdown)
TIMES = {effect: traits.times for effect, traits in TRAITS.items() if traits.times}
"""The effects of pit-stop cards."""
USUAL_AMOUNTS = {effect: traits.amount for effect, traits in TRAITS.items() if traits.amount}
"""The effects that have an amount."""


class Act(NamedTuple):
    """One of the things that a card does."""

    effect: Effect
    amount: int = 0
    """0 for an effect that has none."""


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
    sources: tuple[str, ...] = field(default=(), compare=False)
    """Of each row that has a say in it: `standard`, a file's name, or nothing for the track itself."""
    at: KeyPath = field(default=(), compare=False)
    place: Place | None = field(default=None, compare=False)
    """Where the last of those rows stands, if not in the track file."""

    @property
    def title(self) -> str:
        """For messages."""
        return self.name or self.id.replace("_", " ").title()


@dataclass(frozen=True, kw_only=True)
class Card(Written):
    """One kind of card, of which a deck holds `count`."""

    effect: Effect
    """The first. `amount` is its own."""
    type: CardType
    count: int = 1
    amount: int = 0
    """0 for an effect that has none."""
    when: When | None = None
    """None for a breakdown."""
    finds: CardType | None = None
    """The type that a search takes."""
    joined: tuple[Act, ...] = ()
    """What it does after its first effect."""
    targets: Targets = Targets.ONE

    @cached_property
    def acts(self) -> tuple[Act, ...]:
        return Act(self.effect, self.amount), *self.joined

    def has(self, *effects: Effect | None) -> bool:
        return any(act.effect in effects for act in self.acts)

    def total(self, effect: Effect) -> int:
        return sum(act.amount for act in self.acts if act.effect is effect)

    @cached_property
    def weapon(self) -> bool:
        """Whether playing it is an attack. A card of that type with nothing to do to a rival only has its colour."""
        harms = self.type is CardType.WEAPON and self._harms
        return self.when is not None and (self.effect in WEAPON_EFFECTS or harms)

    @cached_property
    def fired(self) -> bool:
        """Whether it is played on a rival, and must hit."""
        return self.weapon and self._harms

    @property
    def _harms(self) -> bool:
        return any(TRAITS[act.effect].harms for act in self.acts)

    @property
    def times(self) -> tuple[When, ...]:
        """Those at which a pit-stop card can work."""
        return _ATTACK if self.weapon else TIMES[self.effect]

    @property
    def unplayed(self) -> bool:
        """Whether its text gives it a rule that forge does not know."""
        return bool(self.text) and all(act.effect is Effect.NONE for act in self.acts)

    @property
    def in_time(self) -> bool:
        """Whether its effect can work at the time when it may be played. If not, it stays in the hand."""
        return self.when is None or self.when in self.times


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

    def version_of(self, card: Card) -> Card:
        return replace(card, amount=self.amount_of(card)) if card.effect in USUAL_AMOUNTS else card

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
