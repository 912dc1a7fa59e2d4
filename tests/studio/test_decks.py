import pytest
from click.testing import CliRunner

import forge
from forge.cli import main


def card(track, name, deck="pitstop_deck"):
    return next((row for row in getattr(forge.validate(track.path).track, deck) if row.id == name), None)


def test_a_standard_card_is_changed_by_one_row_in_the_track(studio):
    track = studio.track("scrapyard")
    track.edit("set_card", deck="pitstop_deck", card="nitro", field="count", value=7)
    track.edit("set_acts", deck="pitstop_deck", card="nitro", acts=[["speed", 5]])
    assert track.changed_lines() == (["pitstop_deck:", "- standard", "- {id: nitro, count: 7, amount: 5}"], [])
    track.edit("set_acts", deck="pitstop_deck", card="nitro", acts=[["speed", 4], ["lose_boost", 1]])
    assert card(track, "nitro").acts == (("speed", 4), ("lose_boost", 1))
    track.edit("drop_card", deck="pitstop_deck", card="nitro")
    assert forge.validate(track.path).setup.fingerprint == forge.validate("scrapyard").setup.fingerprint


@pytest.mark.parametrize("name", ["nitro", "toolbox", "rocket"])
def test_a_card_can_be_given_any_effect(studio, name):
    track = studio.track("scrapyard")
    offers = track.drawing["offers"]
    for effect in offers["pitstop_deck"]:
        state = track.edit(
            "set_acts", deck="pitstop_deck", card=name, acts=[[effect, offers["amounts"].get(effect, 0)]]
        )
        assert [found["message"] for found in state["problems"] if found["severity"] == "error"] == []
        assert (card(track, name).effect, card(track, name).in_time) == (effect, True)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_spreadsheet_is_never_written(studio, suffix):
    sheet, track = studio.folder / f"deck{suffix}", studio.track("scrapyard")
    CliRunner().invoke(main, ["template", "deck", str(sheet)], catch_exceptions=False)
    track.path.write_text(track.original.replace("  tiles:\n", f"  pitstop_deck: {sheet.name}\n  tiles:\n", 1), "utf-8")
    before = sheet.read_bytes()
    track.reload()
    track.edit("set_card", deck="pitstop_deck", card="nitro", field="name", value="=Rocket fuel")
    assert (card(track, "nitro").name, card(track, "nitro").sources) == ("=Rocket fuel", (sheet.name, ""))
    assert sheet.read_bytes() == before


def test_vehicles_come_and_go(studio):
    track = studio.track("scrapyard")
    new = track.edit("add_card", deck="vehicles")["made"]
    track.edit("set_favourite", vehicle=new, card="nitro")
    assert track.drawing["decks"]["vehicles"][-1]["amount"] == 4
    track.edit("set_favourite", vehicle=new, card="nitro", amount=5)
    track.edit("set_card", deck="vehicles", card="tandem", field="start_card", value="")
    track.edit("set_card", deck="vehicles", card="sturdy", field="count", value=0)
    assert (card(track, new, "vehicles").amount, card(track, "tandem", "vehicles").start_card) == (5, None)
    assert (track.state["ok"], card(track, "sturdy", "vehicles")) == (True, None)


def test_a_race_without_cards_has_odds_and_gets_its_first(studio):
    track = studio.track("scrapyard")
    empty = "  pitstop_deck: []\n  breakdown_deck: []\n  vehicles: [{id: kart, armour: 3}]\n  tiles:\n"
    track.path.write_text(track.original.replace("  tiles:\n", empty, 1), "utf-8")
    assert studio.post("odds", track=track.name)["minutes"]["value"] > 0
    track.reload()
    assert card(track, track.edit("add_card", deck="pitstop_deck")["made"]).name == "New card"
