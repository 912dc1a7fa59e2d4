"""Reports, comparisons and tuning."""

import re
import shlex

import networkx as nx
import numpy as np
import pypdf
import pypdfium2
import pytest
from track_files import DATA, OVAL, SALT_PAN, forge_json, pdf_text, run_forge

import forge
from forge.playtest.measures import FAIR_GAP


def report(tmp_path, track, *flags):
    return forge_json("simulate", track, "--report", "-o", tmp_path, *flags)["report"]


def gap(track, **choices):
    rates = [seat["win_rate"] for seat in forge.simulate(track, games=20_000, seed=99, **choices)["seats"]]
    return max(rates) - min(rates)


def test_a_report_opens_with_its_verdict_and_advises_mending_before_any_rule(tmp_path):
    found = report(tmp_path, SALT_PAN, "--games", 2000, "--rule", "chips=2")
    weights = [finding["weight"] for finding in found["findings"]]
    assert weights == sorted(weights, reverse=True)
    assert (found["verdict"]["code"], found["findings"][0]["code"]) == ("unfair", "unfair-seats")
    command = ["forge", "mend", str(SALT_PAN), "-o", "salt-pan-mended.yaml", "--rule", "chips=2"]
    assert shlex.split(found["verdict"]["command"]) == command
    assert all(finding["advice"].startswith("Run forge mend") for finding in found["findings"] if finding["unfair"])
    text = pdf_text(found["file"])
    order = ("Not yet a fair game", "forge mend", "bots' games", "The seats are not fair", "forge tune", "15 seconds")
    assert sorted(order, key=text.index) == list(order)
    for name in ("rounds", "minutes", "seat_gap", "lead_changes", "settled", "comebacks"):
        assert found[name]["low"] < found[name]["value"] < found[name]["high"]


@pytest.mark.parametrize(
    ("verdict", "track", "flags"),
    [
        ("too-few", SALT_PAN, ("--games", 3)),
        ("too-close", OVAL, ("--games", 100, "--players", 2, "--rule", "finish_round=true")),
        ("fair-but", OVAL, ("--games", 4000, "--players", 2, "--rule", "finish_round=true")),
        ("not-judged", SALT_PAN, ("--games", 200, "--players", 1)),
        ("stalls", OVAL, ("--games", 3, "--players", 1, "--rule", "laps=400")),
    ],
)
def test_the_verdict_says_no_more_than_the_games_show(verdict, track, flags, tmp_path):
    found = report(tmp_path, track, *flags)
    assert (found["verdict"]["code"], found["verdict"]["command"]) == (verdict, "")
    assert found["verdict"]["headline"] in pdf_text(found["file"])
    assert verdict != "too-few" or found["findings"] == []


def test_a_report_names_places_as_the_board_does(tmp_path):
    text = pdf_text(report(tmp_path, DATA / "released" / "prologue.yaml", "--games", 300)["file"])
    assert "~" not in text
    assert re.search(r"Most at [A-Z][\w ]+ – [A-Z][\w ]+, dot \d \([A-Z]\d\)", text)


@pytest.mark.parametrize(
    ("track", "flags"),
    [
        (SALT_PAN, ("--lang", "de", "--paper", "letter")),
        ("prologue", ("--lang", "it", "--rule", "overtaking=free")),
        ("scrapyard", ("--players", 8)),
        (OVAL, ("--players", 2)),
    ],
)
def test_no_page_of_a_report_is_nearly_empty(track, flags, tmp_path):
    for page in pypdfium2.PdfDocument(report(tmp_path, track, "--games", 300, *flags)["file"]):
        grey = np.array(page.render(scale=0.3).to_pil().convert("L"))
        inked = np.flatnonzero(grey[: int(0.92 * len(grey))].min(axis=1) < 250)
        assert inked[-1] > len(grey) / 3


def test_bots_of_unequal_skill_say_nothing_of_the_seats(tmp_path):
    found = report(tmp_path, SALT_PAN, "--games", 1000, "--bots", "tactical,novice,novice,novice")
    assert "unfair-seats" not in [finding["code"] for finding in found["findings"]]


@pytest.mark.parametrize(("track", "lang", "players"), [("prologue", "de", 1), ("scrapyard", "it", 8), (OVAL, "en", 2)])
def test_reports_and_drawn_replays_of_both_games(track, lang, players, tmp_path):
    flags = "--lang", lang, "--players", players
    found = report(tmp_path, track, "--games", 300, *flags)
    assert bool(found["ladder"]) == (players > 1)
    assert pypdf.PdfReader(found["file"]).root_object["/Lang"] == lang
    run_forge("replay", track, "--game", 2, "--draw", "-o", tmp_path, *flags)
    (drawn,) = tmp_path.glob("*/replay-2.pdf")
    assert forge.validate(track).setup.fingerprint in pdf_text(drawn)


def test_compare_gives_what_simulate_does_and_intervals_on_the_differences():
    runs = forge_json("compare", SALT_PAN, "--rule", "overtaking=hazards,free", "--players", "4,2", "--games", 2000)[
        "runs"
    ]
    assert [run["label"] for run in runs][:2] == ["players=4 overtaking=hazards", "players=4 overtaking=free"]
    assert runs[1]["seats"] == forge.simulate(SALT_PAN, games=2000, rules={"overtaking": "free"})["seats"]
    fewer = runs[1]["differences"]["seat_1"]
    assert fewer["value"] == pytest.approx(runs[1]["seats"][0]["win_rate"] - runs[0]["seats"][0]["win_rate"], abs=1e-5)
    assert fewer["low"] < fewer["value"] < fewer["high"] < 0
    assert len(runs[3]["seats"]) == 2


def test_compare_tells_rings_from_lists_of_circuits():
    runs = forge_json("compare", "scrapyard", "--circuit", "1,2", "--circuit", "1A,2B,3A,4A", "--games", 50)["runs"]
    assert [run["label"] for run in runs] == ["circuit=1", "circuit=2", "circuit=1A,2B,3A,4A"]


def test_compare_for_people_marks_a_real_difference():
    shown = run_forge("compare", SALT_PAN, "--stage", "Out,Back", "--games", 500).stdout
    assert "Differences from stage=Out" in shown
    assert ") *" in shown


def test_tuning_holds_on_other_seeds_and_needs_each_of_its_changes():
    found = forge_json("tune", SALT_PAN, "--players", 2, "--games", 10_000)
    rules = found["rules"]
    assert found["fair"]
    assert found["after"]["seed"] != found["before"]["seed"]
    assert rules.get("chips") != 0 != rules.get("cp_penalty")
    assert gap(SALT_PAN, players=2, rules=rules) < FAIR_GAP + 0.015 < gap(SALT_PAN, players=2)
    for name in rules:
        assert gap(SALT_PAN, players=2, rules={k: v for k, v in rules.items() if k != name}) > FAIR_GAP - 0.015


def test_tuning_says_so_when_no_change_is_fair(tmp_path):
    """No option makes up for getting lost at one junction after another."""
    ladder = nx.DiGraph(nx.grid_2d_graph(30, 2).edges, game="rally", stages=[{"route": [(n, 0) for n in range(30)]}])
    nx.set_node_attributes(ladder, {node: node for node in ladder}, "pos")
    forge.save(ladder, tmp_path / "ladder.yaml")
    shown = run_forge(
        "tune", tmp_path / "ladder.yaml", "--players", 2, "--bots", "plain,novice", "--games", 2000
    ).stdout
    assert "The best found is" in shown


def test_the_bundled_fair_variant_is_fair():
    assert gap("scrapyard", variant="fair") < FAIR_GAP
    assert forge.validate("scrapyard").setup.rules.unusual() == {}


def test_a_build_warns_of_an_unfair_game_with_the_command_that_mends_it(tmp_path):
    def warnings(track, **choices):
        return [d for d in forge.build(track, tmp_path, only="rules", **choices).diagnostics if d.code == "unfair-game"]

    (unfair,) = warnings(SALT_PAN)
    assert all(fault in unfair.message for fault in ("The seats are not fair", "is a procession"))
    assert unfair.hint.endswith(shlex.join(["forge", "mend", str(SALT_PAN), "-o", "salt-pan-mended.yaml"]))
    assert warnings(OVAL, players=2, rules={"finish_round": True}) == []


def test_the_expert_tops_the_ladder_on_request_and_says_whether_decisions_matter(tmp_path):
    def rungs(found):
        return [(rung["bot"], rung["against"]) for rung in found["ladder"]]

    flags = ("--games", 40, "--players", 2, "--rule", "chips=0")
    plain, deep = (report(tmp_path / str(len(more)), SALT_PAN, *flags, *more) for more in ([], ["--expert"]))
    assert rungs(deep) == [*rungs(plain), ("expert", "eager"), ("expert", "tactical")]
    assert "add --expert" in pdf_text(plain["file"])
    assert plain["decisions"] == "no-edge", "without chips there is nothing to decide"
    assert deep["decisions"] == "cannot-tell", "40 games show too little"
    assert "gains more is open" in pdf_text(deep["file"])
