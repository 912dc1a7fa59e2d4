"""Small changes that even out the vehicles.

Vehicles are dealt at random, so one run with all the candidates in the stack measures each against the same field.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from forge.engine.sample import Sample
from forge.games.smash.lab.evidence import EVEN_GAP, Evidence
from forge.games.smash.track.cards import DIE, LEAST_ARMOUR, USUAL_AMOUNTS, Effect, Origin, Vehicle
from forge.games.smash.track.race import Race

Play = Callable[[Race, int], Sample]

_ROUNDS = 4
_SEATS_EACH = 16_000
"""How often each vehicle is driven in one run, if the turns allow."""
_MOST_TURNS = 15_000_000
_PILOT_GAMES = 200
_MOST_VEHICLES = 40
"""With more, a run says too little about each."""
_NEW_ABILITY = 2
"""The further steps that it counts to give a vehicle a second ability, since that blurs its character."""
_AIM = 0.75
"""The part of the goal that is aimed at, since the field changes with the choice."""


class _Candidate(NamedTuple):
    vehicle: Vehicle
    steps: int
    """From the designer's vehicle."""
    win_rate: float


def balance(setup: Race, play: Play) -> tuple[Race, dict[str, Any]]:
    if not 2 <= len(setup.vehicles) <= _MOST_VEHICLES:
        return setup, {}
    pilot = play(setup, _PILOT_GAMES)
    if not pilot.finished:
        return setup, {}
    most_games = _MOST_TURNS * pilot.finished // int(pilot.total["turns"])

    def measured(vehicles: Sequence[Vehicle]) -> Evidence:
        race = replace(setup, vehicles=tuple(vehicles))
        return Evidence(race, play(race, min(most_games, _SEATS_EACH * len(vehicles) // setup.players)))

    goal = EVEN_GAP / setup.players
    best = before = measured(setup.vehicles)
    for _ in range(_ROUNDS if before.vehicle_gap.low > goal else 0):
        trial = measured(_evenest(_candidates(setup, best.race.vehicles, measured)))
        if trial.vehicle_gap.minus(best.vehicle_gap).high < 0:
            best = trial
        if best.vehicle_gap.value <= goal:
            break
    # The best of several trials flatters, so its figures come from games of their own.
    after = before if best is before else measured(best.race.vehicles)
    figures: dict[str, Any] = {"even": after.vehicle_gap.low <= goal, "goal": goal}
    figures |= {"before": before.vehicles_json(), "after": after.vehicles_json()}
    if best is before:
        return setup, {"balance": figures}
    rows = [_proposed(setup, own, new).row() for own, new in zip(setup.vehicles, best.race.vehicles, strict=True)]
    return best.race, {"vehicles": rows, "balance": figures}


def _candidates(
    race: Race, chosen: Sequence[Vehicle], measured: Callable[[Sequence[Vehicle]], Evidence]
) -> list[list[_Candidate]]:
    """For each vehicle, all that lie within two changes of the one chosen so far."""
    families = []
    for own, vehicle in zip(race.vehicles, chosen, strict=True):
        near = [vehicle, *vehicle_steps(race, own, vehicle)]
        families.append(list(dict.fromkeys([*near, *(far for one in near for far in vehicle_steps(race, own, one))])))
    rates = iter(measured([vehicle for family in families for vehicle in family]).vehicles)
    return [
        [_Candidate(vehicle, _steps(own, vehicle), next(rates).win_rate.value) for vehicle in family]
        for own, family in zip(race.vehicles, families, strict=True)
    ]


def vehicle_steps(race: Race, own: Vehicle, vehicle: Vehicle) -> Iterator[Vehicle]:
    """By one step. No ability is taken away, and none that the designer's own text describes is touched."""
    for step in (1, -1):
        if min(LEAST_ARMOUR, own.armour) <= vehicle.armour + step <= max(DIE, own.armour):
            yield replace(vehicle, armour=vehicle.armour + step)
        if own.text:
            continue
        if min(1, own.start_boosts) <= vehicle.start_boosts + step <= max(race.rules.boost_limit, own.start_boosts):
            yield replace(vehicle, start_boosts=vehicle.start_boosts + step)
        for card in race.pitstop_deck:
            if card.id == own.card and card.count and card.effect in USUAL_AMOUNTS:
                amount = vehicle.amount_of(card) + step
                possible = 1 <= amount <= DIE if card.effect is Effect.SET_DIE else amount >= 0
                if possible and (amount - card.amount) * (own.amount_of(card) - card.amount) > 0:
                    yield replace(vehicle, amount=amount)


def _steps(own: Vehicle, vehicle: Vehicle) -> int:
    pairs = ((getattr(own, name), getattr(vehicle, name)) for name in ("armour", "start_boosts", "amount"))
    borrowed = bool(vehicle.start_boosts) and not own.start_boosts
    return sum(abs((old or 0) - (new or 0)) for old, new in pairs) + _NEW_ABILITY * borrowed


def _evenest(families: Sequence[Sequence[_Candidate]]) -> list[Vehicle]:
    """One of each family: all in one narrow band of win rates or else nearest to it, and then with the fewest steps."""

    def around(middle: float) -> tuple[tuple[float, ...], list[Vehicle]]:
        def faults(candidate: _Candidate) -> tuple[float, ...]:
            off = abs(candidate.win_rate / middle - 1)
            return max(0, off - _AIM * EVEN_GAP / 2), candidate.steps, off

        choice = [min(family, key=faults) for family in families]
        return tuple(map(sum, zip(*map(faults, choice), strict=True))), [found.vehicle for found in choice]

    middles = [candidate.win_rate for family in families for candidate in family if candidate.win_rate > 0]
    return min(map(around, middles or [1]), key=lambda found: found[0])[1]


def _proposed(race: Race, own: Vehicle, vehicle: Vehicle) -> Vehicle:
    """A changed vehicle is no longer the original's, and a variant may not name a card that the deck lacks."""
    if vehicle != own and own.origin == Origin.ORIGINAL:
        vehicle = replace(vehicle, origin=Origin.HOUSE)
    if not any(card.id == vehicle.card and card.effect in USUAL_AMOUNTS for card in race.pitstop_deck):
        vehicle = replace(vehicle, card=None, amount=None)
    return vehicle
