"""The art on a race's boxes."""

from pathlib import Path as File

from forge.draw.fonts import Face
from forge.draw.pictures import load_picture
from forge.draw.scene import WASH, Figure, Group, Items, Path, group, mix, placed
from forge.draw.shapes import circle, rect
from forge.draw.style import Style
from forge.draw.typeset import Type
from forge.game import BoxArt
from forge.games.smash.printing.card_art import Illustrator
from forge.games.smash.printing.cards import card_pieces
from forge.games.smash.printing.motifs import bled, burst, hazard_band, logo
from forge.games.smash.track.race import Race
from forge.geometry import Box
from forge.paper import BLEED, CARD_HEIGHT, CARD_WIDTH

_FAN = (-15, 0, 15)
"""Degrees."""


def box_art(race: Race, style: Style) -> BoxArt:
    theme = style.theme
    return BoxArt(
        theme("smash_kit.border"),
        theme("smash_art.white"),
        theme("smash_kit.hazard"),
        lambda name, width, height: _front(name, width, height, race, style),
        lambda: _hand(race, style),
        style.words.rich("smash_kit.box"),
    )


def _front(name: str, width: float, height: float, race: Race, style: Style) -> Group:
    """It is laid out at the size of a card, and enlarged. A wide one shows more vehicles."""
    theme, zoom = style.theme, min(width / CARD_WIDTH, height / CARD_HEIGHT)
    box, dark, white = Box(0, 0, width / zoom, height / zoom), theme("smash_kit.border"), theme("smash_art.white")
    whole, middle, road = bled(box.width, box.height), box.width / 2, box.height - 25
    vehicles, art = race.vehicles[: 3 if width > height else 1], Illustrator(race.vehicles, theme)
    places = [
        Box.about((middle + side * 38, road - 14 + 3 * abs(side)), 44 - 11 * abs(side), 31) for side in (0, -1, 1)
    ]
    scene: list[Items] = [
        burst(whole, dark, mix(dark, theme("smash_kit.accent"), 0.5), (middle, road - 8)),
        group(Path(circle(middle, road - 6, 27), theme("smash_kit.glow.vehicle")), name=WASH),
        group(Path(rect(Box(whole.x, road, whole.width, 25 + BLEED)), dark), name=WASH),
        hazard_band(Box(whole.x, road, whole.width, 3), theme),
        [art.vehicle(vehicle, place) for vehicle, place in zip(vehicles, places, strict=False)][::-1],
        placed(logo(style), middle, (road - 24) / 2 + 2.5, 0.86),
        _titles(name, Box(5, road + 4, box.width - 10, 16), race, style),
        Type(8, white, Face.NARROW, 5, "middle").line(
            style.words("smash_kit.credit"), middle, box.height - 5, box.width - 10
        ),
    ]
    return placed(scene, scale=zoom)


def _titles(name: str, box: Box, race: Race, style: Style) -> Group:
    """The track's own logo stands beside its name, on a light plate: most are drawn for white paper."""
    own, box = None, box._replace(height=box.height - 4)
    if file := race.track.file.graph.logo:
        picture = load_picture(File(file))
        shown = picture.within(Box(0, 0, box.width / 3.5, box.height - 3))
        shown = shown._replace(x=box.x + 1, y=box.centre[1] - shown.height / 2)
        own = group(Path(rect(shown.inset(-1), 1), style.theme("common.paper")), picture.stretched(shown), name="logo")
        box = Box(shown.right + 3, box.y, box.right - shown.right - 3, box.height)
    title = Type(26, style.theme("smash_kit.hazard"), Face.TITLE_ITALIC, 5, "middle")
    return group(own, title.block(name, box, "The track's name", "middle"))


def _hand(race: Race, style: Style) -> Figure:
    """Three of the race's own cards, fanned out."""
    cards = card_pieces(race, style)
    edge = rect(Box(0, 0, CARD_WIDTH, CARD_HEIGHT), 3)
    shown = [cards[(len(cards) - 1) * number // 2] for number in range(3)]
    fan = [
        placed(
            placed(
                [group(card.front, clip=edge), Path(edge, stroke=style.theme("smash_art.white"), width=0.8)],
                -CARD_WIDTH / 2,
                -200,
            ),
            83,
            201,
            turn=turn,
        )
        for card, turn in zip(shown, _FAN, strict=True)
    ]
    return Figure(group(fan), 166, 103)
