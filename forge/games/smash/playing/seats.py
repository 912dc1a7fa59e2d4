"""Where the rules' questions meet those who answer them."""

from forge.engine.compiling import apart, inlined, rare
from forge.engine.dice import Dice, seed_bot_dice
from forge.engine.records import MAX_SEATS, BySeat, Flag, Long, Record, Rows, streamlined
from forge.engine.tables import row
from forge.games.smash.bots.choosing import Bot, at_random, plain, tactical
from forge.games.smash.bots.mind import Mind
from forge.games.smash.rules.choices import list_choices
from forge.games.smash.rules.dealing import redeal
from forge.games.smash.rules.state import NONE, Player, Question, State


class Answer(Record):
    """One of the choices of an outside seat. Or with NONE: before the next, deal anew what a seat cannot see."""

    choice: Long
    seat: Long
    seed: Long


class Seated(State, Mind):
    bots: BySeat
    decisions: BySeat
    """How many the seat has faced. It tells the chance of one from that of the next."""
    bot_chance: Dice
    bot_dice: Dice
    answers: Rows[Answer]
    answered: Long
    playing_out: Flag
    """After the last answer, `tactical` takes every seat."""
    asked: Long
    question: Long


class Streamlined(Seated):
    """Only `tactical` plays, nothing is recorded, and the cards of each deck and the spaces have a bit each in a word.

    The same rules are compiled once more for it, without their tests for anything else.
    """

    streamlined: Flag


class Waiting(Exception):
    """An outside seat has no answer left. The turn stops, and is played again from its start once there is one."""


@inlined
def ask(state: Seated, car: Player, question: int) -> int:
    if streamlined(state) or state.bots[car.seat] == Bot.TACTICAL:
        return tactical(state, car, question)
    return _from_the_list(state, car, question)


@rare
def _from_the_list(state: Seated, car: Player, question: int) -> int:
    list_choices(state, car, question)
    choice, bot = 0, state.bots[car.seat]
    if state.listed > 1:
        state.decisions[car.seat] += 1
        choice = _from_outside(state, car, question) if bot == Bot.PLAYER else simple_choice(state, car, question, bot)
    return row(state.choices, choice).holds


@inlined
def bot_dice(state: Seated, car: Player) -> Dice:
    seed_bot_dice(state.bot_dice, state.bot_chance, state.decisions[car.seat] * MAX_SEATS + car.seat)
    return state.bot_dice


@inlined
def simple_choice(state: Seated, car: Player, question: int, bot: int) -> int:
    return plain(state, car, question) if bot == Bot.PLAIN else at_random(state, bot_dice(state, car))


@apart
def _from_outside(state: Seated, car: Player, question: int) -> int:
    while state.answered < state.answers.length:
        answer = row(state.answers, state.answered)
        state.answered += 1
        if answer.choice != NONE:
            for seat in range(state.players * (state.playing_out and state.answered == state.answers.length)):
                state.bots[seat] = Bot.TACTICAL.value
            return answer.choice
        # Whoever searches the deck sees what it holds.
        redeal(state, answer.seat, answer.seed, question == Question.SEARCH)
        if question == Question.DISCARD:
            state.offered = car.hand
        list_choices(state, car, question)
    state.asked, state.question = car.seat, question
    raise Waiting
