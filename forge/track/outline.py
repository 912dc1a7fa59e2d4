"""Where each value of a YAML or JSON text begins and ends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

_SURROGATE = re.compile(r"\\ud[89a-f]", re.IGNORECASE)


@dataclass(eq=False)
class Extent:
    start: int
    end: int
    text: str | None = None
    """A scalar's value."""
    style: str = ""
    """A scalar's quote, or the sign of its block."""
    is_mapping: bool = False
    flow: bool = True
    members: list["Extent"] = field(default_factory=list)
    key: "Extent | None" = None
    """What it stands under in a mapping."""
    target: "Extent | None" = None
    """What an alias stands for."""
    aliases: list["Extent"] = field(default_factory=list)

    @property
    def is_list(self) -> bool:
        return self.text is None and self.target is None and not self.is_mapping

    @property
    def name(self) -> str:
        return (self.key and self.key.text) or ""

    def within(self) -> Iterator["Extent"]:
        yield self
        for member in self.members:
            yield from member.within()


def outline(text: str) -> Extent:
    """Raises yaml.YAMLError if the text cannot be parsed."""
    # YAML refuses JSON's escapes for an emoji. These stand-ins are as long, so no place moves.
    events = yaml.parse(_SURROGATE.sub(r"\\u00", text), yaml.CBaseLoader)
    anchors: dict[str, Extent] = {}

    def span_of(event: Any) -> Extent:
        span = Extent(event.start_mark.index, event.end_mark.index)
        if isinstance(event, yaml.AliasEvent):
            span.target = anchors[str(event.anchor)]
            span.target.aliases.append(span)
            return span
        if isinstance(event, yaml.ScalarEvent):
            span.text, span.style = event.value, event.style or ""
            span.end = span.start + len(text[span.start : span.end].rstrip())
        else:
            span.is_mapping, span.flow = isinstance(event, yaml.MappingStartEvent), bool(event.flow_style)
            fill(span)
        if event.anchor:
            anchors[event.anchor] = span
        return span

    def fill(span: Extent) -> None:
        while not isinstance(event := next(events), yaml.CollectionEndEvent):
            key = span_of(event) if span.is_mapping else None
            span.members.append(span_of(next(events) if key else event))
            span.members[-1].key = key
        span.end = event.end_mark.index if span.flow else span.members[-1].end  # type: ignore[union-attr]

    documents = [span_of(event) for event in events if isinstance(event, yaml.NodeEvent)]
    return max(documents, key=lambda document: document.end - document.start, default=Extent(0, 0, ""))
