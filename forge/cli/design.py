"""forge new, forge suggest, forge import"""

import re
import unicodedata
from pathlib import Path
from typing import Any

import click

from forge.cli import options
from forge.diagnostics import Place, Severity, UsageError, warning
from forge.game_folders import game_folders, own_flags

_LONGEST_TITLE = 40
_TRACK_FILE = click.Path(dir_okay=False, path_type=Path)


def _yaml_name(_: click.Context, __: click.Parameter, file: Path) -> Path:
    if file.suffix.lower() == ".json":
        raise click.BadParameter("a new track is YAML with comments, so end its name in .yaml.")
    return file


def _sizes_and_words(**flags: Any) -> tuple[dict[str, int], dict[str, str]]:
    given = options.given(**flags)
    sizes = {name: size for name, size in given.items() if isinstance(size, int)}
    return sizes, {name: word for name, word in given.items() if name not in sizes}


def _title(file: Path) -> str:
    """The words of its name, as far as the fonts can print them."""
    from forge.draw.fonts import Face, advances

    words = re.findall(r"[^\s_-]+", unicodedata.normalize("NFC", file.stem))
    title = " ".join(word[0].upper() + word[1:] for word in words)
    return "".join(filter(advances(Face.REGULAR).__contains__, title))[:_LONGEST_TITLE].strip() or "My Track"


def _write_track(file: Path, text: str, mending_seed: int | None = None, root: Path | None = None) -> None:
    """With the JSON Schema beside it. Then say what it is, and what to do next."""
    from forge.checking import check
    from forge.cli import screen
    from forge.cli.catalogue import write_schema
    from forge.files import write_bytes
    from forge.game import Designing
    from forge.track.writing import SCHEMA_FILE, SCHEMA_LINE

    text, verdict = (text, "") if mending_seed is None else _made_fair(file, text, mending_seed)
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
    screen.show(*filter(None, [verdict]))
    screen.say(f"Wrote {file}.", style="bold")
    command = "simulate" if type(playable.game.designing) is Designing else "preview"
    screen.say(f"See it with 'forge {command} {file}', and print it with 'forge build {file}'.")


def _made_fair(file: Path, text: str, seed: int) -> tuple[str, str]:
    """The mended text, and what to say of it."""
    from forge.cli import screen
    from forge.playtest.mending import made_fair

    with screen.progress() as progress:
        mended = made_fair(text, file, seed, progress)
    if not mended:
        return text, ""
    more = f" 'forge mend {file}' searches for longer." * (not mended.fair)
    return mended.text(), f"Mended. {mended.verdict}{more}" if mended.plan else mended.verdict + more


_mending = click.option("--no-mend", is_flag=True, help="Leave a rally as it is drafted, though its seats are uneven.")


@click.command(short_help="Generate a track to start from, or copy one.")
@click.argument("game")
@click.argument("file", type=_TRACK_FILE, callback=_yaml_name)
@options.seed
@click.option("--from", "origin", metavar="TRACK", help="Copy this track, with the files that it names.")
@options.bundle("own", _sizes_and_words, options.of_games("new"))
@_mending
@options.root
@options.force
def new(
    game: str,
    file: Path,
    seed: int,
    origin: str | None,
    own: tuple[dict[str, int], dict[str, str]],
    no_mend: bool,
    root: Path | None,
    force: bool,
) -> None:
    """Write a valid track of a GAME, such as rally or smash, to FILE.

    \b
    Examples:
      forge new rally my-rally.yaml --seed 7 --stages 3 --landscape forest
      forge new smash my-yard.yaml --from scrapyard
    """
    from forge.checking import check
    from forge.files import keep_existing
    from forge.game import chosen, refuse_foreign
    from forge.games import all_games
    from forge.track.named_files import copy_named_files

    kind, (sizes, words) = chosen("game", game, all_games()), own
    refuse_foreign("new", [*sizes, *words], kind)
    if origin and sizes:
        raise UsageError(f"--{next(iter(sizes))} does not apply to a copy.")
    keep_existing(file, force)
    setting = kind.designing.setting(file, words)
    if not origin:
        text = kind.designing.generate(_title(file), seed, sizes, setting)
        if setting:
            setting.bring(file, force)
        _write_track(file, text, None if no_mend else seed)
        return
    copied = check(origin, root=root).playable()
    if copied.game is not kind:
        raise UsageError(f"'{origin}' is a {copied.game.title} track: write 'forge new {copied.game.key}'.")
    text = setting.put_into(copied.source.text, copied.track) if setting else copied.source.text
    copy_named_files(copied.source, file.parent, force)
    if setting:
        setting.bring(file, force)
    _write_track(file, text, root=root if root and copied.source.root.holds(file) else None)


@click.command("import", short_help="Make a rally from GPX, KML, GeoJSON or a graph.")
@click.argument("source", type=click.Path(path_type=Path))
@click.option("-o", "--out", "file", type=_TRACK_FILE, callback=_yaml_name, required=True, help="The track to write.")
@options.bundle("own", _sizes_and_words, options.of_games("import"))
@_mending
@options.seed
@options.force
def import_(
    source: Path, file: Path, own: tuple[dict[str, int], dict[str, str]], no_mend: bool, seed: int, force: bool
) -> None:
    """Make a rally from a real place: GPX, KML, KMZ, GeoJSON, GraphML or node-link data.

    \b
    Examples:
      forge import holiday.gpx -o holiday.yaml
      forge import streets.graphml -o town.yaml --stages 3 --dots 400
    """
    from forge.cli import screen
    from forge.files import keep_existing
    from forge.games import load_game

    sizes, words = own
    if none := [name for name, size in sizes.items() if size < 1]:
        raise UsageError(f"--{none[0]} must be at least 1.")
    designing = load_game(next(key for key in game_folders() if own_flags("import", key))).designing
    keep_existing(file, force)
    setting = designing.setting(file, words)
    text, notes = designing.imported(source, _title(file), seed, sizes, setting)
    screen.show_diagnostics(notes)
    if setting:
        setting.bring(file, force)
    _write_track(file, text, None if no_mend else seed)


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
    from forge.playtest.running import play

    playable = choices.playable(track)
    designing = playable.game.designing
    with screen.progress() as progress:

        def played(setup: Any) -> Sample:
            return play(replace(playable, setup=setup), *playing, progress=progress).sample

        suggestions = designing.suggest(playable.setup, playable.source, count, playing.seed, steps, start, played)
    if as_json:
        screen.show_json({"suggestions": [suggestion.data for suggestion in suggestions]})
    else:
        screen.say(*(suggestion.text for suggestion in suggestions))
