"""Cards as data: joined effects, targets, sources that change the standard tables, and the files to start from."""

import pytest
from smash_files import as_csv, as_xlsx, check_with, loop, race_of
from track_files import checked, codes, run_forge

import forge
from forge.checking import check
from forge.games.smash.track.cards import BREAKDOWN_EFFECTS, TIMES, Effect, deck_size

COSTS = [1, 2, 2, 2]
STANDARD = race_of(loop(COSTS))


def with_card(key="pitstop_deck", **row):
    return checked(loop(COSTS, **{key: ["standard", {"id": "own", **row}]}))


def fingerprint(**graph):
    return race_of(loop(COSTS, **graph)).fingerprint


@pytest.mark.parametrize(
    "row",
    [
        {"effect": "speed 3 + lose_boost 1"},
        {"effect": ["speed 3", "lose_boost 1"]},
        {"effect": " Speed +3+Lose boost "},
        {"effect": "speed: 3 + lose-boost 1"},
        {"effect": "speed + lose_boost", "amount": 3},
        {"effect": "speed 3 + lose_boost", "amount": 3},
    ],
)
def test_joined_effects_as_people_write_them(row):
    result = with_card(**row)
    card = result.setup.pitstop_deck[-1]
    assert (codes(result), card.acts) == ([], (("speed", 3), ("lose_boost", 1)))
    assert (card.type, card.when, card.fired) == ("fuel", "movement", False)


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ({"effect": "slow 1 + discard 1"}, ("weapon", "attack", True)),
        ({"effect": "discard 1 + draw 2"}, ("tool", "before_or_after", False)),
        ({"effect": "discard", "type": "weapon"}, ("weapon", "attack", True)),
        ({"effect": "lose_boost", "targets": "all"}, ("weapon", "attack", True)),
        ({"effect": "mine + speed 1"}, ("weapon", "attack", False)),
        ({"effect": "shield 1 + draw 1"}, ("tool", "rivals_turn", False)),
        ({"effect": "draw 1 + search", "finds": "fuel"}, ("tool", "before_or_after", False)),
    ],
)
def test_type_and_time_follow_from_the_first_effect(row, expected):
    result = with_card(**row)
    card = result.setup.pitstop_deck[-1]
    assert (codes(result), (card.type, card.when, card.fired)) == ([], expected)


@pytest.mark.parametrize(
    ("row", "code"),
    [
        *(({"effect": text}, "bad-value") for text in ("speed 3 +", "speed -2", "speed 1.5", "speed 2, draw 1", 7)),
        ({"effect": "speed 1001"}, "bad-value"),
        ({"effect": "speed 0000000001001"}, "bad-value"),
        ({"effect": " + ".join(["draw"] * 7)}, "bad-value"),
        ({"effect": [{"speed": 3}]}, "bad-value"),
        ({"effect": "speed 3", "amount": 2}, "bad-value"),
        ({"effect": "free_drift + set_die 7"}, "bad-value"),
        ({"effect": "slow", "targets": "everyone"}, "bad-value"),
        ({"effect": "speed + turret"}, "wrong-deck"),
        ({"effect": "speed + slow"}, "effects-clash"),
        ({"effect": "draw + shield"}, "effects-clash"),
        ({"effect": "shield + shield"}, "effects-clash"),
        ({"effect": "shield + discard", "type": "weapon"}, "effects-clash"),
        ({"effect": "speed + free_drift"}, "effect-too-late"),
        ({"effect": "free_drift + discard", "type": "weapon"}, "effect-too-late"),
        ({"effect": "speed", "targets": "all"}, "ignored-attribute"),
        ({"effect": "mine 2"}, "ignored-attribute"),
        ({"count": 3}, "missing-attribute"),
    ],
)
def test_a_card_that_would_not_work_as_written_is_reported(row, code):
    assert codes(with_card(**row)) == [code]


@pytest.mark.parametrize("effect", ["slow + shield", "shield + slow"])
def test_no_hint_sends_a_shield_and_a_weapon_round_in_a_circle(effect):
    assert [found.hint for found in with_card(effect=effect).diagnostics] == ["Make two cards of it."]


def test_targets_on_a_card_that_harms_its_player_are_told_how_to_aim_it():
    row = {"effect": "draw + lose_boost", "targets": "leader"}
    (found,) = with_card(**row).diagnostics
    assert "'type: weapon'" in found.hint
    assert with_card(**row, type="weapon").setup.pitstop_deck[-1].targets == "leader"


@pytest.mark.parametrize("row", [{"id": "toolbox", "effect": "draw"}, {"id": "tar_gun", "effect": "mine"}])
def test_a_row_is_not_blamed_for_a_key_that_an_earlier_one_gave(row):
    assert codes(checked(loop(COSTS, pitstop_deck=["standard", row]))) == []


@pytest.mark.parametrize(
    ("key", "earlier", "later", "expected"),
    [
        ("pitstop_deck", {"effect": "speed 2"}, {"amount": 5}, ["outdated-text"]),
        ("pitstop_deck", {"effect": "slow"}, {"targets": "all"}, ["outdated-text"]),
        ("pitstop_deck", {"effect": "speed 2"}, {"amount": 5, "text": "Five."}, []),
        ("pitstop_deck", {"effect": "speed 2"}, {"effect": "speed 2", "count": 5}, []),
        ("vehicles", {"armour": 3, "start_boosts": 2}, {"start_boosts": 1}, ["outdated-text"]),
        ("vehicles", {"armour": 3}, {"armour": 4}, []),
    ],
)
def test_a_text_that_a_later_row_makes_untrue_is_reported(key, earlier, later, expected):
    rows = [{"id": "own", "text": "Two.", **earlier}, "standard", {"id": "own", **later}]
    assert codes(checked(loop(COSTS, **{key: rows}))) == expected


def test_a_card_that_only_harms_its_player_gets_a_note():
    assert codes(with_card(effect="discard 2"), "note") == ["card-backfires"]


@pytest.mark.parametrize(
    ("key", "row", "allowed"),
    [
        ("pitstop_deck", {"effect": "turet"}, TIMES),
        ("breakdown_deck", {"effect": "slow + shiled"}, BREAKDOWN_EFFECTS),
        ("breakdown_deck", {"effect": "mine"}, BREAKDOWN_EFFECTS),
        ("vehicles", {"armour": 3, "start_card": "what"}, TIMES),
        ("vehicles", {"armour": 3, "ignores": "what"}, BREAKDOWN_EFFECTS),
    ],
)
def test_a_hint_names_only_the_effects_that_the_deck_allows(key, row, allowed):
    (found,) = with_card(key, **row).diagnostics
    assert set(found.hint.replace(",", " ").replace(".", " ").split()) & set(Effect) == set(allowed)


WINTER = [
    ["id", "effect", "amount", "count"],
    ["ice", "slow 2 + discard", None, 3],
    ["nitro", None, 4],
    ["siphon", *[None] * 2, 0],
]


@pytest.mark.parametrize("name", ["winter.csv", "winter.xlsx"])
def test_an_expansion_adds_changes_and_takes_out(name, tmp_path):
    content = as_csv(WINTER).encode() if name.endswith("csv") else as_xlsx(deck=WINTER)
    result = check_with(tmp_path, {name: content}, pitstop_deck=["Standard", name, {"id": "nitro", "count": 5}])
    cards = {card.id: card for card in result.setup.pitstop_deck}
    assert (codes(result), deck_size(result.setup.pitstop_deck)) == ([], 55 + 3 - 2 + 3)
    assert (cards["nitro"].acts, cards["nitro"].sources) == ((("speed", 4),), ("standard", name, ""))
    assert (cards["ice"].place.line, cards["nitro"].at) == (2, ("graph", "pitstop_deck", 2))


@pytest.mark.parametrize(
    ("earlier", "later", "acts"),
    [
        ({"effect": "speed 3 + draw 2"}, {"amount": 1}, (("speed", 1), ("draw", 2))),
        ({"effect": "speed", "amount": 3}, {"effect": "speed 1 + draw"}, (("speed", 1), ("draw", 1))),
        ({"effect": "speed", "amount": 3}, {"effect": "slow"}, (("slow", 3),)),
    ],
)
def test_the_later_amount_counts_wherever_it_is_written(earlier, later, acts):
    result = checked(loop(COSTS, pitstop_deck=[{"id": "own", **earlier}, "standard", {"id": "own", **later}]))
    assert (codes(result), result.setup.pitstop_deck[0].acts) == ([], acts)


def test_vehicles_and_a_variants_vehicles_take_sources_too():
    changes = ["standard", {"id": "muddy", "amount": 4}, {"id": "sturdy", "count": 0}, {"id": "van", "armour": 5}]
    track = checked(loop(COSTS, vehicles=changes, variants={"same": {"vehicles": changes}})).playable()
    vehicles = {vehicle.id: vehicle for vehicle in track.setup.vehicles}
    assert (len(vehicles), "sturdy" in vehicles, vehicles["muddy"].card, vehicles["muddy"].amount) == (
        8,
        False,
        "tar_gun",
        4,
    )
    assert track.choosing(variant="same").setup.vehicles == track.setup.vehicles


def test_a_slip_in_a_changed_id_names_the_card():
    (found,) = checked(loop(COSTS, pitstop_deck=["standard", {"id": "nitor", "count": 0}])).diagnostics
    assert (found.code, "'nitro'" in found.hint) == ("missing-attribute", True)


def test_a_decks_file_may_name_sources_but_not_itself_nor_any_outside(tmp_path):
    def found(text):
        return check_with(tmp_path, {"sub/a.yaml": text, "sub/b.csv": b"id,count\nnitro,9"}, pitstop_deck="sub/a.yaml")

    assert deck_size(found(b"[standard, b.csv]").playable().setup.pitstop_deck) == 62
    assert codes(found(b"[a.yaml]")) == ["too-many-sources"]
    assert codes(found(b"[standard, ../../b.csv]")) == ["outside-root"]
    assert codes(check_with(tmp_path, {}, pitstop_deck=["standard", "../b.csv"])) == ["outside-root"]
    (gone,) = check_with(tmp_path, {}, pitstop_deck=["standard", "gone.csv"]).diagnostics
    assert (gone.code, gone.place.source.strip()) == ("unreadable-file", "- gone.csv")


def test_the_fingerprint_follows_the_cards_and_not_how_they_are_written():
    assert (
        fingerprint(pitstop_deck=["standard"], breakdown_deck="standard", vehicles=["standard"]) == STANDARD.fingerprint
    )
    assert fingerprint(pitstop_deck=["standard", {"id": "nitro", "effect": "speed 3"}]) == STANDARD.fingerprint
    own = {"id": "own", "effect": "speed"}
    assert fingerprint(pitstop_deck=[own, "standard", {"id": "own", "count": 0}]) == STANDARD.fingerprint
    changes = [{}, {"targets": "all"}, {"targets": "leader"}, *({"effect": f"knock_back + slow {n}"} for n in (1, 2))]
    assert len({fingerprint(pitstop_deck=["standard", {"id": "rocket", **change}]) for change in changes}) == 5


def test_an_expansion_is_loaded_and_saved_whole(tmp_path):
    deck = ["standard", "winter.csv", {"id": "flare", "effect": ["slow 1", "draw 1"], "targets": "leader"}]
    before = check_with(tmp_path, {"winter.csv": as_csv(WINTER).encode()}, pitstop_deck=deck)
    forge.save(forge.load(tmp_path / "track.yaml"), tmp_path / "copy.yaml")
    assert check(tmp_path / "copy.yaml").setup.pitstop_deck == before.setup.pitstop_deck


@pytest.mark.parametrize("extension", ["yaml", "csv", "XLSX"])
def test_the_templates_are_the_standard_tables(extension, tmp_path):
    keys = {"deck": "pitstop_deck", "breakdowns": "breakdown_deck", "vehicles": "vehicles"}
    for kind in keys:
        run_forge("template", kind, tmp_path / f"{kind}.{extension}")
    result = check_with(tmp_path, {}, **{key: f"{kind}.{extension}" for kind, key in keys.items()})
    assert not result.diagnostics
    assert all(getattr(result.setup, key) == getattr(STANDARD, key) for key in keys.values())
