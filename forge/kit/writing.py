"""Jobs as the files of the chosen format."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from forge.diagnostics import InputError, error
from forge.export.painter import Plates
from forge.export.pdf import Pdf
from forge.kit.jobs import Job
from forge.press.sheet import Press, Sheet

DPI = 300


class File(NamedTuple):
    name: str
    content: bytes
    pages: int


class Writer:
    def __init__(self, press: Press, format: str) -> None:
        self._press, self._format = press, format
        self._plates = Plates()

    def files(self, job: Job) -> Iterator[File]:
        """Running text is for reading and not for cutting, so it stays PDF beside SVGs."""
        if self._format == "png":
            from forge.export.png import png_pages

            yield from _numbered(job, "png", png_pages(self._pdf(job), DPI))
        elif self._format == "svg" and not job.running_text:
            from forge.export.svg import Extents, figure_svg

            extents = Extents()
            images = (figure_svg(sheet.figure, self._title(job), extents) for sheet in job.sheets)
            yield from _numbered(job, "svg", images)
        else:
            yield File(f"{job.stem}.pdf", self._pdf(job), job.pages)

    def _title(self, job: Job) -> str:
        return f"{self._press.kit} · {job.title}"

    def _pdf(self, job: Job) -> bytes:
        flip = (self._press.flip or "long") if job.two_sided and not self._press.shop else None
        pdf = Pdf(self._title(job), self._press.style.words.language, self._plates, flip)
        for section in job.sections:
            pdf.bookmark(section.title)
            seen = set[Sheet]()
            for sheet in section.sheets:
                pdf.add(sheet, 1 if section.drawn and sheet not in seen else None)
                seen.add(sheet)
        return embedded(pdf.finish(), job.stem)


def embedded(pdf: bytes, stem: str) -> bytes:
    """The file, if it carries each font that it names. Only an embedded subset has a name with a plus sign."""
    if absent := re.search(rb"\n/BaseFont /([\w-]+) ", pdf):
        message = f"In the part '{stem}': the font {absent[1].decode()} is not embedded."
        raise InputError(error("font-not-embedded", message, "Reinstall forge, which brings its own fonts."))
    return pdf


def _numbered(job: Job, suffix: str, images: Iterable[bytes]) -> Iterator[File]:
    """Named by number and never by a piece's name, so that no two share one, and they sort in order."""
    digits = len(str(job.pages))
    for number, image in enumerate(images, 1):
        yield File(f"{job.stem}-{number:0{digits}}.{suffix}" if job.pages > 1 else f"{job.stem}.{suffix}", image, 1)
