"""What the rulebook knows of its rally."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from forge.draw.typeset import Span, spans
from forge.games.rally.printing.options import option_sentence
from forge.games.rally.printing.roadbook.row import NARROWEST, RoadbookRow
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import RallyOptions
from forge.press.document import Block, Panel
from forge.press.rulebook import Book

_ROW_HEIGHT = 26.0


@dataclass(frozen=True, eq=False)
class RallyBook(Book):
    section = "rally_rules"
    colours = "rally_paper"

    rally: Rally

    @property
    def values(self) -> Mapping[str, object]:
        return {"cap": self.style.words("rally_roadbook.cap")}

    @property
    def rules(self) -> RallyOptions:
        return self.rally.rules

    @cached_property
    def rows(self) -> list[RoadbookRow]:
        """The first stage's entries, at their size in a compact roadbook."""
        stage = self.rally.stages[0]
        return [
            RoadbookRow(self.rally, stage, at, self.style, NARROWEST, _ROW_HEIGHT) for at in range(len(stage.entries))
        ]

    def unusual(self, option: str) -> bool:
        return option in self.rules.unusual()

    def option(self, name: str) -> tuple[Span, ...]:
        """What the option says in this kit, with a star if the standard game is otherwise."""
        star = (Span("rally_option", "icon"), Span("\N{NO-BREAK SPACE}")) * self.unusual(name)
        return *star, *spans(option_sentence(name, getattr(self.rules, name), self.style.words))

    def example(self, chapter: str, *blocks: Block) -> Panel:
        return self.box("example", self.plain(f"{chapter}.title"), *blocks)
