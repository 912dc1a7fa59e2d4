"""Mending a rally. The searches are short here: `benchmarks/mending.py` runs them in full."""

import codecs
import difflib
import json
import random
from xml.etree import ElementTree

import pytest
import yaml
from pypdf import PdfReader
from track_files import DATA, SALT_PAN, forge_json, run_forge

import forge
from forge.games.rally.mending import workshop
from forge.playtest.mending.pages import drawing
from forge.playtest.running import Progress

PROLOGUE = DATA / "released" / "prologue.yaml"
GENERATED = DATA / "released" / "generated-rally.yaml"


def gap(track, players=4, games=8000):
    rates = [seat["win_rate"] for seat in forge.simulate(track, players=players, games=games, seed=77)["seats"]]
    return max(rates) - min(rates)


def saved(text, folder, name="mended.yaml"):
    (path := folder / name).write_text(text, encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def mended():
    return forge.mend(PROLOGUE, players=(2, 4), within=14, games=6000)


def test_it_is_a_good_game_on_other_dice(mended, tmp_path):
    track = saved(mended.text(), tmp_path)
    assert mended.fair
    assert min(gap(PROLOGUE, 2), gap(PROLOGUE, 4)) > 0.45
    assert max(gap(track, 2), gap(track, 4)) < 0.15
    run_forge("validate", track, "--strict")
    before, after = (forge_json("simulate", each, "--games", 4000) for each in (PROLOGUE, track))
    assert after["minutes"]["value"] < 1.11 * before["minutes"]["value"]
    assert not after["stalled"]


def test_the_listed_changes_are_all_that_differs_in_the_game(mended, tmp_path):
    old, new = (forge.validate(track).setup for track in (PROLOGUE, saved(mended.text(), tmp_path)))
    hazards, cps = dict(old.board.hazards), {stage.name: set(stage.written.cps) for stage in old.stages}
    for change in mended.as_json()["changes"]:
        if change["kind"] == "remove_hazard":
            del hazards[change["dot"]]
        elif change["kind"] in ("add_hazard", "change_hazard"):
            assert (change["dot"] in hazards) == (change["kind"] == "change_hazard")
            hazards[change["dot"]] = change["hazard"]
        else:
            cps[change["stage"]] ^= {change[key] for key in ("from", "to", "cp") if key in change}
    assert new.board.hazards == hazards
    assert {stage.name: set(stage.written.cps) for stage in new.stages} == cps
    assert [stage.route for stage in new.stages] == [stage.route for stage in old.stages]


def test_only_the_lines_of_hazards_and_cps_change(mended):
    old, new = PROLOGUE.read_text(encoding="utf-8").splitlines(), mended.text().splitlines()
    assert len(old) == len(new)
    changed = [line for line in difflib.ndiff(old, new) if line.startswith("+ ")]
    assert changed
    assert all("cps:" in line or "{source:" in line or "hazard:" in line for line in changed)


def test_new_dunes_lie_in_fields(mended, tmp_path):
    board = forge.validate(saved(mended.text(), tmp_path)).setup.board
    laid = [c["dot"] for c in mended.as_json()["changes"] if c.get("hazard") == "dune" and c["kind"] != "remove_hazard"]
    assert laid
    assert all(any(board.hazards.get(beside) == "dune" for beside in board.dots[dot]) for dot in laid)


def test_any_choice_of_proposals_leaves_a_sound_track(mended, tmp_path):
    rng, count = random.Random(1), len(mended.proposals)
    assert mended.text([]) == PROLOGUE.read_text(encoding="utf-8")
    for _ in range(8):
        taken = rng.sample(range(count), rng.randint(1, count))
        assert forge.validate(saved(mended.text(taken), tmp_path)).passes(strict=True)


def test_a_gain_is_what_the_gap_loses_without_the_proposal(mended, tmp_path):
    best = max(range(len(mended.proposals)), key=lambda index: mended.proposals[index].gain)
    whole = saved(mended.text(), tmp_path)
    without = saved(mended.text(set(range(len(mended.proposals))) - {best}), tmp_path, "without.yaml")
    wider = sum(gap(without, players) - gap(whole, players) for players in (2, 4)) / 2
    assert wider > 0.05
    assert mended.proposals[best].gain == pytest.approx(wider, abs=0.04)


def test_proposals_name_the_stage_and_the_grid_square_and_no_id(mended):
    for proposal in mended.proposals:
        assert proposal.text.startswith(("Shakedown: ", "First Dunes: "))
        assert any(f"({column}{row})" in proposal.text for column in "ABCDE" for row in "1234")
        assert "~" not in proposal.text


def test_a_good_track_is_left_alone(mended, tmp_path):
    again = forge.mend(track := saved(mended.text(), tmp_path), players=(2, 4), within=14, games=6000)
    assert (again.fair, again.proposals, again.text()) == (True, [], track.read_text(encoding="utf-8"))


def test_one_seed_gives_one_result_on_any_number_of_threads(monkeypatch):
    monkeypatch.setattr(workshop, "_TURNS", 3_000_000)
    one, many = (forge.mend(SALT_PAN, players=3, games=500, jobs=jobs).as_json() for jobs in (1, 3))
    assert one["changes"]
    assert one == many


def test_keeping_the_board_changes_only_the_chosen_stage(tmp_path):
    flags = ("--keep-board", "--stage", 1, "--players", 4, "--games", 3000)
    found = forge_json("mend", GENERATED, "-o", track := tmp_path / "same-board.yaml", *flags)
    old, new = (forge.validate(each).setup for each in (GENERATED, track))
    assert new.board.fingerprint == old.board.fingerprint
    assert {change["stage"] for change in found["changes"]} == {old.stages[0].name}
    assert (new.stages[0].start, new.stages[0].finish) == (old.stages[0].start, old.stages[0].finish)
    assert [(stage.route, stage.cps) for stage in new.stages[1:]] == [(s.route, s.cps) for s in old.stages[1:]]
    assert found["after"][0]["seat_gap"]["high"] < found["before"][0]["seat_gap"]["low"]
    run_forge("validate", track, "--strict")


def test_what_cannot_be_made_good_is_said_so(tmp_path):
    result = run_forge("mend", PROLOGUE, "--change", "cps", "--stage", 2, "--players", 4, "--games", 1000)
    assert "not yet a good game for 4 players. Widest seat gap" in result.stdout
    assert "Wrote" not in result.stdout


class Impatient(Progress):
    left = 24

    def show(self, what, done, total):
        self.left -= "Looking" in what
        if not self.left:
            self.left = -1
            raise KeyboardInterrupt


def test_an_interrupted_search_gives_the_best_so_far(tmp_path):
    stopped = forge.mend(PROLOGUE, players=4, games=2000, progress=Impatient())
    assert stopped.stopped
    assert gap(saved(stopped.text(), tmp_path)) < 0.3


FORMS = {
    "windows.yaml": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "blocks.yaml": lambda text: yaml.dump(yaml.safe_load(text)).encode(),
    "data.json": lambda text: json.dumps(yaml.safe_load(text), indent=1).encode(),
}


@pytest.mark.parametrize("name", FORMS)
def test_each_form_of_file_gets_the_same_changes_and_keeps_its_form(name, tmp_path, monkeypatch):
    monkeypatch.setattr(workshop, "_TURNS", 2_000_000)
    (source := tmp_path / name).write_bytes(FORMS[name](PROLOGUE.read_text(encoding="utf-8")))
    for track, copy in ((PROLOGUE, "clean.yaml"), (source, f"mended-{name}")):
        run_forge("mend", track, "-o", tmp_path / copy, "--players", 2, "--games", 200)
    clean, other = (forge.validate(tmp_path / copy).setup for copy in ("clean.yaml", f"mended-{name}"))
    assert clean.fingerprint == other.fingerprint != forge.validate(PROLOGUE).setup.fingerprint
    assert (tmp_path / f"mended-{name}").read_bytes()[:4] == source.read_bytes()[:4]


def test_a_graph_is_mended_too(tmp_path, monkeypatch):
    monkeypatch.setattr(workshop, "_TURNS", 2_000_000)
    forge.mend(forge.load(PROLOGUE), players=2, games=200).save(track := tmp_path / "graph.yaml")
    assert gap(track, 2) < 0.3


def test_the_drawing_shows_both_maps_and_numbers_the_changes(mended, tmp_path):
    (path := tmp_path / "changes.pdf").write_bytes(drawing(mended, path))
    text = " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())
    assert text.count("1 · Shakedown") == 2
    assert all(proposal.text[:30] in text for proposal in mended.proposals)


def test_the_drawing_may_be_a_picture(mended, tmp_path):
    svg = ElementTree.fromstring(drawing(mended, tmp_path / "changes.svg"))
    assert svg.tag.endswith("svg")
    assert drawing(mended, tmp_path / "changes.png").startswith(b"\x89PNG")


def test_no_file_is_replaced_unasked(tmp_path):
    (mine := tmp_path / "mine.yaml").write_text("mine")
    assert "file-exists" in run_forge("mend", PROLOGUE, "-o", mine, status=1).stderr
    assert mine.read_text() == "mine"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--change", "hazard,rutes"], "Did you mean 'routes'?"),
        (["--change", "hazards", "--keep-board"], "need a new board"),
        (["--players", "1"], "from 2 to 8"),
        (["--players", "6-2"], "such as"),
        (["--stage", "Shakedwn"], "Did you mean 'Shakedown'?"),
        (["--circuit", "1"], "choose a stage"),
        (["--bots", "plain,tactical"], "one quick bot"),
        (["--within", "nan"], "3 to 50 points"),
        (["--draw", "map.gif"], ".pdf"),
        (["-o", "copy.json"], ".yaml"),
    ],
)
def test_a_wrong_flag_is_refused_at_once(flags, cause):
    assert cause in run_forge("mend", PROLOGUE, *flags, status=2).stderr


def test_a_new_rally_is_mended_unless_told_not_to_be(tmp_path):
    said = run_forge("new", "rally", fair := tmp_path / "fair.yaml", "--seed", 2).stdout
    run_forge("new", "rally", raw := tmp_path / "raw.yaml", "--seed", 2, "--no-mend")
    assert "Mended." in said
    assert gap(fair) < 0.2 < gap(raw)
    run_forge("validate", fair, "--strict")
