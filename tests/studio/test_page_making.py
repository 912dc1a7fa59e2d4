"""New tracks, and mended ones, in a real browser."""

import math
import re

from PIL import Image
from playwright.sync_api import expect
from studio_page import button, settled

import forge


def chosen_file(page, label, path):
    with page.expect_file_chooser() as chooser:
        button(page, label).click()
    chooser.value.set_files(path)


def test_a_rally_is_generated_in_a_landscape(visit, studio):
    page = visit()
    page.get_by_label("Name").fill("Deep Woods")
    page.get_by_label("Landscape").select_option("Forest")
    page.get_by_role("spinbutton", name="Stages", exact=True).fill("2")
    page.get_by_label("Seed").fill("1")
    page.get_by_label("Mend it").uncheck()
    button(page, "Generate").click()
    expect(page.locator(".saved")).to_have_text("Saved in deep-woods.yaml")
    graph = forge.load(studio.folder / "deep-woods.yaml").graph
    assert (graph["name"], graph["landscape"], len(graph["stages"])) == ("Deep Woods", "forest", 2)


def test_a_tour_is_imported_and_a_bad_file_explained(visit, studio, tmp_path):
    ring = ((47 + math.sin(n / 10) / 20, 11 + math.cos(n / 10) / 15) for n in range(55))
    points = "".join(f'<trkpt lat="{lat}" lon="{lon}"/>' for lat, lon in ring)
    (tmp_path / "tour.gpx").write_text(f"<gpx><trk><trkseg>{points}</trkseg></trk></gpx>")
    (tmp_path / "letter.gpx").write_text("Dear all")
    page = visit()
    page.get_by_label("Mend it").uncheck()
    chosen_file(page, "Import a file", tmp_path / "letter.gpx")
    expect(page.locator(".notice.trouble")).to_contain_text("GPX")
    chosen_file(page, "Import a file", tmp_path / "tour.gpx")
    expect(page.locator(".saved")).to_have_text("Saved in tour.yaml")
    assert forge.validate(studio.folder / "tour.yaml").ok


def test_a_sketch_gets_a_picture_to_trace_over(visit, studio, tmp_path):
    Image.new("RGB", (60, 40), "teal").save(tmp_path / "My Map.png")
    page = visit()
    button(page, "Start a sketch").click()
    button(page, "Board").click()
    chosen_file(page, "Choose a picture", tmp_path / "My Map.png")
    expect(page.locator("image.tracing")).to_be_visible()
    (west, south), (east, north) = forge.load(studio.folder / "my-rally.yaml").graph["background"]["corners"]
    assert round((east - west) / (north - south), 2) == 1.5
    assert (studio.folder / "my-map.png").read_bytes() == (tmp_path / "My Map.png").read_bytes()


def test_a_logo_is_chosen_and_removed(visit, studio, tmp_path):
    Image.new("RGB", (60, 40), "teal").save(tmp_path / "club.png")
    page = visit(track := studio.track("scrapyard"))
    chosen_file(page, "Choose a logo", tmp_path / "club.png")
    button(page, "Remove the logo").wait_for()
    assert (track.changed_lines(), track.reload()["ok"]) == ((["logo: club.png"], []), True)
    button(page, "Remove the logo").click()
    button(page, "Choose a logo").wait_for()
    assert track.text == track.original


def test_mending_is_stopped_and_its_proposals_are_taken(visit, studio):
    track = studio.track("prologue")
    page = visit(track)
    expect(page.locator(".verdict").first).to_have_text("Unfair")
    gap = int(page.locator(".gap").inner_text())
    button(page, "Mend…").click()
    expect(page.locator(".panel .cards")).to_contain_text("Press Mend")
    expect(page.locator(".panel")).not_to_contain_text("forge mend")
    button(page, "Mend").click()
    page.wait_for_function("() => document.querySelector('progress[max=\"1000\"]')?.value > 40")
    button(page, "Stop").click()
    proposals = page.get_by_role("list", name="Proposed changes").get_by_role("listitem")
    proposals.first.wait_for()
    expect(page.locator(".flag.proposal")).to_have_count(count := proposals.count())
    assert track.text == track.original
    button(page, "Take").click()
    expect(page.locator(".flag.proposal")).to_have_count(count - 1)
    button(page, "Take all").click()
    settled(page)
    expect(page.locator(".odds .source")).to_contain_text(f"since: Take {count} of {count}")
    assert int(page.locator(".gap").inner_text()) < gap / 2
    assert re.findall("#.*", track.text) == re.findall("#.*", track.original)
