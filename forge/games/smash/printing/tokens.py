"""The tokens. Each has a round face, on a square cut or on a round one for a punch."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from forge.draw.fonts import Face, text_width
from forge.draw.icons import icon
from forge.draw.scene import WASH, Colour, Group, Item, Path, group, mix, placed
from forge.draw.shapes import circle, line, rect
from forge.draw.style import Style
from forge.draw.typeset import Type
from forge.game import chosen
from forge.games.smash.printing.cars import CAR_HEIGHT, CAR_WIDTH, SEATS, car_side, fold_line
from forge.games.smash.printing.motifs import bled, centred
from forge.games.smash.printing.wording import cards_with
from forge.games.smash.track.cards import Effect, When
from forge.games.smash.track.race import BOOST_TOKENS, MINE_TOKENS, RADIATION_TOKENS, TURRET_TOKENS, Race
from forge.geometry import Box
from forge.paper import BLEED
from forge.press.piece import Piece, Role

TOKEN = 18.0
RADIUS = TOKEN / 2
FLAG_TOKENS = 2
MOST_BOOSTS = 4 * BOOST_TOKENS
_NAME = Box(-6.5, -0.4, 13, 6.4)
"""For one line, or for two under a smaller emblem."""
_SLOWER, _FASTER = {"−1": 6, "−2": 6}, {"+1": 2, "+2": 2}
"""The markers for a change to a car's next move, with their counts."""

# Each token's icon and colour.
_LOOKS = {
    "boost": ("boost", "smash_art.orange"),
    "mine": ("mine", "smash_art.olive"),
    "turret": ("turret", "smash_kit.marks.turret"),
    "radiation": ("no_turbo", "smash_kit.marks.no_turbo"),
    "flag": ("flag", "smash_art.iron"),
    "ramp": ("ramp", "smash_kit.marks.accelerator"),
    "no_entry": ("no_entry", "smash_kit.accent"),
    "first": ("die", "smash_kit.hazard"),
    **dict.fromkeys(_SLOWER, ("", "smash_kit.types.breakdown")),
    **dict.fromkeys(_FASTER, ("", "smash_kit.types.fuel")),
}


def token_counts(race: Race) -> dict[str, int]:
    """The original's one-sided tokens that are the same for all players. A higher boost limit brings more boosts."""
    boosts = min(MOST_BOOSTS, max(BOOST_TOKENS, race.rules.boost_limit * race.players))
    return {
        "boost": boosts,
        "mine": MINE_TOKENS,
        "turret": TURRET_TOKENS,
        "radiation": RADIATION_TOKENS,
        "flag": FLAG_TOKENS,
    }


def pending_counts(race: Race) -> dict[str, int]:
    """Those that the decks need. Fuel that is played before moving is used up at once."""
    cards = (*race.pitstop_deck, *race.breakdown_deck)
    lasting = [card for card in cards_with(cards, Effect.SPEED) if card.when not in (When.MOVEMENT, When.BEFORE_ROLL)]
    return (_SLOWER if cards_with(cards, Effect.SLOW) else {}) | (_FASTER if lasting else {})


def is_round(style: Style) -> bool:
    return chosen("tokens", style.forms.get("tokens", "square"), {"square": False, "round": True})


def token_name(kind: str, style: Style) -> str:
    return style.words(f"smash_kit.tokens.{kind if _LOOKS[kind][0] else 'pending'}")


def _face(colour: Colour, emblem: list[Item], style: Style) -> Group:
    """Centred on the origin."""
    theme = style.theme
    inside = Path(circle(0, 0, RADIUS - 1.1), mix(colour, theme("smash_art.white"), 0.6), theme("smash_art.ink"), 0.35)
    return group(group(Path(circle(0, 0, RADIUS - 0.3), colour), name=WASH), inside, emblem, repeated=True)


@cache
def token_face(kind: str, mine_cost: int, style: Style) -> Group:
    (symbol, key), ink = _LOOKS[kind], style.theme("smash_art.ink")
    emblem: list[Item]
    if kind == "mine":
        emblem = [icon("smash_mine", -2.8, 0.2, 6, ink), centred(str(mine_cost), 2.9, 0.6, 21, ink, 5.4)]
    elif symbol:
        emblem = [icon(f"smash_{symbol}", 0, 0, 7.9, style.theme(key) if kind == "no_entry" else ink)]
    else:
        emblem = [centred(kind, -0.3, 0.5, 23, ink)]
    name, label = token_name(kind, style), Type(8, ink, Face.NARROW_BOLD, 8, "middle", leading=0.95)
    if " " in name and text_width(name, label.size, label.face) > _NAME.width:
        art = placed(emblem, 0, -3.9, 0.78), label.block(name, _NAME, "A token's name", "middle")
        return _face(style.theme(key), [*art], style)
    return _face(
        style.theme(key), [placed(emblem, 0, -2.9), label.line(name, 0, 3.7, _NAME.width, "A token's name")], style
    )


def lap_face(seat: int, style: Style) -> Group:
    """The player's car under a flag. A word beside its number would read as a count of laps."""
    scale = 13.4 / CAR_WIDTH
    car = placed(car_side(seat, style), -CAR_WIDTH * scale / 2, 1.2 - CAR_HEIGHT * scale / 2, scale)
    return _face(style.theme.player(seat), [icon("smash_flag", 0, -5, 4, style.theme("smash_art.ink")), car], style)


def _token(name: str, label: str, face: Group, colour: Colour, style: Style) -> Piece:
    """Its bleed is paler than the rim, and forgives a miss."""
    ground = group(Path(rect(bled(TOKEN, TOKEN)), mix(colour, style.theme("smash_art.white"), 0.5)), name=WASH)
    cut = circle(RADIUS, RADIUS, RADIUS) if is_round(style) else None
    return Piece(name, TOKEN, TOKEN, group(ground, placed(face, RADIUS, RADIUS)), cut=cut, label=label)


def _common(kind: str, race: Race, style: Style, copies: int = 1) -> Piece:
    name, label = kind, token_name(kind, style)
    if not _LOOKS[kind][0]:
        name, label = f"{'slower' if kind in _SLOWER else 'faster'}-{kind[1:]}", f"{label} {kind}"
    face = token_face(kind, race.rules.mine_cost, style)
    return replace(_token(name, label, face, style.theme(_LOOKS[kind][1]), style), copies=copies)


def _ramp_token(race: Race, style: Style) -> Iterator[Piece]:
    """Two faces to glue back to back, so it needs no printer that prints on both sides. Square ones stay joined."""
    ramp, closed = (_common(kind, race, style) for kind in ("ramp", "no_entry"))
    flat = replace(ramp, back=closed.front, label=f"{ramp.label} / {closed.label}")
    if is_round(style):
        yield from (replace(ramp, flat=flat), replace(closed, role=Role.GUIDE))
        return
    right = group(placed(closed.front, TOKEN), clip=rect(Box(TOKEN, -BLEED, TOKEN + BLEED, TOKEN + 2 * BLEED)))
    front = group(ramp.front, right, fold_line(line(TOKEN, 0, TOKEN, TOKEN), style))
    yield replace(flat, width=2 * TOKEN, front=front, back=None, flat=flat)


def token_pieces(race: Race, style: Style) -> Iterator[Piece]:
    counts = token_counts(race) | pending_counts(race) | {"first": 1}
    yield from (_common(kind, race, style, count) for kind, count in counts.items())
    for seat in SEATS:
        label = style.words("smash_kit.labels.lap", number=seat)
        yield replace(_token(f"lap-{seat}", label, lap_face(seat, style), style.theme.player(seat), style), seat=seat)
    yield from _ramp_token(race, style)
