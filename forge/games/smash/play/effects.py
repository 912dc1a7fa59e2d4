"""What the cards do."""

from forge.engine.compiling import compiled, inlined
from forge.engine.dice import roll
from forge.engine.tables import row
from forge.games.smash.play import bots
from forge.games.smash.play.events import Event, report
from forge.games.smash.play.hands import amount_of, draw, give_up, put, receive, take, top_card
from forge.games.smash.play.road import change_boosts, knock_back, lay_mine
from forge.games.smash.play.state import NONE, Car, Card, Effect, Group, Pile, State

LEAST_ARMOUR = 2
TURRETS_ON_A_SPACE = 2


@inlined
def _change_pending(race: State, car: Car, change: int) -> None:
    car.pending += change
    report(race.recorder, Event.PENDING, car.seat, change, 0)


@compiled
def play_card(race: State, car: Car, card: Card, target: int) -> None:
    """A card leaves the hand before its effect, and reaches the discards after it."""
    give_up(race, car, card.index)
    race.turn.plays_left -= 1
    report(race.recorder, Event.PLAY, car.seat, card.kind, target)
    if card.effect == Effect.SPEED:
        _change_pending(race, car, amount_of(car, card))
    elif card.fired:
        _shoot(race, car, card, race.cars[target])
    elif card.effect == Effect.MINE:
        lay_mine(race, car, row(race.spaces, target))
    else:
        _use_tool(race, car, card)
    put(race.pitstop.discards, card.index)


@inlined
def _use_tool(race: State, car: Car, card: Card) -> None:
    turn, amount = race.turn, amount_of(car, card)
    match card.effect:
        case Effect.FREE_DRIFT:
            turn.free_drift = True
        case Effect.SET_DIE if turn.first_die:
            turn.second_die = turn.second_die or amount
        case Effect.SET_DIE:
            turn.first_die = amount
        case Effect.AIM:
            turn.aim += amount
        case Effect.DRAW:
            draw(race, car, amount, Event.DRAW)
        case Effect.SEARCH:
            _look_through(race, car, race.pitstop.stock, card.finds)
        case Effect.RECYCLE:
            _look_through(race, car, race.pitstop.discards, Group.ALL)


@compiled
def _look_through(race: State, car: Car, pile: Pile, finds: int) -> None:
    """The card that was played has made room for what is found."""
    position = bots.find(race, car, pile, finds)
    if position == NONE:
        report(race.recorder, Event.NO_EFFECT, car.seat, 0, 0)
    else:
        receive(race, car, take(pile, position), Event.TAKE)


@inlined
def _shoot(race: State, car: Car, card: Card, rival: Car) -> None:
    die, amount = roll(race.dice), amount_of(car, card)
    if die + race.turn.aim < rival.armour:
        report(race.recorder, Event.MISS, rival.seat, die, race.turn.aim)
        return
    report(race.recorder, Event.HIT, rival.seat, die, race.turn.aim)
    shield = bots.shield(race, rival, card.effect, amount)
    if shield != NONE:
        _raise_shield(race, rival, row(race.pitstop.cards, shield))
    elif card.effect == Effect.SLOW:
        _change_pending(race, rival, -amount)
    elif card.effect == Effect.KNOCK_BACK:
        knock_back(race, rival, amount)
    else:
        change_boosts(race, car, -change_boosts(race, rival, -amount))


@inlined
def _raise_shield(race: State, car: Car, card: Card) -> None:
    """It counts toward nobody's cards for the turn."""
    give_up(race, car, card.index)
    report(race.recorder, Event.PLAY, car.seat, card.kind, NONE)
    change_boosts(race, car, -amount_of(car, card))
    put(race.pitstop.discards, card.index)


@compiled
def break_down(race: State, car: Car) -> None:
    report(race.recorder, Event.STUCK, car.seat, car.space, 0)
    drawn = top_card(race, race.breakdown)
    if drawn == NONE:
        return
    card = row(race.breakdown.cards, drawn)
    report(race.recorder, Event.BREAKDOWN, car.seat, card.kind, 0)
    if card.effect == car.vehicle.ignores:
        report(race.recorder, Event.NO_EFFECT, car.seat, 0, 0)
    elif not card.permanent:
        _suffer(race, car, card)
    elif _leave_mark(race, car, card):
        return
    else:
        report(race.recorder, Event.NO_EFFECT, car.seat, 0, 0)
    put(race.breakdown.discards, drawn)


@inlined
def _suffer(race: State, car: Car, card: Card) -> None:
    match card.effect:
        case Effect.SLOW:
            _change_pending(race, car, -card.amount)
        case Effect.SPEED:
            _change_pending(race, car, card.amount)
        case Effect.LOSE_BOOST:
            change_boosts(race, car, -card.amount)
        case Effect.KNOCK_BACK:
            knock_back(race, car, card.amount)
        case Effect.DISCARD:
            for _ in range(min(card.amount, car.cards)):
                lost = bots.discard(race, car)
                give_up(race, car, lost)
                put(race.pitstop.discards, lost)
                report(race.recorder, Event.DISCARD, car.seat, row(race.pitstop.cards, lost).kind, 0)


@inlined
def _leave_mark(race: State, car: Car, card: Card) -> bool:
    """Whether a permanent breakdown takes effect, and so leaves the deck for good."""
    space, supply = row(race.spaces, car.space), race.supply
    if card.effect == Effect.TARGET:
        car.armour -= car.armour > LEAST_ARMOUR
        report(race.recorder, Event.ARMOUR, car.seat, car.armour, 0)
    elif card.effect == Effect.RADIATION and supply.radiation and not space.no_turbo:
        supply.radiation -= 1
        space.no_turbo = True
        report(race.recorder, Event.RADIATION, car.seat, space.index, 0)
    elif card.effect == Effect.TURRET and supply.turrets and space.turrets < TURRETS_ON_A_SPACE:
        supply.turrets -= 1
        space.turrets += 1
        report(race.recorder, Event.TURRET, car.seat, space.index, 0)
    else:
        return False
    return True
