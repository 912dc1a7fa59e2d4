"""A Smash race played by hand through the rules: set the dice, make the choices, look at the cars."""

from collections import Counter

import numpy as np
import yaml
from smash_files import loop, race_of

from forge.engine.dice import script_dice
from forge.engine.recording import Mode
from forge.games.smash import playing
from forge.games.smash.bots.choosing import tactical
from forge.games.smash.playing.racing import Job
from forge.games.smash.playing.runner import Runner
from forge.games.smash.rules.dealing import set_up
from forge.games.smash.rules.hands import discard, position_of, take
from forge.games.smash.rules.legal import has_turbo, lying_on, turrets_on
from forge.games.smash.rules.rehearsal import Rehearsal
from forge.games.smash.rules.sets import members
from forge.games.smash.track.sources import standard_file

KART = {"id": "kart", "armour": 3}
FLAT = [1] * 30
BEFORE, AFTER, ATTACK, LATE, WHEN_HIT = MOMENTS = "before_roll", "after_roll", "attack", "after_move", "shield"
"""LATE is after the move, when no weapon may be played."""

DRIFT = {"kind": "drift"}


def play(card, how=AFTER):
    """`how` is the moment, or a weapon's rival (from 0), or a mine's space."""
    key = "question" if how in MOMENTS else "space" if isinstance(how, str) else "rival"
    return {"kind": "play", "card": card, key: how + 1 if key == "rival" else how}


def pick(card, kind="take"):
    return {"kind": kind, "card": card}


def cut(space):
    return {"kind": "shortcut", "space": space}


def spend(boosts):
    return {"kind": "spend", "boosts": boosts}


def standard(deck, *ids):
    return [found for found in yaml.safe_load(standard_file(deck).read_bytes()) if found["id"] in ids]


def replayed(race, bots, game=1):
    return playing.start(race, bots, 1, game).replay()


class _Sitting(Rehearsal):
    """With `tactical` in some seats."""

    def __init__(self, race, seats):
        self.seats, self.runner = seats, Runner(race, ["plain"] * race.players, Mode.LOG)
        if seats:
            self.runner.run(Job.SET_UP)
        super().__init__(race, self.runner.state)

    def ask(self, state, car, question):
        return (tactical if car.seat in self.seats else super().ask)(state, car, question)


class Table:
    """Two karts with empty hands in round 2, and no breakdown cards, unless told otherwise. Seats count from 0."""

    def __init__(self, costs=FLAT, cuts=(), marks=None, players=2, rules=None, tactical=(), round=2, **graph):
        graph = {"vehicles": [KART], "breakdown_deck": [], **graph}
        rules = {"starting_hand": 0, **(rules or {})}
        self.race = race_of(loop(costs, cuts, marks, **graph), players=players, rules=rules)
        self.rehearsal = _Sitting(self.race, tactical)
        self.state, self.cars, self.index = self.rehearsal.state, self.rehearsal.state.cars, self.race.circuit.index
        self.deal(1, round)

    def deal(self, game, round=2):
        with np.errstate(over="ignore"):
            set_up(self.state, 1, game)
        self.state.rounds = round
        return self

    def _ids(self, cards, deck="pitstop"):
        ids = [kind.id for kind in getattr(self.race, f"{deck}_deck") for _ in range(kind.count)]
        return [ids[card] for card in cards]

    def pile(self, name, deck="pitstop"):
        piles = getattr(self.state, deck)
        return Counter(
            self._ids(piles.stock[: piles.left] if name == "stock" else members(piles, piles.discards), deck)
        )

    def hand(self, seat=0):
        return sorted(self._ids(members(self.state.pitstop, self.cars[seat].hand)))

    def give(self, *cards, seat=0):
        self.rehearsal.give(seat + 1, *cards)
        return self

    def discard(self, *cards):
        deck, kinds = self.state.pitstop, [card.id for card in self.race.pitstop_deck]
        for card in cards:
            discard(self.state, deck, take(self.state, deck, position_of(deck, kinds.index(card))))
        return self

    def place(self, space="m0", seat=0, laps=0, boosts=0):
        self.rehearsal.place(seat + 1, space, laps, boosts)
        return self

    def mined(self, space):
        return bool(lying_on(self.state.mines, self.index[space]))

    def turrets(self, space):
        return turrets_on(self.state, self.index[space])

    def turbo(self, space):
        return has_turbo(self.state, self.index[space])

    def at(self, seat=0):
        return self.race.circuit.spaces[self.cars[seat].space].id

    def turn(self, dice, *wishes, seat=0, refused=0):
        """Exactly these dice must be rolled, and all but the last `refused` wishes be on offer in this order."""
        self.events = [event["event"] for event in self.rehearsal.turn(seat + 1, [*dice, 1], wishes)["events"]]
        assert (self.state.dice.scripted, len(self.rehearsal.wishes)) == (1, refused)
        script_dice(self.state.dice, [])
        self.goes_on = self.rehearsal.goes_on
        return self
