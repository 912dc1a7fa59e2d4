"""The standard decks, and designers' own as they really save them."""

import io

import pytest
import yaml
from PIL import Image
from smash_files import as_csv, as_xlsx, check_with, loop, race_of
from track_files import codes, run_forge

import forge
from forge.checking import check
from forge.games.smash.track.cards import deck_size

ROWS = [
    {"id": "nitro", "name": "Velocità", "effect": "speed", "count": 12, "amount": 2, "text": "Più forte; größer, ja"},
    {"id": "01", "effect": "search", "count": 10, "finds": "fuel"},
]
KEYS = ["id", "name", "effect", "count", "amount", "finds", "text"]
GRID = [KEYS, *([row.get(key) for key in KEYS] for row in ROWS)]


def test_the_standard_decks_are_those_of_the_rules():
    race = race_of(loop([1, 2, 2, 2]))
    decks = race.pitstop_deck, race.breakdown_deck
    assert [(len(deck), deck_size(deck)) for deck in decks] == [(18, 55), (9, 24)]
    assert [vehicle.armour for vehicle in race.vehicles] == [4] * 4 + [3] * 4
    cards = {card.id: card for card in race.pitstop_deck}
    times = {
        "anti_tank_mine": ("weapon", "attack"),
        "nitro": ("fuel", "movement"),
        "full_throttle": ("tool", "before_roll"),
        "gunsight": ("tool", "after_roll"),
        "energy_shield": ("tool", "rivals_turn"),
        "toolbox": ("tool", "before_or_after"),
        "ammunition": ("tool", "after_roll"),
        "fuel_pump": ("tool", "before_roll"),
    }
    assert {name: (cards[name].type, cards[name].when) for name in times} == times
    assert [vehicle.amount_of(cards[vehicle.card]) for vehicle in race.vehicles if vehicle.card] == [0, 3, 2, 2, 3]


def test_a_vehicle_can_be_written_back_as_a_row():
    vehicles = race_of(loop([1, 2, 2, 2])).vehicles
    rows = yaml.safe_load(yaml.safe_dump([vehicle.row() for vehicle in vehicles]))
    assert race_of(loop([1, 2, 2, 2], vehicles=rows)).vehicles == vehicles


TITLED = [["My deck"], [], [key.upper() for key in KEYS], GRID[1], [None] * 7, GRID[2], []]
FORMS = {
    "list.yaml": yaml.safe_dump(ROWS).encode(),
    "keyed.yaml": yaml.safe_dump({"pitstop_deck": ROWS, "vehicles": []}).encode(),
    "plain.csv": as_csv(GRID).encode(),
    "bom.csv": as_csv(GRID).encode("utf-8-sig"),
    "german.csv": as_csv(TITLED, ";").replace(";12;", ";12,0;").encode("cp1252"),
    "unicode.txt": as_csv(TITLED, "\t").encode("utf-16"),
    "sep.CSV": ("sep=;\r\n" + as_csv(GRID, ";")).encode(),
    "floats.csv": as_csv(GRID).replace(",12,", ", 12.0 ,").replace("speed", "Speed").encode(),
    "titled.xlsx": as_xlsx(notes=[["nothing here"]], cards=TITLED),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_of_a_deck_gives_the_same_cards(name, tmp_path):
    result = check_with(tmp_path, {name: FORMS[name]}, pitstop_deck=name)
    assert codes(result) == ["not-unicode"] * (name == "german.csv")
    assert result.setup.pitstop_deck == race_of(loop([1, 2, 2, 2], pitstop_deck=ROWS)).pitstop_deck


def test_one_workbook_may_hold_both_decks_and_the_vehicles(tmp_path):
    sheets = {"Breakdowns": [KEYS, ["oops", None, "none"]], "Pit stop": GRID, "Vehicles": [["ID", "Armor"], ["van", 5]]}
    keys = dict.fromkeys(("pitstop_deck", "breakdown_deck", "vehicles"), "all.xlsx")
    race = check_with(tmp_path, {"all.xlsx": as_xlsx(**sheets)}, **keys).playable().setup
    assert [rows[0].id for rows in (race.pitstop_deck, race.breakdown_deck, race.vehicles)] == ["nitro", "oops", "van"]


@pytest.mark.parametrize("name", ["deck.csv", "deck.xlsx"])
def test_errors_name_the_file_the_row_and_the_column(name, tmp_path):
    grid = [
        ["Deck"],
        ["id", "effect", "count", "amout"],
        ["a", "speed", "two", 1],
        [],
        ["b", None, 1, 1],
        ["c", "sped"],
    ]
    content = as_csv(grid).encode() if name.endswith("csv") else as_xlsx(deck=grid)
    found = check_with(tmp_path, {name: content}, pitstop_deck=name).diagnostics
    assert [(d.place.line, d.place.column, d.code) for d in found] == [
        (2, 4, "misspelt-attribute"),
        (3, 3, "bad-value"),
        (5, 2, "missing-attribute"),
        (6, 2, "bad-value"),
    ]
    assert {d.place.file for d in found} == {str(tmp_path / name)}
    assert found[1].message.startswith("Row 3, column C")


@pytest.mark.parametrize("header", ["Qty", "Qty.", "QUANTITY", "copies", "Anzahl", "Quantità", "Quantita\u0300"])
def test_a_count_may_go_by_another_name(header, tmp_path):
    files = {"deck.csv": f"id;effect;{header}\npush;speed;12,0\nshove;speed;9\n".encode()}
    result = check_with(tmp_path, files, pitstop_deck="deck.csv")
    assert (codes(result), deck_size(result.setup.pitstop_deck)) == ([], 21)


@pytest.mark.parametrize(("copies", "expected"), [(20, []), (3, ["duplicate-key"])])
def test_two_columns_of_counts_must_agree(copies, expected, tmp_path):
    files = {"deck.csv": f"id,effect,count,copies\npush,speed,20,{copies}\n".encode()}
    assert codes(check_with(tmp_path, files, pitstop_deck="deck.csv")) == expected


@pytest.mark.parametrize("key", ["pitstop_deck", "breakdown_deck", "vehicles"])
def test_a_header_alone_is_no_deck(key, tmp_path):
    assert codes(check_with(tmp_path, {"deck.csv": b"id,name\n,\n"}, **{key: "deck.csv"})) == ["no-rows"]


def test_a_build_shows_what_it_made_of_another_code_page(tmp_path):
    deck = "id;effect;count;name\npush;speed;16;Ускорение\n".encode("cp1251")
    check_with(tmp_path, {"deck.csv": deck}, pitstop_deck="deck.csv")
    said = run_forge("build", tmp_path / "track.yaml", "--only", "cards", "--no-playtest", "-o", tmp_path).stderr
    assert [word for word in ("Windows-1252", "'Óñêîðåíèå'", "UTF-8", "deck.csv:2") if word not in said] == []


def test_a_missing_deck_is_reported_where_the_track_names_it(tmp_path):
    (found,) = check_with(tmp_path, {}, pitstop_deck="gone.csv").diagnostics
    assert ("gone.csv" in found.message, "pitstop_deck" in found.place.source) == (True, True)


def picture(kind):
    content = io.BytesIO()
    Image.effect_noise((64, 64), 50).save(content, kind)
    return content.getvalue()


@pytest.mark.parametrize(
    ("content", "sound"),
    [(picture("PNG"), True), (picture("JPEG"), True), (picture("GIF"), False), (picture("PNG")[:900], False)],
    ids=["png", "jpeg", "gif", "cut short"],
)
def test_an_image_is_a_png_or_jpeg_beside_the_file_that_names_it(content, sound, tmp_path):
    files = {"cards/deck.csv": b"id,effect,count,image\na,speed,20,art.png\n", "cards/art.png": content}
    result = check_with(tmp_path, files, pitstop_deck="cards/deck.csv")
    assert codes(result) == ([] if sound else ["bad-image"])
    assert result.setup.pitstop_deck[0].image == tmp_path / "cards" / "art.png"


def test_loading_and_saving_keeps_decks_and_variants(tmp_path):
    variants = {"fair": {"laps": 2, "vehicles": [{"id": "van", "armour": 5}]}}
    before = check_with(tmp_path, {"deck.csv": FORMS["plain.csv"]}, pitstop_deck="deck.csv", variants=variants)
    with pytest.warns(match="root="):
        forge.save(forge.load(tmp_path / "track.yaml"), tmp_path / "elsewhere" / "copy.yaml")
    after = check(tmp_path / "elsewhere" / "copy.yaml", root=tmp_path)
    assert len({result.playable().choosing(variant="fair").setup.fingerprint for result in (before, after)}) == 1
