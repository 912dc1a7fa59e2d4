"""A rally's parts, printed and opened again."""

import re
from functools import partial
from typing import NamedTuple

import pypdfium2
from track_files import DATA

from forge.checking import check
from forge.game import Choice
from forge.games.rally import printing
from forge.kit.order import Order
from forge.kit.printing import print_parts
from forge.reading.source import Source

AWKWARD = DATA / "awkward-rally.yaml"
_ROW = re.compile(r"\b(\d+) ?(\d+) (\d+) (?:[CG]AP (\d+)°|Finish)")
"""On a turned page, pdfium may drop the space after a total of one digit."""


class PrintedRow(NamedTuple):
    total: int
    partial: int
    to_go: int
    cap: int | None


def rally_of(track, players=4, section=None, **rules):
    source = Source(track) if isinstance(track, dict) else track
    return check(source, Choice(rules, players=players, section=section)).playable().setup


def part_of(rally, name, **order):
    parts = printing.parts if rally else printing.score_parts
    return parts(rally, Order(**order).style())[name]()


def printed(folder, rally, name, **order):
    """The text of each page, with single spaces. The preflight must have nothing to say."""
    result = print_parts({name: partial(part_of, rally, name, **order)}, "Kit", folder, Order(**order))
    assert not result.diagnostics
    with pypdfium2.PdfDocument(result.files[0].path) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def rows_in(page):
    return [PrintedRow(*(n and int(n) for n in match.groups())) for match in _ROW.finditer(page)]
