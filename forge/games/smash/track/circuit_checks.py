"""From a file's circuits to laid ones, and what is wrong with them."""

from collections.abc import Mapping, Sequence

from forge.diagnostics import Diagnostic, InputError, error, listing, suggest, warning
from forge.games.smash.track.circuit import Circuit, lay_circuit
from forge.games.smash.track.ring import Placement, RingError, lay_ring
from forge.games.smash.track.schema import CircuitEntry, Mark, SmashFile, SmashGraph
from forge.games.smash.track.tile import Tile
from forge.games.smash.track.tile_checks import is_tile_set
from forge.track.schema import nodes_by_id

MAX_CIRCUITS = 50


def read_circuits(
    file: SmashFile, name: str, tiles: Mapping[str, Tile]
) -> tuple[tuple[Circuit, ...], list[Diagnostic]]:
    """The sound circuits. A plain loop's one circuit has the track's name."""
    graph = file.graph
    circuits: list[Circuit] = []
    problems = _listing_problems(graph) if is_tile_set(file) else []
    entries: Sequence[CircuitEntry | SmashGraph] = graph.circuits[:MAX_CIRCUITS] if is_tile_set(file) else [graph]
    for number, entry in enumerate(entries, 1):
        try:
            if isinstance(entry, CircuitEntry):
                title = entry.name or str(number)
                placements = _placements(entry, title, graph, tiles)
            else:
                title, placements = name, tuple(Placement(tile, 0, 0, 0) for tile in tiles.values())
        except InputError as refusal:
            problems += refusal.diagnostics
            placements = ()
        start, start_problems = _start(entry, title, placements, file)
        problems += start_problems
        if placements:
            circuits.append(lay_circuit(title, placements, start or placements[0].tile.main[0].id, entry.ramp))
    return tuple(circuits), problems


def _listing_problems(graph: SmashGraph) -> list[Diagnostic]:
    problems = []
    if not graph.circuits and not graph.refused("circuits"):
        hint = f"Under 'graph', add 'circuits: [{{name: Sprint, tiles: [{', '.join(list(graph.tiles)[:4])}]}}]'."
        problems.append(error("no-circuit", "The tile set has no circuit.", hint, graph.at("circuits")))
    if len(graph.circuits) > MAX_CIRCUITS:
        message = f"The track has {len(graph.circuits)} circuits, and the limit is {MAX_CIRCUITS}."
        hint = "Name the best ones. --circuit takes any other ring of tiles."
        problems.append(error("too-many-circuits", message, hint, graph.circuits[MAX_CIRCUITS].at()))
    seen: dict[str, CircuitEntry] = {}
    for entry in graph.circuits:
        if entry.name and seen.setdefault(entry.name.casefold(), entry) is not entry:
            message = f"Two circuits are named '{entry.name}'."
            problems.append(error("duplicate-circuit", message, "Rename one of them.", entry.at("name")))
    for key in sorted({"start", "ramp"} & graph.model_fields_set):
        message = f"In a tile set, the graph's '{key}' is ignored."
        problems.append(warning("ignored-attribute", message, f"Give '{key}' in each circuit.", graph.at(key)))
    return problems


def _placements(entry: CircuitEntry, title: str, graph: SmashGraph, tiles: Mapping[str, Tile]) -> tuple[Placement, ...]:
    """Nothing if one of its tiles has errors of its own. Raises InputError."""
    if not entry.tiles:
        hint = "List its tiles in driving order."
        raise InputError(error("circuit-open", f"The circuit '{title}' has no tiles.", hint, entry.at("tiles")))
    strays = [(index, name) for index, name in enumerate(entry.tiles) if name not in graph.tiles]
    if strays and not graph.refused("tiles"):
        raise InputError(
            *(
                error(
                    "unknown-tile", f"There is no tile '{name}'.", suggest(name, graph.tiles), entry.at("tiles", index)
                )
                for index, name in strays[:20]
            )
        )
    if strays:
        return ()
    # A tile whose roads are faulty still has its sides, which is all that the ring needs.
    bare = {name: Tile(name, (), (), graph.tiles[name].entry, graph.tiles[name].exit) for name in entry.tiles}
    if any(tile.entry is tile.exit for tile in bare.values()):
        return ()
    ring = [tiles.get(name, bare[name]) for name in entry.tiles]
    try:
        placements = lay_ring(ring)
    except RingError as fault:
        spots = tuple(node.id for node in ring[fault.index].main[-1:])
        message = f"The circuit '{title}' {fault}."
        raise InputError(error(fault.code, message, fault.hint, entry.at("tiles", fault.index), spots=spots)) from None
    return placements if all(name in tiles for name in entry.tiles) else ()


def _start(
    entry: CircuitEntry | SmashGraph, title: str, placements: Sequence[Placement], file: SmashFile
) -> tuple[str | None, list[Diagnostic]]:
    """The start, if it lies on the main line."""
    own = set(entry.tiles) if isinstance(entry, CircuitEntry) else {None}
    nodes = {name: node for name, node in nodes_by_id(file.nodes).items() if node.tile in own}
    main = [node for place in placements for node in place.tile.main]
    pits = [node.id for node in main or nodes.values() if Mark.PIT in node.marks and not node.shortcut]
    hint = f"Start at one of: {listing(pits)}." if pits else "Give a space of the main line 'marks: [pit]'."
    start = entry.start or next(iter(pits), None)
    node = nodes.get(start or "")
    if start is None:
        doubtful = not main or entry.refused("start") or any(node.refused("marks") for node in main)
        fault = None if doubtful else f"The circuit '{title}' has no pit stop to start from."
    elif node is None:
        unknown = not any(other.id == start for other in file.nodes)
        fault = f"The start '{start}' is no space of the circuit '{title}'." if main or unknown else None
    elif node.shortcut:
        fault = f"The start '{start}' lies on a shortcut, and must be a pit stop on the main line."
    else:
        fault = None if Mark.PIT in node.marks or node.refused("marks") else f"The start '{start}' is no pit stop."
    problems = (
        [error("start-not-pit", fault, hint, entry.at("start"), spots=(node.id,) if node else ())] if fault else []
    )
    return (start if any(other is node for other in main) else None), problems
