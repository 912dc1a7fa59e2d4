"""The file stays the truth."""

import re

import pytest
from studio_server import Refused, Studio, Track

from forge.checking import bundled_tracks


def test_an_edit_changes_only_its_own_line(studio):
    track = studio.track("prologue")
    track.edit("set_node", node="mast", field="label", value="No: #1 <b>")
    (new,), (gone,) = track.changed_lines()
    assert new == gone.replace("}", ", label: 'No: #1 <b>'}")


def test_windows_line_ends_and_the_byte_order_mark_stay(studio):
    track = studio.track("\ufeff" + bundled_tracks()["prologue"].read_text("utf-8").replace("\n", "\r\n"))
    track.edit("add_node", pos=[120, 160])
    content = track.path.read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    assert content.count(b"\n") == content.count(b"\r\n") == track.original.count("\n") + 1


def test_a_bundled_track_is_copied_first(studio):
    original, state = bundled_tracks()["prologue"].read_bytes(), studio.get("track", track="prologue")
    values = {"track": "prologue", "revision": state["revision"], "kind": "set_name", "values": {"name": "Mine"}}
    assert [studio.post("edit", **values)["track"] for _ in range(2)] == ["my-prologue.yaml", "my-prologue-2.yaml"]
    assert (studio.folder / "my-prologue.yaml").read_bytes() == original.replace(b"name: Prologue", b"name: Mine")
    assert bundled_tracks()["prologue"].read_bytes() == original


def test_undo_and_redo_give_back_every_letter(studio):
    track = studio.track("prologue")
    track.edit("delete_node", node="well")
    edited = track.text
    assert track.change("travel", back=True)["redo"] == "Delete Hassi Beïda"
    assert track.text == track.original != edited
    track.change("travel", back=False)
    assert track.text == edited


def test_a_second_tab_cannot_overwrite_the_first(studio):
    first = studio.track("prologue")
    second = Track(studio, first.path)
    first.edit("set_name", name="First")
    with pytest.raises(Refused, match="409"):
        second.edit("set_name", name="Second")
    assert second.reload()["name"] == "First"


def test_an_editors_save_is_never_overwritten(studio):
    track = studio.track("prologue")
    track.path.write_text(track.original + "# A thought\n", "utf-8")
    with pytest.raises(Refused, match="409"):
        track.edit("set_name", name="Late")
    assert track.text.endswith("# A thought\n")


def test_an_editor_that_drops_the_last_edit_is_noticed_and_can_be_undone(studio):
    track = studio.track("prologue")
    track.edit("set_name", name="Ours")
    track.path.write_text(track.original + "# Theirs\n", "utf-8")
    assert track.reload()["overwritten"] == "Rename the track"
    assert track.change("travel", back=True)["name"] == "Ours"


def test_a_track_with_errors_is_drawn_and_can_be_mended(studio):
    track = studio.track("prologue")
    track.path.write_text(track.original.replace("route: [town, mast,", "route: [town,"), "utf-8")
    state = track.reload()
    assert (state["ok"], state["editable"], len(track.drawing["nodes"])) == (False, True, 14)
    assert {"town", "pump"} <= set(state["problems"][0]["spots"])
    assert track.edit("delete_stage", stage=0)["ok"]


def test_of_broken_yaml_the_sound_lines_are_drawn(studio):
    track = studio.track("prologue")
    track.path.write_text(track.original.replace("[122, 2]]}", "[122, 2}"), "utf-8")
    state = track.reload()
    assert (state["editable"], len(track.drawing["roads"])) == (False, 20)
    with pytest.raises(Refused, match="text editor"):
        track.edit("set_name", name="No")


def test_open_brackets_are_found_across_comments_and_each_other(studio):
    track = studio.track("prologue")
    track.path.write_text(re.sub(r"(?m)^( +(route|cps): .*)\]$", r"\1\n  # Why", track.original), "utf-8")
    assert (track.reload()["editable"], len(track.drawing["roads"])) == (False, 21)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[1, 2]",
        "graph: {game: rally}",
        "graph: {game: smash}\nnodes: []\nedges: []",
        "graph: {game: rally, stages: []}\nnodes: [{id: a}, {id: b, pos: [1, 1]}]\nedges: [{source: a, target: c}]",
        "graph: {game: smash, circuits: [{tiles: [x]}]}\nnodes: [{id: a, tile: y, pos: [1, 1]}, 7]\nedges: []",
    ],
)
def test_any_file_opens_with_its_errors(studio, text):
    assert studio.track(text).state["problems"][0]["severity"] == "error"


def test_killing_the_server_loses_no_saved_edit(tmp_path):
    with Studio(tmp_path) as own:
        track = own.track("prologue")
        track.edit("set_name", name="Kept")
        own.process.kill()
    assert track.changed_lines()[0] == ["name: Kept"]
    assert list(tmp_path.iterdir()) == [track.path]
