"""The files of a kit, and the folder that they go to."""

import os
import subprocess
import sys
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from press_kits import NAVY, all_kinds, build, deck, labels, pieces, playable, reader, texts
from reportlab.pdfgen.canvas import Canvas

from forge.diagnostics import InputError, UsageError
from forge.draw.scene import Text, group
from forge.draw.shapes import rect
from forge.draw.typeset import Type
from forge.geometry import Box
from forge.kit.order import Order
from forge.kit.printing import print_score_sheets
from forge.kit.writing import Writer, embedded
from forge.press.piece import Layout, Part, Piece


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def names(folder):
    return sorted(path.name for path in folder.iterdir() if not path.name.startswith("."))


def card_with(*art):
    return Part("Cards", "", (Piece("Tar gun", 60, 80, group(*art)),), Layout.GRID)


def refusal(folder, parts, **order):
    with pytest.raises(InputError) as caught:
        build(folder, parts, **order)
    return caught.value.diagnostics


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    assert build(folder, name="R&D <b>Ωμέγα Жук", lang="de").diagnostics == ()
    return folder


def test_a_kit_has_each_part_two_print_jobs_and_a_calibration_sheet(kit):
    stems = [*all_kinds(), "box", "kit-paper", "kit-card", "calibration"]
    assert names(kit) == sorted(f"{stem}.pdf" for stem in stems)


def test_each_pdf_says_what_it_is_and_carries_its_fonts(kit):
    for path in kit.glob("*.pdf"):
        pdf = reader(path)
        assert pdf.pdf_header == "%PDF-1.7"
        assert pdf.metadata.title.startswith("R&D <b>Ωμέγα Жук · ")
        assert pdf.root_object["/Lang"] == "de"
        assert pdf.root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"
        for page in pdf.pages:
            fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
            assert fonts
            assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
            assert not page.images
        assert all("R&D <b>Ωμέγα Жук" in text for text in texts(path))


def test_a_font_that_is_not_embedded_is_refused():
    canvas = Canvas(BytesIO())
    canvas.drawString(0, 0, "Helvetica")
    with pytest.raises(InputError, match="'rules': the font Helvetica"):
        embedded(canvas.getpdfdata(), "rules")


def test_the_opening_page_says_what_to_print_and_to_bring(tmp_path):
    build(tmp_path, duplex="short", paper="letter")
    opening, second, *rest = texts(tmp_path / "kit-paper.pdf")
    assert f"kit-paper.pdf · {len(rest) + 2} sheets · plain paper · one-sided" in opening
    assert f"kit-card.pdf · {len(texts(tmp_path / 'kit-card.pdf')) // 2} sheets · card stock" in opening
    for words in ("Letter", "short edge", "Two dice", "Join the sheets.", "50 × 38 cm", "calibration.pdf"):
        assert words in opening
    assert "Board · Sheet 1" in second


def test_bookmarks_lead_to_each_part(tmp_path):
    build(tmp_path)
    for stem, expected in (
        ("kit-paper", {"Print, cut and play": 0, "Board": 1, "Score": 5, "Rules": 6}),
        ("kit-card", {"Cards": 0, "Mats": 2, "Tokens": 4}),
    ):
        pdf = reader(tmp_path / f"{stem}.pdf")
        marks = [mark for mark in pdf.outline if not isinstance(mark, list)]
        assert {mark.title: pdf.get_destination_page_number(mark) for mark in marks} == expected


def test_the_card_job_can_be_printed_two_sided_in_one_go(tmp_path):
    build(tmp_path)
    found = labels(tmp_path / "kit-card.pdf")
    for n in range(11):
        assert all(label.page % 2 == 0 for label in found[f"F{n}"])
        assert all(label.page % 2 == 1 for label in found[f"B{n}"])
    assert reader(tmp_path / "kit-card.pdf").root_object["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipLongEdge"


def test_the_kit_holds_each_set_and_the_parts_own_file_one(tmp_path):
    parts = all_kinds()
    build(tmp_path, {"mats": parts["mats"], "spare": replace(parts["mats"], title="Spare", in_kit=False)})
    assert len(labels(tmp_path / "mats.pdf")["F0"]) == len(labels(tmp_path / "spare.pdf")["F0"]) == 1
    assert [label.page for label in labels(tmp_path / "kit-card.pdf")["F0"]] == [0, 0, 0, 1]


def test_copies_multiply_only_what_gets_written_on(tmp_path):
    pages = {file.path.stem: file.pages for file in build(tmp_path, copies=3).files}
    assert (pages["score"], pages["mats"], pages["kit-paper"]) == (3, 1, 9)


def test_score_sheets_need_no_track_and_leave_the_kit(tmp_path):
    build(tmp_path)
    before = names(tmp_path)
    printed = print_score_sheets(playable(all_kinds()).game, None, tmp_path, Order(copies=2))
    assert printed.files == ((tmp_path / "score.pdf", 2),)
    assert "Test game" in texts(tmp_path / "score.pdf")[0]
    assert names(tmp_path) == before


def test_the_same_input_gives_the_same_bytes_in_another_process(tmp_path):
    script = "import sys, press_kits; [press_kits.build(sys.argv[1], format=f, low_ink=True) for f in ('pdf', 'svg')]"
    tests = str(Path(__file__).parents[1])
    environment = {**os.environ, "PYTHONHASHSEED": "7", "PYTHONPATH": tests}
    subprocess.run([sys.executable, "-c", script, tmp_path / "there"], check=True, env=environment)
    for format in ("pdf", "svg"):
        build(tmp_path / "here", format=format, low_ink=True)
    assert contents(tmp_path / "here") == contents(tmp_path / "there")


def test_no_two_images_share_a_name_though_pieces_do(tmp_path):
    twins = Part("Twins", "", tuple(replace(piece, name="same") for piece in pieces(10, 30, 30, backs=False)))
    for format in ("svg", "png"):
        printed = build(tmp_path / format, {"twins": twins}, format=format, press=True, only="twins")
        assert names(tmp_path / format) == [f"twins-{n:02}.{format}" for n in range(1, 11)]
        assert len({file.path.read_bytes() for file in printed.files}) == 10


def test_a_png_knows_its_size(tmp_path):
    build(tmp_path, format="png", only=("rules",))
    with Image.open(tmp_path / "rules.png") as image:
        assert image.width / image.info["dpi"][0] * 25.4 == pytest.approx(210, abs=0.2)


def test_running_text_stays_pdf_beside_svg(tmp_path):
    build(tmp_path, format="svg", only=("rules", "mats"))
    assert names(tmp_path) == ["mats.svg", "rules.pdf"]


def test_only_draws_nothing_else_in_a_new_folder(tmp_path):
    build(tmp_path, {**all_kinds(), "board": lambda: 1 / 0}, only=("Cards.pdf",))
    assert names(tmp_path) == ["cards.pdf"]


def test_stale_files_go_and_a_users_files_stay(tmp_path):
    build(tmp_path, {"cards": deck(20)}, only=("cards",))
    build(tmp_path, {"cards": deck(20), "gone": deck(1)}, format="svg")
    for name in ("cards-7.svg", "notes.txt", "cards-5.svg"):
        (tmp_path / name).write_text("mine")
    [moved, left] = build(tmp_path, {"cards": deck(2)}, format="svg").diagnostics
    kept = ["box.svg", "calibration-1.svg", "calibration-2.svg", "cards-1.svg", "cards-2.svg"]
    assert names(tmp_path) == [*kept, "cards-5.svg", "cards-7.svg", "notes.txt", "outdated"]
    assert moved.message.endswith(": cards.pdf.") and left.message.endswith(": cards-5.svg.")


@pytest.mark.parametrize("record", ["", "[1]", '{"../outside.pdf": {"part": "a", "format": "pdf", "sha256": ""}}'])
def test_a_damaged_record_costs_no_file(tmp_path, record):
    (tmp_path / "kit").mkdir()
    (tmp_path / "outside.pdf").write_text("mine")
    (tmp_path / "kit" / ".forge-kit.json").write_text(record)
    build(tmp_path / "kit", {"cards": deck(1)})
    assert (tmp_path / "outside.pdf").exists()


def test_an_error_in_one_part_leaves_the_last_good_kit(tmp_path):
    build(tmp_path)
    before = contents(tmp_path)
    refusal(tmp_path, {"cards": deck(1), "bad": card_with(Text("漢", 9, 9, 9, NAVY))})
    assert contents(tmp_path) == before


def test_ctrl_c_while_writing_leaves_no_trace(tmp_path, monkeypatch):
    def files(self, *job):
        yield from original(self, *job)
        raise KeyboardInterrupt

    original = Writer.files
    monkeypatch.setattr(Writer, "files", files)
    with pytest.raises(KeyboardInterrupt):
        build(tmp_path / "out" / "kit")
    assert contents(tmp_path) == {}


@pytest.mark.parametrize("moves", [1, 2, 3, 6, 9])
def test_ctrl_c_while_the_files_are_swapped_leaves_the_last_good_kit(tmp_path, monkeypatch, moves):
    def interrupted(self, target):
        moved = original(self, target)
        if next(countdown) == moves:
            raise KeyboardInterrupt
        return moved

    build(tmp_path, {"cards": deck(1), "old": deck(1)})
    before, original, countdown = contents(tmp_path), Path.replace, iter(range(1, 99))
    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        build(tmp_path, {"cards": deck(2), "new": deck(1)})
    assert contents(tmp_path) == before


def test_a_folder_or_file_in_the_way_is_an_error_and_stays(tmp_path):
    (tmp_path / "kit-card.pdf").mkdir()
    (tmp_path / "kit-card.pdf" / "mine").write_text("mine")
    assert [found.code for found in refusal(tmp_path, {"cards": deck(1)})] == ["file-in-the-way"]
    assert refusal(tmp_path / "kit-card.pdf" / "mine", {"cards": deck(1)})[0].code == "unwritable-kit"
    assert list(contents(tmp_path)) == ["kit-card.pdf"]
    assert (tmp_path / "kit-card.pdf" / "mine").read_text() == "mine"


def test_the_preflight_reports_every_part_in_one_run(tmp_path):
    def crowded():
        return card_with(Type(9, NAVY).block("word " * 300, Box(5, 5, 50, 30), "The text of 'Tar gun'"))

    parts = {"cards": crowded, "signs": card_with(Text("Go 漢", 9, 9, 9, NAVY)), "big": deck(1, width=300, height=300)}
    overflow, letter, large = refusal(tmp_path, parts)
    assert [overflow.code, letter.code, large.code] == ["text-overflow", "missing-letter", "piece-too-large"]
    assert "'cards': The text of 'Tar gun'" in overflow.message
    assert "'signs': The character '漢' (U+6F22)" in letter.message
    assert "'big'" in large.message


def test_text_that_a_cut_would_go_through_is_reported(tmp_path):
    long = Text("A long way over the edge", 40, 20, 10, NAVY)
    [found] = build(tmp_path, {"cards": card_with(long)}).diagnostics
    assert found.code == "text-over-edge"
    assert all(name in found.message for name in ("'cards'", "'Tar gun'", "A long way"))
    assert not build(tmp_path, {"cards": card_with(group(long, clip=rect(Box(5, 5, 50, 50))))}).diagnostics


def test_a_long_name_never_reaches_the_ruler(tmp_path):
    build(tmp_path, name="A very long name " * 30, only=("mats",))
    found = labels(tmp_path / "mats.pdf")
    [name] = [text for text in found if text.startswith("A very")]
    assert name.endswith("…")
    assert found[name][0].at[0] > found["50 mm at 100 %"][0].at[0] + 20


@pytest.mark.parametrize(
    "wrong",
    [
        {"paper": "a5"},
        {"format": "docx"},
        {"duplex": "both"},
        {"copies": 0},
        {"back_offset": (30, 0)},
        {"back_offset": (float("nan"), 0)},
        {"only": ("bord",)},
        {"lang": "xx"},
        {"theme": "neon"},
    ],
    ids=str,
)
def test_a_wrong_order_is_a_usage_error(tmp_path, wrong):
    with pytest.raises(UsageError):
        build(tmp_path / "kit", **wrong)
    assert not (tmp_path / "kit").exists()


def test_keywords_may_be_in_any_case():
    assert Order(paper="Letter", format="SVG", duplex="Fold") == Order(paper="letter", format="svg", duplex="fold")
