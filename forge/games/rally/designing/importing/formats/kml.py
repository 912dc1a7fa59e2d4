"""KML 2: placemarks with points, lines, Google's tracks and polygons."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from forge.diagnostics import InputError, error
from forge.games.rally.designing.importing.formats.elements import Element, local_name, place_of, text_of
from forge.games.rally.designing.importing.formats.marks import Placemark, survey_of
from forge.games.rally.designing.importing.globe import DEGREES, on_earth
from forge.games.rally.designing.importing.names import title
from forge.games.rally.designing.importing.survey import Survey
from forge.geometry import Points

_NOT_READ = ("{*}GroundOverlay", "{*}ScreenOverlay", "{*}PhotoOverlay", "{*}Model", "{*}NetworkLink")
_LOOSE_COMMA = re.compile(r"\s+,\s*|,\s+")


def read_kml(roots: Sequence[Element]) -> Survey:
    marks = []
    for root in roots:
        fills = _fills(root)
        folders = {folder: text_of(folder, "name") for folder in root.iter("{*}Folder")}
        marks += [_mark(placemark, folders, fills) for placemark in root.iter("{*}Placemark")]
    name = title(text_of(document, "name") for document in roots[0].iter("{*}Document"))
    # A KMZ's links to its own maps need no following: all of them are read.
    unread = [e for root in roots for e in root.iter(*_NOT_READ) if len(roots) == 1 or local_name(e) != "NetworkLink"]
    hint = "Forge loads nothing from elsewhere. For a picture under the roads, give the track a 'background'."
    names = [text_of(element, "name") for element in unread]
    survey = survey_of(marks, name, DEGREES)
    survey = survey.noting("left-out", "Overlays, models and links to other maps left out", names, hint)
    empty = [mark.name for mark in marks if not (mark.points or mark.lines or mark.areas)]
    return survey.noting("left-out", "Placemarks left out because they have no position", empty, "Give each a place.")


def _mark(placemark: Element, folders: Mapping[Element, str], fills: Mapping[str, str]) -> Placemark:
    data = placemark.iter("{*}Data", "{*}SimpleData")
    tags = {entry.get("name", "").lower(): text_of(entry, "value") or entry.text or "" for entry in data}
    tags = {key: value for key, value in tags.items() if value.strip()}
    folder = next((folders[above] for above in placemark.iterancestors("{*}Folder")), "")
    colour = _fill(placemark) or fills.get(text_of(placemark, "styleUrl"), "")
    mark = Placemark(text_of(placemark, "name") or tags.get("name", ""), tags, folder, colour)
    for shape in placemark.iter("{*}Point", "{*}LineString", "{*}LinearRing", "{*}Track"):
        kind, above = local_name(shape), next(map(local_name, shape.iterancestors()))
        if kind == "Track":
            tuples, mark.recorded = [(coord.text or "").split() for coord in shape.iterchildren("{*}coord")], True
        else:
            tuples = [entry.split(",") for entry in _LOOSE_COMMA.sub(",", text_of(shape, "coordinates")).split()]
        if above == "innerBoundaryIs":
            mark.holes += 1
        elif len(rows := _rows(filter(None, tuples), shape)):
            (mark.points if kind == "Point" else mark.areas if above == "outerBoundaryIs" else mark.lines).append(rows)
    return mark


def _rows(tuples: Iterable[list[str]], shape: Element) -> Points:
    rows = []
    for given in tuples:
        try:
            rows.append((float(given[0]), float(given[1]), float(given[2]) if given[2:3] > [""] else math.nan))
        except (ValueError, IndexError):
            raise _bad_position(",".join(given), shape) from None
    points = np.reshape(rows, (-1, 3))
    if not on_earth(points[:, :2]):
        raise _bad_position(next(f"{x},{y}" for x, y, _ in rows if not on_earth(np.array([x, y]))), shape)
    if text_of(shape, "altitudeMode").startswith("relative"):
        points[:, 2] = math.nan
    return points


def _bad_position(given: str, shape: Element) -> InputError:
    message = f"A <{local_name(shape)}> has the coordinates '{given[:60]}', which are no place on Earth."
    hint = "KML gives longitude first, then latitude from -90 to 90, as in 7.42,43.73."
    return InputError(error("bad-position", message, hint, place=place_of(shape)))


def _fills(root: Element) -> dict[str, str]:
    """The colour of areas by the address of their style."""
    fills = {f"#{style.get('id')}": _fill(style) for style in root.iter("{*}Style")}
    for pair in root.iterfind(".//{*}StyleMap/{*}Pair"):
        if text_of(pair, "key") == "normal":
            fills[f"#{next(pair.iterancestors()).get('id')}"] = fills.get(text_of(pair, "styleUrl"), "")
    return fills


def _fill(styled: Element) -> str:
    """KML writes aabbggrr."""
    colour = next((text_of(style, "color") for style in styled.iter("{*}PolyStyle")), "")
    return colour[6:8] + colour[4:6] + colour[2:4]
