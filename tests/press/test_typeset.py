"""Text that is made to fit."""

import pytest
from fontTools.ttLib import TTFont
from hypothesis import given, settings
from hypothesis import strategies as st
from press_kits import ICON, NAVY, labels, texts

from forge.diagnostics import InputError
from forge.draw.bounds import extent, holds, text_box
from forge.draw.fonts import Face, advances
from forge.draw.scene import Figure, Text, group
from forge.draw.style import Style
from forge.draw.typeset import BODY_MIN_PT, Span, Type
from forge.export.pdf import document_pdf, figures_pdf
from forge.export.svg import figure_svg
from forge.geometry import Box
from forge.press.document import Document, Paragraph

BODY = Type(10, NAVY)


def lines(text, width):
    return [item.text for item in BODY.block(text, Box(0, 0, width, 200)).items]


def test_lines_end_at_spaces_hyphens_and_line_breaks():
    assert lines(" one \t two\n\nthree ", 100) == ["one two", "three"]
    assert lines("Anti-tank-mine e-mail", 12) == ["Anti-", "tank-", "mine", "e-mail"]
    assert BODY.height("one\n\nthree", 100) == pytest.approx(3 * BODY.height("one", 100))


@pytest.mark.parametrize(
    ("text", "width", "expected"),
    [
        ("one\r\ntwo\u2028three\vfour", 99, ["one", "two", "three", "four"]),
        ("move 2\u00a0spaces", 18, ["move", "2\u00a0spaces"]),
        ("move 2\u202fspaces", 18, ["move", "2 spaces"]),
        ("move\u2009on", 10, ["move", "on"]),
        ("my own\u2011pilot", 17, ["my", "own-pilot"]),
        ("90 ℃, 5′", 99, ["90 °C, 5'"]),
        ("\ufeffwagen\u00adhe\u200bber\u200e\ufe0f", 99, ["wagenheber"]),
        ("wagen\u00adheber\u00adsatz", 22, ["wagenheber-", "satz"]),
        ("wagen\u00adheber\u00adsatz", 20, ["wagen-", "hebersatz"]),
        ("wagen\u200bheber", 13, ["wagen", "heber"]),
        ("a wagen-\u2060heber", 22, ["a", "wagen-heber"]),
        ("weapon/fuel at 90 km/h", 14, ["weapon/", "fuel at", "90 km/h"]),
        ("wagen—heber", 14, ["wagen—", "heber"]),
        ("a " + "m" * 9 + " b", 13, ["a", "mmmm", "mmmm", "m b"]),
    ],
)
def test_text_is_set_as_a_word_processor_would(text, width, expected):
    assert lines(text, width) == expected


def test_a_long_word_shrinks_before_it_is_torn():
    [item] = BODY.block("Wagenheber", Box(0, 0, 17, 50)).items
    assert item.size < BODY.size


def test_running_text_breaks_its_lines_in_the_same_way():
    typed = "one\n" + "m" * 50 + " wagen\u00adheber\u00adverlängerungs\u00adsatz Co\u2011pilot\u200b 90℃ " + "W" * 70
    found = labels(document_pdf(Document([Paragraph(typed)], NAVY), "", Style()))
    expected = ["one", "m" * 50 + " wagenheber-", "verlängerungssatz Co-pilot 90°C", "W" * 61, "W" * 9]
    assert [text.replace("\x02", "-") for text in found][-5:] == expected


def test_a_single_line_shows_no_soft_hyphen_in_any_format():
    typed, plain = (Figure(group(Text(t, 5, 9, 8, NAVY, spacing=1)), 70, 20) for t in ("a\u00adb\u2011℃", "ab-°C"))
    assert figures_pdf([typed]) == figures_pdf([plain])
    assert figure_svg(typed) == figure_svg(plain)


def test_a_stand_in_never_changes_the_meaning():
    with pytest.raises(InputError, match="U\\+2460"):
        lines("2①", 50)


def test_an_icon_stays_with_the_sign_after_it():
    first, symbol, comma = BODY.block((Span("Take "), Span(ICON, "icon"), Span(", ")), Box(0, 0, 12, 20)).items
    assert comma.y > first.y
    assert extent(symbol).centre[0] < comma.x


@pytest.mark.parametrize(("before", "after"), [("Then take ", " 2 boosts"), ("You stop. ", " Nobody")])
def test_an_icon_stays_with_the_amount_or_sentence_that_it_opens(before, after):
    first, _, last = BODY.block((Span(before), Span(ICON, "icon"), Span(after)), Box(0, 0, 25, 20)).items
    assert (first.text.strip(), last.text.strip()) == (before.strip(), after.strip())
    assert last.y > first.y
    assert last.x > first.x


def test_text_shrinks_to_the_minimum_and_is_then_refused():
    box = Box(0, 0, 30, 14)
    assert BODY_MIN_PT <= BODY.block("word " * 14, box).items[0].size < BODY.size
    for text in ("word " * 30, "W" * 60):
        with pytest.raises(InputError, match="The name does not fit"):
            BODY.block(text, box, "The name")


@given(
    st.lists(st.builds(Span, st.text("abW -\nЖ", max_size=12), st.sampled_from(["plain", "bold"])), max_size=6),
    st.sampled_from(["start", "middle", "end"]),
)
@settings(max_examples=150, derandomize=True, deadline=None)
def test_a_block_keeps_every_letter_inside_its_box_or_is_refused(spans, anchor):
    box = Box(3, 4, 25, 60)
    try:
        items = Type(10, NAVY, anchor=anchor).block(tuple(spans), box).items
    except InputError as refusal:
        assert refusal.diagnostics[0].code == "text-overflow"
    else:
        assert "".join("".join(item.text for item in items).split()) == "".join("".join(s.text for s in spans).split())
        assert all(holds(box, text_box(item), 1e-4) for item in items)


@pytest.mark.parametrize("face", [Face.REGULAR, Face.TITLE_ITALIC])
def test_widths_are_the_fonts_own(face):
    font = TTFont(face.file)
    assert advances(face) == {chr(code): font["hmtx"][name][0] / 1000 for code, name in font.getBestCmap().items()}


def test_more_letters_than_one_subset_holds_all_reach_the_pdf():
    letters = "".join(
        chr(code)
        for block in (range(0xC0, 0x130), range(0x3B1, 0x3C9), range(0x400, 0x460), range(0x41, 0x7B))
        for code in block
    )
    assert len(letters) > 256
    assert texts(figures_pdf([Figure(group(Text(letters, 5, 9, 8, NAVY)), 700, 20)])) == [letters]
