"""Who takes each seat: one of the game's bots, a Python function, or the caller."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from forge.checking import Playable
from forge.diagnostics import UsageError
from forge.game import EXPERT, PLAYER, AnyGame, Json, chosen

MAX_PLAYOUTS = 100_000

Function: TypeAlias = Callable[[Json, list[Json]], Json]
"""Takes a view and the choices, and gives one of them."""
Bot: TypeAlias = str | Function
Bots: TypeAlias = Bot | Iterable[Bot | None] | None
"""One for all seats, or one a seat. Text may list several names."""


def known_bot(game: AnyGame, bot: object) -> Bot:
    """A function, or a name as the game spells it."""
    if callable(bot):
        return bot
    if not isinstance(bot, str):
        raise UsageError(f"A bot is a name or a function of a view and the choices, not {bot!r}.")
    name, setting, playouts = (part.strip() for part in bot.partition(":"))
    name = chosen("bot", name, {known: known for known in (*game.bots, *[EXPERT] * bool(game.playouts))})
    if not setting:
        return name
    if name != EXPERT:
        raise UsageError(f"The bot '{name}' has no setting.")
    if not (playouts.isdecimal() and len(playouts) < 10 and 1 <= int(playouts) <= MAX_PLAYOUTS):
        raise UsageError(f"After '{EXPERT}:' write how often it plays each choice out, from 1 to {MAX_PLAYOUTS:,}.")
    return f"{EXPERT}:{int(playouts)}"


def seated(playable: Playable, bots: Bots, callers: bool = False) -> tuple[Bot, ...]:
    """One for each seat. With `callers`, None is the caller's seat, as all are by default."""
    game, players = playable.game, playable.setup.players
    given = [name.strip() for name in bots.split(",")] if isinstance(bots, str) else bots
    listed: list[Bot | None] = list(given) if isinstance(given, Iterable) else [given]
    if bots is None or not listed:
        listed = [None if callers else game.bots[-1]]
    if len(listed) not in (1, players):
        raise UsageError(f"{len(listed)} bots for {players} players: name one bot for all seats, or one a seat.")
    seats = [PLAYER if callers and bot in (None, PLAYER) else known_bot(game, bot) for bot in listed]
    return tuple(seats * (players // len(seats)))


def name_of(bot: Bot) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)
