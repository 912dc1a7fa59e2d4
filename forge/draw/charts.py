"""Charts for reports: figures with their intervals, histograms and heat colours."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from forge.draw.fonts import Face, cap_height, text_width
from forge.draw.scene import SOLID, Colour, Figure, Item, Path, Text, group, mix
from forge.draw.shapes import line, rect
from forge.draw.style import Theme
from forge.draw.typeset import Type
from forge.geometry import Box

Format = Callable[[float], str]

_SIZE = 8.5
_ROW = 6.2
_AXIS = 6.0
_HEAT_STOPS = ("charts.heat.cold", "charts.heat.warm", "charts.heat.hot")


class Bar(NamedTuple):
    label: str
    value: float
    low: float
    high: float
    colour: Colour | None = None


def ticks(low: float, high: float, most: int = 6) -> list[float]:
    """Round numbers that cover the range."""
    rough = (high - low or 1) / most
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(low / step + 1e-9)
    return [step * index for index in range(first, max(first + 1, math.ceil(high / step - 1e-9)) + 1)]


def bar_chart(bars: Sequence[Bar], theme: Theme, width: float, shown: Format, mark: float | None = None) -> Figure:
    """Bars from zero, each with its interval as whiskers. `mark` draws a dashed line, such as a fair share."""
    numbers = [n for bar in bars for n in (bar.value, bar.low, bar.high) if math.isfinite(n)]
    stops = ticks(min(0, *numbers, mark or 0), max(0, *numbers, mark or 0), 5)
    labels = min(width * 0.4, max((text_width(bar.label, _SIZE) for bar in bars), default=0) + 0.1)
    values = max((text_width(shown(bar.value), _SIZE, Face.BOLD) for bar in bars), default=0)
    plot = Box(labels + 3, 0, width - labels - values - 8, len(bars) * _ROW)
    ink = theme("common.ink")

    def x_of(value: float) -> float:
        return plot.x + plot.width * (min(max(value, stops[0]), stops[-1]) - stops[0]) / (stops[-1] - stops[0])

    def row(bar: Bar, y: float) -> Iterator[Item]:
        base = y + cap_height(_SIZE) / 2
        yield Type(_SIZE, ink, least=0, anchor="end").line(bar.label, labels, base, labels)
        yield Text(shown(bar.value), width, base, _SIZE, ink, Face.BOLD, "end")
        if math.isfinite(bar.value):
            left, right = sorted((x_of(0), x_of(bar.value)))
            fill = bar.colour or theme("charts.bar")
            yield group(Path(rect(Box(left, y - 2, right - left, 4)), fill=fill), name=SOLID)
        if not math.isnan(bar.low + bar.high):
            low, high = x_of(bar.low), x_of(bar.high)
            whiskers = line(low, y, high, y) + line(low, y - 1, low, y + 1) + line(high, y - 1, high, y + 1)
            yield Path(whiskers, stroke=theme("common.paper"), width=0.7)
            yield Path(whiskers, stroke=ink, width=0.3)

    art = group(
        (Path(line(x_of(s), 0, x_of(s), plot.bottom + 1), stroke=theme("charts.grid"), width=0.2) for s in stops),
        (Text(shown(s), x_of(s), plot.bottom + 4.5, 8, theme("common.muted"), anchor="middle") for s in stops),
        (row(bar, (index + 0.5) * _ROW) for index, bar in enumerate(bars)),
        None if mark is None else Path(line(x_of(mark), 0, x_of(mark), plot.bottom), stroke=ink, dash=(1, 1)),
    )
    return Figure(art, width, plot.height + _AXIS)


def histogram(counts: Sequence[int], theme: Theme, width: float, height: float) -> Figure:
    """How often each whole number from 0 came up."""
    seen = [value for value, count in enumerate(counts) if count] or [0]
    stops = [stop for stop in ticks(seen[0] - 1, seen[-1] + 1) if stop == int(stop)]
    plot = Box(4, 0, width - 8, height - _AXIS)
    unit, tallest = plot.width / (stops[-1] - stops[0]), max(1, *counts)

    def column(value: int) -> Path:
        rise = plot.height * counts[value] / tallest
        box = Box(plot.x + (value - stops[0] - 0.42) * unit, plot.bottom - rise, 0.84 * unit, rise)
        return Path(rect(box), fill=theme("charts.bar"))

    def tick(stop: float) -> list[Item]:
        x, muted = plot.x + (stop - stops[0]) * unit, theme("common.muted")
        label = Text(f"{stop:g}", x, plot.bottom + 4.5, 8, muted, anchor="middle")
        return [Path(line(x, plot.bottom, x, plot.bottom + 1), stroke=muted), label]

    axis = Path(line(plot.x, plot.bottom, plot.right, plot.bottom), stroke=theme("common.muted"))
    return Figure(group(group(map(column, seen), name=SOLID), axis, map(tick, stops)), width, height)


def heat_colour(share: float, theme: Theme) -> Colour:
    """From 0 to 1, ever darker, so that it reads in greyscale."""
    along = min(max(share, 0), 1) * (len(_HEAT_STOPS) - 1)
    index = min(int(along), len(_HEAT_STOPS) - 2)
    return mix(theme(_HEAT_STOPS[index]), theme(_HEAT_STOPS[index + 1]), along - index)


def heat_legend(low: str, high: str, theme: Theme, width: float = 60) -> Figure:
    """The heat colours between two labels."""
    steps, muted = 12, theme("common.muted")
    left = text_width(low, 8) + 1.5
    step = (width - left - text_width(high, 8) - 1.5) / steps
    swatches = (
        Path(rect(Box(left + index * step, 0.5, step + 0.05, 3)), fill=heat_colour(index / (steps - 1), theme))
        for index in range(steps)
    )
    labels = Text(low, 0, 3, 8, muted), Text(high, width, 3, 8, muted, anchor="end")
    return Figure(group(group(swatches, name=SOLID), labels), width, 4)
