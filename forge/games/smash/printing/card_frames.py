"""What cards have in common: the frame of each type, and the back of each deck."""

from functools import cache
from typing import NamedTuple

import numpy as np
import shapely

from forge.draw.fonts import Face
from forge.draw.icons import icon
from forge.draw.scene import WASH, Group, Item, Outline, Path, group, mix, placed
from forge.draw.shapes import circle, polygon, rect
from forge.draw.style import Style
from forge.draw.typeset import Type
from forge.games.smash.printing.card_art import fitted
from forge.games.smash.printing.motifs import bled, burst, glow, logo
from forge.geometry import Box
from forge.paper import CARD_HEIGHT, CARD_WIDTH

BORDER = 3.0
"""All cards have the same border, so a cut that strays into a neighbour does not show."""
FACE = Box(0, 0, CARD_WIDTH, CARD_HEIGHT).inset(BORDER)
INNER = FACE.inset(1.4)
TITLE = Box(INNER.x + 10, FACE.y + 0.8, INNER.width - 10.5, 9.8)
FOOT = FACE.bottom - 1.6
"""The baseline of the type and the origin."""
DRIFT = 4.0
"""How far a home printer may put a back beside its front."""
SPIKES = 22


class Panels(NamedTuple):
    window: Box
    ribbon: Box
    text: Box


def _panels(picture_share: float) -> Panels:
    top, bottom = TITLE.bottom + 0.6, FACE.bottom - 5.2
    window = Box(INNER.x, top, INNER.width, (bottom - top) * picture_share)
    ribbon = Box(INNER.x, window.bottom, INNER.width, 6.2)
    return Panels(window, ribbon, Box(INNER.x, ribbon.bottom, INNER.width, bottom - ribbon.bottom))


USUAL, WORDY = _panels(0.605), _panels(0.33)
"""A long text takes room from the picture."""

# Each deck's colour and emblem.
_BACKS = {
    "pitstop": ("tool", "cards", "fuel_pump"),
    "breakdown": ("breakdown", "cards", "flat_tyre"),
    "vehicle": ("vehicle", "vehicles", "banger"),
}


@cache
def frame(kind: str, panels: Panels, style: Style) -> Group:
    """`kind` is a type of card, or "vehicle"."""
    theme, (window, ribbon, text) = style.theme, panels
    colour, ink, white = theme(f"smash_kit.types.{kind}"), theme("smash_art.ink"), theme("smash_art.white")
    body = Box(window.x, window.y, window.width, text.bottom - window.y)
    symbol = INNER.x + 4.5, TITLE.centre[1]
    return group(
        group(Path(rect(bled(CARD_WIDTH, CARD_HEIGHT)), theme("smash_kit.border")), name=WASH),
        Path(rect(FACE, 2.4), colour),
        Path(circle(*symbol, 4.1), white, ink, 0.45),
        icon(f"smash_{kind}", *symbol, 5.8, colour),
        group(
            Path(rect(body), theme("smash_kit.panel")),
            glow(window, theme(f"smash_kit.glow.{kind}"), theme),
            Path(rect(ribbon), ink),
            clip=rect(body, 1.6),
        ),
        Path(rect(body, 1.6), stroke=ink, width=0.45),
        Type(8, white, Face.NARROW_BOLD).line(style.words(f"smash_cards.types.{kind}"), INNER.x + 1, FOOT, 22),
        repeated=True,
    )


@cache
def back(deck: str, style: Style) -> Group:
    """All backs are dark toward the edge, so that drift brings no strip of another deck's colour onto a card."""
    theme, (kind, section, emblem) = style.theme, _BACKS[deck]
    colour, ink, dark = theme(f"smash_kit.types.{kind}"), theme("smash_art.ink"), theme("smash_kit.border")
    x, y = CARD_WIDTH / 2, CARD_HEIGHT * 0.59
    whole, half = bled(CARD_WIDTH, CARD_HEIGHT), CARD_WIDTH * 0.34
    name = Type(17, ink, Face.TITLE_ITALIC, anchor="middle")
    sign: list[Item] = [
        Path(polygon([(1.5 - half, -5), (half, -5), (half - 1.5, 5), (-half, 5)]), theme("smash_kit.hazard"), ink, 0.6),
        name.line(style.words(f"smash_cards.backs.{deck}"), 0, 2.1, 2 * half - 8),
    ]
    return group(
        group(Path(rect(whole), dark), name=WASH),
        group(burst(whole, mix(colour, dark, 0.25), colour, (x, y)), clip=_blast()),
        Path(_blast(), stroke=theme(f"smash_kit.glow.{kind}"), width=0.5),
        Path(circle(x, y, 16), theme(f"smash_kit.glow.{kind}"), ink, 0.9),
        fitted(section, emblem, Box(x - 15, y - 12.5, 30, 23), theme),
        placed(logo(style), x, CARD_HEIGHT * 0.28, 0.76),
        placed(sign, x, y + 17.5, turn=-7),
        repeated=True,
    )


def _blast() -> Outline:
    """A jagged edge, against which drift does not show as it would against a frame."""
    room = Box(0, 0, CARD_WIDTH, CARD_HEIGHT).inset(DRIFT)
    rim = shapely.box(room.x, room.y, room.right, room.bottom).buffer(-DRIFT * 3).buffer(DRIFT * 3).exterior
    tips = shapely.get_coordinates(rim.interpolate(np.arange(2 * SPIKES) / (2 * SPIKES), normalized=True))
    tips[1::2] += (room.centre - tips[1::2]) * 0.15
    return polygon(tips)
