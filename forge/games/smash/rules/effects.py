"""What each effect does. `car` has played or drawn the card; `victim` is the rival that it has hit, or else `car`."""

from collections.abc import Callable

from forge.engine.compiling import MARKED, apart, compiled, inlined, rare
from forge.engine.tables import row
from forge.games.smash.rules.events import Event, report
from forge.games.smash.rules.hands import discard, draw, fetch, give_up, receive
from forge.games.smash.rules.legal import has_turbo, may_mine, turrets_on
from forge.games.smash.rules.road import change_boosts, knock_back, move_token
from forge.games.smash.rules.sets import empty, first, sheaves_of, toggle
from forge.games.smash.rules.state import NONE, Ask, Cards, Kind, Player, Question, State, Tokens
from forge.games.smash.track.cards import LEAST_ARMOUR, Effect

TURRETS_ON_A_SPACE = 2

Rule = Callable[[State, Ask, Player, Player, Kind, int], None]
RULES: dict[Effect, Rule] = {}


def _rule(function: Rule) -> Rule:
    """It is named after its effect. A long one is marked `apart`."""
    RULES[Effect(function.__name__.removeprefix("_"))] = function if function in MARKED else inlined(function)
    return function


@_rule
def _speed(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, amount: int) -> None:
    car.pending += amount
    report(race, Event.PENDING, car, amount, 0)


@_rule
def _slow(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, amount: int) -> None:
    _speed(race, ask, victim, victim, kind, -amount)


@_rule
@apart
def _knock_back(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, amount: int) -> None:
    knock_back(race, victim, amount)


@_rule
@apart
def _steal_boost(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, amount: int) -> None:
    """It drains the rival even if the thief is full."""
    change_boosts(race, car, -change_boosts(race, victim, -amount))


@_rule
@apart
def _lose_boost(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, amount: int) -> None:
    change_boosts(race, victim, -amount)


@_rule
@apart
def _shield(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, amount: int) -> None:
    change_boosts(race, car, -amount)


@_rule
@apart
def _mine(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, amount: int) -> None:
    space, race.turn.site = race.turn.site, NONE
    if space == NONE and _has_site(race):
        space = ask(race, car, Question.MINE)
    if space == NONE:
        report(race, Event.NO_EFFECT, car, 0, 0)
    else:
        move_token(race.mines, NONE, space)
        report(race, Event.MINE, car, space, 0)


@compiled
def _has_site(race: State) -> bool:
    found = False
    for step in range(race.turn.entered):
        found |= may_mine(race, row(race.trail, step).holds)
    return found


@_rule
def _free_drift(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, amount: int) -> None:
    race.turn.free_drift = True


@_rule
def _set_die(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, amount: int) -> None:
    """After the roll it comes too late."""
    turn = race.turn
    if not turn.rolled:
        turn.first_die, turn.second_die = with_die(turn.first_die, turn.second_die, amount)


@inlined
def with_die(first_die: int, second_die: int, face: int) -> tuple[int, int]:
    """A second card sets the other die of a drift."""
    return (first_die, second_die or face) if first_die else (face, second_die)


@_rule
def _aim(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, amount: int) -> None:
    """On a rival's turn it has no attack to help."""
    race.turn.aim += amount * (car.seat == race.seat)


@_rule
def _draw(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, amount: int) -> None:
    draw(race, car, amount, Event.DRAW)


@_rule
@apart
def _search(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, amount: int) -> None:
    """It looks only in the deck, which it never remakes."""
    empty(race.pitstop, race.offered)
    for position in range(race.pitstop.left):
        toggle(race, race.offered, race.pitstop.stock[position])
    if _may_take(race, car, race.offered, race.types[kind.finds]):
        fetch(race, car, row(race.pitstop.cards, ask(race, car, Question.SEARCH)).kind)


@_rule
@apart
def _recycle(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, amount: int) -> None:
    if _may_take(race, car, race.pitstop.discards, race.deck):
        card = ask(race, car, Question.RECYCLE)
        toggle(race, race.pitstop.discards, card)
        race.pitstop.discarded -= 1
        receive(race, car, card, Event.TAKE, True)


@inlined
def _offer(race: State, cards: Cards, among: Cards) -> None:
    for sheaf in range(sheaves_of(race.pitstop)):
        race.offered.sheaves[sheaf] = cards.sheaves[sheaf] & among.sheaves[sheaf]


@compiled
def _may_take(race: State, car: Player, cards: Cards, among: Cards) -> bool:
    _offer(race, cards, among)
    if car.cards < race.rules.hand_limit and first(race, race.offered, race.deck) != NONE:
        return True
    report(race, Event.NO_EFFECT, car, 0, 0)
    return False


@_rule
@apart
def _discard(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, amount: int) -> None:
    for _ in range(min(amount, victim.cards)):
        _offer(race, victim.hand, race.deck)
        card = ask(race, victim, Question.DISCARD)
        give_up(race, victim, card)
        discard(race, race.pitstop, card)
        report(race, Event.DISCARD, victim, row(race.pitstop.cards, card).kind, 0)


@_rule
@apart
def _target(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, amount: int) -> None:
    car.armour -= car.armour > LEAST_ARMOUR
    race.turn.marked = True
    report(race, Event.ARMOUR, car, car.armour, 0)


@_rule
@apart
def _radiation(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, amount: int) -> None:
    _mark(race, car, race.radiation, has_turbo(race, car.space), Event.RADIATION)


@_rule
@apart
def _turret(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, amount: int) -> None:
    _mark(race, car, race.turrets, turrets_on(race, car.space) < TURRETS_ON_A_SPACE, Event.TURRET)


@inlined
def _mark(race: State, car: Player, tokens: Tokens, room: bool, event: int) -> None:
    if room and tokens.left:
        move_token(tokens, NONE, car.space)
        race.turn.marked = True
        report(race, event, car, car.space, 0)
    else:
        report(race, Event.NO_EFFECT, car, 0, 0)


@_rule
def _none(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, amount: int) -> None:
    pass


CODES = {effect: code for code, effect in enumerate(RULES)}
"""An effect as the compiled rules know it."""


def _one_of(rules: list[Rule], lowest: int) -> Callable[[State, Ask, Player, Player, Kind, int, int], None]:
    """A chain of tests for the effect's code, of which the compiler makes one jump."""
    rule, others = rules[0], _one_of(rules[1:], lowest + 1) if rules[1:] else _unknown

    @inlined
    def apply(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, code: int, amount: int) -> None:
        if code == lowest:
            rule(race, ask, car, victim, kind, amount)
        else:
            others(race, ask, car, victim, kind, code, amount)

    return apply


@inlined
def _unknown(race: State, ask: Ask, car: Player, victim: Player, kind: Kind, code: int, amount: int) -> None:
    pass


_apply = _one_of([*RULES.values()], 0)


@inlined
def carry_out(race: State, ask: Ask, car: Player, victim: Player, kind: Kind) -> None:
    """A card's effects, in the order in which it names them."""
    _apply(race, ask, car, victim, kind, kind.acts[0].effect, kind.acts[0].amount)
    if kind.length > 1:
        _carry_on(race, ask, car, victim, kind)


@rare
def _carry_on(race: State, ask: Ask, car: Player, victim: Player, kind: Kind) -> None:
    for number in range(1, kind.length):
        _apply(race, ask, car, victim, kind, kind.acts[number].effect, kind.acts[number].amount)
