"""The Bordkarte: each driver's own score card, after a rally's time card."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from forge.diagnostics import InputError, error
from forge.draw.fonts import Face
from forge.draw.icons import icon
from forge.draw.scene import Figure, Group, Items, Path, group, placed
from forge.draw.shapes import circle, rect
from forge.draw.style import Style
from forge.draw.typeset import Type
from forge.games.rally.printing.stationery import (
    EDGE,
    HAIRLINE,
    RULE,
    SIZES,
    codes,
    field,
    filled,
    masthead,
    name_height,
    roundel,
    ruled,
    small,
    split,
    stage_badge,
    stage_title,
)
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import RallyOptions
from forge.games.rally.track.stage import Stage
from forge.geometry import Box
from forge.press.piece import Layout, Part, Piece

WIDTH, HEIGHT = SIZES["bordkarte"]
INNER = Box(0, 0, WIDTH, HEIGHT).inset(EDGE)
SCORES = ("gap", "penalty", "points", "total", "rank")
_TITLE, _DRIVER, _FOOT = 12.0, 10.0, 11.0
_NAME, _STAMPS, _SCORE, _GAP = 5.6, 8.4, 10.0, 1.4
_STAMPS_A_LINE = 7
_LENGTH_WIDTH, _HIGHEST_NAME = 16.5, 15.0
_FIRST_STAGE = EDGE + _TITLE + _DRIVER + 2 * _GAP
_ROOM = INNER.bottom - _FOOT - _FIRST_STAGE
_LEAST_NOTES = 14.0
_BLANK_CARDS, _BLANK_CPS = 3, 6


class Card(NamedTuple):
    """What one card holds, the same for every driver."""

    stages: Sequence[Figure]
    number: int
    of: int


def bordkarte_part(rally: Rally | None, style: Style) -> Part:
    if rally:
        blocks = [stage_block(stage, rally.rules, style) for stage in rally.stages]
    else:
        blank = stage_block(None, RallyOptions(), style)
        blocks = [blank] * int(_ROOM / blank.height)
    shares = filled(((block, block.height) for block in blocks), _ROOM)
    cards = [Card(stages, number, len(shares)) for number, stages in enumerate(shares, 1)]
    shared = [_common(card, rally, style) for card in cards]
    pieces = tuple(
        Piece(
            f"bordkarte-{seat or 'blank'}" + f"-{card.number}" * (card.of > 1),
            WIDTH,
            HEIGHT,
            group(art, _number(seat, style)),
            copies=1 if seat else _BLANK_CARDS,
        )
        for seat in (range(1, rally.players + 1) if rally else [0])
        for card, art in zip(cards, shared, strict=True)
    )
    return Part(style.words("rally_paper.card.title"), style.words("rally_paper.card.advice"), pieces, Layout.GRID)


def stage_block(stage: Stage | None, rules: RallyOptions, style: Style) -> Figure:
    """A stage's name, a box for each CP and chip, and the boxes for its score."""
    words, theme = style.words, style.theme
    cps = len(stage.cps) if stage else _BLANK_CPS
    name, top = _name_line(stage, style)
    stamps = [_cp_box(number, style) for number in range(1, cps + 1)] + [_chip_box(style)] * rules.chips
    lines = -(-len(stamps) // _STAMPS_A_LINE)
    slots = (divmod(at, _STAMPS_A_LINE) for at in (*range(cps), *range(lines * _STAMPS_A_LINE)[::-1][: rules.chips]))
    scores = Box(0, top + lines * _STAMPS, INNER.width, _SCORE)
    if stage and scores.bottom + _GAP > _ROOM:
        message = f"The {cps} CPs of stage {stage.number} do not fit one Bordkarte."
        raise InputError(error("text-overflow", message, "Split the stage in two.", stage.written.at("cps")))
    art = group(
        name,
        (
            placed(box, column * INNER.width / _STAMPS_A_LINE, top + line * _STAMPS)
            for box, (line, column) in zip(stamps, slots, strict=True)
        ),
        (
            field(box, words(f"rally_paper.score.{key}"), theme, shaded=key == "total")
            for key, box in zip(SCORES, split(scores, [1] * len(SCORES)), strict=True)
        ),
        Path(rect(Box(0, 0, INNER.width, scores.bottom)), stroke=theme("common.ink"), width=RULE, join="miter"),
    )
    return Figure(art, INNER.width, scores.bottom + _GAP)


def _name_line(stage: Stage | None, style: Style) -> tuple[Group, float]:
    words, theme = style.words, style.theme
    heading = Type(10.5, theme("common.ink"), Face.NARROW_BOLD)
    left, right = _NAME + 1.2, INNER.width - _LENGTH_WIDTH
    title = stage_title(stage, style) if stage else ""
    height = max(_NAME, min(name_height(title, right - left, theme) + 0.6, _HIGHEST_NAME))
    length = words("rally_paper.dots", count=stage.length if stage else "").strip()
    art = group(
        field(Box(0, 0, INNER.width, height), "", theme, shaded=True),
        field(Box(0, 0, _NAME, height), "", theme),
        small(theme, "end").block(length, Box(right, 0, _LENGTH_WIDTH - 1, height), "The length", "middle"),
    )
    if stage:
        number = stage_badge(stage, Box(0, 0, _NAME, height), 11, theme)
        what = f"The name of stage {stage.number}"
        art = group(art, number, heading.block(title, Box(left, 0, right - left, height), what, "middle"))
    return art, height


def _stamp_box() -> Box:
    return Box(0, 0, INNER.width / _STAMPS_A_LINE, _STAMPS)


def _cp_box(number: int, style: Style) -> Group:
    box, theme = _stamp_box(), style.theme
    ring = Path(circle(box.right - 3, box.bottom - 2.8, 2), stroke=theme("rally_signs.red"), width=RULE)
    return group(field(box, style.words("rally_paper.card.cp", number=number), theme), ring)


def _chip_box(style: Style) -> Group:
    box, theme = _stamp_box(), style.theme
    tick = Box(box.right - 4.8, box.bottom - 4.6, 3.8, 3.8)
    return group(
        field(box, style.words("rally_paper.card.chip"), theme),
        icon("rally_chip", 3.2, tick.centre[1], 4.2, theme("common.muted")),
        Path(rect(tick), stroke=theme("common.ink"), width=HAIRLINE),
    )


def _common(card: Card, rally: Rally | None, style: Style) -> Group:
    words, theme = style.words, style.theme
    title = words("rally_paper.card.title") + f" {card.number}/{card.of}" * (card.of > 1)
    head = Box(EDGE, EDGE, INNER.width - _TITLE - 1, _TITLE - 0.5)
    driver = Box(EDGE, EDGE + _TITLE + _GAP, INNER.width, _DRIVER)
    name, carried = split(driver, (len(SCORES) - 1, 1))
    items: list[Items] = [
        masthead(head, rally.name if rally else words("rally_paper.game"), title, "The title", theme),
        field(name if card.number > 1 else driver, words("rally_paper.card.driver"), theme),
        field(carried, words("rally_paper.card.carried"), theme, shaded=True) if card.number > 1 else None,
    ]
    y = _FIRST_STAGE
    for block in card.stages:
        items.append(placed(block.art, EDGE, y))
        y += block.height
    if (spare := _FIRST_STAGE + _ROOM - y) >= _LEAST_NOTES:
        items.append(ruled(Box(EDGE, y, INNER.width, spare - _GAP), words("rally_paper.card.notes"), theme))
    return group(items, _foot(rally, style), repeated=True)


def _foot(rally: Rally | None, style: Style) -> Iterator[Items]:
    rules, caption = rally.rules if rally else RallyOptions(), small(style.theme)
    reminder = style.words.rich(f"rally_paper.card.reminder.{rules.cps_ahead}", penalty=rules.cp_penalty)
    box = Box(EDGE, INNER.bottom - _FOOT, INNER.width, _FOOT - 3.6)
    yield small(style.theme, colour="common.ink").block(reminder, box, "The reminder of the scoring")
    if rally:
        yield caption.line(codes(rally, style), EDGE, INNER.bottom - 0.7, INNER.width)


def _number(seat: int, style: Style) -> Items:
    """A blank card has an empty ring to write the number in."""
    x, y = INNER.right - _TITLE / 2, EDGE + _TITLE / 2
    if seat:
        return roundel(seat, x, y, _TITLE, style.theme)
    return Path(circle(x, y, _TITLE / 2), stroke=style.theme("common.ink"), width=RULE)
