"""A part drawn and checked once, ready to be laid out for any file."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from forge.diagnostics import Diagnostic, InputError, has_errors
from forge.export.digests import Digests, Substance
from forge.kit.inventory import Item, Seams, Stocked
from forge.press.booklet import booklet
from forge.press.document import Document
from forge.press.imposing import Lot
from forge.press.piece import Layout, Part, Piece, Stock
from forge.press.preflight import missing_letters, preflight
from forge.press.sheet import Press, Sheet
from forge.press.tiling import Poster

Counts = Mapping[str, int]
"""How many to print of each item, by its name."""


@dataclass(frozen=True, eq=False)
class DrawnPart:
    """Its items are its pieces, the sheets of its poster, or the pages of its running text."""

    part: Part
    press: Press
    pieces: tuple[Piece, ...] = ()
    booklet: tuple[Sheet, ...] = ()
    seams: Seams | None = None
    """Those of a poster that is printed already."""

    @property
    def has_backs(self) -> bool:
        return self.part.layout is not Layout.POSTER and any(piece.back for piece in self.pieces)

    @property
    def two_sided(self) -> bool:
        return self.has_backs and (self.press.duplex != "none" if self.press.shop else bool(self.press.flip))

    @property
    def stock(self) -> Stock:
        """Backs need card. Running text is always on paper."""
        if self.booklet:
            return Stock.PAPER
        return Stock.CARD if self.has_backs else self.part.stock

    @property
    def is_read(self) -> bool:
        """Its pages are used uncut, so they may lie on both sides of a sheet."""
        return self.part.layout is Layout.PAGES and not (self.part.secret or self.has_backs)

    @cached_property
    def poster(self) -> Poster | None:
        if self.part.layout is not Layout.POSTER or self.press.shop:
            return None
        poster = Poster.on(self.press.style.paper, self.pieces[0])
        return poster.cut_at(**dict(self.seams)) if self.seams else poster

    @cached_property
    def names(self) -> list[str]:
        if self.poster:
            return [f"sheet-{number}" for number in range(1, self.poster.tiling.sheets + 1)]
        return [piece.name for piece in self.pieces] or [f"page-{n}" for n in range(1, len(self.booklet) + 1)]

    def counts(self, sets: int) -> Counts:
        counts = dict.fromkeys(self.names, sets)
        return counts if self.poster else counts | {piece.name: piece.copies * sets for piece in self.pieces}

    def sets(self, counts: Counts) -> list[list[int]]:
        """The items to print, by their places in the part: first one set whole, then the next."""
        sets: dict[int, list[int]] = {}
        for at, name in enumerate(self.names):
            each = self.pieces[at].copies if self.pieces and not self.poster else 1
            for copy in range(counts.get(name, 0)):
                sets.setdefault(copy // each, []).append(at)
        return list(sets.values())

    def lot(self, items: Sequence[int]) -> Lot:
        if self.poster:
            cells = self.poster.cells()
            return Lot(self.part.title, (), Layout.POSTER, self.poster, [cells[at] for at in items])
        return Lot(self.part.title, [self.pieces[at] for at in items], self.part.layout)

    def stocked(self, exact: Digests, substance: Substance) -> Stocked:
        """With the counts of the whole kit. A new code alone changes no piece but the board, where it is looked up."""
        words, poster, counts = self.press.style.words, self.poster, self.counts(max(1, self.part.sets))
        numbers = range(1, len(self.names) + 1)
        if poster:
            labels = [words("common.update.sheet", number=number) for number in numbers]
            codes = exact.in_windows(self.pieces[0].front, [poster.kept(*cell) for cell in poster.cells()])
        elif self.booklet:
            labels = [words("common.update.page", number=number) for number in numbers]
            codes = [substance.of_running_text(page.art) for page in self.booklet]
        else:
            labels = [piece.label or piece.name for piece in self.pieces]
            faces = exact if self.part.layout is Layout.POSTER else substance
            codes = [f"{p.width:.1f}x{p.height:.1f} {faces.of(p.front)}{faces.of(p.back)}" for p in self.pieces]
        rows = zip(self.names, labels, codes, strict=True)
        items = {name: Item(label=label, count=counts[name], digest=code) for name, label, code in rows}
        seams = Seams(landscape=poster.landscape, xs=poster.xs, ys=poster.ys) if poster else None
        return Stocked(title=self.part.title, items=items, seams=seams)


def draw_part(make: Callable[[], Part], press: Press) -> tuple[DrawnPart | None, Sequence[Diagnostic]]:
    """The part, unless it has errors or nothing to print, and its problems."""
    try:
        part = make()
        if isinstance(part.content, Document):
            pages = booklet(part.content, f"{press.kit} · {part.title}", press)
            found = [problem for page in pages for problem in missing_letters(page.art)]
            return None if found else DrawnPart(part, press, booklet=tuple(pages)), found
        pieces = tuple(piece for piece in part.content if piece.copies)
        found = list(preflight(pieces, part.layout, press))
    except InputError as refusal:
        return None, refusal.diagnostics
    if has_errors(found) or not pieces:
        return None, found
    return DrawnPart(part, press, tuple(map(press.low_ink.piece, pieces)) if press.low_ink else pieces), found


def named(stem: str, found: Iterable[Diagnostic]) -> list[Diagnostic]:
    return [replace(each, message=f"In the part '{stem}': {each.message}") for each in dict.fromkeys(found)]
