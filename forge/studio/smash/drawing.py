"""A Smash track for the page: each tile in its own millimetres, and where each circuit lays it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely

from forge.checking import Checked
from forge.diagnostics import InputError, KeyPath, UsageError
from forge.draw.scene import Figure, Group, group
from forge.draw.shapes import rect
from forge.draw.style import Style
from forge.games.smash.printing.cards import CardPainter
from forge.games.smash.printing.tiles import board_piece, tile_piece
from forge.games.smash.track.cards import Vehicle
from forge.games.smash.track.plan import SPACE_MM, TILE_MM, TILE_UNITS, Plan
from forge.games.smash.track.race import Race, SmashTrack
from forge.games.smash.track.ring import walk
from forge.games.smash.track.schema import CircuitEntry, Mark, SmashNode
from forge.games.smash.track.tile_checks import is_tile_set
from forge.geometry import Box
from forge.paper import CARD_HEIGHT, CARD_WIDTH
from forge.studio.document import digest
from forge.studio.editor import named
from forge.studio.pictures import points
from forge.studio.smash.decks import DECKS, tables
from forge.track.schema import nodes_by_id

_MARGIN_MM = 30.0


def drawing(checked: Checked, style: Style) -> dict[str, Any]:
    track: SmashTrack = checked.track
    graph, tiled = track.file.graph, is_tile_set(track.file)
    members: dict[str, list[SmashNode]] = {name: [] for name in (graph.tiles if tiled else [""])}
    for node in nodes_by_id(track.file.nodes).values():
        members.setdefault(node.tile or "", []).extend([node] if node.pos else [])
    loop = None if tiled else next(iter(track.circuits), None)
    return {
        **tables(track, style.words),
        "tiled": tiled,
        "tiles": [_tile(track, name, nodes, tiled) for name, nodes in members.items()],
        "circuits": [_circuit(track, number, entry) for number, entry in enumerate(graph.circuits, 1)],
        "start": loop.start if loop else graph.start,
        "ramp": graph.ramp,
        "lap_cost": loop and loop.lap_cost,
        "marks": {
            mark: {"name": style.words(f"smash_kit.marks.{mark}"), "colour": style.theme(f"smash_kit.marks.{mark}")}
            for mark in Mark
        },
    }


def _tile(track: SmashTrack, name: str, nodes: Sequence[SmashNode], tiled: bool) -> dict[str, Any]:
    tile, sides, ids = track.tiles.get(name), track.file.graph.tiles.get(name), {node.id for node in nodes}
    plan = tile.drawn if tile else None
    scale, x, y, width, height = (TILE_MM / TILE_UNITS, 0, TILE_MM, TILE_MM, TILE_MM) if tiled else _frame(nodes, plan)
    spaces = []
    for node in nodes:
        assert node.pos
        patch, at = plan and plan.patches.get(node.id), (x + node.pos[0] * scale, y - node.pos[1] * scale)
        spaces.append(
            node.model_dump(mode="json", include={"id", "pos", "cost", "marks", "shortcut"})
            | {"at": points(patch.centre if patch else at), "may_start": Mark.PIT in node.marks}
            | {"outline": patch and points(shapely.get_coordinates(patch.outline.exterior.simplify(0.15)))}
        )
    steps = [(edge.source, edge.target) for edge in track.file.edges if edge.source in ids and edge.target in ids]
    shown = {
        "name": name,
        "entry": sides and sides.entry,
        "exit": sides and sides.exit,
        "bend": tile.bend if tile else None,
        "frame": {"scale": scale, "x": x, "y": y},
        "width": width,
        "height": height,
        "spaces": spaces,
        "steps": steps,
    }
    title = None if tiled else track.file.graph.model_dump(include={"name", "start", "logo"})
    return shown | {"art": digest(shown, title) if plan and (tiled or track.circuits) else None}


def _frame(nodes: Sequence[SmashNode], plan: Plan | None) -> tuple[float, ...]:
    """A loop's scale, the place of its origin, and its size. Its road is eased, so these are a best fit."""
    paved = [node for node in nodes if plan and node.id in plan.patches]
    given = np.array([node.pos for node in paved or nodes] or [(0, 0)]) * (1, -1)
    if plan and paved:
        drawn = np.array([plan.patches[node.id].centre for node in paved])
        scale = float(np.sqrt(drawn.var(axis=0).sum() / max(given.var(axis=0).sum(), 1e-18)))
        return scale, *(drawn.mean(axis=0) - given.mean(axis=0) * scale).tolist(), plan.width, plan.height
    extent = np.ptp(given, axis=0)
    scale = max(len(given), 12) * SPACE_MM / 2 / (float(extent.max()) or 1)
    return scale, *(_MARGIN_MM - given.min(axis=0) * scale).tolist(), *(extent * scale + 2 * _MARGIN_MM).tolist()


def _circuit(track: SmashTrack, number: int, entry: CircuitEntry) -> dict[str, Any]:
    """One that does not close yet is laid as far as it goes."""
    name = entry.name or str(number)
    sound = next((circuit for circuit in track.circuits if circuit.name == name), None)
    laid = walk([track.tiles[tile] for tile in entry.tiles if tile in track.tiles])
    return entry.model_dump(include={"tiles", "ramp"}) | {
        "name": name,
        "start": sound.start if sound else entry.start,
        "lap_cost": sound and sound.lap_cost,
        "laid": [{"tile": place.tile.name, "matrix": place.matrix} for place in laid],
    }


def spots(checked: Checked) -> dict[KeyPath, Sequence[str]]:
    file = checked.track.file
    made: dict[KeyPath, Sequence[str]] = {node.at(): (node.id,) for node in file.nodes}
    return made | {edge.at(): (edge.source, edge.target) for edge in file.edges}


def art(checked: Checked, name: str, style: Style) -> Figure:
    """A tile is `tile` and its name. A card is its deck's key and its id."""
    race = checked.setup
    assert isinstance(race, Race)
    if (deck := name.partition(" ")[0]) in DECKS:
        return _card(race, deck, name.partition(" ")[2], style)
    if name == "cover" and race.circuits and not race.track.is_loop:
        places = [place for place in race.circuit.placements if place.tile.drawn]
        square = rect(Box(0, 0, TILE_MM, TILE_MM))
        tiles = (Group((tile_piece(place.tile, style).front,), place.matrix, square) for place in places)
        return Figure(group(tiles), *(race.circuit.size if places else (TILE_MM, TILE_MM)))
    tile = named(race.track.tiles, "" if name == "cover" else name.removeprefix("tile "), "tile")
    if not (tile.drawn and (tile.entry or race.circuits)):
        raise UsageError("This cannot be painted until its errors are mended.")
    piece = tile_piece(tile, style) if tile.entry else board_piece(race, style)
    return Figure(piece.front, piece.width, piece.height)


def _card(race: Race, deck: str, name: str, style: Style) -> Figure:
    painter, row = CardPainter(race, style), named({row.id: row for row in getattr(race, deck)}, name, "card")
    front = painter.vehicle(row) if isinstance(row, Vehicle) else painter.card(row)
    if painter.problems:
        raise InputError(*painter.problems)
    return Figure(front, CARD_WIDTH, CARD_HEIGHT)


def layers(report: dict[str, Any]) -> dict[str, Any]:
    heats = {"breakdowns": "Breakdowns", "mines": "Mines laid"}
    return {
        "sections": [],
        "heats": [
            {"name": title, "spots": {space["id"]: space["per_race"]["value"] for space in report[name]["spaces"]}}
            for name, title in heats.items()
        ],
        "vehicle_gap": report.get("vehicle_gap"),
        "cards": report["cards"],
        "vehicles": report.get("vehicles"),
    }
