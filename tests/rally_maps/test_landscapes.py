"""The four landscapes and a user's own, in every part of the kit."""

import re
from pathlib import Path

import pypdfium2
import pytest
import yaml
from click.testing import CliRunner
from odd_boards import ladder, rally_of
from scene_parts import named, texts

import forge
from forge.cli import main
from forge.diagnostics import InputError, UsageError
from forge.draw.icons import icon_set
from forge.draw.style import Style, load_theme, load_words
from forge.games.rally.printing import signs
from forge.games.rally.printing.board import board_art
from forge.games.rally.printing.board.pictures import landmark_picture
from forge.games.rally.track.landscapes.looks import styled
from forge.games.rally.track.landscapes.reading import OF_DUNES, bundled_file, bundled_landscape, read_landscape
from forge.games.rally.track.schema import LANDMARKS, LANDSCAPES
from forge.reading.yaml_file import read_yaml

MANUAL = (Path(__file__).parents[2] / "docs" / "landscapes.md").read_text("utf-8")
DESERT = re.compile(r"\b(dun[ae]s?|desert\w*|dünen\w*|wüste\w*)\b", re.I)
DUNES = {
    "forest": {"en": "Mud", "de": "Schlamm", "it": "Fango"},
    "mountain": {"en": "Scree", "de": "Geröllfeld", "it": "Pietraia"},
    "tundra": {"en": "Snowdrift", "de": "Schneewehe", "it": "Cumulo di neve"},
}


def forge_(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def sandy(**graph):
    track = ladder(rungs=4)
    track.graph |= {"stages": [{"route": ["b0", "b1", "b2", "b3"], "cps": ["b1"]}], **graph}
    return track


def style_in(landscape, language="en", **more):
    return styled(rally_of(sandy(landscape=str(landscape))), Style(load_words(language), **more))


def printed(folder, part):
    with pypdfium2.PdfDocument(folder / f"{part}.pdf") as pages:
        return " ".join(word for page in pages for word in page.get_textpage().get_text_range().split())


@pytest.mark.parametrize("name", LANDSCAPES)
def test_a_bundled_landscape_passes_the_checks_of_a_users(name):
    assert read_landscape(read_yaml(bundled_file(name)))[1] == []
    assert {"lake", "woods", "hills", "field", "town"} <= set(bundled_landscape(name).countries)


@pytest.mark.parametrize(("name", "language"), [("forest", "en"), ("mountain", "de"), ("tundra", "it")])
def test_board_roadbook_and_rules_agree_on_what_a_dune_is(name, language, tmp_path):
    parts = ("board", "roadbook", "rules", "aids")
    built = forge.build(sandy(), tmp_path, playtest=False, only=parts, lang=language, landscape=name)
    for part in parts:
        text = printed(built.folder, part)
        assert DESERT.findall(text) == []
        assert part == "aids" or DUNES[name][language].lower() in text.lower()


@pytest.mark.parametrize("language", ["en", "de", "it"])
@pytest.mark.parametrize("name", DUNES)
def test_no_printed_word_or_icon_is_left_of_the_desert(name, language):
    words = style_in(name, language).words
    keys = [key for key in words.texts if key.startswith("rally_") and not key.startswith("rally_elsewhere")]
    assert [key for key in keys if DESERT.search(words.texts[key].replace("{dune}", ""))] == []
    assert [key for key in keys if "[rally_dune]" in words.texts[key]] == []
    assert not any("“" in words.texts[key] or "„" in words.texts[key] for key in keys if key in OF_DUNES)


def test_a_landscape_changes_no_fingerprint_and_moves_no_dot():
    rallies = [rally_of(sandy(landscape=name)) for name in LANDSCAPES]
    assert len({(rally.fingerprint, rally.layout.fingerprint, *rally.layout.pos.items()) for rally in rallies}) == 1


def test_a_swapped_landmark_is_the_same_on_the_board_and_in_the_roadbook():
    style = style_in("forest", "de")
    assert landmark_picture("camel", style.theme) is landmark_picture("deer", style.theme)
    assert (signs.pictured("camel", style.theme), signs.landmark_name("camel", style.words)) == ("deer", "Hirsch")


def test_each_landmark_has_an_icon_and_a_name():
    assert [name for name in LANDMARKS if f"rally_{name}" not in icon_set()] == []
    for language in ("en", "de", "it"):
        assert len({load_words(language).texts[f"rally_signs.landmarks.{name}"] for name in LANDMARKS}) == len(
            LANDMARKS
        )


def test_a_themes_own_colour_wins_over_the_landscapes(tmp_path):
    (tmp_path / "theme.yaml").write_text('rally_board: {frame: "#ff00ff", ink: "#3b2618"}')
    theme = style_in("forest", theme=load_theme(str(tmp_path / "theme.yaml"))).theme
    assert (theme("rally_board.frame"), theme("rally_board.ink")) == ("#ff00ff", "#27301f")


def test_the_manuals_fifth_landscape(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", MANUAL[MANUAL.index("## A fifth") :], re.M | re.S)
    for file, (_, text) in zip(("volcanic.yaml", "volcano.svg"), blocks, strict=False):
        Path(file).write_text(text, "utf-8")
    new, build = (line.split()[2:] for line in blocks[2][1].splitlines())
    assert forge_(*new, "--no-mend").exit_code == forge_(*build, "--no-playtest", "--lang", "de").exit_code == 0
    assert forge.validate("island.yaml").passes(strict=True)
    assert "Pico" in printed(tmp_path / "out/island", "board")
    assert "Auf einem Feld „Lava“ setzt du 1 Runde aus" in printed(tmp_path / "out/island", "rules")
    assert DESERT.findall(printed(tmp_path / "out/island", "rules")) == []


@pytest.mark.parametrize("name", ["desert", "tundra"])
def test_an_unedited_template_is_the_landscape_itself(name, tmp_path):
    assert forge_("template", "landscape", tmp_path / "own.yaml", "--from", name).exit_code == 0
    own, bundled = (style_in(landscape, "it") for landscape in (tmp_path / "own.yaml", name))
    assert own.theme.colours == bundled.theme.colours
    assert [key for key, text in bundled.words.texts.items() if own.words.texts[key] != text] == []
    assert own.theme.landscape.model_dump(include={"countries", "dune"}) == bundled.theme.landscape.model_dump(
        include={"countries", "dune"}
    )


def test_renaming_the_dune_in_a_template_renames_it_in_the_rules(tmp_path):
    forge_("template", "landscape", file := tmp_path / "own.yaml", "--from", "forest")
    file.write_text(file.read_text("utf-8").replace("dune: Mud", "dune: Swamp"), "utf-8")
    assert "“Swamp”" in style_in(file).words("rally_options.dune_turns.says", count=2)


def test_a_landscape_from_another_folder_is_copied_beside_a_new_track(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/own.yaml").write_text("based_on: forest\nlandmarks: {camel: yak.svg}")
    (tmp_path / "art/yak.svg").write_text('<svg viewBox="0 0 4 3"><circle r="2"/></svg>')
    (tmp_path / "game").mkdir()
    track = tmp_path / "game/mine.yaml"
    assert forge_("new", "rally", track, "--from", "prologue", "--landscape", tmp_path / "art/own.yaml").exit_code == 0
    assert yaml.safe_load(track.read_bytes())["graph"]["landscape"] == "own.yaml"
    assert "Mud" in texts(named(board_art(rally_of(track), Style()), "legend"))


def test_a_generated_rally_has_its_landscapes_places(tmp_path):
    forge_("new", "rally", tmp_path / "a.yaml", "--landscape", "Tundra", "--dots", 80, "--no-mend")
    track, places = forge.load(tmp_path / "a.yaml"), bundled_landscape("tundra").places
    labels = [label for _, label in track.nodes(data="label") if label]
    assert track.graph["landscape"] == "tundra"
    assert labels
    assert all(label.startswith(tuple(places.names)) for label in labels)
    assert {landmark for _, landmark in track.nodes(data="landmark")} <= {*places.patterns, *places.unnamed}


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("based_on: jungle", "unknown-landscape", 1),
        ("colours:\n  rally_board: {frame: blue}", "bad-colour", 2),
        ("dune:\n  country: lava", "unknown-country", 2),
        ("cover:\n  - {pictures: [frr], apart: [9, 9]}", "unknown-picture", 2),
        ("cover:\n  - {pictures: [fir], apart: [0, 9]}", "bad-value", 2),
        ("landmarks:\n  yak: missing.png", "bad-image", 2),
        ("landmarks: {yak: ../secret.png}", "outside-root", 1),
        ("words:\n  en:\n    rally_signs.hazards.dun: Lava", "unknown-key", 3),
        ("- a list", "bad-value", 1),
    ],
)
def test_a_fault_in_a_landscape_is_told_at_its_place(text, code, line, tmp_path):
    (tmp_path / "own.yaml").write_text(text)
    forge.save(sandy(landscape=str(tmp_path / "own.yaml")), tmp_path / "track.yaml")
    [found] = [found for found in forge.validate(tmp_path / "track.yaml").diagnostics if found.severity == "error"]
    assert (found.code, Path(found.place.file).name, found.place.line) == (code, "own.yaml", line)


def test_a_misspelt_landscape_is_refused_with_the_right_name(tmp_path):
    [found] = [found for found in forge.validate(sandy(landscape="forrest")).diagnostics if found.severity == "error"]
    assert "'forest'" in found.hint
    with pytest.raises(UsageError, match="'tundra'"):
        forge.build(sandy(), tmp_path, playtest=False, landscape="tundre")


def test_every_bundled_kind_of_feature_is_drawn_in_every_landscape():
    landscapes = list(map(bundled_landscape, LANDSCAPES))
    kinds = {kind for landscape in landscapes for kind in landscape.countries}
    assert all(landscape.kind(kind) in landscape.countries for landscape in landscapes for kind in kinds)
    assert [landscape.kind("glacier") for landscape in landscapes] == ["salt", "lake", "glacier", "ice"]


def test_a_landscape_that_lacks_a_features_kind_is_refused(tmp_path):
    (tmp_path / "own.yaml").write_text("countries: {lava: {share: 1}}")
    features = [{"kind": kind, "outline": [[10, 10], [60, 10], [30, 35]]} for kind in ("lava", "lake")]
    track = sandy(landscape=str(tmp_path / "own.yaml"), features=features)
    with pytest.raises(InputError, match="no kind of feature 'lava'"):
        forge.build(track, tmp_path, playtest=False, landscape="forest")
