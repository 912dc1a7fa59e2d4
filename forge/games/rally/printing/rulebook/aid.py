"""The player aid: the whole game on one page."""

from collections.abc import Iterator

from forge.draw.scene import Figure, Group, group
from forge.draw.typeset import Rich
from forge.games.rally.printing import signs
from forge.games.rally.printing.board.compass import compass
from forge.games.rally.printing.pieces import chip_picture
from forge.games.rally.printing.rulebook.book import Book, joined, listed
from forge.games.rally.printing.rulebook.chapters import turn_steps
from forge.games.rally.printing.rulebook.examples import telling_entry
from forge.games.rally.printing.rulebook.pictures import ROW_PARTS, row_picture
from forge.games.rally.schema import Hazard
from forge.geometry import Box
from forge.press.document import Beside, Block, Panel, Paragraph, Picture, Table

_SIGN = 4.8
_ROSE = Box(0, 0, 46, 46)


def player_aid(book: Book) -> Iterator[Block]:
    rules, say, style = book.rules, book.say, book.style
    yield book.heading("aid")
    yield Panel(book.plain("turn.title"), [turn_steps(book)])
    rose = Picture(Figure(compass(_ROSE.inset(0.5), style), _ROSE.width, _ROSE.height))
    yield Beside([Table(("", ""), list(_signs(book)), (1, 9))], [rose], 0.64)
    row = Picture(row_picture(book.rally, *telling_entry(book.rally), style))
    yield Beside([row], [listed(*(say(f"aid.parts.{part}") for part in ROW_PARTS), numbered=True)], 0.55)
    ending = joined(
        book.option("stage_end"),
        style.words.rich(f"rally_paper.card.reminder.{rules.cps_ahead}", penalty=rules.cp_penalty),
        book.option("start_order"),
    )
    lost = [book.heading("lost", 2), book.paragraph("aid.lost")]
    blockade = [book.heading("blockades", 2), Paragraph(joined(say("aid.chip"), book.option("chip_on_cp")))]
    stage_end = [book.heading("scoring", 2), Paragraph(ending)]
    yield Beside([*stage_end, *lost], blockade) if rules.chips else Beside(stage_end, lost)


def _signs(book: Book) -> Iterator[tuple[Figure, Rich]]:
    theme, words, middle = book.style.theme, book.style.words, _SIGN / 2

    def figure(art: Group) -> Figure:
        return Figure(group(art), _SIGN, _SIGN)

    for kind, draw in (("start", signs.start_sign), ("cp", signs.cp_sign), ("finish", signs.finish_sign)):
        yield figure(draw(middle, middle, _SIGN, theme)), book.say(f"aid.{kind}", name=words(f"rally_signs.{kind}"))
    for hazard in Hazard:
        turns = book.rules.missed_turns(hazard)
        meaning = book.say(
            "aid.hazard" if turns else "aid.harmless", name=words(f"rally_signs.hazards.{hazard}"), count=turns
        )
        yield figure(signs.hazard_sign(hazard, middle, middle, _SIGN, theme)), meaning
    if book.rules.chips:
        yield figure(chip_picture(1, middle, middle, _SIGN - 0.3, theme)), book.say("aid.closed")
