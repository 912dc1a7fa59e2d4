"""The ways to letter a place's name."""

from typing import NamedTuple

from forge.draw.fonts import Face, cap_height, text_width
from forge.draw.lines import Span, measured
from forge.draw.scene import Colour, Group, Text, group
from forge.geometry import PT, Box
from forge.letters import one_line

_FACE = Face.NARROW_BOLD
_SIZES = (11.5, 9.5, 8.0)
_LEADING = 1.12
_WIDEST_MM = 46.0
_MOST_LINES = 4
_WIDER_EM = 0.4


class Lettering(NamedTuple):
    lines: tuple[str, ...]
    points: float

    @property
    def size(self) -> tuple[float, float]:
        width = max(text_width(line, self.points, _FACE) for line in self.lines)
        return width, len(self.lines) * self.points * PT * _LEADING

    def set_in(self, box: Box, colour: Colour) -> Group:
        pitch = self.points * PT * _LEADING
        first = box.y + (pitch + cap_height(self.points)) / 2 - pitch * 0.06
        return group(
            Text(line, box.centre[0], first + number * pitch, self.points, colour, _FACE, "middle")
            for number, line in enumerate(self.lines)
        )


def letterings(name: str) -> list[Lettering]:
    """From the handsomest to the smallest."""
    name = one_line(name)
    wraps = dict.fromkeys(_wrapped(name, count) for count in range(1, _MOST_LINES + 1))
    ways = [Lettering(lines, points) for points in _SIZES for lines in wraps]
    return sorted(ways, key=lambda way: way.size[0] > _WIDEST_MM)


def _wrapped(name: str, count: int) -> tuple[str, ...]:
    """On at most this many lines, as even as whole words allow."""
    text = measured((Span(name),), _FACE)
    width = max(text.longest_word, text.edges[-1] / count)
    while len(lines := list(text.lines(width))) > count:
        width += _WIDER_EM
    return tuple(text.letters[line.start : line.end] + "-" * line.hyphen for line in lines)
