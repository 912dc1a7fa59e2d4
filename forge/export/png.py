"""PDF pages as pixels."""

from collections.abc import Iterator
from io import BytesIO

import pypdfium2


def png_pages(pdf: bytes, dpi: float) -> Iterator[bytes]:
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            out = BytesIO()
            page.render(scale=dpi / 72).to_pil().save(out, "PNG", dpi=(dpi, dpi))
            yield out.getvalue()
