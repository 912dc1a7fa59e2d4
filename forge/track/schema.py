"""Node-link data, as every game's track file has it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import BeforeValidator, Field, WithJsonSchema

from forge.diagnostics import Diagnostic, UsageError, error, suggest
from forge.paper import PAPERS
from forge.reading.attributes import Attributes, read_attributes
from forge.reading.source import Source
from forge.reading.values import AnyCase, FilePath, Id, Lines, Position, Text

MAX_SPOTS = 20_000
"""The most places for a pawn on one track."""
MAX_VARIANTS = 100
MAX_BOARD_MM = 3000
MIN_BOARD_MM = 50

V = TypeVar("V")


def _board(value: Any) -> Any:
    if isinstance(value, str) and value.lower() in PAPERS:
        return PAPERS[value.lower()].name
    try:
        width, height = map(float, value if isinstance(value, list | tuple) else ())
    except (TypeError, ValueError):
        raise ValueError(f"should be [width, height] or one of {', '.join(PAPERS)}") from None
    if not all(MIN_BOARD_MM <= side <= MAX_BOARD_MM for side in (width, height)):
        raise ValueError(f"the limits are {MIN_BOARD_MM} mm and {MAX_BOARD_MM} mm (3 m) on a side")
    return width, height


BoardSize = Annotated[
    str | tuple[float, float] | None,
    BeforeValidator(_board),
    WithJsonSchema(
        {
            "anyOf": [
                {"type": "string", "examples": [paper.name for paper in PAPERS.values()]},
                {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2},
            ]
        }
    ),
]


def board_sizes(board: str | tuple[float, float]) -> list[tuple[float, float]]:
    """The sizes that `graph.board` allows: a sheet of paper may be turned."""
    if isinstance(board, str):
        short, long = PAPERS[board.lower()].room
        return [(long, short), (short, long)]
    return [board]


class Options(Attributes):
    """A game's rule options, each with its default."""

    noun = "rule options"
    closed = True

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """These options with some set anew, from text as on a command line or from plain values."""
        data = self.model_dump(mode="json") | {name.lower(): value for name, value in changes.items()}
        options, problems = read_attributes(type(self), Source(data))
        if options is None or problems:
            raise UsageError(" ".join(f"{found.message} {found.hint}" for found in problems))
        return options

    def given(self) -> dict[str, Any]:
        """The options that the file names."""
        return self.model_dump(mode="json", include=self.model_fields_set & set(type(self).model_fields))

    def unusual(self) -> dict[str, Any]:
        """The options that differ from the game's defaults."""
        return self.model_dump(mode="json", exclude_defaults=True)


def option_text(value: object) -> str:
    """An option's value as a track file or `--rule` spells it."""
    return str(value).lower()


class Node(Attributes):
    noun = "node"

    id: Id
    """A name that no other node has."""
    pos: Position | None = None
    """[x, y] in any unit, x east and y north."""


class Edge(Attributes):
    noun = "edge"

    source: Id
    """The id of the node where it begins."""
    target: Id
    """The id of the node where it ends."""
    key: Any = Field(default=None, exclude=True)
    """Written by networkx for multigraphs, and not used."""


class Graph(Attributes):
    noun = "graph"

    game: Annotated[str, AnyCase] = ""
    """The game that the track is for."""
    name: Text = ""
    """The title printed on the kit. Left out, it is the file's name."""
    board: BoardSize = None
    """[width, height] in mm, or a paper name such as A3. Left out, the board is just large enough."""
    logo: FilePath | None = None
    """A PNG, JPEG or SVG for the title, the papers and the box."""
    translations: dict[Id, dict[Lines, Lines]] = Field(default_factory=dict)
    """For each language's tag, what a kit in that language prints for the track's own names and notes."""

    def also_translated(self, named: Mapping[str, V]) -> dict[str, V]:
        """Things by their names, and by any that a kit prints for them."""
        pairs = (pair for glossary in self.translations.values() for pair in glossary.items())
        return {**named, **{new: named[old] for old, new in pairs if old in named and new not in named}}


class TrackFile(Attributes):
    """A track: networkx node-link data."""

    noun = "track file"
    synonyms: ClassVar[Mapping[str, str]] = {"links": "edges"}

    directed: bool = True
    """Write true: an undirected graph may swap an edge's ends."""
    multigraph: bool = False
    """Write false."""


class AnyTrackFile(TrackFile):
    """Node-link data that names no game."""

    graph: Graph = Field(default_factory=Graph)
    nodes: list[Node]
    edges: list[Edge]


N = TypeVar("N", bound=Node)


def nodes_by_id(nodes: Sequence[N]) -> dict[str, N]:
    """Of two nodes with one id, the first counts."""
    found: dict[str, N] = {}
    for node in nodes:
        found.setdefault(node.id, node)
    return found


def link_problems(nodes: Sequence[Node], edges: Sequence[Edge]) -> Iterator[Diagnostic]:
    """Ids used twice, and edges that end nowhere."""
    known = nodes_by_id(nodes)
    for node in nodes:
        if known[node.id] is not node:
            message = f"Two nodes have the id '{node.id}'."
            yield error("duplicate-node", message, "Rename or remove one of them.", node.at("id"))
    strays = [(edge, end) for edge in edges for end in ("source", "target") if getattr(edge, end) not in known]
    for number, (edge, end) in enumerate(strays):
        name = getattr(edge, end)
        # Looking for a similar id takes a pass over all nodes, so only the first few get one.
        hint = suggest(name, known) if number < 20 else "Add the node, or mend the id."
        yield error("unknown-node", f"The edge's {end} '{name}' is not a node.", hint, edge.at(end))


def position_problems(nodes: Sequence[Node]) -> Iterator[Diagnostic]:
    for node in nodes:
        if node.pos is None and not node.refused("pos"):
            hint = "Add 'pos: [x, y]', with x east and y north."
            yield error("missing-attribute", f"The node '{node.id}' has no 'pos'.", hint, node.at())
