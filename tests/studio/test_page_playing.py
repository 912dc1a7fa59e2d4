"""Playing, in a real browser."""

import re

from playwright.sync_api import expect
from studio_page import button
from studio_server import Studio


def start(page, *people):
    for seat in people:
        page.get_by_label(f"Seat {seat}").select_option("")
    button(page, "Start the race").click()
    page.get_by_label("Speed").select_option("No animation")
    return waited(page)


def waited(page):
    expect(page.get_by_role("region", name="Your move")).to_have_attribute("aria-busy", "false")
    return page


def offers(page):
    return page.get_by_role("group", name="Choices").get_by_role("button")


def follow_hint(page):
    page.keyboard.press("h")
    page.locator(".offers .hinted").click()
    waited(page)


def pawns(page):
    return page.locator(".pawn").evaluate_all("(pawns) => pawns.map((pawn) => pawn.dataset.spot)")


def test_a_rally_is_played_to_its_end_and_goes_into_the_results(visit, studio):
    track = studio.track("prologue")
    page = start(visit(track, "play"))
    while offers(page).count():
        follow_hint(page)
    expect(page.locator(".ending")).to_contain_text("win")
    button(page, "Add it to the results").click()
    expect(page.get_by_text("marked as played on screen")).to_be_visible()
    results = (studio.folder / "out" / track.path.stem / "results.csv").read_text("utf-8")
    assert "screen,player tactical tactical" in results


def test_a_wrong_turn_is_counted_even_if_it_is_taken_back(visit, studio):
    page = start(visit(studio.track("prologue"), "play"))
    expect(page.locator(".roadbook [aria-current=true] img")).to_have_attribute("alt", re.compile("At 0, Zagora"))
    offers(page).filter(has_text="South").first.click()
    button(page, "Story").click()
    expect(page.locator(".story")).to_contain_text("Takes a wrong road!")
    button(waited(page), "Take back").click()
    expect(page.locator(".story")).not_to_contain_text("wrong road")
    button(page, "Wrong turns").click()
    expect(page.get_by_role("list", name="Wrong turns")).to_contain_text("entry at 0: 1 wrong turn in 1 attempt")
    button(page, "Draw").click()
    page.get_by_label("Layer", exact=True).select_option("Wrong turns")
    expect(page.locator(".heat path")).to_have_count(1)


def test_a_pawn_passes_each_dot_and_a_game_survives_a_reload(visit, studio):
    page = start(visit(studio.track("prologue"), "play"))
    page.get_by_label("Speed").select_option("Fast moves")
    page.locator(".pawn").first.evaluate(
        """(pawn) => {
            window.passed = [];
            new MutationObserver(() => passed.push(pawn.dataset.spot)).observe(pawn, {attributeFilter: ["data-spot"]});
        }"""
    )
    page.get_by_role("application").focus()
    page.keyboard.press("h")
    page.locator(".target.hinted").wait_for()
    box = page.locator(".target.hinted text").bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    before = pawns(waited(page))
    assert page.evaluate("passed")[:2] == ["town~mast:1", "town~mast:2"]
    page.reload()
    assert pawns(waited(page)) == before


def test_a_game_and_its_wrong_turns_outlast_a_killed_server(visit, tmp_path):
    with Studio(tmp_path) as first:
        page = start(visit(track := first.track("prologue"), "play", first))
        offers(page).filter(has_text="South").first.click()
        before = pawns(waited(page))
        first.process.kill()
    with Studio(tmp_path) as second:
        page = waited(visit(track, "play", second))
        assert pawns(page) == before
        button(page, "Wrong turns").click()
        expect(page.get_by_role("list", name="Wrong turns")).to_contain_text("1 wrong turn in 1 attempt")
        button(page, "Count afresh").click()
        expect(page.get_by_text("Nobody has taken a wrong road yet.")).to_be_visible()
        page.on("dialog", lambda dialog: dialog.accept())
        with page.expect_response("**/play/forget*"):
            button(page, "New game").click()
        page.reload()
        expect(button(page, "Start the race")).to_be_visible()


def test_at_one_screen_a_hand_shows_only_to_its_holder(visit, studio):
    page = start(visit(studio.track("scrapyard"), "play"), 2)
    holders = set()
    while len(holders) < 2:
        if (uncover := page.get_by_role("button", name="show my cards")).count():
            expect(page.locator(".held img")).to_have_count(0)
            holders.add(uncover.inner_text())
            uncover.click()
            waited(page)
        follow_hint(page)
    assert holders == {"I am Red: show my cards", "I am Blue: show my cards"}
