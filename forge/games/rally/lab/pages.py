"""The rally's chapters of the report."""

from collections.abc import Iterator

from forge.draw.numbers import Numbers
from forge.draw.scene import Figure
from forge.draw.style import Style
from forge.draw.typeset import Rich, Span
from forge.games.rally.lab.figures import RallyFigures, StageFigures
from forge.games.rally.lab.maps import heat_maps, roads_map
from forge.games.rally.lab.naming import Places
from forge.press.document import Beside, Block, Heading, NewPage, Paragraph, Picture, Table

_HAZARDS_ABREAST = 6
"""More than these are set in two columns."""
_NOTABLE_TURNS = 0.1
_MOST_ROADS = 40


def report_blocks(figures: RallyFigures, style: Style) -> Iterator[Block]:
    yield from _overview(figures, style)
    yield from _roads(figures, style)
    for stage in figures.stages:
        yield NewPage()
        yield Heading(style.words("rally_lab.stage", number=stage.stage.number, name=stage.stage.name))
        yield from _maps(stage, style)
        yield from _cps(stage, style)
        yield from _hazards(stage, style)
        if stage.never_driven:
            roads = Places(figures.rally.layout, style.words).roads(stage.never_driven, _MOST_ROADS)
            yield Paragraph(style.words.rich("rally_lab.roads.of_stage", roads=roads), small=True)


def _overview(figures: RallyFigures, style: Style) -> Iterator[Block]:
    words, interval = style.words, Numbers(style.words).interval
    header = [words(f"rally_lab.stages.{column}") for column in ("stage", "steps", "rounds", "chips", "opener")]
    rows = [
        [s.stage.name, str(s.stage.length), interval(s.rounds), interval(s.chips, 2), interval(s.opener_wins, 1, True)]
        for s in figures.stages
    ]
    yield Heading(words("rally_lab.stages.heading"))
    yield Table(header, rows, (4, 2, 4.5, 4.5, 6))


def _roads(figures: RallyFigures, style: Style) -> Iterator[Block]:
    words, idle = style.words, figures.never_driven
    yield Heading(words("rally_lab.roads.heading"))
    if not idle:
        yield Paragraph(words("rally_lab.roads.none"))
        return
    bound = Numbers(words).percent(figures.never.high, 2)
    text = words.rich(
        "rally_lab.roads.text",
        count=len(idle),
        roads=Places(figures.rally.layout, words).roads(idle, _MOST_ROADS),
        bound=bound,
    )
    yield Beside([Picture(roads_map(figures.rally.layout, idle, style))], [Paragraph(text)])


def _maps(figures: StageFigures, style: Style) -> Iterator[Block]:
    words, pictures = style.words, []
    for name, figure in heat_maps(figures.rally.layout, figures.stage, figures.heat, style).items():
        heat, caption = figures.heat[name], words.rich(f"rally_lab.heat.{name}")
        if heat:
            dot = figures.hottest(name)
            most = Numbers(words).interval(heat[dot], 2)
            caption += words.rich(
                "rally_lab.heat.hottest", place=Places(figures.rally.layout, words).dot(dot), figure=most
            )
        pictures.append(Picture(figure, caption))
    yield Beside(pictures[:1], pictures[1:2])
    yield Beside(pictures[2:3], pictures[3:])


def _cps(figures: StageFigures, style: Style) -> Iterator[Block]:
    words, interval = style.words, Numbers(style.words).interval
    header = [words(f"rally_lab.cps.{column}") for column in ("cp", "waiting", "queueing", "lost")]
    rows = [
        [Places(figures.rally.layout, words).dot(cp.dot), *(interval(e, 2) for e in (cp.waiting, cp.queueing, cp.lost))]
        for cp in figures.cps
    ]
    if rows:
        yield Table(header, rows, (5, 4, 4, 4))


def _hazards(figures: StageFigures, style: Style) -> Iterator[Block]:
    """The dearest first. Of those off the route, only the notable ones."""
    words, interval = style.words, Numbers(style.words).interval
    hazards = [h for h in figures.hazards if h.position is not None or h.turns_lost.value >= _NOTABLE_TURNS]
    rows: list[list[Rich | Figure]] = [
        [
            (Span(f"rally_{h.hazard}", "icon"), Span(" " + Places(figures.rally.layout, words).dot(h.dot))),
            interval(h.turns_lost, 2),
        ]
        for h in sorted(hazards, key=lambda hazard: -hazard.turns_lost.value)
    ]
    header, half = [words("rally_lab.hazards.dot"), words("rally_lab.hazards.turns")], (len(rows) + 1) // 2
    if len(rows) > _HAZARDS_ABREAST:
        yield Beside([Table(header, rows[:half], (9, 5))], [Table(header, rows[half:], (9, 5))])
    elif rows:
        yield Table(header, rows, (9, 8))
