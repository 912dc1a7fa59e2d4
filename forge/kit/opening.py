"""The first page of a kit: what to print, on what, how to cut it and what the players bring."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from forge.draw.figures import scaled
from forge.draw.fonts import Face
from forge.draw.icons import icon
from forge.draw.numbers import Numbers
from forge.draw.scene import Figure, Items, Path, group
from forge.draw.shapes import rect
from forge.draw.style import Words
from forge.draw.typeset import Rich, Span, Type
from forge.geometry import Box
from forge.kit.drawn_parts import DrawnPart
from forge.kit.glance import at_a_glance
from forge.kit.jobs import PrintJob
from forge.kit.kit import Kit
from forge.press.booklet import booklet
from forge.press.document import TEXT_WIDTH, Beside, Block, Bullets, Document, Heading, Panel, Paragraph, Picture, Table
from forge.press.piece import Piece
from forge.press.sheet import Press, Sheet

# From the roomiest to the tightest: the cover's height and the assembly map's, in millimetres.
_FITS = ((48, 56), (48, 44), (48, 34), (32, 30), (0, 28))
_MAP_WIDTH = 68
_GLANCE = 10


def with_opening(paper: PrintJob, card: PrintJob, kit: Kit, minutes: float | None) -> PrintJob:
    """The job for plain paper, after an opening that is made to fit one page if it can be."""
    press, printing, setup = kit.press, kit.playable.game.printing, kit.playable.setup
    title = press.style.words("common.kit.opening")
    cover, supplies = printing.cover(setup, press.style), printing.supplies(setup, press.style)

    def set_in(cover_height: float, map_height: float, own_pages: int) -> list[Sheet]:
        whole = paper.after([Sheet(group(), 0, 0)] * own_pages, title, press)
        blocks = [
            *([Picture(scaled(cover, min(1, cover_height / cover.height)))] if cover_height else []),
            Heading(title),
            Picture(_badges(kit, minutes, whole.sheets + card.sheets)),
            Paragraph(press.style.words.rich(f"common.kit.{'shop' if press.shop else 'home'}", paper=paper_name)),
            *_job(whole, "paper", press),
            *_job(card, "card", press),
            *_making([*paper.parts, *card.parts], supplies, map_height, press),
        ]
        document = Document(blocks, press.style.theme("common.accent"))
        return booklet(document, f"{press.kit} · {title}", press, with_ruler=True)

    paper_name = press.style.paper.name
    for heights in _FITS:
        if len(pages := set_in(*heights, 1)) == 1:
            break
    else:
        pages = set_in(*_FITS[0], len(set_in(*_FITS[0], 1)))
    return paper.after(pages, title, press)


def _badges(kit: Kit, minutes: float | None, sheets: int) -> Figure:
    """Players, time and paper, as on the side of a box."""
    words, theme = kit.press.style.words, kit.press.style.theme
    facts = {
        **at_a_glance(kit.playable, words, minutes),
        "kit_sheets": words(f"common.kit.{'pages' if kit.press.shop else 'sheets'}", count=sheets),
    }
    art, width = list[Items](), (TEXT_WIDTH - 4) / 3
    for number, (symbol, text) in enumerate(facts.items()):
        box = Box(number * (width + 2), 0, width, _GLANCE)
        art += [
            Path(rect(box, 1.5), theme("common.tint")),
            icon(symbol, box.x + 6, _GLANCE / 2, 6, theme("common.accent")),
            Type(13, theme("common.ink"), Face.NARROW_BOLD, 6).line(text, box.x + 11.5, _GLANCE / 2 + 1.6, width - 14),
        ]
    return Figure(group(art), TEXT_WIDTH, _GLANCE)


def _job(job: PrintJob, stock: str, press: Press) -> Iterator[Block]:
    if not job.parts:
        return
    words, unit = press.style.words, "pages" if press.shop else "sheets"
    facts = [f"{job.stem}.pdf", words(f"common.kit.{unit}", count=job.sheets), words(f"common.kit.{stock}")]
    if not press.shop:
        facts.append(words(f"common.kit.sides.{job.flip or 'single'}"))
    yield Heading(" · ".join(facts), 2)
    rows: list[list[Rich]] = []
    for drawn in job.parts:
        numbers = job.sheets_of(drawn)
        where = words(f"common.kit.on_{unit}", count=len(numbers), numbers=_ranges(numbers))
        rows.append([(Span(drawn.part.title, "bold"),), where, _advice(drawn)])
    yield Table([], rows, [20, 15, 65])


def _ranges(numbers: Sequence[int]) -> str:
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _advice(drawn: DrawnPart) -> str:
    if drawn.press.shop and drawn.pieces:
        return " · ".join(dict.fromkeys(_trim_size(piece, drawn.press.style.words) for piece in drawn.pieces))
    return drawn.part.advice


def _trim_size(piece: Piece, words: Words) -> str:
    width, height = (
        f"{round(mm, 1):g}".replace(".", Numbers(words).decimal_mark) for mm in (piece.width, piece.height)
    )
    return words("common.kit.millimetres", width=width, height=height)


def _making(
    drawn_parts: Sequence[DrawnPart], supplies: Sequence[Rich], map_height: float, press: Press
) -> Iterator[Block]:
    words = press.style.words
    bring = Panel(words("common.kit.supplies"), [Bullets(supplies)])
    if press.shop:
        yield bring
        return
    steps = ["cut"]
    if any(drawn.has_backs for drawn in drawn_parts):
        steps = ["cut_folded", "fold"] if press.duplex == "fold" else ["cut", "backs" if press.flip else "none"]
    cutting = [Paragraph(words.rich(f"common.kit.{step}")) for step in steps]
    yield Beside([Heading(words("common.kit.cutting"), 2), *cutting], [bring], 0.44)
    for drawn in drawn_parts:
        if (poster := drawn.poster) and poster.tiling.sheets > 1:
            size = _centimetres(poster.piece.width, poster.piece.height, words)
            steps_of_joining: list[Block] = [
                Heading(words("common.kit.joining", name=drawn.part.title, size=size), 2),
                Paragraph(words.rich("common.kit.join")),
                Paragraph(words.rich("common.kit.folding", size=_centimetres(*poster.folded, words))),
                Paragraph(words.rich("common.kit.hinges")),
            ]
            yield Beside(steps_of_joining, [Picture(poster.assembly_map(_MAP_WIDTH, map_height, press.style))], 0.6)


def _centimetres(width: float, height: float, words: Words) -> str:
    return words("common.kit.centimetres", width=round(width / 10), height=round(height / 10))
