"""One sheet for the whole table, with what a playtester notes."""

from collections.abc import Iterator, Sequence

from forge.draw.fonts import Face, text_width
from forge.draw.scene import Figure, Group, Items, Path, group, placed
from forge.draw.shapes import line, rect
from forge.draw.style import Style, Theme
from forge.draw.typeset import Type
from forge.game import MAX_PLAYERS
from forge.games.rally.printing.options import option_choices
from forge.games.rally.printing.stationery import (
    EDGE,
    HAIRLINE,
    MASTHEAD,
    centred,
    codes,
    field,
    filled,
    masthead,
    name_height,
    ruled,
    sheet_size,
    small,
    split,
    stage_badge,
    stage_title,
)
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import RallyOptions
from forge.games.rally.track.stage import Stage
from forge.geometry import Box
from forge.press.piece import Part, Piece
from forge.track.schema import option_text

_HEADING, _FIELD, _OPTION, _FOOT = 9.0, 10.0, 5.4, 5.0
_NAMES, _HIGHEST_ROW, _BADGE = 14.0, 22.0, 6.0
_STAGE_WIDTH, _MINUTES_WIDTH = 48.0, 16.0
_LOST_LINES, _LOST_LINE, _CAPTIONS = 4, 7.0, 4.4
_LEAST_REMARKS = 16.0
_TICK = 3.0
_NUMBER_WIDTH = 14.0
_BLANK_STAGES = 6


def scoresheet_part(rally: Rally | None, style: Style) -> Part:
    width, height, layout = sheet_size(style.paper)
    body = Box(EDGE, EDGE + MASTHEAD, width - 2 * EDGE, height - 2 * EDGE - MASTHEAD - _FOOT)
    pages = _pages(rally, body, style)
    pieces = tuple(
        Piece(f"scoresheet-{number}", width, height, _page(blocks, (number, len(pages)), rally, body, style))
        for number, blocks in enumerate(pages, 1)
    )
    return Part(style.words("rally_paper.sheet.title"), style.words("rally_paper.sheet.advice"), pieces, layout)


def _pages(rally: Rally | None, body: Box, style: Style) -> list[list[Figure]]:
    """The table of points runs on over further pages, each under its own head."""
    width = body.width
    opening = [_game(rally, width, style), _options(rally, width, style)]
    head, rows, lost = _points_head(rally, width, style), _points_rows(rally, width, style), _lost(width, style)
    room = body.height - head.height
    shares = filled(((row, row.height) for row in rows), room, room - sum(block.height for block in opening))
    pages = [[head, *share] for share in shares]
    pages[0][:0] = opening
    if body.height - sum(block.height for block in (*pages[-1], lost)) < _HEADING + _LEAST_REMARKS:
        pages.append([])
    pages[-1].append(lost)
    spare = body.height - sum(block.height for block in pages[-1]) - _HEADING
    pages[-1].append(_section("remarks", ruled(Box(0, 0, width, spare), "", style.theme), width, spare, style))
    return pages


def _page(blocks: Sequence[Figure], folio: tuple[int, int], rally: Rally | None, body: Box, style: Style) -> Group:
    words, theme = style.words, style.theme
    title = words("rally_paper.sheet.title") + " {}/{}".format(*folio) * (folio[1] > 1)
    head = Box(EDGE, EDGE, body.width, MASTHEAD - 1.5)
    tops = (body.y + sum(block.height for block in blocks[:at]) for at in range(len(blocks)))
    return group(
        masthead(head, rally.name if rally else words("rally_paper.game"), title, "The title", theme),
        (placed(block.art, EDGE, top) for block, top in zip(blocks, tops, strict=True)),
        small(theme).line(codes(rally, style), EDGE, body.bottom + _FOOT - 0.7, body.width) if rally else None,
    )


def _section(key: str, art: Items, width: float, height: float, style: Style) -> Figure:
    """Art under a heading, with a hint beside that."""
    words, theme = style.words, style.theme
    title, hint = (words(f"rally_paper.sheet.{key}.{part}") for part in ("title", "hint"))
    left = text_width(title, 12, Face.TITLE_ITALIC) + 3
    heading = Type(12, theme("rally_signs.red"), Face.TITLE_ITALIC).line(title, 0, _HEADING - 1.8, width)
    beside = small(theme).line(hint, left, _HEADING - 1.8, width - left, "A hint on the scoresheet")
    return Figure(group(heading, beside, placed(art, 0, _HEADING)), width, _HEADING + height)


def _game(rally: Rally | None, width: float, style: Style) -> Figure:
    keys = {"date": 2, "players": 1.2, "variant": 2, "noted_by": 3}
    if not rally:
        keys = {"track": 3, "code": 1.8} | keys
    boxes = split(Box(0, 1.5, width, _FIELD), list(keys.values()))
    captions = (style.words(f"rally_paper.sheet.{key}") for key in keys)
    art = group(field(box, caption, style.theme) for box, caption in zip(boxes, captions, strict=True))
    return Figure(art, width, boxes[0].bottom)


def _options(rally: Rally | None, width: float, style: Style) -> Figure:
    """Every option with all its values. Those of the kit are filled in."""
    names = list(RallyOptions.model_fields)
    lines = -(-len(names) // 2)
    boxes = (Box(at // lines * width / 2, at % lines * _OPTION, width / 2, _OPTION) for at in range(len(names)))
    art = (
        _option(name, option_text(getattr(rally.rules, name)) if rally else "", box, style)
        for name, box in zip(names, boxes, strict=True)
    )
    return _section("options", art, width, lines * _OPTION, style)


def _option(name: str, value: str, box: Box, style: Style) -> Iterator[Items]:
    words, theme = style.words, style.theme
    label, *cells = split(box, (1.45, 1, 1))
    plain, baseline = small(theme, colour="common.ink"), box.centre[1] + 1
    yield field(box, "", theme)
    yield Type(8, theme("common.ink"), Face.NARROW_BOLD).line(
        words(f"rally_options.{name}.name"), label.x + 1, baseline, label.width - 2, "An option's name"
    )
    for choice, cell in zip(option_choices(name), cells, strict=False):
        yield _tick_box(Box(cell.x, box.centre[1] - _TICK / 2, _TICK, _TICK), choice == value, theme)
        text = words(f"rally_options.{name}.short.{choice}")
        yield plain.line(text, cell.x + _TICK + 1, baseline, cell.width - _TICK - 1.5, "An option's value")
    if not option_choices(name):
        number = Box(cells[0].x, box.y, _NUMBER_WIDTH, box.height)
        yield field(number, "", theme, shaded=True)
        yield centred(value, number, Type(9, theme("common.ink"), Face.NARROW_BOLD)) if value else None


def _tick_box(box: Box, ticked: bool, theme: Theme) -> Iterator[Path]:
    yield Path(rect(box), stroke=theme("common.ink"), width=HAIRLINE)
    if ticked:
        left, top, right, bottom = (inner := box.inset(0.65)).x, inner.y, inner.right, inner.bottom
        yield Path(
            line(left, top, right, bottom) + line(left, bottom, right, top), stroke=theme("common.ink"), width=0.5
        )


def _columns(rally: Rally | None, width: float, height: float) -> list[Box]:
    """The stage, each seat, and the minutes."""
    seats = rally.players if rally else MAX_PLAYERS
    each = (width - _STAGE_WIDTH - _MINUTES_WIDTH) / seats
    return split(Box(0, 0, width, height), [_STAGE_WIDTH, *[each] * seats, _MINUTES_WIDTH])


def _points_head(rally: Rally | None, width: float, style: Style) -> Figure:
    words, boxes = style.words, _columns(rally, width, _NAMES)
    seats = (words("rally_paper.sheet.seat", number=seat) for seat in range(1, len(boxes) - 1))
    captions = [words("rally_roadbook.facts.stage"), *seats, words("rally_paper.sheet.minutes")]
    art = (field(box, caption, style.theme, shaded=True) for box, caption in zip(boxes, captions, strict=True))
    return _section("points", art, width, _NAMES, style)


def _points_rows(rally: Rally | None, width: float, style: Style) -> list[Figure]:
    words, theme = style.words, style.theme
    heading = Type(10, theme("common.ink"), Face.NARROW_BOLD)

    def row(title: str, stage: Stage | None = None, shaded: bool = False) -> Figure:
        height = max(_FIELD, name_height(title, _STAGE_WIDTH - _BADGE - 2, theme) + 1)
        badge = Box(0, 0, _BADGE, height)
        name = Box(_BADGE + 1, 0, _STAGE_WIDTH - _BADGE - 2, min(height, _HIGHEST_ROW))
        art = group(
            (field(box, "", theme, shaded=shaded) for box in _columns(rally, width, height)),
            stage_badge(stage, badge.inset(HAIRLINE / 2), 11, theme) if stage else None,
            heading.block(title, name, f"The name of stage {stage.number}" if stage else "A caption", "middle"),
        )
        return Figure(art, width, height)

    stages = [row(stage_title(stage, style), stage) for stage in rally.stages] if rally else [row("")] * _BLANK_STAGES
    return [*stages, *(row(words(f"rally_paper.score.{key}"), shaded=True) for key in ("total", "rank"))]


def _lost(width: float, style: Style) -> Figure:
    keys, theme = {"stage": 1, "entry": 1.6, "seat": 1, "why": 8}, style.theme
    cells = split(Box(0, 0, width, _CAPTIONS), list(keys.values()))
    captions = (style.words(f"rally_paper.sheet.lost.{key}") for key in keys)
    art = (
        [field(cell, caption, theme, shaded=True) for cell, caption in zip(cells, captions, strict=True)],
        [
            field(cell._replace(y=_CAPTIONS + number * _LOST_LINE, height=_LOST_LINE), "", theme)
            for number in range(_LOST_LINES)
            for cell in cells
        ],
    )
    return _section("lost", art, width, _CAPTIONS + _LOST_LINES * _LOST_LINE, style)
