"""What the bundled rallies promise."""

from itertools import pairwise

import pytest
from track_files import forge_json

import forge
from forge.games.rally.track.blockades import costly_share


@pytest.mark.parametrize(("track", "stages", "sheets"), [("prologue", 2, 2), ("valstella", 3, 4), ("sahara", 5, 9)])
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


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize(("track", "within"), [("prologue", 0.05), ("valstella", 0.08), ("sahara", 0.05)])
def test_the_seats_are_even_at_every_table(track, within, players):
    """Experts are too slow to test, and their gap is wider: on a prologue at 0.055 it was 0.12."""
    rates = [seat["win_rate"] for seat in forge.simulate(track, players=players, games=40_000)["seats"]]
    assert max(rates) - min(rates) < within


@pytest.mark.parametrize(
    ("track", "minutes", "hazards"), [("prologue", 17, 32), ("valstella", 37, 85), ("sahara", 78, 90)]
)
def test_the_report_has_no_finding(track, minutes, hazards, tmp_path):
    report = forge_json("simulate", track, "--report", "-o", tmp_path)
    assert report["report"]["findings"] == []
    assert report["minutes"]["value"] <= minutes
    assert len(forge.validate(track).setup.board.hazards) <= hazards
