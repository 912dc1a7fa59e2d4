"""Smash's chapters of a report."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeVar

from forge.draw.charts import Bar, bar_chart, heat_colour, heat_legend
from forge.draw.numbers import Numbers
from forge.draw.scene import SOLID, Figure, Item, Path, group, placed
from forge.draw.shapes import circle
from forge.draw.style import Style
from forge.games.smash.lab.evidence import Evidence, Heat
from forge.games.smash.lab.names import Names
from forge.games.smash.printing.circuit_map import CircuitMap, circuit_map, heading_at
from forge.games.smash.printing.motifs import centred
from forge.games.smash.track.plan import ROAD_MM
from forge.geometry import toward
from forge.press.document import TEXT_WIDTH, Beside, Block, Heading, Paragraph, Picture, Table

T = TypeVar("T")

_MAP_SHARE = 0.6
_MAP_MM = TEXT_WIDTH * _MAP_SHARE - 4
_MAP_HEIGHT = 80
_TAGS = "ABCDEF"
"""For the hottest spaces."""
_TAG_MM = 1.9
_MOST_ROWS = 30
"""Of a chart or a table. The JSON has all."""


def pages(evidence: Evidence, style: Style) -> list[Block]:
    chapters = _Chapters(evidence, style)
    return [*chapters.breakdowns(), *chapters.mines(), *chapters.shortcuts(), *chapters.cards(), *chapters.vehicles()]


def _ends(ranked: Sequence[T]) -> Sequence[T]:
    half = _MOST_ROWS // 2
    return ranked if len(ranked) <= _MOST_ROWS else [*ranked[:half], *ranked[-half:]]


def _falling(value: float) -> float:
    """A sort key. What is unknown stands in the middle."""
    return -value if math.isfinite(value) else 0


class _Chapters:
    def __init__(self, evidence: Evidence, style: Style) -> None:
        self.evidence, self.style, self.circuit = evidence, style, evidence.race.circuit
        self.numbers, self.names = Numbers(style.words), Names(self.circuit, style.words)
        self.share = partial(self.numbers.interval, percent=True)

    def _word(self, key: str) -> str:
        return self.style.words(f"smash_lab.{key}")

    def _text(self, key: str, **values: object) -> Paragraph:
        return Paragraph(self.style.words.rich(f"smash_lab.{key}", **values))

    def _left_out(self, rows: Sequence[object]) -> Iterator[Block]:
        if len(rows) > _MOST_ROWS:
            yield self._text("ends", shown=_MOST_ROWS, all=len(rows))

    def _heat(self, chapter: str, heat: Heat, text: Paragraph) -> Iterator[Block]:
        """The map, with its hottest spaces beside it."""
        theme, hottest = self.style.theme, heat.hottest()
        yield Heading(self._word(f"{chapter}.heading"))
        if not hottest:
            yield self._text(f"{chapter}.none")
            return
        most = heat.spaces[hottest[0]].value
        fills = {index: heat_colour(heat.spaces[index].value / most, theme) for index in hottest}
        laid = circuit_map(self.circuit, self.style, _MAP_MM, _MAP_HEIGHT, fills)
        drawn, tagged = laid.figure, list(zip(_TAGS, hottest, strict=False))
        legend = heat_legend("0", self.numbers.plain(most, 2), theme)
        width = max(drawn.width, legend.width)
        tags = [self._tag(laid, tag, index) for tag, index in tagged]
        art = group(drawn.art, tags, placed(legend.art, (width - legend.width) / 2, drawn.height + 2))
        picture = Picture(Figure(art, width, drawn.height + 2 + legend.height), self._word(f"{chapter}.caption"))
        rows = [(tag, self.names.space(n), self.numbers.interval(heat.spaces[n], 2)) for tag, n in tagged]
        table = Table(("", self._word("space"), self._word("per_race")), rows, (1, 5, 9))
        yield Beside([picture], [text, table], _MAP_SHARE)

    def _tag(self, laid: CircuitMap, tag: str, index: int) -> Item:
        """At the roadside, on the side with more room."""
        theme, heading = self.style.theme, heading_at(self.circuit, index)
        sides = (toward(laid.spots[index], heading + side, ROAD_MM * laid.scale / 2 + _TAG_MM) for side in (90, -90))
        spot = max(sides, key=lambda side: sorted(math.dist(side, other) for other in laid.spots)[1:2])
        disc = Path(circle(*spot, _TAG_MM), theme("common.ink"))
        return group(disc, centred(tag, *spot, 7, theme("common.paper")), name=SOLID)

    def breakdowns(self) -> Iterator[Block]:
        heat = self.evidence.breakdowns
        times, share = self.numbers.interval(heat.total), self.share(self.evidence.lost_turns)
        return self._heat("breakdowns", heat, self._text("breakdowns.text", times=times, share=share))

    def mines(self) -> Iterator[Block]:
        heat = self.evidence.mines
        return self._heat("mines", heat, self._text("mines.text", times=self.numbers.interval(heat.total)))

    def shortcuts(self) -> Iterator[Block]:
        uses = sorted(self.evidence.shortcuts, key=lambda use: _falling(use.share.value))
        if not uses:
            return
        rows = [
            (
                " – ".join(map(self.names.space, (shortcut.fork, shortcut.spaces[0], shortcut.rejoins))),
                self.numbers.plain(shortcut.saves, 0),
                self.share(share),
                self.numbers.interval(per_race, 2),
            )
            for shortcut, per_race, share in _ends(uses)
        ]
        yield Heading(self._word("shortcuts.heading"))
        header = [self._word(key) for key in ("shortcuts.way", "shortcuts.saves", "shortcuts.share", "per_race")]
        yield Table(header, rows, (5, 2.4, 4.6, 3.6))
        yield from self._left_out(uses)

    def cards(self) -> Iterator[Block]:
        uses = sorted(self.evidence.cards, key=lambda use: _falling(use.worth.value))
        if not uses:
            return
        shown, numbers = _ends(uses), self.numbers
        bars = [Bar(self.names.card(use.card), *use.worth.times(100)[:3]) for use in shown]
        yield Heading(self._word("cards.heading"))
        if any(math.isfinite(bar.value) for bar in bars):
            chart = bar_chart(bars, self.style.theme, _MAP_MM, partial(numbers.plain, signed=True))
            yield Beside([Picture(chart, self._word("cards.caption"))], [self._text("cards.text")], _MAP_SHARE)
        rows = [
            (
                f"{use.card.count} × {bar.label}",
                numbers.interval(use.plays),
                self.share(use.played),
                self.share(use.dies),
                numbers.interval(bar[1:4], signed=True),
            )
            for use, bar in zip(shown, bars, strict=True)
        ]
        header = [self._word(f"cards.{key}") for key in ("card", "plays", "played", "dies", "worth")]
        yield Table(header, rows, (3.6, 3, 4.1, 4.1, 3.2))
        yield Paragraph(self._word("cards.note"), small=True)
        yield from self._left_out(uses)

    def vehicles(self) -> Iterator[Block]:
        evidence, numbers = self.evidence, self.numbers
        if len(evidence.vehicles) < 2 or evidence.race.players < 2:
            return
        shown = _ends(sorted(evidence.vehicles, key=lambda found: _falling(found.win_rate.value - evidence.fair_share)))
        bars = [Bar(self.names.vehicle(vehicle), *rate[:3]) for vehicle, rate in shown]
        rows = [(self.names.vehicle(vehicle), str(vehicle.armour), self.share(rate)) for vehicle, rate in shown]
        percent = partial(numbers.percent, digits=0)
        chart = bar_chart(bars, self.style.theme, TEXT_WIDTH * 0.45 - 3, percent, evidence.fair_share)
        header = (
            self._word("vehicles.vehicle"),
            self._word("vehicles.armour"),
            self.style.words("report.seats.win_rate"),
        )
        yield Heading(self._word("vehicles.heading"))
        yield self._text("vehicles.text", gap=numbers.interval(evidence.vehicle_gap.times(100)))
        picture = Picture(chart, self.style.words("report.seats.caption"))
        yield Beside([picture], [Table(header, rows, (3, 2.2, 5))], 0.45)
        yield from self._left_out(evidence.vehicles)
