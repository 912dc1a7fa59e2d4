"""The pit-stop, breakdown and vehicle cards."""

import math
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache

from forge.diagnostics import Diagnostic, InputError
from forge.draw.fonts import Face, text_width
from forge.draw.icons import icon
from forge.draw.scene import Colour, Group, Item, Path, group, placed
from forge.draw.shapes import rect
from forge.draw.style import Style, Theme
from forge.draw.typeset import Rich, Span, Type
from forge.games.smash.printing import wording
from forge.games.smash.printing.card_art import Illustrator
from forge.games.smash.printing.card_frames import FOOT, INNER, TITLE, USUAL, WORDY, Panels, back, frame
from forge.games.smash.printing.motifs import armour_shield, centred
from forge.games.smash.track.cards import TRAITS, Card, Effect, Origin, Vehicle, Written
from forge.games.smash.track.race import Race
from forge.geometry import Box
from forge.paper import CARD_HEIGHT, CARD_WIDTH
from forge.press.piece import Piece, Role

_MOST_TAGS, _TAG_PITCH = 3, 7.7
_AFTER_FIGURE = re.compile(r"(?<=\d) ")
"""A figure stays on one line with what it counts."""


class CardPainter:
    """Draws one race's card fronts, and gathers what cannot be printed."""

    def __init__(self, race: Race, style: Style) -> None:
        self.race, self.style = race, style
        self.art = Illustrator(race.vehicles, style.theme)
        self.problems: list[Diagnostic] = []

    def card(self, card: Card) -> Group:
        words, theme = self.style.words, self.style.theme
        text = wording.card_text(card, self.race.rules, words)
        panels, lettering = self._lettering(card, wording.card_name(card, words), text)
        window = panels.window
        tags = [_tag(*act, theme) for act in card.acts if act.amount][:_MOST_TAGS]
        return group(
            frame(card.type, panels, self.style),
            self.art.card(card, window.inset(1.6, 2.4)._replace(y=window.y + 1.2)),
            _ribbon(*wording.timing(card, words), panels.ribbon, self.style),
            (placed(tag, window.x, window.y + _TAG_PITCH * number) for number, tag in enumerate(tags)),
            lettering,
        )

    def vehicle(self, vehicle: Vehicle) -> Group:
        words, theme = self.style.words, self.style.theme
        text = wording.vehicle_text(vehicle, self.race, words)
        panels, lettering = self._lettering(vehicle, wording.vehicle_name(vehicle, words), text)
        window, ribbon = panels.window, panels.ribbon
        beside_shield = ribbon._replace(width=ribbon.width - 13)
        return group(
            frame("vehicle", panels, self.style),
            self.art.vehicle(vehicle, window.inset(1.6, 1.2)),
            _ribbon("", words("smash_cards.armour", armour=vehicle.armour), beside_shield, self.style),
            armour_shield(vehicle.armour, ribbon.right - 7, ribbon.centre[1] - 3, theme),
            lettering,
        )

    def _lettering(self, row: Written, name: str, text: Rich) -> tuple[Panels, list[Item | None]]:
        theme = self.style.theme
        white, origin = theme("smash_art.white"), wording.origin_name(row, self.style.words)
        try:
            panels, ruled = USUAL, _rule(text, USUAL.text, theme)
        except InputError:
            panels, ruled = WORDY, self._field(row, "text", lambda: _rule(text, WORDY.text, theme))
        title = Type(16, white, Face.TITLE_ITALIC)
        return panels, [
            self._field(row, "name", lambda: title.block(name, TITLE, "It", "middle")),
            ruled,
            self._field(row, "origin", lambda: _origin(row.origin, origin, self.style)) if origin else None,
        ]

    def _field(self, row: Written, field: str, draw: Callable[[], Group]) -> Group:
        """What cannot be printed is reported under its card and field."""
        try:
            return draw()
        except InputError as refusal:
            noun = "card" if isinstance(row, Card) else "vehicle"
            whose = f"The {field} of the {noun} '{row.id}' cannot be printed."
            self.problems += (
                replace(found, message=f"{whose} {found.message}", at=(*row.at, field), place=row.place)
                for found in refusal.diagnostics
            )
            return group()


@lru_cache(maxsize=256)
def _rule(text: Rich, panel: Box, theme: Theme) -> Group:
    """Our own texts are few and used often, so they are worth setting in lines of even length."""
    body, box = Type(10.5, theme("smash_art.ink"), Face.NARROW, anchor="middle"), panel.inset(2, 1)
    if not isinstance(text, str):
        text = tuple(Span(_AFTER_FIGURE.sub("\N{NO-BREAK SPACE}", words), style) for words, style in text)
        height = body.height(text, box.width)
        while height <= box.height and box.width > panel.width * 0.6 and body.height(text, box.width - 2) == height:
            box = box.inset(1, 0)
    return body.block(text, box, "It", "middle")


def _on_frame(colour: str, style: Style) -> Colour:
    """With low ink the frame is white."""
    return style.theme("smash_art.ink" if style.low_ink else colour)


@cache
def _ribbon(symbol: str, label: str, box: Box, style: Style) -> Group:
    lead, (x, y) = 6.2 if symbol else 0, box.centre
    text = Type(9, style.theme("smash_art.white"), Face.NARROW_BOLD, 7, "middle")
    line = text.line(label, x + lead / 2, y + 1.1, box.width - lead - 2)
    left = line.x - text_width(label, line.size, line.face) / 2
    return group(icon(symbol, left - 3.7, y, 4.6, _on_frame("smash_kit.hazard", style)) if symbol else None, line)


@cache
def _tag(effect: Effect, amount: int, theme: Theme) -> Group:
    (symbol, _, sign), ink = TRAITS[effect].tag.partition(" "), theme("smash_art.ink")
    return group(
        Path(rect(Box(-0.6, -0.6, 13, 7), 1.8), theme("smash_kit.hazard"), ink, 0.45),
        icon(f"smash_{symbol}", 2.6, 2.9, 4.4, ink),
        centred(f"{sign}{amount}", 8.3, 2.9, 15, ink, 6.4, Face.TITLE_ITALIC),
    )


@cache
def _origin(origin: str, label: str, style: Style) -> Group:
    white, right = _on_frame("smash_art.white", style), INNER.right - 1
    symbol = "smash_original" if origin == Origin.ORIGINAL else "smash_house" if origin in list(Origin) else ""
    text = Type(8, white, Face.NARROW, 7, "end").line(label, right - 3.8 * bool(symbol), FOOT, 30, "It")
    return group(text, icon(symbol, right - 1.5, FOOT - 1.05, 3, white) if symbol else None)


def vehicle_copies(race: Race) -> int:
    """With fewer vehicles than players, vehicles are used again."""
    return math.ceil(race.players / len(race.vehicles))


def card_pieces(race: Race, style: Style) -> tuple[Piece, ...]:
    """Raises InputError for every text that does not fit or has a letter that the fonts lack."""
    painter = CardPainter(race, style)

    def piece(deck: str, row: Written, front: Group, copies: int, label: str) -> Piece:
        pile = style.words(f"smash_cards.backs.{deck}")
        card = Piece(f"{deck}-{row.id}", CARD_WIDTH, CARD_HEIGHT, front, back(deck, style), copies, role=Role.CARD)
        return replace(card, label=label, pile=pile)

    pieces = [
        piece(deck, card, painter.card(card), card.count, wording.card_name(card, style.words))
        for deck, cards in (("pitstop", race.pitstop_deck), ("breakdown", race.breakdown_deck))
        for card in cards
        if card.count
    ]
    pieces += (
        piece("vehicle", each, painter.vehicle(each), vehicle_copies(race), wording.vehicle_name(each, style.words))
        for each in race.vehicles
    )
    if painter.problems:
        raise InputError(*painter.problems)
    return tuple(pieces)
