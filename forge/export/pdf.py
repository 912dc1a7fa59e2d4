"""Scenes drawn into PDF."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from forge.draw.fonts import Face, text_width
from forge.draw.scene import Figure, Group, Image, Item, Outline, Path, Text
from forge.geometry import PT


@cache
def font_name(face: Face) -> str:
    pdfmetrics.registerFont(TTFont(face.value, face.file))
    return face.value


def figures_pdf(figures: Sequence[Figure]) -> bytes:
    """Each figure on a page of its own size."""
    out = BytesIO()
    canvas = Canvas(out, invariant=1, pdfVersion=(1, 7), initialFontName=font_name(Face.REGULAR))
    for figure in figures:
        canvas.setPageSize((figure.width / PT, figure.height / PT))
        canvas.transform(1 / PT, 0, 0, -1 / PT, 0, figure.height / PT)
        _draw(canvas, figure.art)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def _path(canvas: Canvas, outline: Outline) -> PDFPathObject:
    path = canvas.beginPath()
    for verb, *numbers in outline:
        {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}[verb](*numbers)
    return path


def _draw(canvas: Canvas, item: Item) -> None:
    canvas.saveState()
    match item:
        case Group():
            canvas.transform(*item.transform)
            if item.clip:
                canvas.clipPath(_path(canvas, item.clip), stroke=0)
            for child in item.items:
                _draw(canvas, child)
        case Path() if item.outline:
            canvas.setFillColor(item.fill or "#000000")
            canvas.setStrokeColor(item.stroke or "#000000")
            canvas.setLineWidth(item.width)
            canvas.setDash(list(item.dash))
            canvas.setLineCap(("butt", "round", "square").index(item.cap))
            canvas.setLineJoin(("miter", "round", "bevel").index(item.join))
            path = _path(canvas, item.outline)
            canvas.drawPath(path, int(bool(item.stroke)), int(bool(item.fill)), int(not item.even_odd))
        case Text():
            width = text_width(item.text, item.size, item.face, item.spacing)
            canvas.transform(1, 0, 0, -1, item.x - width * ("start", "middle", "end").index(item.anchor) / 2, item.y)
            canvas.setFillColor(item.fill)
            canvas.setFont(font_name(item.face), item.size * PT)
            canvas.drawString(0, 0, item.text, charSpace=item.spacing)
        case Image():
            canvas.transform(1, 0, 0, -1, item.box.x, item.box.bottom)
            canvas.drawImage(ImageReader(BytesIO(item.content)), 0, 0, item.box.width, item.box.height, "auto")
    canvas.restoreState()
