"""A user's own language or theme: one file whose entries replace those of a bundled one."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from forge.diagnostics import (
    Diagnostic,
    InputError,
    KeyPath,
    Severity,
    closest,
    error,
    has_errors,
    listing,
    note,
    suggest,
)
from forge.draw.fonts import text_width
from forge.draw.icons import icon_set
from forge.files import TEMPLATES
from forge.reading.values import MAX_TEXT
from forge.reading.yaml_file import read_yaml

LANGUAGE_KEY = "language"
LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*")
PLACEHOLDER = re.compile(r"\{(\w+)\}")
PLURALS = ("zero", "one", "two", "few", "many", "other")
NUMBER_MARKS = {"numbers.decimal": "", "numbers.thousands": "", "numbers.percent": "{number}"}
"""Entries that no bundled language needs. A user's file may give them in place of Babel's."""

_ICON = re.compile(r"\[([a-z_]+)\]")
_BRACED = re.compile(r"\{([^{}]*)\}")
_COLOUR = re.compile(r"#?([0-9a-f]{3}|[0-9a-f]{6})")

Reader = Callable[[str, str, Mapping[str, str]], str]
"""Takes a key, what the user wrote for it and the bundled entries. Gives the value, or raises InputError."""


def leaves(data: Mapping[str, Any], at: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    for key, value in data.items():
        if isinstance(value, dict):
            yield from leaves(value, (*at, key))
        else:
            yield (*at, key), value


def dotted(at: KeyPath) -> str:
    return ".".join(map(str, at))


def without_plural(key: str) -> str:
    stem, _, last = key.rpartition(".")
    return stem if last in PLURALS else key


class Released(NamedTuple):
    """The languages or themes of earlier releases, which users' files were written for."""

    entries: Mapping[str, str]
    """Each key, with the placeholders and icons that its text had."""
    renamed: Mapping[str, str]
    """Today's name of a key, of a group of keys, or of a key's {placeholder}."""

    def today(self, key: str, value: str) -> tuple[str, str]:
        for name in PLACEHOLDER.findall(value):
            if new := self.renamed.get(f"{without_plural(key)} {{{name}}}"):
                value = value.replace(f"{{{name}}}", new)
        groups = (old for old in self.renamed if f"{key}.".startswith(f"{old}."))
        old = max(groups, key=len, default=None)
        return self.renamed[old] + key.removeprefix(old) if old else key, value


@cache
def released(kind: str) -> Released:
    files = (TEMPLATES / "released" / name for name in (f"{kind}.yaml", "renamed.yaml"))
    entries, renamed = (yaml.load(file.read_bytes(), yaml.CBaseLoader) for file in files)
    return Released(entries, renamed[kind])


def _upgraded(key: str, value: str, bundled: Mapping[str, str], read: Reader, former: Released) -> dict[str, str]:
    """An entry as today's or an earlier release has it. One that can no longer be printed is left out."""
    try:
        return {key: read(key, value, bundled)}
    except InputError as refusal:
        try:
            key, value = former.today(key, read(key, value, former.entries))
        except InputError:
            raise refusal from None
    with suppress(InputError):
        model = _model(key, bundled)
        # It may lack a placeholder that came later, but none may be left that is no longer filled in.
        if set(PLACEHOLDER.findall(value)) <= {*PLACEHOLDER.findall(model), *["count"] * key.endswith(".one")}:
            return {} if any(_icons(value, model)) else {key: value}
    return {}


class Entries(dict[str, str]):
    """A user's file by its dotted keys."""

    warnings: tuple[Diagnostic, ...] = ()


def read_entries(path: Path, bundled: Mapping[str, str], read: Reader, former: Released) -> Entries:
    """Raises InputError with all that is wrong in it."""
    source = read_yaml(path)
    problems, entries, unused = list(source.diagnostics), Entries(), list[KeyPath]()
    if not isinstance(source.data, dict):
        hint = "'forge template' writes a file to start from."
        raise InputError(source.locate(error("not-a-template", "The file holds no entries.", hint)))
    for at, value in leaves(source.data):
        if value == "" and any(key.startswith(f"{dotted(at)}.") for key in bundled):
            continue  # a group whose entries were all deleted
        try:
            if not isinstance(value, str):
                raise InputError(error("not-text-entry", f"'{dotted(at)}' is not text.", "Put it in quotes."))
            if len(value) > MAX_TEXT:
                message = f"'{dotted(at)}' is longer than the limit of {MAX_TEXT:,} letters."
                raise InputError(error("bad-value", message, "Shorten it."))
            entries |= (kept := _upgraded(dotted(at), unicodedata.normalize("NFC", value), bundled, read, former))
            unused += [] if kept else [at]
        except InputError as refusal:
            problems += [replace(found, at=at) for found in refusal.diagnostics]
    if has_errors(problems):
        raise InputError(*(source.locate(found) for found in problems if found.severity is Severity.ERROR))
    if unused:
        message = f"These entries of an earlier release are no longer printed: {listing(map(dotted, unused))}."
        hint = "'forge template' with --from writes the file with today's keys, and with all that is new."
        problems.append(source.locate(note("unused-entries", message, hint, unused[0])))
    entries.warnings = tuple(problems)
    return entries


def _unknown(key: str, bundled: Mapping[str, str]) -> InputError:
    match = closest(key, bundled)
    hint = f"Did you mean '{match}'?" if match else "'forge template' writes a file with every key."
    if any(known.startswith(f"{key}.") for known in bundled):
        return InputError(
            error("unknown-key", f"'{key}' is a group of entries, not one.", "Indent its entries below it.")
        )
    return InputError(error("unknown-key", f"There is no entry '{key}'.", hint))


def read_colour(key: str, value: str, bundled: Mapping[str, str]) -> str:
    if key not in bundled:
        raise _unknown(key, bundled)
    if found := _COLOUR.fullmatch(value.strip().lower()):
        return "#" + "".join(digit * (6 // len(found[1])) for digit in found[1])
    if not value:
        hint = f'YAML reads # as the start of a comment. Put the colour in quotes, as in "{bundled[key]}".'
        raise InputError(error("bad-colour", f"'{key}' has no colour.", hint))
    hint = f'Write red, green and blue as six hexadecimal digits, as in "{bundled[key]}".'
    raise InputError(error("bad-colour", f"'{value[:40]}' is not a colour.", hint))


def read_text(key: str, value: str, bundled: Mapping[str, str]) -> str:
    if key == LANGUAGE_KEY:
        if LANGUAGE_TAG.fullmatch(value):
            language, dash, region = value.partition("-")
            return language.lower() + dash + region
        raise InputError(
            error("bad-language-tag", f"'{value[:40]}' is not a language's tag.", "Write one like fr or pt-BR.")
        )
    # A block scalar ends with a line break that nobody means to print.
    text = value.rstrip("\n")
    if problems := [*_placeholders(key, text, _model(key, bundled)), *_icons(text, _model(key, bundled))]:
        raise InputError(*problems)
    text_width(text.replace("\n", " "), 1)  # refuses letters that would print as boxes
    return text


def _model(key: str, bundled: Mapping[str, str]) -> str:
    """The bundled text for a key. Where a count is printed, a language may have plural forms or do without."""
    stem = without_plural(key)
    if key in NUMBER_MARKS:
        return NUMBER_MARKS[key]
    for candidate in (key, f"{key}.other", *[f"{stem}.other"] * (stem != key)):
        if candidate in bundled:
            return bundled[candidate]
    if "{count}" in bundled.get(stem, ""):
        return bundled[stem]
    raise _unknown(key, bundled)


def _placeholders(key: str, text: str, model: str) -> Iterator[Diagnostic]:
    """The form for one thing may spell its number out."""
    needed, used = set(PLACEHOLDER.findall(model)), set(_BRACED.findall(text))
    optional = {"count"} if key.endswith(".one") else set()
    offered = listing(f"{{{name}}}" for name in sorted(needed | optional)) or "none"
    hint = f"Keep the words in braces as they are in English. Here they are: {offered}."
    if unknown := sorted(used - needed - optional):
        yield error("wrong-placeholder", f"'{key}' has no placeholder {{{unknown[0]}}}.", hint)
    elif lacking := sorted(needed - used - optional):
        yield error("wrong-placeholder", f"'{key}' lacks the placeholder {{{lacking[0]}}}.", hint)


def _icons(text: str, model: str) -> Iterator[Diagnostic]:
    for name in _ICON.findall(text):
        if name not in icon_set() and f"[{name}]" not in model:
            yield error("unknown-icon", f"There is no icon [{name}].", suggest(name, icon_set()))
