"""forge list, forge schema, forge template"""

import json
from pathlib import Path

import click

from forge.cli import options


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
        screen.show(Listing("", ("Track", "Game", "Name", "Stages or circuits", "Variants"), rows))


def schema_text() -> str:
    from forge.games import all_games
    from forge.track.json_schema import json_schema

    return json.dumps(json_schema({key: game.schema for key, game in all_games().items()}), indent=2) + "\n"


@click.command(short_help="Print the JSON Schema of track files, for editors.")
def schema() -> None:
    """Print the JSON Schema of track files, which gives an editor completion and checks.

    'forge new' and 'forge import' put it beside the track, whose first line points to it.

    \b
    Example:
      forge schema > forge.schema.json
    """
    click.echo(schema_text(), nl=False)


@click.command(short_help="Write a language or theme file to edit.")
@click.argument("kind", type=options.one_of("language", "theme"))
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--from", "origin", metavar="NAME", help="The bundled one to copy.  [default: en, or classic]")
@options.force
def template(kind: str, file: Path, origin: str | None, force: bool) -> None:
    """Write every printed word, or every colour, into one file to edit and pass to --lang or --theme.

    \b
    Examples:
      forge template language fr.yaml
      forge template theme night.yaml
    """
    from forge.cli import screen
    from forge.files import keep_existing, write_bytes
    from forge.kit.starters import starter_text

    keep_existing(file, force)
    write_bytes(file, starter_text(kind, origin or {"language": "en", "theme": "classic"}[kind]).encode())
    screen.say(f"Wrote {file}. Edit it, then: forge build --{'lang' if kind == 'language' else kind} {file}")
