"""A stage as a straight line, with a column for the turns that a driver loses at each CP and hazard."""

import math
from collections.abc import Iterator

from forge.draw.charts import Scale
from forge.draw.figures import turned_left
from forge.draw.fonts import Face, text_width
from forge.draw.numbers import Numbers
from forge.draw.scene import Figure, Item, Path, Text, group, placed
from forge.draw.shapes import line
from forge.draw.style import Style
from forge.games.rally.lab.figures import StageFigures
from forge.games.rally.lab.naming import PlaceNames
from forge.games.rally.printing.board.stage_signs import posts
from forge.games.rally.printing.signs import hazard_sign
from forge.press.document import TEXT_WIDTH

_LEFT, _RIGHT = 12.0, TEXT_WIDTH - 3
_TOP, _ROAD, _HEIGHT = 1.5, 22.0, 33.0
_SIGN_MM = 4.4
_NAME_ROWS = (28.2, 32.0)


def profile(figures: StageFigures, style: Style) -> Figure:
    stage, theme, each = figures.stage, style.theme, 1 / figures.rally.players
    step = (_RIGHT - _LEFT) / stage.length
    hazards = {h.position: h.turns_lost.times(each) for h in figures.hazards if h.position is not None}
    cps = {cp.position: cp.turns_lost.times(each) for cp in figures.cps}
    base = _ROAD - _SIGN_MM / 2 - 0.6
    scale, muted = Scale([*hazards.values(), *cps.values()], base - _TOP, theme), theme("common.muted")

    def x_of(position: int) -> float:
        return _LEFT + position * step

    def axis() -> Iterator[Item]:
        digits = max(0, -math.floor(math.log10(scale.stops[1]) + 1e-9))
        for stop in scale.stops:
            y = base - scale.x_of(stop)
            yield Path(line(_LEFT - 3, y, _RIGHT, y), stroke=theme("charts.grid"), width=0.2)
            yield Text(Numbers(style.words).plain(stop, digits), _LEFT - 4, y + 1, 8, muted, anchor="end")

    def columns() -> Iterator[Item]:
        for position, turns in (hazards | cps).items():
            colour = theme("charts.heat.hot" if position in cps else "charts.bar")
            column = turned_left(scale.bar(turns, colour, 4.5 if position in cps else min(1.3 * step, 4.5)))
            yield placed(column.art, x_of(position) - column.width / 2, _TOP)

    size = min(_SIGN_MM, max(1.3 * step, 1.5))
    art = group(
        axis(),
        columns(),
        Path(line(_LEFT, _ROAD, _RIGHT, _ROAD), stroke=theme("rally_lab.route"), width=1.6),
        (hazard_sign(stage.board.hazards[stage.route[n]], x_of(n), _ROAD, size, theme) for n in hazards),
        (post.symbol(x_of(post.position), _ROAD, _SIGN_MM, theme) for post in posts([stage])),
        _names(figures, style, step),
    )
    return Figure(art, TEXT_WIDTH, _HEIGHT)


def _names(figures: StageFigures, style: Style, step: float) -> Iterator[Item]:
    """Of the nodes, as many as two rows hold: first the start, the CPs and the finish."""
    stage, places, theme = figures.stage, PlaceNames(figures.rally.layout, style.words), style.theme
    taken: dict[float, list[tuple[float, float]]] = {row: [] for row in _NAME_ROWS}
    posted = [post.position for post in posts([stage])]
    nodes = (position for position, dot in enumerate(stage.route) if dot in stage.board.nodes)
    for position in dict.fromkeys([*posted, *nodes]):
        name, x = places.name(stage.route[position]), _LEFT + position * step
        face = Face.NARROW_BOLD if position in posted else Face.NARROW
        width = text_width(name, 8, face)
        left = min(max(x - width / 2, 0), TEXT_WIDTH - width)
        for row, spans in taken.items():
            if all(left > end + 1.5 or left + width < begin - 1.5 for begin, end in spans):
                spans.append((left, left + width))
                yield Path(line(x, _ROAD + _SIGN_MM / 2, x, _NAME_ROWS[0] - 2.8), stroke=theme("common.muted"))
                yield Text(name, left, row, 8, theme("common.ink"), face)
                break
