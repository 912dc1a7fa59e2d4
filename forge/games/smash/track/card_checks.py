"""What is wrong with a card or a vehicle, whatever the rule options."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from forge.diagnostics import Diagnostic, InputError, closest, error, listing, note, suggest, warning
from forge.draw.icons import icon_set
from forge.draw.layers import gallery
from forge.games.smash.track.cards import BREAKDOWN_EFFECTS, DIE, TIMES, USUAL_AMOUNTS, CardType, Deck, Effect
from forge.games.smash.track.schema import CardRow, Row, VehicleRow

DIE_FACES = range(1, DIE + 1)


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
            hint = "Name a PNG or JPEG file. Its path is relative to the file that names it."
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


def card_problems(row: CardRow, breakdown: bool) -> Iterator[Diagnostic]:
    deck, effects = ("breakdown", BREAKDOWN_EFFECTS) if breakdown else ("pit-stop", tuple(TIMES))
    if row.effect not in effects:
        message = f"The card '{row.id}' has the effect '{row.effect}', which no {deck} card can have."
        hint = f"Move it to the other deck, or choose from: {listing(effects, 20)}."
        yield error("wrong-deck", message, hint, row.at("effect"))
        return
    for key in ("type", "finds"):
        if not breakdown and getattr(row, key) is CardType.BREAKDOWN:
            message = f"'{key}' of the pit-stop card '{row.id}' is 'breakdown'."
            yield error("wrong-deck", message, "Choose from: weapon, fuel, tool.", row.at(key))
    if row.effect is Effect.SET_DIE and row.amount is not None and row.amount not in DIE_FACES:
        message = f"The card '{row.id}' sets a die to {row.amount}."
        yield error("bad-value", message, "A die shows 1 to 6.", row.at("amount"))
    unused = {
        "amount": row.effect not in USUAL_AMOUNTS and (row.amount or 0) > 1,
        "finds": row.effect is not Effect.SEARCH and row.finds,
        "when": breakdown and row.when,
    }
    for key in filter(unused.get, unused):
        message = f"'{key}' of the card '{row.id}' is ignored: a {deck} card with the effect '{row.effect}' has none."
        yield warning("ignored-attribute", message, f"Remove '{key}'.", row.at(key))


def vehicle_problems(row: VehicleRow, pitstop: Deck | None) -> Iterator[Diagnostic]:
    """Without a deck, its `card` is not looked up."""
    for key, effects, deck in (("start_card", tuple(TIMES), "pit-stop"), ("ignores", BREAKDOWN_EFFECTS, "breakdown")):
        if (effect := getattr(row, key)) and effect not in effects:
            message = f"'{key}' of the vehicle '{row.id}' is '{effect}', which is no effect of a {deck} card."
            yield error("wrong-deck", message, f"Choose from: {listing(effects, 20)}.", row.at(key))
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
