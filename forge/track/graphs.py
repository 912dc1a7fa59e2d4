"""Between node-link data and networkx graphs."""

import os
from collections.abc import Mapping
from enum import Enum
from pathlib import Path
from typing import Any, TypeAlias

import networkx as nx
import numpy as np

from forge.reading.yaml_file import tuple_name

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
        names_file = naming and folder and os.path.isabs(text) and os.path.isfile(text)
        return Path(os.path.relpath(text, folder)).as_posix() if names_file else text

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
