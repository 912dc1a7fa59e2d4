"""Pages as a PDF file."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFInfo
from reportlab.pdfgen.canvas import Canvas

from forge.draw.fonts import Face
from forge.draw.scene import Figure
from forge.draw.style import Style
from forge.export.painter import Painter, font
from forge.export.plates import Plates
from forge.geometry import PT
from forge.press.booklet import booklet
from forge.press.document import Document
from forge.press.sheet import Press, Sheet

_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


class _Info(PDFInfo):
    """reportlab writes no key of one's own into a file's information."""

    entry = b""

    def format(self, document: Any) -> bytes:
        written: bytes = super().format(document)
        return written.replace(b"<<", b"<<\n" + self.entry, 1)


class Pdf:
    """A file that pages are added to. The same pages give the same bytes."""

    def __init__(self, title: str, language: str, plates: Plates | None = None, flip: str | None = None) -> None:
        """`flip` is the edge that a two-sided file turns on. The print dialog is preset to it."""
        self._file = BytesIO()
        self._canvas = Canvas(
            self._file,
            invariant=1,
            pdfVersion=(1, 7),
            pageCompression=1,
            initialFontName=font(Face.NARROW).fontName,  # type: ignore[arg-type]
            lang=language,
        )
        self._canvas.setTitle(title)
        self._canvas.setCreator("forge")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._canvas.setViewerPreference("DisplayDocTitle", "true")
        self._canvas.setViewerPreference("Duplex", _DUPLEX[flip] if flip else "Simplex")
        self._painter = Painter(self._canvas, Plates() if plates is None else plates)
        self._bookmarks = 0

    def carry(self, key: str, record: bytes) -> None:
        """Keep some base64 in the file's information."""
        document, info = self._canvas._doc, _Info()  # type: ignore[attr-defined]
        vars(info).update(vars(document.info), entry=b"/%s (%s)" % (key.encode(), record))
        document.info = info

    def bookmark(self, title: str, level: int = 0) -> None:
        """Mark the page that is added next."""
        self._bookmarks += 1
        key = f"mark{self._bookmarks}"
        self._canvas.bookmarkPage(key)
        self._canvas.addOutlineEntry(title, key, level, closed=True)

    def add(self, sheet: Sheet, level: int | None = None) -> None:
        """Its chapters get bookmarks of this level."""
        for title in sheet.chapters:
            if level is not None:
                self.bookmark(title, level)
        canvas, size = self._canvas, (sheet.width / PT, sheet.height / PT)
        canvas.setPageSize(size)
        trim = sheet.trim
        corners = trim and (trim.x, sheet.height - trim.bottom, trim.right, sheet.height - trim.y)
        canvas.setTrimBox(corners and [corner / PT for corner in corners])
        canvas.setBleedBox(trim and (0, 0, *size))
        self._painter.paint(sheet.art, 0, size[1])
        canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()


def figures_pdf(figures: Sequence[Figure], title: str = "forge", language: str = "en") -> bytes:
    """Each figure on a page of its own size."""
    pdf = Pdf(title, language)
    for figure in figures:
        pdf.add(Sheet(*figure))
    return pdf.finish()


def document_pdf(document: Document, title: str, style: Style) -> bytes:
    pdf = Pdf(title, style.words.language)
    for sheet in booklet(document, title, Press(title, style)):
        pdf.add(sheet, 0)
    return pdf.finish()
