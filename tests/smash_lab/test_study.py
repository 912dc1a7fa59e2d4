"""A report's Smash chapters: the figures, the findings and the pages."""

import json
from collections import Counter

import pypdf
import pytest
import yaml
from smash_files import loop
from smash_table import KART, replayed
from track_files import OVAL, checked, forge_json, pdf_text, run_forge

import forge
from forge.draw.style import Style
from forge.games.smash import lab
from forge.games.smash.lab.lanes import Drive, LanePlace
from forge.playtest import running

ROAD = [1, 1, 2, 1] * 5
BLANK = {"id": "blank", "effect": "none", "count": 20}


def study(track, games=2000, bots=(), **choice):
    playable = checked(track, **choice).playable()
    run = running.play(playable, games, bots=bots, jobs=1, detail=True)
    return lab.study(playable.setup, run.bots, run.sample, Style())


def plain_loop(costs=ROAD, cuts=(), **graph):
    return loop(costs, cuts, {10: ["pit"]}, **{"vehicles": [KART], "pitstop_deck": [], **graph})


def intervals(data):
    if isinstance(data, dict) and "low" in data:
        yield data
    elif isinstance(data, dict | list):
        for inner in data.values() if isinstance(data, dict) else data:
            yield from intervals(inner)


def test_the_figures_are_those_of_the_replayed_races():
    playable, games = forge.validate("scrapyard").playable(), 12
    data = lab.study(playable.setup, ["tactical"], running.play(playable, games, detail=True).sample, Style()).data
    replays = [replayed(playable.setup, ["tactical"] * 4, game) for game in range(1, games + 1)]
    events = [event for replay in replays for turn in replay["turns"] for event in turn["events"]]
    seen = Counter((event["event"], event.get("space") or event.get("card")) for event in events)
    for event, rows, key in (
        ("stuck", data["breakdowns"]["spaces"], "per_race"),
        ("mine", data["mines"]["spaces"], "per_race"),
        ("shortcut", data["shortcuts"], "per_race"),
        ("play", data["cards"], "plays"),
    ):
        assert [round(row[key]["value"] * games) for row in rows] == [seen[event, row["id"]] for row in rows]
    (propane,) = (card for card in data["cards"] if card["id"] == "propane")
    assert propane["played"]["value"] + propane["dies"]["value"] == pytest.approx(1, abs=1e-5)


@pytest.mark.parametrize(("games", "players"), [(1, 1), (2, 8), (500, 4)])
def test_every_figure_lies_in_its_interval_and_the_unknown_is_null(games, players):
    playable = forge.validate("scrapyard").playable().choosing(players=players)
    found = lab.study(playable.setup, ["tactical"], running.play(playable, games, detail=True).sample, Style())
    figures = list(intervals(json.loads(json.dumps(found.data, allow_nan=False))))
    known = [figure for figure in figures if None not in figure.values()]
    assert known and all(figure["low"] <= figure["value"] <= figure["high"] for figure in known)
    assert (len(known) == len(figures)) == (games == 500)
    assert found.blocks()


def test_equal_vehicles_and_equal_cards_give_no_finding():
    vehicles = [{"id": f"kart{n}", "armour": 3} for n in range(12)]
    deck = [{"id": f"fuel{n}", "effect": "speed"} for n in range(40)]
    for games in (100, 400, 2000):
        assert study(plain_loop(vehicles=vehicles, pitstop_deck=deck), games).findings == []


@pytest.mark.parametrize(
    ("code", "track", "named"),
    [
        ("uneven-vehicles", plain_loop(vehicles=[KART, {"id": "jet", "armour": 3, "start_boosts": 2}]), "Jet"),
        ("many-breakdowns", plain_loop([1, *[5] * 11]), "costs"),
        ("wall", plain_loop([*ROAD[:5], 6, *ROAD[6:]], rules={"boost_limit": 0}), "m5"),
        ("shortcut-unused", plain_loop(cuts=[(2, [6, 6], 5)]), "c00"),
        ("shortcut-always-taken", plain_loop(cuts=[(1, [1], 9)]), "c00"),
        ("card-dies", plain_loop(pitstop_deck=[{"id": "dud", "effect": "shield", "count": 20}]), "Dud"),
        ("card-strong", plain_loop(pitstop_deck=[BLANK, {"id": "jet", "effect": "speed", "amount": 20}]), "Jet"),
        ("card-weak", plain_loop(pitstop_deck=[BLANK | {"effect": "speed", "amount": 6, "id": "jet"}, BLANK]), "Blank"),
    ],
)
def test_a_planted_fault_is_found_with_a_change_to_try(code, track, named):
    (finding,) = (finding for finding in study(track).findings if finding.code == code)
    assert named in finding.advice and 0 < finding.weight <= 1


def test_what_careless_bots_do_with_cards_and_shortcuts_is_no_finding():
    assert study(plain_loop(cuts=[(1, [1], 9)], pitstop_deck=None), bots=["plain"]).findings == []


def test_the_report_has_each_chapter_with_the_figures_of_the_json(tmp_path):
    found = forge_json("simulate", "scrapyard", "--games", 4000, "--report", "-o", tmp_path)["report"]
    text = pdf_text(found["file"])
    assert [finding["code"] for finding in found["findings"]] == ["uneven-vehicles"]
    assert all(word in text for word in ("Breakdowns", "Mines", "Shortcuts", "4 × Co-driver", "Steamer"))
    assert f"Inflame {found['vehicles'][0]['win_rate']['value']:.0%}" in text
    for shortcut in found["shortcuts"]:
        tile, number = shortcut["fork"].split("-")
        row = f"{shortcut['saves']} {shortcut['per_race']['value']:.1f} {shortcut['share']['value']:.0%}"
        assert f"space {number} of tile {tile} {row}" in text


def test_a_large_deck_with_odd_names_gives_a_short_report(tmp_path):
    deck = [{"id": f"c{n}", "name": f"<b>車 **{n} {'long ' * 30}", "effect": "speed"} for n in range(200)]
    (tmp_path / "big.yaml").write_text(yaml.safe_dump(plain_loop(pitstop_deck=deck)))
    found = forge_json("simulate", tmp_path / "big.yaml", "--games", 200, "--report", "-o", tmp_path)["report"]
    assert len(found["cards"]) == 200 and len(pypdf.PdfReader(found["file"]).pages) < 8
    assert "<b>? **" in pdf_text(found["file"])


def test_the_report_shows_each_card_of_a_large_expansion(tmp_path):
    deck = ["standard", *({"id": f"new_{n}_card", "effect": "speed"} for n in range(30))]
    (tmp_path / "big.yaml").write_text(yaml.safe_dump(plain_loop(pitstop_deck=deck)))
    found = forge_json("simulate", tmp_path / "big.yaml", "--games", 200, "--report", "-o", tmp_path)["report"]
    text = pdf_text(found["file"])
    assert [n for n in range(30) if f"1 × New {n} Card" not in text] == []


def test_a_drawn_path_follows_the_replay():
    race = forge.validate("scrapyard").setup
    data, index = replayed(race, ["tactical"] * 4), race.circuit.index
    for seat in range(1, 5):
        drive, turns = Drive(race, data, seat), [turn for turn in data["turns"] if turn["seat"] == seat]
        assert {goal.space for _, goal in drive.steps} == {index[space] for turn in turns for space in turn["path"]}
        assert set(drive.stops) == {
            LanePlace(index[turn["to"]], min(turn["laps"], 2)) for turn in turns if turn["path"]
        }


@pytest.mark.parametrize(("flags", "said"), [((), "wins in round"), (("--rule", "laps=400"), "never finishes")])
def test_a_drawn_replay_says_how_each_seat_fared(tmp_path, flags, said):
    run_forge("replay", OVAL, "--players", 2, "--draw", "-o", tmp_path, *flags)
    text = pdf_text(tmp_path / "oval" / "replay-1.pdf")
    assert said in text and "Seat 2: Kart" in text


def test_a_strong_card_shows_on_a_long_circuit():
    """Few of the cards of such a race are in the opening hands."""
    deck = [{"id": "fuel", "effect": "speed", "amount": 2, "count": 40}, {"id": "jet", "effect": "speed", "amount": 12}]
    track = loop(ROAD * 3, marks={space: ["pit"] for space in range(0, 60, 6)}, vehicles=[KART], pitstop_deck=deck)
    found = study(track, rules={"laps": 6})
    assert ["Jet" in finding.text for finding in found.findings if finding.code == "card-strong"] == [True]
    assert 5 < found.data["cards"][1]["lead"]["value"] < 13, "it gives 10 points more than the card in its place"


def test_the_intervals_of_equal_cards_hold_no_worth_19_times_in_20():
    deck = [{"id": f"fuel{n}", "effect": "speed", "count": 1 + n % 3} for n in range(200)]
    cards = study(plain_loop(pitstop_deck=deck), 6000).data["cards"]
    for figure in ("worth", "lead"):
        assert 0.91 <= sum(card[figure]["low"] <= 0 <= card[figure]["high"] for card in cards) / len(cards) <= 0.99


def test_a_rule_that_stands_only_in_a_cards_text_gets_a_warning_and_no_figure():
    track = plain_loop(pitstop_deck=[BLANK | {"id": "warp", "text": "Swap places with the leader."}, BLANK])
    assert [found.code for found in checked(track).diagnostics].count("unplayed-card") == 1
    warp, blank = study(track, 200).data["cards"]
    assert (warp["worth"]["value"], blank["worth"]["value"] is None) == (None, False)
