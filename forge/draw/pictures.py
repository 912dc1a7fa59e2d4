"""A user's picture, printed as a viewer shows it. Only its pixels are kept, so no output holds its metadata."""

import os
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import ExifTags, ImageCms, UnidentifiedImageError
from PIL import Image as Bitmap

from forge.diagnostics import Diagnostic, InputError, KeyPath, error
from forge.draw.scene import Image, Item
from forge.draw.svg_drawings import rendered
from forge.files import MB, read_bytes
from forge.geometry import Box

MAX_BYTES = 20 * MB
MAX_PIXELS = 50_000_000
LONGEST = 1400
"""The pixels that are kept of a picture's longer side: a little over 600 dpi across a card."""

_FORMATS = ("PNG", "JPEG")
_TURNS = {
    2: Bitmap.Transpose.FLIP_LEFT_RIGHT,
    3: Bitmap.Transpose.ROTATE_180,
    4: Bitmap.Transpose.FLIP_TOP_BOTTOM,
    5: Bitmap.Transpose.TRANSPOSE,
    6: Bitmap.Transpose.ROTATE_270,
    7: Bitmap.Transpose.TRANSVERSE,
    8: Bitmap.Transpose.ROTATE_90,
}
_ON_ITS_SIDE = (5, 6, 7, 8)


@dataclass(frozen=True)
class Picture:
    """A PNG, JPEG or SVG that is known to be sound. Its size is in pixels, the right way up."""

    path: Path
    width: int
    height: int
    _saved: int = field(repr=False)
    """When the file was written, so that a picture that has been edited is read again."""

    def within(self, box: Box) -> Box:
        """The largest box of its shape in the middle of this one."""
        scale = min(box.width / self.width, box.height / self.height)
        return Box.about(box.centre, self.width * scale, self.height * scale)

    def fitted(self, box: Box, longest: int = LONGEST) -> Item:
        return self.stretched(self.within(box), longest)

    def stretched(self, box: Box, longest: int = LONGEST) -> Item:
        return Image(_cleaned(self, longest), box, self.path.name)


def load_picture(path: Path) -> Picture:
    """Raises InputError, with a message that can follow a sentence that names the picture."""
    return _loaded(path, path.stat().st_mtime_ns if os.path.exists(path) else 0)


def picture_problems(path: str | None, what: str, at: KeyPath) -> Iterator[Diagnostic]:
    """For a check. `what` names the picture, as in "The logo"."""
    try:
        if path:
            load_picture(Path(path))
    except InputError as refusal:
        for found in refusal.diagnostics:
            yield error(
                "bad-image", f"{what}, '{Path(path or '').name}', is of no use. {found.message}", found.hint, at
            )


@lru_cache(256)
def _loaded(path: Path, saved: int) -> Picture:
    try:
        with _opened(path, LONGEST) as bitmap:
            if bitmap.width * bitmap.height > MAX_PIXELS:
                raise Bitmap.DecompressionBombError
            bitmap.load()
            width, height = bitmap.size[::-1] if _orientation(bitmap) in _ON_ITS_SIDE else bitmap.size
            return Picture(path, width, height, saved)
    except Bitmap.DecompressionBombError:
        message = f"It has more than the limit of {MAX_PIXELS // 1_000_000} million pixels."
    except (OSError, SyntaxError, ValueError, LookupError, RecursionError):
        message = "It is no PNG, JPEG or SVG, or it is damaged."
    raise InputError(error("bad-image", message, "Save it again as a PNG, JPEG or SVG."))


def _opened(path: Path, longest: int) -> Bitmap.Image:
    """A drawing has no pixels of its own, and gets as many as are kept."""
    content = read_bytes(path, MAX_BYTES)
    with warnings.catch_warnings(action="ignore"):
        try:
            return Bitmap.open(BytesIO(content), formats=_FORMATS)
        except UnidentifiedImageError:
            return Bitmap.open(BytesIO(rendered(content, longest)))


def _orientation(bitmap: Bitmap.Image) -> int:
    """A viewer shows a picture with damaged EXIF as it is stored. Pillow has no one error for that damage."""
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        return int(bitmap.getexif()[ExifTags.Base.Orientation])
    return 1


@lru_cache(256)
def _cleaned(picture: Picture, longest: int) -> bytes:
    with _opened(picture.path, longest) as given:
        kind, turn, alpha = given.format, _TURNS.get(_orientation(given)), _alpha(given)
        bitmap = _in_srgb(given)
    if alpha:
        bitmap.putalpha(alpha)
    bitmap.thumbnail((longest, longest), Bitmap.Resampling.LANCZOS)
    if alpha:
        # A viewer that smooths a picture lets the colour of its clear pixels seep into their neighbours.
        bitmap.paste((255, 255, 255, 0), mask=bitmap.getchannel("A").point(lambda level: 255 * (not level)))
    bitmap = bitmap if turn is None else bitmap.transpose(turn)
    bitmap.info.clear()
    out = BytesIO()
    bitmap.save(out, "PNG" if kind == "PNG" else "JPEG", quality=92, subsampling=0)
    return out.getvalue()


def _alpha(bitmap: Bitmap.Image) -> Bitmap.Image | None:
    """From a channel of its own, or from the one colour that the file marks as clear."""
    if not bitmap.has_transparency_data:
        return None
    if bitmap.mode == "I;16":
        key = bitmap.info["transparency"]
        return bitmap.convert("I").point([255 * (grey != key) for grey in range(2**16)], "L")
    return bitmap.convert("RGBA").getchannel("A")


def _in_srgb(bitmap: Bitmap.Image) -> Bitmap.Image:
    """Like a viewer, it passes over a profile that is damaged or is for other channels."""
    profile = bitmap.info.get("icc_profile")
    bitmap.info.pop("transparency", None)
    # Pillow clips 16-bit greys to 8 bits where it should scale them.
    bitmap = bitmap.point(lambda grey: grey / 257) if bitmap.mode == "I;16" else bitmap
    bitmap = bitmap.convert("CMYK" if bitmap.mode == "CMYK" else "L" if bitmap.mode[0] in "1LI" else "RGB")
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            bitmap = ImageCms.profileToProfile(bitmap, BytesIO(profile), srgb, outputMode="RGB") or bitmap
    return bitmap.convert("RGB")
