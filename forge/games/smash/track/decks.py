"""From rows to decks and vehicles."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from forge.diagnostics import Diagnostic, error, has_errors
from forge.games.smash.track.card_checks import card_of, card_problems, vehicle_problems
from forge.games.smash.track.cards import Deck, Effect, Origin, Vehicle, deck_size
from forge.games.smash.track.schema import MAX_CARDS, CardRow, SmashGraph, VariantEntry, VehicleRow
from forge.games.smash.track.sources import Gatherer, Merged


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
        rows = Gatherer(graph, key, CardRow, lambda row, ids, given: card_problems(row, breakdown, ids, given))
        self.diagnostics += rows.diagnostics
        cards = ((card_of(merged.row, breakdown), merged) for merged in rows.merged.values())
        return tuple(replace(card, **_written(merged)) for card, merged in cards if card)

    def vehicles(self, owner: SmashGraph | VariantEntry, pitstop: Deck) -> tuple[Vehicle, ...]:
        def check(row: VehicleRow, ids: Iterable[str], given: set[str]) -> Iterable[Diagnostic]:
            ability = self.pitstop_sound and given & {"card", "amount"}
            return vehicle_problems(row, pitstop if ability else None, ids)

        rows = Gatherer(owner, "vehicles", VehicleRow, check)
        self.diagnostics += rows.diagnostics
        vehicles = tuple(_vehicle(merged) for merged in rows.merged.values() if merged.row.armour and merged.row.count)
        if not (vehicles or has_errors(rows.diagnostics) or owner.refused("vehicles")):
            hint = "Give at least one, such as [{id: kart, armour: 3}], or leave out 'vehicles' for the standard ones."
            self.diagnostics.append(error("no-vehicles", "There are no vehicles.", hint, owner.at("vehicles")))
        return vehicles


def _written(merged: Merged[Any]) -> dict[str, Any]:
    row, source, names = merged
    keyword = row.origin.lower().replace(" ", "_")
    return {
        **row.model_dump(include={"id", "name", "text", "icon"}),
        "image": Path(row.image) if row.image else None,
        "origin": Origin(keyword) if keyword in list(Origin) else row.origin,
        "sources": names,
        "at": row.at(),
        "place": source.place(row.at()),
    }


def _vehicle(merged: Merged[VehicleRow]) -> Vehicle:
    row, effects = merged.row, {effect.value: effect for effect in Effect}
    given = row.model_dump(include={"armour", "start_boosts", "card", "amount"})
    return Vehicle(
        **_written(merged), **given, start_card=effects.get(row.start_card), ignores=effects.get(row.ignores)
    )
