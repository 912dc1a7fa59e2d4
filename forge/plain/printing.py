"""A kit's opening page and box, for a game that draws only its parts."""

from collections.abc import Callable, Mapping, Sequence

from forge.draw.fonts import Face
from forge.draw.scene import Figure, Group, Path, group
from forge.draw.shapes import rect
from forge.draw.style import Style
from forge.draw.typeset import Type
from forge.game import BoxArt, Printing, TablePlan
from forge.geometry import Box
from forge.paper import BLEED
from forge.plain.game import PlainSetup
from forge.press.document import TEXT_WIDTH
from forge.press.piece import Part

_COVER_HEIGHT = 24
_MARGIN = 5


class PlainPrinting(Printing[PlainSetup]):
    """A subclass writes `parts`, `supplies` and `turns`."""

    def score_parts(self, setup: PlainSetup | None, style: Style) -> Mapping[str, Callable[[], Part]]:
        return {}

    def cover(self, setup: PlainSetup, style: Style) -> Figure:
        title = _titled(style.words.own(setup.name), TEXT_WIDTH, _COVER_HEIGHT, style)
        return Figure(group(title, clip=rect(Box(0, 0, TEXT_WIDTH, _COVER_HEIGHT), 2)), TEXT_WIDTH, _COVER_HEIGHT)

    def box_art(self, setup: PlainSetup, style: Style) -> BoxArt:
        def front(name: str, width: float, height: float) -> Group:
            return _titled(name, width, height, style)

        ground, ink = style.theme("common.accent"), style.theme("common.paper")
        return BoxArt(ground, ink, ink, front, lambda: self.cover(setup, style), "")

    def table(self, setup: PlainSetup) -> TablePlan:
        return TablePlan()

    def codes(self, setup: PlainSetup) -> Sequence[str]:
        return [setup.fingerprint]


def _titled(name: str, width: float, height: float, style: Style) -> Group:
    box, kind = Box(0, 0, width, height), Type(30, style.theme("common.paper"), Face.NARROW_BOLD, anchor="middle")
    return group(
        Path(rect(box.inset(-BLEED)), style.theme("common.accent")),
        kind.block(name, box.inset(_MARGIN), "The track's name", "middle"),
    )
