"""A race set out for the compiled rules, and Python's way of playing it."""

from collections.abc import MutableSequence, Sequence
from threading import Lock
from typing import Any, cast

import numpy as np

from forge.engine.recording import Count, Entry, Mode
from forge.engine.records import fields_of, records
from forge.engine.tables import Links, rows_of
from forge.game import EXPERT, Played, Stall
from forge.games.smash.bots.choosing import Bot
from forge.games.smash.bots.opinions import prepare
from forge.games.smash.playing.racing import IMAGINED, NOW, CardTally, Job, Sums, VehicleTally, run
from forge.games.smash.playing.seats import Answer, Seated, Streamlined
from forge.games.smash.rules.events import COUNTED, LOG_ROOM, Event
from forge.games.smash.rules.packing import pack
from forge.games.smash.rules.state import SHEAF, Luck, Slot
from forge.games.smash.track.cards import deck_size
from forge.games.smash.track.race import Race

_FEW_OUTLOOKS, _MANY_OUTLOOKS = 1 << 11, 1 << 13

Answers = Sequence[tuple[int, int, int]]


def bot_code(name: str) -> Bot:
    return Bot.PLAYER if name.startswith(EXPERT) else Bot[name.upper()]


class Runner:
    """All that it writes is its own. Threads that share one hold its lock."""

    def __init__(self, race: Race, bots: Sequence[str], mode: Mode, many_races: bool = False) -> None:
        self.race, self.mode, self.lock, self._links = race, mode, Lock(), Links()
        most = max(len(race.circuit.spaces), deck_size(race.pitstop_deck), deck_size(race.breakdown_deck))
        usual = many_races and mode == Mode.OFF and set(bots) == {"tactical"} and most < SHEAF
        self.states: MutableSequence[Seated] = records(cast(Any, Streamlined if usual else Seated), IMAGINED + 1)
        self._bytes = np.asarray(self.states).view(np.uint8).reshape(len(self.states), -1)
        self._sums: Any = records(Sums, 1)
        self._answers: Any = records(Answer, 0)
        self._answers_at = 0
        self.state: Seated = self.states[NOW]
        state, sums, link = self.state, self._sums[0], self._links.link
        pack(race, state, self._links)
        prepare(race, state, self._links, _MANY_OUTLOOKS if many_races else _FEW_OUTLOOKS)
        state.bots[: len(bots)] = [bot_code(name) for name in bots]
        state.recorder.mode, state.recorder.weight = mode, 1
        kinds = len(race.pitstop_deck) * (mode == Mode.COUNT)
        subjects = max(map(len, (race.circuit.spaces, race.pitstop_deck, race.breakdown_deck)))
        link(state.recorder.counts, records(Count, subjects * COUNTED * (mode == Mode.COUNT)))
        link(state.recorder.log, records(Entry, LOG_ROOM * (mode == Mode.LOG)))
        link(state.luck, records(Luck, kinds))
        link(sums.cards, records(CardTally, kinds))
        link(sums.vehicles, records(VehicleTally, len(race.vehicles)))

    def run(self, job: Job, seed: int = 0, first: int = 0, count: int = 0) -> int:
        return run(self.states, self._sums, job.value, seed, first, count)

    def load(self, state: bytes) -> None:
        self._bytes[NOW] = np.frombuffer(state, np.uint8)

    def saved(self, which: int) -> bytes:
        return bytes(self._bytes[which].data)

    def answer(self, answers: Answers) -> None:
        """What the outside seats will choose, from now on."""
        if len(answers) > len(self._answers):
            self._answers = records(Answer, 2 * len(answers))
            self._answers_at = self._answers.ctypes.data
        self._answers[: len(answers)] = list(answers)
        table = self.state.answers
        table.address, table.length, self.state.answered = self._answers_at, len(answers), 0

    def play_out(self, choice: int, first: int, count: int) -> Any:
        scores: Any = records(Slot, count)
        self._links.link(self._sums[0].scores, scores)
        self.run(Job.PLAY_OUT, choice, first, count)
        return scores["holds"]

    def counted(self, stalled: int) -> Played:
        """The races since it was last asked."""
        sums = self._sums[0]
        tally, vehicles, cards = self._sums["tally"], rows_of(sums.vehicles), rows_of(sums.cards)
        counts, events = {**fields_of(tally[0]), **fields_of(vehicles, "vehicle_")}, rows_of(self.state.recorder.counts)
        if self.mode == Mode.COUNT:
            by_event = events["count"].reshape(-1, COUNTED).T.copy()
            counts |= {Event(event).name.lower(): by_event[event] for event in range(COUNTED)}
            counts |= fields_of(cards, "card_")
        for counted in (tally, vehicles, cards, events):
            counted.view(np.int64)[:] = 0
        return Played(counts, Stall(stalled, self.race.circuit.name) if stalled else None)
