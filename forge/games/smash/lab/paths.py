"""One race on paper: how far each car was behind the leader, and the way that each drove."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from forge.draw.charts import ticks
from forge.draw.scene import Figure, Item, Path, Text, group
from forge.draw.shapes import line, polyline
from forge.draw.style import Style
from forge.game import Json
from forge.games.smash.lab.lanes import lane_map
from forge.games.smash.lab.names import Names
from forge.games.smash.printing.motifs import centred
from forge.games.smash.track.race import Race
from forge.geometry import Box
from forge.press.document import TEXT_WIDTH, Beside, Block, Heading, Paragraph, Picture, Table

Data = Mapping[str, Any]

_MAP_SHARE = 0.66
_MAP_HEIGHT = 106
_PLOT = Box(9, 2, TEXT_WIDTH - 22, 52)
_LABEL_MM = 3.2


def paths(setup: Race, data: Json, style: Style) -> Sequence[Block]:
    style = style.quoting(setup.track.file.graph.translations)
    words = style.words
    blocks: list[Block] = []
    if setup.players > 1:
        chart = Picture(_gap_chart(data, style), words("smash_lab.replay.chart"))
        blocks += [Heading(words("smash_lab.replay.race"), 2), chart]
    blocks += [Heading(words("smash_lab.replay.paths"), 2), Paragraph(words.rich("smash_lab.replay.key"))]
    for seat in data["seats"]:
        drawn = lane_map(setup, data, seat["seat"], style, TEXT_WIDTH * _MAP_SHARE - 4, _MAP_HEIGHT)
        blocks.append(Beside([Picture(drawn)], list(_account(setup, data, seat, style)), _MAP_SHARE))
    return blocks


def _account(race: Race, data: Data, seat: Data, style: Style) -> Iterator[Block]:
    words, number = style.words, seat["seat"]
    vehicle = Names(race.circuit, words).vehicle(next(v for v in race.vehicles if v.id == seat["vehicle"]))
    yield Heading(f"{words('report.seats.seat', seat=number)}: {vehicle}", 2)
    if data["stalled"]:
        yield Paragraph(words("smash_lab.replay.stalled", bot=seat["bot"]))
    elif to_go := data["to_go"][number - 1]:
        yield Paragraph(words("smash_lab.replay.behind", bot=seat["bot"], rank=data["ranks"][number - 1], count=to_go))
    else:
        yield Paragraph(words("smash_lab.replay.won", bot=seat["bot"], round=data["rounds"]))
    events = Counter(event["event"] for turn in data["turns"] for event in turn["events"] if event["seat"] == number)
    rows = [
        (words(f"smash_lab.replay.events.{event}"), str(events[event]))
        for event in ("drift", "shortcut", "play", "mine", "hit", "knocked_back", "stuck")
    ]
    yield Table(("", ""), rows, (5, 1.3))


def _gaps(data: Data) -> list[list[int]]:
    """By seat, the points behind the leader at the start and after each round."""
    by_round = {turn["round"]: turn["to_go"] for turn in data["turns"]}
    standings = [[0] * len(data["seats"]), *by_round.values()]
    return [[to_go[seat] - min(to_go) for to_go in standings] for seat in range(len(data["seats"]))]


def _gap_chart(data: Data, style: Style) -> Figure:
    theme, gaps, plot = style.theme, _gaps(data), _PLOT
    depths = [stop for stop in ticks(0, max(1, *map(max, gaps))) if stop == int(stop)]
    rounds = [stop for stop in ticks(0, data["rounds"], 12) if stop == int(stop) and stop <= data["rounds"]]
    muted, grid = theme("common.muted"), theme("charts.grid")

    def x_of(number: float) -> float:
        return plot.x + plot.width * number / (len(gaps[0]) - 1)

    def y_of(gap: float) -> float:
        return plot.y + plot.height * gap / depths[-1]

    def cars() -> Iterator[Item]:
        """Each line ends in its seat's number. Those that end together stand side by side."""
        ends: list[float] = []
        for seat, own in enumerate(gaps, 1):
            points = [(x_of(number), y_of(gap)) for number, gap in enumerate(own)]
            yield Path(polyline(points), stroke=theme("common.paper"), width=1)
            yield Path(polyline(points), stroke=theme.player(seat), width=0.6)
            shift = sum(abs(end - points[-1][1]) < _LABEL_MM for end in ends)
            ends.append(points[-1][1])
            yield centred(str(seat), plot.right + 2 + shift * 2.2, ends[-1], 9, theme("common.ink"))

    art = group(
        (Path(line(plot.x, y_of(gap), plot.right, y_of(gap)), stroke=grid, width=0.2) for gap in depths),
        (Text(f"{gap:.0f}", plot.x - 2, y_of(gap) + 1, 8, muted, anchor="end") for gap in depths),
        (Text(f"{number:.0f}", x_of(number), plot.bottom + 4.5, 8, muted, anchor="middle") for number in rounds),
        cars(),
    )
    return Figure(art, TEXT_WIDTH, plot.bottom + 6)
