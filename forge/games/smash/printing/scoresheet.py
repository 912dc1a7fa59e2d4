"""One sheet for the whole table, with what a playtester notes about a race."""

from collections.abc import Iterator, Sequence

from forge.draw.fonts import Face
from forge.draw.scene import Item, Path, group, placed
from forge.draw.shapes import line, rect
from forge.draw.style import Style, Words
from forge.draw.typeset import Type
from forge.games.smash.printing.motifs import hazard_band, logo
from forge.games.smash.printing.tokens import SEATS
from forge.games.smash.track.race import Race
from forge.games.smash.track.schema import SmashOptions
from forge.geometry import Box
from forge.press.piece import Piece, Role

WIDTH, HEIGHT = 190.0, 254.0
MARGIN = 4.0
INSIDE = WIDTH - 2 * MARGIN
FIELD = 13.0
ROW = 9.0
ROUNDS, ROUNDS_IN_A_ROW = 75, 25
_COLUMNS = {"seat": 14, "player": 62, "vehicle": 52, "breakdowns": 32, "place": 22}


def option_value(name: str, value: int | bool, words: Words) -> str:
    if isinstance(value, bool):
        return words(f"smash_kit.score.{'yes' if value else 'no'}")
    return words("smash_kit.score.any") if name in ("weapon_range", "weapons_per_turn") and not value else str(value)


class _Form:
    """Fills the page from the top down."""

    def __init__(self, style: Style) -> None:
        self.style, self.top = style, 34.0
        self.label = Type(8, style.theme("common.muted"), Face.NARROW_BOLD, 7)
        self.entry = Type(12, style.theme("common.ink"), Face.NARROW_BOLD)

    def word(self, key: str) -> str:
        return self.style.words(f"smash_kit.score.{key}")

    def _box(self, box: Box) -> Path:
        return Path(rect(box), stroke=self.style.theme("common.muted"), width=0.25)

    def fields(self, fields: Sequence[tuple[str, str, float]], height: float = FIELD) -> Iterator[Item]:
        """A row of boxes, each with a label, what is filled in already, and a share of the width."""
        left, total = MARGIN, sum(share for *_, share in fields)
        for label, value, share in fields:
            box = Box(left, self.top, INSIDE * share / total, height)
            yield self._box(box)
            yield self.label.line(label, box.x + 1.5, box.y + 3.4, box.width - 3)
            yield self.entry.block(value, Box(box.x + 1.5, box.y + 4.2, box.width - 3, height - 4.6), label, "middle")
            left = box.right
        self.top += height

    def heading(self, title: str, note: str = "") -> Iterator[Item]:
        self.top += 9
        accent, muted = self.style.theme("smash_kit.accent"), self.style.theme("common.muted")
        yield Type(12, accent, Face.TITLE_ITALIC).line(title, MARGIN, self.top - 2, INSIDE / 2 if note else INSIDE)
        if note:
            yield Type(8.5, muted, Face.NARROW, anchor="end").line(note, WIDTH - MARGIN, self.top - 2, INSIDE / 2)

    def seats(self) -> Iterator[Item]:
        theme, left = self.style.theme, MARGIN
        yield Path(rect(Box(MARGIN, self.top, INSIDE, 6)), theme("smash_kit.border"))
        for key, width in _COLUMNS.items():
            header = Type(9, theme("smash_art.white"), Face.NARROW_BOLD)
            yield header.line(self.word(key), left + 1.5, self.top + 4.1, width - 2)
            yield from (self._box(Box(left, self.top + 6 + (seat - 1) * ROW, width, ROW)) for seat in SEATS)
            left += width
        yield from (self.entry.line(str(seat), MARGIN + 5.5, self.top + 3 + seat * ROW, 8) for seat in SEATS)
        self.top += 6 + len(SEATS) * ROW

    def rounds(self) -> Iterator[Item]:
        width, height = INSIDE / ROUNDS_IN_A_ROW, 6.0
        figure = Type(8, self.style.theme("common.muted"), Face.NARROW, anchor="middle")
        for number in range(ROUNDS):
            row, column = divmod(number, ROUNDS_IN_A_ROW)
            box = Box(MARGIN + column * width, self.top + row * height, width, height)
            yield from (self._box(box), figure.line(str(number + 1), box.centre[0], box.y + 4, width))
        self.top += ROUNDS / ROUNDS_IN_A_ROW * height

    def ruled(self) -> Iterator[Item]:
        while (y := self.top + 7.5) < HEIGHT - 1:
            yield Path(line(MARGIN, y, WIDTH - MARGIN, y), stroke=self.style.theme("common.line"))
            self.top = y


def scoresheet_piece(race: Race | None, style: Style) -> Piece:
    """Blank without a race."""
    form, words, theme = _Form(style), style.words, style.theme
    word = form.word
    track, circuit, fingerprint = (race.name, words.own(race.circuit.name), race.fingerprint) if race else ("", "", "")
    values = race.rules.model_dump() if race else {}
    options = [
        (words(f"smash_kit.options.{name}"), option_value(name, values[name], words) if race else "", 1)
        for name in SmashOptions.model_fields
    ]
    half = len(options) // 2
    art = group(
        placed(logo(style), MARGIN + 20, 15.5, 0.66),
        Type(30, theme("common.ink"), Face.TITLE_ITALIC).line(word("title"), MARGIN + 45, 18, INSIDE - 45),
        hazard_band(Box(MARGIN + 45, 22.5, INSIDE - 45, 2.5), theme),
        form.fields([(word("track"), track, 2), (word("circuit"), circuit, 2), (word("fingerprint"), fingerprint, 1)]),
        form.fields(
            [(word(key), "", share) for key, share in (("date", 2), ("players", 1), ("rounds", 1), ("minutes", 1))]
        ),
        form.heading(word("options"), word("changed") if race else ""),
        form.fields(options[:half], 10.5),
        form.fields(options[half:], 10.5),
        form.heading(word("players"), word("order")),
        form.seats(),
        form.heading(word("rounds"), word("counter")),
        form.rounds(),
        form.heading(word("remarks")),
        form.ruled(),
    )
    scale = min(style.paper.room[0] / WIDTH, style.paper.room[1] / HEIGHT)
    return Piece("scoresheet", WIDTH * scale, HEIGHT * scale, placed(art, scale=scale), role=Role.FORM)
