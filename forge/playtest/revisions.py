"""Which revision a fingerprint belongs to, if it is not the one that is asked for."""

import shlex
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product
from typing import Any

import yaml

from forge.checking import Playable, check
from forge.diagnostics import UsageError
from forge.files import TEMPLATES
from forge.game import AnyGame, Choice
from forge.track.schema import option_text

_RELEASED = TEMPLATES / "released"


def as_released(game: AnyGame, key: str) -> dict[str, Any]:
    return dict(yaml.safe_load((_RELEASED / "games.yaml").read_bytes()).get(game.key, {}).get(key, {}))


def hints(playable: Playable) -> Iterator[tuple[str, str]]:
    """Fingerprints, the likeliest first, each with what to do to see its games."""
    game, choice = playable.game, playable.choice
    earlier = as_released(game, "rules")
    for fingerprint, flags in _offered(game, playable.track, choice, {}):
        yield fingerprint, f"To see them, run this again with {flags or 'no flags'}."
    for fingerprint, flags in _offered(game, playable.track, choice, earlier) if earlier else ():
        yield fingerprint, f"They follow the rules of an earlier release. To see them, run this again with {flags}."
    for path in sorted((_RELEASED / "tracks").glob("*.yaml")):
        old = check(path)
        if old.game is game and old.setup:
            for fingerprint, flags in _offered(game, old.track, choice, earlier):
                again = f"forge results {shlex.quote(str(path))} FILE {flags}".strip()
                yield fingerprint, f"They were played on the earlier board of {old.setup.name}. To see them: {again}"


def _offered(game: AnyGame, track: Any, choice: Choice, rules: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Each section and variant, without and with the rule options that were given, and the flags that choose it."""
    variants = game.choose(track, Choice()).variants
    options = [rules, *([{**choice.rules, **rules}] if choice.rules else [])]
    for own, section, variant in product(options, (None, *game.offers(track)), (None, *variants)):
        flags = [f"--{flag} {_quoted(name)}" for flag, name in ((game.section, section), ("variant", variant)) if name]
        flags += [f"--rule {option}={option_text(value)}" for option, value in own.items()]
        try:
            setup = game.choose(track, replace(choice, section=section, variant=variant, rules=own))
        except UsageError:
            continue
        yield setup.fingerprint, " ".join(flags)


def _quoted(name: str) -> str:
    return "'" + name.replace("'", "'\\''") + "'"
