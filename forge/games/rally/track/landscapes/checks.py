"""A track's landscape, and what is wrong with its landmarks, features and pictures."""

from collections.abc import Iterator
from pathlib import Path

from forge.diagnostics import Diagnostic, InputError, error, suggest, warning
from forge.draw.pictures import picture_problems
from forge.games.rally.track.landscapes.reading import (
    bundled_landscape,
    known_pictures,
    picture_name_problems,
    read_landscape,
)
from forge.games.rally.track.landscapes.schema import RIVER, Landscape
from forge.games.rally.track.layout import Layout
from forge.games.rally.track.schema import (
    LANDMARKS,
    LANDSCAPE_FILES,
    LANDSCAPES,
    Feature,
    RallyFile,
    RallyGraph,
    is_file,
)
from forge.reading.yaml_file import read_yaml

_SHAPES = {"outline": 3, "line": 2}
"""The fewest points."""


def landscape_of(graph: RallyGraph) -> tuple[Landscape | None, list[Diagnostic]]:
    """None if it has errors."""
    name, at = graph.landscape, graph.at("landscape")
    if name in LANDSCAPES:
        return bundled_landscape(name), []
    if not name.lower().endswith(LANDSCAPE_FILES):
        hint = f"{suggest(name, LANDSCAPES)} Or give the path of a file from 'forge template landscape'."
        return None, [error("unknown-landscape", f"There is no landscape '{name}'.", hint, at)]
    if not Path(name).is_file():
        hint = "Its path counts from the track's folder. 'forge template landscape' writes one to edit."
        return None, [error("unknown-landscape", f"There is no landscape file '{Path(name).name}'.", hint, at)]
    try:
        return read_landscape(graph.named(read_yaml(Path(name))))
    except InputError as refusal:
        return None, list(refusal.diagnostics)


def art_problems(file: RallyFile, landscape: Landscape | None, layout: Layout | None) -> Iterator[Diagnostic]:
    graph = file.graph
    yield from picture_problems(graph.logo, "The logo", graph.at("logo"))
    yield from _background_problems(graph, layout)
    if landscape:
        yield from _landmark_problems(file, landscape)
        yield from feature_problems(graph, landscape)
    for feature in graph.features:
        if layout and (points := feature.points) and not layout.shows(points):
            message = f"This {Path(feature.kind).name} lies off the board, and is not drawn."
            yield warning("off-the-board", message, "Give its points in the units of the nodes' pos.", feature.at())


def _landmark_problems(file: RallyFile, landscape: Landscape) -> Iterator[Diagnostic]:
    known = [*LANDMARKS, *landscape.landmarks]
    for node in file.nodes:
        if is_file(node.landmark):
            yield from picture_problems(node.landmark, f"The landmark of '{node.id}'", node.at("landmark"))
        elif node.landmark and node.landmark not in known:
            message = f"There is no picture for the landmark '{node.landmark}', so a plain marker stands for it."
            hint = f"{suggest(node.landmark, known)} Or give the path of a PNG, JPEG or SVG."
            yield warning("unknown-landmark", message, hint, node.at("landmark"), spots=(node.id,))


def _background_problems(graph: RallyGraph, layout: Layout | None) -> Iterator[Diagnostic]:
    if not (background := graph.background):
        return
    yield from picture_problems(background.image, "The background", background.at("image"))
    (west, south), (east, north) = background.corners
    hint = "Write [[west, south], [east, north]] in the units of the nodes' pos, where y runs north."
    if west >= east or south >= north:
        message = "The background's first corner must lie west and south of its second."
        yield error("bad-value", message, hint, background.at("corners"))
    elif layout and not layout.shows(background.corners):
        message = "The background lies off the board, and is not drawn."
        yield warning("off-the-board", message, hint, background.at("corners"))


def feature_problems(graph: RallyGraph, landscape: Landscape) -> Iterator[Diagnostic]:
    for feature in graph.features:
        if not feature.refused("outline", "line", "pos"):
            yield from _feature_problems(feature, landscape)


def _feature_problems(feature: Feature, landscape: Landscape) -> Iterator[Diagnostic]:
    kind, given = feature.kind, [key for key in (*_SHAPES, "pos") if getattr(feature, key)]
    kinds = [*landscape.countries, RIVER]
    pictures = [*known_pictures(), *landscape.pictures, *landscape.landmarks]
    if given == ["pos"] and (kind in pictures or kind not in kinds):
        yield from picture_name_problems(kind, pictures, feature.at("kind"))
    elif landscape.kind(kind) not in kinds:
        message = f"The landscape has no kind of feature '{Path(kind).name}'."
        yield error("unknown-feature", message, suggest(kind, kinds), feature.at("kind"))
    elif given != [key := "line" if kind == RIVER else "outline"] or len(set(feature.points)) < _SHAPES[key]:
        message = f"A feature of the kind '{kind}' needs '{key}' alone, with {_SHAPES[key]} points or more."
        yield error("bad-feature", message, f"Write {key}: [[x, y], [x, y], …] in the units of pos.", feature.at())
