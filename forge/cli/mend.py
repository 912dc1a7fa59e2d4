"""forge mend"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from forge.cli import options
from forge.diagnostics import counted
from forge.playtest import JUDGING_GAMES

if TYPE_CHECKING:
    from forge.game import Listing
    from forge.playtest.mending import Mended

_FILE = click.Path(dir_okay=False, path_type=Path)


def _tables(ctx: click.Context, flag: click.Parameter, given: tuple[str, ...]) -> list[int]:
    counts: list[int] = []
    for part in options.commas(ctx, flag, given):
        if not (found := re.fullmatch(r"(\d)(?:\s*[-–]\s*(\d))?", part)) or found[1] > (found[2] or found[1]):
            raise click.BadParameter("write numbers of players, such as 4, 2,3,4 or 2-6.")
        counts += range(int(found[1]), int(found[2] or found[1]) + 1)
    return counts


@click.command(short_help="Find the fewest changes that make a track a good game.")
@options.track
@click.option("-o", "--out", "file", type=_FILE, help="Write the mended track here.  [default: only list the changes]")
@click.option(
    "--players", multiple=True, callback=_tables, metavar="A,B,…", help="The tables to be fair for.  [default: 2-6]"
)
@click.option(
    "--change",
    multiple=True,
    callback=options.commas,
    metavar="KIND,…",
    help="What it may touch: hazards, cps and routes of a rally, or vehicles, cards and costs of Smash.  "
    "[default: the first two]",
)
@click.option("--keep-board", is_flag=True, help="Change only what needs no new board.")
@options.bundle("sections", dict, options.of_games("choosing", multiple=True))
@click.option("--within", type=float, default=8, metavar="POINTS", help="How far apart the seats' win rates may be.")
@click.option("--draw", type=_FILE, metavar="FILE", help="Draw before and after, as PDF, SVG or PNG.")
@options.ruling
@options.playing(JUDGING_GAMES, "How many games judge each table, before and after.")
@options.force
@options.as_json
def mend(
    track: str,
    file: Path | None,
    players: list[int],
    change: tuple[str, ...],
    keep_board: bool,
    sections: dict[str, tuple[str, ...]],
    within: float,
    draw: Path | None,
    choices: options.Choosing,
    playing: options.Playing,
    force: bool,
    as_json: bool,
) -> None:
    """Find the fewest changes that make a track a good game under its own rules, and write a copy that has them.

    With --stage, it touches only that stage, and the whole rally is still what must be fair.
    Ctrl-C offers the best so far.

    \b
    Examples:
      forge mend my-rally.yaml -o fair.yaml --draw changes.pdf
      forge mend my-rally.yaml -o my-rally.yaml --force --keep-board --stage 4
      forge mend my-yard.yaml --players 3-5
    """
    from forge.cli import INTERRUPTED, screen
    from forge.files import keep_existing, write_bytes
    from forge.playtest import mending
    from forge.playtest.mending.mended import refuse_target

    playable = choices.playable(track)
    task = mending.asked(playable, players, change, keep_board, sections, within, playing.seed, playing.bots)
    if file:
        refuse_target(playable, file, force)
    if draw:
        from forge.playtest.mending import pages

        pages.refuse_format(draw)
        keep_existing(draw, force)
    with screen.progress() as progress:
        mended = mending.mend(task, playing.games, playing.jobs, progress)
        progress.show("Measuring what each change gains", 0, 0)
        data, told = (mended.as_json(), []) if as_json else (None, list(_told(mended)))
    screen.show(*told)
    if file and _wanted(mended, file):
        mended.save(file, force)
        screen.say(f"Wrote {file}.", style="bold", stream=as_json)
    elif mended.plan and not (file or as_json):
        screen.say("Nothing was written. With -o FILE, the same command writes a copy that has these changes.")
    if draw:
        write_bytes(draw, pages.drawing(mended, draw))
        screen.say(f"Drew {draw}.", stream=as_json)
    if data:
        screen.show_json(data)
    if mended.stopped:
        raise SystemExit(INTERRUPTED)


def _wanted(mended: "Mended", file: Path) -> bool:
    """After Ctrl-C a person is asked. Where nobody can answer, the best so far replaces no file."""
    if not mended.stopped:
        return True
    return (
        click.confirm(f"Write the best so far to {file}?", True, err=True) if sys.stdin.isatty() else not file.exists()
    )


def _told(mended: "Mended") -> Iterator["Listing | str"]:
    from forge.cli.screen import NUMBERS
    from forge.game import Listing
    from forge.playtest.measures import minutes, seat_gap

    if proposals := mended.proposals:
        rows = [(f"#{number}", found.text, found.gain_text) for number, found in enumerate(proposals, 1)]
        yield Listing("Changes", ("", "Change", "What it gains beside the others"), rows)
    tests = {"before": mended.before, "after": mended.after} if proposals else {"": mended.before}
    header = ("Players", *(f"{figure} {when}".strip() for figure in ("Seat gap", "Minutes") for when in tests))
    tables = [
        (
            str(players),
            *(NUMBERS.interval(seat_gap(test.tables[players]).times(100)) for test in tests.values()),
            *(NUMBERS.plain(minutes(test.tables[players]).value, 0) for test in tests.values()),
        )
        for players in mended.before.tables
    ]
    yield Listing("Seats", header, tables)
    judged = [(g.label, g.before, g.after, g.wanted, "met" if g.met else "MISSED") for g in mended.goals]
    yield Listing("Goals", ("", "Before", "After", "Wanted", ""), judged)
    yield f"Each table played {counted(mended.after.games, 'game')} between bots, which the search never saw."
    yield mended.verdict
    if not mended.fair and not mended.stopped:
        yield from _advice(mended)


def _advice(mended: "Mended") -> Iterator[str]:
    from forge.playtest.measures import seat_gap

    brief, kinds = mended.after.brief, mended.playable.game.mending.KINDS
    uneven = [players for players, run in mended.after.tables.items() if not seat_gap(run).value <= brief.gap]
    if uneven and (even := [str(players) for players in brief.tables if players not in uneven]):
        yield f"The seats are even with --players {','.join(even)}."
    wider = f"--change {','.join(kinds)} or " * (brief.kinds != {*kinds})
    yield f"Another search, with {wider}another --seed, may get further."
    if uneven:
        yield f"'forge tune' with --players {uneven[0]} looks for rule options that make the seats even."
