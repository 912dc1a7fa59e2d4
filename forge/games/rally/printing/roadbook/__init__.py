"""The roadbook, after the FIA's cross-country regulations, with dots for kilometres."""

from forge.draw.style import Style
from forge.game import chosen
from forge.games.rally.printing.roadbook.columns import Form, paginate
from forge.games.rally.printing.roadbook.pages import foot_height, page_art
from forge.games.rally.printing.stationery import SIZES
from forge.games.rally.track.rally import Rally
from forge.press.forms import sheet_size
from forge.press.piece import Layout, Part, Piece, Role


def roadbook_part(rally: Rally, style: Style) -> Part:
    words = style.words
    form, layout = chosen("roadbook", style.forms.get("roadbook", "compact"), forms(style))
    form = form._replace(foot=foot_height(rally, form, style))
    pages, pieces = paginate(rally, form, style), []
    for number, columns in enumerate(pages, 1):
        first = next((leg[0] for column in columns for leg in column.legs), None)
        name = f"stage-{first.stage.number}-from-{first.entry.total}" if first else "lexicon"
        art = page_art(columns, f"{number}/{len(pages)}", rally, form, style)
        label = words("rally_roadbook.page", number=number)
        pieces.append(Piece(name, form.width, form.height, art, role=Role.PAGE, label=label))
    advice = words(f"rally_roadbook.advice.{'uncut' if layout is Layout.PAGES else 'cut'}")
    return Part(words("rally_roadbook.title"), advice, tuple(pieces), layout, sets=rally.players)


def forms(style: Style) -> dict[str, tuple[Form, Layout]]:
    width, height, layout = sheet_size(style.paper)
    a5_width, a5_height = SIZES["a5_page"]
    return {
        "compact": (Form(width, height, columns=2), layout),
        "a5": (Form(min(a5_width, style.paper.room[1] / 2), a5_height, columns=1, rows=5), Layout.GRID),
    }
