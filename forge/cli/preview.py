"""forge preview"""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from forge.cli import options
from forge.diagnostics import InputError, Severity, UsageError

if TYPE_CHECKING:
    from forge.checking import Checked
    from forge.draw.scene import Figure
    from forge.kit.order import Order

_DPI = 130
_LONGEST_PIXELS = 6000


@click.command(short_help="Draw the designer's map, with routes and problems.")
@options.track
@click.option("--watch", is_flag=True, help="Draw it again whenever a file of it is saved, until Ctrl-C.")
@options.out
@options.choosing
@options.printing(*options.LOOK, "format")
def preview(track: str, watch: bool, out: Path, choices: options.Choosing, order: "Order") -> None:
    """Draw the designer's map: node ids, routes, where chips are legal or gifts, and each problem at its place.

    \b
    Examples:
      forge preview my-rally.yaml
      forge preview my-rally.yaml --watch --format png
    """
    from forge.checking import track_path
    from forge.cli import screen
    from forge.track.named_files import saves

    if not watch:
        raise SystemExit(0 if _draw(choices.check(track), out, order) else 1)
    files = {track_path(track)}
    for _ in saves(files):
        try:
            checked = choices.check(track)
            files |= checked.source.root.named
            _draw(checked, out, order)
        except InputError as refusal:
            screen.show_diagnostics(refusal.diagnostics)
        except (UsageError, OSError) as failure:
            screen.say(f"Not drawn: {failure}", stream=screen.ERR)
        screen.say(f"Watching {track}. Ctrl-C stops.", style="dim", stream=screen.ERR)


def _draw(checked: "Checked", out: Path, order: "Order") -> bool:
    """Whether the track has no errors. If nothing of it can be drawn, the last map stays."""
    from forge.checking import kit_stem
    from forge.cli import screen
    from forge.cli.validate import verdict
    from forge.kit.folder import Owner, write_beside_kit

    screen.show_diagnostics(d for d in checked.diagnostics if d.severity is not Severity.NOTE)
    screen.say(verdict(checked))
    if checked.game and checked.setup:
        figures = list(checked.game.designing.preview(checked.setup, checked.diagnostics, order.style()))
        folder = out / kit_stem(checked.source, checked.setup)
        files = dict(_files(figures, order))
        write_beside_kit(folder, Owner(checked.source.path, checked.setup.name), "preview", files)
        screen.say(*(f"Drew {folder / name}" for name in files))
    return checked.ok


def _files(figures: list["Figure"], order: "Order") -> Iterator[tuple[str, bytes]]:
    from forge.export.pdf import figures_pdf
    from forge.export.png import png_pages
    from forge.export.svg import figure_svg

    if order.format == "pdf":
        yield _page_name(1, order), figures_pdf(figures)
        return
    for number, figure in enumerate(figures, 1):
        dpi = min(_DPI, _LONGEST_PIXELS * 25.4 / max(figure.width, figure.height))
        content = figure_svg(figure) if order.format == "svg" else next(png_pages(figures_pdf([figure]), dpi))
        yield _page_name(number, order), content


def _page_name(number: int, order: "Order") -> str:
    return f"preview{f'-{number}' * (number > 1)}.{order.format}"
