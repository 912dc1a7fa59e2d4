"""The rally's chapters of the report: the whole board, and then a page for each stage."""

from collections.abc import Iterator, Sequence

from forge.draw.charts import Scale
from forge.draw.numbers import Numbers
from forge.draw.scene import Figure
from forge.draw.style import Style
from forge.draw.typeset import Rich
from forge.games.rally.lab.figures import RallyFigures, StageFigures
from forge.games.rally.lab.findings import most_opener_wins
from forge.games.rally.lab.maps import heat_maps, rally_map
from forge.games.rally.lab.naming import PlaceNames
from forge.games.rally.lab.profile import profile
from forge.games.rally.printing.board.stage_signs import stage_colour
from forge.paper import PAPERS
from forge.press.document import Beside, Block, Heading, NewPage, Paragraph, Picture, Table

_MOST_ROADS = 8
_MOST_CPS = 6
"""In a stage's table, so that it keeps to its page. The profile shows all."""
_BESIDE_MAPS_MM, _CP_MM = 144.0, 5.7
"""The height of a stage's page that its margins, profile and captions take, and that of a CP's row."""


def report_blocks(figures: RallyFigures, style: Style) -> Iterator[Block]:
    """The board's map is over a third of a page high, so the page that it ends is never nearly empty."""
    yield from _overview(figures, style)
    yield Heading(style.words("rally_lab.roads.board"))
    yield _board(figures, style)
    for stage in figures.stages:
        yield NewPage()
        yield Heading(style.words("rally_lab.stage", number=stage.stage.number, name=style.words.own(stage.stage.name)))
        yield Picture(profile(stage, style), style.words.rich("rally_lab.profile"))
        yield from _cps(stage, style)
        yield from _maps(stage, style)


def _overview(figures: RallyFigures, style: Style) -> Iterator[Block]:
    words, numbers, players = style.words, Numbers(style.words), figures.rally.players
    header = [words(f"rally_lab.stages.{column}") for column in ("stage", "steps", "rounds", "chips", "opener")]
    scale = Scale([(1,)], 48, style.theme, most_opener_wins(players) * (players > 1))
    rows: list[Sequence[Rich | Figure]] = [
        (
            f"{s.stage.number} · {words.own(s.stage.name)}",
            str(s.stage.length),
            numbers.rounded(s.rounds, 0),
            numbers.rounded(s.chips, 1),
            scale.gauge(s.opener_wins, stage_colour(s.stage, style.theme)),
            numbers.rounded(s.opener_wins, 0, percent=True),
        )
        for s in figures.stages
    ]
    yield Heading(words("rally_lab.stages.heading"))
    yield Table([*header, ""], rows, (44, 16, 20, 24, 52, 22))
    if players > 1:
        yield Paragraph(words("rally_lab.stages.note", share=numbers.percent(scale.mark, 0)), small=True)


def _board(figures: RallyFigures, style: Style) -> Block:
    words, idle = style.words, figures.never_driven
    roads = PlaceNames(figures.rally.layout, words).roads(idle, _MOST_ROADS)
    caption = (
        words.rich("rally_lab.roads.dashed", count=len(idle), roads=roads) if idle else words("rally_lab.roads.none")
    )
    return Picture(rally_map(figures.rally, idle, style), caption)


def _maps(figures: StageFigures, style: Style) -> Iterator[Block]:
    """They take the rest of the page."""
    words, pictures = style.words, []
    room = min(style.paper.height, PAPERS["a4"].height) - _BESIDE_MAPS_MM - _CP_MM * len(figures.cps[:_MOST_CPS])
    for name, figure in heat_maps(figures.rally.layout, figures.stage, figures.heat, style, room / 2).items():
        heat, caption = figures.heat[name], words.rich(f"rally_lab.heat.{name}")
        if heat:
            dot = figures.hottest(name)
            place, most = PlaceNames(figures.rally.layout, words).dot(dot), Numbers(words).rounded(heat[dot], 1)
            caption += words.rich("rally_lab.heat.hottest", place=place, figure=most)
        pictures.append(Picture(figure, caption))
    yield Beside(pictures[:1], pictures[1:2])
    yield Beside(pictures[2:3], pictures[3:])


def _cps(figures: StageFigures, style: Style) -> Iterator[Block]:
    """The dearest, in the order of the route."""
    words, rounded, each = style.words, Numbers(style.words).rounded, 1 / figures.rally.players
    places, dearest = PlaceNames(figures.rally.layout, words), sorted(figures.cps, key=lambda cp: -cp.turns_lost.value)
    rows = [
        (
            f"{number} · {places.dot(cp.dot)}",
            rounded(cp.waiting.times(each), 1),
            rounded(cp.queueing.times(each), 1),
            rounded(cp.lost.times(each).within(0, 1), 0, percent=True),
        )
        for number, cp in enumerate(figures.cps, 1)
        if cp in dearest[:_MOST_CPS]
    ]
    if rows:
        header = [words(f"rally_lab.cps.{column}") for column in ("cp", "for_roll", "in_queue", "lost_by")]
        yield Table(header, rows, (5, 4, 4, 4))
