"""PDF pages as pixels."""

import math
from collections.abc import Iterator
from io import BytesIO

import pypdfium2

MAX_PIXELS = 50_000_000
"""A page that would have more, such as a whole board, gets fewer dots to the inch."""


def png_pages(pdf: bytes, dpi: float) -> Iterator[bytes]:
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            scale = min(dpi / 72, math.sqrt(MAX_PIXELS / math.prod(page.get_size())))
            out = BytesIO()
            page.render(scale=scale).to_pil().save(out, "PNG", dpi=(72 * scale, 72 * scale), compress_level=3)
            page.close()
            yield out.getvalue()
