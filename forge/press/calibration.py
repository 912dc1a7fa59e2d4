"""A two-sided sheet from which a user reads the offset that lines the printer's backs up with its fronts."""

from collections.abc import Iterator

from forge.draw.fonts import Face
from forge.draw.scene import Group, Items, Path, group, placed
from forge.draw.shapes import line
from forge.draw.style import Style
from forge.draw.typeset import Rich, Type, centred_text
from forge.geometry import Box
from forge.press.marks import cross
from forge.press.sheet import Press, Sheet
from forge.press.strip import sides, strip

SPAN = 10
"""The largest offset in millimetres, either way."""
_ARM = 62
_SCALE_AT = 38
_TEXT_WIDTH = 170


def calibration_sheet(press: Press) -> list[Sheet]:
    """The cross is at the sheet's centre, so it serves both flips.

    The scales stay put whatever offset is in force. If backs drift one way, so does the scales' zero,
    and the line that shows through reads the opposite: the offset that mends it.
    """
    style, words = press.style, press.style.words
    lines = Path(cross(0, 0, _ARM), stroke=style.theme("common.ink"), width=0.4, cap="butt")
    front = _page(press, words.rich("common.calibration.front"), lines)
    back = _page(press, words.rich("common.calibration.back"), [_scale("X", style), _scale("Y", style)])
    return [front, back]


def _page(press: Press, text: Rich, middle: Items) -> Sheet:
    style, paper = press.style, press.style.paper
    ink, title = style.theme("common.ink"), style.words("common.calibration.title")
    left = (paper.width - _TEXT_WIDTH) / 2
    art = group(
        Type(22, ink, Face.TITLE).line(title, left, 26, _TEXT_WIDTH, title),
        Type(10.5, ink).block(text, Box(left, 32, _TEXT_WIDTH, 42), title),
        placed(middle, paper.width / 2, paper.height / 2),
        strip(sides(paper)[0], style, press.kit, [title]),
    )
    return Sheet(art, paper.width, paper.height)


def _scale(axis: str, style: Style) -> Group:
    return group(_ticks(axis, style), name=f"scale-{axis.lower()}")


def _ticks(axis: str, style: Style) -> Iterator[Items]:
    """X lies across the upright line, above the centre. Y lies across the level line, to the right."""
    ink = style.theme("common.ink")

    def spot(along: float, out: float) -> tuple[float, float]:
        return (along, -_SCALE_AT - out) if axis == "X" else (_SCALE_AT + out, along)

    for mm in range(-SPAN, SPAN + 1):
        length = 8 if mm % 5 == 0 else 4.5
        yield Path(line(*spot(mm, 0), *spot(mm, length)), stroke=ink, width=0.15, cap="butt")
        if mm % 5 == 0:
            yield centred_text(f"{mm:+}".replace("-", "−") if mm else "0", spot(mm, 11.5), 8, ink, Face.NARROW)
    yield centred_text(axis, spot(0, 19), 16, ink, Face.TITLE)
