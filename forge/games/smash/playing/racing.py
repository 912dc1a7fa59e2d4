"""Whole races, what is counted of them, and the one door from Python into the compiled rules."""

from collections.abc import MutableSequence, Sequence
from enum import IntEnum

from forge.engine.compiling import apart, compiled, entry_point, inlined
from forge.engine.dice import below, seed_bot_dice
from forge.engine.recording import Mode
from forge.engine.records import Long, Record, Rows
from forge.engine.sample import WHOLE
from forge.engine.tables import row
from forge.engine.tally import Drama, Tally, count_drama, count_game, count_stall, note_standing, open_drama, win_share
from forge.games.smash.bots.choosing import Bot, tactical
from forge.games.smash.bots.expert import score
from forge.games.smash.bots.outlook import study
from forge.games.smash.playing.seats import Seated, ask, bot_dice, simple_choice
from forge.games.smash.rules.dealing import set_up
from forge.games.smash.rules.events import Event, report
from forge.games.smash.rules.luck import luck_with
from forge.games.smash.rules.sets import first, first_from, kind_of
from forge.games.smash.rules.state import NONE, Slot
from forge.games.smash.rules.turn import next_turn

NOW, TURN_START, IMAGINED = range(3)
"""The states that a runner has."""
_ALL = 1 << 60


class Job(IntEnum):
    RACES = 0
    """Of a seed: `count` games from `first`. Gives the first that stalled, or 0."""
    SET_UP = 1
    """Game `first` of a seed."""
    TURN = 2
    """Gives 1 if the race goes on."""
    TURNS = 3
    """To the end, keeping the start of each."""
    HINT = 4
    """Gives the choice of the bot `first` for the seat that is asked."""
    PLAY_OUT = 5
    """That seat's choice `seed`, in `count` imagined races from `first`."""


class VehicleTally(Record):
    races: Long
    """One for each seat that drove it."""
    wins: Long
    """In shares of WHOLE."""


class CardTally(Record):
    trials: Long
    wins: Long
    """Each seat's luck with it, times how far its share of the win is from the mean. Summed."""
    lead: Long
    """The same for its way to the finish."""


class Sums(Record):
    tally: Tally
    drama: Drama
    vehicles: Rows[VehicleTally]
    cards: Rows[CardTally]
    scores: Rows[Slot]
    """Of imagined races."""


@entry_point
def run(states: MutableSequence[Seated], sums: Sequence[Sums], job: int, seed: int, first: int, count: int) -> int:
    state = states[NOW]
    if job == Job.RACES:
        return _races(state, sums[0], seed, first, count)
    if job == Job.TURN:
        return int(_turns(state, 1))
    if job == Job.HINT:
        return _hint(state, first)
    if job == Job.SET_UP:
        _set_up(state, seed, first)
    elif job == Job.PLAY_OUT:
        for number in range(count):
            states[IMAGINED] = states[TURN_START]
            row(sums[0].scores, number).holds = _play_out(state, states[IMAGINED], seed, first + number)
    else:
        states[TURN_START] = state
        while _turns(state, 1):
            states[TURN_START] = state
    return 0


@apart
def _turns(state: Seated, most: int) -> bool:
    """Whether the race goes on after them."""
    for _ in range(most):  # noqa: SIM110 (numba compiles no generator)
        if not next_turn(state, ask):
            return False
    return True


@apart
def _set_up(state: Seated, seed: int, game: int) -> None:
    set_up(state, seed, game)
    seed_bot_dice(state.bot_chance, state.chance, NONE - 1)
    state.answered = state.looked = 0
    for seat in range(state.players):
        state.decisions[seat] = 0
    if not row(state.lookouts, 0).studied:
        study(state)


@apart
def _hint(state: Seated, bot: int) -> int:
    car, choice = state.cars[state.asked], 0
    if bot != Bot.TACTICAL:
        return simple_choice(state, car, state.question, bot)
    answer = tactical(state, car, state.question)
    while row(state.choices, choice).holds != answer:
        choice += 1
    return choice


@apart
def _play_out(state: Seated, imagined: Seated, choice: int, number: int) -> int:
    """The answers end with two spare rows. Each choice meets the same cards and dice in the race of one number."""
    answers, car = state.answers, state.cars[state.asked]
    dealing, choosing = row(answers, answers.length - 2), row(answers, answers.length - 1)
    dealing.choice, dealing.seat, dealing.seed = NONE, car.seat, (below(bot_dice(state, car), 1 << 30) << 32) + number
    imagined.answers, imagined.playing_out, choosing.choice = answers, True, choice
    _turns(imagined, _ALL)
    return score(imagined, car.seat)


@inlined
def _races(state: Seated, sums: Sums, seed: int, first: int, count: int) -> int:
    stalled = 0
    for game in range(first, first + count):
        _race(state, sums.drama, seed, game)
        if state.winners:
            _count_race(state, sums)
            continue
        stalled = stalled or game
        count_stall(sums.tally)
        if state.recorder.mode == Mode.COUNT:
            # Every other figure leaves a stalled game out, so it is played again to take its counts back.
            state.recorder.weight = -1
            _race(state, sums.drama, seed, game)
            state.recorder.weight = 1
    return stalled


@compiled
def _race(state: Seated, drama: Drama, seed: int, game: int) -> None:
    _set_up(state, seed, game)
    open_drama(drama)
    while _turns(state, state.players if state.recorder.mode == Mode.COUNT else _ALL):
        _note_round(state, drama)
    if state.winners and state.recorder.mode == Mode.COUNT:
        note_standing(drama, state.winners, 0)


@inlined
def _note_round(state: Seated, drama: Drama) -> None:
    least = most = state.cars[0].to_go
    for seat in range(state.players):
        least, most = min(least, state.cars[seat].to_go), max(most, state.cars[seat].to_go)
    leaders = trailers = 0
    for seat in range(state.players):
        leaders |= (state.cars[seat].to_go == least) << seat
        trailers |= (state.cars[seat].to_go == most) << seat
    note_standing(drama, leaders, trailers)


@compiled
def _count_race(state: Seated, sums: Sums) -> None:
    count_game(sums.tally, state.rounds, state.turns, state.winners)
    share = win_share(state.winners)
    for seat in range(state.players):
        car = state.cars[seat]
        tally = row(sums.vehicles, car.vehicle.index)
        tally.races += 1
        tally.wins += share * car.finished
    if state.recorder.mode == Mode.COUNT:
        count_drama(sums.tally, sums.drama, state.winners)
        _count_cards(state, sums, share)


@apart
def _count_cards(state: Seated, sums: Sums, share: int) -> None:
    to_go = 0
    for seat in range(state.players):
        to_go += state.cars[seat].to_go
    for kind in range(sums.cards.length):
        tally = row(sums.cards, kind)
        tally.trials += row(state.luck, kind).trials
        for seat in range(state.players):
            car = state.cars[seat]
            tally.wins += luck_with(state, car, kind) * (state.players * share * car.finished - WHOLE)
            tally.lead += luck_with(state, car, kind) * (to_go - state.players * car.to_go)
    for seat in range(state.players):
        car = state.cars[seat]
        card = first(state, car.hand, state.deck)
        while card != NONE:
            report(state, Event.KEPT, car, kind_of(state.pitstop, card), 0)
            card = first_from(state, car.hand, state.deck, card + 1)
