"""What each edit does to a track."""

import random
import re

import pytest
from studio_server import Refused, Track

import forge


def road(track, name):
    return next(found for found in track.drawing["roads"] if found["name"] == name)


def space(track, name):
    return next(found for tile in track.drawing["tiles"] for found in tile["spaces"] if found["id"] == name)


def test_steps_follow_a_roads_length(studio):
    track = studio.track("prologue")
    track.edit("bend_road", road="mast~palms", via=[[120, 170]])
    assert road(track, "mast~palms")["steps"] == 9
    track.edit("move_node", node="bones", pos=[190, 8])
    assert [road(track, name)["steps"] for name in ("wreck~bones", "bones~oasis")] == [8, 5]
    track.edit("move_node", node="bones", pos=[164, 12], keep_steps=True)
    assert road(track, "wreck~bones")["steps"] == 8


def test_a_split_road_keeps_its_length_its_hazards_and_its_routes(studio):
    track = studio.track("prologue")
    before = forge.validate(track.path).setup.stages
    node = track.edit("split_road", dot="crest~oasis:2")["made"]
    after = forge.validate(track.path).setup.stages
    assert track.drawing["stages"][1]["route"][:3] == ["oasis", node, "crest"]
    assert [[stage.board.hazards.get(dot) for dot in stage.route] for stage in after] == [
        [stage.board.hazards.get(dot) for dot in stage.route] for stage in before
    ]


def test_a_route_follows_the_roads_between_clicks(studio):
    track = studio.track("prologue")
    track.edit("add_stages", stages=[{"route": ["ruin", "bones"]}])
    track.edit("route_to", stage=2, node="camp")
    track.edit("toggle_cp", stage=2, node="bones")
    added = "- name: Stage 3", "route: [ruin, wreck, bones, oasis, camp]", "cps: [bones]"
    assert (track.changed_lines(), track.state["ok"]) == (([*added], []), True)


def test_a_route_goes_round_a_deleted_road(studio):
    track = studio.track("prologue")
    state = track.edit("delete_road", road="palms~well")
    assert state["remarks"] == ["The route of First Dunes changed with it."]
    assert track.drawing["stages"][1]["route"][2:7] == ["well", "rock", "pump", "mast", "palms"]


def test_the_roadbook_follows_an_edit(studio):
    track = studio.track("prologue")
    track.edit("set_steps", road="town~mast", steps=5)
    rows = studio.get("rally/roadbook", track=track.name, number=1)["rows"]
    assert [(row["dot"], row["total"]) for row in rows[:2]] == [("town", 0), ("mast", 5)]


def test_a_space_comes_and_goes(studio):
    track = studio.track("scrapyard")
    lap = track.drawing["circuits"][0]["lap_cost"]
    new = track.edit("add_space", after="1A-3", before="1A-4", pos=[18, 62])["made"]
    track.edit("set_cost", space=new, cost=4)
    track.edit("toggle_mark", space=new, mark="no_turbo")
    assert (space(track, new)["marks"], track.drawing["circuits"][0]["lap_cost"]) == (["no_turbo"], lap + 4)
    track.edit("delete_space", space=new)
    assert track.text == track.original


@pytest.mark.parametrize("side", ["east", "west", "north"])
def test_a_new_tile_is_sound(studio, side):
    track = studio.track("scrapyard")
    state = track.edit("add_tile", exit=side)
    assert (state["ok"], track.drawing["tiles"][-1]["art"] is not None) == (True, True)


def test_tiles_are_laid_until_the_ring_closes(studio):
    track = studio.track("scrapyard")
    track.edit("add_circuit", tiles=["1B", "2B", "1A"])
    assert (track.state["ok"], len(track.drawing["circuits"][-1]["laid"])) == (False, 3)
    assert track.edit("lay_tiles", circuit=5, tiles=["1B", "2B", "1A", "2A"])["ok"]


def rally_edit(drawing, rng):
    node, other = (rng.choice(drawing["nodes"])["id"] for _ in range(2))
    found, pos = rng.choice(drawing["roads"]), [rng.uniform(0, 280), rng.uniform(0, 210)]
    name, dot, stage = found["name"], f"{found['name']}:{rng.randint(1, found['steps'])}", rng.randrange(2)
    return rng.choice(
        [
            *((kind, {"stage": stage, "node": node}) for kind in ("route_to", "start_at", "end_at", "toggle_cp")),
            *(("add_road", {"source": node, "target": goal}) for goal in (other, dot, pos)),
            ("move_node", {"node": node, "pos": pos}),
            ("rename_node", {"node": node, "name": rng.choice(["no", "007", "a: b", other])}),
            ("delete_node", {"node": node}),
            ("bend_road", {"road": name, "via": [pos]}),
            ("split_road", {"dot": dot}),
            ("delete_road", {"road": name}),
            ("set_hazard", {"dot": dot, "hazard": rng.choice(["dune", None])}),
            ("toggle_cp_at", {"stage": stage, "dot": dot}),
            ("set_note", {"stage": stage, "node": node, "text": rng.choice(["", "yes"])}),
            ("reverse_stage", {"stage": stage}),
        ]
    )


def smash_edit(drawing, rng):
    tile = rng.choice([tile for tile in drawing["tiles"] if tile["spaces"]])
    one, other = (rng.choice(tile["spaces"])["id"] for _ in range(2))
    pos = [rng.uniform(0, 100), rng.uniform(0, 100)]
    return rng.choice(
        [
            ("move_space", {"space": one, "pos": pos}),
            ("add_space", {"after": one, "before": other, "pos": pos}),
            ("add_shortcut", {"fork": one, "merge": rng.choice([other, None]), "pos": pos}),
            ("toggle_step", {"source": one, "target": other}),
            ("toggle_mark", {"space": one, "mark": "pit"}),
            ("set_shortcut", {"space": one, "shortcut": rng.random() < 0.5}),
            ("delete_space", {"space": one}),
            ("set_start", {"circuit": 0, "space": one}),
            ("set_sides", {"tile": tile["name"], "entry": "south", "exit": rng.choice(["south", "west"])}),
            ("delete_tile", {"tile": tile["name"]}),
        ]
    )


@pytest.mark.parametrize(("name", "any_edit"), [("prologue", rally_edit), ("scrapyard", smash_edit)])
@pytest.mark.parametrize("seed", range(2))
def test_any_edits_keep_the_comments_and_can_be_undone(studio, name, any_edit, seed):
    track, rng = studio.track(name), random.Random(seed)
    for _ in range(30):
        kind, values = any_edit(track.drawing, rng)
        try:
            assert track.edit(kind, **values)["editable"]
        except Refused as refusal:
            assert str(refusal).startswith("400"), (kind, values)
    assert re.findall("#.*", track.text) == re.findall("#.*", track.original)
    assert track.text != track.original
    while track.state["undo"]:
        track.change("travel", back=True)
    assert track.text == track.original


def test_a_new_road_joins_those_that_it_meets_in_one_step(studio):
    track = studio.track("prologue")
    state = track.edit("add_road", source="fort", target=[225, 25])
    assert [(found["source"], found["target"]) for found in track.drawing["roads"][-3:]] == [
        ("fort", "n1"),
        ("n1", "n2"),
        ("n2", state["made"]),
    ]
    assert "n1" in track.drawing["stages"][0]["route"]
    track.change("travel", back=True)
    assert track.text == track.original


def test_a_plain_loop_is_edited_and_painted(studio):
    name = studio.post("generate", game="smash", name="Loop", sizes={"spaces": 20})["track"]
    track = Track(studio, studio.folder / name)
    (loop,), lap = track.drawing["tiles"], track.drawing["lap_cost"]
    first = loop["spaces"][1]
    track.edit("set_cost", space=first["id"], cost=first["cost"] + 1)
    assert track.drawing["lap_cost"] == lap + 1
    assert studio.get("art", track=name, name="tile ", pixels=200).startswith(b"\xff\xd8")
