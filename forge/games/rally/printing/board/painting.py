"""The whole board, layer on layer."""

from collections.abc import Iterator
from functools import lru_cache

from forge.draw.scene import Group, Item, Path, group
from forge.draw.shapes import line, rect
from forge.draw.style import Style, Theme
from forge.games.rally.printing.board import ground
from forge.games.rally.printing.board.compass import compass
from forge.games.rally.printing.board.dots import dots
from forge.games.rally.printing.board.land import Land, land_of
from forge.games.rally.printing.board.panel import panel
from forge.games.rally.printing.board.pictures import landmark_picture, picture
from forge.games.rally.printing.board.plan import Plan
from forge.games.rally.printing.board.region_names import region_names
from forge.games.rally.printing.board.roads import roads
from forge.games.rally.printing.board.scenery import Scenery
from forge.games.rally.printing.board.signposting import stage_signs
from forge.games.rally.printing.board.wadis import courses, wadis
from forge.games.rally.track.rally import Rally


@lru_cache(maxsize=1)
def board_art(rally: Rally, style: Style) -> Group:
    """In the layout's millimetres. The signs are those of all the track's stages, whichever are played."""
    land = land_of(rally.layout)
    return group(bare_board(land, rally.name, style), stage_signs(land, rally.track.stages, style), repeated=True)


def bare_board(land: Land, title: str, style: Style) -> Group:
    """All but the stage signs. It knows nothing of stages, so it cannot give a route away."""
    theme, plan, layout, room = style.theme, land.plan, land.plan.layout, land.room.copy()
    riverbeds = courses(land, room)
    scenery = Scenery(land, room, riverbeds, theme)
    country = group(
        ground.terraces(land, theme),
        ground.sand_seas(land, theme),
        wadis(land, riverbeds, theme),
        ground.salt_pans(land, theme),
        ground.oases(land, theme),
        scenery.below_roads(),
        plan.grid.lines(theme),
        roads(layout, plan.overpasses, style),
        scenery.beside_roads(),
        clip=rect(plan.grid.inside),
    )
    nodes = layout.board.nodes
    landmarks = (
        picture(landmark_picture(nodes[node].landmark), theme).within(box) for node, box in plan.landmarks.items()
    )
    return group(
        country,
        plan.grid.frame(theme),
        region_names(land, style),
        compass(land.compass, style) if land.compass else None,
        group(landmarks, name="landmarks"),
        _place_names(plan, theme),
        dots(layout, plan.radius, theme),
        panel(plan, title, land.compass is None, style),
    )


def _place_names(plan: Plan, theme: Theme) -> Iterator[Item]:
    ink = theme("rally_board.ink")
    for begin, end in (plan.leader(node, name.box.inset(-0.6)) for node, name in plan.names.items() if name.far):
        yield Path(line(*begin, *end), stroke=ink, width=0.25)
    yield group((name.lettering.set_in(name.box, ink) for name in plan.names.values()), name="place-names")
