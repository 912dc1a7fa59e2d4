import math

import numpy as np
import pytest
from odd_boards import ODD, crossing, rally_of
from scene_parts import footprint, named, overlaps, texts, walk

from forge.checking import check
from forge.draw.scene import Path, Text
from forge.draw.style import Style
from forge.export.pdf import figures_pdf
from forge.games.rally.designing import preview
from forge.games.rally.printing.route_map import route_map

SALT_PAN = "tests/data/salt-pan.yaml"


def previewed(track):
    checked = check(track)
    figures = preview(checked.setup, checked.diagnostics, Style())
    assert figures_pdf(figures).startswith(b"%PDF")
    return checked, figures


def test_the_overview_has_every_id_and_each_stage_a_sheet():
    checked, (overview, out, back) = previewed(SALT_PAN)
    assert set(checked.setup.board.nodes) | {"1 START", "1 CP 2", "2 FINISH"} <= set(texts(overview.art))
    assert "Stage 1: Out, 28 steps" in texts(out.art)
    assert "Stage 2: Back, 24 steps" in texts(back.art)


def test_a_stage_shows_what_each_chip_costs():
    _, (_, out, _) = previewed(SALT_PAN)
    bars = texts(out.art.items[-1])
    assert bars[1:8] == ["×", "11", "4", "11", "8", "−1", "16"]


@pytest.mark.parametrize("name", ["sahara", "hub", "tight"])
def test_no_label_covers_another(name):
    _, figures = previewed(ODD[name]() if name in ODD else name)
    for figure in figures:
        labels = [footprint(item) for item in named(figure.art, "labels").items if not isinstance(item, Path)]
        assert labels
        assert overlaps(labels, labels) == []


def test_a_problem_is_numbered_at_its_place_and_in_the_key():
    track = crossing()
    track.add_edge("d", "d")
    checked, (overview, _) = previewed(track)
    assert checked.diagnostics[0].code == "road-to-itself"
    at = {item.text: (item.x, item.y) for item, _ in walk(named(overview.art, "labels")) if isinstance(item, Text)}
    assert min("abcde", key=lambda node: math.dist(at[node], at["1"])) == "d"
    assert any(text.startswith("error[road-to-itself]") for text in texts(overview.art))


def test_a_node_without_a_position_leaves_the_rest_drawn():
    track = crossing()
    del track.nodes["d"]["pos"]
    checked, (overview,) = previewed(track)
    assert checked.track.layout is None
    assert set("abce") <= set(texts(overview.art))


def test_a_track_without_positions_still_gets_its_key():
    track = crossing()
    for node in track.nodes.values():
        del node["pos"]
    _, (overview,) = previewed(track)
    assert sum("has no 'pos'" in text for text in texts(overview.art)) == 5


def test_nodes_on_one_spot_and_letters_without_a_glyph_are_drawn():
    track = crossing()
    track.add_node("沙漠", pos=[0, 0])
    _, (overview, _) = previewed(track)
    assert "??" in texts(overview.art)


def test_a_plain_map_follows_the_roads_curves_both_ways():
    layout = rally_of(crossing()).layout
    plain, road = route_map(layout, Style(), 100, 80), layout.board.road("b", "e")
    assert plain.width <= 100
    assert plain.height <= 80
    assert plain.line(road.dots) == pytest.approx(plain.on_map(layout.lines[road]))
    there, back = plain.line(road.dots[2:6]), plain.line(road.dots[5:1:-1])
    assert plain.line(road.dots[2:6] + road.dots[4:1:-1]) == pytest.approx(np.vstack([there, back[1:]]))
    assert there == pytest.approx(back[::-1])


def test_an_excerpt_shows_its_dots_with_room_to_spare():
    rally = rally_of("sahara")
    for stage in rally.stages:
        plain = route_map(rally.layout, Style(), 90, 60, stage.route, padding=5)
        assert (plain.width, plain.height) == (90, 60)
        assert all(plain.shows(dot, 4.99) for dot in stage.route)
