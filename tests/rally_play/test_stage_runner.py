"""A stage played on patched tables is the stage of the track with those changes."""

from pathlib import Path

import numpy as np
import pytest

import forge
from forge.games.rally.playing.stage_runner import StageRunner
from forge.games.rally.track.schema import Hazard

SALT_PAN = Path(__file__).parent.parent / "data" / "salt-pan.yaml"


@pytest.mark.parametrize("bots", [["tactical"] * 4, ["eager", "novice"], ["plain", "tactical", "plain"]])
def test_patched_hazards_play_as_written_ones(bots):
    rally, graph = forge.validate(SALT_PAN).setup, forge.load(SALT_PAN)
    runner = StageRunner(rally, rally.stages[0], 6)
    runner.play({"camp~gate:1": Hazard.FUEL}, ["tactical"] * 6, 9, 1, 50)
    outcomes = runner.play({"camp~gate:3": Hazard.WHEEL}, bots, 5, 1, 300)
    graph.edges["camp", "gate"]["hazards"] = {3: "wheel"}
    played = forge.simulate(graph, stage=1, players=len(bots), bots=bots, games=300, seed=5)
    assert outcomes["turns"].sum() == played["turns"]
    penalties = [seat["mean_penalty"] for seat in played["seats"]]
    assert np.allclose(outcomes["points"][:, : len(bots)].mean(axis=0), penalties)
    assert (outcomes["order"][:, 0] == outcomes["winner"]).all()
