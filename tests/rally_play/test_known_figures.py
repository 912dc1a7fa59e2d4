"""Figures worked out apart from forge, and what is promised of the bots."""

import pytest
from rally_webs import SALT_PAN

import forge


@pytest.mark.parametrize(("stage", "rounds"), [(None, 15.567566742), ("Out", 9.470308907), ("Back", 6.097257835)])
def test_a_lone_driver_takes_the_rounds_of_the_markov_chain(stage, rounds):
    run = forge.simulate(SALT_PAN, games=200_000, players=1, bots=["plain"], stage=stage)
    assert run["rounds"]["mean"] == pytest.approx(rounds, abs=4 * run["rounds"]["sd"] / 200_000**0.5)


@pytest.mark.parametrize(
    ("bot", "rounds", "win_rates", "penalties"),
    [
        ("plain", 14.05, [0.603, 0.270, 0.097, 0.030], [17.8, 32.4, 41.6, 47.4]),
        ("eager", 15.25, [0.657, 0.195, 0.094, 0.053], [12.9, 29.4, 33.8, 36.5]),
    ],
)
def test_four_drivers_match_the_sampled_answers(bot, rounds, win_rates, penalties):
    run = forge.simulate(SALT_PAN, games=100_000, bots=[bot])
    assert run["stalled"] == 0
    assert run["rounds"]["mean"] == pytest.approx(rounds, abs=0.1)
    assert [seat["win_rate"] for seat in run["seats"]] == pytest.approx(win_rates, abs=0.01)
    assert [seat["mean_penalty"] for seat in run["seats"]] == pytest.approx(penalties, abs=0.35)


@pytest.mark.parametrize("seat", range(4))
def test_tactical_beats_a_plain_table_more_often_than_plain_or_eager_does(seat):
    def wins(bot):
        table = [bot if other == seat else "plain" for other in range(4)]
        return forge.simulate("sahara", games=3000, bots=table)["seats"][seat]

    assert wins("tactical")["low"] > max(wins("plain")["high"], wins("eager")["high"])


@pytest.mark.parametrize(("track", "shortest", "longest"), [("sahara", 60, 90), ("prologue", 12, 18)])
def test_the_bundled_rallies_last_as_promised(track, shortest, longest):
    run = forge.simulate(track, games=2000)
    assert run["stalled"] == 0
    assert shortest < run["minutes"]["value"] < longest
