"""Paper cars for tables without cubes, and a starting grid for those that the start has no room for."""

from forge.draw.fonts import Face
from forge.draw.icons import icon
from forge.draw.scene import SOLID, WASH, Group, Outline, Path, group, mix, placed
from forge.draw.shapes import circle, line, rect
from forge.draw.style import Style
from forge.draw.typeset import Type
from forge.game import MAX_PLAYERS
from forge.games.smash.printing.card_art import fitted
from forge.games.smash.printing.circuit_map import lettering_on
from forge.games.smash.printing.motifs import bled, centred
from forge.geometry import Box
from forge.paper import BLEED
from forge.press.forms import EDGE, LEAST_PT
from forge.press.piece import Piece, Role

CAR_WIDTH, CAR_HEIGHT = 16.0, 12.0
"""One side of a folded car. Eight stand on a space of 32 by 34 mm, in two rows."""
SEATS = range(1, MAX_PLAYERS + 1)
GRID = Box(0, 0, 90, 36)
_BAY = Box(0, 0, 19.5, 10.5)
_CHEQUER = 3.0


def seat_badge(seat: int, x: float, y: float, radius: float, style: Style) -> Group:
    """A player's colour with their number."""
    colour = style.theme.player(seat)
    disc = Path(circle(x, y, radius), colour, style.theme("smash_art.ink"), 0.3)
    return group(disc, centred(str(seat), x, y, radius * 4.4, lettering_on(colour, style.theme)), name=SOLID)


def fold_line(outline: Outline, style: Style) -> Path:
    return Path(outline, stroke=style.theme("smash_art.ink"), width=0.25, dash=(0.8, 0.8), cap="butt")


def car_side(seat: int, style: Style, far: bool = False) -> Group:
    """The far side faces left, so that both sides of a folded car drive the same way."""
    theme, body = style.theme, ("props", "banger_turned") if far else ("vehicles", "banger")
    car = fitted(*body, Box(0, 0, CAR_WIDTH, CAR_HEIGHT).inset(0.5, 0), theme, theme.player(seat))
    ink, (x, y) = theme("smash_art.ink"), (CAR_WIDTH * (0.52 if far else 0.48), CAR_HEIGHT * 0.55)
    if style.low_ink:
        return group(car, seat_badge(seat, x, y, 2.6, style))
    return group(car, Path(circle(x, y, 2.2), theme("smash_art.white"), ink, 0.3), centred(str(seat), x, y, 10, ink))


def car_piece(seat: int, style: Style) -> Piece:
    """Folded along its middle it stands as a tent."""
    name, label = f"car-{seat}", style.words("smash_kit.labels.car", number=seat)
    tint = mix(style.theme.player(seat), style.theme("smash_art.white"), 0.55)
    near, far = car_side(seat, style), car_side(seat, style, far=True)

    def ground(height: float) -> Group:
        return group(Path(rect(bled(CAR_WIDTH, height)), tint), name=WASH)

    faces = (group(ground(CAR_HEIGHT), side) for side in (near, far))
    flat = Piece(name, CAR_WIDTH, CAR_HEIGHT, next(faces), next(faces), role=Role.PAWN, label=label, seat=seat)
    front = group(
        ground(2 * CAR_HEIGHT),
        placed(far, CAR_WIDTH, CAR_HEIGHT, turn=180),
        placed(near, 0, CAR_HEIGHT),
        fold_line(line(0, CAR_HEIGHT, CAR_WIDTH, CAR_HEIGHT), style),
    )
    return Piece(name, CAR_WIDTH, 2 * CAR_HEIGHT, front, role=Role.PAWN, label=label, seat=seat, flat=flat)


def grid_piece(style: Style) -> Piece:
    """It lies beside the start, and counts as part of that space."""
    theme, title = style.theme, style.words("smash_kit.labels.grid")
    white, finish = theme("smash_art.white"), GRID.right - 2 * _CHEQUER
    top = GRID.bottom - 2 * _BAY.height - EDGE
    places = (divmod(seat - 1, 2) for seat in SEATS)
    bays = [_BAY._replace(x=finish - 2 - (1 + row) * _BAY.width, y=top + side * _BAY.height) for row, side in places]
    squares = (
        rect(Box(finish + column * _CHEQUER, row * _CHEQUER, _CHEQUER, _CHEQUER))
        for column in range(3)
        for row in range(-1 + column % 2, round(GRID.height / _CHEQUER) + 1, 2)
    )
    art = group(
        group(
            Path(rect(bled(GRID.width, GRID.height)), theme("smash_kit.road.asphalt")),
            Path(rect(Box(finish, -BLEED, 2 * _CHEQUER + BLEED, GRID.height + 2 * BLEED)), white),
            name=WASH,
        ),
        group(Path(sum(squares, ()), theme("smash_art.ink")), name=SOLID),
        (Path(rect(bay.inset(0.7), 1.2), stroke=white, width=0.5) for bay in bays),
        (seat_badge(seat, *bay.centre, 2.8, style) for seat, bay in zip(SEATS, bays, strict=True)),
        icon("smash_flag", EDGE + 3, EDGE + 3.2, 5.6, theme("smash_kit.hazard")),
        Type(14, theme("smash_kit.hazard"), Face.TITLE_ITALIC, LEAST_PT).line(title, EDGE + 7.5, EDGE + 5, 68),
    )
    spots = tuple(bay.centre for bay in bays)
    return Piece("grid", GRID.width, GRID.height, art, role=Role.MAT, label=title, spots=spots)
