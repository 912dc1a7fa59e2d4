"""Playing a pit-stop card, and drawing a breakdown."""

from forge.engine.compiling import apart, inlined, rare
from forge.engine.dice import quick_roll
from forge.engine.records import MAX_SEATS
from forge.engine.tables import row
from forge.games.smash.rules.effects import carry_out
from forge.games.smash.rules.events import Event, report
from forge.games.smash.rules.hands import can_draw, discard, give_up, top_card
from forge.games.smash.rules.legal import least_hit, rivals_for
from forge.games.smash.rules.sets import card_of, row_of
from forge.games.smash.rules.state import NONE, Ask, Card, Player, Question, State

_TARGET_BITS = 16


@inlined
def aimed(card: int, target: int) -> int:
    """The answer that plays a card on a seat or a space. A card alone has the target NONE."""
    return card + (target + 1 << _TARGET_BITS)


@inlined
def card_and_target(answer: int) -> tuple[int, int]:
    return answer & (1 << _TARGET_BITS) - 1, (answer >> _TARGET_BITS) - 1


@inlined
def play_card(state: State, ask: Ask, car: Player, answer: int, attacking: bool) -> Card:
    """A card leaves the hand before its effect, and reaches the discards after it."""
    card, target = card_and_target(answer)
    played = card_of(state, car, card)
    give_up(state, car, card)
    state.turn.plays_left -= 1
    report(state, Event.PLAY, car, played.kind, target if played.fired else NONE)
    if attacking and played.fired:
        state.turn.weapon = row_of(state, car, card)
        if played.at_all:
            _shoot_at_all(state, ask, car, played)
        else:
            _shoot(state, ask, car, state.cars[target % MAX_SEATS], played)
    else:
        state.turn.site = target
        carry_out(state, ask, car, car, played)
    discard(state, state.pitstop, card)
    return played


@rare
def _shoot_at_all(state: State, ask: Ask, car: Player, weapon: Card) -> None:
    """At each rival who is in reach as it is played, in the order of play."""
    rivals = rivals_for(state, car, weapon)
    for later in range(1, state.players):
        seat = (car.seat + later) % state.players
        if rivals >> seat & 1:
            _shoot(state, ask, car, state.cars[seat], weapon)


@inlined
def _shoot(state: State, ask: Ask, car: Player, rival: Player, weapon: Card) -> None:
    """One roll serves all of a weapon's effects. A shield cancels them all, and counts toward nobody's cards."""
    die = quick_roll(state.dice)
    hits = die >= least_hit(state, rival)
    report(state, Event.HIT.value if hits else Event.MISS.value, rival, die, state.turn.aim)
    if not hits:
        return
    shield = ask(state, rival, Question.SHIELD)
    if shield == NONE:
        carry_out(state, ask, car, rival, weapon)
        return
    give_up(state, rival, shield)
    report(state, Event.PLAY, rival, card_of(state, rival, shield).kind, NONE)
    carry_out(state, ask, rival, rival, card_of(state, rival, shield))
    discard(state, state.pitstop, shield)


@apart
def break_down(state: State, ask: Ask, car: Player) -> None:
    """A permanent breakdown leaves the deck for good once it takes effect."""
    deck = state.breakdown
    report(state, Event.STUCK, car, car.space, 0)
    if not can_draw(state, deck):
        return
    card = top_card(state, deck)
    played, state.turn.marked = row(deck.cards, card), False
    report(state, Event.BREAKDOWN, car, played.kind, 0)
    if played.effects & car.vehicle.ignores:
        report(state, Event.NO_EFFECT, car, 0, 0)
    else:
        carry_out(state, ask, car, car, played)
    if not state.turn.marked:
        discard(state, deck, card)
