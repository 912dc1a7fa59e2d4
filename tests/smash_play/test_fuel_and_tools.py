"""The other pit-stop cards, and when each card may be played, with scripted dice."""

import pytest
from smash_table import AFTER, ATTACK, BEFORE, DRIFT, LATE, Table, pick, play, standard

from forge.games.smash.track.cards import TIMES, WEAPON_EFFECTS, Effect, When

MOMENTS = {
    "before_roll": {BEFORE},
    "movement": {AFTER},
    "after_roll": {AFTER, ATTACK, LATE},
    "before_or_after": {BEFORE, AFTER, ATTACK, LATE},
    "attack": {ATTACK},
    "rivals_turn": set(),
}


@pytest.mark.parametrize(("fuel", "adds"), [("turbo_petrol", 1), ("propane", 2), ("nitro", 3)])
def test_fuel_adds_to_this_move_only(fuel, adds):
    table = Table().give(fuel).turn([2], play(fuel))
    assert (table.at(), table.turn([1]).at()) == (f"m{2 + adds}", f"m{3 + adds}")


def test_a_co_driver_makes_this_turns_drift_free_and_optional():
    table = Table().place(boosts=2).give("co_driver", "co_driver").turn([1, 2], play("co_driver", BEFORE), DRIFT)
    assert (table.at(), table.cars[0].boosts) == ("m5", 2)
    assert table.place().turn([1], play("co_driver", BEFORE)).at() == "m1"
    assert table.turn([1], DRIFT, refused=1).at() == "m2"


@pytest.mark.parametrize(
    ("cards", "drifts", "dice", "space"), [(1, 0, [], "m8"), (1, 1, [2], "m8"), (2, 1, [], "m12"), (2, 0, [], "m8")]
)
def test_each_full_throttle_sets_one_die(cards, drifts, dice, space):
    table = Table().place(boosts=2).give(*["full_throttle"] * cards)
    assert table.turn(dice, *[play("full_throttle", BEFORE)] * cards, *[DRIFT] * drifts).at() == space


@pytest.mark.parametrize(("others", "after"), [(0, 2), (6, 8), (7, 8)])
def test_a_support_pack_leaves_the_hand_before_it_draws(others, after):
    table = Table().give("support_pack", *["turbo_petrol"] * others).turn([1], play("support_pack"))
    assert len(table.hand()) == after


def test_a_support_pack_cannot_draw_itself():
    table = Table(pitstop_deck=standard("pitstop", "support_pack", "recycler")).give("support_pack", "support_pack")
    table.discard("recycler").turn([1], play("support_pack"))
    assert (table.hand(), table.pile("discards")) == (["recycler", "support_pack"], {"support_pack": 1})


@pytest.mark.parametrize(
    ("search", "moment", "wanted", "other"),
    [
        ("toolbox", BEFORE, "gunsight", "nitro"),
        ("ammunition", ATTACK, "harpoon", "co_driver"),
        ("fuel_pump", BEFORE, "nitro", "rocket"),
    ],
)
def test_a_search_takes_any_card_of_its_type(search, moment, wanted, other):
    assert Table().give(search).turn([1], play(search, moment), pick(wanted)).hand() == [wanted]
    assert Table().give(search).turn([1], play(search, moment), pick(other), refused=1).hand() != [other]


def test_what_a_search_finds_can_be_played_at_once():
    assert Table().give("fuel_pump").turn([1], play("fuel_pump", BEFORE), pick("nitro"), play("nitro")).at() == "m4"


def test_a_search_looks_only_in_the_deck_and_never_remakes_it():
    table = Table(pitstop_deck=standard("pitstop", "fuel_pump", "nitro")).give("fuel_pump").discard("nitro", "nitro")
    table.turn([1], play("fuel_pump", BEFORE))
    assert (table.hand(), table.pile("stock"), table.pile("discards").total()) == ([], {}, 3)


def test_the_recycler_takes_any_discard_but_itself():
    table = Table().give("recycler").discard("nitro", "rocket").turn([1], play("recycler"), pick("rocket"))
    assert (table.hand(), table.pile("discards")) == (["rocket"], {"nitro": 1, "recycler": 1})
    assert Table().give("recycler").turn([1], play("recycler")).hand() == []


def moments_of(card, **graph):
    """Those of its owner's turn at which it leaves the hand. The first round has LATE in place of ATTACK."""
    table, found = Table(**graph), set()
    for moment in (BEFORE, AFTER, ATTACK, LATE):
        table.deal(1, 1 if moment == LATE else 2).give(card).rehearsal.turn(1, [], [play(card, moment)])
        found |= set() if table.rehearsal.wishes else {moment}
    return found


@pytest.mark.parametrize(
    ("card", "when"),
    [
        *((card, "movement") for card in ("turbo_petrol", "propane", "nitro")),
        *((card, "before_roll") for card in ("co_driver", "full_throttle", "fuel_pump")),
        *((card, "before_or_after") for card in ("support_pack", "toolbox", "recycler")),
        *((card, "after_roll") for card in ("gunsight", "ammunition")),
        ("energy_shield", "rivals_turn"),
    ],
)
def test_each_standard_card_is_played_at_its_time(card, when):
    assert moments_of(card) == MOMENTS[when]


@pytest.mark.parametrize("effect", [effect for effect in TIMES if effect not in WEAPON_EFFECTS])
def test_a_designers_card_is_played_at_its_time_if_it_can_work_then(effect):
    for when in When:
        deck = [{"id": "own", "effect": str(effect), "when": str(when)}]
        assert moments_of("own", pitstop_deck=deck) == (MOMENTS[when] if when in TIMES[effect] else set())


@pytest.mark.parametrize(("moment", "spaces"), [(BEFORE, ["m3", "m4"]), (AFTER, ["m3", "m4"]), (ATTACK, ["m1", "m4"])])
def test_fuel_that_is_played_after_the_move_adds_to_the_next(moment, spaces):
    deck = [{"id": "own", "effect": str(Effect.SPEED), "amount": 2, "when": "before_or_after"}]
    table = Table(pitstop_deck=deck).give("own")
    assert [table.turn([1], play("own", moment)).at(), table.turn([1]).at()] == spaces


@pytest.mark.parametrize("effect", ["free_drift", "set_die", "aim"])
def test_a_card_that_comes_too_late_does_nothing_in_the_next_turn(effect):
    deck = [{"id": "own", "effect": effect, "when": "before_or_after"}, *standard("pitstop", "tar_gun")]
    table = Table(pitstop_deck=deck).give("own", "tar_gun").turn([1], play("own", ATTACK))
    table.turn([1, 2], play("tar_gun", 1)).turn([1], DRIFT, refused=1)
    assert (table.at(), table.cars[1].pending) == ("m3", 0)
