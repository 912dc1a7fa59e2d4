"""What to try next: small steps for whatever the races show to be wrong."""

from collections.abc import Collection, Iterator
from statistics import median

from forge.games.smash.lab.balancing import vehicle_steps
from forge.games.smash.lab.evidence import Evidence
from forge.games.smash.mending.draft import CARDS, COSTS, VEHICLES
from forge.games.smash.mending.faults import even_gap, one_sidedness, vehicle_gap, vehicle_rates, walls, wildness
from forge.games.smash.track.cards import DIE, USUAL_AMOUNTS, Card, Effect, Vehicle
from forge.games.smash.track.race import Race
from forge.workshop import Change, Move

_SUSPECT = 0.85
"""Of a bound."""
_MOST_AT_ONCE = 6
_KEYS = ("armour", "start_boosts", "amount")


def vehicle_moves(race: Race, evidence: Evidence) -> Iterator[Move]:
    """`race` is as the designer wrote it, and the evidence is of the plan so far."""
    if vehicle_gap(evidence) < _SUSPECT * even_gap(evidence):
        return
    rates, now = vehicle_rates(evidence), evidence.race
    middle, armours = median(rates), []
    for index in sorted(range(len(rates)), key=lambda index: -abs(rates[index] - middle))[: 2 * _MOST_AT_ONCE]:
        own, vehicle, way = race.vehicles[index], now.vehicles[index], 1 if rates[index] < middle else -1
        for other in vehicle_steps(now, own, vehicle):
            if way * (other.armour - vehicle.armour + other.start_boosts - vehicle.start_boosts) >= 0:
                yield (move := _refitted(own, other))
                armours += [move] * (other.armour != vehicle.armour)
    # One vehicle's step may only put another at the edge, so the furthest out also step together.
    for count in (2, 4, _MOST_AT_ONCE, len(armours)):
        yield tuple(change for move in armours[:count] for change in move)


def _refitted(own: Vehicle, vehicle: Vehicle) -> Move:
    return tuple(Change(VEHICLES, (own.id, key), getattr(own, key), getattr(vehicle, key)) for key in _KEYS)


def card_moves(race: Race, evidence: Evidence, wild: Collection[str]) -> Iterator[Move]:
    owns = {card.id: card for card in race.pitstop_deck}
    for use in sorted(evidence.cards, key=lambda use: -wildness(use, evidence))[:_MOST_AT_ONCE]:
        if use.card.id in wild and wildness(use, evidence) > _SUSPECT:
            card, own = use.card, owns[use.card.id]
            yield from _other_amounts(own, card)
            yield from ((Change(CARDS, (card.id, "count"), own.count, count),) for count in (card.count // 2, 0))


def _other_amounts(own: Card, card: Card) -> Iterator[Move]:
    """None that the designer's own text describes."""
    for number, (effect, amount) in enumerate(() if own.text else card.acts):
        amounts = (amount - 1, amount + 1, amount // 2, amount // 3, amount // 4, 2 * amount, 1)
        for new in dict.fromkeys(amounts) if effect in USUAL_AMOUNTS else ():
            if 1 <= new <= (DIE if effect is Effect.SET_DIE else max(2 * DIE, amount)):
                yield (Change(CARDS, (card.id, "amount", str(number)), own.acts[number].amount, new),)


def cost_moves(race: Race, evidence: Evidence, seats_uneven: bool) -> Iterator[Move]:
    spaces = evidence.race.circuit.spaces
    suspects = [index for index, height in sorted(walls(evidence).items(), key=lambda p: -p[1]) if height > _SUSPECT]
    suspects += (use.shortcut.spaces[0] for use in evidence.shortcuts if one_sidedness(use.share.value) > 0.98)
    # Seats differ by what the first rolls reach.
    suspects += range(1, min(DIE + 1, evidence.race.circuit.main_length)) if seats_uneven else ()
    for index in list(dict.fromkeys(suspects))[: 2 * _MOST_AT_ONCE]:
        cost = spaces[index].cost
        for new in dict.fromkeys((cost - 1, cost + 1, cost - 2, min(cost, DIE - 2))):
            if new >= 1:
                yield (Change(COSTS, (spaces[index].id,), race.circuit.spaces[index].cost, new),)
