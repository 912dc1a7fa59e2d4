"""Saves for Tabletop Simulator, read by the game's conventions and held against their images."""

import io
import json
import math
import re
from collections import Counter
from functools import cache
from itertools import combinations
from urllib.parse import unquote, urlsplit

import numpy as np
import pytest
import yaml
from PIL import Image
from track_files import DATA, OVAL, SALT_PAN

import forge
from forge.draw.scene import Figure
from forge.draw.style import Style
from forge.export.pdf import figures_pdf
from forge.export.png import png_pages

PROLOGUE = DATA / "released" / "prologue.yaml"
OBJECT = {
    *("Name", "Transform", "Nickname", "Description", "GMNotes", "IgnoreFoW", "ColorDiffuse", "Locked", "Grid"),
    *("Snap", "Autoraise", "Sticky", "Tooltip", "GUID"),
}
MORE = {
    *("CustomImage", "CustomDeck", "CardID", "DeckIDs", "ContainedObjects", "States", "AttachedSnapPoints"),
    *("Hands", "HideWhenFaceDown", "SidewaysCard", "Counter"),
}


class Save:
    def __init__(self, track, folder, base_url=None, **choices):
        self.exported = forge.export_kit(track, "tts", folder, playtest=False, base_url=base_url, **choices)
        self.setup = forge.validate(track, **choices).setup
        self.text = self.exported.files[0].read_text()
        self.data = json.loads(self.text)
        self.objects, self.image = self.data["ObjectStates"], cache(self._image)

    def _image(self, url):
        return Image.open(self.exported.folder / unquote(urlsplit(url).path).rpartition("/")[2])

    def named(self, start):
        return [each for each in self.objects if each["Nickname"].startswith(start)]


def within(objects):
    for each in objects:
        yield each
        yield from within([*each.get("ContainedObjects", ()), *each.get("States", {}).values()])


def where(thing):
    return thing["Transform"]["posX"], thing["Transform"]["posZ"]


def snap_points(tile):
    """On the table, as a left-handed engine turns a child about y."""
    place = tile["Transform"]
    sin, cos = math.sin(math.radians(place["rotY"])), math.cos(math.radians(place["rotY"]))
    local = [
        (p["Position"]["x"] * place["scaleX"], p["Position"]["z"] * place["scaleZ"]) for p in tile["AttachedSnapPoints"]
    ]
    return np.array([(x * cos + z * sin, z * cos - x * sin) for x, z in local]) + where(tile)


def footprint(save, tile):
    image, place = save.image(tile["CustomImage"]["ImageURL"]), tile["Transform"]
    half = np.array([image.width / image.height, 1]) * place["scaleZ"]
    return half[::-1] if place["rotY"] % 180 else half


def assert_same_places(found, millimetres):
    """Seen from above, with one unit for an inch and z against the paper's y."""
    wanted = np.array(millimetres) * (1, -1) / 25.4
    wanted += found.mean(axis=0) - wanted.mean(axis=0)
    assert len(found) == len(wanted)
    assert np.linalg.norm(found[:, None] - wanted, axis=2).min(axis=0).max() < 0.01
    return wanted


@pytest.fixture(scope="module")
def rally(tmp_path_factory):
    return Save(PROLOGUE, tmp_path_factory.mktemp("a folder"), players=3)


@pytest.fixture(scope="module")
def race(tmp_path_factory):
    return Save("scrapyard", tmp_path_factory.mktemp("race"), players=5, circuit="Grand Prix")


@pytest.fixture(params=["rally", "race"])
def save(request):
    return request.getfixturevalue(request.param)


def test_it_keeps_to_the_format(save):
    objects = list(within(save.objects))
    assert all(OBJECT <= each.keys() <= OBJECT | MORE for each in objects)
    assert len({each["GUID"] for each in objects if re.fullmatch("[0-9a-f]{6}", each["GUID"])}) == len(objects)
    urls = set(re.findall(r'"(file:///[^"]*)"', save.text))
    assert {unquote(urlsplit(url).path).rpartition("/")[2] for url in urls} == {f.name for f in save.exported.files[1:]}
    assert all(url.startswith(save.exported.folder.as_uri()) for url in urls)
    assert all(save.image(url).mode == "RGB" and max(save.image(url).size) <= 4096 for url in urls)
    assert len(save.data["Hands"]["HandTransforms"]) == save.setup.players
    assert [each["Name"] for each in save.objects].count("Die_6") == 2
    (rules,) = save.named("Rules")
    assert len(rules["States"]) > 1


def test_all_lies_on_the_table_and_nothing_half_covers_another(save):
    tiles = [each for each in save.objects if each["Name"] == "Custom_Tile"]
    assert all((np.abs(where(tile)) + footprint(save, tile) <= (40.01, 24.01)).all() for tile in tiles)
    for one, other in combinations([tile for tile in tiles if footprint(save, tile).min() > 0.6], 2):
        apart = np.abs(np.subtract(where(one), where(other))) - footprint(save, one) - footprint(save, other)
        assert apart.max() > -0.01 or (where(one) == where(other) and one["Transform"] != other["Transform"])


def test_every_snap_point_lies_on_its_dot(rally):
    (board,), layout = rally.named("Board"), rally.setup.layout
    dots = dict(zip(layout.pos, assert_same_places(snap_points(board), list(layout.pos.values())), strict=True))
    start = dots[rally.setup.stages[0].start]
    assert [math.dist(where(pawn), start) < 0.01 for pawn in rally.named("Pawn")].count(True) == 3
    image = rally.image(board["CustomImage"]["ImageURL"]).convert("L")
    local = [(point["Position"]["x"], point["Position"]["z"]) for point in board["AttachedSnapPoints"]]
    shades = [image.getpixel((image.width / 2 - x * image.height / 2, (1 + z) * image.height / 2)) for x, z in local]
    plain = [
        shade for dot, shade in zip(layout.pos, shades, strict=True) if ":" in dot and dot not in layout.board.hazards
    ]
    assert min(plain) > 235, "the image has a white dot under each"


def test_a_tall_board_is_turned_with_its_snap_points(tmp_path):
    track = yaml.safe_load(SALT_PAN.read_bytes())
    track["graph"]["board"] = [200, 330]
    for node in track["nodes"]:
        node["pos"] = node["pos"][::-1]
    (tmp_path / "tall.yaml").write_text(yaml.safe_dump(track))
    save = Save(tmp_path / "tall.yaml", tmp_path, players=2)
    (board,) = save.named("Board")
    image = save.image(board["CustomImage"]["ImageURL"])
    assert save.setup.layout.height > save.setup.layout.width
    assert image.width > image.height
    assert_same_places(snap_points(board), list(save.setup.layout.pos.values()))
    point = board["AttachedSnapPoints"][next(n for n, dot in enumerate(save.setup.layout.pos) if ":" in dot)][
        "Position"
    ]
    assert (
        min(image.getpixel((image.width / 2 - point["x"] * image.height / 2, (1 + point["z"]) * image.height / 2)))
        > 225
    )


def test_each_driver_has_a_roadbook_and_the_routes_lie_face_down(rally):
    assert [len(rally.named(name)) for name in ("Roadbook", "Bordkarte", "Pawn", "Chip", "Points")] == [3, 3, 6, 3, 3]
    (secret,) = rally.named("Marshal")
    assert secret["Transform"]["rotZ"] == 180
    assert "cover" in secret["CustomImage"]["ImageSecondaryURL"]


def test_the_circuit_is_laid_with_a_snap_point_on_every_space(race):
    circuit, laid = race.setup.circuit, [each for each in race.objects if each["Locked"]]
    assert [tile["Nickname"] for tile in laid] == circuit.tiles
    spaces = assert_same_places(np.vstack([snap_points(tile) for tile in laid]), circuit.pos)
    assert [math.dist(where(car), spaces[0]) < 0.01 for car in race.named("Car")] == [True] * 5
    (ramp,), (jump,) = race.named("Ramp"), [way for way in circuit.shortcuts if way.dead_end]
    assert math.dist(where(ramp), spaces[jump.rejoins if jump.open else jump.spaces[0]]) < 0.01


def assert_cards_show_their_faces(save):
    printed = forge.games.load_game("smash").printing.parts(save.setup, Style())["cards"]().content
    pages = png_pages(figures_pdf([Figure(piece.front, piece.width, piece.height) for piece in printed]), 40)
    faces = np.array([np.array(Image.open(io.BytesIO(page)).resize((50, 70), Image.BOX), float) for page in pages])
    decks = [each for each in save.objects if "CustomDeck" in each]
    cards = [(deck, card) for deck in decks for card in deck.get("ContainedObjects", [deck])]
    assert Counter(card["Nickname"] for _, card in cards) == sum(
        (Counter({p.label: p.copies}) for p in printed), Counter()
    )
    for deck, card in cards:
        key, slot = divmod(card["CardID"], 100)
        sheet = card["CustomDeck"][str(key)]
        assert sheet == deck["CustomDeck"][str(key)]
        assert (sheet["NumWidth"] <= 10, sheet["NumHeight"] <= 7, sheet["BackIsHidden"]) == (True, True, True)
        image, (row, column) = save.image(sheet["FaceURL"]), divmod(slot, sheet["NumWidth"])
        width, height = image.width / sheet["NumWidth"], image.height / sheet["NumHeight"]
        face = image.resize(
            (50, 70), Image.BOX, (column * width, row * height, (column + 1) * width, (row + 1) * height)
        )
        assert printed[np.abs(faces - np.array(face)).mean(axis=(1, 2, 3)).argmin()].label == card["Nickname"]
    assert all(
        deck["DeckIDs"] == [c["CardID"] for c in deck["ContainedObjects"]] for deck in decks if "DeckIDs" in deck
    )
    return decks


def test_every_card_id_leads_to_its_face(race):
    decks = assert_cards_show_their_faces(race)
    assert len({sheet["BackURL"] for deck in decks for sheet in deck["CustomDeck"].values()}) == len(decks) == 3


def yard(folder, **graph):
    track = yaml.safe_load(OVAL.read_bytes())
    track["graph"] |= graph
    (folder / "yard #1.yaml").write_text(yaml.safe_dump(track))
    return folder / "yard #1.yaml"


def test_a_deck_of_more_than_70_faces_and_a_deck_of_one(tmp_path):
    many = [{"id": f"c{n}", "name": f"{n} {n} {n} {n}", "effect": "speed"} for n in range(73)]
    track = yard(tmp_path, pitstop_deck=many, breakdown_deck=[{"id": "flat", "effect": "lose_boost"}])
    decks = assert_cards_show_their_faces(Save(track, tmp_path, players=2))
    assert sorted((len(deck["CustomDeck"]), deck["Name"]) for deck in decks)[::2] == [
        (1, "CardCustom"),
        (2, "DeckCustom"),
    ]


def test_online_it_is_the_same_bytes_in_any_folder_and_users_text_stays_text(tmp_path):
    deck = [{"id": "ü", "name": '[b]"R&D" <i>', "effect": "speed", "count": 12}]
    track = yard(tmp_path, name="[ff0000]Yard\\", pitstop_deck=deck)
    first, again = (Save(track, tmp_path / out, "https://example.org/my game/", players=2) for out in "ab")
    assert [file.read_bytes() for file in first.exported.files] == [file.read_bytes() for file in again.exported.files]
    assert "file:" not in first.text
    urls = re.findall(r'URL": "([^"]+)"', first.text)
    assert all(re.fullmatch(r"https://example\.org/my%20game/[\w%.-]+", url) and first.image(url) for url in urls)
    assert first.data["SaveName"] == "[\u200bff0000]Yard\\"
    assert '[\u200bb]"R&D" <\u200bi>' in {each["Nickname"] for each in within(first.objects)}
