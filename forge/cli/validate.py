"""forge validate"""

from typing import TYPE_CHECKING

import click

from forge.cli import options
from forge.diagnostics import Severity, counted
from forge.game_folders import own_flags

if TYPE_CHECKING:
    from forge.checking import Checked
    from forge.kit.order import Order


@click.command(short_help="Check tracks, and list every problem.")
@click.argument("tracks", nargs=-1, required=True, metavar="TRACK...")
@click.option("--strict", is_flag=True, help="Fail on warnings too, and on whatever would stop a build.")
@options.choosing
@options.printing("paper", "lang", "theme", *own_flags("printing"))
@options.as_json
def validate(tracks: tuple[str, ...], strict: bool, choices: options.Choosing, order: "Order", as_json: bool) -> None:
    """Check the file, the routes or circuits, the blockades and the layout on paper.

    \b
    Examples:
      forge validate my-rally.yaml
      forge validate sahara scrapyard --strict --json
      forge validate my-yard.yaml --strict --lang de --paper letter
    """
    from forge.cli import screen

    checks = [choices.check(track) for track in tracks]
    if strict:
        from forge.kit.proofreading import proofread

        checks = [proofread(checked, order) for checked in checks]
    for checked in checks:
        if as_json:
            screen.show_json(checked.as_json(strict))
            continue
        screen.show_diagnostics(checked.diagnostics)
        if checked.game and checked.setup and (summary := checked.game.summary(checked.setup)):
            screen.say(f"{checked.setup.name} ({checked.game.title})", style="bold")
            screen.show(*summary)
        screen.say(verdict(checked, strict), style="bold green" if checked.passes(strict) else "bold red")
    raise SystemExit(0 if all(checked.passes(strict) for checked in checks) else 1)


def verdict(checked: "Checked", strict: bool = False) -> str:
    found = [diagnostic.severity for diagnostic in checked.diagnostics]
    counts = ", ".join(counted(found.count(severity), severity) for severity in Severity)
    name = checked.source.path.name if checked.source.path else "The track"
    return f"{name} {'passes' if checked.passes(strict) else 'fails'}: {counts}."
