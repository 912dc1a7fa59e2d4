"""The player aid: the whole game on one page."""

from collections.abc import Iterator

from forge.draw.figures import squares
from forge.draw.scene import Figure, Group
from forge.draw.typeset import Rich, Span
from forge.games.rally.printing import signs
from forge.games.rally.printing.board.compass import compass
from forge.games.rally.printing.board.stage_signs import SYMBOLS
from forge.games.rally.printing.pieces import chip_picture
from forge.games.rally.printing.rulebook.book import Book, joined, listed
from forge.games.rally.printing.rulebook.chapters import turn_steps
from forge.games.rally.printing.rulebook.examples import telling_row
from forge.games.rally.printing.rulebook.pictures import ROW_PARTS, row_picture
from forge.games.rally.track.schema import Hazard
from forge.geometry import Box
from forge.press.document import Beside, Block, Panel, Picture, Table

_SIGN = 4.8
_ROSE = Box(0, 0, 45, 45)


def player_aid(book: Book) -> Iterator[Block]:
    rules, say, style = book.rules, book.say, book.style
    yield book.heading("aid")
    yield Panel(book.plain("turn.title"), [turn_steps(book)])
    rose = Picture(Figure(compass(_ROSE.inset(0.5), style), _ROSE.width, _ROSE.height))
    yield Beside([Table(("", ""), list(_signs(book)), (1, 4.6))], [rose], 0.68)
    row = Picture(row_picture(telling_row(book.rows)))
    yield Beside([row], [listed(*(say(f"aid.parts.{part}") for part in ROW_PARTS), numbered=True)], 0.55)
    ending = joined(
        book.option("stage_end"),
        style.words.rich(f"rally_paper.card.reminder.{rules.cps_ahead}", penalty=rules.cp_penalty),
        book.option("start_order"),
    )
    subjects = {
        "blockades": rules.chips > 0 and joined(say("aid.chip"), book.option("chip_on_cp")),
        "lost": say("aid.lost"),
        "scoring": ending,
    }
    rows = [((Span(book.plain(f"{name}.title"), "bold"),), text) for name, text in subjects.items() if text]
    yield Table(("", ""), rows, (1, 6))


def _signs(book: Book) -> Iterator[tuple[Figure, Rich]]:
    theme, words, rules = book.style.theme, book.style.words, book.rules
    for kind, draw in SYMBOLS.items():
        yield _in_a_row(draw(0, 0, _SIGN, theme)), book.say(f"aid.{kind}", name=words(f"rally_signs.{kind}"))
    for hazards in ([Hazard.DUNE], [hazard for hazard in Hazard if hazard is not Hazard.DUNE]):
        turns, names = rules.missed_turns(hazards[0]), ", ".join(words(f"rally_signs.hazards.{h}") for h in hazards)
        meaning = book.say("aid.hazard" if turns else "aid.harmless", name=names, count=turns)
        yield _in_a_row(*(signs.hazard_sign(hazard, 0, 0, _SIGN, theme) for hazard in hazards)), meaning
    if rules.chips:
        yield _in_a_row(chip_picture(1, 0, 0, _SIGN, theme)), book.say("aid.closed")


def _in_a_row(*art: Group) -> Figure:
    return squares(art, _SIGN + 0.4)
