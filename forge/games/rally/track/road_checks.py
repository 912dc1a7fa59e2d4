"""From a file's nodes and edges to a board, and what is wrong with them."""

from collections.abc import Iterator

from forge.diagnostics import Diagnostic, InputError, error, warning
from forge.games.rally.track.board import Board
from forge.games.rally.track.schema import MAX_STAGES, RallyEdge, RallyFile
from forge.track.schema import MAX_SPOTS, link_problems, nodes_by_id, position_problems


def read_board(file: RallyFile) -> tuple[Board, list[Diagnostic]]:
    """The board of all sound roads. Raises InputError past a limit."""
    _check_limits(file)
    nodes = nodes_by_id(file.nodes)
    problems = [*link_problems(file.nodes, file.edges), *position_problems(file.nodes)]
    edges: dict[frozenset[str], RallyEdge] = {}
    for edge in file.edges:
        ends = frozenset((edge.source, edge.target))
        if len(ends) == 1:
            message = f"This road leads from '{edge.source}' to itself."
            hint = "Add a node or two along the loop, and join them with roads."
            problems.append(error("road-to-itself", message, hint, edge.at(), spots=(edge.source,)))
        elif ends in edges:
            message = f"There are two roads between '{edge.source}' and '{edge.target}'."
            hint = "Roads run both ways, so one is enough. For a second road, add a node along it."
            problems.append(error("parallel-roads", message, hint, edge.at(), spots=(edge.source, edge.target)))
        elif all(end in nodes for end in ends):
            edges[ends] = edge
    board = Board(nodes, edges.values())
    if clashes := list(_name_clashes(board)):
        raise InputError(*problems, *clashes)
    return board, [*problems, *_hazard_problems(file), *_direction_problems(file)]


def _check_limits(file: RallyFile) -> None:
    dots = len(file.nodes) + sum(edge.steps - 1 for edge in file.edges)
    if dots > MAX_SPOTS:
        longest = max(file.edges, key=lambda edge: edge.steps, default=None)
        at = longest.at("steps") if longest and longest.steps > 1 else file.at("nodes")
        message = f"The board has more dots than the limit of {MAX_SPOTS:,}."
        raise InputError(error("too-many-dots", message, "Use fewer steps or fewer roads.", at))
    if len(file.graph.stages) > MAX_STAGES:
        message = f"The rally has {len(file.graph.stages)} stages, and the limit is {MAX_STAGES}."
        hint = "Split it into two files with the same nodes and edges: they fit the same board."
        raise InputError(error("too-many-stages", message, hint, file.graph.stages[MAX_STAGES].at()))


def _name_clashes(board: Board) -> Iterator[Diagnostic]:
    for road in board.roads:
        taken = (dot for dot in road.dots[1:-1] if dot in board.nodes or board.road_of[dot] is not road)
        if dot := next(taken, None):
            message = f"This road has a dot named '{dot}', and so has a node or another road."
            yield error("duplicate-node", message, "Keep '~' out of the nodes' ids.", road.edge.at())


def _hazard_problems(file: RallyFile) -> Iterator[Diagnostic]:
    for edge in file.edges:
        for index in edge.hazards:
            if not (0 < index < edge.steps or edge.refused("steps")):
                dots = f"dots 1 to {edge.steps - 1}" if edge.steps > 1 else "no dots between its ends"
                message = f"The road {edge.source}~{edge.target} has {dots}, so no hazard can lie on dot {index}."
                hint = "Count from the source, or raise 'steps'. For an end of the road, give that node a 'hazard'."
                yield error("hazard-off-road", message, hint, edge.at("hazards", str(index)), spots=(edge.source,))


def _direction_problems(file: RallyFile) -> Iterator[Diagnostic]:
    if not file.directed and any(edge.hazards or edge.via for edge in file.edges):
        message = "An undirected graph may swap a road's ends, which moves its 'hazards' and reverses its 'via'."
        hint = "Check that each road's source is the right end, then write 'directed: true' (in Python, a DiGraph)."
        yield warning("undirected", message, hint, file.at("directed"))
