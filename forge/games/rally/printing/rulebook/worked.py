"""The worked examples, told with the figures of this rally."""

from forge.draw.scene import Figure, group
from forge.games.rally.printing.board.grid import grid_square
from forge.games.rally.printing.rulebook import examples
from forge.games.rally.printing.rulebook.book import RallyBook
from forge.games.rally.printing.rulebook.diagrams import dice, dots_from, stretch
from forge.games.rally.printing.rulebook.examples import (
    BLOCKING_AT,
    CP_DISTANCE,
    STUCK_AT,
    TRAFFIC_DICE,
    ExamplePosition,
)
from forge.games.rally.printing.rulebook.pictures import ROW_PARTS, detour_picture, entry_on_board, row_picture
from forge.games.rally.printing.stationery import roundel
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


def exact_roll(book: RallyBook) -> Panel:
    spot, theme = examples.before_a_cp(book.rally), book.style.theme
    story = book.say(_where(book, spot), "exact.story", distance=CP_DISTANCE)
    rows = [
        (dice(roll, theme), book.say(f"exact.{outcome}", sum=sum(roll), higher=move, distance=CP_DISTANCE))
        for outcome, (roll, move) in examples.rolls_at(spot).items()
    ]
    picture = Picture(stretch(dots_from(spot, CP_DISTANCE + 1), {1: 0}, CP_DISTANCE, theme))
    return book.example("exact", Beside([Paragraph(story), picture], [Table(("", ""), rows, (1, 5))], 0.42))


def traffic(book: RallyBook) -> Panel:
    spot, reach = examples.before_a_hazard(book.rally), sum(TRAFFIC_DICE)
    move = spot.move(TRAFFIC_DICE, STUCK_AT, BLOCKING_AT)
    story = book.say(_where(book, spot), f"traffic.{book.rules.overtaking}", sum=reach, move=move)
    picture = stretch(dots_from(spot, reach), {1: 0, 2: STUCK_AT, 3: BLOCKING_AT}, move, book.style.theme)
    return book.example("traffic", Beside([Paragraph(story)], [Picture(picture)], 0.48))


def blockade(book: RallyBook) -> Block:
    detour = examples.telling_detour(book.rally)
    if not detour:
        return book.paragraph("blockade.nowhere")
    way, lost = detour.way, detour.lost_cps
    driven, direct = len(way.dots) - 1, way.returns - way.leaves
    figures = {
        "stage": detour.stage.number,
        "leader": detour.leader,
        "pursuer": detour.pursuer,
        "chip": detour.chip,
        "leaves": way.leaves,
        "returns": way.returns,
        "driven": driven,
        "direct": direct,
    }
    verdict = "longer" if driven > direct else "shorter" if driven < direct else "level"
    story = [
        book.paragraph("blockade.laid", **figures),
        book.paragraph("blockade.driven", **figures),
        Paragraph(
            book.say(
                book.say(f"blockade.{verdict}", count=abs(driven - direct)),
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
        for seat, score in enumerate(examples.scores(book.rally, stage), 1)
    ]
    story = book.paragraph("tally.story", stage=stage.number, length=stage.length)
    return book.example("tally", story, Table(header, rows, (2, 3, 3, 3.4, 2.6, 3.4)))


def _where(book: RallyBook, spot: ExamplePosition) -> Said:
    return spot.rally is book.rally and book.say("where", stage=spot.stage.number, position=spot.position)
