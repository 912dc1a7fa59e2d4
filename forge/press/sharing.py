"""Saving sheets: the pieces of a part-filled one move into the room that other sheets have left."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from forge.draw.bounds import around, common
from forge.geometry import Box
from forge.press.packing import CellGrid, PieceSlot, SheetRooms, at_the_top, by_size, filled, use_hole
from forge.press.piece import Piece


class Block(NamedTuple):
    """Pieces of one part that lie together on a sheet: edge to edge, unless they are loose."""

    title: str
    slots: Sequence[PieceSlot]
    loose: bool
    last: bool = False
    """No later sheet has more of its kind, so it may be part-filled."""


class _Host(NamedTuple):
    """A sheet whose blocks are pushed into one corner of its room. Each hole includes a gap to its right and below."""

    room: Box
    blocks: list[Block]
    holes: list[Box]

    @classmethod
    def of(cls, block: Block, space: SheetRooms, gap: float) -> "_Host":
        used = around(slot.box for slot in block.slots)
        room = next(room for room in space.rooms if room.width + 1e-6 > used.width and room.height + 1e-6 > used.height)
        holes = [Box(0, 0, room.width + gap, room.height + gap)]
        use_hole(holes, holes[0], used.width, used.height, gap)
        last = block.slots[-1]
        if not (block.loose or last.turned) and (rest := used.right - last.box.right) > 2 * gap:
            holes.append(Box(used.width - rest + gap, last.box.y - used.y + gap, rest, last.box.height))
        return cls(room, [_moved(block, -used.x, -used.y)], holes)

    def take(self, guest: Block, pieces: list[Piece], gap: float) -> list[Piece]:
        """Those of these pieces, all of one size, that find no room."""
        while pieces and self.holes:
            options = [
                (hole, CellGrid.of(pieces[0], Box(hole.x, hole.y, hole.width - gap, hole.height - gap), turned))
                for turned, hole in product((False, True), self.holes)
            ]
            hole, grid = max(options, key=lambda option: min(option[1].places, len(pieces)))
            if not (count := min(grid.places, 1 if guest.loose else len(pieces))):
                break
            columns = min(count, grid.columns)
            grid = grid._replace(columns=columns, rows=math.ceil(count / columns))
            slots, pieces = list(filled(grid, pieces[:count], SheetRooms([], (0, 0)))), pieces[count:]
            used = around(slot.box for slot in slots)
            use_hole(self.holes, hole, used.width, used.height, gap)
            self.blocks.append(guest._replace(slots=slots))
        return pieces

    def laid(self, space: SheetRooms, gap: float) -> Iterator[Block]:
        x, y = at_the_top(around(slot.box for block in self.blocks for slot in block.slots), self.room, space)
        for block in (_moved(block, x, y) for block in self.blocks):
            slots = [slot._replace(reach=common(slot.reach, slot.box.inset(-gap / 2))) for slot in block.slots]
            yield block._replace(slots=slots)


def _moved(block: Block, x: float, y: float) -> Block:
    def shifted(box: Box) -> Box:
        return box._replace(x=box.x + x, y=box.y + y)

    return block._replace(slots=[s._replace(box=shifted(s.box), reach=shifted(s.reach)) for s in block.slots])


def shared(blocks: Sequence[Block], space: SheetRooms, gap: float) -> list[list[Block]]:
    """From a sheet for each block, the sheets that remain. One that takes no guest stays as it was."""
    hosts = {number: _Host.of(block, space, gap) for number, block in enumerate(blocks)}
    inked = {n: sum(slot.box.width * slot.box.height for slot in blocks[n].slots) for n in hosts if blocks[n].last}
    for leaving in sorted(inked, key=inked.__getitem__):
        others = {n: _Host(host.room, [*host.blocks], [*host.holes]) for n, host in hosts.items() if n != leaving}
        nearest = [others[n] for n in sorted(others, key=lambda n: (not blocks[n].last, abs(n - leaving)))]
        if all(_housed(guest, nearest, gap) for guest in hosts[leaving].blocks):
            hosts = others
    return [list(host.laid(space, gap)) if len(host.blocks) > 1 else [blocks[n]] for n, host in hosts.items()]


def _housed(guest: Block, hosts: Sequence[_Host], gap: float) -> bool:
    for pieces in by_size([slot.piece for slot in guest.slots]):
        for host in hosts:
            pieces = host.take(guest, pieces, gap)
        if pieces:
            return False
    return True
