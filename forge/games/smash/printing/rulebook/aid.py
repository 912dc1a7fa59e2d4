"""An aid the size of a card: a turn on its front, and the spaces and tokens on its back."""

from collections.abc import Iterator

from forge.draw.icons import icon
from forge.draw.scene import SOLID, Colour, Group, Path, group, mix
from forge.draw.shapes import circle
from forge.draw.style import Style, Theme
from forge.games.smash.printing.motifs import centred
from forge.games.smash.printing.rulebook.book import SmashBook
from forge.games.smash.printing.tokens import pending_counts
from forge.games.smash.track.cards import Effect
from forge.games.smash.track.race import Race
from forge.games.smash.track.schema import Mark
from forge.paper import CARD_HEIGHT, CARD_WIDTH
from forge.press.piece import Piece, Role
from forge.press.rulebook import Reminder, aid_face, steps

_SIGN = 2.2


def aid_piece(race: Race, style: Style) -> Piece:
    book, theme = SmashBook(style, race), style.theme
    front, back = (
        aid_face(book.plain(title), [*lines], theme("smash_kit.accent"), theme("smash_kit.panel"), theme)
        for title, lines in (("turn.title", _turn(book)), ("spaces.title", _spaces(book)))
    )
    return Piece(
        "aid", CARD_WIDTH, CARD_HEIGHT, front, back, race.players, role=Role.MAT, label=book.plain("aid.title")
    )


def _turn(book: SmashBook) -> Iterator[Reminder]:
    rules, say, theme = book.race.rules, book.say, book.style.theme
    reach = rules.weapon_range > 0 and "aid.near"
    turn = (
        say("aid.drift" if rules.drift_cost else "aid.free_drift"),
        say("aid.roll" if book.pitstop(Effect.SPEED) else "aid.bare_roll"),
        say("aid.spend" if rules.spend_boosts else "aid.count"),
        say("aid.drive"),
        book.breakdown() and say("aid.stuck"),
        book.armed and say("aid.shoot", reach, rules.weapons_per_turn > 0 and "aid.weapons"),
        Mark.TURRET in book.marks and say("aid.end"),
    )
    yield from steps(turn, theme("smash_kit.accent"), theme)
    ink = theme("smash_art.ink")
    yield icon("smash_card", 0, 0, 2 * _SIGN, ink), say("aid.most" if book.pitstop() else "aid.most_boosts")
    yield icon("smash_flag", 0, 0, 2 * _SIGN, ink), say("aid.goal")


def _spaces(book: SmashBook) -> Iterator[Reminder]:
    theme, roads = book.style.theme, [road for tile in book.race.track.tiles.values() for road in tile.branches]
    for mark in book.marks:
        key = "bare_pit" if mark is Mark.PIT and not book.pitstop() else mark
        yield _sign(mark, theme(f"smash_kit.marks.{mark}"), theme), book.say(f"aid.{key}")
    others = {
        "shortcut": (bool(roads), "smash_kit.road.shortcut"),
        "ramp": (any(road.merge is None for road in roads), "smash_kit.marks.accelerator"),
        "mine": (book.pitstop(Effect.MINE), "smash_art.olive"),
    }
    for name, (found, colour) in others.items():
        if found:
            yield _sign(name, theme(colour), theme), book.say(f"aid.{name}")
    if pending_counts(book.race):
        yield centred("±", 0, 0, 14, theme("smash_kit.types.breakdown")), book.say("aid.pending")


def _sign(symbol: str, colour: Colour, theme: Theme) -> Group:
    disc = Path(circle(0, 0, _SIGN), mix(colour, theme("smash_art.white"), 0.5))
    return group(disc, icon(f"smash_{symbol}", 0, 0, _SIGN * 1.5, theme("smash_art.ink")), name=SOLID)
