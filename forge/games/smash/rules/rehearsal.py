"""Turns from a position that is set up by hand, with scripted dice. The rules run as plain Python: nothing compiles."""

from collections.abc import Iterable, Sequence
from typing import Self

import numpy as np

from forge.engine.dice import script_dice
from forge.engine.recording import Entry, Mode
from forge.engine.records import record, records
from forge.engine.tables import Links, row
from forge.game import Json
from forge.games.smash.rules.choices import list_choices
from forge.games.smash.rules.dealing import line_up, set_up
from forge.games.smash.rules.events import LOG_ROOM
from forge.games.smash.rules.hands import fetch, position_of, restock
from forge.games.smash.rules.legal import way_to_finish
from forge.games.smash.rules.packing import pack
from forge.games.smash.rules.replays import recorded_turn
from forge.games.smash.rules.state import NONE, Player, Question, State
from forge.games.smash.rules.turn import next_turn
from forge.games.smash.rules.views import Viewer
from forge.games.smash.track.race import Race


class Rehearsal:
    """It begins in round 2, with every car on the start and every card in its deck. Seats count from 1.

    Rehearsal(race).place(1, "m3", boosts=2).give(1, "propane").turn(1, [4], [{"card": "propane"}])["path"]
    """

    def __init__(self, race: Race, state: State | None = None) -> None:
        """A `state` that is given has been packed, and logs."""
        self.race, self.viewer, self._links = race, Viewer(race), Links()
        self.state = state or record(State)
        if state is None:
            pack(race, self.state, self._links)
            self._links.link(self.state.recorder.log, records(Entry, LOG_ROOM))
            self.state.recorder.mode = Mode.LOG
        with np.errstate(over="ignore"):
            set_up(self.state, 1, 1)
            for car in self.state.cars[: race.players]:
                restock(self.state, self.state.pitstop, car.hand)
                car.cards = 0
        self.state.rounds = 2
        self.wishes: list[Json] = []
        """Those of the last turn that were never on offer."""

    def drive(self, seat: int, vehicle: str) -> Self:
        """Before the car is placed or given cards."""
        line_up(self.state, self.state.cars[seat - 1], [known.id for known in self.race.vehicles].index(vehicle))
        return self

    def place(self, seat: int, space: str, laps: int = 0, boosts: int = 0) -> Self:
        car = self.state.cars[seat - 1]
        car.space, car.laps, car.boosts = self.race.circuit.index[space], laps, boosts
        car.to_go = way_to_finish(self.state, row(self.state.spaces, car.space), laps)
        return self

    def give(self, seat: int, *cards: str) -> Self:
        """From the deck."""
        for card in cards:
            deck, kind = self.state.pitstop, [kind.id for kind in self.race.pitstop_deck].index(card)
            position = position_of(deck, kind)
            assert position != NONE, f"the deck has no more of {card}"
            fetch(self.state, self.state.cars[seat - 1], deck.stock[position])
        return self

    def turn(self, seat: int, dice: Iterable[int], wishes: Sequence[Json] = ()) -> Json:
        """As a replay gives it. Each wish, some keys of a choice and maybe its `question`, is taken when it is next on
        offer. Any other question gets the first choice, which is to pass.
        """
        state = self.state
        script_dice(state.dice, list(dice))
        state.seat, state.recorder.logged, self.wishes = seat - 1, 0, list(wishes)
        with np.errstate(over="ignore"):
            return recorded_turn(self.race, state, self._play)

    def _play(self) -> None:
        self.goes_on = next_turn(self.state, self.ask)

    def ask(self, state: State, car: Player, question: int) -> int:
        list_choices(state, car, question)
        offers = self.viewer.choices(state, car, question)
        return row(
            state.choices, self.choose([{"question": Question(question).name.lower(), **c} for c in offers])
        ).holds

    def choose(self, offers: Sequence[Json]) -> int:
        for number, offer in enumerate(offers):
            if self.wishes and self.wishes[0].items() <= offer.items():
                del self.wishes[0]
                return number
        return 0
