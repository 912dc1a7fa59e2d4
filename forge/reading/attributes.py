"""Schemas that keep what is sound in faulty data, so that one run finds every problem."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any, ClassVar, TypeVar, cast, get_args, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from forge.diagnostics import Diagnostic, KeyPath, closest, error, suggest, warning
from forge.reading.root import OutsideRootError, Root
from forge.reading.source import MOST_PROBLEMS, Source, is_null, resolved


class Attributes(BaseModel):
    """A mapping in a user's file. A field's docstring is its description in the JSON Schema."""

    model_config = ConfigDict(extra="allow", allow_inf_nan=False, use_attribute_docstrings=True)

    noun: ClassVar[str] = "entry"
    """What messages call it."""
    synonyms: ClassVar[Mapping[str, str]] = {}
    closed: ClassVar[bool] = False
    """Whether every unknown key is an error."""

    _at: KeyPath = ()
    _keys: Mapping[str, str] | None = None
    _refused: frozenset[str] = frozenset()
    _root: Root | None = None

    def at(self, field: str | None = None, *within: str | int) -> KeyPath:
        """The way to this mapping in the file, or to one of its fields."""
        return self._at if field is None else (*self._at, (self._keys or {}).get(field, field), *within)

    def refused(self, *fields: str) -> bool:
        """Whether any of these fields was reported as faulty, and lost its value or some of its items."""
        return not self._refused.isdisjoint(fields)

    def named(self, source: Source) -> Source:
        """A file that this mapping names. The files that it names in turn may lie anywhere under the same root."""
        return replace(source, root=self._root or source.root)


A = TypeVar("A", bound=Attributes)


def read_attributes(schema: type[A], source: Source) -> tuple[A | None, list[Diagnostic]]:
    """All that is sound in the source's data, and what is wrong with the rest."""
    reader = AttributeReader(source)
    return reader.read(schema, source.data, ()), reader.diagnostics


class AttributeReader:
    """Reads mappings of one source, and gathers their problems."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.diagnostics: list[Diagnostic] = []
        self._ignored: set[str] = set()
        self._stopped = False

    def read(self, schema: type[A], data: Any, at: KeyPath) -> A | None:
        """None if a required field is missing or faulty. A faulty optional one takes its default."""
        if len(self.diagnostics) > MOST_PROBLEMS and not self._stopped:
            self._stopped = True
            message = f"The file has more than {MOST_PROBLEMS:,} problems, and is not read beyond this place."
            self.diagnostics.append(error("too-many-problems", message, "Mend those listed, and check it again.", at))
        return None if self._stopped else self._mapping(schema, data, at)

    def _mapping(self, schema: type[A], data: Any, at: KeyPath) -> A | None:
        if not isinstance(data, dict):
            hint = f"Write 'key: value' pairs, with keys such as {', '.join(list(schema.model_fields)[:3])}."
            message = f"The {schema.noun} must be a mapping, not {_shown(data)}."
            self.diagnostics.append(error("bad-value", message, hint, at))
            return None
        keys, extras = self._sort_keys(schema, data, at)
        values: dict[str, Any] = {}
        refused = {name for key in extras if (name := _meant(key, schema)) and name not in keys}
        for name, key in keys.items():
            if is_null(data[key]) and (not schema.model_fields[name].is_required() or not data[key]):
                continue
            values[name] = self._children(schema.model_fields[name].annotation, data[key], (*at, key))
            if values[name] is None:
                del values[name]
                refused.add(name)
            elif isinstance(data[key], list) and len(values[name]) < len(data[key]):
                refused.add(name)
        found = None if self._stopped else self._validate(schema, values | extras, at, keys, refused)
        if found:
            found._at, found._keys, found._refused, found._root = at, keys, frozenset(refused), self.source.root
        return found

    def _sort_keys(self, schema: type[A], data: dict[Any, Any], at: KeyPath) -> tuple[dict[str, str], dict[str, Any]]:
        """Each field's key as it was typed, and the attributes that the schema does not know."""
        keys: dict[str, str] = {}
        extras: dict[str, Any] = {}
        for key, value in data.items():
            name = str(key).lower()
            name = schema.synonyms.get(name, name)
            if name in keys and data[keys[name]] == value:
                continue
            if name in keys:
                message = f"'{keys[name]}' and '{key}' mean the same, and both are given."
                self.diagnostics.append(error("duplicate-key", message, "Keep one of the two.", (*at, key)))
            elif name in schema.model_fields:
                keys[name] = key
            else:
                self._unknown(schema, str(key), at)
                extras[str(key)] = resolved(value)
        return keys, extras

    def _unknown(self, schema: type[A], key: str, at: KeyPath) -> None:
        if schema.closed or _meant(key, schema):
            message = f"'{key}' is unknown in the {schema.noun}."
            code = "unknown-option" if schema.closed else "misspelt-attribute"
            self.diagnostics.append(error(code, message, suggest(key, schema.model_fields), (*at, key)))
        elif key not in self._ignored:
            self._ignored.add(key)
            hint = _belongs(key, schema) or f"Remove it, or use one of: {', '.join(schema.model_fields)}."
            message = f"The attribute '{key}' means nothing to forge and is ignored."
            self.diagnostics.append(warning("unknown-attribute", message, hint, (*at, key)))

    def _children(self, annotation: Any, value: Any, at: KeyPath) -> Any:
        """The value, with the mappings in it that have a schema of their own read one by one."""
        container, schema = _nested(annotation)
        if schema is None:
            return value
        if container is None:
            return self.read(schema, value, at)
        if container is list and isinstance(value, list):
            texts = _takes_texts(annotation)
            items = (v if texts and isinstance(v, str) else self.read(schema, v, (*at, n)) for n, v in enumerate(value))
            return [item for item in items if item]
        if container is dict and isinstance(value, dict):
            named = {key: self.read(schema, item, (*at, key)) for key, item in value.items()}
            return {key: item for key, item in named.items() if item}
        return value

    def _validate(
        self, schema: type[A], values: dict[str, Any], at: KeyPath, keys: dict[str, str], refused: set[str]
    ) -> A | None:
        try:
            return schema.model_validate(values, context=self.source)
        except ValidationError as failure:
            faults = failure.errors()
        owner = (
            f"{schema.noun} {_shown(values['id'])}"
            if values.get("id") and isinstance(values["id"], str)
            else schema.noun
        )
        faulty = {str(fault["loc"][0]) for fault in faults}
        # Each alternative of a field that takes a path or something else has its own complaint.
        outside = {fault["loc"][0] for fault in faults if _is_outside(fault)}
        faults = [fault for fault in faults if _is_outside(fault) or fault["loc"][0] not in outside]
        for fault in faults[:MOST_PROBLEMS]:
            name = str(fault["loc"][0])
            if fault["type"] != "missing" or name not in refused:
                # Among the steps of a union, only the places in a list are the file's.
                steps = [s for s in fault["loc"][1:] if isinstance(s, int) or not _is_outside(fault)]
                where = (*at, keys.get(name, name), *steps)
                self.diagnostics.append(_explain(fault, schema, owner, where))
        refused |= faulty
        if any(schema.model_fields[name].is_required() for name in faulty):
            return None
        return self._validate(schema, {k: v for k, v in values.items() if k not in faulty}, at, keys, refused)


@cache
def _meant(key: str, schema: type[Attributes]) -> str | None:
    return closest(key, schema.model_fields)


def _belongs(key: str, schema: type[Attributes]) -> str | None:
    """A hint for a key that is indented too little."""
    for name, field in schema.model_fields.items():
        container, inner = _nested(cast(Any, field.annotation))
        if inner and not container and key.lower() in inner.model_fields:
            return f"It belongs under '{name}'."
    return None


@cache
def _nested(annotation: Any) -> tuple[type | None, type[Attributes] | None]:
    """The schema within a field's type, and the list or dict that holds it, unions included."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (list, dict):
        container, schema = _nested(arguments[-1])
        return (origin, schema) if container is None else (None, None)
    if origin is None:
        is_schema = isinstance(annotation, type) and issubclass(annotation, Attributes)
        return None, annotation if is_schema else None
    return next((found for found in map(_nested, arguments) if found[1]), (None, None))


@cache
def _takes_texts(annotation: Any) -> bool:
    """Whether a list of mappings may hold something else in place of one."""
    arguments = get_args(annotation)
    return len(get_args(arguments[0])) > 1 if get_origin(annotation) is list else any(map(_takes_texts, arguments))


def _is_outside(fault: ErrorDetails) -> bool:
    return isinstance(fault.get("ctx", {}).get("error"), OutsideRootError)


def _explain(fault: ErrorDetails, schema: type[Attributes], owner: str, at: KeyPath) -> Diagnostic:
    name = str(fault["loc"][0])
    if _is_outside(fault):
        message = f"'{name}' of the {owner} names {_shown(fault['input'])}, which lies outside the root folder."
        hint = "Put the file into the track's folder. Or, if you trust the track, allow a wider one with --root DIR."
        return error("outside-root", message, hint, at)
    meaning = " ".join((schema.model_fields[name].description or "See 'forge schema'.").split())
    if fault["type"] == "missing" and len(fault["loc"]) == 1:
        return error("missing-attribute", f"The {owner} has no '{name}'.", f"Add '{name}'. {meaning}", at)
    if fault["type"] in ("enum", "literal_error"):
        choices = re.findall(r"'([^']*)'", fault["ctx"]["expected"])
        meaning = suggest(str(fault["input"]), choices)
    reason = re.sub(r"^(Input|Value error,|Tuple|List|String|Dictionary) ", "", fault["msg"])
    reason = _REASONS.get(fault["type"], reason.removesuffix(f" after validation, not {_size(fault)}"))
    return error("bad-value", f"'{name}' of the {owner} is {_shown(fault['input'])}: {reason}.", meaning, at)


_REASONS = {
    "missing": "a value is missing",
    "int_parsing": "should be a whole number",
    "int_type": "should be a whole number",
    "int_from_float": "should be a whole number",
    "float_parsing": "should be a number, with a point for decimals",
    "float_type": "should be a number",
    "bool_parsing": "should be true or false",
    "bool_type": "should be true or false",
    "string_type": "should be text",
    "string_too_short": "should not be empty",
    "list_type": "should be a list in [brackets]",
    "tuple_type": "should be a list in [brackets]",
    "dict_type": "should be a mapping in {braces}",
}


def _size(fault: ErrorDetails) -> object:
    return fault.get("ctx", {}).get("actual_length")


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return "a mapping"
    if isinstance(value, list):
        return f"a list of {len(value)}"
    return "empty" if value in (None, "") else f"'{str(value)[:60]}'"
