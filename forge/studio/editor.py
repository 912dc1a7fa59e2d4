"""What a designer does, as edits of the file. These actions are those that every game has."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from typing import Annotated, Any, TypeVar

from pydantic import Field, validate_call

from forge.checking import Checked
from forge.diagnostics import KeyPath, UsageError, suggest
from forge.geometry import Point
from forge.reading.attributes import Attributes
from forge.reading.values import Text
from forge.track.editing import Edit, Insert, Put, Remove
from forge.track.schema import BoardSize

A = TypeVar("A", bound=Callable[..., str])
T = TypeVar("T")
Index = Annotated[int, Field(ge=0)]
END = 10**9
"""As an index, the end of any list."""


def action(method: A) -> A:
    """The page may call it by name. Its arguments are checked, and it returns its label for Undo."""
    checked = validate_call(method)
    checked.is_action = True  # type: ignore[attr-defined]
    return checked


def item(items: Sequence[T], index: int, noun: str) -> T:
    if index >= len(items):
        raise UsageError(f"There is no {noun} {index + 1}.")
    return items[index]


def named(items: Mapping[str, T], name: str, noun: str) -> T:
    if name not in items:
        raise UsageError(f"There is no {noun} '{name[:80]}'.")
    return items[name]


def free_name(pattern: str, taken: Iterable[str], first: int = 1) -> str:
    """`pattern` with the first number for its {} that makes a new name."""
    known = set(taken)
    return next(name for number in count(first) if (name := pattern.replace("{}", str(number))) not in known)


def rounded(point: Point, step: float) -> list[float]:
    """As a person would type it: to about a tenth of a step."""
    digits = 1 - math.floor(math.log10(step))
    return [round(value, digits) if digits > 0 else round(value) for value in point]


class Editor:
    """One for each action. It gathers the edits, which see the file as those before them have left it."""

    def __init__(self, checked: Checked) -> None:
        self.file = checked.track.file
        self.edits: list[Edit] = []
        self.made: str | None = None
        """The name of what is new, for the page to select."""
        self.remarks: list[str] = []
        """What else had to change."""
        self.then: tuple[str, dict[str, Any]] | None = None
        """An action that goes on from here, on the track as this one leaves it."""

    def do(self, kind: str, values: Mapping[str, Any]) -> str:
        actions = [name for name in dir(type(self)) if hasattr(getattr(type(self), name), "is_action")]
        if kind not in actions:
            raise UsageError(f"There is no edit '{kind[:80]}'. {suggest(kind, actions)}")
        if "self" in values:
            raise UsageError("An edit takes no 'self'.")
        label: str = getattr(self, kind)(**values)
        return label

    def set(self, owner: Attributes, field: str, value: Any, before: str = "") -> None:
        """An empty value takes the key out."""
        self.edits.append(Put(owner.at(field), value, before) if value else Remove(owner.at(field)))

    def drop(self, entries: Iterable[Attributes]) -> None:
        """From the last, so that the places of the others hold."""
        self.edits += [Remove(at) for at in sorted((entry.at() for entry in entries), reverse=True)]

    def add_after(self, entry: Attributes | None, within: KeyPath, value: Any) -> None:
        self.edits.append(Insert((*within, int(entry.at()[-1]) + 1 if entry else END), value))

    @action
    def set_name(self, name: Text) -> str:
        self.set(self.file.graph, "name", name)
        return "Rename the track"

    @action
    def set_logo(self, image: Text = "") -> str:
        """`image` is a path from the track."""
        self.set(self.file.graph, "logo", image, "stages")
        return "Change the logo" if image else "Remove the logo"

    @action
    def set_board(self, size: BoardSize = None) -> str:
        self.set(self.file.graph, "board", [round(side) for side in size] if isinstance(size, tuple) else size)
        return "Change the board's size"

    @action
    def set_rule(self, option: str, value: bool | int | str) -> str:
        graph = self.file.graph
        changed, option = graph.rules.changed({option: value}), option.lower()
        # Rules that the file leaves out do not know their place in it.
        at = (*graph.at("rules"), graph.rules.at(option)[-1])
        if option in changed.unusual():
            self.edits.append(Put(at, changed.unusual()[option]))
        else:
            self.edits.append(Remove(at if graph.rules.given().keys() - {option} else at[:-1]))
        return f"Change the rule {option}"
