"""A draft's changes, as edits of the designer's file."""

from collections.abc import Iterator

from forge.games.rally.mending.draft import Draft, line_of
from forge.games.rally.track.board import Road
from forge.games.rally.track.stage import Stage
from forge.track.editing import Edit, Put, Remove


def edits(draft: Draft) -> Iterator[Edit]:
    board = draft.rally.board
    for node, hazard in draft.changed.items():
        if node in board.nodes:
            at = board.nodes[node].at("hazard")
            yield Put(at, hazard.value) if hazard else Remove(at)
    for road in dict.fromkeys(board.road_of[dot] for dot in draft.changed if dot in board.road_of):
        yield from _road_edits(draft, road)
    for own, stage in zip(draft.rally.stages, draft.stages, strict=True):
        if own is not stage:
            yield from _stage_edits(own, stage)


def _road_edits(draft: Draft, road: Road) -> Iterator[Edit]:
    edge, between = road.edge, list(enumerate(road.dots[1:-1], 1))
    hazards = {index: hazard.value for index, dot in between if (hazard := draft.hazard(dot))}
    if not hazards:
        yield Remove(edge.at("hazards"))
    elif not hazards.keys() & edge.hazards.keys():
        yield Put(edge.at("hazards"), hazards, before="via")
    else:
        # From the last, so that each new one finds the key that it goes in front of.
        for index, dot in reversed(between):
            if dot in draft.changed:
                at, later = edge.at("hazards", index), next((str(other) for other in hazards if other > index), "")
                yield Put(at, hazards[index], before=later) if index in hazards else Remove(at)


def dropped_notes(own: Stage, stage: Stage) -> list[str]:
    """The nodes whose notes the new route leaves aside."""
    return [node for node in own.written.notes if node in own.positions and node not in stage.positions]


def _stage_edits(own: Stage, stage: Stage) -> Iterator[Edit]:
    written, (route, cps) = own.written, line_of(stage)
    if route != tuple(written.route):
        yield Put(written.at("route"), list(route))
    if cps != line_of(own).cps:
        yield Put(written.at("cps"), list(cps), before="notes")
    dropped = dropped_notes(own, stage)
    if dropped and len(dropped) == len(written.notes):
        yield Remove(written.at("notes"))
    else:
        yield from (Remove(written.at("notes", node)) for node in dropped)
