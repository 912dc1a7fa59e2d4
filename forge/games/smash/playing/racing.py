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
from forge.games.smash.rules.sets import first, next_copy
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
    race = states[NOW]
    if job == Job.RACES:
        return _races(race, sums[0], seed, first, count)
    if job == Job.TURN:
        return int(_turns(race, 1))
    if job == Job.HINT:
        return _hint(race, first)
    if job == Job.SET_UP:
        _set_up(race, seed, first)
    elif job == Job.PLAY_OUT:
        for number in range(count):
            states[IMAGINED] = states[TURN_START]
            row(sums[0].scores, number).holds = _play_out(race, states[IMAGINED], seed, first + number)
    else:
        states[TURN_START] = race
        while _turns(race, 1):
            states[TURN_START] = race
    return 0


@apart
def _turns(race: Seated, most: int) -> bool:
    """Whether the race goes on after them."""
    for _ in range(most):  # noqa: SIM110 (numba compiles no generator)
        if not next_turn(race, ask):
            return False
    return True


@apart
def _set_up(race: Seated, seed: int, game: int) -> None:
    set_up(race, seed, game)
    seed_bot_dice(race.bot_chance, race.chance, NONE - 1)
    race.answered = race.looked = 0
    for seat in range(race.players):
        race.decisions[seat] = 0
    if not row(race.spots, 0).heeded[2]:
        study(race)


@apart
def _hint(race: Seated, bot: int) -> int:
    car, choice = race.cars[race.asked], 0
    if bot != Bot.TACTICAL:
        return simple_choice(race, car, race.question, bot)
    answer = tactical(race, car, race.question)
    while row(race.choices, choice).holds != answer:
        choice += 1
    return choice


@apart
def _play_out(race: Seated, imagined: Seated, choice: int, number: int) -> int:
    """The answers end with two spare rows. Each choice meets the same cards and dice in the race of one number."""
    answers, car = race.answers, race.cars[race.asked]
    dealing, choosing = row(answers, answers.length - 2), row(answers, answers.length - 1)
    dealing.choice, dealing.seat, dealing.seed = NONE, car.seat, (below(bot_dice(race, car), 1 << 30) << 32) + number
    imagined.answers, imagined.playing_out, choosing.choice = answers, True, choice
    _turns(imagined, _ALL)
    return score(imagined, car.seat)


@inlined
def _races(race: Seated, sums: Sums, seed: int, first: int, count: int) -> int:
    stalled = 0
    for game in range(first, first + count):
        _race(race, sums.drama, seed, game)
        if race.winners:
            _count_race(race, sums)
            continue
        stalled = stalled or game
        count_stall(sums.tally)
        if race.recorder.mode == Mode.COUNT:
            # Every other figure leaves a stalled game out, so it is played again to take its counts back.
            race.recorder.weight = -1
            _race(race, sums.drama, seed, game)
            race.recorder.weight = 1
    return stalled


@compiled
def _race(race: Seated, drama: Drama, seed: int, game: int) -> None:
    _set_up(race, seed, game)
    open_drama(drama)
    while _turns(race, race.players if race.recorder.mode == Mode.COUNT else _ALL):
        _note_round(race, drama)
    if race.winners and race.recorder.mode == Mode.COUNT:
        note_standing(drama, race.winners, 0)


@inlined
def _note_round(race: Seated, drama: Drama) -> None:
    least = most = race.cars[0].to_go
    for seat in range(race.players):
        least, most = min(least, race.cars[seat].to_go), max(most, race.cars[seat].to_go)
    leaders = trailers = 0
    for seat in range(race.players):
        leaders |= (race.cars[seat].to_go == least) << seat
        trailers |= (race.cars[seat].to_go == most) << seat
    note_standing(drama, leaders, trailers)


@compiled
def _count_race(race: Seated, sums: Sums) -> None:
    count_game(sums.tally, race.rounds, race.turns, race.winners)
    share = win_share(race.winners)
    for seat in range(race.players):
        car = race.cars[seat]
        tally = row(sums.vehicles, car.vehicle.index)
        tally.races += 1
        tally.wins += share * car.finished
    if race.recorder.mode == Mode.COUNT:
        count_drama(sums.tally, sums.drama, race.winners)
        _count_cards(race, sums, share)


@apart
def _count_cards(race: Seated, sums: Sums, share: int) -> None:
    to_go = 0
    for seat in range(race.players):
        to_go += race.cars[seat].to_go
    for kind in range(sums.cards.length):
        tally = row(sums.cards, kind)
        tally.trials += row(race.luck, kind).trials
        for seat in range(race.players):
            car = race.cars[seat]
            tally.wins += luck_with(race, car, kind) * (race.players * share * car.finished - WHOLE)
            tally.lead += luck_with(race, car, kind) * (to_go - race.players * car.to_go)
    for seat in range(race.players):
        car = race.cars[seat]
        card = first(race, car.hand, race.deck)
        while card != NONE:
            report(race, Event.KEPT, car, row(race.pitstop.cards, card).kind, 0)
            card = next_copy(race, car.hand, race.deck, card)
