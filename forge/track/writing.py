"""Track files as people like to edit them: one line for each node and edge."""

import math
from collections.abc import Mapping
from typing import Any

import yaml

SCHEMA_FILE = "forge.schema.json"
"""Where a track's first line tells editors to find the JSON Schema."""
SCHEMA_LINE = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"


class _Indenting(yaml.SafeDumper):
    """A list stands further in than its key."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


# A long list of points stands on one line.
_Indenting.add_representer(
    tuple, lambda dumper, items: dumper.represent_sequence(dumper.DEFAULT_SEQUENCE_TAG, items, True)
)


def yaml_text(data: Any, flow: bool | None = None) -> str:
    """By default, the innermost lists and mappings stand on one line."""
    return yaml.dump(
        data, None, _Indenting, default_flow_style=flow, sort_keys=False, allow_unicode=True, width=math.inf
    )


def track_text(data: Mapping[str, Any], comments: Mapping[str, str] | None = None) -> str:
    """Plain node-link data as YAML, with a comment above any of `graph`, `nodes` and `edges`."""
    text = "directed: true\nmultigraph: false\n"
    for key in ("graph", "nodes", "edges"):
        text += "\n" + "".join(f"# {line}\n" for line in (comments or {}).get(key, "").splitlines())
        if key == "graph" or not data[key]:
            text += yaml_text({key: data[key]})
        else:
            text += f"{key}:\n" + "".join(f"  - {yaml_text(item, flow=True)}" for item in data[key])
    return text
