"""From a part's pieces to its sheets: fronts, backs, marks and the strip."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse, groupby
from typing import NamedTuple

from forge.draw.bounds import around, composed, holds, moved
from forge.draw.figures import turned_left
from forge.draw.scene import Figure, Group, Items, Matrix, group, placed
from forge.draw.shapes import rect
from forge.geometry import Box
from forge.paper import BLEED, Paper
from forge.press import marks, packing
from forge.press.packing import PieceSlot, SheetRooms
from forge.press.piece import Layout, Piece
from forge.press.sharing import Block, shared
from forge.press.sheet import Press, Sheet, printable
from forge.press.strip import HEIGHT, free_side, sides, strip
from forge.press.tiling import Poster

_GAP = 2.0
# Tokens with backs lie further apart, so that their bleed covers some of a printer's drift.
_GAP_WITH_BACKS = 4.0


class Lot(NamedTuple):
    """What is to be printed of one part. A piece is listed once for each copy."""

    title: str
    pieces: Sequence[Piece]
    layout: Layout
    poster: Poster | None = None
    cells: Sequence[tuple[int, int]] = ()
    """The poster's sheets."""


class _Plan(NamedTuple):
    """One side of a sheet, before it is drawn."""

    titles: Sequence[str]
    slots: Sequence[PieceSlot]
    marks: Items = None
    note: str = ""
    inset: Figure | None = None
    folded: bool = False
    number: tuple[int, int] | None = None
    """Its place among its part's sheets, and how many they are, if not all are printed."""


def impose(lots: Sequence[Lot], press: Press, two_sided: bool) -> list[Sheet]:
    """The pages, in the order of the lots. Lots share a sheet where that saves one.

    In a two-sided file each front is followed by its back, and all pages are upright,
    so that no viewer or driver has to guess which way to turn one.
    """
    lots = [lot._replace(pieces=_stored_once(lot.pieces)) for lot in lots]
    if press.shop:
        return [page for lot in lots for piece in lot.pieces for page in _for_shop(lot.title, piece, press, two_sided)]
    titles, pages = [lot.title for lot in lots], []
    plans = sorted(_plans(lots, press), key=lambda plan: titles.index(plan.titles[0]))
    for _, run in groupby(plans, key=lambda plan: plan.titles[0]):
        own = list(run)
        for count, plan in enumerate(own, 1):
            number, total = plan.number or (count, len(own))
            notes = [", ".join(plan.titles), press.style.words("common.sheet.number", number=number, total=total)]
            sides = [_front(plan, notes, press), *([_back(plan, notes, press)] if two_sided else [])]
            if not two_sided and all(slot.turned for slot in plan.slots):
                sides = [Sheet(*turned_left(sides[0].figure))]
            pages += [side._replace(parts=tuple(plan.titles)) for side in sides]
    return pages


def whole_sheet(paper: Paper) -> SheetRooms:
    return SheetRooms([side.field for side in sides(paper)[:2]], (paper.width / 2, paper.height / 2))


def _left_half(paper: Paper) -> SheetRooms:
    field = sides(paper)[0].field
    return SheetRooms([field._replace(width=field.width / 2 - BLEED)], (paper.width / 2, paper.height / 2))


def space_for(piece: Piece, press: Press) -> SheetRooms:
    """A front lies only where its back, moved by the offset, is inside the margins too."""
    paper, (right, down) = press.style.paper, press.back_offset
    if not (piece.back and press.flip):
        return whole_sheet(paper)
    backs = moved(printable(paper), (1, 0, 0, 1, -right, -down))
    return whole_sheet(paper).within(moved(backs, _flip(press.flip, paper)))


def _stored_once(pieces: Sequence[Piece]) -> list[Piece]:
    uses = Counter(art for piece in pieces for art in (piece.front, piece.back) if art)
    once = {art: group(art, repeated=True) for art, count in uses.items() if count > 1 and not art.repeated}
    return [
        replace(piece, front=once.get(piece.front, piece.front), back=piece.back and once.get(piece.back, piece.back))
        for piece in pieces
    ]


def _plans(lots: Sequence[Lot], press: Press) -> Iterator[_Plan]:
    whole, half = whole_sheet(press.style.paper), _left_half(press.style.paper)
    for lot in lots:
        if lot.poster:
            yield from _tiled(lot, lot.poster, whole, press)
    lots = [lot for lot in lots if not lot.poster]
    if press.duplex == "fold":
        folded, flat = _parted(lots, lambda piece: bool(piece.back and half.fits(piece)))
        yield from (plan._replace(folded=True) for plan in _packed(folded, half, press))
        yield from _packed([lot._replace(pieces=list(_faces(lot.pieces))) for lot in flat], whole, press)
        return
    plans = list(_packed(lots, whole, press))
    for slot in (slot for plan in plans for slot in plan.slots if any(press.back_offset)):
        narrower = space_for(slot.piece, press)
        if not any(holds(room, slot.box) for room in narrower.rooms):
            backed, bare = _parted(lots, lambda piece: bool(piece.back))
            plans = [*_packed(backed, narrower, press), *_packed(bare, whole, press)]
            break
    yield from plans


def _faces(pieces: Sequence[Piece]) -> Iterator[Piece]:
    """A piece too large to fold gets its back as a piece of its own, to be glued on."""
    return (replace(piece, front=art, back=None) for piece in pieces for art in (piece.front, piece.back) if art)


def _parted(lots: Sequence[Lot], test: Callable[[Piece], bool]) -> tuple[list[Lot], list[Lot]]:
    return (
        [lot._replace(pieces=list(filter(test, lot.pieces))) for lot in lots],
        [lot._replace(pieces=list(filterfalse(test, lot.pieces))) for lot in lots],
    )


def _packed(lots: Sequence[Lot], space: SheetRooms, press: Press) -> Iterator[_Plan]:
    blocks: list[Block] = []
    for lot in lots:
        if lot.layout is Layout.PAGES:
            yield from (_Plan([lot.title], slots) for slots in packing.one_a_sheet(lot.pieces, space))
        elif lot.layout is Layout.GRID:
            for alike in packing.by_size(lot.pieces):
                blocks += _blocks(lot, packing.edge_to_edge(alike, space))
        else:
            blocks += _blocks(lot, packing.loosely(lot.pieces, space, _gap(lot.pieces, press)))
    gap, style = _gap([piece for lot in lots for piece in lot.pieces], press), press.style
    for sheet in shared(blocks, space, gap):
        tick = marks.TICK if len(sheet) == 1 else gap / 2
        cuts = [marks.own_cuts(b.slots, style) if b.loose else marks.shared_cuts(b.slots, style, tick) for b in sheet]
        slots = [slot for block in sheet for slot in block.slots]
        cut_lines = marks.cut_lines(each.items for each in cuts)
        yield _Plan(list(dict.fromkeys(block.title for block in sheet)), slots, cut_lines)


def _blocks(lot: Lot, sheets: Iterable[list[PieceSlot]]) -> list[Block]:
    laid = list(sheets)
    return [Block(lot.title, slots, lot.layout is Layout.LOOSE, slots is laid[-1]) for slots in laid]


def _gap(pieces: Sequence[Piece], press: Press) -> float:
    return _GAP_WITH_BACKS if press.flip and any(piece.back for piece in pieces) else _GAP


def _tiled(lot: Lot, poster: Poster, space: SheetRooms, press: Press) -> Iterator[_Plan]:
    for row, column in lot.cells:
        slot = packing.alone(poster.share(row, column), space, poster.landscape)
        number = poster.cells().index((row, column)) + 1, poster.tiling.sheets
        plan = _Plan([lot.title], [slot], Group((poster.marks(row, column, press.style),), slot.matrix), number=number)
        if poster.tiling.sheets > 1:
            place = press.style.words("common.sheet.place", row=row + 1, column=column + 1)
            plan = plan._replace(note=place, inset=poster.locator(row, column, HEIGHT - 0.6, press.style))
        yield plan


def _front(plan: _Plan, notes: Sequence[str], press: Press) -> Sheet:
    art: list[Items] = [_laid(slot.piece.front, slot.matrix, slot.reach) for slot in plan.slots]
    boxes = [slot.box for slot in plan.slots]
    if plan.folded:
        # Folding down the middle brings each back to where a flip on the long edge would.
        fold = _flip("long", press.style.paper)
        art += [_backs(plan.slots, fold), marks.fold_line(press.style)]
        boxes += [moved(box, fold) for box in boxes]
    note = press.style.words("common.sheet.fold") if plan.folded else plan.note
    return _sheet([art, plan.marks], around(boxes), [*notes, *filter(None, [note])], press, plan.inset)


def _back(plan: _Plan, notes: Sequence[str], press: Press) -> Sheet:
    flip = _flip(press.duplex, press.style.paper)
    if any(slot.piece.back for slot in plan.slots):
        flip, note = composed((1, 0, 0, 1, *press.back_offset), flip), f"common.sheet.backs.{press.duplex}"
    else:
        note = "common.sheet.no_backs"
    taken = moved(around(slot.box for slot in plan.slots), flip)
    return _sheet(_backs(plan.slots, flip), taken, [*notes, press.style.words(note)], press)


def _flip(edge: str, paper: Paper) -> Matrix:
    """From a place on the front of an upright sheet to the place behind it."""
    return (-1, 0, 0, 1, paper.width, 0) if edge == "long" else (1, 0, 0, -1, 0, paper.height)


def _backs(slots: Sequence[PieceSlot], flip: Matrix) -> Iterator[Group]:
    """A back is seen when its piece is turned over like a page. That mirroring undoes the sheet's."""
    for slot in slots:
        if slot.piece.back:
            turned_over = composed(slot.matrix, (-1, 0, 0, 1, slot.piece.width, 0))
            yield _laid(slot.piece.back, composed(flip, turned_over), moved(slot.reach, flip))


def _laid(art: Group, matrix: Matrix, reach: Box) -> Group:
    return group(Group((art,), matrix), clip=rect(reach))


def _sheet(art: Items, taken: Box, notes: Sequence[str], press: Press, inset: Figure | None = None) -> Sheet:
    """Fronts always leave a side free for the strip. Backs that an offset has moved may not."""
    paper = press.style.paper
    side = free_side(paper, taken)
    field = group(art, clip=rect(side.field if side else printable(paper)))
    label = group(side and strip(side, press.style, press.kit, notes, inset))
    return Sheet(group(field, press.low_ink.art(label) if press.low_ink else label), paper.width, paper.height)


def _for_shop(title: str, piece: Piece, press: Press, two_sided: bool) -> Iterator[Sheet]:
    trim = Box(BLEED, BLEED, piece.width, piece.height)
    die = piece.cut and marks.cut_lines(marks.hairline(piece.cut, press.style))
    for art in [group(piece.front, die or None), *[piece.back] * (two_sided and bool(piece.back))]:
        yield Sheet(placed(art, BLEED, BLEED), piece.width + 2 * BLEED, piece.height + 2 * BLEED, trim, parts=(title,))
