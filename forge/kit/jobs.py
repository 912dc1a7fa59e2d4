"""What goes into each file: a part alone, or one of the two print jobs that hold the whole kit."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from forge.draw.figures import turned_left
from forge.draw.scene import group, placed
from forge.kit.drawn_parts import Counts, DrawnPart
from forge.press.calibration import calibration_sheet
from forge.press.imposing import impose
from forge.press.piece import Stock
from forge.press.sheet import Press, Sheet

JOBS = {Stock.PAPER: "kit-paper", Stock.CARD: "kit-card"}
UPDATES = {Stock.PAPER: "update-paper", Stock.CARD: "update-card"}
CALIBRATION = "calibration"


class PrintJob(NamedTuple):
    stem: str
    title: str
    pages: Sequence[Sheet]
    parts: Sequence[DrawnPart] = ()
    flip: str | None = None
    """The edge that its sheets are turned on, if they are printed on both sides."""

    @property
    def sheets(self) -> int:
        return (len(self.pages) + 1) // 2 if self.flip else len(self.pages)

    def sheets_of(self, drawn: DrawnPart) -> list[int]:
        """Their numbers, from 1."""
        sides = 2 if self.flip else 1
        return sorted({at // sides + 1 for at, page in enumerate(self.pages) if drawn.part.title in page.parts})

    def after(self, pages: Sequence[Sheet], title: str, press: Press) -> "PrintJob":
        """With these pages first, on sheets of their own."""
        pages = [page._replace(parts=(title,), chapters=()) for page in pages]
        return self._replace(pages=[*(_on_both_sides(pages, press) if self.flip else pages), *self.pages])


def part_job(stem: str, drawn: DrawnPart, copies: int) -> PrintJob:
    return job_of(stem, drawn.part.title, {drawn: drawn.counts(copies)}, drawn.press)


def job_of(stem: str, title: str, wanted: Mapping[DrawnPart, Counts], press: Press, paired: bool = False) -> PrintJob:
    """If any part has backs, every sheet gets one, so that the file can be printed two-sided in one go.

    `paired` puts the pages that are read on both sides of their sheets.
    """
    sets = {drawn: drawn.sets(counts) for drawn, counts in wanted.items()}
    if paired:
        sets = {drawn: [_with_other_sides(items, drawn) for items in own] for drawn, own in sets.items()}
    items = {drawn: [item for each in own for item in each] for drawn, own in sets.items()}
    backs = any(drawn.two_sided and drawn.pieces[at].back for drawn, own in items.items() for at in own)
    lots = [drawn.lot(own) for drawn, own in items.items() if drawn.pieces]
    cut = {title: list(run) for title, run in groupby(impose(lots, press, backs), key=lambda page: page.parts[0])}
    pages: list[Sheet] = []
    for drawn, own in items.items():
        name = drawn.part.title
        run = [drawn.booklet[at]._replace(parts=(name,)) for at in own] if drawn.booklet else cut.get(name, [])
        lengths = [len(each) for each in sets[drawn]] if drawn.is_read else [1] * len(run)
        pages += _paired(run, lengths, press) if paired else run
    if paired and pages and not pages[-1].parts:
        pages.pop()
    flip = (press.flip or "long") if (backs or paired) and not press.shop else None
    return PrintJob(stem, title, pages, list(wanted), flip)


def _with_other_sides(items: list[int], drawn: DrawnPart) -> list[int]:
    """A page can only be replaced along with the one on its back."""
    if not drawn.is_read or len(items) >= len(drawn.names):
        return items
    return [at for at in range(len(drawn.names)) if at in items or at ^ 1 in items]


def _paired(pages: Sequence[Sheet], lengths: Sequence[int], press: Press) -> Iterator[Sheet]:
    """Each player's set begins on a sheet of its own."""
    start = 0
    for length in lengths:
        yield from _on_both_sides(pages[start : start + length], press)
        start += length


def _on_both_sides(pages: Sequence[Sheet], press: Press) -> Iterator[Sheet]:
    """All are upright, and turn like a book's whichever edge the printer turns them on."""
    paper = press.style.paper
    for number, page in enumerate(pages):
        art = turned_left(page.figure).art if page.width > page.height else page.art
        if number % 2 and press.flip == "short":
            art = placed(art, paper.width, paper.height, turn=180)
        yield page._replace(art=art, width=paper.width, height=paper.height)
    if len(pages) % 2:
        yield Sheet(group(), paper.width, paper.height)


def calibration_job(press: Press) -> PrintJob:
    title = press.style.words("common.calibration.title")
    pages = [page._replace(parts=(title,)) for page in calibration_sheet(press)]
    return PrintJob(CALIBRATION, title, pages, flip=None if press.shop else press.flip or "long")
