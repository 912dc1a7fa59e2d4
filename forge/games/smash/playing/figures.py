"""Smash's own figures of a simulation: each vehicle's win rate."""

from collections.abc import Sequence
from typing import Any

from forge.engine.sample import WHOLE, Estimate, Sample, wilson
from forge.game import Listing
from forge.games.smash.track.race import Race


def vehicle_win_rates(sample: Sample) -> list[Estimate]:
    """Of the races in which a seat drove it."""
    pairs = zip(sample.total["vehicle_wins"].tolist(), sample.total["vehicle_races"].tolist(), strict=True)
    return [wilson(shares / WHOLE, races) for shares, races in pairs]


def figures(setup: Race, sample: Sample) -> dict[str, Any]:
    vehicles = zip(setup.vehicles, vehicle_win_rates(sample), sample.total["vehicle_races"].tolist(), strict=True)
    return {
        "vehicles": [
            {"id": v.id, "name": v.title, "races": races, "win_rate": rate.value, "low": rate.low, "high": rate.high}
            for v, rate, races in vehicles
        ]
    }


def listings(setup: Race, sample: Sample) -> Sequence[Listing]:
    rows = [
        (vehicle.title, str(vehicle.armour), *_shown(rate, races))
        for vehicle, rate, races in zip(
            setup.vehicles, vehicle_win_rates(sample), sample.total["vehicle_races"], strict=True
        )
    ]
    return [Listing("Vehicles", ("Vehicle", "Armour", "Wins", "95% interval"), rows)]


def _shown(rate: Estimate, races: int) -> tuple[str, str]:
    return (f"{rate.value:.1%}", f"{rate.low:.1%} to {rate.high:.1%}") if races else ("not dealt", "")
