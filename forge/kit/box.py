"""A kit's boxes, measured from its pieces: tuck boxes for the cards and small pieces, and a sleeve for the rest."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import shapely

from forge.draw.fonts import Face
from forge.draw.scene import SOLID, WASH, Group, Items, Outline, Path, group, mix, placed
from forge.draw.shapes import of_geometry
from forge.draw.style import Style
from forge.draw.typeset import Type
from forge.geometry import Box
from forge.kit.drawn_parts import DrawnPart
from forge.kit.livery import Livery
from forge.paper import BLEED, CARD_HEIGHT, CARD_WIDTH
from forge.press import nets
from forge.press.nets import Net
from forge.press.piece import Layout, Part, Piece, Role, Stock
from forge.press.sheet import Press

BOX = "box"
FOLD_LINES = "fold-lines"

# Thicknesses, in millimetres.
_SHEET = {Stock.PAPER: 0.12, Stock.CARD: 0.35}
_FOLDED_CARD = 0.45
_MOUNTED = 1.5
"""A tile, or a sheet of the board, on cardboard."""
_DICE = 18.0
_THINNEST = 8.0
_PLAY = 2.0
"""Added to each length of what goes into a box."""
_TUCK_FACE = (CARD_WIDTH + _PLAY, CARD_HEIGHT + _PLAY)


class Stack(NamedTuple):
    """Things of one kind that must be put away."""

    title: str
    """Their part's."""
    number: int
    width: float
    height: float
    thickness: float
    role: Role

    @property
    def is_card(self) -> bool:
        return (self.width, self.height) == (CARD_WIDTH, CARD_HEIGHT)

    @property
    def is_small(self) -> bool:
        short, long = sorted((self.width, self.height))
        return short <= CARD_WIDTH and long <= CARD_HEIGHT


def _stacks(drawn: DrawnPart) -> Iterator[Stack]:
    part, press, thickness = drawn.part, drawn.press, _SHEET[drawn.stock]
    paper = press.style.paper
    if drawn.booklet:
        yield Stack(part.title, len(drawn.booklet) * part.sets, paper.width, paper.height, thickness, Role.PAGE)
    for piece in drawn.pieces:
        if part.layout is Layout.POSTER:
            poster = drawn.poster
            size = poster.folded if poster else paper.room
            # Flaps and creases take as much room again.
            yield Stack(part.title, paper.tiling(piece.width, piece.height).sheets, *size, 2 * thickness, Role.BOARD)
        elif piece.role is not Role.GUIDE:
            size = (paper.width, paper.height) if part.layout is Layout.PAGES else (piece.width, piece.height)
            own = _FOLDED_CARD if piece.back and press.duplex == "fold" else thickness
            yield Stack(part.title, piece.copies * part.sets, *size, own, piece.role)


def box_part(held: Sequence[DrawnPart], livery: Livery, press: Press) -> Part:
    stacks, style = [stack for drawn in held for stack in _stacks(drawn)], press.style
    has_deck = any(stack.role is Role.CARD and stack.is_card for stack in stacks)
    deck = [stack for stack in stacks if has_deck and stack.is_card]
    small = [stack for stack in stacks if stack.is_small and stack not in deck]
    large = [stack for stack in stacks if not stack.is_small]
    pieces = (
        *([_deck_box(deck, livery, style)] if deck else []),
        *([_small_box(small, livery, style)] if small else []),
        *(_sleeve(large, livery, style) if large else []),
    )
    title, advice = style.words("common.box.title"), style.words("common.box.advice")
    return Part(title, advice, pieces, Layout.LOOSE, Stock.CARD, in_kit=False)


def _thickness(stacks: Sequence[Stack]) -> float:
    return sum(stack.number * stack.thickness for stack in stacks)


def _titles(stacks: Sequence[Stack]) -> list[str]:
    return list(dict.fromkeys(stack.title for stack in stacks))


def _deck_box(deck: Sequence[Stack], livery: Livery, style: Style) -> Piece:
    """A deck too thick for a box from one sheet is shared evenly among several."""
    cards, thickest = sum(stack.number for stack in deck), max(stack.thickness for stack in deck)
    boxes = math.ceil(cards / int((nets.deepest_tuck_box(*_TUCK_FACE, style.paper.room) - _PLAY) / thickest))
    each = math.ceil(cards / boxes)
    net = nets.tuck_box(*_TUCK_FACE, max(_THINNEST, each * thickest + _PLAY))
    holds = style.words("common.box.cards", count=each)
    return _piece("deck", net, boxes, holds, [holds], livery, style)


def _small_box(small: Sequence[Stack], livery: Livery, style: Style) -> Piece:
    """There is room for the dice too."""
    depth = _DICE + _thickness([stack for stack in small if stack.is_card]) + _PLAY
    net = nets.tuck_box(*_TUCK_FACE, min(depth, nets.deepest_tuck_box(*_TUCK_FACE, style.paper.room)))
    return _piece("pieces", net, 1, style.words("common.box.pieces"), _titles(small), livery, style)


def _sleeve(large: Sequence[Stack], livery: Livery, style: Style) -> Iterator[Piece]:
    """As far as one sheet allows, it has room for a track that is mounted on cardboard."""
    short, long = style.paper.room
    needed = max(min(stack.width, stack.height) for stack in large) + 2 * _PLAY
    width = min(needed, long - nets.FLAP - _THINNEST)
    deepest, bare = long - nets.FLAP - width, _thickness(large) + _PLAY
    mounts = _MOUNTED * sum(stack.number for stack in large if stack.role in (Role.BOARD, Role.TILE))
    depth = min(max(_THINNEST, bare + mounts), deepest)
    halves = nets.sleeve(width, short - nets.FLAP - depth, depth)
    for name, net in zip(("sleeve-front", "sleeve-back"), halves, strict=True):
        half = _piece(name, net, math.ceil(bare / deepest), "", _titles(large), livery, style)
        yield replace(half, height=halves[0].size[1])  # Pieces are printed by height, and these belong together.


def _piece(name: str, net: Net, copies: int, holds: str, contents: list[str], livery: Livery, style: Style) -> Piece:
    paper = style.theme("common.paper")
    painted, guide = net.painted.buffer(BLEED, join_style="mitre"), mix(livery.ground, paper, 0.55)
    largest = max(net.glued, key=lambda flap: flap.area)
    art = group(
        group(Path(of_geometry(painted), livery.ground), name=WASH),
        (group(_face(side, box, holds, contents, livery), clip=_reach(box, net)) for side, box in net.faces.items()),
        (_glue(flap, flap is largest, style) for flap in net.glued),
        group(Path(net.cut, stroke=guide, width=0.25), name=WASH),
        group(
            group(Path(net.folds, stroke=guide, width=0.2, dash=(1.2, 1.2)), name=SOLID),
            name=FOLD_LINES,
        ),
    )
    label = style.words(f"common.box.names.{name.replace('-', '_')}")
    return Piece(name, *net.size, art, copies=copies, cut=net.cut, role=Role.BOX, label=label)


def _reach(face: Box, net: Net) -> Outline:
    """A face bleeds over its cuts, but ends at its folds."""
    own = shapely.box(face.x, face.y, face.right, face.bottom)
    return of_geometry(own.buffer(BLEED, join_style="mitre").difference(net.shape.difference(own).buffer(1e-3)))


def _face(side: str, box: Box, holds: str, contents: list[str], livery: Livery) -> Group:
    """Each reads the right way up on the standing box. The sides read downward, like a book's spine."""
    match side:
        case "front":
            return placed(livery.front(box.width, box.height), box.x, box.y)
        case "back":
            return placed(livery.back(box.width, box.height, contents), box.x, box.y)
        case "left" | "right":
            return placed(livery.side(box.height, box.width, holds), box.right, box.y, turn=90)
        case "lid":
            return placed(livery.side(box.width, box.height, holds), box.right, box.bottom, turn=180)
        case _:
            return placed(livery.side(box.width, box.height), box.x, box.y)


def _glue(flap: shapely.Polygon, with_advice: bool, style: Style) -> Items:
    """Bare paper takes glue best. A box may be printed without the kit's first page, so a flap says how to make it."""
    left, top, right, bottom = flap.bounds
    room = Box.about((0, 0), *sorted((right - left, bottom - top), reverse=True)).inset(3, 1)
    text = style.words("common.box.advice" if with_advice and room.width * room.height > 750 else "common.box.glue")
    words = Type(8, style.theme("common.muted"), Face.NARROW, 4, "middle").block(text, room, align="middle")
    middle, turn = flap.centroid, 90 * (bottom - top > right - left)
    return Path(of_geometry(flap), style.theme("common.paper")), placed(words, middle.x, middle.y, turn=turn)
