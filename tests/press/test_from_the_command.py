"""Designers' own files, from the command line to the opened PDF."""

import re
from pathlib import Path

import pytest
import yaml
from press_kits import labels
from smash_kits import page_texts
from track_files import OVAL, SALT_PAN, run_forge

MANUAL = Path(__file__).parents[2] / "docs" / "themes-and-languages.md"


def build_deck(folder, table, encoding="utf-8"):
    track = yaml.safe_load(OVAL.read_bytes())
    track["graph"]["pitstop_deck"] = "deck.csv"
    (folder / "deck.csv").write_bytes(table.encode(encoding))
    (folder / "own.yaml").write_text(yaml.safe_dump(track))
    return ("build", folder / "own.yaml", "--no-playtest", "--only", "cards", "-o", folder)


@pytest.mark.parametrize(
    ("name", "encoding"), [("Più Öl für R&D <b", "cp1252"), ("Πύραυλος", "utf-8-sig"), ("Ракета", "utf-16")]
)
def test_a_spreadsheets_csv_is_printed_letter_for_letter(tmp_path, name, encoding):
    run_forge(*build_deck(tmp_path, f"ID;Name;Effect;Count\r\nown;{name};speed;18\r\n", encoding))
    assert " ".join(page_texts(tmp_path / "own" / "cards.pdf")).count(name) == 18


def test_a_card_that_cannot_be_printed_gives_exit_status_1(tmp_path):
    table = f"id,effect,count,text\nessay,speed,18,{'Far too long. ' * 80}\n"
    assert "text of the card 'essay'" in run_forge(*build_deck(tmp_path, table), status=1).stderr
    assert not (tmp_path / "own").exists()


def test_the_manuals_language_and_theme_print(tmp_path):
    language, theme = tmp_path / "fr.yaml", tmp_path / "night.yaml"
    for file, text in zip(
        (language, theme), re.findall(r"```yaml\n(.*?)```", MANUAL.read_text("utf-8"), re.S)[-2:], strict=True
    ):
        file.write_text(text, "utf-8")
    look = ("--lang", language, "--theme", theme, "--format", "svg")
    run_forge("build", "scrapyard", "--no-playtest", "--only", "cards", "--duplex", "none", *look, "-o", tmp_path)
    assert "#7a1f5c" in (tmp_path / "scrapyard" / "cards-01.svg").read_text("utf-8")
    run_forge("build", "prologue", "--no-playtest", "--only", "roadbook", "--lang", language, "-o", tmp_path)
    assert "Carnet de route" in page_texts(tmp_path / "prologue" / "roadbook.pdf")[0]


def test_a_line_break_in_a_cell_is_printed(tmp_path):
    run_forge(*build_deck(tmp_path, 'id,effect,count,text\nown,speed,18,"Add 1.\r\nThen smile."\n'))
    assert {"Add 1.", "Then smile."} <= labels(tmp_path / "own" / "cards.pdf").keys()


def test_a_line_break_in_a_roadbooks_note_is_printed(tmp_path):
    track = yaml.safe_load(SALT_PAN.read_bytes())
    first = track["graph"]["stages"][0]
    first["notes"] = {first["route"][0]: "Fuel\nSmile"}
    (tmp_path / "own.yaml").write_text(yaml.safe_dump(track))
    run_forge("build", tmp_path / "own.yaml", "--no-playtest", "--only", "roadbook", "-o", tmp_path)
    assert {"Fuel", "Smile"} <= labels(tmp_path / "own" / "roadbook.pdf").keys()
