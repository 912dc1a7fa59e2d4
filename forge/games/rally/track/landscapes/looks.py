"""A style in a landscape's colours, pictures and words, so that all that is printed with it agrees."""

from collections import ChainMap
from dataclasses import dataclass, replace
from functools import lru_cache

from forge.diagnostics import InputError
from forge.draw.overrides import read_colour, without_plural
from forge.draw.scene import Colour
from forge.draw.style import THEMES, Style, Theme, Words, default_entries
from forge.games.rally.track.landscapes.checks import feature_problems
from forge.games.rally.track.landscapes.reading import bundled_landscape, load_landscape
from forge.games.rally.track.landscapes.schema import Landscape, Paint
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import is_file

_LANDMARK = "rally_signs.landmarks."
_DUNE_ICON = "[rally_dune]"


@dataclass(frozen=True, eq=False)
class Look(Theme):
    landscape: Landscape


def landscape_in(theme: Theme) -> Landscape:
    return theme.landscape if isinstance(theme, Look) else bundled_landscape("desert")


def paint(given: Paint, theme: Theme) -> Colour:
    return theme.colours.get(f"rally_board.{given}") or read_colour("", given, {"": ""})


def styled(rally: Rally, style: Style) -> Style:
    """With the track's own translations, and in its landscape unless the style asks for another."""
    return style if isinstance(style.theme, Look) else _styled(rally, style)


@lru_cache(maxsize=4)
def _styled(rally: Rally, style: Style) -> Style:
    """Drawings are cached by their style, so the same rally must give the same object."""
    graph, landscape = rally.track.file.graph, rally.track.landscape
    if asked := style.forms.get("landscape"):
        landscape, _ = load_landscape(asked)
        if problems := list(feature_problems(graph, landscape)):
            raise InputError(*problems)
    style = style.quoting(graph.translations)
    return replace(style, words=_words(style.words, landscape), theme=_look(style.theme, landscape))


@lru_cache(maxsize=4)
def _look(theme: Theme, landscape: Landscape) -> Look:
    """A theme's file may list every colour, so only those that it changes count against the landscape's."""
    classic = default_entries(THEMES)
    own = {key: colour for key, colour in landscape.colours.items() if theme(key) == classic[key]}
    return Look({**theme.colours, **own}, landscape)


def _words(words: Words, landscape: Landscape) -> Words:
    """In a language that the landscape lacks, what it renames is English."""
    tag = words.language.lower()
    own: dict[str, str] = {}
    for language in ("en", tag.partition("-")[0], tag):
        own |= landscape.words.get(language, {})
    # The language's further plural forms of a renamed sentence would still speak of dunes.
    for stem in {without_plural(key) for key in own if key.endswith(".other")}:
        own = dict.fromkeys((f"{stem}.{form}" for form in ("zero", "two", "few", "many")), own[f"{stem}.other"]) | own
    texts = ChainMap(own, words.texts, words.fallback)  # type: ignore[arg-type]
    names = {_LANDMARK + given: texts.get(_LANDMARK + other) for given, other in landscape.landmarks.items()}
    own |= {key: name for key, name in names.items() if name and key not in own}
    if landscape.dune.sign != "dune":
        icon = "" if is_file(landscape.dune.sign) else f"[rally_{landscape.dune.sign}]"
        own |= {
            key: text.replace(_DUNE_ICON, icon) for key, text in {**words.texts, **own}.items() if _DUNE_ICON in text
        }
    return replace(words, texts=ChainMap(own, words.texts))  # type: ignore[arg-type]
