"""A style in a landscape's colours, pictures and words, so that all that is printed with it agrees."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from forge.diagnostics import InputError
from forge.draw.overrides import read_colour, without_plural
from forge.draw.scene import Colour
from forge.draw.style import THEMES, Style, Theme, Words, default_entries
from forge.games.rally.track.landscapes.checks import feature_problems
from forge.games.rally.track.landscapes.reading import DUNE, OF_DUNES, bundled_landscape, load_landscape, names_in
from forge.games.rally.track.landscapes.schema import Landscape, Paint
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import is_file

_LANDMARK = "rally_signs.landmarks."
_ELSEWHERE = "rally_elsewhere."
_DUNE_ICON = "[rally_dune]"


@dataclass(frozen=True, eq=False)
class LandscapeStyle(Theme):
    landscape: Landscape


def landscape_in(theme: Theme) -> Landscape:
    return theme.landscape if isinstance(theme, LandscapeStyle) else bundled_landscape("desert")


def paint(given: Paint, theme: Theme) -> Colour:
    return theme.colours.get(f"rally_board.{given}") or read_colour("", given, {"": ""})


def styled(rally: Rally, style: Style) -> Style:
    """With the track's own translations, and in its landscape unless the style asks for another."""
    return style if isinstance(style.theme, LandscapeStyle) else _styled(rally, style)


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
def _look(theme: Theme, landscape: Landscape) -> LandscapeStyle:
    """A theme's file may list every colour, so only those that it changes count against the landscape's."""
    classic = default_entries(THEMES)
    own = {key: colour for key, colour in landscape.colours.items() if theme(key) == classic[key]}
    return LandscapeStyle({**theme.colours, **own}, landscape)


def _words(words: Words, landscape: Landscape) -> Words:
    """In a language that the landscape lacks, its names are English and the sentences about them the language's."""
    tag = words.language.lower()
    own = names_in(landscape.words.get("en", {}))
    own |= landscape.words.get(tag.partition("-")[0], {}) | landscape.words.get(tag, {})
    if own.get(DUNE, words(DUNE)) != words(DUNE):
        own = _plain_sentences(words, own[DUNE]) | own
    # The language's further plural forms of a renamed sentence would still speak of dunes.
    for stem in [without_plural(key) for key in own if key.endswith(".other")]:
        own = {f"{stem}.{form}": own[f"{stem}.other"] for form in ("zero", "two", "few", "many")} | own
    for given, other in landscape.landmarks.items():
        if _LANDMARK + given not in own and not is_file(other):
            own[_LANDMARK + given] = own.get(_LANDMARK + other) or words(_LANDMARK + other)
    sign, name = landscape.dune.sign, own.get(DUNE) or words(DUNE)
    return replace(words, texts=_Texts(own, words.texts, sign, name), fallback=_Texts({}, words.fallback, sign, name))


class _Texts(Mapping[str, str]):
    """A language's texts under the landscape's own, with its sign for a dune. None is read before it is needed."""

    def __init__(self, own: dict[str, str], texts: Mapping[str, str], sign: str, name: str) -> None:
        self._own, self._texts, self._sign, self._name = own, texts, sign, name

    def __getitem__(self, key: str) -> str:
        text = self._own[key] if key in self._own else self._texts[key]
        if not is_file(self._sign):
            return text.replace(_DUNE_ICON, f"[rally_{self._sign}]")
        # A picture of the designer's cannot stand in a line of text, so its name does.
        if self._name.lower() in text.lower():
            return text.replace(f" {_DUNE_ICON}", "")
        return text.replace(_DUNE_ICON, self._name)

    def __iter__(self) -> Iterator[str]:
        return iter({**self._texts, **self._own})

    def __len__(self) -> int:
        return len({**self._texts, **self._own})


def _plain_sentences(words: Words, name: str) -> dict[str, str]:
    found = ((key, texts.get(_ELSEWHERE + key)) for texts in (words.fallback, words.texts) for key in OF_DUNES)
    return {key: text.replace("{name}", name) for key, text in found if text}
