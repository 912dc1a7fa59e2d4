"""A rulebook that teaches, with examples from this very kit, under the rule options in force."""

from forge.draw.style import Style
from forge.games.rally.printing.rulebook import aid, chapters
from forge.games.rally.printing.rulebook.book import Book
from forge.games.rally.rally import Rally
from forge.press.document import Document, NewPage
from forge.press.piece import Part


def rules_part(rally: Rally, style: Style) -> Part:
    """A page for each subject, so that a rule, its example and its rulings are read together."""
    book = Book(rally, style)
    subjects = [
        [*chapters.opening(book)],
        [*chapters.finding_the_way(book)],
        [*chapters.a_turn(book)],
        [*chapters.blockades(book)],
        [*chapters.scoring(book), *chapters.variants(book)],
        [*aid.player_aid(book)],
    ]
    blocks = [block for subject in subjects if subject for block in (NewPage(), *subject)][1:]
    return Part(book.plain("title"), book.plain("advice"), Document(blocks, style.theme("rally_signs.red")))
