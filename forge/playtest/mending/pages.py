"""A mending on paper: the map before and after, and the numbered changes."""

from pathlib import Path

from forge.diagnostics import UsageError
from forge.draw.fonts import Face
from forge.draw.previews import printable
from forge.draw.scene import Figure, Text, group, placed
from forge.draw.style import Style
from forge.export.pdf import document_pdf, figures_pdf
from forge.export.png import png_pages
from forge.export.svg import figure_svg
from forge.playtest.mending.mended import Mended
from forge.press.document import Block, Document, Heading, Paragraph, Picture, Table

_FORMATS = (".pdf", ".svg", ".png")
_DPI, _GAP_MM, _TITLE_MM = 200, 4, 8


def refuse_format(path: Path) -> None:
    if path.suffix.lower() not in _FORMATS:
        raise UsageError(f"End the drawing's name in {', '.join(_FORMATS)}.")


def drawing(mended: Mended, path: Path) -> bytes:
    """A PDF has the changes and the goals too. A picture has the two maps, the earlier on the left."""
    style = Style()
    maps = mended.workshop.drawings(mended.groups, mended.after.playable.setup, style)
    if path.suffix.lower() == ".pdf":
        name = printable(mended.before.playable.setup.name)
        return document_pdf(Document(_blocks(mended, name, maps), style.theme("common.ink")), f"{name}, mended", style)
    before, after = maps
    right, ink = before.width + _GAP_MM, style.theme("common.ink")
    titles = (Text(title, x, _TITLE_MM - 2, 12, ink, Face.BOLD) for title, x in (("Before", 1), ("After", right + 1)))
    art = group(*titles, placed(before.art, 0, _TITLE_MM), placed(after.art, right, _TITLE_MM))
    both = Figure(art, right + after.width, _TITLE_MM + max(before.height, after.height))
    return figure_svg(both) if path.suffix.lower() == ".svg" else next(png_pages(figures_pdf([both]), _DPI))


def _blocks(mended: Mended, name: str, maps: tuple[Figure, Figure]) -> list[Block]:
    goals = [[g.label, g.before, g.after, g.wanted, "met" if g.met else "missed"] for g in mended.goals]
    changes = [
        [f"#{number}", printable(p.text), printable(p.gain_text)] for number, p in enumerate(mended.proposals, 1)
    ]
    return [
        Heading(f"{name}, mended"),
        Paragraph(mended.verdict),
        Table(["", "Before", "After", "Wanted", ""], goals, [5, 1.2, 1.2, 2, 1.2]),
        Heading("Before", 2),
        Picture(maps[0]),
        Heading("After", 2),
        Picture(maps[1]),
        *[Table(["", "Change", "What it gains"], changes, [0.5, 7, 4], True)] * bool(changes),
    ]
