"""forge results"""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from forge.cli import options

if TYPE_CHECKING:
    from forge.game import Listing
    from forge.playtest.results import Group


@click.command(short_help="Set real games beside simulated ones.")
@options.track
@click.argument("file", type=click.Path(path_type=Path))
@options.choosing
@options.playing(20_000, "How many games to simulate for each size of table.")
@options.as_json
def results(track: str, file: Path, choices: options.Choosing, playing: options.Playing, as_json: bool) -> None:
    """Set the real games in FILE, the CSV from 'forge scoresheet' or an XLSX of it, beside simulated ones.

    Games of another revision of the stages or rules are kept apart.

    \b
    Examples:
      forge results sahara out/sahara/results.csv
      forge results sahara club-night.xlsx --variant fair
    """
    from forge.cli import screen
    from forge.playtest.logbook import read_logbook
    from forge.playtest.results import beside_simulated

    playable = choices.playable(track)
    games, problems = read_logbook(file, playable)
    with screen.progress() as progress:
        found = beside_simulated(playable, games, *playing, progress=progress)
    problems += found.warnings
    if as_json:
        screen.show_json(found.as_json() | {"diagnostics": [problem.as_json() for problem in problems]})
        return
    screen.show_diagnostics(problems, screen.ERR)
    count = sum(table.games for table in found.tables)
    screen.say(f"{playable.setup.name}: {screen.counted(count, 'real game')} of revision {playable.setup.fingerprint}.")
    for table in found.tables:
        screen.show(*_shown(table))


def _shown(table: "Group") -> Iterator["Listing | str"]:
    from forge.cli.screen import NUMBERS, counted
    from forge.game import Listing
    from forge.playtest.results import FEW_GAMES

    rows = [
        (
            pair.label,
            NUMBERS.interval(pair.real, percent=pair.is_rate),
            str(pair.games),
            NUMBERS.interval(pair.simulated, percent=pair.is_rate),
            "differs" if pair.differs else "",
        )
        for pair in table.pairs
    ]
    title = f"{counted(table.games, 'game')} with {counted(table.players, 'player')}, and 95% intervals"
    yield Listing(title, ("", "Real", "Games", "Bots", ""), rows)
    if not any(pair.differs for pair in table.pairs):
        yield "No figure differs from the bots' by more than chance can explain."
    if table.games < FEW_GAMES:
        yield f"With fewer than {FEW_GAMES} games, only a very large difference could show. Read the intervals."
    yield from (f"Remark: {remark}" for remark in table.remarks)
