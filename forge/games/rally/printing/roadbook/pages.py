"""A roadbook's pages: columns of rows between a head and a foot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from forge.diagnostics import InputError, error
from forge.draw.fonts import Face
from forge.draw.scene import Figure, Group, Items, Path, group, placed
from forge.draw.shapes import rect
from forge.draw.style import Style
from forge.draw.typeset import Type, overflow
from forge.games.rally.printing.board.compass import compass
from forge.games.rally.printing.roadbook.lexicon import lexicon
from forge.games.rally.printing.roadbook.row import SHARES, Row
from forge.games.rally.printing.stationery import (
    EDGE,
    MASTHEAD,
    RULE,
    centred,
    codes,
    field,
    masthead,
    small,
    split,
    stage_badge,
    stage_title,
)
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.stage import Stage
from forge.geometry import Box

_GUTTER = 4.0
_CAPTIONS = 5.5
_NEXT = 5.6
"""Under a column, for the next partial distance."""
_CODES = 3.4
_FACT_WIDTH = 13.5
_LEXICON_GAP = 3.0
_SQUEEZES = (1, 0.98, 0.96, 0.93)
_COMPASS = (46.0, 60.0)
"""The smallest rose that can be read, and the largest."""


@dataclass(frozen=True)
class Form:
    """A page's size and columns. Of its `rows`, the first count that needs the fewest pages is taken."""

    width: float
    height: float
    columns: int
    rows: tuple[int, ...]

    @property
    def body(self) -> Box:
        top = EDGE + MASTHEAD + _CAPTIONS
        return Box(EDGE, top, self.width - 2 * EDGE, self.height - top - EDGE - _NEXT - _CODES)

    def column(self, index: int) -> Box:
        width = (self.body.width + _GUTTER) / self.columns - _GUTTER
        return self.body._replace(x=EDGE + index * (width + _GUTTER), width=width)


class Page(NamedTuple):
    stage: Stage | None
    """None on a page that holds only the lexicon."""
    columns: Sequence[Sequence[Row]]
    lexicon: Group | None = None


def paginate(rally: Rally, form: Form, style: Style) -> list[Page]:
    """Each stage begins a page. The lexicon stands wherever one leaves room for it, else on a page of its own.

    With low ink it is printed once.
    """
    for spacing in dict.fromkeys([form, replace(form, rows=form.rows[-1:])]):
        pages = [page for stage in rally.stages for page in _stage_pages(rally, stage, spacing, style)]
        rows = [row for page in pages for column in page.columns for row in column]
        key = lexicon(rows, form.column(0).width, style)
        pages = [page._replace(lexicon=_fitted(key, page, form, style)) for page in pages]
        if keyed := next((page for page in pages if page.lexicon), None):
            return [page._replace(lexicon=None) if style.low_ink and page is not keyed else page for page in pages]
    return [*pages, Page(None, [], placed(key.art, EDGE, form.body.y))]


def _stage_pages(rally: Rally, stage: Stage, form: Form, style: Style) -> list[Page]:
    room = form.column(0)
    choices = []
    for count in form.rows:
        rows = [Row(rally, stage, at, style, room.width, room.height / count) for at in range(len(stage.entries))]
        columns = list(_columns(rows, count, room.height))
        choices.append([Page(stage, columns[at : at + form.columns]) for at in range(0, len(columns), form.columns)])
        if len(choices[-1]) == 1:
            break
    return min(choices, key=len)


def _columns(rows: Sequence[Row], count: int, room: float) -> Iterator[list[Row]]:
    """`count` rows each. Where one is high the others give a little, and only then does a column hold fewer."""
    while rows:
        attempts = (
            [replace(row, least=row.least * share) for row in rows[:held]]
            for held in range(count, 0, -1)
            for share in _SQUEEZES
        )
        column = next((column for column in attempts if sum(row.height for row in column) <= room + 1e-6), None)
        if column is None:
            raise _too_high(rows[0])
        yield column
        rows = rows[len(column) :]


def _too_high(row: Row) -> InputError:
    designers = [remark for remark in row.remarks if remark.field]
    longest = max(designers, key=lambda remark: len(str(remark.text)), default=None)
    if longest and row.cells[0].height < row.height / 2:
        return overflow(longest.field, longest.text)
    message = f"On stage {row.stage.number}, the hazards after '{row.entry.dot}' do not fit one roadbook page."
    hint = "Add a junction or a CP among them, or take some away."
    return InputError(error("text-overflow", message, hint, row.stage.written.at("route")))


def _fitted(key: Figure, page: Page, form: Form, style: Style) -> Group | None:
    """The lexicon in the last column if that has room, level with the first's foot. A compass rose fills a gap."""
    room = form.column(form.columns - 1)
    rows = page.columns[-1] if len(page.columns) == form.columns else []
    used = sum(row.height for row in rows)
    needed = used + _LEXICON_GAP * bool(rows) + key.height
    if needed > room.height:
        return None
    level = max(needed, sum(row.height for row in page.columns[0]))
    spare = Box(room.x, room.y + used, room.width, level - used - key.height)
    size = min(spare.height - 2 * _LEXICON_GAP, _COMPASS[1])
    rose = compass(Box.about(spare.centre, size, size), style) if size >= _COMPASS[0] and not style.low_ink else None
    return group(rose, placed(key.art, room.x, spare.bottom))


def page_art(page: Page, number: int, count: int, rally: Rally, form: Form, style: Style) -> Group:
    columns = (_column(rows, form.column(index), style) for index, rows in enumerate(page.columns))
    foot = small(style.theme).line(codes(rally, style), EDGE, form.height - EDGE - 0.7, form.body.width)
    return group(_head(page.stage, f"{number}/{count}", rally, form, style), columns, page.lexicon, foot)


def _head(stage: Stage | None, folio: str, rally: Rally, form: Form, style: Style) -> Iterator[Items]:
    words, theme = style.words, style.theme
    facts = {"stage": stage.number, "length": stage.length, "cps": len(stage.cps)} if stage else {}
    shown = [*facts.items(), ("page", folio)]
    strip = Box(form.body.right - len(shown) * _FACT_WIDTH, EDGE, len(shown) * _FACT_WIDTH, MASTHEAD - 1.5)
    title = stage_title(stage, style) if stage else words("rally_roadbook.title")
    what = f"The name of stage {stage.number}" if stage else "The title"
    yield masthead(Box(EDGE, EDGE, strip.x - EDGE - 2, strip.height), rally.name, title, what, theme)
    for (name, value), box in zip(shown, split(strip, [1] * len(shown)), strict=True):
        yield field(box, words(f"rally_roadbook.facts.{name}"), theme)
        figure = Box(box.x, box.y + 3.9, box.width, box.height - 3.9)
        if stage and name == "stage":
            yield stage_badge(stage, figure, 17, theme)
        else:
            yield centred(str(value), figure, Type(17, theme("common.ink"), Face.NARROW_BOLD))
    yield Path(rect(strip), stroke=theme("common.ink"), width=RULE, join="miter")


def _column(rows: Sequence[Row], box: Box, style: Style) -> Iterator[Items]:
    words, theme = style.words, style.theme
    captions = split(Box(box.x, box.y - _CAPTIONS + 1.2, box.width, _CAPTIONS - 1.2), SHARES)
    for name, cell in zip(("distances", "direction", "signs"), captions, strict=True):
        yield centred(words(f"rally_roadbook.cells.{name}"), cell, small(theme))
    y, links = box.y, []
    for row in rows:
        yield placed(row.art(), box.x, y)
        links.append(placed(row.links(), box.x, y))
        y += row.height
    yield links
    if partial := rows[-1].next_partial:
        text = words.rich("rally_roadbook.next", count=partial)
        yield Type(9.5, theme("common.ink"), Face.NARROW).block(text, Box(box.x, y, box.width, _NEXT), align="middle")
