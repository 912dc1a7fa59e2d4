"""Large pictures are painted in a process of their own, so that no edit waits for a board's scenery."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar

import pypdfium2

from forge.diagnostics import UsageError
from forge.geometry import PT, Box

T = TypeVar("T")


class PaintingProcess:
    def __init__(self) -> None:
        self._pool = self._new_pool()

    @staticmethod
    def _new_pool() -> ProcessPoolExecutor:
        return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _begin)

    def __call__(self, paint: Callable[..., T], *values: Any) -> T:
        try:
            return self._pool.submit(paint, *values).result()
        except BrokenProcessPool as failure:
            self._pool = self._new_pool()
            raise UsageError("The painting was cut short.") from failure

    def __enter__(self) -> None:
        """It starts while the browser does."""
        self._pool.submit(_import_the_art)

    def __exit__(self, *_: object) -> None:
        for process in multiprocessing.active_children():
            process.terminate()
        self._pool.shutdown(cancel_futures=True)


def _import_the_art() -> None:
    import_module("forge.studio.app")


def _begin() -> None:
    """It gives way to the server, leaves Ctrl-C to it, and ends with it even if that is killed."""

    def end_with_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=end_with_server, daemon=True).start()


def page_count(pdf: Path) -> int:
    with pypdfium2.PdfDocument(pdf) as document:
        return len(document)


def jpeg(pdf: bytes | str, number: int, pixels: int, part: Box | None = None) -> bytes:
    """A page from 0, or a part of it in millimetres, with its longer side so many pixels long."""
    with pypdfium2.PdfDocument(pdf) as document:
        if number >= len(document):
            raise UsageError(f"There is no page {number + 1}.")
        page = document[number]
        width, height = (side * PT for side in page.get_size())
        box = part or Box(0, 0, width, height)
        margins = [max(0, side) / PT for side in (box.x, height - box.bottom, width - box.right, box.y)]
        picture, out = page.render(pixels * PT / max(box.width, box.height), crop=margins).to_pil(), BytesIO()
        picture.save(out, "JPEG", quality=90, subsampling=0)
        return out.getvalue()
