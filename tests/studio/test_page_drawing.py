"""Designing, in a real browser."""

import re

from playwright.sync_api import expect
from studio_page import at, button, click, drag, settled
from studio_server import Studio

import forge
from forge.checking import bundled_tracks


def test_a_newcomer_opens_a_bundled_track_and_edits_a_copy(visit, studio):
    page = visit()
    button(page, "Open Prologue").click()
    expect(page.locator(".saved")).to_contain_text("Bundled")
    page.get_by_label("Stage's name").fill("My first")
    page.keyboard.press("Enter")
    expect(page.locator(".saved")).to_have_text("Saved in my-prologue.yaml")
    assert forge.validate(studio.folder / "my-prologue.yaml").setup.sections[0] == "My first"
    page.reload()
    expect(page.get_by_label("Stage's name")).to_have_value("My first")


def test_a_dragged_place_moves_and_the_roadbook_and_the_odds_follow(visit, studio):
    track = studio.track("prologue")
    page = visit(track)
    expect(page.locator(".odds .source")).to_contain_text("between bots")
    expect(page.get_by_alt_text("At 7, mast")).to_be_visible()
    drag(page, at(page, track, "mast"), at(page, track, "town~mast:5"))
    expect(page.get_by_alt_text("At 5, mast")).to_be_visible()
    expect(page.locator(".odds .source")).to_contain_text("since: Move mast")
    page.keyboard.press("Control+z")
    settled(page)
    assert track.text == track.original


def test_a_road_is_drawn_and_a_stage_clicked_together_on_it(visit, studio):
    track = studio.track("prologue")
    page = visit(track)
    button(page, "Road").click()
    click(page, track, "rock", "crest~oasis:6")
    button(page, "Hazard").click()
    click(page, track, "rock~n1:2")
    button(page, "New stage").click()
    click(page, track, "ruin", "fort", "rock", "n1", "oasis")
    button(page, "CP").click()
    click(page, track, "rock")
    stage = forge.validate(track.path).setup.stages[2]
    assert (stage.written.route[0], stage.written.route[-3:]) == ("fort", ["rock", "n1", "oasis"])
    assert (stage.written.cps, stage.board.hazards["rock~n1:2"]) == (["rock"], "dune")


def test_a_place_is_added_named_moved_and_deleted_without_a_mouse(visit, studio):
    track = studio.track("prologue")
    page = visit(track)
    page.get_by_role("application").wait_for()
    for key in ("p", *["ArrowUp"] * 8, "Enter"):
        page.keyboard.press(key)
    page.get_by_label("Label").fill("Lookout")
    page.keyboard.press("Enter")
    settled(page)
    before = track.reload()["drawing"]["nodes"][-1]
    page.keyboard.press("Escape")
    page.keyboard.press("Shift+ArrowRight")
    settled(page)
    after = track.reload()["drawing"]["nodes"][-1]
    assert (after["label"], after["pos"][0] > before["pos"][0]) == ("Lookout", True)
    page.keyboard.press("Delete")
    settled(page)
    assert track.text == track.original


def test_a_problem_shows_where_it_lies(visit, studio):
    track = studio.track("prologue")
    page = visit(track)
    click(page, track, "rock~camp:3")
    page.keyboard.press("Delete")
    button(page, "Show them").click()
    expect(page.get_by_role("list", name="Problems")).to_contain_text(re.compile("rock.*camp"))
    expect(page.locator(".flag.error")).to_be_visible()


def test_chip_costs_and_heat_are_layers(visit, studio):
    page = visit(studio.track("prologue"))
    page.get_by_label("Layer", exact=True).select_option("Chip costs")
    expect(page.locator(".key")).to_contain_text("Costly")
    page.get_by_label("Layer", exact=True).select_option("Turns spent waiting")
    expect(page.locator(".heat path").first).to_be_attached()


def test_a_suggested_stage_is_taken(visit, studio):
    track = studio.track("prologue")
    page = visit(track)
    button(page, "Improve").click()
    button(page, "Suggest stages").click()
    promised = page.get_by_text("seat gap with it").first.inner_text().split()[-1]
    button(page, "Take").click()
    expect(page.locator(".odds .source")).to_contain_text("since: Add")
    assert (track.reload()["ok"], len(track.drawing["stages"])) == (True, 3)
    assert abs(float(promised) - int(page.locator(".gap").inner_text())) <= 5


def test_a_space_gets_another_cost_and_a_mark(visit, studio):
    track = studio.track("scrapyard")
    page = visit(track)
    click(page, track, "2A-3")
    page.keyboard.press("5")
    page.get_by_role("region", name="Selection").get_by_role("button", name="Turret").click()
    settled(page)
    (line,), _ = track.changed_lines()
    assert re.search(r"id: 2A-3, .*cost: 5, marks: \[.*turret\]", line)


def test_tiles_are_laid_into_a_circuit(visit, studio):
    track = studio.track("scrapyard")
    page = visit(track)
    button(page, "New circuit").click()
    settled(page)
    for tile in ("1B", "2A", "2B", "4A"):
        button(page, f"Lay {tile}").click()
        settled(page)
    assert (track.reload()["ok"], track.drawing["circuits"][-1]["tiles"]) == (True, ["1B", "2A", "2B", "4A"])


def test_a_save_from_an_editor_shows_and_its_text_stays_text(visit, studio):
    track, markup = studio.track("prologue"), "<i id=mine>Mine</i>"
    page = visit(track)
    expect(page.locator("h1")).to_have_text("Prologue")
    track.path.write_text(track.original.replace("name: Prologue", f"name: {markup}"), "utf-8")
    expect(page.locator("h1")).to_have_text(markup)
    expect(page.locator("#mine")).to_have_count(0)


def test_an_edit_that_was_saved_over_is_offered_back_until_the_next_one(visit, studio):
    page = visit(track := studio.track("prologue"))
    button(page, "Delete Shakedown").click()
    settled(page)
    track.path.write_text(track.original + "# From an editor\n", "utf-8")
    expect(button(page, "Go back to my version")).to_be_visible()
    button(page, "Reverse").click()
    expect(button(page, "Go back to my version")).to_have_count(0)


def test_a_second_tab_follows_the_first(visit, studio):
    track = studio.track("prologue")
    first, second = visit(track), visit(track)
    button(first, "Delete Shakedown").click()
    expect(second.get_by_role("list", name="Stages").get_by_role("listitem")).to_have_count(1)


def test_the_page_says_when_it_is_cut_off(visit, tmp_path):
    with Studio(tmp_path, "prologue") as own:
        page = visit(server=own)
        expect(page.locator("h1")).to_have_text("Prologue")
        own.process.kill()
        expect(page.get_by_role("alert")).to_contain_text("Cut off")


def test_a_card_is_edited_beside_its_print(visit, studio):
    track = studio.track("scrapyard")
    page = visit(track)
    button(page, "Cards").click()
    page.get_by_label("Amount 1 of Nitro").click()
    printed = page.get_by_role("img", name="Nitro, as it is printed").locator("image")
    before = printed.get_attribute("href")
    page.get_by_label("Amount 1 of Nitro").fill("6")
    page.keyboard.press("Enter")
    settled(page)
    expect(printed).not_to_have_attribute("href", before)
    assert track.changed_lines()[0][-1] == "- {id: nitro, amount: 6}"


def test_the_tutorials_first_steps(visit, studio):
    track = studio.track(bundled_tracks()["prologue"].read_text("utf-8"))
    page = visit(track)
    button(page, "New stage").click()
    click(page, track, "crest", "fort")
    button(page, "CP").click()
    click(page, track, "crest")
    expect(page.get_by_alt_text("Fort Bou Jerif: the finish")).to_be_attached()
    expect(page.locator(".odds .source")).to_contain_text("since: Put a CP on Erg Chigaga")
    expect(page.locator(".openers li")).to_have_count(3)


def test_broken_yaml_shows_its_sound_roads_until_it_is_mended(visit, studio):
    track = studio.track("prologue")
    track.path.write_text(track.original.replace("[122, 2]]}", "[122, 2}"), "utf-8")
    page = visit(track)
    expect(page.get_by_role("list", name="Problems")).to_contain_text("not valid YAML")
    expect(page.locator(".roads path").first).to_be_attached()
    expect(page.locator("image.art")).to_be_attached()
    track.path.write_text(track.original, "utf-8")
    expect(page.get_by_role("toolbar")).to_be_visible()
