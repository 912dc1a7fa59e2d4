"""From rows in a track, or in a file that it names, to decks and vehicles."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from forge.diagnostics import Diagnostic, InputError, error, has_errors
from forge.files import TEMPLATES
from forge.games.smash.track.card_checks import card_problems, row_problems, vehicle_problems
from forge.games.smash.track.cards import (
    BREAKDOWN_EFFECTS,
    TIMES,
    USUAL_AMOUNTS,
    WEAPON_EFFECTS,
    Card,
    CardType,
    Deck,
    Effect,
    Origin,
    Vehicle,
    When,
    deck_size,
)
from forge.games.smash.track.schema import MAX_CARDS, CardRow, Row, SmashGraph, VariantEntry, VehicleRow
from forge.reading.attributes import AttributeReader
from forge.reading.source import Source
from forge.reading.table import Columns, read_table
from forge.reading.yaml_file import read_yaml

R = TypeVar("R", bound=Row)

STANDARD = TEMPLATES / "decks"

_SHEETS = {"pitstop_deck": "pit", "breakdown_deck": "breakdown", "vehicles": "vehicle"}
"""One workbook may hold all three, each on a sheet with this in its name."""
_NUMBERS = ("count", "amount", "armour", "armor", "start_boosts", *CardRow.synonyms)
_PRINTED = ("name", "text", "origin")
_SEARCH_TIMES = {CardType.WEAPON: When.AFTER_ROLL, CardType.FUEL: When.BEFORE_ROLL}


class DeckReader:
    """Reads one track's decks and vehicles, and gathers their problems."""

    def __init__(self) -> None:
        self.diagnostics: list[Diagnostic] = []
        self.pitstop_sound = False

    def decks(self, graph: SmashGraph) -> tuple[Deck, Deck]:
        """The pit-stop deck and the breakdown deck."""
        pitstop = self._deck(graph, "pitstop_deck", False)
        self.pitstop_sound = not (graph.refused("pitstop_deck") or has_errors(self.diagnostics))
        breakdown = self._deck(graph, "breakdown_deck", True)
        own = (pitstop if graph.pitstop_deck else ()) + (breakdown if graph.breakdown_deck else ())
        if deck_size(own) > MAX_CARDS:
            most = max(own, key=lambda card: card.count)
            message = f"The decks hold {deck_size(own):,} cards, and the limit is {MAX_CARDS:,}."
            self.diagnostics.append(error("too-many-cards", message, "Lower the counts.", most.at, most.place))
        return pitstop, breakdown

    def _deck(self, graph: SmashGraph, key: str, breakdown: bool) -> Deck:
        rows, source = self._rows(graph, key, CardRow, lambda row: card_problems(row, breakdown))
        effects = BREAKDOWN_EFFECTS if breakdown else TIMES
        return tuple(_card(row, source, breakdown) for row in rows if row.effect in effects)

    def vehicles(self, owner: SmashGraph | VariantEntry, pitstop: Deck) -> tuple[Vehicle, ...]:
        # The standard vehicles go with any deck: where it lacks their card, they have no ability.
        deck = pitstop if self.pitstop_sound and owner.vehicles is not None else None
        before = len(self.diagnostics)
        rows, source = self._rows(owner, "vehicles", VehicleRow, lambda row: vehicle_problems(row, deck))
        if not rows and len(self.diagnostics) == before and not owner.refused("vehicles"):
            hint = "Give at least one, such as [{id: kart, armour: 3}], or leave out 'vehicles' for the standard ones."
            self.diagnostics.append(error("no-vehicles", "There are no vehicles.", hint, owner.at("vehicles")))
        fields = {"armour", "start_boosts", "start_card", "ignores", "card", "amount"}
        return tuple(Vehicle(**_written(row, source), **row.model_dump(include=fields)) for row in rows)

    def _rows(
        self, owner: SmashGraph | VariantEntry, key: str, schema: type[R], check: Callable[[R], Iterator[Diagnostic]]
    ) -> tuple[Sequence[R], Source]:
        """The rows under a key, and their source if that is a file of its own."""
        given, source = getattr(owner, key), Source(None)
        problems: list[Diagnostic]
        if isinstance(given, list):
            rows, problems = given, []
        else:
            try:
                source = _standard(key) if given is None else owner.named(_open(Path(given), key, schema))
            except InputError as refusal:
                self.diagnostics += [_at_mention(found, owner, key) for found in refusal.diagnostics]
                return [], source
            rows, problems = _read_rows(source, key, schema)
        if len(rows) > MAX_CARDS:
            message = f"'{key}' has more rows than the limit of {MAX_CARDS:,} cards."
            self.diagnostics.append(source.locate(error("too-many-cards", message, "Use fewer.", rows[MAX_CARDS].at())))
            return [], source
        problems += [*row_problems(rows), *(found for row in rows for found in check(row))]
        self.diagnostics += map(source.locate, problems)
        return list({row.id: row for row in rows}.values()), source


@cache
def _standard(key: str) -> Source:
    return read_yaml(STANDARD / f"{key.removesuffix('_deck')}.yaml")


def _open(path: Path, key: str, schema: type[Row]) -> Source:
    if path.suffix.lower() in (".yaml", ".yml", ".json"):
        return read_yaml(path)
    table = read_table(path, Columns([*schema.model_fields, *schema.synonyms], _NUMBERS, _PRINTED), _SHEETS[key])
    if not table.data:
        hint = f"Add a row for each {schema.noun}." + f" For an empty deck, write '{key}: []'." * (schema is CardRow)
        raise InputError(*table.diagnostics, table.locate(error("no-rows", "The table has a header alone.", hint)))
    return table


def _at_mention(found: Diagnostic, owner: SmashGraph | VariantEntry, key: str) -> Diagnostic:
    """A file that cannot be opened is reported where the track names it."""
    if found.code != "unreadable-file":
        return found
    message = found.message.replace("The file", f"The file '{getattr(owner, key)}'")
    return replace(
        found, message=message, hint=f"{found.hint} Paths are relative to the track.", at=owner.at(key), place=None
    )


def _read_rows(source: Source, key: str, schema: type[R]) -> tuple[list[R], list[Diagnostic]]:
    """A file holds a list of rows, alone or under the key that the track uses for it."""
    data, at = source.data, tuple[str | int, ...]()
    if isinstance(data, dict) and (key in data or len(data) == 1):
        at = (key if key in data else next(iter(data)),)
        data = data[at[0]]
    if not isinstance(data, list):
        hint = f"Begin each {schema.noun} with '- id: …'. For an empty deck write []."
        return [], [error("bad-value", f"The file for '{key}' must hold a list of rows.", hint)]
    reader = AttributeReader(source)
    rows = [reader.read(schema, item, (*at, index)) for index, item in enumerate(data[: MAX_CARDS + 1])]
    return [row for row in rows if row], [*source.diagnostics, *reader.diagnostics]


def _written(row: Row, source: Source) -> dict[str, Any]:
    keyword = row.origin.lower().replace(" ", "_")
    return {
        **row.model_dump(include={"id", "name", "text", "icon"}),
        "image": Path(row.image) if row.image else None,
        "origin": Origin(keyword) if keyword in list(Origin) else row.origin,
        "at": row.at(),
        "place": source.place(row.at()),
    }


def _card(row: CardRow, source: Source, breakdown: bool) -> Card:
    """What the row leaves out follows from its effect."""
    amount = USUAL_AMOUNTS.get(row.effect, 0)
    if amount and row.amount is not None:
        amount = row.amount
    card = Card(**_written(row, source), effect=row.effect, type=CardType.BREAKDOWN, count=row.count, amount=amount)
    if breakdown:
        return card
    usual = (
        CardType.WEAPON
        if row.effect in WEAPON_EFFECTS
        else CardType.FUEL
        if row.effect is Effect.SPEED
        else CardType.TOOL
    )
    finds = (row.finds or CardType.TOOL) if row.effect is Effect.SEARCH else None
    when = row.when or (finds and _SEARCH_TIMES.get(finds)) or TIMES[row.effect][0]
    return replace(card, type=row.type or usual, finds=finds, when=when)
