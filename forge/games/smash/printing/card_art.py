"""Which picture a card or a vehicle gets."""

from collections.abc import Sequence
from itertools import cycle

from forge.draw.icons import icon
from forge.draw.pictures import load_picture
from forge.draw.scene import Colour, Item, placed
from forge.draw.style import Theme
from forge.games.smash.printing.pictures import HEIGHT, WIDTH, picture, pictures_in
from forge.games.smash.track.cards import TRAITS, Card, CardType, Effect, Vehicle, Written
from forge.geometry import Box

_SEARCHES = {CardType.TOOL: "toolbox", CardType.WEAPON: "ammunition", CardType.FUEL: "fuel_pump"}
_PAINTS = ("red", "blue", "yellow", "green", "orange", "purple", "teal", "iron", "pink", "olive", "sky")


def effect_picture(card: Card) -> str:
    traits = TRAITS[card.effect]
    if card.when is None:
        return traits.breakdown
    if card.finds and card.effect is Effect.SEARCH:
        return _SEARCHES[card.finds]
    return card.id if card.id in traits.pictures else traits.pictures[0]


def fitted(section: str, name: str, box: Box, theme: Theme, paint: Colour | None = None) -> Item:
    """A card's or vehicle's picture, as large as fits, in the middle of the box."""
    scale, (x, y) = min(box.width / WIDTH, box.height / HEIGHT), box.centre
    return placed(picture(section, name, theme, paint), x - WIDTH * scale / 2, y - HEIGHT * scale / 2, scale)


class Illustrator:
    """Draws the pictures of one race's cards."""

    def __init__(self, vehicles: Sequence[Vehicle], theme: Theme) -> None:
        self.theme = theme
        bodies, ids = pictures_in("vehicles"), {vehicle.id for vehicle in vehicles}
        spare = cycle([body for body in reversed(bodies) if body not in ids] or bodies)
        self._bodies = {
            vehicle.id: (vehicle.id if vehicle.id in bodies else next(spare), theme(f"smash_art.{paint}"))
            for vehicle, paint in zip(vehicles, cycle(_PAINTS))
        }

    def card(self, card: Card, box: Box) -> Item:
        return self._own(card, box) or fitted("cards", effect_picture(card), box, self.theme)

    def vehicle(self, vehicle: Vehicle, box: Box) -> Item:
        body, paint = self._bodies[vehicle.id]
        return self._own(vehicle, box) or fitted("vehicles", body, box, self.theme, paint)

    def _own(self, row: Written, box: Box) -> Item | None:
        """The designer's image, else their icon."""
        if row.image:
            return load_picture(row.image).fitted(box)
        for section in ("cards", "vehicles"):
            if row.icon in pictures_in(section):
                return fitted(section, row.icon, box, self.theme)
        return icon(row.icon, *box.centre, box.height * 0.72, self.theme("smash_art.ink")) if row.icon else None
