"""The printed card says what is simulated, and what cannot be printed is refused by name."""

from collections import Counter

import pypdf
import pytest
from PIL import Image as Bitmap
from smash_kits import everything, loop, playable, printed, words_on

from forge.diagnostics import InputError
from forge.draw.bounds import extent, text_box
from forge.draw.scene import Group, Image, Path, Text
from forge.draw.style import Style, load_theme, load_words
from forge.games.smash.printing.cards import card_pieces
from forge.games.smash.printing.pictures import picture, pictures_in
from forge.games.smash.track.cards import BREAKDOWN_EFFECTS, TIMES

STYLE = Style()


def fronts(track="scrapyard", style=STYLE, **choice):
    return {piece.name: piece.front for piece in card_pieces(playable(track, **choice).setup, style)}


def with_cards(*cards, **graph):
    return loop(pitstop_deck=[{"count": 16, "effect": "speed", **card} for card in cards], **graph)


def picture_on(front):
    """The name of the bundled picture that a card shows."""
    shown = {outline_of(item) for item in everything(front) if isinstance(item, Group) and item.repeated}
    names = [(section, name) for section in ("cards", "vehicles") for name in pictures_in(section)]
    (found,) = (name for section, name in names if outline_of(picture(section, name, load_theme())) in shown)
    return found


def outline_of(art):
    return tuple(item.outline for item in everything(art) if isinstance(item, Path))


def test_the_pdf_holds_every_card_and_its_back(tmp_path):
    pages = printed("scrapyard", tmp_path, "cards")
    faces, backs = " ".join(pages[::2]), " ".join(pages[1::2])
    assert [backs.count(deck) for deck in ("Pit stop", "Breakdown", "Vehicle")] == [55, 24, 8]
    assert [faces.count(kind) for kind in ("Weapon", "Breakdown", "Vehicle")] == [20, 24, 8]
    assert [faces.count(name) for name in ("Rocket", "Nitro", "Flat Tyre", "Steamer")] == [4, 2, 3, 1]


def test_each_standard_card_and_vehicle_has_its_own_picture():
    shown = {name.partition("-")[2]: picture_on(front) for name, front in fronts().items()}
    assert len(shown) == 18 + 9 + 8
    assert all(name == art for name, art in shown.items())


@pytest.mark.parametrize("section", ["cards", "vehicles", "drivers", "scenery"])
def test_no_two_pictures_are_alike(section):
    drawn = Counter(outline_of(picture(section, name, load_theme())) for name in pictures_in(section))
    assert set(drawn.values()) == {1}


def test_a_changed_amount_changes_the_printed_card(tmp_path):
    text = " ".join(printed(with_cards({"id": "propane", "amount": 7}), tmp_path, "cards"))
    assert "Add 7 points" in text
    assert "Your Propane adds 3 instead of 7." in text


def test_cards_follow_the_rule_options():
    cards = fronts(rules={"mine_cost": 9, "weapon_range": 3, "boost_limit": 0})
    assert "It costs 9 until" in words_on(cards["pitstop-anti_tank_mine"])
    assert "up to 3 spaces away" in words_on(cards["pitstop-rocket"])
    assert "No special ability" in words_on(cards["vehicle-inflame"])


def test_a_vehicle_promises_no_card_that_the_deck_lacks():
    assert "No special ability" in words_on(fronts(with_cards({"id": "fizz"}))["vehicle-tandem"])


@pytest.mark.parametrize("lang", ["en", "de", "it"])
@pytest.mark.parametrize("amount", [1, 6])
def test_every_effect_has_its_own_text_in_readable_type(lang, amount):
    pitstop = [
        {"id": effect.value, "name": "X", "effect": effect.value, "amount": amount, "count": 2} for effect in TIMES
    ]
    breakdown = [
        {"id": effect.value, "name": "X", "effect": effect.value, "amount": amount} for effect in BREAKDOWN_EFFECTS
    ]
    cards = fronts(
        loop(pitstop_deck=pitstop, breakdown_deck=breakdown), Style(load_words(lang)), rules={"weapon_range": 12}
    )
    texts = [words_on(front) for name, front in cards.items() if not name.startswith("vehicle")]
    assert len(set(texts)) == len(pitstop) + len(breakdown)
    assert min(item.size for front in cards.values() for item in everything(front) if isinstance(item, Text)) >= 8


def test_italian_cards_have_the_originals_names():
    assert "Spara catrame" in words_on(fronts(style=Style(load_words("it")))["pitstop-tar_gun"])


def test_a_track_translates_its_own_cards_and_vehicles(tmp_path):
    glossary = {"Sleet": "Graupel", "Slide on.": "Rutsch weiter.", "Snow Cat": "Pistenraupe", "Purrs.": "Schnurrt."}
    vehicles = [{"id": "snow_cat", "armour": 3, "text": "Purrs."}]
    card = {"id": "ice", "name": "Sleet", "text": "Slide on."}
    track = with_cards(card, vehicles=vehicles, translations={"de": glossary})
    for part in ("cards", "rules"):
        text = " ".join(printed(track, tmp_path, part, lang="de"))
        assert [(old in text, new in text) for old, new in glossary.items()] == [(False, True)] * 4


@pytest.mark.parametrize("effect", ["slow 2 + aim 1", "speed 1 + aim 1"])
def test_a_joined_aim_does_not_give_the_card_another_time(effect):
    text = words_on(fronts(with_cards({"id": "scope", "effect": effect}))["pitstop-scope"])
    assert "attack roll" in text
    assert "before you attack" not in text


def test_a_vehicle_says_which_of_a_cards_effects_it_changes():
    vehicles = [{"id": "yeti", "armour": 3, "card": "ram", "amount": 4}]
    cards = fronts(with_cards({"id": "ram", "effect": "knock_back 2 + discard 2"}, vehicles=vehicles))
    assert "The first effect of your Ram counts 4 instead of 2" in words_on(cards["vehicle-yeti"])


def test_the_armour_keeps_clear_of_a_vehicles_long_text():
    vehicles = [{"id": "yeti", "armour": 3, "text": "WWW www " * 10}]
    front = fronts(with_cards({"id": "fizz"}, vehicles=vehicles))["vehicle-yeti"]
    shield = next(item for item in front.items if isinstance(item, Group) and words_on(item) == "3")
    lines = [text_box(item) for item in everything(front) if isinstance(item, Text) and "ww" in item.text.lower()]
    assert len(lines) > 3
    assert extent(shield).bottom < min(line.y for line in lines)


def test_markup_in_a_designers_words_stays_text(tmp_path):
    track = with_cards({"id": "lab", "name": "R&D <b", "text": "**Go** [smash_boost] {count} Ωж"})
    for part in ("cards", "rules"):
        text = " ".join(printed(track, tmp_path, part))
        assert "R&D <b" in text
        assert "**Go** [smash_boost] {count} Ωж" in text


def test_a_long_text_takes_room_from_the_picture_and_is_whole():
    text = " ".join(f"word{number}" for number in range(50))
    assert text in words_on(fronts(with_cards({"id": "essay", "text": text}))["pitstop-essay"])


def test_what_cannot_be_printed_names_its_card_and_field(tmp_path):
    track = with_cards(
        {"id": "essay", "text": "Far too long. " * 80}, {"id": "wide", "name": "W" * 60}, {"id": "car", "name": "車"}
    )
    with pytest.raises(InputError) as refusal:
        printed(track, tmp_path, "cards")
    overflow, wide, letter = refusal.value.diagnostics
    assert (overflow.code, wide.code, letter.code) == ("text-overflow", "text-overflow", "missing-letter")
    assert "text of the card 'essay'" in overflow.message
    assert "name of the card 'wide'" in wide.message
    assert "name of the card 'car'" in letter.message
    assert "車" in letter.message
    assert not list(tmp_path.iterdir())


def test_a_card_that_the_rules_show_too_is_reported_once(tmp_path):
    with pytest.raises(InputError) as refusal:
        printed(with_cards({"id": "essay", "text": "Far too long. " * 80}), tmp_path, "cards,rules")
    assert [found.code for found in refusal.value.diagnostics] == ["text-overflow"]


def test_a_designers_card_gets_its_icon_else_its_effects_picture():
    cards = fronts(with_cards({"id": "a", "icon": "harpoon"}, {"id": "b", "effect": "aim"}, {"id": "rocket"}))
    assert [picture_on(cards[f"pitstop-{name}"]) for name in ("a", "b", "rocket")] == [
        "harpoon",
        "gunsight",
        "turbo_petrol",
    ]


def test_a_designers_vehicles_get_different_silhouettes_and_enough_cards():
    track = loop(vehicles=[{"id": name, "armour": 3} for name in ("kart", "muddy", "van")])
    vehicles = [piece for piece in card_pieces(playable(track, players=8).setup, STYLE) if "vehicle" in piece.name]
    assert len({picture_on(piece.front) for piece in vehicles}) == 3
    assert sum(piece.copies for piece in vehicles) >= 8


@pytest.mark.parametrize(
    ("name", "mode", "size", "orientation", "aspect"),
    [
        ("wide.png", "RGBA", (300, 50), 1, 6),
        ("tall.jpg", "CMYK", (40, 160), 1, 0.25),
        ("phone.jpg", "RGB", (200, 100), 6, 0.5),
        ("huge.png", "P", (3000, 1500), 1, 2),
        ("deep.png", "I;16", (60, 60), 1, 1),
    ],
)
def test_an_image_is_upright_and_never_distorted(tmp_path, name, mode, size, orientation, aspect):
    exif = Bitmap.Exif()
    exif[0x0112] = orientation
    Bitmap.new(mode, size).save(tmp_path / name, exif=exif)
    track = with_cards({"id": "photo", "image": str(tmp_path / name), "icon": "harpoon"})
    (image,) = (item for item in everything(fronts(track)["pitstop-photo"]) if isinstance(item, Image))
    assert image.box.width / image.box.height == pytest.approx(aspect)
    printed(track, tmp_path / "kit", "cards", rules={"starting_hand": 1})
    embedded = pypdf.PdfReader(tmp_path / "kit" / "cards.pdf").pages[0].images[0].image
    assert embedded.width / embedded.height == pytest.approx(aspect)
