"""From a file's stages to sound ones, and what is wrong with their routes and CPs."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise

import networkx as nx

from forge.diagnostics import Diagnostic, error, has_errors, listing, note, suggest, warning
from forge.games.rally.track.board import Board
from forge.games.rally.track.schema import RallyGraph, StageEntry
from forge.games.rally.track.stage import Stage
from forge.reading.source import MOST_PROBLEMS

MAX_JUNCTIONS = 1000
"""On one route: a roadbook of fifty pages. The search for detours grows with the square of their number."""
MAX_PASSES = 20
"""Of one junction, whose tulip then has forty arms."""
_HINTED = 20
"""Hints that search the whole board are given for this many places in a route."""


def read_stages(graph: RallyGraph, board: Board) -> tuple[tuple[Stage, ...], list[Diagnostic]]:
    stages, problems = [], []
    for number, written in enumerate(graph.stages, 1):
        stage = Stage(number, written, board)
        found = [*islice(_route_problems(stage), MOST_PROBLEMS), *islice(_cp_problems(stage), MOST_PROBLEMS)]
        found = found or list(_past_limits(stage))
        if not (has_errors(found) or written.refused("cps")):
            stages.append(stage)
            found += islice(_note_problems(stage), MOST_PROBLEMS)
        problems += [*found, *_hazard_problems(stage)]
    if not (graph.stages or graph.refused("stages")):
        hint = "Add one, such as {name: Prologue, route: [camp, well, oasis], cps: [well]}."
        problems.append(error("no-stages", "The rally has no stage.", hint, graph.at("stages")))
    return tuple(stages), [*problems, *_liaisons(graph.stages), *_stray_roads(graph.stages, board)]


def _route_problems(stage: Stage) -> Iterator[Diagnostic]:
    written, board, route = stage.written, stage.board, stage.written.route
    of_stage = f"The route of stage '{stage.name}'"
    if len(route) < 2:
        hint = "List at least a start and a finish."
        yield error("route-too-short", f"{of_stage} has fewer than two nodes.", hint, written.at("route"))
    unknown = [(index, node) for index, node in enumerate(route) if node not in board.nodes]
    for count, (index, node) in enumerate(unknown):
        hint = suggest(node, board.nodes) if count < _HINTED else "Add the node, or mend the id."
        yield error(
            "unknown-node",
            f"{of_stage} names '{node}', which is not a node.",
            hint,
            written.at("route", index),
        )
    driven: set[frozenset[str]] = set()
    breaks = 0
    for index, (here, there) in enumerate(pairwise(route), 1):
        at, road = written.at("route", index), frozenset((here, there))
        if board.network.has_edge(here, there):
            if road in driven:
                message = f"{of_stage} uses the road between '{here}' and '{there}' twice."
                hint = "A route may cross itself at a junction, but never use a road again. Take another road."
                yield error("route-repeats-road", message, hint, at, spots=(here, there))
            driven.add(road)
        elif here in board.nodes and there in board.nodes:
            breaks += 1
            hint = _bridge(board, here, there) if breaks <= _HINTED else "Add a road between them."
            message = f"{of_stage} breaks: no road joins '{here}' to '{there}'."
            yield error("route-breaks", message, hint, at, spots=(here, there))
    for index, node in enumerate(route[1:], 1):
        if node == route[0] or (node == route[-1] and index < len(route) - 1):
            message = f"{of_stage} meets its own {'start' if node == route[0] else 'finish'} '{node}' twice."
            hint = "Start and finish are met once each. End a loop on a node beside its start."
            yield error("route-meets-end", message, hint, written.at("route", index), spots=(node,))


def _past_limits(stage: Stage) -> Iterator[Diagnostic]:
    board, at = stage.board, stage.written.at("route")
    passes = Counter(node for node in stage.written.route if node in board.nodes and board.is_junction(node))
    if passes.total() > MAX_JUNCTIONS:
        message = f"Stage '{stage.name}' passes {passes.total():,} junctions, and the limit is {MAX_JUNCTIONS:,}."
        yield error("too-many-junctions", message, "Split it into several stages.", at)
    for node, count in passes.most_common(1):
        if count > MAX_PASSES:
            message = f"Stage '{stage.name}' passes '{node}' {count:,} times, and the limit is {MAX_PASSES}."
            yield error("too-many-junctions", message, "Part the junction into several.", at, spots=(node,))


def _bridge(board: Board, here: str, there: str) -> str:
    if here == there:
        return "Name the node only once."
    try:
        between = nx.shortest_path(board.network, here, there, "steps")[1:-1]
    except nx.NetworkXNoPath:
        return f"Add the road {{source: {here}, target: {there}}}."
    return f"Go by way of {listing(between)}, or add the road {{source: {here}, target: {there}}}."


def _cp_problems(stage: Stage) -> Iterator[Diagnostic]:
    written, route = stage.written, stage.written.route
    visits, seen = Counter(route), set()
    for index, cp in enumerate(written.cps):
        at, the_cp = written.at("cps", index), f"The CP '{cp}' of stage '{stage.name}'"
        if cp in seen:
            yield error("cp-twice", f"{the_cp} is listed twice.", "List it once.", at, spots=(cp,))
        elif not visits[cp]:
            choices = suggest(cp, dict.fromkeys(route[1:-1])) if index < _HINTED and len(route) > 2 else ""
            hint = f"A CP is a node on the route, between its start and its finish. {choices}"
            yield error("cp-off-route", f"{the_cp} is not on its route.", hint.strip(), at, spots=(cp,))
        elif cp in (route[0], route[-1]):
            hint = "Choose a node between the start and the finish."
            yield error("cp-at-end", f"{the_cp} is its start or finish.", hint, at, spots=(cp,))
        elif visits[cp] > 1:
            hint = "Choose a node that the route passes once."
            yield error("cp-twice", f"{the_cp} is passed twice.", hint, at, spots=(cp,))
        seen.add(cp)


def _hazard_problems(stage: Stage) -> Iterator[Diagnostic]:
    written, hazards = stage.written, stage.board.hazards
    hint = "No CP, start or finish is a hazard. Move the hazard onto a road beside it."
    for index, cp in enumerate(written.cps):
        if cp in hazards:
            message = f"The CP '{cp}' of stage '{stage.name}' is a {hazards[cp]} hazard."
            yield error("cp-on-hazard", message, hint, written.at("cps", index), spots=(cp,))
    for end, index in (("start", 0), ("finish", len(written.route) - 1)):
        if written.route and (node := written.route[index]) in hazards:
            message = f"The {end} '{node}' of stage '{stage.name}' is a {hazards[node]} hazard."
            yield error("end-on-hazard", message, hint, written.at("route", index), spots=(node,))


def _note_problems(stage: Stage) -> Iterator[Diagnostic]:
    for count, node in enumerate(node for node in stage.written.notes if node not in stage.positions):
        message = f"The note for '{node}' is not printed: stage '{stage.name}' does not pass there."
        hint = suggest(node, dict.fromkeys(stage.written.route)) if count < _HINTED else "Name a node of the route."
        yield warning("note-off-route", message, hint, stage.written.at("notes", node), spots=(node,))


def _liaisons(stages: list[StageEntry]) -> Iterator[Diagnostic]:
    for number, (before, stage) in enumerate(pairwise(stages), 2):
        if before.route and stage.route and before.route[-1] != stage.route[0]:
            message = (
                f"Stage '{stage.name or number}' begins at '{stage.route[0]}', "
                f"but the stage before ended at '{before.route[-1]}'."
            )
            hint = "The pawns are carried over. Begin it where the last ended for one unbroken journey."
            yield note("stage-jumps", message, hint, stage.at("route", 0), spots=(stage.route[0],))


def _stray_roads(stages: list[StageEntry], board: Board) -> Iterator[Diagnostic]:
    on_routes = {node for stage in stages for node in stage.route if node in board.nodes}
    for part in nx.connected_components(board.network) if on_routes else ():
        if on_routes.isdisjoint(part):
            names = sorted(part)
            what = "The roads between" if len(names) > 1 else "The node"
            message = f"{what} {listing(names)} cannot be reached from any route."
            hint = "Add a road to the rest of the board, or remove them."
            yield warning("roads-unconnected", message, hint, board.nodes[names[0]].at(), spots=tuple(names))
