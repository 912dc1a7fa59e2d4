"""The lines and marks to cut and fold along."""

from collections.abc import Iterable, Sequence

from forge.draw.scene import Group, Items, Outline, Path, group
from forge.draw.shapes import line, rect
from forge.draw.style import Style
from forge.geometry import Box
from forge.press.packing import PieceSlot

CUT_LINES = "cut-lines"
HAIR = 0.13
TICK = 6.0
"""How far a cut line runs on past the pieces."""
_ARM = 1.4


def cut_lines(*items: Items) -> Group:
    return group(*items, name=CUT_LINES)


def hairline(outline: Outline, style: Style, dash: tuple[float, ...] = ()) -> Path:
    return Path(outline, stroke=style.theme("common.cut"), width=HAIR, dash=dash, cap="butt")


def cased(outline: Outline, style: Style, dash: tuple[float, ...] = ()) -> Items:
    """A mark that shows on light and dark art alike."""
    return (
        Path(outline, stroke=style.theme("common.paper"), width=3.5 * HAIR, cap="butt"),
        Path(outline, stroke=style.theme("common.ink"), width=1.2 * HAIR, dash=dash, cap="butt"),
    )


def cross(x: float, y: float, arm: float) -> Outline:
    return line(x - arm, y, x + arm, y) + line(x, y - arm, x, y + arm)


def shared_cuts(slots: Sequence[PieceSlot], style: Style, tick: float = TICK) -> Group:
    """One line between neighbours, and a cross at every corner: no cut takes away the marks for another."""
    corners = sorted(
        {(round(x, 4), round(y, 4)) for _, box, *_ in slots for x in (box.x, box.right) for y in (box.y, box.bottom)}
    )
    down = [line(x, min(ys) - tick, x, max(ys) + tick) for x, ys in _grouped(corners).items()]
    across = [line(min(xs) - tick, y, max(xs) + tick, y) for y, xs in _grouped((y, x) for x, y in corners).items()]
    return cut_lines(
        hairline(sum(down + across, ()), style),
        [_own_cut(slot, style) for slot in slots if slot.piece.cut],
        cased(sum((cross(x, y, _ARM) for x, y in corners), ()), style),
    )


def own_cuts(slots: Sequence[PieceSlot], style: Style) -> Group:
    return cut_lines(_own_cut(slot, style) for slot in slots)


def _own_cut(slot: PieceSlot, style: Style) -> Group:
    outline = slot.piece.cut or rect(Box(0, 0, slot.piece.width, slot.piece.height))
    return Group((hairline(outline, style),), slot.matrix)


def _grouped(pairs: Iterable[tuple[float, float]]) -> dict[float, list[float]]:
    groups: dict[float, list[float]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups


def fold_line(style: Style) -> Group:
    """Dashed, unlike the cut lines beside it."""
    middle = style.paper.width / 2
    return group(cased(line(middle, 0, middle, style.paper.height), style, (3, 2)), name="fold-line")
