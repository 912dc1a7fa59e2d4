"""The player aid: the whole game on one page."""

from collections.abc import Iterator

from forge.draw.fonts import Face
from forge.draw.icons import icon
from forge.draw.scene import Figure, Item, Path, group, placed
from forge.draw.shapes import rect
from forge.draw.typeset import Rich, Span, Type
from forge.games.smash.printing.motifs import centred, logo
from forge.games.smash.printing.rulebook.examples import sample_move
from forge.games.smash.printing.rulebook.playing import space_row, spaces_table
from forge.games.smash.printing.rulebook.teller import Teller, columns
from forge.games.smash.track.cards import Effect, When
from forge.games.smash.track.schema import Mark
from forge.geometry import Box
from forge.press.document import TEXT_WIDTH, Beside, Block, Bullets, NewPage, Panel, Paragraph, Picture

LIMITS_HEIGHT = 22.0
LOGO_WIDTH = 38.0
_LIMITS = {"laps": "flag", "boost_limit": "boost", "hand_limit": "card", "cards_per_turn": "card"}


def player_aid(teller: Teller) -> Iterator[Block]:
    rules, words = teller.race.rules, teller.style.words
    steps = (
        "aid.drift" if rules.drift_cost else "move.free_drift",
        "aid.roll" if teller.pitstop(Effect.SPEED) else "aid.bare_roll",
        "aid.spend" if rules.spend_boosts else "aid.count",
        "aid.drive",
        *["aid.stuck"] * teller.breakdown(),
    )
    reach = teller.rich("aid.attack", rules.weapon_range > 0 and "options.weapon_range.on")
    later: list[Block] = [Panel(teller.plain("attack.title"), [Paragraph(reach)])] if teller.armed else []
    ending = teller.paragraph("end.text" if Mark.TURRET in teller.marks else "end.plain")
    later.append(Panel(teller.plain("end.title"), [ending]))
    mine = space_row(teller, "mine", words("smash_kit.tokens.mine"), "aid.mine")
    yield NewPage()
    yield teller.heading("aid.title")
    yield Picture(_limits(teller))
    yield teller.paragraph("aid.goal", rules.finish_round and "options.finish_round.on")
    yield Beside([Panel(teller.plain("move.title"), [Bullets([*map(teller.rich, steps)], numbered=True)])], later)
    yield Picture(sample_move(teller))
    yield teller.heading("spaces.title", 2)
    yield spaces_table(teller, *[mine] * teller.pitstop(Effect.MINE))
    times: list[Rich] = [
        (Span(f"smash_{when}", "icon"), Span(f"  {words(f'smash_cards.when.{when}')}"))
        for when in When
        if teller.played(when)
    ]
    if times:
        yield teller.heading("aid.timing", 2)
        yield columns([[*map(Paragraph, times[first : first + 2])] for first in (0, 2, 4)])


def _limits(teller: Teller) -> Figure:
    """The numbers to keep in mind, beside the logo."""
    theme, ink = teller.style.theme, teller.style.theme("smash_art.ink")
    limits = {name: symbol for name, symbol in _LIMITS.items() if symbol != "card" or teller.pitstop()}
    width = (TEXT_WIDTH - LOGO_WIDTH) / len(limits)
    label = Type(9.5, ink, Face.NARROW_BOLD, anchor="middle")
    items: list[Item] = [placed(logo(teller.style), LOGO_WIDTH / 2 - 1, LIMITS_HEIGHT / 2, 0.5)]
    for number, (name, symbol) in enumerate(limits.items()):
        box, count = (
            Box(LOGO_WIDTH + number * width, 0, width, LIMITS_HEIGHT).inset(1, 1.5),
            getattr(teller.race.rules, name),
        )
        x = box.centre[0]
        items += (
            Path(rect(box, 2), theme("smash_kit.hazard"), ink, 0.45),
            icon(f"smash_{symbol}", x - 6, box.y + 7, 9, ink),
            centred(str(count), x + 5.5, box.y + 7, 30, ink, 12),
            label.line(teller.plain(f"aid.limits.{name}", count=count), x, box.bottom - 3, box.width - 2),
        )
    return Figure(group(items), TEXT_WIDTH, LIMITS_HEIGHT)
