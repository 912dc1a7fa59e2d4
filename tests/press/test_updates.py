"""--since prints what has changed, and nothing else."""

import json
from dataclasses import replace

import pytest
import yaml
from press_kits import NAVY, all_kinds, build, deck, labels, pieces, playable, poster, texts
from track_files import OVAL, SALT_PAN, run_forge

import forge
from forge.diagnostics import InputError
from forge.draw.scene import Path, group
from forge.draw.shapes import circle, polygon
from forge.geometry import Box
from forge.kit.order import Order
from forge.kit.updates import print_update
from forge.press.piece import Part, Whole


def updated(folder, parts, since="kit-paper.pdf", **order):
    printed, update = print_update(playable(parts), folder / since, folder, Order(**order))
    changes = {kind: [(c["part"], c["piece"], c["count"]) for c in own] for kind, own in update.as_json().items()}
    return [file.path.name for file in printed.files], {kind: own for kind, own in changes.items() if own}


def oval(folder, name, cards):
    track = yaml.safe_load(OVAL.read_bytes())
    track["graph"]["pitstop_deck"] = [{"effect": "speed", "count": 6, **card} for card in cards]
    (folder / name).write_text(yaml.safe_dump(track))
    return folder / name


def test_changed_cards_take_one_sheet_and_the_kit_stays(tmp_path):
    old = oval(tmp_path, "old.yaml", [{"id": "a", "count": 20}, {"id": "b", "count": 2}, {"id": "c"}, {"id": "d"}])
    cards = [{"id": "a", "count": 21}, {"id": "b", "count": 2, "amount": 5}, {"id": "d", "count": 4}]
    new = oval(tmp_path, "new.yaml", [*cards, {"id": "e", "name": "=Echo", "count": 1}])
    result = run_forge("build", new, "--since", old, "--only", "cards", "--no-playtest", "--json", "-o", tmp_path)
    update = {k: [(c["piece"], c["count"]) for c in own] for k, own in json.loads(result.stdout)["update"].items()}
    assert update == {
        "added": [("pitstop-a", 1), ("pitstop-e", 1)],
        "replaced": [("pitstop-b", 2)],
        "removed": [("pitstop-d", 2), ("pitstop-c", 6)],
    }
    assert [path.name for path in (tmp_path / "new").glob("*.pdf")] == ["update-card.pdf"]
    front, _ = texts(tmp_path / "new" / "update-card.pdf")
    assert "=Echo" in front and "Take out" in front


@pytest.mark.parametrize("since", ["kit-paper.pdf", "kit-card.pdf", "."])
def test_either_job_stands_for_the_whole_kit(tmp_path, since):
    build(tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.glob("*.pdf")}
    parts = {**all_kinds(), "cards": deck(12)}
    del parts["score"]
    assert updated(tmp_path, parts, since) == (
        ["update-card.pdf"],
        {"added": [("cards", "p11", 1)], "removed": [("score", "p0", 1)]},
    )
    assert updated(tmp_path, parts, "update-card.pdf") == ([], {})
    assert {path: path.read_bytes() for path in tmp_path.glob("*.pdf")} == before


def test_a_parts_pdf_speaks_for_that_part_alone(tmp_path):
    build(tmp_path, only="cards")
    assert updated(tmp_path, {**all_kinds(), "cards": deck(10)}, "cards.pdf") == (
        [],
        {"removed": [("cards", "p10", 1)]},
    )


def test_one_board_sheet_is_printed_again_with_its_old_seams(tmp_path):
    build(tmp_path, {"board": poster()})
    [board] = poster().content
    marked = replace(board, front=group(board.front, Path(circle(400, 300, 3), NAVY)))
    marked = replace(marked, whole=(Whole(Box(245, 0, 10, 10), 20),))
    assert updated(tmp_path, {"board": replace(poster(), content=(marked,))}) == (
        ["update-paper.pdf"],
        {"replaced": [("board", "sheet-4", 1)]},
    )
    listed, sheet = texts(tmp_path / "update-paper.pdf")
    assert "Swap 1 × Board Sheet 4" in listed and "Sheet 4 of 4" in sheet


def test_a_page_on_a_two_sided_sheet_brings_its_other_side(tmp_path):
    pages = list(pieces(4, 190, 250, backs=False))
    build(tmp_path, {"book": Part("Book", "", tuple(pages), sets=2)}, two_sided=True)
    pages[3] = replace(pages[3], front=group(pages[3].front, Path(circle(9, 9, 3), NAVY)))
    updated(tmp_path, {"book": Part("Book", "", tuple(pages), sets=2)}, two_sided=True)
    found = labels(tmp_path / "update-paper.pdf")
    assert {text: [label.page for label in found.get(text, [])] for text in ("F1", "F2", "F3")} == {
        "F1": [],
        "F2": [2, 4],
        "F3": [3, 5],
    }


def test_a_new_code_alone_changes_no_page(tmp_path):
    rules = {"overtaking": "free"}
    old = forge.build(SALT_PAN, tmp_path, playtest=False, only="roadbook").files[0]
    built = forge.build(SALT_PAN, tmp_path, playtest=False, only="roadbook", since=old, rules=rules)
    assert (built.files, [found.code for found in built.diagnostics]) == ([], ["new-code"])


def test_another_pdf_is_refused(tmp_path):
    build(tmp_path)
    (tmp_path / "broken.pdf").write_bytes(b"%PDF-1.7 and no more")
    for name in ("calibration.pdf", "broken.pdf"):
        with pytest.raises(InputError, match="not-a-kit"):
            updated(tmp_path, all_kinds(), name)


def test_an_expansion_prints_alone_but_a_new_rule_brings_its_pages(tmp_path):
    old = oval(tmp_path, "old.yaml", [{"id": "a", "count": 20}])
    new = oval(tmp_path, "new.yaml", [{"id": "a", "count": 20}, {"id": "ice", "amount": 3}])
    built = forge.build(new, tmp_path, playtest=False, since=old)
    assert [path.name for path in built.files] == ["update-card.pdf"]
    assert "expansion" in [found.code for found in built.diagnostics]
    later = forge.build(new, tmp_path, playtest=False, since=built.files[0], only="rules")
    assert {change.part for change in later.update.replaced} == {"rules"}
    new.write_text(new.read_text().replace("graph:\n", "graph:\n  variants: {long: {laps: 5}}\n"))
    assert "rules" in {change.part for change in forge.build(new, tmp_path, playtest=False, since=old).update.replaced}


@pytest.mark.parametrize(
    ("corners", "sheets"),
    [
        ([(9, 9), (490, 9), (490, 370), (9, 370)], []),
        ([(490, 370), (9, 370), (9, 9), (490, 9)], []),
        ([(9, 9), (490, 9), (490, 370), (9, 370), (9, 300), (30, 290), (9, 280)], [1, 3]),
    ],
)
def test_a_shape_over_all_sheets_changes_only_those_that_its_new_edges_touch(tmp_path, corners, sheets):
    def board(points):
        [piece] = poster().content
        lake = Path(polygon(points), NAVY)
        return {"board": replace(poster(), content=(replace(piece, front=group(piece.front, lake)),))}

    build(tmp_path, board([(9, 9), (490, 9), (490, 370), (9, 370)]))
    replaced = updated(tmp_path, board(corners))[1].get("replaced", [])
    assert replaced == [("board", f"sheet-{number}", 1) for number in sheets]


def test_a_kit_of_the_other_game_is_refused(tmp_path):
    [old] = forge.build(OVAL, tmp_path, playtest=False, only="scoresheet").files
    for since in (old, OVAL):
        with pytest.raises(forge.UsageError, match="Smash"):
            forge.build(SALT_PAN, tmp_path, playtest=False, only="scoresheet", since=since)


def test_one_stage_is_never_swapped_for_a_whole_rally(tmp_path):
    [whole] = forge.build(SALT_PAN, tmp_path, playtest=False, only="bordkarte").files
    with pytest.raises(forge.UsageError, match="Leave out --stage"):
        forge.build(SALT_PAN, tmp_path, playtest=False, only="bordkarte", since=whole, stage=2)
    assert forge.build(SALT_PAN, tmp_path, playtest=False, only="bordkarte", since=SALT_PAN, stage=2).files == []


def test_a_deck_that_both_tracks_read_is_owned_up_to(tmp_path):
    (tmp_path / "deck.csv").write_text("id,effect,count\na,speed,20\n")
    for name in ("old.yaml", "new.yaml"):
        track = yaml.safe_load(OVAL.read_bytes())
        track["graph"]["pitstop_deck"] = "deck.csv"
        (tmp_path / name).write_text(yaml.safe_dump(track))
    built = forge.build(tmp_path / "new.yaml", tmp_path, playtest=False, only="cards", since=tmp_path / "old.yaml")
    assert [(found.code, "deck.csv" in found.message) for found in built.diagnostics] == [("same-file", True)]
