"""The rulebook. It follows the race's rule options, decks and track, and leaves out what does not apply."""

from forge.draw.style import Style
from forge.games.smash.printing.banner import title_banner
from forge.games.smash.printing.rulebook import circuits, playing, reference, setting_up
from forge.games.smash.printing.rulebook.book import SmashBook
from forge.games.smash.track.race import Race
from forge.press.document import Block, Document, Paragraph, Picture, on_one_page


def rules_document(race: Race, style: Style) -> Document:
    book = SmashBook(style, race)
    blocks: list[Block] = [
        Picture(title_banner(race, style)),
        book.paragraph("intro.story"),
        Paragraph(book.say("intro.key"), small=True),
        *reference.options_in_force(book),
        *setting_up.setting_up(book),
        *playing.turn(book),
        *playing.winning(book),
        *circuits.circuits(book),
        on_one_page(*setting_up.components(book)),
        *reference.card_reference(book),
        *reference.variants(book),
    ]
    return Document(blocks, style.theme("smash_kit.accent"))
