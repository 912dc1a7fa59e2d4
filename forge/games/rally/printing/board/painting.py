"""The whole board, layer on layer."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path as File

from forge.draw.pictures import load_picture
from forge.draw.scene import Group, Item, Path, group
from forge.draw.shapes import line, rect
from forge.draw.style import Style, Theme
from forge.games.rally.printing.board import ground
from forge.games.rally.printing.board.compass import compass
from forge.games.rally.printing.board.dots import dots
from forge.games.rally.printing.board.land import Land, land_of
from forge.games.rally.printing.board.panel import panel
from forge.games.rally.printing.board.pictures import feature_box, landmark_picture
from forge.games.rally.printing.board.region_names import region_names
from forge.games.rally.printing.board.rivers import rivers
from forge.games.rally.printing.board.roads import roads
from forge.games.rally.printing.board.scenery import Scenery
from forge.games.rally.printing.board.signposting import stage_signs
from forge.games.rally.track.landscapes.looks import styled
from forge.games.rally.track.rally import Rally, RallyTrack
from forge.geometry import Box

_BACKGROUND_PIXELS = (12, 6000)
"""For each millimetre, which is 300 dpi, and at most."""
_PLATE_MM = 0.6


def board_art(rally: Rally, style: Style) -> Group:
    """In the layout's millimetres. The signs are those of all the track's stages, whichever are played."""
    return _board_art(land_of(rally, style), rally.track, styled(rally, style))


@lru_cache(maxsize=1)
def _board_art(land: Land, track: RallyTrack, style: Style) -> Group:
    return group(_bare_board(land, track, style), stage_signs(land, track.stages, style), repeated=True)


def _bare_board(land: Land, track: RallyTrack, style: Style) -> Group:
    """All but the stage signs. It knows nothing of stages, so it cannot give a route away."""
    theme, plan, layout = style.theme, land.plan, land.plan.layout
    below, beside = _land(land, track, style)
    country = group(
        below,
        plan.grid.lines(theme),
        roads(layout, plan.overpasses, style, edged=bool(land.background)),
        beside,
        clip=rect(plan.grid.inside),
    )
    nodes = layout.board.nodes
    landmarks = (landmark_picture(nodes[node].landmark, theme).within(box) for node, box in plan.landmarks.items())
    return group(
        country,
        plan.grid.frame(theme),
        region_names(land, style),
        compass(land.compass, style) if land.compass else None,
        _plates(land, style),
        group(landmarks, name="landmarks"),
        _place_names(land, style),
        dots(layout, plan.radius, theme),
        panel(land, track.name, track.file.graph.logo, style),
    )


def _land(land: Land, track: RallyTrack, style: Style) -> tuple[Group, Group]:
    """What lies below the roads, and what stands beside them."""
    theme, hidden, scenery = style.theme, land.hidden, Scenery(land, style)
    terraces, contours = ground.terraces(land, theme)
    below = group(
        terraces,
        None if hidden else ground.countries(land, theme, wet=False),
        None if land.background else ground.areas(land, theme, wet=False),
        ground.dune_fields(land, theme),
        rivers(land, land.rivers, theme, spring=0.2),
        None if land.background else contours,
        None if hidden else ground.countries(land, theme, wet=True),
        [_background(land.background, track), *ground.areas(land, theme, wet=False), contours]
        if land.background
        else None,
        rivers(land, land.own_rivers, theme, spring=0.6),
        ground.areas(land, theme, wet=True),
        scenery.below_roads(),
        name="ground",
    )
    return below, group(scenery.beside_roads(), group(_own_pictures(land, theme), name="features"))


def _background(box: Box, track: RallyTrack) -> Item:
    assert track.file.graph.background
    pixels = min(round(max(box[2:]) * _BACKGROUND_PIXELS[0]) + 1, _BACKGROUND_PIXELS[1])
    return load_picture(File(track.file.graph.background.image)).stretched(box, pixels)


def _own_pictures(land: Land, theme: Theme) -> Iterator[Item]:
    for shape in land.features:
        if shape.is_picture:
            yield landmark_picture(shape.kind, theme, any_picture=True).within(feature_box(shape, land.landscape))


def _plates(land: Land, style: Style) -> Iterator[Item]:
    """On the designer's own ground, which may be of any colour, what must be read has a light ground of its own."""
    plan, face = land.plan, style.theme("rally_board.parchment")
    if land.background:
        far = (plan.leader(node, name.box) for node, name in plan.names.items() if name.far)
        yield from (Path(line(*begin, *end), stroke=face, width=1.1) for begin, end in far)
        for box in (*plan.landmarks.values(), *(name.box for name in plan.names.values())):
            yield Path(rect(box.inset(-_PLATE_MM), 1.4), face, style.theme("rally_board.ink"), 0.15)


def _place_names(land: Land, style: Style) -> Iterator[Item]:
    plan, ink = land.plan, style.theme("rally_board.ink")
    for begin, end in (plan.leader(node, name.box.inset(-0.6)) for node, name in plan.names.items() if name.far):
        yield Path(line(*begin, *end), stroke=ink, width=0.25)
    yield group((name.lettering.set_in(name.box, ink) for name in plan.names.values()), name="place-names")
