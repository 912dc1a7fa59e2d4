"""A sheet for each driver: a portrait, slots for the boosts, and a lap track."""

import math
from collections.abc import Iterator

from forge.draw.fonts import Face
from forge.draw.icons import icon
from forge.draw.scene import WASH, Item, Path, group, mix, placed
from forge.draw.shapes import circle, rect
from forge.draw.style import Style
from forge.draw.typeset import Type
from forge.games.smash.printing.cars import seat_badge
from forge.games.smash.printing.motifs import bled, centred, glow, hazard_band
from forge.games.smash.printing.pictures import WIDTH as PORTRAIT
from forge.games.smash.printing.pictures import picture
from forge.games.smash.printing.tokens import RADIUS
from forge.games.smash.track.schema import SmashOptions
from forge.geometry import Box, Point
from forge.press.piece import Piece, Role

WIDTH = 95.0
EDGE = 4.0
WINDOW = Box(EDGE, EDGE, WIDTH - 2 * EDGE, 63)
HEADING = 7.0
PITCH = 20.6
"""From one slot to the next."""
IN_A_ROW = 4
MOST_SLOTS = 12
"""For more than this there is one box, to pile tokens or keep a tally in."""


def driver_piece(seat: int, rules: SmashOptions, style: Style) -> Piece:
    """Four fit a sheet under the usual rules. More boosts or laps add rows."""
    words, theme = style.words, style.theme
    boosts = _panel_box(WINDOW.bottom, rules.boost_limit)
    laps = _panel_box(boosts.bottom, rules.laps)
    height = laps.bottom + EDGE
    body, ink = Box(EDGE, EDGE, WINDOW.width, laps.bottom - EDGE), theme("smash_art.ink")
    boost_note = words(f"smash_kit.driver.{'spent' if rules.spend_boosts else 'held'}", drift_cost=rules.drift_cost)
    inside = group(
        group(Path(rect(body), theme("smash_kit.panel")), name=WASH),
        _portrait(seat, style),
        _heading(boosts, "boost", words("smash_kit.driver.boosts"), boost_note, style) if rules.boost_limit else None,
        _slots(boosts, rules.boost_limit, "pile", style),
        _heading(laps, "flag", words("smash_kit.driver.laps"), words("smash_kit.driver.current"), style),
        _slots(laps, rules.laps, "tally", style),
        clip=rect(body, 2.5),
    )
    border = group(
        Path(rect(bled(WIDTH, height)), theme("smash_kit.border")),
        Path(rect(body.inset(-1.4), 3.6), theme.player(seat)),
        name=WASH,
    )
    art, label = (
        group(border, inside, Path(rect(body, 2.5), stroke=ink, width=0.6)),
        words(f"smash_cards.drivers.{seat}"),
    )
    spots = (*_slot_centres(boosts, rules.boost_limit), *_slot_centres(laps, rules.laps))
    return Piece(f"driver-{seat}", WIDTH, height, art, role=Role.MAT, label=label, seat=seat, spots=spots)


def _panel_box(top: float, slots: int) -> Box:
    rows = 1 if slots > MOST_SLOTS else math.ceil(slots / IN_A_ROW)
    return Box(EDGE, top, WINDOW.width, (HEADING + 1) * bool(rows) + rows * PITCH)


def _portrait(seat: int, style: Style) -> Iterator[Item]:
    theme, ink = style.theme, style.theme("smash_art.ink")
    colour, scale = theme.player(seat), (WINDOW.height - 1.5) / PORTRAIT
    portrait = placed(picture("drivers", str(seat), theme, colour), WINDOW.right - 64, WINDOW.y + 1.5, scale)
    yield group(
        glow(WINDOW._replace(x=WINDOW.x + 11), mix(colour, theme("smash_art.white"), 0.45), theme),
        portrait,
        clip=rect(WINDOW),
    )
    side = Box(WINDOW.x, WINDOW.y, 22, WINDOW.height)
    yield Path(rect(side), theme("smash_kit.border"))
    yield hazard_band(Box(side.x, side.y, side.width, 2.5), theme)
    yield Path(circle(side.centre[0], side.y + 12.5, 8), theme("smash_art.white"), ink)
    yield seat_badge(seat, side.centre[0], side.y + 12.5, 7.2, style)
    name = Type(19, theme("smash_art.white"), Face.TITLE_ITALIC, anchor="middle")
    room = Box(0, 0, side.height - 26, side.width - 3)
    yield placed(
        name.block(style.words(f"smash_cards.drivers.{seat}"), room, align="middle"),
        side.x + 1.5,
        side.bottom - 2,
        turn=-90,
    )


def _heading(panel: Box, symbol: str, title: str, note: str, style: Style) -> Iterator[Item]:
    theme, y = style.theme, panel.y + HEADING / 2
    yield Path(rect(panel._replace(height=HEADING)), theme("smash_art.ink"))
    yield icon(f"smash_{symbol}", panel.x + 5, y, 5, theme("smash_kit.hazard"))
    yield Type(12, theme("smash_kit.hazard"), Face.TITLE_ITALIC).line(title, panel.x + 9, y + 1.5, 22)
    yield Type(9, theme("smash_art.white"), Face.NARROW, anchor="end").line(note, panel.right - 3, y + 1.1, 53)


def _slot_centres(panel: Box, count: int) -> Iterator[Point]:
    pitch, middle = PITCH if count >= IN_A_ROW else PITCH * 1.25, (min(count, IN_A_ROW) - 1) / 2
    for row, column in (divmod(number, IN_A_ROW) for number in range(count if count <= MOST_SLOTS else 0)):
        yield panel.centre[0] + (column - middle) * pitch, panel.y + HEADING + 0.5 + (row + 0.5) * PITCH


def _slots(panel: Box, count: int, use: str, style: Style) -> Iterator[Item]:
    """`use` is "pile" for boosts and "tally" for laps."""
    theme, muted = style.theme, style.theme("common.muted")
    if count > MOST_SLOTS:
        room = Box(panel.x, panel.y + HEADING + 0.5, panel.width, panel.height - HEADING - 1)
        yield Type(9, muted).block(style.words(f"smash_kit.driver.{use}", count=count), room.inset(3, 1.5))
    for number, (x, y) in enumerate(_slot_centres(panel, count)):
        yield Path(circle(x, y, RADIUS + 0.3), theme("smash_art.white"), muted, 0.4, dash=(1.6, 1.2))
        if use == "pile":
            yield icon("smash_boost", x, y, 11, theme("smash_art.orange"))
        else:
            yield centred(f"{number + 1}/{count}", x, y, 20, theme("smash_art.ink"), 14)
