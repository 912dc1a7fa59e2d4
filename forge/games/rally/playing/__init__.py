"""The rules and the bots, set to play. This module fulfils `game.Play`."""

from collections.abc import Sequence
from typing import Any

from forge.engine.recording import Mode
from forge.engine.sample import Counts, Estimate, Sample
from forge.game import Listing, Ongoing, Simulator
from forge.games.rally.playing.ongoing import OngoingRally
from forge.games.rally.playing.runner import Runner
from forge.games.rally.playing.story import story
from forge.games.rally.track.rally import Rally

__all__ = ["figures", "listings", "simulator", "start", "story"]


def simulator(setup: Rally, bots: Sequence[str], detail: bool) -> Simulator:
    return Runner(setup, bots, Mode.COUNT if detail else Mode.OFF).play


def start(setup: Rally, bots: Sequence[str], seed: int, game: int, **options: Any) -> Ongoing:
    return OngoingRally(setup, bots, seed, game, **options)


def penalties(setup: Rally, counts: Counts) -> Any:
    """The points of all games, by stage and seat."""
    points = counts["stage_gaps"] + float(setup.rules.cp_penalty) * counts["stage_charged_cps"]
    return points[:, : setup.players]


def figures(setup: Rally, sample: Sample) -> dict[str, Any]:
    def mean(estimate: Estimate) -> float | None:
        return estimate.as_json()["value"]

    by_seat = sample.means(lambda counts: penalties(setup, counts).sum(axis=0))
    stages = zip(setup.stages, sample.per_game("stage_rounds"), sample.per_game("stage_chips"), strict=True)
    return {
        "seats": [{"mean_penalty": mean(penalty), "penalty": penalty.as_json()} for penalty in by_seat],
        "chips_per_stage": mean(sample.mean(lambda counts: counts["stage_chips"].mean())),
        "stages": [
            {"name": stage.name, "rounds": mean(rounds), "chips": mean(chips)} for stage, rounds, chips in stages
        ],
    }


def listings(setup: Rally, sample: Sample) -> Sequence[Listing]:
    total, games = sample.total, sample.finished
    points = penalties(setup, total) / games
    rows = [
        [
            stage.name,
            f"{total['stage_rounds'][index] / games:.1f}",
            f"{total['stage_chips'][index] / games:.2f}",
            *(f"{mean:,.1f}" for mean in points[index]),
        ]
        for index, stage in enumerate(setup.stages)
    ]
    sums = [f"{total['rounds'] / games:.1f}", f"{total['stage_chips'].sum() / games:.2f}"]
    rows.append(["All stages", *sums, *(f"{mean:,.1f}" for mean in points.sum(axis=0))])
    seats = [f"Seat {seat}" for seat in range(1, setup.players + 1)]
    return [Listing("Stages, with each seat's mean penalty points", ["Stage", "Rounds", "Chips laid", *seats], rows)]
