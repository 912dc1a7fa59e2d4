"""Whole races, what is counted of them, and the one door from Python into the compiled rules."""

from collections.abc import Sequence
from enum import IntEnum

from forge.engine.compiling import compiled, entry_point, inlined
from forge.engine.dice import seed_dice
from forge.engine.recording import Mode
from forge.engine.tables import row
from forge.engine.tally import MAX_ROUNDS, count_drama, count_game, count_stall, note_standing, open_drama, win_share
from forge.games.smash.play.dealing import set_up
from forge.games.smash.play.events import Event, report
from forge.games.smash.play.hands import first_held
from forge.games.smash.play.state import NONE, Car, Group, State
from forge.games.smash.play.turn import take_turn


class Job(IntEnum):
    RACES = 0
    SET_UP = 1
    TURN = 2


@entry_point
def run(states: Sequence[State], job: int, seed: int, first: int, count: int) -> int:
    """RACES gives the first game that stalled, or 0. TURN gives 1 if the race goes on."""
    race = states[0]
    if job == Job.TURN:
        return int(_next_turn(race))
    if job == Job.SET_UP:
        seed_dice(race.dice, seed, first)
        set_up(race)
        return 0
    stalled = 0
    for game in range(first, first + count):
        _race(race, seed, game)
        if race.winners:
            _count_race(race)
        else:
            stalled = stalled or game
            _count_stall(race, seed, game)
    return stalled


@compiled
def _race(race: State, seed: int, game: int) -> None:
    seed_dice(race.dice, seed, game)
    set_up(race)
    open_drama(race.drama)
    while _next_turn(race):
        pass
    if race.winners and race.recorder.mode == Mode.COUNT:
        note_standing(race.drama, race.winners, 0)


@inlined
def _next_turn(race: State) -> bool:
    """Whether the race goes on after it."""
    take_turn(race, race.cars[race.seat])
    race.turns += 1
    if race.winners and not race.rules.finish_round:
        return False
    race.seat += 1
    if race.seat < race.players:
        return True
    if race.winners or race.rounds == MAX_ROUNDS:
        return False
    if race.recorder.mode == Mode.COUNT:
        _note_round(race)
    race.seat = 0
    race.rounds += 1
    return True


@inlined
def _note_round(race: State) -> None:
    least = most = race.cars[0].to_go
    for seat in range(race.players):
        least, most = min(least, race.cars[seat].to_go), max(most, race.cars[seat].to_go)
    leaders = trailers = 0
    for seat in range(race.players):
        leaders |= (race.cars[seat].to_go == least) << seat
        trailers |= (race.cars[seat].to_go == most) << seat
    note_standing(race.drama, leaders, trailers)


@compiled
def _count_race(race: State) -> None:
    count_game(race.tally, race.rounds, race.turns, race.winners)
    share = win_share(race.winners)
    for seat in range(race.players):
        car = race.cars[seat]
        tally = row(race.vehicle_tallies, car.vehicle.index)
        tally.races += 1
        tally.wins += share * car.finished
        if race.recorder.mode == Mode.COUNT:
            _count_cards(race, car, share * car.finished)
    if race.recorder.mode == Mode.COUNT:
        count_drama(race.tally, race.drama, race.winners)


@inlined
def _count_cards(race: State, car: Car, share: int) -> None:
    held = first_held(race, car, Group.ALL, 0)
    while held != NONE:
        report(race.recorder, Event.KEPT, car.seat, row(race.pitstop.cards, held).kind, 0)
        held = first_held(race, car, Group.ALL, held + 1)
    # The race is over, so the hand can be put back as it was dealt.
    for number in range(race.sheaves.length):
        row(race.sheaves, number).held[car.seat] = row(race.sheaves, number).dealt[car.seat]
    held = first_held(race, car, Group.ALL, 0)
    while held != NONE:
        card = row(race.pitstop.cards, held)
        report(race.recorder, Event.OPENED_WITH, car.seat, card.kind, 0)
        report(race.recorder, Event.WON_WITH, car.seat, card.kind, share)
        held = first_held(race, car, Group.ALL, card.next_kind)


@inlined
def _count_stall(race: State, seed: int, game: int) -> None:
    """Every other figure leaves a stalled game out, so it is played again to take its counts back."""
    count_stall(race.tally)
    if race.recorder.mode == Mode.COUNT:
        race.recorder.weight = -1
        _race(race, seed, game)
        race.recorder.weight = 1
