"""A game played on screen, added to a results file and read back."""

import io
import zipfile

import openpyxl
import pytest
from openpyxl.chart import BarChart, Reference
from track_files import SALT_PAN, forge_json

import forge
from forge.playtest.logbook import log_game, read_logbook
from forge.playtest.running import start_match

RALLY = forge.validate(SALT_PAN, players=3).playable()
OURS = RALLY.setup.fingerprint
TYPED = "Klub\r\nfingerprint;game;stage;seat 1 points;seat 2 points;remarks\r\n"
TYPED += f'{OURS};1;Out;0;5;"Jörg;\nzu spät"\r\n;;Back;0;5;'


def played(playable=RALLY, bots=("player", "eager", "tactical"), game=1):
    match = start_match(playable, game, 1, bots)
    while not match.over:
        match.choose(match.hint())
    return match.replay()


@pytest.mark.parametrize("name", ["new.csv", "new.xlsx"])
@pytest.mark.parametrize(("track", "scores"), [(SALT_PAN, "totals"), ("scrapyard", "ranks")])
def test_games_are_read_back_as_they_were_played(track, scores, name, tmp_path):
    playable, path = forge.validate(track, players=2).playable(), tmp_path / name
    replays = [played(playable, ("player", "plain"), game) for game in (1, 2)]
    assert [log_game(path, playable, each) for each in replays] == ["screen 1", "screen 2"]
    games, problems = read_logbook(path, playable)
    assert [game.totals for game in games] == [each[scores] for each in replays]
    assert [game.dealt[:2] for game in games] == [[s["vehicle"] for s in r["seats"] if "vehicle" in s] for r in replays]
    assert ({(game.on_screen, game.bots) for game in games}, problems) == ({(True, ("player", "plain"))}, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("opening", ["", "sep=;\r\n"])
def test_a_csv_keeps_all_that_was_typed_and_gains_the_columns_it_lacks(encoding, opening, tmp_path):
    (path := tmp_path / "games.csv").write_bytes((opening + TYPED).encode(encoding))
    log_game(path, RALLY, played())
    grown = (opening + TYPED).replace("remarks", "remarks;date;seat 3 points;rounds;played;bots")
    assert path.read_bytes().startswith(f"{grown}\r\n{OURS};screen 1;Out;".encode(encoding))
    assert [game.totals for game in read_logbook(path, RALLY)[0]] == [[0, 10], played()["totals"]]
    assert [file.name for file in tmp_path.iterdir()] == ["games.csv"]


def test_a_workbook_keeps_its_own_sheets_and_charts_byte_for_byte(tmp_path):
    book, chart, path = openpyxl.Workbook(), BarChart(), tmp_path / "games.xlsx"
    for row in [["fingerprint", "stage", "Anna", "Ben"], [OURS, "Out", 0, 5], [OURS, "Back", 0, 5]]:
        book.active.append(row)
    chart.add_data(Reference(book.active, 3, 1, 4, 3))
    book.active.add_chart(chart)
    book.save(path)
    before = zipfile.ZipFile(io.BytesIO(path.read_bytes()))
    for game in (1, 2):
        log_game(path, RALLY, played(game=game))
    after = zipfile.ZipFile(io.BytesIO(path.read_bytes()))
    changed = {name for name in before.namelist() if before.read(name) != after.read(name)}
    assert changed == {"xl/workbook.xml", "xl/_rels/workbook.xml.rels", "[Content_Types].xml"}
    saved_again = openpyxl.load_workbook(path)
    assert (saved_again.sheetnames, saved_again["On screen"].max_row) == (["Sheet", "On screen"], 5)
    saved_again.save(path)
    assert log_game(path, RALLY, played(game=3)) == "screen 3"
    assert [game.name for game in read_logbook(path, RALLY)[0]][1:] == ["screen 1", "screen 2", "screen 3"]


@pytest.mark.parametrize("content", [b"PK\x03\x04 damaged", b"shopping,list\nmilk,2\n", b"game,Anna,Ben\n1,0,5\n"])
def test_a_file_that_has_no_place_for_the_game_is_left_alone(content, tmp_path):
    (path := tmp_path / "games.csv").write_bytes(content)
    with pytest.raises(forge.InputError):
        log_game(path, RALLY, played())
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [content]


def test_games_on_screen_are_kept_apart_and_set_beside_the_same_bots(tmp_path):
    (path := tmp_path / "games.csv").write_bytes(TYPED.encode())
    two = RALLY.choosing(players=2)
    for bots in (("novice", "player"), ("novice", "player"), ("plain", "plain")):
        log_game(path, two, played(two, bots))
    found = forge_json("results", SALT_PAN, path, "--games", 500)
    kinds = [(table["played"], table["bots"], table["games"]) for table in found["tables"]]
    assert kinds == [("table", ["player", "player"], 1), ("screen", ["novice", "player"], 2)]
    same_seats = forge.simulate(SALT_PAN, games=500, players=2, bots="novice,tactical")["seats"][0]["win_rate"]
    assert found["tables"][1]["figures"][0]["simulated"]["value"] == pytest.approx(same_seats, abs=1e-5)
    assert [problem["code"] for problem in found["diagnostics"]] == ["no-player"]


def test_wrong_turns_on_screen_are_counted_by_junction(tmp_path):
    match, wrong = forge.play(SALT_PAN, players=2, bots=[None, "novice"], navigate=True), []
    with pytest.raises(forge.UsageError):
        log_game(tmp_path / "games.csv", match.playable, match.replay())
    while not match.over:
        choice, view = match.hint(), match.view(1)
        if choice["kind"] == "road" and len(wrong) < 3:
            choice = next(other for other in match.choices if other != choice)
            wrong.append((view["stage"]["number"], view["junction"]["dot"]))
        match.choose(choice)
    log_game(tmp_path / "games.csv", match.playable, match.replay())
    (game,), problems = read_logbook(tmp_path / "games.csv", match.playable)
    assert wrong
    assert ([spot[:2] for spot in game.lost], problems) == (wrong, [])
