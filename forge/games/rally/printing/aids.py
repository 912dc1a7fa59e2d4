"""An aid for each driver, and markers for missed turns and for the order of play."""

from collections.abc import Iterator

from forge.draw.fonts import Face
from forge.draw.icons import icon
from forge.draw.scene import SOLID, WASH, Group, Item, Path, group
from forge.draw.shapes import circle, rect
from forge.draw.style import Style
from forge.draw.typeset import centred_text
from forge.games.rally.printing import signs
from forge.games.rally.printing.rulebook.book import RallyBook
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import Hazard
from forge.geometry import Box
from forge.paper import BLEED, CARD_HEIGHT, CARD_WIDTH
from forge.press.forms import EDGE, centred, small
from forge.press.piece import Layout, Part, Piece, Role, Stock
from forge.press.rulebook import Reminder, aid_face, steps

MARKER = CARD_WIDTH / 3
MOST_HOURGLASSES = 4
"""For each driver."""
_SIGN = 4.0


def aids_part(rally: Rally, style: Style) -> Part:
    words, seats = style.words, range(1, rally.players + 1)
    card, label = _aid(RallyBook(style, rally)), words("rally_rules.aid.title")
    pieces = [Piece("aid", CARD_WIDTH, CARD_HEIGHT, card, copies=rally.players, role=Role.MAT, label=label)]
    for place in seats:
        name = words("rally_paper.aids.place", number=place)
        pieces.append(Piece(f"order-{place}", MARKER, MARKER, order_marker(place, style), label=name))
    if each := min(max(rally.rules.dune_turns, rally.rules.blue_turns), MOST_HOURGLASSES):
        name = words("rally_paper.aids.hourglass")
        pieces.append(Piece("hourglass", MARKER, MARKER, hourglass(style), copies=each * rally.players, label=name))
    return Part(
        words("rally_paper.aids.title"), words("rally_paper.aids.advice"), tuple(pieces), Layout.GRID, Stock.CARD
    )


def _marker(style: Style, *art: Item) -> Group:
    ground = Path(rect(Box(0, 0, MARKER, MARKER).inset(-BLEED)), style.theme("rally_paper.shade"))
    return group(group(ground, name=WASH), art)


def hourglass(style: Style) -> Group:
    theme, middle = style.theme, MARKER / 2
    disc = Path(circle(middle, middle, middle - 2), theme("rally_paper.cap"), theme("common.ink"), 0.35)
    return _marker(style, disc, icon("rally_wait", middle, middle, MARKER * 0.56, theme("common.ink")))


def order_marker(place: int, style: Style) -> Group:
    """Square and captioned, unlike a driver's own round number."""
    theme, plate = style.theme, Box(EDGE + 1, EDGE + 3.8, MARKER - 2 * EDGE - 2, MARKER - 2 * EDGE - 3.2)
    caption = centred(
        style.words("rally_paper.aids.order"), Box(EDGE - 0.5, EDGE, MARKER - 2 * EDGE + 1, 3), small(theme)
    )
    number = centred_text(str(place), plate.centre, 26, theme("common.paper"), Face.TITLE_ITALIC)
    return _marker(style, caption, group(Path(rect(plate, 1.2), theme("common.ink")), number, name=SOLID))


def _aid(book: RallyBook) -> Group:
    theme = book.style.theme
    return aid_face(
        book.plain("turn.title"), [*_lines(book)], theme("rally_signs.red"), theme("rally_paper.shade"), theme
    )


def _lines(book: RallyBook) -> Iterator[Reminder]:
    rules, theme, ink = book.rules, book.style.theme, book.style.theme("common.ink")
    hazards = rules.dune_turns + rules.blue_turns > 0
    too_high = "stop" if rules.stop_at_entries and rules.overshoot == "pass" else rules.overshoot
    turn = (
        hazards and book.say("aid.miss"),
        book.say("aid.roll", rules.stop_at_entries and "aid.entry"),
        book.say("aid.hit", f"aid.{rules.single_die}_or.{too_high}"),
        book.say(f"aid.traffic.{rules.overtaking}"),
        hazards and book.say("aid.hazards", dune=rules.missed_turns(Hazard.DUNE), blue=rules.blue_turns),
        rules.chips > 0 and book.say("aid.lay" if rules.chip_on_cp else "aid.lay_off_cps"),
    )
    yield from steps(turn, theme("rally_signs.red"), theme)
    if rules.chips:
        yield icon("rally_chip", 0, 0, _SIGN, ink), book.say("aid.detour")
    yield signs.cp_sign(0, 0, _SIGN, theme), book.say("aid.go_back")
    yield signs.finish_sign(0, 0, _SIGN, theme), book.say(f"aid.points.{rules.cps_ahead}", penalty=rules.cp_penalty)
