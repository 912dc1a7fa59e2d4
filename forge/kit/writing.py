"""Jobs as the files of the chosen format."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from forge.diagnostics import InputError, error
from forge.draw.bounds import Extents
from forge.export.pdf import Pdf
from forge.export.plates import Plates
from forge.kit.inventory import RECORD_KEY, Inventory
from forge.kit.jobs import PrintJob
from forge.press.sheet import Press

DPI = 300


class Output(NamedTuple):
    name: str
    content: bytes
    pages: int


class Writer:
    def __init__(self, press: Press, format: str, plates: Plates) -> None:
        self._press, self._format, self._plates = press, format, plates

    def files(self, job: PrintJob, inventory: Inventory | None) -> Iterator[Output]:
        """Running text is for reading and not for cutting, so it stays PDF beside SVGs."""
        if self._format == "png":
            from forge.export.png import png_pages

            yield from _numbered(job, "png", png_pages(self._pdf(job, None), DPI))
        elif self._format == "svg" and not any(drawn.booklet for drawn in job.parts):
            from forge.export.svg import figure_svg

            extents = Extents()
            yield from _numbered(job, "svg", (figure_svg(page.figure, self._title(job), extents) for page in job.pages))
        else:
            yield Output(f"{job.stem}.pdf", self._pdf(job, inventory), len(job.pages))

    def _title(self, job: PrintJob) -> str:
        return f"{self._press.kit} · {job.title}"

    def _pdf(self, job: PrintJob, inventory: Inventory | None) -> bytes:
        pdf = Pdf(self._title(job), self._press.style.words.language, self._plates, job.flip)
        if inventory:
            pdf.carry(RECORD_KEY, inventory.packed())
        marked = set[tuple[str, ...]]()
        for page in job.pages:
            for title in page.parts:
                if (title,) not in marked:
                    pdf.bookmark(title)
            chapters = (*page.parts, *page.chapters)
            pdf.add(page, None if chapters in marked else 1)
            marked |= {chapters, *((title,) for title in page.parts)}
        return embedded(pdf.finish(), job.stem)


def embedded(pdf: bytes, stem: str) -> bytes:
    """The file, if it carries each font that it names. Only an embedded subset has a name with a plus sign."""
    if absent := re.search(rb"\n/BaseFont /([\w-]+) ", pdf):
        message = f"In the part '{stem}': the font {absent[1].decode()} is not embedded."
        raise InputError(error("font-not-embedded", message, "Reinstall forge, which brings its own fonts."))
    return pdf


def _numbered(job: PrintJob, suffix: str, images: Iterable[bytes]) -> Iterator[Output]:
    """Named by number and never by a piece's name, so that no two share one, and they sort in order."""
    digits, several = len(str(len(job.pages))), len(job.pages) > 1
    for number, image in enumerate(images, 1):
        yield Output(f"{job.stem}-{number:0{digits}}.{suffix}" if several else f"{job.stem}.{suffix}", image, 1)
