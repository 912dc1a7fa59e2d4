"""Which picture a card or a vehicle gets."""

from collections.abc import Sequence
from io import BytesIO
from itertools import cycle
from pathlib import Path as File

from PIL import ExifTags, ImageOps
from PIL import Image as Bitmap

from forge.draw.icons import icon
from forge.draw.scene import Colour, Image, Item, group, placed
from forge.draw.style import Theme
from forge.files import read_bytes
from forge.games.smash.printing.pictures import HEIGHT, WIDTH, picture, pictures_in
from forge.games.smash.track.card_checks import MAX_IMAGE_BYTES
from forge.games.smash.track.cards import Card, CardType, Effect, Vehicle, Written
from forge.geometry import Box

MOST_PIXELS = 1400
"""A little over 600 dpi across a card's picture."""

# The pictures that suit each effect. A card with one of these ids keeps its own, and any other gets the first.
_PITSTOP = {
    Effect.SLOW: ("tar_gun", "waste_sprayer"),
    Effect.MINE: ("anti_tank_mine",),
    Effect.KNOCK_BACK: ("rocket", "harpoon"),
    Effect.STEAL_BOOST: ("siphon",),
    Effect.SPEED: ("turbo_petrol", "propane", "nitro"),
    Effect.FREE_DRIFT: ("co_driver",),
    Effect.SET_DIE: ("full_throttle",),
    Effect.DRAW: ("support_pack",),
    Effect.AIM: ("gunsight",),
    Effect.SHIELD: ("energy_shield",),
    Effect.RECYCLE: ("recycler",),
    Effect.NONE: ("false_alarm",),
}
_SEARCHES = {CardType.TOOL: "toolbox", CardType.WEAPON: "ammunition", CardType.FUEL: "fuel_pump"}
_BREAKDOWNS = {
    Effect.TARGET: "target",
    Effect.RADIATION: "radioactive_zone",
    Effect.TURRET: "turret",
    Effect.SLOW: "flat_tyre",
    Effect.LOSE_BOOST: "leak",
    Effect.DISCARD: "lost_cargo",
    Effect.KNOCK_BACK: "spin",
    Effect.NONE: "false_alarm",
    Effect.SPEED: "push_start",
}
_PAINTS = ("red", "blue", "yellow", "green", "orange", "purple", "teal", "iron", "pink", "olive", "sky")


def effect_picture(card: Card) -> str:
    if card.when is None:
        return _BREAKDOWNS[card.effect]
    if card.finds:
        return _SEARCHES[card.finds]
    return card.id if card.id in _PITSTOP[card.effect] else _PITSTOP[card.effect][0]


def fitted(section: str, name: str, box: Box, theme: Theme, paint: Colour | None = None) -> Item:
    """A card's or vehicle's picture, as large as fits, in the middle of the box."""
    scale, (x, y) = min(box.width / WIDTH, box.height / HEIGHT), box.centre
    return placed(picture(section, name, theme, paint), x - WIDTH * scale / 2, y - HEIGHT * scale / 2, scale)


class Illustrator:
    """Draws the pictures of one race's cards. It reads each image file once."""

    def __init__(self, vehicles: Sequence[Vehicle], theme: Theme) -> None:
        self.theme = theme
        self._images: dict[File, tuple[bytes, float]] = {}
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
            return self._image(row.image, box)
        for section in ("cards", "vehicles"):
            if row.icon in pictures_in(section):
                return fitted(section, row.icon, box, self.theme)
        return icon(row.icon, *box.centre, box.height * 0.72, self.theme("smash_art.ink")) if row.icon else None

    def _image(self, file: File, box: Box) -> Item:
        if file not in self._images:
            self._images[file] = _upright(read_bytes(file, MAX_IMAGE_BYTES))
        content, aspect = self._images[file]
        width = min(box.width, box.height * aspect)
        return group(Image(content, box.inset((box.width - width) / 2, (box.height - width / aspect) / 2)))


def _upright(content: bytes) -> tuple[bytes, float]:
    """An image as a viewer shows it, at no more than print needs, and its width over its height."""
    with Bitmap.open(BytesIO(content)) as given:
        turned = given.getexif().get(ExifTags.Base.Orientation, 1) != 1
        if not turned and max(given.size) <= MOST_PIXELS and given.mode in ("RGB", "RGBA", "L"):
            return content, given.width / given.height
        kind, mode = ("PNG", "RGBA") if given.format == "PNG" else ("JPEG", "RGB")
        image = ImageOps.exif_transpose(given)
    # Pillow clips 16-bit greys to 8 bits where it should scale them.
    image = (image.point(lambda grey: grey / 257) if image.mode == "I;16" else image).convert(mode)
    aspect, out = image.width / image.height, BytesIO()
    image.thumbnail((MOST_PIXELS, MOST_PIXELS))
    image.save(out, kind, quality=92)
    return out.getvalue(), aspect
