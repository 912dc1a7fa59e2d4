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
        """By its tile and its number there, in driving order. On a plain loop a space has only its id."""
        spaces, space = self.circuit.spaces, self.circuit.spaces[index]
        if not self.circuit.tiles:
            return printable(shortened(space.id))
        number, behind = 1, spaces[space.back]
        while behind is not space and (behind.node.tile, behind.shortcut) == (space.node.tile, space.shortcut):
            number, behind = number + 1, spaces[behind.back]
        key = "smash_lab.on_tile" if space.shortcut is None else "smash_lab.on_shortcut"
        return self.words(key, tile=printable(shortened(str(space.node.tile))), number=number)

    def card(self, card: Card) -> str:
        return printable(shortened(card_name(card, self.words)))

    def vehicle(self, vehicle: Vehicle) -> str:
        return printable(shortened(vehicle_name(vehicle, self.words)))
