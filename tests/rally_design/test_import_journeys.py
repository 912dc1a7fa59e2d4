"""Tracks and routes become stages, with their names, shapes and places."""

from itertools import combinations

import numpy as np
import pytest
import shapely
from real_places import ALONG, HOOK, NAMES, RING, STOPS, gpx, imported, points, straying, trk, unit
from track_files import run_forge

import forge
from forge.games.rally.designing.importing.following import longest_trail
from forge.games.rally.designing.importing.names import is_cue
from forge.games.rally.designing.importing.strays import without_glitches
from forge.games.rally.track.landscapes.setting import setting_for
from forge.games.rally.track.summary import facts
from forge.geometry import evenly_along

SPARSE = HOOK[::50]
SHAPED = "<extensions><x:RoutePointExtension xmlns:x='urn:garmin'>{}</x:RoutePointExtension></extensions></rtept>"
GARMIN = points("rtept", HOOK[:1]).replace("</rtept>", SHAPED.format(points("x:rpt", SPARSE[1:])))
PLAN = f"<rte><name>A</name>{points('rtept', STOPS)}</rte>"
JOURNEYS = {
    "thousands of points": (trk("A", HOOK), HOOK, ""),
    "empty tracks and segments": (trk("A", [], HOOK[:900], HOOK[1000:]) + trk("B") + trk("C", []), HOOK, "2 (B, C)"),
    "returning along itself": (trk("A", np.r_[HOOK, HOOK[::-1] + 0.001]), HOOK, "way back"),
    "ending where it began": (trk("A", RING), RING, ""),
    "several laps": (trk("A", np.tile(RING[::20], (5, 1))), RING, "further laps"),
    "a glitch far away": (trk("A", np.insert(HOOK, 700, (90, 90), axis=0)), HOOK, "Stray points left out: 1."),
    "a glitch nearby": (trk("A", np.insert(SPARSE, 20, (0.7, 1), axis=0)), HOOK, "Stray points left out: 1."),
    "waking up elsewhere": (trk("A", np.r_[[(3, -2), (3, -2.001)], HOOK]), HOOK, "Stray points left out: 2."),
    "a glitch in its own segment": (trk("A", HOOK[:900], [(9, 9)], HOOK[900:]), HOOK, "left out"),
    "an empty point": (trk("A", HOOK).replace("</trkpt>", '</trkpt><trkpt lat="" lon=""/>', 1), HOOK, "position: 1"),
    "a waypoint far away": (points("wpt", [(-400, -200)], ["Factory"]) + trk("A", HOOK), HOOK, "1 (Factory)"),
    "across the date line": (trk("A", HOOK, east=179.9), HOOK, ""),
    "segments out of order": (trk("A", HOOK[1300:], HOOK[:700], HOOK[700:1300][::-1]), HOOK, "put in order"),
    "a plan beside its track": (PLAN + trk("2020-12-18", HOOK), HOOK, "Planned routes left out"),
    "a route that Garmin shaped": (f"<rte><name>A</name>{GARMIN}{points('rtept', HOOK[-1:])}</rte>", HOOK, ""),
}


@pytest.mark.parametrize("trait", JOURNEYS)
def test_one_journey_is_one_stage_with_its_shape_and_its_direction(trait, tmp_path):
    body, shape, said = JOURNEYS[trait]
    found = imported(tmp_path, gpx(body))
    (route,), (stage,) = found.routes, facts(found.rally)["stages"]
    assert (stage["name"], len(stage["cps"]), stage["length"] >= 38) == ("A", 2, True)
    assert straying(route, shape) < 0.08
    assert evenly_along(unit(route), 4) == pytest.approx(evenly_along(unit(shape), 4), abs=0.1)
    assert np.mean([row["legal"] for row in stage["blockades"]]) > 0.9
    told = found.said("left-out") + found.said("redrawn")
    assert said in told if said else not told


def test_decoys_hide_the_route(tmp_path):
    found = imported(tmp_path, gpx(trk("A", HOOK)))
    board, (stage,) = found.rally.board, found.rally.stages
    junctions = {node for node in board.nodes if board.is_junction(node)}
    assert len(junctions & set(stage.route)) >= 6
    assert len(junctions - set(stage.route)) >= 6
    assert len(board.dots) > 3 * stage.length
    assert min(len(board.dots[end]) for end in (stage.start, stage.finish)) >= 2
    assert {road.edge.surface for road in board.roads if road.edge.source not in stage.route} >= {"track"}


def reversals(route):
    """How often it changes between heading east and heading west."""
    east = np.diff(route[:, 0])
    return np.count_nonzero(np.diff(np.sign(east[abs(east) > 9])))


def test_hairpins_are_drawn_larger_than_life(tmp_path):
    stack = [(1.5 + 0.15 * (bend % 2), 0.003 * bend) for bend in range(9)]
    line = np.array([(0, 0), *stack, (1.5, 1.3)])
    found = imported(tmp_path, gpx(trk("Col", shapely.segmentize(shapely.LineString(line), 0.03).coords)))
    (route,) = found.routes
    assert reversals(route) >= 4
    assert straying(route, line) < 0.25
    assert "larger than life" in found.said("redrawn")


@pytest.mark.parametrize(
    "corners",
    [
        [(0, 0), (4, 0), (4, 3), (4, 0), (8, 0)],
        [(0, 0), (4, 0), (4, 2), (6, 4), (4, 6), (2, 4), (4, 2), (4, 0), (8, 0)],
        [(0, 0), (3, 2), (5, 2), (6, 5), (2, 5), (3, 2), (5, 2), (8, 0)],
        [(0, 0), (8, 2), (9, 1), (8, 0), (0, 2)],
        [(0, 0), (4, 0), (4, 3), (4.12, 3), (4.12, 0), (8, 0)],
    ],
    ids=["a side trip", "a loop on a stalk", "one stretch twice", "crossing at a slant", "up a valley and down"],
)
def test_a_journey_that_meets_itself_is_driven_whole(corners, tmp_path):
    line = shapely.get_coordinates(shapely.segmentize(shapely.LineString(corners), 0.2)) / 10
    found = imported(tmp_path, gpx(trk("A", line)))
    (route,) = found.routes
    assert straying(route, line) < 0.15
    assert not found.said("left-out")


@pytest.mark.parametrize(
    ("walk", "trail"), [("abcbde", "abde"), ("abcdcba", "abcd"), ("abcabca", "abca"), ("abcdebafg", "bcdebafg")]
)
def test_a_stage_keeps_the_most_that_repeats_no_road(walk, trail):
    assert "".join(longest_trail(walk)) == trail


def test_a_sparse_route_and_a_zigzag_have_no_glitches():
    zigzag = np.column_stack([np.arange(80), np.arange(80) // 5 % 2 * 30.0])
    assert len(without_glitches(zigzag, recorded=True)) == len(zigzag)
    route = np.array([(0, 0), (1, 0), (1.1, 0.1), (1.2, 0), (9, 0), (9, 1), (9.1, 1), (9.2, 1.1), (9, 9), (0, 8.0)])
    assert len(without_glitches(route, recorded=True)) == len(route)


FAR = [(-3, 5), (-1, 5.5), (-4, 1), (-5.5, 1.5), (-6, -1), (0.5, 1), (0.4, 2.8), (5, -3), (3.5, -4.5)]


def turned(shape, number):
    return (shape @ (1, 1j) * np.exp(2.4j * number)).view(float).reshape(-1, 2)


def test_nine_far_stages_keep_their_shapes_and_rough_places_on_sixteen_sheets(tmp_path):
    lines = [turned(HOOK[::20], number) + at for number, at in enumerate(FAR)]
    found = imported(tmp_path, gpx("".join(trk(f"SS {n}", line, north=44) for n, line in enumerate(lines, 1))))
    assert found.rally.sections == [f"SS {number}" for number in range(1, 10)]
    assert max(map(straying, found.routes, lines)) < 0.12
    assert facts(found.rally)["board"]["sheets"]["a4"] <= 16
    true, drawn = ([line.mean(axis=0) @ (1, 1j) for line in some] for some in (lines, found.routes))
    errors = [
        abs(np.angle((true[a] - true[b]) / (drawn[a] - drawn[b]), deg=True)) for a, b in combinations(range(9), 2)
    ]
    assert np.mean(errors) < 30
    assert max(errors) < 90
    assert np.histogram2d(*np.transpose(list(found.rally.layout.pos.values())), 5)[0].min() >= 10


def test_days_that_follow_each_other_stay_joined_and_stages_takes_the_first(tmp_path):
    days = trk("Day one", HOOK[:700]) + trk("Day two", HOOK[700:1400]) + trk("Day three", HOOK[1400:])
    days += points("wpt", HOOK[[300, -1]], ["Alm", "Hotel"])
    found = imported(tmp_path, gpx(f"<metadata><name>Alps</name></metadata>{days}"), stages=2)
    first, second = found.rally.stages
    assert (found.rally.name, found.rally.sections) == ("Alps", ["Day one", "Day two"])
    assert first.finish == second.start
    assert list(found.places) == ["Alm"]
    assert "after the first 2: 1 (Day three)" in found.said("left-out")


def test_a_date_is_no_name_and_a_name_that_recurs_is_numbered(tmp_path):
    rally = imported(tmp_path, gpx(trk("2020-12-18 07:24:29", HOOK))).rally
    assert (rally.name, rally.sections) == ("Stand-in", ["SS1"])
    assert imported(tmp_path, gpx(trk("Col", HOOK) + trk("Col", HOOK[::-1]))).rally.sections == ["Col", "Col (2)"]


def test_a_journey_is_scaled_to_the_sizes_asked_for(tmp_path):
    rally = imported(tmp_path, gpx(trk("A", HOOK)), stages=2, steps=25).rally
    assert [stage.length for stage in rally.stages] == pytest.approx([25, 25], abs=4)
    assert rally.sections == ["A 1/2", "A 2/2"]
    assert len(imported(tmp_path, gpx(trk("A", HOOK)), dots=160).rally.board.dots) == pytest.approx(160, rel=0.2)


def test_a_journey_that_is_too_long_to_play_is_cut(tmp_path):
    found = imported(tmp_path, gpx(trk("A", np.column_stack([ALONG, 0.5 * np.sin(7 * np.pi * ALONG)]))))
    assert len(found.rally.stages) == 2
    assert "too long to play" in found.said("redrawn")


@pytest.mark.parametrize(
    "body",
    [
        f"<rte>{points('rtept', STOPS, NAMES)}</rte>",
        points("wpt", STOPS, NAMES),
        points("wpt", STOPS[::-1], NAMES[::-1]) + trk("", HOOK),
    ],
    ids=["a route", "only waypoints", "waypoints beside a track"],
)
def test_named_places_are_passed_in_their_order(body, tmp_path):
    rally = imported(tmp_path, gpx(body)).rally
    passed = [rally.board.nodes[node].label for stage in rally.stages for node in stage.written.route]
    assert [name for name in dict.fromkeys(passed) if name] == NAMES


def test_waypoints_in_no_order_are_joined_to_their_neighbours(tmp_path):
    spots = [(0, 0), (1, 1), (0, 1), (1, 0), (0, 0.5), (1, 0.5)]
    places = imported(tmp_path, gpx(points("wpt", spots, NAMES)), dots=160).places
    assert unit([places[name] for name in NAMES]) == pytest.approx(unit(spots), abs=0.06)


def test_a_waypoint_off_the_track_gets_a_road(tmp_path):
    found = imported(tmp_path, gpx(points("wpt", [(0.2, 0.5)], ["Castle"]) + trk("A", HOOK)))
    (route,) = found.routes
    assert (found.places["Castle"] - route[0]) / np.ptp(route[:, 0]) == pytest.approx((0.26, 0.65), abs=0.06)


def test_turn_cues_are_no_place_names(tmp_path):
    names = ["left", "Turn slight right onto Mill Lane", "Left Hand Canyon", "RPT004", "Rechts abbiegen", "Dorf"]
    found = imported(tmp_path, gpx(f"<rte>{points('rtept', STOPS, names)}</rte>"))
    assert found.places.keys() == {"Left Hand Canyon", "Dorf"}
    assert "no place names: 4" in found.said("left-out")
    assert [is_cue(name) for name in ("Keep left", "Svolta a destra", "North")] == [True, True, False]


@pytest.mark.parametrize(
    ("east", "north", "heights", "landscape"),
    [
        (9, 50, (100, 300), "forest"),
        (-122, 37.8, (20, 200), "forest"),
        (-82, 28, (5, 30), "forest"),
        (8, 46, (900, 2100), "mountain"),
        (7, 44, (300, 1200), "mountain"),
        (86, 28, (3000, 4500), "mountain"),
        (5, 25, (400, 1100), "desert"),
        (134, -25, (0, 0), "desert"),
        (-116, 36, (100, 800), "desert"),
        (25, 68, (200, 300), "tundra"),
    ],
)
def test_the_landscape_suits_the_latitude_and_the_heights(east, north, heights, landscape, tmp_path):
    body = trk("A", SPARSE, heights=np.linspace(*heights, len(SPARSE)), east=east, north=north)
    found = imported(tmp_path, gpx(body), steps=20)
    assert found.graph.landscape == landscape
    assert f"{abs(north):.0f}°" in found.said("landscape-chosen")


def test_heights_lie_where_they_were_measured_and_a_given_landscape_wins(tmp_path):
    found = imported(tmp_path, gpx(trk("A", HOOK, heights=500 + 1000 * ALONG)), setting=setting_for("tundra"))
    heights, (route,) = np.array(found.graph.elevations), found.routes
    for end, metres in ((0, 500), (-1, 1500)):
        assert heights[np.hypot(*(heights[:, :2] - route[end]).T).argmin(), 2] == pytest.approx(metres, abs=50)
    assert (found.graph.landscape, found.said("landscape-chosen")) == ("tundra", "")


def test_the_command_writes_a_track_that_builds_and_never_replaces_one_unasked(tmp_path):
    source, track = tmp_path / "drive.gpx", tmp_path / "drive.yaml"
    source.write_text(gpx(points("wpt", STOPS, [*NAMES[:5], "東京"]) + trk("Tour", HOOK)), "utf-8")
    shown = run_forge("import", source, "-o", track, "--dots", 100, "--no-mend").stdout
    written = track.read_text("utf-8")
    assert "no Latin, Greek or Cyrillic letter: 1 (東京)" in shown
    assert "its landscape is 'forest'" in shown
    run_forge("import", source, "-o", track, status=1)
    source.write_text(gpx(""))
    assert "no positions" in run_forge("import", source, "-o", track, "--force", status=1).stderr
    assert track.read_text("utf-8") == written
    forge.build(track, tmp_path / "out", games=200)
    assert (tmp_path / "out" / "drive" / "kit-paper.pdf").is_file()
