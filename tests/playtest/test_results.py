"""Real games, typed into the CSV that `forge scoresheet` writes."""

import csv
import io
import shlex
from datetime import time

import openpyxl
import pypdf
import pytest
from track_files import DATA, SALT_PAN, forge_json, pdf_text, run_forge

import forge
from forge.playtest.logbook.clock import readings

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


def as_xlsx(*sheets, merged=()):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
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
    assert [figure["differs"] for figure in shown.values()] == [None] * 5


def test_many_games_can_differ_from_the_bots(tmp_path):
    rows = [[OURS, game, "", stage, 9, 0] for game in range(20) for stage in ("Out", "Back")]
    assert figures(results(tmp_path, as_csv([HEADER, *rows])))["Seat 2 wins"]["differs"]


GERMAN = [[str(cell).replace("6.5", "6,5") for cell in row] for row in ROWS]
SAVED = {
    "german excel.csv": as_csv([HEADER, *GERMAN], ";", "cp1252"),
    "dashes.csv": as_csv(
        [HEADER, ["", "-", "", "", "-", "-", "n/a"], [f"{OURS.lower()}.", "1.0", *ROWS[0][2:]], *ROWS[1:]]
    ),
    "more remarks.csv": as_csv([[*HEADER, "Remarks"], [*ROWS[0][:7], "Jörg got lost", "twice"], *ROWS[1:]]),
    "names.csv": as_csv([[*HEADER[:4], "Dante", "Ben", *HEADER[6:]], *ROWS]),
    "names and seats.csv": as_csv([[*HEADER[:4], "Anna (seat 1)", "Player 2", "Minutes (m:ss)", "remarks"], *ROWS]),
    "other numbers.csv": as_csv([["table", *HEADER, "note: beers"], *([1, *row, 3] for row in ROWS)]),
    "stopwatch.csv": as_csv([HEADER, [*ROWS[0][:6], "6:30", ROWS[0][7]], [*ROWS[1][:6], "05:00:00"], *ROWS[2:]]),
    "stopwatch.xlsx": as_xlsx([HEADER, [*ROWS[0][:6], time(6, 30), ROWS[0][7]], *ROWS[1:]]),
    "two evenings.xlsx": as_xlsx([HEADER, *ROWS[:2]], [HEADER, *ROWS[2:]]),
    "a sheet a stage.xlsx": as_xlsx([HEADER, *ROWS[::2]], [HEADER, *ROWS[1::2]]),
    "with a backup.xlsx": as_xlsx([HEADER, *ROWS], [HEADER, *ROWS]),
    "unicode text.txt": as_csv([HEADER, *ROWS], "\t", "utf-16"),
    "title.csv": as_csv([["Club night"], [], [name.upper() for name in HEADER], ROWS[0], [""] * 8, *ROWS[1:]]),
    "typed once.csv": as_csv([HEADER, ROWS[0], ["", "", *ROWS[1][2:]], *ROWS[2:]]),
    "sorted by stage.csv": as_csv([HEADER, *sorted(ROWS, key=lambda row: row[3])]),
    "clock.csv": as_csv([HEADER, [*ROWS[0][:6], "0:06:30", ROWS[0][7]], [*ROWS[1][:6], "5 min"], *ROWS[2:]]),
    "workbook.xlsx": as_xlsx([HEADER, *ROWS]),
}


@pytest.mark.parametrize("name", SAVED)
def test_as_any_spreadsheet_saves_it(name, tmp_path):
    assert results(tmp_path, SAVED[name], name=name)["tables"] == results(tmp_path, as_csv([HEADER, *ROWS]))["tables"]


def test_other_revisions_and_unfinished_games_are_kept_apart(tmp_path):
    alone = forge.validate(SALT_PAN, stage="Back").setup.fingerprint
    more = [[alone, 3, "", "Back", 0, 5], ["ABCDEF", 4, "", "Out", 0, 5], [OURS, 5, "", "Out", 0, 5]]
    found = results(tmp_path, as_csv([HEADER, *ROWS, *more]))
    assert (found["games"], found["set_aside"]) == (2, {alone: 1, "ABCDEF": 1})
    assert [problem["code"] for problem in found["diagnostics"]] == ["unfinished-game", *["other-revision"] * 2]
    assert "--stage 'Back'" in found["diagnostics"][1]["hint"]


def test_every_bad_cell_is_named(tmp_path):
    rows = [HEADER, [OURS, 1, "", "Out", "none", 3, "1:01"], [OURS, 1, "", "Back", 2, "", 5]]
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


def test_a_vehicle_is_known_by_the_name_that_its_track_translates(tmp_path):
    graph, track = forge.load("scrapyard"), tmp_path / "snow.yaml"
    graph.graph.update(vehicles=["standard", {"id": "sled", "armour": 3}], translations={"de": {"Sled": "Schlitten"}})
    forge.save(graph, track)
    header = ["fingerprint", "game", "seat 1 place", "seat 2 place", "seat 1 vehicle", "seat 2 vehicle"]
    row = [forge.validate(track).setup.fingerprint, 1, 1, 2, "Schlitten", "Tandem"]
    (tmp_path / "games.csv").write_bytes(as_csv([header, row]))
    found = forge_json("results", track, tmp_path / "games.csv", "--games", 200)
    assert (figures(found)["Sled wins"]["games"], found["diagnostics"]) == (1, [])
    report = forge_json("simulate", track, "--games", 200, "--report", "--lang", "de", "-o", tmp_path)["report"]
    assert "Schlitten" in pdf_text(report["file"])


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


def problems(found):
    return [(problem["code"], problem["line"], problem["column"]) for problem in found["diagnostics"]]


def test_a_column_headed_by_a_name_is_a_seat(tmp_path):
    rows = [[*HEADER[:6], "Anna"], [OURS, 1, "", "Out", 4, 9, 0], [OURS, 1, "", "Back", 6, 8, 0]]
    found = results(tmp_path, as_csv(rows))
    assert [figures(found)[f"Seat {seat} wins"]["real"]["value"] for seat in (1, 2, 3)] == [0, 0, 1]
    assert "'Anna' as seat 3" in found["diagnostics"][0]["message"]


def test_whoever_sits_a_game_out_takes_no_seat(tmp_path):
    rows = [[*HEADER[:4], "Anna", "Ben", "Cleo"], *([OURS, 1, "", stage, 4, "", 0] for stage in ("Out", "Back"))]
    found = results(tmp_path, as_csv([*rows, *([OURS, 2, "", stage, 0, 3, 5] for stage in ("Out", "Back"))]))
    assert [table["players"] for table in found["tables"]] == [2, 3]
    assert figures(found)["Seat 2 wins"]["real"]["value"] == 1


@pytest.mark.parametrize(
    ("header", "column"),
    [
        (["seat 1 points", "seat 2 points", "minutes", "Anna"], 8),
        (["Anna", "seat 1 points", "seat 2 points", "minutes"], 5),
        (["seat 1 points", "seat 2 points", "", "minutes"], 7),
        (["seat 1 points", "seat 2 points", "minutes", "seat 9 points"], 8),
        (["seat 1 points", "seat 2 points", "seat 3 total", "minutes"], 7),
        (["seat 1 points", "seat 2 points", "seat 3 place", "minutes"], 7),
    ],
)
def test_scores_whose_seat_is_not_clear_are_an_error(header, column, tmp_path):
    rows = [[*HEADER[:4], *header], *([OURS, 1, "", stage, 4, 9, 5, 5] for stage in ("Out", "Back"))]
    assert ("unclear-seat", 1, column) in problems(results(tmp_path, as_csv(rows), status=1))


def with_third_column(header, cell):
    return as_csv([[*HEADER[:6], header], *([OURS, 1, "", stage, 4, 9, cell] for stage in ("Out", "Back"))])


@pytest.mark.parametrize("score", ["0.5", "+2", "2+10", "3 pts", "DNF"])
def test_a_player_whose_scores_are_no_whole_numbers_is_not_dropped(score, tmp_path):
    assert ("unclear-seat", 1, 7) in problems(results(tmp_path, with_third_column("Anna", score), status=1))


@pytest.mark.parametrize(("header", "told"), [("Best", True), ("Anna's gap", True), ("Note: mood", False)])
def test_a_column_of_numbers_that_counts_for_no_seat_is_named(header, told, tmp_path):
    found = results(tmp_path, with_third_column(header, 0))
    assert found["tables"][0]["players"] == 2
    assert [header in note["message"] for note in found["diagnostics"]] == [True] * told


@pytest.mark.parametrize(
    ("text", "minutes"),
    {
        "75": [75],
        "7,5": [7.5],
        "13 min.": [13],
        "1 h 15": [75],
        "1h15": [75],
        "1,5 Std.": [90],
        "90 s": [1.5],
        "4'30": [4.5],
        "4m 30s": [4.5],
        "4:30 min": [4.5],
        "4:30.2": [4.5],
        "0:04:30": [4.5],
        "0:12": [12],
        "1:15 h": [75],
        "4:30": [4.5, 270],
        "4:30:00": [4.5, 270],
        "1.234": [],
        "long": [],
        "4:30 PM": [],
    }.items(),
)
def test_what_a_time_may_mean(text, minutes):
    assert readings(text) == minutes


def test_a_clock_is_read_by_how_long_the_game_is(tmp_path):
    rows = [["fingerprint", "seat 1 place", "seat 2 place", "seat 3 place", "seat 4 place", "minutes"]]
    rows += [[forge.validate("scrapyard").setup.fingerprint, 1, 2, 3, 4, typed] for typed in ("1:15", "45:00")]
    assert figures(results(tmp_path, as_csv(rows), track="scrapyard"))["Minutes"]["real"]["value"] == 60
    (doubt,) = results(tmp_path, as_csv([HEADER, [*ROWS[0][:6], "1:31"], ROWS[1]]), status=1)["diagnostics"]
    assert "1.517 minutes or 91" in doubt["message"]


def test_minutes_merged_over_a_games_rows_count_once(tmp_path):
    book = as_xlsx([HEADER, [*ROWS[0][:6], 12], ROWS[1][:6]], merged=["G2:G3"])
    assert figures(results(tmp_path, book, name="games.xlsx"))["Minutes"]["real"]["value"] == 12


def test_a_sheet_without_a_header_does_not_vanish_unsaid(tmp_path):
    found = results(tmp_path, as_xlsx([HEADER, *ROWS[:2]], ROWS[2:]), name="games.xlsx")
    assert (found["games"], problems(found)) == (1, [("unread-sheet", None, None)])


@pytest.mark.parametrize(
    ("places", "column"),
    {(0, 1, 2): 2, (1, 17, 2): 3, (1, 2, 99): 4, (2, 2, 3): 2, (1, 1, 3): 0, (2, 1, 1): 0}.items(),
)
def test_only_places_that_a_race_can_have(places, column, tmp_path):
    rows = [["fingerprint", "P1", "P2", "P3"], [forge.validate("scrapyard").setup.fingerprint, *places]]
    found = results(tmp_path, as_csv(rows), track="scrapyard", status=int(column > 0))
    assert problems(found) == [("bad-value", 2, column)] * (column > 0)


@pytest.mark.parametrize("games", [1, 4])
def test_185_minutes_differ_from_10(games, tmp_path):
    rows = [[OURS, game, "", stage, 0, 9, 91 + game] for game in range(games) for stage in ("Out", "Back")]
    shown = figures(results(tmp_path, as_csv([HEADER, *rows])))
    assert (shown["Minutes"]["differs"], shown["Seat 1 wins"]["differs"]) == (True, None)
    assert shown["Seat 1 points"]["real"]["low"] == 0
    text = run_forge("results", SALT_PAN, tmp_path / "games.csv", "--games", 500).stdout
    assert "chance can explain: Minutes." in text
    assert "No figure differs" not in text


def test_games_under_the_earlier_weapon_rule_get_the_flag_that_shows_them():
    path = DATA / "released" / "results-scrapyard.xlsx"
    (aside,) = forge_json("results", "scrapyard", path, "--games", 100)["diagnostics"]
    assert aside["hint"].endswith("with --rule weapons_per_turn=1.")


def test_games_on_an_earlier_bundled_board_get_the_command_that_shows_them():
    path = DATA / "released" / "results-prologue.csv"
    aside = forge_json("results", SALT_PAN, path, "--games", 100)["diagnostics"][-1]
    command = [path if word == "FILE" else word for word in shlex.split(aside["hint"].partition(": forge ")[2])]
    assert forge_json(*command, "--games", 100)["games"] == 3


def test_where_people_got_lost_is_counted_and_drawn(tmp_path):
    track = DATA / "released" / "prologue.yaml"
    rally = forge.validate(track).setup
    first, second = rally.stages
    entry = first.entry_positions[1]
    ksar = next(id for id, node in rally.board.nodes.items() if node.label == "Old Ksar")
    notes = [(first, f"{entry} x2; old ksar"), (second, "Old Ksar, 999"), (first, f"{entry}.0"), (second, "-")]
    rows = [[rally.fingerprint, at // 2, "", stage.name, 0, 3, lost] for at, (stage, lost) in enumerate(notes)]
    found = results(tmp_path, as_csv([[*HEADER[:6], "lost"], *rows]), "-o", tmp_path, track=track)
    spots = [(spot["section"], spot["id"], spot["times"]) for spot in found["lost"]]
    assert spots == [(1, first.route[entry], 3), (1, ksar, 1), (2, ksar, 1)]
    assert problems(found) == [("unknown-name", 3, 7)]
    (page,) = pypdf.PdfReader(found["map"]).pages
    assert all(text in page.extract_text() for text in ("3 ×", "Old Ksar", second.name))
