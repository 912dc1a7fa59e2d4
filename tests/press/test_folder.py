"""Forge replaces only what it wrote, and leaves no files that disagree."""

import json
import shutil
from hashlib import sha256

import pytest
from press_kits import all_kinds, build, deck, face, texts
from track_files import OVAL, SALT_PAN, run_forge

from forge.diagnostics import InputError
from forge.draw.scene import Figure
from forge.export.pdf import figures_pdf
from forge.export.png import png_pages
from forge.export.svg import figure_svg
from forge.kit.folder import RECORD


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def quickly(track, out, *flags, status=0):
    return run_forge("build", track, "--no-playtest", "--players", 2, "-o", out, *flags, status=status)


@pytest.mark.parametrize("was_ours", [False, True])
def test_a_users_file_is_never_replaced(tmp_path, was_ours):
    if was_ours:
        build(tmp_path)
    (tmp_path / "rules.pdf").write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(InputError, match=r"file-in-the-way.*'rules.pdf'"):
        build(tmp_path, lang="de")
    assert contents(tmp_path) == before


def test_only_moves_away_what_no_longer_agrees_and_a_whole_build_clears_it(tmp_path):
    build(tmp_path)
    before, changed = contents(tmp_path), {**all_kinds(), "cards": deck(2), "tokens": deck(1)}
    assert build(tmp_path, only="cards").diagnostics == ()
    assert contents(tmp_path) == before
    [found] = build(tmp_path, changed, only="cards").diagnostics
    stale = ["box.pdf", "kit-card.pdf", "kit-paper.pdf", "tokens.pdf"]
    assert contents(tmp_path / "outdated") == {name: before[name] for name in stale}
    assert all(name in found.message and not (tmp_path / name).exists() for name in stale)
    assert contents(tmp_path)["board.pdf"] == before["board.pdf"]
    build(tmp_path, changed)
    assert not (tmp_path / "outdated").exists()


def test_a_board_on_other_paper_agrees_with_the_other_parts(tmp_path):
    build(tmp_path)
    build(tmp_path, only="board", paper="a3")
    assert sorted(contents(tmp_path / "outdated")) == ["kit-card.pdf", "kit-paper.pdf"]


def test_one_stage_gets_files_of_its_own_beside_the_whole_kit(tmp_path):
    quickly(SALT_PAN, tmp_path, "--only", "roadbook,scoresheet")
    before = contents(folder := tmp_path / "salt-pan")
    quickly(SALT_PAN, tmp_path, "--only", "roadbook", "--stage", 2)
    assert {name for name, content in contents(folder).items() if before.get(name) != content} == {
        RECORD,
        "roadbook-stage-2.pdf",
    }
    assert set(before) < set(contents(folder))
    run_forge("scoresheet", SALT_PAN, "-o", tmp_path, "--only", "scoresheet", "--rule", "overtaking=free")
    assert contents(folder)["scoresheet.pdf"] == before["scoresheet.pdf"]
    assert len(list(folder.glob("scoresheet-*.pdf"))) == 1


def test_a_folder_belongs_to_one_track_wherever_that_moves(tmp_path):
    for name in "ab":
        (tmp_path / name).mkdir()
        shutil.copy(OVAL, tmp_path / name / "own.yaml")
    quickly(tmp_path / "a" / "own.yaml", tmp_path, "--only", "scoresheet")
    for command in (("build", "--no-playtest"), ("preview",), ("scoresheet",)):
        assert "other-track" in run_forge(*command, tmp_path / "b" / "own.yaml", "-o", tmp_path, status=1).stderr
    shutil.rmtree(tmp_path / "a")
    quickly(tmp_path / "b" / "own.yaml", tmp_path, "--only", "scoresheet")


def test_a_preview_deletes_only_its_own_pages_and_outlives_a_build(tmp_path):
    (folder := tmp_path / "oval").mkdir()
    for number in (3, 4):
        (folder / f"preview-{number}.svg").write_text("mine")
    run_forge("preview", OVAL, "-o", tmp_path, "--format", "svg")
    build(folder, {"cards": deck(1)}, name="Oval", format="svg")
    assert len(list(folder.glob("preview*"))) == 4
    (folder / "preview.svg").write_text("edited")
    assert "file-in-the-way" in run_forge("preview", OVAL, "-o", tmp_path, "--format", "svg", status=1).stderr


def test_a_folder_of_the_first_release_goes_on_working(tmp_path):
    (folder := tmp_path / "oval").mkdir()
    figure = Figure(face("Old", 50, 50), 50, 50)
    pdf = figures_pdf([figure])
    old = {"preview.pdf": pdf, "preview.svg": figure_svg(figure), "preview.png": next(png_pages(pdf, 130))}
    for name, content in {**old, "scoresheet.pdf": b"old", "rules.pdf": b"old"}.items():
        (folder / name).write_bytes(content)
    entry = {"format": "pdf", "sha256": sha256(b"old").hexdigest()}
    (folder / RECORD).write_text(json.dumps({f"{p}.pdf": {"part": p, **entry} for p in ("scoresheet", "rules")}))
    quickly(OVAL, tmp_path, "--only", "scoresheet")
    assert "Oval" in texts(folder / "scoresheet.pdf")[0]
    assert contents(folder / "outdated") == {"rules.pdf": b"old"}
    for name, content in old.items():
        run_forge("preview", OVAL, "-o", tmp_path, "--format", name[-3:])
        assert (folder / name).read_bytes() != content


def test_a_killed_builds_draft_is_swept_away(tmp_path):
    for name in (".draft-x1_y2z3a/.old/rules.pdf", ".draft-chapter1/mine.docx"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text("")
    build(tmp_path, {"cards": deck(1)})
    assert [path.name for path in tmp_path.glob(".draft-*")] == [".draft-chapter1"]


@pytest.mark.parametrize("edit", [lambda text: "mine", lambda text: text.replace('"laps"', '"rounds"'), str])
def test_new_replaces_the_schema_only_if_nobody_has_edited_it(tmp_path, edit):
    ours = run_forge("schema").stdout
    (schema := tmp_path / "forge.schema.json").write_text(edit(ours), "utf-8")
    result = run_forge("new", "smash", tmp_path / "own.yaml", "--from", OVAL)
    assert schema.read_text("utf-8") == edit(ours)
    assert ("file-in-the-way" in result.stderr) == (edit is not str)
    assert ("forge.schema.json" in (tmp_path / "own.yaml").read_text("utf-8")) == (edit is str)
