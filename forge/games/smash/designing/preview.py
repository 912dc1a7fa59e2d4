"""The designer's maps: every tile, or the loop, with its ids and problems, and then each circuit."""

from collections.abc import Iterator, Sequence

from forge.diagnostics import Diagnostic
from forge.draw.icons import icon
from forge.draw.previews import BADGE_MM, MOST_PROBLEMS, WIDTH, KeyRow, key, problem_rows, sheet, shortened
from forge.draw.scene import Figure, group, placed
from forge.draw.style import Style
from forge.games.smash.designing.space_map import SpaceMap
from forge.games.smash.printing.circuit_map import circuit_map
from forge.games.smash.track.circuit import Circuit
from forge.games.smash.track.race import Race, SmashTrack
from forge.games.smash.track.schema import Mark, SmashNode
from forge.games.smash.track.tile_checks import edges_by_source, is_tile_set
from forge.geometry import Box
from forge.track.schema import nodes_by_id

_TILE_MM = 88.0
_GAP_MM = 3.0
_HEIGHT = 180.0
_LEAST_SCALE = 0.5
"""Of the printed board. On a smaller map the ids find no room."""
_MOST_SHORTCUTS = 40


def preview(race: Race, diagnostics: Sequence[Diagnostic], style: Style) -> Sequence[Figure]:
    track, problems = race.track, diagnostics[:MOST_PROBLEMS]
    overview = _tiles(track, problems, style) if is_tile_set(track.file) else _loop(track, problems, style)
    rows = [*_mark_rows(track, style), *problem_rows(diagnostics, style)]
    sheets = [sheet(race.name, [overview, key(rows, max(WIDTH, overview.width), style)], style)]
    drawn = (circuit for circuit in race.circuits if all(place.tile.drawn for place in circuit.placements))
    return sheets + [_circuit_sheet(circuit, style) for circuit in drawn]


def _loop(track: SmashTrack, problems: Sequence[Diagnostic], style: Style) -> Figure:
    plan, box = track.tiles[""].drawn if track.is_loop else None, Box(0, 0, WIDTH, _HEIGHT)
    if plan:
        scale = max(_LEAST_SCALE, min(WIDTH / plan.width, _HEIGHT / plan.height))
        box = Box(0, 0, plan.width * scale, plan.height * scale)
    nodes = list(nodes_by_id(track.file.nodes).values())
    return SpaceMap(nodes, plan, box, False, style).figure("", track.file.edges, problems)


def _tiles(track: SmashTrack, problems: Sequence[Diagnostic], style: Style) -> Figure:
    """Side by side, each as the file has it. Spaces that name no known tile get a square of their own."""
    members: dict[str, list[SmashNode]] = {name: [] for name in track.file.graph.tiles}
    for node in nodes_by_id(track.file.nodes).values():
        members.setdefault(node.tile or "?", []).append(node)
    edges = edges_by_source(track.file)
    columns, step = max(2, round((1.6 * len(members)) ** 0.5)), _TILE_MM + _GAP_MM
    squares = []
    for number, (name, nodes) in enumerate(members.items()):
        plan = track.tiles[name].drawn if name in track.tiles else None
        own = [edge for node in nodes for edge in edges.get(node.id, ())]
        square = SpaceMap(nodes, plan, Box(0, 0, _TILE_MM, _TILE_MM), True, style).figure(
            shortened(name), own, problems
        )
        squares.append(placed(square.art, number % columns * step, number // columns * step))
    rows = max(1, -(-len(members) // columns))
    return Figure(group(squares), columns * step - _GAP_MM, rows * step - _GAP_MM)


def _row(name: str, text: str, style: Style) -> KeyRow:
    return icon(f"smash_{name}", BADGE_MM / 2, 0, BADGE_MM, style.theme("common.ink")), text


def _mark_rows(track: SmashTrack, style: Style) -> list[KeyRow]:
    used = {mark for node in track.file.nodes for mark in node.marks}
    return [_row(mark, f"{style.words(f'smash_kit.marks.{mark}')} ({mark})", style) for mark in Mark if mark in used]


def _circuit_sheet(circuit: Circuit, style: Style) -> Figure:
    laid = circuit_map(circuit, style, WIDTH, _HEIGHT).figure
    return sheet(circuit.name, [laid, key(list(_circuit_rows(circuit, style)), WIDTH, style)], style)


def _circuit_rows(circuit: Circuit, style: Style) -> Iterator[KeyRow]:
    words = style.words
    cost = circuit.lap_cost if circuit.priced else "?"
    yield _row("flag", words("smash_preview.lap", start=circuit.start, spaces=circuit.main_length, cost=cost), style)
    for shortcut in circuit.shortcuts[:_MOST_SHORTCUTS]:
        kind = "shortcut" if not shortcut.dead_end else "ramp" if shortcut.open else "no_entry"
        fork, end = circuit.spaces[shortcut.fork].id, circuit.spaces[shortcut.rejoins].id
        figures = {"cost": shortcut.cost, "bypassed": shortcut.bypassed}
        yield _row(kind, words(f"smash_preview.{kind}", fork=fork, end=end, **figures), style)
