"""Running text, broken into pages once and drawn into any number of files."""

from collections.abc import Iterator, Sequence
from functools import partial

from reportlab.platypus import Flowable, PageBreak

from forge.draw.fonts import Face
from forge.draw.scene import Group, Path, Text, group, placed
from forge.draw.shapes import line
from forge.draw.style import Style
from forge.export import flowables
from forge.export.flowables import Placed, column_height
from forge.export.painter import Painter
from forge.export.pdf import Pdf
from forge.export.typography import CLOSER, USUAL, Chapter, Setting, Typography
from forge.geometry import PT, Box
from forge.letters import one_line
from forge.paper import BLEED, PAPERS
from forge.press.document import TEXT_WIDTH, Document
from forge.press.sheet import Press, Sheet
from forge.press.strip import ruler, shortened

_TOP = 14.0
_FOOT = 18.0
_FOOTER_PT = 8.0
_NEARLY_EMPTY = 1 / 3


class Booklet:
    """A document's pages. On paper larger than A4 and Letter all of it is enlarged, so that lines stay short."""

    def __init__(self, document: Document, title: str, press: Press, with_ruler: bool) -> None:
        style, paper = press.style, press.style.paper
        self._title, self._style, self._accent, self._low_ink = title, style, document.accent, press.low_ink
        self._with_ruler, self._bleed = with_ruler and not press.shop, BLEED * press.shop
        self._scale = 1 if paper.width <= PAPERS["letter"].width else paper.width / PAPERS["a4"].width
        height = paper.height / self._scale - _TOP - _FOOT
        self._frame = Box((paper.width / self._scale - TEXT_WIDTH) / 2, _TOP, TEXT_WIDTH, height)
        self._pages = _pages(document, press, height / PT) or [[]]

    def __len__(self) -> int:
        return len(self._pages)

    def draw(self, pdf: Pdf, level: int | None = 0) -> None:
        """Add the pages, with a bookmark of this level for each chapter."""
        paper, bleed = self._style.paper, self._bleed
        trim = Box(bleed, bleed, paper.width, paper.height) if bleed else None
        for number, page in enumerate(self._pages, 1):
            for place in page:
                if level is not None and isinstance(place.flowable, Chapter):
                    pdf.bookmark(place.flowable.title, level)
            footer = placed(self._footer(number), bleed, bleed)
            footer = self._low_ink.art(footer) if self._low_ink else footer
            pdf.add(Sheet(footer, paper.width + 2 * bleed, paper.height + 2 * bleed, trim), partial(self._flow, page))

    def _flow(self, page: Sequence[Placed], painter: Painter) -> None:
        flowables.attach(painter)
        painter.canvas.translate(self._bleed / PT, (self._style.paper.height + self._bleed) / PT)
        painter.canvas.scale(self._scale, self._scale)
        flowables.draw(page, painter.canvas, self._frame.x / PT, -self._frame.y / PT)

    def _footer(self, number: int) -> Group:
        theme, frame = self._style.theme, Box(*(length * self._scale for length in self._frame))
        top = frame.bottom + 4.5 * self._scale
        baseline, scale = top + 4.3, ruler(self._style) if self._with_ruler else None
        room = frame.width - 20 - (scale.width if scale else 0)
        title = shortened(one_line(self._title), room, _FOOTER_PT, Face.NARROW)
        return group(
            Path(line(frame.x, top, frame.right, top), stroke=theme("common.line"), width=0.2, cap="butt"),
            Text(title, frame.x, baseline, _FOOTER_PT, theme("common.muted"), Face.NARROW),
            scale and placed(scale.art, frame.right - 15 - scale.width, top + 1),
            Text(f"{number} / {len(self)}", frame.right, baseline, _FOOTER_PT, self._accent, Face.NARROW_BOLD, "end"),
        )


def _pages(document: Document, press: Press, height: float) -> list[list[Placed]]:
    """Lines are set closer, and then panels may break, if that saves a page that would be nearly empty."""

    def set_with(setting: Setting) -> list[list[Placed]]:
        story = Typography(press, document.accent, height, setting).story(document.blocks)
        return list(_paginated(story, TEXT_WIDTH / PT, height))

    usual = set_with(USUAL)
    if all(column_height(page) > _NEARLY_EMPTY * height for page in usual[1:]):
        return usual
    return next((pages for pages in map(set_with, CLOSER) if len(pages) < len(usual)), usual)


def _paginated(story: list[Flowable], width: float, height: float) -> Iterator[list[Placed]]:
    """A break at the top of a page is dropped, so that no page is blank."""
    while story:
        if isinstance(story[0], PageBreak):
            story = story[1:]
        else:
            page, story = flowables.fill(story, width, height, force=True)
            yield page


def document_pdf(document: Document, title: str, style: Style) -> bytes:
    pdf = Pdf(title, style.words.language)
    Booklet(document, title, Press(title, style), with_ruler=False).draw(pdf)
    return pdf.finish()
