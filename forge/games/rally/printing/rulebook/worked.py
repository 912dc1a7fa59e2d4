"""The worked examples, each told with the figures of this rally and under its rule options."""

from forge.draw.scene import Figure, group
from forge.games.rally.printing.board.grid import grid_square
from forge.games.rally.printing.rulebook import examples
from forge.games.rally.printing.rulebook.book import RallyBook
from forge.games.rally.printing.rulebook.diagrams import Dot, dice, dots_from, stretch
from forge.games.rally.printing.rulebook.examples import BLOCKING_AT, CP_DISTANCE, STUCK_AT, TRAFFIC_DICE, Spot
from forge.games.rally.printing.rulebook.pictures import ROW_PARTS, detour_picture, entry_on_board, row_picture
from forge.games.rally.printing.stationery import roundel
from forge.games.rally.track.schema import Hazard, RallyOptions
from forge.press.document import Beside, Block, Panel, Paragraph, Picture, Table
from forge.press.rulebook import Said


def reading(book: RallyBook) -> list[Block]:
    rally, style = book.rally, book.style
    row = examples.telling_row(book.rows)
    stage, entry = row.stage, row.entry
    figures = {
        "stage": stage.number,
        "total": entry.total,
        "partial": entry.partial,
        "to_go": stage.length - entry.total,
        "heading": entry.cap,
    }
    printed = Picture(row_picture(row), book.say("reading.row", **figures))
    place = Picture(entry_on_board(rally, stage, entry.total, style), book.say("reading.place"))
    return [
        Beside([printed], [place], 0.58),
        book.bullets(*(book.say(f"reading.parts.{part}", **figures) for part in ROW_PARTS), numbered=True),
    ]


def setting_off(book: RallyBook) -> Panel:
    rally, style = book.rally, book.style
    stage = rally.stages[0]
    square, (start, following) = grid_square(rally.layout, stage.start), stage.entries[:2]
    story = book.say("start.story", stage=stage.number, square=square, heading=start.cap, count=following.partial)
    row = Picture(row_picture(book.rows[0], numbered=False))
    return book.example(
        "start", Beside([row, Paragraph(story)], [Picture(entry_on_board(rally, stage, 0, style))], 0.59)
    )


def roll_outcomes(rules: RallyOptions) -> dict[tuple[int, int], str]:
    """What some rolls come to, `CP_DISTANCE` dots before a CP."""
    too_high = "wait" if rules.overshoot == "wait" else "stop" if rules.stop_at_entries else "pass"
    outcomes = {(1, 3): "sum", (4, 6): "die", (1, 2): "short", (2, 3): too_high}
    return outcomes | ({(2, 3): "approach", (5, 6): too_high} if rules.single_die == "approach" else {})


def exact_roll(book: RallyBook) -> Panel:
    spot, theme = examples.before_a_cp(book.rally), book.style.theme
    dots = dots_from(spot, CP_DISTANCE + 1) if spot else [*[Dot()] * CP_DISTANCE, Dot(cp=1), Dot()]
    story = book.say(_where(book, spot), book.say("exact.story", distance=CP_DISTANCE))
    rows = [
        (dice(roll, theme), book.say(f"exact.{outcome}", sum=sum(roll), higher=max(roll), distance=CP_DISTANCE))
        for roll, outcome in roll_outcomes(book.rules).items()
    ]
    picture = Picture(stretch(dots, {1: 0}, CP_DISTANCE, theme))
    return book.example("exact", Beside([Paragraph(story), picture], [Table(("", ""), rows, (1, 5))], 0.42))


def traffic_move(rules: RallyOptions) -> int:
    """How far the driver gets in the example of traffic."""
    return sum(TRAFFIC_DICE) if rules.overtaking == "free" else BLOCKING_AT - 1


def traffic(book: RallyBook) -> Panel:
    spot, reach, move = examples.before_a_hazard(book.rally), sum(TRAFFIC_DICE), traffic_move(book.rules)
    dots = dots_from(spot, reach) if spot else [Dot(Hazard.DUNE if at == STUCK_AT else None) for at in range(reach + 1)]
    story = book.say(_where(book, spot), book.say(f"traffic.{book.rules.overtaking}", sum=reach, move=move))
    picture = stretch(dots, {1: 0, 2: STUCK_AT, 3: BLOCKING_AT}, move, book.style.theme)
    return book.example("traffic", Beside([Paragraph(story)], [Picture(picture)], 0.48))


def blockade(book: RallyBook) -> Block:
    detour = examples.telling_detour(book.rally)
    if not detour:
        return book.paragraph("blockade.nowhere")
    row, way = detour.blockade, detour.way
    figures = {
        "stage": detour.stage.number,
        "leader": detour.leader,
        "pursuer": detour.pursuer,
        "chip": row.at,
        "leaves": way.leaves,
        "returns": way.returns,
        "driven": len(way.dots) - 1,
        "direct": way.returns - way.leaves,
    }
    verdict = "longer" if row.extra > 0 else "shorter" if row.extra else "level"
    lost = len(row.lost_cps)
    story = [
        book.paragraph("blockade.laid", **figures),
        book.paragraph("blockade.driven", **figures),
        Paragraph(
            book.say(
                book.say(f"blockade.{verdict}", count=abs(row.extra)),
                lost > 0 and book.say("blockade.lost", count=lost, points=lost * book.rules.cp_penalty),
            )
        ),
    ]
    picture = Picture(detour_picture(book.rally, detour, book.style), book.say("blockade.caption"))
    return book.example("blockade", Beside(story, [picture], 0.39))


def scoring(book: RallyBook) -> Panel:
    stage, style = book.rally.stages[0], book.style
    header = [
        *(book.plain(f"tally.{key}") for key in ("driver", "position", "unstamped")),
        *(style.words(f"rally_paper.score.{key}") for key in ("gap", "penalty", "points")),
    ]
    rows = [
        (
            Figure(group(roundel(seat, 2.6, 2.6, 5, style.theme)), 5.2, 5.2),
            book.say("tally.finish" if not score.gap else "tally.dot", position=score.position),
            str(score.unstamped),
            book.say("tally.gap", length=stage.length, position=score.position, gap=score.gap),
            str(score.penalty),
            book.say("tally.points", gap=score.gap, penalty=score.penalty, points=score.gap + score.penalty),
        )
        for seat, score in enumerate(examples.scores(stage, book.rules), 1)
    ]
    story = book.paragraph("tally.story", stage=stage.number, length=stage.length)
    return book.example("tally", story, Table(header, rows, (2, 3, 3, 3.4, 2.6, 3.4)))


def _where(book: RallyBook, spot: Spot | None) -> Said:
    return book.say("where", stage=spot.stage.number, position=spot.position) if spot else None
