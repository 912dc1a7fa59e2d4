"""The JSON Schema of track files, which gives editors completion."""

from collections.abc import Mapping
from typing import Any

from pydantic.json_schema import models_json_schema

from forge.track.schema import TrackFile


def json_schema(schemas: Mapping[str, type[TrackFile]]) -> dict[str, Any]:
    """One schema for all games: `graph.game` picks the one that applies."""
    references, definitions = models_json_schema([(schema, "validation") for schema in schemas.values()])

    def of_game(rule: dict[str, Any]) -> dict[str, Any]:
        return {"required": ["graph"], "properties": {"graph": {"required": ["game"], "properties": {"game": rule}}}}

    cases = [
        {"if": of_game({"const": game}), "then": references[schema, "validation"]} for game, schema in schemas.items()
    ]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "forge track",
        "type": "object",
        **of_game({"enum": list(schemas)}),
        "allOf": cases,
        **definitions,
    }
