"""`--circuit`: a name, a number or a ring of tiles, then perhaps `@START` and `+ramp` or `+no-ramp`."""

import re
from collections.abc import Mapping, Sequence

from forge.diagnostics import UsageError, suggest
from forge.game import chosen
from forge.games.smash.track.circuit import Circuit, lay_circuit
from forge.games.smash.track.ring import Placement, RingError, lay_ring
from forge.games.smash.track.tile import Tile
from forge.track.schema import Graph

_CHOICE = re.compile(r"(?P<base>.*?)(?:@(?P<start>[^@]*?))?(?:\+\s*(?P<closed>no[-_]?)?(?P<ramp>ramp))?", re.I | re.S)


def chosen_circuit(text: str, circuits: Sequence[Circuit], tiles: Mapping[str, Tile], graph: Graph) -> Circuit:
    """Raises UsageError if the text names no circuit that can be raced."""
    text = text.strip()
    known = {str(number): circuit for number, circuit in enumerate(circuits, 1)}
    known |= graph.also_translated({circuit.name: circuit for circuit in reversed(circuits)})
    names = {name.casefold() for name in known}
    parts = _CHOICE.fullmatch(text)
    if parts is None or text.casefold() in names:
        return chosen("circuit", text, known)
    base = parts["base"].strip()
    if "," in base and base.casefold() not in names and "" not in tiles:
        placements, start, ramp = _ring(base, tiles), None, False
        base = ",".join(place.tile.name for place in placements)
    else:
        circuit = chosen("circuit", base, known) if base else chosen("circuit", "1", known)
        base, placements, start, ramp = circuit.name, circuit.placements, circuit.start, circuit.ramp
    if parts["ramp"]:
        ramp = not parts["closed"]
    if parts["start"] is not None or start is None:
        start = _start(parts["start"], placements)
    return lay_circuit(base + text[parts.end("base") :], placements, start, ramp)


def _ring(text: str, tiles: Mapping[str, Tile]) -> tuple[Placement, ...]:
    try:
        return lay_ring([chosen("tile", name.strip(), tiles) for name in text.split(",")])
    except RingError as fault:
        raise UsageError(f"The circuit {text} {fault}. {fault.hint}") from None


def _start(name: str | None, placements: Sequence[Placement]) -> str:
    """A pit stop by its own id or its tile's name. Without a name, the first."""
    pits = {pit: pit for place in placements for pit in place.tile.pits}
    if not pits:
        raise UsageError("These tiles have no pit stop to start from. Take a tile that has one.")
    if name is None:
        return next(iter(pits))
    known = {place.tile.name: place.tile.pits[0] for place in placements if place.tile.name and place.tile.pits} | pits
    try:
        return chosen("pit stop", name.strip(), known)
    except UsageError:
        raise UsageError(f"'{name}' is no pit stop of this circuit. {suggest(name, known)}") from None
