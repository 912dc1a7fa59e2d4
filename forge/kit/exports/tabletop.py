"""A kit laid out for play: the track in the middle, what is shared beside it, and each player's things before them.

Lengths are millimetres from the middle of the table, with y toward the first seat.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from forge.draw.bounds import around
from forge.geometry import Box, Point
from forge.kit.exports.contents import PAPERS, TRACK, Component, Contents
from forge.press.piece import Piece, Role

HAND = (300.0, 100.0)
_GAP = 14.0
_DIE = (20.0, 20.0)
_COUNTER = (70.0, 50.0)
_TALLEST_STACK = 8


class ThingKind(Enum):
    STACK = auto()
    """Pieces on top of each other, or just one."""
    DECK = auto()
    BOOK = auto()
    DIE = auto()
    COUNTER = auto()
    HAND = auto()


@dataclass(frozen=True)
class Thing:
    kind: ThingKind
    size: Point
    pieces: Sequence[Piece] = ()
    part: Component | None = None
    at: Point = (0, 0)
    turn: float = 0
    """Degrees clockwise."""
    seat: int = 0
    is_laid: bool = False
    """It is the track, or lies on it."""
    flipped: bool = False

    @property
    def box(self) -> Box:
        return Box.about(self.at, *self.size[:: -1 if self.turn % 180 else 1])


class Tabletop:
    def __init__(self, contents: Contents) -> None:
        game, setup = contents.playable.game, contents.playable.setup
        self.plan, self.players = game.printing.table(setup), setup.players
        self._parts = contents.components
        spots = (spot for part in self._parts for piece in part.pieces if piece.role in TRACK for spot in piece.spots)
        self._start: Point = self.plan.start or next(spots, (0, 0))
        self._used = Counter[tuple[str, str]]()
        laid = list(self._laid())
        track = around([Box.about(self._start, 0, 0), *(thing.box for thing in laid)])
        loose = [thing for part in self._parts for thing in self._loose(part)]
        loose += [Thing(ThingKind.DIE, _DIE)] * self.plan.dice
        loose += [Thing(ThingKind.COUNTER, _COUNTER, seat=seat) for seat in self._seats if game.scores_points]
        shared = [thing for thing in loose if not thing.seat]
        papers = [thing for thing in shared if thing.pieces and thing.pieces[0].role in (*PAPERS, *TRACK)]
        left = _packed([thing for thing in shared if not any(thing is paper for paper in papers)], track.height)
        middle = [
            *_moved(laid, -track.centre[0], -track.centre[1]),
            *(replace(thing, at=(-thing.at[0] - track.width / 2 - 2 * _GAP, thing.at[1])) for thing in left),
            *_moved(_packed(papers, track.height), track.width / 2 + 2 * _GAP, 0),
        ]
        self.things = [*middle, *self._seated(loose, around(thing.box for thing in middle).height / 2 + 2 * _GAP)]

    @property
    def _seats(self) -> range:
        return range(1, self.players + 1)

    def _size(self, piece: Piece) -> Point:
        return (self.plan.pawn, self.plan.pawn) if piece.role is Role.PAWN else (piece.width, piece.height)

    def _take(self, part: Component, pieces: Sequence[Piece], at: Point, turn: float = 0, back: bool = False) -> Thing:
        self._used.update((part.stem, piece.name) for piece in pieces)
        return Thing(ThingKind.STACK, self._size(pieces[0]), pieces, part, at, turn, is_laid=True, flipped=back)

    def _laid(self) -> Iterator[Thing]:
        named = {piece.name: (part, piece) for part in self._parts for piece in part.pieces}
        for part, piece in named.values():
            if piece.role is Role.BOARD:
                yield self._take(part, [piece], (piece.width / 2, piece.height / 2))
        for name, at, turn, flipped in self.plan.laid:
            part, piece = named[name]
            yield self._take(part, [piece], at, turn, flipped)
        for part in self._parts:
            pawns = [piece for piece in part.pieces if piece.role is Role.PAWN and piece.seat in self._seats]
            if pawns:
                yield self._take(part, pawns[::-1], self._start)

    def _loose(self, part: Component) -> Iterator[Thing]:
        """A part of which there is a set for each player goes to the seats, and so does such a mat."""
        if part.is_book:
            for seat in self._seats if part.sets == self.players else [0] * part.sets:
                yield Thing(
                    ThingKind.BOOK, self._size(part.pieces[0]), part.pieces, part, seat=seat, flipped=part.secret
                )
            return
        heaps: dict[tuple[ThingKind, int, str], list[Piece]] = {}
        for piece in part.pieces:
            copies = piece.copies * part.sets - self._used[part.stem, piece.name]
            one_each = copies == self.players and (piece.role is Role.MAT or part.sets == self.players)
            kind = ThingKind.DECK if piece.role is Role.CARD else ThingKind.STACK
            heap = piece.pile if kind is ThingKind.DECK else "" if piece.role is Role.TILE else piece.name
            for seat in self._seats if one_each and not piece.seat else [piece.seat or 0] * copies:
                heaps.setdefault((kind, seat, heap), []).append(piece)
        for (kind, seat, _), pieces in heaps.items():
            most = len(pieces) if kind is ThingKind.DECK else _TALLEST_STACK
            for at in range(0, len(pieces) if seat <= self.players else 0, most):
                stack = pieces[at : at + most]
                yield Thing(kind, self._size(stack[0]), stack, part, seat=seat, flipped=kind is ThingKind.DECK)

    def _seated(self, loose: Sequence[Thing], distance: float) -> Iterator[Thing]:
        """Clockwise: along the near edge from the right, and along the far edge from the left."""
        places = [[thing for thing in loose if thing.seat == seat] for seat in self._seats]
        depth = max((thing.size[1] for place in places for thing in place), default=0)
        places = [_packed(place, depth) for place in places]
        widths = [max((thing.box.right for thing in place), default=0) for place in places]
        pitch, near = max(HAND[0], *widths) + 3 * _GAP, math.ceil(self.players / 2)
        for seat, (place, width) in enumerate(zip(places, widths, strict=True), 1):
            number, row = (seat - 1, near) if seat <= near else (seat - 1 - near, self.players - near)
            x = ((row - 1) / 2 - number) * pitch
            hand = Thing(ThingKind.HAND, HAND, at=(x, distance + depth + _GAP + HAND[1] / 2), seat=seat)
            for thing in (*_moved(place, x - width / 2, distance + depth / 2), hand):
                yield thing if seat <= near else replace(thing, at=(-thing.at[0], -thing.at[1]), turn=180)


def _moved(things: Iterable[Thing], x: float, y: float) -> list[Thing]:
    return [replace(thing, at=(thing.at[0] + x, thing.at[1] + y)) for thing in things]


def _packed(things: Sequence[Thing], height: float) -> list[Thing]:
    """In columns from x = 0 to the right, the widest first, each with its middle on y = 0."""
    columns: list[list[Thing]] = []
    for thing in sorted(things, key=lambda thing: -thing.size[0]):
        if not columns or _height([*columns[-1], thing]) > height:
            columns.append([])
        columns[-1].append(thing)
    packed, left = [], 0.0
    for column in columns:
        width, top = column[0].size[0], -_height(column) / 2
        for thing in column:
            packed.append(replace(thing, at=(left + width / 2, top + thing.size[1] / 2)))
            top += thing.size[1] + _GAP
        left += width + _GAP
    return packed


def _height(column: Sequence[Thing]) -> float:
    return sum(thing.size[1] + _GAP for thing in column) - _GAP
