"""A Smash track file, and the rule options."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, WithJsonSchema

from forge.games.smash.track.cards import BREAKDOWN_EFFECTS, PITSTOP_TYPES, TIMES, Effect, Targets, When
from forge.reading.attributes import Attributes
from forge.reading.values import AnyCase, FilePath, Id, Lines, Text, named_file
from forge.track.schema import MAX_VARIANTS, Edge, Graph, Node, Options, TrackFile

MAX_CARDS = 5000
MAX_AMOUNT = 1000
STANDARD = "standard"
"""In place of a path: the deck or the vehicles that forge brings."""

_COUNTS = ("qty", "quantity", "copies", "anzahl", "menge", "stück", "stückzahl", "quantità", "quantita", "qtà", "copie")


class Mark(StrEnum):
    PIT = "pit"
    ACCELERATOR = "accelerator"
    NO_TURBO = "no_turbo"
    TURRET = "turret"


class Side(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @property
    def bearing(self) -> int:
        """From a tile's middle to this side."""
        return 90 * list(Side).index(self)


Amount = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]
Positive = Annotated[int, Field(ge=1, le=MAX_AMOUNT)]


class SmashOptions(Options):
    laps: Positive = 3
    """The laps of a race, 1 or more."""
    hand_limit: Amount = 8
    """The most cards that a car holds."""
    starting_hand: Amount = 4
    """The cards dealt to each player."""
    cards_per_turn: Amount = 2
    """The most cards that a player plays in a turn."""
    weapons_per_turn: Amount = 0
    """The most of those cards that may be weapons. 0 is no limit of its own."""
    boost_limit: Amount = 2
    """The most boosts that a car holds."""
    drift_cost: Amount = 2
    """The boosts that a drift costs."""
    mine_cost: Positive = 6
    """The cost of a space with a mine, 1 or more."""
    weapon_range: Amount = 0
    """The most spaces between a car and its target, either way. 0 is any distance."""
    spend_boosts: bool = False
    """Whether boosts give their +1 only when they are used up."""
    finish_round: bool = False
    """Whether the last round is played out."""

    @property
    def most_weapons(self) -> int:
        """That a turn allows."""
        return min(self.weapons_per_turn or self.cards_per_turn, self.cards_per_turn)


class Row(Attributes):
    """What cards and vehicles have in common."""

    told: ClassVar[tuple[str, ...]]
    """The keys that its text tells of."""

    id: Id
    """A name that no other row has, such as tar_gun."""
    name: Text = ""
    """The printed title. Left out, it follows from the id."""
    text: Lines = ""
    """The printed rule. Left out, it follows from what the card does."""
    icon: Annotated[Text, AnyCase] = ""
    """The name of a bundled picture."""
    image: FilePath | None = None
    """A PNG, JPEG or SVG file, relative to the file that names it."""
    origin: Text = ""
    """Whose idea it is: original, house or house effect."""
    count: Annotated[int, Field(ge=0, le=10**9)] = 1
    """How many of it there are. 0 takes out one that an earlier source gave."""

    def over(self, earlier: Self) -> Self:
        """With the keys that only an earlier row of its id gives."""
        kept = (type(self).model_fields.keys() & earlier.model_fields_set) - self.model_fields_set
        return self.model_copy(update={key: getattr(earlier, key) for key in kept})


def _effects(value: Any) -> Any:
    """`[Speed +3, lose boost]` is `speed 3 + lose_boost`. Only the deck can tell which of them it allows."""
    parts = value if isinstance(value, list | tuple) else [value]
    if not all(isinstance(part, str) for part in parts):
        raise ValueError("should be a text such as 'speed 3 + lose_boost 1', or a list of such texts")
    text = re.sub(r"(?<=[a-z])[ :+]*(?=\d)", " ", " ".join(" + ".join(parts)[:_LONGEST_EFFECT].lower().split()))
    return " + ".join(re.sub(r"(?<=[a-z])[ -](?=[a-z])", "_", part.strip()) for part in text.split("+"))


def _offering(effects: Any, *more: dict[str, Any]) -> WithJsonSchema:
    return WithJsonSchema({"anyOf": [{"enum": [effect.value for effect in effects]}, *more]})


_LONGEST_EFFECT = 1000
_JOINED = ({"type": "string", "pattern": "[+0-9]"}, {"type": "array", "items": {"type": "string"}})


class CardRow(Row):
    noun = "card"
    told = ("effect", "amount", "finds", "targets")
    synonyms: ClassVar[Mapping[str, str]] = dict.fromkeys(_COUNTS, "count")

    effect: Annotated[str, BeforeValidator(_effects), _offering(Effect, *_JOINED)] = ""
    """What it does, such as speed, or several effects with their amounts: speed 3 + lose_boost 1."""
    type: Annotated[Text, AnyCase, _offering(PITSTOP_TYPES, {"const": "breakdown"})] = ""
    """weapon, fuel or tool. Left out, it follows from the effect."""
    amount: Amount | None = None
    """How strong the first effect is. For a shield, the boosts that it costs."""
    finds: Annotated[Text, AnyCase, _offering(PITSTOP_TYPES)] = ""
    """The type that a search takes: weapon, fuel or, if left out, tool."""
    when: Annotated[When, AnyCase] | None = None
    """When it may be played. Left out, it follows from the effect."""
    targets: Annotated[Targets, AnyCase] = Targets.ONE
    """Whom a weapon attacks: one rival, the leader, or all, with a roll against each."""

    def over(self, earlier: Self) -> Self:
        """An amount that stands in the effect outdates the earlier `amount`, and so it is the other way round."""
        first, *others = earlier.effect.split(" + ")
        if self.amount is not None:
            earlier = earlier.model_copy(update={"effect": " + ".join([first.partition(" ")[0], *others])})
        elif " " in self.effect.split(" + ")[0]:
            earlier = earlier.model_copy(update={"amount": None})
        return super().over(earlier)


class VehicleRow(Row):
    noun = "vehicle"
    told = ("start_boosts", "start_card", "ignores", "card", "amount")
    synonyms: ClassVar[Mapping[str, str]] = {"armor": "armour"}

    armour: Positive | None = None
    """The least attack roll that hits it."""
    start_boosts: Amount = 0
    """The boosts that it starts with."""
    start_card: Annotated[Text, AnyCase, _offering(TIMES)] = ""
    """The effect of an extra card that it starts with, such as free_drift."""
    ignores: Annotated[Text, AnyCase, _offering(BREAKDOWN_EFFECTS)] = ""
    """The effect of the breakdowns that it discards, such as target."""
    card: Id | None = None
    """The id of a pit-stop card that has another amount for this vehicle."""
    amount: Amount | None = None
    """That card's amount for this vehicle."""


def _rows_or_path(value: Any) -> Any:
    if isinstance(value, list) or (isinstance(value, str) and "\0" not in value):
        return value
    raise ValueError(f"should be '{STANDARD}', the path of a YAML, CSV or XLSX file, or a list of rows and those")


def _source(name: str, info: ValidationInfo) -> str:
    return STANDARD if name.strip().lower() == STANDARD else named_file(name, info)


SourceName = Annotated[str, AfterValidator(_source)]
Cards = Annotated[list[CardRow | SourceName] | SourceName | None, BeforeValidator(_rows_or_path)]
Vehicles = Annotated[list[VehicleRow | SourceName] | SourceName | None, BeforeValidator(_rows_or_path)]


class Mention(Attributes):
    """A source that a deck's own file names."""

    noun = "list"

    item: SourceName
    """The word standard, or a path."""


class VariantEntry(SmashOptions):
    vehicles: Vehicles = None
    """Vehicles in place of the track's: a file, or a list of rows, files and the word standard."""

    def given(self) -> dict[str, Any]:
        return self.model_dump(mode="json", include=self.model_fields_set & set(SmashOptions.model_fields))


def _listed(value: Any) -> Any:
    return [part.strip() for part in value.split(",")] if isinstance(value, str) else value


class SmashNode(Node):
    noun = "space"

    cost: Positive | None = None
    """The points that entering it costs, 1 or more."""
    marks: Annotated[list[Annotated[Mark, AnyCase]], BeforeValidator(_listed)] = Field(default_factory=list)
    """Any of pit, accelerator, no_turbo and turret."""
    shortcut: bool = False
    """Whether it lies on a shortcut and not on the main line."""
    tile: Id | None = None
    """In a tile set, the tile that it lies on. Its pos then runs from 0 to 100."""


class TileEntry(Attributes):
    noun = "tile"

    entry: Annotated[Side, AnyCase]
    """The side where the road comes in: north, east, south or west."""
    exit: Annotated[Side, AnyCase]
    """The side where the road goes out: north, east, south or west."""


class CircuitEntry(Attributes):
    noun = "circuit"

    name: Text = ""
    """Left out, it is the circuit's number."""
    tiles: Annotated[list[Id], BeforeValidator(_listed)]
    """The tiles in driving order, such as [1A, 2A, 3A, 4A]."""
    start: Id | None = None
    """The pit stop that is start and finish. Left out, it is the first one."""
    ramp: bool = False
    """Whether the ramp opens the dead end."""


class SmashGraph(Graph):
    game: Annotated[Literal["smash"], AnyCase] = "smash"
    """The game that the track is for."""
    start: Id | None = None
    """A plain loop's pit stop that is start and finish. Left out, it is the first one."""
    ramp: bool = False
    """Whether the ramp opens a plain loop's dead end."""
    tiles: dict[Id, TileEntry] = Field(default_factory=dict)
    """A tile set's tiles by name, such as {1A: {entry: south, exit: east}}."""
    circuits: list[CircuitEntry] = Field(default_factory=list)
    """A tile set's circuits, each with a name, its tiles and a start."""
    pitstop_deck: Cards = None
    """A YAML, CSV or XLSX file, or a list of cards, files and the word standard. Left out, it is standard."""
    breakdown_deck: Cards = None
    """A YAML, CSV or XLSX file, or a list of cards, files and the word standard. Left out, it is standard."""
    vehicles: Vehicles = None
    """A YAML, CSV or XLSX file, or a list of vehicles, files and the word standard. Left out, it is standard."""
    rules: SmashOptions = Field(default_factory=SmashOptions)
    """Rule options, such as {laps: 2}."""
    variants: dict[Text, VariantEntry] = Field(default_factory=dict, max_length=MAX_VARIANTS)
    """Further sets of rule options and vehicles by name, chosen with --variant."""


class SmashFile(TrackFile):
    """A Smash! Race track."""

    graph: SmashGraph
    """The game, the name, and the start or the tiles and circuits."""
    nodes: list[SmashNode]
    """A list of spaces, each with an id, a pos and a cost."""
    edges: list[Edge]
    """A list of one-way steps, each from a source space to a target space."""
