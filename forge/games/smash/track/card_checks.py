"""What a row makes of a card, and what is wrong with a card or a vehicle, whatever the rule options."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from forge.diagnostics import Diagnostic, InputError, closest, error, listing, note, suggest, warning
from forge.draw.icons import icon_set
from forge.draw.layers import gallery
from forge.games.smash.track.cards import (
    BREAKDOWN_EFFECTS,
    DIE,
    MAX_EFFECTS,
    PITSTOP_TYPES,
    TIMES,
    TRAITS,
    USUAL_AMOUNTS,
    WEAPON_EFFECTS,
    Act,
    Card,
    CardType,
    Deck,
    Effect,
    Targets,
    When,
)
from forge.games.smash.track.schema import MAX_AMOUNT, STANDARD, CardRow, Row, VehicleRow

DIE_FACES = range(1, DIE + 1)
_SEARCH_TIMES = {CardType.WEAPON: When.AFTER_ROLL, CardType.FUEL: When.BEFORE_ROLL}


def row_problems(rows: Sequence[Row]) -> Iterator[Diagnostic]:
    seen: dict[str, Row] = {}
    faults = {image: _image_fault(Path(image)) for image in {row.image for row in rows} if image}
    for row in rows:
        if seen.setdefault(row.id, row) is not row:
            hint = "Rename or remove one. For several of one card, give it a 'count'."
            yield error("duplicate-id", f"Two {row.noun}s have the id '{row.id}'.", hint, row.at("id"))
        if row.icon and row.icon not in (pictures := _picture_names()):
            yield error("unknown-icon", f"There is no icon '{row.icon}'.", suggest(row.icon, pictures), row.at("icon"))
        if row.image and faults[row.image]:
            message = f"The image '{row.image}' of the {row.noun} '{row.id}' cannot be used. {faults[row.image]}"
            hint = "Name a PNG, JPEG or SVG file. Its path is relative to the file that names it."
            yield error("bad-image", message, hint, row.at("image"))


@cache
def _picture_names() -> tuple[str, ...]:
    return *gallery("smash_cards"), *gallery("smash_vehicles"), *icon_set()


def _image_fault(path: Path) -> str | None:
    from forge.draw.pictures import load_picture

    try:
        load_picture(path)
    except InputError as refusal:
        return refusal.diagnostics[0].message
    return None


def outdated_text(row: Row, earlier: Row, given: Collection[str]) -> Iterator[Diagnostic]:
    """A designer's own text does not follow the rule that it tells."""
    changed = [key for key in row.told if key in given and getattr(row, key) != getattr(earlier, key)]
    if changed and row.text and "text" not in given:
        message = f"'{changed[0]}' of the {row.noun} '{row.id}' is changed, but its 'text' is still the earlier row's."
        yield warning("outdated-text", message, "Give this row a 'text' too.", row.at(changed[0]))


def _parts(row: CardRow) -> list[tuple[str, str]]:
    """Each effect with the amount that is written beside it."""
    return [(name, amount) for name, _, amount in (part.partition(" ") for part in row.effect.split(" + "))]


def card_of(row: CardRow, breakdown: bool) -> Card | None:
    """What the row leaves out follows from its first effect. None if its effects cannot be read."""
    if next(_unreadable(row, breakdown), None):
        return None
    acts = [Act(Effect(name), int(amount or TRAITS[Effect(name)].amount)) for name, amount in _parts(row)]
    first, *joined = (Act(effect, amount * (effect in USUAL_AMOUNTS)) for effect, amount in acts)
    amount = first.amount if row.amount is None or first.effect not in USUAL_AMOUNTS else row.amount
    card = Card(id=row.id, effect=first.effect, type=CardType.BREAKDOWN, count=row.count, amount=amount)
    card, traits = replace(card, joined=tuple(joined)), TRAITS[first.effect]
    if breakdown:
        return card
    aimed = traits.harms and "targets" in row.model_fields_set
    usual = CardType.WEAPON if aimed else traits.type
    finds = CardType(row.finds or CardType.TOOL) if card.has(Effect.SEARCH) else None
    card = replace(card, type=CardType(row.type or usual), finds=finds, when=traits.times[0])
    searching = _SEARCH_TIMES.get(finds) if finds and card.effect is Effect.SEARCH and not card.weapon else None
    return replace(
        card, when=row.when or searching or card.times[0], targets=row.targets if card.fired else Targets.ONE
    )


def _unknown(row: Row, key: str, word: str, allowed: Collection[str], deck: str) -> Iterator[Diagnostic]:
    """A keyword that the deck does not allow. The hint names only those that it does."""
    if word in allowed:
        return
    whose = f"'{key}' of the {row.noun} '{row.id}'"
    if word in (list(CardType) if key in ("type", "finds") else list(Effect)):
        hint = f"Choose from: {listing(allowed, 20)}." + " Or move it to the other deck." * (key == "effect")
        yield error("wrong-deck", f"{whose} is '{word}', which no {deck} card can have.", hint, row.at(key))
    else:
        yield error("bad-value", f"{whose} is '{word[:60]}', which is unknown.", suggest(word, allowed), row.at(key))


def _unreadable(row: CardRow, breakdown: bool) -> Iterator[Diagnostic]:
    deck, effects = ("breakdown", BREAKDOWN_EFFECTS) if breakdown else ("pit-stop", tuple(TIMES))
    parts, at = _parts(row), row.at("effect")
    if len(parts) > MAX_EFFECTS:
        message = f"The card '{row.id}' has {len(parts)} effects, and the limit is {MAX_EFFECTS}."
        yield error("bad-value", message, "Make two cards of it.", at)
    for name, amount in parts[:MAX_EFFECTS]:
        whole = not amount or (amount.isascii() and amount.isdecimal() and int(amount) <= MAX_AMOUNT)
        if not whole or not name or "," in name:
            hint = f"Write each effect with a whole number up to {MAX_AMOUNT}, and + between them: speed 3 + discard 1."
            yield error("bad-value", f"'effect' of the card '{row.id}' is '{row.effect[:60]}'.", hint, at)
        else:
            yield from _unknown(row, "effect", name, effects, deck)
    for key in ("type", "finds"):
        if word := getattr(row, key):
            yield from _unknown(row, key, word, list(CardType) if breakdown else PITSTOP_TYPES, deck)


def _missing(row: Row, key: str, earlier: Iterable[str], example: str) -> Iterator[Diagnostic]:
    """Only a row that changes an earlier one may do without."""
    if not row.refused(key):
        meant = closest(row.id, earlier)
        hint = f"Add '{key}', such as {example}. To change a standard {row.noun}, put '{STANDARD}' first in the list."
        hint = f"Did you mean to change '{meant}'? A new {row.noun} needs '{key}'." if meant else hint
        yield error("missing-attribute", f"The {row.noun} '{row.id}' has no '{key}'.", hint, row.at(key))


def card_problems(
    row: CardRow, breakdown: bool, earlier: Iterable[str], given: Collection[str]
) -> Iterator[Diagnostic]:
    """`given` are the keys of the last row of its id. The others are not that row's to remove."""
    card = card_of(row, breakdown)
    if card is None:
        yield from _unreadable(row, breakdown) if row.effect else _missing(row, "effect", earlier, "speed")
        return
    card, written = replace(card, text=row.text), _parts(row)[0][1]
    if written and row.amount is not None and int(written) != row.amount:
        message = f"The card '{row.id}' has the effect '{card.effect} {written}', but its 'amount' is {row.amount}."
        yield error("bad-value", message, "Keep one of the two amounts.", row.at("amount"))
    for number, (effect, amount) in enumerate(card.acts):
        if effect is Effect.SET_DIE and amount not in DIE_FACES:
            at = row.at("effect" if number or written else "amount")
            yield error("bad-value", f"The card '{row.id}' sets a die to {amount}.", "A die shows 1 to 6.", at)
    if card.unplayed and card.count:
        message = f"The card '{row.id}' has a rule that stands only in its text. It is printed, but no bot plays it."
        hint = "Give it the nearest 'effect'. Until then it is a blank in simulations, and its worth is not measured."
        yield warning("unplayed-card", message, hint, row.at("effect"))
    yield from _ignored(row, card, given)
    if not breakdown:
        yield from _joining_problems(row, card)


def _ignored(row: CardRow, card: Card, given: Collection[str]) -> Iterator[Diagnostic]:
    deck = "pit-stop" if card.when else "breakdown"
    unused = {
        "amount": card.effect not in USUAL_AMOUNTS and (row.amount or 0) > 1,
        "finds": not card.finds and row.finds,
        "when": not card.when and row.when,
        "targets": card.targets is not row.targets,
    }
    could_aim = card.when and any(TRAITS[act.effect].harms for act in card.acts)
    for key in (key for key in unused if unused[key] and key in given):
        message = f"'{key}' of the card '{row.id}' is ignored: a {deck} card with the effect '{row.effect}' has none."
        hint = "To aim it at rivals, give it 'type: weapon'." if key == "targets" and could_aim else f"Remove '{key}'."
        yield warning("ignored-attribute", message, hint, row.at(key))
    for name, amount in _parts(row):
        if name not in USUAL_AMOUNTS and int(amount or 1) != 1:
            message = f"The {amount} in the effect of the card '{row.id}' is ignored: '{name}' has no amount."
            yield warning("ignored-attribute", message, f"Write '{name}' alone.", row.at("effect"))


def _joining_problems(row: CardRow, card: Card) -> Iterator[Diagnostic]:
    at = row.at("effect")
    if card.has(Effect.SHIELD) and (card.weapon or card.has(*WEAPON_EFFECTS)):
        yield error("effects-clash", f"The card '{row.id}' is both a shield and a weapon.", "Make two cards of it.", at)
        return
    for effect, _ in card.acts if card.weapon else card.joined:
        traits, whose = TRAITS[effect], f"The card '{row.id}' has the effect '{effect}'"
        if effect is Effect.SHIELD or (effect in WEAPON_EFFECTS and not card.weapon):
            hint = f"Put '{effect}' first, and only there: a card's type and time follow from its first effect."
            yield error("effects-clash", f"{whose}, which cannot follow '{card.effect}'.", hint, at)
        elif card.in_time and not traits.any_time and card.when not in traits.times:
            shared = [when for when in card.times if when in traits.times]
            hint = f"Give it 'when: {shared[0]}'." if shared else "Make two cards of it."
            yield warning("effect-too-late", f"{whose}, but at the time '{card.when}' it does nothing.", hint, at)
    if not (card.fired or card.text) and all(TRAITS[act.effect].harms for act in card.acts):
        message = f"The card '{row.id}' does nothing but harm whoever plays it."
        yield note("card-backfires", message, "To aim it at a rival, give it 'type: weapon'.", at)


def vehicle_problems(row: VehicleRow, pitstop: Deck | None, earlier: Iterable[str]) -> Iterator[Diagnostic]:
    """Without a deck, its `card` is not looked up."""
    if row.armour is None:
        yield from _missing(row, "armour", earlier, "3")
    if row.count > 1:
        message = f"'count' of the vehicle '{row.id}' is ignored: there is one of each."
        yield warning("ignored-attribute", message, "Give the others ids of their own.", row.at("count"))
    for key, effects, deck in (("start_card", tuple(TIMES), "pit-stop"), ("ignores", BREAKDOWN_EFFECTS, "breakdown")):
        if effect := getattr(row, key):
            yield from _unknown(row, key, effect, effects, deck)
    if (row.card is None) != (row.amount is None) and not row.refused("card", "amount"):
        given, missing = ("amount", "card") if row.card is None else ("card", "amount")
        message = f"The vehicle '{row.id}' has '{given}' but no '{missing}'."
        yield error("missing-attribute", message, "Give both, such as 'card: tar_gun, amount: 3'.", row.at(given))
    if row.card is not None and pitstop is not None:
        yield from _ability_problems(row, row.card, pitstop)


def _ability_problems(row: VehicleRow, name: str, pitstop: Deck) -> Iterator[Diagnostic]:
    cards = {card.id: card for card in pitstop}
    if name not in cards:
        message = f"The vehicle '{row.id}' changes the card '{name}', which is not in the pit-stop deck."
        report = error if closest(name, cards) else note
        yield report("unknown-card", message, suggest(name, cards), row.at("card"))
    elif cards[name].effect not in USUAL_AMOUNTS:
        message = f"The vehicle '{row.id}' changes the amount of the card '{name}', which has none."
        yield warning("ignored-attribute", message, "Name another card.", row.at("card"))
    elif cards[name].effect is Effect.SET_DIE and row.amount is not None and row.amount not in DIE_FACES:
        message = f"The vehicle '{row.id}' sets a die to {row.amount}."
        yield error("bad-value", message, "A die shows 1 to 6.", row.at("amount"))
