"""The kinds of value that schemas are made of."""

import unicodedata
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, WithJsonSchema

from forge.letters import in_lines, one_line
from forge.reading.source import Source
from forge.reading.yaml_file import tuple_name

MAX_COORDINATE = 1e12
MAX_ID = 200
MAX_TEXT = 5000
"""More than fits on any page."""


def _as_typed(value: Any) -> Any:
    return str(value) if isinstance(value, str | int | float) else value


def _id(value: Any) -> Any:
    name = tuple_name(value) if isinstance(value, list | tuple) else _as_typed(value)
    return unicodedata.normalize("NFC", name) if isinstance(name, str) else name


def _one_line(text: str) -> str:
    return unicodedata.normalize("NFC", one_line(text))


def _lines(text: str) -> str:
    return unicodedata.normalize("NFC", in_lines(text))


def _keyword(value: Any) -> Any:
    return "_".join(value.lower().replace("-", " ").split()) if isinstance(value, str) else value


def named_file(name: str, info: ValidationInfo) -> str:
    """The absolute path for a name in a user's file. Every key that names a file goes through here."""
    source: Source = info.context or Source(None)
    return str(source.root.file(name, source.folder))


_TEXT_OR_NUMBER = WithJsonSchema({"type": ["string", "number"]})

Id = Annotated[str, Field(min_length=1, max_length=MAX_ID), BeforeValidator(_id), _TEXT_OR_NUMBER]
"""Text as typed, so that 7 and "7" are one id, and so is an é however it is encoded."""

Text = Annotated[
    str, Field(max_length=MAX_TEXT), BeforeValidator(_as_typed), AfterValidator(_one_line), _TEXT_OR_NUMBER
]
"""Words to print."""

Lines = Annotated[str, Field(max_length=MAX_TEXT), BeforeValidator(_as_typed), AfterValidator(_lines), _TEXT_OR_NUMBER]
"""Words to print, with the line breaks that were typed."""

AnyCase = BeforeValidator(_keyword)
"""Marks a Literal or a StrEnum as a keyword: `Off-Piste` is `off_piste`."""

FilePath = Annotated[str, AfterValidator(named_file)]
"""A path relative to the file that names it, made absolute."""

Coordinate = Annotated[float, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
Position = tuple[Coordinate, Coordinate]
