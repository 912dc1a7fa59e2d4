"""One turn: movement, attack and the end of the turn. Then the next player's, until the race is over."""

from forge.engine.compiling import inlined
from forge.engine.dice import quick_roll
from forge.engine.tally import MAX_ROUNDS
from forge.games.smash.rules.cards import break_down, play_card
from forge.games.smash.rules.dealing import seed_turn
from forge.games.smash.rules.events import Event, report
from forge.games.smash.rules.legal import drift_price, has_turbo, turrets_on
from forge.games.smash.rules.road import change_boosts, move
from forge.games.smash.rules.sets import empty, entered_from
from forge.games.smash.rules.state import NONE, Ask, Player, Question, State


@inlined
def next_turn(state: State, ask: Ask) -> bool:
    """Whether the race goes on after it."""
    car = state.cars[state.seat]
    _take_turn(state, ask, car)
    state.turns += 1
    if state.winners and not state.rules.finish_round:
        return False
    if (state.winners or state.rounds == MAX_ROUNDS) and not car.next:
        return False
    state.seat, state.rounds = car.next, state.rounds + (car.next == 0)
    return True


@inlined
def _take_turn(state: State, ask: Ask, car: Player) -> None:
    _begin(state)
    _play_cards(state, ask, car, Question.BEFORE_ROLL)
    _roll_dice(state, ask, car)
    _play_cards(state, ask, car, Question.AFTER_ROLL)
    move(state, ask, car, _points(state, ask, car))
    state.turn.moved = True
    if car.finished:
        return
    if entered_from(state, 0) == NONE:
        break_down(state, ask, car)
    _attack(state, ask, car)
    turrets = turrets_on(state, car.space)
    if turrets:
        report(state, Event.UNDER_FIRE, car, turrets, 0)
        change_boosts(state, car, -turrets)


@inlined
def _begin(state: State) -> None:
    turn = state.turn
    turn.plays_left, turn.weapons_left = state.rules.cards_per_turn, state.rules.most_weapons * (state.rounds > 1)
    turn.first_die = turn.second_die = turn.aim = 0
    turn.free_drift = turn.rolled = turn.moved = False
    empty(state, state.trail, state.spaces.length)
    turn.site = NONE
    seed_turn(state)


@inlined
def _play_cards(state: State, ask: Ask, car: Player, moment: int) -> None:
    while state.turn.plays_left:
        answer = ask(state, car, moment)
        if answer == NONE:
            return
        play_card(state, ask, car, answer, False)


@inlined
def _roll_dice(state: State, ask: Ask, car: Player) -> None:
    turn = state.turn
    drifts = ask(state, car, Question.DRIFT) == 1
    if drifts:
        price = drift_price(state, car, turn.free_drift)
        report(state, Event.DRIFT, car, price, 0)
        change_boosts(state, car, -price)
    turn.first_die = _die(state, car, turn.first_die)
    turn.second_die = _die(state, car, turn.second_die) if drifts else 0
    turn.rolled = True


@inlined
def _die(state: State, car: Player, set_to: int) -> int:
    face = set_to or quick_roll(state.dice)
    report(state, Event.DIE, car, face, set_to > 0)
    return face


@inlined
def _points(state: State, ask: Ask, car: Player) -> int:
    """Pending changes, this turn's fuel among them, are used up here even if the car does not move."""
    bonus = car.boosts * has_turbo(state, car.space)
    if state.rules.spend_boosts and bonus:
        bonus = ask(state, car, Question.SPEND)
        change_boosts(state, car, -bonus)
    points, car.pending = max(0, state.turn.first_die + state.turn.second_die + car.pending + bonus), 0
    report(state, Event.POINTS, car, points, bonus)
    return points


@inlined
def _attack(state: State, ask: Ask, car: Player) -> None:
    """Other cards may be played too, and in the first turn only those."""
    turn = state.turn
    while turn.plays_left:
        answer = ask(state, car, Question.ATTACK.value if turn.weapons_left else Question.AFTER_MOVE.value)
        if answer == NONE:
            return
        weapon = play_card(state, ask, car, answer, True).weapon
        turn.weapons_left -= weapon
