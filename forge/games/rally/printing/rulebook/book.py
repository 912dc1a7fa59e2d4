"""The rulebook's voice: plain rules, rulings and examples, each with its own look."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from forge.draw import typeset
from forge.draw.style import Style
from forge.draw.typeset import Rich, Span, spans
from forge.games.rally.printing.options import option_sentence
from forge.games.rally.printing.roadbook.row import NARROWEST, Row
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import RallyOptions
from forge.press.document import Block, Bullets, Heading, Panel, Paragraph

_ROW_HEIGHT = 30.0

Said = Rich | None | bool
"""A sentence or, where it does not apply, None or False."""


@dataclass(frozen=True)
class Book:
    rally: Rally
    style: Style

    @property
    def rules(self) -> RallyOptions:
        return self.rally.rules

    @cached_property
    def rows(self) -> list[Row]:
        """The first stage's entries, at their size in a compact roadbook."""
        stage = self.rally.stages[0]
        return [
            Row(self.rally, stage, index, self.style, NARROWEST, _ROW_HEIGHT) for index in range(len(stage.entries))
        ]

    def plain(self, key: str, **values: object) -> str:
        return self.style.words(f"rally_rules.{key}", **values)

    def say(self, key: str, **values: object) -> tuple[Span, ...]:
        return self.style.words.rich(f"rally_rules.{key}", cap=self.style.words("rally_roadbook.cap"), **values)

    def heading(self, chapter: str, level: int = 1) -> Heading:
        return Heading(self.plain(f"{chapter}.title"), level)

    def paragraph(self, key: str, **values: object) -> Paragraph:
        return Paragraph(self.say(key, **values))

    def unusual(self, option: str) -> bool:
        return option in self.rules.unusual()

    def option(self, name: str) -> Rich:
        """What the option says in this kit, with a star if the standard game is otherwise."""
        star = (Span("rally_option", "icon"), Span("\N{NO-BREAK SPACE}")) * self.unusual(name)
        return *star, *spans(option_sentence(name, getattr(self.rules, name), self.style.words))

    def rulings(self, *items: Said) -> Panel:
        return Panel(self.plain("rulings"), [listed(*items)], self.style.theme("rally_paper.ruling"))

    def example(self, chapter: str, blocks: Sequence[Block]) -> Panel:
        return Panel(self.plain(f"{chapter}.title"), blocks, self.style.theme("rally_paper.example"))


def joined(*sentences: Said) -> tuple[Span, ...]:
    """Those that apply, as one paragraph."""
    return typeset.joined(_applying(sentences))


def listed(*items: Said, numbered: bool = False) -> Bullets:
    return Bullets(_applying(items), numbered)


def _applying(sentences: Sequence[Said]) -> list[Rich]:
    return [sentence for sentence in sentences if sentence and sentence is not True]
