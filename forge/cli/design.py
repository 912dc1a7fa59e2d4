"""forge new, forge suggest, forge import"""

import re
import unicodedata
from pathlib import Path
from typing import Any

import click

from forge.cli import options
from forge.diagnostics import Place, Severity, UsageError, warning

_LONGEST_TITLE = 40
_TRACK_FILE = click.Path(dir_okay=False, path_type=Path)


def _yaml_name(_: click.Context, __: click.Parameter, file: Path) -> Path:
    if file.suffix.lower() == ".json":
        raise click.BadParameter("a new track is YAML with comments, so end its name in .yaml.")
    return file


class _WithSizes(click.Command):
    """Its size flags come from the games, which are imported only when this command is used."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        from forge.games import all_games

        sizes = {name: text for game in all_games().values() for name, text in game.sizes.items()}
        for name in (name for name in sizes if all(flag.name != name for flag in self.params)):
            self.params.append(click.Option([f"--{name}"], type=int, metavar="N", help=sizes[name]))
        return super().parse_args(ctx, args)


def _given(sizes: dict[str, int | None]) -> dict[str, int]:
    return {name: size for name, size in sizes.items() if size is not None}


def _title(file: Path) -> str:
    """The words of its name, as far as the fonts can print them."""
    from forge.draw.fonts import Face, advances

    words = re.findall(r"[^\s_-]+", unicodedata.normalize("NFC", file.stem))
    title = " ".join(word[0].upper() + word[1:] for word in words)
    return "".join(filter(advances(Face.REGULAR).__contains__, title))[:_LONGEST_TITLE].strip() or "My Track"


def _write_track(file: Path, text: str, root: Path | None = None) -> None:
    """With the JSON Schema beside it. Then say what it is, and what to do next."""
    from forge.checking import check
    from forge.cli import screen
    from forge.cli.catalogue import write_schema
    from forge.files import write_bytes
    from forge.track.writing import SCHEMA_FILE, SCHEMA_LINE

    has_schema = write_schema(schema := file.with_name(SCHEMA_FILE))
    if not has_schema:
        message = "This file is not as forge wrote it, so it stays, and the new track does not point to it."
        hint = "For completion in an editor, save the output of 'forge schema' under another name."
        screen.show_diagnostics([warning("file-in-the-way", message, hint, place=Place(str(schema)))], screen.ERR)
    write_bytes(file, (SCHEMA_LINE * has_schema + text.removeprefix(SCHEMA_LINE)).encode())
    checked = check(file, root=root)
    screen.show_diagnostics((d for d in checked.diagnostics if d.severity is not Severity.NOTE), screen.ERR)
    playable = checked.playable()
    screen.show(*playable.game.summary(playable.setup))
    screen.say(f"Wrote {file}.", style="bold")
    screen.say(f"See it with 'forge preview {file}', and print it with 'forge build {file}'.")


@click.command(cls=_WithSizes, short_help="Generate a track to start from, or copy one.")
@click.argument("game")
@click.argument("file", type=_TRACK_FILE, callback=_yaml_name)
@options.seed
@click.option("--from", "origin", metavar="TRACK", help="Copy this track, with the files that it names.")
@options.landscape("desert")
@options.root
@options.force
def new(
    game: str,
    file: Path,
    seed: int,
    origin: str | None,
    landscape: str | None,
    root: Path | None,
    force: bool,
    **sizes: Any,
) -> None:
    """Write a valid track of a GAME, rally or smash, to FILE.

    \b
    Examples:
      forge new rally my-rally.yaml --seed 7 --stages 3 --landscape forest
      forge new smash my-yard.yaml --from scrapyard
    """
    from forge.checking import check
    from forge.files import keep_existing
    from forge.game import chosen
    from forge.games import all_games
    from forge.games.rally.designing import generate
    from forge.games.rally.track.landscapes.setting import setting_for
    from forge.track.named_files import copy_named_files

    kind, sizes = chosen("game", game, all_games()), _given(sizes)
    if unfit := [name for name in sizes if origin or name not in kind.sizes]:
        raise UsageError(f"--{unfit[0]} does not apply to {'a copy' if origin else kind.title}.")
    if landscape and kind.key != "rally":
        raise UsageError(f"--landscape does not apply to {kind.title}.")
    keep_existing(file, force)
    setting = setting_for(landscape, file) if landscape else None
    if not origin:
        text = (
            generate(_title(file), seed, sizes, setting)
            if setting
            else kind.designing.generate(_title(file), seed, sizes)
        )
        if setting:
            setting.bring(file, force)
        _write_track(file, text)
        return
    copied = check(origin, root=root).playable()
    if copied.game is not kind:
        raise UsageError(f"'{origin}' is a {copied.game.title} track: write 'forge new {copied.game.key}'.")
    text = setting.put_into(copied.source.text, copied.track) if setting else copied.source.text
    copy_named_files(copied.source, file.parent, force)
    if setting:
        setting.bring(file, force)
    _write_track(file, text, root if root and copied.source.root.holds(file) else None)


@click.command("import", short_help="Make a rally from GPX, GraphML or node-link data.")
@click.argument("source", type=click.Path(path_type=Path))
@click.option("-o", "--out", "file", type=_TRACK_FILE, callback=_yaml_name, required=True, help="The track to write.")
@click.option("--stages", type=click.IntRange(1), metavar="N", help="How many stages to make.")
@click.option("--steps", type=click.IntRange(1), metavar="N", help="About how many steps each stage gets.")
@click.option("--dots", type=click.IntRange(1), metavar="N", help="About how many dots the board gets.")
@options.landscape("desert")
@options.seed
@options.force
def import_(source: Path, file: Path, landscape: str | None, seed: int, force: bool, **sizes: int | None) -> None:
    """Make a rally from a real place: GPX tracks, routes or waypoints, GraphML, or node-link data.

    \b
    Examples:
      forge import holiday.gpx -o holiday.yaml
      forge import streets.graphml -o town.yaml --stages 3 --dots 400
    """
    from forge.files import keep_existing
    from forge.games.rally.designing.importing import import_rally
    from forge.games.rally.track.landscapes.setting import setting_for

    keep_existing(file, force)
    setting = setting_for(landscape, file) if landscape else None
    text = import_rally(source, _title(file), _given(sizes), seed, setting)
    if setting:
        setting.bring(file, force)
    _write_track(file, text)


@click.command(short_help="Propose new stages for a rally's board.")
@options.track
@click.option("--count", type=click.IntRange(1, 50), default=3, help="How many stages to propose.")
@click.option("--steps", type=click.IntRange(2, 20_000), help="About how long.  [default: like the others]")
@click.option("--start", metavar="NODE", help="Where they begin.  [default: at the last finish]")
@options.choosing
@options.playing(2000, "How many games judge each candidate.")
@options.as_json
def suggest(
    track: str,
    count: int,
    steps: int | None,
    start: str | None,
    choices: options.Choosing,
    playing: options.Playing,
    as_json: bool,
) -> None:
    """Propose new stages on a rally's board, the best first, as YAML to paste under 'stages'.

    \b
    Examples:
      forge suggest sahara
      forge suggest my-rally.yaml --count 5 --steps 40 --start camp
    """
    from dataclasses import replace

    from forge.cli import screen
    from forge.engine.sample import Sample
    from forge.games.rally.designing.suggest import suggest as propose
    from forge.games.rally.track.rally import Rally
    from forge.playtest.running import play

    playable = choices.playable(track)
    if not isinstance(playable.setup, Rally):
        raise UsageError(f"Only a rally has stages to suggest, and '{track}' is a {playable.game.title} track.")
    with screen.progress() as progress:

        def played(rally: Rally) -> Sample:
            return play(replace(playable, setup=rally), *playing, progress=progress).sample

        suggestions = propose(playable.setup, count, playing.seed, steps, start, played)
    if as_json:
        screen.show_json({"suggestions": [suggestion.as_json() for suggestion in suggestions]})
    else:
        last = playable.source.place(playable.setup.track.stages[-1].written.at())
        screen.say(*(s.pasteable(last.source if last else "") for s in suggestions))
