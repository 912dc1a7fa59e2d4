"""A short code for what a scene looks like, to tell whether a piece has changed without rendering it."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import blake2b

import numpy as np

from forge.draw.bounds import Extents, composed, holds, moved
from forge.draw.scene import FOLIO, IDENTITY, Group, Image, Item, Matrix, Outline, Path, Text
from forge.export.plates import Plates
from forge.geometry import Box

_NUMBERS = "%.3f %.3f %.3f %.3f "
_MATRIX = _NUMBERS + "%.3f %.3f "
CODED = "\x01"
_LEGIBLE_PT = 6.0
_STAMP_MM = 80.0

Windows = Mapping[int, Box]


def digest(texts: Iterable[object]) -> str:
    return blake2b("\0".join(map(str, texts)).encode(errors="replace"), digest_size=8).hexdigest()


class Digests:
    """Lengths count to a thousandth of a millimetre, so that two computers agree."""

    def __init__(self, plates: Plates) -> None:
        self._plates = plates
        self._known: dict[Group | bytes, str] = {}
        self._extents = Extents()

    def of(self, art: Group | None) -> str:
        if art and art not in self._known:
            self._known[art] = self._summed([self._frame(art), *map(self._item, art.items)])
        return self._known[art] if art else ""

    def _summed(self, texts: Iterable[str]) -> str:
        return digest(texts)

    def in_windows(self, art: Group, windows: Sequence[Box]) -> list[str]:
        """For each window, of no more than what reaches into it."""
        seen = [[_NUMBERS % window] for window in windows]
        for number, text in self._shown(art, IDENTITY, dict(enumerate(windows))):
            seen[number].append(text)
        return list(map(digest, seen))

    def _shown(self, art: Group, outer: Matrix, windows: Windows) -> Iterator[tuple[int, str]]:
        matrix = composed(outer, art.transform)
        place = _MATRIX % matrix
        if art.clip:
            yield from self._parts(Path(art.clip, fill="clip"), matrix, windows)
        for item in art.items:
            box = moved(self._extents.of(item), matrix)
            near = _reached(box, windows)
            if type(item) is Path:
                yield from self._parts(item, matrix, near)
            elif type(item) is Group and not _counts_whole(item, box, near):
                yield from self._shown(item, matrix, near)
            else:
                yield from ((number, place + self._item(item)) for number in near)

    def _parts(self, path: Path, matrix: Matrix, windows: Windows) -> Iterator[tuple[int, str]]:
        """A contour may run over every sheet, and each sheet counts only its own stretch of it."""
        found, place = defaultdict(list), _MATRIX % matrix
        for stroke, own in self._extents.strokes(path):
            box = moved(own, matrix)
            near = _reached(box, windows)
            if holder := [number for number, window in near.items() if holds(window, box)]:
                found[holder[0]].append(place + self._plates.of(stroke))
            elif near:
                for number, text in _stretches(stroke, path, matrix, near):
                    found[number].append(text)
        return ((number, _pen(path) + " ".join(sorted(texts))) for number, texts in found.items())

    def _frame(self, art: Group) -> str:
        return ("" if art.transform == IDENTITY else _MATRIX % art.transform) + (
            self._plates.of(art.clip) if art.clip else ""
        )

    def _item(self, item: Item) -> str:
        match item:
            case Group():
                return self.of(item)
            case Path():
                return _pen(item) + self._plates.of(item.outline)
            case Text():
                place = _NUMBERS % (item.x, item.y, item.size, item.spacing)
                return f"{place}{item.fill}{item.face}{item.anchor} {item.text}"
            case Image():
                if item.content not in self._known:
                    self._known[item.content] = blake2b(item.content).hexdigest()
                return _NUMBERS % item.box + self._known[item.content]


class Substance(Digests):
    """Only what is worth printing a piece again for: not a new code, page number or illustration.

    The digest of what shows a code ends in `CODED`.
    """

    def __init__(self, plates: Plates, codes: Sequence[str]) -> None:
        super().__init__(plates)
        self._codes = re.compile("|".join(map(re.escape, codes)) or "(?!)")

    def of_running_text(self, art: Group) -> str:
        return self._summed(self._words(art, 1))

    def _summed(self, texts: Iterable[str]) -> str:
        whole = "\0".join(texts)
        return digest([whole]) + CODED * (CODED in whole)

    def _words(self, art: Group, scale: float) -> Iterator[str]:
        scale *= math.hypot(*art.transform[:2])
        for item in art.items:
            if type(item) is Text and item.size * scale >= _LEGIBLE_PT:
                yield self._codes.sub(CODED, item.text)
            elif type(item) is Group and item.name != FOLIO and not (item.repeated and scale < 1):
                yield from self._words(item, scale)

    def _item(self, item: Item) -> str:
        if type(item) is Group:
            return "" if item.name == FOLIO else self.of(item)
        if type(item) is Text and self._codes.search(item.text):
            # Another code has another width, which may move or shrink its line.
            return self._codes.sub(CODED, item.text)
        return super()._item(item)


def _reached(box: Box, windows: Windows) -> Windows:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    return {
        n: w for n, w in windows.items() if w[0] < right and w[1] < bottom and left < w[0] + w[2] and top < w[1] + w[3]
    }


def _counts_whole(art: Group, box: Box, near: Windows) -> bool:
    """A board has thousands of trees and dots, and each changes as a whole or not at all."""
    if len(art.items) == 1 and type(art.items[0]) is Group and art.items[0].repeated and max(box[2:]) < _STAMP_MM:
        return True
    return art.repeated and any(holds(window, box) for window in near.values())


def _pen(path: Path) -> str:
    dashes = "%.3f " * len(path.dash) % path.dash
    return f"{path.fill}{path.stroke}{path.width:.3f}{path.cap}{path.join}{path.even_odd}[{dashes}]"


def _stretches(stroke: Outline, path: Path, matrix: Matrix, windows: Windows) -> Iterator[tuple[int, str]]:
    """For each window, the curves that reach into it, wherever the stroke begins, and whether it is filled."""
    start = at = stroke[0][1:]
    rows = []
    for step in (*stroke[1:], *[("Z",)] * bool(path.fill)):
        end = step[-2:] if len(step) > 1 else start
        if end != at or len(step) > 3:
            rows.append((*at, *(step[1:5] if len(step) > 3 else (*at, *end)), *end))
        at = end
    curves = np.reshape(rows, (-1, 4, 2)) @ np.reshape(matrix[:4], (2, 2)) + matrix[4:]
    margin = path.width * math.hypot(*matrix[:2]) if path.stroke else 0
    low, high, rounded = curves.min(axis=1) - margin, curves.max(axis=1) + margin, np.rint(curves * 1000).astype("<i8")
    (x0, y0), (x1, y1) = curves[:, 0].T, curves[:, 3].T
    for number, window in windows.items():
        inside = ((high > window[:2]) & (low < (window.right, window.bottom))).all(axis=1)
        x, y = window.centre
        crossings = ((y0 > y) != (y1 > y)) & (((x1 - x0) * (y - y0) > (x - x0) * (y1 - y0)) == (y1 > y0))
        filled = bool(path.fill and crossings.sum() % 2)
        if filled or inside.any():
            own = b"".join(sorted(curve.tobytes() for curve in rounded[inside]))
            yield number, f"{filled}{blake2b(own, digest_size=8).hexdigest()}"
