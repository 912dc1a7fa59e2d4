"""What each effect does. `car` has played or drawn the card; `victim` is the rival that it has hit, or else `car`."""

from collections.abc import Callable

from forge.engine.bits import either
from forge.engine.compiling import MARKED, apart, compiled, inlined, rare
from forge.games.smash.rules.events import Event, report
from forge.games.smash.rules.hands import discard, draw, fetch, give_up, receive
from forge.games.smash.rules.legal import has_turbo, site_from, turrets_on
from forge.games.smash.rules.road import change_boosts, knock_back, move_token
from forge.games.smash.rules.sets import holds, kind_of, sheaves_of, toggle
from forge.games.smash.rules.state import NONE, Ask, Card, Cards, Player, Question, State, Tokens
from forge.games.smash.track.cards import LEAST_ARMOUR, Effect

TURRETS_ON_A_SPACE = 2

Rule = Callable[[State, Ask, Player, Player, Card, int], None]
RULES: dict[Effect, Rule] = {}


def _rule(function: Rule) -> Rule:
    """It is named after its effect. A long one is marked `apart`."""
    RULES[Effect(function.__name__.removeprefix("_"))] = function if function in MARKED else inlined(function)
    return function


@_rule
def _speed(state: State, ask: Ask, car: Player, victim: Player, played: Card, amount: int) -> None:
    car.pending += amount
    report(state, Event.PENDING, car, amount, 0)


@_rule
def _slow(state: State, ask: Ask, car: Player, victim: Player, played: Card, amount: int) -> None:
    _speed(state, ask, victim, victim, played, -amount)


@_rule
@apart
def _knock_back(state: State, ask: Ask, car: Player, victim: Player, played: Card, amount: int) -> None:
    knock_back(state, victim, amount)


@_rule
@apart
def _steal_boost(state: State, ask: Ask, car: Player, victim: Player, played: Card, amount: int) -> None:
    """It drains the rival even if the thief is full."""
    change_boosts(state, car, -change_boosts(state, victim, -amount))


@_rule
@apart
def _lose_boost(state: State, ask: Ask, car: Player, victim: Player, played: Card, amount: int) -> None:
    change_boosts(state, victim, -amount)


@_rule
@apart
def _shield(state: State, ask: Ask, car: Player, victim: Player, played: Card, amount: int) -> None:
    change_boosts(state, car, -amount)


@_rule
@apart
def _mine(state: State, ask: Ask, car: Player, victim: Player, played: Card, amount: int) -> None:
    space, state.turn.site = state.turn.site, NONE
    if space == NONE and site_from(state, 0) != NONE:
        space = ask(state, car, Question.MINE)
    if space == NONE:
        report(state, Event.NO_EFFECT, car, 0, 0)
    else:
        move_token(state.mines, NONE, space)
        report(state, Event.MINE, car, space, 0)


@_rule
def _free_drift(state: State, ask: Ask, car: Player, victim: Player, played: Card, amount: int) -> None:
    state.turn.free_drift = True


@_rule
def _set_die(state: State, ask: Ask, car: Player, victim: Player, played: Card, amount: int) -> None:
    """After the roll it comes too late."""
    turn = state.turn
    if not turn.rolled:
        turn.first_die, turn.second_die = with_die(turn.first_die, turn.second_die, amount)


@inlined
def with_die(first_die: int, second_die: int, face: int) -> tuple[int, int]:
    """A second card sets the other die of a drift."""
    return either(first_die != 0, first_die, face), either((first_die != 0) & (second_die == 0), face, second_die)


@_rule
def _aim(state: State, ask: Ask, car: Player, victim: Player, played: Card, amount: int) -> None:
    """On a rival's turn it has no attack to help."""
    state.turn.aim += amount * (car.seat == state.seat)


@_rule
def _draw(state: State, ask: Ask, car: Player, victim: Player, played: Card, amount: int) -> None:
    draw(state, car, amount, Event.DRAW)


@_rule
@apart
def _search(state: State, ask: Ask, car: Player, victim: Player, played: Card, amount: int) -> None:
    """It looks only in the deck, which it never remakes."""
    if _may_take(state, car, state.pitstop.stocked, state.types[played.finds]):
        fetch(state, car, ask(state, car, Question.SEARCH))


@_rule
@apart
def _recycle(state: State, ask: Ask, car: Player, victim: Player, played: Card, amount: int) -> None:
    if _may_take(state, car, state.pitstop.discards, state.deck):
        card = ask(state, car, Question.RECYCLE)
        toggle(state, state.pitstop.discards, card)
        state.pitstop.discarded -= 1
        receive(state, car, card, Event.TAKE, True)


@inlined
def _offer(state: State, cards: Cards, among: Cards) -> None:
    for sheaf in range(sheaves_of(state, state.pitstop.size)):
        state.offered.sheaves[sheaf] = cards.sheaves[sheaf] & among.sheaves[sheaf]


@compiled
def _may_take(state: State, car: Player, cards: Cards, among: Cards) -> bool:
    _offer(state, cards, among)
    if car.cards < state.rules.hand_limit and holds(state, state.offered, state.deck):
        return True
    report(state, Event.NO_EFFECT, car, 0, 0)
    return False


@_rule
@apart
def _discard(state: State, ask: Ask, car: Player, victim: Player, played: Card, amount: int) -> None:
    for _ in range(min(amount, victim.cards)):
        _offer(state, victim.hand, state.deck)
        card = ask(state, victim, Question.DISCARD)
        give_up(state, victim, card)
        discard(state, state.pitstop, card)
        report(state, Event.DISCARD, victim, kind_of(state.pitstop, card), 0)


@_rule
@apart
def _target(state: State, ask: Ask, car: Player, victim: Player, played: Card, amount: int) -> None:
    car.armour -= car.armour > LEAST_ARMOUR
    state.turn.marked = True
    report(state, Event.ARMOUR, car, car.armour, 0)


@_rule
@apart
def _radiation(state: State, ask: Ask, car: Player, victim: Player, played: Card, amount: int) -> None:
    _mark(state, car, state.radiation, has_turbo(state, car.space), Event.RADIATION)


@_rule
@apart
def _turret(state: State, ask: Ask, car: Player, victim: Player, played: Card, amount: int) -> None:
    _mark(state, car, state.turrets, turrets_on(state, car.space) < TURRETS_ON_A_SPACE, Event.TURRET)


@inlined
def _mark(state: State, car: Player, tokens: Tokens, room: bool, event: int) -> None:
    if room and tokens.left:
        move_token(tokens, NONE, car.space)
        state.turn.marked = True
        report(state, event, car, car.space, 0)
    else:
        report(state, Event.NO_EFFECT, car, 0, 0)


@_rule
def _none(state: State, ask: Ask, car: Player, victim: Player, played: Card, amount: int) -> None:
    pass


CODES = {effect: code for code, effect in enumerate(RULES)}
"""An effect as the compiled rules know it."""


def _one_of(rules: list[Rule], lowest: int) -> Callable[[State, Ask, Player, Player, Card, int, int], None]:
    """A chain of tests for the effect's code, of which the compiler makes one jump."""
    rule, others = rules[0], _one_of(rules[1:], lowest + 1) if rules[1:] else _unknown

    @inlined
    def apply(state: State, ask: Ask, car: Player, victim: Player, played: Card, code: int, amount: int) -> None:
        if code == lowest:
            rule(state, ask, car, victim, played, amount)
        else:
            others(state, ask, car, victim, played, code, amount)

    return apply


@inlined
def _unknown(state: State, ask: Ask, car: Player, victim: Player, played: Card, code: int, amount: int) -> None:
    pass


_apply = _one_of([*RULES.values()], 0)


@inlined
def carry_out(state: State, ask: Ask, car: Player, victim: Player, played: Card) -> None:
    """A card's effects, in the order in which it names them."""
    _apply(state, ask, car, victim, played, played.acts[0].effect, played.acts[0].amount)
    if played.length > 1:
        _carry_on(state, ask, car, victim, played)


@rare
def _carry_on(state: State, ask: Ask, car: Player, victim: Player, played: Card) -> None:
    for number in range(1, played.length):
        _apply(state, ask, car, victim, played, played.acts[number].effect, played.acts[number].amount)
