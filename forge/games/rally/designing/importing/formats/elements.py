"""What the XML formats share. Each comes in several namespaces, so any will do."""

from lxml.etree import _Element as Element

from forge.diagnostics import Place

__all__ = ["Element", "local_name", "place_of", "text_of"]


def text_of(element: Element, child: str) -> str:
    return next((found.text or "" for found in element.iterchildren("{*}" + child)), "").strip()


def local_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def place_of(element: Element) -> Place:
    """Its line, in a file that the import names."""
    return Place("", element.sourceline)
