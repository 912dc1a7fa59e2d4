"""What `validate --strict` passes prints, and what a build refuses it refuses in the same words."""

import json

import pytest
import yaml
from track_files import OVAL, SALT_PAN, run_forge

import forge
from forge.files import TRACKS
from forge.kit.kit import Kit
from forge.kit.order import Order
from forge.kit.proofreading import ROOMY


def name(track, text):
    track["graph"]["name"] = text


def labels(track, text):
    for node in track["nodes"]:
        node["label"] = text


def stage(track, text):
    track["graph"]["stages"][0]["name"] = text


def note(track, text):
    first = track["graph"]["stages"][0]
    first["notes"] = {first["route"][0]: text}


def feature(track, text):
    track["graph"]["features"] = [{"kind": "tower", "pos": track["nodes"][0]["pos"], "label": text}]


def variant(track, text):
    track["graph"]["variants"] = {text: {"laps" if track["graph"]["game"] == "smash" else "chips": 2}}


def cards(track, text):
    track["graph"]["pitstop_deck"] = [{"id": e, "name": text, "effect": e, "count": 18} for e in ("speed", "slow")]
    track["graph"]["breakdown_deck"] = [{"id": "gun", "name": text, "effect": "turret"}]
    track["graph"]["vehicles"] = [{"id": "van", "name": text, "armour": 3}]


def card_text(track, text):
    track["graph"]["pitstop_deck"] = [{"id": "own", "text": text, "effect": "speed", "count": 36}]


def circuit(track, text):
    track["graph"]["circuits"][0]["name"] = text


FIELDS = {
    SALT_PAN: (name, labels, stage, note, feature, variant),
    OVAL: (name, variant, cards, card_text),
    TRACKS / "scrapyard.yaml": (circuit,),
}


def written(folder, path, fields, text):
    track = yaml.safe_load(path.read_bytes())
    for field in fields:
        field(track, text)
    (folder / "own.yaml").write_text(yaml.safe_dump(track))
    return folder / "own.yaml"


@pytest.mark.parametrize("path", FIELDS, ids=lambda path: path.stem)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_part_has_room_for_the_longest_name_that_is_not_tried(tmp_path, path, paper):
    kit = Kit(forge.validate(written(tmp_path, path, FIELDS[path], ROOMY), players=8).playable(), Order(paper))
    assert "box" in kit.drawn() and kit.problems() == []


@pytest.mark.parametrize(
    ("path", "field", "text", "code"),
    [
        *((path, field, "Gate 門", "missing-letter") for path, fields in FIELDS.items() for field in fields),
        *((SALT_PAN, field, "WOW WOW. " * 550, "text-overflow") for field in (name, stage, note)),
        *((OVAL, field, "Far too long. " * 80, "text-overflow") for field in (name, cards, card_text)),
    ],
    ids=lambda value: getattr(value, "stem", None) or getattr(value, "__name__", None) or value[:8],
)
def test_strict_refuses_what_a_build_would(tmp_path, path, field, text, code):
    track = written(tmp_path, path, [field], text)
    run_forge("validate", track)
    found = json.loads(run_forge("validate", track, "--strict", "--json", status=1).stdout)["diagnostics"]
    assert code in {each["code"] for each in found if each["severity"] == "error"}


def test_a_translation_is_read_too_and_tried_in_its_language(tmp_path):
    def translated(track, text):
        note(track, "Mind the gate")
        track["graph"]["translations"] = {"de": {"Mind the gate": text}}

    track = written(tmp_path, SALT_PAN, [translated], "Tor 門")
    assert "missing-letter" in [found.code for found in forge.validate(track, strict=True).diagnostics]
    written(tmp_path, SALT_PAN, [translated], "WOW WOW. " * 550)
    assert "text-overflow" not in run_forge("validate", track, "--strict").stdout
    assert "text-overflow" in run_forge("validate", track, "--strict", "--lang", "de", status=1).stdout
