"""What a card is worth, from chance alone. It is kept only when the details are counted.

Each draw is a small experiment. A seat's luck with a kind rises when it draws one, and falls by that kind's share of
the stock, so that its mean is 0 whatever was played before. The falls are added up in `State.draws`, and charged only
when a card enters or leaves the stock.
"""

from forge.engine.compiling import apart, inlined, rare
from forge.engine.recording import Mode
from forge.engine.tables import row
from forge.games.smash.rules.events import recording
from forge.games.smash.rules.state import Car, State

_WHOLE_DRAW = 1 << 14


@inlined
def note_stock(race: State, card: int, change: int) -> None:
    if recording(race) == Mode.COUNT:
        _restock(race, row(race.pitstop.cards, card).kind, change)


@rare
def _restock(race: State, kind: int, change: int) -> None:
    luck = row(race.luck, kind)
    luck.stocked += change
    for seat in range(race.players):
        luck.seats[seat] += change * race.draws[seat]


@rare
def note_draw(race: State, car: Car, card: int) -> None:
    """Once it has left the stock."""
    kind, stock = row(race.pitstop.cards, card).kind, race.pitstop.left + 1
    luck, weight = row(race.luck, kind), max(1, _WHOLE_DRAW // stock)
    race.draws[car.seat] += weight
    luck.seats[car.seat] += stock * weight
    luck.trials += (stock - luck.stocked) * weight
    _restock(race, kind, -1)


@apart
def forget_luck(race: State) -> None:
    for seat in range(race.players):
        race.draws[seat] = 0
    for kind in range(race.luck.length):
        luck = row(race.luck, kind)
        luck.stocked = luck.trials = 0
        for seat in range(race.players):
            luck.seats[seat] = 0


@inlined
def luck_with(race: State, car: Car, kind: int) -> int:
    luck = row(race.luck, kind)
    return luck.seats[car.seat] - luck.stocked * race.draws[car.seat]
