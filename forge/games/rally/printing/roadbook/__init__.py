"""The roadbook, after the FIA's cross-country regulations, with dots for kilometres."""

from forge.draw.style import Style
from forge.game import chosen
from forge.games.rally.printing.roadbook.pages import Form, page_art, paginate
from forge.games.rally.printing.stationery import SIZES, sheet_size
from forge.games.rally.track.rally import Rally
from forge.press.piece import Layout, Part, Piece


def roadbook_part(rally: Rally, style: Style) -> Part:
    name = style.forms.get("roadbook", "compact").lower()
    form, layout = chosen("roadbook", name, forms(style))
    pages = paginate(rally, form, style)
    pieces = tuple(
        Piece(f"page-{number}", form.width, form.height, page_art(page, number, len(pages), rally, form, style))
        for number, page in enumerate(pages, 1)
    )
    advice = style.words(f"rally_roadbook.advice.{'uncut' if layout is Layout.PAGES else 'cut'}")
    return Part(style.words("rally_roadbook.title"), advice, pieces, layout, sets=rally.players)


def forms(style: Style) -> dict[str, tuple[Form, Layout]]:
    width, height, layout = sheet_size(style.paper)
    a5_width, a5_height = SIZES["a5_page"]
    return {
        "compact": (Form(width, height, columns=2, rows=(8, 9, 10)), layout),
        "a5": (Form(min(a5_width, style.paper.room[1] / 2), a5_height, columns=1, rows=(5,)), Layout.GRID),
    }
