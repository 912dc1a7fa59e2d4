"""The first page of a kit: what to print, on what, how to cut it and what the players bring."""

from collections.abc import Iterator, Sequence

from forge.draw.figures import scaled
from forge.draw.numbers import Numbers
from forge.draw.scene import Figure
from forge.draw.style import Words
from forge.draw.typeset import Rich, Span
from forge.kit.jobs import Job, Section
from forge.press.booklet import booklet
from forge.press.document import Beside, Block, Bullets, Document, Heading, Panel, Paragraph, Picture, Table
from forge.press.piece import Layout, Piece
from forge.press.sheet import Press, Sheet
from forge.press.tiling import Poster

# From the roomiest to the tightest: the cover's height and the assembly map's, in millimetres.
_FITS = ((48, 56), (48, 44), (48, 34), (32, 30), (0, 28))
_MAP_WIDTH = 74


def with_opening(paper: Job, card: Job, cover: Figure, supplies: Sequence[Rich], press: Press) -> Job:
    """The job for plain paper, after an opening that is made to fit one page if it can be."""
    title = press.style.words("common.kit.opening")

    def set_in(cover_height: float, map_height: float, own_pages: int) -> list[Sheet]:
        blocks = [
            *_cover(cover, cover_height, press),
            *_job(paper, "paper", press, own_pages),
            *_job(card, "card", press),
            *_making(paper, card, supplies, map_height, press),
        ]
        document = Document(blocks, press.style.theme("common.accent"))
        return booklet(document, f"{press.kit} · {title}", press, with_ruler=True)

    for heights in _FITS:
        if len(pages := set_in(*heights, 1)) == 1:
            break
    else:
        pages = set_in(*_FITS[0], len(set_in(*_FITS[0], 1)))
    return paper._replace(sections=[Section(title, pages), *paper.sections])


def _cover(cover: Figure, height: float, press: Press) -> Iterator[Block]:
    if height:
        yield Picture(scaled(cover, min(1, height / cover.height)))
    yield Heading(press.style.words("common.kit.opening"))
    yield Paragraph(
        press.style.words.rich(f"common.kit.{'shop' if press.shop else 'home'}", paper=press.style.paper.name)
    )


def _job(job: Job, stock: str, press: Press, opening: int = 0) -> Iterator[Block]:
    if not job.sections:
        return
    words = press.style.words
    sides = 2 if job.two_sided and not press.shop else 1
    amount = "common.kit.pages" if press.shop else "common.kit.sheets"
    facts = [f"{job.stem}.pdf", words(amount, count=job.pages // sides + opening), words(f"common.kit.{stock}")]
    if not press.shop:
        facts.append(words(f"common.kit.sides.{press.duplex if job.two_sided else 'single'}"))
    yield Heading(" · ".join(facts), 2)
    rows: list[list[Rich]] = [
        [(Span(section.title, "bold"),), words(amount, count=section.pages // sides), _advice(section, press)]
        for section in job.sections
    ]
    yield Table([], rows, [22, 12, 66])


def _advice(section: Section, press: Press) -> str:
    drawn = section.drawn
    if drawn and press.shop and drawn.pieces:
        return " · ".join(dict.fromkeys(_trim_size(piece, press.style.words) for piece in drawn.pieces))
    return drawn.part.advice if drawn else ""


def _trim_size(piece: Piece, words: Words) -> str:
    width, height = (
        f"{round(mm, 1):g}".replace(".", Numbers(words).decimal_mark) for mm in (piece.width, piece.height)
    )
    return words("common.kit.millimetres", width=width, height=height)


def _making(paper: Job, card: Job, supplies: Sequence[Rich], map_height: float, press: Press) -> Iterator[Block]:
    words = press.style.words
    drawn_parts = [section.drawn for section in (*paper.sections, *card.sections) if section.drawn]
    bring = Panel(words("common.kit.supplies"), [Bullets(supplies)])
    if press.shop:
        yield bring
        return
    steps = ["cut"]
    if any(drawn.has_backs for drawn in drawn_parts):
        steps.append("backs" if press.flip else press.duplex)
    cutting = [Paragraph(words.rich(f"common.kit.{step}")) for step in steps]
    yield Beside([Heading(words("common.kit.cutting"), 2), *cutting], [bring], 0.56)
    for drawn in drawn_parts:
        for piece in drawn.pieces if drawn.part.layout is Layout.POSTER else ():
            poster = Poster.on(press.style.paper, piece)
            if poster.tiling.sheets > 1:
                size = words("common.kit.centimetres", width=round(piece.width / 10), height=round(piece.height / 10))
                heading = Heading(words("common.kit.joining", name=drawn.part.title, size=size), 2)
                plan = Picture(poster.assembly_map(_MAP_WIDTH, map_height, press.style))
                yield Beside([heading, Paragraph(words.rich("common.kit.join"))], [plan], 0.56)
