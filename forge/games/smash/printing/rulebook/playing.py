"""A turn, the special spaces, and how the race is won."""

from collections.abc import Iterator

from forge.draw.scene import Figure, group
from forge.draw.typeset import Rich, Span
from forge.games.smash.printing.rulebook import examples, figures
from forge.games.smash.printing.rulebook.teller import Teller
from forge.games.smash.printing.tokens import pending_counts
from forge.games.smash.track.cards import Effect, Targets, When
from forge.games.smash.track.schema import Mark
from forge.geometry import Box
from forge.press.document import Block, Bullets, Table, on_one_page

SWATCH = Box(0.2, 0.2, 11, 8)


def turn(teller: Teller) -> Iterator[Block]:
    cards = teller.pitstop()
    order = "turn.order" if teller.armed else "turn.no_attack"
    limits = "turn.limits" if cards else "turn.boost_limit"
    yield on_one_page(teller.heading("turn.title"), teller.paragraph(order, cards and "turn.cards", limits))
    yield from _move(teller)
    yield from _attack(teller)
    yield teller.heading("end.title", 2)
    yield teller.paragraph("end.text" if Mark.TURRET in teller.marks else "end.plain")


def _move(teller: Teller) -> Iterator[Block]:
    rules, cards = teller.race.rules, teller.pitstop()
    changes = teller.pitstop(Effect.SPEED, Effect.SLOW) or teller.breakdown(Effect.SPEED, Effect.SLOW)
    steps = [
        teller.say(
            "move.drift" if rules.drift_cost else "move.free_drift", teller.played(When.BEFORE_ROLL) and "move.before"
        ),
        teller.say("move.roll", teller.pitstop(Effect.SPEED) and "move.fuel"),
        teller.say("move.spend" if rules.spend_boosts else "move.count", changes and "move.changes"),
        teller.say("move.drive"),
        teller.say("move.pit" if cards else "move.bare_pit"),
        teller.say("move.stuck" if teller.breakdown() else "move.no_breakdown"),
    ]
    yield teller.heading("move.title", 2)
    yield Bullets(steps, numbered=True)
    if pending_counts(teller.race):
        yield teller.paragraph("move.markers")
    yield examples.move_example(teller)
    yield from examples.drift_example(teller)
    yield teller.heading("spaces.title", 2)
    yield _spaces_table(teller)
    yield from teller.rulings(
        "move.rulings.gains",
        rules.drift_cost > 0 and "move.rulings.paid",
        changes and "move.rulings.pending",
        (cards or teller.breakdown()) and "move.rulings.empty",
        cards and "move.rulings.discard",
        (teller.pitstop(Effect.MINE) or teller.breakdown(Effect.RADIATION, Effect.TURRET)) and "move.rulings.tokens",
    )


def _space_row(teller: Teller, symbol: str, name: str, key: str, surface: str = "asphalt") -> list[Rich | Figure]:
    theme = teller.style.theme
    art = group(figures.space_art(SWATCH, None, [symbol], theme(f"smash_kit.road.{surface}"), theme))
    return [Figure(art, SWATCH.right + SWATCH.x, SWATCH.bottom + SWATCH.y), (Span(name, "bold"),), teller.say(key)]


def _spaces_table(teller: Teller) -> Table:
    branches = [branch for tile in teller.race.track.tiles.values() for branch in tile.branches]
    rows = [
        _space_row(
            teller,
            mark,
            teller.style.words(f"smash_kit.marks.{mark}"),
            "spaces.bare_pit" if mark is Mark.PIT and not teller.pitstop() else f"spaces.{mark}",
        )
        for mark in teller.marks
    ]
    roads = {"shortcut": ("shortcut", branches), "dead_end": ("ramp", [b for b in branches if b.merge is None])}
    rows += (
        _space_row(teller, symbol, teller.plain(f"spaces.{kind}_name"), f"spaces.{kind}", "shortcut")
        for kind, (symbol, found) in roads.items()
        if found
    )
    return Table(("", "", ""), rows, (12, 26, 132))


def _attack(teller: Teller) -> Iterator[Block]:
    mines, knocks = (
        teller.pitstop(Effect.MINE),
        teller.pitstop(Effect.KNOCK_BACK) or teller.breakdown(Effect.KNOCK_BACK),
    )
    if teller.armed:
        yield teller.heading("attack.title", 2)
        reach = "attack.near" if teller.race.rules.weapon_range else "attack.any"
        weapons = f"options.weapons_per_turn.{'on' if teller.race.rules.weapons_per_turn else 'off'}"
        yield teller.paragraph(reach, weapons, bool(teller.fired) and "attack.hit")
        yield from examples.attack_example(teller)
    applying = {"shield": teller.pitstop(Effect.SHIELD), "lay_mine": mines, "knock": knocks}
    yield from (teller.paragraph(f"attack.{key}") for key, applies in applying.items() if applies)
    yield from teller.rulings(
        mines and "attack.rulings.mine",
        knocks and "attack.rulings.knock",
        knocks and "attack.rulings.start",
        teller.pitstop(Effect.STEAL_BOOST) and "attack.rulings.steal",
        any(card.joined for card in teller.fired) and "attack.rulings.joined",
        any(card.targets is Targets.LEADER for card in teller.fired) and "attack.rulings.leader",
        any(card.targets is Targets.ALL for card in teller.fired) and "attack.rulings.all",
    )


def winning(teller: Teller) -> Iterator[Block]:
    yield teller.heading("win.title")
    yield teller.paragraph("win.laps", "win.round" if teller.race.rules.finish_round else "win.at_once", "win.places")
