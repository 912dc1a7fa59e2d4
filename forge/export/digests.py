"""A short code for what a scene looks like, to tell whether a piece has changed without rendering it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b

from forge.draw.bounds import Extents, composed, holds, moved, overlap
from forge.draw.scene import IDENTITY, Group, Image, Item, Matrix, Path, Text
from forge.export.plates import Plates
from forge.geometry import Box

_NUMBERS = "%.3f %.3f %.3f %.3f "


def digest(texts: Iterable[object]) -> str:
    return blake2b("\0".join(map(str, texts)).encode(errors="replace"), digest_size=8).hexdigest()


class Digests:
    """Lengths count to a thousandth of a millimetre, so that two computers agree."""

    def __init__(self, plates: Plates, ignoring: Sequence[str] = ()) -> None:
        """The texts in `ignoring` are codes that may change while all else stays."""
        self._plates, self._ignored = plates, re.compile("|".join(map(re.escape, ignoring)) or "(?!)")
        self._known: dict[Group | bytes, str] = {}
        self._extents = Extents()

    def of(self, art: Group | None) -> str:
        if art and art not in self._known:
            self._known[art] = digest([self._frame(art), *map(self._item, art.items)])
        return self._known[art] if art else ""

    def in_windows(self, art: Group, windows: Sequence[Box]) -> list[str]:
        """For each window, of no more than what reaches into it."""
        seen: list[list[str]] = [[] for _ in windows]
        for text, box in self._leaves(art, IDENTITY, "", windows):
            for texts, window in zip(seen, windows, strict=True):
                if overlap(box, window):
                    texts.append(text)
        return [digest([_NUMBERS % window, *texts]) for texts, window in zip(seen, windows, strict=True)]

    def _leaves(self, art: Group, outer: Matrix, frames: str, windows: Sequence[Box]) -> Iterator[tuple[str, Box]]:
        matrix = composed(outer, art.transform)
        if art.clip or art.transform != IDENTITY:
            frames = digest([frames, self._frame(art)])
        for item in art.items:
            if type(item) is Group and not item.repeated:
                yield from self._leaves(item, matrix, frames, windows)
                continue
            box = moved(self._extents.of(item), matrix)
            if type(item) is Text or type(item) is Image or any(holds(window, box) for window in windows):
                yield frames + self._item(item), box
            elif type(item) is Group:
                yield from self._leaves(item, matrix, frames, windows)
            elif type(item) is Path:
                pen = frames + _pen(item)
                yield from ((pen + self._plates.of(s), moved(box, matrix)) for s, box in self._extents.strokes(item))

    def _frame(self, art: Group) -> str:
        return (_NUMBERS + "%.3f %.3f ") % art.transform + (self._plates.of(art.clip) if art.clip else "")

    def _item(self, item: Item) -> str:
        match item:
            case Group():
                return self.of(item)
            case Path():
                return _pen(item) + self._plates.of(item.outline)
            case Text() if self._ignored.search(item.text):
                # Another code has another width, which may move or shrink its line.
                return self._ignored.sub("", item.text)
            case Text():
                place = _NUMBERS % (item.x, item.y, item.size, item.spacing)
                return f"{place}{item.fill}{item.face}{item.anchor} {item.text}"
            case Image():
                if item.content not in self._known:
                    self._known[item.content] = blake2b(item.content).hexdigest()
                return _NUMBERS % item.box + self._known[item.content]


def _pen(path: Path) -> str:
    dashes = " ".join(f"{length:.3f}" for length in path.dash)
    return f"{path.fill}{path.stroke}{path.width:.3f}{path.cap}{path.join}{path.even_odd}[{dashes}]"
