"""Scenes as SVG in real millimetres. Letters are outlines, so that no font need be installed."""

from base64 import b64encode
from collections import Counter
from dataclasses import replace
from functools import cache
from io import StringIO
from typing import Any

import svgwrite
from fontTools.ttLib import TTFont

from forge.draw.bounds import Extents, composed, moved, overlap, text_start
from forge.draw.fonts import Face, inked, text_width
from forge.draw.scene import IDENTITY, Figure, Group, Image, Item, Matrix, Outline, Path, Text
from forge.draw.shapes import OutlinePen
from forge.geometry import PT, Box


def figure_svg(figure: Figure, title: str = "", extents: Extents | None = None) -> bytes:
    """What lies wholly outside the figure is left out."""
    writer = _Writer(figure, Extents() if extents is None else extents)
    if title:
        writer.drawing.set_desc(title=title)
    writer.drawing.add(writer.drawing.rect(size=(figure.width, figure.height), fill="#ffffff", id="paper"))
    writer.drawing.add(writer.group(figure.art, IDENTITY))
    text = StringIO()
    writer.drawing.write(text)
    return text.getvalue().encode()


def _number(value: float, places: int = 3) -> str:
    return f"{value:.{places}f}".rstrip("0").rstrip(".")


def _data(outline: Outline) -> str:
    return "".join(step[0] + " ".join(map(_number, step[1:])) for step in outline)


def _matrix(matrix: Matrix) -> str:
    return f"matrix({' '.join(_number(value, 7) for value in matrix)})"


@cache
def _font(face: Face) -> tuple[Any, dict[int, str], int]:
    font = TTFont(face.file)
    return font.getGlyphSet(), font.getBestCmap(), font["head"].unitsPerEm


@cache
def _letter(face: Face, letter: str) -> str:
    """Its outline in the font's units, with y up."""
    glyphs, names, _ = _font(face)
    pen = OutlinePen(glyphs)
    glyphs[names[ord(letter)]].draw(pen)
    return _data(pen.steps)


class _Writer:
    def __init__(self, figure: Figure, extents: Extents) -> None:
        width, height = _number(figure.width), _number(figure.height)
        self.drawing = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), debug=False)
        self.drawing.update({"viewBox": f"0 0 {width} {height}", "stroke-miterlimit": 10})
        self._view = Box(0, 0, figure.width, figure.height)
        self._extents = extents
        self._defined: dict[object, str] = {}
        self._names = Counter({"paper": 1})

    def group(self, art: Group, to_page: Matrix | None) -> Any:
        """`to_page` is None inside a definition, which may be used anywhere."""
        element = self.drawing.g()
        if art.name:
            self._names[art.name] += 1
            element["id"] = art.name if self._names[art.name] == 1 else f"{art.name}.{self._names[art.name]}"
        if art.transform != IDENTITY:
            element["transform"] = _matrix(art.transform)
        if art.clip:
            clip = self.drawing.clipPath()
            clip.add(self.drawing.path(_data(art.clip)))
            element["clip-path"] = f"url({self._define(clip, clip)})"
        to_page = to_page and composed(to_page, art.transform)
        for item in art.items:
            if to_page is None or overlap(moved(self._extents.of(item), to_page), self._view):
                element.add(self._element(item, to_page))
        return element

    def _element(self, item: Item, to_page: Matrix | None) -> Any:
        match item:
            case Path() if to_page and self._spans_sheets(item, to_page):
                strokes = self._extents.strokes(item)
                shown = (step for stroke, box in strokes if overlap(moved(box, to_page), self._view) for step in stroke)
                return self._path(replace(item, outline=tuple(shown)))
            case Path():
                return self._path(item)
            case Text():
                return self._text(item)
            case Image():
                return self._image(item)
            case Group() if item.repeated and not self._spans_sheets(item, to_page):
                return self.drawing.use(self._defined.get(item) or self._define(item, self.group(item, None)))
            case Group():
                return self.group(item, to_page)

    def _spans_sheets(self, item: Item, to_page: Matrix | None) -> bool:
        box = to_page and moved(self._extents.of(item), to_page)
        return box is not None and (box.width > self._view.width or box.height > self._view.height)

    def _define(self, key: object, element: Any) -> str:
        element["id"] = f"d{len(self._defined)}"
        self.drawing.defs.add(element)
        self._defined[key] = "#" + element["id"]
        return self._defined[key]

    def _path(self, path: Path) -> Any:
        element = self.drawing.path(_data(path.outline), fill=path.fill or "none")
        if path.even_odd:
            element["fill-rule"] = "evenodd"
        if path.stroke:
            element.stroke(path.stroke, _number(path.width), linecap=path.cap, linejoin=path.join)
            element["stroke-dasharray"] = " ".join(map(_number, path.dash)) or None
        return element

    def _text(self, text: Text) -> Any:
        scale = text.size * PT / _font(text.face)[2]
        element = self.drawing.g(fill=text.fill, transform=_matrix((scale, 0, 0, -scale, text_start(text), text.y)))
        element["aria-label"] = inked(text.text)
        x = 0.0
        for letter in inked(text.text):
            width = text_width(letter, text.size, text.face)
            if data := _letter(text.face, letter):
                shape = self._defined.get(data) or self._define(data, self.drawing.path(data))
                element.add(self.drawing.use(shape, x=_number(x / scale, 1)))
            x += width + text.spacing
        return element

    def _image(self, image: Image) -> Any:
        if image.content not in self._defined:
            kind = "png" if image.content.startswith(b"\x89PNG") else "jpeg"
            address = f"data:image/{kind};base64,{b64encode(image.content).decode()}"
            self._define(image.content, self.drawing.image(address, size=(1, 1), preserveAspectRatio="none"))
        x, y, width, height = image.box
        return self.drawing.use(self._defined[image.content], transform=_matrix((width, 0, 0, height, x, y)))
