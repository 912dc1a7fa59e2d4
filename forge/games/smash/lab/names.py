"""What a report calls spaces, cards and vehicles. A letter that the fonts lack does not stop a report."""

from dataclasses import dataclass

from forge.draw.previews import printable, shortened
from forge.draw.style import Words
from forge.games.smash.printing.wording import card_name, vehicle_name
from forge.games.smash.track.cards import Card, Vehicle
from forge.games.smash.track.circuit import Circuit


@dataclass(frozen=True)
class Names:
    circuit: Circuit
    words: Words

    def space(self, index: int) -> str:
        return printable(shortened(self.circuit.spaces[index].id))

    def card(self, card: Card) -> str:
        return printable(shortened(card_name(card, self.words)))

    def vehicle(self, vehicle: Vehicle) -> str:
        return printable(shortened(vehicle_name(vehicle, self.words)))
