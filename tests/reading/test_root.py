"""A track names files only under its root, and finds them as Windows would."""

import ntpath
import os

import pytest
import yaml
from PIL import Image
from smash_files import loop
from track_files import codes, forge_json, run_forge, salt_pan

import forge
from forge.reading.root import relative_path
from forge.track.named_files import saves

DECK = "id,effect,count,image\nhush,speed,20,{}\n"


@pytest.fixture
def home(tmp_path):
    """The track's folder, and private files beside it."""
    (tmp_path / "home" / "decks").mkdir(parents=True)
    (tmp_path / "private.csv").write_text(DECK.format(""))
    (tmp_path / "private.yaml").write_text("hush: [")
    for file in ("private.png", "home/Art.PNG"):
        Image.new("RGB", (600, 400)).save(tmp_path / file)
    (tmp_path / "home/decks/leaky.csv").write_text(DECK.format("../../private.png"))
    (tmp_path / "home/decks/sound.csv").write_text(DECK.format("..\\art.png"))
    (tmp_path / "home/link.csv").symlink_to(tmp_path / "private.csv")
    (tmp_path / "home/up").symlink_to(tmp_path)
    return tmp_path / "home"


def track(home, data=None, **graph):
    (home / "track.yaml").write_text(yaml.safe_dump(data or loop([1, 2, 2, 2], **graph)))
    return home / "track.yaml"


OUTSIDE = [
    {"pitstop_deck": "../private.csv"},
    {"pitstop_deck": "..\\private.yaml"},
    {"pitstop_deck": "../missing.csv"},
    {"pitstop_deck": "link.csv"},
    {"pitstop_deck": "LINK.csv"},
    {"breakdown_deck": "up/private.yaml"},
    {"pitstop_deck": "decks/leaky.csv"},
    {"variants": {"odd": {"vehicles": "../private.yaml"}}},
    {"vehicles": [{"id": "van", "armour": 3, "image": "../private.png"}]},
    {"logo": "../private.png"},
]


@pytest.mark.parametrize("graph", OUTSIDE, ids=str)
def test_a_file_outside_is_refused_and_nothing_of_it_shown(graph, home):
    said = run_forge("validate", track(home, **graph), status=1).output
    assert codes(forge.validate(home / "track.yaml")) == ["outside-root"]
    assert "--root" in said
    assert "hush: [" not in said
    with pytest.raises(forge.InputError, match="outside-root"):
        forge.load(home / "track.yaml")


def test_an_absolute_path_is_judged_by_where_it_leads(home):
    assert codes(forge.validate(track(home, pitstop_deck=str(home.parent / "private.csv")))) == ["outside-root"]
    assert forge.validate(track(home, pitstop_deck=str(home / "decks/sound.csv"))).ok


@pytest.mark.parametrize("key", ["landscape", "background", "landmark"])
def test_a_rally_names_nothing_outside(key, home):
    data, background = salt_pan(), {"image": "../private.png", "corners": [[0, 0], [9, 9]]}
    holder = data["nodes"][0] if key == "landmark" else data["graph"]
    holder[key] = {"landscape": "../private.yaml", "background": background, "landmark": "../private.png"}[key]
    assert codes(forge.validate(track(home, data))) == ["outside-root"]


def test_a_wider_root_and_a_graph_may_name_it(home):
    path = track(home, pitstop_deck="decks/leaky.csv")
    assert forge_json("validate", path, "--root", home.parent)["ok"]
    assert forge.validate(forge.load(path, root=home.parent)).ok
    with pytest.raises(forge.UsageError):
        forge.validate(path, root=home / "nowhere")


def test_a_name_is_found_in_any_letter_case(home):
    (card,) = forge.validate(track(home, pitstop_deck="Decks/SOUND.csv")).playable().setup.pitstop_deck
    assert card.image.samefile(home / "Art.PNG")


def test_a_copy_takes_its_files_along_and_replaces_none(home, tmp_path):
    path = track(home, pitstop_deck="decks/sound.csv")
    run_forge("new", "smash", tmp_path / "copy/mine.yaml", "--from", path)
    assert forge.validate(tmp_path / "copy/mine.yaml").ok
    (tmp_path / "copy/decks/sound.csv").write_text("mine")
    assert "file-exists" in run_forge("new", "smash", tmp_path / "copy/more.yaml", "--from", path, status=1).output
    assert (tmp_path / "copy/decks/sound.csv").read_text() == "mine"


def test_watching_sees_a_named_file_saved_in_another_letter_case(home, monkeypatch):
    watched = []

    def watch(*folders, **_):
        watched.append(set(folders))
        yield from [set(), {(1, "other.csv")}, {(1, str(home / "decks/SOUND.CSV"))}]
        raise TimeoutError

    monkeypatch.setattr("watchfiles.watch", watch)
    files = {home / "track.yaml"}
    changes = saves(files)
    next(changes)
    files.add(home / "decks/sound.csv")
    next(changes), next(changes)
    assert watched == [{home}, {home, home / "decks"}]
    with pytest.raises(TimeoutError):
        next(changes)


def test_a_file_on_another_drive_keeps_its_whole_path(monkeypatch, tmp_path):
    monkeypatch.setattr(os.path, "relpath", lambda *_: ntpath.relpath("D:\\deck.csv", "C:\\tracks"))
    assert relative_path(tmp_path / "deck.csv", tmp_path) == (tmp_path / "deck.csv").as_posix()
