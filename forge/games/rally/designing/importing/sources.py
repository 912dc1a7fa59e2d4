"""Opening a file to import, whichever of the formats it is in."""

import io
import json
import warnings
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn
from xml.etree import ElementTree
from xml.parsers import expat

import networkx as nx

from forge.diagnostics import InputError, Place, error
from forge.files import MB, read_bytes
from forge.games.rally.designing.importing.gpx import read_gpx
from forge.games.rally.designing.importing.networks import read_network
from forge.games.rally.designing.importing.survey import Survey
from forge.reading.yaml_file import MAX_DEPTH, parse_yaml, too_deep

MAX_IMPORT_BYTES = 20 * MB

_MOST_ENTRIES = 1_000_000
"""No file within the limit gives positions to so many."""
_FORMATS = "Import GPX, GraphML, or networkx node-link data as JSON or YAML."
_BEFORE_TEXT = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"
"""The bytes of byte-order marks and of white space, in UTF-8 and UTF-16."""


def read_survey(path: Path) -> Survey:
    content = read_bytes(path, MAX_IMPORT_BYTES)
    if not (text := content.lstrip(_BEFORE_TEXT)):
        raise InputError(error("unknown-format", "The file is empty.", _FORMATS))
    if text.startswith(b"<"):
        return _from_xml(content.lstrip(), path)
    data = _json(content, path) if path.suffix.lower() == ".json" else parse_yaml(content, path).data
    parts = {str(key).lower(): part for key, part in data.items()} if isinstance(data, dict) else {}
    nodes, edges = parts.get("nodes"), parts.get("edges") or parts.get("links") or []
    if not (isinstance(nodes, list) and isinstance(edges, list)):
        raise InputError(error("unknown-format", "The file holds no lists of 'nodes' and 'edges'.", _FORMATS))
    if len(nodes) + len(edges) > _MOST_ENTRIES:
        message = f"The graph has more nodes and edges than the limit of {_MOST_ENTRIES:,}."
        raise InputError(error("too-many-values", message, "Export a smaller part of it."))
    return read_network(nodes, edges, parts.get("graph"))


def _json(content: bytes, path: Path) -> Any:
    """Not as YAML, whose reader is too slow for the largest files."""
    try:
        return json.loads(content)
    except RecursionError as cause:
        raise InputError(too_deep(Place(str(path)))) from cause
    except ValueError as cause:
        place = Place(str(path), getattr(cause, "lineno", None), getattr(cause, "colno", None))
        message = f"This is not valid JSON: {getattr(cause, 'msg', cause)}."
        hint = "Export the file again, as UTF-8: it may be cut short."
        raise InputError(error("syntax", message, hint, place=place)) from cause


def _from_xml(content: bytes, path: Path) -> Survey:
    match _xml_root(content, path):
        case "gpx":
            return read_gpx(ElementTree.fromstring(content))
        case "graphml":
            graph = _graphml(content)
            nodes = [attributes | {"id": node} for node, attributes in graph.nodes(data=True)]
            edges = [attributes | {"source": a, "target": b} for a, b, attributes in graph.edges(data=True)]
            survey = read_network(nodes, edges, graph.graph)
            # In a yEd drawing, y runs down the screen.
            drawn = any("shape_type" in node for node in nodes)
            return replace(survey.moved(lambda points: points * (1, -1)), degrees=False) if drawn else survey
        case other:
            message = f"This XML file is <{other[:40]}>, not <gpx> or <graphml>."
            raise InputError(error("unknown-format", message, _FORMATS))


def _xml_root(content: bytes, path: Path) -> str:
    """The name of the outermost element, once all of the file is known to be sound XML."""
    parser = expat.ParserCreate(namespace_separator="}")
    roots, within = list[str](), list[str]()

    def here() -> Place:
        return Place(str(path), parser.CurrentLineNumber, parser.CurrentColumnNumber + 1)

    def refuse(code: str, message: str, hint: str) -> NoReturn:
        raise InputError(error(code, message, hint, place=here()))

    def enter(name: str, _: object) -> None:
        within.append(name)
        roots[:] = within[:1]
        if len(within) > MAX_DEPTH:
            raise InputError(too_deep(here()))

    def refuse_entity(*_: object) -> NoReturn:
        message = "The file uses XML entities of its own, which can swell without limit."
        refuse("xml-entities", message, "GPX and GraphML need none: remove the <!DOCTYPE> and export again.")

    parser.StartElementHandler, parser.EndElementHandler = enter, lambda _: within.pop()
    parser.EntityDeclHandler = parser.SkippedEntityHandler = refuse_entity
    try:
        parser.Parse(content, True)
    except (expat.ExpatError, LookupError, ValueError) as cause:
        hint = "Export the file again, as UTF-8: it may be cut short. In a name, write '&' as '&amp;'."
        refuse("syntax", f"This is not valid XML: {str(cause).partition(': line')[0]}.", hint)
    return roots[0].rpartition("}")[2]


def _graphml(content: bytes) -> "nx.Graph[str]":
    try:
        with warnings.catch_warnings(action="ignore"):
            graph: nx.Graph[str] = nx.read_graphml(io.BytesIO(content), force_multigraph=True)
    except (nx.NetworkXError, LookupError, ValueError, TypeError, AttributeError, RecursionError) as cause:
        hint = "Each <data> needs a <key> that declares it, and a value of that key's type."
        raise InputError(error("bad-graphml", f"networkx cannot read this GraphML: {cause}.", hint)) from cause
    return graph
