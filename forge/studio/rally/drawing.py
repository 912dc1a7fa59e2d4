"""A rally for the page. Its roads and dots are drawn live, over the printed board without them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import shapely

from forge.checking import Checked
from forge.diagnostics import KeyPath, UsageError
from forge.draw.scene import Figure, Group
from forge.draw.style import Style
from forge.games.rally.designing.preview import known_part
from forge.games.rally.printing.board import board_art
from forge.games.rally.printing.board.stage_signs import stage_colour
from forge.games.rally.track.blockades import blockade_table
from forge.games.rally.track.board import Board, Road
from forge.games.rally.track.layout import PAWN_MM, Layout
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.stage import Stage
from forge.geometry import distances_along
from forge.studio.document import digest
from forge.studio.pictures import points

_LIVE = ("roads", "dots")
_SMOOTH_MM = 0.04
_TIGHT = 0.6
"""Of a usual step. Two dots this close make the whole board much larger than it need be."""
_HEATS = {
    "waiting": "Turns spent waiting",
    "jams": "Traffic jams",
    "chips": "Chips laid",
    "detours": "Detours driven",
}


def layout_of(rally: Rally) -> Layout | None:
    return rally.track.layout or known_part(rally.board)


def pace(board: Board) -> float:
    """The length of a usual step, in the track's unit."""
    lengths = [distances_along(line)[-1] / road.edge.steps for road, line in board.lines.items()]
    return float(median([length for length in lengths if length > 0] or [PAWN_MM + 1]))


def drawing(checked: Checked, style: Style) -> dict[str, Any]:
    rally = checked.setup
    assert isinstance(rally, Rally)
    graph, layout = rally.track.file.graph, layout_of(rally)
    sound = {stage.number: stage for stage in rally.track.stages}
    stages = (Stage(number, written, rally.board) for number, written in enumerate(graph.stages, 1))
    background = graph.background
    return {
        **(_board(layout) if layout else _EMPTY),
        "art": rally.track.layout is not None,
        "stages": [_stage(sound.get(s.number, s), s.number in sound, rally, style) for s in stages],
        "landscape": Path(graph.landscape).name,
        "background": background and {"name": Path(background.image).name, "corners": background.corners},
        "look": digest(graph.landscape),
    }


_EMPTY = {"frame": {"scale": 1, "x": 0, "y": 200}, "width": 300, "height": 200, "pace": 13, "nodes": [], "roads": []}


def _board(layout: Layout) -> dict[str, Any]:
    board, (x, y) = layout.board, layout.on_paper(np.zeros(2)).tolist()
    step = pace(board) * layout.scale
    nodes = [
        {"id": name, "at": points(layout.pos[name]), "pos": node.pos, "junction": board.is_junction(name)}
        | node.model_dump(mode="json", include={"label", "danger", "hazard"})
        | {"landmark": Path(node.landmark).name}
        for name, node in board.nodes.items()
    ]
    return {
        "frame": {"scale": layout.scale, "x": x, "y": y},
        "width": layout.width,
        "height": layout.height,
        "pace": step,
        "tight": layout.closest if layout.spacing < _TIGHT * step else None,
        "nodes": nodes,
        "roads": [_road(road, layout) for road in board.roads],
    }


def _road(road: Road, layout: Layout) -> dict[str, Any]:
    line = shapely.get_coordinates(shapely.simplify(shapely.linestrings(layout.lines[road]), _SMOOTH_MM))
    return road.edge.model_dump(mode="json", include={"source", "target", "steps", "surface", "hazards"}) | {
        "name": road.name,
        "via": points(layout.on_paper(np.array(road.edge.via).reshape(-1, 2))),
        "line": points(line),
        "dots": points([layout.pos[dot] for dot in road.dots[1:-1]]),
    }


def _stage(stage: Stage, sound: bool, rally: Rally, style: Style) -> dict[str, Any]:
    chips = [
        {"dot": stage.route[row.at], "verdict": row.verdict, "least": row.least, "most": row.most}
        for row in (blockade_table(stage, rally.rules) if sound else ())
    ]
    return stage.written.model_dump(include={"route", "cps", "notes"}) | {
        "name": stage.name,
        "colour": stage_colour(stage, style.theme),
        "length": stage.length if sound else None,
        "chips": chips,
    }


def spots(checked: Checked) -> dict[KeyPath, Sequence[str]]:
    board: Board = checked.track.board
    made: dict[KeyPath, Sequence[str]] = {node.at(): (name,) for name, node in board.nodes.items()}
    return made | {road.edge.at(): road.dots[1:-1] or road.dots for road in board.roads}


def art(checked: Checked, name: str, style: Style) -> Figure:
    if not (isinstance(rally := checked.setup, Rally) and rally.track.layout):
        raise UsageError("The board cannot be painted until its errors are mended.")
    whole = board_art(rally, style)
    return Figure(whole if name == "cover" else _without_roads(whole), rally.layout.width, rally.layout.height)


def _without_roads(art: Group, depth: int = 4) -> Group:
    """They lie near the top of the scene. Below that are the motifs, which must stay the same objects."""
    items = tuple(
        _without_roads(item, depth - 1) if isinstance(item, Group) and depth and not item.repeated else item
        for item in art.items
        if not (isinstance(item, Group) and item.name in _LIVE)
    )
    return replace(art, items=items)


def layers(report: dict[str, Any]) -> dict[str, Any]:
    stages = report["stages"]
    return {
        "sections": [{"name": stage["name"], "opener_wins": stage["opener_wins"]} for stage in stages],
        "heats": [
            {"name": title, "section": stage["name"], "spots": {dot: heat["value"] for dot, heat in dots.items()}}
            for stage in stages
            for name, title in _HEATS.items()
            for dots in [stage["heat"][name]]
        ],
    }
