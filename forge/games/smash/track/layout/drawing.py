"""Each tile's plan, and what is wrong with it on paper."""

from collections.abc import Iterator
from dataclasses import replace

from forge.diagnostics import Diagnostic, InputError, error, listing, warning
from forge.games.smash.track.layout.board import Frame, Loop, board_plan, tight_places
from forge.games.smash.track.layout.paving import Groundwork
from forge.games.smash.track.layout.tiles import tile_plan, tile_site
from forge.games.smash.track.plan import SPACE_MM, TILE_MM, Plan
from forge.games.smash.track.schema import SmashGraph
from forge.games.smash.track.tile import Tile
from forge.track.schema import MAX_BOARD_MM

_MOST = 20
"""Warnings for one tile. A board that is too small has one at every space."""
_LAYERS = 3
"""A road that would cover its ground this many times over is not drawn."""


def drawn(tile: Tile, graph: SmashGraph) -> tuple[Tile, list[Diagnostic]]:
    """The tile with its plan, if it can have one."""
    if any(node.pos is None for node in tile.nodes):
        return tile, []
    try:
        if tile.entry:
            plan = tile_plan(tile, _fitting(tile, tile_site(tile), TILE_MM**2))
        else:
            plan = _loop_plan(Loop(tile), graph.board)
    except InputError as refusal:
        return tile, list(refusal.diagnostics)
    return replace(tile, drawn=plan), list(_small_spaces(tile, plan, graph))


def _fitting(tile: Tile, site: Groundwork, area: float) -> Groundwork:
    if site.road_area > _LAYERS * area:
        where = f"the tile '{tile.name}'" if tile.name else "the board"
        hint = "Place each space beside the one before it, or use fewer spaces and shortcuts."
        message = f"The road is too long for {where}: it would run over itself again and again."
        raise InputError(error("road-too-long", message, hint, tile.main[0].at("pos"), spots=(tile.main[0].id,)))
    return site


def _loop_plan(loop: Loop, board: str | tuple[float, float] | None) -> Plan:
    """On the given board, else on the smallest where the fewest spaces are cramped."""
    frames: list[Frame] = list(loop.frames()) if board is None else [loop.fitted(board)]
    if not frames:
        name = loop.tightest()[0]
        message = (
            f"To fit cubes on the space '{name}', the board would be larger than "
            f"the limit of {MAX_BOARD_MM / 1000:g} m on a side."
        )
        at = next(node for node in loop.tile.main if node.id == name).at("pos")
        hint = "Move its neighbours further from it, wind the road more tightly, or use fewer spaces."
        raise InputError(error("board-too-large", message, hint, at, spots=(name,)))
    _fitting(loop.tile, loop.site(frames[-1]), frames[-1].width * frames[-1].height)
    tried: list[tuple[tuple[int, int], Plan]] = []
    for frame in frames:
        if (site := loop.site(frame)).road_area > _LAYERS * frame.width * frame.height:
            continue
        plan = board_plan(site, frame)
        faults = len(plan.cramped), tight_places(plan)
        if not any(faults):
            return plan
        tried.append((faults, plan))
    return min(tried, key=lambda found: found[0])[1]


def _small_spaces(tile: Tile, plan: Plan, graph: SmashGraph) -> Iterator[Diagnostic]:
    nodes = {node.id: node for node in tile.nodes}
    for name in plan.cramped[:_MOST]:
        length = plan.patches[name].length
        if length < SPACE_MM:
            message = f"The space '{name}' is {int(length)} mm long on paper, and cubes need {SPACE_MM:g} mm."
            hint = "Move its neighbours further from it, or remove a space."
        else:
            message = f"Another road or a tight bend leaves the space '{name}' too little room for cubes."
            hint = "Move the roads apart, or widen the bend."
        if graph.board is not None and not tile.name:
            hint += " Or leave out 'board', and it will be just large enough."
        yield warning("spaces-too-small", message, hint, nodes[name].at("pos"), spots=(name,))
    if more := plan.cramped[_MOST:]:
        message = f"More spaces are too small for cubes: {listing(more)}."
        yield warning(
            "spaces-too-small", message, "Use fewer spaces, or a larger board.", nodes[more[0]].at("pos"), spots=more
        )
