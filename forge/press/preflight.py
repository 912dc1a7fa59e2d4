"""What would go wrong on paper, found before anything is written."""

import math
from collections.abc import Iterator, Sequence
from io import BytesIO

from PIL import Image as Bitmap

from forge.diagnostics import Diagnostic, InputError, error, warning
from forge.draw.bounds import holds, moved, text_box, texts_and_images
from forge.draw.fonts import inked
from forge.draw.scene import Group, Image, Matrix, Text
from forge.geometry import Box
from forge.press.imposing import space_for
from forge.press.piece import Layout, Piece
from forge.press.sheet import Press

LEAST_DPI = 150
_SLACK = 0.3


def preflight(pieces: Sequence[Piece], layout: Layout, press: Press) -> Iterator[Diagnostic]:
    """Pieces that reach into the margins, letters that the fonts lack, text under a cut, and coarse pictures."""
    paper, seen = press.style.paper, set()
    for piece in {(piece.width, piece.height, bool(piece.back)): piece for piece in pieces}.values():
        if not (press.shop or layout is Layout.POSTER or space_for(piece, press).fits(piece)):
            size = f"{piece.width:.0f} × {piece.height:.0f} mm"
            message = f"'{piece.name}' is {size}, and does not fit inside the margins of {paper.name}."
            yield error("piece-too-large", message, "Choose a larger --paper.")
    for piece in pieces:
        for art in (piece.front, piece.back):
            if art and art not in seen:
                seen.add(art)
                yield from _art_problems(art, piece)


def missing_letters(art: Group) -> Iterator[Diagnostic]:
    for item, _, _ in texts_and_images(art, Box(0, 0, 0, 0), cropped=True):
        try:
            inked(item.text if isinstance(item, Text) else "")
        except InputError as missing:
            yield from missing.diagnostics


def _art_problems(art: Group, piece: Piece) -> Iterator[Diagnostic]:
    trim = Box(0, 0, piece.width, piece.height)
    for item, matrix, cropped in texts_and_images(art, trim):
        if isinstance(item, Image):
            yield from _coarse(item, matrix)
            continue
        try:
            box = moved(text_box(item), matrix)
        except InputError as missing:
            yield from missing.diagnostics
            continue
        if not (cropped or holds(trim, box, _SLACK)):
            message = f"The text '{item.text[:60]}' runs over the edge of '{piece.name}'."
            yield warning("text-over-edge", message, "Shorten it, or make the piece larger.")


def _coarse(image: Image, matrix: Matrix) -> Iterator[Diagnostic]:
    with Bitmap.open(BytesIO(image.content)) as bitmap:
        width, height = bitmap.size
    dpi = 25.4 * min(width / image.box.width, height / image.box.height) / math.hypot(*matrix[:2])
    if round(dpi) < LEAST_DPI:
        message = f"The picture '{image.name}' is printed at {dpi:.0f} dpi, and will look coarse."
        needed = " × ".join(str(math.ceil(side * LEAST_DPI / dpi)) for side in (width, height))
        hint = f"For {LEAST_DPI} dpi it needs {needed} pixels."
        yield warning("low-resolution", message, hint, quote=image.name)
