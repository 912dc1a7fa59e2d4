"""The rulebook. It follows the race's rule options, decks and track, and leaves out what does not apply."""

from forge.draw.style import Style
from forge.games.smash.printing.banner import title_banner
from forge.games.smash.printing.rulebook import circuits, playing, reference, setting_up
from forge.games.smash.printing.rulebook.teller import Teller
from forge.games.smash.track.race import Race
from forge.press.document import Block, Document, Paragraph, Picture, on_one_page


def rules_document(race: Race, style: Style) -> Document:
    teller = Teller(style, race)
    blocks: list[Block] = [
        Picture(title_banner(race, style)),
        teller.paragraph("intro.story"),
        Paragraph(teller.say("intro.key"), small=True),
        *reference.options_in_force(teller),
        *setting_up.setting_up(teller),
        *playing.turn(teller),
        *playing.winning(teller),
        *circuits.circuits(teller),
        on_one_page(*setting_up.components(teller)),
        *reference.card_reference(teller),
        *reference.variants(teller),
    ]
    return Document(blocks, style.theme("smash_kit.accent"))
