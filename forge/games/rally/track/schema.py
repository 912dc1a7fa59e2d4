"""A rally's track file, and the rule options."""

from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidatorFunctionWrapHandler, WrapValidator

from forge.reading.attributes import Attributes
from forge.reading.values import AnyCase, Id, Position, Text
from forge.track.schema import Edge, Graph, Node, Options, TrackFile

MAX_STAGES = 50
MAX_AMOUNT = 1_000_000

LANDMARKS = (
    "palm",
    "tree",
    "bush",
    "rock",
    "mountain",
    "cairn",
    "well",
    "oasis",
    "camp",
    "village",
    "ruin",
    "fort",
    "tower",
    "mast",
    "wreck",
    "barrel",
    "bones",
    "camel",
    "sign",
    "airstrip",
)


class Hazard(StrEnum):
    DUNE = "dune"
    WHEEL = "wheel"
    SPANNER = "spanner"
    FUEL = "fuel"


class Surface(StrEnum):
    TRACK = "track"
    TARMAC = "tarmac"
    OFF_PISTE = "off_piste"


Amount = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]


class RallyOptions(Options):
    cp_penalty: Amount = 5
    """Points for each CP that is not stamped."""
    dune_turns: Amount = 1
    """Turns missed on a dune."""
    blue_turns: Amount = 2
    """Turns missed on a blue sign."""
    chips: Annotated[int, Field(ge=0, le=3)] = 1
    """Blockade chips for each driver and stage, 0 to 3."""
    chip_on_cp: bool = True
    """Whether a chip may lie on a CP."""
    single_die: Annotated[Literal["hit", "approach"], AnyCase] = "hit"
    """One die alone only hits a CP, or may also approach it."""
    overshoot: Annotated[Literal["wait", "pass"], AnyCase] = "wait"
    """A driver who would overshoot a CP waits, or passes and loses it."""
    overtaking: Annotated[Literal["hazards", "free"], AnyCase] = "hazards"
    """Pawns can be passed only on hazards, or anywhere."""
    cps_ahead: Annotated[Literal["charged", "free"], AnyCase] = "charged"
    """Whether the CPs still ahead at a stage's end cost points."""
    stage_end: Annotated[Literal["at_once", "after_round"], AnyCase] = "at_once"
    """A stage ends with the first finisher, or when that round is played out."""
    start_order: Annotated[Literal["winner_first", "winner_last"], AnyCase] = "winner_first"
    """Who rolls first in the next stage."""
    stop_at_entries: bool = False
    """Whether a move ends at the first roadbook entry that it reaches."""

    def missed_turns(self, hazard: Hazard | None) -> int:
        return 0 if hazard is None else self.dune_turns if hazard is Hazard.DUNE else self.blue_turns


class RallyNode(Node):
    label: Text = ""
    """A place name, printed on the board."""
    landmark: Annotated[Text, AnyCase, Field(examples=list(LANDMARKS))] = ""
    """Something to steer by, such as palm. It is drawn on the board and in the roadbook."""
    danger: Annotated[int, Field(ge=1, le=3)] | None = None
    """1 to 3 exclamation marks in the roadbook."""
    hazard: Annotated[Hazard, AnyCase] | None = None
    """dune, wheel, spanner or fuel."""


def _each_dot_once(typed: Any, read: ValidatorFunctionWrapHandler) -> Any:
    """3 and 03 are two keys in the file, and one dot."""
    if len(hazards := read(typed)) < len(typed):
        raise ValueError("it names one dot twice")
    return hazards


class RallyEdge(Edge):
    noun = "road"

    steps: Annotated[int, Field(ge=1)] = 1
    """The steps from end to end, 1 or more: there is one dot fewer between the ends."""
    surface: Annotated[Surface, AnyCase] = Surface.TRACK
    """track, tarmac or off_piste. It changes only the look."""
    hazards: Annotated[dict[int, Annotated[Hazard, AnyCase]], WrapValidator(_each_dot_once)] = Field(
        default_factory=dict
    )
    """Hazards by their dot, counted from the source, such as {3: dune}."""
    via: list[Position] = Field(default_factory=list)
    """Points that the road curves through, such as [[105, -30]]."""


Ids = Annotated[list[Id], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class StageEntry(Attributes):
    noun = "stage"

    name: Text = ""
    """Left out, it is the stage's number."""
    route: list[Id]
    """The nodes from start to finish, each joined to the next by a road."""
    cps: Ids = Field(default_factory=list)
    """The checkpoints: nodes that the route passes once."""
    notes: dict[Id, Text] = Field(default_factory=dict)
    """Words for the roadbook, by node."""


class RallyGraph(Graph):
    stages: list[StageEntry]
    """A list of stages, each with a name, a route and its cps."""
    rules: RallyOptions = Field(default_factory=RallyOptions)
    """Rule options, such as {overtaking: free}."""
    variants: dict[Text, RallyOptions] = Field(default_factory=dict)
    """Further sets of rule options by name, chosen with --variant."""


class RallyFile(TrackFile):
    """A Rallye Raid track."""

    graph: RallyGraph
    """The game, the name and the stages."""
    nodes: list[RallyNode]
    """A list of places, each with an id and a pos."""
    edges: list[RallyEdge]
    """A list of roads, each with a source and a target."""
