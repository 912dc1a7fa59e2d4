"""The words, colours and paper that a kit is printed with."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Literal

import yaml
from babel import Locale, UnknownLocaleError
from babel.lists import format_list

from forge.diagnostics import Diagnostic, UsageError, suggest
from forge.draw.overrides import (
    LANGUAGE_KEY,
    LANGUAGE_TAG,
    PLACEHOLDER,
    Entries,
    dotted,
    leaves,
    read_colour,
    read_entries,
    read_text,
    released,
    without_plural,
)
from forge.draw.scene import Colour
from forge.draw.typeset import Span
from forge.files import TEMPLATES
from forge.game_folders import brought
from forge.paper import PAPERS, Paper

_MARKUP = re.compile(r"\*\*(?P<bold>.+?)\*\*|\*(?P<italic>.+?)\*|\[(?P<icon>[a-z_]+)\]|(?P<plain>.[^*\[]*)", re.S)
LANGUAGES, THEMES = "languages", "themes"
DEFAULTS = {LANGUAGES: "en", THEMES: "classic"}
"""What each kind of template falls back on."""


def on_offer(kind: str) -> dict[str, Path]:
    """The bundled languages or themes: each is a folder with a file for each section, or one file."""
    found = sorted((TEMPLATES / kind).iterdir())
    return {path.stem: path for path in found if path.suffix in (".yaml", ".yml") or any(path.glob("*.yaml"))}


class _Sections(Mapping[str, str]):
    """A folder's entries by their dotted keys, with those that games bring. A file is read when it is first needed."""

    def __init__(self, folder: Path) -> None:
        files = (*sorted(folder.glob("*.yaml")), *brought(f"{folder.parent.name}/{folder.name}/*.yaml"))
        self._files = {file.stem: file for file in files}

    def __getitem__(self, key: str) -> str:
        return _section(self._files[key.partition(".")[0]])[key]

    def __iter__(self) -> Iterator[str]:
        return (key for file in self._files.values() for key in _section(file))

    def __len__(self) -> int:
        return sum(len(_section(file)) for file in self._files.values())


@cache
def _section(file: Path) -> dict[str, str]:
    return {dotted(at): value for at, value in leaves({file.stem: yaml.load(file.read_bytes(), yaml.CBaseLoader)})}


def default_entries(kind: str) -> Mapping[str, str]:
    return _Sections(TEMPLATES / kind / DEFAULTS[kind])


def own_entries(kind: str, name: str) -> Mapping[str, str]:
    """What a language or theme says itself, by dotted keys. `name` is a bundled one or a path."""
    offered = {key.lower(): path for key, path in on_offer(kind).items()}
    path = offered.get(name.lower(), Path(name))
    if name.lower() in offered and path.is_dir():
        return _Sections(path)
    if not (path.is_file() or path.suffix):
        hint = f"{suggest(name, offered)} Or give the path of a file from 'forge template'."
        raise UsageError(f"There is no {kind.removesuffix('s')} '{name}'. {hint}")
    own = read_entries(path, default_entries(kind), read_text if kind == LANGUAGES else read_colour, released(kind))
    if (tag := own.get(LANGUAGE_KEY, "").partition("-")[0]) != DEFAULTS[kind] and offered.get(tag, path).is_dir():
        # A German file of an earlier release would otherwise get English for all that came later.
        given = set(map(without_plural, own))
        own |= {key: text for key, text in _Sections(offered[tag]).items() if without_plural(key) not in given}
    return own


@dataclass(frozen=True, eq=False)
class Words:
    """A language. A key with plural forms below it is chosen by the value `count`."""

    language: str
    texts: Mapping[str, str]
    fallback: Mapping[str, str]
    glossary: Mapping[str, str] = field(default_factory=dict)

    def __call__(self, key: str, **values: object) -> str:
        """Plain text, with each {placeholder} filled in."""
        return _filled(self._template(key, values), values)

    def rich(self, key: str, **values: object) -> tuple[Span, ...]:
        """Text with **bold**, *italic* and [icon] marks. The values are never read as markup."""
        found = _MARKUP.finditer(self._template(key, values))
        return tuple(Span(_filled(m[str(m.lastgroup)], values), m.lastgroup) for m in found)  # type: ignore[arg-type]

    def own(self, text: str) -> str:
        """One of a track's own names or notes: as the track translates it, else as typed."""
        return self.glossary.get(text) or text

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        """About the user's own file."""
        return self.texts.warnings if isinstance(self.texts, Entries) else ()

    def listed(self, items: Iterable[object], joint: Literal["standard", "or"] = "standard") -> str:
        """As the language says "a, b and c", or "a, b or c"."""
        return format_list([str(item) for item in items], joint, self.locale)

    @cached_property
    def locale(self) -> Locale:
        return _locale(self.language)

    def __contains__(self, key: str) -> bool:
        return any(key in texts or f"{key}.other" in texts for texts in (self.texts, self.fallback))

    def _template(self, key: str, values: Mapping[str, object]) -> str:
        for texts, language in ((self.texts, self.language), (self.fallback, DEFAULTS[LANGUAGES])):
            if (text := texts.get(key)) is not None:
                return text
            if "count" in values and (text := _plural(texts, key, values["count"], language)) is not None:
                return text
        raise KeyError(key)


@cache
def _locale(tag: str) -> Locale:
    """Forge's English is British. A language that Babel lacks has one plural, a decimal point and bare commas."""
    for name in ("en-GB" if tag == "en" else tag, tag.partition("-")[0]):
        with suppress(UnknownLocaleError, ValueError):
            if name != "und":
                return Locale.parse(name, sep="-")
    return Locale("root")


def _plural(texts: Mapping[str, str], key: str, count: object, language: str) -> str | None:
    """A `one` that spells its number out is for 1 alone, even where 0 or 21 take that form too."""
    if count == 1 and f"{key}.one" in texts:
        return texts[f"{key}.one"]
    form = _locale(language).plural_form(count) if isinstance(count, int | float) else "other"
    text = texts.get(f"{key}.{form}")
    return text if text and (form != "one" or "{count}" in text) else texts.get(f"{key}.other")


def _filled(template: str, values: Mapping[str, object]) -> str:
    return PLACEHOLDER.sub(lambda match: str(values[match[1]]), template)


@dataclass(frozen=True, eq=False)
class Theme:
    colours: Mapping[str, Colour]

    def __call__(self, key: str) -> Colour:
        return self.colours[key]

    def player(self, seat: int) -> Colour:
        """The colour of a seat, counted from 1."""
        return self(f"common.players.{seat}")


def load_words(language: str = "en") -> Words:
    """A bundled language or a user's file, with the bundled one of its tag, or English, for what it lacks."""
    own, stem = own_entries(LANGUAGES, str(language)), Path(language).stem.lower()
    tag = own.get(LANGUAGE_KEY, stem if LANGUAGE_TAG.fullmatch(stem) else "und")
    return Words(tag, own, default_entries(LANGUAGES))


def load_theme(name: str = "classic") -> Theme:
    """A bundled theme or a user's file, with the classic colours for what it lacks."""
    return Theme({**default_entries(THEMES), **own_entries(THEMES, str(name))})


@dataclass(frozen=True, eq=False)
class Style:
    words: Words = field(default_factory=load_words)
    theme: Theme = field(default_factory=load_theme)
    paper: Paper = PAPERS["a4"]
    low_ink: bool = False
    forms: Mapping[str, str] = field(default_factory=dict)
    """For a part that comes in several forms, the one chosen."""

    def quoting(self, translations: Mapping[str, Mapping[str, str]]) -> "Style":
        """With a track's translations of its own words, by the tags of their languages."""
        tag, tagged = self.words.language.lower(), {name.lower(): texts for name, texts in translations.items()}
        glossary = {**tagged.get(tag.partition("-")[0], {}), **tagged.get(tag, {})}
        return self if glossary == self.words.glossary else _quoting(self, tuple(glossary.items()))


@lru_cache(maxsize=4)
def _quoting(style: Style, glossary: tuple[tuple[str, str], ...]) -> Style:
    """Drawings are cached by their style, so the same words must give the same object."""
    return replace(style, words=replace(style.words, glossary=dict(glossary)))
