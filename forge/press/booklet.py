"""Running text, broken into pages."""

from collections.abc import Iterator

from forge.draw.fonts import Face
from forge.draw.scene import FOLIO, Group, Path, Text, group, placed
from forge.draw.shapes import line
from forge.geometry import Box
from forge.letters import one_line
from forge.paper import BLEED, PAPERS
from forge.press.document import TEXT_WIDTH, Document
from forge.press.flows import Flow, PageBreak, Placed, column_art, column_height, fill
from forge.press.sheet import Press, Sheet
from forge.press.strip import ruler, shortened
from forge.press.typography import CLOSER, USUAL, TextSetting, Typography

_TOP = 14.0
_FOOT = 18.0
_FOOTER_PT = 8.0
_NEARLY_EMPTY = 1 / 3


def booklet(document: Document, title: str, press: Press, with_ruler: bool = False) -> list[Sheet]:
    """On paper larger than A4 and Letter all of it is enlarged, so that lines stay short."""
    paper, bleed = press.style.paper, BLEED * press.shop
    scale = 1 if paper.width <= PAPERS["letter"].width else paper.width / PAPERS["a4"].width
    height = paper.height / scale - _TOP - _FOOT
    frame = Box(*(scale * length for length in ((paper.width / scale - TEXT_WIDTH) / 2, _TOP, TEXT_WIDTH, height)))
    trim = Box(bleed, bleed, paper.width, paper.height) if bleed else None
    pages, sheets = _pages(document, press, height) or [[]], []
    for number, page in enumerate(pages, 1):
        foot = frame._replace(y=frame.bottom + 4.5 * scale)
        footer = _footer(title, f"{number} / {len(pages)}", foot, document, press, with_ruler and not press.shop)
        art = placed([footer, placed(column_art(page, 0, 0), frame.x, frame.y, scale)], bleed, bleed)
        chapters = tuple(place.flow.chapter for place in page if place.flow.chapter)
        sheets.append(Sheet(art, paper.width + 2 * bleed, paper.height + 2 * bleed, trim, chapters))
    return sheets


def _footer(title: str, number: str, box: Box, document: Document, press: Press, with_ruler: bool) -> Group:
    theme, baseline, scale = press.style.theme, box.y + 4.3, ruler(press.style) if with_ruler else None
    title = shortened(one_line(title), box.width - 20 - (scale.width if scale else 0), _FOOTER_PT, Face.NARROW)
    art = group(
        Path(line(box.x, box.y, box.right, box.y), stroke=theme("common.line"), width=0.2, cap="butt"),
        Text(title, box.x, baseline, _FOOTER_PT, theme("common.muted"), Face.NARROW),
        scale and placed(scale.art, box.right - 15 - scale.width, box.y + 1),
        group(Text(number, box.right, baseline, _FOOTER_PT, document.accent, Face.NARROW_BOLD, "end"), name=FOLIO),
    )
    return press.low_ink.art(art) if press.low_ink else art


def _pages(document: Document, press: Press, height: float) -> list[list[Placed]]:
    """Lines are set closer, and then panels may break, if that saves a page that would be nearly empty."""

    def set_with(setting: TextSetting) -> list[list[Placed]]:
        return list(_paginated(Typography(press, document.accent, height, setting).story(document.blocks), height))

    usual = set_with(USUAL)
    if all(column_height(page) > _NEARLY_EMPTY * height for page in usual[1:]):
        return usual
    return next((pages for pages in map(set_with, CLOSER) if len(pages) < len(usual)), usual)


def _paginated(story: list[Flow], height: float) -> Iterator[list[Placed]]:
    """A break at the top of a page is dropped, so that no page is blank."""
    while story:
        if isinstance(story[0], PageBreak):
            story = story[1:]
        else:
            page, story = fill(story, TEXT_WIDTH, height, force=True)
            yield page
