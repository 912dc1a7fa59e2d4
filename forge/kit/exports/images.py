"""An export's images: each distinct one once, under a name of its own."""

import math
from collections import Counter
from contextlib import closing
from io import BytesIO
from itertools import count
from typing import NamedTuple

import numpy as np
from PIL import Image

from forge.draw.bounds import holds
from forge.draw.scene import Colour, Figure, Group, Path, group, placed
from forge.draw.shapes import rect
from forge.export.digests import Digests, digest
from forge.export.pdf import Pdf
from forge.export.png import png_pages
from forge.geometry import INCH, Box
from forge.kit.exports.contents import PAPERS
from forge.kit.kit import Kit
from forge.letters import slug
from forge.paper import BLEED
from forge.press.piece import Piece
from forge.press.sheet import Sheet

Pixels = tuple[int, int]

_PAPER = "#ffffff"
_SCREEN_DPI = 150
_SAMPLE_PIXELS = 200


class _Wanted(NamedTuple):
    name: str
    art: Group
    pixels: Pixels


class Images:
    def __init__(self, kit: Kit, dpi: int | None) -> None:
        """Without `dpi` they are for a screen. Then a name also has a code, as programs cache images by address."""
        self._kit, self._dpi, self._coded = kit, dpi or _SCREEN_DPI, not dpi
        self._digests, self._wanted, self._names = Digests(kit.plates), dict[str, _Wanted](), set[str]()

    def code(self, art: Group | None) -> str:
        return self._digests.of(art)

    def add(self, name: str, figure: Figure, pixels: Pixels) -> str:
        """The name of the file that shows this figure, stretched over these pixels."""
        code = digest([self.code(figure.art), f"{figure.width:.3f} {figure.height:.3f}", pixels])
        if code not in self._wanted:
            stem = (slug(name) or "image") + f"-{code[:6]}" * self._coded
            files = (f"{stem}-{number}.png" if number > 1 else f"{stem}.png" for number in count(1))
            file = next(file for file in files if file.casefold() not in self._names)
            self._names.add(file.casefold())
            across, down = (side * INCH / self._dpi for side in pixels)
            stretched = Group((figure.art,), (across / figure.width, 0, 0, down / figure.height, 0, 0))
            self._wanted[code] = _Wanted(file, stretched, pixels)
        return self._wanted[code].name

    def rendered(self) -> dict[str, bytes]:
        wanted, pdf, files = self._wanted.values(), Pdf("", "en", self._kit.plates), {}
        for each in wanted:
            width, height = (side * INCH / self._dpi for side in each.pixels)
            pdf.add(Sheet(each.art, width, height))
        pages, done, total = png_pages(pdf.finish(), self._dpi), 0, sum(math.prod(each.pixels) for each in wanted)
        with closing(pages):
            for each in wanted:
                self._kit.progress.show("Exporting", done, total)
                files[each.name] = next(pages)
                done += math.prod(each.pixels)
        return files

    def mounted(self, art: Group, piece: Piece, size: Box, scale: float, turn: float = 0) -> Group:
        """A face in the middle of a box. Where its bleed does not reach the edge, the colour of that side goes on."""
        trim = Box(0, 0, piece.width, piece.height)
        bled, room = (
            trim.inset(-BLEED),
            Box.about(trim.centre, *(side / scale for side in size[2:][:: -1 if turn else 1])),
        )
        under: list[Path] = []
        if piece.role not in PAPERS and (piece.cut or not holds(bled, room, 0.01)):
            first, second, is_level = self._margins(art, piece, room)
            (x, y), beyond = trim.centre, room.inset(-1)
            half = beyond._replace(x=x) if is_level else beyond._replace(y=y)
            under = [Path(rect(beyond), first), Path(rect(half), second), Path(piece.cut or rect(trim), _PAPER)]
        face = placed([under, group(art, clip=rect(bled))], -piece.width / 2, -piece.height / 2)
        return placed(face, *size.centre, scale, turn)

    def _margins(self, art: Group, piece: Piece, room: Box) -> tuple[Colour, Colour, bool]:
        """The commonest colours of the bleed on the two sides with more room, and whether those are left and right."""
        width, height = piece.width + BLEED, piece.height + BLEED
        pdf = Pdf("", "en", self._kit.plates)
        pdf.add(Sheet(placed(art, BLEED / 2, BLEED / 2), width, height))
        (sample,) = png_pages(pdf.finish(), INCH * max(_SAMPLE_PIXELS / max(width, height), 2 / BLEED))
        pixels, is_level = np.array(Image.open(BytesIO(sample))), room.width - width > room.height - height
        sides = (pixels[:, 0], pixels[:, -1]) if is_level else (pixels[0], pixels[-1])
        first, second = (f"#{Counter(map(bytes, side)).most_common(1)[0][0].hex()}" for side in sides)
        return first, second, is_level
