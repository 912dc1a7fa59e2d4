"""What every designer's map has: a sheet with a title, numbered problems, and a key."""

import textwrap
from collections.abc import Iterator, Sequence

from forge.diagnostics import Diagnostic
from forge.draw.fonts import Face, can_print, cap_height
from forge.draw.scene import Colour, Figure, Item, Path, group, placed
from forge.draw.shapes import circle, rect
from forge.draw.style import Style
from forge.draw.typeset import Type, centred_text
from forge.geometry import Box
from forge.letters import one_line

WIDTH = 250.0
"""Of a map, unless it needs more."""
BADGE_MM = 4.6
MOST_PROBLEMS = 99
_MARGIN = 8.0
_TITLE_MM = 12.0
_LINE_MM = 4.4
_LETTER_MM = 1.5
_BADGE_PT = 8
_LONGEST_ID = 40

KeyRow = tuple[Item | None, str]
"""A mark, which begins at x = 0 and is centred on y = 0, and what it means."""


def printable(text: str) -> str:
    """An id or a message on one line, with a question mark for each letter that the fonts lack."""
    return "".join(letter if can_print(letter) else "?" for letter in one_line(text))


def shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_ID else f"{name[: _LONGEST_ID - 1]}…"


def sheet(title: str, figures: Sequence[Figure], style: Style) -> Figure:
    """The figures, one below the other."""
    width, y = max(figure.width for figure in figures), _MARGIN + _TITLE_MM
    heading = Type(18, style.theme("common.ink"), Face.TITLE, 0).line(printable(title), _MARGIN, _MARGIN + 7, width)
    items: list[Item] = [heading]
    for figure in figures:
        items.append(placed(figure.art, _MARGIN + (width - figure.width) / 2, y))
        y += figure.height + _MARGIN / 2
    page = Box(0, 0, width + 2 * _MARGIN, y + _MARGIN / 2)
    return Figure(group(Path(rect(page), style.theme("common.paper")), items), page.width, page.height)


def problem_colour(problem: Diagnostic, style: Style) -> Colour:
    return style.theme(f"preview.{problem.severity}")


def badge(number: int, x: float, y: float, colour: Colour, style: Style) -> Item:
    paper = style.theme("common.paper")
    figure = centred_text(str(number), (x, y), _BADGE_PT, paper)
    return group(Path(circle(x, y, BADGE_MM / 2), colour, paper, 0.3), figure)


def problem_rows(problems: Sequence[Diagnostic], style: Style) -> Iterator[KeyRow]:
    """Numbered from 1, as their badges on the map are."""
    for number, problem in enumerate(problems[:MOST_PROBLEMS], 1):
        where = problem.place and problem.place.line and style.words("preview.line", line=problem.place.line)
        text = f"{problem.severity}[{problem.code}]{f', {where}' if where else ''}: {problem.message} {problem.hint}"
        yield badge(number, BADGE_MM / 2, 0, problem_colour(problem, style), style), text
    if len(problems) > MOST_PROBLEMS:
        yield None, style.words("preview.more", count=len(problems) - MOST_PROBLEMS)
    elif not problems:
        yield None, style.words("preview.sound")


def key(rows: Sequence[KeyRow], width: float, style: Style) -> Figure:
    items, y, left = list[Item](), _LINE_MM / 2, BADGE_MM + 2
    lettering = Type(9, style.theme("common.ink"), Face.NARROW, 0)
    for mark, text in rows:
        items.append(placed(mark, 0, y))
        for line in textwrap.wrap(printable(text), int((width - left) / _LETTER_MM)):
            items.append(lettering.line(line, left, y + cap_height(lettering.size) / 2, width - left))
            y += _LINE_MM
        y += 0.8
    return Figure(group(items), width, y)
