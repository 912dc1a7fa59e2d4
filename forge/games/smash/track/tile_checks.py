"""From a file's spaces and edges to tiles, and what is wrong with them."""

from collections.abc import Iterator, Mapping

from forge.diagnostics import Diagnostic, InputError, error, suggest, warning
from forge.games.smash.track.layout.drawing import drawn
from forge.games.smash.track.plan import TILE_UNITS
from forge.games.smash.track.roads import RoadFinder
from forge.games.smash.track.schema import SmashFile, SmashGraph, SmashNode
from forge.games.smash.track.tile import Tile
from forge.track.schema import MAX_SPOTS, Edge, link_problems, nodes_by_id, position_problems


def is_tile_set(file: SmashFile) -> bool:
    graph = file.graph
    named = bool(graph.tiles or graph.circuits) or graph.refused("tiles", "circuits")
    return named or any(node.tile for node in file.nodes)


def edges_by_source(file: SmashFile) -> dict[str, list[Edge]]:
    leaving: dict[str, list[Edge]] = {}
    for edge in file.edges:
        leaving.setdefault(edge.source, []).append(edge)
    return leaving


def read_tiles(file: SmashFile) -> tuple[dict[str, Tile], list[Diagnostic]]:
    """Each tile that has a main line. Raises InputError past the limit."""
    if len(file.nodes) > MAX_SPOTS:
        message = f"The track has {len(file.nodes):,} spaces, and the limit is {MAX_SPOTS:,}."
        raise InputError(error("too-many-spaces", message, "Use fewer spaces.", file.nodes[MAX_SPOTS].at()))
    graph, nodes, tiled = file.graph, nodes_by_id(file.nodes), is_tile_set(file)
    problems = [*link_problems(file.nodes, file.edges), *position_problems(file.nodes), *_file_problems(file)]
    if tiled:
        problems += [*_tile_problems(graph), *_membership_problems(file), *_crossing_problems(file, nodes)]
    members: dict[str, list[SmashNode]] = {name: [] for name in (graph.tiles if tiled else [""])}
    for node in nodes.values():
        members.get(node.tile or "", []).append(node)
    leaving = edges_by_source(file)
    tiles = {}
    for name, own in members.items():
        sides = graph.tiles.get(name)
        if not own:
            what, at = (f"The tile '{name}'", sides.at()) if sides else ("The track", file.at("nodes"))
            hint = f"Add nodes with 'tile: {name}'." if sides else "Add nodes, each with an id, a pos and a cost."
            problems += [] if file.refused("nodes") else [error("no-spaces", f"{what} has no spaces.", hint, at)]
            continue
        finder = RoadFinder(tuple(own), leaving, sides, graph.start)
        main, branches = finder.roads()
        # An undirected graph's edges point anywhere, so what follows from them is no news.
        problems += finder.diagnostics if file.directed else []
        if main and not (sides and sides.entry is sides.exit):
            tile = Tile(name, main, branches, *((sides.entry, sides.exit) if sides else (None, None)))
            tiles[name], paper_problems = drawn(tile, graph)
            problems += paper_problems
    return tiles, problems


def _file_problems(file: SmashFile) -> Iterator[Diagnostic]:
    if not file.directed:
        message = "A Smash track's edges are one-way, and an undirected graph may swap their ends."
        hint = (
            "Check that each edge points the way that cars drive, then write 'directed: true' (in Python, a DiGraph)."
        )
        yield error("undirected", message, hint, file.at("directed"))
    for node in file.nodes:
        if node.cost is None and not node.refused("cost"):
            hint = "Add 'cost', the points that entering it costs: 1 or more."
            yield error("missing-attribute", f"The space '{node.id}' has no 'cost'.", hint, node.at(), spots=(node.id,))


def _tile_problems(graph: SmashGraph) -> Iterator[Diagnostic]:
    for name, sides in graph.tiles.items():
        if sides.entry is sides.exit:
            message = f"The tile '{name}' has its entry and its exit both in the {sides.entry}."
            yield error("tile-sides", message, "Let the road leave by another side.", sides.at("exit"))
    if graph.board is not None:
        message = "In a tile set, 'board' is ignored: every tile is 190 mm square."
        yield warning("ignored-attribute", message, "Remove 'board'.", graph.at("board"))


def _membership_problems(file: SmashFile) -> Iterator[Diagnostic]:
    graph, unknown = file.graph, set()
    for node in file.nodes:
        if node.tile is None and not node.refused("tile"):
            hint = "In a tile set every space names its tile. A plain loop has no 'tile', 'tiles' or 'circuits'."
            yield error("missing-attribute", f"The space '{node.id}' has no 'tile'.", hint, node.at(), spots=(node.id,))
        elif node.tile and node.tile not in graph.tiles and node.tile not in unknown and not graph.refused("tiles"):
            unknown.add(node.tile)
            hint = f"Under 'graph', add 'tiles: {{{node.tile}: {{entry: south, exit: east}}}}'."
            hint = suggest(node.tile, graph.tiles) if graph.tiles and len(unknown) < 20 else hint
            yield error("unknown-tile", f"There is no tile '{node.tile}'.", hint, node.at("tile"), spots=(node.id,))
        if node.tile and node.pos and not all(0 <= axis <= TILE_UNITS for axis in node.pos):
            hint = f"Within a tile, x and y run from 0 to {TILE_UNITS}."
            message = f"The space '{node.id}' lies outside its tile."
            yield error("outside-tile", message, hint, node.at("pos"), spots=(node.id,))


def _crossing_problems(file: SmashFile, nodes: Mapping[str, SmashNode]) -> Iterator[Diagnostic]:
    for edge in file.edges:
        first, second = (nodes[end].tile if end in nodes else None for end in (edge.source, edge.target))
        if first in file.graph.tiles and second in file.graph.tiles and first != second:
            message = f"This edge leads from the tile '{first}' to the tile '{second}'."
            hint = "Remove it: a circuit joins the last space of each tile to the first of the next."
            yield error("edge-between-tiles", message, hint, edge.at(), spots=(edge.source, edge.target))
