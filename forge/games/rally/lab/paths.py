"""One game on the board: for each stage, a map of what each driver drove."""

from collections.abc import Iterator, Sequence
from typing import Any

from forge.draw.scene import SOLID, Group, Path, group
from forge.draw.shapes import circle, line
from forge.draw.style import Style
from forge.game import Json
from forge.games.rally.lab.maps import signs, stage_view
from forge.games.rally.printing.route_map import RouteMap
from forge.games.rally.track.landscapes.looks import styled
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.stage import Stage
from forge.press.document import Beside, Block, Heading, Paragraph, Picture

_CHIP_MM = 1.7


def paths(setup: Rally, replay: Json, style: Style) -> Sequence[Block]:
    style = styled(setup, style)
    blocks: list[Block] = [Paragraph(style.words("rally_lab.replay.key"), small=True)]
    for stage, played in zip(setup.stages, replay["stages"], strict=False):
        blocks.append(Heading(style.words("rally_lab.stage", number=stage.number, name=style.words.own(stage.name))))
        pictures = list(_pictures(setup, stage, played, style))
        blocks += [
            Beside(pictures[seat : seat + 1], pictures[seat + 1 : seat + 2]) for seat in range(0, len(pictures), 2)
        ]
    return blocks


def _pictures(rally: Rally, stage: Stage, played: dict[str, Any], style: Style) -> Iterator[Picture]:
    turns, theme = played["turns"], style.theme
    visited = {dot for turn in turns for dot in turn["path"]}
    plain = stage_view(rally.layout, [*stage.route, *visited], style)
    route = plain.path(stage.route, theme("rally_lab.route"), 4.4 * plain.radius)
    chips = [_chip(plain, stage.route[turn["chip"]], turn["seat"]) for turn in turns if turn["chip"] is not None]
    posted = signs(plain, stage, sorted(visited))
    for seat in range(1, rally.players + 1):
        own, colour = [turn for turn in turns if turn["seat"] == seat], theme.player(seat)
        moves = [plain.path([turn["from"], *turn["path"]], colour, 2.8 * plain.radius) for turn in own if turn["path"]]
        stops = plain.discs({turn["to"]: theme("common.ink") for turn in own}, 0.9 * plain.radius)
        end = plain.discs({own[-1]["to"] if own else stage.start: colour}, 1.1 * _CHIP_MM)
        figure = plain.figure([route, group(moves, name=SOLID)], [stops, chips, end, posted])
        outcome = "stalled" if played["points"] is None else "winner" if played["winner"] == seat else "scored"
        points = played["points"][seat - 1] if played["points"] else 0
        yield Picture(figure, style.words.rich(f"rally_lab.replay.{outcome}", seat=seat, points=points))


def _chip(plain: RouteMap, dot: str, seat: int) -> Group:
    (x, y), theme, arm = plain.pos[dot], plain.style.theme, 0.5 * _CHIP_MM
    cross = line(x - arm, y - arm, x + arm, y + arm) + line(x - arm, y + arm, x + arm, y - arm)
    disc = Path(circle(x, y, _CHIP_MM), theme("common.paper"), theme.player(seat), 0.6)
    return group(disc, Path(cross, stroke=theme("common.ink"), width=0.45), name=SOLID)
