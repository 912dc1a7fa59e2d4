"""Text that is made to fit, or refused: never cut."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from forge.diagnostics import InputError, error
from forge.draw.fonts import Face, cap_height, text_width
from forge.draw.icons import icon
from forge.draw.scene import Anchor, Colour, Group, Item, Text, group
from forge.geometry import PT, Box

BODY_MIN_PT = 8.0
LEADING = 1.22
_ICON_EM = 1.2
_SHARE = {"start": 0.0, "middle": 0.5, "end": 1.0, "top": 0.0, "bottom": 1.0}


class Span(NamedTuple):
    """A run of text in one style or, if `style` is "icon", the name of an icon."""

    text: str
    style: Literal["plain", "bold", "italic", "icon"] = "plain"


Rich = str | tuple[Span, ...]
"""A `str` is always literal text. Only `Words.rich` reads markup."""


def spans(text: Rich) -> tuple[Span, ...]:
    return (Span(text),) if isinstance(text, str) else text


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
        size = self.size
        while True:
            lines = self._wrap(text, size, box.width)
            spare = box.height - len(lines) * size * PT * LEADING
            if spare >= -1e-6 and all(_width(line) <= box.width + 1e-6 for line in lines):
                return group(self._set(lines, size, box, box.y + spare * _SHARE[align]))
            if size <= self.least:
                raise overflow(what, text)
            size = max(self.least, size - 0.5)

    def height(self, text: Rich, width: float) -> float:
        """How high a block of this width is at full size."""
        return len(self._wrap(text, self.size, width)) * self.size * PT * LEADING

    def _face(self, span: Span) -> Face:
        narrow = "Condensed" in self.face
        if span.style == "bold":
            return Face.NARROW_BOLD if narrow else Face.BOLD
        if span.style == "italic":
            return Face.NARROW_ITALIC if narrow else Face.ITALIC
        return self.face

    def _words(self, text: Rich, size: float) -> Iterator[list["_Run"]]:
        """Runs that stay together on a line. Each space is a word of its own."""
        word: list[_Run] = []
        for span in spans(text):
            if span.style == "icon":
                word.append(_Run(span, size * PT * _ICON_EM))
                continue
            for part in re.findall(r"[ \n]|[^ \n-]*-|[^ \n-]+", span.text):
                width = 0 if part == "\n" else text_width(part, size, self._face(span))
                run = _Run(Span(part, span.style), width)
                if part in (" ", "\n"):
                    yield from (word, [run])
                    word = []
                    continue
                word.append(run)
                if part.endswith("-") and len(part) > 3:
                    yield word
                    word = []
        yield word

    def _wrap(self, text: Rich, size: float, width: float) -> list[list["_Run"]]:
        lines: list[list[_Run]] = [[]]
        gap: list[_Run] = []
        used = 0.0
        for word in filter(None, self._words(text, size)):
            if word[0].span.text == " ":
                gap = word if lines[-1] else []
                continue
            if word[0].span.text == "\n" or (lines[-1] and used + _width(gap + word) > width):
                lines.append([])
                gap, used = [], 0.0
            if word[0].span.text != "\n":
                lines[-1] += gap + word
                gap, used = [], used + _width(gap + word)
        return lines

    def _set(self, lines: list[list["_Run"]], size: float, box: Box, top: float) -> Iterator[Item]:
        for number, line in enumerate(lines):
            middle = top + (number + 0.5) * size * PT * LEADING
            x = box.x + (box.width - _width(line)) * _SHARE[self.anchor]
            for span, width in _joined(line):
                if span.style == "icon":
                    yield icon(span.text, x + width / 2, middle, width * 0.92, self.colour)
                else:
                    yield Text(span.text, x, middle + cap_height(size) / 2, size, self.colour, self._face(span))
                x += width


class _Run(NamedTuple):
    span: Span
    width: float


def _width(runs: list[_Run]) -> float:
    return sum(run.width for run in runs)


def _joined(line: list[_Run]) -> list[_Run]:
    """Neighbouring runs of one style as one, so that a PDF's text can be searched."""
    joined: list[_Run] = []
    for span, width in line:
        if joined and joined[-1].span.style == span.style != "icon":
            before = joined.pop()
            span, width = Span(before.span.text + span.text, span.style), before.width + width
        joined.append(_Run(span, width))
    return joined
