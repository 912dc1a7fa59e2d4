"""What the names in a file mean: a title, a turn cue, or a kind of feature."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any
from unicodedata import normalize

import yaml

from forge.files import TEMPLATES
from forge.games.rally.designing.importing.survey import LAKE
from forge.games.rally.track.landscapes.schema import RIVER

_SUFFIX = re.compile(r"\.(gpx|kml|kmz|geojson|json|xml)$", re.IGNORECASE)
_COUNTED = re.compile(r"(rpt|rp|wpt|trkpt|tp|pt|point|punkt)?[\W_]*\d+", re.IGNORECASE)


@cache
def known() -> Any:
    return yaml.load((TEMPLATES / "import.yaml").read_bytes(), yaml.CSafeLoader)


def title(names: Iterable[str]) -> str:
    """The first that somebody typed. Receivers name a track after its date, and programs a map after its file."""
    typed = (name.strip() for name in names if any(map(str.isalpha, name)) and not _SUFFIX.search(name.strip()))
    return next((name for name in typed if name.lower() not in known()["untitled"]), "")


def is_counted(name: str) -> bool:
    """A planner numbers the points of a route."""
    return bool(_COUNTED.fullmatch(name))


def is_cue(name: str) -> bool:
    """'Keep left' and 'Turn right onto Mill Lane', but not 'Left Hand Canyon'."""
    cues, turns = known()["cues"], False
    for word in _words(name):
        if turns and word in cues["onto"]:
            break
        if word not in cues["turns"] and word not in cues["others"]:
            return False
        turns |= word in cues["turns"]
    return turns


def kind_of_area(names: Iterable[str]) -> str:
    """By the first of the names that tells. A river's banks hold water like a lake's."""
    kinds = known()["kinds"]
    found = (kind for name in names for word in _words(name)[::-1] for kind in kinds if _among(word, kinds[kind]))
    return next(found, "").replace(RIVER, LAKE)


def is_river(name: str) -> bool:
    """'Mill Creek', but not 'Mill Creek Road'."""
    words = _words(name)
    return any(_among(word, known()["kinds"][RIVER]) for word in words) and not is_way(name)


def is_way(name: str) -> bool:
    return any(_among(word, known()["ways"]) for word in _words(name))


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", normalize("NFC", name[:200]).lower().replace("ß", "ss"))


def _among(word: str, listed: list[str]) -> bool:
    return any(word.endswith(entry[1:]) if entry[0] == "-" else word == entry for entry in listed)
