"""The roadbook, read as a driver reads it."""

import math
from io import BytesIO
from itertools import pairwise

import pytest
import yaml
from PIL import Image
from rally_sheets import AWKWARD, part_of, printed, rally_of, rows_in
from scene_parts import texts, walk
from track_files import SALT_PAN, salt_pan

from forge.diagnostics import InputError, UsageError
from forge.draw.icons import icon_set
from forge.draw.scene import Figure, Path, group, placed
from forge.draw.style import Style
from forge.export.pdf import figures_pdf
from forge.export.png import png_pages
from forge.games.rally.printing.board.grid import grid_square
from forge.games.rally.printing.roadbook import forms
from forge.games.rally.printing.roadbook.columns import paginate
from forge.games.rally.printing.roadbook.row import RoadbookRow
from forge.games.rally.printing.roadbook.tulip import tulip_art, tulip_at
from forge.games.rally.track.schema import LANDMARKS
from forge.geometry import angle_between, toward
from forge.kit.order import Order

STYLE = Style()


def row_at(rally, total, stage=0):
    stage = rally.stages[stage]
    return RoadbookRow(rally, stage, stage.entry_positions.index(total), STYLE, 93, 30)


def words_of(row):
    return " ".join(" ".join(texts(row.art())).split())


def fills(art):
    return {item.fill for item, _ in walk(art) if isinstance(item, Path)}


def stages_in(pages):
    stages = []
    for row in (row for page in pages for row in rows_in(page)):
        if row.total == 0:
            stages.append([])
        stages[-1].append(row)
    return stages


def drive(layout, start, rows):
    """Only the printed board: take the one road on each CAP, and follow it for the next partial."""

    def heading(dot, neighbour):
        (x1, y1), (x2, y2) = layout.pos[dot], layout.pos[neighbour]
        return math.degrees(math.atan2(x2 - x1, y1 - y2))

    roads, driven = layout.board.dots, [start]
    for row, following in pairwise(rows):
        assert row.total == len(driven) - 1
        [road] = [dot for dot in roads[driven[-1]] if angle_between(heading(driven[-1], dot), row.cap) <= 2.501]
        driven.append(road)
        for _ in range(following.partial - 1):
            [onward] = set(roads[driven[-1]]) - {driven[-2]}
            driven.append(onward)
    return tuple(driven)


def comb(teeth):
    """A straight stage past many side roads."""
    nodes = [{"id": f"{row}{n}", "pos": [30 * n, y]} for n in range(teeth + 2) for row, y in (("a", 0), ("b", 30))]
    edges = [{"source": f"a{n}", "target": f"b{n}"} for n in range(teeth + 2)]
    edges += [{"source": f"a{n}", "target": f"a{n + 1}", "steps": 3} for n in range(teeth + 1)]
    stages = [{"route": [f"a{n}" for n in range(teeth + 2)]}]
    return {"graph": {"game": "rally", "stages": stages}, "nodes": nodes, "edges": edges}


def fork(exit_angle, *others):
    """A junction that is entered from the south."""
    ends = {"from": 180, "to": exit_angle} | {f"side{n}": angle for n, angle in enumerate(others)}
    nodes = [{"id": name, "pos": [toward((0, 0), a, 90)[0], -toward((0, 0), a, 90)[1]]} for name, a in ends.items()]
    return {
        "graph": {"game": "rally", "stages": [{"route": ["from", "hub", "to"]}]},
        "nodes": [{"id": "hub", "pos": [0, 0]}, *nodes],
        "edges": [{"source": "hub", "target": name, "steps": 3} for name in ends],
    }


@pytest.mark.parametrize("form", ["compact", "a5"])
@pytest.mark.parametrize("track", ["sahara", "prologue", AWKWARD], ids=["sahara", "prologue", "awkward"])
def test_the_printed_figures_lead_from_start_to_finish(tmp_path, track, form):
    rally = rally_of(track)
    pages = printed(tmp_path, rally, "roadbook", forms={"roadbook": form})
    for stage, rows in zip(rally.stages, stages_in(pages), strict=True):
        assert f"Start {stage.number} Square {grid_square(rally.layout, stage.start)}" in " ".join(pages)
        assert drive(rally.layout, stage.start, rows) == stage.route
        assert [row.total + row.to_go for row in rows] == [stage.length] * len(rows)
        assert rows[-1].cap is None


def test_a_junction_where_the_route_runs_straight_on_has_an_entry(tmp_path):
    [rows] = stages_in(printed(tmp_path, rally_of(fork(0, 90)), "roadbook"))
    assert rows == [(0, 0, 6, 0), (3, 3, 3, 0), (6, 3, 0, None)]


def test_arms_stand_at_their_true_angle_to_the_arrival():
    out, back = rally_of(SALT_PAN).stages
    eastbound = tulip_at(out, 10)
    assert (eastbound.arrival.angle, eastbound.departure.angle) == pytest.approx((180, 270))
    assert [arm.angle for arm in eastbound.others] == pytest.approx([math.degrees(math.atan2(60, 75))])
    westbound = tulip_at(back, 18)
    assert westbound.departure.angle == pytest.approx(90)
    assert [arm.angle for arm in westbound.others] == pytest.approx([0])


def test_a_tulip_has_ink_along_its_arms_and_none_between_them():
    art = tulip_art(tulip_at(rally_of(fork(70, 320, 250)).stages[0], 3), 12, STYLE.theme)
    [png] = png_pages(figures_pdf([Figure(group(placed(art, 15, 15)), 30, 30)]), 254)
    picture = Image.open(BytesIO(png)).convert("L")

    def inked(angle, reach):
        return picture.getpixel(tuple(round(10 * n) for n in toward((15, 15), angle, reach))) < 128

    assert [angle for angle in range(0, 360, 10) if inked(angle, 7.6)] == [70, 180, 250, 320]
    assert inked(70 + 9, 8.6), "the arrowhead"
    assert inked(320 + 6, 10.35), "a cross-tick"


def test_a_landmark_stands_on_its_true_side():
    data = salt_pan()
    data["nodes"][1]["landmark"] = "palm"
    out, back = rally_of(data).stages
    assert tulip_at(out, 4).landmark_angle == pytest.approx(90), "south of a driver who heads east"
    assert tulip_at(back, 18).landmark_angle == pytest.approx(270)


@pytest.mark.parametrize(
    ("angles", "advice"),
    [
        ((350, 12), "Keep left"),
        ((12, 350), "Keep right"),
        ((0, 330, 50), "Middle road"),
        ((80, 110), "Wider turn"),
        ((250, 280), "Sharper turn"),
    ],
)
def test_no_two_arms_of_a_narrow_fork_read_the_same(angles, advice):
    assert words_of(row_at(rally_of(fork(*angles)), 3)).endswith(advice)


def test_a_wide_fork_needs_no_words():
    assert words_of(row_at(rally_of(fork(0, 90)), 3)) == "3 3 3 CAP 0°"


def test_a_field_of_dunes_is_one_remark_and_the_page_says_what_it_costs(tmp_path):
    assert words_of(row_at(rally_of(SALT_PAN), 21)).endswith("CP 2 +4–5")
    [page] = printed(tmp_path, rally_of(SALT_PAN, dune_turns=3, blue_turns=7), "roadbook")
    assert "Dune 3" in page
    assert "Puncture 7" in page


def test_many_hazards_stand_in_the_order_in_which_they_come():
    assert "+1–2 +3 +5 +6 +8 +9 +11 +13 +15 +17" in words_of(row_at(rally_of(AWKWARD), 0))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_lowest_row_holds_a_pawn(paper):
    rally, style = rally_of(comb(45)), Order(paper=paper).style()
    pages = paginate(rally, forms(style)["compact"][0], style)
    assert min(row.height for page in pages for column in page for leg in column.legs for row in leg) >= 18.5


def test_notes_and_names_are_printed_whole_and_as_typed(tmp_path):
    text = " ".join(printed(tmp_path, rally_of(AWKWARD), "roadbook"))
    graph = yaml.safe_load(AWKWARD.read_bytes())["graph"]
    stage = graph["stages"][0]
    for words in (graph["name"], stage["name"], *stage["notes"].values(), "Lighthouse", "Оазис"):
        assert words in text
    assert f"+2 {stage['notes']['bend']}" in text, "a node that is no entry lies ahead of one"


def test_close_entries_are_pink_and_linked():
    rally, pink = rally_of(AWKWARD), STYLE.theme("rally_paper.close")
    rows = [row_at(rally, total) for total in rally.stages[0].entry_positions]
    assert [row.entry.total for row in rows if pink in fills(row.art())] == [25, 26]
    assert [row.entry.total for row in rows if pink in fills(row.links())] == [23, 25, 26]


def test_a_long_stage_runs_on_and_each_column_gives_the_next_partial(tmp_path):
    rally = rally_of(comb(45))
    pages = printed(tmp_path, rally, "roadbook")
    [rows] = stages_in(pages)
    assert len(rows) == 47
    assert [page.count("Next entry in 3 dots") for page in pages] == [2, 1]


def test_a5_has_five_rows_a_page_and_two_pages_a_sheet(tmp_path):
    rally, a5 = rally_of(comb(16)), {"forms": {"roadbook": "a5"}}
    pieces = part_of(rally, "roadbook", **a5).content
    assert {(piece.width, piece.height) for piece in pieces} == {(133, 197)}
    assert [texts(piece.front).count("CAP") for piece in pieces[:3]] == [5, 5, 5]
    for paper in ("a4", "letter"):
        assert len(printed(tmp_path, rally, "roadbook", paper=paper, **a5)) == 2


def test_two_stages_share_a_page_and_the_lexicon_is_printed_once():
    part = part_of(rally_of("sahara", players=3), "roadbook", paper="letter", lang="de")
    pages = [texts(piece.front) for piece in part.content]
    assert (len(pages), part.sets) == (3, 3)
    assert sum(page.count("Zeichenerklärung") for page in pages) == 1
    assert "GAP" in pages[0]
    assert "CAP" not in pages[0]


def test_the_lexicon_explains_the_signs_used_and_no_others(tmp_path):
    lexicon = printed(tmp_path, rally_of(AWKWARD), "roadbook")[-1].partition("Lexicon")[2]
    for word in ("Tarmac", "Off-piste", "Camel", "Well", "Landmark", "Danger", "Refuel", "close together", "(CP)"):
        assert word in lexicon
    plain = printed(tmp_path, rally_of(fork(0, 90)), "roadbook")[-1].partition("Lexicon")[2]
    assert "Road to take" in plain
    assert not any(word in plain for word in ("Tarmac", "Dune", "(CP)", "close together", "Landmark"))


def test_every_landmark_has_a_picture_of_its_own():
    assert len({str(icon_set()[f"rally_{landmark}"]) for landmark in LANDMARKS}) == len(LANDMARKS)


@pytest.mark.parametrize("note", ["WWWW " * 999, "W" * 4999], ids=["long", "unbreakable"])
def test_a_note_that_cannot_fit_is_an_error_that_names_it(note):
    data = salt_pan()
    data["graph"]["stages"][1]["notes"] = {"gate": note}
    with pytest.raises(InputError, match="The note at 'gate' on stage 2 does not fit"):
        part_of(rally_of(data), "roadbook")


def test_more_hazards_than_a_page_holds_are_an_error_that_names_the_entry():
    data = fork(0)
    data["nodes"][1]["pos"] = [0, -7200]
    data["edges"][0] |= {"steps": 240, "hazards": {n: ("dune", "fuel")[n % 2] for n in range(1, 240)}}
    with pytest.raises(InputError, match="On stage 1, the hazards after 'from'"):
        part_of(rally_of(data), "roadbook", forms={"roadbook": "a5"})


def test_an_unknown_form_is_refused():
    with pytest.raises(UsageError, match="compact"):
        part_of(rally_of(SALT_PAN), "roadbook", forms={"roadbook": "folio"})
