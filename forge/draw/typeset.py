"""Text that is made to fit, or refused: never cut."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from forge.diagnostics import InputError, error
from forge.draw.fonts import Face, cap_height, letter_widths, text_width
from forge.draw.icons import icon
from forge.draw.scene import Anchor, Colour, Group, Item, Text
from forge.geometry import PT, Box, Point

BODY_MIN_PT = 8.0
LEADING = 1.22
_ICON_EM = 1.2
_SHARE = {"start": 0.0, "middle": 0.5, "end": 1.0, "top": 0.0, "bottom": 1.0}
_SPACES = re.compile(r"[ \t]{2,}|\t")
# A line may end at a space, and after a hyphen that follows three letters or more.
_BREAKS = re.compile(r" *\n *| +|(?<=[^ \n-]{3}-)|\Z")

_Range = tuple[int, int]


class Span(NamedTuple):
    """A run of text in one style or, if `style` is "icon", the name of an icon."""

    text: str
    style: Literal["plain", "bold", "italic", "icon"] = "plain"


Rich = str | tuple[Span, ...]
"""A `str` is always literal text. Only `Words.rich` reads markup."""


def spans(text: Rich) -> tuple[Span, ...]:
    return (Span(text),) if isinstance(text, str) else text


def joined(texts: Iterable[Rich], between: str = " ") -> tuple[Span, ...]:
    return tuple(span for text in texts for span in (Span(between), *spans(text)))[1:]


def centred_text(text: str, at: Point, size: float, colour: Colour, face: Face = Face.NARROW_BOLD) -> Text:
    """Figures or capitals with their middle on a point."""
    return Text(text, at[0], at[1] + cap_height(size) / 2, size, colour, face, "middle")


def overflow(what: str, text: Rich) -> InputError:
    shown = "".join(span.text for span in spans(text))
    message = f"{what} does not fit, even in the smallest type: '{shown[:60]}{'…' * (len(shown) > 60)}'."
    return InputError(error("text-overflow", message, "Shorten it."))


@dataclass(frozen=True)
class Type:
    """A way to set text. It shrinks from `size` to `least` points to fit."""

    size: float
    colour: Colour
    face: Face = Face.REGULAR
    least: float = BODY_MIN_PT
    anchor: Anchor = "start"

    def line(self, text: str, x: float, y: float, width: float, what: str = "The text") -> Text:
        """One line on the baseline y, at most `width` wide. `what` names it in an error."""
        natural = text_width(text, self.size, self.face)
        size = self.size if natural <= width else self.size * width / natural
        if size < min(self.least, self.size):
            raise overflow(what, text)
        return Text(text, x, y, size, self.colour, self.face, self.anchor)

    def block(
        self, text: Rich, box: Box, what: str = "The text", align: Literal["top", "middle", "bottom"] = "top"
    ) -> Group:
        """Text wrapped to fit the box."""
        measured, size = _measured(text, self.face), self.size
        while True:
            lines = measured.lines(box.width / (size * PT))
            spare = box.height - len(lines) * size * PT * LEADING
            if spare >= -1e-6 and max(map(measured.width, lines)) * size * PT <= box.width + 1e-6:
                return Group(tuple(self._set(measured, lines, size, box, box.y + spare * _SHARE[align])))
            if size <= self.least:
                raise overflow(what, text)
            size = max(self.least, size - 0.5)

    def height(self, text: Rich, width: float) -> float:
        """How high a block of this width is at full size."""
        return len(_measured(text, self.face).lines(width / (self.size * PT))) * self.size * PT * LEADING

    def _set(self, measured: "_Measured", lines: list[_Range], size: float, box: Box, top: float) -> Iterator[Item]:
        em, edges, drop = size * PT, measured.edges, cap_height(size) / 2
        for number, line in enumerate(lines):
            middle = top + (number + 0.5) * em * LEADING
            origin = box.x + (box.width - measured.width(line) * em) * _SHARE[self.anchor] - edges[line[0]] * em
            for first, last, font in measured.runs:
                start, end = max(first, line[0]), min(last, line[1])
                x = origin + edges[start] * em
                if start < end and isinstance(font, Face):
                    yield Text(measured.letters[start:end], x, middle + drop, size, self.colour, font)
                elif start < end:
                    yield icon(font, x + em * _ICON_EM / 2, middle, em * _ICON_EM * 0.92, self.colour)


class _Measured(NamedTuple):
    """A text as one string, in which an icon is one letter. Widths are shares of the type size."""

    letters: str
    edges: list[float]
    """Where each letter begins, and where the last ends."""
    runs: list[tuple[int, int, Face | str]]
    """Ranges of letters, each with its face or its icon's name."""
    breaks: list[_Range]
    """What is left out where a line ends."""

    def width(self, line: _Range) -> float:
        return self.edges[line[1]] - self.edges[line[0]]

    def lines(self, width: float) -> list[_Range]:
        letters, edges = self.letters, self.edges
        lines: list[_Range] = []
        start = end = resume = len(letters) - len(letters.lstrip(" "))
        for before, after in self.breaks:
            if end > start and edges[before] - edges[start] > width:
                lines.append((start, end))
                start = resume
            end, resume = max(before, start), after
            if "\n" in letters[before:after]:
                lines.append((start, end))
                start = end = after
        return [*lines, (start, max(start, len(letters.rstrip(" "))))]


def _face(span: Span, plain: Face) -> Face:
    narrow = "Condensed" in plain
    if span.style == "bold":
        return Face.NARROW_BOLD if narrow else Face.BOLD
    if span.style == "italic":
        return Face.NARROW_ITALIC if narrow else Face.ITALIC
    return plain


@lru_cache(64)
def _measured(text: Rich, plain: Face) -> _Measured:
    letters, widths = "", [0.0]
    runs: list[tuple[int, int, Face | str]] = []
    for span in spans(text):
        start = len(letters)
        if span.style == "icon":
            letters += "\N{OBJECT REPLACEMENT CHARACTER}"
            widths.append(_ICON_EM)
            runs.append((start, len(letters), span.text))
            continue
        face, words = _face(span, plain), _SPACES.sub(" ", span.text)
        letters += words
        widths += letter_widths(words.replace("\n", " "), face)
        # Neighbours of one face become one run, so that a PDF's text can be searched.
        runs.append((runs.pop()[0] if runs and runs[-1][2] is face else start, len(letters), face))
    return _Measured(letters, list(accumulate(widths)), runs, [found.span() for found in _BREAKS.finditer(letters)])
