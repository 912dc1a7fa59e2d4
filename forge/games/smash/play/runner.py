"""A race set out for the compiled rules, and Python's way of playing it."""

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

import numpy as np

from forge.engine.recording import Mode
from forge.engine.records import R, Rows, fields_of, own_copy, record_type, records
from forge.engine.tables import Links
from forge.game import Played, Stall
from forge.games.smash.play.events import COUNTED, Counted, Entry, Event
from forge.games.smash.play.foresight import THOUGHTS
from forge.games.smash.play.outlook import Habits
from forge.games.smash.play.packed_cards import packed_deck, packed_vehicles
from forge.games.smash.play.packed_circuit import packed_circuit
from forge.games.smash.play.racing import Job, run
from forge.games.smash.play.state import PIT_CARDS, POINT, Bot, Deck, Rules, Slot, State, Thought, VehicleTally
from forge.games.smash.track.race import Race

_LOG_ROOM = 1 << 18
"""For one turn's events."""
_HELD_BOOST, _SPENT_BOOST = POINT * 3 // 2, POINT
_CARD_USE = 0.6
"""The share of its worth that a card yields, as hands fill up and races end."""


class Happening(NamedTuple):
    event: Event
    seat: int
    subject: int
    value: int


class Runner:
    """For one thread: all that it writes is its own."""

    def __init__(self, race: Race, bots: Sequence[str], mode: Mode) -> None:
        self.race, self._links = race, Links()
        self._states = cast(Any, records(State, 1))
        state: State = self._states[0]
        self.state = state
        for option in record_type(Rules).names or ():
            setattr(state.rules, option, getattr(race.rules, option))
        state.players = race.players
        for car, (seat, bot) in zip(state.cars, enumerate(bots), strict=False):
            car.seat, car.bot = seat, Bot[bot.upper()]
        self._lay_cards()
        self._lay_circuit()
        state.recorder.mode, state.recorder.weight = mode, 1
        subjects = max(map(len, (race.circuit.spaces, race.pitstop_deck, race.breakdown_deck)))
        self._counts = self._link(state.recorder.counts, records(Counted, subjects * (mode == Mode.COUNT)))
        self._log = self._link(state.recorder.log, records(Entry, _LOG_ROOM * (mode == Mode.LOG)))

    def _link(self, table: Rows[R], rows: Sequence[R]) -> Any:
        self._links.link(table, rows)
        return rows

    def _lay_deck(self, deck: Deck, cards: Any) -> None:
        self._link(deck.cards, own_copy(cards))
        for pile in (deck.stock, deck.discards):
            self._link(pile.cards, records(Slot, len(cards)))

    def _lay_cards(self) -> None:
        race, state = self.race, self.state
        pitstop = packed_deck(race.pitstop_deck)
        self._lay_deck(state.pitstop, pitstop.cards)
        self._lay_deck(state.breakdown, packed_deck(race.breakdown_deck).cards)
        self._link(state.sheaves, own_copy(pitstop.sheaves))
        self._link(state.vehicles, packed_vehicles(race.vehicles, race.pitstop_deck))
        self._vehicle_tallies = self._link(state.vehicle_tallies, records(VehicleTally, len(race.vehicles)))
        drawn = min(PIT_CARDS, race.rules.hand_limit, race.rules.cards_per_turn)
        state.pit_worth = round(drawn * _CARD_USE * pitstop.cards["worth"].sum() / max(1, len(pitstop.cards)))
        state.boost_worth = _SPENT_BOOST if race.rules.spend_boosts else _HELD_BOOST

    def _lay_circuit(self) -> None:
        rules, state = self.race.rules, self.state
        habits = Habits(rules.boost_limit, rules.drift_cost, rules.mine_cost, rules.spend_boosts, int(state.pit_worth))
        packed = packed_circuit(self.race.circuit, habits)
        state.main_length, state.lap_cost = self.race.circuit.main_length, packed.lap_cost
        self._link(state.spaces, own_copy(packed.spaces))
        self._link(state.shortcuts, packed.shortcuts)
        self._link(state.outlooks, packed.outlooks)
        self._link(state.thoughts, records(Thought, THOUGHTS))
        for spaces in (state.trail, state.frontier):
            self._link(spaces, records(Slot, len(packed.spaces)))

    def races(self, seed: int, first: int, count: int) -> Played:
        stalled = run(self._states, Job.RACES.value, seed, first, count)
        counts = {**fields_of(self._states["tally"][0]), **fields_of(self._vehicle_tallies, "vehicle_")}
        if len(self._counts):
            by_event = self._counts["events"].T.copy()
            counts |= {Event(event).name.lower(): by_event[event] for event in range(COUNTED)}
        for counted in (self._states["tally"], self._vehicle_tallies, self._counts):
            counted.view(np.int64)[:] = 0
        return Played(counts, Stall(stalled, self.race.circuit.name) if stalled else None)

    def set_up(self, seed: int, game: int) -> list[Happening]:
        run(self._states, Job.SET_UP.value, seed, game, 0)
        return self._read_log()

    def turn(self) -> tuple[list[Happening], bool]:
        """The next turn's events, and whether the race goes on."""
        goes_on = run(self._states, Job.TURN.value, 0, 0, 0)
        return self._read_log(), bool(goes_on)

    def _read_log(self) -> list[Happening]:
        entries, self.state.recorder.logged = self._log[: self.state.recorder.logged].tolist(), 0
        return [Happening(Event(event), *rest) for event, *rest in entries]
