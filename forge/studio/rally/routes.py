"""The pictures that a rally's page is made of: how roads and dots look, the roadbook, and the background."""

from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Annotated

from pydantic import Field
from starlette.responses import Response

from forge.diagnostics import UsageError
from forge.draw.pictures import load_picture
from forge.draw.scene import Figure, group
from forge.draw.scene import Path as Stroke
from forge.engine.sample import Sample
from forge.export.pdf import figures_pdf
from forge.games.rally.designing.suggest import suggest as propose
from forge.games.rally.printing.board.dots import LARGE_RADIUS, RADIUS, dot_face
from forge.games.rally.printing.board.pictures import landmark_picture
from forge.games.rally.printing.board.roads import surfaced
from forge.games.rally.printing.roadbook.row import NARROWEST, RoadbookRow
from forge.games.rally.printing.signs import landmark_name
from forge.games.rally.track.landscapes.looks import styled
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import LANDMARKS, LANDSCAPES, Hazard, Surface
from forge.geometry import Box
from forge.playtest.running import SEED, play
from forge.studio.asking import AboutTrack, Json, route
from forge.studio.editor import Index
from forge.studio.folder import Folder
from forge.studio.jobs import Job, job_route
from forge.studio.painter import jpeg
from forge.studio.pictures import STYLE, svg_address
from forge.studio.state import readable_part

_ROW_MM = 27.0
_SUGGESTIONS = 3
_SUGGESTING_GAMES = 2000
_BACKGROUND_PIXELS = 3000


class AboutStage(AboutTrack):
    number: int
    first: Index = 0
    count: Annotated[int, Field(ge=1, le=200)] = 60


def _rally(folder: Folder, ask: AboutTrack) -> Rally:
    """With errors too."""
    version = folder.open(ask.track).now()
    if not isinstance(rally := version.checked(ask.choice).setup or readable_part(version).setup, Rally):
        raise UsageError(f"'{ask.track}' is not a rally that can be read.")
    return rally


def look(folder: Folder, ask: AboutTrack) -> Json:
    style, dot = styled(_rally(folder, ask), STYLE), Box.about((0, 0), 2 * RADIUS, 2 * RADIUS)
    theme, motifs = style.theme, {name: landmark_picture(name, style.theme) for name in LANDMARKS}
    return {
        "radius": {"plain": RADIUS, "large": LARGE_RADIUS},
        "colours": {name: theme(f"rally_board.{key}") for name, key in _COLOURS.items()},
        "surfaces": {
            surface: [
                {"stroke": line.stroke, "width": line.width, "dash": line.dash}
                for line in surfaced((), surface, style).items
                if isinstance(line, Stroke)
            ]
            for surface in Surface
        },
        "hazards": {
            hazard: {
                "name": style.words(f"rally_signs.hazards.{hazard}"),
                "picture": svg_address(dot_face(hazard, False, theme), dot),
            }
            for hazard in Hazard
        },
        "landmarks": {
            name: {"name": landmark_name(name, style.words), "picture": svg_address(motif.art, motif.box)}
            for name, motif in motifs.items()
        },
        "landscapes": LANDSCAPES,
    }


_COLOURS = {"ink": "ink", "dot": "road.dot", "junction": "road.junction", "verge": "road.verge", "ground": "ground.low"}


def roadbook(folder: Folder, ask: AboutStage) -> Json:
    rally = _rally(folder, ask)
    stages = [stage for stage in rally.track.stages if stage.number == ask.number and rally.track.layout]
    if not stages:
        return {"rows": [], "more": 0, "trouble": "The roadbook is back when the errors are mended: see Problems."}
    (stage,), style = stages, styled(rally, STYLE)
    rows = [
        RoadbookRow(rally, stage, at, style, NARROWEST, _ROW_MM)
        for at in range(len(stage.entries))[ask.first :][: ask.count]
    ]
    return {
        "rows": [
            row.entry._asdict() | {"picture": svg_address(row.art(), Box(0, 0, NARROWEST, row.height).inset(-0.2))}
            for row in rows
        ],
        "more": max(0, len(stage.entries) - ask.first - ask.count),
    }


def background(folder: Folder, ask: AboutTrack) -> Response:
    """All of it, to trace over: the board shows only what lies under its roads."""
    if not (found := _rally(folder, ask).track.file.graph.background):
        raise UsageError("The track has no background.")
    return Response(folder.painter(_painted, Path(found.image)), media_type="image/jpeg")


def _painted(path: Path) -> bytes:
    box = Box(0, 0, 200, 200 * (found := load_picture(path)).height / found.width)
    figure = Figure(group(found.stretched(box, _BACKGROUND_PIXELS)), box.width, box.height)
    return jpeg(figures_pdf([figure]), 0, _BACKGROUND_PIXELS)


def suggest(folder: Folder, ask: AboutTrack, job: Job) -> Json:
    playable = ask.playable(folder)
    if not isinstance(playable.setup, Rally):
        raise UsageError("Only a rally has stages to suggest.")
    tried = count()

    def played(rally: Rally) -> Sample:
        job.show(f"Playing candidate {next(tried) + 1}", 0, 0)
        return play(replace(playable, setup=rally), _SUGGESTING_GAMES).sample

    job.show("Finding routes", 0, 0)
    found = propose(playable.setup, _SUGGESTIONS, SEED, None, None, played)
    return {"suggestions": [suggestion.as_json() for suggestion in found]}


ROUTES = [
    job_route("rally/suggest", suggest),
    route("GET", "rally/look", look),
    route("GET", "rally/roadbook", roadbook),
    route("GET", "rally/background", background),
]
