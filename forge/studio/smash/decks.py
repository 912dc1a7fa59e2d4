"""The decks and vehicles as tables. Only the track is written: a row there changes one from any other source."""

from collections.abc import Sequence
from functools import reduce
from operator import getitem
from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from forge.checking import Checked
from forge.diagnostics import UsageError
from forge.draw.layers import gallery
from forge.draw.style import Words
from forge.games.smash.printing.wording import card_name, vehicle_name
from forge.games.smash.track.cards import (
    BREAKDOWN_EFFECTS,
    MAX_EFFECTS,
    PITSTOP_TYPES,
    TIMES,
    USUAL_AMOUNTS,
    Card,
    Effect,
    Targets,
    Vehicle,
)
from forge.games.smash.track.race import SmashTrack
from forge.games.smash.track.schema import STANDARD, Amount, CardRow, SmashGraph, VehicleRow
from forge.games.smash.track.sources import Gatherer, Merged
from forge.reading.values import Lines
from forge.studio.editor import END, action, free_name, named
from forge.studio.smash.spaces import SpaceEditor
from forge.track.editing import Insert, Put, Remove

DeckKey = Literal["pitstop_deck", "breakdown_deck", "vehicles"]
DECKS: tuple[DeckKey, ...] = get_args(DeckKey)

_NEW: dict[DeckKey, dict[str, Any]] = {
    "pitstop_deck": {"effect": "speed", "amount": 2},
    "breakdown_deck": {"effect": "slow", "amount": 1},
    "vehicles": {"armour": 4},
}


def _merged(graph: SmashGraph, deck: DeckKey) -> dict[str, Merged[Any]]:
    """Rows with errors too, so that they can be mended in the table."""
    return Gatherer(graph, deck, VehicleRow if deck == "vehicles" else CardRow, lambda *_: ()).merged


def tables(track: SmashTrack, words: Words) -> dict[str, Any]:
    decks = {
        deck: [_row(merged, sound.get(name), words) for name, merged in _merged(track.file.graph, deck).items()]
        for deck in DECKS
        for sound in [{row.id: row for row in getattr(track, deck)}]
    }
    offers = {
        "pitstop_deck": list(TIMES),
        "breakdown_deck": BREAKDOWN_EFFECTS,
        "amounts": USUAL_AMOUNTS,
        "most_effects": MAX_EFFECTS,
        "types": PITSTOP_TYPES,
        "targets": list(Targets),
        "pictures": {"cards": sorted(gallery("smash_cards")), "vehicles": sorted(gallery("smash_vehicles"))},
    }
    return {"decks": decks, "offers": offers}


def _row(merged: Merged[Any], sound: Card | Vehicle | None, words: Words) -> dict[str, Any]:
    row: dict[str, Any] = merged.row.model_dump(mode="json", exclude={"image"}) | {
        "sources": merged.names,
        "sound": sound is not None,
    }
    if isinstance(sound, Card):
        played = {"acts": sound.acts, "type": sound.type, "when": sound.when, "finds": sound.finds}
        return (
            row | played | {"title": card_name(sound, words), "times": sound.when and sound.times, "fired": sound.fired}
        )
    return row | {"title": vehicle_name(sound, words) if sound else merged.row.name or merged.row.id}


class SmashEditor(SpaceEditor):
    def __init__(self, checked: Checked) -> None:
        super().__init__(checked)
        self.data = checked.source.data
        self.cards: dict[str, Card] = {card.id: card for card in checked.track.pitstop_deck}

    def _row(self, deck: DeckKey, name: str) -> Merged[Any]:
        return named(_merged(self.graph, deck), name, "card")

    def _append(self, deck: DeckKey, row: dict[str, Any]) -> None:
        given, at = getattr(self.graph, deck), self.graph.at(deck)
        if self.graph.refused(deck) and not isinstance(given, list):
            raise UsageError(f"Mend '{deck}' in a text editor first.")
        if isinstance(given, list):
            self.edits.append(Insert((*at, END), row))
            return
        self.edits.append(Put(at, [str(reduce(getitem, at, self.data)) if given else STANDARD, row], "variants"))
        if given and given != STANDARD:
            self.remarks.append(
                "Your deck's file stays as it is. The change is a row in the track, which overrides it."
            )

    def _change(self, deck: DeckKey, name: str, values: dict[str, Any]) -> None:
        """None takes a key out of the track's row. An empty text must stay there if it overrides one."""
        row, _, sources = self._row(deck, name)
        values = {key: None if value == "" and not any(sources) else value for key, value in values.items()}
        if sources[-1]:
            self._append(deck, {"id": name} | {key: value for key, value in values.items() if value is not None})
        else:
            self.edits += [Remove(row.at(k)) if value is None else Put(row.at(k), value) for k, value in values.items()]

    @action
    def set_card(self, deck: DeckKey, card: str, field: str, value: Annotated[int, Field(ge=0)] | Lines) -> str:
        named(type(self._row(deck, card).row).model_fields, field, "key")
        self._change(deck, card, {field: value})
        return f"Change the {field.replace('_', ' ')} of {card}"

    @action
    def set_acts(
        self, deck: DeckKey, card: str, acts: Annotated[Sequence[tuple[Effect, Amount]], Field(min_length=1)]
    ) -> str:
        row, _, sources = self._row(deck, card)
        (first, amount), *others = acts
        if not others and getattr(row, "effect", "") == first:
            self._change(deck, card, {"amount": amount if first in USUAL_AMOUNTS else None})
        else:
            text = " + ".join(f"{effect} {n}" if effect in USUAL_AMOUNTS else effect.value for effect, n in acts)
            # Its type and its time were those of another effect.
            fresh = getattr(row, "effect", "").split(" ")[0] != first and deck == "pitstop_deck"
            usual = (
                {"type": "", "finds": "", "when": TIMES[first][0].value if row.when and any(sources) else None}
                if fresh
                else {}
            )
            self._change(
                deck, card, {"effect": text, "amount": None} | {k: v for k, v in usual.items() if getattr(row, k)}
            )
        return f"Change what {card} does"

    @action
    def set_favourite(self, vehicle: str, card: str, amount: Amount | None = None) -> str:
        """The card that has another amount for this vehicle: by default, one more."""
        if card and amount is None:
            amount = named(self.cards, card, "card").acts[0][1] + 1
        if not card and any(self._row("vehicles", vehicle).names):
            raise UsageError("A card that another source gives it cannot be taken away. Give it the usual amount.")
        self._change("vehicles", vehicle, {"card": card or None, "amount": amount if card else None})
        return f"Change the card of {vehicle}"

    @action
    def add_card(self, deck: DeckKey) -> str:
        noun = "vehicle" if deck == "vehicles" else "card"
        self.made = free_name(f"{noun}_{{}}", _merged(self.graph, deck))
        self._append(deck, {"id": self.made, "name": f"New {noun}", **_NEW[deck]})
        return f"Add a {noun}"

    @action
    def drop_card(self, deck: DeckKey, card: str) -> str:
        """The track's own row goes. What another source says of the card holds again."""
        row, _, sources = self._row(deck, card)
        if sources[-1]:
            raise UsageError(f"'{card}' comes from {sources[-1]}. To take it out, set its count to 0.")
        self.drop([row])
        return f"{'Reset' if any(sources) else 'Delete'} {card}"
