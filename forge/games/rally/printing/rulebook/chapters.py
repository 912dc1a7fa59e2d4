"""The rules, in the order that a table needs them. Plain text is the original's, and rulings stand in boxes."""

from collections.abc import Iterator

from forge.draw.typeset import Span, spans
from forge.games.rally.printing.options import option_choices, option_sentence
from forge.games.rally.printing.rulebook import worked
from forge.games.rally.printing.rulebook.book import RallyBook
from forge.games.rally.printing.rulebook.pictures import table_picture, title_picture
from forge.games.rally.printing.stationery import codes
from forge.press.document import Block, Paragraph, Picture, on_one_page
from forge.track.schema import option_text


def opening(book: RallyBook) -> Iterator[Block]:
    rally, say, chips = book.rally, book.say, book.rules.chips
    yield Picture(title_picture(rally, book.style))
    yield book.paragraph("opening.idea", "opening.aim", setting=book.plain("opening.setting"), count=len(rally.stages))
    yield book.heading("setup.title")
    yield Picture(table_picture(rally, book.style))
    yield book.bullets(
        say("setup.board", book.rules.dune_turns + book.rules.blue_turns > 0 and "setup.hourglasses"),
        say("setup.hand_out", chips > 0 and "setup.chips", count=chips),
        say("setup.start", stage=rally.stages[0].number),
        say("setup.first", "setup.order"),
        numbered=True,
    )
    if unusual := book.rules.unusual():
        changes = book.paragraph("opening.unusual", *(_in_brief(book, *option) for option in unusual.items()))
        yield book.box("variant", book.plain("opening.options"), changes)
    else:
        yield book.example("first_game", book.paragraph("first_game.advice"))
    yield Paragraph((*say("opening.key"), Span("\n" + codes(rally, book.style))), small=True)


def _in_brief(book: RallyBook, option: str, value: object) -> tuple[Span, ...]:
    words, spelled = book.style.words, option_text(value)
    setting = words(f"rally_options.{option}.short.{spelled}") if option_choices(option) else spelled
    return book.say("opening.option", name=words(f"rally_options.{option}.name"), setting=setting)


def finding_the_way(book: RallyBook) -> Iterator[Block]:
    yield book.heading("reading.title")
    yield book.paragraph("reading.idea")
    yield from worked.reading(book)
    yield book.paragraph("reading.habit")
    yield worked.setting_off(book)
    yield from book.rulings("reading.entries")


def a_turn(book: RallyBook) -> Iterator[Block]:
    rules, say, option = book.rules, book.say, book.option
    passing, approaching = rules.overshoot == "pass", rules.single_die == "approach"
    waits = rules.dune_turns + rules.blue_turns > 0
    yield book.heading("turn.title")
    yield book.paragraph("turn.idea")
    yield book.bullets(
        waits and "turn.miss",
        say("turn.roll", rules.stop_at_entries and option("stop_at_entries")),
        say("turn.cp", approaching and option("single_die"), option("overshoot")),
        say("turn.traffic", option("overtaking"), rules.overtaking == "hazards" and "turn.blocked", "turn.taken"),
        say("turn.hazards", option("dune_turns"), option("blue_turns"), waits and "turn.take", "turn.passing"),
        rules.chips > 0 and "turn.chip",
        numbered=True,
    )
    yield book.paragraph("lost.rule")
    if any(stage.cps for stage in book.rally.stages):
        yield worked.exact_roll(book)
    yield worked.traffic(book)
    yield from book.rulings(
        say(not approaching and option("single_die"), "turn.rulings.must_hit"),
        say("turn.rulings.finish", "turn.rulings.other_cps"),
        "turn.rulings.start",
        passing and approaching and "turn.rulings.approach_first",
        passing and ("turn.rulings.stop_and_pass" if rules.stop_at_entries else "turn.rulings.pass"),
        rules.stop_at_entries and "turn.rulings.entries",
        "lost.ruling",
    )


def blockades(book: RallyBook) -> Iterator[Block]:
    """A table may adopt a variant with chips, and then needs these rules even if the kit's own have none."""
    if not any(rules.chips for rules in (book.rules, *book.rally.variants.values())):
        return
    crossing = any(len(stage.positions) < len(stage.route) for stage in book.rally.stages)
    yield book.heading("blockades.title")
    yield book.paragraph(book.option("chips"), not book.rules.chips and "blockades.variant_only")
    yield book.bullets("blockades.lay", "blockades.way_round", "blockades.detour")
    yield worked.blockade(book)
    yield from book.rulings(
        "blockades.rulings.when",
        book.say("blockades.rulings.pursuer", "blockades.rulings.between"),
        book.say("blockades.rulings.where", book.option("chip_on_cp")),
        book.say("blockades.rulings.shortest", "blockades.rulings.rejoined"),
        crossing and "blockades.rulings.crossing",
        "blockades.rulings.goal",
        "blockades.rulings.oncoming",
    )


def scoring(book: RallyBook) -> Iterator[Block]:
    say, option, reversed_order = book.say, book.option, book.rules.start_order == "winner_last"
    entries = book.bullets(
        "scoring.gap",
        say("scoring.penalty", option("cp_penalty"), book.unusual("cps_ahead") and option("cps_ahead")),
        "scoring.points",
    )
    write = book.paragraph(option("stage_end"), "scoring.write")
    yield on_one_page(book.heading("scoring.title"), write, entries, worked.scoring(book))
    if len(book.rally.stages) > 1:
        order = option("start_order"), f"scoring.order.{book.rules.start_order}", "scoring.markers"
        yield book.paragraph("scoring.next", book.rules.chips > 0 and "scoring.chips_back", *order)
    yield book.paragraph("scoring.winner")
    yield from book.rulings(
        say(not book.unusual("cps_ahead") and option("cps_ahead"), "scoring.rulings.winner_pays"),
        "scoring.rulings.detour_gap",
        "scoring.rulings.lapse",
        say("scoring.rulings.ties", reversed_order and "scoring.rulings.ties_reversed"),
    )


def variants(book: RallyBook) -> Iterator[Block]:
    """What each changes in the rules in force. The original's easier game is always on offer."""
    rules, words, written = book.rules, book.style.words, book.rally.track.file.graph.variants
    offered = [(words.own(name), variant.given()) for name, variant in written.items()]
    if not any(each.stop_at_entries for each in (rules, *written.values())):
        offered.append((book.plain("variants.easier"), {"stop_at_entries": True}))
    if not offered:
        return
    yield book.heading("variants.title")
    yield Paragraph(book.say("variants.idea"), small=True)
    for name, options in offered:
        changed = {key: value for key, value in options.items() if value != getattr(rules, key)}
        changes = [spans(option_sentence(key, value, words)) for key, value in changed.items()]
        spares = options.get("chips", 0) > rules.chips and "variants.spare_chips"
        yield book.box(
            "variant",
            name[:1].upper() + name[1:],
            book.paragraph(*changes, not changes and "variants.in_force", spares),
        )
