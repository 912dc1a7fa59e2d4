"""Opening a file to import. Its content tells which of the formats it is in."""

import io
import json
import re
import zipfile
import zlib
from pathlib import Path
from typing import Any

from lxml import etree

from forge.diagnostics import InputError, Place, error
from forge.files import MB, read_bytes
from forge.games.rally.designing.importing.formats.geojson import is_geojson, read_geojson
from forge.games.rally.designing.importing.formats.gpx import read_gpx
from forge.games.rally.designing.importing.formats.graphml import read_graphml
from forge.games.rally.designing.importing.formats.kml import read_kml
from forge.games.rally.designing.importing.formats.networks import read_network
from forge.games.rally.designing.importing.survey import Survey
from forge.reading.yaml_file import MAX_DEPTH, parse_yaml, too_deep

MAX_IMPORT_BYTES = 20 * MB

_MOST_ENTRIES = 1_000_000
"""No file within the limit gives positions to so many."""
_FORMATS = "Import GPX, KML, KMZ, GeoJSON, GraphML, or networkx node-link data as JSON or YAML."
_BEFORE_TEXT = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"
"""The bytes of byte-order marks and of white space, in UTF-8 and UTF-16."""
_JSON = re.compile(rb'\[|\{[\s\0]*"')
_ZIP = b"PK"


def read_survey(path: Path) -> Survey:
    content = read_bytes(path, MAX_IMPORT_BYTES)
    if not (text := content.lstrip(_BEFORE_TEXT)):
        raise InputError(error("unknown-format", "The file is empty.", _FORMATS))
    if content.startswith(_ZIP):
        return read_kml([_xml(member, path) for member in _unpacked(content)])
    if text.startswith(b"<"):
        return _from_xml(_xml(content, path))
    if _JSON.match(text):
        return _from_data(_json(content, path))
    try:
        return _from_data(parse_yaml(content, path).data)
    except InputError as refusal:
        if path.suffix.lower() in (".yaml", ".yml", ".json"):
            raise
        raise InputError(error("unknown-format", "The file is in no format that forge imports.", _FORMATS)) from refusal


def _from_data(data: Any) -> Survey:
    if is_geojson(data):
        return read_geojson(data)
    parts = {str(key).lower(): part for key, part in data.items()} if isinstance(data, dict) else {}
    nodes, edges = parts.get("nodes"), parts.get("edges") or parts.get("links") or []
    if not (isinstance(nodes, list) and isinstance(edges, list)):
        message = "The file has no GeoJSON 'type', and no lists of 'nodes' and 'edges'."
        raise InputError(error("unknown-format", message, _FORMATS))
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
        hint = "Export the file again, as UTF-8: it may be cut short. JSON allows no comma after the last item."
        raise InputError(error("syntax", message, hint, place=place)) from cause


def _unpacked(content: bytes) -> list[bytes]:
    """A KMZ's maps. The first links to any others, and macOS adds shadows of them."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_IMPORT_BYTES:
                message = f"Unpacked, the file is larger than the limit of {MAX_IMPORT_BYTES // MB} MB."
                raise InputError(error("file-too-large", message, "Save a smaller part of it, or save it as KML."))
            maps = [m for m in archive.infolist() if m.filename.lower().endswith(".kml") and "/._" not in m.filename]
            # Only these two methods, which KML prescribes, stop unpacking at the size that was declared.
            if maps and all(member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in maps):
                return [archive.open(member).read(member.file_size) for member in maps]
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError) as cause:
        message = "This is a ZIP archive that is damaged or has a password."
        raise InputError(error("syntax", message, "Export the KMZ again: it may be cut short.")) from cause
    message = "This ZIP archive is no KMZ: it holds no .kml file that is packed in the usual way."
    raise InputError(error("unknown-format", message, f"Unpack it first. {_FORMATS}"))


def _xml(content: bytes, path: Path) -> etree._Element:
    # One line's coordinates can be a single text as long as the file.
    parser = etree.XMLParser(
        resolve_entities=False, huge_tree=True, remove_blank_text=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(content.lstrip(), parser)
    except etree.XMLSyntaxError as cause:
        message = f"This is not valid XML: {cause.msg.partition(', line')[0].strip()[:200]}."
        hint = "Export the file again, as UTF-8: it may be cut short. In a name, write '&' as '&amp;'."
        raise InputError(error("syntax", message, hint, place=Place(str(path), *cause.position))) from cause
    declared = root.getroottree().docinfo.internalDTD
    if declared is not None and (declared.entities() or next(root.iter(etree.Entity), None) is not None):
        message = "The file uses XML entities of its own, which can swell without limit."
        raise InputError(error("xml-entities", message, "No map needs them: remove the <!DOCTYPE> and export again."))
    for deep in root.xpath("(" + "/*" * (MAX_DEPTH + 1) + ")[1]"):
        raise InputError(too_deep(Place(str(path), deep.sourceline)))
    return root


def _from_xml(root: etree._Element) -> Survey:
    match etree.QName(root).localname:
        case "gpx":
            return read_gpx(root)
        case "kml" | "Document" | "Folder" | "Placemark":
            return read_kml([root])
        case "graphml":
            return read_graphml(root)
        case other:
            message = f"This XML file is <{other[:40]}>, not <gpx>, <kml> or <graphml>."
            raise InputError(error("unknown-format", message, _FORMATS))
