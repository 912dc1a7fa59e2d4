"""PDF pages as pixels."""

import math
from collections.abc import Iterator
from io import BytesIO

import pypdfium2
from PIL.Image import Image

MAX_PIXELS = 50_000_000
"""A page that would have more, such as a whole board, gets fewer dots to the inch."""
_RGB = pypdfium2.raw.FPDF_REVERSE_BYTE_ORDER


def bitmaps(pdf: bytes, dpi: float) -> Iterator[Image]:
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            scale = min(dpi / 72, math.sqrt(MAX_PIXELS / math.prod(page.get_size())))
            # The size is rounded here: pdfium's helper rounds up, and makes 826 pixels of 825.0001.
            width, height = (max(1, round(side * scale)) for side in page.get_size())
            bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGR, rev_byteorder=True)
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
            pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, _RGB)
            image = bitmap.to_pil()
            image.info["dpi"] = (72 * scale, 72 * scale)
            page.close()
            yield image


def png_pages(pdf: bytes, dpi: float) -> Iterator[bytes]:
    for image in bitmaps(pdf, dpi):
        out = BytesIO()
        image.save(out, "PNG", dpi=image.info["dpi"], compress_level=3)
        yield out.getvalue()
