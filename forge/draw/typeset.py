"""Text that is made to fit, or refused: never cut."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product
from typing import Literal

from forge.diagnostics import InputError, error
from forge.draw.fonts import Face, cap_height, inked, text_width
from forge.draw.icons import icon
from forge.draw.lines import ICON_EM, Line, Measured, measured
from forge.draw.lines import Span as Span
from forge.draw.scene import Anchor, Colour, Group, Item, Text
from forge.geometry import PT, Box, Point
from forge.letters import one_line

BODY_MIN_PT = 8.0
LEADING = 1.22
_SHARE = {"start": 0.0, "middle": 0.5, "end": 1.0, "top": 0.0, "bottom": 1.0}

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
    shown = one_line("".join(span.text for span in spans(text)))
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
    leading: float = LEADING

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
        """Text wrapped to fit the box. A word is torn only if no size has room for it whole."""
        letters, sizes = self.measure(text), [self.size]
        while sizes[-1] > self.least:
            sizes.append(max(self.least, sizes[-1] - 0.5))
        for may_tear, size in product((False, True), sizes):
            pitch, width = size * PT * self.leading, box.width / (size * PT)
            most = max(0, int((box.height + 1e-6) / pitch))
            lines = list(islice(letters.lines(width), most + 1))
            if len(lines) <= most and all(line.width <= width + 1e-6 and (may_tear or not line.torn) for line in lines):
                top = box.y + (box.height - len(lines) * pitch) * _SHARE[align]
                return Group(tuple(replace(self, size=size).set(letters, lines, box._replace(y=top))))
        raise overflow(what, text)

    def height(self, text: Rich, width: float) -> float:
        """How high a block of this width is at full size."""
        return len(list(self.measure(text).lines(width / (self.size * PT)))) * self.size * PT * self.leading

    def longest_word(self, text: Rich) -> float:
        """The narrowest block that tears no word at full size."""
        return self.measure(text).longest_word * self.size * PT

    def measure(self, text: Rich) -> Measured:
        return measured(spans(text), self.face)

    def set(self, text: Measured, lines: Sequence[Line], box: Box) -> Iterator[Item]:
        """These lines at full size, from the top of the box."""
        em, drop = self.size * PT, cap_height(self.size) / 2
        for number, line in enumerate(lines):
            middle = box.y + (number + 0.5) * em * self.leading
            origin = box.x + (box.width - line.width * em) * _SHARE[self.anchor] - text.edges[line.start] * em
            for first, last, font in text.runs:
                start, end = max(first, line.start), min(last, line.end)
                x = origin + text.edges[start] * em
                if start < end and isinstance(font, Face):
                    shown = inked(text.letters[start:end]) + "-" * (line.hyphen and end == line.end)
                    yield Text(shown, x, middle + drop, self.size, self.colour, font)
                elif start < end:
                    yield icon(font, x + em * ICON_EM / 2, middle, em * ICON_EM * 0.92, self.colour)
