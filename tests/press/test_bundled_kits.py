"""The press on the games' real parts."""

import pytest
from press_kits import ink, pixels, reader, size
from track_files import SALT_PAN

import forge
from forge.checking import check
from forge.game import Choice
from forge.kit.order import Order
from forge.kit.printing import print_kit
from forge.paper import MARGIN, PAPERS

JOBS = ("kit-paper", "kit-card")
PER_MM = 2


@pytest.fixture(scope="module", params=["sahara", "scrapyard"])
def playable(request):
    return check(request.param, Choice(players=2)).playable()


def printed_pages(playable, folder, **order):
    printed = print_kit(playable, folder, Order(paper="letter", lang="de", only=JOBS, **order))
    assert printed.diagnostics == ()
    return [page for file in printed.files for page in pixels(file.path, PER_MM)]


@pytest.fixture(scope="module")
def kit(playable, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    return folder, printed_pages(playable, folder)


def test_every_page_is_letter_with_ink_inside_its_margins(kit):
    folder, pages = kit
    for job in JOBS:
        for page in reader(folder / f"{job}.pdf").pages:
            assert sorted(size(page)) == pytest.approx([PAPERS["letter"].width, PAPERS["letter"].height], abs=0.01)
    edge = int(MARGIN * PER_MM)
    for page in pages:
        assert page.min() < 255
        assert all(side.min() == 255 for side in (page[:edge], page[-edge:], page[:, :edge], page[:, -edge:]))


def test_the_opening_fits_one_page_in_german(kit):
    pdf = reader(kit[0] / "kit-paper.pdf")
    assert pdf.get_destination_page_number(pdf.outline[1]) == 1


def test_low_ink_takes_at_most_a_third(playable, kit, tmp_path):
    assert sum(map(ink, printed_pages(playable, tmp_path, low_ink=True))) <= sum(map(ink, kit[1])) / 3


def test_low_ink_takes_at_most_a_third_of_a_kit_that_is_mostly_text(tmp_path):
    def ink_of(low_ink):
        printed = print_kit(check(SALT_PAN, Choice(players=2)).playable(), tmp_path, Order(only=JOBS, low_ink=low_ink))
        # A coarser picture widens each thin line to a whole pixel.
        return sum(ink(page) for file in printed.files for page in pixels(file.path, 6))

    assert ink_of(True) <= ink_of(False) / 3


@pytest.mark.parametrize(("paper", "lang"), [("a4", "en"), ("letter", "en"), ("letter", "de")])
@pytest.mark.parametrize(("track", "most"), [("sahara", 33), ("prologue", 16)])
def test_a_rally_for_four_takes_few_sheets(tmp_path, track, most, paper, lang):
    built = forge.build(track, tmp_path, playtest=False, players=4, paper=paper, lang=lang)
    assert sum(len(reader(job).pages) for job in built.folder.glob("kit-*.pdf")) <= most


@pytest.mark.parametrize("track", ["sahara", "prologue", "valstella", SALT_PAN])
def test_without_a_playtest_a_rallys_length_is_well_guessed(track):
    rally = check(track, Choice(players=4)).playable()
    rounds = forge.simulate(track, games=200, players=4)["rounds"]["mean"]
    assert rally.game.printing.turns(rally.setup) == pytest.approx(4 * rounds, rel=0.15)
