"""A rulebook that teaches, with examples from this very kit, under the rule options in force."""

from forge.draw.style import Style
from forge.games.rally.printing.rulebook import chapters
from forge.games.rally.printing.rulebook.book import RallyBook
from forge.games.rally.track.rally import Rally
from forge.press.document import Document, NewPage
from forge.press.piece import Part

_LONGER_TURN = {"single_die", "overshoot", "stop_at_entries"}
"""With one of these options a turn may outgrow its page, and the subjects after it run on."""


def rules_part(rally: Rally, style: Style) -> Part:
    """A page for each subject, so that a rule, its example and its rulings are read together."""
    book = RallyBook(style, rally)
    break_ = [] if _LONGER_TURN & rally.rules.unusual().keys() else [NewPage()]
    blockades = [*chapters.blockades(book)]
    blocks = [
        *chapters.opening(book),
        NewPage(),
        *chapters.finding_the_way(book),
        NewPage(),
        *chapters.a_turn(book),
        *([*break_, *blockades] if blockades else []),
        *break_,
        *chapters.scoring(book),
        *chapters.variants(book),
    ]
    return Part(book.plain("title"), book.plain("read_first"), Document(blocks, style.theme("rally_signs.red")))
