"""A complete language or theme in one file, for a user to edit."""

from typing import Any

import yaml

from forge.diagnostics import UsageError, suggest
from forge.draw.overrides import LANGUAGE_KEY, without_plural
from forge.draw.style import load_theme, load_words

_PREFACES = {
    "language": """\
# A language for forge. Print with it: forge build --lang THIS-FILE
# Set `language` to your language's tag, such as fr or pt-BR, and translate the texts.
# Keep each {placeholder} and [icon] as it is. **Bold** and *italic* work where English has them.
# An entry that you delete is printed in that language if forge has it, and else in English.
""",
    "theme": """\
# A theme for forge. Print with it: forge build --theme THIS-FILE
# Each colour is "#rrggbb", in quotes. An entry that you delete keeps its classic colour.
""",
}


def starter_text(kind: str, name: str) -> str:
    """Every entry of a "language" or "theme", as the one called `name` has them."""
    if kind not in _PREFACES:
        raise UsageError(f"There is no template '{kind}'. {suggest(kind, _PREFACES)}")
    if kind == "language":
        words = load_words(name)
        translated = set(map(without_plural, words.texts))
        english = {key: text for key, text in words.fallback.items() if without_plural(key) not in translated}
        entries = {LANGUAGE_KEY: words.language, **words.texts, **english}
    else:
        entries = dict(load_theme(name).colours)
    return _PREFACES[kind] + yaml.safe_dump(_nested(entries), allow_unicode=True, sort_keys=False, width=110)


def _nested(entries: dict[str, str]) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for key, value in entries.items():
        *groups, last = key.split(".")
        branch = tree
        for name in groups:
            branch = branch.setdefault(name, {})
        branch[last] = value
    return tree
