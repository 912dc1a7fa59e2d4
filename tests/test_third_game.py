"""A game in a folder of its own works with no edit elsewhere. tests/playtest/test_match.py plays it too."""

import json
import os
import shutil
import subprocess
import sys

import pypdf
import pytest
from track_files import PUDDLES, codes, forge_json, run_forge

import forge


@pytest.fixture(autouse=True)
def with_puddles(monkeypatch, tmp_path):
    monkeypatch.setenv("FORGE_GAMES", str(PUDDLES))
    monkeypatch.chdir(tmp_path)


def text_of(pdf):
    return " ".join(page.extract_text() for page in pypdf.PdfReader(pdf).pages)


def test_it_is_validated_with_places(tmp_path):
    assert forge_json("validate", "pond", "--strict")["game"] == "puddles"
    text = (PUDDLES / "tracks" / "pond.yaml").read_text()
    (tmp_path / "cut.yaml").write_text(text.replace("  - {source: g4, target: nest}\n", ""))
    found = forge.validate("cut.yaml").diagnostics
    assert [(d.code, "id: g" in d.place.source) for d in found] == [("dead-end", True)] * 3
    for old, new, code in [
        ("nest", "home", "no-ends"),
        ("[6, 1]", "[6, 0.1]", "too-close"),
        ("id: b,", "id: z,", "unknown-node"),
    ]:
        (tmp_path / "bad.yaml").write_text(text.replace(old, new))
        assert set(codes(forge.validate("bad.yaml"))) == {code}


def test_it_is_simulated_and_reported_on_under_its_own_options():
    usual, dry = (forge.simulate("pond", games=200, rules={"soak": soak}) for soak in (1, 0))
    assert dry["rounds"]["mean"] < usual["rounds"]["mean"] and dry["fingerprint"] != usual["fingerprint"]
    report = forge_json("simulate", "pond", "--games", 100, "--variant", "gentle", "--report")["report"]
    assert report["ladder"][-1]["win_rate"]["low"] > 0.25 and report["lead_changes"]["value"] > 0
    assert "bump: false" in text_of(report["file"])
    assert "Won by seat" in run_forge("replay", "pond").stdout


def test_it_is_printed_with_its_own_words_and_flag(tmp_path):
    """From a copy under another name, in a process of its own, as the flags are read when forge starts."""
    folder = shutil.copytree(PUDDLES, tmp_path / "games" / "ducks")
    track = folder / "tracks" / "pond.yaml"
    track.write_text(track.read_text().replace("game: puddles", "game: ducks"))
    flags = ["--stones", "numbered", "--rule", "soak=2", "--games", "50", "--box", "--lang", "de"]
    environment = os.environ | {"FORGE_GAMES": str(folder)}
    subprocess.run([sys.executable, "-m", "forge", "build", "pond", *flags], env=environment, check=True)
    assert {"Splash", "19"} <= set(text_of("out/pond/board.pdf").split())
    assert "miss your next 2 turns" in text_of("out/pond/kit-paper.pdf")


@pytest.mark.parametrize(
    "words",
    [
        "preview pond",
        "suggest pond",
        "new puddles new.yaml",
        "replay pond --draw",
        "validate pond --stage 1",
        "simulate pond --expert",
        "build pond --landscape forest",
    ],
)
def test_what_it_leaves_out_is_refused_plainly(words):
    assert "Error: " in run_forge(*words.split(), status=2).stderr


def test_a_copy_of_its_track_is_given_commands_that_it_has():
    assert "forge simulate new.yaml" in run_forge("new", "puddles", "new.yaml", "--from", "pond").stdout


def test_it_is_exported():
    board, *ducks = json.loads(forge.export_kit("pond", "tts", playtest=False).files[0].read_text())["ObjectStates"][:5]
    assert len(board["AttachedSnapPoints"]) == len(forge.load("pond"))
    assert len({(duck["Transform"]["posX"], duck["Transform"]["posZ"]) for duck in ducks}) == 1
