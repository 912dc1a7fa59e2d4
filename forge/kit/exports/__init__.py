"""A kit for someone else to make: a print shop, or Tabletop Simulator."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from forge.checking import Playable
from forge.diagnostics import Diagnostic, Place, UsageError
from forge.kit.building import Playtest, playtested
from forge.kit.exports.contents import Contents
from forge.kit.exports.images import Images
from forge.kit.exports.ordering import LeftOut, ShopOrder
from forge.kit.exports.shops import bundled_shops, load_shop
from forge.kit.exports.tts import save_file
from forge.kit.folder import File, KitFile
from forge.kit.kit import Kit
from forge.kit.order import Order
from forge.kit.printing import folder_of
from forge.letters import slug
from forge.playtest.running import QUIET, Progress

__all__ = ["TTS", "Exported", "export_kit", "targets"]

TTS = "tts"


@dataclass(frozen=True)
class Exported:
    folder: Path
    files: list[Path]
    """The order or the save comes first."""
    products: list[tuple[str, str, int]]
    """What to order from a shop: a product, what it becomes, and how many pieces or books."""
    left_out: list[LeftOut]
    diagnostics: list[Diagnostic]

    def as_json(self) -> dict[str, Any]:
        return {
            "ok": True,
            "folder": str(self.folder),
            "files": [str(file) for file in self.files],
            "products": [{"product": product, "set": name, "quantity": n} for product, name, n in self.products],
            "left_out": [each._asdict() for each in self.left_out],
            "diagnostics": [found.as_json() for found in self.diagnostics],
        }


def targets() -> list[str]:
    return [TTS, *bundled_shops()]


def export_kit(
    playable: Playable,
    out: Path,
    to: str,
    order: Order,
    base_url: str | None = None,
    progress: Progress = QUIET,
    test: Playtest | None = None,
) -> Exported:
    """`to` is one of the `targets`, or a shop's file. Raises InputError, and leaves the last export as it was."""
    target, shop = (TTS, None) if to.lower() == TTS else (slug(Path(to).stem) or "shop", load_shop(to, [TTS]))
    _check_flags(order, base_url, is_shop=bool(shop))
    _, problems = playtested(playable, test, progress)
    folder = folder_of(playable, out / playable.stem / target)
    kit = Kit(playable, replace(order, press=True, paper=(shop and shop.paper) or order.paper), progress)
    products, left_out, here = [], [], Place(str(folder.path))
    with playable.source.locating():
        contents, images = Contents(kit), Images(kit, shop.dpi if shop else None)
        if shop:
            made = ShopOrder(shop, contents, images)
            files, products, left_out, found = made.files(), made.products(), made.left_out, made.problems
        else:
            base = (
                quote(base_url.strip().rstrip("/"), "%/:@!$&()*+,;=[]") if base_url else folder.path.resolve().as_uri()
            )
            files, found = {f"{playable.stem}.json": save_file(contents, images, base)}, []
        files |= images.rendered()
    problems += map(playable.source.locate, [*kit.press.style.words.warnings, *kit.problems()])
    problems += (playable.source.locate(each) if each.quote else replace(each, place=here) for each in found)
    entry = KitFile(part=target, format="export")
    written = [File(name, content, entry) for name, content in files.items()]
    problems += folder.publish(written, lambda earlier: earlier.format == entry.format)
    return Exported(folder.path, [folder.path / name for name in files], products, left_out, problems)


def _check_flags(order: Order, base_url: str | None, is_shop: bool) -> None:
    if order.only and not is_shop:
        raise UsageError("--only is for a shop: a table to play at needs every part.")
    if base_url is not None and is_shop:
        raise UsageError(f"--base-url is for --to {TTS}: a shop takes the images themselves.")
    if base_url is not None and not _is_folder_online(base_url):
        raise UsageError("--base-url is where the images will be online, such as https://example.org/my-game.")


def _is_folder_online(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.netloc) and not any(letter in url for letter in "?#")
