"""What detailed races say about the spaces, shortcuts, cards and vehicles, each figure with its interval."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from forge.engine.sample import UNKNOWN, WHOLE, Counts, Estimate, Sample, widest_gap
from forge.games.smash.playing.figures import vehicle_win_rates
from forge.games.smash.track.cards import Card, Vehicle
from forge.games.smash.track.circuit import Shortcut
from forge.games.smash.track.race import Race

EVEN_GAP = 0.2
"""Vehicles are even if the best and the worst win rate are at most this part of a fair share apart."""
_FEWEST_DRAWS = 20
"""A card that was drawn less often has no worth to show."""


class Heat(NamedTuple):
    """How often a race sees something."""

    total: Estimate
    spaces: list[Estimate]

    def hottest(self) -> list[int]:
        """The spaces where it happens at all, from the most often."""
        return sorted((n for n, found in enumerate(self.spaces) if found.value), key=lambda n: -self.spaces[n].value)


class ShortcutUse(NamedTuple):
    shortcut: Shortcut
    per_race: Estimate
    share: Estimate
    """Of the cars that go on from its fork."""


class CardUse(NamedTuple):
    card: Card
    plays: Estimate
    """In a race."""
    played: Estimate
    """Of the copies that reach a hand."""
    dies: Estimate
    """Of the same: those still held at the end, or lost to a breakdown."""
    worth: Estimate
    """What a seat's win rate gains when chance gives it one in place of another card."""
    lead: Estimate
    """The same for its lead over the average rival at the end, in points of movement, which no long race dilutes."""


class VehicleRate(NamedTuple):
    vehicle: Vehicle
    win_rate: Estimate


@dataclass(frozen=True)
class Evidence:
    race: Race
    sample: Sample

    @property
    def fair_share(self) -> float:
        return 1 / self.race.players

    def _heat(self, event: str) -> Heat:
        (total,) = self.sample.means(lambda counts: counts[event].sum())
        return Heat(total, self.sample.means(lambda counts: counts[event][: len(self.race.circuit.spaces)]))

    @cached_property
    def breakdowns(self) -> Heat:
        """By the space on which the car stood."""
        return self._heat("stuck")

    @cached_property
    def mines(self) -> Heat:
        return self._heat("mine")

    @cached_property
    def lost_turns(self) -> Estimate:
        """The share of turns in which a car cannot move."""
        return self.sample.shares(lambda counts: counts["stuck"].sum(), lambda counts: counts["turns"])[0]

    @cached_property
    def lost_turns_by_space(self) -> list[Estimate]:
        """As shares of all turns."""
        length = len(self.race.circuit.spaces)
        return self.sample.shares(lambda counts: counts["stuck"][:length], lambda counts: counts["turns"])

    @cached_property
    def shortcuts(self) -> list[ShortcutUse]:
        """The open ones."""
        shortcuts = [shortcut for shortcut in self.race.circuit.shortcuts if shortcut.open]
        firsts, forks = [shortcut.spaces[0] for shortcut in shortcuts], [shortcut.fork for shortcut in shortcuts]

        def taken(counts: Counts) -> Any:
            return counts["shortcut"][firsts]

        return list(
            map(ShortcutUse, shortcuts, self.sample.means(taken), self.sample.shares(taken, lambda c: c["fork"][forks]))
        )

    @cached_property
    def cards(self) -> list[CardUse]:
        plays = self.sample.means(lambda counts: counts["play"])
        # Of cards that differ only in name a bot always plays the first, so their use is judged together.
        ways: dict[object, int] = {}
        way = [
            ways.setdefault((c.acts, c.type, c.when, c.finds, c.targets, c.unplayed), len(ways))
            for c in self.race.pitstop_deck
        ]
        same = np.array(way, int)

        def summed(*events: str) -> Callable[[Counts], Any]:
            return lambda counts: np.bincount(same, sum(counts[event][: len(way)] for event in events))[same]

        played = self.sample.shares(summed("play"), summed("dealt", "draw", "take"))
        dies = self.sample.shares(summed("kept", "discard"), summed("dealt", "draw", "take"))
        uses = map(CardUse, self.race.pitstop_deck, plays, played, dies, *self._worths())
        return [CardUse(use.card, *[UNKNOWN] * 5) if use.card.unplayed else use for use in uses if use.card.count]

    def _worths(self) -> tuple[list[Estimate], list[Estimate]]:
        """Whoever leads draws more cards, so winners hold more of every kind. But which card a draw gives is chance.

        The rules count each seat's luck: the copies that it drew, less those that the stock of the moment promised.
        Nothing that went before can bear on that luck, so what goes with it is the card's doing.
        """
        players, total = self.race.players, self.sample.total
        draws = (total["dealt"] + total["draw"])[: len(self.race.pitstop_deck)].tolist()

        def gains(name: str, unit: int) -> list[Estimate]:
            found = self.sample.estimates(lambda counts: counts[name] / counts["card_trials"] / unit)
            known = (players > 1 and drawn >= _FEWEST_DRAWS for drawn in draws)
            return [gain if shown else UNKNOWN for gain, shown in zip(found, known, strict=False)]

        return [worth.within(-1, 1) for worth in gains("card_wins", players * WHOLE)], gains("card_lead", players - 1)

    @cached_property
    def vehicles(self) -> list[VehicleRate]:
        rates = (rate if math.isfinite(rate.error) else UNKNOWN for rate in vehicle_win_rates(self.sample))
        return list(map(VehicleRate, self.race.vehicles, rates))

    @cached_property
    def best_and_worst(self) -> tuple[int, int]:
        """Of the vehicles that were dealt."""
        rates = {n: found.win_rate.value for n, found in enumerate(self.vehicles) if found.win_rate is not UNKNOWN}
        return max(rates, key=rates.__getitem__, default=0), min(rates, key=rates.__getitem__, default=0)

    @cached_property
    def vehicle_gap(self) -> Estimate:
        wins, races = self.sample.total["vehicle_wins"] / WHOLE, self.sample.total["vehicle_races"]
        meeting = min(1, (self.race.players - 1) / max(1, len(races) - 1))
        return widest_gap(wins.tolist(), races.tolist(), meeting)

    def vehicles_json(self) -> dict[str, Any]:
        rows = [{"id": vehicle.id, "win_rate": rate.as_json()} for vehicle, rate in self.vehicles]
        return {"vehicle_gap": self.vehicle_gap.as_json(), "vehicles": rows}

    def as_json(self) -> dict[str, Any]:
        ids = [space.id for space in self.race.circuit.spaces]

        def heat(found: Heat, **more: list[Estimate]) -> dict[str, Any]:
            columns = {"per_race": found.spaces, **more}.items()
            rows = [{"id": name} | {key: column[n].as_json() for key, column in columns} for n, name in enumerate(ids)]
            return {"per_race": found.total.as_json(), "spaces": rows}

        def figures(use: ShortcutUse | CardUse) -> dict[str, Any]:
            return {name: value.as_json() for name, value in use._asdict().items() if isinstance(value, Estimate)}

        def way(cut: Shortcut) -> dict[str, Any]:
            return {"id": ids[cut.spaces[0]], "fork": ids[cut.fork], "rejoins": ids[cut.rejoins], "saves": cut.saves}

        breakdowns = heat(self.breakdowns, share_of_turns=self.lost_turns_by_space)
        return {
            "breakdowns": {"share_of_turns": self.lost_turns.as_json(), **breakdowns},
            "mines": heat(self.mines),
            "shortcuts": [way(use.shortcut) | figures(use) for use in self.shortcuts],
            "cards": [{"id": use.card.id, **figures(use)} for use in self.cards],
            **self.vehicles_json(),
        }
