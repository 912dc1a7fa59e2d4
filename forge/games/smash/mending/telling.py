"""Changes in a designer's words, and in a script's."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from forge.draw.style import load_words
from forge.games.smash.lab.evidence import Evidence
from forge.games.smash.lab.names import Names
from forge.games.smash.mending.draft import CARDS, COSTS, VEHICLES
from forge.games.smash.mending.faults import vehicle_gap
from forge.games.smash.track.race import Race
from forge.workshop import Change, Gain, Plan, Proposal

_LEAST = 0.005
"""A smaller gain may be chance's."""


def change_json(race: Race, change: Change) -> dict[str, Any]:
    kind, (name, *key), old, new = change
    if kind == COSTS:
        return {"kind": "change_cost", "space": name, "from": old, "to": new}
    noun = kind.removesuffix("s")
    effect = {"effect": _effect(race, change)} if len(key) > 1 else {}
    return {"kind": f"change_{noun}", noun: name, "key": key[0], **effect, "from": old, "to": new}


def _effect(race: Race, change: Change) -> str:
    card = next(card for card in race.pitstop_deck if card.id == change.subject[0])
    return card.acts[int(change.subject[2])].effect.value


def proposals(race: Race, plan: Plan) -> Iterator[Proposal]:
    """One for each vehicle, card and space."""
    names = Names(race.circuit, load_words())
    cards = {card.id: names.card(card) for card in race.pitstop_deck}
    titles = {CARDS: cards, VEHICLES: {vehicle.id: names.vehicle(vehicle) for vehicle in race.vehicles}}

    def deed(change: Change) -> str:
        kind, (name, *key), old, new = change
        if kind == VEHICLES and key == ["amount"]:
            card = next(vehicle.card for vehicle in race.vehicles if vehicle.id == name)
            return f"{new} in place of {old} with {cards[str(card)]}"
        if key == ["count"]:
            return f"{new} in the deck in place of {old}" if new else "take it out of the deck"
        what = _effect(race, change) if kind == CARDS else "cost" if kind == COSTS else key[0]
        return f"{what.replace('start_boosts', 'boosts at the start').replace('_', ' ')} {new} in place of {old}"

    for (kind, name), group in groupby(plan, lambda change: (change.kind, change.subject[0])):
        changes = tuple(group)
        title = f"Space {names.space(race.circuit.index[name])}" if kind == COSTS else titles[kind][name]
        yield Proposal(f"{title}: {', '.join(map(deed, changes))}.", changes, (name,) * (kind == COSTS))


def gain(change: Change, mended: Evidence, without: Evidence) -> Gain:
    """The gap that it mends: between the vehicles, between a card and the average one, or between the seats."""
    name = change.subject[0]
    if change.kind == VEHICLES:
        index = [vehicle.id for vehicle in mended.race.vehicles].index(name)
        old, new = (evidence.vehicles[index].win_rate.value for evidence in (without, mended))
        wider = vehicle_gap(without) - vehicle_gap(mended)
        closer = f"; vehicles {100 * wider:.1f} points closer" * (wider >= _LEAST)
        return Gain(wider, f"it wins {new:.0%} in place of {old:.0%}{closer}")
    if change.kind == CARDS:
        was, now = (next((use for use in side.cards if use.card.id == name), None) for side in (without, mended))
        old, new = (use.worth.value if use and use.worth.value == use.worth.value else 0 for use in (was, now))
        unplayed = f", and {was.dies.value:.0%} were never played" if was and was.dies.value > 0.4 else ""
        worth = f"is worth {100 * new:+.1f} points of win rate, where it " * bool(now)
        return Gain(
            abs(old) - abs(new), f"drawing one {worth}was worth {100 * old:+.1f}{' points' * (not now)}{unplayed}"
        )
    old, new = (side.sample.seat_gap(side.race.players).value for side in (without, mended))
    stuck = f"{mended.lost_turns.value:.0%} of turns lost in place of {without.lost_turns.value:.0%}"
    return Gain(old - new, stuck + f"; seats {100 * (old - new):.1f} points closer" * (old - new >= 2 * _LEAST))
