"""The commands, as users and their scripts meet them."""

import json
import queue
import subprocess
import sys
import threading

import jsonschema
import pytest
import yaml
from track_files import DATA, OVAL, SALT_PAN, forge_json, run_forge

import forge
from forge.checking import bundled_tracks
from forge.cli import main

RALLY_PARTS = {"board", "roadbook", "bordkarte", "marshal", "pieces", "scoresheet", "rules", "kit-paper", "kit-card"}
SMASH_PARTS = {"tiles", "cards", "drivers", "pieces", "scoresheet", "rules", "kit-paper", "kit-card"}


def stems(folder):
    return {path.stem for path in folder.glob("*.pdf")}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("command", main.commands)
def test_each_commands_help_has_an_example(command):
    assert f"\n    forge {command}" in run_forge(command, "--help").stdout


def test_version_and_list():
    assert forge.__version__ in run_forge("--version").stdout
    assert [json.loads(line)["track"] for line in run_forge("list", "--json").stdout.splitlines()] == [
        *bundled_tracks()
    ]
    assert "Rallye Raid" in run_forge("list").stdout


@pytest.mark.parametrize(
    ("words", "unused"),
    [(["--help"], "networkx"), (["validate", "sahara", "scrapyard"], "reportlab"), (["scoresheet", "sahara"], "numba")],
)
def test_a_command_imports_only_what_it_needs(words, unused, tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "forge", *words]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in imported
    assert imported.isdisjoint({"numba", unused})


def test_strict_fails_on_a_warning_and_json_has_a_line_a_track(tmp_path):
    track = tmp_path / "track.yaml"
    track.write_text(SALT_PAN.read_text().replace("steps: 4", "steps: 4, weight: 1"))
    run_forge("validate", track)
    lines = run_forge("validate", OVAL, track, "--strict", "--json", status=1).stdout.splitlines()
    assert [json.loads(line)["ok"] for line in lines] == [True, False]


def test_a_plain_build_prints_both_kits(tmp_path):
    shown = run_forge("build", "-o", tmp_path).stdout
    assert stems(tmp_path / "sahara") >= RALLY_PARTS
    assert stems(tmp_path / "scrapyard") >= SMASH_PARTS
    assert shown.count("2,000 games") == shown.count("minutes at") == shown.count("Win rate") == 2


def test_only_asks_each_game_for_the_parts_that_it_has(tmp_path):
    run_forge("build", "-o", tmp_path, "--only", "bordkarte,drivers", "--no-playtest")
    assert [stems(tmp_path / track) for track in ("sahara", "scrapyard")] == [{"bordkarte"}, {"drivers"}]
    run_forge("build", "-o", tmp_path, "--only", "sleeves", "--no-playtest", status=2)


def test_a_track_with_errors_leaves_the_last_kit(tmp_path):
    track = tmp_path / "track.yaml"
    track.write_text(SALT_PAN.read_text())
    run_forge("build", track, "-o", tmp_path, "--only", "roadbook")
    before = contents(tmp_path / "track")
    for old, new in (("gate, fork, well", "gate, well"), ("name: Out", "name: 砂漠")):
        track.write_text(SALT_PAN.read_text().replace(old, new), "utf-8")
        assert "error[" in run_forge("build", track, "-o", tmp_path, status=1).stderr
        assert contents(tmp_path / "track") == before


def test_stalls_stop_a_build_and_name_the_game_to_replay(tmp_path):
    stalling = "--rule", "dune_turns=5000", "--players", 2
    refusal = run_forge("build", SALT_PAN, "-o", tmp_path, *stalling, status=1).stderr
    assert "error[stalled]" in refusal
    assert "on stage 'Back'" in refusal
    assert list(tmp_path.iterdir()) == []
    command = refusal.partition("forge replay")[2].splitlines()[0].split()
    assert forge_json("replay", *command)["stages"][-1]["points"] is None


def test_a_few_stalls_are_a_warning(tmp_path):
    """A game stalls only if both drivers roll low, and so land on a dune for good."""
    track = tmp_path / "track.yaml"
    track.write_text(
        "graph: {game: rally, stages: [{route: [a, b]}], rules: {dune_turns: 5000, overtaking: free}}\n"
        "nodes: [{id: a, pos: [0, 0]}, {id: b, pos: [1, 0]}]\n"
        "edges: [{source: a, target: b, steps: 12, hazards: {2: dune, 3: dune}}]\n"
    )
    assert 0 < forge_json("simulate", track, "--games", 2000, "--players", 2)["stalled"] <= 20
    assert "warning[stalled]" in run_forge("build", track, "-o", tmp_path, "--only", "bordkarte", "--players", 2).stderr


def test_a_folder_that_cannot_be_made_is_an_error(tmp_path):
    (tmp_path / "file").touch()
    run_forge("scoresheet", SALT_PAN, "-o", tmp_path / "file" / "out", status=1)


@pytest.mark.parametrize(("game", "bundled"), [("rally", "prologue"), ("smash", "scrapyard")])
def test_new_never_replaces_a_track_unasked(game, bundled, tmp_path):
    track = tmp_path / "mine.yaml"
    run_forge("new", game, track, "--seed", 3, "--no-mend")
    generated = track.read_text()
    run_forge("validate", track, "--strict")
    run_forge("new", game, track, "--from", bundled, status=1)
    assert track.read_text() == generated
    run_forge("new", game, track, "--from", bundled, "--force")
    assert forge.validate(track).setup.fingerprint == forge.validate(bundled).setup.fingerprint
    schema = json.loads((tmp_path / generated.splitlines()[0].partition("$schema=")[2]).read_text())
    jsonschema.validate(json.loads(json.dumps(yaml.safe_load(generated))), schema)


def test_the_schema_takes_sound_tracks_and_refuses_a_faulty_one():
    def valid(path):
        return validator.is_valid(json.loads(json.dumps(yaml.safe_load(path.read_bytes()))))

    schema = json.loads(run_forge("schema").stdout)
    validator = jsonschema.validators.validator_for(schema)(schema)
    assert all(map(valid, [SALT_PAN, OVAL, *bundled_tracks().values()]))
    assert not valid(DATA / "faulty" / "values.yaml")


def test_suggested_stages_paste_into_the_track(tmp_path):
    track = tmp_path / "mine.yaml"
    run_forge("new", "rally", track, "--from", "sahara")
    stage = run_forge("suggest", track, "--count", 1, "--games", 100).stdout
    track.write_text(track.read_text().replace("  stages:\n", f"  stages:\n{stage}"))
    assert len(forge_json("validate", track, "--strict")["stages"]) == len(forge.validate("sahara").setup.stages) + 1


@pytest.mark.parametrize("kind", ["pdf", "svg", "png"])
def test_preview_draws_a_track_with_errors(kind, tmp_path):
    run_forge("preview", DATA / "faulty" / "routes.yaml", "-o", tmp_path, "--format", kind, status=1)
    assert (tmp_path / "routes" / f"preview.{kind}").stat().st_size > 1000


def test_watch_redraws_and_survives_a_half_typed_file(tmp_path):
    track, drawn = tmp_path / "track.yaml", tmp_path / "out" / "track" / "preview.pdf"
    track.write_text(SALT_PAN.read_text())
    command = [sys.executable, "-u", "-m", "forge", "preview", track, "--watch"]
    lines = queue.Queue()

    def wait_for(words):
        while words not in lines.get(timeout=60):
            pass

    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as watcher:
        threading.Thread(target=lambda: [lines.put(line) for line in watcher.stdout], daemon=True).start()
        try:
            wait_for("Watching")
            first = drawn.read_bytes()
            track.write_text("graph: {game: rally, stages: [")
            wait_for("error[syntax]")
            assert drawn.read_bytes() == first
            track.write_text(SALT_PAN.read_text().replace("steps: 4", "steps: 3"))
            wait_for("Drew")
            assert drawn.read_bytes() != first
        finally:
            watcher.kill()


@pytest.mark.parametrize(
    "command", [["build"], ["scoresheet"], ["simulate", "--report", "--games", 50], ["replay", "--draw"]]
)
def test_a_letter_that_cannot_be_printed_is_shown_in_the_file(command, tmp_path):
    track = tmp_path / "track.yaml"
    track.write_text(SALT_PAN.read_text().replace("name: Back", "name: 帰り"), "utf-8")
    refusal = run_forge(*command, track, "-o", tmp_path, status=1).stderr
    assert "error[missing-letter]" in refusal
    assert "- name: 帰り" in refusal


@pytest.fixture
def misread(tmp_path):
    (tmp_path / "deck.csv").write_bytes("id;effect;count;name\npush;speed;16;Ускорение\n".encode("cp1251"))
    track = tmp_path / "oval.yaml"
    track.write_text(OVAL.read_text().replace("pitstop_deck: []", "pitstop_deck: deck.csv"))
    return track


@pytest.mark.parametrize("command", [["build"], ["export", "--to", "mpc"]])
def test_a_tracks_warnings_reach_whoever_prints_it(command, misread, tmp_path):
    ran = run_forge(*command, misread, "--only", "cards", "--players", 2, "--no-playtest", "-o", tmp_path, "--json")
    assert json.loads(ran.stdout)["diagnostics"][0]["code"] == "not-unicode"
    assert ran.stderr.count("not-unicode") == 1


def test_a_tracks_warnings_are_shown_beside_its_figures(misread):
    assert "not-unicode" in run_forge("simulate", misread, "--players", 2, "--games", 10, "--jobs", 1).stderr
