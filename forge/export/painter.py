"""Scenes as PDF operators. They are written directly, which is several times faster than the canvas's methods."""

from functools import cache, lru_cache
from io import BytesIO

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from forge.draw.bounds import text_start
from forge.draw.fonts import Face, inked
from forge.draw.scene import IDENTITY, Colour, Group, Image, Path, Text
from forge.export.plates import Plates
from forge.geometry import PT

# ASCII streams are a quarter larger, and slow to encode.
rl_config.useA85 = 0

_MATRIX = "%.6f %.6f %.6f %.6f %.4f %.4f cm"
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
# A form is cropped to a box. This one is larger than any drawing, and within every reader's range of numbers.
_FORM_BOX = (-16_000, -16_000, 16_000, 16_000)


@cache
def font(face: Face) -> TTFont:
    loaded = TTFont(face.value, face.file, asciiReadable=False)
    pdfmetrics.registerFont(loaded)
    return loaded


class Painter:
    """Draws scenes on one canvas, and stores each repeated group and each image once."""

    def __init__(self, canvas: Canvas, plates: Plates) -> None:
        self.canvas = canvas
        self._plates = plates
        self._forms: dict[Group | bytes, str] = {}
        self._codes: dict[Face, _Codes] = {}
        self._pending: list[str] = []

    def paint(self, art: Group, left: float, top: float) -> None:
        """Draw with the art's origin at this place, given in the canvas's points."""
        self._pending.append("q " + _MATRIX % (1 / PT, 0, 0, -1 / PT, left, top))
        self._group(art)
        self._pending.append("Q")
        self._flush()

    def _flush(self) -> None:
        self.canvas.addLiteral("\n".join(self._pending))
        self._pending.clear()

    def _group(self, art: Group) -> None:
        if art.repeated:
            self._stamp(art)
        else:
            self._items(art)

    def _items(self, art: Group) -> None:
        write = self._pending.append
        scoped = art.transform != IDENTITY or art.clip
        if scoped:
            write("q" if art.transform == IDENTITY else "q " + _MATRIX % art.transform)
        if art.clip:
            write(self._plates.of(art.clip) + " W n")
        for item in art.items:
            if type(item) is Path:
                if item.outline and (item.fill or item.stroke):
                    before, after = _pen(
                        item.fill, item.stroke, item.width, item.dash, item.cap, item.join, item.even_odd
                    )
                    write(f"{before} {self._plates.of(item.outline)} {after}")
            elif type(item) is Group:
                self._group(item)
            elif type(item) is Text:
                write(self._text(item))
            elif type(item) is Image:
                write("q " + _MATRIX % (item.box.width, 0, 0, -item.box.height, item.box.x, item.box.bottom))
                self._stamp(item.content)
                write("Q")
        if scoped:
            write("Q")

    def _stamp(self, art: Group | bytes) -> None:
        self._flush()
        if art not in self._forms:
            self._forms[art] = f"art{len(self._forms)}"
            self.canvas.beginForm(self._forms[art], *_FORM_BOX)
            if isinstance(art, Group):
                self._items(art)
                self._flush()
            else:
                self.canvas.drawImage(ImageReader(BytesIO(art)), 0, 0, 1, 1, "auto")
            self.canvas.endForm()
        self.canvas.doForm(self._forms[art])

    def _text(self, text: Text) -> str:
        size, codes = text.size * PT, self._codes.get(text.face)
        if codes is None:
            codes = self._codes[text.face] = _Codes(text.face, self.canvas)
        shown = " ".join([f"{name} {size:.4f} Tf <{run}> Tj" for name, run in codes.runs(inked(text.text))])
        place = f"1 0 0 -1 {text_start(text):.3f} {text.y:.3f} Tm"
        return f"BT {_rgb(text.fill)} rg {text.spacing:.3f} Tc {place} {shown} ET"


class _Codes(dict[int, str]):
    """Each letter's code in one file's subsets of a font: the subset's number and two hexadecimal digits."""

    def __init__(self, face: Face, canvas: Canvas) -> None:
        self._face, self._document = face, canvas._doc  # type: ignore[attr-defined]
        self._names: dict[str, str] = {}

    def __missing__(self, letter: int) -> str:
        [(subset, code)] = font(self._face).splitString(chr(letter), self._document)
        self._names[chr(subset)] = font(self._face).getSubsetInternalName(subset, self._document)
        self[letter] = chr(subset) + code.hex()
        return self[letter]

    def runs(self, text: str) -> list[tuple[str, str]]:
        """Letters of one subset, with that subset's name. Nearly always there is one."""
        coded = text.translate(self)
        if coded.count("\0") == len(text):
            return [(self._names["\0"], coded.replace("\0", ""))] if text else []
        return [(self._names[coded[at]], coded[at + 1 : at + 3]) for at in range(0, len(coded), 3)]


@lru_cache(4096)
def _rgb(colour: Colour) -> str:
    return " ".join(f"{channel / 255:.3f}" for channel in bytes.fromhex(colour[1:]))


@lru_cache(4096)
def _pen(
    fill: Colour | None,
    stroke: Colour | None,
    width: float,
    dash: tuple[float, ...],
    cap: str,
    join: str,
    even_odd: bool,
) -> tuple[str, str]:
    """What goes before and after an outline. It sets all the state that it uses, so none need be restored."""
    state = [f"{_rgb(fill)} rg"] if fill else []
    if stroke:
        dashes = " ".join(f"{length:.3f}" for length in dash)
        state.append(f"{_rgb(stroke)} RG {width:.3f} w {_CAPS[cap]} J {_JOINS[join]} j [{dashes}] 0 d")
    paint = ("B" if stroke else "f") + "*" * even_odd if fill else "S"
    return " ".join(state), paint
