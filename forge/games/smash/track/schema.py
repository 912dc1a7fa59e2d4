"""A Smash track file, and the rule options."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field

from forge.games.smash.track.cards import CardType, Effect, When
from forge.reading.attributes import Attributes
from forge.reading.values import AnyCase, FilePath, Id, Lines, Text
from forge.track.schema import MAX_VARIANTS, Edge, Graph, Node, Options, TrackFile

MAX_CARDS = 5000
MAX_AMOUNT = 1000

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

    id: Id
    """A name that no other row has, such as tar_gun."""
    name: Text = ""
    """The printed title. Left out, it follows from the id."""
    text: Lines = ""
    """The printed rule. Left out, it follows from what the card does."""
    icon: Annotated[Text, AnyCase] = ""
    """The name of a bundled picture."""
    image: FilePath | None = None
    """A PNG or JPEG file, relative to the file that names it."""
    origin: Text = ""
    """Whose idea it is: original, house or house effect."""


class CardRow(Row):
    noun = "card"
    synonyms: ClassVar[Mapping[str, str]] = dict.fromkeys(_COUNTS, "count")

    effect: Annotated[Effect, AnyCase]
    """What it does, such as speed, slow or draw."""
    type: Annotated[CardType, AnyCase] | None = None
    """weapon, fuel or tool. Left out, it follows from the effect."""
    count: Annotated[int, Field(ge=0, le=10**9)] = 1
    """How many of it the deck holds."""
    amount: Amount | None = None
    """How strong the effect is. For a shield, the boosts that it costs."""
    finds: Annotated[CardType, AnyCase] | None = None
    """The type that a search takes: weapon, fuel or, if left out, tool."""
    when: Annotated[When, AnyCase] | None = None
    """When it may be played. Left out, it follows from the effect."""


class VehicleRow(Row):
    noun = "vehicle"
    synonyms: ClassVar[Mapping[str, str]] = {"armor": "armour"}

    armour: Positive
    """The least attack roll that hits it."""
    start_boosts: Amount = 0
    """The boosts that it starts with."""
    start_card: Annotated[Effect, AnyCase] | None = None
    """The effect of an extra card that it starts with, such as free_drift."""
    ignores: Annotated[Effect, AnyCase] | None = None
    """The effect of the breakdowns that it discards, such as target."""
    card: Id | None = None
    """The id of a pit-stop card that has another amount for this vehicle."""
    amount: Amount | None = None
    """That card's amount for this vehicle."""


def _rows_or_path(value: Any) -> Any:
    if isinstance(value, list) or (isinstance(value, str) and "\0" not in value):
        return value
    raise ValueError("should be a list of rows, or the path of a YAML, CSV or XLSX file")


Cards = Annotated[list[CardRow] | FilePath | None, BeforeValidator(_rows_or_path)]
Vehicles = Annotated[list[VehicleRow] | FilePath | None, BeforeValidator(_rows_or_path)]


class VariantEntry(SmashOptions):
    vehicles: Vehicles = None
    """Vehicles in place of the track's: a list of rows, or a file."""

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
    """A list of cards, or a YAML, CSV or XLSX file. Left out, it is the standard deck."""
    breakdown_deck: Cards = None
    """A list of cards, or a YAML, CSV or XLSX file. Left out, it is the standard deck."""
    vehicles: Vehicles = None
    """A list of vehicles, or a YAML, CSV or XLSX file. Left out, they are the standard eight."""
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
