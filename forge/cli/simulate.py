"""forge simulate, forge replay"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from forge.cli import options
from forge.diagnostics import counted

if TYPE_CHECKING:
    from forge.checking import Playable
    from forge.kit.order import Order

_FINDINGS_SHOWN = 5


def _write(playable: "Playable", path: Path, content: bytes) -> None:
    from forge.kit.folder import Owner, write_beside_kit

    write_beside_kit(path.parent, Owner(playable.source.path, playable.setup.name), path.stem, {path.name: content})


@click.command(short_help="Play many games with bots.")
@options.track
@options.choosing
@options.playing(10_000)
@options.as_json
@click.option("--report", "wants_report", is_flag=True, help="Also write report.pdf, with findings and heat maps.")
@click.option("--expert", is_flag=True, help="Write the report, with the expert on its skill ladder. It takes minutes.")
@options.out
@options.printing(*options.LOOK)
def simulate(
    track: str,
    choices: options.Choosing,
    playing: options.Playing,
    as_json: bool,
    wants_report: bool,
    expert: bool,
    out: Path,
    order: "Order",
) -> None:
    """Play many games with bots, and show their length and each seat's win rate.

    \b
    Examples:
      forge simulate sahara --games 100000
      forge simulate scrapyard --bots tactical,random,random,random
      forge simulate my-rally.yaml --rule overtaking=free --report
    """
    from forge.cli import screen
    from forge.cli.run_tables import run_summary
    from forge.game import EXPERT
    from forge.playtest.ladder import ladder
    from forge.playtest.measures import run_json
    from forge.playtest.report import Report
    from forge.playtest.running import play
    from forge.playtest.seating import known_bot
    from forge.playtest.stalls import stall_problem

    playable, style = choices.playable(track), order.style()
    path, wants_report = out / playable.stem / "report.pdf", wants_report or expert
    if expert:
        known_bot(playable.game, EXPERT)
    with screen.progress() as progress:
        run = play(playable, *playing, detail=wants_report, progress=progress)
        report = Report(run, ladder(run, playing.jobs, progress, expert), style) if wants_report else None
    screen.show_diagnostics(filter(None, [stall_problem(run, fatal_above=1)]), screen.ERR)
    if not as_json:
        screen.show(*run_summary(run))
        screen.show(*(playable.game.play.listings(playable.setup, run.sample) if run.sample.finished else ()))
        for number, finding in enumerate(report.findings[:_FINDINGS_SHOWN] if report else (), 1):
            screen.say(f"{number}. {finding.text}", f"   {finding.advice}")
    if report:
        from forge.playtest.report_pages import report_pdf

        with playable.source.locating():
            _write(playable, path, report_pdf(report))
    if as_json:
        screen.show_json(run_json(run) | ({"report": {"file": str(path), **report.as_json()}} if report else {}))
    elif report:
        _, headline, text, command = report.verdict
        screen.say(f"\n{headline}. {text}" + f"\n   {command}" * bool(command))
        if report.decisions:
            screen.say("".join(span.text for span in report.decisions.text))
        screen.say(f"The report has {counted(len(report.findings), 'finding')}: {path}", style="bold")


@click.command(short_help="Show one simulated game, turn by turn.")
@options.track
@click.option("--game", "number", type=click.IntRange(1), default=1, help="Which game of the run, from 1.")
@options.choosing
@options.playing(10_000, "Changes nothing: a game is the same in a run of any length.")
@options.as_json
@click.option("--draw", is_flag=True, help="Also draw the paths driven, in replay-N.pdf.")
@options.out
@options.printing(*options.LOOK)
def replay(
    track: str,
    number: int,
    choices: options.Choosing,
    playing: options.Playing,
    as_json: bool,
    draw: bool,
    out: Path,
    order: "Order",
) -> None:
    """Show one game of the run that 'forge simulate' plays with the same flags.

    \b
    Examples:
      forge replay sahara --game 17
      forge replay scrapyard --game 3 --players 2 --draw
    """
    from forge.cli import screen
    from forge.playtest import running

    playable = choices.playable(track)
    with screen.progress() as progress:
        game = running.replay(playable, number, playing.seed, playing.bots, progress)
    if as_json:
        screen.show_json(game.replay())
    else:
        screen.say(*game.story())
    if draw:
        from forge.playtest.report_pages import replay_pdf

        path = out / playable.stem / f"replay-{number}.pdf"
        with playable.source.locating():
            _write(playable, path, replay_pdf(playable, game.replay(), number, playing.seed, order.style()))
        screen.say(f"The paths are drawn in {path}", stream=screen.ERR if as_json else screen.OUT)
