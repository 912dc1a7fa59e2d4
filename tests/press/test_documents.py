"""Running text, read back from the PDF."""

import re

import numpy as np
import pytest
from press_kits import ICON, NAVY, ink, labels, pixels, reader, size, texts

from forge.diagnostics import InputError
from forge.draw.scene import Figure, Path, Text, group
from forge.draw.shapes import rect
from forge.draw.style import Style
from forge.draw.typeset import Span
from forge.export.pdf import document_pdf
from forge.geometry import PT, Box
from forge.paper import MARGIN, PAPERS
from forge.press.document import (
    Beside,
    Bullets,
    Document,
    Heading,
    NewPage,
    Panel,
    Paragraph,
    Picture,
    Table,
    on_one_page,
)

WORDS = [f"w{n}" for n in range(2500)]
LONG = " ".join(WORDS)


def pdf_of(*blocks, **style):
    return document_pdf(Document(blocks, NAVY), "Rules", Style(**style))


def slab(width, height):
    return Figure(group(Path(rect(Box(0, 0, width, height)), NAVY), Text("slab", 0, 9, 9, NAVY)), width, height)


def test_a_users_text_is_never_read_as_markup():
    text = 'R&D <b <img src="x.png"/> &amp; **a** [b] Ωμέγα Жук'
    blocks = Heading(text), Paragraph(text), Bullets([text]), Table([text], [[text]], [1]), Panel(text, [])
    assert texts(pdf_of(*blocks, Picture(slab(9, 9), text)))[0].count(text) == 7


def test_a_letter_that_would_be_a_box_is_an_error():
    with pytest.raises(InputError, match=r"U\+1F697"):
        pdf_of(Table(["Car"], [["🚗"]], [1]))


@pytest.mark.parametrize(
    "block",
    [
        Paragraph(LONG),
        Panel("Example", [Paragraph(LONG)]),
        Panel("Example", [Bullets([" ".join(WORDS[n : n + 20]) for n in range(0, len(WORDS), 20)], numbered=True)]),
        Beside([Paragraph(LONG)], [Picture(slab(60, 60))]),
        Panel("Outer", [Beside([], [Panel("Inner", [Heading("Deep", 2), Paragraph(LONG)])], 0.2)]),
        Table(["Name", "Text"], [["one", LONG]], [1, 5]),
        Table([" ".join(WORDS[:-1])], [[WORDS[-1]]], [1]),
        Table(["Name"], [[" ".join(WORDS[n : n + 10])] for n in range(0, len(WORDS), 10)], [1]),
    ],
    ids=["paragraph", "panel", "list", "beside", "nested", "cell", "header", "rows"],
)
def test_nothing_is_lost_of_a_block_taller_than_a_page(block):
    pdf = pdf_of(Heading("Chapter"), block, paper=PAPERS["letter"])
    pages = [re.findall(r"w\d+", text) for text in texts(pdf)]
    assert [word for page in pages for word in page] == WORDS
    assert len(pages) > 1
    assert all(pages)
    assert all(14 < found.at[1] < 262 for text, places in labels(pdf).items() if text[:1] == "w" for found in places)


def test_a_table_repeats_its_header():
    pages = texts(pdf_of(Table(["Header"], [[word] for word in WORDS[:90]], [1])))
    assert len(pages) > 1
    assert all(page.count("Header") == 1 for page in pages)


@pytest.mark.parametrize(("rows", "overleaf"), [(10, 10), (31, 2)])
def test_a_short_table_stays_whole_and_no_last_row_stands_alone(rows, overleaf):
    table = Table([], [["row"]] * rows, [1])
    found = set()
    for height in range(60, 220, 5):
        pages = texts(pdf_of(Picture(slab(9, 10)), Picture(slab(9, height)), table))
        found.add("".join(pages[1:]).count("row"))
    assert min(found - {0}) == overleaf


def test_blocks_on_one_page_move_together_with_their_bookmark():
    pdf = pdf_of(Picture(slab(9, 200)), on_one_page(Heading("Kit"), Paragraph("first"), Picture(slab(9, 60))))
    assert ["first" in page for page in texts(pdf)] == [False, True]
    book = reader(pdf)
    assert [(mark.title, book.get_destination_page_number(mark)) for mark in book.outline] == [("Kit", 1)]


def test_breaks_make_no_blank_page_and_pages_are_numbered():
    pages = texts(pdf_of(NewPage(), Paragraph("first"), NewPage(), NewPage(), Paragraph("last"), NewPage()))
    assert pages == ["Rules 1 / 2 first", "Rules 2 / 2 last"]


def test_a_heading_stays_with_what_follows_and_has_a_bookmark():
    pdf = pdf_of(Heading("One"), Picture(slab(100, 200)), Heading("Two"), Panel("Box", [Picture(slab(100, 80))]))
    assert labels(pdf)["Two"][0].page == labels(pdf)["Box"][0].page == 1
    opened = reader(pdf)
    assert [(mark.title, opened.get_destination_page_number(mark)) for mark in opened.outline] == [
        ("One", 0),
        ("Two", 1),
    ]


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
def test_huge_figures_and_words_stay_inside_the_margins(paper):
    pdf = pdf_of(Picture(slab(900, 80)), Picture(slab(80, 900)), Paragraph("W" * 300), paper=PAPERS[paper])
    assert size(reader(pdf).pages[-1]) == pytest.approx((PAPERS[paper].width, PAPERS[paper].height), abs=0.01)
    assert "".join(texts(pdf)).count("W") == 300
    edge = round(MARGIN * 2)
    for page in pixels(pdf):
        page[edge:-edge, edge:-edge] = 255
        assert page.min() == 255


def test_an_icon_is_drawn_in_its_place_in_the_line():
    page = pixels(pdf_of(Paragraph((Span("ll "), Span(ICON, "icon"), Span(" ll")))), 10)[0][100:220]
    columns = np.flatnonzero((page.min(axis=2) < 128).any(axis=0)) / 10 - 16
    assert ((columns > 3.2) & (columns < 7.4)).any()
    assert columns.max() == pytest.approx(10.5, abs=0.5)


def test_an_icon_never_hangs_in_the_margin():
    lines = [Paragraph((Span("word " * 18 + "i" * n + " "), Span(ICON, "icon"), Span(" end"))) for n in range(0, 26, 2)]
    page = pixels(pdf_of(*lines), 4)[0]
    assert page[:, round(194.3 * 4) :].min() == 255


def test_low_ink_reaches_figures_and_panels():
    blocks = Panel("Example", [Picture(slab(150, 60))]), Table([], [[slab(40, 40)]], [1])
    assert ink(pixels(pdf_of(*blocks, low_ink=True))[0]) < ink(pixels(pdf_of(*blocks))[0]) / 10


@pytest.mark.parametrize(("lines", "pages", "pitch"), [(55, 1, 13.6), (57, 1, 12.8), (70, 2, 13.6)])
def test_lines_are_set_closer_only_if_that_saves_a_page(lines, pages, pitch):
    pdf = pdf_of(Paragraph("\n".join(WORDS[:lines])))
    [first], [second] = (labels(pdf)[word] for word in WORDS[:2])
    assert len(texts(pdf)) == pages
    assert second.at[1] - first.at[1] == pytest.approx(pitch * PT, abs=0.01)
