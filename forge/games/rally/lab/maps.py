"""Figures from games, drawn on the plain map."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from forge.draw.charts import heat_colour, heat_legend
from forge.draw.fonts import Face
from forge.draw.numbers import Numbers
from forge.draw.previews import shortened
from forge.draw.scene import Figure, Group, Item, group, mix, placed
from forge.draw.style import Style, Theme
from forge.engine.sample import Estimate
from forge.games.rally.lab.naming import PlaceNames
from forge.games.rally.printing.board.stage_signs import posts, stage_colour
from forge.games.rally.printing.map_labels import MapLabels
from forge.games.rally.printing.route_map import RouteMap, route_map
from forge.games.rally.track.board import Road
from forge.games.rally.track.layout import Layout
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.stage import Stage
from forge.press.document import TEXT_WIDTH

HALF_PAGE = TEXT_WIDTH / 2 - 3

_LOWEST_MM, _TALLEST_MM = 46.0, 66.0
_BOARD_MM = (100.0, 150.0)
_MOST_NAMES = 30
_SIGN_MM = 4.6
_LEGEND_MM = 5.5
_FAINTEST = 0.01
"""Of the hottest dot. Fainter ones would paint every road that one game in thousands took."""
_FRAMED = 0.2
"""A map is drawn wide enough to show the dots that are at least this hot."""


def pale_map(layout: Layout, dots: Iterable[str], style: Style, width: float, height: float) -> RouteMap:
    """The roads are pale, so that what lies on them shows."""
    pale = {f"rally_map.{name}": style.theme(f"rally_lab.{name}") for name in ("road", "rim")}
    return route_map(layout, replace(style, theme=Theme({**style.theme.colours, **pale})), width, height, dots, 7)


def stage_view(layout: Layout, dots: Sequence[str], style: Style) -> RouteMap:
    """Half as wide as the page, and as tall as the dots need."""
    across, down = np.ptp([layout.pos[dot] for dot in dots], axis=0).tolist()
    return pale_map(
        layout, dots, style, HALF_PAGE, min(max(HALF_PAGE * down / max(across, 1), _LOWEST_MM), _TALLEST_MM)
    )


def signs(plain: RouteMap, stage: Stage, clear: Iterable[str] = ()) -> Group:
    """The grid, the stage's start, CPs and finish, and their names."""
    labels = MapLabels(plain)
    lines = labels.grid()
    labels.keep_clear([*stage.route, *clear])
    labels.post_signs(stage, _SIGN_MM)
    name_nodes(labels, (post.node for post in posts([stage])))
    return group(lines, labels.art)


def name_nodes(labels: MapLabels, nodes: Iterable[str]) -> None:
    """Those that have a name on the board."""
    places = PlaceNames(labels.map.layout, labels.map.style.words)
    for node in islice((node for node in dict.fromkeys(nodes) if places.board.nodes[node].label.strip()), _MOST_NAMES):
        labels.tag(node, places.name(node), face=Face.NARROW)


def _shares(heat: Mapping[str, Estimate]) -> dict[str, float]:
    hottest = max((estimate.value for estimate in heat.values()), default=1)
    return {dot: e.value / hottest for dot, e in heat.items() if e.value >= _FAINTEST * hottest}


def heat_maps(
    layout: Layout, stage: Stage, heats: Mapping[str, Mapping[str, Estimate]], style: Style, height: float
) -> dict[str, Figure]:
    """All show the same part of the board. A hotter dot is darker and larger."""
    shares = {name: _shares(heat) for name, heat in heats.items()}
    framed = [dot for dots in shares.values() for dot, share in dots.items() if share >= _FRAMED]
    plain = pale_map(layout, [*stage.route, *framed], style, HALF_PAGE, height)
    route = plain.path(stage.route, style.theme("rally_lab.route"), 4 * plain.radius)
    posted, figures = signs(plain, stage, framed), {}
    for name, dots in shares.items():
        discs = [
            plain.discs({dot: heat_colour(share, style.theme)}, plain.radius * (1.5 + 1.3 * share))
            for dot, share in sorted(dots.items(), key=lambda pair: pair[1])
        ]
        hottest = max((estimate.value for estimate in heats[name].values()), default=0)
        legend = heat_legend(
            "0", Numbers(style.words).plain(hottest, 1 if hottest >= 1 else 2), style.theme, plain.width / 2
        )
        art = group(plain.figure(route, [discs, posted]).art, placed(legend.art, plain.width / 4, plain.height + 1.2))
        figures[name] = Figure(art, plain.width, plain.height + _LEGEND_MM)
    return figures


def whole_board(rally: Rally, style: Style) -> tuple[MapLabels, list[Item]]:
    """Its labels, with each stage's number at its start, and what lies under the dots: the grid and the routes."""
    height = float(np.clip(TEXT_WIDTH * rally.layout.terrain.height / rally.layout.terrain.width, *_BOARD_MM))
    plain = pale_map(rally.layout, rally.layout.pos, style, TEXT_WIDTH, height)
    labels, colours = MapLabels(plain), {stage: stage_colour(stage, style.theme) for stage in rally.stages}
    under: list[Item] = [labels.grid()]
    labels.keep_clear([dot for stage in rally.stages for dot in stage.route])
    for stage, colour in colours.items():
        under.append(plain.path(stage.route, mix(colour, style.theme("common.paper"), 0.35), 3.8 * plain.radius))
        labels.tag(stage.start, f"{stage.number} · {shortened(style.words.own(stage.name))}", colour)
    return labels, under


def rally_map(rally: Rally, idle: Iterable[Road], style: Style) -> Figure:
    """The whole board with its stages. The `idle` roads are dashed."""
    labels, under = whole_board(rally, style)
    plain, ink = labels.map, style.theme("common.ink")
    name_nodes(labels, (post.node for post in posts(rally.stages)))
    dashed = [plain.path(road.dots, ink, 0.8 * plain.radius, (1.1, 0.8)) for road in idle]
    return plain.figure(under, [dashed, labels.art])
