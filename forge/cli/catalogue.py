"""forge list, forge schema, forge template"""

import json
import os
from hashlib import sha256
from pathlib import Path
from typing import Any

import click

from forge.cli import options
from forge.diagnostics import InputError
from forge.game_folders import game_folders, own_flags


@click.command("list", short_help="List the bundled tracks.")
@options.as_json
def list_(as_json: bool) -> None:
    """List the bundled tracks. Any command takes their names for TRACK.

    \b
    Example:
      forge list
    """
    from forge.checking import bundled_tracks, check
    from forge.cli import screen
    from forge.game import Listing

    rows = []
    for key, path in bundled_tracks().items():
        playable = check(path).playable()
        game, setup = playable.game, playable.setup
        sections, variants = game.offers(playable.track), list(setup.variants)
        rows.append((key, game.title, setup.name, ", ".join(sections), ", ".join(variants)))
        if as_json:
            named = {"track": key, "game": game.key, "name": setup.name}
            screen.show_json(named | {f"{game.section}s": sections, "variants": variants})
    if not as_json:
        screen.show(Listing("", ("Track", "Game", "Name", "Parts", "Variants"), rows))


def schema_text() -> str:
    from forge.games import all_games
    from forge.track.json_schema import json_schema

    return _sealed(json_schema({key: game.schema for key, game in all_games().items()}))


def _sealed(schema: dict[str, Any]) -> str:
    """With a digest of itself, by which any later forge knows that nobody has edited it."""
    plain = {key: value for key, value in schema.items() if key != "$comment"}
    seal = f"Written by forge: {sha256(json.dumps(plain).encode()).hexdigest()[:16]}"
    return json.dumps(plain | {"$comment": seal}, indent=2) + "\n"


def write_schema(path: Path) -> bool:
    """Whether it was written. A file of the user's own stays."""
    from forge.files import read_bytes, write_bytes
    from forge.kit.released import SCHEMA_SHA256

    if os.path.lexists(path):
        try:
            text = read_bytes(path).decode().replace("\r\n", "\n")
            if sha256(text.encode()).hexdigest() != SCHEMA_SHA256 and _sealed(json.loads(text)) != text:
                return False
        except (InputError, ValueError, AttributeError):
            return False
    write_bytes(path, schema_text().encode())
    return True


@click.command(short_help="Print the JSON Schema of track files, for editors.")
def schema() -> None:
    """Print the JSON Schema of track files, which gives an editor completion and checks.

    'forge new' and 'forge import' put it beside the track, whose first line points to it.

    \b
    Example:
      forge schema > forge.schema.json
    """
    click.echo(schema_text(), nl=False)


_KINDS = {
    "language": "Every printed word, for --lang.",
    "theme": "Every colour, for --theme.",
    **{kind: flag.help for kind, flag in own_flags("template").items()},
}


@click.command(
    short_help=f"Write a file to edit: {', '.join(_KINDS)}.",
    epilog="\b\nKinds:\n" + "\n".join(f"  {kind:<12}{meaning}" for kind, meaning in _KINDS.items()),
)
@click.argument("kind", type=options.one_of(*_KINDS))
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--from", "origin", metavar="NAME", help="The bundled one to copy.  [default: the usual one]")
@options.force
def template(kind: str, file: Path, origin: str | None, force: bool) -> None:
    """Write a complete file of one of the kinds below, to edit.

    \b
    Examples:
      forge template language fr.yaml
      forge template theme night.yaml
      forge template landscape jungle.yaml --from forest
    """
    from forge.cli import screen
    from forge.files import keep_existing, write_bytes
    from forge.games import load_game
    from forge.kit.starters import starter_text

    keep_existing(file, force)
    if key := next((key for key in game_folders() if kind in own_flags("template", key)), None):
        content, use = load_game(key).template(kind, origin, file)
    else:
        flag, usual = ("lang", "en") if kind == "language" else ("theme", "classic")
        content, use = starter_text(kind, origin or usual).encode(), f"forge build --{flag} {file}"
    write_bytes(file, content)
    screen.say(f"Wrote {file}. Edit it, then: {use}")
