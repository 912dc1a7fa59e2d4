"""Every card and vehicle in a table, the rule options in force, and the track's variants."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from forge.draw.figures import scaled, squares
from forge.draw.scene import Figure, Item, group
from forge.draw.typeset import Rich, Span, joined
from forge.games.smash.printing import wording
from forge.games.smash.printing.motifs import armour_shield
from forge.games.smash.printing.rulebook.book import SmashBook
from forge.games.smash.track.cards import PERMANENT_EFFECTS, Card, Effect, Origin, Vehicle, When, Written
from forge.games.smash.track.race import Variant
from forge.geometry import Box
from forge.press.document import Block, Bullets, Paragraph, Table

THUMB = Box(0, 0, 14, 9.8)
SHIELD = 14.4
"""The height of an armour shield on a card."""
_SWITCHES = ("weapons_per_turn", "weapon_range", "spend_boosts", "finish_round")


def _thumb(art: Item) -> Figure:
    return Figure(group(art), THUMB.width, THUMB.height)


def _title(row: Written, name: str) -> tuple[Span, ...]:
    if row.origin not in list(Origin):
        return (Span(name, "bold"),)
    return (
        Span(name, "bold"),
        Span("\xa0"),
        Span("smash_original" if row.origin == Origin.ORIGINAL else "smash_house", "icon"),
    )


def _card_row(book: SmashBook, card: Card) -> list[Rich | Figure]:
    words = book.style.words
    kind = (
        Span(f"{card.count} × "),
        Span(f"smash_{card.type}", "icon"),
        Span(f" {words(f'smash_cards.types.{card.type}')}"),
    )
    text = wording.card_text(card, book.race.rules, words)
    return [
        _thumb(book.painter.art.card(card, THUMB)),
        joined([_title(card, wording.card_name(card, words)), kind], "\n"),
        wording.timing(card, words)[1],
        text if isinstance(text, str) else tuple(Span(" ") if span.text == "\n" else span for span in text),
    ]


def card_reference(book: SmashBook) -> Iterator[Block]:
    race, words, theme = book.race, book.style.words, book.style.theme
    header = ["", *(book.plain(f"cards.{key}") for key in ("card", "when", "effect"))]
    yield book.heading("cards.title")
    if any(row.origin in list(Origin) for row in (*race.pitstop_deck, *race.breakdown_deck, *race.vehicles)):
        yield Paragraph(book.say("cards.key"), small=True)
    for name, deck in (("pitstop", race.pitstop_deck), ("breakdown", race.breakdown_deck)):
        if rows := [_card_row(book, card) for card in deck if card.count]:
            yield book.heading(f"cards.{name}", 2)
            yield Table(header, rows, (14, 35, 30, 91))
    if book.breakdown(*PERMANENT_EFFECTS):
        yield book.paragraph("cards.permanent")
    yield from book.rulings(
        book.played(When.AFTER_ROLL) and "cards.rulings.after",
        book.pitstop(Effect.DRAW, Effect.SEARCH, Effect.RECYCLE) and "cards.rulings.leaves",
        book.pitstop(Effect.SEARCH) and "cards.rulings.search",
        book.pitstop(Effect.SET_DIE) and "cards.rulings.set_die",
    )
    vehicles: list[list[Rich | Figure]] = [
        [
            _thumb(book.painter.art.vehicle(vehicle, THUMB)),
            _title(vehicle, wording.vehicle_name(vehicle, words)),
            scaled(squares([armour_shield(vehicle.armour, 0, 0, theme)], SHIELD), 0.6),
            wording.vehicle_text(vehicle, race, words),
        ]
        for vehicle in race.vehicles
    ]
    yield book.heading("cards.vehicles", 2)
    header = ["", words("smash_cards.types.vehicle"), book.plain("cards.armour"), book.plain("cards.ability")]
    yield Table(header, vehicles, (14, 35, 30, 91))


def _options(book: SmashBook, names: Iterable[str]) -> list[Rich]:
    """A sentence for each of these options, as the book's race has them."""
    states = {name: ".on" if getattr(book.race.rules, name) else ".off" for name in _SWITCHES}
    return [book.say(f"options.{name}{states.get(name, '')}") for name in names]


def options_in_force(book: SmashBook) -> Iterator[Block]:
    if changed := _options(book, book.race.rules.unusual()):
        yield book.box("house", book.plain("intro.options"), book.paragraph("intro.changed"), Bullets(changed))


def variants(book: SmashBook) -> Iterator[Block]:
    if book.race.variants:
        yield book.heading("variants.title")
        yield book.paragraph("variants.intro")
        yield from (_variant(book, name, variant) for name, variant in book.race.variants.items())


def _variant(book: SmashBook, name: str, variant: Variant) -> Block:
    race = book.race
    given = race.track.file.graph.variants[name].given()
    adopted = replace(race, rules=race.rules.changed(given), vehicles=variant.vehicles or race.vehicles)
    in_force = adopted.rules.model_dump() == race.rules.model_dump() and adopted.vehicles == race.vehicles
    before = race.track.vehicles if in_force and variant.vehicles else race.vehicles
    telling = SmashBook(book.style, adopted)
    changes = [*_options(telling, given), *_vehicle_changes(telling, before)]
    blocks: list[Block] = [Bullets(changes)] if changes else [book.paragraph("variants.same")]
    if changes and in_force:
        blocks.append(Paragraph(book.say("variants.in_force"), small=True))
    title = book.style.words.own(name)
    return book.box("variant", book.plain("boxes.variant", name=title[:1].upper() + title[1:]), *blocks)


def _vehicle_changes(book: SmashBook, before: Sequence[Vehicle]) -> Iterator[Rich]:
    race, words = book.race, book.style.words

    def said(vehicle: Vehicle) -> Rich:
        armour = book.say("variants.vehicle", name=wording.vehicle_name(vehicle, words), armour=vehicle.armour)
        return joined([armour, wording.vehicle_text(vehicle, race, words)])

    unchanged, kept = set(map(said, before)), {vehicle.id for vehicle in race.vehicles}
    yield from (text for text in map(said, race.vehicles) if text not in unchanged)
    if gone := [wording.vehicle_name(vehicle, words) for vehicle in before if vehicle.id not in kept]:
        yield book.say("variants.without", names=words.listed(gone))
