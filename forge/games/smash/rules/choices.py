"""Each distinct legal answer to a question. Where a player may pass, that comes first."""

from forge.engine.compiling import apart, inlined
from forge.engine.tables import row
from forge.games.smash.rules.cards import aimed
from forge.games.smash.rules.legal import cost_of, drift_price, may_shield, rivals_for, site_from
from forge.games.smash.rules.sets import after, card_of, first
from forge.games.smash.rules.state import MOMENTS, NONE, Player, Question, View


@inlined
def _add(state: View, answer: int) -> None:
    row(state.choices, state.listed).holds = answer
    state.listed += 1


@apart
def list_choices(state: View, car: Player, question: int) -> None:
    """Into `View.choices`."""
    state.listed = 0
    if question < MOMENTS:
        _list_plays(state, car, question)
    elif question == Question.FORK:
        _list_ways(state, car)
    elif question == Question.MINE:
        _list_sites(state, NONE)
    elif question == Question.DRIFT or question == Question.SPEND:
        may_drift = drift_price(state, car, state.turn.free_drift) <= car.boosts
        for number in range(1 + (may_drift if question == Question.DRIFT else car.boosts)):
            _add(state, number)
    else:
        card = first(state, state.offered, state.deck)
        while card != NONE:
            _add(state, card)
            card = after(state, state.offered, state.deck, card)


@inlined
def _list_plays(state: View, car: Player, moment: int) -> None:
    _add(state, NONE)
    card = first(state, car.hand, state.playable[moment])
    while card != NONE:
        held = card_of(state, car, card)
        if held.fired:
            _list_rivals(state, card, rivals_for(state, car, held), held.at_all)
        elif held.weapon:
            _list_sites(state, card)
        elif moment != Question.SHIELD or may_shield(car, held):
            _add(state, card)
        card = after(state, car.hand, state.playable[moment], card)


@inlined
def _list_rivals(state: View, card: int, rivals: int, at_all: bool) -> None:
    if at_all and rivals:
        _add(state, card)
        return
    for seat in range(state.players):
        if rivals >> seat & 1:
            _add(state, aimed(card, seat))


@inlined
def _list_sites(state: View, card: int) -> None:
    site = site_from(state, 0)
    while site != NONE:
        _add(state, site if card == NONE else aimed(card, site))
        site = site_from(state, site + 1)


@inlined
def _list_ways(state: View, car: Player) -> None:
    """A shortcut is open to a car that can pay for its first space."""
    _add(state, NONE)
    fork = row(state.spaces, car.space)
    for number in range(fork.first_shortcut, fork.first_shortcut + fork.shortcuts):
        if cost_of(state, row(state.shortcuts, number)) <= state.turn.points:
            _add(state, number)
