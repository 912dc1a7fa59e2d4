"""Scenery that stays put, and the designer's own art."""

import copy
import math
from functools import cache
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
import shapely
from odd_boards import lattice, rally_of
from PIL import Image as Bitmap
from scene_parts import footprints, named, texts, walk

import forge
from forge.draw.scene import Figure, Image
from forge.draw.style import Style
from forge.export.pdf import figures_pdf
from forge.games.rally.printing.board import board_art
from forge.games.rally.printing.board.land import land_of
from forge.games.rally.track.schema import LANDSCAPES
from forge.geometry import PT
from forge.press.low_ink import LowInk

SAHARA = Path(__file__).parents[1] / "data" / "released" / "sahara.yaml"
LAKE = {"kind": "lake", "label": "Loch Ard", "outline": [[1.15, 1.15], [1.85, 1.2], [1.8, 1.85], [1.2, 1.8]]}


def grid(**graph):
    """Nine squares of 96 mm, with bare nodes."""
    track = lattice(4, 8, **graph)
    for node in track.nodes.values():
        del node["label"], node["landmark"]
    return track


def pixels(track, scale=1, low_ink=False):
    """Red, green and blue, `scale` times for each millimetre."""
    rally = rally_of(track)
    art = board_art(rally, Style(low_ink=low_ink))
    figure = Figure(LowInk().art(art) if low_ink else art, rally.layout.width, rally.layout.height)
    page = pypdfium2.PdfDocument(figures_pdf([figure]))[0]
    return np.asarray(page.render(scale=scale * PT).to_pil().convert("RGB")).astype(int)


@cache
def plain(landscape):
    return pixels(grid(landscape=landscape))


def at(track, picture, *points, scale=1):
    columns, rows = (rally_of(track).layout.on_paper(np.array(points)) * scale).astype(int).T
    return picture[rows, columns]


EDITS = {
    "a dune": (lambda track: track.edges["n1_1", "n2_1"].update(hazards={4: "dune"}), (1.5, 1), 35),
    "a blue sign": (lambda track: track.edges["n1_1", "n2_1"].update(hazards={4: "fuel"}), (1.5, 1), 6),
    "a label": (lambda track: track.nodes["n1_1"].update(label="Somewhere"), (1, 1), 70),
    "a landmark": (lambda track: track.nodes["n1_1"].update(landmark="mountain"), (1, 1), 75),
    "a feature": (lambda track: track.graph.update(features=[{"kind": "well", "pos": [1.5, 1.2]}]), (1.5, 1.2), 60),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_changes_only_its_neighbourhood(edit):
    (change, place, reach), landscape = EDITS[edit], "forest"
    change(track := grid(landscape=landscape))
    layout = rally_of(track).layout
    changed = np.argwhere(np.abs(pixels(track) - plain(landscape)).max(axis=2) > 8)[:, ::-1]
    on_the_map = changed[(changed < layout.terrain[2:]).all(axis=1)]
    assert 0 < np.hypot(*(on_the_map - layout.on_paper(np.array(place))).T).max() < reach


def test_a_new_dune_where_four_sheets_meet_reprints_its_own_and_the_one_with_the_code(tmp_path):
    track = forge.load(SAHARA)
    track.edges["ruin", "pan"]["hazards"] = {5: "dune"}
    update = forge.build(track, tmp_path, playtest=False, only=["board"], since=SAHARA).update
    assert [change.piece for changes in update for change in changes] == ["sheet-4", "sheet-9"]


@pytest.mark.parametrize("landscape", LANDSCAPES)
def test_no_tree_stands_behind_its_twin(landscape):
    things = named(board_art(rally_of(grid(landscape=landscape)), Style()), "scenery").items
    feet = shapely.points([thing.transform[4:] for thing in things])
    pairs = shapely.STRtree(feet).query(feet, "dwithin", 7).T
    twins = [
        (things[a].transform, things[b].transform)
        for a, b in pairs
        if a < b and things[a].items == things[b].items and things[a].transform[0] == things[b].transform[0]
    ]
    assert len(things) > 200
    assert [first for first, second in twins if abs(first[4] - second[4]) < 1.5] == []


@pytest.mark.parametrize(("landmark", "country"), [("fir", "woods"), ("mountain", "alps"), ("cow", "pasture")])
def test_the_land_behind_a_landmark_suits_it(landmark, country):
    track = grid(landscape="mountain")
    for node in ("n1_1", "n2_2", "n1_2"):
        track.nodes[node]["landmark"] = landmark
    land = land_of(rally_of(track), Style())
    assert min(land.lattice.at(land.depth[country], box.centre) for box in land.plan.landmarks.values()) > 0


@pytest.mark.parametrize("landscape", LANDSCAPES)
def test_a_run_of_dunes_lies_in_one_field(landscape):
    track = grid(landscape=landscape)
    track.edges["n1_1", "n2_1"]["hazards"] = dict.fromkeys(range(2, 7), "dune")
    land = land_of(rally := rally_of(track), Style())
    beside = rally.layout.on_paper(np.array([(x, y) for x in np.linspace(1.27, 1.73, 20) for y in (0.93, 1.07)]))
    assert land.lattice.values(land.dunes.depth, beside).min() > 0


@pytest.mark.parametrize("landscape", LANDSCAPES)
def test_low_ink_takes_at_most_a_third(landscape):
    ink = [(255 - picture).mean() for picture in (pixels(grid(landscape=landscape), 3, True), plain(landscape))]
    assert ink[0] < ink[1] / 3


@pytest.mark.parametrize("landscape", LANDSCAPES)
def test_a_lake_lies_where_the_designer_put_it(landscape):
    track = grid(landscape=landscape, features=[LAKE], invent=[])
    red, _, blue = np.median(at(track, pixels(track), *((x, 1.33) for x in np.linspace(1.3, 1.7, 30))), axis=0)
    art = board_art(rally_of(track), Style())
    assert blue > red + 60
    assert texts(named(art, "region-names")) == ["Loch Ard"]
    assert land_of(rally_of(track), Style()).basins == []


def test_contours_follow_the_heights():
    heights = [[x / 2, y / 2, 1000 + 300 * x] for x in range(7) for y in range(7)]
    land = land_of(rally := rally_of(grid(landscape="mountain", elevations=heights)), Style())
    found = land.lattice.values(land.relief.height, rally.layout.on_paper(np.array([(0.5, 1), (1.5, 2), (2.5, 1.5)])))
    figures = sorted((site.box.x, int(site.label)) for site in land.names if not site.kind)
    assert found == pytest.approx([1300, 1900, 2500], abs=30)
    assert "Contours every 100 m" in " ".join(texts(named(board_art(rally, Style()), "legend")))
    assert figures[0][1] < figures[-1][1]


@pytest.mark.parametrize("grey", [0, 128, 255])
def test_roads_and_dots_can_be_read_on_any_background(grey, tmp_path):
    Bitmap.new("L", (40, 40), grey).save(tmp_path / "map.png")
    track = grid(background={"image": str(tmp_path / "map.png"), "corners": [[-1, -1], [4, 4]]})
    picture = pixels(track, 4).mean(axis=2)
    across_a_road = at(track, picture, *((1.56, 1 + mm / 96) for mm in np.arange(2.4, 6, 0.1)), scale=4)
    assert np.abs(across_a_road - grey).max() > 90
    assert at(track, picture, (1.5, 1), scale=4) > 240
    assert footprints(board_art(rally_of(track), Style()), "scenery") == []


def test_a_background_lies_between_its_corners_with_north_up(tmp_path):
    bitmap = Bitmap.new("RGB", (200, 200), "red")
    bitmap.paste("blue", (0, 100, 200, 200))
    bitmap.save(tmp_path / "map.png")
    track = grid(background={"image": str(tmp_path / "map.png"), "corners": [[1, 1], [2, 2]]})
    north, south, outside = at(track, pixels(track), (1.3, 1.8), (1.3, 1.2), (1.3, 2.2)).tolist()
    assert (north, south) == ([255, 0, 0], [0, 0, 255])
    assert outside not in (north, south)


def test_own_pictures_reach_the_board_and_the_roadbook_and_change_no_code(tmp_path):
    for name in ("club", "hut"):
        Bitmap.new("RGB", (600, 400), "green").save(tmp_path / f"{name}.png")
    track = copy.deepcopy(bare := grid())
    track.graph |= {"logo": str(tmp_path / "club.png"), "features": [LAKE], "elevations": [[0, 0, 1], [3, 3, 90]]}
    track.nodes["n1_1"]["landmark"] = str(tmp_path / "hut.png")
    playable = forge.validate(track).playable()
    parts = playable.game.printing.parts(playable.setup, Style())
    for part in ("board", "roadbook"):
        items = [item for piece in parts[part]().content for item, _ in walk(piece.front)]
        assert {item.name for item in items if isinstance(item, Image)} == {"club.png", "hut.png"}
        assert not any("hut" in text.lower() for item in items[:1] for text in texts(item))
    assert playable.setup.layout.fingerprint == rally_of(bare).layout.fingerprint


@pytest.mark.parametrize(
    ("graph", "code"),
    [
        ({"features": [LAKE | {"kind": "lak"}]}, "unknown-feature"),
        ({"features": [LAKE | {"kind": "river"}]}, "bad-feature"),
        ({"features": [LAKE | {"outline": [[0, 0], [1, 1], [0, 0]]}]}, "bad-feature"),
        ({"features": [{"kind": "well", "pos": [90, 90]}]}, "off-the-board"),
        ({"features": [{"kind": "wel", "pos": [1, 1]}]}, "unknown-picture"),
        ({"logo": "missing.png"}, "bad-image"),
        ({"elevations": [[0, 0, math.inf]]}, "bad-value"),
    ],
)
def test_a_fault_in_the_designers_art_is_reported(graph, code):
    assert code in [found.code for found in forge.validate(grid(**graph)).diagnostics]


@pytest.mark.parametrize(
    "graph",
    [
        {"features": [LAKE | {"outline": [[0, 0], [3, 3], [3, 0], [0, 3]]}]},
        {"features": [LAKE | {"outline": [[0, 0], [1, 1], [2, 2]]}]},
        {"features": [LAKE | {"outline": [[-1e9, -1e9], [1e9, -1e9], [0, 1e9]]}]},
        {"features": [{"kind": "river", "label": "Rill", "line": [[1.5, 1.5], [1.5001, 1.5]]}]},
        {"features": [{"kind": "river", "label": "Long " * 200, "line": [[-9, 1.5], [1, 1.5], [1, 9], [2, 1]]}]},
        {"features": [{"kind": kind, "pos": [1.5, 1.5], "label": kind} for kind in ("peak", "tuft", "castle")]},
        {"elevations": [[1, 1, 5]]},
        {"elevations": [[1, 1, -1e9], [2, 2, 1e9], [1e9, 0, 0]]},
    ],
)
def test_odd_shapes_are_drawn_without_harm(graph):
    track = grid(**graph)
    assert at(track, pixels(track), (0.5, 0), (3, 2.5)).min() > 240
