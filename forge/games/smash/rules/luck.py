"""What a card is worth, from chance alone. It is kept only when the details are counted.

Each draw is a small experiment. A seat's luck with a kind rises when it draws one, and falls by that kind's share of
the stock, so that its mean is 0 whatever was played before. The falls are added up in `State.draws`, and charged only
when a card enters or leaves the stock.
"""

from forge.engine.compiling import apart, inlined, rare
from forge.engine.recording import Mode
from forge.engine.tables import row
from forge.games.smash.rules.events import recording
from forge.games.smash.rules.sets import kind_of
from forge.games.smash.rules.state import Car, State

_WHOLE_DRAW = 1 << 14


@inlined
def note_stock(state: State, card: int, change: int) -> None:
    if recording(state) == Mode.COUNT:
        _count_stock(state, kind_of(state.pitstop, card), change)


@rare
def _count_stock(state: State, kind: int, change: int) -> None:
    luck = row(state.luck, kind)
    luck.stocked += change
    for seat in range(state.players):
        luck.seats[seat] += change * state.draws[seat]


@rare
def note_draw(state: State, car: Car, card: int) -> None:
    """Once it has left the stock."""
    kind, stock = kind_of(state.pitstop, card), state.pitstop.left + 1
    luck, weight = row(state.luck, kind), max(1, _WHOLE_DRAW // stock)
    state.draws[car.seat] += weight
    luck.seats[car.seat] += stock * weight
    luck.trials += (stock - luck.stocked) * weight
    _count_stock(state, kind, -1)


@apart
def forget_luck(state: State) -> None:
    for seat in range(state.players):
        state.draws[seat] = 0
    for kind in range(state.luck.length):
        luck = row(state.luck, kind)
        luck.stocked = luck.trials = 0
        for seat in range(state.players):
            luck.seats[seat] = 0


@inlined
def luck_with(state: State, car: Car, kind: int) -> int:
    luck = row(state.luck, kind)
    return luck.seats[car.seat] - luck.stocked * state.draws[car.seat]
