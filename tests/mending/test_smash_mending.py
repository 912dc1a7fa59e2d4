"""Mending Smash's vehicles, cards and costs, into the designer's own track."""

import pytest
import yaml
from track_files import OVAL, forge_json, run_forge

import forge
from forge.games.smash.mending.draft import CARDS, COSTS, VEHICLES, drafted
from forge.games.smash.mending.edits import edits
from forge.track.editing import edited
from forge.workshop import Change, with_move

QUICK = ("--players", 3, "--games", 6000)


def oval(folder, **graph):
    data = yaml.safe_load(OVAL.read_bytes())
    data["graph"] = {key: value for key, value in (data["graph"] | graph).items() if value is not None}
    (path := folder / "oval.yaml").write_text(yaml.dump(data))
    return path


def vehicle_gap(track):
    rates = [row["win_rate"] for row in forge.simulate(track, players=3, games=8000, seed=77)["vehicles"]]
    return max(rates) - min(rates)


def test_uneven_vehicles_are_evened_out(tmp_path):
    vehicles = [{"id": name, "armour": armour} for name, armour in {"tank": 6, "van": 4, "kart": 4, "tin": 2}.items()]
    track = oval(tmp_path, vehicles=vehicles, pitstop_deck="standard")
    found = forge_json("mend", track, "-o", fair := tmp_path / "fair.yaml", "--change", "vehicles", *QUICK)
    assert {change["kind"] for change in found["changes"]} == {"change_vehicle"}
    assert vehicle_gap(fair) < 0.085 < vehicle_gap(track)


def test_a_card_that_is_too_strong_is_tamed_and_its_spreadsheet_stays(tmp_path):
    (deck := tmp_path / "more.csv").write_text(rows := "id,effect,amount,count\njet,speed,20,3\n")
    track = oval(tmp_path, vehicles=[{"id": "kart", "armour": 3}], pitstop_deck=["standard", "more.csv"])
    found = forge_json("mend", track, "-o", fair := tmp_path / "elsewhere" / "fair.yaml", "--keep-board", *QUICK)
    (jet,) = (card for card in forge.validate(fair).setup.pitstop_deck if card.id == "jet")
    assert jet.count and jet.amount < 10
    assert next(change for change in found["changes"] if change.get("card") == "jet")["gain"] > 0.05
    assert deck.read_text() == rows


def test_a_wall_is_lowered_only_if_costs_may_change(tmp_path):
    data = yaml.safe_load(oval(tmp_path, vehicles=[{"id": "kart", "armour": 3}]).read_text())
    (wall := data["nodes"][3])["cost"] = 7
    (track := tmp_path / "wall.yaml").write_text(yaml.dump(data))
    (change, *_) = (c for c in forge_json("mend", track, "--change", "costs", *QUICK)["changes"] if c["from"] == 7)
    assert (change["kind"], change["space"]) == ("change_cost", str(wall["id"]))
    assert change["to"] < 7
    assert "need a new board" in run_forge("mend", track, "--change", "costs", "--keep-board", status=2).stderr


NITRO = {"id": "nitro", "effect": "speed 9 + draw 3", "count": 30}
OWN = [{"id": "inflame", "armour": 4}, {"id": "kart", "armour": 2}]


@pytest.mark.parametrize("effect", [0, 1])
@pytest.mark.parametrize(
    ("graph", "variant"),
    [
        ({"pitstop_deck": "deck.yaml", "vehicles": None}, None),
        ({"pitstop_deck": [NITRO], "vehicles": OWN}, None),
        ({"pitstop_deck": ["standard", NITRO], "vehicles": "Standard"}, None),
        ({"pitstop_deck": [{**NITRO, "count": 1}, "deck.yaml"], "variants": {"own": {"vehicles": OWN}}}, "own"),
    ],
)
def test_the_written_track_is_the_one_that_was_played(graph, variant, effect, tmp_path):
    (tmp_path / "deck.yaml").write_text(yaml.dump([NITRO]))
    checked = forge.validate(track := oval(tmp_path, **graph), variant=variant)
    race, space = checked.setup, checked.setup.circuit.spaces[2]
    changes = [
        Change(VEHICLES, ("inflame", "armour"), 4, 5),
        Change(CARDS, ("nitro", "count"), 30, 20),
        Change(CARDS, ("nitro", "amount", str(effect)), (9, 3)[effect], 2),
        Change(COSTS, (space.id,), space.cost, space.cost + 1),
    ]
    plan = with_move((), changes)
    track.write_text(edited(checked.source.text, edits(race, plan, checked.source)))
    written = forge.validate(track, variant=variant)
    assert written.ok
    assert max(map(len, track.read_text().splitlines())) < 100
    assert written.setup.fingerprint == drafted(race, plan).fingerprint != race.fingerprint
