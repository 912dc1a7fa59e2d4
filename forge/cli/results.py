"""forge results"""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from forge.cli import options
from forge.diagnostics import counted

if TYPE_CHECKING:
    from forge.game import Listing
    from forge.kit.order import Order
    from forge.playtest.results import RealGames

_VERDICTS = {True: "differs", False: "agrees", None: "cannot tell"}


@click.command(short_help="Set real games beside simulated ones.")
@options.track
@click.argument("file", type=click.Path(path_type=Path))
@options.choosing
@options.playing(20_000, "How many games to simulate for each kind of table.")
@options.as_json
@options.out
@options.printing(*options.LOOK)
def results(
    track: str,
    file: Path,
    choices: options.Choosing,
    playing: options.Playing,
    as_json: bool,
    out: Path,
    order: "Order",
) -> None:
    """Set the real games in FILE, the CSV from 'forge scoresheet' or an XLSX of it, beside simulated ones.

    Games of another revision of the stages or rules are kept apart. Where people got lost is drawn in lost.pdf.

    \b
    Examples:
      forge results sahara out/sahara/results.csv
      forge results sahara club-night.xlsx --rule chips=2
    """
    from forge.cli import screen
    from forge.game import Listing
    from forge.kit.folder import Owner, write_beside_kit
    from forge.playtest.logbook import read_logbook
    from forge.playtest.results import beside_simulated

    playable, style = choices.playable(track), order.style()
    with screen.progress() as progress:
        games, problems = read_logbook(file, playable, progress)
        found = beside_simulated(playable, games, *playing, progress=progress)
    problems += found.warnings
    setup, drawn = playable.setup, out / playable.stem / "lost.pdf" if found.lost else None
    if drawn:
        from forge.playtest.report_pages import lost_pdf

        with playable.source.locating():
            pdf = lost_pdf(playable, found.lost, found.games, style)
        write_beside_kit(drawn.parent, Owner(playable.source.path, setup.name), drawn.stem, {drawn.name: pdf})
    if as_json:
        diagnostics = [problem.as_json() for problem in problems]
        screen.show_json(found.as_json() | {"map": drawn and str(drawn), "diagnostics": diagnostics})
        return
    screen.show_diagnostics(problems, screen.ERR)
    screen.say(f"{setup.name}: {counted(found.games, 'real game')} of revision {setup.fingerprint}.")
    for table in found.tables:
        screen.show(*_shown(table))
    if drawn:
        rows = [(setup.sections[spot.section - 1], spot.name, str(n)) for spot, n in found.lost.most_common()]
        screen.show(Listing("Where people got lost", (playable.game.section.title(), "Place", "Times"), rows))
        screen.say(f"The places are drawn in {drawn}")


def _shown(table: "RealGames") -> Iterator["Listing | str"]:
    from forge.cli.screen import NUMBERS
    from forge.diagnostics import listing
    from forge.game import PLAYER, Listing
    from forge.playtest.results import FEW_GAMES

    rows = [
        (
            pair.label,
            NUMBERS.interval(pair.real, percent=pair.is_rate),
            str(pair.games),
            NUMBERS.interval(pair.simulated, percent=pair.is_rate),
            _VERDICTS[pair.differs],
        )
        for pair in table.pairs
    ]
    seats = counted(len(table.bots), "player") if set(table.bots) == {PLAYER} else f"the seats {listing(table.bots)}"
    title = f"{counted(table.games, 'game')}{' on screen' * table.on_screen} with {seats}, and 95% intervals"
    yield Listing(title, ("", "Real", "Games", "Bots", ""), rows)
    differing, open_ = ([pair.label for pair in table.pairs if pair.differs is verdict] for verdict in (True, None))
    if differing:
        yield f"Further from the bots' than chance can explain: {listing(differing, 30)}."
    if open_:
        yield f"For {len(open_)} of the {len(rows)} figures, these games cannot tell."
    if not (differing or open_):
        yield "No figure differs: each lies close to the bots'."
    if table.games < FEW_GAMES:
        yield f"With fewer than {FEW_GAMES} games, only a very large difference could show. Read the intervals."
    yield from (f"Remark: {remark}" for remark in table.remarks)
