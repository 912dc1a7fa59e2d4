"""forge build, forge scoresheet"""

from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from forge.cli import options
from forge.diagnostics import InputError, Severity, UsageError, counted

if TYPE_CHECKING:
    from forge.checking import Checked, Playable
    from forge.kit.building import Built
    from forge.kit.order import Order
    from forge.kit.printing import Printed


@click.command(short_help="Validate, playtest briefly, and print the kit.")
@click.argument("tracks", nargs=-1, metavar="[TRACK]...")
@options.out
@options.choosing
@options.printing()
@click.option("--no-playtest", is_flag=True, help="Print without playing first.")
@options.playing(2000, "How many games the playtest has.")
@click.option("--since", metavar="OLD", help="Print only what differs from this earlier track, or kit's PDF.")
@options.as_json
def build(
    tracks: tuple[str, ...],
    out: Path,
    choices: options.Choosing,
    order: "Order",
    no_playtest: bool,
    playing: options.Playing,
    since: str | None,
    as_json: bool,
) -> None:
    """Validate, playtest briefly, and print the kit. With no track: one kit of each game.

    A track with errors prints nothing, and leaves its last kit as it was.

    \b
    Examples:
      forge build sahara
      forge build scrapyard --players 6 --paper letter --lang it
      forge build my-rally.yaml --stage 3 --only roadbook,markers
      forge build my-yard.yaml --since out/my-yard/kit-card.pdf
    """
    from forge.cli import screen
    from forge.game import refuse_foreign
    from forge.kit.building import Playtest, build_kit

    if since and len(tracks) != 1:
        raise UsageError("--since compares one track with its earlier self, so name exactly one.")
    checks = [choices.check(track) for track in tracks] if tracks else _showcases(choices)
    failed = not all(checked.ok for checked in checks)
    if not failed:
        refuse_foreign("printing", order.forms, *(checked.playable().game for checked in checks))
    for checked in checks:
        screen.show_diagnostics((d for d in checked.diagnostics if d.severity is not Severity.NOTE), screen.ERR)
        if as_json and not checked.ok:
            screen.show_json({"ok": False, "diagnostics": [found.as_json() for found in checked.diagnostics]})
    for playable, own_order in _orders([checked.playable() for checked in checks if checked.ok], order):
        try:
            with screen.progress() as progress:
                test = None if no_playtest else Playtest(*playing)
                built = build_kit(playable, out, own_order, test, progress, since)
        except InputError as refusal:
            screen.show_diagnostics(refusal.diagnostics, screen.ERR)
            if as_json:
                screen.show_json({"ok": False, "diagnostics": [found.as_json() for found in refusal.diagnostics]})
            failed = True
            continue
        screen.show_diagnostics((d for d in built.diagnostics if d not in playable.warnings), screen.ERR)
        if as_json:
            screen.show_json(built.as_json())
        else:
            _show_build(built)
    if failed:
        screen.say("A kit with errors is not printed.", style="bold red", stream=screen.ERR)
        raise SystemExit(1)


def _showcases(choices: options.Choosing) -> list["Checked"]:
    """Each game's bundled track. A section is chosen only in the game that has that word."""
    from forge.games import all_games

    def own(word: str) -> options.Choosing:
        return replace(choices, section={word: choices.section[word]} if word in choices.section else {})

    return [own(game.section).check(game.showcase) for game in all_games().values() if game.showcase]


def _orders(playables: list["Playable"], order: "Order") -> list[tuple["Playable", "Order"]]:
    """A part that only one of the games has is asked only of that game."""
    stems = [playable.stem.casefold() for playable in playables]
    if twice := next((stem for stem in stems if stems.count(stem) > 1), None):
        raise UsageError(f"Two tracks would print into the folder '{twice}'. Build them apart, each with its own -o.")
    if not order.only or len(playables) < 2:
        return [(playable, order) for playable in playables]
    parts = [set(playable.game.printing.parts(playable.setup, order.style())) for playable in playables]
    anyones = set().union(*parts)
    wanted = [tuple(p for p in order.only if p.lower() in own or p.lower() not in anyones) for own in parts]
    return [(playable, replace(order, only=only)) for playable, only in zip(playables, wanted, strict=True) if only]


def _show_build(built: "Built") -> None:
    from forge.cli import screen
    from forge.cli.run_tables import run_summary
    from forge.game import Listing

    screen.show(*(run_summary(built.run) if built.run else ()))
    if built.update:
        verbs, changes = {"added": "Add", "replaced": "Swap", "removed": "Take out"}, built.update.in_short().items()
        rows = [(verbs[kind], str(count), title, label) for kind, own in changes for count, title, label in own]
        screen.show(Listing("What has changed", ("Do", "Count", "Part", "Piece"), rows) if rows else "Nothing changed.")
    _show_files(built.printed, built.folder)


def _show_files(printed: "Printed", folder: Path) -> None:
    from forge.cli import screen

    if not printed.files:
        return
    screen.say(f"Printed into {folder}:", style="bold")
    width = max(len(file.path.name) for file in printed.files)
    screen.say(*(f"  {file.path.name:<{width}}  {counted(file.pages, 'page')}" for file in printed.files), "")


@click.command(short_help="Print only the sheets that get written on.")
@click.argument("track", required=False)
@options.out
@options.choosing
@options.printing(*options.LOOK, "format", "only", "copies", "press")
def scoresheet(track: str | None, out: Path, choices: options.Choosing, order: "Order") -> None:
    """Print only the sheets that get written on, and a CSV to type them into for 'forge results'.

    With no track, it prints blank sheets of each game.

    \b
    Examples:
      forge scoresheet sahara --copies 5
      forge scoresheet --lang de
    """
    from forge.cli import screen
    from forge.draw.numbers import Numbers
    from forge.games import all_games
    from forge.kit.printing import print_score_sheets
    from forge.playtest.logbook import write_logbook

    playable = choices.playable(track) if track else None
    setup = playable.setup if playable else None
    games = [playable.game] if playable else [game for game in all_games().values() if game.showcase]
    if order.only and not playable:
        asked = {part.lower() for part in order.only}
        games = [game for game in games if asked <= game.printing.score_parts(None, order.style()).keys()] or games
    for game in games:
        folder = out / (playable.stem if playable else f"blank-{game.key}")
        with playable.source.locating() if playable else nullcontext():
            printed = print_score_sheets(game, playable, folder, order)
        screen.show_diagnostics(printed.diagnostics, screen.ERR)
        _show_files(printed, folder)
        # Where the comma marks decimals, spreadsheets expect semicolons.
        separator = ";" if Numbers(order.style().words).decimal_mark == "," else ","
        screen.say(f"Type the games into {write_logbook(game, setup, folder, order.copies, separator)}", "")
