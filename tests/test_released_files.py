"""What users stored with 0.1.0 opens whole, under the fingerprints that are printed on their kits."""

import json

import pypdf
import pytest
import yaml
from track_files import DATA, forge_json

import forge
from forge.draw.overrides import dotted, leaves
from forge.draw.style import load_theme, load_words

RELEASED = DATA / "released"
KITS = json.loads((RELEASED / "fingerprints.json").read_text())
OLD_SMASH = {"weapons_per_turn": 1}
"""The options that give the game as 0.1.0 played it."""


def as_released(track, rules=None, **choice):
    smash = forge.load(RELEASED / track).graph["game"] == "smash"
    return forge.validate(RELEASED / track, rules=(OLD_SMASH if smash else {}) | (rules or {}), **choice)


def entries(name):
    return {dotted(at): value for at, value in leaves(yaml.load((RELEASED / name).read_bytes(), yaml.BaseLoader))}


@pytest.mark.parametrize("kit", KITS, ids=lambda kit: f"{kit['track']} {kit['choice']}")
def test_a_track_keeps_its_fingerprint_and_its_board(kit):
    found = as_released(kit["track"], **kit["choice"]).as_json()
    assert found["ok"], found["diagnostics"]
    assert found["fingerprint"] == kit["fingerprint"]
    assert {key: found["board"][key] for key in kit.get("board", ())} == kit.get("board", {})


@pytest.mark.parametrize("kind", ["csv", "xlsx", "yaml"])
def test_a_deck_keeps_what_no_fingerprint_covers(kind):
    race = as_released(f"oval-{kind}.yaml").playable().setup
    nitro, glue = race.pitstop_deck[:2]
    assert (nitro.name, nitro.image, nitro.origin) == ("Velocità", RELEASED / "nitro.png", "house")
    assert (glue.name, glue.text, glue.icon) == ("Klebefalle", "Größe zählt; immer.", "tar_gun")
    assert [vehicle.name for vehicle in race.vehicles] == ["Kart", "", "", ""]


@pytest.mark.parametrize(
    ("track", "file", "games", "first_seat", "minutes"),
    [("prologue", "results-prologue.csv", 3, 1 / 3, 25), ("scrapyard", "results-scrapyard.xlsx", 4, 1 / 2, 60)],
)
def test_results_keep_every_game(track, file, games, first_seat, minutes):
    rules = [f"--rule={name}={value}" for name, value in OLD_SMASH.items() if track == "scrapyard"]
    found = forge_json("results", RELEASED / f"{track}.yaml", RELEASED / file, "--games", 200, "--jobs", 1, *rules)
    real = {row["figure"]: row["real"]["value"] for row in found["tables"][0]["figures"]}
    assert found["games"] == games
    assert (real["Seat 1 wins"], real["Minutes"]) == pytest.approx((first_seat, minutes), abs=0.001)


def test_a_whole_language_keeps_each_text_that_is_still_printed():
    words, english = load_words(RELEASED / "language.yaml"), load_words()
    kept = {key: text for key, text in entries("language.yaml").items() if key in english.texts}
    assert words.language == "de"
    assert len(kept) > 500
    assert [key for key in kept if key not in words.texts] == []
    assert words("rally_roadbook.title") == kept["rally_roadbook.title"]


def test_a_stored_german_file_gets_german_for_what_came_later():
    words, german = load_words(RELEASED / "language.yaml"), load_words("de")
    assert "common.update.title" not in entries("language.yaml")
    assert words("common.update.title") == german("common.update.title") != load_words()("common.update.title")


def test_a_whole_theme_keeps_each_colour_that_is_still_printed():
    theme = load_theme(RELEASED / "theme.yaml")
    kept = {key: colour for key, colour in entries("theme.yaml").items() if key in load_theme().colours}
    assert len(kept) > 100
    assert {key: theme(key) for key in kept} == kept


@pytest.mark.parametrize(("track", "word"), [("prologue.yaml", "Etappe"), ("oval-xlsx.yaml", "Panne")])
def test_a_kit_prints_in_a_stored_language_and_theme(track, word, tmp_path):
    look = {"lang": str(RELEASED / "language.yaml"), "theme": str(RELEASED / "theme.yaml")}
    forge.build(RELEASED / track, tmp_path, playtest=False, players=2, **look)
    (rules,) = tmp_path.glob("*/rules.pdf")
    assert word in "".join(page.extract_text() for page in pypdf.PdfReader(rules).pages)


def test_a_stored_language_follows_renames_and_prints_no_rule_that_has_changed():
    words, stored = load_words(RELEASED / "language.yaml"), entries("language.yaml")
    assert words("smash_rules.rulings") == stored["smash_rules.boxes.rulings"]
    assert stored["smash_rules.setup.ramp"] not in words.texts.values()
    assert [(found.code, found.severity) for found in words.warnings] == [("unused-entries", "note")]
