"""The rules, in the order that a table needs them. Plain text is the original's, and rulings stand in boxes."""

from collections.abc import Iterator

from forge.draw.typeset import Rich, Span
from forge.games.rally.printing.options import option_choices, option_sentence
from forge.games.rally.printing.rulebook import worked
from forge.games.rally.printing.rulebook.book import Book, joined, listed
from forge.games.rally.printing.rulebook.pictures import table_picture, title_picture
from forge.games.rally.printing.stationery import codes
from forge.press.document import Block, Bullets, Panel, Paragraph, Picture
from forge.track.schema import option_text


def opening(book: Book) -> Iterator[Block]:
    rally, say = book.rally, book.say
    yield Picture(title_picture(rally, book.style))
    yield Paragraph(joined(say("opening.idea"), say("opening.aim", count=len(rally.stages))))
    yield book.heading("setup")
    yield Picture(table_picture(rally, book.style))
    chips = book.rules.chips
    yield listed(
        say("setup.board"),
        joined(say("setup.hand_out"), chips > 0 and say("setup.chips", count=chips)),
        say("setup.start", stage=rally.stages[0].number),
        say("setup.first"),
        numbered=True,
    )
    if unusual := book.rules.unusual():
        changes = [Paragraph(joined(say("opening.unusual"), *(_in_brief(book, *option) for option in unusual.items())))]
        yield Panel(book.plain("opening.options"), changes, book.style.theme("rally_paper.variant"))
    else:
        yield book.example("first_game", [book.paragraph("first_game.advice")])
    yield Paragraph((*say("opening.key"), Span("\n" + codes(rally, book.style))), small=True)


def _in_brief(book: Book, option: str, value: object) -> Rich:
    words, spelled = book.style.words, option_text(value)
    setting = words(f"rally_options.{option}.short.{spelled}") if option_choices(option) else spelled
    return book.say("opening.option", name=words(f"rally_options.{option}.name"), setting=setting)


def finding_the_way(book: Book) -> Iterator[Block]:
    yield book.heading("reading")
    yield book.paragraph("reading.idea")
    yield from worked.reading(book)
    yield book.paragraph("reading.habit")
    yield worked.setting_off(book)
    yield book.rulings(book.say("reading.entries"))


def turn_steps(book: Book) -> Bullets:
    rules, say = book.rules, book.say
    blocked = rules.overtaking == "hazards"
    return listed(
        rules.dune_turns + rules.blue_turns > 0 and say("turn.miss"),
        joined(say("turn.roll"), rules.stop_at_entries and book.option("stop_at_entries")),
        joined(say("turn.cp"), book.unusual("single_die") and book.option("single_die"), book.option("overshoot")),
        joined(say("turn.traffic"), book.option("overtaking"), blocked and say("turn.blocked"), say("turn.taken")),
        joined(say("turn.hazards"), book.option("dune_turns"), book.option("blue_turns"), say("turn.passing")),
        rules.chips > 0 and say("turn.chip"),
        numbered=True,
    )


def a_turn(book: Book) -> Iterator[Block]:
    rules, say = book.rules, book.say
    passing, approaching = rules.overshoot == "pass", rules.single_die == "approach"
    yield book.heading("turn")
    yield book.paragraph("turn.idea")
    yield turn_steps(book)
    yield book.paragraph("lost.rule")
    if any(stage.cps for stage in book.rally.stages):
        yield worked.exact_roll(book)
    yield worked.traffic(book)
    yield book.rulings(
        joined(not approaching and book.option("single_die"), say("turn.rulings.must_hit")),
        joined(say("turn.rulings.finish"), say("turn.rulings.other_cps")),
        say("turn.rulings.start"),
        passing and approaching and say("turn.rulings.approach_first"),
        passing and say("turn.rulings.stop_and_pass" if rules.stop_at_entries else "turn.rulings.pass"),
        rules.stop_at_entries and say("turn.rulings.entries"),
        say("lost.ruling"),
    )


def blockades(book: Book) -> Iterator[Block]:
    """A table may adopt a variant with chips, and then needs these rules even if the kit's own have none."""
    say = book.say
    if not any(rules.chips for rules in (book.rules, *book.rally.variants.values())):
        return
    yield book.heading("blockades")
    yield Paragraph(joined(book.option("chips"), not book.rules.chips and say("blockades.variant_only")))
    yield listed(say("blockades.lay"), say("blockades.way_round"), say("blockades.detour"))
    yield worked.blockade(book)
    yield book.rulings(
        say("blockades.rulings.when"),
        say("blockades.rulings.pursuer"),
        joined(say("blockades.rulings.where"), book.option("chip_on_cp")),
        say("blockades.rulings.way"),
        say("blockades.rulings.goal"),
        say("blockades.rulings.oncoming"),
    )


def scoring(book: Book) -> Iterator[Block]:
    say, reversed_order = book.say, book.rules.start_order == "winner_last"
    yield book.heading("scoring")
    yield Paragraph(joined(book.option("stage_end"), say("scoring.write")))
    yield listed(
        say("scoring.gap"),
        joined(
            say("scoring.penalty"), book.option("cp_penalty"), book.unusual("cps_ahead") and book.option("cps_ahead")
        ),
        say("scoring.points"),
    )
    yield worked.scoring(book)
    if len(book.rally.stages) > 1:
        order = book.option("start_order"), say(f"scoring.order.{book.rules.start_order}")
        yield Paragraph(joined(say("scoring.next"), book.rules.chips > 0 and say("scoring.chips_back"), *order))
    yield book.paragraph("scoring.winner")
    yield book.rulings(
        joined(not book.unusual("cps_ahead") and book.option("cps_ahead"), say("scoring.rulings.winner_pays")),
        say("scoring.rulings.off_route"),
        say("scoring.rulings.lapse"),
        joined(say("scoring.rulings.ties"), reversed_order and say("scoring.rulings.ties_reversed")),
    )


def variants(book: Book) -> Iterator[Block]:
    """What each changes in the rules in force. The original's easier game is always on offer."""
    rules, words, colour = book.rules, book.style.words, book.style.theme("rally_paper.variant")
    written = book.rally.track.file.graph.variants
    offered = [(words.own(name), variant.given()) for name, variant in written.items()]
    if not any(each.stop_at_entries for each in (rules, *written.values())):
        offered.append((book.plain("variants.easier"), {"stop_at_entries": True}))
    if not offered:
        return
    yield book.heading("variants")
    for name, options in offered:
        changes = [option_sentence(key, value, words) for key, value in options.items() if value != getattr(rules, key)]
        spares = options.get("chips", 0) > rules.chips and book.say("variants.spare_chips")
        yield Panel(
            name[:1].upper() + name[1:], [Paragraph(joined(*changes, spares) or book.say("variants.in_force"))], colour
        )
    yield Paragraph(book.say("variants.idea"), small=True)
