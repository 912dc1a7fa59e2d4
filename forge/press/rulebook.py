"""A rulebook's voice: plain rules, rulings, examples and variants, each with its own look."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from forge.draw.scene import Group, Item, group, placed
from forge.draw.style import Style
from forge.draw.typeset import Span, Type, joined
from forge.geometry import Box
from forge.press.document import Block, Bullets, Heading, Panel, Paragraph

Said = str | tuple[Span, ...] | Literal[False] | None
"""A sentence's key, or sentences already said. Where it does not apply, False or None."""

_MARK = 5.4
_WIDEST_GAP = 2.6
_SHRINK = 0.25


@dataclass(frozen=True, eq=False)
class Book:
    """Each game adds what it needs to know of its setup."""

    section: ClassVar[str]
    """Of a language."""
    colours: ClassVar[str]
    """The theme's group that has a colour for each kind of box."""

    style: Style

    @property
    def values(self) -> Mapping[str, object]:
        """What any sentence may name."""
        return {}

    def plain(self, key: str, **values: object) -> str:
        return self.style.words(f"{self.section}.{key}", **{**self.values, **values})

    def say(self, *sentences: Said, **values: object) -> tuple[Span, ...]:
        """Those that apply, one after another."""
        values = {**self.values, **values}
        return joined(
            self.style.words.rich(f"{self.section}.{said}", **values) if isinstance(said, str) else said
            for said in sentences
            if said
        )

    def heading(self, chapter: str, level: int = 1) -> Heading:
        return Heading(self.plain(f"{chapter}.title"), level)

    def paragraph(self, *sentences: Said, **values: object) -> Paragraph:
        return Paragraph(self.say(*sentences, **values))

    def bullets(self, *items: Said, numbered: bool = False) -> Bullets:
        return Bullets([self.say(item) for item in items if item], numbered)

    def box(self, kind: str, title: str, *blocks: Block) -> Panel:
        return Panel(title, blocks, self.style.theme(f"{self.colours}.{kind}"))

    def rulings(self, *items: Said) -> list[Block]:
        """A box of those that apply, if any do."""
        return [self.box("ruling", self.plain("rulings"), self.bullets(*items))] if any(items) else []


def reminders(lines: Sequence[tuple[Item, tuple[Span, ...]]], box: Box, kind: Type) -> Group:
    """The text of an aid: lines that fill a box, each beside a mark that is drawn about the origin."""
    width, size = box.width - _MARK, kind.size
    while True:
        sized = Type(size, kind.colour, kind.face, size)
        heights = [sized.height(text, width) for _, text in lines]
        if (spare := box.height - sum(heights)) >= _SHRINK * len(lines) or size <= kind.least:
            break
        size -= _SHRINK
    gap, y, items = min(max(spare, 0) / len(lines), _WIDEST_GAP), box.y, list[Item]()
    for (mark, text), height in zip(lines, heights, strict=True):
        room = Box(box.x + _MARK, y + gap / 2, width, min(height, box.bottom - y - gap / 2 + 1e-9))
        items += (
            placed(mark, box.x + _MARK * 0.4, room.y + sized.height("X", width) / 2),
            sized.block(text, room, "An aid"),
        )
        y += height + gap
    return group(items)
