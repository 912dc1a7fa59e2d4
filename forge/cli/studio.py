"""forge studio"""

from contextlib import suppress
from pathlib import Path

import click

from forge.cli import options
from forge.diagnostics import UsageError


@click.command(short_help="Draw, judge, play and print a track in the browser.")
@click.argument("track", required=False)
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="0 is any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@options.root
def studio(track: str | None, port: int, no_browser: bool, root: Path | None) -> None:
    """Open a local page in which to draw a track, see its odds, play it and print it. Ctrl-C ends it.

    \b
    Examples:
      forge studio
      forge studio my-rally.yaml
    """
    import threading
    import webbrowser

    from forge.checking import bundled_tracks, track_path
    from forge.studio.folder import Folder
    from forge.studio.serving import serve

    path = track_path(track).resolve() if track else None
    own = path if path not in [file.resolve() for file in bundled_tracks().values()] else None
    folder = Folder(root or (own.parent if own else Path()), root)
    if own and not own.is_relative_to(folder.path):
        raise UsageError(f"'{track}' lies outside the root '{root}'.")

    def announce(address: str) -> None:
        click.echo(address)
        click.echo("The studio is open at this address. Each edit is saved at once. Ctrl-C ends it.", err=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    with suppress(KeyboardInterrupt):
        serve(folder, folder.open(folder.name_of(path)).name if path else None, port, announce)
