"""Smash's chapters of a report."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeVar

from forge.draw.charts import Bar, Scale, bar_chart, heat_colour, heat_legend
from forge.draw.numbers import Numbers
from forge.draw.scene import SOLID, Figure, Item, Path, group, placed
from forge.draw.shapes import circle
from forge.draw.style import Style
from forge.draw.typeset import Rich
from forge.games.smash.lab.evidence import EVEN_GAP, Evidence, Heat
from forge.games.smash.lab.names import Names
from forge.games.smash.printing.circuit_map import CircuitMap, circuit_map, heading_at
from forge.games.smash.printing.motifs import centred
from forge.games.smash.track.plan import ROAD_MM
from forge.geometry import toward
from forge.press.document import TEXT_WIDTH, Beside, Block, Heading, Paragraph, Picture, Table

T = TypeVar("T")
Row = Sequence[Rich | Figure]

_HALF = TEXT_WIDTH / 2 - 3
_TAGS = "ABCDEF"
"""For the hottest spaces."""
_TAG_MM = 1.9
_MOST_ROWS = 30
"""Of a chart or a table. The JSON has all."""
_MOST_CARDS = 80
"""Their table may run over pages, since a designer looks for each card of an expansion."""


def pages(evidence: Evidence, style: Style) -> list[Block]:
    """The maps come last. They stay together and fill a third of a page, so the last page is never nearly empty."""
    chapters = _Chapters(evidence, style)
    maps = Beside([*chapters.breakdowns()], [*chapters.mines()])
    return [*chapters.vehicles(), *chapters.cards(), *chapters.shortcuts(), maps]


def _ends(ranked: Sequence[T], most: int = _MOST_ROWS) -> Sequence[T]:
    return ranked if len(ranked) <= most else [*ranked[: most // 2], *ranked[-most // 2 :]]


def _falling(value: float) -> float:
    """A sort key. What is unknown stands in the middle."""
    return -value if math.isfinite(value) else 0


class _Chapters:
    def __init__(self, evidence: Evidence, style: Style) -> None:
        self.evidence, self.style, self.circuit = evidence, style, evidence.race.circuit
        self.numbers, self.names = Numbers(style.words), Names(self.circuit, style.words)
        self.share = partial(self.numbers.rounded, most=0, percent=True)

    def _word(self, key: str) -> str:
        return self.style.words(f"smash_lab.{key}")

    def _text(self, key: str, **values: object) -> Paragraph:
        return Paragraph(self.style.words.rich(f"smash_lab.{key}", **values))

    def _left_out(self, rows: Sequence[object], most: int = _MOST_ROWS) -> Iterator[Block]:
        if len(rows) > most:
            yield self._text("ends", shown=most, all=len(rows))

    def _heat(self, chapter: str, heat: Heat, text: Paragraph) -> Iterator[Block]:
        """The map, with its hottest spaces below it."""
        theme, hottest = self.style.theme, heat.hottest()
        most = max(found.value for found in heat.spaces)
        fills = {index: heat_colour(heat.spaces[index].value / most, theme) for index in hottest}
        laid = circuit_map(self.circuit, self.style, _HALF - 4, _HALF - 4, fills)
        drawn, tagged = laid.figure, list(zip(_TAGS, hottest, strict=False))
        legend = heat_legend("0", self.numbers.plain(most, 1 if most >= 1 else 2), theme)
        art = group(drawn.art, [self._tag(laid, tag, index) for tag, index in tagged])
        top = (_HALF - drawn.height) / 2
        art = group(placed(art, (_HALF - drawn.width) / 2, top), placed(legend.art, (_HALF - legend.width) / 2, _HALF))
        yield Heading(self._word(f"{chapter}.heading"))
        yield text if hottest else self._text(f"{chapter}.none")
        yield Picture(Figure(art, _HALF, _HALF + legend.height), self._word(f"{chapter}.caption"))
        if rows := [(tag, self.names.space(n), self.numbers.rounded(heat.spaces[n])) for tag, n in tagged]:
            yield Table(("", self._word("space"), self._word("per_race")), rows, (1, 8, 5))

    def _tag(self, laid: CircuitMap, tag: str, index: int) -> Item:
        """At the roadside, on the side with more room."""
        theme, heading = self.style.theme, heading_at(self.circuit, index)
        sides = (toward(laid.spots[index], heading + side, ROAD_MM * laid.scale / 2 + _TAG_MM) for side in (90, -90))
        spot = max(sides, key=lambda side: sorted(math.dist(side, other) for other in laid.spots)[1:2])
        disc = Path(circle(*spot, _TAG_MM), theme("common.ink"))
        return group(disc, centred(tag, *spot, 7, theme("common.paper")), name=SOLID)

    def breakdowns(self) -> Iterator[Block]:
        heat = self.evidence.breakdowns
        times, share = self.numbers.rounded(heat.total, 1), self.share(self.evidence.lost_turns)
        return self._heat("breakdowns", heat, self._text("breakdowns.text", times=times, share=share))

    def mines(self) -> Iterator[Block]:
        heat = self.evidence.mines
        return self._heat("mines", heat, self._text("mines.text", times=self.numbers.rounded(heat.total, 1)))

    def shortcuts(self) -> Iterator[Block]:
        uses = sorted(self.evidence.shortcuts, key=lambda use: _falling(use.share.value))
        if not uses:
            return
        scale = Scale([(1,)], 44, self.style.theme)
        rows: list[Row] = [
            (
                self.names.space(shortcut.fork),
                self.numbers.plain(shortcut.saves, 0),
                self.numbers.rounded(per_race, 1),
                scale.gauge(share),
                self.share(share),
            )
            for shortcut, per_race, share in _ends(uses)
        ]
        yield Heading(self._word("shortcuts.heading"))
        header = [self._word(key) for key in ("shortcuts.fork", "shortcuts.saves", "per_race", "shortcuts.share")]
        yield Table([*header, ""], rows, (48, 28, 28, 50, 24))
        yield from self._left_out(uses)

    def cards(self) -> Iterator[Block]:
        uses = sorted(self.evidence.cards, key=lambda use: _falling(use.lead.value))
        if not uses:
            return
        shown, rounded = _ends(uses, _MOST_CARDS), self.numbers.rounded
        scale = Scale((use.lead for use in shown), 44, self.style.theme)
        rows: list[Row] = [
            (
                f"{use.card.count} × {self.names.card(use.card)}",
                scale.gauge(use.lead),
                rounded(use.lead, 1, signed=True),
                rounded(use.worth.times(100), 1, signed=True),
                rounded(use.plays, 1),
                self.share(use.dies),
            )
            for use in shown
        ]
        card, lead, *others = (self._word(f"cards.{key}") for key in ("card", "lead", "wins", "plays", "dies"))
        yield Heading(self._word("cards.heading"))
        yield self._text("cards.method")
        yield Table([card, lead, "", *others], rows, (44, 48, 16, 23, 23, 24))
        yield Paragraph(self._word("cards.note"), small=True)
        if unplayed := [self.names.card(use.card) for use in shown if use.card.unplayed]:
            yield self._text("cards.unplayed", cards=self.style.words.listed(unplayed))
        yield from self._left_out(uses, _MOST_CARDS)

    def vehicles(self) -> Iterator[Block]:
        evidence, numbers = self.evidence, self.numbers
        if len(evidence.vehicles) < 2 or evidence.race.players < 2:
            return
        shown = _ends(sorted(evidence.vehicles, key=lambda found: _falling(found.win_rate.value - evidence.fair_share)))
        bars = [Bar(self.names.vehicle(vehicle), rate, self.share(rate)) for vehicle, rate in shown]
        percent = partial(numbers.percent, digits=0)
        chart = bar_chart(bars, self.style.theme, TEXT_WIDTH * 0.66 - 3, percent, evidence.fair_share)
        bound = numbers.plain(100 * EVEN_GAP * evidence.fair_share, 1)
        text = self._text("vehicles.text", gap=numbers.rounded(evidence.vehicle_gap.times(100), 1), bound=bound)
        yield Heading(self._word("vehicles.heading"))
        yield Beside([Picture(chart, self.style.words("report.seats.caption"))], [text], 0.66)
        yield from self._left_out(evidence.vehicles)
