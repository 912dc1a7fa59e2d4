"""A report, and a replayed game, as PDF."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from forge.checking import Playable
from forge.draw.charts import Bar, KeyFigure, Scale, banner, bar_chart, histogram, tile_row
from forge.draw.numbers import Numbers
from forge.draw.previews import printable
from forge.draw.scene import Colour, Figure
from forge.draw.style import Style
from forge.draw.typeset import Rich
from forge.export.pdf import document_pdf
from forge.game import Json, Whereabouts
from forge.playtest.measures import FAIR_GAP, win_rates
from forge.playtest.report import Decisions, Report
from forge.press.document import TEXT_WIDTH, Beside, Block, Document, Heading, Panel, Paragraph, Picture, Table
from forge.track.schema import option_text

_HALF = TEXT_WIDTH / 2 - 3
_SERIOUS, _WORTH_MENDING = 0.6, 0.35
_VERDICT_LEVELS = {"fair": "none", "fair-but": "mend", "unfair": "serious", "stalls": "serious"}


def report_pdf(report: Report) -> bytes:
    style, pages = report.style, _Opening(report)
    title = style.words("report.title", name=report.run.playable.setup.name)
    blocks = [Heading(title), *pages.verdict(), pages.method(), *pages.findings()]
    if report.run.sample.finished:
        blocks.append(Beside([*pages.seats()], [*pages.length()]))
        blocks += [Beside([*pages.drama()], [*pages.skill(report.decisions)])] if report.decisions else []
        blocks += report.study.blocks()
    return document_pdf(Document(blocks, style.theme("common.accent")), title, style)


def replay_pdf(playable: Playable, replay: Json, game: int, seed: int, style: Style) -> bytes:
    title = style.words("report.replay.title", name=playable.setup.name, game=game)
    opening = Paragraph(style.words("report.replay.method", seed=seed, fingerprint=playable.setup.fingerprint))
    blocks = [Heading(title), opening, *playable.game.lab.paths(playable.setup, replay, style)]
    return document_pdf(Document(blocks, style.theme("common.accent")), title, style)


def lost_pdf(playable: Playable, lost: Mapping[Whereabouts, int], games: int, style: Style) -> bytes:
    setup, wayfinding = playable.setup, playable.game.wayfinding
    title = style.words("report.lost.title", name=setup.name)
    opening = Paragraph(style.words("report.lost.method", count=games, fingerprint=setup.fingerprint))
    blocks = [Heading(title), opening, *(wayfinding.pages(setup, lost, style) if wayfinding else ())]
    return document_pdf(Document(blocks, style.theme("common.accent")), title, style)


def _level(weight: float) -> str:
    return "serious" if weight >= _SERIOUS else "mend" if weight >= _WORTH_MENDING else "remark"


class _Opening:
    """What the report of any game begins with."""

    def __init__(self, report: Report) -> None:
        self.report, self.run, self.figures = report, report.run, report.figures
        style = report.style.quoting(self.run.playable.track.file.graph.translations)
        self.words, self.theme, self.numbers = style.words, style.theme, Numbers(style.words)
        self.share = partial(self.numbers.rounded, most=0, percent=True)
        self.fair = 1 / len(self.run.bots)

    def verdict(self) -> Iterator[Block]:
        verdict = self.report.verdict
        colour = self.theme(f"charts.findings.{_VERDICT_LEVELS.get(verdict.code, 'remark')}")
        yield Picture(banner(verdict.headline, verdict.text, colour, self.theme, TEXT_WIDTH))
        if verdict.command:
            yield Paragraph(self.words.rich("report.verdict.run", command=printable(verdict.command)))
        if self.run.sample.finished:
            yield Picture(tile_row([*self._tiles()], self.theme, TEXT_WIDTH))

    def _tiles(self) -> Iterator[KeyFigure]:
        def tile(key: str, figure: str, *codes: str, **values: object) -> KeyFigure:
            title, text = self.words(f"report.{key}.heading"), self.words(f"report.{key}.tile", **values)
            return KeyFigure(title, figure, text, self._colour(codes))

        rounded, figures = self.numbers.rounded, self.figures
        if len(self.run.bots) > 1:
            yield tile("seats", rounded(figures["seat_gap"].times(100), 0), "unfair-seats", bound=round(100 * FAIR_GAP))
        yield tile("length", rounded(figures["minutes"], 0), "too-long", "too-short", players=len(self.run.bots))
        if self.report.decisions:
            rung, fair = self.report.decisions.rung, self.numbers.percent(self.fair, 0)
            yield tile("drama", rounded(figures["lead_changes"], 1), "few-lead-changes")
            yield tile("skill", self.share(rung.win_rate), bot=rung.bot, field=rung.field, fair=fair)

    def _colour(self, codes: Sequence[str]) -> Colour:
        """That of a finding about the figure."""
        weights = [finding.weight for finding in self.report.findings if finding.code in codes]
        return self.theme(f"charts.findings.{_level(weights[0])}" if weights else "common.ink")

    def method(self) -> Block:
        run, words, setup = self.run, self.words, self.run.playable.setup
        rules = ", ".join(f"{name}: {option_text(value)}" for name, value in setup.rules.unusual().items())
        method = words.rich(
            "report.method",
            games=self.numbers.plain(run.games, 0),
            bots=words.listed(run.bots[:1] if len(set(run.bots)) == 1 else run.bots),
            sections=words.listed(map(words.own, setup.sections)),
            rules=rules or words("report.default_rules"),
            seed=run.seed,
            fingerprint=setup.fingerprint,
        )
        return Paragraph(method, small=True)

    def findings(self) -> Iterator[Block]:
        words = self.words
        if self.report.findings:
            yield Heading(words("report.findings.heading"))
        for number, finding in enumerate(self.report.findings, 1):
            level, advice = _level(finding.weight), words.rich("report.findings.try", advice=printable(finding.advice))
            title, colour = f"{number}. {words(f'report.findings.{level}')}", self.theme(f"charts.findings.{level}")
            yield Panel(title, [Paragraph(finding.text), Paragraph(advice, small=True)], colour)

    def _win_rates(self, bars: Sequence[Bar], caption: str) -> Block:
        chart = bar_chart(bars, self.theme, _HALF, partial(self.numbers.percent, digits=0), self.fair)
        return Picture(chart, self.words(caption))

    def seats(self) -> Iterator[Block]:
        def name(seat: int) -> str:
            bot = f", {self.run.bots[seat - 1]}" if len(set(self.run.bots)) > 1 else ""
            return self.words("report.seats.seat", seat=seat) + bot

        rates = enumerate(win_rates(self.run), 1)
        bars = [Bar(name(seat), rate, self.share(rate), self.theme.player(seat)) for seat, rate in rates]
        yield Heading(self.words("report.seats.heading"))
        yield self._win_rates(bars, "report.seats.caption")

    def length(self) -> Iterator[Block]:
        rounds, seconds = self.numbers.rounded(self.figures["rounds"], 0), self.run.playable.game.seconds_per_turn
        chart = histogram(self.run.sample.total["lengths"].tolist(), self.theme, _HALF, 29.4)
        yield Heading(self.words("report.length.heading"))
        yield Picture(chart, self.words("report.length.chart", rounds=rounds, seconds=seconds))

    def drama(self) -> Iterator[Block]:
        words, figures, scale = self.words, self.figures, Scale([(1,)], 20, self.theme)
        rows: list[Sequence[Rich | Figure]] = [
            (words(f"report.drama.{name}"), scale.gauge(figures[name]), self.share(figures[name]))
            for name in ("settled", "comebacks")
        ]
        yield Heading(words("report.drama.heading"))
        yield Paragraph(words.rich("report.drama.text", changes=self.numbers.rounded(figures["lead_changes"], 1)))
        yield Table(("", "", ""), rows, (52, 22, 12))

    def skill(self, decisions: Decisions) -> Iterator[Block]:
        words = self.words
        bars = [
            Bar(words("report.skill.rung", bot=bot, field=field), rate, self.share(rate))
            for bot, field, rate in self.report.rungs
        ]
        yield Heading(words("report.skill.heading"))
        yield Paragraph(decisions.text)
        yield self._win_rates(bars, "report.skill.text")
