"""What the bundled rallies promise."""

from itertools import pairwise

import pytest
from track_files import forge_json

import forge
from forge.games.rally.track.blockades import costly_share


@pytest.mark.parametrize(("track", "stages", "sheets"), [("prologue", 2, 2), ("sahara", 5, 9)])
def test_it_has_no_warning_and_fits_its_sheets(track, stages, sheets):
    facts = forge_json("validate", track, "--strict")
    assert len(facts["stages"]) == stages
    assert facts["board"]["sheets"]["a4"] == facts["board"]["sheets"]["letter"] == sheets
    assert all(before.finish == after.start for before, after in pairwise(forge.validate(track).setup.stages))


def test_each_stage_of_sahara_has_junctions_cps_and_blockades_that_matter():
    rally = forge.validate("sahara").setup
    assert len(rally.board.dots) == pytest.approx(600, abs=30)
    for stage in rally.stages:
        assert 50 <= stage.length <= 80
        assert sum(map(rally.board.is_junction, stage.route[1:-1])) >= 8
        assert len(stage.cps) >= 2
        assert costly_share(stage, rally.rules) >= 0.6
