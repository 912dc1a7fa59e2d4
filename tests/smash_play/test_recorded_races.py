"""Races recorded with an earlier form of the compiled rules: the same dice, cards and choices give the same turns."""

import json
import lzma
from pathlib import Path

import pytest
from smash_files import race_of
from smash_referee import Referee

from forge.checking import check
from forge.engine.dice import script_dice
from forge.engine.tables import rows_of
from forge.games.smash.rules.rehearsal import Rehearsal
from forge.games.smash.rules.replays import shown

DATA = Path(__file__).parents[1] / "data"
RECORDED = json.loads(lzma.decompress((DATA / "smash-replays.json.xz").read_bytes()))


class Repeat(Rehearsal):
    """Each choice is the one that leads to the next recorded event."""

    def ask(self, state, car, question):
        self.asked = car.seat + 1
        return super().ask(state, car, question)

    def choose(self, offers):
        recorder = self.state.recorder
        done = len(shown(self.race, rows_of(recorder.log)[: recorder.logged].tolist()))
        event, following = [*self.recorded["events"][done:], {}, {}][:2]
        wanted = {**event, "kind": event.get("event"), "space": (event if "space" in event else following).get("space")}
        if offers[0]["kind"] == "spend":
            wanted = {"kind": "spend", "boosts": -event.get("change", 0)}
        fits = [all(wanted.get(key) == offer[key] for key in offer.keys() - {"question", "cost"}) for offer in offers]
        return fits.index(True) if any(fits) and event["seat"] == self.asked else 0

    def again(self, turn):
        self.recorded, events = turn, turn["events"]
        decks = {"draw": self.race.pitstop_deck, "breakdown": self.race.breakdown_deck}
        drawn = [[card.id for card in decks[e["event"]]].index(e["card"]) for e in events if e["event"] in decks]
        script_dice(self.state.shuffle, drawn)
        played = self.turn(turn["seat"], [e["die"] for e in events if "die" in e and not e.get("set")])
        return played | {"events": [{k: v for k, v in e.items() if k != "secret"} for e in played["events"]]}


@pytest.mark.parametrize("recorded", RECORDED, ids=range(len(RECORDED)))
def test_a_recorded_race_is_played_as_it_was(recorded):
    replay, track = recorded["replay"], recorded["track"]
    choice = {"players": len(replay["seats"]), "rules": recorded["rules"]}
    if track == "scrapyard":
        race = check(DATA / "released/scrapyard.yaml").playable().choosing(**choice, section=replay["circuit"]).setup
    else:
        race = race_of(track, **choice)
    Referee(race, replay)
    repeat = Repeat(race)
    repeat.state.rounds = 1
    for seat in replay["seats"]:
        repeat.drive(seat["seat"], seat["vehicle"]).give(seat["seat"], *seat["hand"])
    for turn in replay["turns"]:
        assert repeat.again(turn) == turn
    assert not repeat.goes_on
