"""The landscape of a track that is about to be written, and a landscape's file for a user to edit."""

import re
from pathlib import Path
from typing import NamedTuple

import yaml

from forge.diagnostics import InputError, UsageError, suggest
from forge.draw.style import LANGUAGES, THEMES, default_entries, load_words, on_offer
from forge.files import keep_existing, write_bytes
from forge.games.rally.track.landscapes.checks import feature_problems
from forge.games.rally.track.landscapes.reading import DUNE, REGIONS, bundled_file, bundled_landscape, load_landscape
from forge.games.rally.track.landscapes.schema import Landscape
from forge.games.rally.track.rally import RallyTrack
from forge.games.rally.track.schema import LANDSCAPES
from forge.reading.root import Root, relative_path
from forge.reading.source import Source
from forge.track.editing import Put, edited
from forge.track.named_files import copy_named_files

_PREFACE = """\
# A landscape for forge. Name it in a rally as `landscape: THIS-FILE`, or: forge build --landscape THIS-FILE
# A key that you delete is as in the landscape that this is based on. Lengths are millimetres.
# Wherever a picture is named, the path of your own PNG, JPEG or SVG may stand, counted from this file.
based_on: {name}

"""
_SECTIONS = {
    "colours": "As in a theme. They reach the board, the roadbook and the rules.",
    "countries": "The kinds of ground, which are the kinds of a track's features too. `share` says how common one is,\n"
    "`ground` colours it, `cover` is scattered over it, and each stretch of it gets one group of its `sights`.",
    "cover": "What is scattered over all dry land.",
    "river": "Rivers run from high countries into low basins, and along features of the kind river.",
    "dune": "The hazard dune: its sign, and the country around each such dot. Its name is under `words`.",
    "beside": "The country that lies by a landmark, or along a road's surface.",
    "landmarks": "Landmarks that are something else here. A new one names its picture: {volcano: volcano.svg}",
    "pictures": "Pictures that are drawn otherwise here. `skyline` is the horizon in the cartouche.",
    "places": "How 'forge new' names places, and the landmarks of places without a name.",
    "words": "As in a language file. Another language takes the English names that it lacks.",
}


class Setting(NamedTuple):
    key: str
    """What the track says under `landscape`."""
    landscape: Landscape
    elsewhere: Source | None = None
    """Its file, if that lies outside the track's folder, where the track could not name it."""

    def put_into(self, text: str, track: RallyTrack) -> str:
        """The track's text with this landscape. Raises InputError if it lacks a kind of the track's features."""
        if problems := list(feature_problems(track.file.graph, self.landscape)):
            raise InputError(*problems)
        return edited(text, [Put(track.file.graph.at("landscape"), self.key, before="stages")])

    def bring(self, track: Path, force: bool) -> None:
        """Copies a file from elsewhere beside the track, with its pictures."""
        if self.elsewhere and self.elsewhere.path:
            copy, content = track.with_name(self.key), self.elsewhere.path.read_bytes()
            if copy == track:
                raise UsageError(f"The track and its landscape cannot both be called '{self.key}'.")
            if not (copy.is_file() and copy.read_bytes() == content):
                keep_existing(copy, force)
            copy_named_files(self.elsewhere, track.parent, force)
            write_bytes(copy, content)


def setting_for(name: str = "desert", track: Path = Path()) -> Setting:
    """`name` is a bundled landscape or a path, as a flag gives it."""
    landscape, source = load_landscape(name)
    if not source:
        return Setting(name.lower(), landscape)
    if Root(track.parent).holds(Path(name)):
        return Setting(relative_path(name, track.parent), landscape)
    return Setting(Path(name).name, landscape, source)


def landscape_text(name: str) -> str:
    """A bundled landscape, with a comment on each of its keys."""
    if (name := name.lower()) not in LANDSCAPES:
        raise UsageError(f"There is no landscape '{name}'. {suggest(name, LANDSCAPES)}")
    text = re.sub(r"\A(#.*\n)+", "", bundled_file(name).read_text("utf-8"))
    if not bundled_landscape(name).colours:
        text = f"{_classic_colours()}\n{text}\n{_usual_words()}"
    for key, comment in _SECTIONS.items():
        lines = "".join(f"# {line}\n" for line in comment.splitlines())
        text = f"\n{text}".replace(f"\n{key}:", f"\n{lines}{key}:")[1:]
    return _PREFACE.format(name=name) + text


def _classic_colours() -> str:
    """Those that another landscape changes."""
    classic = default_entries(THEMES)
    return _dumped({"colours": {key: classic[key] for key in bundled_landscape("forest").colours}})


def _usual_words() -> str:
    words = {tag: load_words(tag) for tag in on_offer(LANGUAGES)}
    texts = {tag: {DUNE: said(DUNE)} for tag, said in words.items()}
    for key in (key for key in default_entries(LANGUAGES) if key.startswith(REGIONS)):
        for tag in (tag for tag, said in words.items() if tag == "en" or said(key) != words["en"](key)):
            texts[tag][key] = words[tag](key)
    return _dumped({"words": texts})


def _dumped(data: object) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=120)
