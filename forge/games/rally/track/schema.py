"""A rally's track file, and the rule options."""

from enum import StrEnum
from os import PathLike
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, TypeAdapter, ValidatorFunctionWrapHandler, WithJsonSchema, WrapValidator

from forge.reading.attributes import Attributes
from forge.reading.values import AnyCase, Coordinate, FilePath, Id, Lines, Position, Text
from forge.track.schema import MAX_VARIANTS, Edge, Graph, Node, Options, TrackFile

MAX_STAGES = 50
MAX_AMOUNT = 1_000_000
MAX_FEATURES = 2000
MAX_ELEVATIONS = 20_000

LANDSCAPES = ("desert", "forest", "mountain", "tundra")
PICTURE_FILES = (".png", ".jpg", ".jpeg", ".svg")
LANDSCAPE_FILES = (".yaml", ".yml")

LANDMARKS = (
    *("palm", "tree", "bush", "rock", "mountain", "cairn", "well", "oasis", "camp", "village"),
    *("ruin", "fort", "tower", "mast", "wreck", "barrel", "bones", "camel", "sign", "airstrip"),
    *("fir", "oak", "pond", "hamlet", "church", "castle", "cabin", "logs", "mill", "deer"),
    *("chalet", "ibex", "cow", "lift", "waterfall", "birch", "reindeer", "igloo", "beacon", "sledge"),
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


_KEYWORD: TypeAdapter[str] = TypeAdapter(Annotated[Text, AnyCase])


def _keyword_or_file(suffixes: tuple[str, ...]) -> WrapValidator:
    def read(typed: Any, as_path: ValidatorFunctionWrapHandler) -> Any:
        is_path = isinstance(typed, str | PathLike) and str(typed).strip().lower().endswith(suffixes)
        return as_path(str(typed).strip()) if is_path else _KEYWORD.validate_python(typed)

    return WrapValidator(read)


PictureName = Annotated[FilePath, _keyword_or_file(PICTURE_FILES), WithJsonSchema({"type": ["string", "number"]})]
"""One of forge's pictures, or the absolute path of the designer's own."""
LandscapeName = Annotated[FilePath, _keyword_or_file(LANDSCAPE_FILES)]


def is_file(picture: str) -> bool:
    return picture.lower().endswith(PICTURE_FILES)


class RallyNode(Node):
    label: Text = ""
    """A place name, printed on the board."""
    landmark: Annotated[PictureName, Field(examples=list(LANDMARKS))] = ""
    """Something to steer by, such as palm, or the path of a picture. It is drawn on the board and in the roadbook."""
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
    notes: dict[Id, Lines] = Field(default_factory=dict)
    """Words for the roadbook, by node."""


class Feature(Attributes):
    noun = "feature"

    kind: PictureName
    """What it is, such as lake, woods or river. The landscape lists its kinds."""
    outline: list[Position] = Field(default_factory=list)
    """For an area: points around it, such as [[0, 0], [40, 5], [20, 30]]."""
    line: list[Position] = Field(default_factory=list)
    """For a river: points along it, from its source."""
    pos: Position | None = None
    """For a single picture: [x, y] where it stands."""
    label: Text = ""
    """A name, printed on the board."""

    @property
    def points(self) -> list[Position]:
        return self.outline or self.line or ([self.pos] if self.pos else [])


class Background(Attributes):
    noun = "background"

    image: FilePath
    """A PNG, JPEG or SVG with north at the top."""
    corners: tuple[Position, Position]
    """[[west, south], [east, north]] of the picture, in the units of pos."""


class RallyGraph(Graph):
    stages: list[StageEntry]
    """A list of stages, each with a name, a route and its cps."""
    rules: RallyOptions = Field(default_factory=RallyOptions)
    """Rule options, such as {overtaking: free}."""
    variants: dict[Text, RallyOptions] = Field(default_factory=dict, max_length=MAX_VARIANTS)
    """Further sets of rule options by name, chosen with --variant."""
    landscape: Annotated[LandscapeName, Field(examples=list(LANDSCAPES))] = "desert"
    """desert, forest, mountain, tundra, or the path of a file from 'forge template landscape'."""
    features: Annotated[list[Feature], Field(max_length=MAX_FEATURES)] = Field(default_factory=list)
    """Lakes, woods, rivers and the like, drawn in place of invented scenery."""
    invent: list[Annotated[Literal["water", "names"], AnyCase]] = Field(["water", "names"])
    """What the board may make up: water, for lakes and rivers, and names for its regions. For a real place, []."""
    background: Background | None = None
    """A picture that is the board's ground: {image: map.jpg, corners: [[west, south], [east, north]]}."""
    elevations: Annotated[list[tuple[Coordinate, Coordinate, Coordinate]], Field(max_length=MAX_ELEVATIONS)] = Field(
        default_factory=list
    )
    """Heights to draw contours from, each [x, y, metres]."""


class RallyFile(TrackFile):
    """A Rallye Raid track."""

    graph: RallyGraph
    """The game, the name and the stages."""
    nodes: list[RallyNode]
    """A list of places, each with an id and a pos."""
    edges: list[RallyEdge]
    """A list of roads, each with a source and a target."""
