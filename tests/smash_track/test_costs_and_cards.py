"""Costs and cards are judged by the rules and decks in force."""

import pytest
from smash_files import loop
from track_files import checked, codes

BARE = {"pitstop_deck": [], "breakdown_deck": []}
FUEL = {"id": "fuel", "effect": "speed", "amount": 3, "count": 20}
GUN = {"id": "gun", "effect": "slow", "count": 20}


@pytest.mark.parametrize(
    ("most", "mark", "graph"),
    [
        (12, [], BARE),  # a drift takes both boosts
        (14, ["accelerator"], BARE),
        (13, [], BARE | {"rules": {"drift_cost": 1}}),
        (8, [], BARE | {"rules": {"drift_cost": 3}}),
        (7, ["no_turbo"], BARE | {"rules": {"drift_cost": 3}}),  # from the space before, with both boosts
        (6, [], BARE | {"rules": {"boost_limit": 0}}),
        (18, [], BARE | {"pitstop_deck": [FUEL]}),
        (15, [], BARE | {"pitstop_deck": [FUEL], "rules": {"cards_per_turn": 1}}),
        (22, [], BARE | {"pitstop_deck": [FUEL], "vehicles": [{"id": "a", "armour": 3, "card": "fuel", "amount": 5}]}),
        (14, [], BARE | {"pitstop_deck": [{"id": "mate", "effect": "free_drift", "count": 20}]}),
        (20, [], {}),  # a drift, both Nitros and a Push Start
    ],
)
def test_a_cost_is_refused_only_past_the_best_move(most, mark, graph):
    def errors(cost):
        return codes(checked(loop([1, 1, 1, 1, 1, cost, 1], marks={1: ["pit"], 2: ["pit"], 4: mark}, **graph)), "error")

    assert (errors(most), errors(most + 1)) == ([], ["cost-unpayable"])


@pytest.mark.parametrize(("safe", "mark", "graph"), [(6, [], BARE), (12, ["accelerator"], BARE), (8, [], {})])
def test_a_cost_that_an_empty_car_cannot_pay_is_a_warning(safe, mark, graph):
    def found(cost):
        return codes(checked(loop([1, 1, 1, cost, 1], marks={2: mark}, **graph)))

    assert (found(safe), found(safe + 1)) == ([], ["cost-strands-cars"])


def test_a_dear_shortcut_strands_nobody():
    assert codes(checked(loop([1, *[4] * 11], [(2, [11], 7)]))) == []


def test_a_mine_is_a_cost_too_if_the_deck_has_one():
    assert codes(checked(loop([1, 2, 2, 2]), rules={"mine_cost": 30})) == ["cost-unpayable"]
    assert codes(checked(loop([1, 2, 2, 2], pitstop_deck=[GUN]), rules={"mine_cost": 30})) == []


@pytest.mark.parametrize(("cost", "found"), [(5, []), (6, ["shortcut-saves-nothing"])])
def test_a_shortcut_must_cost_less_than_the_line_it_leaves(cost, found):
    assert codes(checked(loop([1, *[2] * 11], [(2, [cost], 6)]))) == found


@pytest.mark.parametrize(("ramp", "found"), [(False, []), (True, ["shortcut-saves-nothing"])])
def test_a_dead_end_is_weighed_only_when_the_ramp_opens_it(ramp, found):
    assert codes(checked(loop([1, *[5] * 11], [(2, [5, 5], None)], ramp=ramp))) == found


@pytest.mark.parametrize(
    ("count", "choice", "found"),
    [
        (16, {}, []),
        (15, {}, ["too-few-cards"]),
        (16, {"players": 5}, ["too-few-cards"]),
        (12, {"rules": {"hand_limit": 3}}, []),
        (0, {}, []),
    ],
)
def test_the_deck_must_last_for_the_deal(count, choice, found):
    assert codes(checked(loop([1, 2, 2, 2], pitstop_deck=[GUN | {"count": count}]), **choice)) == found


@pytest.mark.parametrize(
    ("card", "beside", "dead"),
    [
        ({"effect": "free_drift", "when": "after_roll"}, GUN, True),
        ({"effect": "free_drift", "when": "before_or_after"}, GUN, False),
        ({"effect": "shield", "amount": 3}, GUN, True),
        ({"effect": "shield", "amount": 2}, GUN, False),
        ({"effect": "shield"}, FUEL, True),
        ({"effect": "search", "finds": "weapon"}, FUEL, True),
        ({"effect": "search", "finds": "weapon"}, GUN, False),
    ],
)
def test_a_card_that_can_never_be_played_gets_a_note(card, beside, dead):
    result = checked(loop([1, 2, 2, 2], pitstop_deck=[beside, {"id": "odd", **card}]))
    assert result.passes(strict=True)
    notes = [found.message for found in result.diagnostics if found.code == "card-never-played"]
    assert ["'odd'" in message for message in notes] == dead * [True]


def test_rules_that_allow_no_card_get_one_note():
    assert codes(checked(loop([1, 2, 2, 2]), rules={"cards_per_turn": 0}), "note") == ["card-never-played"]


def test_limits():
    assert codes(checked(loop([1, 2, 2, 2], pitstop_deck=[GUN | {"count": 5000}]))) == []
    assert codes(checked(loop([1, 2, 2, 2], pitstop_deck=[GUN | {"count": 5001}]))) == ["too-many-cards"]
    assert codes(checked(loop([1] * 600))) == ["board-too-large"]
    assert codes(checked(loop([1] * 20_001) | {"edges": []})) == ["too-many-spaces"]


@pytest.mark.parametrize(("pits", "most"), [((), 6), ((1,), 7), ((1, 2), 12)])
def test_on_lap_1_a_car_has_only_the_boosts_of_the_pit_stops_passed(pits, most):
    def codes_for(cost):
        track = loop([1, 1, 1, cost, 1, 1], marks={pit: ["pit"] for pit in pits}, **BARE)
        track["graph"]["vehicles"] = [{"id": "kart", "armour": 3}]
        return codes(checked(track), "error")

    assert (codes_for(most), codes_for(most + 1)) == ([], ["cost-unpayable"])


def test_standard_vehicles_whose_cards_are_gone_get_a_note():
    assert "ability-lost" in codes(checked(loop([1, 2, 2, 2], pitstop_deck=[GUN])), "note")
    assert "ability-lost" not in codes(checked(loop([1, 2, 2, 2])), "note")
