"""A plan as edits of the designer's track. A row in another file gets a row in the track that changes it."""

from collections.abc import Iterator, Mapping
from functools import reduce
from itertools import groupby
from operator import getitem
from typing import Any

from forge.games.smash.mending.draft import CARDS, COSTS, VEHICLES, drafted
from forge.games.smash.track.cards import USUAL_AMOUNTS, Card, Origin, Written
from forge.games.smash.track.race import Race
from forge.games.smash.track.schema import MAX_CARDS, STANDARD, CardRow
from forge.reading.attributes import Attributes
from forge.reading.source import Source
from forge.track.editing import Edit, Insert, Put, Remove
from forge.workshop import Plan

_Rows = list[tuple[Written, dict[str, Any]]]
"""What each is to say otherwise. A key of None goes."""


def edits(race: Race, plan: Plan, source: Source) -> Iterator[Edit]:
    graph, mended = race.track.file.graph, drafted(race, plan)
    vehicles, cards = _Rows(), _Rows()
    for (kind, name), changes in groupby(plan, lambda change: (change.kind, change.subject[0])):
        keys = {change.subject[-1]: change.new for change in changes}
        if kind == COSTS:
            yield Put(race.circuit.spaces[race.circuit.index[name]].node.at("cost"), keys[name])
        elif kind == VEHICLES:
            vehicle = next(vehicle for vehicle in race.vehicles if vehicle.id == name)
            vehicles.append((vehicle, keys | _credit(vehicle, Origin.HOUSE)))
        elif kind == CARDS:
            own, card = next(
                pair for pair in zip(race.pitstop_deck, mended.pitstop_deck, strict=True) if pair[0].id == name
            )
            cards.append((own, _card_keys(own, card, graph.pitstop_deck)))
    variants = (graph.variants[name] for name, variant in race.variants.items() if variant.vehicles is race.vehicles)
    yield from _written(next(variants, graph), "vehicles", vehicles, source)
    yield from _written(graph, "pitstop_deck", cards, source)


def _credit(row: Written, origin: Origin) -> dict[str, str]:
    """What is changed is no longer the original's."""
    return {"origin": origin.value} if row.origin == Origin.ORIGINAL else {}


def _card_keys(own: Card, card: Card, given: Any) -> dict[str, Any]:
    keys: dict[str, Any] = {} if card.count == own.count else {"count": card.count}
    if card.acts == own.acts:
        return keys
    rows = [row for row in given if isinstance(row, CardRow)] if isinstance(given, list) else []
    in_effect = any(row.at() == own.at and " " in row.effect.split(" + ")[0] for row in rows) and not own.place
    if in_effect or card.joined != own.joined:
        acts = (f"{effect} {amount}" if effect in USUAL_AMOUNTS else effect.value for effect, amount in card.acts)
        keys |= {"effect": " + ".join(acts), "amount": None}
    else:
        keys["amount"] = card.amount
    return keys | _credit(own, Origin.HOUSE_EFFECT)


def _written(owner: Attributes, key: str, rows: _Rows, source: Source) -> Iterator[Edit]:
    added: list[Mapping[str, Any]] = []
    for row, keys in rows:
        if row.place:
            added.append({"id": row.id} | {name: value for name, value in keys.items() if value is not None})
            continue
        typed = next(item for item in getattr(owner, key) if not isinstance(item, str) and item.at() == row.at)
        yield from (Remove(typed.at(name)) if new is None else Put(typed.at(name), new) for name, new in keys.items())
    given, at = getattr(owner, key), owner.at(key)
    if isinstance(given, list):
        yield from (Insert((*at, MAX_CARDS + number), row) for number, row in enumerate(added))
    elif added:
        yield Put(at, [STANDARD if given is None else str(reduce(getitem, at, source.data)), *added])
