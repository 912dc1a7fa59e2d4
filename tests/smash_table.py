"""A Smash race played by hand through the compiled rules: set the dice, make the choices, look at the cars."""

from collections import Counter

import yaml
from smash_files import loop, race_of

from forge.engine.dice import script_dice
from forge.engine.recording import Mode
from forge.engine.tables import row
from forge.games.smash.play.events import Event
from forge.games.smash.play.hands import put, receive, take
from forge.games.smash.play.legal import way_to_finish
from forge.games.smash.play.offers import Action, action
from forge.games.smash.play.runner import Runner
from forge.games.smash.play.state import SHEAF, Group
from forge.games.smash.track.decks import STANDARD

KART = {"id": "kart", "armour": 3}
FLAT = [1] * 30
BEFORE, AFTER, ATTACK, LATE, WHEN_HIT = list(Group)[:5]
"""The moments of play. LATE is after the move, when no weapon may be played."""

DRIFT = ("drift",)


def play(card, how=AFTER):
    """`how` is the moment, or a weapon's rival (from 0), or a mine's space."""
    return "play", card, how


def pick(card):
    return "pick", card


def cut(space):
    return "cut", space


def spend(boosts):
    return "spend", boosts


def standard(deck, *ids):
    return [found for found in yaml.safe_load((STANDARD / f"{deck}.yaml").read_bytes()) if found["id"] in ids]


def pile_cards(pile):
    return [int(row(pile.cards, position).holds) for position in range(pile.count)]


def held_cards(state, seat):
    sheaves = [int(row(state.sheaves, number).held[seat]) for number in range(state.sheaves.length)]
    return [number * SHEAF + bit for number, held in enumerate(sheaves) for bit in range(SHEAF) if held >> bit & 1]


class Table:
    """Two karts with empty hands in round 2, and no breakdown cards, unless told otherwise."""

    def __init__(self, costs=FLAT, cuts=(), marks=None, players=2, rules=None, bots=None, round=2, **graph):
        graph = {"vehicles": [KART], "breakdown_deck": [], **graph}
        rules = {"starting_hand": 0, **(rules or {})}
        self.race = race_of(loop(costs, cuts, marks, **graph), players=players, rules=rules)
        self.runner = Runner(self.race, bots or ["scripted"] * players, Mode.LOG)
        self.runner.set_up(1, 1)
        self.state, self.goes_on = self.runner.state, True
        self.state.rounds = round
        self.cars = self.state.cars
        self._kinds = {card.id: kind for kind, card in enumerate(self.race.pitstop_deck)}

    def _ids(self, cards, deck="pitstop"):
        ids = [kind.id for kind in getattr(self.race, f"{deck}_deck") for _ in range(kind.count)]
        return [ids[card] for card in cards]

    def pile(self, name, deck="pitstop"):
        return Counter(self._ids(pile_cards(getattr(getattr(self.state, deck), name)), deck))

    def hand(self, seat=0):
        return sorted(self._ids(held_cards(self.state, seat)))

    def _from_stock(self, card):
        stock = self.state.pitstop.stock
        return int(take(stock, self._ids(pile_cards(stock)).index(card)))

    def give(self, *cards, seat=0):
        for card in cards:
            receive(self.state, self.cars[seat], self._from_stock(card), Event.DEALT)
        self.state.recorder.logged = 0
        return self

    def discard(self, *cards):
        for card in cards:
            put(self.state.pitstop.discards, self._from_stock(card))
        return self

    def place(self, space="m0", seat=0, laps=0, boosts=0):
        car = self.cars[seat]
        car.space, car.laps, car.boosts = self.race.circuit.index[space], laps, boosts
        car.to_go = way_to_finish(self.state, self.space(space), laps)
        return self

    def space(self, name):
        return row(self.state.spaces, self.race.circuit.index[name])

    def at(self, seat=0):
        return self.race.circuit.spaces[self.cars[seat].space].id

    def wish(self, kind, subject=0, how=0):
        index = self.race.circuit.index
        if kind == "play":
            return action(Action.PLAY, self._kinds[subject], int(index.get(how, how)))
        if kind == "pick":
            return action(Action.PICK, self._kinds[subject], 0)
        if kind == "cut":
            return action(Action.SHORTCUT, index[subject], 0)
        return action(Action[kind.upper()], subject, 0)

    def turn(self, dice, *wishes, seat=0, refused=0):
        """Exactly these dice must be rolled, and all but the last `refused` wishes be on offer in this order."""
        state = self.state
        script_dice(state.dice, [*dice, 1])
        state.offer.wishes[: len(wishes)] = [self.wish(*wish) for wish in reversed(wishes)]
        state.seat, state.offer.wished = seat, len(wishes)
        happenings, self.goes_on = self.runner.turn()
        assert (state.dice.scripted, state.offer.wished) == (1, refused)
        self.events = [happening.event for happening in happenings]
        return self
