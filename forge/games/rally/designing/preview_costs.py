"""A bar for each stretch of a stage: what a chip there costs a pursuer, at the least and at the most."""

from itertools import groupby

from forge.draw.fonts import Face, cap_height, text_width
from forge.draw.numbers import Numbers
from forge.draw.scene import Figure, Item, Path, Text, group, mix
from forge.draw.shapes import line, rect
from forge.draw.style import Style
from forge.games.rally.printing.map_labels import POINTS
from forge.games.rally.track.blockades import COSTLY, ChipWorth, blockade_table
from forge.games.rally.track.schema import RallyOptions
from forge.games.rally.track.stage import Stage
from forge.geometry import Box

_TOP = 11.0
_BARS_MM = 24.0
_HEIGHT = _TOP + _BARS_MM + 9
_SIDE = 4.0
_TICK_ROOM = 7.0


def chip_costs(stage: Stage, rules: RallyOptions, width: float, style: Style) -> Figure:
    table, ink = blockade_table(stage, rules), style.theme("common.ink")
    costs = [0, *(cost for row in table for cost in (row.least, row.most))]
    rise, step = _BARS_MM / max(max(costs) - min(costs), 1), (width - 2 * _SIDE) / stage.length
    zero = _TOP + max(costs) * rise
    items: list[Item] = [Text(style.words("rally_preview.cost_range"), 0, 4, 10, ink, Face.NARROW_BOLD)]
    paper = style.theme("common.paper")

    def bar(first: int, count: int, cost: int) -> Box:
        return Box(_SIDE + (first - 0.5) * step, zero - max(cost, 0) * rise, count * step, abs(cost) * rise)

    def colour(cost: int) -> str:
        return style.theme(f"rally_map.{'costly' if cost >= COSTLY else 'cheap' if cost >= 0 else 'gift'}")

    items += (Path(rect(bar(row.at, 1, row.most)), mix(colour(row.most), paper, 0.6)) for row in table if row.most > 0)
    for (barred, cost), run in groupby(table, lambda row: (row.verdict is ChipWorth.BARRED, row.least)):
        positions = [row.at for row in run]
        box = bar(positions[0], len(positions), cost)
        items.append(Path(rect(box), colour(cost), paper, 0.2))
        figure = "×" if barred else Numbers(style.words).plain(cost, 0)
        if text_width(figure, POINTS, Face.NARROW) <= box.width + 0.5:
            items.append(Text(figure, box.centre[0], box.y - 1, POINTS, ink, Face.NARROW, "middle"))
    items.append(Path(line(_SIDE, zero, width - _SIDE, zero), stroke=ink))
    floor, last = _TOP + _BARS_MM + 1, -_TICK_ROOM
    for position in stage.entry_positions:
        if (x := _SIDE + position * step) - last >= _TICK_ROOM:
            items.append(Path(line(x, floor, x, floor + 1.5), stroke=ink))
            items.append(
                Text(str(position), x, floor + 2.5 + cap_height(POINTS), POINTS, ink, Face.NARROW_BOLD, "middle")
            )
            last = x
    return Figure(group(items), width, _HEIGHT)
