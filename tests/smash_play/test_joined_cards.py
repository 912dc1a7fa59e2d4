"""Joined effects and weapons with targets, with scripted dice. And that no effect lacks a part."""

import pytest
from smash_files import loop, race_of
from smash_table import ATTACK, WHEN_HIT, Table, pick, play

from forge.draw.style import load_words
from forge.games.smash.bots.opinions import VALUES
from forge.games.smash.printing.card_art import effect_picture
from forge.games.smash.printing.pictures import pictures_in
from forge.games.smash.printing.wording import card_text
from forge.games.smash.rules.effects import RULES
from forge.games.smash.track.cards import BREAKDOWN_EFFECTS, TIMES, TRAITS, Effect

AT_ALL = {"kind": "play", "card": "own"}


def holding(effect, players=2, rules=None, **row):
    deck = ["standard", {"id": "own", "effect": effect, **row}]
    return Table(players=players, rules=rules, pitstop_deck=deck).give("own")


def pending(table):
    return [car.pending for car in table.cars[: table.race.players]]


def test_every_effect_has_its_traits_its_rule_and_its_value():
    assert set(TRAITS) == set(RULES) == set(Effect) == {*TIMES, *BREAKDOWN_EFFECTS}
    assert set(VALUES) == set(TIMES)


@pytest.mark.parametrize("language", ["en", "it", "de"])
@pytest.mark.parametrize("reach", [0, 2])
def test_every_effect_has_its_picture_and_its_words_wherever_it_may_stand(language, reach):
    rows = [{"effect": effect, "when": when} for effect, times in TIMES.items() for when in times]
    joinable = [effect for effect in TIMES if effect != "shield"]
    rows += [{"effect": f"slow + {effect}", "targets": aim} for effect in joinable for aim in ("one", "leader", "all")]
    decks = {"pitstop_deck": rows, "breakdown_deck": [{"effect": effect} for effect in BREAKDOWN_EFFECTS]}
    decks = {
        key: [{"id": n, **{k: str(v) for k, v in row.items()}} for n, row in enumerate(deck)]
        for key, deck in decks.items()
    }
    race, words = race_of(loop([1, 2, 2, 2], **decks), rules={"weapon_range": reach}), load_words(language)
    for card in (*race.pitstop_deck, *race.breakdown_deck):
        assert effect_picture(card) in pictures_in("cards")
        text = card_text(card, race.rules, words)
        assert language == "en" or text != card_text(card, race.rules, load_words("en"))
    texts = [card_text(card, race.rules, words) for card in race.pitstop_deck if card.joined]
    assert len(set(texts)) == len(texts)


def test_what_harms_on_a_card_that_is_no_weapon_befalls_the_player():
    table = holding("speed 3 + lose_boost 1").place(boosts=2).turn([1], play("own"))
    assert (table.at(), table.cars[0].boosts) == ("m5", 1)
    table = holding("discard 1 + speed 2").give("rocket", "nitro").turn([1], play("own"), pick("rocket", "discard"))
    assert (table.at(), table.hand()) == ("m3", ["nitro"])


@pytest.mark.parametrize(("die", "after"), [(3, ([2, -1], 1, ["rocket"])), (2, ([0, 0], 2, ["nitro", "rocket"]))])
def test_a_weapon_rolls_once_for_all_its_effects_and_the_rival_chooses_the_discard(die, after):
    table = (
        holding("slow 1 + lose_boost 1 + discard 1 + speed 2").place(seat=1, boosts=2).give("rocket", "nitro", seat=1)
    )
    table.turn([1, die], play("own", 1), pick("nitro", "discard"), refused=die < 3)
    assert (pending(table), table.cars[1].boosts, table.hand(1)) == after


def test_effects_happen_in_their_order():
    for effect, boosts in (("knock_back + lose_boost", 0), ("slow + lose_boost + knock_back", 1)):
        table = holding(effect).place("m1", seat=1, laps=1).turn([1, 6], play("own", 1))
        assert table.cars[1].boosts == boosts


def test_a_weapon_for_all_rolls_against_each_clockwise_and_a_shield_saves_one():
    table = holding("slow 2", 4, targets="all").place(seat=3, boosts=1).give("energy_shield", seat=3)
    assert pending(table.turn([1, 2, 3, 6], AT_ALL, play("energy_shield", WHEN_HIT))) == [0, 0, -2, 0]


def test_a_weapon_for_all_spares_those_out_of_range():
    table = holding("slow 2", 3, {"weapon_range": 2}, targets="all").place("m9", seat=1)
    assert pending(table.turn([1, 6], AT_ALL)) == [0, 0, -2]


def test_a_weapon_for_the_leader_takes_only_the_leading_rival_or_one_of_those_level():
    table = holding("slow 2", 4, targets="leader").place("m20").place("m5", 1).place("m9", 2).place("m9", 3)
    table.turn([1], play("own", 1), refused=1)
    assert pending(table.turn([1, 6], play("own", 3))) == [0, 0, 0, -2]


def test_a_mine_that_comes_with_a_shot_is_laid_after_the_hit():
    table = holding("slow 1 + mine").turn([3, 6], play("own", 1), {"kind": "mine", "space": "m2"})
    assert (table.mined("m2"), pending(table)) == (True, [0, -1])


def test_a_shields_other_effects_help_its_owner_alone():
    table = holding("shield 0 + speed 2 + aim 5").give("tar_gun", "tar_gun", seat=1)
    table.turn([1, 6, 1], play("tar_gun", 0), play("own", WHEN_HIT), play("tar_gun", 0), seat=1)
    assert pending(table) == [2, 0]


def test_a_breakdown_does_all_that_it_joins():
    table = Table([1, 6, 1, 1], breakdown_deck=[{"id": "own", "effect": "target + slow 2"}]).turn([1])
    assert (table.cars[0].armour, pending(table), table.pile("discards", "breakdown")) == (2, [-2, 0], {})


def test_a_joined_search_finds_nothing_for_a_full_hand():
    table = holding("draw 2 + search", rules={"hand_limit": 2}).turn([1], play("own", ATTACK))
    assert (len(table.hand()), table.events[-1]) == (2, "no_effect")
