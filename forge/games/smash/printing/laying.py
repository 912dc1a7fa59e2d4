"""A race as it is set up."""

from collections.abc import Iterator

from forge.game import Laid, TablePlan
from forge.games.smash.printing.circuit_map import heading_at
from forge.games.smash.printing.tokens import TOKEN
from forge.games.smash.track.circuit import Circuit
from forge.games.smash.track.plan import ROAD_MM, TILE_MM
from forge.games.smash.track.race import Race
from forge.geometry import toward


def table(setup: Race) -> TablePlan:
    circuit = setup.circuit
    tiles = [
        Laid(f"tile-{tile.name}", ((column + 0.5) * TILE_MM, (row + 0.5) * TILE_MM), turn)
        for tile, column, row, turn in circuit.placements
        if not setup.track.is_loop
    ]
    return TablePlan(circuit.pos[0], [*tiles, *_tokens(circuit)])


def _tokens(circuit: Circuit) -> Iterator[Laid]:
    """The flags stand beside the start. No-entry is the ramp token's back."""
    for side in (90, -90):
        yield Laid("flag", toward(circuit.pos[0], heading_at(circuit, 0) + side, (ROAD_MM + TOKEN) / 2 + 2))
    for shortcut in circuit.shortcuts:
        if shortcut.dead_end:
            yield Laid("ramp", circuit.pos[shortcut.token], flipped=not shortcut.open)
