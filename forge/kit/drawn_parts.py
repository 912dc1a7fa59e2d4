"""Each part drawn and checked once, ready to be laid out for any file."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from forge.diagnostics import Diagnostic, InputError, has_errors
from forge.press.booklet import booklet
from forge.press.document import Document
from forge.press.imposing import impose
from forge.press.piece import Layout, Part, Piece, Stock
from forge.press.preflight import preflight
from forge.press.sheet import Press, Sheet


@dataclass(frozen=True)
class DrawnPart:
    part: Part
    press: Press
    pieces: tuple[Piece, ...] = ()
    booklet: tuple[Sheet, ...] = ()
    copies: int = 1

    @property
    def has_backs(self) -> bool:
        return self.part.layout is not Layout.POSTER and any(piece.back for piece in self.pieces)

    @property
    def two_sided(self) -> bool:
        return self.has_backs and (self.press.duplex != "none" if self.press.shop else bool(self.press.flip))

    @property
    def stock(self) -> Stock:
        """Plain paper is printed on one side, so backs need card. Running text is always on paper."""
        if self.booklet:
            return Stock.PAPER
        return Stock.CARD if self.has_backs else self.part.stock

    def pages(self, sets: int, two_sided: bool) -> list[Sheet]:
        """Sets share sheets, so that they take no more paper than they must."""
        if self.booklet:
            return list(self.booklet) * sets * self.copies
        pieces = [piece for piece in self.pieces for _ in range(piece.copies)] * sets * self.copies
        return impose(self.part.title, pieces, self.part.layout, self.press, two_sided)


def draw_parts(
    parts: Mapping[str, Callable[[], Part]], press: Press, copies: Mapping[str, int]
) -> tuple[dict[str, DrawnPart], list[Diagnostic]]:
    """The parts that have something to print, and the warnings. Raises InputError with the errors of all parts."""
    drawn_parts = {}
    first_met: dict[Diagnostic, str] = {}
    low_ink = press.low_ink
    for stem, draw in parts.items():
        try:
            drawn = _drawn(draw(), press, copies.get(stem, 1))
            found = list(preflight(drawn.pieces, drawn.part.layout, press))
        except InputError as refusal:
            first_met |= {each: stem for each in refusal.diagnostics if each not in first_met}
            continue
        first_met |= {each: stem for each in found if each not in first_met}
        if (drawn.pieces or drawn.booklet) and not has_errors(found):
            drawn_parts[stem] = replace(drawn, pieces=tuple(map(low_ink.piece, drawn.pieces))) if low_ink else drawn
    # A card or a name may be shown in several parts, but needs mending only once.
    problems = [problem for each, stem in first_met.items() for problem in named(stem, [each])]
    if has_errors(problems):
        raise InputError(*problems)
    return drawn_parts, [*press.style.words.warnings, *problems]


def named(stem: str, found: Iterable[Diagnostic]) -> list[Diagnostic]:
    return [replace(each, message=f"In the part '{stem}': {each.message}") for each in dict.fromkeys(found)]


def _drawn(part: Part, press: Press, copies: int) -> DrawnPart:
    if isinstance(part.content, Document):
        pages = booklet(part.content, f"{press.kit} · {part.title}", press)
        return DrawnPart(part, press, booklet=tuple(pages), copies=copies)
    return DrawnPart(part, press, tuple(piece for piece in part.content if piece.copies), copies=copies)
