"""A turn, the special spaces, and how the race is won."""

from collections.abc import Iterator

from forge.draw.scene import Figure, group
from forge.draw.typeset import Rich, Span
from forge.games.smash.printing.rulebook import examples, figures
from forge.games.smash.printing.rulebook.book import SmashBook
from forge.games.smash.printing.tokens import pending_counts
from forge.games.smash.track.cards import Effect, Targets, When
from forge.games.smash.track.schema import Mark
from forge.geometry import Box
from forge.press.document import Block, Bullets, Table, on_one_page

SWATCH = Box(0.2, 0.2, 11, 8)


def turn(book: SmashBook) -> Iterator[Block]:
    cards = book.pitstop()
    order = "turn.order" if book.armed else "turn.no_attack"
    limits = "turn.limits" if cards else "turn.boost_limit"
    yield on_one_page(book.heading("turn.title"), book.paragraph(order, cards and "turn.cards", limits))
    yield from _move(book)
    yield from _attack(book)
    yield book.heading("end.title", 2)
    yield book.paragraph("end.text" if Mark.TURRET in book.marks else "end.plain")


def _move(book: SmashBook) -> Iterator[Block]:
    rules, cards = book.race.rules, book.pitstop()
    changes = book.pitstop(Effect.SPEED, Effect.SLOW) or book.breakdown(Effect.SPEED, Effect.SLOW)
    steps = [
        book.say(
            "move.drift" if rules.drift_cost else "move.free_drift", book.played(When.BEFORE_ROLL) and "move.before"
        ),
        book.say("move.roll", book.pitstop(Effect.SPEED) and "move.fuel"),
        book.say("move.spend" if rules.spend_boosts else "move.count", changes and "move.changes"),
        book.say("move.drive"),
        book.say("move.pit" if cards else "move.bare_pit"),
        book.say("move.stuck" if book.breakdown() else "move.no_breakdown"),
    ]
    yield book.heading("move.title", 2)
    yield Bullets(steps, numbered=True)
    if pending_counts(book.race):
        yield book.paragraph("move.markers")
    yield examples.move_example(book)
    yield from examples.drift_example(book)
    yield book.heading("spaces.title", 2)
    yield _spaces_table(book)
    yield from book.rulings(
        "move.rulings.gains",
        rules.drift_cost > 0 and "move.rulings.paid",
        changes and "move.rulings.pending",
        (cards or book.breakdown()) and "move.rulings.empty",
        cards and "move.rulings.discard",
        (book.pitstop(Effect.MINE) or book.breakdown(Effect.RADIATION, Effect.TURRET)) and "move.rulings.tokens",
    )


def _space_row(book: SmashBook, symbol: str, name: str, key: str, surface: str = "asphalt") -> list[Rich | Figure]:
    theme = book.style.theme
    art = group(figures.space_art(SWATCH, None, [symbol], theme(f"smash_kit.road.{surface}"), theme))
    return [Figure(art, SWATCH.right + SWATCH.x, SWATCH.bottom + SWATCH.y), (Span(name, "bold"),), book.say(key)]


def _spaces_table(book: SmashBook) -> Table:
    branches = [branch for tile in book.race.track.tiles.values() for branch in tile.branches]
    rows = [
        _space_row(
            book,
            mark,
            book.style.words(f"smash_kit.marks.{mark}"),
            "spaces.bare_pit" if mark is Mark.PIT and not book.pitstop() else f"spaces.{mark}",
        )
        for mark in book.marks
    ]
    roads = {"shortcut": ("shortcut", branches), "dead_end": ("ramp", [b for b in branches if b.merge is None])}
    rows += (
        _space_row(book, symbol, book.plain(f"spaces.{kind}_name"), f"spaces.{kind}", "shortcut")
        for kind, (symbol, found) in roads.items()
        if found
    )
    return Table(("", "", ""), rows, (12, 26, 132))


def _attack(book: SmashBook) -> Iterator[Block]:
    mines, knocks = (
        book.pitstop(Effect.MINE),
        book.pitstop(Effect.KNOCK_BACK) or book.breakdown(Effect.KNOCK_BACK),
    )
    if book.armed:
        yield book.heading("attack.title", 2)
        reach = "attack.near" if book.race.rules.weapon_range else "attack.any"
        weapons = f"options.weapons_per_turn.{'on' if book.race.rules.weapons_per_turn else 'off'}"
        yield book.paragraph(reach, weapons, bool(book.fired) and "attack.hit")
        yield from examples.attack_example(book)
    applying = {"shield": book.pitstop(Effect.SHIELD), "lay_mine": mines, "knock": knocks}
    yield from (book.paragraph(f"attack.{key}") for key, applies in applying.items() if applies)
    yield from book.rulings(
        mines and "attack.rulings.mine",
        knocks and "attack.rulings.knock",
        knocks and "attack.rulings.start",
        book.pitstop(Effect.STEAL_BOOST) and "attack.rulings.steal",
        any(card.joined for card in book.fired) and "attack.rulings.joined",
        any(card.targets is Targets.LEADER for card in book.fired) and "attack.rulings.leader",
        any(card.targets is Targets.ALL for card in book.fired) and "attack.rulings.all",
    )


def winning(book: SmashBook) -> Iterator[Block]:
    yield book.heading("win.title")
    yield book.paragraph("win.laps", "win.round" if book.race.rules.finish_round else "win.at_once", "win.places")
