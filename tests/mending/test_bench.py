"""Stages played apart on patched tables must tell what the whole rally tells."""

import numpy as np
import pytest
from track_files import DATA

import forge
from forge.games.rally.mending.bench import Bench, Field
from forge.games.rally.mending.draft import CPS, HAZARDS, Draft
from forge.games.rally.mending.edits import edits
from forge.games.rally.track.schema import Hazard
from forge.track.editing import edited
from forge.workshop import Change, with_move

PROLOGUE = DATA / "released" / "prologue.yaml"
PLAN = with_move(
    (),
    [
        *(Change(HAZARDS, (f"town~mast:{dot}",), None, Hazard.DUNE) for dot in (3, 4, 5, 6)),
        Change(HAZARDS, ("mast~pump:3",), Hazard.WHEEL, None),
        Change(CPS, ("1", "pump"), "pump", "mast"),
    ],
)


def in_turn(work, items):
    return list(map(work, items))


@pytest.mark.parametrize("rules", [{}, {"start_order": "winner_last", "cp_penalty": 2}, {"stage_end": "after_round"}])
def test_rallies_put_together_are_won_as_those_played_whole(rules, tmp_path):
    rally, field = forge.validate(PROLOGUE, rules=rules).setup, Field(3, "tactical")
    (track := tmp_path / "changed.yaml").write_text(edited(PROLOGUE.read_text(), edits(Draft(rally, PLAN))))
    whole = forge.simulate(track, players=3, games=20_000, rules=rules)
    rates = np.array([seat["win_rate"] for seat in whole["seats"]])

    bench = Bench(rally, [field], seed=1)
    bench.settle(Draft(rally, ()), 1, 20_000, in_turn)
    assert np.abs(bench.settled[field].wins - rates).max() > 0.05
    assert bench.figures(Draft(rally, PLAN), field, 20_000).wins == pytest.approx(rates, abs=0.015)
    bench.settle(Draft(rally, PLAN), 1, 20_000, in_turn)
    assert bench.settled[field].wins == pytest.approx(rates, abs=0.015)
    assert bench.settled[field].turns.sum() == pytest.approx(whole["turns"] / 20_000, rel=0.01)


def test_an_odd_bot_wins_what_it_wins_over_all_seats():
    rally, field = forge.validate(PROLOGUE).setup, Field(3, "novice", "tactical")
    tables = [["tactical" if seat == odd else "novice" for seat in range(3)] for odd in range(3)]
    rates = [
        forge.simulate(PROLOGUE, players=3, bots=bots)["seats"][odd]["win_rate"] for odd, bots in enumerate(tables)
    ]
    bench = Bench(rally, [field], seed=1)
    bench.settle(Draft(rally, ()), 1, 30_000, in_turn)
    assert bench.settled[field].wins[0] == pytest.approx(np.mean(rates), abs=0.012)
