"""The round tokens, and paper cars for tables without cubes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

import shapely

from forge.draw.fonts import Face
from forge.draw.icons import icon
from forge.draw.scene import SOLID, WASH, Colour, Group, Item, Outline, Path, group, mix, placed
from forge.draw.shapes import circle, line, of_geometry, rect
from forge.draw.style import Style
from forge.draw.typeset import Type
from forge.game import MAX_PLAYERS
from forge.games.smash.printing.card_art import fitted
from forge.games.smash.printing.circuit_map import lettering_on
from forge.games.smash.printing.motifs import bled, centred
from forge.games.smash.track.race import BOOST_TOKENS, MINE_TOKENS, RADIATION_TOKENS, TURRET_TOKENS, Race
from forge.geometry import Box
from forge.paper import BLEED
from forge.press.piece import Piece, Role

TOKEN = 18.0
RADIUS = TOKEN / 2
FLAG_TOKENS = 2
MOST_BOOSTS = 4 * BOOST_TOKENS
HINGE = 0.8
"""How far the two faces of a folded token overlap, which leaves them joined."""
CAR_WIDTH, CAR_HEIGHT = 22.0, 15.0
"""One side of a folded car."""
SEATS = range(1, MAX_PLAYERS + 1)

# Each token's icon and colour.
_LOOKS = {
    "boost": ("boost", "smash_art.orange"),
    "mine": ("mine", "smash_art.olive"),
    "turret": ("turret", "smash_kit.marks.turret"),
    "radiation": ("no_turbo", "smash_kit.marks.no_turbo"),
    "flag": ("flag", "smash_art.iron"),
    "ramp": ("ramp", "smash_kit.marks.accelerator"),
    "no_entry": ("no_entry", "smash_kit.accent"),
}


def token_counts(race: Race) -> dict[str, int]:
    """The one-sided tokens that are the same for all players. A higher boost limit brings more boosts."""
    boosts = min(MOST_BOOSTS, max(BOOST_TOKENS, race.rules.boost_limit * race.players))
    return {
        "boost": boosts,
        "mine": MINE_TOKENS,
        "turret": TURRET_TOKENS,
        "radiation": RADIATION_TOKENS,
        "flag": FLAG_TOKENS,
    }


def _face(kind: str, colour: Colour, emblem: list[Item], style: Style) -> Group:
    """Centred on the origin."""
    theme, ink = style.theme, style.theme("smash_art.ink")
    name = style.words(f"smash_kit.tokens.{kind}")
    label = Type(8, ink, Face.NARROW_BOLD, anchor="middle").line(name, 0, 3.7, 13, "A token's name")
    inside = Path(circle(0, 0, RADIUS - 1.1), mix(colour, theme("smash_art.white"), 0.6), ink, 0.35)
    return group(group(Path(circle(0, 0, RADIUS), colour), name=WASH), inside, emblem, label, repeated=True)


@cache
def token_face(kind: str, mine_cost: int, style: Style) -> Group:
    (symbol, key), ink = _LOOKS[kind], style.theme("smash_art.ink")
    emblem: list[Item] = [icon(f"smash_{symbol}", 0, -2.9, 7.9, style.theme(key) if kind == "no_entry" else ink)]
    if kind == "mine":
        emblem = [icon("smash_mine", -2.8, -2.7, 6, ink), centred(str(mine_cost), 2.9, -2.3, 21, ink, 5.4)]
    return _face(kind, style.theme(key), emblem, style)


def seat_badge(seat: int, x: float, y: float, radius: float, style: Style) -> Group:
    """A player's colour with their number."""
    colour = style.theme.player(seat)
    disc = Path(circle(x, y, radius), colour, style.theme("smash_art.ink"), 0.3)
    return group(disc, centred(str(seat), x, y, radius * 4.4, lettering_on(colour, style.theme)), name=SOLID)


def lap_face(seat: int, style: Style) -> Group:
    return _face("lap", style.theme.player(seat), [seat_badge(seat, 0, -3, 3.7, style)], style)


def _surround(colour: Colour, style: Style) -> Colour:
    """A bleed that is paler than the rim: it shows where to cut, and forgives a miss."""
    return mix(colour, style.theme("smash_art.white"), 0.5)


def _round(name: str, face: Group, colour: Colour, style: Style, copies: int = 1) -> Piece:
    bleed = group(Path(rect(bled(TOKEN, TOKEN)), _surround(colour, style)), name=WASH)
    front = group(bleed, placed(face, RADIUS, RADIUS))
    label = style.words(f"smash_kit.tokens.{name.partition('-')[0]}")
    return Piece(name, TOKEN, TOKEN, front, copies=copies, cut=circle(RADIUS, RADIUS, RADIUS), label=label)


def _ramp_token(style: Style) -> Piece:
    """Two faces side by side, to fold and glue: it needs no printer that prints on both sides."""
    width, theme = 2 * TOKEN - HINGE, style.theme
    sides = (("ramp", RADIUS, -BLEED), ("no_entry", width - RADIUS, width / 2))
    cut = shapely.union_all([shapely.Point(x, RADIUS).buffer(RADIUS, 24) for _, x, _ in sides])
    halves = (
        group(
            group(Path(rect(bled(width, TOKEN)), _surround(theme(_LOOKS[kind][1]), style)), name=WASH),
            placed(token_face(kind, 0, style), x, RADIUS),
            clip=rect(Box(left, -BLEED, width / 2 + BLEED, TOKEN + 2 * BLEED)),
        )
        for kind, x, left in sides
    )
    fold = _fold(line(width / 2, RADIUS - 2.5, width / 2, RADIUS + 2.5), style)
    ramp, closed = (_round(kind, token_face(kind, 0, style), theme(_LOOKS[kind][1]), style) for kind, *_ in sides)
    flat = replace(ramp, back=closed.front, label=f"{ramp.label} / {closed.label}")
    return Piece("ramp", width, TOKEN, group(halves, fold), cut=of_geometry(cut), label=flat.label, flat=flat)


def _fold(outline: Outline, style: Style) -> Path:
    return Path(outline, stroke=style.theme("smash_art.ink"), width=0.25, dash=(0.8, 0.8), cap="butt")


def car_side(seat: int, style: Style, far: bool = False) -> Group:
    """The far side faces left, so that both sides of a folded car drive the same way."""
    theme, body = style.theme, ("props", "banger_turned") if far else ("vehicles", "banger")
    car = fitted(*body, Box(0, 0, CAR_WIDTH, CAR_HEIGHT).inset(0.8, 0), theme, theme.player(seat))
    ink, (x, y) = theme("smash_art.ink"), (CAR_WIDTH * (0.52 if far else 0.48), CAR_HEIGHT * 0.58)
    if style.low_ink:
        return group(car, seat_badge(seat, x, y, 3.2, style))
    return group(car, Path(circle(x, y, 2.7), theme("smash_art.white"), ink, 0.3), centred(str(seat), x, y, 12, ink))


def _car(seat: int, style: Style) -> Piece:
    """Folded along its middle it stands as a tent."""
    height = 2 * CAR_HEIGHT
    tint = mix(style.theme.player(seat), style.theme("smash_art.white"), 0.55)
    front = group(
        group(Path(rect(bled(CAR_WIDTH, height)), tint), name=WASH),
        placed(car_side(seat, style, far=True), CAR_WIDTH, CAR_HEIGHT, turn=180),
        placed(car_side(seat, style), 0, CAR_HEIGHT),
        _fold(line(0, CAR_HEIGHT, CAR_WIDTH, CAR_HEIGHT), style),
    )
    side = group(group(Path(rect(bled(CAR_WIDTH, CAR_HEIGHT)), tint), name=WASH), car_side(seat, style))
    label = style.words("smash_kit.car", number=seat)
    flat = Piece(f"car-{seat}", CAR_WIDTH, CAR_HEIGHT, side, role=Role.PAWN, label=label, seat=seat)
    return replace(flat, height=height, front=front, flat=flat)


def token_pieces(race: Race, style: Style) -> Iterator[Piece]:
    for kind, count in token_counts(race).items():
        yield _round(kind, token_face(kind, race.rules.mine_cost, style), style.theme(_LOOKS[kind][1]), style, count)
    for seat in SEATS:
        yield replace(_round(f"lap-{seat}", lap_face(seat, style), style.theme.player(seat), style), seat=seat)
    yield _ramp_token(style)
    yield from (_car(seat, style) for seat in SEATS)
