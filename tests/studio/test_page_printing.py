"""Printing, in a real browser."""

import zipfile

import pypdf
from playwright.sync_api import expect
from studio_page import button


def downloaded(page, link):
    expect(page.locator(".desk")).to_have_attribute("aria-busy", "false")
    with page.expect_download() as download:
        page.get_by_role("link", name=link).click()
    return download.value.path()


def test_a_kit_is_chosen_leafed_through_and_downloaded(visit, studio):
    track = studio.track("prologue")
    page = visit(track, "print")
    page.get_by_label("Paper").select_option("Letter")
    page.get_by_label("Language").select_option("Deutsch")
    kit = pypdf.PdfReader(downloaded(page, "Download this file"))
    assert (round(kit.pages[0].mediabox.width), "Karton" in kit.pages[0].extract_text()) == (612, True)
    button(page, "Next page").click()
    page.keyboard.press("ArrowRight")
    expect(page.locator("figcaption")).to_contain_text(f"Page 3 of {len(kit.pages)}")
    expect(page.get_by_alt_text("Page 3 of")).not_to_have_js_property("naturalWidth", 0)
    assert f"{track.path.stem}/kit-card.pdf" in zipfile.ZipFile(downloaded(page, "Download all")).namelist()
    assert not (studio.folder / "out").exists()


def test_an_update_holds_what_has_changed(visit, studio):
    track = studio.track("prologue")
    track.edit("set_note", stage=0, node="camp", text="Mind the goats")
    page = visit(track, "print")
    button(page, "Update").click()
    expect(page.locator(".said")).to_contain_text("Swap:")
    text = " ".join(sheet.extract_text() for sheet in pypdf.PdfReader(downloaded(page, "Download this file")).pages)
    assert "goats" in text
    expect(page.locator(".said")).not_to_contain_text("Board")
    with page.expect_file_chooser() as chooser:
        button(page, "Since an earlier kit or track…").click()
    chooser.value.set_files(track.path)
    expect(page.locator(".said")).to_contain_text("Nothing has changed.")


def test_an_export_is_downloaded(visit, studio):
    track = studio.track("prologue")
    page = visit(track, "print")
    button(page, "Export").click()
    page.get_by_role("combobox", name="For").select_option("Tabletop Simulator")
    expect(page.locator(".said")).to_contain_text("where its images must stay")
    save = f"{track.path.stem}/tts/{track.path.stem}.json"
    assert zipfile.ZipFile(downloaded(page, "Download all")).read(save) == (studio.folder / "out" / save).read_bytes()
