"""The bundled landscapes and users' own, and all that can be wrong with one."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from forge.diagnostics import Diagnostic, InputError, KeyPath, UsageError, error, has_errors, suggest
from forge.draw.fonts import text_width
from forge.draw.layers import gallery
from forge.draw.overrides import PLURALS, Reader, dotted, leaves, read_colour, read_text
from forge.draw.pictures import picture_problems
from forge.draw.style import LANGUAGES, THEMES, default_entries
from forge.files import TEMPLATES
from forge.games.rally.track.landscapes.schema import COMMON_KINDS, DUNE_SIGNS, LANDFORMS, Cover, Landscape
from forge.games.rally.track.schema import LANDMARKS, LANDSCAPE_FILES, LANDSCAPES, Surface, is_file
from forge.reading.attributes import Attributes, read_attributes
from forge.reading.source import Source
from forge.reading.yaml_file import read_yaml

PICTURES = "rally_*"
"""The files in `templates/pictures/`. Every landscape may use them all."""
REGIONS = "rally_board.regions."
DUNE = "rally_signs.hazards.dune"
OF_DUNES = (
    *("rally_rules.opening.setting", "rally_rules.turn.idea", "rally_options.dune_turns.name"),
    *(f"rally_options.dune_turns.says.{form}" for form in ("none", *PLURALS)),
)
"""The keys of the sentences that speak of the desert."""
_ADDED_TO = ("beside", "landmarks", "pictures")
_PARTS = ("river", "dune", "places")
_OWN_KEYS = re.compile(r"rally_board\.regions\.[^.]+|rally_signs\.landmarks\.[^.]+")


def bundled_file(name: str) -> Path:
    return TEMPLATES / "landscapes" / f"{name}.yaml"


@cache
def bundled_landscape(name: str) -> Landscape:
    return _flat(Landscape.model_validate(yaml.load(bundled_file(name).read_bytes(), yaml.CSafeLoader)))


def load_landscape(name: str) -> tuple[Landscape, Source | None]:
    """As a flag names it, with its file if it is a user's. Raises UsageError or InputError."""
    if name.lower() in LANDSCAPES:
        return bundled_landscape(name.lower()), None
    if not name.lower().endswith(LANDSCAPE_FILES):
        hint = f"{suggest(name, LANDSCAPES)} Or give the path of a file from 'forge template landscape'."
        raise UsageError(f"There is no landscape '{name}'. {hint}")
    landscape, problems = read_landscape(source := read_yaml(Path(name)))
    if landscape is None:
        raise InputError(*problems)
    return landscape, source


def read_landscape(source: Source) -> tuple[Landscape | None, list[Diagnostic]]:
    """None if it has errors."""
    own, problems = read_attributes(Landscape, source)
    whole = None
    if own and own.based_on not in LANDSCAPES:
        message = f"There is no bundled landscape '{own.based_on}'."
        problems.append(error("unknown-landscape", message, suggest(own.based_on, LANDSCAPES), own.at("based_on")))
    elif own:
        colours, words = _entries(own.colours, own.at("colours"), THEMES, read_colour, problems), {}
        for tag, texts in own.words.items():
            words[tag.lower()] = _entries(texts, own.at("words", tag), LANGUAGES, _text, problems)
        whole = _over(bundled_landscape(own.based_on), own.model_copy(update={"colours": colours, "words": words}))
        problems += [*_unknown_countries(own, whole), *_unknown_pictures(own), *_bad_paints(own), *_bad_names(own)]
    problems = [source.locate(found) for found in (*source.diagnostics, *problems)]
    return None if has_errors(problems) else whole, problems


def _flat(landscape: Landscape) -> Landscape:
    """With its colours and words by their dotted keys."""

    def flat(entries: Mapping[str, Any]) -> dict[str, str]:
        return {dotted(at): value for at, value in leaves(entries)}

    words = {tag: flat(texts) for tag, texts in landscape.words.items()}
    return landscape.model_copy(update={"colours": flat(landscape.colours), "words": words})


def _given(entry: Attributes) -> dict[str, Any]:
    return {name: getattr(entry, name) for name in entry.model_fields_set & set(type(entry).model_fields)}


def _over(base: Landscape, own: Landscape) -> Landscape:
    given = _given(own) | {name: getattr(base, name).model_copy(update=_given(getattr(own, name))) for name in _PARTS}
    given |= {name: getattr(base, name) | getattr(own, name) for name in ("colours", *_ADDED_TO)}
    tags = {*base.words, *own.words}
    words = {tag: _words_over(base.words.get(tag, {}), own.words, tag) for tag in tags}
    whole = base.model_copy(update=given | {"words": words})
    # No file needs to repeat the ground that a dune or an imported feature calls for.
    needed = (name for name in (*COMMON_KINDS, whole.dune.country) if name in base.countries.keys() - whole.countries)
    whole.countries = whole.countries | {name: base.countries[name].model_copy(update={"share": 0}) for name in needed}
    return whole


def _words_over(base: Mapping[str, str], own: Mapping[str, Mapping[str, str]], tag: str) -> dict[str, str]:
    """A name given in English alone holds in every language. The base's sentences go when its dune is renamed."""
    words = {**base, **names_in(own.get("en", {})), **own.get(tag, {})}
    stale = base if words.get(DUNE) != base.get(DUNE) else {}
    return {key: text for key, text in words.items() if not (key in OF_DUNES and stale.get(key) == text)}


def names_in(words: Mapping[str, str]) -> dict[str, str]:
    return {key: text for key, text in words.items() if key not in OF_DUNES}


def _text(key: str, value: str, bundled: Mapping[str, str]) -> str:
    return read_text(key, value, {key: ""} if _OWN_KEYS.fullmatch(key) else bundled)


def _entries(
    data: Mapping[str, Any], at: KeyPath, kind: str, read: Reader, problems: list[Diagnostic]
) -> dict[str, str]:
    entries = {}
    for within, value in leaves(data):
        text = ", ".join(map(str, value)) if isinstance(value, list) else str(value or "")
        try:
            entries[dotted(within)] = read(dotted(within), text, default_entries(kind))
        except InputError as refusal:
            problems += [replace(found, at=(*at, *within)) for found in refusal.diagnostics]
    return entries


def _unknown_countries(own: Landscape, whole: Landscape) -> Iterator[Diagnostic]:
    named = [(country.pool, country.at("pool")) for country in own.countries.values() if country.pool]
    named += [(country, own.at("beside", key)) for key, country in own.beside.items()]
    if own.dune.country:
        named.append((own.dune.country, own.dune.at("country")))
    for name, at in named:
        if name not in whole.countries and not own.refused("countries"):
            message = f"The landscape has no country '{name}'."
            yield error("unknown-country", message, suggest(name, whole.countries), at)


def _covers(own: Landscape) -> list[Cover]:
    return [*own.cover, *own.river.cover, *(cover for country in own.countries.values() for cover in country.cover)]


def known_pictures() -> list[str]:
    return [*gallery(PICTURES), *LANDFORMS]


def picture_name_problems(name: str, known: list[str], at: KeyPath) -> Iterator[Diagnostic]:
    if is_file(name):
        yield from picture_problems(name, "The picture", at)
    elif name not in known:
        hint = f"{suggest(name, known)} Or give the path of a PNG, JPEG or SVG."
        yield error("unknown-picture", f"There is no picture '{name}' for this.", hint, at)


def _unknown_pictures(own: Landscape) -> Iterator[Diagnostic]:
    pictures, landmarks = [*known_pictures(), *own.pictures], [*LANDMARKS, *own.landmarks]
    named = [(name, pictures, cover.at("pictures")) for cover in _covers(own) for name in cover.pictures]
    for country in own.countries.values():
        named += [(name, pictures, country.at("sights")) for party in country.sights for name in party]
    named += [(name, known_pictures(), own.at("pictures", key)) for key, name in own.pictures.items()]
    named += [(name, list(LANDMARKS), own.at("landmarks", key)) for key, name in own.landmarks.items()]
    named += [(key, [*landmarks, *Surface], own.at("beside", key)) for key in own.beside]
    named.append((own.dune.sign, list(DUNE_SIGNS), own.dune.at("sign")))
    named += [(name, landmarks, own.places.at()) for name in (*own.places.patterns, *own.places.unnamed)]
    for name, known, at in named:
        yield from picture_name_problems(name, known, at)


def _bad_paints(own: Landscape) -> Iterator[Diagnostic]:
    countries = own.countries.values()
    bands = [band for country in countries for band in country.ground]
    paints = [(country.lettering, country.at("lettering")) for country in countries]
    paints += [(getattr(band, key), band.at(key)) for band in bands for key in ("colour", "edge")]
    paints += [
        (paint, band.at("cells")) for band in bands if band.cells for paint in (band.cells.line, *band.cells.fills)
    ]
    paints += [(getattr(own.river, key), own.river.at(key)) for key in ("bed", "bank", "stream")]
    for paint, at in (*paints, (own.dune.face, own.dune.at("face"))):
        if paint is not None and f"rally_board.{paint}" not in default_entries(THEMES):
            try:
                read_colour("colour", paint, {"colour": "#bcca7e"})
            except InputError as refusal:
                yield from (replace(found, at=at) for found in refusal.diagnostics)


def _bad_names(own: Landscape) -> Iterator[Diagnostic]:
    try:
        text_width(" ".join(sum(own.places.patterns.values(), own.places.names)), 1)
    except InputError as refusal:
        yield from (replace(found, at=own.places.at()) for found in refusal.diagnostics)
