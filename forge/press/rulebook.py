"""A rulebook's voice: plain rules, rulings, examples and variants, each with its own look. And its aids."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from forge.draw.fonts import Face
from forge.draw.scene import SOLID, WASH, Colour, Group, Item, Path, group, placed
from forge.draw.shapes import circle, rect
from forge.draw.style import Style, Theme
from forge.draw.typeset import Span, Type, centred_text, joined
from forge.geometry import Box
from forge.paper import BLEED, CARD_HEIGHT, CARD_WIDTH
from forge.press.document import Block, Bullets, Heading, Panel, Paragraph
from forge.press.forms import EDGE, LEAST_PT

Said = str | tuple[Span, ...] | Literal[False] | None
"""A sentence's key, or sentences already said. Where it does not apply, False or None."""

Reminder = tuple[Item, tuple[Span, ...]]
"""A line of an aid, beside a mark that is drawn about the origin."""

_BAND = 9.4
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

    def heading(self, key: str, level: int = 1) -> Heading:
        return Heading(self.plain(key), level)

    def paragraph(self, *sentences: Said, **values: object) -> Paragraph:
        return Paragraph(self.say(*sentences, **values))

    def bullets(self, *items: Said, numbered: bool = False) -> Bullets:
        return Bullets([self.say(item) for item in items if item], numbered)

    def box(self, kind: str, title: str, *blocks: Block) -> Panel:
        return Panel(title, blocks, self.style.theme(f"{self.colours}.{kind}"))

    def rulings(self, *items: Said) -> list[Block]:
        """A box of those that apply, if any do."""
        return [self.box("ruling", self.plain("rulings"), self.bullets(*items))] if any(items) else []


def aid_face(title: str, lines: Sequence[Reminder], accent: Colour, shade: Colour, theme: Theme) -> Group:
    """One side of an aid the size of a card."""
    card = Box(0, 0, CARD_WIDTH, CARD_HEIGHT)
    band, text = Box(0, 0, card.width, _BAND - BLEED).inset(-BLEED), card.inset(EDGE)
    heading = Type(13, theme("common.paper"), Face.TITLE_ITALIC).line(title, EDGE + 0.5, 7.3, text.width - 1)
    below = Box(text.x, _BAND + 0.8, text.width, text.bottom - _BAND - 0.8)
    return group(
        group(Path(rect(card.inset(-BLEED)), shade), name=WASH),
        group(Path(rect(band), accent), heading),
        _reminders(lines, below, Type(9, theme("common.ink"), Face.NARROW, LEAST_PT)),
    )


def steps(lines: Iterable[Said], accent: Colour, theme: Theme) -> Iterator[Reminder]:
    """Those that apply, numbered."""
    for number, text in enumerate((line for line in lines if isinstance(line, tuple)), 1):
        figure = centred_text(str(number), (0, 0), 8, theme("common.paper"))
        yield group(Path(circle(0, 0, 1.95), accent), figure, name=SOLID), text


def _reminders(lines: Sequence[Reminder], box: Box, kind: Type) -> Group:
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
