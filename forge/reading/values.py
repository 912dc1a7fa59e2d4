"""The kinds of value that schemas are made of."""

import unicodedata
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, WithJsonSchema

from forge.reading.yaml_file import tuple_name

MAX_COORDINATE = 1e12
MAX_ID = 200


def _as_typed(value: Any) -> Any:
    return str(value) if isinstance(value, str | int | float) else value


def _id(value: Any) -> Any:
    name = tuple_name(value) if isinstance(value, list | tuple) else _as_typed(value)
    return unicodedata.normalize("NFC", name) if isinstance(name, str) else name


def _one_line(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _keyword(value: Any) -> Any:
    return "_".join(value.lower().replace("-", " ").split()) if isinstance(value, str) else value


def _beside_file(path: str, info: ValidationInfo) -> str:
    if "\0" in path:
        raise ValueError("a path cannot hold a null character")
    folder = info.context["folder"] if info.context else Path()
    return str((folder / path.replace("\\", "/")).absolute())


_TEXT_OR_NUMBER = WithJsonSchema({"type": ["string", "number"]})

Id = Annotated[str, Field(min_length=1, max_length=MAX_ID), BeforeValidator(_id), _TEXT_OR_NUMBER]
"""Text as typed, so that 7 and "7" are one id, and so is an é however it is encoded."""

Text = Annotated[str, BeforeValidator(_as_typed), AfterValidator(_one_line), _TEXT_OR_NUMBER]
"""Words to print."""

AnyCase = BeforeValidator(_keyword)
"""Marks a Literal or a StrEnum as a keyword: `Off-Piste` is `off_piste`."""

FilePath = Annotated[str, AfterValidator(_beside_file)]
"""A path relative to the file that names it, made absolute."""

Coordinate = Annotated[float, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
Position = tuple[Coordinate, Coordinate]
