"""Flowables that hold scenes or other flowables, and how they fill a column. Lengths are points, with y up."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from reportlab import platypus
from reportlab.platypus import Flowable

from forge.draw.fonts import cap_height, text_width
from forge.draw.icons import icon
from forge.draw.scene import Colour, Figure, Group, Items, group, placed
from forge.export.painter import Painter
from forge.geometry import PT, Box

_GUTTER = 6 / PT
_ENDLESS = 1e6
_ICON_GAP = "\N{NO-BREAK SPACE}" * 5


class Placed(NamedTuple):
    flowable: Flowable
    top: float
    height: float


def fill(story: Sequence[Flowable], width: float, height: float, force: bool) -> tuple[list[Placed], list[Flowable]]:
    """What fits into a column, and the rest. With `force` there is no larger column to wait for."""
    done: list[Placed] = []
    waiting, top = list(story), 0.0
    while waiting and not isinstance(waiting[0], platypus.PageBreak):
        next_up = waiting[0]
        top += max(done[-1].flowable.getSpaceAfter(), next_up.getSpaceBefore()) if done else 0
        need = next_up.wrap(width, height - top)[1]
        if top + need <= height + 1e-6:
            done.append(Placed(waiting.pop(0), top, need))
            top += need
            continue
        first = force and all(place.flowable.getKeepWithNext() for place in done)
        parts = _split(next_up, width, height - top, first)
        if parts or (first and not done):
            head, *tail = parts or [next_up]
            return [*done, Placed(head, top, head.wrap(width, height - top)[1])], tail + waiting[1:]
        while done and done[-1].flowable.getKeepWithNext() and not first:
            waiting.insert(0, done.pop().flowable)
        break
    return done, waiting


def _split(flowable: Flowable, width: float, height: float, must: bool) -> list[Flowable]:
    if isinstance(flowable, Together):
        return flowable.divided(width, height, must)
    if isinstance(flowable, platypus.Table):
        flowable.splitInRow = int(must)  # type: ignore[attr-defined]
    return list(flowable.split(width, height)) if height > 0 else []


def draw(column: Sequence[Placed], canvas: Any, left: float, top: float) -> None:
    for place in column:
        place.flowable.drawOn(canvas, left, top - place.top - place.height)


def icon_markup(name: str, size: float, colour: Colour) -> str:
    """A paragraph's markup for an icon: a call to draw it, and a gap to draw it in."""
    return f'<onDraw name="icon" label="{name} {size} {colour}"/>{_ICON_GAP}'


def attach(painter: Painter) -> None:
    """Let the flowables on the painter's canvas draw scenes and inline icons."""

    def inline_icon(canvas: Any, _kind: str, label: str) -> None:
        name, size, colour = label.split()
        at, width = canvas._curr_tx_info, text_width(_ICON_GAP, float(size))
        art = icon(name, width / 2, -cap_height(float(size)) / 2, width * 0.92, colour)
        painter.paint(art, at["cur_x"], at["cur_y"])

    painter.canvas.setNamedCB("icon", inline_icon)
    painter.canvas.setNamedCB("scene", painter.paint)


def _paint(flowable: Flowable, art: Group, height: float) -> None:
    flowable.canv.getNamedCB("scene")(art, 0, height)


def _column_height(column: Sequence[Placed]) -> float:
    return column[-1].top + column[-1].height if column else 0


class Scene(Flowable):
    """A figure, shrunk to the column if it is larger."""

    def __init__(self, figure: Figure, tallest: float, align: float) -> None:
        super().__init__()
        self._figure, self._tallest, self._align = figure, tallest, align

    def wrap(self, width: float, _height: float) -> tuple[float, float]:
        figure = self._figure
        self._scale = min(1, width * PT / max(figure.width, 1e-6), self._tallest * PT / max(figure.height, 1e-6))
        self.width, self.height = width, figure.height * self._scale / PT
        return self.width, self.height

    def draw(self) -> None:
        left = (self.width * PT - self._figure.width * self._scale) * self._align
        _paint(self, placed(self._figure.art, left, 0, self._scale), self.height)


class Together(Flowable):
    """Columns side by side over a backdrop. They stay on one page unless no page could hold them."""

    def __init__(
        self,
        columns: Sequence[tuple[Sequence[Flowable], float]],
        tallest: float,
        padding: tuple[float, float, float, float] = (0, 0, 0, 0),
        backdrop: Callable[[Box], Items] | None = None,
    ) -> None:
        """Each column comes with its share of the width. The padding is left, top, right and bottom."""
        super().__init__()
        self._columns, self._tallest, self._padding, self._backdrop = columns, tallest, padding, backdrop
        self.width = 0

    def _widths(self, width: float) -> list[float]:
        inner = width - self._padding[0] - self._padding[2] - _GUTTER * (len(self._columns) - 1)
        return [inner * share for _, share in self._columns]

    def _filled(self, width: float, height: float, force: bool) -> list[tuple[list[Placed], list[Flowable]]]:
        pairs = zip(self._columns, self._widths(width), strict=True)
        return [fill(story, wide, height - self._padding[1] - self._padding[3], force) for (story, _), wide in pairs]

    def wrap(self, width: float, _height: float) -> tuple[float, float]:
        if width != self.width:
            self._laid = [done for done, _ in self._filled(width, _ENDLESS, force=True)]
            self.width, self.height = width, max(map(_column_height, self._laid)) + self._padding[1] + self._padding[3]
        return self.width, self.height

    def divided(self, width: float, height: float, must: bool) -> list[Flowable]:
        if not must and self.height <= self._tallest:
            return []
        heads, tails = zip(*self._filled(width, height, must), strict=True)
        self.width = 0
        if not any(heads):
            return []
        halves = [[[place.flowable for place in head] for head in heads], *([tails] if any(tails) else [])]
        shares = [share for _, share in self._columns]
        return [
            Together(list(zip(half, shares, strict=True)), self._tallest, self._padding, self._backdrop)
            for half in halves
        ]

    def split(self, width: float, height: float) -> list[Flowable]:
        return self.divided(width, height, must=False)

    def draw(self) -> None:
        if self._backdrop:
            _paint(self, group(self._backdrop(Box(0, 0, self.width * PT, self.height * PT))), self.height)
        left = self._padding[0]
        for column, width in zip(self._laid, self._widths(self.width), strict=True):
            draw(column, self.canv, left, self.height - self._padding[1])
            left += width + _GUTTER
