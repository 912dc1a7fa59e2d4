"""Where the items of a scene lie."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from forge.draw.fonts import CAP_HEIGHT, text_width
from forge.draw.scene import IDENTITY, Group, Image, Item, Matrix, Outline, Path, Text
from forge.geometry import PT, Box

_ANCHORS = {"start": 0.0, "middle": 0.5, "end": 1.0}


def composed(outer: Matrix, inner: Matrix) -> Matrix:
    """First `inner`, then `outer`."""
    a, b, c, d, x, y = outer
    p, q, r, s, u, v = inner
    return a * p + c * q, b * p + d * q, a * r + c * s, b * r + d * s, a * u + c * v + x, b * u + d * v + y


def moved(box: Box, matrix: Matrix) -> Box:
    """The upright box around a transformed one."""
    a, b, c, d, x, y = matrix
    left, top, width, height = box
    return Box(
        a * left + c * top + x + min(0, a * width) + min(0, c * height),
        b * left + d * top + y + min(0, b * width) + min(0, d * height),
        abs(a * width) + abs(c * height),
        abs(b * width) + abs(d * height),
    )


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*((box.x, box.y, box.right, box.bottom) for box in boxes), strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def holds(outer: Box, inner: Box, slack: float = 1e-6) -> bool:
    return (
        inner.x >= outer.x - slack
        and inner.y >= outer.y - slack
        and inner.right <= outer.right + slack
        and inner.bottom <= outer.bottom + slack
    )


def overlap(first: Box, second: Box) -> bool:
    return first.x < second.right and second.x < first.right and first.y < second.bottom and second.y < first.bottom


def common(first: Box, second: Box) -> Box:
    left, top = max(first.x, second.x), max(first.y, second.y)
    return Box(left, top, min(first.right, second.right) - left, min(first.bottom, second.bottom) - top)


def outline_box(outline: Outline) -> Box:
    """Around the points and the curves' handles."""
    numbers = [number for step in outline for number in step[1:]] or [0, 0]
    xs, ys = numbers[::2], numbers[1::2]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def text_start(text: Text) -> float:
    """Where the first letter begins."""
    if text.anchor == "start":
        return text.x
    return text.x - text_width(text.text, text.size, text.face, text.spacing) * _ANCHORS[text.anchor]


def text_box(text: Text) -> Box:
    """From the baseline to the top of the capitals."""
    width, height = text_width(text.text, text.size, text.face, text.spacing), text.size * PT * CAP_HEIGHT
    return Box(text.x - width * _ANCHORS[text.anchor], text.y - height, width, height)


def extent(item: Item) -> Box:
    """A box that holds all of an item's ink."""
    match item:
        case Path():
            return outline_box(item.outline).inset(-item.width if item.stroke else 0)
        case Text():
            return text_box(item).inset(-item.size * PT / 3)
        case Image():
            return item.box
        case Group():
            inside = outline_box(item.clip or ()) if item.clip or not item.items else around(map(extent, item.items))
            return moved(inside, item.transform)


def texts_and_images(
    art: Group, trim: Box, outer: Matrix = IDENTITY, cropped: bool = False
) -> Iterator[tuple[Text | Image, Matrix, bool]]:
    """Each with its matrix, and whether it is in a window within the trim, such as a detail of a map."""
    matrix = outer if art.transform is IDENTITY else composed(outer, art.transform)
    if art.clip and not cropped:
        cropped = not holds(moved(outline_box(art.clip), matrix), trim)
    for item in art.items:
        if type(item) is Text or type(item) is Image:
            yield item, matrix, cropped
        elif type(item) is Group:
            yield from texts_and_images(item, trim, matrix, cropped)


class Extents:
    """Each item's box, measured once for all the sheets that show a share of one large piece."""

    def __init__(self) -> None:
        # Each item is kept too, so that no other object can take its id.
        self._boxes: dict[int, tuple[Item, Box]] = {}
        self._strokes: dict[int, tuple[Path, list[tuple[Outline, Box]]]] = {}

    def of(self, item: Item) -> Box:
        if id(item) not in self._boxes:
            self._boxes[id(item)] = item, self._measured(item)
        return self._boxes[id(item)][1]

    def _measured(self, item: Item) -> Box:
        if type(item) is Group and item.items and not item.clip:
            inside = around(map(self.of, item.items)) if len(item.items) > 1 else self.of(item.items[0])
            return moved(inside, item.transform)
        return extent(item)

    def strokes(self, path: Path) -> list[tuple[Outline, Box]]:
        """A path's parts, from each time that the pen is put down."""
        if id(path) not in self._strokes:
            starts = [index for index, step in enumerate(path.outline) if step[0] == "M"]
            parts = (path.outline[start:end] for start, end in pairwise([*starts, len(path.outline)]))
            self._strokes[id(path)] = path, [(part, outline_box(part).inset(-path.width)) for part in parts]
        return self._strokes[id(path)][1]
