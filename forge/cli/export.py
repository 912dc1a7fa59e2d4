"""forge export"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from forge.cli import options
from forge.diagnostics import counted
from forge.game_folders import own_flags

if TYPE_CHECKING:
    from forge.kit.order import Order


@click.command(short_help="Make the files for a print shop or Tabletop Simulator.")
@options.track
@click.option("--to", required=True, metavar="tts|gamecrafter|mpc|FILE", help="Tabletop Simulator, or a shop.")
@click.option(
    "--base-url", metavar="URL", help="For tts: where the images will be online.  [default: on this computer]"
)
@options.out
@options.choosing
@options.printing(*options.LOOK, "only", *own_flags("printing"))
@click.option("--no-playtest", is_flag=True, help="Export without playing first.")
@options.playing(2000, "How many games the playtest has.")
@options.as_json
def export(
    track: str,
    to: str,
    base_url: str | None,
    out: Path,
    choices: options.Choosing,
    order: "Order",
    no_playtest: bool,
    playing: options.Playing,
    as_json: bool,
) -> None:
    """Make a folder to upload to a print shop, or a table to play at in Tabletop Simulator.

    \b
    Examples:
      forge export scrapyard --to gamecrafter
      forge export scrapyard --to mpc --only cards
      forge export sahara --to tts --players 6 --base-url https://example.org/sahara
    """
    from forge.cli import screen
    from forge.game import Listing, refuse_foreign
    from forge.kit.building import Playtest
    from forge.kit.exports import export_kit

    playable, test = choices.playable(track), None if no_playtest else Playtest(*playing)
    refuse_foreign("printing", order.forms, playable.game)
    with screen.progress() as progress:
        made = export_kit(playable, out, to, order, base_url, progress, test)
    screen.show_diagnostics((d for d in made.diagnostics if d not in playable.warnings), screen.ERR)
    if as_json:
        screen.show_json(made.as_json())
        return
    if made.products:
        rows = [(name, product, str(quantity)) for product, name, quantity in made.products]
        screen.show(Listing("To order", ("", "Product", "Quantity"), rows))
    if made.left_out:
        rest = [(each.part, each.piece, str(each.quantity), each.why) for each in made.left_out]
        screen.show(Listing("What the shop cannot make", ("Part", "Piece", "Quantity", ""), rest))
    images = counted(sum(file.suffix == ".png" for file in made.files), "image")
    screen.say(f"Exported into {made.folder}: {made.files[0].name} and {images}.", style="bold")
    if not made.products:
        screen.say(f"Copy {made.files[0].name} into the game's Saves folder, and open it under Games, Save & Load.")
        local = "Only you see the images. To play online, upload them and give --base-url."
        screen.say(f"Upload the images to {base_url}" if base_url else local)
