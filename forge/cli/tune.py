"""forge tune"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from forge.cli import options
from forge.diagnostics import counted

if TYPE_CHECKING:
    from forge.game import Listing
    from forge.playtest.tune import Tuning


@click.command(short_help="Find the smallest change of rules that makes the seats fair.")
@options.track
@options.choosing
@options.playing(40_000, "How many games confirm the result, on a fresh seed.")
@options.as_json
def tune(track: str, choices: options.Choosing, playing: options.Playing, as_json: bool) -> None:
    """Find the smallest change of rule options that brings the best and worst seat within 8 points of win rate.

    It prints a variant to paste into the track, and changes no file.

    \b
    Examples:
      forge tune sahara
      forge tune scrapyard --players 6 --json
    """
    from forge.cli import screen
    from forge.playtest.tune import tune as find_tuning

    playable = choices.playable(track)
    with screen.progress() as progress:
        tuning = find_tuning(playable, *playing, progress=progress)
    if as_json:
        screen.show_json(tuning.as_json())
    else:
        screen.show(*_verdict(tuning))


def _verdict(tuning: "Tuning") -> Iterator["Listing | str"]:
    from forge.cli.run_tables import rules_text
    from forge.cli.screen import NUMBERS
    from forge.game import Listing
    from forge.playtest.measures import FAIR_GAP, headline_figures, win_rates
    from forge.playtest.running import Run
    from forge.track.writing import yaml_text

    def row(label: str, run: Run) -> list[str]:
        figures = headline_figures(run)
        rates = " ".join(NUMBERS.percent(rate.value) for rate in win_rates(run))
        return [
            label,
            NUMBERS.interval(figures["seat_gap"].times(100)),
            rates,
            NUMBERS.plain(figures["minutes"].value, 0),
        ]

    goal, rules, after = f"within {100 * FAIR_GAP:.0f} points", rules_text(tuning.rules), tuning.after
    if not tuning.fair:
        best = rules or "to change nothing"
        yield f"None of {counted(tuning.tried, 'change')} brings the seats {goal}. The best found is {best}."
    elif rules:
        yield f"The smallest change found that brings the seats {goal}: {rules}"
    else:
        yield f"The seats are {goal} as the rules are."
    header = ("", "Best less worst seat", "Win rates by seat", "Minutes")
    yield Listing("", header, [row("Before", tuning.before), row("After", after)])
    yield f"'After' is {counted(after.games, 'game')} between bots on seed {after.seed}, which the search did not use."
    if tuning.more.keys() - {"balance"}:
        yield from (listing._replace(title=f"{when}: {listing.title}") for when, listing in _dealt(tuning))
    if not tuning.more.get("balance", {}).get("even", True):
        yield f"The {after.playable.game.dealt}s are still uneven: no small change brings them any closer."
    if tuning.variant:
        yield "Paste this under 'graph', and play it with --variant fair:\n"
        yield "".join(f"  {line}\n" for line in yaml_text({"variants": {"fair": tuning.variant}}).splitlines())


def _dealt(tuning: "Tuning") -> Iterator[tuple[str, "Listing"]]:
    for when, run in (("Before", tuning.before), ("After", tuning.after)):
        for listing in run.playable.game.play.listings(run.playable.setup, run.sample):
            yield when, listing
