"""One turn: movement, attack and the end of the turn. Then the next player's, until the race is over."""

from forge.engine.compiling import inlined
from forge.engine.dice import roll
from forge.engine.tally import MAX_ROUNDS
from forge.games.smash.rules.cards import break_down, play_card
from forge.games.smash.rules.dealing import seed_turn
from forge.games.smash.rules.events import Event, report
from forge.games.smash.rules.legal import drift_price, has_turbo, turrets_on
from forge.games.smash.rules.road import change_boosts, move
from forge.games.smash.rules.state import NONE, Ask, Player, Question, State


@inlined
def next_turn(race: State, ask: Ask) -> bool:
    """Whether the race goes on after it."""
    _take_turn(race, ask, race.cars[race.seat])
    race.turns += 1
    if race.winners and not race.rules.finish_round:
        return False
    last = race.seat + 1 == race.players
    if (race.winners != 0 or race.rounds == MAX_ROUNDS) and last:
        return False
    race.seat, race.rounds = 0 if last else race.seat + 1, race.rounds + last
    return True


@inlined
def _take_turn(race: State, ask: Ask, car: Player) -> None:
    _begin(race)
    _play_cards(race, ask, car, Question.BEFORE_ROLL)
    _roll_dice(race, ask, car)
    _play_cards(race, ask, car, Question.AFTER_ROLL)
    move(race, ask, car, _points(race, ask, car))
    race.turn.moved = True
    if car.finished:
        return
    if not race.turn.entered:
        break_down(race, ask, car)
    _attack(race, ask, car)
    turrets = turrets_on(race, car.space)
    if turrets:
        report(race, Event.UNDER_FIRE, car, turrets, 0)
        change_boosts(race, car, -turrets)


@inlined
def _begin(race: State) -> None:
    turn = race.turn
    turn.plays_left, turn.weapons_left = race.rules.cards_per_turn, race.rules.most_weapons * (race.rounds > 1)
    turn.first_die = turn.second_die = turn.aim = turn.entered = 0
    turn.free_drift = turn.rolled = turn.moved = False
    turn.site = NONE
    seed_turn(race)


@inlined
def _play_cards(race: State, ask: Ask, car: Player, moment: int) -> None:
    while race.turn.plays_left:
        answer = ask(race, car, moment)
        if answer == NONE:
            return
        play_card(race, ask, car, answer, False)


@inlined
def _roll_dice(race: State, ask: Ask, car: Player) -> None:
    turn = race.turn
    price = drift_price(race, car, turn.free_drift)
    drifts = price <= car.boosts and ask(race, car, Question.DRIFT) == 1
    if drifts:
        report(race, Event.DRIFT, car, price, 0)
        change_boosts(race, car, -price)
    turn.first_die = _die(race, car, turn.first_die)
    turn.second_die = _die(race, car, turn.second_die) if drifts else 0
    turn.rolled = True


@inlined
def _die(race: State, car: Player, set_to: int) -> int:
    face = set_to or roll(race.dice)
    report(race, Event.DIE, car, face, set_to > 0)
    return face


@inlined
def _points(race: State, ask: Ask, car: Player) -> int:
    """Pending changes, this turn's fuel among them, are used up here even if the car does not move."""
    bonus = car.boosts * has_turbo(race, car.space)
    if race.rules.spend_boosts and bonus:
        bonus = ask(race, car, Question.SPEND)
        change_boosts(race, car, -bonus)
    points, car.pending = max(0, race.turn.first_die + race.turn.second_die + car.pending + bonus), 0
    report(race, Event.POINTS, car, points, bonus)
    return points


@inlined
def _attack(race: State, ask: Ask, car: Player) -> None:
    """Other cards may be played too, and in the first turn only those."""
    turn = race.turn
    while turn.plays_left:
        answer = ask(race, car, Question.ATTACK.value if turn.weapons_left else Question.AFTER_MOVE.value)
        if answer == NONE:
            return
        weapon = play_card(race, ask, car, answer, True).weapon
        turn.weapons_left -= weapon
