"""Salt Pan's roadbooks and blockades, worked out apart from forge."""

import pytest
from track_files import SALT_PAN, checked, codes, forge_json, run_forge, salt_pan

ROADBOOKS = [
    [(0, "camp", 90), (4, "gate", 90), (10, "fork", 0), (16, "well", 90), (21, "ridge", 145), (28, "oasis", None)],
    [(0, "oasis", 230), (6, "depot", 310), (12, "fork", 270), (18, "gate", 0), (24, "wreck", None)],
]
BLOCKADES = [
    [(1, 4, None), (5, 9, 11), (10, 10, -1, "fork"), (11, 15, 11), (16, 20, 8), (21, 21, -6, "ridge"), (22, 27, 16)],
    [(1, 5, 18), (6, 6, -7, "depot"), (7, 12, 5), (13, 23, -1)],
]


@pytest.mark.parametrize("number", [0, 1])
def test_roadbook_and_blockades(number):
    stage = forge_json("validate", SALT_PAN, "--strict")["stages"][number]
    assert [(row["total"], row["dot"], row["cap"]) for row in stage["roadbook"]] == ROADBOOKS[number]
    assert sum(row["partial"] for row in stage["roadbook"]) == stage["length"] == ROADBOOKS[number][-1][0]
    assert [{key: row[key] for key in row.keys() - {"extra_close"}} for row in stage["blockades"]] == [
        {"at": at, "legal": False} if extra is None else {"at": at, "legal": True, "extra": extra, "lost_cps": lost}
        for first, last, extra, *lost in BLOCKADES[number]
        for at in range(first, last + 1)
    ]


def test_a_pursuer_past_the_turn_off_pays_two_more_for_each_step():
    back = forge_json("validate", SALT_PAN)["stages"][1]["blockades"]
    assert [row["extra_close"] for row in back[12:17]] == [-1, 1, 3, 5, 7]


def test_only_chip_on_cp_changes_the_table():
    def table(*rules):
        return forge_json("validate", SALT_PAN, "--stage", "out", *rules)["stages"][0]["blockades"]

    assert table("--rule", "chips=0", "--rule", "overshoot=pass") == table()
    barred = [row["at"] for row in table("--rule", "chip_on_cp=false") if not row["legal"]]
    assert barred == [1, 2, 3, 4, 10, 21]


def test_notes_name_gifts_and_stretches_without_chips():
    shown = run_forge("validate", SALT_PAN).stdout
    assert "no chip is legal at 1–4" in shown
    assert "a chip at 13 is a gift" in shown
    assert "a chip at 6, 14–23 depends on where the pursuer stands" in shown
    assert "set its scale, 12.0 mm apart" in shown


def test_a_stage_that_begins_elsewhere_is_a_note():
    track = salt_pan()
    assert "stage-jumps" not in codes(checked(track), "note")
    track["graph"]["stages"].reverse()
    assert "stage-jumps" in codes(checked(track), "note")


def test_stages_are_given_despite_layout_errors():
    track = salt_pan()
    track["graph"]["board"] = [100, 60]
    result = checked(track)
    assert "dots-touch" in codes(result, "error")
    assert [stage["length"] for stage in result.as_json()["stages"]] == [28, 24]


def test_no_stages_are_given_if_one_route_is_broken():
    track = salt_pan()
    track["graph"]["stages"][1]["route"].remove("fork")
    assert "stages" not in checked(track).as_json()


def test_a_paper_name_is_one_sheet_of_that_paper():
    track = salt_pan()
    track["graph"]["board"] = "a3"
    assert checked(track).as_json()["board"]["sheets"]["a3"] == 1


def test_a_new_stage_changes_the_revision_but_not_the_board():
    track = salt_pan()
    before = checked(track).as_json()
    track["graph"]["stages"].append({"route": ["wreck", "well", "fork"]})
    track["nodes"].reverse()
    track["edges"].reverse()
    after = checked(track).as_json()
    assert after["board"] == before["board"]
    assert after["fingerprint"] != before["fingerprint"]


def test_a_road_curves_through_its_via_with_evenly_spaced_dots():
    track = salt_pan()
    track["edges"][0] |= {"via": [[-30, 30]], "steps": 6}
    board = checked(track).setup.board
    assert board.pos["camp~gate:3"] == pytest.approx((-30, 30))
    assert board.heading("camp", "camp~gate:1") == 360 - board.heading("gate", "camp~gate:5")
