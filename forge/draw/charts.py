"""Charts for reports: figures with their intervals, histograms and heat colours."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from forge.draw.fonts import Face, cap_height, text_width
from forge.draw.scene import SOLID, Colour, Figure, Item, Path, Text, group, mix, placed
from forge.draw.shapes import line, rect
from forge.draw.style import Theme
from forge.draw.typeset import Type
from forge.geometry import Box

Format = Callable[[float], str]

_SIZE = 8.5
_ROW = 6.2
_AXIS = 4.6
_HEAT_STOPS = ("charts.heat.cold", "charts.heat.warm", "charts.heat.hot")


class Bar(NamedTuple):
    label: str
    estimate: Sequence[float]
    """A value, then the low and the high end of its interval."""
    text: str
    """The value as it is printed."""
    colour: Colour | None = None


class KeyFigure(NamedTuple):
    title: str
    figure: str
    text: str
    colour: Colour


def ticks(low: float, high: float, most: int = 6) -> list[float]:
    """Round numbers that cover the range."""
    rough = (high - low or 1) / most
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(low / step + 1e-9)
    return [step * index for index in range(first, max(first + 1, math.ceil(high / step - 1e-9)) + 1)]


class Scale:
    """From zero over some estimates, across a width. `mark` is drawn as a dashed line, such as a fair share."""

    def __init__(self, estimates: Iterable[Sequence[float]], width: float, theme: Theme, mark: float = 0) -> None:
        numbers = [0, mark, *(n for estimate in estimates for n in estimate[:3] if math.isfinite(n))]
        self.stops, self.width, self.theme, self.mark = ticks(min(numbers), max(numbers), 5), width, theme, mark

    def x_of(self, value: float) -> float:
        first, last = self.stops[0], self.stops[-1]
        return self.width * (min(max(value, first), last) - first) / (last - first)

    def bar(self, estimate: Sequence[float], colour: Colour | None, height: float) -> Figure:
        """From zero, with its interval as whiskers."""
        (value, low, high), theme, y, art = estimate[:3], self.theme, height / 2, list[Item]()
        if math.isfinite(value):
            left, right = sorted((self.x_of(0), self.x_of(value)))
            bar = Path(rect(Box(left, height / 6, right - left, height * 2 / 3)), colour or theme("charts.bar"))
            art.append(group(bar, name=SOLID))
        if not math.isnan(low + high):
            left, right, arm = self.x_of(low), self.x_of(high), min(0.9, height / 5)
            ends = line(left, y - arm, left, y + arm) + line(right, y - arm, right, y + arm)
            for pen, width in (("paper", 0.55), ("ink", 0.25)):
                art.append(Path(line(left, y, right, y) + ends, stroke=theme(f"common.{pen}"), width=width))
        return Figure(group(art), self.width, height)

    def gauge(self, estimate: Sequence[float], colour: Colour | None = None, height: float = 3.8) -> Figure:
        """A bar on the scale's lines, as high as a table's row."""
        grid = (Path(line(x, 0, x, height), stroke=self.theme("charts.grid")) for x in map(self.x_of, self.stops))
        x, dash = self.x_of(self.mark), (height / 6, height / 6) if self.mark else ()
        mark = Path(line(x, 0, x, height), stroke=self.theme("common.ink"), dash=dash, cap="butt")
        return Figure(group(grid, self.bar(estimate, colour, height).art, mark), self.width, height)


def bar_chart(bars: Sequence[Bar], theme: Theme, width: float, shown: Format, mark: float = 0) -> Figure:
    """`shown` spells the numbers on its axis."""
    labels = min(width * 0.4, max((text_width(bar.label, _SIZE) for bar in bars), default=0) + 0.1)
    values = max((text_width(bar.text, _SIZE, Face.BOLD) for bar in bars), default=0)
    scale = Scale((bar.estimate for bar in bars), width - labels - values - 7, theme, mark)
    ink, left, bottom = theme("common.ink"), labels + 3, len(bars) * _ROW

    def row(bar: Bar, top: float) -> Iterator[Item]:
        base = top + (_ROW + cap_height(_SIZE)) / 2
        yield Type(_SIZE, ink, least=0, anchor="end").line(bar.label, labels, base, labels)
        yield placed(scale.gauge(bar.estimate, bar.colour, _ROW).art, left, top)
        yield Text(bar.text, width, base, _SIZE, ink, Face.BOLD, "end")

    crowded = scale.width < len(scale.stops) * 8
    stops, muted = scale.stops[:: 1 + crowded], theme("common.muted")
    axis = (Text(shown(stop), left + scale.x_of(stop), bottom + 3.8, 8, muted, anchor="middle") for stop in stops)
    return Figure(group(axis, (row(bar, index * _ROW) for index, bar in enumerate(bars))), width, bottom + _AXIS)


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
        label = Text(f"{stop:g}", x, plot.bottom + 3.8, 8, muted, anchor="middle")
        return [Path(line(x, plot.bottom, x, plot.bottom + 0.8), stroke=muted), label]

    axis = Path(line(plot.x, plot.bottom, plot.right, plot.bottom), stroke=theme("common.muted"))
    return Figure(group(group(map(column, seen), name=SOLID), axis, map(tick, stops)), width, height)


def banner(headline: str, text: str, colour: Colour, theme: Theme, width: float) -> Figure:
    paper, room = theme("common.paper"), width - 12
    body = Type(10.5, paper)
    height = 19 + body.height(text, room)
    art = group(
        Path(rect(Box(0, 0, width, height), 2), colour),
        Type(22, paper, Face.TITLE, 0).line(headline, 6, 11, room),
        body.block(text, Box(6, 14.5, room, height)),
        name=SOLID,
    )
    return Figure(art, width, height)


def tile_row(tiles: Sequence[KeyFigure], theme: Theme, width: float) -> Figure:
    """A few figures, set large."""
    pitch, small = (width + 3) / len(tiles), Type(8.5, theme("common.ink"), Face.NARROW)
    room = pitch - 9
    height = 20.5 + max(small.height(tile.text, room) for tile in tiles)

    def drawn(tile: KeyFigure) -> Item:
        return group(
            Path(rect(Box(0, 0, pitch - 3, height), 1.5), theme("common.tint")),
            Type(9, theme("common.muted"), Face.BOLD, 0).line(tile.title, 3, 6, room),
            Type(24, tile.colour, Face.TITLE, 0).line(tile.figure, 3, 15.2, room),
            small.block(tile.text, Box(3, 17.6, room, height)),
        )

    return Figure(group(placed(drawn(tile), index * pitch, 0) for index, tile in enumerate(tiles)), width, height)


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
