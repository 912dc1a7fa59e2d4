"""Which of a shop's products suits some pieces best, and at what scale."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from forge.draw.bounds import around, common, extent, holds, moved, text_box, texts_and_images
from forge.draw.scene import Text
from forge.geometry import PT, Box
from forge.kit.exports.contents import PAPERS
from forge.kit.exports.shops import Product, Shop
from forge.press.piece import Piece

_DESCENT, _ASCENT = 0.22, 0.1
"""How far letters reach below the baseline and above the capitals, as parts of their size."""
_SHRINKING = 3
"""How many times worse it is to shrink a piece than to enlarge it."""
_TURNING = 1.05
"""A piece is turned if it can then be this much larger."""


class ProductFit(NamedTuple):
    product: Product
    scale: float
    turn: int


def ink_of(pieces: Sequence[Piece]) -> Box:
    """What they print on, so that a page's own margins cost no size."""
    return around(common(extent(piece.front), Box(0, 0, piece.width, piece.height)) for piece in pieces)


def nearest(shop: Shop, pieces: Sequence[Piece]) -> ProductFit | None:
    """The pieces have one role and one size. They get one scale, so that they still match."""
    first = pieces[0]
    text = (first.width, first.height) if first.role in PAPERS else _text_reach(pieces)
    fits = []
    for product in shop.products:
        if first.role.name.lower() in product.takes:
            upright, turned = (_scale(shop, product, first, text, step) for step in (1, -1))
            turns = turned > _TURNING * upright and upright < product.scales[1]
            scale = min(turned if turns else upright, product.scales[1])
            fits += [ProductFit(product, scale, -90 * turns)] if scale >= product.scales[0] else []
    return min(fits, key=_distance, default=None)


def _distance(fit: ProductFit) -> tuple[float, int]:
    return max(math.log(fit.scale), -_SHRINKING * math.log(fit.scale)), math.prod(fit.product.pixels)


def _scale(shop: Shop, product: Product, piece: Piece, text: tuple[float, float], step: int) -> float:
    """The piece fits the trim, and its text the safe area."""
    rooms = (*shop.trim(product)[2:][::step], *shop.safe_area(product)[2:][::step])
    return min(room / size for room, size in zip(rooms, (piece.width, piece.height, *text), strict=True) if size)


def _text_reach(pieces: Sequence[Piece]) -> tuple[float, float]:
    """The size of the box about their middle that holds all their text."""
    trim = Box(0, 0, pieces[0].width, pieces[0].height)
    (x, y), box = trim.centre, around([Box(*trim.centre, 0, 0), *_letters(pieces, trim)])
    return 2 * max(x - box.x, box.right - x), 2 * max(y - box.y, box.bottom - y)


def _letters(pieces: Sequence[Piece], trim: Box) -> Iterator[Box]:
    for art in dict.fromkeys(art for piece in pieces for art in (piece.front, piece.back) if art):
        for item, matrix, cropped in texts_and_images(art, trim):
            if isinstance(item, Text):
                line, size = text_box(item), item.size * PT
                below = _DESCENT * size * (not (item.text.isupper() or item.text.isdigit()) or "Q" in item.text)
                box = moved(
                    line._replace(y=line.y - _ASCENT * size, height=line.height + _ASCENT * size + below), matrix
                )
                if not cropped or holds(trim, box):
                    yield box
