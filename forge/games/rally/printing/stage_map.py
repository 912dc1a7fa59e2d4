"""One stage on the plain map: its route, its signs, its positions, and what a chip does at each."""

from collections.abc import Callable, Iterator
from itertools import groupby

from forge.draw.fonts import Face, cap_height, text_width
from forge.draw.scene import SOLID, Figure, Group, Item, Outline, Path, Text, group, placed
from forge.draw.shapes import line, polyline
from forge.draw.style import Style
from forge.games.rally.printing.map_labels import POINTS, MapLabels
from forge.games.rally.printing.route_map import RouteMap, route_map
from forge.games.rally.track.blockades import COSTLY, ChipWorth, blockade_table
from forge.games.rally.track.layout import Layout
from forge.games.rally.track.schema import RallyOptions
from forge.games.rally.track.stage import Stage
from forge.geometry import distances_along, evenly_along

_SIGN_MM = 6.4
_KEY_MM = 4.6
_SAMPLE_MM = 6.0
_TAG_ROOM = 7.0
"""Millimetres of route that each position's tag needs. On a smaller map, some entries go without."""
_WIDTHS = {ChipWorth.GIFT: 4.4, ChipWorth.BARRED: 1.0}
_WIDTH = 3.3
"""Of the route's band, in dots' radii. With their lightness and edges, they tell verdicts apart in grey too."""
_EDGES = {ChipWorth.GIFT: 1.1, ChipWorth.BARRED: 0.0}
_EDGE = 0.3


def stage_map(
    layout: Layout,
    stage: Stage,
    rules: RallyOptions,
    style: Style,
    size: tuple[float, float],
    name: Callable[[str], str],
) -> Figure:
    """`name` gives the word for a node, or nothing."""
    plain = route_map(layout, style, *size, stage.route, padding=min(13, min(size) / 9))
    labels = MapLabels(plain)
    labels.keep_clear(stage.route)
    grid = labels.grid()
    labels.post_signs(stage, _SIGN_MM)
    _tag_positions(labels, stage)
    for node in sorted(node for node in layout.board.nodes if plain.shows(node, 2) and name(node)):
        labels.tag(node, name(node), face=Face.NARROW)
    arrows = plain.arrows(stage.route, style.theme("common.ink"))
    if not rules.chips:
        return plain.figure([grid, plain.path(stage.route, style.theme("rally_map.route"))], [arrows, labels.art])
    return plain.figure([grid, _bands(plain, stage, rules)], [arrows, labels.art])


def _tag_positions(labels: MapLabels, stage: Stage) -> None:
    plain, tagged, last = labels.map, {0, *stage.cps, stage.length}, 0
    step = distances_along(plain.line(stage.route))[-1] / stage.length
    for position in stage.entry_positions:
        if position in tagged or (position - last) * step >= _TAG_ROOM:
            labels.tag(stage.route[position], str(position), plain.style.theme("common.ink"))
            last = position


def _bands(plain: RouteMap, stage: Stage, rules: RallyOptions) -> Iterator[Item]:
    """Each runs from halfway before its first dot to halfway past its last."""
    yield plain.path(stage.route, plain.style.theme("rally_map.barred"), plain.radius)
    for kind, run in groupby(blockade_table(stage, rules), lambda row: row.verdict):
        first, *_, last = [row.at for row in run] * 2
        before, after = (evenly_along(plain.line(stage.route[at : at + 2]), 2)[1] for at in (first - 1, last))
        points = [before, *plain.line(stage.route[first : last + 1]), after]
        yield _band(polyline(points), kind, plain.radius, plain.style)


def _band(outline: Outline, kind: ChipWorth, radius: float, style: Style) -> Group:
    """A gift has a heavy edge, and the others a fine one. A chip that depends is cheap with a costly core."""
    width, rim, mixed = _WIDTHS.get(kind, _WIDTH) * radius, _EDGES.get(kind, _EDGE), kind is ChipWorth.DEPENDS
    edge = Path(outline, stroke=style.theme("common.ink"), width=width + rim, cap="butt")
    band = Path(outline, stroke=style.theme(f"rally_map.{ChipWorth.CHEAP if mixed else kind}"), width=width, cap="butt")
    core = Path(outline, stroke=style.theme("rally_map.costly"), width=width * 0.45, cap="butt")
    return group(edge if rim else None, band, core if mixed else None, name=SOLID)


def chip_key(style: Style, width: float) -> Figure:
    """What the bands of a stage's map mean."""
    items, x, y = list[Item](), 0.0, _KEY_MM / 2
    for kind in ChipWorth:
        meaning = style.words(f"rally_marshal.key.{kind}", cost=COSTLY)
        items.append(_band(line(x, y, x + _SAMPLE_MM, y), kind, 0.9, style))
        x += _SAMPLE_MM + 1.5
        items.append(Text(meaning, x, y + cap_height(POINTS) / 2, POINTS, style.theme("common.ink"), Face.NARROW))
        x += text_width(meaning, POINTS, Face.NARROW) + 4
    return Figure(placed(items, scale=min(1, width / (x - 4))), width, _KEY_MM)
