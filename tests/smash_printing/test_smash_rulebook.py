"""The rulebook follows the race that it is printed for."""

import re

import networkx as nx
import pytest
from smash_kits import loop, playable, printed

from forge.draw.style import Style
from forge.games.smash.printing.rulebook import rules_document
from forge.games.smash.printing.rulebook.examples import drive
from forge.games.smash.track.schema import SmashOptions
from forge.press.document import Beside, Bullets, Heading, Panel, Paragraph

# For each option: a value, what the rules then say, and what they no longer say.
OPTIONS = {
    "laps": (1, "complete 1 lap wins", "3 laps"),
    "hand_limit": (6, "and 6 cards", "8 cards"),
    "starting_hand": (3, "Deal 3 cards", "Deal 4"),
    "cards_per_turn": (1, "up to 1 card in", "up to 2 cards"),
    "weapons_per_turn": (1, "weapons are limited to 1", "Any or all of the cards"),
    "boost_limit": (4, "at most 4 boosts", "at most 2 boosts"),
    "drift_cost": (0, "A drift is free", "to drift, and rolls"),
    "mine_cost": (9, "costs 9 until", "costs 6 until"),
    "weapon_range": (2, "up to 2 spaces ahead or behind", "Distance does not matter"),
    "spend_boosts": (True, "choose to give up", "boosts are not used up"),
    "finish_round": (True, "share the win", "ends at once"),
}


def prose(blocks):
    """The running text, without figures, tables and icons."""
    for block in blocks:
        match block:
            case Heading(text) | Paragraph(text):
                yield text if isinstance(text, str) else "".join(span.text for span in text if span.style != "icon")
            case Bullets(items):
                yield from prose(map(Paragraph, items))
            case Panel(title, inner):
                yield from (title, *prose(inner))
            case Beside(left, right):
                yield from prose([*left, *right])


def told(track="scrapyard", **choice):
    return " ".join(" ".join(prose(rules_document(playable(track, **choice).setup, Style()).blocks)).split())


@pytest.mark.parametrize("option", SmashOptions.model_fields)
def test_the_text_follows_each_rule_option(option):
    value, said, unsaid = OPTIONS[option]
    usual, changed = told(loop()), told(loop(), rules={option: value})
    assert said not in usual
    assert unsaid in usual
    assert said in changed
    assert unsaid not in changed
    assert "Rule options in this kit" in changed


@pytest.mark.parametrize(("lang", "circuit"), [("en", "Grand Prix"), ("de", "Großer Preis"), ("it", "Gran Premio")])
def test_it_credits_the_designer_and_shows_each_circuit(tmp_path, lang, circuit):
    wordiest = {"finish_round": True, "spend_boosts": True, "weapon_range": 3, "drift_cost": 0}
    pages = printed("scrapyard", tmp_path, "rules", lang, "letter", rules=wordiest, section="1B,2B,3A,4A")
    text = " ".join(pages)
    assert "Fabrizio Gualdoni" in pages[0]
    assert circuit in text
    assert "1B,2B,3A,4A" in text
    assert not re.search(r"[{}*]|smash_", text)


def test_the_italian_uses_the_designers_words(tmp_path):
    text = " ".join(page for part in ("rules", "aids") for page in printed("scrapyard", tmp_path, part, "it")).lower()
    words = "quadrante,tessera,scheda pilota,contagiri,avaria,armatura,turbo boost,derapata,scorciatoia,bivio,rampa"
    more = "zona di accelerazione,divieto di turbo,divieto d’accesso,target,carburante,attrezzo,qualifiche,steamer"
    assert [word for word in f"{words},{more}".split(",") if word not in text] == []
    assert not re.search("casell|guast|corazza|segnagiri", text)


@pytest.mark.parametrize("circuit", ["Sprint", "Rookie Ring"])
def test_the_ramp_token_lies_on_the_landing_and_no_entry_at_the_mouth(circuit):
    race = playable(section=circuit).setup
    [way] = (shortcut for shortcut in race.circuit.shortcuts if shortcut.dead_end)
    landing, mouth = race.circuit.spaces[way.spaces[-1]].next, way.spaces[0]
    assert way.token == (landing if circuit == "Sprint" else mouth)
    said = "ramp token on its landing space" if circuit == "Sprint" else "no-entry token at the mouth of the dead end"
    assert said in told(section=circuit)


def test_without_decks_it_teaches_no_cards():
    text = told(loop(pitstop_deck=[], breakdown_deck=[]))
    assert not re.search(r"weapon|pit-stop card|breakdown card|Deal |Mines|Shields|fuel", text)
    assert "you stay where you are" in text


def test_a_drive_matches_the_originals_example():
    track = loop(8)
    nx.set_node_attributes(track, {f"s{index}": cost for index, cost in enumerate((1, 1, 1, 3, 4), 1)}, "cost")
    race = playable(track).setup
    stretch = drive(race, 0, [4], 2, next(card for card in race.pitstop_deck if card.id == "propane")).stretch
    assert (stretch.spaces[stretch.stop].id, stretch.notes[stretch.stop]) == ("s4", "2")


def test_an_example_tells_what_the_only_vehicle_does():
    cards = [{"id": "fizz", "effect": "speed", "amount": 2, "count": 16}]
    track = loop(pitstop_deck=cards, vehicles=[{"id": "kettle", "armour": 3, "card": "fizz", "amount": 4}])
    assert "Fizz for +4. She holds 2 boosts: +2. That makes 10 points." in told(track)


def test_the_examples_use_the_kits_own_costs_and_cards():
    cards = [{"id": "fizz", "effect": "speed", "amount": 3, "count": 16}, {"id": "mallet", "effect": "knock_back"}]
    track = loop(14, dead_end=True, pitstop_deck=cards, vehicles=[{"id": "kart", "armour": 5}])
    nx.set_node_attributes(track, 4, "cost")
    text = told(track)
    assert "Fizz for +3. She holds 2 boosts: +2. That makes 9 points. She enters 2 spaces for 4 + 4 = 8." in text
    assert "plays Mallet on Old Gasket, whose Kart has armour 5" in text
    assert "after the fork costs 4 + 4 + 4 + 4 = 16." in text


def test_variants_are_boxes_with_their_options_and_changed_vehicles():
    vehicles = [{"id": "kart", "armour": 3}, {"id": "van", "armour": 4}, {"id": "bus", "armour": 5}]
    variant = {"laps": 2, "vehicles": [vehicles[0], {"id": "van", "armour": 2, "start_boosts": 1}]}
    track = loop(vehicles=vehicles, variants={"quick": variant})
    box = "Variant: Quick A race is 2 laps. Van has armour 2. You start with 1 boost. Leave out: Bus."
    assert told(track, rules={"hand_limit": 5}).endswith(box)
    assert f"{box} This kit is printed with this variant." in told(track, variant="quick")


def test_an_example_on_a_tiny_loop_is_not_cut_short_by_the_finish():
    track = loop(5)
    nx.set_node_attributes(track, 1, "cost")
    assert "That makes 8 points. She enters 8 spaces" in told(track, rules={"laps": 1})
