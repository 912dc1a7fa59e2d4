"""Orders for print shops, opened as a shop would open them."""

import csv
import shutil
from collections import Counter

import numpy as np
import pytest
import yaml
from PIL import Image
from track_files import DATA, OVAL, SALT_PAN, forge_json, run_forge

import forge
from forge.draw.bounds import holds, moved, text_box, texts_and_images
from forge.draw.scene import Text
from forge.files import TEMPLATES
from forge.geometry import Box
from forge.kit.exports.contents import Contents
from forge.kit.exports.images import Images
from forge.kit.exports.ordering import ShopOrder
from forge.kit.exports.shops import load_shop
from forge.kit.kit import Kit
from forge.kit.order import Order
from forge.playtest.running import Progress

SIZES = {
    "Poker card": (825, 1125),
    "Square board of 8 inches": (2475, 2475),
    "Quad-fold board": (5475, 5475),
    "Six-fold board": (8175, 5475),
    "Small chit": (225, 225),
    "Medium chit": (300, 300),
    "Large chit": (375, 375),
    "Jumbo booklet": (2475, 3075),
    "Jumbo score pad": (2475, 3075),
    "Tuck box for 36 poker cards": (2100, 1800),
    "Tuck box for 90 poker cards": (2775, 2100),
    "Tuck box for 108 poker cards": (3075, 2250),
}


def rows_of(text):
    return list(csv.DictReader(text.splitlines()))


def order_of(exported):
    return rows_of((exported.folder / "order.csv").read_text("utf-8"))


def export(track, to, folder, **options):
    return forge.export_kit(track, to, folder, playtest=False, **options)


class Unrendered(Images):
    """Keeps each image's drawing, which is much quicker than its pixels."""

    def __init__(self, kit, dpi):
        super().__init__(kit, dpi)
        self.drawn = {}

    def add(self, name, figure, pixels):
        file = super().add(name, figure, pixels)
        self.drawn[file] = figure, pixels
        return file


def planned(track, shop="gamecrafter", order=None, **choices):
    kit = Kit(forge.validate(track, **choices).playable(), order or Order(paper="letter", press=True))
    images = Unrendered(kit, 300)
    made = ShopOrder(load_shop(shop), Contents(kit), images)
    return made, rows_of(made.files()["order.csv"].decode()), images.drawn


def oval_with(folder, deck):
    track = yaml.safe_load(OVAL.read_bytes())
    track["graph"]["pitstop_deck"] = deck
    (folder / "yard.yaml").write_text(yaml.safe_dump(track))
    return folder / "yard.yaml"


@pytest.mark.parametrize(("track", "lang"), [("scrapyard", "en"), ("sahara", "de"), (OVAL, "it")])
def test_every_face_has_its_products_size_and_its_text_is_safe(track, lang):
    made, rows, drawn = planned(track, order=Order(paper="letter", press=True, lang=lang))
    assert made.left_out == []
    assert {row[side] for row in rows for side in ("file", "back")} - {""} == set(drawn)
    for row, side in ((row, side) for row in rows for side in ("file", "back") if row[side]):
        figure, pixels = drawn[row[side]]
        assert pixels == SIZES[row["product"]]
        image = Box(0, 0, figure.width, figure.height)
        for item, matrix, cropped in texts_and_images(figure.art, image.inset(3.175)):
            if isinstance(item, Text) and not cropped:
                assert holds(image.inset(6.35), moved(text_box(item), matrix), 0.01), (row[side], item.text)
    for book in {row["set"] for row in rows if row["product"] == "Jumbo booklet"}:
        assert 2 * sum(row["set"] == book for row in rows) % 4 == 0


def test_a_race_is_ordered_whole():
    made, rows, _ = planned("scrapyard")
    race, ordered = forge.validate("scrapyard").setup, {row["file"]: row for row in rows}
    for deck, cards in (("pitstop", race.pitstop_deck), ("breakdown", race.breakdown_deck)):
        own = [ordered[f"cards-{deck}-{card.id.replace('_', '-')}.png"] for card in cards]
        assert [int(row["quantity"]) for row in own] == [card.count for card in cards]
        assert len({row["back"] for row in own}) == 1
    assert len({row["back"] for row in rows if row["file"].startswith("cards-")}) == 3
    tiles = [row for row in rows if row["file"].startswith("tiles-")]
    assert [(row["product"], row["scale"]) for row in tiles] == [("Square board of 8 inches", "107%")] * 8, "roads meet"
    cards = sum(quantity for product, _, quantity in made.products() if product == "Poker card")
    assert rows[-1]["product"] == f"Tuck box for {next(n for n in (36, 54, 72, 90, 108) if n >= cards)} poker cards"


def test_a_rally_has_a_roadbook_for_each_player_and_hides_its_routes():
    made, rows, _ = planned(DATA / "released" / "sahara.yaml", players=3)
    assert {row["quantity"] for row in rows if row["set"] == "Roadbook"} == {"3"}
    secret = [row[side] for row in rows if row["set"].startswith("Marshal") for side in ("file", "back")]
    assert (secret[0], secret[-1]) == ("marshal-cover.png", "back-cover.png")
    assert rows[0]["product"] == "Six-fold board"
    assert [problem.code for problem in made.problems] == ["shrunk-to-fit", "check-the-proof"]


def test_a_shop_for_cards_lists_what_it_cannot_make(tmp_path):
    found = forge_json("export", OVAL, "--to", "MPC", "-o", tmp_path, "--games", 50)
    folder = tmp_path / "oval" / "mpc"
    assert {each["part"] for each in found["left_out"]} >= {"board", "pieces", "rules"}
    assert len(rows_of((folder / "not-made.csv").read_text("utf-8"))) == len(found["left_out"])
    (hint,) = (problem["hint"] for problem in found["diagnostics"] if problem["code"] == "not-made")
    run_forge("build", OVAL, "--no-playtest", "-o", tmp_path / "rest", *hint.split()[-2:])
    images = [Image.open(file) for file in folder.glob("*.png")]
    assert {(image.size, image.mode, round(image.info["dpi"][0])) for image in images} == {((822, 1122), "RGB", 300)}
    assert len({image.tobytes() for image in images}) == len(images)
    assert all(np.array(image)[[0, -1]].mean() < 250 for image in images if "cards-" in image.filename), "it bleeds"


def test_a_card_shows_what_the_printed_one_shows(tmp_path):
    exported = export(OVAL, "gamecrafter", tmp_path, only="cards")
    printed = forge.build(OVAL, tmp_path / "kit", playtest=False, only="cards", press=True, format="png").files
    first = order_of(exported)[0]
    for name, page in ((first["file"], printed[0]), (first["back"], printed[1])):
        ours, theirs = (np.array(Image.open(file), float) for file in (exported.folder / name, page))
        assert np.abs(ours - theirs).mean() < 1


def test_users_text_stays_text_and_no_two_faces_share_a_file(tmp_path):
    names = {"a b": "=1+1", "a_b": 'R&D, "x"', "A-B!": "@home", "../up": "Тест"}
    deck = [{"id": id, "name": name, "effect": "speed", "count": 60} for id, name in names.items()]
    exported = export(oval_with(tmp_path, deck), "gamecrafter", tmp_path, only="cards")
    rows = order_of(exported)
    assert [row["name"] for row in rows[:4]] == ["'=1+1", 'R&D, "x"', "'@home", "Тест"]
    assert len({row["file"].casefold() for row in rows}) == len(rows)
    assert {file.parent for file in exported.files} == {tmp_path / "yard" / "gamecrafter"}
    assert (rows[-1]["product"], rows[-1]["quantity"]) == ("Tuck box for 90 poker cards", "3")


def test_the_same_bytes_again_and_nothing_stale_or_lost(tmp_path):
    deck = [{"id": name, "effect": "speed", "count": 9} for name in ("one", "two")]
    track, shown = oval_with(tmp_path, deck), Counter()

    class Watching(Progress):
        def show(self, what, done, total):
            shown[what] += 1

    first, again = (export(track, "mpc", tmp_path / out, progress=Watching()) for out in "ab")
    assert [file.read_bytes() for file in first.files] == [file.read_bytes() for file in again.files]
    assert shown["Exporting"] == 2 * len(list(first.folder.glob("*.png")))
    (first.folder / "mine.png").write_text("mine")
    second = export(oval_with(tmp_path, [deck[0] | {"count": 20}]), "mpc", tmp_path / "a")
    assert set(first.folder.glob("[!.]*")) == {*second.files, first.folder / "mine.png"}
    with pytest.raises(forge.InputError, match="missing-letter"):
        export(oval_with(tmp_path, [deck[0] | {"count": 20, "name": "速"}]), "mpc", tmp_path / "a")
    assert all(file.exists() for file in second.files)


def test_a_shop_is_a_file(tmp_path):
    shop = shutil.copy(TEMPLATES / "shops" / "mpc.yaml", tmp_path / "Corner Shop.yaml")
    data = yaml.safe_load(shop.read_bytes()) | {"dpi": 100, "bleed": 10, "safe": 20}
    data["products"] = [{"name": "Poster", "pixels": [900, 1500], "takes": ["board"], "scales": [0.5, 3]}]
    shop.write_text(yaml.safe_dump(data))
    exported = export(SALT_PAN, shop, tmp_path)
    (row,) = order_of(exported)
    assert (exported.folder.name, row["product"]) == ("corner-shop", "Poster")
    assert Image.open(exported.folder / row["file"]).size == (900, 1500)
    data["products"][0]["takes"] = ["bord"]
    shop.write_text(yaml.safe_dump(data))
    (problem,) = forge_json("export", SALT_PAN, "--to", shop, "-o", tmp_path, status=1)["diagnostics"]
    assert (problem["file"], bool(problem["line"])) == (str(shop), True)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (("--to", "gamecraftr"), "Did you mean 'gamecrafter'?"),
        (("--to", "mpc", "--base-url", "https://example.org"), "is for --to tts"),
        (("--to", "tts", "--base-url", "example.org/game"), "such as https://"),
        (("--to", "tts", "--only", "cards"), "needs every part"),
        (("--to", "tts", "--players", "1"), "2 to 8 players"),
    ],
)
def test_wrong_usage_writes_nothing(flags, said, tmp_path):
    assert said in " ".join(run_forge("export", OVAL, *flags, "-o", tmp_path, status=2).output.split())
    assert list(tmp_path.iterdir()) == []


def test_a_shops_keywords_may_be_in_any_letter_case(tmp_path):
    product = "{name: Deck, pixels: [822, 1122], takes: [Card], back: Cover}"
    (tmp_path / "shop.yaml").write_text(f"name: Corner\nbleed: 36\nsafe: 72\npaper: A4\nproducts: [{product}]\n")
    shop = load_shop(str(tmp_path / "shop.yaml"), [])
    assert (shop.paper, shop.products[0].takes, shop.products[0].back) == ("a4", ["card"], "cover")
