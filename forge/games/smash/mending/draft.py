"""A race with a plan's changes. Their subjects are an id and a key, and for a card's amount the effect's number."""

from collections import Counter
from dataclasses import replace

from forge.diagnostics import Severity
from forge.games.smash.track.cards import Card
from forge.games.smash.track.checks import review
from forge.games.smash.track.circuit import Circuit
from forge.games.smash.track.race import Race
from forge.workshop import Change, Plan

VEHICLES, CARDS, COSTS = "vehicles", "cards", "costs"


def drafted(race: Race, plan: Plan) -> Race:
    def of(kind: str, name: str) -> list[Change]:
        return [change for change in plan if change.kind == kind and change.subject[0] == name]

    costs = {change.subject[0]: change.new for change in plan if change.kind == COSTS}
    return replace(
        race,
        vehicles=tuple(replace(v, **{c.subject[1]: c.new for c in of(VEHICLES, v.id)}) for v in race.vehicles),
        pitstop_deck=tuple(_card(card, of(CARDS, card.id)) for card in race.pitstop_deck),
        circuits=tuple(_repriced(circuit, costs) for circuit in race.circuits) if costs else race.circuits,
    )


def _card(card: Card, changes: list[Change]) -> Card:
    acts, count = list(card.acts), card.count
    for change in changes:
        if change.subject[1] == "count":
            count = change.new
        else:
            number = int(change.subject[2])
            acts[number] = acts[number]._replace(amount=change.new)
    return replace(card, count=count, amount=acts[0].amount, joined=tuple(acts[1:]))


def _repriced(circuit: Circuit, costs: dict[str, int]) -> Circuit:
    spaces = tuple(space._replace(cost=costs.get(space.id, space.cost)) for space in circuit.spaces)
    shortcuts = []
    for way in circuit.shortcuts:
        left_out = range(way.fork + 1, way.rejoins + way.laps * circuit.main_length)
        bypassed = sum(spaces[position % circuit.main_length].cost for position in left_out)
        shortcuts.append(way._replace(cost=sum(spaces[index].cost for index in way.spaces), bypassed=bypassed))
    return replace(circuit, spaces=spaces, shortcuts=tuple(shortcuts))


def problems(race: Race) -> Counter[str]:
    """A vehicle that loses its ability is one too, though validating only notes it."""
    held = {card.id for card in race.pitstop_deck if card.count}
    effects = {act.effect for card in race.pitstop_deck if card.count for act in card.acts}
    unable = [v.id for v in race.vehicles if v.card not in (*held, None) or v.start_card not in (*effects, None)]
    return Counter([*(found.code for found in review(race) if found.severity is not Severity.NOTE), *unable])
