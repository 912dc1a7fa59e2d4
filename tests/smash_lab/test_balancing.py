"""Evening out the vehicles, and the options that tuning may try."""

from dataclasses import replace
from itertools import count

import pytest
from smash_files import loop
from smash_table import KART, standard
from track_files import checked, codes

import forge
from forge.games.smash import lab
from forge.games.smash.lab.evidence import EVEN_GAP
from forge.playtest.running import play

ROAD = [1, 1, 2, 3] * 3
TANK = {"id": "tank", "armour": 6}


def balanced(track):
    playable, seeds = checked(track).playable(), count(1)
    return lab.balance(
        playable.setup, lambda race, games: play(replace(playable, setup=race), games, next(seeds)).sample
    )


def gap(playable):
    sample = play(playable, 30_000, seed=77).sample
    rates = [found["win_rate"] for found in playable.game.play.figures(playable.setup, sample)["vehicles"]]
    return max(rates) - min(rates)


def test_the_proposal_is_a_variant_that_is_even_on_other_seeds():
    track = loop(ROAD, vehicles=[KART | {"origin": "original"}, TANK | {"origin": "original"}])
    race, more = balanced(track)
    assert more["balance"]["even"]
    assert [
        "house" if row["armour"] != old else "original" for row, old in zip(more["vehicles"], (3, 6), strict=True)
    ] == [row["origin"] for row in more["vehicles"]]
    track["graph"]["variants"] = {"fair": {"vehicles": more["vehicles"]}}
    fair = checked(track, variant="fair").playable()
    assert fair.setup.fingerprint == race.fingerprint
    assert gap(fair) < EVEN_GAP / 4 + 0.01 < gap(checked(track).playable())


@pytest.mark.parametrize(("vehicles", "keys"), [([KART], set()), ([KART, KART | {"id": "twin"}], {"balance"})])
def test_even_vehicles_are_left_alone(vehicles, keys):
    race, more = balanced(loop(ROAD, vehicles=vehicles))
    assert (set(more), [vehicle.row() for vehicle in race.vehicles]) == (keys, vehicles)


def test_an_ability_is_never_taken_away_nor_made_to_differ_from_the_designers_text():
    jet = {"id": "jet", "armour": 3, "start_boosts": 2, "text": "Starts with two boosts."}
    _, more = balanced(loop(ROAD, vehicles=[jet, *standard("vehicles", "muddy")]))
    new_jet, muddy = more["vehicles"]
    assert new_jet | {"armour": 3} == jet and muddy["amount"] > 2


def test_a_proposal_for_the_standard_vehicles_suits_a_deck_without_their_cards():
    track = loop(ROAD, pitstop_deck=[{"id": "tar_guns", "effect": "slow", "amount": 2, "count": 30}])
    track["graph"]["variants"] = {"fair": {"vehicles": balanced(track)[1]["vehicles"]}}
    assert codes(checked(track, variant="fair"), "error") == []


def test_scrapyards_fair_variant_evens_out_its_vehicles():
    usual = forge.validate("scrapyard").playable()
    assert gap(usual.choosing(variant="fair")) < EVEN_GAP / 4 + 0.01 < gap(usual) / 2


def test_each_dial_holds_its_default_and_keeps_scrapyard_sound():
    usual = forge.validate("scrapyard").playable()
    for name, values in lab.dials(usual.setup).items():
        assert getattr(usual.setup.rules, name) in values
        assert not any(list(usual.game.review(usual.choosing(rules={name: value}).setup)) for value in values)
