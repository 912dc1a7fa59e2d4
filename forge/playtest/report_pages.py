"""A report, and a replayed game, as PDF."""

from collections.abc import Iterator
from functools import partial

from forge.checking import Playable
from forge.draw.charts import Bar, bar_chart, histogram
from forge.draw.numbers import Numbers
from forge.draw.style import Style
from forge.export.pdf import document_pdf
from forge.game import Replay
from forge.playtest.measures import win_rates
from forge.playtest.report import FEWEST_GAMES, Report
from forge.press.document import TEXT_WIDTH, Beside, Block, Document, Heading, Panel, Paragraph, Picture, Table
from forge.track.schema import option_text

_HALF = TEXT_WIDTH / 2 - 5
_SERIOUS, _WORTH_MENDING = 0.6, 0.35


def report_pdf(report: Report) -> bytes:
    style = report.style
    title = style.words("report.title", name=report.run.playable.setup.name)
    blocks = [Heading(title), _method(report), *_findings(report)]
    if report.run.sample.finished:
        blocks += [*_seats(report), *_length(report), *_contest(report), *report.study.blocks()]
    return document_pdf(Document(blocks, style.theme("common.accent")), title, style)


def replay_pdf(playable: Playable, replay: Replay, game: int, seed: int, style: Style) -> bytes:
    title = style.words("report.replay.title", name=playable.setup.name, game=game)
    opening = Paragraph(style.words("report.replay.method", seed=seed, fingerprint=playable.setup.fingerprint))
    blocks = [Heading(title), opening, *playable.game.lab.paths(playable.setup, replay, style)]
    return document_pdf(Document(blocks, style.theme("common.accent")), title, style)


def _method(report: Report) -> Block:
    run, words, setup = report.run, report.style.words, report.run.playable.setup
    rules = ", ".join(f"{name}: {option_text(value)}" for name, value in setup.rules.unusual().items())
    method = words.rich(
        "report.method",
        games=Numbers(words).plain(run.games, 0),
        bots=", ".join(run.bots),
        sections=", ".join(setup.sections),
        rules=rules or words("report.default_rules"),
        seed=run.seed,
        fingerprint=setup.fingerprint,
    )
    return Paragraph(method, small=True)


def _findings(report: Report) -> Iterator[Block]:
    words, theme = report.style.words, report.style.theme
    yield Heading(words("report.findings.heading"), 2)
    if report.run.sample.finished < FEWEST_GAMES:
        yield Paragraph(words("report.findings.too_few", games=FEWEST_GAMES))
    elif not report.findings:
        yield Paragraph(words("report.findings.none"))
    for number, finding in enumerate(report.findings, 1):
        level = "serious" if finding.weight >= _SERIOUS else "mend" if finding.weight >= _WORTH_MENDING else "remark"
        text = [Paragraph(finding.text), Paragraph(words.rich("report.findings.try", advice=finding.advice))]
        yield Panel(f"{number}. {words(f'report.findings.{level}')}", text, theme(f"charts.findings.{level}"))


def _seats(report: Report) -> Iterator[Block]:
    run, words, theme = report.run, report.style.words, report.style.theme
    numbers = Numbers(words)
    rates = win_rates(run)
    names = [words("report.seats.seat", seat=seat) for seat in range(1, len(rates) + 1)]
    bars = [Bar(name, *rate[:3], theme.player(i + 1)) for i, (name, rate) in enumerate(zip(names, rates, strict=True))]
    rows = [(n, bot, numbers.interval(r, percent=True)) for n, bot, r in zip(names, run.bots, rates, strict=True)]
    chart = bar_chart(bars, theme, _HALF, partial(numbers.percent, digits=0), 1 / len(rates))
    yield Heading(words("report.seats.heading"))
    text = Paragraph(words.rich("report.seats.text", gap=numbers.interval(report.figures["seat_gap"].times(100))))
    table = Table(("", words("report.seats.bot"), words("report.seats.win_rate")), rows, (2, 2, 5))
    yield Beside([Picture(chart, words("report.seats.caption"))], [text, table])


def _length(report: Report) -> Iterator[Block]:
    words, numbers = report.style.words, Numbers(report.style.words)
    chart = histogram(report.run.sample.total["lengths"].tolist(), report.style.theme, _HALF, 36)
    text = words.rich(
        "report.length.text",
        rounds=numbers.interval(report.figures["rounds"]),
        minutes=numbers.interval(report.figures["minutes"]),
        seconds=report.run.playable.game.seconds_per_turn,
        stalled=numbers.interval(report.figures["stalled"], 2, percent=True),
    )
    yield Heading(words("report.length.heading"))
    yield Beside([Picture(chart, words("report.length.caption"))], [Paragraph(text)])


def _contest(report: Report) -> Iterator[Block]:
    if not report.rungs:
        return
    words, numbers = report.style.words, Numbers(report.style.words)
    rows = [
        (words(f"report.drama.{name}"), numbers.interval(report.figures[name], digits, percent))
        for name, digits, percent in (("lead_changes", 2, False), ("settled", 1, True), ("comebacks", 1, True))
    ]
    yield Heading(words("report.drama.heading"))
    yield Table((words("report.drama.measure"), words("report.drama.figure")), rows, (5, 2))
    names = [words("report.skill.rung", bot=rung.bot, field=rung.field) for rung in report.rungs]
    pairs = list(zip(names, (rung.win_rate for rung in report.rungs), strict=True))
    bars = [Bar(name, *rate[:3]) for name, rate in pairs]
    chart = bar_chart(bars, report.style.theme, _HALF, partial(numbers.percent, digits=0), 1 / len(report.run.bots))
    rates = [(name, numbers.interval(rate, percent=True)) for name, rate in pairs]
    yield Heading(words("report.skill.heading"))
    table = Table(("", words("report.seats.win_rate")), rates, (4, 5))
    yield Beside([Picture(chart, words("report.seats.caption"))], [Paragraph(words("report.skill.text")), table])
