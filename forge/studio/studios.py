"""What the studio needs of a game in order to draw it. A game without one is still judged, played and printed."""

from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Protocol

from forge.checking import Checked
from forge.draw.scene import Figure
from forge.draw.style import Style
from forge.playtest.match import Match
from forge.studio.editor import Editor
from forge.studio.telling import Teller


class GameStudio(Protocol):
    """A package in `forge/studio/` that is named for its game."""

    def editor(self, checked: Checked) -> Editor: ...

    def teller(self, match: Match, viewer: int | None) -> Teller: ...

    def drawing(self, checked: Checked, style: Style) -> dict[str, Any]:
        """All that the page shows and lets one pick, in millimetres."""

    def spots(self, checked: Checked) -> dict[Any, Sequence[str]]:
        """By the key path of a node or an edge, the places on the map that it makes."""

    def art(self, checked: Checked, name: str, style: Style) -> Figure:
        """The printed art that `drawing` names, or the `cover` for the opening page."""

    def layers(self, report: dict[str, Any]) -> dict[str, Any]:
        """From a report's JSON: the `heats` by name and spot, and each of the `sections`' own figures."""


def studio_of(checked: Checked) -> GameStudio | None:
    """None too if nothing of the track is sound."""
    if not (checked.game and checked.setup and find_spec(name := f"forge.studio.{checked.game.key}")):
        return None
    studio: Any = import_module(name)
    return studio  # type: ignore[no-any-return]
