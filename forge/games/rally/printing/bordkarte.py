"""The Bordkarte: each driver's own score card, after a rally's time card."""

from collections.abc import Sequence
from itertools import accumulate, islice

from forge.diagnostics import InputError, error
from forge.draw.fonts import Face, text_width
from forge.draw.icons import icon
from forge.draw.scene import Figure, Group, Items, Path, group, placed
from forge.draw.shapes import circle, rect
from forge.draw.style import Style
from forge.draw.typeset import BODY_MIN_PT, Span, Type
from forge.games.rally.printing.stationery import SIZES, codes, masthead, name_height, roundel, stage_badge, stage_title
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import RallyOptions
from forge.games.rally.track.stage import Stage
from forge.geometry import Box
from forge.press.forms import EDGE, HAIRLINE, RULE, field, filled, ruled, small, split, stacked
from forge.press.piece import Layout, Part, Piece, Role

WIDTH, HEIGHT = SIZES["bordkarte"]
INNER = Box(0, 0, WIDTH, HEIGHT).inset(EDGE)
SCORES = ("gap", "penalty", "points", "total", "rank")
_TITLE, _TITLE_WIDTH = 12.0, 44.0
_BADGE, _STAMPS, _SCORE, _GAP = 5.6, 8.4, 10.0, 1.2
_STAMPS_A_LINE = 8
_NARROWEST_STAMP, _LEAST_NAME = 8.0, 15.0
_STAMP = Box(0, 0, INNER.width / _STAMPS_A_LINE, _STAMPS)
_LENGTH, _HIGHEST_NAME = 3.5, 15.0
_FIRST_STAGE = EDGE + _TITLE + _GAP
_LEAST_NOTES = 14.0
_BLANK_CARDS, _BLANK_CPS = 4, 4


def bordkarte_part(rally: Rally | None, style: Style) -> Part:
    words, foot, carried = style.words, _foot(rally, style), _carried(style)
    room = INNER.bottom - foot.height - _FIRST_STAGE
    if rally:
        blocks = [stage_block(stage, rally.rules, style) for stage in rally.stages]
        for stage in (
            stage for stage, block in zip(rally.stages, blocks, strict=True) if block.height > room - carried.height
        ):
            message = f"The {len(stage.cps)} CPs of stage {stage.number} do not fit one Bordkarte."
            raise InputError(error("text-overflow", message, "Split the stage in two.", stage.written.at("cps")))
    else:
        blank = stage_block(None, RallyOptions(), style)
        blocks = [blank] * int(room / blank.height)
    first, *further = filled(((block, block.height) for block in blocks), room - carried.height, room)
    shares, title = [first, *([carried, *share] for share in further)], words("rally_paper.card.title")
    titles = [f"{title} {number}/{len(shares)}" for number in range(1, len(shares) + 1)] if further else [title]
    cards = [_card(name, share, foot, rally, style) for name, share in zip(titles, shares, strict=True)]
    pieces = tuple(
        Piece(
            f"bordkarte-{seat or 'blank'}" + f"-{number}" * (number > 1),
            WIDTH,
            HEIGHT,
            group(art, _number(seat, style)),
            copies=1 if seat else _BLANK_CARDS,
            role=Role.FORM,
            label=name,
            seat=seat or None,
        )
        for seat in (range(1, rally.players + 1) if rally else [0])
        for number, (name, art) in enumerate(zip(titles, cards, strict=True), 1)
    )
    return Part(title, words("rally_paper.card.advice"), pieces, Layout.GRID)


def stage_block(stage: Stage | None, rules: RallyOptions, style: Style) -> Figure:
    """A stage's name, a box for each CP and chip, and the boxes for its score. A few boxes stand beside the name."""
    words, theme = style.words, style.theme
    cps, title = (len(stage.cps), stage_title(stage, style)) if stage else (_BLANK_CPS, "")
    chips = _STAMP.width * rules.chips
    spare = INNER.width - chips - _BADGE - 3 - max(text_width(title, BODY_MIN_PT, Face.NARROW_BOLD), _LEAST_NAME)
    beside = spare >= cps * _NARROWEST_STAMP
    stamp = _STAMP._replace(width=min(_STAMP.width, spare / max(cps, 1))) if beside else _STAMP
    stamps = [_cp_box(number, stamp, style) for number in range(1, cps + 1)] + [_chip_box(style)] * rules.chips
    left = INNER.width - cps * stamp.width - chips
    name = _name(stage, left if beside else INNER.width, style)
    if beside:
        lefts = accumulate([stamp.width] * cps + [_STAMP.width] * rules.chips, initial=left)
        places = [(x, 0.0) for x in islice(lefts, len(stamps))]
    else:
        cells = (divmod(at, _STAMPS_A_LINE) for at in range(len(stamps)))
        places = [(column * _STAMP.width, name.height + line * _STAMPS) for line, column in cells]
    scores = Box(0, max([name.height, *(y + _STAMPS for _, y in places)]), INNER.width, _SCORE)
    art = group(
        name.art,
        (placed(box, x, y) for box, (x, y) in zip(stamps, places, strict=True)),
        (
            field(box, words(f"rally_paper.score.{key}"), theme, theme("rally_paper.shade") if key == "total" else None)
            for key, box in zip(SCORES, split(scores, [1] * len(SCORES)), strict=True)
        ),
        Path(rect(Box(0, 0, INNER.width, scores.bottom)), stroke=theme("common.ink"), width=RULE, join="miter"),
    )
    return Figure(art, INNER.width, scores.bottom + _GAP)


def _name(stage: Stage | None, width: float, style: Style) -> Figure:
    """The stage's number, and its name above its length."""
    theme, left, title = style.theme, _BADGE + 1.2, stage_title(stage, style) if stage else ""
    room = width - left - 1
    height = max(_STAMPS, min(name_height(title, room, theme) + 0.6, _HIGHEST_NAME) + _LENGTH)
    badge = Box(0, 0, _BADGE, height)
    art = group(field(Box(0, 0, width, height), "", theme, theme("rally_paper.shade")), field(badge, "", theme))
    if stage:
        heading, what = Type(10.5, theme("common.ink"), Face.NARROW_BOLD), f"The name of stage {stage.number}"
        art = group(
            art,
            stage_badge(stage, badge, 11, theme),
            heading.block(title, Box(left, 0.2, room, height - _LENGTH), what, "middle"),
            small(theme).line(style.words("rally_paper.dots", count=stage.length), left, height - 1, room),
        )
    return Figure(art, width, height)


def _cp_box(number: int, box: Box, style: Style) -> Group:
    ring = Path(circle(box.right - 3, box.bottom - 2.7, 2), stroke=style.theme("rally_signs.red"), width=RULE)
    return group(field(box, style.words("rally_paper.card.cp", number=number), style.theme), ring)


def _chip_box(style: Style) -> Group:
    theme, tick = style.theme, Box(_STAMP.right - 4.8, _STAMP.bottom - 4.6, 3.8, 3.8)
    return group(
        field(_STAMP, style.words("rally_paper.card.chip"), theme),
        icon("rally_chip", 3.2, tick.centre[1], 4.2, theme("common.muted")),
        Path(rect(tick), stroke=theme("common.ink"), width=HAIRLINE),
    )


def _carried(style: Style) -> Figure:
    """Above the column of totals, on each card but the first."""
    box = split(Box(0, 0, INNER.width, _STAMPS), [1] * len(SCORES))[SCORES.index("total")]
    art = field(box, style.words("rally_paper.card.carried"), style.theme, style.theme("rally_paper.shade"))
    return Figure(art, INNER.width, _STAMPS + _GAP)


def _card(title: str, blocks: Sequence[Figure], foot: Figure, rally: Rally | None, style: Style) -> Group:
    """All that is the same for every driver."""
    words, theme, stages = style.words, style.theme, stacked(blocks)
    driver = Box(EDGE + _TITLE_WIDTH + 1, EDGE, INNER.width - _TITLE_WIDTH - _TITLE - 2.5, _TITLE - 0.5)
    top = _FIRST_STAGE + stages.height
    notes = Box(EDGE, top, INNER.width, INNER.bottom - foot.height - top - _GAP)
    return group(
        masthead(Box(EDGE, EDGE, _TITLE_WIDTH, driver.height), rally, title, "The title", style),
        field(driver, words("rally_paper.card.driver"), theme),
        placed(stages.art, EDGE, _FIRST_STAGE),
        ruled(notes, words("rally_paper.card.notes"), theme) if notes.height >= _LEAST_NOTES else None,
        placed(foot.art, EDGE, INNER.bottom - foot.height),
        repeated=True,
    )


def _foot(rally: Rally | None, style: Style) -> Figure:
    rules = rally.rules if rally else RallyOptions()
    reminder = style.words.rich(f"rally_paper.card.reminder.{rules.cps_ahead}", penalty=rules.cp_penalty)
    texts = [(small(style.theme, colour="common.ink"), reminder)]
    texts += [(small(style.theme), (Span(codes(rally, style)),))] if rally else []
    boxes = (Box(0, 0, INNER.width, kind.height(text, INNER.width)) for kind, text in texts)
    return stacked([Figure(kind.block(text, box), *box[2:]) for (kind, text), box in zip(texts, boxes, strict=True)])


def _number(seat: int, style: Style) -> Items:
    """A blank card has an empty ring to write the number in."""
    x, y = INNER.right - _TITLE / 2, EDGE + _TITLE / 2 - 0.25
    if seat:
        return roundel(seat, x, y, _TITLE - 0.5, style.theme)
    return Path(circle(x, y, _TITLE / 2 - 0.25), stroke=style.theme("common.ink"), width=RULE)
