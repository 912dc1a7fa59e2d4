"""Each distinct legal answer to a question. Where a player may pass, that comes first."""

from forge.engine.compiling import apart, inlined
from forge.engine.tables import row
from forge.games.smash.rules.cards import aimed
from forge.games.smash.rules.legal import cost_of, may_mine, may_shield, rivals_for
from forge.games.smash.rules.sets import after, first, kind_of
from forge.games.smash.rules.state import MOMENTS, NONE, Player, Question, View


@inlined
def _add(race: View, answer: int) -> None:
    row(race.choices, race.listed).holds = answer
    race.listed += 1


@apart
def list_choices(race: View, car: Player, question: int) -> None:
    """Into `View.choices`."""
    race.listed = 0
    if question < MOMENTS:
        _list_plays(race, car, question)
    elif question == Question.FORK:
        _list_ways(race, car)
    elif question == Question.MINE:
        _list_sites(race, NONE)
    elif question == Question.DRIFT or question == Question.SPEND:
        for number in range(2 if question == Question.DRIFT else car.boosts + 1):
            _add(race, number)
    else:
        card = first(race, race.offered, race.deck)
        while card != NONE:
            _add(race, card)
            card = after(race, race.offered, race.deck, card)


@inlined
def _list_plays(race: View, car: Player, moment: int) -> None:
    _add(race, NONE)
    card = first(race, car.hand, race.playable[moment])
    while card != NONE:
        kind = kind_of(race, car, card)
        if kind.fired:
            _list_rivals(race, card, rivals_for(race, car, kind), kind.at_all)
        elif kind.weapon:
            _list_sites(race, card)
        elif moment != Question.SHIELD or may_shield(car, kind):
            _add(race, card)
        card = after(race, car.hand, race.playable[moment], card)


@inlined
def _list_rivals(race: View, card: int, rivals: int, at_all: bool) -> None:
    if at_all and rivals:
        _add(race, card)
        return
    for seat in range(race.players):
        if rivals >> seat & 1:
            _add(race, aimed(card, seat))


@inlined
def _list_sites(race: View, card: int) -> None:
    for step in range(race.turn.entered):
        space = row(race.trail, step).holds
        if may_mine(race, space):
            _add(race, space if card == NONE else aimed(card, space))


@inlined
def _list_ways(race: View, car: Player) -> None:
    """A shortcut is open to a car that can pay for its first space."""
    _add(race, NONE)
    fork = row(race.spaces, car.space)
    for number in range(fork.first_shortcut, fork.first_shortcut + fork.shortcuts):
        if cost_of(race, row(race.spaces, row(race.shortcuts, number).to)) <= race.turn.points:
            _add(race, number)
