"""Seeded races on random circuits, with random decks, vehicles and rules."""

from random import Random

import numpy as np
import pytest
from smash_files import loop, race_of
from smash_referee import Referee
from smash_table import replayed

from forge.checking import check
from forge.engine.recording import Mode, read_log
from forge.games.smash import playing
from forge.games.smash.playing.racing import Job
from forge.games.smash.playing.runner import Runner
from forge.games.smash.rules.events import Event
from forge.games.smash.rules.rehearsal import Rehearsal
from forge.games.smash.rules.sets import members
from forge.games.smash.track.cards import BREAKDOWN_EFFECTS, TIMES, USUAL_AMOUNTS, WEAPON_EFFECTS, When, deck_size
from forge.games.smash.track.schema import Mark

SEEDS = range(20)
OPTIONS = {
    "laps": (1, 2, 4),
    "hand_limit": (0, 1, 3, 12),
    "starting_hand": (0, 2),
    "cards_per_turn": (0, 1, 4),
    "weapons_per_turn": (1, 2),
    "boost_limit": (0, 1, 5),
    "drift_cost": (0, 1, 3),
    "mine_cost": (1, 4),
    "weapon_range": (1, 4),
    "spend_boosts": (True,),
    "finish_round": (True,),
}


def random_cards(random, effects, most, timed):
    cards = []
    for number, effect in enumerate([*effects] * 2):
        card = {"id": f"{effect}{number}", "effect": str(effect), "count": random.randint(timed, most)}
        if effect in USUAL_AMOUNTS:
            card["amount"] = random.randint(effect == "set_die", 4)
        if timed:
            card["when"] = str(random.choice(TIMES[effect] if random.random() < 0.9 else list(When)))
        if effect == "search":
            card["finds"] = random.choice(("weapon", "fuel", "tool"))
        cards.append(card | (joining(random, effect, effects) if number >= len(effects) else {}))
    return cards


def joining(random, first, effects):
    weapon = first in WEAPON_EFFECTS
    more = [
        effect
        for effect in effects
        if effect != "shield" and (weapon or effects != TIMES or effect not in WEAPON_EFFECTS)
    ]
    others = [f"{effect} {random.randint(1, 3)}" for effect in random.choices(more, k=random.randint(0, 2))]
    aims = weapon or (first in ("lose_boost", "discard") and random.random() < 0.5)
    return {"effect": [str(first), *others]} | ({"targets": random.choice(("one", "leader", "all"))} if aims else {})


def random_race(seed):
    random = Random(seed)
    costs = random.choices((1, 2, 3, 4, 5), (8, 6, 3, 2, 1), k=random.randint(12, 20))
    marks = {n: [str(mark) for mark in Mark if random.random() < 0.15] for n in range(1, len(costs))}
    cuts = [(1, [random.randint(1, 4), 1], 5), (len(costs) - 4, [2], None)]
    pitstop = random_cards(random, TIMES, random.choice((3, 9)), timed=True)
    vehicles = [
        {"id": f"v{n}", "armour": random.randint(1, 7), "start_boosts": random.randint(0, 3)}
        | {"start_card": str(random.choice(list(TIMES))), "ignores": str(random.choice(BREAKDOWN_EFFECTS))}
        | {"card": random.choice([card["id"] for card in pitstop if "amount" in card]), "amount": random.randint(1, 5)}
        for n in range(random.randint(1, 9))
    ]
    decks = {"pitstop_deck": pitstop, "breakdown_deck": random_cards(random, BREAKDOWN_EFFECTS, 3, timed=False)}
    track = loop(costs, cuts, marks, ramp=random.random() < 0.7, vehicles=vehicles, **decks)
    rules = {name: random.choice(values) for name, values in OPTIONS.items() if random.random() < 0.3}
    race = race_of(track, rules=rules, players=random.randint(1, 8))
    return race, random.choices(("random", "tactical", "plain"), (4, 4, 1), k=race.players)


@pytest.fixture(scope="module", params=SEEDS)
def table(request):
    return random_race(request.param)


def test_a_second_reading_of_the_rules_agrees_with_every_turn(table):
    for game in (1, 2, 3):
        replay = replayed(*table, game)
        Referee(table[0], replay)
        assert sum(line.startswith("  Seat") for line in playing.story(table[0], replay)) == len(replay["turns"])


@pytest.mark.parametrize("bot", ["random", "tactical"])
def test_it_agrees_on_scrapyard_too(bot):
    race = check("scrapyard").playable().choosing(players=8).setup
    for game in range(1, 6):
        Referee(race, replayed(race, [bot] * 8, game))


def test_cards_and_tokens_are_conserved(table):
    runner = Runner(*table, Mode.LOG)
    state, goes_on, gone = runner.state, True, 0
    runner.run(Job.SET_UP, 2, 1)

    def piles(deck):
        assert sorted(deck.stock[: deck.left]) == members(deck, deck.stocked)
        return [*deck.stock[: deck.left], *members(deck, deck.discards)]

    while goes_on:
        goes_on = runner.run(Job.TURN)
        gone += any(event in (Event.ARMOUR, Event.TURRET, Event.RADIATION) for event, *_ in read_log(state.recorder))
        hands = [members(state.pitstop, car.hand) for car in state.cars[: state.players]]
        assert [len(hand) for hand in hands] == [car.cards for car in state.cars[: state.players]]
        assert sorted(sum(hands, piles(state.pitstop))) == list(range(state.pitstop.size))
        assert all(sum(tokens.spaces < 0) == tokens.left for tokens in (state.mines, state.turrets, state.radiation))
        assert len(set(piles(state.breakdown))) + gone == state.breakdown.size


def test_no_race_depends_on_those_before_it_or_on_what_is_recorded(table):
    whole = playing.simulator(*table, True)(1, 1, 60).counts
    late, early = (playing.simulator(*table, True)(1, *chunk).counts for chunk in ((24, 37), (1, 23)))
    assert all(np.array_equal(whole[name], early[name] + late[name]) for name in whole)
    plain = playing.simulator(*table, False)(1, 1, 60).counts
    assert all(np.array_equal(whole[name], plain[name]) for name in ("turns", "rounds", "wins", "vehicle_wins"))
    last, replay = playing.simulator(*table, False)(1, 60, 1).counts, replayed(*table, 60)
    assert (last["turns"], np.flatnonzero(last["wins"]).tolist()) == (
        len(replay["turns"]) * (not replay["stalled"]),
        [seat - 1 for seat in replay["winners"]],
    )


def assert_strides_change_nothing(race, bots):
    """A race that is logged enters its spaces one by one."""
    runner = Runner(race, bots, Mode.LOG)
    stepped, strode = runner.counted(runner.run(Job.RACES, 1, 1, 200)), playing.simulator(race, bots, False)(1, 1, 200)
    assert all(np.array_equal(stepped.counts[name], strode.counts[name]) for name in stepped.counts)


def test_a_stride_is_the_steps_that_it_stands_for(table):
    assert_strides_change_nothing(*table)


@pytest.mark.parametrize(("spaces", "cards"), [(4, 55), (63, 63), (64, 55), (30, 64), (65, 65), (140, 127)])
def test_circuits_and_decks_on_either_side_of_a_word_of_bits(spaces, cards):
    random = Random(spaces)
    costs = random.choices((1, 2, 4), (6, 3, 1), k=spaces - 1)
    marks = {n: [str(mark) for mark in Mark if random.random() < 0.15] for n in range(1, len(costs))}
    rocket = {"id": "jet", "effect": "speed 30", "count": cards - 55}
    track = loop(costs, [(len(costs) - 3, [1], len(costs) - 1)], marks, pitstop_deck=["standard", rocket])
    race = race_of(track, players=4, rules={"laps": 3 + 200 // spaces})
    assert (len(race.circuit.spaces), deck_size(race.pitstop_deck)) == (spaces, cards)
    for bots in (["tactical"] * 4, ["random", "tactical"] * 2):
        Referee(race, replayed(race, bots))
        assert_strides_change_nothing(race, bots)
    # Printing plays its examples in plain Python, whose numbers do not wrap round.
    last = f"m{min(62, spaces - 2)}"
    rehearsal = Rehearsal(race).place(1, f"m{min(61, spaces - 3)}").give(1, "anti_tank_mine")
    assert {"event": "mine", "seat": 1, "space": last} in rehearsal.turn(1, [4], [{"space": last}])["events"]


def test_every_card_that_reaches_a_hand_is_counted_as_played_lost_or_kept(table):
    counts = playing.simulator(*table, True)(1, 1, 30).counts
    got, gone = (sum(map(counts.get, names)) for names in (("dealt", "draw", "take"), ("play", "discard", "kept")))
    assert got.tolist() == gone.tolist()
