"""From what a designer asks for to a brief."""

from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from typing import NamedTuple

from forge.checking import Playable
from forge.diagnostics import UsageError
from forge.game import MAX_PLAYERS, chosen
from forge.playtest.measures import FAIR_GAP
from forge.playtest.running import MAX_SEED, SEED, whole_number
from forge.playtest.seating import Bots, known_bot
from forge.workshop import Brief

TABLES = (2, 3, 4, 5, 6)
_NARROWEST, _WIDEST = 3, 50
"""Points. No search of a minute can tell a narrower gap from chance."""


class Asked(NamedTuple):
    playable: Playable
    brief: Brief


def asked(
    playable: Playable,
    players: int | Iterable[int] = TABLES,
    change: str | Iterable[str] = (),
    keep_board: bool = False,
    sections: Mapping[str, Sequence[str]] | None = None,
    within: float = 100 * FAIR_GAP,
    seed: int = SEED,
    bots: Bots = (),
    fresh: bool = False,
) -> Asked:
    """`sections` has those that may be touched, under the game's word for them. Raises UsageError."""
    game, named = playable.game, {word: tuple(names) for word, names in (sections or {}).items() if names}
    if foreign := named.keys() - {game.section}:
        raise UsageError(f"A {game.title} track has no {' or '.join(foreign)}: choose a {game.section}.")
    counts = players if isinstance(players, Iterable) else [players]
    tables = tuple(sorted({whole_number("number of players", count, 2, MAX_PLAYERS) for count in counts})) or TABLES
    if not (isinstance(within, Real) and _NARROWEST <= within <= _WIDEST):
        raise UsageError(f"The seats can be mended to within {_NARROWEST} to {_WIDEST} points, not {within!r}.")
    kinds, touched = _kinds(playable, change, keep_board), named.get(game.section, ())
    brief = Brief(
        tables, kinds, touched, _bot(playable, bots), within / 100, whole_number("seed", seed, 0, MAX_SEED), fresh
    )
    # Sections that are scored together are one game. Of any others, one is played.
    if game.scores_points or not touched:
        return Asked(playable.choosing(players=brief.usual_table), brief)
    if len(touched) > 1:
        raise UsageError(f"Mend one {game.section} at a time.")
    return Asked(playable.choosing(players=brief.usual_table, section=touched[0]), brief)


def _kinds(playable: Playable, change: str | Iterable[str], keep_board: bool) -> frozenset[str]:
    mending = playable.game.mending
    typed = [name.strip() for name in (change.split(",") if isinstance(change, str) else change)]
    known = {name: kind for kind in mending.KINDS for name in (kind, kind.removesuffix("s"))}
    if unknown := [name for name in typed if name.casefold() not in known]:
        chosen("kind of change", unknown[0], dict.fromkeys(mending.KINDS))
    kinds = {known[name.casefold()] for name in typed} or {*(mending.OFF_BOARD if keep_board else mending.USUAL)}
    if keep_board and (printed := sorted(kinds - {*mending.OFF_BOARD})):
        raise UsageError(f"Other {printed[0]} need a new board. To keep it, change {' or '.join(mending.OFF_BOARD)}.")
    return frozenset(kinds)


def _bot(playable: Playable, bots: Bots) -> str:
    game = playable.game
    listed = bots.split(",") if isinstance(bots, str) else bots if isinstance(bots, Sequence) else [bots] * bool(bots)
    bot, *others = dict.fromkeys(known_bot(game, bot) for bot in listed or game.bots[-1:])
    if others or not isinstance(bot, str) or bot not in game.bots:
        raise UsageError(f"Mending seats one quick bot all round the table: {', '.join(game.bots)}.")
    return bot
