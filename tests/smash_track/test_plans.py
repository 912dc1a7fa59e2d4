"""Roads on paper, for tracks that nobody has looked at."""

from itertools import combinations, permutations

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from smash_files import SIDES, loop, race_of, tile_set
from track_files import checked, codes

from forge.checking import check

GATES = {"north": (95, 0), "south": (95, 190), "west": (0, 95), "east": (190, 95)}
FACE = shapely.box(0, 0, 190, 190)
spots = st.lists(st.integers(0, 100), min_size=2, max_size=2)


def assert_clean(tile):
    """Roomy spaces that do not overlap, and shortcuts that touch only what they join."""
    patches = tile.plan.patches
    for patch in patches.values():
        assert patch.length >= 20
        assert patch.outline.is_valid and patch.outline.contains(shapely.Point(patch.centre))
    for first, second in combinations(patches.values(), 2):
        assert first.outline.intersection(second.outline).area < 2
    for branch, lane in zip(tile.branches, tile.plan.shortcuts, strict=True):
        touched = {node.id for node in tile.main if patches[node.id].outline.distance(lane.surface) < 1}
        assert touched == {branch.fork, branch.merge} - {None}


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.sampled_from(list(permutations(SIDES, 2))), spots, spots, spots)
def test_any_tile_has_34_mm_of_road_in_the_middle_of_two_sides_and_none_elsewhere_on_its_edge(sides, a, b, c):
    data = tile_set({"A": sides})
    for node, pos in zip(data["nodes"], (a, b, c), strict=True):
        node["pos"] = pos
    plan = checked(data).track.tiles["A"].plan
    mouths = shapely.get_parts(shapely.line_merge(plan.asphalt.intersection(FACE.exterior)))
    assert sorted((round(m.centroid.x), round(m.centroid.y)) for m in mouths) == sorted(GATES[side] for side in sides)
    assert [mouth.length for mouth in mouths] == pytest.approx([34, 34])


def test_the_bundled_tiles_are_clean_and_of_full_width():
    for tile in check("scrapyard").track.tiles.values():
        assert_clean(tile)
        full = shapely.LineString(tile.plan.main.line).buffer(16.9, cap_style="flat")
        assert full.difference(tile.plan.asphalt).area < 0.1


@pytest.mark.parametrize("count", [8, 16, 60])
def test_a_loop_gets_a_board_that_fits_its_spaces_and_shortcuts(count):
    result = checked(loop([1, *[3] * (count - 1)], [(1, [1], count // 2), (count - 2, [2, 2], None)]))
    assert codes(result) == []
    (tile,) = result.track.tiles.values()
    assert_clean(tile)
    assert shapely.box(0, 0, tile.plan.width, tile.plan.panel.y).contains(tile.plan.asphalt)


def test_the_board_is_just_large_enough_in_any_unit():
    data = loop([1] * 40)
    size = race_of(data).circuit.size
    assert codes(checked(loop([1] * 40, board=[side * 0.75 for side in size]))).count("spaces-too-small") == 21
    for node in data["nodes"]:
        node["pos"] = [axis * 1e-4 + 47 for axis in node["pos"]]
    assert race_of(data).circuit.size == pytest.approx(size, abs=1)


def test_north_is_up_and_a_given_board_is_kept():
    circuit = race_of(loop([1] * 8, board=[300, 400])).circuit
    east, north, west, south = circuit.pos[::2]
    assert (circuit.size, north[1] < south[1], west[0] < east[0]) == ((300, 400), True, True)


def test_a_tangle_is_refused_without_drawing_it():
    data = loop([1] * 401, board="A4")
    for number, node in enumerate(data["nodes"]):
        node["pos"] = [number * 200 % 401, number * 150 % 401]
    assert codes(checked(data)) == ["road-too-long"]
