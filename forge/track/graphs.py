"""Between node-link data and networkx graphs."""

import os
from collections.abc import Iterator, Mapping
from enum import Enum
from pathlib import Path
from typing import Any, TypeAlias

import networkx as nx
import numpy as np

from forge.diagnostics import Diagnostic, error
from forge.reading.root import Root, relative_path
from forge.reading.yaml_file import tuple_name
from forge.track.schema import link_problems

AnyGraph: TypeAlias = "nx.Graph[Any]"


def node_link(graph: AnyGraph, folder: Path | None = None) -> dict[str, Any]:
    """The graph as plain node-link data. The files that it names become relative to `folder`."""

    def plain(value: Any, naming: bool = False) -> Any:
        """With `naming`, a tuple that is a node stands for that node."""
        if isinstance(value, np.ndarray | np.generic):
            return plain(value.tolist(), naming)
        if isinstance(value, Mapping):
            return {plain(key, naming=True): plain(item, naming) for key, item in value.items()}
        if isinstance(value, tuple) and naming and value in graph:
            return tuple_name(value)
        if isinstance(value, list | tuple | range):
            return [plain(item, naming) for item in value]
        if isinstance(value, set | frozenset):
            return sorted((plain(item, naming) for item in value), key=str)
        if value is None or type(value) in (bool, int, float):
            return value
        text = str(value.value if isinstance(value, Enum) else value)
        return relative_path(text, folder) if folder and _names_file(text) else text

    def entry(ids: dict[str, Any], attributes: Mapping[str, Any]) -> dict[str, Any]:
        named = {key: plain(node, naming=True) for key, node in ids.items()}
        return named | {str(key): plain(value) for key, value in attributes.items() if key not in named}

    return {
        "directed": graph.is_directed(),
        "multigraph": False,
        "graph": plain(graph.graph, naming=True),
        "nodes": [entry({"id": node}, attributes) for node, attributes in graph.nodes(data=True)],
        "edges": [entry({"source": u, "target": v}, attributes) for u, v, attributes in graph.edges(data=True)],
    }


def _names_file(text: str) -> bool:
    return os.path.isabs(text) and os.path.isfile(text)


def files_outside(graph: AnyGraph, folder: Path) -> list[str]:
    """Those that the graph names, and that a track file in `folder` could not without a wider root."""

    def texts(value: Any) -> Iterator[str]:
        if isinstance(value, dict | list):
            for item in value.values() if isinstance(value, dict) else value:
                yield from texts(item)
        elif isinstance(value, str):
            yield value

    named = filter(_names_file, dict.fromkeys(texts(node_link(graph))))
    return [file for file in named if not Root(folder).holds(Path(file))]


def graph_of(file: Any) -> "tuple[nx.DiGraph[str], list[Diagnostic]]":
    """A track file's graph, with the attributes that the file gives, and what a graph cannot hold of it."""

    def attributes(model: Any, *ids: str) -> dict[str, Any]:
        dumped: dict[str, Any] = model.model_dump(exclude_unset=True, exclude=set(ids), warnings=False)
        return {key: _plain(value) for key, value in dumped.items()}

    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.graph.update(attributes(file.graph))
    graph.add_nodes_from((node.id, attributes(node, "id")) for node in file.nodes)
    problems = list(link_problems(file.nodes, file.edges))
    for edge in file.edges:
        if graph.has_edge(edge.source, edge.target):
            message = f"There are two edges from '{edge.source}' to '{edge.target}'."
            problems.append(error("duplicate-edge", message, "Remove one, or add a node along it.", edge.at()))
        graph.add_edges_from([(edge.source, edge.target, attributes(edge, "source", "target"))])
    return graph, problems


def _plain(value: Any) -> Any:
    """Keywords as text and tuples as lists, as `yaml.safe_load` would give them."""
    if isinstance(value, dict):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return str(value) if isinstance(value, str) else value
