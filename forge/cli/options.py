"""The flags that commands share. Each group reaches a command as one value."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from forge.game_folders import FlagGroup, own_flags

if TYPE_CHECKING:
    from forge.checking import Checked, Playable
    from forge.kit.order import Order

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]


def bundle(name: str, make: Callable[..., Any], flags: Mapping[str, Decorator]) -> Decorator:
    """Adds the flags to a command, which gets `make` of their values as its argument `name`."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def bundled(**values: Any) -> Any:
            own = {key: values.pop(key) for key in flags}
            return command(**values, **{name: make(**own)})

        decorated: Command = bundled
        for flag in reversed(list(flags.values())):
            decorated = flag(decorated)
        return decorated

    return decorate


def one_of(*choices: str) -> "click.Choice[str]":
    return click.Choice(choices, case_sensitive=False)


def of_games(group: FlagGroup, **settings: Any) -> dict[str, Decorator]:
    """The flags that the games bring."""
    return {
        name: click.option(
            f"--{name.replace('_', '-')}",
            type=one_of(*flag.choices) if flag.choices else int if flag.number else str,
            metavar="N" if flag.number else flag.metavar,
            default=flag.default,
            help=flag.help,
            **settings,
        )
        for name, flag in own_flags(group).items()
    }


def given(**flags: Any) -> dict[str, Any]:
    return {name: value for name, value in flags.items() if value not in (None, (), "")}


def commas(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> tuple[str, ...]:
    """A flag that may be repeated, or hold a list."""
    return tuple(part.strip() for text in given for part in text.split(",") if part.strip())


def rule_pairs(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    rules: dict[str, str] = {}
    for pair in (pair for text in given for pair in re.split(r",\s*(?=[\w-]+\s*=)", text)):
        name, _equals, value = (part.strip() for part in pair.partition("="))
        name = name.lower().replace("-", "_")
        if not (name and value):
            raise click.BadParameter(f"write {pair!r} as option=value.")
        if rules.setdefault(name, value) != value:
            raise click.BadParameter(f"{name!r} is given twice.")
    return rules


def _offset(_: click.Context, __: click.Parameter, text: str) -> tuple[float, float]:
    try:
        x, y = (float(part.strip().removesuffix("mm")) for part in text.split(","))
    except ValueError:
        x = y = math.nan
    if not math.isfinite(x + y):
        raise click.BadParameter("write two lengths in mm, such as 1.5,-2.")
    return x, y


def _remember_json(ctx: click.Context, _: click.Parameter, wanted: bool) -> bool:
    ctx.meta["json"] = wanted
    return wanted


@dataclass(frozen=True)
class Choosing:
    rules: dict[str, str] = field(default_factory=dict)
    variant: str | None = None
    players: int = 4
    root: Path | None = None
    section: Mapping[str, str] = field(default_factory=dict)
    """Under the word that its game has for it."""

    def check(self, track: str) -> "Checked":
        from forge.api import validate

        section: Mapping[str, Any] = self.section
        return validate(track, rules=self.rules, variant=self.variant, players=self.players, root=self.root, **section)

    def playable(self, track: str) -> "Playable":
        """Shows the track's warnings."""
        from forge.cli import screen

        playable = self.check(track).playable()
        screen.show_diagnostics(playable.warnings, screen.ERR)
        return playable


def _choosing(
    rules: dict[str, str], variant: str | None, root: Path | None, players: int = 4, **section: Any
) -> Choosing:
    return Choosing(rules, variant, players, root, {word: name for word, name in section.items() if name is not None})


class Playing(NamedTuple):
    """In the order that `playtest.running.play` takes them."""

    games: int
    seed: int
    bots: tuple[str, ...]
    jobs: int | None


def _order(**flags: Any) -> "Order":
    from forge.kit.order import Order

    forms = {name: str(form) for name in own_flags("printing") if (form := flags.pop(name, None))}
    return Order(forms=forms, **flags)


track = click.argument("track")
as_json = click.option("--json", "as_json", is_flag=True, callback=_remember_json, help="Print JSON, for scripts.")
force = click.option("--force", is_flag=True, help="Replace the file if it exists.")
seed = click.option("--seed", type=click.IntRange(0), default=1, help="The same seed gives the same result.")
bots = click.option(
    "--bots",
    multiple=True,
    callback=commas,
    metavar="A,B,…",
    help="One bot for all, or one a seat. expert:N plays each choice out N times.  [default: tactical]",
)
out = click.option(
    "-o", "--out", type=click.Path(file_okay=False, path_type=Path), default="out", help="Gets a folder for each track."
)
root = click.option(
    "--root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="The track may name files anywhere under it.  [default: its own folder]",
)


_RULING: dict[str, Decorator] = {
    "rules": click.option(
        "--rule", "rules", multiple=True, callback=rule_pairs, metavar="K=V", help="Set a rule option. Repeatable."
    ),
    "variant": click.option("--variant", metavar="NAME", help="Play one of the track's variants."),
}
_PLAYERS = click.option("--players", type=click.IntRange(1, 8), default=4, help="How many play.")
choosing = bundle("choices", _choosing, {**_RULING, "players": _PLAYERS, **of_games("choosing"), "root": root})
ruling = bundle("choices", _choosing, {**_RULING, "root": root})
"""For a command that has its own flags for the players and the sections."""


def playing(games: int, meaning: str = "How many games to play.") -> Decorator:
    flags: dict[str, Decorator] = {
        "games": click.option("--games", type=click.IntRange(1), default=games, help=meaning),
        "seed": seed,
        "bots": bots,
        "jobs": click.option("--jobs", type=click.IntRange(1), help="Threads to play on.  [default: all cores]"),
    }
    return bundle("playing", Playing, flags)


_PRINTING: dict[str, Decorator] = {
    "paper": click.option("--paper", type=one_of("a4", "letter", "a3"), default="a4", help="The printer's paper."),
    "lang": click.option("--lang", default="en", metavar="en|de|it|FILE", help="The language to print in."),
    "theme": click.option("--theme", default="classic", metavar="NAME|FILE", help="The colours to print in."),
    "low_ink": click.option("--low-ink", is_flag=True, help="Line art on white."),
    "format": click.option("--format", type=one_of("pdf", "svg", "png"), default="pdf", help="The kind of file."),
    "only": click.option("--only", multiple=True, callback=commas, metavar="PART", help="Print only these parts."),
    "copies": click.option("--copies", type=click.IntRange(1), default=1, help="Of the sheets that get written on."),
    "press": click.option("--press", is_flag=True, help="For a print shop: one piece a page, with bleed."),
    "two_sided": click.option("--two-sided", is_flag=True, help="Lay out kit-paper.pdf for a duplex printer."),
    "box": click.option("--box", is_flag=True, help="Put the boxes in kit-card.pdf too."),
    "duplex": click.option(
        "--duplex", type=one_of("long", "short", "fold", "none"), default="long", help="How backs get behind fronts."
    ),
    "back_offset": click.option(
        "--back-offset", default="0,0", callback=_offset, metavar="X,Y", help="Move the backs, in mm."
    ),
    **of_games("printing"),
}
LOOK = ("paper", "lang", "theme", "low_ink")


def printing(*names: str) -> Decorator:
    """The printing flags of these names, or all."""
    return bundle("order", _order, {name: _PRINTING[name] for name in names or _PRINTING})
