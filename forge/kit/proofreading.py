"""Whether a track will print, found without printing it.

Drawing a whole kit takes twice as long as checking its track. So only the parts with long texts are always drawn. The
others have room for any name that is `ROOMY` or shorter, and are drawn if the track has one that is not.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from forge.checking import Checked, Playable
from forge.diagnostics import Diagnostic, InputError, KeyPath, Severity, UsageError
from forge.draw.fonts import Face, inked, text_width
from forge.game_folders import own_flags
from forge.kit.kit import Kit
from forge.kit.order import Order

ROOMY = "W" * 28
_TABLES = (".csv", ".tsv", ".xlsx")
_TRANSLATIONS = "translations"


def proofread(checked: Checked, order: Order) -> Checked:
    """With what a build would say of the parts, if the track is sound and its game is printed."""
    if not (checked.ok and checked.game and checked.choice.players > 1):
        return checked
    try:
        checked.game.printing  # noqa: B018
    except UsageError:
        return checked
    playable = checked.playable()
    found = [*_problems(playable, order), *_letters_in_other_languages(playable)]
    return checked.also(found)


def _problems(playable: Playable, order: Order) -> list[Diagnostic]:
    try:
        kit = Kit(playable, order)
        with suppress(InputError):
            if _is_usual(kit):
                return kit.problems()
        kit.drawn()
        playable.game.printing.cover(playable.setup, kit.press.style)
    except InputError as refusal:
        return list(refusal.diagnostics)
    return [*kit.press.style.words.warnings, *kit.problems()]


def _is_usual(kit: Kit) -> bool:
    """Raises InputError if a part that is drawn has errors, or a letter is missing."""
    source, wordy, order = kit.playable.source, kit.playable.game.wordy, kit.order
    own_art = source.path is None or any(file.suffix.lower() not in _TABLES for file in source.root.named)
    own_forms = any(order.forms.get(name, flag.default) != flag.default for name, flag in own_flags("printing").items())
    if not wordy or own_art or own_forms or order.lang != Order.lang:
        return False
    names = [piece.label for drawn in kit.drawn(wordy).values() for piece in drawn.pieces]
    drawn_keys = {key for keys in wordy.values() for key in keys}
    names += (text for at, text in _texts(source.data) if drawn_keys.isdisjoint(at) and not _is_foreign(at))
    room = text_width(ROOMY, 1, Face.TITLE)
    return all(text_width(shown, 1, Face.TITLE) <= room for name in set(names) for shown in (name, name.upper()))


def _texts(value: Any, at: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    """All that a track's file says, its keys included."""
    if isinstance(value, str):
        yield at, value
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(key, (*at, key))
            yield from _texts(item, (*at, key))


def _is_foreign(at: KeyPath) -> bool:
    return at[1:2] == (_TRANSLATIONS,) and len(at) > 2 and not str(at[2]).lower().startswith("en")


def _letters_in_other_languages(playable: Playable) -> Iterator[Diagnostic]:
    for tag, texts in playable.track.file.graph.translations.items():
        for original, text in texts.items():
            try:
                inked(text)
            except InputError as refusal:
                at = ("graph", _TRANSLATIONS, tag, original)
                yield from (replace(found, severity=Severity.WARNING, at=at) for found in refusal.diagnostics)
