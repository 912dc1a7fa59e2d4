"""Played games, for people."""

from forge.cli.screen import NUMBERS
from forge.diagnostics import counted
from forge.game import Listing
from forge.playtest.measures import headline_figures, win_rates
from forge.playtest.running import Run
from forge.track.schema import option_text


def rules_text(rules: dict[str, object]) -> str:
    return " ".join(f"{name}={option_text(value)}" for name, value in rules.items())


def run_summary(run: Run) -> list[Listing | str]:
    setup, game = run.playable.setup, run.playable.game
    rules = rules_text(setup.rules.unusual()) or "default rules"
    opening = f"{setup.name}: {counted(run.games, 'game')} between bots, seed {run.seed}, {rules}."
    if not run.sample.finished:
        return [opening, "Every game stalled."]
    figures = headline_figures(run)
    rows = [
        (str(seat), bot, NUMBERS.interval(rate, percent=True))
        for seat, (bot, rate) in enumerate(zip(run.bots, win_rates(run), strict=True), 1)
    ]
    length = (
        f"A game takes {NUMBERS.interval(figures['rounds'])} rounds: "
        f"about {figures['minutes'].value:.0f} minutes at {game.seconds_per_turn} seconds a turn."
    )
    return [opening, length, Listing("", ("Seat", "Bot", "Win rate (95% interval)"), rows)]
