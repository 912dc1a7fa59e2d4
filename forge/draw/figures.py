"""Figures made from others: scaled, turned and set in a row. And the die, which every rulebook shows."""

from collections.abc import Sequence

from forge.draw.scene import SOLID, Figure, Group, Path, group, placed
from forge.draw.shapes import circle, rect
from forge.draw.style import Theme
from forge.geometry import Box

_PIP_PAIRS = ((-1, 1), (1, 1), (1, 0))
"""Pips come in opposite pairs, and an odd face has one in the middle."""


def scaled(figure: Figure, scale: float) -> Figure:
    return Figure(placed(figure.art, scale=scale), figure.width * scale, figure.height * scale)


def within(figure: Figure, width: float, height: float) -> Figure:
    """As large as fits."""
    return scaled(figure, min(width / figure.width, height / figure.height))


def turned_left(figure: Figure) -> Figure:
    return Figure(placed(figure.art, 0, figure.width, turn=-90), figure.height, figure.width)


def in_a_row(figures: Sequence[Figure], gap: float = 2) -> Figure:
    """Side by side, with their middles level. A negative gap fans them."""
    height, left, items = max(figure.height for figure in figures), 0.0, []
    for figure in figures:
        items.append(placed(figure.art, left, (height - figure.height) / 2))
        left += figure.width + gap
    return Figure(group(items), left - gap, height)


def squares(arts: Sequence[Group], side: float) -> Figure:
    """Drawings about the origin, side by side, each in the middle of a square."""
    return in_a_row([Figure(placed(art, side / 2, side / 2), side, side) for art in arts], 0)


def die(face: int, size: float, theme: Theme) -> Group:
    """Centred on the origin."""
    ink = theme("common.ink")
    spots = [(0, 0)] * (face % 2) + [(x * side, y * side) for x, y in _PIP_PAIRS[: face // 2] for side in (1, -1)]
    pips = sum((circle(x * 0.26, y * 0.26, 0.095) for x, y in spots), ())
    body = Path(rect(Box.about((0, 0), 1, 1), 0.18), theme("common.paper"), ink, 0.055)
    return placed(group(body, Path(pips, ink), name=SOLID), scale=size)
