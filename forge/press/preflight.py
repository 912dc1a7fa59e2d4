"""What would go wrong on paper, found before anything is written."""

from collections.abc import Iterator, Sequence

from forge.diagnostics import Diagnostic, InputError, error, warning
from forge.draw.bounds import composed, holds, moved, outline_box, text_box
from forge.draw.scene import IDENTITY, Group, Matrix, Text
from forge.geometry import Box
from forge.press.imposing import whole_sheet
from forge.press.piece import Layout, Piece
from forge.press.sheet import Press

_SLACK = 0.3


def preflight(pieces: Sequence[Piece], layout: Layout, press: Press) -> Iterator[Diagnostic]:
    """Pieces that reach into the margins, letters that the fonts lack, and text that a cut would go through."""
    paper, seen = press.style.paper, set()
    space = whole_sheet(paper)
    for piece in pieces:
        if not (press.shop or layout is Layout.POSTER or space.fits(piece)):
            size = f"{piece.width:.0f} × {piece.height:.0f} mm"
            message = f"'{piece.name}' is {size}, and does not fit inside the margins of {paper.name}."
            yield error("piece-too-large", message, "Choose a larger --paper.")
        for art in (piece.front, piece.back):
            if art and art not in seen:
                seen.add(art)
                yield from _lettering(art, piece)


def _lettering(art: Group, piece: Piece) -> Iterator[Diagnostic]:
    trim = Box(0, 0, piece.width, piece.height)
    for text, matrix, cropped in _texts(art, IDENTITY, trim, cropped=False):
        try:
            box = moved(text_box(text), matrix)
        except InputError as missing:
            yield from missing.diagnostics
            continue
        if not (cropped or holds(trim, box, _SLACK)):
            message = f"The text '{text.text[:60]}' runs over the edge of '{piece.name}'."
            yield warning("text-over-edge", message, "Shorten it, or make the piece larger.")


def _texts(art: Group, outer: Matrix, trim: Box, cropped: bool) -> Iterator[tuple[Text, Matrix, bool]]:
    """Text in a window within the piece, such as a detail of a map, is cropped on purpose."""
    matrix = outer if art.transform is IDENTITY else composed(outer, art.transform)
    if art.clip and not cropped:
        cropped = not holds(moved(outline_box(art.clip), matrix), trim)
    for item in art.items:
        if type(item) is Text:
            yield item, matrix, cropped
        elif type(item) is Group:
            yield from _texts(item, matrix, trim, cropped)
