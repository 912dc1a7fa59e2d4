"""Playing a pit-stop card, and drawing a breakdown."""

from forge.engine.compiling import apart, inlined, rare
from forge.engine.dice import roll
from forge.engine.tables import row
from forge.games.smash.rules.effects import carry_out
from forge.games.smash.rules.events import Event, report
from forge.games.smash.rules.hands import can_draw, discard, give_up, top_card
from forge.games.smash.rules.legal import least_hit, rivals_for
from forge.games.smash.rules.sets import kind_number, kind_of
from forge.games.smash.rules.state import NONE, Ask, Kind, Player, Question, State

_TARGET_BITS = 16


@inlined
def aimed(card: int, target: int) -> int:
    """The answer that plays a card on a seat or a space. A card alone has the target NONE."""
    return card + (target + 1 << _TARGET_BITS)


@inlined
def card_and_target(answer: int) -> tuple[int, int]:
    return answer & (1 << _TARGET_BITS) - 1, (answer >> _TARGET_BITS) - 1


@inlined
def play_card(race: State, ask: Ask, car: Player, answer: int, attacking: bool) -> Kind:
    """A card leaves the hand before its effect, and reaches the discards after it."""
    card, target = card_and_target(answer)
    kind = kind_of(race, car, card)
    give_up(race, car, card)
    race.turn.plays_left -= 1
    report(race, Event.PLAY, car, kind.number, target if kind.fired else NONE)
    if attacking and kind.fired:
        race.turn.weapon = kind_number(race, car, card)
        if kind.at_all:
            _shoot_at_all(race, ask, car, kind)
        else:
            _shoot(race, ask, car, race.cars[target], kind)
    else:
        race.turn.site = target
        carry_out(race, ask, car, car, kind)
    discard(race, race.pitstop, card)
    return kind


@rare
def _shoot_at_all(race: State, ask: Ask, car: Player, weapon: Kind) -> None:
    """At each rival who is in reach as it is played, in the order of play."""
    rivals = rivals_for(race, car, weapon)
    for later in range(1, race.players):
        seat = (car.seat + later) % race.players
        if rivals >> seat & 1:
            _shoot(race, ask, car, race.cars[seat], weapon)


@inlined
def _shoot(race: State, ask: Ask, car: Player, rival: Player, weapon: Kind) -> None:
    """One roll serves all of a weapon's effects. A shield cancels them all, and counts toward nobody's cards."""
    die = roll(race.dice)
    hits = die >= least_hit(race, rival)
    report(race, Event.HIT.value if hits else Event.MISS.value, rival, die, race.turn.aim)
    if not hits:
        return
    shield = ask(race, rival, Question.SHIELD)
    if shield == NONE:
        carry_out(race, ask, car, rival, weapon)
        return
    give_up(race, rival, shield)
    report(race, Event.PLAY, rival, kind_of(race, rival, shield).number, NONE)
    carry_out(race, ask, rival, rival, kind_of(race, rival, shield))
    discard(race, race.pitstop, shield)


@apart
def break_down(race: State, ask: Ask, car: Player) -> None:
    """A permanent breakdown leaves the deck for good once it takes effect."""
    deck = race.breakdown
    report(race, Event.STUCK, car, car.space, 0)
    if not can_draw(deck):
        return
    card = top_card(race, deck)
    kind, race.turn.marked = row(deck.kinds, row(deck.cards, card).kind), False
    report(race, Event.BREAKDOWN, car, kind.number, 0)
    if kind.effects & car.vehicle.ignores:
        report(race, Event.NO_EFFECT, car, 0, 0)
    else:
        carry_out(race, ask, car, car, kind)
    if not race.turn.marked:
        discard(race, deck, card)
