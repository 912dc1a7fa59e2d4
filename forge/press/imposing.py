"""From a part's pieces to its sheets: fronts, backs, marks and the strip."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from forge.draw.bounds import around, composed, moved
from forge.draw.figures import turned_left
from forge.draw.scene import Figure, Group, Items, Matrix, group, placed
from forge.draw.shapes import rect
from forge.geometry import Box
from forge.paper import BLEED, Paper
from forge.press import marks, packing
from forge.press.packing import Slot, Space
from forge.press.piece import Layout, Piece
from forge.press.sheet import Press, Sheet, printable
from forge.press.strip import HEIGHT, free_side, sides, strip
from forge.press.tiling import Poster

_GAP = 2.0
# Tokens with backs lie further apart, so that their bleed covers some of a printer's drift.
_GAP_WITH_BACKS = 4.0


class _Plan(NamedTuple):
    """One side of a sheet, before it is drawn."""

    slots: Sequence[Slot]
    marks: Items = None
    note: str = ""
    inset: Figure | None = None
    folded: bool = False


def impose(title: str, pieces: Sequence[Piece], layout: Layout, press: Press, two_sided: bool) -> list[Sheet]:
    """The pages for pieces that are each listed once for every copy.

    In a two-sided file each front is followed by its back, and all pages are upright,
    so that no viewer or driver has to guess which way to turn one.
    """
    pieces = _stored_once(pieces, layout)
    if press.shop:
        return [page for piece in pieces for page in _for_shop(piece, press, two_sided)]
    plans, pages = list(_plans(pieces, layout, press)), []
    for number, plan in enumerate(plans, 1):
        notes = [title, press.style.words("common.sheet.number", number=number, total=len(plans))]
        front = _front(plan, notes, press)
        if two_sided:
            pages += [front, _back(plan, notes, press)]
        else:
            pages.append(Sheet(*turned_left(front.figure)) if all(slot.turned for slot in plan.slots) else front)
    return pages


def whole_sheet(paper: Paper) -> Space:
    return Space([side.field for side in sides(paper)[:2]], (paper.width / 2, paper.height / 2))


def _left_half(paper: Paper) -> Space:
    field = sides(paper)[0].field
    return Space([field._replace(width=field.width / 2 - BLEED)], (paper.width / 2, paper.height / 2))


def _stored_once(pieces: Sequence[Piece], layout: Layout) -> list[Piece]:
    uses = Counter(art for piece in pieces for art in (piece.front, piece.back) if art)
    shared = {
        art: group(art, repeated=True)
        for art, count in uses.items()
        if (count > 1 or layout is Layout.POSTER) and not art.repeated
    }
    return [
        replace(
            piece, front=shared.get(piece.front, piece.front), back=piece.back and shared.get(piece.back, piece.back)
        )
        for piece in pieces
    ]


def _plans(pieces: Sequence[Piece], layout: Layout, press: Press) -> Iterator[_Plan]:
    whole, half = whole_sheet(press.style.paper), _left_half(press.style.paper)
    if layout is Layout.POSTER:
        for piece in pieces:
            yield from _tiled(Poster.on(press.style.paper, piece), whole, press)
    elif press.duplex == "fold":
        folded = [piece for piece in pieces if piece.back and half.fits(piece)]
        yield from (plan._replace(folded=True) for plan in _packed(folded, layout, half, press))
        # A piece too large to fold gets its back as a piece of its own, to be glued on.
        flat = [piece for piece in pieces if not (piece.back and half.fits(piece))]
        faces = [replace(piece, front=art, back=None) for piece in flat for art in (piece.front, piece.back) if art]
        yield from _packed(faces, layout, whole, press)
    else:
        yield from _packed(pieces, layout, whole, press)


def _packed(pieces: Sequence[Piece], layout: Layout, space: Space, press: Press) -> Iterator[_Plan]:
    if layout is Layout.PAGES:
        return map(_Plan, packing.one_a_sheet(pieces, space))
    if layout is Layout.GRID:
        return (_Plan(slots, marks.shared_cuts(slots, press.style)) for slots in packing.edge_to_edge(pieces, space))
    gap = _GAP_WITH_BACKS if press.flip and any(piece.back for piece in pieces) else _GAP
    return (_Plan(slots, marks.own_cuts(slots, press.style)) for slots in packing.loosely(pieces, space, gap))


def _tiled(poster: Poster, space: Space, press: Press) -> Iterator[_Plan]:
    for row, column in poster.cells():
        slot = packing.alone(poster.share(row, column), space, poster.tiling.landscape)
        plan = _Plan([slot], Group((poster.marks(row, column, press.style),), slot.matrix))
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


def _backs(slots: Sequence[Slot], flip: Matrix) -> Iterator[Group]:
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


def _for_shop(piece: Piece, press: Press, two_sided: bool) -> Iterator[Sheet]:
    trim = Box(BLEED, BLEED, piece.width, piece.height)
    die = piece.cut and marks.cut_lines(marks.hairline(piece.cut, press.style))
    for art in [group(piece.front, die or None), *[piece.back] * two_sided]:
        yield Sheet(placed(art, BLEED, BLEED), piece.width + 2 * BLEED, piece.height + 2 * BLEED, trim)
