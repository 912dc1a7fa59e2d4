"""A made-up game whose parts are easy to find again on paper, and ways to read a PDF."""

from dataclasses import dataclass
from io import BytesIO
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np
import pypdfium2
from pypdf import PdfReader

from forge.checking import Playable
from forge.draw.fonts import Face
from forge.draw.icons import icon, icon_set
from forge.draw.scene import Figure, Path, Text, group
from forge.draw.shapes import circle, rect
from forge.game import BoxArt, Choice
from forge.geometry import PT, Box
from forge.kit.order import Order
from forge.kit.printing import print_kit
from forge.paper import BLEED, CARD_HEIGHT, CARD_WIDTH
from forge.press.document import Document, Heading, Paragraph
from forge.press.piece import Layout, Part, Piece, Stock
from forge.reading.source import Source
from forge.track.schema import Options

NAVY, SAND, WHITE = "#16325c", "#e8c98a", "#ffffff"
ICON = min(icon_set())


def face(label, width, height, colour=NAVY):
    """Its label begins at its very centre."""
    return group(
        Path(rect(Box(0, 0, width, height).inset(-BLEED)), colour),
        icon(ICON, width / 4, height / 4, min(width, height) / 3, WHITE),
        Text(label, width / 2, height / 2, 8, WHITE, Face.BOLD),
    )


def pieces(count, width=CARD_WIDTH, height=CARD_HEIGHT, backs=True, **more):
    return tuple(
        Piece(
            f"p{n}",
            width,
            height,
            face(f"F{n}", width, height),
            face(f"B{n}", width, height) if backs else None,
            **more,
        )
        for n in range(count)
    )


def deck(count=11, **more):
    return Part("Cards", "Cut them out.", pieces(count, **more), Layout.GRID, Stock.CARD)


def poster(width=500, height=380):
    dots = [Path(sum((circle(x, y, 2) for y in range(10, height, 23)), ()), NAVY) for x in range(10, width, 23)]
    art = group(Path(rect(Box(0, 0, width, height).inset(-BLEED)), SAND), dots, Text("Oasis", 20, 25, 20, NAVY))
    return Part("Board", "Join the sheets.", (Piece("board", width, height, art),), Layout.POSTER)


def all_kinds():
    rules = Document([Heading("Setting up"), Paragraph("Lay out the board."), Heading("Playing")], NAVY)
    return {
        "board": poster(),
        "cards": deck(),
        "mats": Part("Mats", "One each.", pieces(1, 85, 197, backs=False), Layout.GRID, Stock.CARD, sets=4),
        "tokens": Part("Tokens", "Cut.", pieces(7, 20, 20, cut=circle(10, 10, 10)), Layout.LOOSE, Stock.CARD),
        "score": Part("Score", "Write on it.", pieces(1, 250, 190, backs=False)),
        "rules": Part("Rules", "Read them.", rules),
    }


@dataclass
class Printing:
    given: dict

    def parts(self, setup, style):
        return {stem: part if callable(part) else lambda part=part: part for stem, part in self.given.items()}

    def score_parts(self, setup, style):
        return {stem: part for stem, part in self.parts(setup, style).items() if stem == "score"}

    def cover(self, setup, style):
        return Figure(group(face("Cover", 170, 36), clip=rect(Box(0, 0, 178, 36))), 170, 36)

    def box_art(self, setup, style):
        sample = Figure(group(face("Sample", 40, 40), clip=rect(Box(0, 0, 40, 40))), 40, 40)
        return BoxArt(NAVY, WHITE, SAND, face, lambda: sample, "A game to test with.")

    def supplies(self, setup, style):
        return ["Two dice", "A pencil"]

    def codes(self, setup):
        return [setup.fingerprint]

    def turns(self, setup):
        return 80


def playable(parts, name="Testland"):
    game = SimpleNamespace(
        title="Test game", printing=Printing(parts), seconds_per_turn=30, section="track", offers=lambda _: []
    )
    setup = SimpleNamespace(name=name, players=4, fingerprint="ABCDEF", rules=Options(), variants={})
    return Playable(Source(None), game, None, Choice(), setup)


def build(folder, parts=None, name="Testland", **order):
    return print_kit(playable(parts or all_kinds(), name), folder, Order(**order))


def reader(pdf):
    return PdfReader(BytesIO(pdf) if isinstance(pdf, bytes) else pdf)


def size(page):
    return float(page.mediabox.width) * PT, float(page.mediabox.height) * PT


def texts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def pixels(pdf, per_mm=2.0):
    """Each page as an array of rows, columns and RGB."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [np.array(page.render(scale=per_mm * PT).to_pil().convert("RGB")) for page in document]


def ink(page):
    return float((255 - page).mean() / 255)


class Label(NamedTuple):
    """Where a line of text begins, in millimetres from the top left, and which ways are its right and its up."""

    page: int
    at: np.ndarray
    right: np.ndarray
    up: np.ndarray


def labels(pdf):
    """Each text that is drawn, with all the places where it is."""
    found = {}
    with pypdfium2.PdfDocument(pdf) as document:
        for number, page in enumerate(document):
            letters = page.get_textpage()
            for item in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], textpage=letters):
                matrix, outer = item.get_matrix(), item.container
                while outer:
                    matrix, outer = matrix.multiply(outer.get_matrix()), outer.container
                a, b, c, d, x, y = matrix.get()
                at = np.array([x, page.get_height() - y]) * PT
                label = Label(number, at, np.array([a, -b]) / np.hypot(a, b), np.array([c, -d]) / np.hypot(c, d))
                found.setdefault(item.extract().strip(), []).append(label)
    return found
