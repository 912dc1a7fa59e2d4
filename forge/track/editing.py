"""Changes to a user's YAML or JSON that leave every other letter of it alone.

A library that loads and dumps keeps comments, but not the indentation, line ends and spacing that people type.
"""

import json
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from yaml.reader import Reader

from forge.diagnostics import KeyPath, UsageError
from forge.reading.source import Plain, resolved
from forge.track.outline import Extent, outline
from forge.track.writing import yaml_text

_DASH = re.compile(r"(?:\s|#.*|[&!]\S*)*-")
_COMMA = re.compile(r"(?:\s*,\s*)?")
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_SAFE_IN_BRACES = re.compile(r"[\w.+-]([\w .+-]*\w)?")


class Put(NamedTuple):
    """Set a value, and make the mappings that lead to it. Of a list or a mapping, only what differs is touched."""

    at: KeyPath
    value: Any
    before: str = ""
    """The key that a new one goes in front of, if it is there."""


class Insert(NamedTuple):
    """Add an item to a list. The path ends with the index that it gets, or any greater one for the end."""

    at: KeyPath
    value: Any


class Remove(NamedTuple):
    """Take a key or an item out, if it is there. Comments beside it stay."""

    at: KeyPath


Edit = Put | Insert | Remove


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


class _Step(NamedTuple):
    """What an edit comes to."""

    touches: KeyPath
    splices: Sequence[_Splice] = ()
    then: Sequence[Edit] = ()


def edited(text: str, edits: Iterable[Edit]) -> str:
    """Each edit sees the result of those before it. Raises UsageError for a path that leads nowhere."""
    waiting = deque(edits)
    while waiting:
        editor, splices = _Editor(text), list[_Splice]()
        touched, above = set[KeyPath](), set[KeyPath]()
        # Edits that lie apart share one reading of the text.
        while waiting and not any(waiting[0].at[:depth] in touched for depth in range(len(waiting[0].at) + 1)):
            if waiting[0].at in above or (step := editor.step(waiting[0])).touches in above:
                break
            waiting.popleft()
            waiting.extendleft(reversed(step.then))
            if step.splices:
                splices += step.splices
                touched.add(step.touches)
                above.update(step.touches[:depth] for depth in range(len(step.touches)))
        for start, end, new in sorted(splices, reverse=True):
            text = text[:start] + new + text[end:]
    return text


def edited_file(content: bytes, edits: Iterable[Edit]) -> bytes:
    """In the encoding that it has, byte-order mark and all."""
    reader = Reader(content)
    text: str = reader.buffer.removesuffix("\0")
    body = text.lstrip("\ufeff")
    return (text.removesuffix(body) + edited(body, edits)).encode(str(reader.encoding))


def _value(span: Extent) -> Any:
    if span.target:
        return _value(span.target)
    if span.text is not None:
        return span.text if span.style else Plain(span.text)
    return {m.name: _value(m) for m in span.members} if span.is_mapping else [_value(m) for m in span.members]


def _is_key(typed: str, key: object) -> bool:
    name = str(key)
    return typed == name or (typed.isdecimal() and name.isdecimal() and int(typed) == int(name))


def _same(typed: Any, value: Any) -> bool:
    if isinstance(typed, dict):
        keys = {str(key): item for key, item in value.items()} if isinstance(value, Mapping) else None
        return keys is not None and keys.keys() == typed.keys() and all(_same(typed[k], keys[k]) for k in keys)
    if isinstance(typed, list):
        return isinstance(value, list | tuple) and len(typed) == len(value) and all(map(_same, typed, value))
    return bool(typed == value if isinstance(value, str) else resolved(typed) == value)


def _member(span: Extent, key: object) -> list[Extent]:
    """The spans that lead from a collection to one of its values, through a `<<` too. None do if it is missing."""
    if span.target:
        return [span.target, *found] if (found := _member(span.target, key)) else []
    if not span.is_mapping:
        return span.members[key : key + 1] if isinstance(key, int) else []
    if own := [member for member in span.members if _is_key(member.name, key)]:
        return own[:1]
    for merge in (member for member in span.members if member.name == "<<"):
        for way in ([merge, member] for member in merge.members) if merge.is_list else [[merge]]:
            if found := _member(way[-1], key):
                return [*way, *found]
    return []


def _differences(span: Extent, at: KeyPath, value: Any) -> Iterator[Edit]:
    """Additions come first, so that the collection is never empty on the way and keeps its style."""
    if span.is_mapping:
        yield from (Put((*at, key), item) for key, item in value.items())
        yield from (Remove((*at, m.name)) for m in span.members if not any(_is_key(m.name, key) for key in value))
        return
    typed = [_value(member) for member in span.members]
    labels = [next((n for n, item in enumerate(value) if _same(old, item)), -1) for old in typed]
    wanted = [value.index(item) for item in value]
    for _, first, last, begin, end in reversed(SequenceMatcher(None, labels, wanted, autojunk=False).get_opcodes()):
        kept = min(last - first, end - begin)
        yield from (Insert((*at, last + n), item) for n, item in enumerate(value[begin + kept : end]))
        yield from (Remove((*at, index)) for index in reversed(range(first + kept, last)))
        yield from (Put((*at, first + n), value[begin + n]) for n in range(kept))


class _Editor:
    def __init__(self, text: str) -> None:
        self.text, self.root = text, outline(text)
        self.newline = "\r\n" if "\r\n" in text else "\n"
        first = self.root.members[0].key if self.root.members else None
        self.is_json = self.root.flow and first is not None and first.style == '"'

    def step(self, edit: Edit) -> _Step:
        goal = edit.at[:-1] if isinstance(edit, Insert) else edit.at
        way, depth = [self.root], 0
        while depth < len(goal) and (found := _member(way[-1], goal[depth])):
            way, depth = way + found, depth + 1
        span, reached = way[-1], depth == len(goal)
        if reached and isinstance(edit, Put) and _same(_value(span), edit.value):
            return _Step(goal)
        if not reached and isinstance(edit, Remove):
            return _Step(goal)
        # What an anchor shares is written out first, so that only this one place changes.
        sharing = [*way, *(span.within() if reached else ())]
        if aliases := {*(s for s in way if s.target), *(alias for s in sharing for alias in s.aliases)}:
            return _Step((), [_Splice(s.start, s.end, self.flow(_value(s))) for s in aliases], [edit])
        if isinstance(edit, Remove):
            return _Step(goal[:-1], self.removal(way[-2], span))
        if not reached or (isinstance(edit, Insert) and not span.is_list):
            return self.making(span, edit, depth)
        if isinstance(edit, Insert):
            return _Step(goal, [self.addition(span, min(int(edit.at[-1]), len(span.members)), None, edit.value)])
        alike = isinstance(edit.value, Mapping) if span.is_mapping else isinstance(edit.value, list | tuple)
        if alike and span.members:
            return _Step(goal, then=list(_differences(span, goal, edit.value)))
        ends_line = not self.text[span.end : self.matched(_REST_OF_LINE, span.end)].strip()
        if span.key and not way[-2].flow and ends_line and (rows := self.rows(edit.value, span.key.start)):
            between = self.text[span.key.end : span.start]
            return _Step(goal, [_Splice(span.key.end, span.end, between.rstrip() + rows)])
        return _Step(goal, [self.replacement(span, edit.value)])

    def making(self, span: Extent, edit: Put | Insert, depth: int) -> _Step:
        """For a path that goes on beyond `span`."""
        keys = edit.at[depth:-1] if isinstance(edit, Insert) else edit.at[depth:]
        value: Any = [edit.value] if isinstance(edit, Insert) else edit.value
        for key in reversed(keys):
            value = {key: value}
        if span.is_mapping and keys:
            names, key = [member.name for member in span.members], keys[0]
            later = (
                index
                for index, name in enumerate(names)
                if name == getattr(edit, "before", None)
                or (isinstance(key, int) and name.isdecimal() and int(name) > key)
            )
            return _Step(edit.at[:depth], [self.addition(span, next(later, len(names)), key, value[key])])
        if span.text is None or resolved(_value(span)) is not None:
            raise UsageError(f"The file has nothing at {'.'.join(map(str, edit.at))} to change.")
        return _Step(edit.at[:depth], [self.replacement(span, value)])

    def flow(self, value: Any, quote: str = "") -> str:
        if isinstance(value, Mapping):
            return "{" + ", ".join(self.entry(key, item) for key, item in value.items()) + "}"
        if isinstance(value, list | tuple):
            return f"[{', '.join(map(self.flow, value))}]"
        if isinstance(value, Plain) and (not value or _SAFE_IN_BRACES.fullmatch(value)):
            return str(value) or "null"
        is_text = isinstance(value, str)
        if self.is_json or (is_text and (quote == '"' or not value.isprintable())):
            return json.dumps(value, ensure_ascii=not (is_text and value.isprintable()))
        if is_text and quote == "'":
            return "'" + str(value).replace("'", "''") + "'"
        return yaml_text([str(value) if is_text else value], flow=True).strip()[1:-1]

    def entry(self, key: Any, value: Any) -> str:
        return f"{self.flow(str(key) if self.is_json else key)}: {self.flow(value)}"

    def rows(self, value: Any, key_start: int) -> str:
        """A list that holds mappings, one line for each item, to stand below a key. Nothing for any other value."""
        if not (isinstance(value, list) and any(isinstance(item, Mapping) for item in value)):
            return ""
        return "".join(f"{self.newline}{' ' * len(self.margin(key_start))}  - {self.flow(item)}" for item in value)

    def start_of(self, parent: Extent, index: int) -> int:
        """Where a member's key or dash is."""
        member = parent.members[index]
        if member.key or parent.flow:
            return (member.key or member).start
        return self.matched(_DASH, parent.members[index - 1].end if index else parent.start) - 1

    def matched(self, pattern: re.Pattern[str], start: int) -> int:
        found = pattern.match(self.text, start)
        return found.end() if found else start

    def margin(self, place: int) -> str:
        """What stands before a place on its line."""
        return self.text[self.text.rfind("\n", 0, place) + 1 : place]

    def replacement(self, span: Extent, value: Any) -> _Splice:
        new = self.flow(value, span.style)
        if span.key and (not span.flow or span.start == span.end):
            between = self.text[span.key.end : span.start]
            comment = between.partition(":")[2].rstrip() if "#" in between else ""
            return _Splice(span.key.end, span.end, f": {new}{comment}")
        return _Splice(span.start, span.end, new if span.start < span.end else f" {new}")

    def addition(self, parent: Extent, index: int, key: Any, value: Any) -> _Splice:
        new = self.entry(key, value) if parent.is_mapping else self.flow(value)
        if not parent.members:
            return _Splice(parent.end - 1, parent.end - 1, new)
        beside = parent.members[max(index - 1, 0)]
        start = self.start_of(parent, max(index - 1, 0))
        margin = self.margin(start)
        next_line = self.newline + (" " * len(margin) if margin.strip() else margin)
        if parent.flow:
            gap, place = "," + (" " if margin.strip() else next_line), beside.end
        else:
            gap, place = next_line, self.matched(_REST_OF_LINE, beside.end)
            if beside.is_mapping and not beside.flow and isinstance(value, Mapping) and value and parent.is_list:
                new = f"{next_line}  ".join(self.entry(name, item) for name, item in value.items())
            if parent.is_mapping and (rows := self.rows(value, start)):
                new = f"{self.flow(key)}:{rows}"
            new = new if parent.is_mapping else f"- {new}"
        return _Splice(place, place, gap + new) if index else _Splice(start, start, new + gap)

    def removal(self, parent: Extent, member: Extent) -> list[_Splice]:
        index = parent.members.index(member)
        start, end, last = self.start_of(parent, index), member.end, index == len(parent.members) - 1
        if parent.flow:
            if last and index and "#" not in self.text[parent.members[index - 1].end : start]:
                return [_Splice(parent.members[index - 1].end, end, "")]
            return [_Splice(start, self.matched(_COMMA, end), "")]
        if len(parent.members) == 1:
            return [self.replacement(parent, {} if parent.is_mapping else [])]
        rest, margin = self.text[end : self.matched(_REST_OF_LINE, end)], self.margin(start)
        if rest.strip():
            return [_Splice(start, end + rest.index("#"), "")]
        if margin.strip():
            following = self.start_of(parent, index + 1)
            return [_Splice(start, end if self.text[end:following].strip() else following, "")]
        return [_Splice(start - len(margin), end + len(rest) + len(self.newline), "")]
