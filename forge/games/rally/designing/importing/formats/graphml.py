"""GraphML 1.0, with yEd's drawings. networkx reads neither their bends nor all kinds of their nodes."""

from collections.abc import Iterator
from typing import Any

from forge.diagnostics import InputError, error
from forge.games.rally.designing.importing.formats.elements import Element, local_name, place_of, text_of
from forge.games.rally.designing.importing.formats.networks import read_network
from forge.games.rally.designing.importing.survey import Survey
from forge.geometry import Point


def read_graphml(root: Element) -> Survey:
    keys = _Keys(root)
    # A group that holds a graph is a box around places, and no place itself.
    nodes = (n for n in root.iter("{*}node") if next(n.iterchildren("{*}graph"), None) is None)
    graph = next((keys.attributes(graph, "graph") for graph in root.iterchildren("{*}graph")), {})
    survey = read_network(
        (keys.attributes(node, "node") | {"id": node.get("id")} for node in nodes),
        (
            keys.attributes(edge, "edge") | {"source": edge.get("source"), "target": edge.get("target")}
            for edge in root.iter("{*}edge")
        ),
        graph,
    )
    hyperedges = sum(1 for _ in root.iter("{*}hyperedge"))
    return survey.noting("left-out", "Hyperedges left out", hyperedges, "Draw each as edges between two nodes.")


class _Keys:
    def __init__(self, root: Element) -> None:
        keys = list(root.iterchildren("{*}key"))
        self.names = {key.get("id"): key.get("attr.name") or key.get("id", "") for key in keys}
        self.defaults = {
            owner: {
                self.names[key.get("id")]: default
                for key in keys
                if key.get("for", "all") in (owner, "all") and (default := text_of(key, "default"))
            }
            for owner in ("graph", "node", "edge")
        }

    def attributes(self, element: Element, owner: str) -> dict[str, Any]:
        found: dict[str, Any] = dict(self.defaults[owner])
        for data in element.iterchildren("{*}data"):
            if (name := self.names.get(data.get("key"))) is None:
                message = f"This <data> has the key '{str(data.get('key'))[:40]}', which no <key> declares."
                raise InputError(error("bad-graphml", message, "Export the file again.", place=place_of(data)))
            if len(data):
                found.update(_drawn(data))
            elif data.text:
                found[name] = data.text.strip()
        return found


def _drawn(data: Element) -> Iterator[tuple[str, Any]]:
    """What yEd and yEd Live say of any kind of node or edge. A box is given by its top left corner, and y runs down."""
    for box in data.iter("{*}Geometry", "{*}RectD"):
        given = {str(key).lower(): value for key, value in box.items()}
        x, y = _point(box, given.get("x", "0"), given.get("y", "0"))
        width, height = _point(box, given.get("width", "0"), given.get("height", "0"))
        yield from (("pos", (x + width / 2, y + height / 2)), ("drawn", True))
        break
    bends = [
        _point(bend, *(bend.get("Location") or f"{bend.get('x')},{bend.get('y')}").partition(",")[::2])
        for bend in data.iter("{*}Point", "{*}Bend")
    ]
    if bends:
        yield "via", bends
    labels = data.iter("{*}NodeLabel", "{*}EdgeLabel", "{*}Label", "{*}Label.Text")
    if label := next(filter(str.strip, (label.get("Text") or label.text or "" for label in labels)), ""):
        yield "label", label


def _point(element: Element, x: str, y: str) -> Point:
    try:
        return float(x), -float(y)
    except ValueError:
        message = f"This <{local_name(element)}> has '{x[:30]}' and '{y[:30]}', which are not two numbers."
        raise InputError(error("bad-position", message, "Save it again from yEd.", place=place_of(element))) from None
