"""YAML and JSON, built from the parser's events so that scalars stay text and limits hold."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from yaml.reader import Reader, ReaderError

from forge.diagnostics import Diagnostic, InputError, KeyPath, Place, error, warning
from forge.files import read_bytes
from forge.reading.root import Root
from forge.reading.source import MOST_PROBLEMS, Plain, Source, is_null

MAX_DEPTH = 32
MAX_VALUES = 500_000
MAX_LETTERS = 20_000_000
"""No file holds more, unless aliases repeat a long text."""

_STANDARD = "tag:yaml.org,2002:"
_TAGS = {"str", "int", "float", "bool", "null", "seq", "map", "merge", "python/tuple"}
_SURROGATES = re.compile(r"\\\\|(\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2})", re.IGNORECASE)
_END_OF_ENTRY = re.compile(r" *[,}]")
_HASH = re.compile(r"[ \t]+(#[^\s#]\S{0,30})")
_HASH_IN_BRACKETS = re.compile(r"[\[{][^#'\"]*[ \t](#[^\s,}\]]{0,30}+)[^}\]]*+[}\]]")
_NO_WORDS = re.compile(r"[-+.\d]+|true|false", re.IGNORECASE)
_FOREIGN_LINE = re.compile(r"^ {0,40}(```|//)", re.MULTILINE)
_NO_BREAK_SPACE = re.compile(r"^[ -]*\xa0|:\xa0")


def read_yaml(path: Path) -> Source:
    """A user's YAML or JSON file. Raises InputError if it cannot be parsed."""
    return parse_yaml(read_bytes(path), path)


def parse_yaml(content: bytes, path: Path) -> Source:
    try:
        text = Reader(content).buffer.strip("\ufeff\0")
    except ReaderError as cause:
        place = Place(str(path), content[: cause.position].count(b"\n") + 1, 1)
        message = "The file is not UTF-8 or UTF-16 text, or holds a control character."
        hint = "Save it from your editor as plain text, with the encoding UTF-8."
        raise InputError(error("not-text", message, hint, place=place)) from cause
    source = Source(None, path, text, root=Root(path.parent))
    try:
        return _Builder(source, yaml.parse(_json_as_yaml(text), yaml.CBaseLoader)).document()
    except yaml.MarkedYAMLError as cause:
        raise InputError(_syntax_error(cause, source)) from cause


def _json_as_yaml(text: str) -> str:
    """JSON writes an emoji as two escapes, which is the one thing in it that YAML refuses."""
    if not text.lstrip().startswith(("{", "[")):
        return text
    return _SURROGATES.sub(lambda found: json.loads(f'"{found[1]}"') if found[1] else found[0], text)


def _syntax_error(cause: yaml.MarkedYAMLError, source: Source) -> Diagnostic:
    mark = cause.problem_mark
    place = source.place_at(mark.line + 1, mark.column + 1) if mark else source.place_at(1, 1)
    if "\t" in place.source.removesuffix(place.source.lstrip()):
        hint = "YAML allows only spaces for indentation. Replace each tab with spaces."
        return error("tab-indentation", "This line is indented with a tab.", hint, place=place)
    for line in range((place.line or 1), max(0, (place.line or 1) - 2), -1):
        if found := _NO_BREAK_SPACE.search(source.place_at(line, 1).source):
            return _no_break_space(source.place_at(line, found.end()))
    if found := _FOREIGN_LINE.search(source.text):
        line = len(source.text[: found.end()].splitlines())
        message = f"YAML and JSON have no lines that begin with {found[1]}."
        hint = "Remove the line: it may have been copied along from a page. A comment in YAML begins with #."
        return error("syntax", message, hint, place=source.place_at(line, 1))
    if "nesting depth" in str(cause.problem):
        return too_deep(place)
    began = cause.context_mark
    if began and (found := _HASH_IN_BRACKETS.match(source.line(began.line + 1), began.column)):
        message = f"YAML takes '{found[1]}' for a comment, which swallows the closing bracket."
        place = source.place_at(began.line + 1, found.start(1) + 1)
        return error("syntax", message, "Put the whole text in quotes.", place=place)
    context = f" {cause.context} that begins on line {began.line + 1}" if began else ""
    hint = "Check the indentation, close each bracket and quote, and quote text that holds ': ', '#' or '!'."
    return error("syntax", f"This is not valid YAML: {cause.problem}{context}.", hint, place=place)


def _no_break_space(place: Place) -> Diagnostic:
    message = "This line has a no-break space, as text copied from a web page does. YAML takes it for a letter."
    return error("syntax", message, "Type ordinary spaces in the indentation and after each colon.", place=place)


def too_deep(place: Place) -> Diagnostic:
    message = f"The data is nested deeper than the limit of {MAX_DEPTH} levels."
    return error("too-deep", message, "Look for brackets that are never closed.", place=place)


class _Anchored(NamedTuple):
    value: Any
    values: int
    letters: int
    depth: int


class _Builder:
    """Turns one file's events into dicts, lists and text."""

    def __init__(self, source: Source, events: Iterator[Any]) -> None:
        self.source = source
        self.events = events
        self.anchors: dict[str, _Anchored] = {}
        self.unused: dict[str, Diagnostic] = {}
        """For each anchor on an unquoted text, what to say if no alias takes it up."""
        self.problems: list[Diagnostic] = []
        self.values = self.letters = 0
        self.deepest = 0

    def document(self) -> Source:
        data = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                value = self.value(event, ())
                if not is_null(value) and data is not None:
                    message = "The file holds a second YAML document."
                    raise self.refusal(event, "syntax", message, "Remove the '---' line, or split the file.")
                data = data if is_null(value) else value
        for problem in self.unused.values():
            self.report(problem)
        return replace(self.source, data=data, diagnostics=tuple(self.problems))

    def report(self, problem: Diagnostic) -> None:
        if len(self.problems) < MOST_PROBLEMS:
            self.problems.append(problem)

    def refusal(self, event: Any, code: str, message: str, hint: str) -> InputError:
        return InputError(error(code, message, hint, place=self.source.place_at(*_mark(event))))

    def spend(self, event: Any, values: int, letters: int, depth: int) -> None:
        self.values += values
        self.letters += letters
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise InputError(too_deep(self.source.place_at(*_mark(event))))
        if self.values > MAX_VALUES or self.letters > MAX_LETTERS:
            limit = f"{MAX_VALUES:,} values" if self.values > MAX_VALUES else f"{MAX_LETTERS:,} letters"
            message = f"The file holds more than the limit of {limit}, aliases expanded."
            raise self.refusal(event, "too-many-values", message, "Use fewer aliases, or less data.")

    def value(self, event: Any, at: KeyPath) -> Any:
        self.source.marks.setdefault(at, _mark(event))
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, at)
        self.check_tag(event)
        values, letters, deepest, self.deepest = self.values, self.letters, self.deepest, 0
        self.spend(event, 1, len(getattr(event, "value", "")), len(at) + isinstance(event, yaml.CollectionStartEvent))
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style or event.tag == _STANDARD + "str" else Plain(event.value)
            if isinstance(value, Plain):
                self.check_unquoted(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, (*at, index)) for index, item in enumerate(self.members())]
        else:
            value = self.mapping(at)
        if event.anchor:
            spent = self.values - values, self.letters - letters, self.deepest - len(at)
            self.anchors[event.anchor] = _Anchored(value, *spent)
        self.deepest = max(self.deepest, deepest)
        return value

    def members(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def alias(self, event: yaml.AliasEvent, at: KeyPath) -> Any:
        if event.anchor not in self.anchors:
            message = f"The alias *{event.anchor} has no finished anchor before it."
            raise self.refusal(event, "unknown-alias", message, f"Define &{event.anchor} further up.")
        anchored = self.anchors[event.anchor]
        self.unused.pop(event.anchor, None)
        self.spend(event, anchored.values, anchored.letters, len(at) + anchored.depth)
        return anchored.value

    def check_tag(self, event: Any) -> None:
        tag = (event.tag or "!").removeprefix(_STANDARD)
        if "numpy" in tag:
            hint = "Write the graph with forge.save(G, path), which turns numpy values into plain ones."
            raise self.refusal(event, "numpy-tag", "The file holds numpy values.", hint)
        if tag != "!" and tag not in _TAGS:
            hint = "Write a plain value, and quote text that begins with '!'."
            raise self.refusal(event, "unknown-tag", f"The tag '{tag}' is not supported.", hint)

    def check_unquoted(self, event: Any) -> None:
        """YAML takes some signs for its own, and drops them from a text without a word."""
        line, end = event.end_mark.line + 1, event.end_mark.column
        comment = _HASH.match(self.source.line(line), end)
        if comment and not _NO_WORDS.fullmatch(event.value):
            self.report(self.cut(event, comment[1], "a comment", (line, comment.start(1) + 1)))
        if event.tag in ("!", _STANDARD + "!"):
            self.report(self.cut(event, event.tag.replace(_STANDARD, "!!"), "a tag", _mark(event)))
        if event.anchor and not _NO_WORDS.fullmatch(event.value):
            self.unused[event.anchor] = self.cut(event, f"&{event.anchor[:30]}", "an anchor", _mark(event))

    def cut(self, event: Any, sign: str, meaning: str, mark: tuple[int, int]) -> Diagnostic:
        left = f"only '{event.value[:60]}'" if event.value else "empty"
        message = f"YAML takes '{sign}' for {meaning}, so this text is {left}."
        hint = "Put the whole text in quotes." + " For a comment, put a space after the #." * sign.startswith("#")
        return warning("text-cut", message, hint, place=self.source.place_at(*mark))

    def mapping(self, at: KeyPath) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for event in self.members():
            key = self.key(event, at)
            if key in own:
                self.report(self.duplicate(event, (*at, key)))
            self.source.marks.setdefault((*at, key), _mark(event))
            value = self.value(next(self.events), (*at, key))
            if value == "" and self.lacks_colon(event):
                self.report(self.loose_words(event, key))
            elif isinstance(key, Plain) and key == "<<":
                merged = self.merge(event, value) | merged
            else:
                own.setdefault(key, value)
        return merged | own

    def key(self, event: Any, at: KeyPath) -> str:
        key = self.value(event, (*at, "?"))
        self.values -= 1
        if isinstance(key, list) and all(isinstance(part, str) for part in key):
            return tuple_name(key)
        if not isinstance(key, str):
            raise self.refusal(event, "syntax", "A key must be text.", "Look for doubled braces.")
        if isinstance(key, Plain) and _NO_BREAK_SPACE.search(key):
            raise InputError(_no_break_space(self.source.place_at(*_mark(event))))
        return key

    def merge(self, event: Any, value: Any) -> dict[str, Any]:
        mappings = value if isinstance(value, list) else [value]
        if not all(isinstance(mapping, dict) for mapping in mappings):
            raise self.refusal(event, "syntax", "'<<' merges only mappings.", "Write <<: *anchor.")
        return {key: item for mapping in reversed(mappings) for key, item in mapping.items()}

    def lacks_colon(self, key: Any) -> bool:
        return bool(_END_OF_ENTRY.match(self.source.line(key.end_mark.line + 1), key.end_mark.column))

    def loose_words(self, event: Any, key: str) -> Diagnostic:
        """YAML reads {label: Camp, north} as a label 'Camp' and an empty attribute 'north'."""
        hint = "Put a space after the colon." if ":" in key else "In braces, put quotes around text that holds a comma."
        message = f"'{key[:60]}' stands alone, where a 'key: value' pair should be."
        return error("syntax", message, hint, place=self.source.place_at(*_mark(event)))

    def duplicate(self, event: Any, at: KeyPath) -> Diagnostic:
        first, second = self.source.marks[at], _mark(event)
        places = " and at ".join(f"line {line}, column {column}" for line, column in (first, second))
        message = f"The key '{str(at[-1])[:60]}' is given twice: at {places}."
        return error("duplicate-key", message, "Keep one of the two.", place=self.source.place_at(*second))


def tuple_name(parts: Any) -> str:
    """The text that stands for a tuple id: (2, 3) is '2-3'."""
    return "-".join(tuple_name(part) if isinstance(part, list | tuple) else str(part) for part in parts)


def _mark(event: Any) -> tuple[int, int]:
    return event.start_mark.line + 1, event.start_mark.column + 1
