"""The words, colours and paper that a kit is printed with."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import yaml

from forge.draw.scene import Colour
from forge.draw.typeset import Span
from forge.files import TEMPLATES
from forge.paper import PAPERS, Paper

_MARKUP = re.compile(r"\*\*(?P<bold>.+?)\*\*|\*(?P<italic>.+?)\*|\[(?P<icon>[a-z_]+)\]|(?P<plain>.[^*\[]*)", re.S)
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def entries(data: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Nested mappings as dotted keys."""
    for key, value in data.items():
        if isinstance(value, dict):
            yield from entries(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


@cache
def bundled(kind: str, name: str) -> dict[str, Any]:
    """A bundled language or theme: a folder with one file for each section."""
    files = sorted((TEMPLATES / kind / name).glob("*.yaml"))
    return {file.stem: yaml.load(file.read_bytes(), yaml.CBaseLoader) for file in files}


@dataclass(frozen=True, eq=False)
class Words:
    """A language. A key with `one` and `other` below it is chosen by the value `count`."""

    language: str
    texts: Mapping[str, str]

    def __call__(self, key: str, **values: object) -> str:
        """Plain text, with each {placeholder} filled in."""
        return _filled(self._template(key, values), values)

    def rich(self, key: str, **values: object) -> tuple[Span, ...]:
        """Text with **bold**, *italic* and [icon] marks. The values are never read as markup."""
        found = _MARKUP.finditer(self._template(key, values))
        return tuple(Span(_filled(m[str(m.lastgroup)], values), m.lastgroup) for m in found)  # type: ignore[arg-type]

    def __contains__(self, key: str) -> bool:
        return key in self.texts or f"{key}.other" in self.texts

    def _template(self, key: str, values: Mapping[str, object]) -> str:
        if key not in self.texts and "count" in values:
            key += ".one" if values["count"] == 1 else ".other"
        return self.texts[key]


def _filled(template: str, values: Mapping[str, object]) -> str:
    return _PLACEHOLDER.sub(lambda match: str(values[match[1]]), template)


@dataclass(frozen=True, eq=False)
class Theme:
    colours: Mapping[str, Colour]

    def __call__(self, key: str) -> Colour:
        return self.colours[key]

    def player(self, seat: int) -> Colour:
        """The colour of a seat, counted from 1."""
        return self(f"common.players.{seat}")


@cache
def load_words(language: str = "en") -> Words:
    return Words(language, dict(entries(bundled("languages", language))))


@cache
def load_theme(name: str = "classic") -> Theme:
    return Theme(dict(entries(bundled("themes", name))))


@dataclass(frozen=True, eq=False)
class Style:
    words: Words = field(default_factory=load_words)
    theme: Theme = field(default_factory=load_theme)
    paper: Paper = PAPERS["a4"]
    low_ink: bool = False
    forms: Mapping[str, str] = field(default_factory=dict)
    """For a part that comes in several forms, the one chosen."""
