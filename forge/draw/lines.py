"""Where lines end. Pieces and running text both break theirs here."""

import math
import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from forge.draw.fonts import Face, letter_widths, text_width
from forge.geometry import PT
from forge.letters import in_lines

ICON_EM = 1.2
_SOFT_HYPHEN = "\N{SOFT HYPHEN}"
_BREAKS = re.compile(
    r"""(?x)
    [ ]*\n[ ]* | \Z
    # An icon stays with the amount or the sentence that it opens.
    | (?! (?<=\ufffc)[ ]\d | (?<=\ufffc[ ]\d)[ ]\w | (?<=[.!?][ ]\ufffc)[ ]\w ) \u200b*[ ][ \u200b]*
    | (?<!\u2060) (?:
        [\u200b\u00ad]+(?=\S)
        | (?<=[^\s\-/]{3}[\-\u2010])(?=[^\s\u2060])  # no scrap such as "e-" is left behind
        | (?<=[^\s/]{3}/)(?=\w{2})                   # nor is km/h or 1/2 torn apart
        | (?<=[^\W\d][\u2013\u2014])(?=\w)
    )"""
)


class Span(NamedTuple):
    """A run of text in one style or, if `style` is "icon", the name of an icon."""

    text: str
    style: Literal["plain", "bold", "italic", "icon"] = "plain"


class Line(NamedTuple):
    """A range of letters, and its width as a share of the type size."""

    start: int
    end: int
    width: float
    hyphen: bool = False
    torn: bool = False
    """It ends inside a word that is wider than a line."""


class Measured(NamedTuple):
    """A text as one string, in which an icon is one letter. Widths are shares of the type size."""

    letters: str
    edges: list[float]
    """Where each letter begins, and where the last ends."""
    runs: list[tuple[int, int, Face | str]]
    """Ranges of letters, each with its face or its icon's name."""
    breaks: list[tuple[int, int]]
    """What is left out where a line ends."""

    def lines(self, width: float) -> Iterator[Line]:
        """Each takes as much as fits."""
        start, at = len(self.letters) - len(self.letters.lstrip(" ")), 0
        while at < len(self.breaks):
            line, start, at = self._fullest(start, width, at) or self._torn(start, width, at)
            yield line
            if start == len(self.letters):
                return

    def _fullest(self, start: int, width: float, at: int) -> tuple[Line, int, int] | None:
        """The line, where the next begins, and that one's first break."""
        typed = self.letters.find("\n", start) % (len(self.letters) + 1)
        reach = min(bisect_right(self.edges, self.edges[start] + width + 1e-6) - 1, typed)
        for index in reversed(range(at, bisect_right(self.breaks, (max(start, reach), math.inf), at))):
            before, after = self.breaks[index]
            line = self._line(start, before, after)
            forced = "\n" in self.letters[before:after] or after == len(self.letters)
            if line.width <= width + 1e-6 and (before > start or forced):
                return line, after, index + 1
        return None

    def _line(self, start: int, before: int, after: int) -> Line:
        end, hyphen = max(start, before), self.letters[before:after].startswith(_SOFT_HYPHEN)
        faces = (face for first, last, face in self.runs if first <= before < last and isinstance(face, Face))
        extra = text_width("-", 1 / PT, next(faces)) if hyphen else 0
        return Line(start, end, self.edges[end] - self.edges[start] + extra, hyphen)

    def _torn(self, start: int, width: float, at: int) -> tuple[Line, int, int]:
        """At least one letter, with the marks and the blanks that follow it."""
        end = bisect_right(self.edges, max(self.edges[start] + width, self.edges[start + 1])) - 1
        end = min(end, self.breaks[-1][0])
        while self.breaks[at][0] < end:
            at += 1
        before, after = self.breaks[at]
        line = Line(start, end, self.edges[end] - self.edges[start], torn=True)
        return (line, after, at + 1) if before == end else (line, end, at)

    @property
    def longest_word(self) -> float:
        starts = [0, *(after for _, after in self.breaks)]
        return max(self._line(start, *gap).width for start, gap in zip(starts, self.breaks, strict=False))


def _face(span: Span, plain: Face) -> Face:
    narrow = "Condensed" in plain
    if span.style == "bold":
        return Face.NARROW_BOLD if narrow else Face.BOLD
    if span.style == "italic":
        return Face.NARROW_ITALIC if narrow else Face.ITALIC
    return plain


@lru_cache(64)
def measured(text: tuple[Span, ...], plain: Face) -> Measured:
    letters, widths = "", [0.0]
    runs: list[tuple[int, int, Face | str]] = []
    for span in text:
        start = len(letters)
        if span.style == "icon":
            letters += "\N{OBJECT REPLACEMENT CHARACTER}"
            widths.append(ICON_EM)
            runs.append((start, len(letters), span.text))
            continue
        # The bars keep a span's outer blanks, which part it from its neighbours.
        face, words = _face(span, plain), in_lines(f"|{span.text}|")[1:-1]
        words = words.lstrip(" ") if letters.endswith(" ") else words
        letters += words
        widths += letter_widths(words, face)
        # Neighbours of one face become one run, so that a PDF's text can be searched.
        runs.append((runs.pop()[0] if runs and runs[-1][2] is face else start, len(letters), face))
    breaks = [found.span() for found in _BREAKS.finditer(letters)]
    if len(breaks) > 1 and breaks[-2][1] == len(letters):
        breaks.pop()  # The blanks at its end have ended the text already.
    return Measured(letters, list(accumulate(widths)), runs, breaks)
