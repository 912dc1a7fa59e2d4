"""Figures from games, drawn on the plain map."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from forge.draw.charts import heat_colour, heat_legend
from forge.draw.numbers import Numbers
from forge.draw.scene import Figure, Group, group, placed
from forge.draw.style import Style, Theme
from forge.engine.sample import Estimate
from forge.games.rally.printing.map_labels import MapLabels
from forge.games.rally.printing.route_map import RouteMap, route_map
from forge.games.rally.track.board import Road
from forge.games.rally.track.layout import Layout
from forge.games.rally.track.stage import Stage
from forge.press.document import TEXT_WIDTH

HALF_PAGE = TEXT_WIDTH / 2 - 3

_LOWEST_MM, _TALLEST_MM = 46.0, 66.0
_SIGN_MM = 4.6
_LEGEND_MM = 5.5
_FAINTEST = 0.01
"""Of the hottest dot. Fainter ones would paint every road that one game in thousands took."""
_FRAMED = 0.2
"""A map is drawn wide enough to show the dots that are at least this hot."""


def stage_view(layout: Layout, dots: Sequence[str], style: Style) -> RouteMap:
    """Half as wide as the page, and as tall as the dots need. The roads are pale, so that what lies on them shows."""
    across, down = np.ptp([layout.pos[dot] for dot in dots], axis=0).tolist()
    height = min(max(HALF_PAGE * down / max(across, 1), _LOWEST_MM), _TALLEST_MM)
    pale = {f"rally_map.{name}": style.theme(f"rally_lab.{name}") for name in ("road", "rim")}
    faded = replace(style, theme=Theme({**style.theme.colours, **pale}))
    return route_map(layout, faded, HALF_PAGE, height, dots, padding=5.5)


def signs(plain: RouteMap, stage: Stage, clear: Iterable[str] = ()) -> Group:
    """The stage's start, CPs and finish."""
    labels = MapLabels(plain)
    labels.keep_clear([*stage.route, *clear])
    labels.post_signs(stage, _SIGN_MM)
    return labels.art


def _shares(heat: Mapping[str, Estimate]) -> dict[str, float]:
    hottest = max((estimate.value for estimate in heat.values()), default=1)
    return {dot: e.value / hottest for dot, e in heat.items() if e.value >= _FAINTEST * hottest}


def heat_maps(
    layout: Layout, stage: Stage, heats: Mapping[str, Mapping[str, Estimate]], style: Style
) -> dict[str, Figure]:
    """All show the same part of the board. A hotter dot is darker and larger."""
    shares = {name: _shares(heat) for name, heat in heats.items()}
    framed = [dot for dots in shares.values() for dot, share in dots.items() if share >= _FRAMED]
    plain = stage_view(layout, [*stage.route, *framed], style)
    route = plain.path(stage.route, style.theme("rally_lab.route"), 4 * plain.radius)
    posted, figures = signs(plain, stage), {}
    for name, dots in shares.items():
        discs = [
            plain.discs({dot: heat_colour(share, style.theme)}, plain.radius * (1.5 + 1.3 * share))
            for dot, share in sorted(dots.items(), key=lambda pair: pair[1])
        ]
        hottest = max((estimate.value for estimate in heats[name].values()), default=0)
        legend = heat_legend("0", Numbers(style.words).plain(hottest, 2), style.theme, plain.width / 2)
        art = group(plain.figure(route, [discs, posted]).art, placed(legend.art, plain.width / 4, plain.height + 1.2))
        figures[name] = Figure(art, plain.width, plain.height + _LEGEND_MM)
    return figures


def roads_map(layout: Layout, roads: Iterable[Road], style: Style) -> Figure:
    """The whole board, with some roads picked out."""
    plain = route_map(layout, style, HALF_PAGE, 56)
    return plain.figure([plain.path(road.dots, style.theme("rally_map.route")) for road in roads])
