"""Real games, typed into the CSV that `forge scoresheet` writes."""

import csv
import io

import openpyxl
import pytest
from track_files import SALT_PAN, forge_json, run_forge

import forge

OURS = forge.validate(SALT_PAN).setup.fingerprint
HEADER = ["fingerprint", "game", "date", "stage", "seat 1 points", "seat 2 points", "minutes", "remarks"]
ROWS = [
    [OURS, 1, "3.2.2026", "Out", 0, 12, 6.5, "Jörg got lost; twice"],
    [OURS, 1, "", "Back", 7, 0, 5, ""],
    [OURS, 2, "", "Out", 9, 0, 7, ""],
    [OURS, 2, "", "Back", 0, 9, 6, ""],
]


def as_csv(rows, separator=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(out)
    return out.getvalue()


def results(tmp_path, content, *flags, name="games.csv", track=SALT_PAN, status=0):
    (tmp_path / name).write_bytes(content)
    return forge_json("results", track, tmp_path / name, "--games", 1000, *flags, status=status)


def figures(found):
    return {figure["figure"]: figure for figure in found["tables"][0]["figures"]}


def test_wins_minutes_and_points_with_wide_intervals(tmp_path):
    found = results(tmp_path, as_csv([HEADER, *ROWS]))
    shown = figures(found)
    assert (found["games"], found["tables"][0]["players"], found["tables"][0]["small_sample"]) == (2, 2, True)
    assert shown["Seat 1 wins"]["real"]["value"] == 0.75
    assert shown["Seat 1 wins"]["real"]["low"] < 0.25
    assert shown["Minutes"]["real"]["value"] == 12.25
    assert shown["Seat 2 points"]["real"]["value"] == 10.5
    assert not any(figure["differs"] for figure in shown.values())


def test_many_games_can_differ_from_the_bots(tmp_path):
    rows = [[OURS, game, "", stage, 9, 0] for game in range(20) for stage in ("Out", "Back")]
    assert figures(results(tmp_path, as_csv([HEADER, *rows])))["Seat 2 wins"]["differs"]


GERMAN = [[str(cell).replace("6.5", "6,5") for cell in row] for row in ROWS]
SAVED = {
    "german excel.csv": as_csv([HEADER, *GERMAN], ";", "cp1252"),
    "unicode text.txt": as_csv([HEADER, *ROWS], "\t", "utf-16"),
    "title.csv": as_csv([["Club night"], [], [name.upper() for name in HEADER], ROWS[0], [""] * 8, *ROWS[1:]]),
    "typed once.csv": as_csv([HEADER, ROWS[0], ["", "", *ROWS[1][2:]], *ROWS[2:]]),
    "sorted by stage.csv": as_csv([HEADER, *sorted(ROWS, key=lambda row: row[3])]),
    "clock.csv": as_csv([HEADER, [*ROWS[0][:6], "0:06:30", ROWS[0][7]], [*ROWS[1][:6], "5 min"], *ROWS[2:]]),
    "workbook.xlsx": as_xlsx([HEADER, *ROWS]),
}


@pytest.mark.parametrize("name", SAVED)
def test_as_any_spreadsheet_saves_it(name, tmp_path):
    assert results(tmp_path, SAVED[name], name=name) == results(tmp_path, as_csv([HEADER, *ROWS]))


def test_other_revisions_and_unfinished_games_are_kept_apart(tmp_path):
    alone = forge.validate(SALT_PAN, stage="Back").setup.fingerprint
    more = [[alone, 3, "", "Back", 0, 5], ["ABCDEF", 4, "", "Out", 0, 5], [OURS, 5, "", "Out", 0, 5]]
    found = results(tmp_path, as_csv([HEADER, *ROWS, *more]))
    assert (found["games"], found["set_aside"]) == (2, {alone: 1, "ABCDEF": 1})
    assert [problem["code"] for problem in found["diagnostics"]] == ["unfinished-game", *["other-revision"] * 2]
    assert "--stage 'Back'" in found["diagnostics"][1]["hint"]


def test_every_bad_cell_is_named(tmp_path):
    rows = [HEADER, [OURS, 1, "", "Out", "none", 3, "12:30"], [OURS, 1, "", "Back", 2, "", 5]]
    found = results(tmp_path, as_csv(rows), status=1)["diagnostics"]
    assert [(problem["line"], problem["column"]) for problem in found] == [(2, 5), (3, 6), (2, 7)]


@pytest.mark.parametrize(("track", "score"), [("prologue", "points"), ("scrapyard", "place")])
def test_the_written_csv_is_read_back_and_never_replaced(track, score, tmp_path):
    run_forge("scoresheet", track, "-o", tmp_path)
    path = tmp_path / track / "results.csv"
    assert forge_json("results", track, path, status=1)["diagnostics"][0]["code"] == "no-games"
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    filled = [row | {f"seat {seat} {score}": seat for seat in (1, 2, 3)} for row in rows]
    typed = as_csv([list(rows[0]), *(row.values() for row in filled)])
    path.write_bytes(typed)
    found = forge_json("results", track, path, "--games", 500)
    assert (found["games"], figures(found)["Seat 1 wins"]["real"]["value"]) == (5, 1)
    run_forge("scoresheet", track, "-o", tmp_path)
    run_forge("scoresheet", track, "-o", tmp_path, "--rule", "chips=2" if score == "points" else "laps=2")
    assert path.read_bytes() == typed
    assert len(list(path.parent.glob("results*.csv"))) == 2


def test_a_stages_name_is_no_formula(tmp_path):
    track = tmp_path / "track.yaml"
    track.write_text(SALT_PAN.read_text().replace("name: Out", "name: =1+1"))
    run_forge("scoresheet", track, "-o", tmp_path)
    assert ",'=1+1," in (tmp_path / "track" / "results.csv").read_text()


def test_a_vehicle_is_known_by_its_id_or_its_printed_name(tmp_path):
    fingerprint = forge.validate("scrapyard").setup.fingerprint
    header = ["fingerprint", "game", "seat 1 place", "seat 2 place", "seat 1 vehicle", "seat 2 vehicle"]
    rows = [[fingerprint, game, 1, 2, name, "Tandem"] for game, name in enumerate(["INFLAME", "Feuerteufel", "Inflam"])]
    (tmp_path / "games.csv").write_bytes(as_csv([header, *rows]))
    found = forge_json("results", "scrapyard", tmp_path / "games.csv", "--games", 200)
    assert (figures(found)["Inflame wins"]["games"], figures(found)["Tandem wins"]["games"]) == (2, 3)
    assert [(problem["line"], problem["hint"]) for problem in found["diagnostics"]] == [(4, "Did you mean 'inflame'?")]


def test_two_stages_may_share_a_name_and_an_unknown_name_is_a_warning(tmp_path):
    track = tmp_path / "twins.yaml"
    track.write_text(SALT_PAN.read_text().replace("name: Back", "name: Out"))
    rows = [
        HEADER,
        *([OURS, game, "", stage, 0, 3, 5] for game, stage in [(1, "Out"), (1, "Out"), (2, "Out"), (2, "Oot")]),
    ]
    (tmp_path / "games.csv").write_bytes(as_csv(rows))
    found = forge_json("results", track, tmp_path / "games.csv", "--games", 200)
    assert found["games"] == 2
    assert [(problem["line"], problem["code"]) for problem in found["diagnostics"]] == [(5, "unknown-name")]


def test_a_race_on_another_circuit_than_its_sheet_was_printed_for_is_that_circuits(tmp_path):
    sprint = forge.validate("scrapyard").setup.fingerprint
    circuits = ["Sprint", "grand prix", "Grand Prix", "1A,2B,3A,4A"]
    rows = [[sprint, game, circuit, 1, 2, 45] for game, circuit in enumerate(circuits)]
    (path := tmp_path / "games.csv").write_bytes(
        as_csv([["fingerprint", "game", "circuit", "seat 1 place", "seat 2 place", "minutes"], *rows])
    )
    found = forge_json("results", "scrapyard", path, "--games", 200)
    assert (found["games"], sorted(found["set_aside"].values())) == (1, [1, 2])
    assert "--circuit 'Grand Prix'" in found["diagnostics"][0]["hint"]
    assert forge_json("results", "scrapyard", path, "--games", 200, "--circuit", circuits[3])["games"] == 1
    minutes = figures(forge_json("results", "scrapyard", path, "--games", 200, "--circuit", "Grand Prix"))["Minutes"]
    assert minutes["games"] == 2
    assert minutes["real"]["low"] < 40 < 50 < minutes["real"]["high"], "equal lengths do not make a sure mean"
