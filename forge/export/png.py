"""PDF pages as PNG files.

A page is drawn and packed strip by strip. Pillow would need all of it in memory, and a board has 45 million pixels.
"""

import math
import struct
import zlib
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait

import numpy as np
import pypdfium2
from numpy.typing import NDArray

from forge.geometry import INCH

MAX_PIXELS = 50_000_000
"""A page that would have more, such as a whole board, gets fewer dots to the inch."""

_STRIP_PIXELS = 4_000_000
_RGB = pypdfium2.raw.FPDF_REVERSE_BYTE_ORDER
_SIGNATURE, _TRUE_COLOUR, _FROM_THE_LEFT = b"\x89PNG\r\n\x1a\n", 2, 1

Rows = NDArray[np.uint8]
"""Of red, green and blue for each pixel."""


def png_pages(pdf: bytes, dpi: float) -> Generator[bytes, None, None]:
    with pypdfium2.PdfDocument(pdf) as document, ThreadPoolExecutor(1) as packer:
        for page in document:
            scale = min(dpi / 72, math.sqrt(MAX_PIXELS / math.prod(page.get_size())))
            # The size is rounded here: pdfium's helper rounds up, and makes 826 pixels of 825.0001.
            width, height = (max(1, round(side * scale)) for side in page.get_size())
            stream, packed = zlib.compressobj(2), list[Future[bytes]]()
            for rows in _strips(page, width, height):
                wait(packed[-1:])  # One strip is packed while the next is drawn, and no more pile up.
                packed.append(packer.submit(stream.compress, _filtered(rows).data))
            page.close()
            per_metre = round(72_000 * scale / INCH)
            chunks = {
                b"IHDR": struct.pack(">2I5B", width, height, 8, _TRUE_COLOUR, 0, 0, 0),
                b"pHYs": struct.pack(">2IB", per_metre, per_metre, 1),
                b"IDAT": b"".join([*(each.result() for each in packed), stream.flush()]),
                b"IEND": b"",
            }
            yield b"".join([_SIGNATURE, *map(_chunk, chunks, chunks.values())])


def _strips(page: pypdfium2.PdfPage, width: int, height: int) -> Iterator[Rows]:
    step = max(1, _STRIP_PIXELS // width)
    for top in range(0, height, step):
        rows = min(step, height - top)
        bitmap = pypdfium2.PdfBitmap.new_native(width, rows, pypdfium2.raw.FPDFBitmap_BGR, rev_byteorder=True)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, rows)
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, -top, width, height, 0, _RGB)
        yield bitmap.to_numpy().reshape(rows, 3 * width)


def _filtered(rows: Rows) -> Rows:
    """Each pixel as its difference from the one to its left, behind the byte that says so."""
    lines = np.empty((len(rows), rows.shape[1] + 1), np.uint8)
    lines[:, 0], lines[:, 1:4] = _FROM_THE_LEFT, rows[:, :3]
    np.subtract(rows[:, 3:], rows[:, :-3], out=lines[:, 4:])
    return lines


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(data, zlib.crc32(kind)))
