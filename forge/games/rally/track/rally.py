"""A checked rally, and the way it is to be played."""

from dataclasses import dataclass
from functools import cached_property

from forge.diagnostics import Diagnostic, InputError
from forge.game import Choice, chosen
from forge.games.rally.track.board import Board
from forge.games.rally.track.landscapes.checks import art_problems, landscape_of
from forge.games.rally.track.landscapes.reading import bundled_landscape
from forge.games.rally.track.landscapes.schema import Landscape
from forge.games.rally.track.layout import Layout, lay_out
from forge.games.rally.track.layout_checks import layout_problems
from forge.games.rally.track.road_checks import read_board
from forge.games.rally.track.route_checks import read_stages
from forge.games.rally.track.schema import RallyFile, RallyOptions
from forge.games.rally.track.stage import Stage
from forge.track.fingerprint import fingerprint


@dataclass(frozen=True, eq=False)
class RallyTrack:
    name: str
    file: RallyFile
    board: Board
    stages: tuple[Stage, ...]
    """Those whose routes are sound."""
    layout: Layout | None
    """None if faulty values leave the drawing unknown."""
    landscape: Landscape
    """The desert, if the track's own has errors."""

    @property
    def complete(self) -> bool:
        """Whether every stage is sound and can be measured."""
        graph = self.file.graph
        return bool(self.layout and len(self.stages) == len(graph.stages) > 0 and not graph.refused("stages"))


@dataclass(frozen=True, eq=False)
class Rally:
    """What is simulated and printed."""

    track: RallyTrack
    stages: tuple[Stage, ...]
    """Those that are played."""
    rules: RallyOptions
    players: int

    @property
    def name(self) -> str:
        return self.track.name

    @property
    def board(self) -> Board:
        return self.track.board

    @property
    def layout(self) -> Layout:
        assert self.track.layout, "only a track with errors has no layout"
        return self.track.layout

    @property
    def variants(self) -> dict[str, RallyOptions]:
        """Each variant's full set of options."""
        graph = self.track.file.graph
        return {name: graph.rules.changed(variant.given()) for name, variant in graph.variants.items()}

    @property
    def sections(self) -> list[str]:
        return [stage.name for stage in self.stages]

    @cached_property
    def fingerprint(self) -> str:
        roads = sorted(road.dots for road in self.board.roads)
        stages = [(stage.route, stage.cps) for stage in self.stages]
        return fingerprint([roads, self.board.hazards, stages, self.rules.unusual()])


def read(file: RallyFile, name: str) -> tuple[RallyTrack | None, list[Diagnostic]]:
    try:
        board, problems = read_board(file)
    except InputError as refusal:
        return None, list(refusal.diagnostics)
    stages, route_problems = read_stages(file.graph, board)
    measurable = board.drawable and not any(edge.refused("steps", "via") for edge in file.edges)
    layout = lay_out(board, file.graph.board) if measurable else None
    landscape, landscape_problems = landscape_of(file.graph)
    problems += [*landscape_problems, *art_problems(file, landscape, layout)]
    track = RallyTrack(file.graph.name or name, file, board, stages, layout, landscape or bundled_landscape("desert"))
    return track, [*problems, *route_problems, *(layout_problems(layout, file.graph) if layout else ())]


def offers(track: RallyTrack) -> list[str]:
    return [stage.name for stage in track.stages]


def choose(track: RallyTrack, choice: Choice) -> Rally:
    graph = track.file.graph
    rules = graph.rules
    if choice.variant is not None:
        rules = rules.changed(chosen("variant", choice.variant, graph.also_translated(graph.variants)).given())
    stages = track.stages
    if choice.section is not None:
        known = {str(stage.number): stage for stage in stages} | {stage.name: stage for stage in stages[::-1]}
        stages = (chosen("stage", choice.section, graph.also_translated(known)),)
    return Rally(track, stages, rules.changed(choice.rules), choice.players)
