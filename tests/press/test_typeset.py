"""Text that is made to fit."""

import pytest
from fontTools.ttLib import TTFont
from hypothesis import given, settings
from hypothesis import strategies as st
from press_kits import ICON, NAVY, texts

from forge.diagnostics import InputError
from forge.draw.bounds import extent, holds, text_box
from forge.draw.fonts import Face, advances
from forge.draw.scene import Figure, Text, group
from forge.draw.typeset import BODY_MIN_PT, Span, Type
from forge.export.pdf import figures_pdf
from forge.geometry import Box

BODY = Type(10, NAVY)


def lines(text, width):
    return [item.text for item in BODY.block(text, Box(0, 0, width, 200)).items]


def test_lines_end_at_spaces_hyphens_and_line_breaks():
    assert lines(" one \t two\n\nthree ", 100) == ["one two", "three"]
    assert lines("Anti-tank-mine e-mail", 12) == ["Anti-", "tank-", "mine", "e-mail"]
    assert BODY.height("one\n\nthree", 100) == pytest.approx(3 * BODY.height("one", 100))


def test_an_icon_stays_with_the_sign_after_it():
    first, symbol, comma = BODY.block((Span("Take "), Span(ICON, "icon"), Span(", ")), Box(0, 0, 12, 20)).items
    assert comma.y > first.y
    assert extent(symbol).centre[0] < comma.x


def test_text_shrinks_to_the_minimum_and_is_then_refused():
    box = Box(0, 0, 30, 14)
    assert BODY_MIN_PT <= BODY.block("word " * 14, box).items[0].size < BODY.size
    for text in ("word " * 30, "W" * 20):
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
