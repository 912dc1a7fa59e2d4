"""From coordinates on the globe, or in a map projection, to metres east and north."""

import math
import re
from dataclasses import replace

import numpy as np

from forge.diagnostics import InputError, error
from forge.games.rally.designing.importing.survey import Survey
from forge.geometry import Points

DEGREES = "EPSG:4326"
_RADIUS = 6_371_000


def on_earth(points: Points) -> bool:
    return bool(np.all(np.abs(points) <= (360, 90)))


def flattened(survey: Survey) -> Survey:
    """With true shapes: azimuthal equidistant about its middle, which also works at the poles and the date line."""
    crs, survey = survey.crs, survey if survey.crs in ("", DEGREES) else _in_degrees(survey)
    if not survey.crs:
        return survey
    if not on_earth(survey.points):
        message = f"In the file's crs, '{crs[:60]}', some positions are no place on Earth."
        raise InputError(error("bad-position", message, "Mend the crs, or take it out to import a flat drawing."))
    x, y, z = np.median(_on_sphere(survey.points), axis=0)
    meridian, parallel = math.atan2(y, x), math.atan2(z, math.hypot(x, y))
    east = np.array([-math.sin(meridian), math.cos(meridian), 0])
    up = np.array([*(math.cos(parallel) * np.array([math.cos(meridian), math.sin(meridian)])), math.sin(parallel)])

    def flat(points: Points) -> Points:
        sphere = _on_sphere(points)
        seen = np.column_stack([sphere @ east, sphere @ np.cross(up, east)])
        arc = np.arctan2(np.hypot(*seen.T), sphere @ up)
        metres: Points = _RADIUS * seen / np.sinc(arc / np.pi)[:, None]
        return metres

    return replace(survey.moved(flat), crs="", where=(math.degrees(meridian), math.degrees(parallel)))


def _on_sphere(points: Points) -> Points:
    lon, lat = np.radians(points).T
    return np.column_stack([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)])


def _in_degrees(survey: Survey) -> Survey:
    from pyproj import Transformer
    from pyproj.exceptions import ProjError

    # Early OSMnx wrote a Python dict, or the '+init=' that PROJ has since given up.
    code = re.search(r"init\W+(\w+:\d+)", survey.crs)
    crs = survey.crs.replace("'", '"').replace("True", "true") if survey.crs.startswith("{") else survey.crs
    try:
        transformer = Transformer.from_crs(code[1] if code else crs, DEGREES, always_xy=True)
    except (ProjError, ValueError):
        message = f"The crs '{survey.crs[:60]}' is unknown, so the positions are taken as a flat drawing."
        return replace(survey, crs="").saying("read-as", message, "For true shapes and north, give an EPSG code.")
    in_degrees = survey.moved(lambda points: np.nan_to_num(np.column_stack(transformer.transform(*points.T))))
    return replace(in_degrees, crs=DEGREES)
